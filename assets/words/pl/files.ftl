# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

file-no-home = brak folderu domowego
file-missing = nie ma takiego pliku
file-read-only = tylko do odczytu
file-at = { $path }: { $cause }
file-folder-for-track = to jest folder
file-unreadable = nie można odczytać pliku: { $cause }
file-unreadable-folder = nie można odczytać folderu: { $cause }
file-unreadable-in-browser = przeglądarka nie może tego odczytać
file-too-many-tracks = liczba plików ({ $count }) przekracza limit
file-newer-link = ten link jest z nowszej wersji gry
file-run-for-track = to przejazd, a nie tor

file-no-home-remedy = ustaw WONKY_WHEEL_HOME
file-missing-extension-remedy = czy chodziło o { $path }?
file-missing-track-remedy = sprawdź nazwę i folder
file-unknown-track-remedy = podaj plik toru albo tor wbudowany: { $stems }
file-folder-for-track-remedy = podaj plik toru z tego folderu
file-unreadable-in-browser-remedy = wybierz plik, a nie folder
file-too-many-tracks-remedy = lista pokazuje tylko pierwsze { $limit }
file-newer-link-remedy = zaktualizuj Wonky Wheel
