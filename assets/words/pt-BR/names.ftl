# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

place = { $place }º
you = Você
players =
    { $count ->
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
in-physics = { $what } (física { $version })
by-author = { $what }, de { $author }

rival-rookie = O Novato
rival-penny = Penny Pimenta
rival-spike = Spike Cenoura
rival-minty = Minty Deslize
rival-sly = Sly Limão
rival-plum = Big Plum
rival-gran = Vovó Amora
rival-dozy = Dozy Sorvete
short-rookie = Novato
short-penny = Penny
short-spike = Spike
short-minty = Minty
short-sly = Sly
short-plum = Plum
short-gran = Vovó
short-dozy = Dozy

cart-classic = Clássico
pitch-classic = Bom em tudo
cart-basket = Cesta
pitch-basket = Leve: adora curva fechada
cart-flatbed = Prancha
pitch-flatbed = Pesado: manda nas retas
cart-wonky = Capenga
pitch-wonky = Anda torto, mas que drift
cart-kiddie = Mirim
pitch-kiddie = Firme no gelo e na água
cart-garden = Carriola
pitch-garden = Ignora carpetes e poças
cart-swivel = Pião
pitch-swivel = Quatro rodas soltas: desliza em toda curva
cart-stacker = Paleteira
pitch-stacker = Vira por trás, e faz a curva mais fechada
cart-nested = Trenzinho
pitch-nested = Longo e pesado: leva mais, e o turbo dura
cart-scooter = Scooter
pitch-scooter = O motor dispara, e nem sente as subidas
cart-tartan = Xadrez
pitch-tartan = Não perde embalo nas curvas, nem a carga
cart-bellhop = Maleiro
pitch-bellhop = Roletes: andar junto à parede dá turbo

express = Expresso
mirror = Espelho

difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
difficulty-expert = Mestre

cup-grocery = Copa Mercado
cup-parking = Copa Baliza
cup-freight = Copa Frete
cup-mall = Copa Shopping
cup-holiday = Copa Férias
cup-lantern = Copa Lanterna

good-banana = Banana
good-watermelon = Melancia
good-soda = Refri
good-pizza = Pizza
good-oil = Óleo
good-flour = Farinha
good-toilet-roll = Papel
good-baguette = Baguete
good-eggs = Ovos

command-push = Empurrar
command-brake = Frear
command-left = Esquerda
command-right = Direita
command-drift = Drift
command-use = Usar item
command-reset = Resgate
command-restart = Reiniciar
command-pause = Pausa

key-space = Espaço
key-enter = Enter
key-esc = Esc
key-backspace = Backspace
key-full-stop = Ponto
key-comma = Vírgula
key-tab = Tab
key-num = Num
key-left-shift = Shift esq.
key-right-shift = Shift dir.
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-back = Back
key-start = Start
key-d-pad = D-pad
key-stick = Stick
key-r-stick = Stick D

controller-pad = Controle
controller-slider = Arraste livre
hint-drift = { $control } faz drift
hint-drift-touch = Novo toque faz drift
hint-use = { $control } usa um item
hint-use-touch = Um toque usa um item
hint-reset = { $control } resgata
hint-reset-touch = A seta redonda resgata
