# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

place = { $place }.
you = Ty
players =
    { $count ->
        [one] { $count } gracz
        [few] { $count } graczy
        [many] { $count } graczy
       *[other] { $count } graczy
    }
in-physics = { $what } (fizyka { $version })
by-author = { $what }, autor: { $author }

rival-rookie = Żółtodziób
rival-penny = Grosia Pieprz
rival-spike = Kolec Karotka
rival-minty = Mięta Ślizg
rival-sly = Spryt Cytryna
rival-plum = Duży Śliwa
rival-gran = Babcia Jagoda
rival-dozy = Śpioch Sorbet
short-rookie = Nowy
short-penny = Grosia
short-spike = Kolec
short-minty = Mięta
short-sly = Spryt
short-plum = Śliwa
short-gran = Babcia
short-dozy = Śpioch

cart-classic = Klasyk
pitch-classic = Dobry we wszystkim
cart-basket = Koszyk
pitch-basket = Lekki: lubi ciasne zakręty
cart-flatbed = Laweta
pitch-flatbed = Ciężka: rządzi na prostych
cart-wonky = Gruchot
pitch-wonky = Myszkuje, ale co za drift
cart-kiddie = Autko
pitch-kiddie = Trzyma na lodzie i mokrym
cart-garden = Taczka
pitch-garden = Drwi z dywanów i plam
cart-swivel = Bączek
pitch-swivel = Luźne kółka: sunie przez każdy zakręt
cart-stacker = Paleciak
pitch-stacker = Skręca tyłem, i to najciaśniej
cart-nested = Tasiemiec
pitch-nested = Długi i ciężki: więcej mieści, trzyma turbo
cart-scooter = Skuter
pitch-scooter = Silnik rwie z miejsca i nie zna górek
cart-tartan = Kratka
pitch-tartan = Nie gubi tempa w zakrętach ani ładunku
cart-bellhop = Bagażowy
pitch-bellhop = Rolki: jazda przy ścianie to turbo

express = Ekspres
mirror = Lustro

difficulty-easy = Łatwy
difficulty-normal = Średni
difficulty-hard = Trudny
difficulty-expert = Ekspert

cup-grocery = Puchar Sklepu
cup-parking = Puchar Szosy
cup-freight = Puchar Cargo
cup-mall = Puchar Galerii
cup-holiday = Puchar Wakacji
cup-lantern = Puchar Nocy

good-banana = Banan
good-watermelon = Arbuz
good-soda = Cola
good-pizza = Pizza
good-oil = Olej
good-flour = Mąka
good-toilet-roll = Papier
good-baguette = Bagietka
good-eggs = Jajka

command-push = Pchaj
command-brake = Hamuj
command-left = W lewo
command-right = W prawo
command-drift = Drift
command-use = Użyj towaru
command-reset = Wróć na tor
command-restart = Od nowa
command-pause = Pauza

key-space = Spacja
key-enter = Enter
key-esc = Esc
key-backspace = Backspace
key-full-stop = Kropka
key-comma = Przecinek
key-tab = Tab
key-num = Num
key-left-shift = Lewy Shift
key-right-shift = Prawy Shift
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-back = Back
key-start = Start
key-d-pad = D-pad
key-stick = Gałka
key-r-stick = P. gałka

controller-pad = Pad
controller-slider = Przeciąganie
hint-drift = { $control }: drift
hint-drift-touch = Dotknij znów: drift
hint-use = { $control }: użyj towaru
hint-use-touch = Stuknij: użyj towaru
hint-reset = { $control }: reset
hint-reset-touch = Okrągła strzałka: reset
