# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

pad-connected = Kumanda bağlandı
pad-unplugged = Kumanda çıkarıldı

notice-bad-setting = Kayıtlı bir ayar geçersiz
notice-settings-ignored = Şunlar yok sayıldı: { $names }.
notice-not-saving = İlerleme kaydedilmiyor
notice-not-saving-why = { $why }. Önceki kayıtlara dokunulmadı. Kalanını Ayarlar'dan dışa aktarabilirsin.
notice-repaired = Kayıtlı ilerleme bozulmuştu
notice-saving-again = İlerleme yine kaydediliyor

the-link = Link
about-file = { $file }: { $what }
cannot-open = Bu açılamıyor
cannot-race = Bu pistte yarışılamaz
more-problems = …ve { $count } tane daha; wonky-wheel check hepsini listeler
track-not-kept = Bu pist, pistlerine eklenemedi
reloaded = Yeniden yüklendi
reloaded-no-record = Yeniden yüklendi; bu sürüş rekor sayılmaz
not-reloaded = Yeniden yüklenmedi: bu, son sağlam pist

no-champion = Şampiyon yok
no-champion-why = Bu pisti hiçbir bot bitiremedi.
no-replay = Tekrar yok
ghost-damaged = Hayaleti bozuk.
ghosts-full = Süre saklandı, hayaleti saklanmadı
ghosts-full-why = Kayıtlı hayaletler { $mebibytes } MiB sınırına ulaştı. Bu sürüşü saklamak için tekrarı kaydet.
not-verified-time = Süre doğrulanmadı
replay-exported = Tekrar dışa aktarıldı

share-link-copied = Link kopyalandı
share-code-copied = Kod kopyalandı
share-link-run = Açan, hayaletinle yarışır.
share-link-track = Açan, pistinde yarışır.
share-code-run = Oyununa yapıştıran, hayaletinle yarışır.
share-code-track = Oyununa yapıştıran, pistinde yarışır.
share-long = { $count } karakter olduğundan bazı sohbetlerde kesilir.
share-too-large = Linke sığmıyor: bu dosyayı gönder
copy-failed = Kopyalanamadı
copy-refused = Tarayıcı izin vermedi. Dosya olarak dışa aktarıp gönderebilirsin.

hitch-no-dialog = Dosya penceresi açılamadı
remedy-no-dialog = Dosyayı bu pencereye bırak ya da zenity veya bir masaüstü portalı kur.
hitch-dialog-is-open = Bir dosya penceresi zaten açık
remedy-dialog-is-open = Bu pencerenin arkasında olabilir.
hitch-chooser-needs-gesture = Kumandayla dosya seçilemez
remedy-chooser-needs-gesture = Bunu tıklayarak, dokunarak ya da tuşla seç.
hitch-sound-needs-gesture = Tarayıcı sesi engelliyor
remedy-sound-needs-gesture = Duymak için bir kez tıkla, dokun ya da tuşa bas.
