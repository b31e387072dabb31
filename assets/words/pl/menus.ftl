# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

back = Wróć
done = Gotowe
cancel = Anuluj
save = Zapisz
share = Wyślij
watch = Oglądaj
edit = Edytuj
edit-copy = Edytuj kopię
delete = Usuń
settings = Opcje
extras = Dodatki
time-trial = Czasówka
step-down = { $name }: wstecz
step-up = { $name }: dalej
keyboard-shift = Shift
keyboard-erase = Usuń

front-play = Graj
front-press-enter = wciśnij Enter
front-press-a = wciśnij A
front-cart = Wózek: { $name }
front-rivals = Poziom: { $level }
front-race = Wyścig
front-export = Eksportuj postępy
front-export-line = Po długiej przerwie przeglądarka może je usunąć
front-race-line = Wybierz tor i pokonaj siedmioro rywali
front-shop-line = Zbierz wszystko i wygraj wyścig do kasy
front-daily-line = Codziennie nowy tor dla wszystkich
front-cups = Puchary
front-cups-line = Cztery wyścigi o punkty i trofeum
front-trial-line = Goń swojego ducha i zdobywaj medale
front-trial-alone = Dla jednej osoby: duchy i medale
front-arena = Arena kraks
front-arena-line = Taranuj wózki i łap, co zgubią
front-friends = Znajomi
front-friends-line = Wieczór gier: do 8 osób przy ekranie
front-friends-seated = W grze: { $count }. Dołącz, wyjdź lub zmień wózek
front-editor = Edytor torów
front-editor-line = Narysuj tor i wyślij go jako link

tracks-race-title = Wybierz tor
tracks-cup-grocery = Supermarket
tracks-cup-parking = Parking
tracks-cup-freight = Magazyn
tracks-cup-mall = Galeria
tracks-cup-holiday = Lotnisko
tracks-cup-lantern = Nocny targ
tracks-arenas = Areny
tracks-shops = Sklepy
tracks-own = Twoje tory
tracks-opened = Otwarte pliki, do wyjścia z gry
tracks-drafts = Robocze
tracks-new = Nowy tor
tracks-new-line = Zacznij od prostej pętli lub wybierz tor niżej
tracks-surprise = Zaskocz mnie
tracks-surprise-race = Jedź torem, którego nikt nie widział
tracks-surprise-edit = Zacznij od losowego toru
tracks-open = Otwórz plik
tracks-open-line = Tor, powtórka lub eksport
tracks-has-error = Ma błąd: wybierz, by zobaczyć
tracks-record = { $race }, okr. { $lap }
tracks-best-lap = Rekord okr. { $lap }

sheet-champion = Mistrz
sheet-old-ghost = Stary duch
sheet-old-layout = Stary układ
sheet-records = Twoje rekordy
sheet-race = Wyścig
sheet-lap = Okr.
sheet-delete-title = Usunąć ten tor?
sheet-delete-body = Tor { $name } zniknie na zawsze. Rekordy zostaną.
sheet-keep = Zostaw
sheet-deleted = Usunięto: { $name }
sheet-not-deleted = Nie usunięto

garage = Garaż
garage-carts = Wózki
garage-drivers = Postacie
garage-paint = Lakier
garage-flags = Flagi
garage-horns = Klakson
garage-horn-hint = „Użyj towaru” trąbi, gdy nie masz towaru.
garage-locked = Jeszcze tego nie masz: { $reward }
garage-locked-how = Do zrobienia: { $need }. Albo odblokuj wszystko w Opcjach.
garage-speed = Tempo
garage-push = Zryw
garage-grip = Trakcja
garage-drift = Drift
garage-mass = Masa

cups-title = Wybierz puchar
cups-races =
    { $count ->
        [one] { $count } wyścig
        [few] { $count } wyścigi
        [many] { $count } wyścigów
       *[other] { $count } wyścigów
    }
cups-resume = Wznów: wyścig { $race }, { $place } miejsce
cups-terms = { $who }, poziom: { $difficulty }
cups-assisted = z pomocą
cups-start-over = Od nowa
cups-start-over-title = Od nowa?
cups-start-over-body = { $cup }: twoje dotychczasowe punkty przepadną.
cups-keep = Zachowaj
cups-last-result = Ostatnio

front-friends-evening = Trwa wieczór: runda { $round } z { $rounds }
front-friends-carts = Nasze wózki
front-knockout-line = Trzymaj się światła albo bombarduj tych w środku

extras-lab = Warsztat
extras-lab-about = Dlaczego wózek sklepowy skręca tak, a nie inaczej? Wypróbuj pięć wersji, od czterech luźnych kółek po wózek z wyścigów. Strzałki pokazują siły na każdym kółku, a suwaki pozwalają je zmieniać.
extras-enter-lab = Do warsztatu
extras-phone-about = Graj na narysowanym telefonie z 2010 roku, z myszą zamiast palca. Jego ekran myli dwa palce, dlatego w tej grze wszystko robi się jednym. Lewy przycisk dotyka, a prawy przykłada drugi palec. Krzyżyk pokazuje, gdzie każdy jest wykrywany.
extras-phone-needs = Wymaga myszy i szerokiego okna.
phone-help = Lewy przycisk: jeden palec · Prawy: przyłóż lub unieś drugi palec
phone-true = palec
phone-reported = odczyt

credits = Autorzy
credits-version = Wonky Wheel { $version }
credits-about = Grafika, muzyka i dźwięki powstały dla tej gry. Działa ona na macroquad i Rapier, a krój pisma to Inter. Zawiera poniższe dzieła, każde na licencji jego właścicieli.
credits-works =
    { $count ->
        [one] Jedno dzieło
        [few] { $count } dzieła
        [many] { $count } dzieł
       *[other] { $count } dzieł
    }
