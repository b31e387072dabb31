# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

lobby-title = Wer spielt mit?
lobby-alone = Solo spielen
lobby-join = Mitmachen mit
lobby-join-pad = A am Gamepad
lobby-join-two-keys = Zwei Tasten: { $keys }
lobby-join-here = Klick oder tipp hier
lobby-join-corner = Tipp hier für eine Ecke
lobby-ready = Bereit!
lobby-ready-ask = Bereit?
lobby-advice-pad = ↑ ↓ mehr · A bereit · B raus
lobby-advice-keys = { $up } { $down } mehr · { $ready } bereit
lobby-advice-two-keys = { $next } mehr · { $pick } wählt
lobby-advice-pointer = zum Wählen drücken

guest-cart = Wagen
guest-driver = Fahrer
guest-colour = Farbe
guest-team = Team
guest-push = Auto-Schub
guest-steering = Lenkhilfe
guest-swap = Schon gespielt
guest-on = An
guest-off = Aus
guest-name = Name eingeben
guest-new = Neu dabei
guest-leave = Gehen

colour-red = Rot
colour-blue = Blau
colour-green = Grün
colour-yellow = Gelb
colour-purple = Lila
colour-orange = Orange
colour-pink = Rosa
colour-white = Weiß

team-none = Kein Team
team-bananas = Bananen
team-melons = Melonen
team-pizzas = Pizzen
team-eggs = Eier
teams-title = Punkte pro Mitglied

corner-bottom-left = Ecke unten links
corner-top-right = Ecke oben rechts
corner-bottom-right = Ecke unten rechts
corner-top-left = Ecke oben links
control-held = { $control } halten
control-both-arrows = Beide Pfeile halten
hint-use-corner = Mittlere Taste: Ware nutzen

hud-away = Bot fährt: Drück was!
hud-unplugged = Getrennt: Bot fährt
hud-one-player = Das geht nur allein, wechselt euch ab
pad-unplugged-by = Gamepad getrennt: { $names }

night-title = Spieleabend
night-single = Match wählen
night-single-line = Jeder Modus oder Cup der Startseite, gemeinsam
night-bots = Bots
night-usual-bots = { $count } (automatisch)
night-level = Bot-Stufe
night-laps = Runden
night-own-laps = Je nach Strecke
night-rounds = Partien pro Abend

evening-start = Abend starten
evening-start-line =
    { $rounds ->
        [one] { $rounds } Partie mit gemischten Modi und Strecken, mit Gesamtwertung
       *[other] { $rounds } Partien mit gemischten Modi und Strecken, mit Gesamtwertung
    }
evening-carry-on = Abend fortsetzen
evening-last = Der letzte Abend
evening-last-line = Podest und Ehrungen
evening-round = Partie { $round } von { $rounds }
evening-latest = Zuletzt
evening-players = Spieler
evening-skip = Auslassen
evening-scores = Stand
evening-too-few = Es braucht zwei. Mach über „Spieler“ mit.
evening-unknown-track = Diese Spielversion hat keine Strecke namens { $track }. Lass die Partie aus.
evening-replace-title = Neu anfangen?
evening-replace-body = Ein Abend läuft noch, seine Punkte gingen verloren.
evening-replace = Neu anfangen
evening-keep = Behalten
evening-wins = { $name } gewinnt den Abend!
evening-team-wins = Die { $team } gewinnen den Abend!
evening-nothing-played = Alle Partien ausgelassen

award-wall-hits = Statikprüfer
feat-wall-hits = hat { $count }-mal die Wand getestet
award-resets = Fundsache
feat-resets = wurde { $count }-mal zurückgesetzt
award-taken = Hamsterkäufer
feat-taken = hat { $count } Waren geholt
award-spilled = Putzdienst in Gang drei
feat-spilled = hat { $count } Waren verloren
award-rammed = Rammbock
feat-rammed = hat { $count } Waren aus Wagen gerammt
award-thrown = Tortenwerfer
feat-thrown = hat { $count } Waren mit Würfen herausgehauen
award-drifts = Querkäufer
feat-drifts = hat { $count } Boosts erdriftet
award-honks = Ruhestörung
feat-honks = hat { $count }-mal gehupt
award-struck = Bananen-Magnet
feat-struck = wurde { $count }-mal von Waren getroffen
award-falls = Bodenlos
feat-falls = ist { $count }-mal abgestürzt
award-drops = Schlechter Verlierer
feat-drops = hat { $count } Sachen auf die Übrigen geworfen
award-seconds-away = Snacks holen
feat-seconds-away = ließ { $count } Sekunden einen Bot fahren

rules-knockout-name = Abgehängt
rules-knockout-again = Noch mal
rules-knockout-next = Nächste Strecke
rules-knockout-finish = GAME OVER!
knockout-how-to-play = Ein Lichtkreis folgt der Spitze und schrumpft. Wer herausfällt, ist für diese Partie raus, darf aber Waren auf die anderen werfen. Die letzten drei punkten, und wer zuerst die Zielpunktzahl hat, gewinnt.
knockout-aim = Bleib im Licht. Wer zuerst { $points } hat, siegt.
knockout-round = Partie { $round }
knockout-rounds =
    { $count ->
        [one] Es dauerte eine Partie.
       *[other] Es dauerte { $count } Partien.
    }
knockout-won = Siege
knockout-you-stay = Dein Sieg!
knockout-stays = { $name }!
knockout-match-point = Matchball: { $names }
knockout-plate-out = Raus
knockout-drop = Raus! Lenk dein Visier und wirf mit { $control }
knockout-drop-touch = Raus! Zieh dein Visier, tipp zum Werfen
knockout-drop-all = Raus? Lenk dein Visier, wirf mit „Ware nutzen“
