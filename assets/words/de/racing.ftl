# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

hud-go = LOS!
hud-skip = Drück etwas zum Start
hud-skip-by-tap = Tipp zum Start
hud-photo-finish = FOTOFINISH!
hud-photo-won = { $gap } s vor { $name }
hud-photo-lost = { $gap } s hinter { $name }
hud-time-up = ZEIT UM!
hud-placed = { $place }!
hud-lap = RUNDE
hud-lap-number = Runde { $lap }
hud-lap-of = Runde { $lap }/{ $laps }
hud-to-go = NOCH
hud-fell = HOPPLA!
hud-track-changing = Achtung: Die Strecke ändert sich
hud-metres = { $metres } m
hud-cup-race = Rennen { $race } von { $races }: { $track }
hud-demo = ein Bot fährt
hud-pause-to-watch = Pause zum Ansehen

ghost-own = Bestzeit
ghost-champion = Champion
ghost-challenger = Gegner
verified = Bestätigt
not-verified = Unbestätigt

lesson-push = Schieben
lesson-push-hands = Schieb mit jeder Hand
lesson-push-touch = Halten und hochziehen
lesson-push-thumbs = Hochziehen: ein, zwei Daumen
lesson-push-automatic = Er fährt von selbst
lesson-steer = Lenken
lesson-steer-touch = Seitlich ziehen lenkt
lesson-steer-thumbs = Einseitig schieben lenkt
lesson-steer-handle = Links ziehen lenkt rechts
lesson-brake = Brems vor engen Kurven
lesson-brake-touch = Vor Kurven: Runterziehen bremst
lesson-drift = Drift: in der Kurve halten
lesson-drift-toggle = Drift: in der Kurve drücken, für den Schub noch einmal
lesson-drift-mouse = Drift: in der Kurve neu klicken
lesson-drift-touch = Drift: in der Kurve neu tippen
lesson-take = Hol Ware aus einem grünen Ring
lesson-use = Nutz die oberste Ware
lesson-use-mouse = Rechtsklick nutzt die oberste Ware
lesson-use-touch = Tippen nutzt die oberste Ware
lesson-bank = Oder behalt Waren: An der Linie gibt's dafür Boost
lesson-close-shave = Ganz knapp an der Wand vorbei gibt Boost

rules-race-name = Nur Rennen
rules-dash-name = Warenjagd
rules-list-name = Einkauf
rules-bout-name = Rempelkampf
rules-dash-again = Noch mal
rules-dash-next = Nächste Strecke
rules-dash-finish = ZIEL!
rules-list-again = Noch mal
rules-list-next = Nächster Laden
rules-list-finish = BEZAHLT!

rules-race-again = Noch mal
rules-race-next = Nächste Strecke
rules-race-finish = ZIEL!
rules-bout-again = Noch mal
rules-bout-next = Nächste Arena
rules-bout-finish = SCHLUSS!

rules-eggs-name = Eierlauf
rules-cans-name = Dosenkegeln
rules-park-name = Parkservice
rules-job-again = Noch mal
rules-job-next = Nächste Strecke
rules-job-finish = ERLEDIGT!

job-eggs-aim = Langsam in Kurven, nirgends anecken
job-cans-aim = Wirf jeden Stapel um
job-park-aim = Halt in jeder blauen Lücke
job-bay-near = Brems und halt in der blauen Lücke
job-cans = Dosen
job-bays = Lücken

race-about = Keine Waren, nur Fahren. Hier zählen Rekorde.
express-about = Express ist 40% schneller: in Kurven Gas weg oder driften.
mirror-about = Jede Strecke ist gespiegelt.
race-lap = RUNDE { $lap }
race-final-lap = LETZTE RUNDE
race-finish-within = Ins Ziel binnen { $time }
race-others-have = Den anderen bleibt { $time }
race-off-course = ABSEITS
race-off-course-advice = Kein Abkürzen: zurück mit dir
race-wrong-way = FALSCH RUM
race-wrong-way-advice = Dreh um oder drück { $control }
race-wrong-way-advice-touch = Dreh um oder tipp den runden Pfeil an
race-best-lap = Top-Runde
race-behind = Abstand
race-time = Zeit
race-to-go = noch { $metres } m
race-record = Neuer Rekord!
race-lap-record = Rundenrekord!
race-record-by = Neuer Rekord von { $name }!
race-lap-record-by = Rundenrekord von { $name }!
race-timed-out = Die Zeit ist um.
race-your-laps =
    { $count ->
        [1] Deine Runde:
        [2] Deine Runden:
        [3] Deine Runden:
       *[other] Deine letzten Runden:
    }
no-record-unfair = Verändert, langsam oder mit Hilfe: kein Rekord.

bout-aim = Ramm sie und sammle auf, was herausfällt
bout-how-to-play = Der vollste Wagen nach { $seconds } Sekunden gewinnt. Ramm Seite oder Griff, damit Waren herausfallen, und fahr zum Aufsammeln darüber. Eine genutzte Ware ist weg, ein Treffer haut mehrere heraus. Ein Reset kostet { $cost }. Bei Gleichstand an der Spitze folgt ein Stechen, danach bleibt es unentschieden.
bout-ten-seconds = 10 SEKUNDEN
bout-sudden-death = STECHEN
bout-knocked = Rausgehauen
bout-goods = Waren
bout-drawn = Auch nach dem Stechen gleichauf: unentschieden
bout-tie-break = Gleich viele Waren: Wer mehr raushaut, liegt vorn
bout-knocked-by = Rausgehauen: { $rams } durch Rammen, { $goods } mit Waren
bout-resets-cost = Durch Resets verloren: { $count }
bout-won-in-sudden-death = Sieg im Stechen
bout-won-at-bell = Der vollste Wagen beim Gong

paused = Pause
resume = Weiter
leave-race = Beenden
watch-ghost = Geist ansehen

results-you-win = Gewonnen!
results-you-came = Du bist { $place }
results-draw = Remis
results-wins = { $name } siegt!
results-came = { $name } ist { $place }
results-menu = Menü
results-standings = Tabelle
results-try-again = Noch mal
results-race-ghost = Gegen den Geist
results-race-champion = Gegen Champion
results-now-ghost = Dieser Lauf ist jetzt dein Geist
results-medal-laps =
    { $laps ->
        [one] Medaillen gelten für eine Runde
       *[other] Medaillen gelten für { $laps } Runden
    }
results-best = Bestzeit!
results-best-medal = Bestzeit: { $medal }!
results-finished = Im Ziel!
results-keep = Behalten
results-kept = { $name } ist jetzt bei deinen Strecken
results-next-event = Nächstes Event
results-town = Stadt
results-stars =
    { $count ->
        [0] Diesmal kein Stern
        [1] Ein Stern!
        [2] Zwei Sterne!
       *[other] Drei Sterne!
    }

standings-after = Nach Rennen { $race } von { $races }
rivalry-ahead =
    { $points ->
        [one] Dir am nächsten: { $name }, einen Punkt vor dir
       *[other] Dir am nächsten: { $name }, { $points } Punkte vor dir
    }
rivalry-behind =
    { $points ->
        [0] Dir am nächsten: { $name }, gleichauf mit dir
        [one] Dir am nächsten: { $name }, einen Punkt hinter dir
       *[other] Dir am nächsten: { $name }, { $points } Punkte hinter dir
    }
rivalry-tag = Rivale: { $name }
standings-points = Punkte
standings-next = Weiter
standings-podium = Podest

podium-you-win = Du gewinnst den { $cup }!
podium-you-came = { $place } im { $cup }
podium-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
podium-assisted = Mit Hilfe: verlangsamt oder mit Lenkhilfe.

checking = Lauf wird geprüft
viewer-race = Antreten
viewer-play = Start
viewer-step = Bild vor
viewer-step-back = Bild zurück
viewer-cart = Wagen
viewer-position = Position
viewer-player = Spieler
viewer-bot = Bot
viewer-hint-keys = Leer Pause · ← → spulen · , . Bild · ↑ ↓ Tempo · C Wagen · G antreten · L teilen · Strg+S speichern
viewer-hint-pad = A Pause · ← → spulen · LB RB Bild · ↑ ↓ Tempo · X Wagen · Y antreten · Start teilen · Back speichern
