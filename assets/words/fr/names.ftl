# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }er
       *[other] { $place }e
    }
you = Toi
players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
in-physics = { $what } (physique { $version })
by-author = { $what }, par { $author }

rival-rookie = Le Novice
rival-penny = Penny Poivre
rival-spike = Spike Carotte
rival-minty = Minty Glisse
rival-sly = Sly Citron
rival-plum = Big Plum
rival-gran = Mamie Mûre
rival-dozy = Dozy Sorbet
short-rookie = Novice
short-penny = Penny
short-spike = Spike
short-minty = Minty
short-sly = Sly
short-plum = Plum
short-gran = Mamie
short-dozy = Dozy

cart-classic = Classique
pitch-classic = Bon en tout
cart-basket = Panier
pitch-basket = Léger : adore les épingles
cart-flatbed = Plateau
pitch-flatbed = Lourd : roi des lignes droites
cart-wonky = Bancal
pitch-wonky = Il zigzague, mais quel drift
cart-kiddie = Mini-auto
pitch-kiddie = Tient sur glace et eau
cart-garden = Brouette
pitch-garden = Ignore moquette et flaques
cart-swivel = Toupie
pitch-swivel = Quatre roues folles : glisse à chaque virage
cart-stacker = Gerbeur
pitch-stacker = Braque de l'arrière, et tourne au plus court
cart-nested = Enfilade
pitch-nested = Longue et lourde : porte plus, garde son turbo
cart-scooter = Scooter
pitch-scooter = Son moteur bondit et avale les côtes
cart-tartan = Cabas
pitch-tartan = Garde sa vitesse en virage, et sa charge
cart-bellhop = Groom
pitch-bellhop = Galets : longer un mur donne un turbo

express = Express
mirror = Miroir

difficulty-easy = Facile
difficulty-normal = Normal
difficulty-hard = Dur
difficulty-expert = Expert

cup-grocery = Coupe Épicerie
cup-parking = Coupe Parking
cup-freight = Coupe Fret
cup-mall = Coupe Galerie
cup-holiday = Coupe Voyage
cup-lantern = Coupe Lampion

good-banana = Banane
good-watermelon = Pastèque
good-soda = Soda
good-pizza = Pizza
good-oil = Huile
good-flour = Farine
good-toilet-roll = Papier WC
good-baguette = Baguette
good-eggs = Œufs

command-push = Pousser
command-brake = Freiner
command-left = Gauche
command-right = Droite
command-drift = Drift
command-use = Utiliser
command-reset = Dépannage
command-restart = Rejouer
command-pause = Pause

key-space = Espace
key-enter = Entrée
key-esc = Échap
key-backspace = Ret. arr.
key-full-stop = Point
key-comma = Virgule
key-tab = Tab
key-num = Num
key-left-shift = Maj gauche
key-right-shift = Maj droite
key-insert = Inser
key-delete = Suppr
key-home = Début
key-end = Fin
key-page-up = Pg préc.
key-page-down = Pg suiv.
key-back = Back
key-start = Start
key-d-pad = Croix
key-stick = Stick
key-r-stick = Stick D

controller-pad = Manette
controller-slider = Glisse partout
hint-drift = { $control } : drift
hint-drift-touch = Retoucher : drift
hint-use = { $control } : article
hint-use-touch = Toucher : article
hint-reset = { $control } : dépannage
hint-reset-touch = Flèche ronde : dépannage
