# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

editor-exit = Ende
editor-undo = Zurück
editor-redo = Vor
editor-track = Strecke
editor-check = Prüfen
editor-bots = Bots
editor-drive = Fahren
editor-race = Rennen
editor-add = Neu
editor-sketch = Skizze
editor-reverse = Wenden
editor-snap = Raster
editor-fit = Alles
editor-start = Start
editor-several = Wählen
editor-copy = Kopie
editor-paste = Einfügen
editor-duplicate = Klonen
editor-add-point = Punkt dazu
editor-selected = { $count } gewählt
editor-details = Die Strecke
editor-name = Name
editor-author = Autor
editor-download = Download
editor-export = Exportieren
editor-copy-name = { $name } Kopie

editor-hint-none = Zieh einen Punkt oder ein +, oder skizziere eine Straße
editor-hint-corner = Zieh den Punkt, oder das Quadrat für die Breite
editor-hint-shelf = Zieh es an eine Wand
editor-hint-prop = Zieh es, oder dreh es am Hebel
editor-hint-item = Zieh es oder seine Griffe. Erneut drücken wählt, was darunter liegt
editor-hint-sketch = Zeichne eine Runde, ab der Startlinie
editor-hint-sketch-ends = Zeichne die Straße vom Start bis zum Ziel
editor-hint-bridge = Drück nahe einer Kreuzung auf die obere Straße
editor-hint-underpass = Drück nahe einer Kreuzung auf die untere Straße
editor-hint-door = Drück auf die Straße für ein Tor von Wand zu Wand, oder zieh von Pfosten zu Pfosten
editor-hint-new-mover = Drück auf die Straße, die es queren soll, oder zieh seinen Weg
editor-hint-posts = Zieh es oder seine Pfosten
editor-hint-mover = Zieh den Pfad, einen Punkt oder ein +. Wähl einen Punkt für eine Wartezeit
editor-hint-region = Zieh ihn oder seine Griffe. Ein Druck auf den Rand wählt ihn wieder
editor-hint-several = Drück auf jedes Objekt oder zieh einen Rahmen darum
editor-hint-together = Zieh eines, um alle zu bewegen
editor-hint-route = Zeichne von der Straße zu einer späteren Stelle darauf
editor-hint-point = Drück dort, wo der Pfad hin soll
editor-hint-place = { $what }: zum Platzieren drücken oder ziehen
editor-keys-none = Shift wählt mehrere · T fährt ab dem Zeiger
editor-keys-several = Strg+A wählt alles · rechte Taste schwenkt
editor-keys-corner = Pfeile schieben · T fährt ab dem Zeiger
editor-keys-item = Q E drehen · { $smaller } { $larger } Größe · Strg+C kopiert
editor-keys-pad = Stick zeigt · A drückt · LT RT Zoom
editor-bots-driving = Bots fahren
editor-bots-lap = Beste Runde { $seconds } s
editor-bots-score =
    { $score ->
        [one] Sieg mit einer Ware
       *[other] Sieg mit { $score } Waren
    }
editor-bots-finished = Nur { $count } von { $all } im Ziel
editor-bots-hits = angeeckt { $count }
editor-bots-resets = Resets { $count }

editor-no-findings = Alles in Ordnung
editor-no-findings-advice = Bots zeigen dir, wie sie sich fährt.
editor-error = Fehler, { $number } von { $count }
editor-warning = Warnung, { $number } von { $count }

editor-cannot-edit = Diese Strecke ist nicht bearbeitbar
editor-recovered = Dein Entwurf ist wieder da
editor-recovered-advice = Hier hast du aufgehört. „Zurück“ holt den gespeicherten Stand.
editor-at-risk = Ungespeichertes ginge bei einem Absturz verloren
editor-saved = Gespeichert
editor-saved-in-browser = Im Browser gespeichert
editor-saved-where = Sie steht unter „Deine Strecken“. Download unter „Strecke“.
editor-not-saved = Nicht gespeichert
editor-not-saved-why = { $why }. Deine Arbeit ist noch offen und lässt sich unter „Strecke“ exportieren.
editor-exported = Exportiert
editor-changed = Datei wurde geändert
editor-conflict-body = Etwas anderes hat sie überschrieben. Wenn du sie lädst, holt „Zurück“ deine wieder.
editor-save-copy = Meine als Kopie
editor-load = Datei laden
editor-loaded = Das ist die neue Version. „Zurück“ holt die alte.
editor-not-loaded = Nicht geladen: Das ist die letzte intakte Version
editor-leave-title = Speichern?
editor-leave-body = Diese Strecke hat ungespeicherte Änderungen.
editor-discard = Verwerfen
editor-keep-editing = Weiterbauen
