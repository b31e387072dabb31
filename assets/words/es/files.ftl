# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

file-no-home = no hay carpeta personal
file-missing = el archivo no existe
file-read-only = es de solo lectura
file-at = { $path }: { $cause }
file-folder-for-track = esto es una carpeta
file-unreadable = no se puede leer el archivo: { $cause }
file-unreadable-folder = no se puede leer la carpeta: { $cause }
file-unreadable-in-browser = el navegador no puede leerlo
file-too-many-tracks = { $count } archivos superan el límite
file-newer-link = este enlace es de un juego más nuevo
file-run-for-track = es un intento, no una pista

file-no-home-remedy = define WONKY_WHEEL_HOME
file-missing-extension-remedy = ¿quisiste decir { $path }?
file-missing-track-remedy = revisa su nombre y su carpeta
file-unknown-track-remedy = indica un archivo de pista, o una pista incluida: { $stems }
file-folder-for-track-remedy = indica un archivo de pista que esté dentro
file-unreadable-in-browser-remedy = elige un archivo, no una carpeta
file-too-many-tracks-remedy = solo se muestran los primeros { $limit }
file-newer-link-remedy = actualiza Wonky Wheel
