# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

check-on-lap = { $cause } w { $at }, { $distance } m od startu, blisko { $point }
check-in-arena = { $cause } w { $at }, blisko { $point }

check-start-cut-off = miejsce startowe jest odcięte od reszty podłoża
check-start-cut-off-remedy = zostaw przejazd 2.5 m
check-blocked = droga jest zablokowana
check-blocked-remedy = zostaw { $needed } m obok wysepki albo poprowadź ścieżkę dookoła
check-pinched = droga zwęża się do { $width } m
check-pinched-remedy = rozpędzony wózek potrzebuje { $needed } m
check-cramped-grid =
    { $carts ->
        [one] pola startowe mieszczą tylko { $carts } wózek
        [few] pola startowe mieszczą tylko { $carts } wózki
        [many] pola startowe mieszczą tylko { $carts } wózków
       *[other] pola startowe mieszczą tylko { $carts } wózków
    }
check-cramped-grid-remedy = wydłuż lub poszerz okrążenie
check-covered-slot = pole startowe { $slot } jest wewnątrz tego obiektu
check-covered-slot-remedy = wózki ruszą obok; zwolnij 12 m za linią startu
check-prop-off-floor = ten rekwizyt jest poza podłożem, w ścianie lub w wysepce
check-prop-off-floor-remedy = przenieś go na wolne miejsce
check-prop-off-floor-placed = { check-prop-off-floor },
check-shelf-out-of-reach = żaden wózek nie dojedzie do tej półki
check-nothing-to-buy = w sklepie nie ma półki, do której da się dojechać
check-shelf-remedy = postaw półkę w wolnym miejscu, około 0.5 m od ściany lub wysepki
check-few-shelves = lista jest dłuższa niż liczba towarów na półkach ({ $count })
check-few-shelves-remedy = trzeba wracać do tej samej półki, więc dodaj kolejne
check-till-out-of-reach = żaden wózek nie dojedzie do tej kasy
check-no-way-to-pay = w sklepie nie ma kasy, do której da się dojechać
check-till-remedy = postaw kasę w wolnym miejscu, z dojazdem szerokim na 2.5 m
check-till-outside-shop = ta kasa nic nie robi
check-till-outside-shop-remedy = kasy są tylko w sklepie, więc dodaj do toru "list" albo usuń kasę
check-zone-off-floor = ta strefa jest poza podłożem
check-patch-off-floor-remedy = żadne koło tam nie dotrze, więc przenieś to między ściany
check-ramp-off-floor = ta rampa jest poza podłożem
check-slope-off-floor = ten stok jest poza podłożem
check-magnet-off-floor = ten magnes jest poza podłożem
check-travelator-off-floor = ta taśma jest poza podłożem
check-island-off-floor = ta wysepka jest poza podłożem
check-island-off-floor-remedy = przenieś ją między ściany albo dodaj pod nią plac
check-area-cut-off = plac jest odcięty od trasy
check-area-cut-off-remedy = niech zachodzi na ścieżkę
check-backward-ramp = ta rampa jest ustawiona pod prąd
check-backward-remedy = zamień "from" i "to"
check-backward-boost = to turbo jest ustawione pod prąd
check-merged-stretches = dwa odcinki zlewają się w skrót o { $saving } m
check-shortcut-remedy = skrót kończy się resetem, więc rozsuń odcinki, wstaw między nie wysepkę albo zrób z niego objazd
check-linking-area = plac łączy dwa odcinki w skrót o { $saving } m

check-chained-cuts = jedna prosta ścina serię zakrętów i oszczędza { $saving } m

check-pit-off-floor = ten dół jest poza podłożem
check-door-off-floor = ta brama jest poza podłożem
check-door-gap = wózki mogą ominąć tę bramę
check-door-remedy = postaw oba słupki przy ścianach
check-door-never-opens = ta brama nigdy się nie otwiera
check-door-never-opens-remedy = podaj okrążenie, które jest w wyścigu
check-door-bars-lap = ta brama jest zamknięta na okrążeniu { $lap } i nie da się jej ominąć
check-door-bars-lap-remedy = otwórz ją też na tym okrążeniu albo dodaj objazd
check-door-holds-bots = boty będą czekać przy tej bramie na okrążeniu { $lap }
check-door-holds-bots-remedy = poprowadź objazd przez lukę obok
check-door-spoils-jump = wózek czekający przy tej bramie nie pokona skoku za nią
check-door-spoils-jump-remedy = cofnij bramę albo przenieś ją za skok
check-never-there = tego nie ma na żadnym okrążeniu wyścigu
check-never-there-remedy = okrążeń jest { $laps }, więc wybierz jedno z nich
check-mover-on-grid = ten ruchomy obiekt wjeżdża przy starcie na pola startowe
check-mover-on-grid-remedy = uruchom go w innej chwili albo poprowadź obok pól startowych
check-mover-seals = ten ruchomy obiekt zamyka drogę na { $seconds } s
check-mover-always-seals = ten ruchomy obiekt stale zamyka drogę
check-mover-seals-remedy = zostaw obok 1.2 m albo niech czeka poza drogą
check-pit-without-ramp = tego dołu nie da się przeskoczyć
check-barrier-without-ramp = tej barierki nie da się przeskoczyć
check-too-tall-remedy = z rampy przeskoczysz tylko "barrier", więc zmień rodzaj wysepki albo zostaw obok przejazd
check-ramp-level = ta rampa jest na innym poziomie niż jej przeszkoda
check-ramp-level-remedy = nadaj obu ten sam "level"
check-without-ramp-remedy = postaw tuż przed tym rampę albo zostaw obok przejazd

check-strong-magnet = wózek, który stanie w tym magnesie, nie wyjedzie
check-icy-slope = wózek, który stanie na tym oblodzonym stoku, nie podjedzie
check-steep-slope = wózek, który stanie na tym stoku, nie podjedzie
check-strong-pull-remedy = zmniejsz siłę albo daj bardziej przyczepne podłoże
check-strong-belt = wózek, który stanie na tej taśmie, nie pojedzie dalej
check-strong-belt-remedy = zwolnij ją albo zostaw obok wolny pas
check-belt-into-wall = ta taśma prowadzi w ścianę
check-belt-into-wall-remedy = skróć ją o metr albo ustaw wzdłuż drogi

check-bad-landing = ta rampa wyrzuca w ścianę
check-bad-landing-remedy = skieruj ją wzdłuż toru albo obniż
check-jump-too-long = tego skoku nie da się pokonać nawet pełnym pędem
check-jump-needs-top-speed = ten skok udaje się tylko pełnym pędem
check-jump-remedy = podwyższ rampę, przysuń ją, skróć przeszkodę albo daj przed nią szybsze podłoże
check-easy-bot-stuck = łatwy bot nie ukończył okrążenia: utknął
check-bot-fell = bot wpadł do tego dołu
check-bot-fell-remedy = wyprostuj rozbieg albo zostaw obok więcej miejsca
check-bot-stuck = bot nie ukończył okrążenia: utknął
check-stuck-remedy = poszukaj ciasnego przejazdu, zbyt silnego przyciągania lub zbyt szybkiej taśmy
check-bot-reset = bot potrzebował resetu
check-weak-cart = łatwy bot w najsłabszym wózku ({ $cart }) może utknąć
check-medal = czas { $time } s wygląda na nieosiągalny
check-medal-remedy =
    { $laps ->
        [one] medale są za { $laps } okrążenie, co zajmuje botowi około { $seconds } s
        [few] medale są za { $laps } okrążenia, co zajmuje botowi około { $seconds } s
        [many] medale są za { $laps } okrążeń, co zajmuje botowi około { $seconds } s
       *[other] medale są za { $laps } okrążeń, co zajmuje botowi około { $seconds } s
    }
