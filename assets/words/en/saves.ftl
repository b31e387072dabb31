## Why a file cannot be read as progress. Each follows a colon.

save-too-large = it is past the limit of { $mebibytes } MiB
save-too-many-files = it is past the limit of { $limit } tracks and drafts
save-newer = it is in format { $version }, newer than this game's { $known }; update Wonky Wheel
save-not-text = it is not text
save-not-progress = it is not a Wonky Wheel progress file
save-cut-short = it is cut short
save-garbled = it is garbled at line { $line }
save-unknown = it holds "{ $name }", which this game does not know
save-bad-value = something in its "{ $key }" is missing or makes no sense

## Why storage could not be used. Each follows a colon.

save-broken-link = it is a link that leads nowhere
save-busy = another copy of the game is saving, and has not finished
save-storage-full = this site's storage is full
save-storage-blocked = the browser blocks storage for this page
save-no-export-folder = there is no folder to put it in
save-no-export = it has no { $name } from elsewhere; put one there, or drop one on this window

## Why progress is not being saved. None has a full stop.

save-unreadable = { $place } cannot be read: { $why }
save-unwritable = { $place } cannot be written: { $why }
save-left-alone = { $place } is left alone: { $why }
save-outgrown = The progress has passed the limit of { $mebibytes } MiB

## What was repaired.

save-was-missing = { $place } was missing.
save-was-damaged = { $place } was damaged: { $why }. It is kept as { $aside }.
save-restored = The last good copy is restored.
save-afresh = There is no good copy, so progress starts afresh.

## What an export holds. The command line prints save-summary, so its English must not change.

save-summary = settings { $settings }, track records { $records }, trophies { $trophies }
save-career = events { $events }, daily times { $days }
save-files = tracks { $tracks }, drafts { $drafts }
save-no-room = { $name } is left out, as an export holds at most { $mebibytes } MiB and { $files } files
save-file-unreadable = { $name } is left out, as it cannot be read: { $why }
save-more-files = likewise { $count ->
    [one] one more file
   *[other] { $count } more files
}

## What an import did with tracks and drafts. The parts are joined by semicolons.

save-import-report = { $parts }.
save-added = Added tracks { $tracks }, drafts { $drafts }
save-already-here = { $count ->
    [one] one file was already here
   *[other] { $count } files were already here
}
save-renamed = { $old } is called { $new } here
save-converted = { $name } was converted to UTF-8

## The labels of times that no longer count.

earlier-lap = Lap
earlier-race = Race
earlier-trial = Trial
earlier-physics = { $kind }, physics { $version }
earlier-layout = { $kind }, other layout
