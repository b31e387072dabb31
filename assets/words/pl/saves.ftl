# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

save-too-large = przekracza limit { $mebibytes } MiB
save-too-many-files = przekracza limit { $limit } torów i wersji roboczych
save-newer = ma format { $version }, nowszy niż { $known } w tej grze; zaktualizuj Wonky Wheel
save-not-text = to nie jest tekst
save-not-progress = to nie jest plik postępów Wonky Wheel
save-cut-short = plik jest ucięty
save-garbled = wiersz { $line } jest nieczytelny
save-unknown = zawiera "{ $name }", czego ta gra nie zna
save-bad-value = w "{ $key }" czegoś brakuje lub coś jest błędne

save-broken-link = to dowiązanie prowadzi donikąd
save-busy = inna kopia gry jeszcze zapisuje
save-storage-full = pamięć tej witryny jest pełna
save-storage-blocked = przeglądarka blokuje pamięć dla tej strony
save-no-export-folder = nie ma folderu, w którym można to zapisać
save-no-export = nie ma tam pliku { $name } z innego urządzenia; umieść go tam albo upuść na to okno

save-unreadable = Nie można odczytać { $place }: { $why }
save-unwritable = Nie można zapisać { $place }: { $why }
save-left-alone = { $place } pozostaje bez zmian: { $why }
save-outgrown = Postępy przekroczyły limit { $mebibytes } MiB

save-was-missing = Brakowało { $place }.
save-was-damaged = Uszkodzony zapis { $place }: { $why }. Zachowano go jako { $aside }.
save-restored = Przywrócono ostatnią dobrą kopię.
save-afresh = Nie ma dobrej kopii, więc postępy liczą się od nowa.

save-summary = opcje { $settings }, rekordy torów { $records }, trofea { $trophies }
save-career = zawody { $events }, czasy dnia { $days }
save-files = tory { $tracks }, robocze { $drafts }
save-no-room = Pominięto { $name }, bo eksport mieści do { $mebibytes } MiB i { $files } plików
save-file-unreadable = Pominięto { $name } z powodu błędu odczytu: { $why }
save-more-files =
    { $count ->
        [one] podobnie jeszcze jeden plik
        [few] podobnie jeszcze { $count } pliki
        [many] podobnie jeszcze { $count } plików
       *[other] podobnie jeszcze { $count } plików
    }

save-import-report = { $parts }.
save-added = Dodano: tory { $tracks }, robocze { $drafts }
save-already-here =
    { $count ->
        [one] jeden plik już tu był
        [few] { $count } pliki już tu były
        [many] { $count } plików już tu było
       *[other] { $count } plików już tu było
    }
save-renamed = { $old } nazywa się tu { $new }
save-converted = { $name } przekonwertowano na UTF-8

earlier-lap = Okr.
earlier-race = Wyścig
earlier-trial = Czasówka
earlier-physics = { $kind }, fizyka { $version }
earlier-layout = { $kind }, inny układ
