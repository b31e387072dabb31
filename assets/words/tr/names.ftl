# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

place = { $place }.
you = Sen
players = { $count } oyuncu
in-physics = { $what } (fizik { $version })
by-author = { $what }, yapan: { $author }

rival-rookie = Çaylak
rival-penny = Pinti Biber
rival-spike = Diken Havuç
rival-minty = Kaygan Nane
rival-sly = Sinsi Limon
rival-plum = Koca Erik
rival-gran = Dut Nine
rival-dozy = Uykucu Sorbe
short-rookie = Çaylak
short-penny = Biber
short-spike = Diken
short-minty = Nane
short-sly = Sinsi
short-plum = Erik
short-gran = Nine
short-dozy = Uykucu

cart-classic = Klasik
pitch-classic = Her işte iyi
cart-basket = Sepet
pitch-basket = Hafif: dar virajı sever
cart-flatbed = Yükçü
pitch-flatbed = Ağır: düzlüklerin kralı
cart-wonky = Emektar
pitch-wonky = Yalpalar ama ne drift atar
cart-kiddie = Bücür
pitch-kiddie = Buzda ve ıslakta tutar
cart-garden = El Arabası
pitch-garden = Halı, döküntü dinlemez
cart-swivel = Topaç
pitch-swivel = Dört oynak teker: her virajda kayar
cart-stacker = İstifçi
pitch-stacker = Arkadan yön alır, en dar o döner
cart-nested = Katar
pitch-nested = Uzun ve ağır: çok taşır, turbosu uzun sürer
cart-scooter = Akülü
pitch-scooter = Motoruyla fırlar, yokuşu düz eder
cart-tartan = Ekoseli
pitch-tartan = Virajda hızını da yükünü de korur
cart-bellhop = Belboy
pitch-bellhop = Makaralı: duvar dibinde turbo alır

express = Ekspres
mirror = Ayna

difficulty-easy = Kolay
difficulty-normal = Normal
difficulty-hard = Zor
difficulty-expert = Uzman

cup-grocery = Market Kupası
cup-parking = Otopark Kupası
cup-freight = Kargo Kupası
cup-mall = AVM Kupası
cup-holiday = Tatil Kupası
cup-lantern = Fener Kupası

good-banana = Muz
good-watermelon = Karpuz
good-soda = Gazoz
good-pizza = Pizza
good-oil = Yağ
good-flour = Un
good-toilet-roll = Kâğıt rulo
good-baguette = Baget
good-eggs = Yumurta

command-push = İt
command-brake = Fren
command-left = Sola dön
command-right = Sağa dön
command-drift = Drift
command-use = Kullan
command-reset = Piste dön
command-restart = Baştan
command-pause = Duraklat

key-space = Boşluk
key-enter = Enter
key-esc = Esc
key-backspace = Backspace
key-full-stop = Nokta
key-comma = Virgül
key-tab = Tab
key-num = Num
key-left-shift = Sol Shift
key-right-shift = Sağ Shift
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-back = Back
key-start = Start
key-d-pad = D-pad
key-stick = Çubuk
key-r-stick = Sağ çubuk

controller-pad = Kumanda
controller-slider = Sürükleme
hint-drift = { $control } ile drift
hint-drift-touch = Drift: yine dokun
hint-use = { $control } ile ürün kullan
hint-use-touch = Dokun, ürün kullan
hint-reset = { $control } ile piste dön
hint-reset-touch = Yuvarlak okla piste dön
