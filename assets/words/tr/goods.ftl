# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

basket-empty = Boş
basket-boost = Turbo
basket-boost-paid = +{ $worth },00 TURBO!
use-by-tap = Dokun
use-by-click = Sağ tıkla

action-throw = Fırlat
action-throw-at = Fırlat: { $name }
action-bowl = Yuvarla
action-fragile = Kırılır! Ya da at
action-peel = Kabuk bırak
action-cloud = Arkaya bulut
action-slick = Arkaya yağ
action-rocket = Roket turbo
action-tow = Tutun: { $name }
action-cushion = Darbe önle
action-lance = Öne mızrak

news-teetering = Yavaşla, devrilecek!
news-toppled = Devrildi
news-struck-by = { $name } sana { $good } attı
news-struck = { $good } ile { $name } vuruldu!
news-own-goal = { $good }: seninkiydi!
news-rammed-by = { $name } sana tosladı
news-rammed = Tosladın: { $name }!
news-spilt = { $count } döküldü
news-blocked = Darbeyi kâğıt rulo aldı
news-broke-eggs = Yumurtalar kırıldı
news-reset = Piste dönüş bedeli: { $count }

dash-about = Stantlardan ürün al. İster kullan, ister çizgide okutup turbo kazan.
dash-rung-up = Okutulan

list-aim = Listendekileri topla, sonra kasadan geç
list-how-to-play = Listedeki her ürünü istediğin sırayla topla ve kasadan ilk sen geç. Stok az, o yüzden rakibe tosla ve dökülenleri kap. Raflar çoğu zaman bir alana bir bedava verir; fazlası fırlatmak için. Piste dönüşün bedeli: { $cost }.
list-complete = Hepsi tamam: kasaya!
list-closes-in = Kapanışa { $time } var
list-paid = Ödedi
list-has-paid = { $name } ödedi!
list-found = Bulunan
list-too-late = Çok geç

receipt-line = { $count } × { $good }
receipt-total = TOPLAM
receipt-in-cart = ARABADA
receipt-summary = { $taken } alındı, { $used } kullanıldı, { $spilled } döküldü
