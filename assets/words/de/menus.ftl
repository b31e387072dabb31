# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

back = Zurück
done = Fertig
cancel = Abbruch
save = Speichern
share = Teilen
watch = Ansehen
edit = Ändern
edit-copy = Kopie ändern
delete = Löschen
settings = Optionen
extras = Extras
time-trial = Zeitfahren
step-down = { $name }: zurück
step-up = { $name }: weiter
keyboard-shift = Shift
keyboard-erase = Entf

front-play = Spielen
front-press-enter = drück Enter
front-press-a = drück A
front-cart = Wagen: { $name }
front-rivals = Gegner: { $level }
front-race = Rennen
front-export = Spielstand exportieren
front-export-line = Bleibst du weg, kann der Browser ihn löschen
front-race-line = Wähl eine Strecke, schlag sieben Gegner
front-shop-line = Hol alles und sei zuerst an der Kasse
front-daily-line = Jeden Tag eine neue Strecke für alle
front-cups = Cups
front-cups-line = Vier Rennen um Punkte und Pokal
front-trial-line = Jag deinen Geist und hol Medaillen
front-trial-alone = Nur allein: Geister und Medaillen
front-arena = Rempelarena
front-arena-line = Ramm Wagen und schnapp dir die Beute
front-friends = Freunde
front-friends-line = Spieleabend: bis zu acht an einem Gerät
front-friends-seated = { $count } dabei: mitmachen, gehen, Wagen wechseln
front-editor = Editor
front-editor-line = Zeichne eine Strecke, teil sie als Link

tracks-race-title = Streckenwahl
tracks-cup-grocery = Supermarkt
tracks-cup-parking = Parkplatz
tracks-cup-freight = Lager
tracks-cup-mall = Center
tracks-cup-holiday = Flughafen
tracks-cup-lantern = Nachtmarkt
tracks-arenas = Arenen
tracks-shops = Läden
tracks-own = Deine Strecken
tracks-opened = Geöffnet, bis zum Beenden
tracks-drafts = Entwürfe
tracks-new = Neue Strecke
tracks-new-line = Nimm einen schlichten Rundkurs oder eine Strecke unten
tracks-surprise = Überraschung
tracks-surprise-race = Fahr eine Strecke, die noch niemand kennt
tracks-surprise-edit = Beginn mit einer Zufallsstrecke
tracks-open = Datei öffnen
tracks-open-line = Strecke, Replay oder Export
tracks-has-error = Hat einen Fehler: wähl sie aus
tracks-record = { $race }, Runde { $lap }
tracks-best-lap = Beste Runde { $lap }

sheet-champion = Champion
sheet-old-ghost = Alter Geist
sheet-old-layout = Alter Kurs
sheet-records = Deine Rekorde
sheet-race = Rennen
sheet-lap = Runde
sheet-delete-title = Strecke löschen?
sheet-delete-body = { $name } ist dann für immer weg. Die Rekorde bleiben.
sheet-keep = Behalten
sheet-deleted = { $name } gelöscht
sheet-not-deleted = Nicht gelöscht

garage = Garage
garage-carts = Wagen
garage-drivers = Fahrer
garage-paint = Lack
garage-flags = Fahnen
garage-horns = Hupen
garage-horn-hint = „Ware nutzen“ hupt, wenn du keine Ware hast.
garage-locked = { $reward } gehört dir noch nicht
garage-locked-how = Noch zu tun: { $need }. Oder schalte in den Optionen alles frei.
garage-speed = Tempo
garage-push = Schub
garage-grip = Grip
garage-drift = Drift
garage-mass = Masse

cups-title = Cup wählen
cups-races = { $count } Rennen
cups-resume = Weiter: Rennen { $race }, Stand: { $place }
cups-terms = { $who }, Gegner: { $difficulty }
cups-assisted = mit Hilfe
cups-start-over = Von vorn
cups-start-over-title = Von vorn?
cups-start-over-body = Deine bisherigen Punkte im { $cup } verfallen.
cups-keep = Behalten
cups-last-result = Zuletzt

front-friends-evening = Ein Abend läuft: Partie { $round } von { $rounds }
front-friends-carts = Unsere Wagen
front-knockout-line = Bleib im Licht oder bewirf die, die drin sind

extras-lab = Fahrlabor
extras-lab-about = Warum lenkt sich ein Einkaufswagen so? Fahr fünf Versionen, von vier losen Rollen bis zu deinem Rennwagen. Pfeile zeigen die Kräfte an jedem Rad, mit Reglern änderst du sie.
extras-enter-lab = Ins Labor
extras-phone-about = Spiel auf einem gezeichneten Handy von 2010, mit der Maus als Finger. Sein Display verwechselt zwei Finger, darum geht in diesem Spiel alles mit einem. Die linke Taste tippt, die rechte setzt einen zweiten Finger. Ein Kreuz zeigt, wo jeder erkannt wird.
extras-phone-needs = Braucht eine Maus und ein breites Fenster.
phone-help = Linke Taste: ein Finger · Rechte Taste: zweiten Finger setzen oder heben
phone-true = Finger
phone-reported = erkannt

credits = Credits
credits-version = Wonky Wheel { $version }
credits-about = Grafik, Musik und Klänge entstanden eigens für das Spiel. Es läuft mit macroquad und Rapier, die Schrift ist Inter. Diese Werke sind enthalten, jedes unter der Lizenz seiner Rechteinhaber.
credits-works =
    { $count ->
        [one] Ein Werk
       *[other] { $count } Werke
    }
