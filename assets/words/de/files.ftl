# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

file-no-home = es gibt keinen Benutzerordner
file-missing = Datei nicht gefunden
file-read-only = schreibgeschützt
file-at = { $path }: { $cause }
file-folder-for-track = das ist ein Ordner
file-unreadable = Datei nicht lesbar: { $cause }
file-unreadable-folder = Ordner nicht lesbar: { $cause }
file-unreadable-in-browser = der Browser kann das nicht lesen
file-too-many-tracks = { $count } Dateien überschreiten das Limit
file-newer-link = dieser Link stammt aus einer neueren Version
file-run-for-track = das ist ein Lauf, keine Strecke

file-no-home-remedy = setz WONKY_WHEEL_HOME
file-missing-extension-remedy = meintest du { $path }?
file-missing-track-remedy = prüf Name und Ordner
file-unknown-track-remedy = nenn eine Streckendatei oder eine eingebaute Strecke: { $stems }
file-folder-for-track-remedy = nenn eine Streckendatei darin
file-unreadable-in-browser-remedy = wähl eine Datei, keinen Ordner
file-too-many-tracks-remedy = nur die ersten { $limit } werden gezeigt
file-newer-link-remedy = aktualisiere Wonky Wheel
