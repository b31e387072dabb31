# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

settings-game = Gim
settings-access = Akses
settings-touch = Sentuh
settings-keys = Tombol
settings-pad = Pad
settings-save = Data
settings-defaults = Bawaan
defaults-title = Kembali ke bawaan?
defaults-body = Kontrol yang kamu pilih di tab ini tidak disimpan.
defaults-restore = Pakai bawaan

setting-music = Musik
setting-effects = Efek suara
volume =
    { $percent ->
        [0] Mati
       *[other] { $percent }%
    }
setting-rewards = Ajang dan hadiah
setting-rewards-1 = Raih dulu
setting-rewards-2 = Buka semua
setting-speed = Laju gim
game-speed =
    { $percent ->
        [100] Penuh
       *[other] { $percent }%, tanpa rekor
    }
setting-fullscreen = Layar penuh
setting-fullscreen-1 = Mati
setting-fullscreen-2 = Nyala
setting-camera = Kamera
setting-camera-1 = Putar jika sentuh
setting-camera-2 = Tetap
setting-camera-3 = Berputar
setting-zoom = Zoom
setting-zoom-1 = Terjauh
setting-zoom-2 = Jauh
setting-zoom-3 = Normal
setting-zoom-4 = Dekat
setting-zoom-5 = Terdekat
setting-motion = Gerak
setting-motion-1 = Penuh
setting-motion-2 = Sedikit
setting-sensitivity = Kepekaan seret
setting-sensitivity-1 = Minimal
setting-sensitivity-2 = Rendah
setting-sensitivity-3 = Sedang
setting-sensitivity-4 = Tinggi
setting-sensitivity-5 = Maksimal
setting-steering = Belok kanan
setting-steering-1 = Seret kanan
setting-steering-2 = Dorong setang kiri
setting-throttle = Gas
setting-throttle-1 = Balik lagi
setting-throttle-2 = Tetap
setting-throttle-3 = Otomatis
setting-rumble = Getar
setting-rumble-1 = Nyala
setting-rumble-2 = Mati
setting-hand = Tangan
setting-hand-1 = Kanan
setting-hand-2 = Kidal
setting-nexus-one = Nexus One
setting-nexus-one-1 = Mati
setting-nexus-one-2 = Nyala
setting-nexus-one-3 = Nyala, sensor ideal
setting-graphics = Grafis
setting-graphics-1 = Otomatis
setting-graphics-2 = Penuh
setting-graphics-3 = Efek lebih sedikit
setting-graphics-4 = Terendah
setting-text-size = Ukuran teks
setting-text-size-1 = Normal
setting-text-size-2 = Besar
setting-text-size-3 = Terbesar
setting-contrast = Kontras tinggi
setting-name-tags = Nama pada troli
setting-messages = Pesan
setting-messages-1 = Hilang sendiri
setting-messages-2 = Menunggu saya
setting-stick = Kepekaan stik
setting-push-1 = Tahan
setting-push-2 = Tekan untuk beralih
setting-push-3 = Otomatis

rebind-slot = { $command } { $number }
rebind-add = tambah
rebind-press = Tekan… { $seconds }
rebind-gave-up = { $command } melepas { $control }
rebind-now-on = Sekarang memakai { $control }.
rebind-refused = Tidak diubah
rebind-only-one = { $command } hanya punya { $control }. Beri tombol lain dulu.

settings-export = Ekspor
settings-export-line = Progres tersimpan otomatis. Ini menyalinnya ke file, beserta trek dan drafmu.
settings-export-line-not-saving = Progres TIDAK disimpan. Ini menyalinnya ke file, beserta trek dan drafmu.
settings-export-line-may-be-erased = Browser ini bisa menghapus progresmu. Ini menyalinnya ke file, beserta trek dan drafmu.
settings-import = Impor
settings-import-line = Tambahkan hasil ekspor dari perangkat lain. Yang terbaik dari keduanya disimpan.
export-done = Diekspor: { $what }
export-without-tracks = Diekspor, tapi tanpa trekmu: { $why }
export-failed = Gagal mengekspor
export-downloaded = { $file } diserahkan ke browser untuk diunduh.
import-done = Diimpor
import-failed = Gagal mengimpor
import-tracks-failed = Rekor sudah diimpor, tapi sebagian trek gagal
import-settings-title = Pakai setelannya juga?
import-settings-body = Ini akan mengganti { $settings }.
import-use-settings = Pakai setelannya
import-keep-settings = Punyaku saja

saved-keys = tombol
saved-gamepad = tombol gamepad
saved-travel = kepekaan seret
saved-pushes-handle = arah setir
saved-throttle = cara gas
saved-left-handed = pilihan tangan
saved-nexus-one = setelan Nexus One
saved-camera = kamera
saved-reduced-motion = setelan gerak
saved-zoom = zoom
saved-pace = laju gim
saved-music = volume musik
saved-effects = volume suara
saved-cart = troli
saved-difficulty = kesulitan
saved-dash = pilihan aturan
saved-class = kelas laju
saved-mirror = setelan cermin
saved-outfit = penampilan
saved-open-everything = pilihan buka semua
saved-rumble = setelan getar
saved-party = tamu dan skor mabar
saved-online = nama dan server online
saved-language = bahasa
saved-graphics = { setting-graphics }
saved-text-size = { setting-text-size }
saved-high-contrast = { setting-contrast }
saved-name-tags = { setting-name-tags }
saved-messages-wait = { setting-messages }
saved-help = { guest-steering }
saved-toggles-push = { command-push }
saved-toggles-drift = { command-drift }
saved-stick-sensitivity = { setting-stick }

language = Bahasa
language-system = Ikuti sistem
language-unreviewed = Terjemahan dibuat oleh model bahasa dan belum ditinjau siapa pun. Untuk memperbaikinya, ubah barisnya di { $folder } dalam kode sumber gim, atau laporkan di pelacak isu.
