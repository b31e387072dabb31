# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

career = Kariyer
career-percent = %{ $percent } bitti
career-next = Sıradaki: { $reward } · { $need }
career-all-won = Tüm ödüller senin
career-alone = tek kişilik

district-grocery = Çarşı
district-parking = Çevre Yolu
district-freight = Depo
district-mall = AVM
district-holiday = Havalimanı
district-lantern = Liman

briefing-start = Başla
briefing-prize = İlk yıldızın ödülü: { $prize }
briefing-locked =
    { $count ->
        [one] Katılmak için bir yıldız daha kazan
       *[other] Katılmak için { $count } yıldız daha kazan
    }

goal-finish = Bitir
goal-win = Kazan
goal-place = En kötü { $place } ol
goal-margin = { $seconds } sn farkla kazan
goal-time = { $time } içinde
goal-wall-hits =
    { $count ->
        [0] Duvara değme
        [one] Duvara en çok bir kez değ
       *[other] Duvara en çok { $count } kez değ
    }
goal-eggs =
    { $count ->
        [one] Bir koli yumurtayı koru
       *[other] { $count } koli yumurtayı koru
    }
goal-cans = { $count } konserve devir
goal-bays = { $count } yere park et
goal-goods = { $count } ürünle bitir
goal-boosts = { $count } drift turbosu al
goal-banked = { $count } ürün okut
goal-used = { $count } ürün kullan
goal-medal = { $medal } madalya
goal-cup-trophy = Kupayı ilk üçte bitir
goal-cup-win = Kupayı { $level } rakiplere karşı kazan

count-wall-hits = çarpma { $count }
count-boosts = turbo { $count }
count-banked = okutma { $count }
count-used = kullanım { $count }
count-eggs = koli { $count }
count-cans = konserve { $count }
count-bays = park { $count }
count-goods = ürün { $count }

prize-won = Garajda yeni
need-event = { $event } etkinliğinde yıldız kazan
need-stars = { $count } yıldız topla
need-medals =
    { $count ->
        [one] zamana karşı yarışta { $medal } madalya kazan
       *[other] { $count } pistte { $medal } madalya kazan
    }
need-trophy = { $cup } kürsüsüne çık
need-streak = { $count } gün üst üste günün pistinde yarış

paint-usual = Domates boya
paint-bubblegum = Sakız pembesi
paint-lime = Misket limonu
paint-cocoa = Kakao boya
paint-navy = Lacivert
paint-milk = Süt beyazı
paint-beetroot = Pancar boya
paint-liquorice = Meyan karası
paint-gold = Altın boya
flag-usual = Bayraksız
flag-chequered = Damalı bayrak
flag-carrot = Havuç flaması
flag-parking = Park bayrağı
flag-hazard = İkaz bayrağı
flag-rainbow = Gökkuşağı
flag-windsock = Rüzgâr tulumu
flag-koi = Koi flaması
flag-pirate = Korsan bayrağı
horn-usual = Zil
horn-duck = Ördek
horn-klaxon = Klakson
horn-chime = Dondurmacı
horn-fanfare = Borazan
horn-foghorn = Sis düdüğü

beaten-rookie = Ben zaten yedektim.
beaten-penny = Hesabı iki kez kontrol ettim. Gerçekten de daha hızlıymışsın.
beaten-spike = Ha! Çok fenaydı. Bir daha yap.
beaten-minty = Tamam, kazandın. Ama kim daha havalıydı?
beaten-sly = Bilerek kaybettim. Hepsi planın bir parçası.
beaten-plum = Hım. Araba küçük. İtiş büyük.
beaten-gran = Aferin evladım. Yolda dikkatli ol.
beaten-dozy = Bitti mi? Kaçırdım mı?
gloat-rookie = Acemi şansı. Umarım sürer.
gloat-penny = Tam bütçeye göre. Hesap dökümünü yollayayım mı?
gloat-spike = Demin yavaşladın. İnsan bunu niye yapar ki?
gloat-minty = Yol boyu yanladım, yine de öndeyim.
gloat-sly = Beni çektiğin için sağ ol. Tek başıma yapamazdım.
gloat-plum = Önümdeydin. Artık arkamdasın.
gloat-gran = Altmış yıldır her cumartesi çarşıdayım evladım. Al bir şeker.
gloat-dozy = Kazandım mı? Ben peyniri arıyordum.

pleased-penny = Yeterli. Benden bunu duymak az şey değil.
pleased-spike = İşte marketten böyle kovulunur!
pleased-minty = Yağ gibi. Az kalsın not alacaktım.
pleased-sly = Çok hoş. Ben öğrettim diyeceğim.
pleased-plum = İyi. Erik memnun.
pleased-gran = Harika evladım. Yapacağını biliyordum.
pleased-dozy = Ooo. Sonuna kadar uyumadım.
let-down-penny = Bu hesap tutmadı. Bir daha lütfen.
let-down-spike = Ya fazla dikkatlisin ya da az. Haydi, baştan!
let-down-minty = Ritim yok henüz. Gevşe, bir daha dene.
let-down-sly = Aman aman. Hiç tanışmadık diyeceğim.
let-down-plum = Olmadı. Tekrar. Daha sert.
let-down-gran = Üzülme evladım. Her şey ikincide daha iyi olur.
let-down-dozy = Rüya da görmüş olabilirim ama galiba kötü geçti.
