## The way in

online = Online
front-online-line = Race friends elsewhere, or on their phones
online-host = Host on this network
online-host-line = Friends nearby join by phone, with nothing to install
online-open = Open a room
online-open-line = Then send your friends its link
online-join = Join a room
online-join-line = Type its code
online-boards = Boards
online-boards-line = The best time trials, to watch and to race
online-server = Server
online-server-none = Name one
online-stop-hosting = Stop hosting
online-stop-hosting-line = This closes every room at { $server }
online-needs-server = Online play needs a server, and this page's host has none. Name one, or open a friend's link. Everything else works without.
online-no-server = The game contacts no server until you name one, or paste a friend's link.
online-bad-code = That is not a room's code
online-bad-code-why = A code is 6 to 12 letters and digits.
online-bad-address = That is not a server's address
online-bad-address-why = Write it like 192.168.1.20:8120 or carts.example.org.
online-bad-link = That link names no room
online-cannot-host = Cannot host
online-cannot-join = Cannot join
online-left-room = You are out of the room
online-not-secure = A page that came by HTTPS cannot reach a server that has none. Open { $server } instead.

## A room

room-title = Room { $code }
room-joining = Joining…
room-start = Start
room-starting = Starting…
room-waiting = { $name } starts it
room-picked-by = Picked by { $name }
room-evening-over = The evening is over
room-new-evening = New evening
room-invite = Invite
room-pick = Pick a track
room-rules = Rules
room-me = Your cart
room-friends-here = Friends here
room-options = Options
room-rounds = Rounds
room-role = This screen
role-driver = Drives
role-handle = Is a handle for the big screen
role-watcher = Watches
room-watcher = A watcher
room-tag-host = host
room-tag-you = you
room-tag-away = away
room-tag-watching = watching
room-tag-no-seat = waiting for a seat
room-carts = Carts, with bots
room-lock = Room
room-locked = Locked
room-open = Open to anyone with the link
room-leave = Leave the room
room-leave-title = Leave the room?
room-leave-body = You will lose your seat and your points.
room-leave-hosting = The others can play on for as long as this game is open.
room-stay = Stay
room-remove = Remove
room-remove-title = Remove { $name }?
room-remove-body = They lose their seat. Lock the room under Options to be sure that they stay out.
room-keep = Let them stay
room-back = Back to the room
room-cut-off = No word from the server: trying…
room-refused = The server said no

invite-scan = Scan it with a phone, or send the link.
invite-copy = Copy the link
invite-copied = Whoever opens it joins this room.
invite-no-site = Phones cannot join, because the web version is not beside this game. The desktop game can.
invite-only-here = Only this machine can reach this address.

emote-hello = Hello!
emote-ready = Ready!
emote-wait = Wait for me!
emote-nice = Nice one!
emote-oops = Oops!
emote-again = One more!
emote-said = { $name }: { $words }

## In a match

controller-phone = Phone
match-menu = Menu
match-goes-on = The match goes on
match-bot-drives = A bot drives for you meanwhile.
match-stop = Stop the match
match-stop-title = Stop the match for everyone?
match-stop-body = Nobody scores, and the round can be played again.
match-play-on = Play on
match-stopped = The host stopped the match
match-out-of-time = The match ran past { $minutes } minutes, and was stopped
match-too-heavy = The server could not keep up with this match, and stopped it
match-own-view = See it here
match-loading = Waiting for everyone to load
match-others-racing = Waiting for the others
match-watching = Watching { $name }
match-watch-previous = Watch the cart ahead
match-watch-next = Watch the cart behind
match-friend-away = Away: a bot has it
match-look-up = Watch the big screen

## Boards

board = Board
board-title = Board: { $track }
board-today = Today's track
board-today-line = The board of the daily time trial
board-loading = Asking { $server }…
board-empty = Nobody has posted a time here yet.
board-failed = That did not work
board-retry = Try again
board-post = Post your { $time }
board-post-title = Post your run?
board-post-body = Your name, “{ $name }”, and this run go to { $server }, where anyone can watch and race it.
board-post-yes = Post it
board-post-rename = Change the name
board-post-no = Not now
board-posted = Posted: you are { $place }
board-watch = Watch { $place }
board-race = Race { $place }

## Why not

failure-update-game = This game is older than the server. Update the game, or reload the page.
failure-update-server = The server is older than this game. Whoever runs it must update it.
failure-unreachable = The server did not answer.
failure-unreachable-why = The server did not answer: { $why }
failure-lost = The connection was lost, and did not come back within a minute.
failure-garbled = The server's answer made no sense to this game.
failure-desync = This game and the server no longer agree about the match. Join again; if it recurs, update both.

refusal-no-such-room = No room has that code. Check it, or ask for the link.
refusal-room-full = The room is full: it holds { $members } screens.
refusal-room-locked = The host has locked the room.
refusal-removed = The host has removed you from the room.
refusal-seat-taken-over = You have come back in another window, which now has your seat.
refusal-server-full = The server has as many rooms as it can hold. Try later.
refusal-too-many-connections = The server has too many connections from your address.
refusal-too-many-rooms = Too many rooms are open from your address.
refusal-too-many-tries = There have been too many tries from your address. Wait a minute.
refusal-too-many-messages = This game sent more messages than the server allows.
refusal-message-too-large = This game sent a message of over { $message } KiB.
refusal-unreadable = The server could not read what this game sent.
refusal-shutting-down = The server has been shut down.
refusal-server-fault = The server met a fault of its own.
refusal-too-often = That was asked too often. Wait a moment.
refusal-not-host = Only the host can do that.
refusal-nobody-drives = Everyone is watching. Someone must drive.
refusal-bad-plan = A room has up to { $carts } carts, { $laps } laps and { $rounds } rounds.
refusal-too-many-picks = A guest may have { $picks } picks waiting, and an evening has up to { $rounds } rounds.
refusal-track-too-large = A server takes a track of up to { $bytes } KiB, { $metres } m of road, { $props } props and { $movers } movers.
refusal-track-unsound = The server found an error in that track.
refusal-rules-not-offered = That track cannot be played by those rules.
refusal-grid-too-small = That track's grid has no room for so many people. Skip it.
refusal-run-too-long = A board takes a run of up to { $minutes } minutes and { $message } KiB.
refusal-run-false = The server ran that run again, and it did not come out as it claims.
refusal-run-not-standard = A board takes only a time trial of the track's own laps, at full speed, in today's physics.
refusal-no-name = A run needs a name.
refusal-already-posted = That run is on the board already.
refusal-not-faster = You have a faster run on this board.
refusal-too-slow-for-board = The board keeps the best { $entries } runs, and they are all faster.
refusal-no-such-entry = That run has left the board.
refusal-boards-unavailable = The server cannot use its boards just now. Its disk may be full.
