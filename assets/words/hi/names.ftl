# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }ला
        [two] { $place }रा
        [few] { $place }था
        [many] { $place }ठा
       *[other] { $place }वाँ
    }
you = आप
players = { $count } खिलाड़ी
in-physics = { $what } (फ़िज़िक्स { $version })
by-author = { $what }, निर्माता: { $author }

rival-rookie = नौसिखिया
rival-penny = पेनी मिर्ची
rival-spike = स्पाइक गाजर
rival-minty = मिंटी स्लाइड
rival-sly = स्लाई नींबू
rival-plum = प्लम पहलवान
rival-gran = बेरी दादी
rival-dozy = डोज़ी कुल्फ़ी
short-rookie = नौसिखिया
short-penny = पेनी
short-spike = स्पाइक
short-minty = मिंटी
short-sly = स्लाई
short-plum = प्लम
short-gran = दादी
short-dozy = डोज़ी

cart-classic = क्लासिक
pitch-classic = हर काम में अच्छी
cart-basket = टोकरी
pitch-basket = हल्की: तंग मोड़ों की शौकीन
cart-flatbed = ठेला
pitch-flatbed = भारी: सीधी सड़क का राजा
cart-wonky = खटारा
pitch-wonky = भटकती है, पर क्या ड्रिफ़्ट है
cart-kiddie = किडी कार
pitch-kiddie = बर्फ़ और गीले में पक्की पकड़
cart-garden = रेहड़ी
pitch-garden = कालीन और छलकन से बेपरवाह
cart-swivel = फिरकी
pitch-swivel = चार ढीले पहिए: हर मोड़ पर फिसले
cart-stacker = स्टैकर
pitch-stacker = पीछे से मुड़े, सबसे कम जगह में
cart-nested = कतार
pitch-nested = लंबी, भारी: ज़्यादा सामान, लंबा बूस्ट
cart-scooter = स्कूटर
pitch-scooter = मोटर से फ़र्राटा, चढ़ाई भी आसान
cart-tartan = टार्टन
pitch-tartan = मोड़ पर न स्पीड गिरे, न सामान
cart-bellhop = बेलबॉय
pitch-bellhop = रोलर: दीवार से सटकर चलें तो बूस्ट

express = एक्सप्रेस
mirror = मिरर

difficulty-easy = आसान
difficulty-normal = सामान्य
difficulty-hard = कठिन
difficulty-expert = उस्ताद

cup-grocery = किराना कप
cup-parking = पार्किंग कप
cup-freight = कार्गो कप
cup-mall = मॉल कप
cup-holiday = छुट्टी कप
cup-lantern = कंदील कप

good-banana = केला
good-watermelon = तरबूज़
good-soda = सोडा
good-pizza = पिज़्ज़ा
good-oil = तेल
good-flour = आटा
good-toilet-roll = टॉयलेट रोल
good-baguette = लंबी ब्रेड
good-eggs = अंडे

command-push = धक्का
command-brake = ब्रेक
command-left = बाएँ मोड़ें
command-right = दाएँ मोड़ें
command-drift = ड्रिफ़्ट
command-use = सामान चलाएँ
command-reset = ट्रैक पर लौटें
command-restart = फिर शुरू
command-pause = पॉज़

key-space = Space
key-enter = Enter
key-esc = Esc
key-backspace = Backspace
key-full-stop = डॉट
key-comma = कॉमा
key-tab = Tab
key-num = Num
key-left-shift = बायाँ Shift
key-right-shift = दायाँ Shift
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-back = Back
key-start = Start
key-d-pad = D-पैड
key-stick = स्टिक
key-r-stick = R स्टिक

controller-pad = गेमपैड
controller-slider = कहीं भी खींचें
hint-drift = { $control } से ड्रिफ़्ट
hint-drift-touch = दोबारा टैप से ड्रिफ़्ट
hint-use = { $control } से सामान चलाएँ
hint-use-touch = टैप से सामान चलाएँ
hint-reset = { $control } दबाकर रीसेट
hint-reset-touch = गोल तीर से रीसेट
