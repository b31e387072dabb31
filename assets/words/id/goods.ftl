# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

basket-empty = Kosong
basket-boost = Turbo
basket-boost-paid = +{ $worth },00 TURBO!
use-by-tap = Ketuk layar
use-by-click = Klik kanan

action-throw = Lempar
action-throw-at = Lempar ke { $name }
action-bowl = Gulirkan
action-fragile = Rapuh! Atau lempar
action-peel = Buang kulit
action-cloud = Tebar kabut
action-slick = Tuang minyak
action-rocket = Turbo roket
action-tow = Nebeng { $name }
action-cushion = Tangkis
action-lance = Tusuk depan

news-teetering = Pelan, nanti ambruk!
news-toppled = Ambruk
news-struck-by = { $good } dari { $name }
news-struck = { $good } kena { $name }!
news-own-goal = { $good }: punyamu sendiri!
news-rammed-by = Ditabrak { $name }
news-rammed = Kamu tabrak { $name }!
news-spilt = { $count } tumpah
news-blocked = Tisu gulung menangkisnya
news-broke-eggs = Telurnya pecah
news-reset = Denda reset: { $count }

dash-about = Ambil barang dari rak. Pakai, atau setor di garis untuk dapat turbo.
dash-rung-up = Disetor

list-aim = Ambil semua di daftarmu, lalu lewati kasir
list-how-to-play = Ambil semua barang di daftar, urutan bebas, dan jadilah yang pertama melewati kasir. Stok terbatas, jadi tabrak lawan dan pungut yang jatuh. Rak sering memberi dua sekaligus, lebihnya untuk dilempar. Denda reset: { $cost }.
list-complete = Sudah lengkap: ke kasir!
list-closes-in = Toko tutup dalam { $time }
list-paid = Lunas
list-has-paid = { $name } sudah bayar!
list-found = Dapat
list-too-late = Telat

receipt-line = { $count } × { $good }
receipt-total = TOTAL
receipt-in-cart = DI TROLI
receipt-summary = { $taken } diambil, { $used } dipakai, { $spilled } tumpah
