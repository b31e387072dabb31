# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

place = { $place }º
you = Tu
players =
    { $count ->
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }
in-physics = { $what } (fisica { $version })
by-author = { $what }, di { $author }

rival-rookie = La Recluta
rival-penny = Penny Pepe
rival-spike = Spike Carota
rival-minty = Minty Slitta
rival-sly = Sly Limone
rival-plum = Big Plum
rival-gran = Nonna Mora
rival-dozy = Dozy Sorbetto
short-rookie = Recluta
short-penny = Penny
short-spike = Spike
short-minty = Minty
short-sly = Sly
short-plum = Plum
short-gran = Nonna
short-dozy = Dozy

cart-classic = Classico
pitch-classic = Bravo in tutto
cart-basket = Cestino
pitch-basket = Leggero: ama i tornanti
cart-flatbed = Pianale
pitch-flatbed = Pesante: re dei rettilinei
cart-wonky = Catorcio
pitch-wonky = Sbanda, ma che derapate
cart-kiddie = Macchinina
pitch-kiddie = Tiene su ghiaccio e acqua
cart-garden = Carriola
pitch-garden = Ignora tappeti e pozze
cart-swivel = Trottola
pitch-swivel = Quattro ruote matte: scivola in ogni curva
cart-stacker = Elevatore
pitch-stacker = Sterza da dietro, e curva più stretto
cart-nested = Trenino
pitch-nested = Lungo e pesante: porta di più, e il turbo dura
cart-scooter = Scooter
pitch-scooter = Il motore scatta e spiana le salite
cart-tartan = Scozzese
pitch-tartan = Non perde velocità in curva, né il carico
cart-bellhop = Facchino
pitch-bellhop = Rulli: rasente al muro ha il turbo

express = Express
mirror = Specchio

difficulty-easy = Facile
difficulty-normal = Medio
difficulty-hard = Difficile
difficulty-expert = Esperto

cup-grocery = Coppa Spesa
cup-parking = Coppa Sosta
cup-freight = Coppa Merci
cup-mall = Coppa Galleria
cup-holiday = Coppa Vacanze
cup-lantern = Coppa Lanterna

good-banana = Banana
good-watermelon = Anguria
good-soda = Bibita
good-pizza = Pizza
good-oil = Olio
good-flour = Farina
good-toilet-roll = Rotolo
good-baguette = Baguette
good-eggs = Uova

command-push = Spingi
command-brake = Frena
command-left = Sinistra
command-right = Destra
command-drift = Derapa
command-use = Usa
command-reset = Rientra
command-restart = Da capo
command-pause = Pausa

key-space = Spazio
key-enter = Invio
key-esc = Esc
key-backspace = Backspace
key-full-stop = Punto
key-comma = Virgola
key-tab = Tab
key-num = Num
key-left-shift = Maiusc sx
key-right-shift = Maiusc dx
key-insert = Ins
key-delete = Canc
key-home = Home
key-end = Fine
key-page-up = Pag su
key-page-down = Pag giù
key-back = Back
key-start = Start
key-d-pad = Croce
key-stick = Stick
key-r-stick = Stick dx

controller-pad = Gamepad
controller-slider = Trascina ovunque
hint-drift = { $control }: derapa
hint-drift-touch = Ritocca: derapa
hint-use = { $control }: usa prodotto
hint-use-touch = Tocca: usa prodotto
hint-reset = { $control }: rientra
hint-reset-touch = Freccia tonda: rientra
