# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

back = Indietro
done = Fatto
cancel = Annulla
save = Salva
share = Invia
watch = Guarda
edit = Modifica
edit-copy = Modifica copia
delete = Elimina
settings = Opzioni
extras = Extra
time-trial = Crono
step-down = { $name }: precedente
step-up = { $name }: successivo
keyboard-shift = Maiusc
keyboard-erase = Canc

front-play = Gioca
front-press-enter = premi Invio
front-press-a = premi A
front-cart = Carrello { $name }
front-rivals = Rivali: { $level }
front-race = Gara
front-export = Esporta i progressi
front-export-line = Il browser può cancellarli se non torni
front-race-line = Scegli una pista e sfida sette rivali
front-shop-line = Prendi tutto e corri alla cassa
front-daily-line = Ogni giorno una nuova pista per tutti
front-cups = Coppe
front-cups-line = Quattro gare a punti e un trofeo
front-trial-line = Insegui il tuo fantasma, vinci medaglie
front-trial-alone = In singolo: fantasmi e medaglie
front-arena = Autoscontro
front-arena-line = Sperona, e arraffa ciò che cade
front-friends = Amici
front-friends-line = Serata giochi: fino a otto su uno schermo
front-friends-seated = { $count } in gioco: entra, esci o cambia carrello
front-editor = Editor piste
front-editor-line = Disegna una pista e inviala come link

tracks-race-title = Scegli la pista
tracks-cup-grocery = Supermarket
tracks-cup-parking = Parcheggio
tracks-cup-freight = Magazzino
tracks-cup-mall = Galleria
tracks-cup-holiday = Aeroporto
tracks-cup-lantern = Mercato serale
tracks-arenas = Arene
tracks-shops = Negozi
tracks-own = Le tue piste
tracks-opened = File aperti, finché non esci
tracks-drafts = Bozze
tracks-new = Nuova pista
tracks-new-line = Parti da un semplice anello, o da una pista qui sotto
tracks-surprise = A sorpresa
tracks-surprise-race = Corri su una pista mai vista prima
tracks-surprise-edit = Parti da una pista generata
tracks-open = Apri file
tracks-open-line = Una pista, un replay o un export
tracks-has-error = Ha un errore: apri e vedi
tracks-record = { $race }, giro { $lap }
tracks-best-lap = Miglior giro { $lap }

sheet-champion = Campione
sheet-old-ghost = Ex fantasma
sheet-old-layout = Ex tracciato
sheet-records = I tuoi record
sheet-race = Gara
sheet-lap = Giro
sheet-delete-title = Eliminare la pista?
sheet-delete-body = { $name } sparirà per sempre. I suoi record restano.
sheet-keep = Tienila
sheet-deleted = Pista eliminata: { $name }
sheet-not-deleted = Non eliminata

garage = Garage
garage-carts = Carrelli
garage-drivers = Piloti
garage-paint = Colori
garage-flags = Bandiere
garage-horns = Clacson
garage-horn-hint = Se non hai prodotti, Usa suona il clacson.
garage-locked = { $reward }: da sbloccare
garage-locked-how = Da fare: { $need }. Oppure sblocca tutto in Opzioni.
garage-speed = Velocità
garage-push = Spinta
garage-grip = Grip
garage-drift = Derapata
garage-mass = Massa

cups-title = Quale coppa?
cups-races =
    { $count ->
        [one] { $count } gara
       *[other] { $count } gare
    }
cups-resume = Riprendi: gara { $race }, sei { $place }
cups-terms = { $who }, livello { $difficulty }
cups-assisted = con aiuto
cups-start-over = Ricomincia
cups-start-over-title = Ricominciare?
cups-start-over-body = Perderai i punti fatti finora nella { $cup }.
cups-keep = Tienili
cups-last-result = Ultimo esito

front-friends-evening = Serata in corso: round { $round } di { $rounds }
front-friends-carts = I carrelli
front-knockout-line = Resta nella luce, o bombarda chi ci resta

extras-lab = Lab di guida
extras-lab-about = Perché un carrello sterza così? Guidane cinque versioni, dalle quattro ruote matte a quella da gara. Le frecce mostrano le forze su ogni ruota, e con i cursori puoi cambiarle.
extras-enter-lab = Entra nel Lab
extras-phone-about = Gioca su un telefono disegnato del 2010, col mouse al posto del dito. Il suo schermo confonde due dita: ecco perché in questo gioco ne basta uno. Il tasto sinistro tocca, il destro fissa un secondo dito. Una croce indica dove viene rilevato ciascuno.
extras-phone-needs = Servono un mouse e una finestra larga.
phone-help = Tasto sinistro: un dito · Tasto destro: posa o alza un secondo dito
phone-true = dito
phone-reported = rilevato

credits = Crediti
credits-version = Wonky Wheel { $version }
credits-about = Grafica, musica e suoni sono stati creati apposta. Usa macroquad e Rapier, e il carattere Inter. Queste opere ne fanno parte, ognuna con la licenza dei suoi titolari.
credits-works =
    { $count ->
        [one] Un'opera
       *[other] { $count } opere
    }
