# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

editor-exit = Wyjdź
editor-undo = Cofnij
editor-redo = Ponów
editor-track = Tor
editor-check = Test
editor-bots = Boty
editor-drive = Jedź
editor-race = Wyścig
editor-add = Dodaj
editor-sketch = Szkic
editor-reverse = Odwróć
editor-snap = Siatka
editor-fit = Całość
editor-start = Start
editor-several = Zaznacz
editor-copy = Kopiuj
editor-paste = Wklej
editor-duplicate = Powiel
editor-add-point = Nowy punkt
editor-selected = Wybrano: { $count }
editor-details = Ten tor
editor-name = Nazwa
editor-author = Autor
editor-download = Pobierz
editor-export = Eksport kopii
editor-copy-name = { $name } kopia

editor-hint-none = Przeciągnij punkt lub + albo naszkicuj nową drogę
editor-hint-corner = Przeciągnij punkt; kwadrat zmienia szerokość
editor-hint-shelf = Przeciągnij pod ścianę
editor-hint-prop = Przeciągnij albo obróć dźwignią
editor-hint-item = Przeciągnij całość lub uchwyty. Naciśnij znów, by wybrać to, co pod spodem
editor-hint-sketch = Narysuj jedno okrążenie od linii startu
editor-hint-sketch-ends = Narysuj drogę od startu do mety
editor-hint-bridge = Przy skrzyżowaniu naciśnij drogę idącą górą
editor-hint-underpass = Przy skrzyżowaniu naciśnij drogę idącą dołem
editor-hint-door = Naciśnij drogę, by zamknąć ją bramą, albo przeciągnij od słupka do słupka
editor-hint-new-mover = Naciśnij drogę, którą ma przecinać, albo wytycz jego ścieżkę
editor-hint-posts = Przeciągnij bramę lub słupki
editor-hint-mover = Przeciągnij ścieżkę, punkt lub +. Zaznacz punkt, by dodać postój
editor-hint-region = Przeciągnij całość lub uchwyty. By znów zaznaczyć, naciśnij brzeg
editor-hint-several = Naciskaj obiekty albo obejmij je ramką
editor-hint-together = Przeciągnij jeden, by ruszyć wszystkie
editor-hint-route = Rysuj od drogi do dalszego miejsca na niej
editor-hint-point = Naciśnij tam, gdzie ma biec ścieżka
editor-hint-place = { $what }: naciśnij, by postawić, lub przeciągnij
editor-keys-none = Shift zaznacza kilka · T: jazda od kursora
editor-keys-several = Ctrl+A: wszystko · prawy przycisk przesuwa widok
editor-keys-corner = strzałki przesuwają · T: jazda od kursora
editor-keys-item = Q E obrót · { $smaller } { $larger } rozmiar · Ctrl+C kopiuje
editor-keys-pad = gałka wskazuje · A naciska · LT RT zoom
editor-bots-driving = Boty jadą
editor-bots-lap = Najlepsze okr. { $seconds } s
editor-bots-score =
    { $score ->
        [one] Wygrana z { $score } towarem
        [few] Wygrana z { $score } towarami
        [many] Wygrana z { $score } towarami
       *[other] Wygrana z { $score } towarami
    }
editor-bots-finished = Na mecie tylko { $count } z { $all }
editor-bots-hits = w ścianę { $count }
editor-bots-resets = resety { $count }

editor-no-findings = Wszystko gra
editor-no-findings-advice = Boty pokażą, jak się tu jeździ.
editor-error = Błąd, { $number } z { $count }
editor-warning = Uwaga, { $number } z { $count }

editor-cannot-edit = Tego toru nie można edytować
editor-recovered = Odzyskano wersję roboczą
editor-recovered-advice = Tu przerwano pracę. „Cofnij” wraca do ostatniego zapisu.
editor-at-risk = Niezapisana praca nie przetrwa awarii
editor-saved = Zapisano
editor-saved-in-browser = Zapisano w przeglądarce
editor-saved-where = Jest w dziale „Twoje tory”. Pobierzesz go w menu „Tor”.
editor-not-saved = Nie zapisano
editor-not-saved-why = { $why }. Praca jest wciąż otwarta; wyeksportujesz ją w menu „Tor”.
editor-exported = Eksport gotowy
editor-changed = Plik się zmienił
editor-conflict-body = Coś innego go nadpisało. Jeśli go wczytasz, „Cofnij” przywróci twoją wersję.
editor-save-copy = Zapisz jako kopię
editor-load = Wczytaj plik
editor-loaded = To nowa wersja. „Cofnij” przywraca starą.
editor-not-loaded = Nie wczytano: to ostatnia dobra wersja
editor-leave-title = Zapisać pracę?
editor-leave-body = Ten tor ma niezapisane zmiany.
editor-discard = Odrzuć
editor-keep-editing = Edytuj dalej
