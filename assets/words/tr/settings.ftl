# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

settings-game = Oyun
settings-access = Erişim
settings-touch = Dokunma
settings-keys = Tuş
settings-pad = Kumanda
settings-save = Kayıt
settings-defaults = Sıfırla
defaults-title = Varsayılana dönülsün mü?
defaults-body = Bu sekmede seçtiğin kontroller saklanmaz.
defaults-restore = Varsayılana dön

setting-music = Müzik
setting-effects = Efektler
volume =
    { $percent ->
        [0] Kapalı
       *[other] %{ $percent }
    }
setting-rewards = Etkinlik ve ödüller
setting-rewards-1 = Kazanarak
setting-rewards-2 = Hepsi açık
setting-speed = Oyun hızı
game-speed =
    { $percent ->
        [100] Tam
       *[other] %{ $percent }, rekor yok
    }
setting-fullscreen = Tam ekran
setting-fullscreen-1 = Kapalı
setting-fullscreen-2 = Açık
setting-camera = Kamera
setting-camera-1 = Dokunmada döner
setting-camera-2 = Sabit
setting-camera-3 = Döner
setting-zoom = Zum
setting-zoom-1 = En uzak
setting-zoom-2 = Uzak
setting-zoom-3 = Normal
setting-zoom-4 = Yakın
setting-zoom-5 = En yakın
setting-motion = Hareket
setting-motion-1 = Tam
setting-motion-2 = Az
setting-sensitivity = Sürgü hassasiyeti
setting-sensitivity-1 = En az
setting-sensitivity-2 = Az
setting-sensitivity-3 = Orta
setting-sensitivity-4 = Çok
setting-sensitivity-5 = En çok
setting-steering = Sağa dönüş
setting-steering-1 = Sağa çek
setting-steering-2 = Gidonun solunu it
setting-throttle = Gaz
setting-throttle-1 = Geri döner
setting-throttle-2 = Sabit kalır
setting-throttle-3 = Otomatik
setting-rumble = Titreşim
setting-rumble-1 = Açık
setting-rumble-2 = Kapalı
setting-hand = Düzen
setting-hand-1 = Sağ el
setting-hand-2 = Sol el
setting-nexus-one = Nexus One
setting-nexus-one-1 = Kapalı
setting-nexus-one-2 = Açık
setting-nexus-one-3 = Açık, ideal sensör
setting-graphics = Grafik
setting-graphics-1 = Otomatik
setting-graphics-2 = Tam
setting-graphics-3 = Daha az efekt
setting-graphics-4 = En düşük
setting-text-size = Yazı boyutu
setting-text-size-1 = Normal
setting-text-size-2 = Büyük
setting-text-size-3 = En büyük
setting-contrast = Yüksek karşıtlık
setting-name-tags = Arabalarda adlar
setting-messages = Mesajlar
setting-messages-1 = Kendi kaybolur
setting-messages-2 = Beni bekler
setting-stick = Çubuk hassasiyeti
setting-push-1 = Basılı tut
setting-push-2 = Bas aç, bas kapat
setting-push-3 = Otomatik

rebind-slot = { $command } { $number }
rebind-add = ekle
rebind-press = Bas… { $seconds }
rebind-gave-up = { $command } artık { $control } ile çalışmıyor
rebind-now-on = Yeni tuşu: { $control }.
rebind-refused = Değişmedi
rebind-only-one = { $command } için tek tuş { $control }. Önce ona başka bir tuş ata.

settings-export = Dışa aktar
settings-export-line = İlerleme kendiliğinden kaydedilir. Bu, onu pist ve taslaklarınla bir dosyaya kopyalar.
settings-export-line-not-saving = İlerleme KAYDEDİLMİYOR. Bu, onu pist ve taslaklarınla bir dosyaya kopyalar.
settings-export-line-may-be-erased = Bu tarayıcı ilerlemeni silebilir. Bu, onu pist ve taslaklarınla bir dosyaya kopyalar.
settings-import = İçe aktar
settings-import-line = Başka cihazdan bir yedek ekle. Her şeyin daha iyisi sende kalır.
export-done = Dışa aktarıldı: { $what }
export-without-tracks = Dışa aktarıldı ama pistlerin hariç: { $why }
export-failed = Dışa aktarılamadı
export-downloaded = { $file }, indirilmek üzere tarayıcıya verildi.
import-done = İçe aktarıldı
import-failed = İçe aktarılamadı
import-tracks-failed = Rekorlar içe aktarıldı ama bazı pistler aktarılamadı
import-settings-title = Ayarları da alınsın mı?
import-settings-body = Şunlar değişir: { $settings }.
import-use-settings = Ayarlarını al
import-keep-settings = Benimki kalsın

saved-keys = tuşlar
saved-gamepad = kumanda tuşları
saved-travel = sürgü hassasiyeti
saved-pushes-handle = dönüş yönü
saved-throttle = gaz tarzı
saved-left-handed = düzen
saved-nexus-one = Nexus One ayarı
saved-camera = kamera
saved-reduced-motion = hareket ayarı
saved-zoom = zum
saved-pace = oyun hızı
saved-music = müzik düzeyi
saved-effects = efekt düzeyi
saved-cart = araba
saved-difficulty = zorluk
saved-dash = kural seçimi
saved-class = hız sınıfı
saved-mirror = ayna ayarı
saved-outfit = görünüm
saved-open-everything = hepsini açma seçimi
saved-rumble = titreşim ayarı
saved-party = oyun gecesinin konukları ve puanları
saved-online = online adın ve sunucun
saved-language = dil
saved-graphics = { setting-graphics }
saved-text-size = { setting-text-size }
saved-high-contrast = { setting-contrast }
saved-name-tags = { setting-name-tags }
saved-messages-wait = { setting-messages }
saved-help = { guest-steering }
saved-toggles-push = { command-push }
saved-toggles-drift = { command-drift }
saved-stick-sensitivity = { setting-stick }

language = Dil
language-system = Sistem dili
language-unreviewed = Çevirileri bir dil modeli yaptı ve kimse gözden geçirmedi. Düzeltmek için oyunun kaynak kodunda { $folder } içindeki ilgili satırı değiştir ya da hata takip sistemine bildir.
