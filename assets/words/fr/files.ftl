# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

file-no-home = il n'y a pas de dossier personnel
file-missing = fichier introuvable
file-read-only = il est en lecture seule
file-at = { $path } : { $cause }
file-folder-for-track = c'est un dossier
file-unreadable = fichier illisible : { $cause }
file-unreadable-folder = dossier illisible : { $cause }
file-unreadable-in-browser = le navigateur ne peut pas le lire
file-too-many-tracks = avec { $count } fichiers, la limite est dépassée
file-newer-link = ce lien vient d'un jeu plus récent
file-run-for-track = c'est un replay, pas un circuit

file-no-home-remedy = définis WONKY_WHEEL_HOME
file-missing-extension-remedy = tu voulais dire { $path } ?
file-missing-track-remedy = vérifie son nom et son dossier
file-unknown-track-remedy = indique un fichier de circuit, ou un circuit intégré : { $stems }
file-folder-for-track-remedy = indique un de ses fichiers de circuit
file-unreadable-in-browser-remedy = choisis un fichier, pas un dossier
file-too-many-tracks-remedy = seuls les { $limit } premiers sont listés
file-newer-link-remedy = mets Wonky Wheel à jour
