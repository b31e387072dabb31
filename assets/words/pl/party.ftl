# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

lobby-title = Kto gra?
lobby-alone = Graj solo
lobby-join = Dołącz, wciskając
lobby-join-pad = A na padzie
lobby-join-two-keys = Dwa klawisze: { $keys }
lobby-join-here = Kliknij lub stuknij
lobby-join-corner = Stuknij, by zająć róg
lobby-ready = Gotowe!
lobby-ready-ask = Gotowe?
lobby-advice-pad = ↑ ↓ więcej · A gotowe · B wyjdź
lobby-advice-keys = { $up } { $down } więcej · { $ready } gotowe
lobby-advice-two-keys = { $next } więcej · { $pick } wybór
lobby-advice-pointer = naciśnij, by wybrać

guest-cart = Wózek
guest-driver = Postać
guest-colour = Kolor
guest-team = Drużyna
guest-push = Auto-pchanie
guest-steering = Asysta skrętu
guest-swap = Stali gracze
guest-on = Wł.
guest-off = Wył.
guest-name = Wpisz imię
guest-new = Nowy gracz
guest-leave = Wyjdź

colour-red = Czerwony
colour-blue = Niebieski
colour-green = Zielony
colour-yellow = Żółty
colour-purple = Fiolet
colour-orange = Oranż
colour-pink = Różowy
colour-white = Biały

team-none = Brak
team-bananas = Banany
team-melons = Arbuzy
team-pizzas = Pizze
team-eggs = Jajka
teams-title = Punkty na osobę

corner-bottom-left = Lewy dolny róg
corner-top-right = Prawy górny róg
corner-bottom-right = Prawy dolny róg
corner-top-left = Lewy górny róg
control-held = Trzymaj { $control }
control-both-arrows = Trzymaj obie strzałki
hint-use-corner = Środkowy przycisk: użyj towaru

hud-away = Jedzie bot: naciśnij!
hud-unplugged = Odłączony: jedzie bot
hud-one-player = To tryb dla jednej osoby, grajcie na zmianę
pad-unplugged-by = Pad odłączony: { $names }

night-title = Wieczór gier
night-single = Wybierz mecz
night-single-line = Dowolny tryb lub puchar z menu, wszyscy razem
night-bots = Boty
night-usual-bots = { $count } (auto)
night-level = Poziom botów
night-laps = Okrążenia
night-own-laps = Według toru
night-rounds = Rundy na wieczór

evening-start = Zacznij wieczór
evening-start-line =
    { $rounds ->
        [one] { $rounds } runda losowych trybów i torów, ze wspólną punktacją
        [few] { $rounds } rundy losowych trybów i torów, ze wspólną punktacją
        [many] { $rounds } rund losowych trybów i torów, ze wspólną punktacją
       *[other] { $rounds } rund losowych trybów i torów, ze wspólną punktacją
    }
evening-carry-on = Wznów wieczór
evening-last = Ostatni wieczór
evening-last-line = Podium i wyróżnienia
evening-round = Runda { $round } z { $rounds }
evening-latest = Ost. runda
evening-players = Gracze
evening-skip = Pomiń
evening-scores = Wyniki
evening-too-few = Trzeba dwojga. Naciśnij „Gracze”, by dołączyć.
evening-unknown-track = W tej wersji gry nie ma toru { $track }. Pomiń rundę.
evening-replace-title = Zacząć od nowa?
evening-replace-body = Trwa wieczór i jego punkty przepadną.
evening-replace = Od nowa
evening-keep = Zostaw
evening-wins = { $name } wygrywa wieczór!
evening-team-wins = { $team } wygrywają wieczór!
evening-nothing-played = Pominięto wszystkie rundy

award-wall-hits = Nadzór budowlany
feat-wall-hits = testuje ścianę { $count } razy
award-resets = Rzecz znaleziona
feat-resets = wraca na tor { $count } razy
award-taken = Sklepowy odkurzacz
feat-taken =
    { $count ->
        [one] zgarnia { $count } towar
        [few] zgarnia { $count } towary
        [many] zgarnia { $count } towarów
       *[other] zgarnia { $count } towarów
    }
award-spilled = Mop do alejki trzeciej
feat-spilled =
    { $count ->
        [one] gubi { $count } towar
        [few] gubi { $count } towary
        [many] gubi { $count } towarów
       *[other] gubi { $count } towarów
    }
award-rammed = Pirat wózkowy
feat-rammed =
    { $count ->
        [one] wybija taranem { $count } towar
        [few] wybija taranem { $count } towary
        [many] wybija taranem { $count } towarów
       *[other] wybija taranem { $count } towarów
    }
award-thrown = Miotacz żarcia
feat-thrown =
    { $count ->
        [one] wybija rzutami { $count } towar
        [few] wybija rzutami { $count } towary
        [many] wybija rzutami { $count } towarów
       *[other] wybija rzutami { $count } towarów
    }
award-drifts = Zakupy bokiem
feat-drifts = zdobywa driftem { $count } turbo
award-honks = Skarga na hałas
feat-honks = trąbi { $count } razy
award-struck = Magnes na banany
feat-struck = obrywa zakupami { $count } razy
award-falls = Uwaga, stopień
feat-falls = spada z toru { $count } razy
award-drops = Słodka zemsta
feat-drops =
    { $count ->
        [one] zrzuca na pozostałych { $count } rzecz
        [few] zrzuca na pozostałych { $count } rzeczy
        [many] zrzuca na pozostałych { $count } rzeczy
       *[other] zrzuca na pozostałych { $count } rzeczy
    }
award-seconds-away = Po przekąski
feat-seconds-away = oddaje wózek botowi na { $count } s

rules-knockout-name = Odpadanka
rules-knockout-again = Jeszcze raz
rules-knockout-next = Kolejny tor
rules-knockout-finish = KONIEC GRY!
knockout-how-to-play = Krąg światła podąża za liderem i maleje. Kto z niego wypadnie, odpada z rundy, ale może zrzucać towary na resztę. Punktuje ostatnia trójka w kręgu, a wygrywa ten, kto pierwszy zbierze dość punktów.
knockout-aim = Trzymaj się światła. Gramy do { $points }.
knockout-round = Runda { $round }
knockout-rounds =
    { $count ->
        [one] Zajęło to { $count } rundę.
        [few] Zajęło to { $count } rundy.
        [many] Zajęło to { $count } rund.
       *[other] Zajęło to { $count } rund.
    }
knockout-won = Wygrane
knockout-you-stay = Twoja runda!
knockout-stays = { $name }!
knockout-match-point = Meczbol: { $names }
knockout-plate-out = Aut
knockout-drop = Odpadasz! Steruj celownikiem, zrzut: { $control }
knockout-drop-touch = Odpadasz! Przeciągnij celownik i stuknij
knockout-drop-all = Odpadasz? Celuj i zrzucaj przez „Użyj towaru”
