# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

pad-connected = Gamepad collegato
pad-unplugged = Gamepad scollegato

notice-bad-setting = Un'opzione salvata non è valida
notice-settings-ignored = Opzioni ignorate: { $names }.
notice-not-saving = I progressi non vengono salvati
notice-not-saving-why = { $why }. Quanto già salvato è intatto. Puoi esportare il resto da Opzioni.
notice-repaired = Il salvataggio era danneggiato
notice-saving-again = Il salvataggio funziona di nuovo

the-link = Il link
about-file = { $file }: { $what }
cannot-open = Impossibile aprire
cannot-race = Questa pista non è giocabile
more-problems = …e ancora { $count }; wonky-wheel check dà l'elenco completo
track-not-kept = Impossibile aggiungere la pista alle tue
reloaded = Ricaricata
reloaded-no-record = Ricaricata; stavolta niente record
not-reloaded = Non ricaricata: questa è l'ultima pista valida

no-champion = Nessun campione
no-champion-why = Nessun bot ha finito questa pista.
no-replay = Nessun replay
ghost-damaged = Il suo fantasma è danneggiato.
ghosts-full = Tempo salvato, ma senza fantasma
ghosts-full-why = I fantasmi salvati sono al limite di { $mebibytes } MiB. Salva il replay per tenere questa corsa.
not-verified-time = Tempo non verificato
replay-exported = Replay esportato

share-link-copied = Link copiato
share-code-copied = Codice copiato
share-link-run = Chi lo apre sfida il tuo fantasma.
share-link-track = Chi lo apre corre sulla tua pista.
share-code-run = Chi lo incolla nel gioco sfida il tuo fantasma.
share-code-track = Chi lo incolla nel gioco corre sulla tua pista.
share-long = Con { $count } caratteri, alcune chat lo taglieranno.
share-too-large = Troppo grande per un link: invia questo file
copy-failed = Copia non riuscita
copy-refused = Il browser non l'ha permesso. Puoi esportare un file e inviare quello.

hitch-no-dialog = Impossibile aprire il selettore di file
remedy-no-dialog = Trascina il file su questa finestra, o installa zenity o un portale desktop.
hitch-dialog-is-open = Un selettore di file è già aperto
remedy-dialog-is-open = Forse è dietro questa finestra.
hitch-chooser-needs-gesture = Il gamepad non può scegliere file
remedy-chooser-needs-gesture = Usa un clic, un tocco o un tasto.
hitch-sound-needs-gesture = Il browser sta bloccando l'audio
remedy-sound-needs-gesture = Clicca, tocca o premi un tasto per sentirlo.
