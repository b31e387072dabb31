# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

career = Kariera
career-percent = Postęp: { $percent }%
career-next = Dalej: { $reward } · { $need }
career-all-won = Masz wszystkie nagrody
career-alone = dla jednej osoby

district-grocery = Śródmieście
district-parking = Obwodnica
district-freight = Magazyny
district-mall = Galeria
district-holiday = Lotnisko
district-lantern = Port

briefing-start = Start
briefing-prize = Za pierwszą gwiazdkę: { $prize }
briefing-locked =
    { $count ->
        [one] Zdobądź jeszcze jedną gwiazdkę, by wejść
        [few] Zdobądź jeszcze { $count } gwiazdki, by wejść
        [many] Zdobądź jeszcze { $count } gwiazdek, by wejść
       *[other] Zdobądź jeszcze { $count } gwiazdek, by wejść
    }

goal-finish = Ukończ
goal-win = Wygraj
goal-place = Zajmij { $place } miejsce lub lepsze
goal-margin = Wygraj o { $seconds } s
goal-time = Zdąż w { $time }
goal-wall-hits =
    { $count ->
        [0] Nie dotknij ściany
        [one] Najwyżej raz w ścianę
        [few] Najwyżej { $count } razy w ścianę
        [many] Najwyżej { $count } razy w ścianę
       *[other] Najwyżej { $count } razy w ścianę
    }
goal-eggs =
    { $count ->
        [one] Ocal pudełko jajek
        [few] Ocal { $count } pudełka jajek
        [many] Ocal { $count } pudełek jajek
       *[other] Ocal { $count } pudełek jajek
    }
goal-cans =
    { $count ->
        [one] Strąć puszkę
        [few] Strąć { $count } puszki
        [many] Strąć { $count } puszek
       *[other] Strąć { $count } puszek
    }
goal-bays =
    { $count ->
        [one] Zaparkuj raz
        [few] Zaparkuj { $count } razy
        [many] Zaparkuj { $count } razy
       *[other] Zaparkuj { $count } razy
    }
goal-goods =
    { $count ->
        [one] Miej na koniec { $count } towar
        [few] Miej na koniec { $count } towary
        [many] Miej na koniec { $count } towarów
       *[other] Miej na koniec { $count } towarów
    }
goal-boosts = Zdobądź { $count } turbo z driftu
goal-banked =
    { $count ->
        [one] Skasuj { $count } towar
        [few] Skasuj { $count } towary
        [many] Skasuj { $count } towarów
       *[other] Skasuj { $count } towarów
    }
goal-used =
    { $count ->
        [one] Użyj { $count } towaru
        [few] Użyj { $count } towarów
        [many] Użyj { $count } towarów
       *[other] Użyj { $count } towarów
    }
goal-medal = Medal: { $medal }
goal-cup-trophy = Zakończ puchar na podium
goal-cup-win = Wygraj puchar na poziomie: { $level }

count-wall-hits = w ścianę { $count }
count-boosts = turbo { $count }
count-banked = skasowane { $count }
count-used = użyte { $count }
count-eggs = pudełka { $count }
count-cans = puszki { $count }
count-bays = miejsca { $count }
count-goods = towary { $count }

prize-won = Nowość w garażu
need-event = zdobądź gwiazdkę w zawodach „{ $event }”
need-stars =
    { $count ->
        [one] zbierz gwiazdkę
        [few] zbierz { $count } gwiazdki
        [many] zbierz { $count } gwiazdek
       *[other] zbierz { $count } gwiazdek
    }
need-medals =
    { $count ->
        [one] zdobądź medal ({ $medal }) w czasówce
        [few] zdobądź medal ({ $medal }) na { $count } torach
        [many] zdobądź medal ({ $medal }) na { $count } torach
       *[other] zdobądź medal ({ $medal }) na { $count } torach
    }
need-trophy = zdobądź trofeum: { $cup }
need-streak =
    { $count ->
        [one] przejedź tor dnia
        [few] przejedź { $count } tory dnia z rzędu
        [many] przejedź { $count } torów dnia z rzędu
       *[other] przejedź { $count } torów dnia z rzędu
    }

paint-usual = Lakier Pomidor
paint-bubblegum = Lakier Balonówka
paint-lime = Lakier Limonka
paint-cocoa = Lakier Kakao
paint-navy = Lakier Granat
paint-milk = Lakier Mleko
paint-beetroot = Lakier Burak
paint-liquorice = Lakier Lukrecja
paint-gold = Złoty lakier
flag-usual = Bez flagi
flag-chequered = Szachownica
flag-carrot = Marchewka
flag-parking = Flaga parkingu
flag-hazard = Flaga „Uwaga”
flag-rainbow = Tęczowa flaga
flag-windsock = Rękaw
flag-koi = Karp koi
flag-pirate = Flaga piratów
horn-usual = Dzwonek
horn-duck = Kaczka
horn-klaxon = Trąbka
horn-chime = Melodyjka
horn-fanfare = Fanfara
horn-foghorn = Syrena

beaten-rookie = Ja tu tylko na zastępstwie.
beaten-penny = Przeliczyłam dwa razy. Twój czas faktycznie jest lepszy.
beaten-spike = Ha! To było wredne. Zrób tak jeszcze raz.
beaten-minty = Dobra, wygrywasz. Ale kto lepiej wyglądał?
beaten-sly = To był prezent ode mnie. Część planu.
beaten-plum = Hm. Mały wózek. Duża siła.
beaten-gran = O, brawo, złotko. Uważaj na siebie.
beaten-dozy = Już koniec? Coś mnie ominęło?
gloat-rookie = Szczęście nowicjusza. Oby potrwało.
gloat-penny = Dokładnie w budżecie. Przesłać ci obliczenia?
gloat-spike = Co to było, to hamowanie? Kto tak robi?
gloat-minty = Całą drogę bokiem, a i tak z przodu.
gloat-sly = Dzięki za hol. Bez ciebie by się nie udało.
gloat-plum = Kto Śliwie na drodze, ten z tyłu.
gloat-gran = Sześćdziesiąt lat sobotnich zakupów, złotko. Miętówkę?
gloat-dozy = Wygrana? Ja tylko szukam sera.

pleased-penny = Zadowalająco. U mnie to dużo.
pleased-spike = Tak się zdobywa zakaz wstępu do sklepu!
pleased-minty = Gładko. Aż się chce robić notatki.
pleased-sly = Bardzo ładnie. Powiem, że to moja szkoła.
pleased-plum = Dobrze. Śliwa się cieszy.
pleased-gran = Ślicznie, złotko. Wiedziałam, że cię na to stać.
pleased-dozy = Ooo. Ani razu mi się nie przysnęło.
let-down-penny = To się nie bilansuje. Jeszcze raz, proszę.
let-down-spike = Za ostrożnie albo za mało ostrożnie. Jeszcze raz!
let-down-minty = Brak ci rytmu. Wyluzuj i spróbuj znowu.
let-down-sly = Ojej. Powiem, że się nie znamy.
let-down-plum = Nie. Znowu. Mocniej.
let-down-gran = Nic to, złotko. Za drugim razem wszystko idzie lepiej.
let-down-dozy = Może mi się śniło, ale chyba poszło źle.
