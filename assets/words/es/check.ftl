# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

check-on-lap = { $cause } en { $at }, a { $distance } m de la salida, cerca de { $point }
check-in-arena = { $cause } en { $at }, cerca de { $point }

check-start-cut-off = un puesto de salida está aislado del resto del suelo
check-start-cut-off-remedy = deja un hueco de 2.5 m
check-blocked = el paso está bloqueado
check-blocked-remedy = deja un hueco de { $needed } m junto a la isla, o haz que el trazado la rodee
check-pinched = el paso se estrecha a { $width } m
check-pinched-remedy = un carrito necesita { $needed } m para pasar rápido
check-cramped-grid =
    { $carts ->
        [one] en la parrilla solo cabe un carrito
       *[other] en la parrilla solo caben { $carts } carritos
    }
check-cramped-grid-remedy = alarga o ensancha la vuelta
check-covered-slot = el puesto { $slot } de la parrilla queda dentro de esto
check-covered-slot-remedy = los carritos saldrán a su alrededor; despeja los 12 m anteriores a la salida
check-prop-off-floor = este objeto está fuera del suelo, o dentro de una pared o una isla
check-prop-off-floor-remedy = muévelo a suelo despejado
check-prop-off-floor-placed = { check-prop-off-floor },
check-shelf-out-of-reach = ningún carrito puede llegar a este estante
check-nothing-to-buy = la tienda no tiene estantes al alcance de un carrito
check-shelf-remedy = pon el estante en suelo despejado, a unos 0.5 m de una pared o una isla
check-few-shelves = la lista pide más productos de los que hay en los estantes ({ $count })
check-few-shelves-remedy = los clientes tendrán que repetir estante, así que añade más
check-till-out-of-reach = ningún carrito puede llegar a esta caja
check-no-way-to-pay = la tienda no tiene cajas al alcance de un carrito
check-till-remedy = pon la caja en suelo despejado, con un paso de 2.5 m que lleve a ella
check-till-outside-shop = esta caja no hace nada
check-till-outside-shop-remedy = solo las tiendas tienen cajas: dale a la pista una "list" o quita la caja
check-zone-off-floor = esta zona está fuera del suelo
check-patch-off-floor-remedy = ahí no llega ninguna rueda, así que muévelo entre las paredes
check-ramp-off-floor = esta rampa está fuera del suelo
check-slope-off-floor = esta cuesta está fuera del suelo
check-magnet-off-floor = este imán está fuera del suelo
check-travelator-off-floor = esta cinta está fuera del suelo
check-island-off-floor = esta isla está fuera del suelo
check-island-off-floor-remedy = muévela entre las paredes, o pon un área debajo
check-area-cut-off = un área está aislada del circuito
check-area-cut-off-remedy = haz que se solape con el trazado
check-backward-ramp = esta rampa va en sentido contrario
check-backward-remedy = intercambia "from" y "to"
check-backward-boost = este turbo va en sentido contrario
check-merged-stretches = dos tramos se funden en un atajo que ahorra { $saving } m
check-shortcut-remedy =
    a quien lo toma se le devuelve a la pista: separa los tramos, pon una isla en medio o conviértelo en ruta
check-linking-area = un área une dos tramos en un atajo que ahorra { $saving } m

check-chained-cuts = una línea recta corta varias curvas seguidas y ahorra { $saving } m

check-pit-off-floor = este foso está fuera del suelo
check-door-off-floor = esta puerta está fuera del suelo
check-door-gap = los carritos pueden rodear esta puerta
check-door-remedy = pon cada poste junto a una pared
check-door-never-opens = esta puerta nunca se abre
check-door-never-opens-remedy = dale una vuelta que exista en la carrera
check-door-bars-lap = esta puerta está cerrada en la vuelta { $lap } y no hay otro paso
check-door-bars-lap-remedy = ábrela también en esa vuelta, o añade una ruta que la evite
check-door-holds-bots = los bots esperarán ante esta puerta en la vuelta { $lap }
check-door-holds-bots-remedy = traza una ruta por el hueco de al lado
check-door-spoils-jump = un carrito que espere ante esta puerta no supera el salto siguiente
check-door-spoils-jump-remedy = pon la puerta más atrás, o después del salto
check-never-there = esto no aparece en ninguna vuelta de la carrera
check-never-there-remedy = dale una de las vueltas de la carrera, que tiene { $laps }
check-mover-on-grid = este móvil invade la parrilla durante la salida
check-mover-on-grid-remedy = haz que arranque en otro momento, o que rodee la parrilla
check-mover-seals = este móvil cierra el paso durante { $seconds } s
check-mover-always-seals = este móvil cierra el paso todo el tiempo
check-mover-seals-remedy = deja 1.2 m a su lado, o haz que espere fuera del camino
check-pit-without-ramp = este foso no se puede saltar
check-barrier-without-ramp = esta barrera no se puede saltar
check-too-tall-remedy = una rampa solo supera una "barrier": convierte la isla en una, o deja un hueco al lado
check-ramp-level = esta rampa no está en el nivel de lo que debe saltar
check-ramp-level-remedy = dales el mismo "level"
check-without-ramp-remedy = pon una rampa justo antes, o deja un hueco al lado

check-strong-magnet = un carrito que pare en este imán no puede salir
check-icy-slope = un carrito que pare en esta cuesta helada no puede subirla
check-steep-slope = un carrito que pare en esta cuesta no puede subirla
check-strong-pull-remedy = reduce su fuerza, o ponle un suelo con más agarre
check-strong-belt = un carrito que pare en esta cinta no puede avanzar
check-strong-belt-remedy = hazla más lenta, o deja un carril al lado
check-belt-into-wall = esta cinta termina contra una pared
check-belt-into-wall-remedy = acórtala un metro, o alinéala con el camino

check-bad-landing = esta rampa lanza contra una pared
check-bad-landing-remedy = oriéntala hacia la pista, o bájala
check-jump-too-long = este salto no se supera ni a toda velocidad
check-jump-needs-top-speed = este salto solo se supera a toda velocidad
check-jump-remedy = sube la rampa, acércala, acorta lo que salta o pon antes un suelo más rápido
check-easy-bot-stuck = un bot fácil no pudo terminar la vuelta: se atascó
check-bot-fell = un bot cayó en este foso
check-bot-fell-remedy = dale una entrada más recta, o más espacio al lado
check-bot-stuck = un bot no pudo terminar la vuelta: se atascó
check-stuck-remedy = busca un hueco estrecho, o una fuerza o cinta imposible de vencer empujando
check-bot-reset = hubo que rescatar a un bot
check-weak-cart = un bot fácil con el carrito más débil, { $cart }, podría atascarse
check-medal = { $time } s parece inalcanzable
check-medal-remedy = las medallas son por todas las vueltas ({ $laps }), y un bot tarda unos { $seconds } s
