# The track editor.

editor-exit = Exit
editor-undo = Undo
editor-redo = Redo
editor-track = Track
editor-check = Check
editor-bots = Bots
editor-drive = Drive
editor-race = Race
editor-add = Add
editor-sketch = Sketch
editor-reverse = Reverse
editor-snap = Snap
editor-fit = Fit
editor-start = Start
editor-several = Select
editor-copy = Copy
editor-paste = Paste
editor-duplicate = Duplicate
editor-add-point = Add point
editor-selected = { $count } selected
editor-details = This track
editor-name = Name
editor-author = Author
editor-download = Download
editor-export = Export a copy
editor-copy-name = { $name } copy

## The line of help

editor-hint-none = Drag a point or a +, or sketch a new road
editor-hint-corner = Drag the point, or the square for its width
editor-hint-shelf = Drag it against a wall
editor-hint-prop = Drag it, or its lever to turn it
editor-hint-item = Drag it, or its handles. Press again for what is under it
editor-hint-sketch = Draw one lap, from the start line
editor-hint-sketch-ends = Draw the road, from the start to the finish
editor-hint-bridge = Near a crossing, press the road that goes over
editor-hint-underpass = Near a crossing, press the road that goes under
editor-hint-door = Press the road for a door from wall to wall, or drag from post to post
editor-hint-new-mover = Press the road for it to cross, or drag along its way
editor-hint-posts = Drag it, or its posts
editor-hint-mover = Drag its path, a point or a +. Select a point to give it a wait
editor-hint-region = Drag it, or its handles. To select it again, press its edge
editor-hint-several = Press each thing, or drag a box round them
editor-hint-together = Drag any of them to move them all
editor-hint-route = Draw from the road to a later place on it
editor-hint-point = Press where the path should go
editor-hint-place = { $what }: press to place it, or drag
editor-keys-none = Shift selects several · T drives from the cursor
editor-keys-several = Ctrl+A selects all · the right button pans
editor-keys-corner = arrows nudge · T drives from the cursor
editor-keys-item = Q E turn · { $smaller } { $larger } resize · Ctrl+C copies
editor-keys-pad = stick points · A presses · LT RT zoom
editor-bots-driving = Bots are driving
editor-bots-lap = Best lap { $seconds } s
editor-bots-score = Won with { $score } groceries
editor-bots-finished = Only { $count } of { $all } finished
editor-bots-hits = wall hits { $count }
editor-bots-resets = resets { $count }

## Findings

editor-no-findings = Nothing is wrong
editor-no-findings-advice = Bots can show how it drives.
editor-error = Error, { $number } of { $count }
editor-warning = Warning, { $number } of { $count }

## Files

editor-cannot-edit = This track cannot be edited
editor-recovered = Unsaved work is back
editor-recovered-advice = This is where you left off. Undo goes back to the last save.
editor-at-risk = Unsaved work would not survive a crash
editor-saved = Saved
editor-saved-in-browser = Saved in this browser
editor-saved-where = It is under Your tracks. Track has a download.
editor-not-saved = Not saved
editor-not-saved-why = { $why }. Your work is still open, and Track can export it.
editor-exported = Exported
editor-changed = The file has changed
editor-conflict-body = Something else has written to it. If you load it, Undo brings yours back.
editor-save-copy = Save mine as a copy
editor-load = Load the file
editor-loaded = This is the new version. Undo goes back.
editor-not-loaded = Not loaded: this is the last good version
editor-leave-title = Save your work?
editor-leave-body = This track has changes that are not saved.
editor-discard = Discard
editor-keep-editing = Keep editing
