# The settings. A setting's choices are numbered in the order that it steps through them.

settings-game = Game
settings-access = Access
settings-touch = Touch
settings-keys = Keys
settings-pad = Pad
settings-save = Save
settings-defaults = Defaults
defaults-title = Go back to the defaults?
defaults-body = The controls that you chose on this tab are not kept.
defaults-restore = Use the defaults

setting-music = Music
setting-effects = Sound effects
volume =
    { $percent ->
        [0] Off
       *[other] { $percent }%
    }
setting-rewards = Events and rewards
setting-rewards-1 = Win them
setting-rewards-2 = All open
setting-speed = Game speed
game-speed =
    { $percent ->
        [100] Full
       *[other] { $percent }%, no records
    }
setting-fullscreen = Fullscreen
setting-fullscreen-1 = Off
setting-fullscreen-2 = On
setting-camera = Camera
setting-camera-1 = Rotates for touch
setting-camera-2 = North-up
setting-camera-3 = Rotating
setting-zoom = Zoom
setting-zoom-1 = Farthest
setting-zoom-2 = Far
setting-zoom-3 = Normal
setting-zoom-4 = Near
setting-zoom-5 = Nearest
setting-motion = Motion
setting-motion-1 = Full
setting-motion-2 = Reduced
setting-sensitivity = Slider sensitivity
setting-sensitivity-1 = Lowest
setting-sensitivity-2 = Low
setting-sensitivity-3 = Medium
setting-sensitivity-4 = High
setting-sensitivity-5 = Highest
setting-steering = To turn right
setting-steering-1 = Drag right
setting-steering-2 = Push handle's left
setting-throttle = The throttle
setting-throttle-1 = Springs back
setting-throttle-2 = Stays put
setting-throttle-3 = Pushes by itself
setting-rumble = Rumble
setting-rumble-1 = On
setting-rumble-2 = Off
setting-hand = Layout
setting-hand-1 = Right-handed
setting-hand-2 = Left-handed
setting-nexus-one = Nexus One
setting-nexus-one-1 = Off
setting-nexus-one-2 = On
setting-nexus-one-3 = On, ideal sensor
setting-graphics = Graphics
setting-graphics-1 = Automatic
setting-graphics-2 = Full
setting-graphics-3 = Fewer effects
setting-graphics-4 = Lowest
setting-text-size = Text size
setting-text-size-1 = Normal
setting-text-size-2 = Large
setting-text-size-3 = Largest
setting-contrast = High contrast
setting-name-tags = Names on carts
setting-messages = Messages
setting-messages-1 = Go by themselves
setting-messages-2 = Wait for me
setting-stick = Stick sensitivity
setting-push-1 = Hold
setting-push-2 = Press on, press off
setting-push-3 = Automatic

## Bindings

rebind-slot = { $command } { $number }
rebind-add = add
rebind-press = Press… { $seconds }
rebind-gave-up = { $command } gave up { $control }
rebind-now-on = It is now on { $control }.
rebind-refused = Not changed
rebind-only-one = { $control } is all that { $command } has. Give that another first.

## Export and import

settings-export = Export
settings-export-line = Progress saves by itself. This copies it to a file, with your own tracks and drafts.
settings-export-line-not-saving = Progress is NOT being saved. This copies it to a file, with your own tracks and drafts.
settings-export-line-may-be-erased = This browser may erase your progress. This copies it to a file, with your own tracks and drafts.
settings-import = Import
settings-import-line = Add an export from another device. You keep the better of everything.
export-done = Exported { $what }
export-without-tracks = Exported, but without your tracks: { $why }
export-failed = Nothing was exported
export-downloaded = The browser has been given { $file } to download.
import-done = Imported
import-failed = Nothing was imported
import-tracks-failed = The records were imported, but not all the tracks
import-settings-title = Use its settings too?
import-settings-body = That would replace your { $settings }.
import-use-settings = Use its settings
import-keep-settings = Keep mine

## The settings by their names in a save, for that list.

saved-keys = keys
saved-gamepad = gamepad buttons
saved-travel = slider sensitivity
saved-pushes-handle = steering direction
saved-throttle = throttle style
saved-left-handed = layout
saved-nexus-one = Nexus One setting
saved-camera = camera
saved-reduced-motion = motion setting
saved-zoom = zoom
saved-pace = game speed
saved-music = music volume
saved-effects = sound volume
saved-cart = cart
saved-difficulty = difficulty
saved-dash = choice of rules
saved-class = speed class
saved-mirror = mirror setting
saved-outfit = outfit
saved-open-everything = choice to open everything
saved-rumble = rumble setting
saved-party = game night's guests and score
saved-online = your name and server online
saved-language = the language
saved-graphics = { setting-graphics }
saved-text-size = { setting-text-size }
saved-high-contrast = { setting-contrast }
saved-name-tags = { setting-name-tags }
saved-messages-wait = { setting-messages }
saved-help = { guest-steering }
saved-toggles-push = { command-push }
saved-toggles-drift = { command-drift }
saved-stick-sensitivity = { setting-stick }

## Choosing a language

language = Language
language-system = As the system
language-unreviewed = The translations were made by a language model, and nobody has reviewed them. To correct one, change its line in { $folder } in the game's source, or tell the issue tracker.
