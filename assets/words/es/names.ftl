# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

place = { $place }.º
you = Tú
players =
    { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    }
in-physics = { $what } (física { $version })
by-author = { $what }, de { $author }

rival-rookie = El Novato
rival-penny = Penny Pimienta
rival-spike = Spike Zanahoria
rival-minty = Minty Desliz
rival-sly = Sly Limón
rival-plum = Gran Plum
rival-gran = Abu Mora
rival-dozy = Dozy Sorbete
short-rookie = Novato
short-penny = Penny
short-spike = Spike
short-minty = Minty
short-sly = Sly
short-plum = Plum
short-gran = Abu
short-dozy = Dozy

cart-classic = Clásico
pitch-classic = Bueno en todo
cart-basket = Cesta
pitch-basket = Ligero: ama las curvas
cart-flatbed = Carguero
pitch-flatbed = Pesado: manda en las rectas
cart-wonky = Cacharro
pitch-wonky = Se desvía, pero qué derrape
cart-kiddie = Cochecito
pitch-kiddie = Agarra en hielo y agua
cart-garden = Carretilla
pitch-garden = Ignora alfombras y derrames
cart-swivel = Trompo
pitch-swivel = Cuatro ruedas locas: patina en cada curva
cart-stacker = Apilador
pitch-stacker = Dirección trasera: el giro más cerrado
cart-nested = Trencito
pitch-nested = Largo y pesado: más carga y el turbo le dura
cart-scooter = Scooter
pitch-scooter = Su motor sale disparado y allana cuestas
cart-tartan = Escocés
pitch-tartan = No pierde velocidad en curvas, ni la carga
cart-bellhop = Botones
pitch-bellhop = Rodillos: ir junto a la pared da turbo

express = Exprés
mirror = Espejo

difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
difficulty-expert = Experto

cup-grocery = Copa Súper
cup-parking = Copa Parking
cup-freight = Copa Carga
cup-mall = Copa Galería
cup-holiday = Copa Viaje
cup-lantern = Copa Farol

good-banana = Banana
good-watermelon = Sandía
good-soda = Refresco
good-pizza = Pizza
good-oil = Aceite
good-flour = Harina
good-toilet-roll = Papel
good-baguette = Baguette
good-eggs = Huevos

command-push = Empujar
command-brake = Frenar
command-left = Izquierda
command-right = Derecha
command-drift = Derrapar
command-use = Usar
command-reset = Rescate
command-restart = Reiniciar
command-pause = Pausa

key-space = Espacio
key-enter = Enter
key-esc = Esc
key-backspace = Retroceso
key-full-stop = Punto
key-comma = Coma
key-tab = Tab
key-num = Num
key-left-shift = Mayús izq.
key-right-shift = Mayús der.
key-insert = Insert
key-delete = Supr
key-home = Inicio
key-end = Fin
key-page-up = Re Pág
key-page-down = Av Pág
key-back = Back
key-start = Start
key-d-pad = Cruz
key-stick = Stick
key-r-stick = Stick D

controller-pad = Mando
controller-slider = Arrastre libre
hint-drift = { $control } derrapa
hint-drift-touch = Otro toque derrapa
hint-use = { $control } usa un producto
hint-use-touch = Un toque usa un producto
hint-reset = { $control } te rescata
hint-reset-touch = La flecha redonda te rescata
