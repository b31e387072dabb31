# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

save-too-large = { $mebibytes } MiB sınırını aşıyor
save-too-many-files = { $limit } pist ve taslak sınırını aşıyor
save-newer = biçimi ({ $version }) bu oyununkinden ({ $known }) yeni; Wonky Wheel oyununu güncelle
save-not-text = metin değil
save-not-progress = bir Wonky Wheel ilerleme dosyası değil
save-cut-short = yarıda kesilmiş
save-garbled = { $line }. satırı bozuk
save-unknown = bu oyunun tanımadığı "{ $name }" öğesini içeriyor
save-bad-value = "{ $key }" içinde bir şey eksik ya da geçersiz

save-broken-link = hiçbir yere gitmeyen bir bağlantı
save-busy = oyunun başka bir kopyası kaydediyor ve henüz bitirmedi
save-storage-full = bu sitenin depolama alanı dolu
save-storage-blocked = tarayıcı bu sayfa için depolamayı engelliyor
save-no-export-folder = konacağı bir klasör yok
save-no-export = içinde başka yerden gelen bir { $name } yok; oraya bir tane koy ya da bu pencereye bırak

save-unreadable = { $place } okunamıyor: { $why }
save-unwritable = { $place } yazılamıyor: { $why }
save-left-alone = { $place } olduğu gibi bırakıldı: { $why }
save-outgrown = İlerleme { $mebibytes } MiB sınırını aştı

save-was-missing = { $place } bulunamadı.
save-was-damaged = { $place } bozulmuştu: { $why }. { $aside } olarak saklandı.
save-restored = Son sağlam kopya geri yüklendi.
save-afresh = Sağlam kopya yok, ilerleme sıfırdan başlıyor.

save-summary = { $settings } ayar, { $records } pist rekoru, { $trophies } kupa
save-career = { $events } etkinlik, { $days } günlük süre
save-files = { $tracks } pist, { $drafts } taslak
save-no-room = { $name } dışarıda kaldı, çünkü bir yedek en çok { $mebibytes } MiB ve { $files } dosya alır
save-file-unreadable = { $name } okunamadığı için dışarıda kaldı: { $why }
save-more-files = aynı şekilde { $count } dosya daha

save-import-report = { $parts }.
save-added = { $tracks } pist, { $drafts } taslak eklendi
save-already-here = { $count } dosya zaten vardı
save-renamed = { $old } burada { $new } adını aldı
save-converted = { $name } UTF-8'e dönüştürüldü

earlier-lap = Tur
earlier-race = Yarış
earlier-trial = Zaman
earlier-physics = { $kind }, fizik { $version }
earlier-layout = { $kind }, başka düzen
