# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

file-no-home = manca la cartella home
file-missing = file inesistente
file-read-only = è di sola lettura
file-at = { $path }: { $cause }
file-folder-for-track = è una cartella
file-unreadable = file illeggibile: { $cause }
file-unreadable-folder = cartella illeggibile: { $cause }
file-unreadable-in-browser = il browser non può leggerlo
file-too-many-tracks = { $count } file sono oltre il limite
file-newer-link = il link viene da un gioco più recente
file-run-for-track = è una corsa, non una pista

file-no-home-remedy = imposta WONKY_WHEEL_HOME
file-missing-extension-remedy = intendevi { $path }?
file-missing-track-remedy = controlla nome e cartella
file-unknown-track-remedy = indica il file di una pista, o una pista inclusa: { $stems }
file-folder-for-track-remedy = indica il file di una pista al suo interno
file-unreadable-in-browser-remedy = scegli un file, non una cartella
file-too-many-tracks-remedy = sono elencati solo i primi { $limit }
file-newer-link-remedy = aggiorna Wonky Wheel
