# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

replay-error-empty = no contiene nada
replay-error-not-a-parcel = no es una repetición ni un enlace de Wonky Wheel
replay-error-cut-in-header = se corta cerca del principio
replay-error-cut-short = se corta: hay { $bytes } de sus { $of } bytes

replay-error-damaged-start = tiene daños al principio
replay-error-damaged-code = tiene daños: no se puede leer su código
replay-error-damaged-wrong-checksum = tiene daños: su suma de control no coincide
replay-error-damaged-wrong-size = tiene daños: no se descomprime al tamaño que indica
replay-error-damaged-added-to = tiene daños: se le añadió algo al final
replay-error-damaged-sections = tiene daños en sus secciones
replay-error-damaged-header = tiene daños en su cabecera
replay-error-damaged-track = tiene daños en su pista
replay-error-damaged-carts = tiene daños en sus carritos
replay-error-damaged-inputs = tiene daños en sus acciones
replay-error-damaged-positions = tiene daños en sus posiciones
replay-error-damaged-times = tiene daños en sus tiempos
replay-error-damaged-scores = tiene daños en sus puntuaciones
replay-error-damaged-checksums = tiene daños en sus sumas de control
replay-error-damaged-end = tiene daños al final

replay-error-too-large = supera el límite de { $mebibytes } MiB
replay-error-contents-too-large = su contenido supera el límite de { $mebibytes } MiB
replay-error-carts-past-limit = está fuera del límite de 1 a { $carts } carritos
replay-error-rules-past-limit = sus reglas superan un límite, como el de 1 a { $laps } vueltas
replay-error-too-long = supera el límite de { $hours } horas entre todos sus carritos
replay-error-interrupted = la pista cambió durante la carrera

replay-error-track-not-run = es una pista, no una repetición

replay-error-newer-kind = contiene algo más nuevo que este juego; actualiza Wonky Wheel
replay-error-newer-format = usa el formato { $version }, y este juego lee hasta el { $newest }; actualiza Wonky Wheel
replay-error-newer-section = tiene una sección que este juego no conoce; actualiza Wonky Wheel
replay-error-newer-spec = tiene algo que este juego no tiene; actualiza Wonky Wheel
replay-error-newer-name = tiene algo que este juego no tiene ("{ $name }"); actualiza Wonky Wheel
replay-error-newer-physics = necesita la versión { $physics } de la física, que este juego no tiene; actualiza Wonky Wheel
replay-error-newer-track = su pista viene con un juego más nuevo que este; actualiza Wonky Wheel

replay-error-unsound-track = su pista no es válida: { $problem }
replay-error-forged-track = su pista se hace pasar por { $track }, y no lo es

replay-error-diverges = sus acciones no producen la carrera que muestra, a partir de { $second } s
replay-error-false-time = declara { $claimed } s para el carrito { $cart } al final de la vuelta { $lap }, pero sus acciones dan { $found } s
replay-error-unearned-time = declara { $claimed } s para el carrito { $cart } al final de la vuelta { $lap }, pero sus acciones no dan ningún tiempo
replay-error-missing-time = no declara tiempo para el carrito { $cart } al final de la vuelta { $lap }, pero sus acciones dan { $found } s
replay-error-false-positions-or-scores = sus acciones no producen las posiciones o los puntos que muestra

match-error-no-room =
    { $room ->
        [one] en esta pista cabe un carrito, no { $carts }
       *[other] en esta pista caben { $room } carritos, no { $carts }
    }
match-error-rules-not-offered = esta pista no ofrece { $wanted }; usa { $usual }
match-error-bad-roster = una partida admite de 1 a { $carts } carritos, cada uno con su puesto y un nombre corto
match-error-no-such-class = la versión { $physics } de la física no tiene la clase { $class }
match-error-no-such-cart = la versión { $physics } de la física no tiene el carrito { $cart }
match-error-bad-start = su salida es demasiado rápida, o está fuera del mapa
match-error-unknown-physics = este juego no tiene la versión { $physics } de la física
match-error-unknown-id = sus ajustes incluyen algo desconocido: "{ $id }"
match-error-not-in-setup = en sus ajustes, esta configuración no tiene { $knob }
match-error-out-of-range = en sus ajustes, { $knob } vale { $value }, fuera del rango de { $low } a { $high }

verdict-other-setup = no se corrió con el manejo estándar
verdict-other-start = no empezó con cuenta atrás en la parrilla
verdict-slowed = se jugó a cámara lenta
verdict-helped = se condujo con dirección asistida
verdict-lookalike = su pista se llama como una del juego, pero no es esa
verdict-retuned = sus ajustes no son los del juego
verdict-unknown-physics = se hizo con la versión { $physics } de la física, y esta es la { $current }
