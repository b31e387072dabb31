# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

settings-game = Gioco
settings-access = Accesso
settings-touch = Touch
settings-keys = Tasti
settings-pad = Pad
settings-save = Dati
settings-defaults = Ripristina
defaults-title = Tornare ai predefiniti?
defaults-body = I comandi scelti in questa scheda andranno persi.
defaults-restore = Ripristina

setting-music = Musica
setting-effects = Suoni
volume =
    { $percent ->
        [0] No
       *[other] { $percent }%
    }
setting-rewards = Eventi e premi
setting-rewards-1 = Da vincere
setting-rewards-2 = Sbloccati
setting-speed = Velocità
game-speed =
    { $percent ->
        [100] Piena
       *[other] { $percent }%, senza record
    }
setting-fullscreen = Schermo intero
setting-fullscreen-1 = No
setting-fullscreen-2 = Sì
setting-camera = Visuale
setting-camera-1 = Ruota col touch
setting-camera-2 = Fissa
setting-camera-3 = Rotante
setting-zoom = Zoom
setting-zoom-1 = Minimo
setting-zoom-2 = Lontano
setting-zoom-3 = Normale
setting-zoom-4 = Vicino
setting-zoom-5 = Massimo
setting-motion = Effetti
setting-motion-1 = Tutti
setting-motion-2 = Ridotti
setting-sensitivity = Sensibilità
setting-sensitivity-1 = Minima
setting-sensitivity-2 = Bassa
setting-sensitivity-3 = Media
setting-sensitivity-4 = Alta
setting-sensitivity-5 = Massima
setting-steering = Gira a destra
setting-steering-1 = Trascina a dx
setting-steering-2 = Spingi a sx
setting-throttle = La spinta
setting-throttle-1 = Torna a zero
setting-throttle-2 = Resta fissa
setting-throttle-3 = Automatica
setting-rumble = Vibrazione
setting-rumble-1 = Sì
setting-rumble-2 = No
setting-hand = Mano
setting-hand-1 = Destra
setting-hand-2 = Sinistra
setting-nexus-one = Nexus One
setting-nexus-one-1 = No
setting-nexus-one-2 = Sì
setting-nexus-one-3 = Sì, touch ideale
setting-graphics = Grafica
setting-graphics-1 = Automatica
setting-graphics-2 = Completa
setting-graphics-3 = Meno effetti
setting-graphics-4 = Minima
setting-text-size = Dimensione del testo
setting-text-size-1 = Normale
setting-text-size-2 = Grande
setting-text-size-3 = Massima
setting-contrast = Contrasto elevato
setting-name-tags = Nomi sui carrelli
setting-messages = Messaggi
setting-messages-1 = Spariscono da soli
setting-messages-2 = Mi aspettano
setting-stick = Sensibilità della levetta
setting-push-1 = Tieni premuto
setting-push-2 = Premi per alternare
setting-push-3 = Automatica

rebind-slot = { $command } { $number }
rebind-add = nuovo
rebind-press = Premi… { $seconds }
rebind-gave-up = «{ $command }» ha ceduto { $control }
rebind-now-on = Ora è su { $control }.
rebind-refused = Invariato
rebind-only-one = «{ $command }» ha solo { $control }. Prima assegnagli un altro tasto.

settings-export = Esporta
settings-export-line = I progressi si salvano da soli. Qui li copi in un file, con le tue piste e bozze.
settings-export-line-not-saving = I progressi NON vengono salvati. Qui li copi in un file, con le tue piste e bozze.
settings-export-line-may-be-erased = Il browser può cancellare i progressi. Qui li copi in un file, con le tue piste e bozze.
settings-import = Importa
settings-import-line = Aggiungi l'export di un altro dispositivo. Tieni il meglio di entrambi.
export-done = Esportato: { $what }
export-without-tracks = Esportato, ma senza le tue piste: { $why }
export-failed = Export non riuscito
export-downloaded = Il browser ha ricevuto { $file } da scaricare.
import-done = Importato
import-failed = Import non riuscito
import-tracks-failed = Importati i record, ma non tutte le piste
import-settings-title = Anche le sue opzioni?
import-settings-body = Sostituirebbero: { $settings }.
import-use-settings = Usa le sue
import-keep-settings = Tieni le mie

saved-keys = tasti
saved-gamepad = tasti del gamepad
saved-travel = sensibilità
saved-pushes-handle = verso dello sterzo
saved-throttle = tipo di spinta
saved-left-handed = mano
saved-nexus-one = opzione Nexus One
saved-camera = visuale
saved-reduced-motion = effetti di movimento
saved-zoom = zoom
saved-pace = velocità di gioco
saved-music = volume della musica
saved-effects = volume dei suoni
saved-cart = carrello
saved-difficulty = difficoltà
saved-dash = scelta delle regole
saved-class = classe di velocità
saved-mirror = opzione specchio
saved-outfit = look
saved-open-everything = scelta di sbloccare tutto
saved-rumble = vibrazione
saved-party = ospiti e punti della serata giochi
saved-online = nome e server online
saved-language = lingua
saved-graphics = { setting-graphics }
saved-text-size = { setting-text-size }
saved-high-contrast = { setting-contrast }
saved-name-tags = { setting-name-tags }
saved-messages-wait = { setting-messages }
saved-help = { guest-steering }
saved-toggles-push = { command-push }
saved-toggles-drift = { command-drift }
saved-stick-sensitivity = { setting-stick }

language = Lingua
language-system = Di sistema
language-unreviewed = Le traduzioni sono state fatte da un modello linguistico, e nessuno le ha riviste. Per correggerne una, cambia la sua riga in { $folder } nei sorgenti del gioco, o apri una segnalazione.
