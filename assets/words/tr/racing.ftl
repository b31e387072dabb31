# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

hud-go = BAŞLA!
hud-skip = Başlamak için bir tuşa bas
hud-skip-by-tap = Dokun, başla
hud-photo-finish = FOTO FİNİŞ!
hud-photo-won = { $name } { $gap } sn arkanda
hud-photo-lost = { $name } { $gap } sn önünde
hud-time-up = SÜRE BİTTİ!
hud-placed = { $place } sıra!
hud-lap = TUR
hud-lap-number = Tur { $lap }
hud-lap-of = Tur { $lap }/{ $laps }
hud-to-go = KALAN
hud-fell = EYVAH!
hud-track-changing = Dikkat: pist değişiyor
hud-metres = { $metres } m
hud-cup-race = Yarış { $race }/{ $races }: { $track }
hud-demo = bot sürüyor
hud-pause-to-watch = duraklatıp izle

ghost-own = Rekorun
ghost-champion = Şampiyon
ghost-challenger = Rakip
verified = Doğrulandı
not-verified = Doğrulanmadı

lesson-push = İt
lesson-push-hands = İki elinle de it
lesson-push-touch = Basılı tut, yukarı sürükle
lesson-push-thumbs = Yukarı sürükle: tek ya da çift parmak
lesson-push-automatic = Kendi kendine gider
lesson-steer = Dön
lesson-steer-touch = Dönmek için yana sürükle
lesson-steer-thumbs = Dönmek için bir yanı it
lesson-steer-handle = Sağa dönüş: sola sürükle
lesson-brake = Dar virajdan önce fren yap
lesson-brake-touch = Virajda fren: aşağı sürükle
lesson-drift = Drift: virajda basılı tut
lesson-drift-toggle = Drift için virajda bas, hızlanmak için yine bas
lesson-drift-mouse = Drift: dönerken yine tıkla
lesson-drift-touch = Drift: dönerken yine dokun
lesson-take = Yeşil halkadan ürün kap
lesson-use = Üstteki ürünü kullan
lesson-use-mouse = Sağ tıkla, üstteki ürünü kullan
lesson-use-touch = Dokun, üstteki ürünü kullan
lesson-bank = Ya da sakla: çizgide okutulup turbo olur
lesson-close-shave = Turbo için duvarı değmeden sıyır

rules-race-name = Düz yarış
rules-dash-name = Kapan Kapana
rules-list-name = Market Listesi
rules-bout-name = Tos Kapışması
rules-dash-again = Yine yarış
rules-dash-next = Sonraki pist
rules-dash-finish = BİTİŞ!
rules-list-again = Yine oyna
rules-list-next = Sonraki market
rules-list-finish = ÖDENDİ!

rules-race-again = Yine yarış
rules-race-next = Sonraki pist
rules-race-finish = BİTİŞ!
rules-bout-again = Yine kapış
rules-bout-next = Sonraki arena
rules-bout-finish = KAPANDIK!

rules-eggs-name = Yumurta Koşusu
rules-cans-name = Kutu Devirme
rules-park-name = Vale Park
rules-job-again = Yine dene
rules-job-next = Sonraki pist
rules-job-finish = İŞ TAMAM!

job-eggs-aim = Virajda yavaşla, hiçbir şeye değme
job-cans-aim = Bütün yığınları devir
job-park-aim = Her mavi park yerinde dur
job-bay-near = Fren yap, mavi park yerinde dur
job-cans = Konserve
job-bays = Park

race-about = Ürün yok, yalnızca sürüş. Rekorların saklanır.
express-about = Ekspres %40 daha hızlı: virajda gaz kes ya da drift yap.
mirror-about = Her pist, kendi ayna görüntüsü olur.
race-lap = TUR { $lap }
race-final-lap = SON TUR
race-finish-within = { $time } içinde bitir
race-others-have = Diğerlerine kalan: { $time }
race-off-course = PİST DIŞI
race-off-course-advice = Kestirme yok: piste dönüyorsun
race-wrong-way = TERS YÖN
race-wrong-way-advice = Geri dön ya da bas: { $control }
race-wrong-way-advice-touch = Geri dön ya da yuvarlak oka dokun
race-best-lap = En iyi tur
race-behind = Fark
race-time = Süre
race-to-go = { $metres } m kaldı
race-record = Yeni rekor!
race-lap-record = Yeni tur rekoru!
race-record-by = { $name } rekor kırdı!
race-lap-record-by = { $name } tur rekoru kırdı!
race-timed-out = Süre doldu.
race-your-laps =
    { $count ->
        [1] Turun:
        [2] Turların:
        [3] Turların:
       *[other] Son turların:
    }
no-record-unfair = Düzenlendi, yavaş ya da destekli: rekor yok.

bout-aim = Tosla, dökülenleri topla
bout-how-to-play = { $seconds } saniye sonunda en dolu araba kazanır. Ürün döktürmek için yana ya da gidona tosla, toplamak için üstlerinden geç. Kullandığın ürün elinden gider, isabet ederse birkaç ürün döktürür. Piste dönüşün bedeli: { $cost }. Birincilikte eşitlik varsa altın sayı oynanır, bozulmazsa berabere biter.
bout-ten-seconds = SON 10 SANİYE
bout-sudden-death = ALTIN SAYI
bout-knocked = Döktürülen
bout-goods = Ürün
bout-drawn = Altın sayıda da eşitlik bozulmadı: berabere
bout-tie-break = Ürünler eşitse çok döktüren öne geçer
bout-knocked-by = Döktürülen: toslayarak { $rams }, ürünle { $goods }
bout-resets-cost = Piste dönüş kaybı: { $count }
bout-won-in-sudden-death = Altın sayıyla kazanıldı
bout-won-at-bell = Zil çaldığında en dolu araba

paused = Durdu
resume = Devam
leave-race = Çık
watch-ghost = Hayaleti izle

results-you-win = Kazandın!
results-you-came = { $place } oldun
results-draw = Berabere
results-wins = { $name } kazandı!
results-came = { $name } { $place } oldu
results-menu = Menü
results-standings = Sıralama
results-try-again = Yine dene
results-race-ghost = Hayaletle yarış
results-race-champion = Şampiyonla yarış
results-now-ghost = Bu sürüş artık hayaletin
results-medal-laps = Madalyalar { $laps } tur içindir
results-best = Yeni rekor!
results-best-medal = Yeni rekor: { $medal }!
results-finished = Bitti!
results-keep = Pisti sakla
results-kept = { $name } pistlerine eklendi
results-next-event = Sıradaki
results-town = Şehir
results-stars =
    { $count ->
        [0] Bu kez yıldız yok
        [1] Bir yıldız!
        [2] İki yıldız!
       *[other] Üç yıldız!
    }

standings-after = { $race }/{ $races } yarış sonunda
rivalry-ahead = En yakın rakibin { $name }, { $points } puan önde
rivalry-behind =
    { $points ->
        [0] En yakın rakibin { $name } seninle aynı puanda
       *[other] En yakın rakibin { $name }, { $points } puan geride
    }
rivalry-tag = Rakip: { $name }
standings-points = Puan
standings-next = Sonraki yarış
standings-podium = Kürsü

podium-you-win = { $cup } senin!
podium-you-came = { $cup }: { $place } sıra
podium-points = { $points } puan
podium-assisted = Destekli: oyun yavaştı ya da direksiyon yardımı açıktı.

checking = Sürüş denetleniyor
viewer-race = Yarış
viewer-play = Oynat
viewer-step = Adım ileri
viewer-step-back = Adım geri
viewer-cart = Araba
viewer-position = Konum
viewer-player = Oyuncu
viewer-bot = Bot
viewer-hint-keys = Boşluk dur · ← → atla · , . adım · ↑ ↓ hız · C araba · G yarış · L paylaş · Ctrl+S kaydet
viewer-hint-pad = A dur · ← → atla · LB RB adım · ↑ ↓ hız · X araba · Y yarış · Start paylaş · Back kaydet
