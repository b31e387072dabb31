# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

file-no-home = ev klasörü yok
file-missing = böyle bir dosya yok
file-read-only = salt okunur
file-at = { $path }: { $cause }
file-folder-for-track = bu bir klasör
file-unreadable = dosya okunamıyor: { $cause }
file-unreadable-folder = klasör okunamıyor: { $cause }
file-unreadable-in-browser = tarayıcı bunu okuyamıyor
file-too-many-tracks = { $count } dosya sınırı aşıyor
file-newer-link = bu link oyunun daha yeni bir sürümünden
file-run-for-track = bu bir pist değil, sürüş

file-no-home-remedy = WONKY_WHEEL_HOME değişkenini ayarla
file-missing-extension-remedy = şunu mu demek istedin: { $path }?
file-missing-track-remedy = adını ve klasörünü kontrol et
file-unknown-track-remedy = bir pist dosyası ya da yerleşik pist belirt: { $stems }
file-folder-for-track-remedy = içindeki bir pist dosyasını belirt
file-unreadable-in-browser-remedy = klasör değil, dosya seç
file-too-many-tracks-remedy = yalnızca ilk { $limit } tanesi listeleniyor
file-newer-link-remedy = Wonky Wheel oyununu güncelle
