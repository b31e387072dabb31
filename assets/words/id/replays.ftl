# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

replay-error-empty = isinya kosong
replay-error-not-a-parcel = ini bukan replay atau tautan Wonky Wheel
replay-error-cut-in-header = terpotong di dekat awal
replay-error-cut-short = terpotong: hanya ada { $bytes } dari { $of } byte

replay-error-damaged-start = rusak di bagian awal
replay-error-damaged-code = rusak: kodenya tidak terbaca
replay-error-damaged-wrong-checksum = rusak: checksum-nya salah
replay-error-damaged-wrong-size = rusak: ukuran setelah diekstrak tidak sesuai yang tertera
replay-error-damaged-added-to = rusak: ada tambahan di bagian akhirnya
replay-error-damaged-sections = rusak pada bagian-bagiannya
replay-error-damaged-header = rusak pada header
replay-error-damaged-track = rusak pada data trek
replay-error-damaged-carts = rusak pada data troli
replay-error-damaged-inputs = rusak pada data input
replay-error-damaged-positions = rusak pada data posisi
replay-error-damaged-times = rusak pada data waktu
replay-error-damaged-scores = rusak pada data skor
replay-error-damaged-checksums = rusak pada data checksum
replay-error-damaged-end = rusak di bagian akhir

replay-error-too-large = melebihi batas { $mebibytes } MiB
replay-error-contents-too-large = isinya melebihi batas { $mebibytes } MiB
replay-error-carts-past-limit = di luar batas 1 sampai { $carts } troli
replay-error-rules-past-limit = aturannya di luar batas, misalnya batas 1 sampai { $laps } lap
replay-error-too-long = melebihi batas { $hours } jam untuk total semua trolinya
replay-error-interrupted = trek berubah di tengah balapan

replay-error-track-not-run = ini trek, bukan replay

replay-error-newer-kind = isinya lebih baru dari gim ini; perbarui Wonky Wheel
replay-error-newer-format = formatnya { $version }, sedangkan gim ini hanya membaca sampai format { $newest }; perbarui Wonky Wheel
replay-error-newer-section = ada bagian yang tidak dikenal gim ini; perbarui Wonky Wheel
replay-error-newer-spec = berisi sesuatu yang tidak ada di gim ini; perbarui Wonky Wheel
replay-error-newer-name = berisi sesuatu yang tidak ada di gim ini ("{ $name }"); perbarui Wonky Wheel
replay-error-newer-physics = butuh fisika versi { $physics }, yang tidak ada di gim ini; perbarui Wonky Wheel
replay-error-newer-track = treknya bawaan gim yang lebih baru; perbarui Wonky Wheel

replay-error-unsound-track = treknya bermasalah: { $problem }
replay-error-forged-track = treknya mengaku { $track }, padahal bukan

replay-error-diverges = inputnya tidak menghasilkan balapan yang ditampilkan, sejak detik { $second }
replay-error-false-time = mengklaim { $claimed } dtk untuk troli { $cart } di akhir lap { $lap }, tapi inputnya menghasilkan { $found } dtk
replay-error-unearned-time = mengklaim { $claimed } dtk untuk troli { $cart } di akhir lap { $lap }, tapi inputnya tidak menghasilkan waktu
replay-error-missing-time = tidak mengklaim waktu untuk troli { $cart } di akhir lap { $lap }, tapi inputnya menghasilkan { $found } dtk
replay-error-false-positions-or-scores = inputnya tidak menghasilkan posisi atau skor yang ditampilkan

match-error-no-room = trek ini muat { $room } troli, bukan { $carts }
match-error-rules-not-offered = trek ini tidak menyediakan { $wanted }; pakai { $usual }
match-error-bad-roster = laga diikuti 1 sampai { $carts } troli, masing-masing dengan slot sendiri dan nama pendek
match-error-no-such-class = fisika versi { $physics } tidak punya kelas { $class }
match-error-no-such-cart = fisika versi { $physics } tidak punya troli { $cart }
match-error-bad-start = startnya terlalu cepat, atau di luar peta
match-error-unknown-physics = gim ini tidak punya fisika versi { $physics }
match-error-unknown-id = setelannya berisi "{ $id }" yang tidak dikenal
match-error-not-in-setup = di setelannya, konfigurasi ini tidak punya { $knob }
match-error-out-of-range = di setelannya, { $knob } bernilai { $value }, di luar { $low } sampai { $high }

verdict-other-setup = tidak dimainkan dengan kemudi standar
verdict-other-start = tidak dimulai dari hitung mundur di grid
verdict-slowed = dimainkan dalam gerak lambat
verdict-helped = dikemudikan dengan bantuan kemudi
verdict-lookalike = treknya memakai nama trek bawaan, padahal bukan trek itu
verdict-retuned = setelannya bukan setelan asli gim
verdict-unknown-physics = dibuat dengan fisika versi { $physics }, sedangkan ini versi { $current }
