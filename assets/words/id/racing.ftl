# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

hud-go = GAS!
hud-skip = Tekan apa saja untuk mulai
hud-skip-by-tap = Ketuk untuk mulai
hud-photo-finish = FOTO FINIS!
hud-photo-won = { $gap } dtk di depan { $name }
hud-photo-lost = { $gap } dtk di belakang { $name }
hud-time-up = WAKTU HABIS!
hud-placed = { $place }!
hud-lap = LAP
hud-lap-number = Lap { $lap }
hud-lap-of = Lap { $lap }/{ $laps }
hud-to-go = SISA
hud-fell = WADUH!
hud-track-changing = Awas: trek berubah
hud-metres = { $metres } m
hud-cup-race = Balapan { $race }/{ $races }: { $track }
hud-demo = dibawa bot
hud-pause-to-watch = jeda untuk menonton

ghost-own = Rekormu
ghost-champion = Sang juara
ghost-challenger = Penantang
verified = Sah
not-verified = Belum sah

lesson-push = Dorong
lesson-push-hands = Dorong dengan dua tangan
lesson-push-touch = Tahan layar, seret ke atas
lesson-push-thumbs = Seret ke atas: satu atau dua jempol
lesson-push-automatic = Troli jalan sendiri
lesson-steer = Belok
lesson-steer-touch = Belok: seret ke samping
lesson-steer-thumbs = Belok: dorong satu sisi
lesson-steer-handle = Belok kanan: seret ke kiri
lesson-brake = Rem sebelum tikungan tajam
lesson-brake-touch = Rem di tikungan: seret ke bawah
lesson-drift = Drift: tahan di tikungan
lesson-drift-toggle = Tekan di tikungan untuk drift, lalu lagi untuk melesat
lesson-drift-mouse = Drift: klik lagi saat belok
lesson-drift-touch = Drift: ketuk lagi saat belok
lesson-take = Ambil barang di cincin hijau
lesson-use = Pakai barang teratas
lesson-use-mouse = Klik kanan: pakai barang teratas
lesson-use-touch = Ketuk: pakai barang teratas
lesson-bank = Atau simpan: setor di garis untuk dapat turbo
lesson-close-shave = Pepet dinding tanpa kena untuk dapat turbo

rules-race-name = Balap biasa
rules-dash-name = Balap Borong
rules-list-name = Daftar Belanja
rules-bout-name = Adu Senggol
rules-dash-again = Balap lagi
rules-dash-next = Trek berikut
rules-dash-finish = FINIS!
rules-list-again = Belanja lagi
rules-list-next = Toko berikut
rules-list-finish = LUNAS!

rules-race-again = Balap lagi
rules-race-next = Trek berikut
rules-race-finish = FINIS!
rules-bout-again = Adu lagi
rules-bout-next = Arena berikut
rules-bout-finish = TOKO TUTUP!

rules-eggs-name = Antar Telur
rules-cans-name = Boling Kaleng
rules-park-name = Parkir Valet
rules-job-again = Coba lagi
rules-job-next = Trek berikut
rules-job-finish = BERES!

job-eggs-aim = Pelan di tikungan, jangan menyenggol
job-cans-aim = Robohkan semua tumpukan
job-park-aim = Berhenti di tiap petak biru
job-bay-near = Rem, berhenti di petak biru
job-cans = Kaleng
job-bays = Petak

race-about = Tanpa barang, murni balapan. Rekormu dicatat.
express-about = Ekspres 40% lebih cepat: lepas gas atau drift di tikungan.
mirror-about = Tiap trek dibalik seperti di cermin.
race-lap = LAP { $lap }
race-final-lap = LAP AKHIR
race-finish-within = Finis dalam { $time }
race-others-have = Sisa waktu lawan: { $time }
race-off-course = LUAR JALUR
race-off-course-advice = Jangan memintas: kamu dikembalikan
race-wrong-way = SALAH ARAH
race-wrong-way-advice = Putar balik, atau tekan { $control }
race-wrong-way-advice-touch = Putar balik, atau ketuk panah bundar
race-best-lap = Lap terbaik
race-behind = Selisih
race-time = Waktu
race-to-go = { $metres } m lagi
race-record = Rekor baru!
race-lap-record = Rekor lap baru!
race-record-by = Rekor baru oleh { $name }!
race-lap-record-by = Rekor lap baru oleh { $name }!
race-timed-out = Waktu habis.
race-your-laps =
    { $count ->
        [1] Lapmu:
        [2] Lapmu:
        [3] Lapmu:
       *[other] Lap terakhirmu:
    }
no-record-unfair = Diedit, diperlambat, atau dibantu: tanpa rekor.

bout-aim = Tabrak, lalu pungut yang jatuh
bout-how-to-play = Troli terpenuh setelah { $seconds } detik menang. Tabrak sisi atau setang agar barang tumpah, lalu lindas untuk memungutnya. Barang yang dipakai hilang, tapi jika kena, beberapa barang lawan jatuh. Denda reset: { $cost }. Jika posisi pertama imbang, ada babak penentu; jika masih imbang, hasilnya seri.
bout-ten-seconds = 10 DETIK
bout-sudden-death = PENENTUAN
bout-knocked = Dijatuhkan
bout-goods = Barang
bout-drawn = Masih imbang setelah babak penentu: seri
bout-tie-break = Barang sama: yang lebih banyak menjatuhkan unggul
bout-knocked-by = Dijatuhkan: { $rams } lewat tabrakan, { $goods } dengan barang
bout-resets-cost = Denda reset: { $count }
bout-won-in-sudden-death = Menang di babak penentu
bout-won-at-bell = Troli terpenuh saat bel

paused = Dijeda
resume = Lanjut
leave-race = Keluar
watch-ghost = Tonton hantu

results-you-win = Kamu menang!
results-you-came = Kamu finis { $place }
results-draw = Seri
results-wins = { $name } menang!
results-came = { $name } finis { $place }
results-menu = Menu
results-standings = Klasemen
results-try-again = Coba lagi
results-race-ghost = Lawan hantumu
results-race-champion = Lawan sang juara
results-now-ghost = Rekaman ini jadi hantumu
results-medal-laps = Medali hanya untuk { $laps } lap
results-best = Rekor baru!
results-best-medal = Rekor baru: { $medal }!
results-finished = Selesai!
results-keep = Simpan trek
results-kept = { $name } kini ada di Trekmu
results-next-event = Ajang berikut
results-town = Kota
results-stars =
    { $count ->
        [0] Belum dapat bintang
        [1] Satu bintang!
        [2] Dua bintang!
       *[other] Tiga bintang!
    }

standings-after = Usai balapan { $race }/{ $races }
rivalry-ahead = Lawan terdekatmu, { $name }, unggul { $points } poin
rivalry-behind =
    { $points ->
        [0] Lawan terdekatmu, { $name }, imbang denganmu
       *[other] Lawan terdekatmu, { $name }, tertinggal { $points } poin
    }
rivalry-tag = Lawan: { $name }
standings-points = Poin
standings-next = Lanjut balap
standings-podium = Podium

podium-you-win = Kamu juara { $cup }!
podium-you-came = Posisi { $place } di { $cup }
podium-points = { $points } poin
podium-assisted = Dibantu: gim diperlambat atau kemudi dibantu.

checking = Memeriksa rekaman
viewer-race = Lawan
viewer-play = Putar
viewer-step = Maju
viewer-step-back = Mundur
viewer-cart = Troli
viewer-position = Posisi
viewer-player = Pemain
viewer-bot = Bot
viewer-hint-keys = Spasi jeda · ← → lompat · , . langkah · ↑ ↓ laju · C troli · G lawan · L bagikan · Ctrl+S simpan
viewer-hint-pad = A jeda · ← → lompat · LB RB langkah · ↑ ↓ laju · X troli · Y lawan · Start bagikan · Back simpan
