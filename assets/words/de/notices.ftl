# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

pad-connected = Gamepad verbunden
pad-unplugged = Gamepad getrennt

notice-bad-setting = Eine gespeicherte Option ist ungültig
notice-settings-ignored = Ignoriert wird: { $names }.
notice-not-saving = Spielstand wird nicht gespeichert
notice-not-saving-why = { $why }. Bisher Gespeichertes bleibt erhalten. Den Rest kannst du in den Optionen exportieren.
notice-repaired = Der Spielstand war beschädigt
notice-saving-again = Speichern geht wieder

the-link = Der Link
about-file = { $file }: { $what }
cannot-open = Das lässt sich nicht öffnen
cannot-race = Diese Strecke ist nicht fahrbar
more-problems = …und { $count } mehr; wonky-wheel check zeigt alle
track-not-kept = Die Strecke ließ sich nicht zu deinen hinzufügen
reloaded = Neu geladen
reloaded-no-record = Neu geladen; dieser Lauf gibt keinen Rekord
not-reloaded = Nicht neu geladen: Das ist die letzte intakte Strecke

no-champion = Es gibt keinen Champion
no-champion-why = Kein Bot kam hier ins Ziel.
no-replay = Es gibt kein Replay
ghost-damaged = Der Geist ist beschädigt.
ghosts-full = Die Zeit bleibt, aber ohne Geist
ghosts-full-why = Die Geister haben ihr Limit von { $mebibytes } MiB erreicht. Speichere das Replay, um den Lauf zu behalten.
not-verified-time = Keine bestätigte Zeit
replay-exported = Replay exportiert

share-link-copied = Link kopiert
share-code-copied = Code kopiert
share-link-run = Wer ihn öffnet, fährt gegen deinen Geist.
share-link-track = Wer ihn öffnet, fährt deine Strecke.
share-code-run = Wer ihn ins Spiel einfügt, fährt gegen deinen Geist.
share-code-track = Wer ihn ins Spiel einfügt, fährt deine Strecke.
share-long = Bei { $count } Zeichen schneiden manche Chats ihn ab.
share-too-large = Zu groß für einen Link: Schick diese Datei
copy-failed = Nichts kopiert
copy-refused = Der Browser erlaubt es nicht. Du kannst stattdessen eine Datei exportieren.

hitch-no-dialog = Kein Dateidialog verfügbar
remedy-no-dialog = Zieh die Datei auf dieses Fenster oder installiere zenity oder ein Desktop-Portal.
hitch-dialog-is-open = Ein Dateidialog ist schon offen
remedy-dialog-is-open = Vielleicht hinter diesem Fenster.
hitch-chooser-needs-gesture = Ein Gamepad kann keine Datei wählen
remedy-chooser-needs-gesture = Wähl das per Klick, Tippen oder Taste.
hitch-sound-needs-gesture = Der Browser hält den Ton zurück
remedy-sound-needs-gesture = Klick, tipp oder drück eine Taste, um ihn zu hören.
