## Why a replay or a link was refused. Each follows its name and a colon, so "it" is the replay.

replay-error-empty = it is empty
replay-error-not-a-parcel = it is not a Wonky Wheel replay or link
replay-error-cut-in-header = it is cut short, near its start
replay-error-cut-short = it is cut short: { $bytes } of its { $of } bytes are here

replay-error-damaged-start = it is damaged at its start
replay-error-damaged-code = it is damaged: its code cannot be read
replay-error-damaged-wrong-checksum = it is damaged: its checksum is wrong
replay-error-damaged-wrong-size = it is damaged: it does not unpack to the size that it states
replay-error-damaged-added-to = it is damaged: something has been added to its end
replay-error-damaged-sections = it is damaged, in its sections
replay-error-damaged-header = it is damaged, in its header
replay-error-damaged-track = it is damaged, in its track
replay-error-damaged-carts = it is damaged, in its carts
replay-error-damaged-inputs = it is damaged, in its inputs
replay-error-damaged-positions = it is damaged, in its positions
replay-error-damaged-times = it is damaged, in its times
replay-error-damaged-scores = it is damaged, in its scores
replay-error-damaged-checksums = it is damaged, in its checksums
replay-error-damaged-end = it is damaged, in its end

replay-error-too-large = it is past the limit of { $mebibytes } MiB
replay-error-contents-too-large = its contents are past the limit of { $mebibytes } MiB
replay-error-carts-past-limit = it is past the limit of 1 to { $carts } carts
replay-error-rules-past-limit = its rules are past a limit, such as that of 1 to { $laps } laps
replay-error-too-long = it is past the limit of { $hours } hours, for all its carts together
replay-error-interrupted = the track changed during the race

replay-error-track-not-run = it is a track, not a replay

replay-error-newer-kind = it holds something newer than this game; update Wonky Wheel
replay-error-newer-format = it is in format { $version }, and this game reads up to format { $newest }; update Wonky Wheel
replay-error-newer-section = it has a section that this game does not know; update Wonky Wheel
replay-error-newer-spec = it has something that this game does not; update Wonky Wheel
# $name is an id from the file, such as a cart's.
replay-error-newer-name = it has something that this game does not ("{ $name }"); update Wonky Wheel
replay-error-newer-physics = it needs version { $physics } of the physics, which this game does not have; update Wonky Wheel
replay-error-newer-track = its track is built into a newer game than this; update Wonky Wheel

replay-error-unsound-track = its track is not sound: { $problem }
replay-error-forged-track = its track poses as { $track }, and is not

replay-error-diverges = its inputs do not give the race that it shows, from { $second } s in
replay-error-false-time = it claims { $claimed } s for cart { $cart } at the end of lap { $lap }, but its inputs give { $found } s
replay-error-unearned-time = it claims { $claimed } s for cart { $cart } at the end of lap { $lap }, but its inputs give no time
replay-error-missing-time = it claims no time for cart { $cart } at the end of lap { $lap }, but its inputs give { $found } s
replay-error-false-positions-or-scores = its inputs do not give the positions or the scores that it shows

## Why a match cannot be played. Rules, carts and knobs go by the ids that files and options use.

match-error-no-room = this track has room for { $room } carts, not { $carts }
match-error-rules-not-offered = this track does not offer { $wanted }; use { $usual }
match-error-bad-roster = a match takes 1 to { $carts } carts, each with a slot of its own and a short name
match-error-no-such-class = version { $physics } of the physics has no { $class } class
match-error-no-such-cart = version { $physics } of the physics has no { $cart } cart
match-error-bad-start = its start is too fast, or off the map
match-error-unknown-physics = this game has no version { $physics } of the physics
match-error-unknown-id = its tuning has an unknown "{ $id }"
match-error-not-in-setup = in its tuning, this setup has no { $knob }
match-error-out-of-range = in its tuning, { $knob } is { $value }, outside { $low } to { $high }

## Why the times in a replay do not count, though it can be played.

verdict-other-setup = it was not driven with the standard handling
verdict-other-start = it did not start from a countdown on the grid
verdict-slowed = it was played in slow motion
verdict-helped = it was driven with steering help
verdict-lookalike = its track has a built-in one's name, but is not that track
verdict-retuned = its tuning is not the game's own
verdict-unknown-physics = it was made with version { $physics } of the physics, and this is version { $current }
