# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

event-first-push = Prima spinta
brief-first-push = Prima volta in città, tesoro? Fai un giro del negozio col carrello, per prenderci la mano.

event-clean-aisle = Giro pulito
brief-clean-aisle = Ogni urto costa velocità, e lattine altrui. Guarda avanti e sterza presto.

event-mind-the-bays = Al tuo posto
brief-mind-the-bays = Andare è facile. Ora impara a fermarti: frena in ogni posto blu finché non fa din.

event-can-alley = Via Lattina
brief-can-alley = Qualcuno ha impilato tutte queste lattine: ignorarle sarebbe scortese. Usa tutta la strada!

event-duel-dozy = Duello: Dozy
brief-duel-dozy = Una gara? Va bene. Stammi dietro e andrai più forte. Non ricordo perché.

event-first-shop = Prima spesa
brief-first-shop = Sfiora un cerchio verde per prenderne il prodotto. Il traguardo li incassa e ti paga in turbo.

event-food-fight = Cibo in volo
brief-food-fight = Non devi per forza pagarlo. Puoi lanciarlo.

brief-grocery-cup = Quattro gare, e punti per ogni piazzamento. Se vai bene, parti in fondo. Crudele, no?

event-going-sideways = Di traverso
brief-going-sideways = Tieni la derapata in curva fino alle scintille, poi molla. La spinta è in omaggio.

event-egg-run = Sulle uova
brief-egg-run = Sei scatole, per una torta. Se la pila pende, rallenta finché non si assesta.

event-loose-casters = Ruote matte
brief-loose-casters = Qui girano tutte e quattro le ruote. Puntalo in anticipo e lascialo scivolare.

event-duel-gran = Duello: Nonna
brief-duel-gran = Conosco ogni filo di questo prato, tesoro. Cerca di starmi dietro.

event-ring-road-trial = Contro il tempo
brief-ring-road-trial = Solo tu e il cronometro. La tua corsa migliore torna come fantasma da battere.

event-hold-the-lid = Ben chiuso
brief-hold-the-lid = Prendi il mio scozzese. Lascia che ti speronino: da lì non esce quasi nulla.

event-valet = Posteggio
brief-valet = Quattro auto, quattro posti, e niente domande su di chi siano.

brief-parking-cup = Traffico, rampe e asfalto bagnato. Finalmente un po' di pericolo.

event-back-to-front = Alla rovescia
brief-back-to-front = Questo sterza di coda. Mettilo nei posti. Non rompere niente. Quasi.

event-cellar-skittles = Birilli in cantina
brief-cellar-skittles = Ho impilato le lattine in cantina. Poi ho scordato dove. Me le trovi? Col carrello?

event-duel-plum = Duello: Plum
brief-duel-plum = Plum va dritto. Le cose si spostano. Ti sposterai anche tu.

event-closing-time = Si chiude
brief-closing-time = Otto cose in lista, e le serrande stanno scendendo. Studia il percorso.

event-conveyor-trial = Ai nastri
brief-conveyor-trial = Certi nastri aiutano, altri no. Ti lascio scoprire quali.

event-fully-charged = Carica piena
brief-fully-charged = Ha il motore! Non devi fare quasi niente. Per questo mi piace.

event-fragile-freight = Merce fragile
brief-fragile-freight = Uova. Muletti. Tienili lontani.

brief-freight-cup = Piazzale di Plum. Coppa di Plum. Vieni a prenderla.

event-cart-return = Tutti in fila
brief-cart-return = Riporta tutta la fila in un colpo. Se trovi lattine in mezzo, tanto meglio.

event-duel-sly = Duello: Sly
brief-duel-sly = Dopo di te. No, insisto. Do il meglio stando appena dietro.

event-express-lane = Cassa veloce
brief-express-lane = In Express è tutto più veloce, ma le curve non sono più larghe. Rallenta, o derapa.

event-on-thin-ice = Rompighiaccio
brief-on-thin-ice = Autoscontro sul ghiaccio. La macchinina tiene. Io più che altro giro in tondo.

event-going-up = Si sale
brief-going-up = Portami questi all'ultimo piano, tesoro, e non sbagliare scala mobile.

event-toy-town-trial = In orario
brief-toy-town-trial = I treni seguono un orario. Imparalo, e non dovrai mai rallentare.

event-duel-minty = Duello: Minty
brief-duel-minty = Tutti sanno girare intorno a una fontana. Ma con stile?

brief-mall-cup = Pavimenti lucidi e belle luci. Sembra fatta per me.

event-room-service = Servizio ai piani
brief-room-service = In albergo non se ne accorgeranno. Vai rasente ai muri, e i rulli fanno il resto.

event-arrivals = Arrivi
brief-arrivals = Sono io, o oggi è tutto al contrario?

event-duel-spike = Duello: Spike
brief-duel-spike = Una pista di decollo, carrelli Express e niente freni. Cioè, io i miei li ho tolti.

event-last-orders = Ultimi minuti
brief-last-orders = Lista grande. Negozio grande. Chiude presto.

event-lost-luggage = Valigie perse
brief-lost-luggage = Parcheggiare su quattro ruote matte. È come ballare, ma devi fermarti.

event-departures-trial = Ultima chiamata
brief-departures-trial = Stanno imbarcando il mio volo, tesoro. Corri avanti e tieni aperto il gate.

event-rotor-wash = Giro di pale
brief-rotor-wash = Otto carrelli su un eliporto. Cosa mai potrebbe andare bene?

brief-holiday-cup = Ho fatto la valigia per ogni clima. E tu, l'hai fatta per me?

event-fireworks = Botti
brief-fireworks = Lattine, al buio, in Express. Questa la tenevo da parte.

event-egg-noodles = Pasta all'uovo
brief-egg-noodles = Al banco dei noodle servono uova. Andrei io, ma c'è brodo per terra.

event-market-day = Al mercato
brief-market-day = Abbiamo tutti la stessa lista, e non ce n'è per tutti. Peccato.

event-dragon-dance = Danza del drago
brief-dragon-dance = Prendi il mio Catorcio e fallo ballare intorno al drago. A ogni curva, eh.

event-lantern-trial = Luci spente
brief-lantern-trial = Viene buio. Corri lo stesso.

event-duel-penny = Duello: Penny
brief-duel-penny = Non ho mai perso l'ultimo traghetto, e nessuno ci è mai arrivato prima di me.

brief-lantern-cup = L'ultima coppa, e ho già messo a bilancio la vittoria.

event-last-trolley = L'ultimo carrello
brief-last-trolley = Tutti quanti, in Express, allo specchio. Comunque vada, tesoro, ormai sei dei nostri.
