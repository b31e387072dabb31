# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

back = Geri
done = Tamam
cancel = İptal
save = Kaydet
share = Paylaş
watch = İzle
edit = Düzenle
edit-copy = Kopya düzenle
delete = Sil
settings = Ayarlar
extras = Ekstra
time-trial = Zamana karşı
step-down = { $name }: önceki
step-up = { $name }: sonraki
keyboard-shift = Shift
keyboard-erase = Sil

front-play = Oyna
front-press-enter = Enter'a bas
front-press-a = A'ya bas
front-cart = Araba: { $name }
front-rivals = { $level } rakip
front-race = Yarış
front-export = İlerlemeni dışa aktar
front-export-line = Uzun süre gelmezsen bu tarayıcı silebilir
front-race-line = Bir pist seç, yedi rakiple yarış
front-shop-line = Hepsini topla, kasaya ilk sen var
front-daily-line = Her gün herkese yeni bir pist
front-cups = Kupalar
front-cups-line = Puan ve kupa için dört yarış
front-trial-line = Hayaletini kovala, madalya kazan
front-trial-alone = Tek kişilik: hayalet ve madalya
front-arena = Tos arenası
front-arena-line = Arabalara tosla, dökülenleri kap
front-friends = Birlikte
front-friends-line = Oyun gecesi: tek ekranda en çok sekiz kişi
front-friends-seated = { $count } kişi oynuyor: katıl, çık, araba değiştir
front-editor = Pist editörü
front-editor-line = Pist çiz, linkle paylaş

tracks-race-title = Pist seç
tracks-cup-grocery = Süpermarket
tracks-cup-parking = Otopark
tracks-cup-freight = Depo
tracks-cup-mall = AVM
tracks-cup-holiday = Havalimanı
tracks-cup-lantern = Gece pazarı
tracks-arenas = Arenalar
tracks-shops = Marketler
tracks-own = Pistlerin
tracks-opened = Açılan dosyalar (çıkana dek)
tracks-drafts = Taslaklar
tracks-new = Yeni pist
tracks-new-line = Sade bir döngüyle başla ya da alttan pist seç
tracks-surprise = Şaşırt beni
tracks-surprise-race = Kimsenin görmediği bir pistte yarış
tracks-surprise-edit = Rastgele bir pistle başla
tracks-open = Dosya aç
tracks-open-line = Pist, tekrar ya da yedek
tracks-has-error = Hatalı: görmek için seç
tracks-record = { $race }, tur { $lap }
tracks-best-lap = En iyi tur { $lap }

sheet-champion = Şampiyon
sheet-old-ghost = Eski hayalet
sheet-old-layout = Eski düzen
sheet-records = Rekorların
sheet-race = Yarış
sheet-lap = Tur
sheet-delete-title = Bu pist silinsin mi?
sheet-delete-body = { $name } temelli silinecek. Rekorları saklanır.
sheet-keep = Kalsın
sheet-deleted = { $name } silindi
sheet-not-deleted = Silinmedi

garage = Garaj
garage-carts = Araba
garage-drivers = Sürücü
garage-paint = Boya
garage-flags = Bayrak
garage-horns = Korna
garage-horn-hint = Kullanacak ürün yoksa Kullan tuşu korna çalar.
garage-locked = { $reward } henüz senin değil
garage-locked-how = Gereken: { $need }. Ya da Ayarlar'dan hepsini aç.
garage-speed = Hız
garage-push = İtiş
garage-grip = Tutuş
garage-drift = Drift
garage-mass = Kütle

cups-title = Kupa seç
cups-races = { $count } yarış
cups-resume = Devam: { $race }. yarış, { $place } sıra
cups-terms = { $who }, { $difficulty } rakip
cups-assisted = destekli
cups-start-over = Baştan al
cups-start-over-title = Baştan mı?
cups-start-over-body = Şimdiye kadar topladığın { $cup } puanları silinecek.
cups-keep = Kalsın
cups-last-result = Son sonuç

front-friends-evening = Gece sürüyor: raunt { $round }/{ $rounds }
front-friends-carts = Arabalar
front-knockout-line = Işıkta kal ya da kalanların başına bir şey at

extras-lab = Sürüş Atölyesi
extras-lab-about = Market arabası neden böyle döner? Dört oynak tekerden yarıştığın arabaya kadar beş sürümü dene. Oklar her tekere etkiyen kuvvetleri gösterir; sürgülerle bunları değiştirebilirsin.
extras-enter-lab = Atölyeye gir
extras-phone-about = 2010'dan kalma çizim bir telefonda, fareyi parmak yapıp oyna. Ekranı iki parmağı karıştırır; bu oyunda her şeyin tek parmakla yapılması bundandır. Sol tuş dokunur, sağ tuş ikinci parmağı sabitler. Algılandıkları yerler çarpıyla gösterilir.
extras-phone-needs = Fare ve geniş bir pencere gerekir.
phone-help = Sol tuş: bir parmak · Sağ tuş: ikinci parmağı koy ya da kaldır
phone-true = parmak
phone-reported = algılanan

credits = Künye
credits-version = Wonky Wheel { $version }
credits-about = Çizimleri, müziği ve sesleri bu oyun için yapıldı. macroquad ve Rapier ile çalışır, yazı tipi Inter. Şu eserler, her biri sahibinin lisansıyla, oyunun parçasıdır.
credits-works = { $count ->
    [one] Bir eser
   *[other] { $count } eser
}
