# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

pad-connected = Pad podłączony
pad-unplugged = Pad odłączony

notice-bad-setting = Zapisana opcja jest błędna
notice-settings-ignored = Pominięto: { $names }.
notice-not-saving = Postępy nie są zapisywane
notice-not-saving-why = { $why }. Wcześniejszy zapis jest nienaruszony. Resztę wyeksportujesz w Opcjach.
notice-repaired = Zapis postępów był uszkodzony
notice-saving-again = Postępy znów się zapisują

the-link = Link
about-file = { $file }: { $what }
cannot-open = Nie można tego otworzyć
cannot-race = Tym torem nie da się jechać
more-problems = …i jeszcze { $count }; wonky-wheel check pokaże wszystkie
track-not-kept = Nie udało się dodać tego toru do twoich
reloaded = Odświeżono
reloaded-no-record = Odświeżono; ten przejazd nie da rekordu
not-reloaded = Nie odświeżono: to ostatnia dobra wersja toru

no-champion = Nie ma mistrza
no-champion-why = Żaden bot nie ukończył tego toru.
no-replay = Nie ma powtórki
ghost-damaged = Duch jest uszkodzony.
ghosts-full = Czas zapisany, ale bez ducha
ghosts-full-why = Duchy osiągnęły limit { $mebibytes } MiB. Zapisz powtórkę, by zachować ten przejazd.
not-verified-time = Czas niepotwierdzony
replay-exported = Powtórka zapisana

share-link-copied = Link skopiowany
share-code-copied = Kod skopiowany
share-link-run = Kto go otworzy, zmierzy się z twoim duchem.
share-link-track = Kto go otworzy, pojedzie twoim torem.
share-code-run = Kto wklei go do gry, zmierzy się z twoim duchem.
share-code-track = Kto wklei go do gry, pojedzie twoim torem.
share-long = Przy { $count } znakach niektóre czaty go utną.
share-too-large = Za duże na link: wyślij ten plik
copy-failed = Nic nie skopiowano
copy-refused = Przeglądarka na to nie pozwala. Możesz wyeksportować i wysłać plik.

hitch-no-dialog = Nie można otworzyć wyboru pliku
remedy-no-dialog = Upuść plik na to okno albo zainstaluj zenity lub portal pulpitu.
hitch-dialog-is-open = Wybór pliku jest już otwarty
remedy-dialog-is-open = Może być za tym oknem.
hitch-chooser-needs-gesture = Padem nie wybierzesz pliku
remedy-chooser-needs-gesture = Wybierz to myszą, dotykiem lub klawiszem.
hitch-sound-needs-gesture = Przeglądarka wstrzymuje dźwięk
remedy-sound-needs-gesture = Kliknij, stuknij lub wciśnij klawisz, by go usłyszeć.
