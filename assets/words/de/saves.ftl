# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

save-too-large = die Datei überschreitet das Limit von { $mebibytes } MiB
save-too-many-files = die Datei überschreitet das Limit von { $limit } Strecken und Entwürfen
save-newer = die Datei hat Format { $version }, dieses Spiel erst { $known }; aktualisiere Wonky Wheel
save-not-text = das ist kein Text
save-not-progress = das ist kein Spielstand von Wonky Wheel
save-cut-short = die Datei ist unvollständig
save-garbled = Zeile { $line } ist unlesbar
save-unknown = die Datei enthält "{ $name }", was dieses Spiel nicht kennt
save-bad-value = in "{ $key }" fehlt etwas oder ist ungültig

save-broken-link = diese Verknüpfung führt ins Leere
save-busy = eine andere Instanz des Spiels speichert noch
save-storage-full = der Speicher dieser Website ist voll
save-storage-blocked = der Browser sperrt den Speicher für diese Seite
save-no-export-folder = es gibt keinen Ordner dafür
save-no-export = dort liegt keine { $name } von woanders; leg eine hin oder zieh eine auf dieses Fenster

save-unreadable = { $place } ist nicht lesbar: { $why }
save-unwritable = { $place } ist nicht beschreibbar: { $why }
save-left-alone = { $place } bleibt unberührt: { $why }
save-outgrown = Der Spielstand überschreitet das Limit von { $mebibytes } MiB

save-was-missing = { $place } fehlte.
save-was-damaged = { $place } war beschädigt: { $why }. Aufbewahrt als { $aside }.
save-restored = Die letzte intakte Kopie ist wiederhergestellt.
save-afresh = Es gibt keine intakte Kopie, der Spielstand beginnt neu.

save-summary = Optionen { $settings }, Streckenrekorde { $records }, Pokale { $trophies }
save-career = Events { $events }, Tagesrekorde { $days }
save-files = Strecken { $tracks }, Entwürfe { $drafts }
save-no-room = { $name } fehlt, da ein Export höchstens { $mebibytes } MiB und { $files } Dateien fasst
save-file-unreadable = { $name } fehlt, da nicht lesbar: { $why }
save-more-files =
    { $count ->
        [one] ebenso eine weitere Datei
       *[other] ebenso { $count } weitere Dateien
    }

save-import-report = { $parts }.
save-added = Hinzugefügt: Strecken { $tracks }, Entwürfe { $drafts }
save-already-here =
    { $count ->
        [one] eine Datei war schon da
       *[other] { $count } Dateien waren schon da
    }
save-renamed = { $old } heißt hier { $new }
save-converted = { $name } wurde in UTF-8 umgewandelt

earlier-lap = Runde
earlier-race = Rennen
earlier-trial = Zeitfahren
earlier-physics = { $kind }, Physik { $version }
earlier-layout = { $kind }, anderer Kurs
