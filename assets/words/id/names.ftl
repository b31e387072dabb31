# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

place = ke-{ $place }
you = Kamu
players = { $count } pemain
in-physics = { $what } (fisika { $version })
by-author = { $what }, oleh { $author }

rival-rookie = Si Pemula
rival-penny = Penny Merica
rival-spike = Spike Wortel
rival-minty = Minty Licin
rival-sly = Sly Lemon
rival-plum = Plum Gede
rival-gran = Nenek Beri
rival-dozy = Dozy Sorbet
short-rookie = Pemula
short-penny = Penny
short-spike = Spike
short-minty = Minty
short-sly = Sly
short-plum = Plum
short-gran = Nenek
short-dozy = Dozy

cart-classic = Klasik
pitch-classic = Serbabisa
cart-basket = Bakul
pitch-basket = Ringan: suka tikungan tajam
cart-flatbed = Lori
pitch-flatbed = Berat: raja jalan lurus
cart-wonky = Si Oleng
pitch-wonky = Oleng, tapi jago drift
cart-kiddie = Mobil Anak
pitch-kiddie = Antiselip di es dan air
cart-garden = Gerobak
pitch-garden = Kebal karpet dan ceceran
cart-swivel = Gasing
pitch-swivel = Empat roda liar: meluncur di tiap tikungan
cart-stacker = Penumpuk
pitch-stacker = Setir belakang, belok paling tajam
cart-nested = Gandengan
pitch-nested = Panjang dan berat: muat banyak, turbo awet
cart-scooter = Skuter
pitch-scooter = Motornya melesat, tanjakan terasa datar
cart-tartan = Tartan
pitch-tartan = Laju awet di tikungan, muatan aman
cart-bellhop = Porter
pitch-bellhop = Punya rol: pepet dinding jadi turbo

express = Ekspres
mirror = Cermin

difficulty-easy = Mudah
difficulty-normal = Normal
difficulty-hard = Sulit
difficulty-expert = Ahli

cup-grocery = Piala Belanja
cup-parking = Piala Parkir
cup-freight = Piala Kargo
cup-mall = Piala Mal
cup-holiday = Piala Liburan
cup-lantern = Piala Lampion

good-banana = Pisang
good-watermelon = Semangka
good-soda = Soda
good-pizza = Pizza
good-oil = Minyak
good-flour = Tepung
good-toilet-roll = Tisu gulung
good-baguette = Baguette
good-eggs = Telur

command-push = Dorong
command-brake = Rem
command-left = Belok kiri
command-right = Belok kanan
command-drift = Drift
command-use = Pakai barang
command-reset = Reset ke trek
command-restart = Ulangi
command-pause = Jeda

key-space = Spasi
key-enter = Enter
key-esc = Esc
key-backspace = Backspace
key-full-stop = Titik
key-comma = Koma
key-tab = Tab
key-num = Num
key-left-shift = Shift kiri
key-right-shift = Shift kanan
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-back = Back
key-start = Start
key-d-pad = D-pad
key-stick = Stik
key-r-stick = Stik R

controller-pad = Gamepad
controller-slider = Seret bebas
hint-drift = { $control }: drift
hint-drift-touch = Ketuk lagi: drift
hint-use = { $control }: pakai barang
hint-use-touch = Ketuk: pakai barang
hint-reset = { $control }: reset
hint-reset-touch = Panah bundar: reset
