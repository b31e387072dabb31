# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

settings-game = Spiel
settings-access = Hilfen
settings-touch = Touch
settings-keys = Tasten
settings-pad = Pad
settings-save = Daten
settings-defaults = Standard
defaults-title = Zurück zum Standard?
defaults-body = Deine Steuerung aus diesem Reiter geht verloren.
defaults-restore = Zurücksetzen

setting-music = Musik
setting-effects = Effekte
volume =
    { $percent ->
        [0] Aus
       *[other] { $percent }%
    }
setting-rewards = Events und Preise
setting-rewards-1 = Erspielen
setting-rewards-2 = Alle frei
setting-speed = Spieltempo
game-speed =
    { $percent ->
        [100] Voll
       *[other] { $percent }%, kein Rekord
    }
setting-fullscreen = Vollbild
setting-fullscreen-1 = Aus
setting-fullscreen-2 = An
setting-camera = Kamera
setting-camera-1 = Dreht bei Touch
setting-camera-2 = Genordet
setting-camera-3 = Dreht mit
setting-zoom = Zoom
setting-zoom-1 = Sehr fern
setting-zoom-2 = Fern
setting-zoom-3 = Normal
setting-zoom-4 = Nah
setting-zoom-5 = Sehr nah
setting-motion = Bewegung
setting-motion-1 = Voll
setting-motion-2 = Weniger
setting-sensitivity = Sensibilität
setting-sensitivity-1 = Minimal
setting-sensitivity-2 = Gering
setting-sensitivity-3 = Mittel
setting-sensitivity-4 = Hoch
setting-sensitivity-5 = Maximal
setting-steering = Rechts lenken
setting-steering-1 = Rechts ziehen
setting-steering-2 = Links schieben
setting-throttle = Der Schub
setting-throttle-1 = Federt zurück
setting-throttle-2 = Bleibt
setting-throttle-3 = Automatisch
setting-rumble = Vibration
setting-rumble-1 = An
setting-rumble-2 = Aus
setting-hand = Layout
setting-hand-1 = Rechtshändig
setting-hand-2 = Linkshändig
setting-nexus-one = Nexus One
setting-nexus-one-1 = Aus
setting-nexus-one-2 = An
setting-nexus-one-3 = An, Idealsensor
setting-graphics = Grafik
setting-graphics-1 = Automatisch
setting-graphics-2 = Voll
setting-graphics-3 = Weniger Effekte
setting-graphics-4 = Minimal
setting-text-size = Textgröße
setting-text-size-1 = Normal
setting-text-size-2 = Groß
setting-text-size-3 = Am größten
setting-contrast = Hoher Kontrast
setting-name-tags = Namen an den Wagen
setting-messages = Meldungen
setting-messages-1 = Gehen von selbst
setting-messages-2 = Warten auf mich
setting-stick = Stick-Empfindlichkeit
setting-push-1 = Halten
setting-push-2 = Drücken schaltet um
setting-push-3 = Automatisch

rebind-slot = { $command } { $number }
rebind-add = neu
rebind-press = Drück… { $seconds }
rebind-gave-up = „{ $command }“ gibt { $control } ab
rebind-now-on = Es liegt jetzt auf { $control }.
rebind-refused = Unverändert
rebind-only-one = „{ $command }“ hat nur { $control }. Weise dort erst etwas anderes zu.

settings-export = Export
settings-export-line = Der Spielstand wird automatisch gespeichert. Hier kopierst du ihn samt Strecken und Entwürfen in eine Datei.
settings-export-line-not-saving = Der Spielstand wird NICHT gespeichert. Hier kopierst du ihn samt Strecken und Entwürfen in eine Datei.
settings-export-line-may-be-erased = Dieser Browser könnte deinen Spielstand löschen. Hier kopierst du ihn samt Strecken und Entwürfen in eine Datei.
settings-import = Import
settings-import-line = Füg den Export eines anderen Geräts hinzu. Du behältst jeweils das Bessere.
export-done = Exportiert: { $what }
export-without-tracks = Exportiert, aber ohne deine Strecken: { $why }
export-failed = Nichts exportiert
export-downloaded = Der Browser hat { $file } zum Download erhalten.
import-done = Importiert
import-failed = Nichts importiert
import-tracks-failed = Die Rekorde wurden importiert, aber nicht alle Strecken
import-settings-title = Auch die Optionen?
import-settings-body = Das ersetzt bei dir: { $settings }.
import-use-settings = Übernehmen
import-keep-settings = Meine behalten

saved-keys = Tasten
saved-gamepad = Gamepad-Tasten
saved-travel = Sensibilität
saved-pushes-handle = Lenkrichtung
saved-throttle = Schubart
saved-left-handed = Layout
saved-nexus-one = Nexus-One-Option
saved-camera = Kamera
saved-reduced-motion = Bewegung
saved-zoom = Zoom
saved-pace = Spieltempo
saved-music = Musiklautstärke
saved-effects = Effektlautstärke
saved-cart = Wagen
saved-difficulty = Schwierigkeit
saved-dash = Regelwahl
saved-class = Tempoklasse
saved-mirror = Spiegelung
saved-outfit = Outfit
saved-open-everything = Freischaltung aller Inhalte
saved-rumble = Vibration
saved-party = Gäste und Stand des Spieleabends
saved-online = Online-Name und Server
saved-language = Sprache
saved-graphics = { setting-graphics }
saved-text-size = { setting-text-size }
saved-high-contrast = { setting-contrast }
saved-name-tags = { setting-name-tags }
saved-messages-wait = { setting-messages }
saved-help = { guest-steering }
saved-toggles-push = { command-push }
saved-toggles-drift = { command-drift }
saved-stick-sensitivity = { setting-stick }

language = Sprache
language-system = Wie das System
language-unreviewed = Die Übersetzungen stammen von einem Sprachmodell, und niemand hat sie geprüft. Für eine Korrektur ändere die Zeile in { $folder } im Quellcode des Spiels oder melde es im Issue-Tracker.
