# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

editor-exit = Esci
editor-undo = Annulla
editor-redo = Rifai
editor-track = Pista
editor-check = Verifica
editor-bots = Bot
editor-drive = Guida
editor-race = Gara
editor-add = Metti
editor-sketch = Disegna
editor-reverse = Inverti
editor-snap = Allinea
editor-fit = Adatta
editor-start = Via
editor-several = Scegli
editor-copy = Copia
editor-paste = Incolla
editor-duplicate = Duplica
editor-add-point = + Punto
editor-selected = Selezione: { $count }
editor-details = Questa pista
editor-name = Nome
editor-author = Autore
editor-download = Scarica
editor-export = Esporta copia
editor-copy-name = { $name } copia

editor-hint-none = Trascina un punto o un +, o disegna una strada
editor-hint-corner = Trascina il punto, o il quadrato per la larghezza
editor-hint-shelf = Trascinalo contro un muro
editor-hint-prop = Trascinalo, o ruotalo con la leva
editor-hint-item = Trascinalo, o usa le maniglie. Ripremi per ciò che sta sotto
editor-hint-sketch = Disegna un giro, dalla partenza
editor-hint-sketch-ends = Disegna la strada, dalla partenza all'arrivo
editor-hint-bridge = Vicino a un incrocio, premi la strada che va sopra
editor-hint-underpass = Vicino a un incrocio, premi la strada che va sotto
editor-hint-door = Premi la strada per una porta da muro a muro, o trascina tra due stipiti
editor-hint-new-mover = Premi la strada da attraversare, o traccia il tragitto
editor-hint-posts = Trascina la porta o gli stipiti
editor-hint-mover = Trascina il tragitto, un punto o un +. Scegli un punto per una sosta
editor-hint-region = Trascinalo, o usa le maniglie. Per riprenderlo, premi il bordo
editor-hint-several = Premi ogni elemento, o racchiudili in un riquadro
editor-hint-together = Trascinane uno per spostarli tutti
editor-hint-route = Disegna dalla strada a un suo punto più avanti
editor-hint-point = Premi dove deve passare il tracciato
editor-hint-place = { $what }: premi per piazzare, o trascina
editor-keys-none = Maiusc: scelta multipla · T: guida dal cursore
editor-keys-several = Ctrl+A sceglie tutto · il tasto destro scorre
editor-keys-corner = le frecce spostano · T guida dal cursore
editor-keys-item = Q E ruota · { $smaller } { $larger } scala · Ctrl+C copia
editor-keys-pad = stick punta · A preme · LT RT zoom
editor-bots-driving = Bot in pista
editor-bots-lap = Miglior giro { $seconds } s
editor-bots-score =
    { $score ->
        [one] Vittoria con { $score } prodotto
       *[other] Vittoria con { $score } prodotti
    }
editor-bots-finished = Solo { $count } su { $all } all'arrivo
editor-bots-hits = urti { $count }
editor-bots-resets = rientri { $count }

editor-no-findings = Tutto a posto
editor-no-findings-advice = I bot possono provarla per te.
editor-error = Errore { $number } di { $count }
editor-warning = Avviso { $number } di { $count }

editor-cannot-edit = Pista non modificabile
editor-recovered = Bozza recuperata
editor-recovered-advice = Avevi lasciato qui. Annulla torna all'ultimo salvataggio.
editor-at-risk = Un crash cancellerebbe il lavoro non salvato
editor-saved = Salvata
editor-saved-in-browser = Salvata nel browser
editor-saved-where = È tra Le tue piste. Puoi scaricarla da Pista.
editor-not-saved = Non salvata
editor-not-saved-why = { $why }. Il lavoro è ancora aperto: puoi esportarlo da Pista.
editor-exported = Esportata
editor-changed = Il file è cambiato
editor-conflict-body = È stato modificato altrove. Se lo carichi, Annulla riporta la tua versione.
editor-save-copy = Salva la mia a parte
editor-load = Carica il file
editor-loaded = Ecco la nuova versione. Annulla torna indietro.
editor-not-loaded = Non caricata: questa è l'ultima versione valida
editor-leave-title = Vuoi salvare?
editor-leave-body = Questa pista ha modifiche non salvate.
editor-discard = Scarta
editor-keep-editing = Continua
