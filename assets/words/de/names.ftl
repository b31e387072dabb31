# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

place = { $place }.
you = Du
players = { $count } Spieler
in-physics = { $what } (Physik { $version })
by-author = { $what }, von { $author }

rival-rookie = Der Neue
rival-penny = Penny Pfeffer
rival-spike = Spike Möhre
rival-minty = Minty Slide
rival-sly = Sly Zitrone
rival-plum = Big Plum
rival-gran = Oma Beere
rival-dozy = Dozy Sorbet
short-rookie = Neuer
short-penny = Penny
short-spike = Spike
short-minty = Minty
short-sly = Sly
short-plum = Plum
short-gran = Oma
short-dozy = Dozy

cart-classic = Klassik
pitch-classic = Kann alles gut
cart-basket = Korb
pitch-basket = Leicht: liebt enge Kurven
cart-flatbed = Pritsche
pitch-flatbed = Schwer: König der Geraden
cart-wonky = Wackler
pitch-wonky = Eiert, aber was für ein Drift
cart-kiddie = Kinderauto
pitch-kiddie = Grip auf Eis und Nässe
cart-garden = Karre
pitch-garden = Trotzt Teppich und Pfützen
cart-swivel = Kreisel
pitch-swivel = Vier Lenkrollen: rutscht durch jede Kurve
cart-stacker = Hubwagen
pitch-stacker = Lenkt hinten, wendet am engsten
cart-nested = Wagenreihe
pitch-nested = Lang und schwer: fasst mehr, hält den Boost
cart-scooter = Scooter
pitch-scooter = Sein Motor spurtet los und kennt keine Hügel
cart-tartan = Karo
pitch-tartan = Hält in Kurven das Tempo und die Ladung fest
cart-bellhop = Page
pitch-bellhop = Rollen: An der Wand gibt's Boost

express = Express
mirror = Spiegel

difficulty-easy = Leicht
difficulty-normal = Normal
difficulty-hard = Schwer
difficulty-expert = Profi

cup-grocery = Markt-Cup
cup-parking = Park-Cup
cup-freight = Fracht-Cup
cup-mall = Center-Cup
cup-holiday = Ferien-Cup
cup-lantern = Lampion-Cup

good-banana = Banane
good-watermelon = Melone
good-soda = Limo
good-pizza = Pizza
good-oil = Öl
good-flour = Mehl
good-toilet-roll = Klopapier
good-baguette = Baguette
good-eggs = Eier

command-push = Schieben
command-brake = Bremse
command-left = Links
command-right = Rechts
command-drift = Drift
command-use = Ware nutzen
command-reset = Reset
command-restart = Neustart
command-pause = Pause

key-space = Leer
key-enter = Enter
key-esc = Esc
key-backspace = Rücktaste
key-full-stop = Punkt
key-comma = Komma
key-tab = Tab
key-num = Num
key-left-shift = Shift links
key-right-shift = Shift rechts
key-insert = Einfg
key-delete = Entf
key-home = Pos1
key-end = Ende
key-page-up = Bild auf
key-page-down = Bild ab
key-back = Back
key-start = Start
key-d-pad = D-Pad
key-stick = Stick
key-r-stick = R-Stick

controller-pad = Gamepad
controller-slider = Überall ziehen
hint-drift = { $control }: Drift
hint-drift-touch = Neu tippen: Drift
hint-use = { $control }: Ware nutzen
hint-use-touch = Tippen: Ware nutzen
hint-reset = { $control }: Reset
hint-reset-touch = Runder Pfeil: Reset
