# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

pad-connected = Gamepad terhubung
pad-unplugged = Gamepad terlepas

notice-bad-setting = Ada setelan tersimpan yang tidak valid
notice-settings-ignored = Ini diabaikan: { $names }.
notice-not-saving = Progres tidak disimpan
notice-not-saving-why = { $why }. Simpanan sebelumnya tetap utuh. Sisanya bisa diekspor di Setelan.
notice-repaired = Simpanan progres rusak
notice-saving-again = Progres disimpan lagi

the-link = Tautan
about-file = { $file }: { $what }
cannot-open = Ini tidak bisa dibuka
cannot-race = Trek ini tidak bisa dimainkan
more-problems = …dan { $count } lagi; wonky-wheel check menampilkan semuanya
track-not-kept = Trek ini gagal ditambahkan ke trekmu
reloaded = Dimuat ulang
reloaded-no-record = Dimuat ulang; kali ini tanpa rekor
not-reloaded = Tidak dimuat ulang: ini trek baik terakhir

no-champion = Tidak ada juara
no-champion-why = Tak ada bot yang bisa finis di trek ini.
no-replay = Tidak ada replay
ghost-damaged = Hantunya rusak.
ghosts-full = Waktu disimpan, tanpa hantunya
ghosts-full-why = Simpanan hantu sudah mencapai batas { $mebibytes } MiB. Simpan replay agar rekaman ini tidak hilang.
not-verified-time = Waktu tak terverifikasi
replay-exported = Replay diekspor

share-link-copied = Tautan disalin
share-code-copied = Kode disalin
share-link-run = Yang membukanya akan melawan hantumu.
share-link-track = Yang membukanya akan balapan di trekmu.
share-code-run = Yang menempelnya di gim akan melawan hantumu.
share-code-track = Yang menempelnya di gim akan balapan di trekmu.
share-long = Panjangnya { $count } karakter, bisa terpotong di chat.
share-too-large = Terlalu besar untuk tautan: kirim file ini
copy-failed = Gagal menyalin
copy-refused = Browser tidak mengizinkan. Kamu bisa mengekspor file untuk dikirim.

hitch-no-dialog = Dialog file tidak bisa dibuka
remedy-no-dialog = Seret file ke jendela ini, atau pasang zenity atau portal desktop.
hitch-dialog-is-open = Dialog file sudah terbuka
remedy-dialog-is-open = Mungkin ada di balik jendela ini.
hitch-chooser-needs-gesture = Gamepad tidak bisa memilih file
remedy-chooser-needs-gesture = Pilih ini dengan klik, ketukan, atau keyboard.
hitch-sound-needs-gesture = Browser menahan suara
remedy-sound-needs-gesture = Klik, ketuk, atau tekan tombol sekali agar bersuara.
