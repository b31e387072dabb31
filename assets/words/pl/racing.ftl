# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

hud-go = START!
hud-skip = Wciśnij coś, by zacząć
hud-skip-by-tap = Stuknij i jedź
hud-photo-finish = FOTOFINISZ!
hud-photo-won = { $name } o { $gap } s za tobą
hud-photo-lost = { $name } o { $gap } s przed tobą
hud-time-up = CZAS MINĄŁ!
hud-placed = { $place }!
hud-lap = OKR.
hud-lap-number = Okr. { $lap }
hud-lap-of = Okr. { $lap }/{ $laps }
hud-to-go = DO METY
hud-fell = UPS!
hud-track-changing = Uwaga: tor się zmienia
hud-metres = { $metres } m
hud-cup-race = Wyścig { $race } z { $races }: { $track }
hud-demo = jedzie bot
hud-pause-to-watch = pauza, by obejrzeć

ghost-own = Twój rekord
ghost-champion = Mistrz
ghost-challenger = Pretendent
verified = Potwierdzony
not-verified = Bez weryfikacji

lesson-push = Pchaj
lesson-push-hands = Pchaj każdą ręką
lesson-push-touch = Dotknij i ciągnij w górę
lesson-push-thumbs = W górę: kciukiem lub dwoma
lesson-push-automatic = Wózek jedzie sam
lesson-steer = Skręcaj
lesson-steer-touch = Ciągnij w bok, by skręcić
lesson-steer-thumbs = Pchaj jeden bok, by skręcić
lesson-steer-handle = Ruch w lewo skręca w prawo
lesson-brake = Hamuj przed ostrym zakrętem
lesson-brake-touch = Przed zakrętem hamuj ruchem w dół
lesson-drift = Drift: trzymaj w zakręcie
lesson-drift-toggle = Drift: naciśnij w zakręcie i znów, by przyspieszyć
lesson-drift-mouse = Drift: kliknij znów w skręcie
lesson-drift-touch = Drift: dotknij znów w skręcie
lesson-take = Weź towar z zielonego kręgu
lesson-use = Użyj górnego towaru
lesson-use-mouse = Prawy klik: użyj górnego towaru
lesson-use-touch = Stuknij: użyj górnego towaru
lesson-bank = Albo wieź towary: linia skasuje je i da turbo
lesson-close-shave = Miń ścianę o włos, by dostać turbo

rules-race-name = Sam wyścig
rules-dash-name = Szał zakupów
rules-list-name = Lista zakupów
rules-bout-name = Zderzaki
rules-dash-again = Jeszcze raz
rules-dash-next = Kolejny tor
rules-dash-finish = META!
rules-list-again = Jeszcze raz
rules-list-next = Kolejny sklep
rules-list-finish = OPŁACONE!

rules-race-again = Jeszcze raz
rules-race-next = Kolejny tor
rules-race-finish = META!
rules-bout-again = Jeszcze raz
rules-bout-next = Kolejna arena
rules-bout-finish = ZAMYKAMY!

rules-eggs-name = Jak z jajkiem
rules-cans-name = Kręgle
rules-park-name = Parkowanie
rules-job-again = Jeszcze raz
rules-job-next = Kolejny tor
rules-job-finish = ZROBIONE!

job-eggs-aim = Zwalniaj w zakrętach i w nic nie wjedź
job-cans-aim = Strąć każdy stos
job-park-aim = Stań na każdym niebieskim miejscu
job-bay-near = Hamuj i stań na niebieskim miejscu
job-cans = Puszki
job-bays = Miejsca

race-about = Bez towarów, sama jazda. Tu liczą się rekordy.
express-about = Ekspres jest o 40% szybszy: w zakrętach odpuść lub driftuj.
mirror-about = Każdy tor w lustrzanym odbiciu.
race-lap = OKR. { $lap }
race-final-lap = OSTATNIE OKR.
race-finish-within = Dojedź w { $time }
race-others-have = Reszta ma { $time }
race-off-course = POZA TRASĄ
race-off-course-advice = Bez skrótów: wracasz na tor
race-wrong-way = POD PRĄD
race-wrong-way-advice = Zawróć albo wciśnij { $control }
race-wrong-way-advice-touch = Zawróć albo stuknij okrągłą strzałkę
race-best-lap = Najl. okr.
race-behind = Strata
race-time = Czas
race-to-go = { $metres } m do mety
race-record = Nowy rekord!
race-lap-record = Rekord okrążenia!
race-record-by = Nowy rekord: { $name }!
race-lap-record-by = Rekord okrążenia: { $name }!
race-timed-out = Czas minął.
race-your-laps =
    { $count ->
        [1] Twoje okrążenie:
        [2] Twoje okrążenia:
        [3] Twoje okrążenia:
       *[other] Ostatnie okrążenia:
    }
no-record-unfair = Edycja, spowolnienie lub pomoc: bez rekordu.

bout-aim = Taranuj i zgarniaj, co zgubią
bout-how-to-play = Wygrywa najpełniejszy wózek po { $seconds } s. Taranuj bok lub rączkę, by wysypać towary, i najedź na nie, by je zgarnąć. Użyty towar przepada, a trafienie wybija kilka. Koszt resetu: { $cost }. Przy równym wyniku na czele jest nagła śmierć, a potem remis.
bout-ten-seconds = 10 SEKUND
bout-sudden-death = NAGŁA ŚMIERĆ
bout-knocked = Wybite
bout-goods = Towary
bout-drawn = Nagła śmierć nie rozstrzygnęła: remis
bout-tie-break = Tyle samo towarów: wyżej ten, kto więcej wybił
bout-knocked-by = Wybite: { $rams } taranem, { $goods } towarami
bout-resets-cost = Stracone na resety: { $count }
bout-won-in-sudden-death = Wygrana w nagłej śmierci
bout-won-at-bell = Najpełniejszy wózek przy gongu

paused = Pauza
resume = Wznów
leave-race = Wyjdź
watch-ghost = Oglądaj ducha

results-you-win = Wygrywasz!
results-you-came = Masz { $place } miejsce
results-draw = Remis
results-wins = { $name } wygrywa!
results-came = { $name }: { $place } miejsce
results-menu = Menu
results-standings = Tabela
results-try-again = Jeszcze raz
results-race-ghost = Goń ducha
results-race-champion = Goń mistrza
results-now-ghost = Ten przejazd to teraz twój duch
results-medal-laps =
    { $laps ->
        [one] Medale są za { $laps } okrążenie
        [few] Medale są za { $laps } okrążenia
        [many] Medale są za { $laps } okrążeń
       *[other] Medale są za { $laps } okrążeń
    }
results-best = Rekord!
results-best-medal = Rekord: { $medal }!
results-finished = Ukończono!
results-keep = Zachowaj tor
results-kept = Dodano do twoich torów: { $name }
results-next-event = Dalej
results-town = Miasto
results-stars =
    { $count ->
        [0] Tym razem bez gwiazdki
        [1] Jedna gwiazdka!
        [2] Dwie gwiazdki!
       *[other] Trzy gwiazdki!
    }

standings-after = Po wyścigu { $race } z { $races }
rivalry-ahead =
    { $points ->
        [one] Najbliżej jest { $name }: punkt przed tobą
        [few] Najbliżej jest { $name }: { $points } punkty przed tobą
        [many] Najbliżej jest { $name }: { $points } punktów przed tobą
       *[other] Najbliżej jest { $name }: { $points } punktów przed tobą
    }
rivalry-behind =
    { $points ->
        [0] Najbliżej jest { $name }: na równi z tobą
        [one] Najbliżej jest { $name }: punkt za tobą
        [few] Najbliżej jest { $name }: { $points } punkty za tobą
        [many] Najbliżej jest { $name }: { $points } punktów za tobą
       *[other] Najbliżej jest { $name }: { $points } punktów za tobą
    }
rivalry-tag = Rywal: { $name }
standings-points = Punkty
standings-next = Dalej
standings-podium = Podium

podium-you-win = { $cup }: wygrywasz!
podium-you-came = { $cup }: { $place } miejsce
podium-points =
    { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
        [many] { $points } punktów
       *[other] { $points } punktów
    }
podium-assisted = Z pomocą: spowolnienie lub wspomaganie skrętu.

checking = Sprawdzam przejazd
viewer-race = Goń
viewer-play = Odtwórz
viewer-step = Krok dalej
viewer-step-back = Krok wstecz
viewer-cart = Wózek
viewer-position = Pozycja
viewer-player = Gracz
viewer-bot = Bot
viewer-hint-keys = Spacja pauza · ← → przewiń · , . krok · ↑ ↓ tempo · C wózek · G goń · L wyślij · Ctrl+S zapisz
viewer-hint-pad = A pauza · ← → przewiń · LB RB krok · ↑ ↓ tempo · X wózek · Y goń · Start wyślij · Back zapisz
