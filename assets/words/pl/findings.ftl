# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

finding-here = Tutaj: { $message }.
finding-on-track = Na tym torze: { $message }.

finding-version = plik podaje złą wersję formatu
finding-heading = to jest obrócone o więcej niż pełny obrót
finding-out-of-bounds = to jest za duże, za małe lub za daleko
finding-past-limit = pole „{ $field }” nie może mieć wartości { $value }
finding-bout = walka nie może trwać { $seconds } s
finding-list =
    { $goods ->
        [one] lista zakupów nie może mieć { $goods } towaru
        [few] lista zakupów nie może mieć { $goods } towarów
        [many] lista zakupów nie może mieć { $goods } towarów
       *[other] lista zakupów nie może mieć { $goods } towarów
    }
finding-empty-level = to jest na poziomie bez drogi
finding-incline = droga nie ma miejsca na zmianę poziomu
finding-short-route = ten objazd ma zerową długość
finding-long-routes = objazdy są łącznie za długie
finding-few-mover-points =
    { $least ->
        [one] ten ruchomy obiekt wymaga { $least } punktu
        [few] ten ruchomy obiekt wymaga { $least } punktów
        [many] ten ruchomy obiekt wymaga { $least } punktów
       *[other] ten ruchomy obiekt wymaga { $least } punktów
    }
finding-door-key = pole „{ $field }” działa tylko, gdy „{ field-opens }” to „{ $opens }”
finding-medal-order = { $better } ma gorszy czas niż { $worse }
finding-repeat = dwa różne punkty są w jednym miejscu
finding-many-items = { $things }: jest ich { $count }, a limit to { $most }
finding-edges = { $things } mają za dużo krawędzi
finding-no-floor = przeszkody zakrywają całe podłoże
finding-no-shape = to nie ma kształtu, więc nie da się tego pokazać
finding-no-length = oba końce są w jednym miejscu

finding-set-between = ustaw od { $low } do { $high }
finding-drag-handles = zmień to, przeciągając uchwyty
finding-drag-ends = rozsuń końce
finding-drag-point = przeciągnij punkt albo go usuń
finding-delete-some = usuń kilka
finding-add-point = dodaj do niego punkt albo go usuń
finding-widen = zwiększ wartość „{ field-width }”
finding-sketch = naciśnij „{ editor-sketch }” i narysuj ścieżkę od nowa
finding-open-arena = w menu „{ editor-track }” ustaw „{ field-course }” na „{ field-loop }” albo zrób z tego wyścig
finding-arena-levels = ustaw „{ field-level }” na „{ field-level-ground }”
finding-open-laps = wyczyść je albo w menu „{ editor-track }” ustaw „{ field-course }” na „{ field-loop }”
finding-arena-and-shop = w menu „{ editor-track }” wybierz jedno w polu „{ field-rules }”
finding-empty-level-remedy = ustaw „{ field-level }” taki, jaki ma droga
finding-incline-remedy = rozsuń punkty albo odsuń je od innych dróg, których „{ field-level }” jest jednym z tych dwóch
finding-route-level = ustaw „{ field-level }” tego punktu na { $level }
finding-route-end = przeciągnij ten koniec na drogę
finding-route-span = musi biec w kierunku jazdy, do miejsca nieco dalej
finding-pick-a-lap = naciśnij „{ field-on-laps }” i wybierz okrążenie wyścigu
finding-words = naciśnij „{ field-words }” i wpisz do { $most } znaków
finding-name = w menu „{ editor-track }” naciśnij „{ editor-name }”
finding-author = w menu „{ editor-track }” naciśnij „{ editor-author }”
finding-medal-order-remedy = zmień ich czasy w menu „{ editor-track }”
finding-lap = przeciągnij punkty, by miało od { $low } do { $high } m
finding-no-infield = rozsuń punkty, zmniejsz wartość „{ field-width }” albo dodaj tam przeszkodę
finding-boost-floor = w menu „{ editor-track }” wybierz inne „{ field-floor }”
finding-boost-shape = ustaw „{ field-shape }” na „{ field-shape-strip }”
finding-turn-round = odwróć to
finding-till-outside-shop = zrób z tego sklep w menu „{ editor-track }” albo usuń kasę
finding-add-goods = dodaj „{ feature-shelf }” przy ścianie
finding-add-till = dodaj „{ feature-till }” w wolnym miejscu
finding-cramped-grid = rozsuń punkty albo zwiększ wartość „{ field-width }”
finding-merged-stretches = rozsuń je albo dodaj „{ feature-bridge }” lub przeszkodę
finding-door-posts = przeciągnij oba słupki do ścian
finding-door-bars-lap = wybierz też to okrążenie w polu „{ field-on-laps }” albo dodaj „{ feature-route }”
finding-mover-on-grid = zmień wartość „{ field-delay }” albo poprowadź ścieżkę obok pól startowych
finding-mover-seals = przesuń ścieżkę na bok albo postoje poza drogę
finding-add-ramp = dodaj tuż przed tym obiekt „{ feature-ramp }” albo zostaw obok przejazd
finding-jump = zwiększ „{ field-height }” rampy, przysuń ją albo skróć przeszkodę
finding-too-tall = z rampy przeskoczysz tylko obiekt „{ feature-island-barrier }”, więc użyj go albo zostaw obok przejazd
finding-ramp-level = nadaj obu ten sam „{ field-level }”
finding-bad-landing = skieruj ją wzdłuż toru albo zmniejsz jej „{ field-height }”
finding-strong-pull = zmniejsz wartość „{ field-pull }” albo dodaj bardziej przyczepne podłoże
finding-strong-belt = zmniejsz „{ field-speed }” albo zostaw obok wolny pas

fix-turn-round = Odwróć
fix-set = Ustaw na { $value }
fix-from-degrees = Uznaj za stopnie
fix-version = Popraw
fix-clear = Wyczyść
fix-onto-road = Przenieś na drogę
fix-onto-level = Na poziom drogi
fix-to-walls = Rozciągnij do ścian
fix-make-strip = Zmień w pas
fix-delete = Usuń

things-routes = objazdy
things-laps = wybrane okrążenia
things-regions = obszary
things-areas = place
things-slopes = stoki
things-zones = strefy podłoża
things-travelators = taśmy
things-pits = doły
things-ramps = rampy
things-magnets = magnesy
things-islands = stałe przeszkody
things-doors = bramy
things-tills = pasy kas
things-shelves = stoiska z towarem
things-props = luźne przeszkody
things-movers = ruchome obiekty
things-decor = szyldy i ozdoby
