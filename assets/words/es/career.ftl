# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

career = Historia
career-percent = { $percent }% hecho
career-next = Próximo: { $reward } · { $need }
career-all-won = Tienes todos los premios
career-alone = para un jugador

district-grocery = Calle Mayor
district-parking = La Autopista
district-freight = El Depósito
district-mall = La Galería
district-holiday = Aeropuerto
district-lantern = El Puerto

briefing-start = Jugar
briefing-prize = Con la primera estrella: { $prize }
briefing-locked =
    { $count ->
        [one] Gana una estrella más para entrar
       *[other] Gana { $count } estrellas más para entrar
    }

goal-finish = Termina
goal-win = Gana
goal-place = Puesto { $place } o mejor
goal-margin = Gana por { $seconds } s
goal-time = Máximo { $time }
goal-wall-hits =
    { $count ->
        [0] No toques paredes
        [one] Máximo un choque con pared
       *[other] Máximo { $count } choques con pared
    }
goal-eggs =
    { $count ->
        [one] Salva una caja de huevos
       *[other] Salva { $count } cajas de huevos
    }
goal-cans =
    { $count ->
        [one] Derriba una lata
       *[other] Derriba { $count } latas
    }
goal-bays =
    { $count ->
        [one] Estaciona en una plaza
       *[other] Estaciona en { $count } plazas
    }
goal-goods =
    { $count ->
        [one] Acaba con un producto
       *[other] Acaba con { $count } productos
    }
goal-boosts =
    { $count ->
        [one] Logra un turbo de derrape
       *[other] Logra { $count } turbos de derrape
    }
goal-banked =
    { $count ->
        [one] Canjea un producto
       *[other] Canjea { $count } productos
    }
goal-used =
    { $count ->
        [one] Usa un producto
       *[other] Usa { $count } productos
    }
goal-medal = Medalla de { $medal }
goal-cup-trophy = Termina la copa en el podio
goal-cup-win = Gana la copa en nivel { $level }

count-wall-hits = choques { $count }
count-boosts = turbos { $count }
count-banked = canjes { $count }
count-used = usados { $count }
count-eggs = cajas { $count }
count-cans = latas { $count }
count-bays = plazas { $count }
count-goods = productos { $count }

prize-won = Nuevo en el garaje
need-event = gana una estrella en { $event }
need-stars =
    { $count ->
        [one] gana una estrella
       *[other] reúne { $count } estrellas
    }
need-medals =
    { $count ->
        [one] gana una medalla de { $medal } en contrarreloj
       *[other] gana medallas de { $medal } en { $count } pistas
    }
need-trophy = gana un trofeo en la { $cup }
need-streak = corre { $count } pistas diarias seguidas

paint-usual = Color tomate
paint-bubblegum = Color chicle
paint-lime = Color lima
paint-cocoa = Color cacao
paint-navy = Azul marino
paint-milk = Color leche
paint-beetroot = Color remolacha
paint-liquorice = Color regaliz
paint-gold = Color oro
flag-usual = Sin bandera
flag-chequered = Bandera de meta
flag-carrot = Banderín zanahoria
flag-parking = Bandera de parking
flag-hazard = Bandera de peligro
flag-rainbow = Bandera arcoíris
flag-windsock = Manga de viento
flag-koi = Banderín koi
flag-pirate = Bandera pirata
horn-usual = Timbre
horn-duck = Patito
horn-klaxon = Claxon
horn-chime = Heladero
horn-fanfare = Fanfarria
horn-foghorn = Sirena

beaten-rookie = Yo solo vine de suplente, ¿eh?
beaten-penny = Revisé las cuentas dos veces. En efecto, corriste más.
beaten-spike = ¡Ja! Qué jugada tan sucia. Hazla otra vez.
beaten-minty = Está bien, ganaste. Pero ¿quién se lució más?
beaten-sly = Te dejé ganar. Es parte de un plan.
beaten-plum = Mm. Carrito pequeño. Empujón grande.
beaten-gran = Ay, muy bien, cielo. Ve con cuidado.
beaten-dozy = ¿Ya terminó? ¿Me lo perdí?
gloat-rookie = Suerte de principiante. Ojalá me dure.
gloat-penny = Justo lo presupuestado. ¿Te envío mis cálculos?
gloat-spike = Frenaste ahí atrás. ¿A quién se le ocurre?
gloat-minty = De lado todo el camino, y aun así delante.
gloat-sly = Gracias por el remolque. Sin ti no habría podido.
gloat-plum = Estabas en medio. Ahora estás detrás.
gloat-gran = Sesenta años de sábados, cielo. Toma un caramelo.
gloat-dozy = ¿Gané? Si yo estaba buscando el queso.

pleased-penny = Satisfactorio. Viniendo de mí, es mucho.
pleased-spike = ¡Así se logra que te echen de una tienda!
pleased-minty = Qué estilo. Casi tomo apuntes.
pleased-sly = Muy bien. Diré que te enseñé yo.
pleased-plum = Bien. A Plum le gusta.
pleased-gran = Precioso, cielo. Sabía que podías.
pleased-dozy = Uy. Lo vi entero sin dormirme.
let-down-penny = No me salen las cuentas. Otra vez, por favor.
let-down-spike = O te sobra cuidado, o te falta. ¡Otra vez!
let-down-minty = Aún te falta ritmo. Suéltate y prueba de nuevo.
let-down-sly = Vaya. Diré que no nos conocemos.
let-down-plum = No. Otra vez. Más fuerte.
let-down-gran = No pasa nada, cielo. A la segunda todo sale mejor.
let-down-dozy = Quizá lo soñé, pero creo que salió mal.
