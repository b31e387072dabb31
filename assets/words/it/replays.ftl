# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

replay-error-empty = è vuoto
replay-error-not-a-parcel = non è un replay o un link di Wonky Wheel
replay-error-cut-in-header = è troncato, vicino all'inizio
replay-error-cut-short = è troncato: ha { $bytes } byte su { $of }

replay-error-damaged-start = è danneggiato all'inizio
replay-error-damaged-code = è danneggiato: il codice è illeggibile
replay-error-damaged-wrong-checksum = è danneggiato: il checksum è errato
replay-error-damaged-wrong-size = è danneggiato: decompresso, non ha la dimensione dichiarata
replay-error-damaged-added-to = è danneggiato: è stato aggiunto qualcosa in fondo
replay-error-damaged-sections = è danneggiato nelle sezioni
replay-error-damaged-header = è danneggiato nell'intestazione
replay-error-damaged-track = è danneggiato nella pista
replay-error-damaged-carts = è danneggiato nei carrelli
replay-error-damaged-inputs = è danneggiato nei comandi
replay-error-damaged-positions = è danneggiato nelle posizioni
replay-error-damaged-times = è danneggiato nei tempi
replay-error-damaged-scores = è danneggiato nei punteggi
replay-error-damaged-checksums = è danneggiato nei checksum
replay-error-damaged-end = è danneggiato alla fine

replay-error-too-large = supera il limite di { $mebibytes } MiB
replay-error-contents-too-large = il contenuto supera il limite di { $mebibytes } MiB
replay-error-carts-past-limit = è fuori dal limite da 1 a { $carts } carrelli
replay-error-rules-past-limit = le sue regole sono fuori da un limite, come quello da 1 a { $laps } giri
replay-error-too-long = supera il limite di { $hours } ore, sommando tutti i carrelli
replay-error-interrupted = la pista è cambiata durante la gara

replay-error-track-not-run = è una pista, non un replay

replay-error-newer-kind = contiene qualcosa di più recente del gioco; aggiorna Wonky Wheel
replay-error-newer-format = è nel formato { $version }, e il gioco legge fino al formato { $newest }; aggiorna Wonky Wheel
replay-error-newer-section = ha una sezione che il gioco non conosce; aggiorna Wonky Wheel
replay-error-newer-spec = ha qualcosa che manca in questo gioco; aggiorna Wonky Wheel
replay-error-newer-name = ha qualcosa che manca in questo gioco ("{ $name }"); aggiorna Wonky Wheel
replay-error-newer-physics = richiede la versione { $physics } della fisica, che il gioco non ha; aggiorna Wonky Wheel
replay-error-newer-track = la sua pista è inclusa in un gioco più recente; aggiorna Wonky Wheel

replay-error-unsound-track = la sua pista non è valida: { $problem }
replay-error-forged-track = la sua pista si spaccia per { $track }

replay-error-diverges = i suoi comandi non danno la gara mostrata, da { $second } s in poi
replay-error-false-time = dichiara { $claimed } s per il carrello { $cart } alla fine del giro { $lap }, ma i comandi danno { $found } s
replay-error-unearned-time = dichiara { $claimed } s per il carrello { $cart } alla fine del giro { $lap }, ma i comandi non danno alcun tempo
replay-error-missing-time = non dichiara un tempo per il carrello { $cart } alla fine del giro { $lap }, ma i comandi danno { $found } s
replay-error-false-positions-or-scores = i suoi comandi non danno le posizioni o i punteggi mostrati

match-error-no-room =
    { $room ->
        [one] questa pista ha posto per { $room } carrello, non { $carts }
       *[other] questa pista ha posto per { $room } carrelli, non { $carts }
    }
match-error-rules-not-offered = questa pista non offre { $wanted }; usa { $usual }
match-error-bad-roster = una partita ha da 1 a { $carts } carrelli, ognuno con il suo posto e un nome breve
match-error-no-such-class = la versione { $physics } della fisica non ha la classe { $class }
match-error-no-such-cart = la versione { $physics } della fisica non ha il carrello { $cart }
match-error-bad-start = la partenza è troppo veloce, o fuori mappa
match-error-unknown-physics = il gioco non ha la versione { $physics } della fisica
match-error-unknown-id = il suo assetto ha un "{ $id }" sconosciuto
match-error-not-in-setup = nel suo assetto, questa versione non ha { $knob }
match-error-out-of-range = nel suo assetto, { $knob } vale { $value }, fuori dall'intervallo da { $low } a { $high }

verdict-other-setup = non è stato giocato con la guida standard
verdict-other-start = non è partito dalla griglia con il conto alla rovescia
verdict-slowed = è stato giocato al rallentatore
verdict-helped = è stato guidato con lo sterzo assistito
verdict-lookalike = la sua pista ha il nome di una pista inclusa, ma è diversa
verdict-retuned = il suo assetto non è quello del gioco
verdict-unknown-physics = è stato fatto con la versione { $physics } della fisica, e questa è la versione { $current }
