# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

online = Online
front-online-line = Ścigaj się ze znajomymi zdalnie lub na telefonach
online-host = Hostuj w tej sieci
online-host-line = Znajomi obok dołączą z telefonu, bez instalacji
online-open = Załóż pokój
online-open-line = Potem wyślij link znajomym
online-join = Dołącz
online-join-line = Wpisz kod pokoju
online-boards = Rankingi
online-boards-line = Najlepsze czasówki: oglądaj i ścigaj się
online-server = Serwer
online-server-none = Podaj
online-stop-hosting = Wyłącz serwer
online-stop-hosting-line = To zamknie wszystkie pokoje na { $server }
online-needs-server = Gra online wymaga serwera, a ta strona go nie ma. Podaj serwer albo otwórz link od znajomych. Cała reszta działa bez niego.
online-no-server = Gra nie łączy się z żadnym serwerem, dopóki go nie podasz lub nie wkleisz linku od znajomych.
online-bad-code = To nie jest kod pokoju
online-bad-code-why = Kod ma od 6 do 12 liter i cyfr.
online-bad-address = To nie jest adres serwera
online-bad-address-why = Wpisz np. 192.168.1.20:8120 lub carts.example.org.
online-bad-link = Ten link nie wskazuje pokoju
online-cannot-host = Nie można hostować
online-cannot-join = Nie można dołączyć
online-left-room = Jesteś poza pokojem
online-not-secure = Strona z HTTPS nie połączy się z serwerem bez HTTPS. Otwórz zamiast niej { $server }.

room-title = Pokój { $code }
room-joining = Łączenie…
room-start = Start
room-starting = Ruszamy…
room-waiting = Start daje { $name }
room-picked-by = Wybór: { $name }
room-evening-over = Koniec wieczoru
room-new-evening = Nowy wieczór
room-invite = Zaproś
room-pick = Wybierz tor
room-rules = Zasady
room-me = Twój wózek
room-friends-here = Znajomi obok
room-options = Opcje
room-rounds = Rundy
room-role = Ten ekran
role-driver = Jedzie
role-handle = Jest rączką do dużego ekranu
role-watcher = Ogląda
room-watcher = Widz
room-tag-host = host
room-tag-you = ty
room-tag-away = z/w
room-tag-watching = ogląda
room-tag-no-seat = czeka na miejsce
room-carts = Wózki, z botami
room-lock = Pokój
room-locked = Zamknięty
room-open = Otwarty dla osób z linkiem
room-leave = Opuść pokój
room-leave-title = Opuścić pokój?
room-leave-body = Stracisz miejsce i punkty.
room-leave-hosting = Inni mogą grać dalej, dopóki ta gra jest włączona.
room-stay = Zostań
room-remove = Wyrzuć
room-remove-title = { $name }: wyrzucić?
room-remove-body = Ta osoba straci miejsce. Zamknij pokój w Opcjach, żeby na pewno nie wróciła.
room-keep = Niech zostanie
room-back = Wróć do pokoju
room-cut-off = Serwer milczy: ponawiam…
room-refused = Serwer odmówił

invite-scan = Zeskanuj telefonem albo wyślij link.
invite-copy = Kopiuj link
invite-copied = Kto go otworzy, dołączy do pokoju.
invite-no-site = Telefony nie dołączą, bo obok tej gry nie ma wersji przeglądarkowej. Gra na komputerze może.
invite-only-here = Ten adres działa tylko na tym komputerze.

emote-hello = Cześć!
emote-ready = Gotowe!
emote-wait = Czekajcie!
emote-nice = Nieźle!
emote-oops = Ups!
emote-again = Jeszcze raz!
emote-said = { $name }: { $words }

controller-phone = Telefon
match-menu = Menu
match-goes-on = Mecz trwa dalej
match-bot-drives = Na razie jedzie za ciebie bot.
match-stop = Przerwij mecz
match-stop-title = Przerwać mecz wszystkim?
match-stop-body = Nikt nie dostanie punktów, a rundę można powtórzyć.
match-play-on = Graj dalej
match-stopped = Host przerwał mecz
match-out-of-time = Mecz trwał ponad { $minutes } min i został przerwany
match-too-heavy = Serwer nie nadążał za tym meczem i go przerwał
match-own-view = Pokaż tutaj
match-loading = Czekamy, aż wszyscy wczytają
match-others-racing = Czekamy na resztę
match-watching = Oglądasz: { $name }
match-watch-previous = Pokaż wózek z przodu
match-watch-next = Pokaż wózek z tyłu
match-friend-away = Z/w: jedzie bot
match-look-up = Patrz na duży ekran

board = Ranking
board-title = Ranking: { $track }
board-today = Tor dnia
board-today-line = Ranking codziennej czasówki
board-loading = Pytam { $server }…
board-empty = Nikt jeszcze nie zgłosił tu czasu.
board-failed = Nie udało się
board-retry = Ponów
board-post = Zgłoś { $time }
board-post-title = Zgłosić przejazd?
board-post-body = Twoje imię „{ $name }” i ten przejazd trafią na { $server }, gdzie każdy może go obejrzeć i się z nim ścigać.
board-post-yes = Zgłoś
board-post-rename = Zmień imię
board-post-no = Nie teraz
board-posted = Zgłoszono: { $place } miejsce
board-watch = Oglądaj { $place }
board-race = Goń { $place }

failure-update-game = Ta gra jest starsza niż serwer. Zaktualizuj ją albo odśwież stronę.
failure-update-server = Serwer jest starszy niż ta gra. Jego właściciel musi go zaktualizować.
failure-unreachable = Serwer nie odpowiedział.
failure-unreachable-why = Serwer nie odpowiedział: { $why }
failure-lost = Połączenie zostało zerwane i nie wróciło w ciągu minuty.
failure-garbled = Gra nie zrozumiała odpowiedzi serwera.
failure-desync = Gra i serwer nie zgadzają się już co do meczu. Dołącz ponownie; jeśli to wróci, zaktualizuj oba.

refusal-no-such-room = Nie ma pokoju o tym kodzie. Sprawdź go albo poproś o link.
refusal-room-full =
    { $members ->
        [one] Pokój jest pełny: mieści { $members } ekran.
        [few] Pokój jest pełny: mieści { $members } ekrany.
        [many] Pokój jest pełny: mieści { $members } ekranów.
       *[other] Pokój jest pełny: mieści { $members } ekranów.
    }
refusal-room-locked = Host zamknął pokój.
refusal-removed = Host wyrzucił cię z pokoju.
refusal-seat-taken-over = Jesteś już w innym oknie, które przejęło twoje miejsce.
refusal-server-full = Serwer nie pomieści więcej pokoi. Spróbuj później.
refusal-too-many-connections = Serwer ma za dużo połączeń z twojego adresu.
refusal-too-many-rooms = Z twojego adresu otwarto za dużo pokoi.
refusal-too-many-tries = Za dużo prób z twojego adresu. Odczekaj minutę.
refusal-too-many-messages = Gra wysłała więcej wiadomości, niż pozwala serwer.
refusal-message-too-large = Gra wysłała wiadomość większą niż { $message } KiB.
refusal-unreadable = Serwer nie mógł odczytać danych z gry.
refusal-shutting-down = Serwer został wyłączony.
refusal-server-fault = Wystąpił wewnętrzny błąd serwera.
refusal-too-often = Za dużo żądań. Odczekaj chwilę.
refusal-not-host = Może to zrobić tylko host.
refusal-nobody-drives = Wszyscy oglądają. Ktoś musi jechać.
refusal-bad-plan = Pokój może mieć do { $carts } wózków, { $laps } okrążeń i { $rounds } rund.
refusal-too-many-picks = Gość może mieć w kolejce do { $picks } propozycji, a wieczór ma do { $rounds } rund.
refusal-track-too-large = Serwer przyjmuje tor do { $bytes } KiB, { $metres } m drogi, { $props } rekwizytów i { $movers } ruchomych obiektów.
refusal-track-unsound = Serwer znalazł błąd w tym torze.
refusal-rules-not-offered = Na tym torze nie da się grać według tych zasad.
refusal-grid-too-small = Ten tor ma za mało pól startowych dla tylu osób. Pomiń go.
refusal-run-too-long = Ranking przyjmuje przejazdy do { $minutes } min i { $message } KiB.
refusal-run-false = Serwer odtworzył ten przejazd i wynik wyszedł inny niż podany.
refusal-run-not-standard = Ranking przyjmuje tylko czasówki z domyślną liczbą okrążeń, w pełnym tempie i z aktualną fizyką.
refusal-no-name = Przejazd wymaga imienia.
refusal-already-posted = Ten przejazd jest już w rankingu.
refusal-not-faster = Masz szybszy przejazd w tym rankingu.
refusal-too-slow-for-board =
    { $entries ->
        [one] Ranking mieści { $entries } przejazd, a każdy jest szybszy.
        [few] Ranking mieści { $entries } przejazdy, a każdy jest szybszy.
        [many] Ranking mieści { $entries } przejazdów, a każdy jest szybszy.
       *[other] Ranking mieści { $entries } przejazdów, a każdy jest szybszy.
    }
refusal-no-such-entry = Ten przejazd wypadł z rankingu.
refusal-boards-unavailable = Serwer nie ma teraz dostępu do rankingów. Może mieć pełny dysk.
