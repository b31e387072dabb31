# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

hud-go = VIA!
hud-skip = Premi per iniziare
hud-skip-by-tap = Tocca e parti
hud-photo-finish = FOTOFINISH!
hud-photo-won = Davanti a { $name } di { $gap } s
hud-photo-lost = Dietro a { $name } di { $gap } s
hud-time-up = TEMPO!
hud-placed = { $place }!
hud-lap = GIRO
hud-lap-number = Giro { $lap }
hud-lap-of = Giro { $lap }/{ $laps }
hud-to-go = ANCORA
hud-fell = OPS!
hud-track-changing = Occhio: la pista cambia
hud-metres = { $metres } m
hud-cup-race = Gara { $race } di { $races }: { $track }
hud-demo = guida un bot
hud-pause-to-watch = pausa per vederlo

ghost-own = Tuo record
ghost-champion = Il campione
ghost-challenger = Sfidante
verified = Verificato
not-verified = Non verificato

lesson-push = Spingi
lesson-push-hands = Spingi con ogni mano
lesson-push-touch = Premi ovunque, trascina su
lesson-push-thumbs = Trascina su: uno o due pollici
lesson-push-automatic = Si spinge da solo
lesson-steer = Sterza
lesson-steer-touch = Trascina di lato e sterzi
lesson-steer-thumbs = Spingi un lato per girare
lesson-steer-handle = Trascina a sinistra: va a destra
lesson-brake = Frena prima delle curve strette
lesson-brake-touch = Trascina giù per frenare in curva
lesson-drift = Tieni in curva per derapare
lesson-drift-toggle = Premi in curva per derapare e di nuovo per il turbo
lesson-drift-mouse = Derapa: riclicca in curva
lesson-drift-touch = Derapa: ritocca in curva
lesson-take = Prendi un prodotto da un cerchio verde
lesson-use = Usa il prodotto in cima
lesson-use-mouse = Clic destro: usa il prodotto in cima
lesson-use-touch = Tocca: usa il prodotto in cima
lesson-bank = O tienili: il traguardo li incassa per un turbo
lesson-close-shave = Sfiora un muro senza toccarlo: turbo

rules-race-name = Gara pura
rules-dash-name = Spesa pazza
rules-list-name = Lista spesa
rules-bout-name = Autoscontro
rules-dash-again = Rigioca
rules-dash-next = Prossima
rules-dash-finish = ARRIVO!
rules-list-again = Rigioca
rules-list-next = Prossimo
rules-list-finish = PAGATO!

rules-race-again = Rigioca
rules-race-next = Prossima
rules-race-finish = ARRIVO!
rules-bout-again = Rivincita
rules-bout-next = Prossima
rules-bout-finish = SI CHIUDE!

rules-eggs-name = Sulle uova
rules-cans-name = Bowling
rules-park-name = Posteggio
rules-job-again = Riprova
rules-job-next = Prossima
rules-job-finish = FATTO!

job-eggs-aim = Rallenta in curva e non toccare nulla
job-cans-aim = Abbatti tutte le pile
job-park-aim = Fermati in ogni posto blu
job-bay-near = Frena e fermati nel posto blu
job-cans = Lattine
job-bays = Posti

race-about = Niente prodotti, solo guida. Salva i tuoi record.
express-about = Express è più veloce del 40%: in curva rallenta o derapa.
mirror-about = Ogni pista è riflessa allo specchio.
race-lap = GIRO { $lap }
race-final-lap = ULTIMO GIRO
race-finish-within = Arriva entro { $time }
race-others-have = Gli altri hanno { $time }
race-off-course = FUORI PISTA
race-off-course-advice = Niente scorciatoie: si rientra
race-wrong-way = CONTROMANO
race-wrong-way-advice = Girati, o premi { $control }
race-wrong-way-advice-touch = Girati, o tocca la freccia tonda
race-best-lap = Giro top
race-behind = Distacco
race-time = Tempo
race-to-go = Ancora { $metres } m
race-record = Nuovo record!
race-lap-record = Giro record!
race-record-by = Nuovo record di { $name }!
race-lap-record-by = Giro record di { $name }!
race-timed-out = Tempo scaduto.
race-your-laps =
    { $count ->
        [1] Il tuo giro:
        [2] I tuoi giri:
        [3] I tuoi giri:
       *[other] Ultimi giri:
    }
no-record-unfair = Modificata, lenta o assistita: niente record.

bout-aim = Speronali, e raccogli ciò che cade
bout-how-to-play = Vince il carrello più pieno dopo { $seconds } secondi. Sperona un fianco o un manico per far cadere i prodotti, e passaci sopra per raccoglierli. Un prodotto usato è perso, ma se colpisce ne fa cadere diversi. Un rientro costa { $cost }. Con un pari in testa si va allo spareggio, poi è pareggio.
bout-ten-seconds = DIECI SECONDI
bout-sudden-death = SPAREGGIO
bout-knocked = Fatti cadere
bout-goods = Prodotti
bout-drawn = Ancora pari dopo lo spareggio: pareggio
bout-tie-break = A pari prodotti, prevale chi ne ha fatti cadere di più
bout-knocked-by = Fatti cadere: { $rams } speronando, { $goods } con i tiri
bout-resets-cost = Persi nei rientri: { $count }
bout-won-in-sudden-death = Vittoria allo spareggio
bout-won-at-bell = Il carrello più pieno al gong

paused = Pausa
resume = Riprendi
leave-race = Esci
watch-ghost = Vedi fantasma

results-you-win = Hai vinto!
results-you-came = { $place } posto
results-draw = Pareggio
results-wins = Vince { $name }!
results-came = { $name }: { $place } posto
results-menu = Menu
results-standings = Classifica
results-try-again = Riprova
results-race-ghost = Sfida il fantasma
results-race-champion = Sfida il campione
results-now-ghost = Questa corsa è ora il tuo fantasma
results-medal-laps =
    { $laps ->
        [one] Medaglie solo su { $laps } giro
       *[other] Medaglie solo su { $laps } giri
    }
results-best = Record!
results-best-medal = Record: { $medal }!
results-finished = Finito!
results-keep = Tieni pista
results-kept = { $name } è ora tra le tue piste
results-next-event = Prossimo
results-town = Città
results-stars =
    { $count ->
        [0] Nessuna stella
        [1] Una stella!
        [2] Due stelle!
       *[other] Tre stelle!
    }

standings-after = Dopo la gara { $race } di { $races }
rivalry-ahead =
    { $points ->
        [one] Testa a testa: { $name } ha un punto più di te
       *[other] Testa a testa: { $name } ha { $points } punti più di te
    }
rivalry-behind =
    { $points ->
        [0] Testa a testa: { $name } ha i tuoi stessi punti
        [one] Testa a testa: { $name } ha un punto meno di te
       *[other] Testa a testa: { $name } ha { $points } punti meno di te
    }
rivalry-tag = Rivale: { $name }
standings-points = Punti
standings-next = Prossima
standings-podium = Podio

podium-you-win = Hai vinto la { $cup }!
podium-you-came = { $place } posto nella { $cup }
podium-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
podium-assisted = Con aiuto: gioco rallentato o sterzo assistito.

checking = Verifica in corso
viewer-race = Sfida
viewer-play = Play
viewer-step = Avanti
viewer-step-back = Indietro
viewer-cart = Carrello
viewer-position = Posizione
viewer-player = Giocatore
viewer-bot = Bot
viewer-hint-keys = Spazio pausa · ← → salta · , . passo · ↑ ↓ velocità · C carrello · G sfida · L invia · Ctrl+S salva
viewer-hint-pad = A pausa · ← → salta · LB RB passo · ↑ ↓ velocità · X carrello · Y sfida · Start invia · Back salva
