# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

event-first-push = Primer empujón
brief-first-push = ¿Acabas de llegar, cielo? Da una vuelta a la tienda con un carrito, para ir conociéndolo.

event-clean-aisle = Pasillo limpio
brief-clean-aisle = Cada golpe cuesta velocidad, y las latas de alguien. Mira lejos y gira pronto.

event-mind-the-bays = Ojo a las plazas
brief-mind-the-bays = Avanzar es fácil. Ahora aprende a parar: frena en cada plaza azul hasta que suene.

event-can-alley = Dando la lata
brief-can-alley = Alguien apiló todas estas latas, y sería de mala educación no tirarlas. ¡Usa todo el camino!

event-duel-dozy = Duelo con Dozy
brief-duel-dozy = ¿Una carrera? Bueno. Si me sigues de cerca, vas más rápido. No recuerdo por qué.

event-first-shop = Primera compra
brief-first-shop = Pasa junto a un aro verde para llevarte su producto. En la meta se canjean por un turbo.

event-food-fight = Guerra de comida
brief-food-fight = No hace falta pagarlo. Puedes lanzarlo.

brief-grocery-cup = Cuatro carreras, con puntos para cada puesto. Si te va bien, sales desde atrás. Cruel, ¿no?

event-going-sideways = De costado
brief-going-sideways = Mantén el derrape en la curva hasta que salten chispas, y suelta. Ese impulso es gratis.

event-egg-run = Huevos exprés
brief-egg-run = Seis cajas, para un pastel. Si la pila se inclina, afloja hasta que se asiente.

event-loose-casters = Ruedas locas
brief-loose-casters = En este giran las cuatro ruedas. Apunta pronto y deja que se deslice.

event-duel-gran = Duelo con la Abu
brief-duel-gran = Conozco cada brizna de este césped, cielo. Procura no quedarte atrás.

event-ring-road-trial = Contra el reloj
brief-ring-road-trial = Solo tú y el reloj. Tu mejor intento vuelve como fantasma, para que lo superes.

event-hold-the-lid = Bien tapado
brief-hold-the-lid = Te presto mi Escocés. Deja que te embistan: de ahí no se sale casi nada.

event-valet = Valet
brief-valet = Cuatro autos, cuatro plazas y ni una pregunta sobre sus dueños.

brief-parking-cup = Tráfico, rampas y asfalto mojado. Por fin un lugar con algo de peligro.

event-back-to-front = Al revés
brief-back-to-front = Este gira con la cola. Mételo en las plazas. No rompas nada. O no mucho.

event-cellar-skittles = Bolos de bodega
brief-cellar-skittles = Apilé las latas en la bodega. Luego olvidé dónde. ¿Puedes buscarlas? ¿Con el carrito?

event-duel-plum = Duelo con Plum
brief-duel-plum = Plum va recto. Las cosas se apartan. Tú también te apartarás.

event-closing-time = Hora de cerrar
brief-closing-time = Ocho cosas en la lista, y ya están bajando la persiana. Planea tu ruta.

event-conveyor-trial = Cinta a cinta
brief-conveyor-trial = Unas cintas ayudan y otras no. Dejaré que descubras cuáles.

event-fully-charged = A plena carga
brief-fully-charged = ¡Tiene motor! Casi no hay que hacer nada. Por eso me gusta.

event-fragile-freight = Carga frágil
brief-fragile-freight = Huevos. Montacargas. Que no se junten.

brief-freight-cup = El patio de Plum. La copa de Plum. Ven a buscarla.

event-cart-return = Devolución
brief-cart-return = Devuelve toda la fila de una vez. Si hay latas en medio, mucho mejor.

event-duel-sly = Duelo con Sly
brief-duel-sly = Tú primero. No, insisto. Trabajo mejor justo por detrás.

event-express-lane = Caja rápida
brief-express-lane = En Exprés todo va más rápido, y las curvas no son más anchas. Afloja o derrapa.

event-on-thin-ice = Hielo fino
brief-on-thin-ice = Carritos chocones, sobre hielo. El cochecito se agarra. Yo más bien doy vueltas.

event-going-up = Subiendo
brief-going-up = Lleva esto al último piso, cielo, y no te equivoques de escalera.

event-toy-town-trial = Como un reloj
brief-toy-town-trial = Los trenes tienen horario. Apréndelo y nunca tendrás que frenar.

event-duel-minty = Duelo con Minty
brief-duel-minty = Cualquiera rodea una fuente. ¿Sabes hacerlo con estilo?

brief-mall-cup = Suelos pulidos y buena luz. Está hecha para mí.

event-room-service = A la habitación
brief-room-service = Ningún hotel lo va a extrañar. Llévalo pegado a las paredes, y los rodillos hacen el resto.

event-arrivals = Llegadas
brief-arrivals = ¿Soy yo, o hoy está todo al revés?

event-duel-spike = Duelo con Spike
brief-duel-spike = Una pista de despegue, carritos Exprés y nada de frenos. Bueno, yo quité los míos.

event-last-orders = Último pedido
brief-last-orders = Lista grande. Tienda grande. Cierra pronto.

event-lost-luggage = Maleta perdida
brief-lost-luggage = Estacionar con cuatro ruedas locas. Es como bailar, pero hay que parar.

event-departures-trial = Última llamada
brief-departures-trial = Mi vuelo está embarcando, cielo. Adelántate, y que no cierren la puerta.

event-rotor-wash = Vendaval
brief-rotor-wash = Ocho carritos en un helipuerto. ¿Qué podría salir bien?

brief-holiday-cup = Vengo con ropa para cualquier clima. ¿Y tú traes algo contra mí?

event-fireworks = Pirotecnia
brief-fireworks = Latas, a oscuras y en Exprés. Esta me la estaba guardando.

event-egg-noodles = Fideos al huevo
brief-egg-noodles = El puesto de fideos necesita huevos. Iría yo, pero hay caldo en el suelo.

event-market-day = Día de mercado
brief-market-day = Todos tenemos la misma lista, y no alcanza para todos. Qué pena.

event-dragon-dance = Danza del dragón
brief-dragon-dance = Toma mi Cacharro y hazlo bailar alrededor del dragón. En todas las curvas, ¿eh?

event-lantern-trial = Apagón
brief-lantern-trial = Se pone oscuro. Corre igual.

event-duel-penny = Duelo con Penny
brief-duel-penny = Nunca he perdido el último ferri, ni una carrera por alcanzarlo.

brief-lantern-cup = La última copa, y ganarla está en mi presupuesto.

event-last-trolley = El último carrito
brief-last-trolley = Todos, en Exprés y en espejo. Pase lo que pase, cielo, ya eres de la familia.
