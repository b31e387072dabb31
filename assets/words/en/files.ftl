# Why a file could not be read or written. Each follows a colon, and may be followed by a remedy.

file-no-home = there is no home folder
file-missing = no such file
file-read-only = it is read-only
file-at = { $path }: { $cause }
file-folder-for-track = this is a folder
file-unreadable = cannot read the file: { $cause }
file-unreadable-folder = cannot read the folder: { $cause }
file-unreadable-in-browser = the browser cannot read it
file-too-many-tracks = { $count } files are past the limit
file-newer-link = this link is from a newer game
file-run-for-track = it is a run, not a track

## Remedies.

file-no-home-remedy = set WONKY_WHEEL_HOME
file-missing-extension-remedy = did you mean { $path }?
file-missing-track-remedy = check its name and its folder
file-unknown-track-remedy = name a track file, or a built-in track: { $stems }
file-folder-for-track-remedy = name a track file in it
file-unreadable-in-browser-remedy = choose a file, not a folder
file-too-many-tracks-remedy = only the first { $limit } are listed
file-newer-link-remedy = update Wonky Wheel
