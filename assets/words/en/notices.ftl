# Notices about saves, files, links and gamepads.

pad-connected = Gamepad connected
pad-unplugged = Gamepad unplugged

notice-bad-setting = A saved setting makes no sense
notice-settings-ignored = These are ignored: { $names }.
notice-not-saving = Progress is not being saved
notice-not-saving-why = { $why }. What was saved before is untouched. Settings can export the rest.
notice-repaired = Saved progress was damaged
notice-saving-again = Progress is saved again

the-link = The link
about-file = { $file }: { $what }
cannot-open = This cannot be opened
cannot-race = This track cannot be raced
more-problems = …and { $count } more; wonky-wheel check lists them all
track-not-kept = This track could not be added to yours
reloaded = Reloaded
reloaded-no-record = Reloaded; this run sets no record
not-reloaded = Not reloaded: this is the last good track

no-champion = There is no champion
no-champion-why = No bot could finish this track.
no-replay = There is no replay
ghost-damaged = Its ghost is damaged.
ghosts-full = The time is kept, without its ghost
ghosts-full-why = Saved ghosts are at their limit of { $mebibytes } MiB. Save the replay to keep this run.
not-verified-time = Not a verified time
replay-exported = Replay exported

share-link-copied = Link copied
share-code-copied = Code copied
share-link-run = Whoever opens it races your ghost.
share-link-track = Whoever opens it races your track.
share-code-run = Whoever pastes it into their game races your ghost.
share-code-track = Whoever pastes it into their game races your track.
share-long = At { $count } characters, some chats will cut it short.
share-too-large = Too large for a link: send this file
copy-failed = Nothing was copied
copy-refused = The browser would not allow it. You can export a file to send instead.

## What the platform needs of the player.
hitch-no-dialog = No file dialog could be opened
remedy-no-dialog = Drop the file on this window, or install zenity or a desktop portal.
hitch-dialog-is-open = A file dialog is already open
remedy-dialog-is-open = It may be behind this window.
hitch-chooser-needs-gesture = A gamepad cannot choose a file
remedy-chooser-needs-gesture = Choose this with a click, a tap or a key.
hitch-sound-needs-gesture = The browser is holding the sound back
remedy-sound-needs-gesture = Click, tap or press a key once to hear it.
