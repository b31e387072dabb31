# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

settings-game = Gra
settings-access = Dostęp
settings-touch = Dotyk
settings-keys = Klawisze
settings-pad = Pad
settings-save = Zapis
settings-defaults = Domyślne
defaults-title = Przywrócić domyślne?
defaults-body = Sterowanie ustawione na tej karcie przepadnie.
defaults-restore = Przywróć

setting-music = Muzyka
setting-effects = Dźwięki
volume =
    { $percent ->
        [0] Wył.
       *[other] { $percent }%
    }
setting-rewards = Zawody i nagrody
setting-rewards-1 = Zdobywaj
setting-rewards-2 = Otwarte
setting-speed = Tempo gry
game-speed =
    { $percent ->
        [100] Pełne
       *[other] { $percent }%, bez rekordów
    }
setting-fullscreen = Pełny ekran
setting-fullscreen-1 = Wył.
setting-fullscreen-2 = Wł.
setting-camera = Kamera
setting-camera-1 = Obrót przy dotyku
setting-camera-2 = Stała
setting-camera-3 = Obrotowa
setting-zoom = Zoom
setting-zoom-1 = Najdalej
setting-zoom-2 = Daleko
setting-zoom-3 = Średnio
setting-zoom-4 = Blisko
setting-zoom-5 = Najbliżej
setting-motion = Ruch
setting-motion-1 = Pełny
setting-motion-2 = Mniejszy
setting-sensitivity = Czułość suwaka
setting-sensitivity-1 = Min.
setting-sensitivity-2 = Niska
setting-sensitivity-3 = Średnia
setting-sensitivity-4 = Wysoka
setting-sensitivity-5 = Maks.
setting-steering = Skręt w prawo
setting-steering-1 = Ruch w prawo
setting-steering-2 = Pchaj lewy bok
setting-throttle = Gaz
setting-throttle-1 = Sam wraca
setting-throttle-2 = Zostaje
setting-throttle-3 = Automatyczny
setting-rumble = Wibracje
setting-rumble-1 = Wł.
setting-rumble-2 = Wył.
setting-hand = Układ
setting-hand-1 = Praworęczny
setting-hand-2 = Leworęczny
setting-nexus-one = Nexus One
setting-nexus-one-1 = Wył.
setting-nexus-one-2 = Wł.
setting-nexus-one-3 = Wł., bez błędów
setting-graphics = Grafika
setting-graphics-1 = Automatyczna
setting-graphics-2 = Pełna
setting-graphics-3 = Mniej efektów
setting-graphics-4 = Najniższa
setting-text-size = Rozmiar tekstu
setting-text-size-1 = Zwykły
setting-text-size-2 = Duży
setting-text-size-3 = Największy
setting-contrast = Wysoki kontrast
setting-name-tags = Imiona przy wózkach
setting-messages = Komunikaty
setting-messages-1 = Znikają same
setting-messages-2 = Czekają na mnie
setting-stick = Czułość gałki
setting-push-1 = Przytrzymaj
setting-push-2 = Naciśnięcie przełącza
setting-push-3 = Automatycznie

rebind-slot = { $command } { $number }
rebind-add = dodaj
rebind-press = Wciśnij… { $seconds }
rebind-gave-up = „{ $command }” traci: { $control }
rebind-now-on = Teraz działa pod: { $control }.
rebind-refused = Bez zmian
rebind-only-one = { $control } to jedyny przycisk akcji „{ $command }”. Najpierw daj jej inny.

settings-export = Eksport
settings-export-line = Postępy zapisują się same. Tu skopiujesz je do pliku, z własnymi torami i wersjami roboczymi.
settings-export-line-not-saving = Postępy NIE są zapisywane. Tu skopiujesz je do pliku, z własnymi torami i wersjami roboczymi.
settings-export-line-may-be-erased = Przeglądarka może usunąć postępy. Tu skopiujesz je do pliku, z własnymi torami i wersjami roboczymi.
settings-import = Import
settings-import-line = Dodaj eksport z innego urządzenia. Zawsze zostaje lepszy wynik.
export-done = Wyeksportowano: { $what }
export-without-tracks = Wyeksportowano, ale bez twoich torów: { $why }
export-failed = Eksport nieudany
export-downloaded = Przeglądarka dostała do pobrania plik { $file }.
import-done = Import gotowy
import-failed = Import nieudany
import-tracks-failed = Zaimportowano rekordy, ale nie wszystkie tory
import-settings-title = Wczytać też opcje?
import-settings-body = Zmienią się: { $settings }.
import-use-settings = Wczytaj opcje
import-keep-settings = Zostaw moje

saved-keys = klawisze
saved-gamepad = przyciski pada
saved-travel = czułość suwaka
saved-pushes-handle = kierunek skrętu
saved-throttle = tryb gazu
saved-left-handed = układ
saved-nexus-one = opcja Nexus One
saved-camera = kamera
saved-reduced-motion = opcja ruchu
saved-zoom = zoom
saved-pace = tempo gry
saved-music = głośność muzyki
saved-effects = głośność dźwięków
saved-cart = wózek
saved-difficulty = trudność
saved-dash = wybór zasad
saved-class = klasa prędkości
saved-mirror = opcja lustra
saved-outfit = wygląd
saved-open-everything = odblokowanie wszystkiego
saved-rumble = wibracje
saved-party = goście i wynik wieczoru gier
saved-online = imię i serwer online
saved-language = język
saved-graphics = { setting-graphics }
saved-text-size = { setting-text-size }
saved-high-contrast = { setting-contrast }
saved-name-tags = { setting-name-tags }
saved-messages-wait = { setting-messages }
saved-help = { guest-steering }
saved-toggles-push = { command-push }
saved-toggles-drift = { command-drift }
saved-stick-sensitivity = { setting-stick }

language = Język
language-system = Jak w systemie
language-unreviewed = Tłumaczenia wykonał model językowy i nikt ich nie sprawdził. Aby coś poprawić, zmień odpowiedni wiersz w { $folder } w źródłach gry albo zgłoś to w systemie zgłoszeń.
