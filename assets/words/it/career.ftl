# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

career = Carriera
career-percent = Fatto: { $percent }%
career-next = Prossimo: { $reward } · { $need }
career-all-won = Hai tutti i premi
career-alone = in singolo

district-grocery = Il Corso
district-parking = Il Raccordo
district-freight = Il Deposito
district-mall = La Galleria
district-holiday = L'Aeroporto
district-lantern = Il Porto

briefing-start = Inizia
briefing-prize = Alla prima stella: { $prize }
briefing-locked =
    { $count ->
        [one] Ti serve un'altra stella
       *[other] Ti servono altre { $count } stelle
    }

goal-finish = Finisci
goal-win = Vinci
goal-place = Arriva almeno { $place }
goal-margin = Vinci di { $seconds } s
goal-time = Entro { $time }
goal-wall-hits =
    { $count ->
        [0] Evita i muri
        [one] Al massimo un urto al muro
       *[other] Al massimo { $count } urti ai muri
    }
goal-eggs =
    { $count ->
        [one] Salva una scatola di uova
       *[other] Salva { $count } scatole di uova
    }
goal-cans =
    { $count ->
        [one] Abbatti { $count } lattina
       *[other] Abbatti { $count } lattine
    }
goal-bays =
    { $count ->
        [one] Parcheggia in { $count } posto
       *[other] Parcheggia in { $count } posti
    }
goal-goods =
    { $count ->
        [one] Finisci con { $count } prodotto
       *[other] Finisci con { $count } prodotti
    }
goal-boosts = Fai { $count } turbo in derapata
goal-banked =
    { $count ->
        [one] Incassa { $count } prodotto
       *[other] Incassa { $count } prodotti
    }
goal-used =
    { $count ->
        [one] Usa { $count } prodotto
       *[other] Usa { $count } prodotti
    }
goal-medal = Medaglia { $medal }
goal-cup-trophy = Chiudi la coppa sul podio
goal-cup-win = Vinci la coppa a livello { $level }

count-wall-hits = urti { $count }
count-boosts = turbo { $count }
count-banked = incassati { $count }
count-used = usati { $count }
count-eggs = scatole { $count }
count-cans = lattine { $count }
count-bays = posti { $count }
count-goods = prodotti { $count }

prize-won = Novità in garage
need-event = vinci una stella in «{ $event }»
need-stars =
    { $count ->
        [one] raccogli { $count } stella
       *[other] raccogli { $count } stelle
    }
need-medals =
    { $count ->
        [one] vinci una medaglia { $medal } in una crono
       *[other] vinci la medaglia { $medal } su { $count } piste
    }
need-trophy = vinci un trofeo nella { $cup }
need-streak =
    { $count ->
        [one] corri una pista del giorno
       *[other] corri { $count } piste del giorno di fila
    }

paint-usual = Rosso pomodoro
paint-bubblegum = Rosa confetto
paint-lime = Verde lime
paint-cocoa = Color cacao
paint-navy = Blu marino
paint-milk = Bianco latte
paint-beetroot = Barbabietola
paint-liquorice = Nero liquirizia
paint-gold = Color oro
flag-usual = Nessuna
flag-chequered = Bandiera a scacchi
flag-carrot = Bandiera carota
flag-parking = Bandiera P
flag-hazard = Bandiera pericolo
flag-rainbow = Arcobaleno
flag-windsock = Manica a vento
flag-koi = Carpa koi
flag-pirate = Bandiera pirata
horn-usual = Campanello
horn-duck = Papera
horn-klaxon = Tromba
horn-chime = Carillon
horn-fanfare = Fanfara
horn-foghorn = Sirena

beaten-rookie = Guarda che io faccio solo supplenza.
beaten-penny = Ho rifatto i conti due volte. In effetti, eri più veloce.
beaten-spike = Ah! Che carognata. Rifallo.
beaten-minty = Va bene, hai vinto. Ma chi aveva più stile?
beaten-sly = Questa te l'ho lasciata. Fa parte di un piano.
beaten-plum = Mm. Piccolo carrello. Grande spinta.
beaten-gran = Oh, complimenti, tesoro. Vai piano, eh.
beaten-dozy = È finita? Mi è sfuggito qualcosa?
gloat-rookie = La fortuna del principiante. Speriamo che duri.
gloat-penny = Tutto come da preventivo. Ti mando i calcoli?
gloat-spike = Là dietro hai rallentato. Ma a chi verrebbe in mente?
gloat-minty = Sempre di traverso, e comunque davanti.
gloat-sly = Grazie per la scia. Senza di te non ce l'avrei fatta.
gloat-plum = Eri in mezzo. Ora sei dietro.
gloat-gran = Sessant'anni di sabati, tesoro. Prendi una mentina.
gloat-dozy = Ho vinto? Io cercavo il formaggio.

pleased-penny = Soddisfacente. Detto da me, è molto.
pleased-spike = Ecco come ci si fa bandire da un negozio!
pleased-minty = Che classe. Quasi prendevo appunti.
pleased-sly = Molto bene. Dirò che te l'ho insegnato io.
pleased-plum = Bene. Plum approva.
pleased-gran = Che bello, tesoro. Sapevo che ce l'avresti fatta.
pleased-dozy = Ooh. Ho visto tutto senza addormentarmi.
let-down-penny = I conti non tornano. Da capo, per favore.
let-down-spike = Troppa prudenza, o troppo poca. Riprova!
let-down-minty = Manca il ritmo. Sciogliti e riprova.
let-down-sly = Ahimè. Dirò che non ci conosciamo.
let-down-plum = No. Ancora. Più forte.
let-down-gran = Pazienza, tesoro. La seconda volta va sempre meglio.
let-down-dozy = Forse l'ho sognato, ma credo sia andata male.
