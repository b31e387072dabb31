# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

replay-error-empty = içi boş
replay-error-not-a-parcel = bir Wonky Wheel tekrarı ya da linki değil
replay-error-cut-in-header = başına yakın bir yerde kesilmiş
replay-error-cut-short = yarıda kesilmiş: { $of } bayttan { $bytes } bayt var

replay-error-damaged-start = başı bozuk
replay-error-damaged-code = bozuk: kodu okunamıyor
replay-error-damaged-wrong-checksum = bozuk: sağlaması yanlış
replay-error-damaged-wrong-size = bozuk: açılınca belirttiği boyutta çıkmıyor
replay-error-damaged-added-to = bozuk: sonuna bir şey eklenmiş
replay-error-damaged-sections = bölümleri bozuk
replay-error-damaged-header = başlığı bozuk
replay-error-damaged-track = pisti bozuk
replay-error-damaged-carts = arabaları bozuk
replay-error-damaged-inputs = girdileri bozuk
replay-error-damaged-positions = konumları bozuk
replay-error-damaged-times = süreleri bozuk
replay-error-damaged-scores = puanları bozuk
replay-error-damaged-checksums = sağlamaları bozuk
replay-error-damaged-end = sonu bozuk

replay-error-too-large = { $mebibytes } MiB sınırını aşıyor
replay-error-contents-too-large = içeriği { $mebibytes } MiB sınırını aşıyor
replay-error-carts-past-limit = 1 ila { $carts } araba sınırının dışında
replay-error-rules-past-limit = kuralları, 1 ila { $laps } tur gibi bir sınırın dışında
replay-error-too-long = tüm arabalarının toplamında { $hours } saat sınırını aşıyor
replay-error-interrupted = pist yarış sırasında değişti

replay-error-track-not-run = bu bir tekrar değil, pist

replay-error-newer-kind = bu oyundan daha yeni bir şey içeriyor; Wonky Wheel oyununu güncelle
replay-error-newer-format = biçimi { $version }, bu oyun ise en çok { $newest } biçimini okur; Wonky Wheel oyununu güncelle
replay-error-newer-section = bu oyunun tanımadığı bir bölümü var; Wonky Wheel oyununu güncelle
replay-error-newer-spec = bu oyunda olmayan bir şey içeriyor; Wonky Wheel oyununu güncelle
replay-error-newer-name = bu oyunda olmayan bir şey içeriyor ("{ $name }"); Wonky Wheel oyununu güncelle
replay-error-newer-physics = bu oyunda olmayan { $physics } numaralı fizik sürümünü gerektiriyor; Wonky Wheel oyununu güncelle
replay-error-newer-track = pisti oyunun daha yeni bir sürümüne ait; Wonky Wheel oyununu güncelle

replay-error-unsound-track = pisti hatalı: { $problem }
replay-error-forged-track = pisti { $track } gibi görünüyor ama o değil

replay-error-diverges = girdileri, { $second } sn sonrasında gösterdiği yarışı vermiyor
replay-error-false-time = araba { $cart } için { $lap }. tur sonunda { $claimed } sn bildiriyor ama girdileri { $found } sn veriyor
replay-error-unearned-time = araba { $cart } için { $lap }. tur sonunda { $claimed } sn bildiriyor ama girdileri süre vermiyor
replay-error-missing-time = araba { $cart } için { $lap }. tur sonunda süre bildirmiyor ama girdileri { $found } sn veriyor
replay-error-false-positions-or-scores = girdileri, gösterdiği konumları ya da puanları vermiyor

match-error-no-room = bu piste { $carts } değil, { $room } araba sığar
match-error-rules-not-offered = bu pistte { $wanted } yok; { $usual } kullan
match-error-bad-roster = bir maçta, her birinin kendi yeri ve kısa bir adı olan 1 ila { $carts } araba olur
match-error-no-such-class = { $physics } numaralı fizik sürümünde { $class } sınıfı yok
match-error-no-such-cart = { $physics } numaralı fizik sürümünde { $cart } arabası yok
match-error-bad-start = başlangıcı çok hızlı ya da harita dışında
match-error-unknown-physics = bu oyunda { $physics } numaralı fizik sürümü yok
match-error-unknown-id = ayarında bilinmeyen bir "{ $id }" var
match-error-not-in-setup = ayarındaki { $knob } bu düzende yok
match-error-out-of-range = ayarındaki { $knob } değeri { $value }; { $low } ile { $high } arasında değil

verdict-other-setup = standart yol tutuşla sürülmemiş
verdict-other-start = start alanında geri sayımla başlamamış
verdict-slowed = ağır çekimde oynanmış
verdict-helped = direksiyon yardımıyla sürülmüş
verdict-lookalike = pisti yerleşik bir pistin adını taşıyor ama o pist değil
verdict-retuned = ayarı oyunun kendi ayarı değil
verdict-unknown-physics = { $physics } numaralı fizik sürümüyle yapılmış, bu ise sürüm { $current }
