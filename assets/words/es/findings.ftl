# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

finding-here = Aquí, { $message }.
finding-on-track = En esta pista, { $message }.

finding-version = el archivo indica una versión incorrecta del formato
finding-heading = esto está girado más de un círculo completo
finding-out-of-bounds = esto es demasiado grande o pequeño, o está muy lejos
finding-past-limit = { $field } no puede ser { $value }
finding-bout = un combate no puede durar { $seconds } s
finding-list =
    { $goods ->
        [one] la lista de una tienda no puede tener un solo producto
       *[other] la lista de una tienda no puede tener { $goods } productos
    }
finding-empty-level = esto está en un nivel sin camino
finding-incline = el camino no tiene espacio para cambiar de nivel
finding-short-route = esta ruta no tiene longitud
finding-long-routes = las rutas son demasiado largas en total
finding-few-mover-points = este móvil necesita { $least } puntos
finding-door-key = { $field } no hace nada salvo que «{ field-opens }» sea «{ $opens }»
finding-medal-order = el tiempo de { $better } es peor que el de { $worse }
finding-repeat = hay dos puntos distintos en el mismo lugar
finding-many-items = hay { $count } { $things }, y el límite es { $most }
finding-edges = hay demasiados bordes de { $things }
finding-no-floor = los obstáculos cubren todo el suelo
finding-no-shape = esto no tiene forma, así que no se puede mostrar
finding-no-length = esto tiene ambos extremos en el mismo lugar

finding-set-between = pon un valor de { $low } a { $high }
finding-drag-handles = arrastra los tiradores para cambiarlo
finding-drag-ends = separa sus extremos
finding-drag-point = arrastra el punto, o bórralo
finding-delete-some = borra una parte
finding-add-point = añádele un punto, o bórralo
finding-widen = aumenta su { field-width }
finding-sketch = pulsa { editor-sketch } y dibuja de nuevo el trazado
finding-open-arena = en { editor-track }, cambia { field-course } a { field-loop }, o hazla de carrera
finding-arena-levels = cambia su { field-level } a { field-level-ground }
finding-open-laps = quítalas, o en { editor-track } cambia { field-course } a { field-loop }
finding-arena-and-shop = en { editor-track }, elige solo una en { field-rules }
finding-empty-level-remedy = cambia su { field-level } al de un camino
finding-incline-remedy = separa sus puntos, o aléjalos de otros caminos en cada { field-level }
finding-route-level = cambia el { field-level } de este punto a { $level }
finding-route-end = arrastra este extremo hasta el camino
finding-route-span = debe ir en el sentido de la carrera, hasta un poco más adelante
finding-pick-a-lap = pulsa «{ field-on-laps }» y elige una vuelta de la carrera
finding-words = pulsa { field-words } y escribe hasta { $most } letras
finding-name = en { editor-track }, pulsa { editor-name }
finding-author = en { editor-track }, pulsa { editor-author }
finding-medal-order-remedy = cambia sus tiempos en { editor-track }
finding-lap = arrastra los puntos para que mida de { $low } a { $high } m
finding-no-infield = separa los puntos, reduce el { field-width } o añade ahí un obstáculo
finding-boost-floor = en { editor-track }, elige otro { field-floor }
finding-boost-shape = cambia su { field-shape } a { field-shape-strip }
finding-turn-round = invierte su sentido
finding-till-outside-shop = conviértela en tienda en { editor-track }, o borra la caja
finding-add-goods = añade { feature-shelf } junto a una pared
finding-add-till = añade una { feature-till } en suelo despejado
finding-cramped-grid = separa los puntos, o aumenta el { field-width }
finding-merged-stretches = sepáralos, o añade un { feature-bridge } o un obstáculo
finding-door-posts = arrastra cada poste hasta una pared
finding-door-bars-lap = marca también esa vuelta en «{ field-on-laps }», o añade una { feature-route } que la evite
finding-mover-on-grid = cambia su { field-delay }, o haz que su trayecto rodee la parrilla
finding-mover-seals = arrastra su trayecto a un lado, o sus paradas fuera del camino
finding-add-ramp = añade una { feature-ramp } justo antes, o deja un hueco al lado
finding-jump = aumenta la { field-height } de la rampa, acércala o acorta lo que salta
finding-too-tall = una rampa solo supera una { feature-island-barrier }: usa una, o deja un hueco al lado
finding-ramp-level = dales el mismo { field-level }
finding-bad-landing = oriéntala hacia la pista, o reduce su { field-height }
finding-strong-pull = reduce su { field-pull }, o añade un suelo con más agarre
finding-strong-belt = reduce su { field-speed }, o deja un carril al lado

fix-turn-round = Invertir
fix-set = Cambiar a { $value }
fix-from-degrees = Leer como grados
fix-version = Corregir
fix-clear = Quitar
fix-onto-road = Mover al camino
fix-onto-level = Usar nivel del camino
fix-to-walls = Estirar a las paredes
fix-make-strip = Hacerlo franja
fix-delete = Borrar

things-routes = rutas
things-laps = vueltas elegidas
things-regions = regiones
things-areas = áreas
things-slopes = cuestas
things-zones = zonas de suelo
things-travelators = cintas
things-pits = fosos
things-ramps = rampas
things-magnets = imanes
things-islands = obstáculos fijos
things-doors = puertas
things-tills = filas de caja
things-shelves = estantes de productos
things-props = obstáculos sueltos
things-movers = móviles
things-decor = carteles y adornos
