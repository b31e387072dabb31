# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

career = Karier
career-percent = { $percent }% selesai
career-next = Berikutnya: { $reward } · { $need }
career-all-won = Semua hadiah jadi milikmu
career-alone = satu pemain

district-grocery = Jalan Raya
district-parking = Jalan Lingkar
district-freight = Depo
district-mall = Mal
district-holiday = Bandara
district-lantern = Pelabuhan

briefing-start = Mulai
briefing-prize = Hadiah bintang pertama: { $prize }
briefing-locked = Raih { $count } bintang lagi untuk ikut

goal-finish = Finis
goal-win = Menang
goal-place = Minimal posisi { $place }
goal-margin = Menang selisih { $seconds } dtk
goal-time = Dalam { $time }
goal-wall-hits =
    { $count ->
        [0] Jangan kena dinding
       *[other] Kena dinding maks. { $count } kali
    }
goal-eggs = Jaga { $count } kotak telur
goal-cans = Robohkan { $count } kaleng
goal-bays = Parkir di { $count } petak
goal-goods = Akhiri dengan { $count } barang
goal-boosts = Raih { $count } turbo drift
goal-banked = Setor { $count } barang
goal-used = Pakai { $count } barang
goal-medal = Medali { $medal }
goal-cup-trophy = Akhiri piala di tiga besar
goal-cup-win = Juarai piala dengan lawan { $level }

count-wall-hits = benturan { $count }
count-boosts = turbo { $count }
count-banked = disetor { $count }
count-used = dipakai { $count }
count-eggs = kotak { $count }
count-cans = kaleng { $count }
count-bays = petak { $count }
count-goods = barang { $count }

prize-won = Baru di garasi
need-event = raih bintang di { $event }
need-stars = kumpulkan { $count } bintang
need-medals =
    { $count ->
        [1] raih medali { $medal } di uji waktu
       *[other] raih medali { $medal } di { $count } trek
    }
need-trophy = raih trofi di { $cup }
need-streak = mainkan { $count } trek harian beruntun

paint-usual = Cat tomat
paint-bubblegum = Cat permen karet
paint-lime = Cat limau
paint-cocoa = Cat kakao
paint-navy = Cat dongker
paint-milk = Cat susu
paint-beetroot = Cat bit
paint-liquorice = Cat cincau
paint-gold = Cat emas
flag-usual = Tanpa bendera
flag-chequered = Bendera finis
flag-carrot = Panji wortel
flag-parking = Bendera parkir
flag-hazard = Bendera bahaya
flag-rainbow = Bendera pelangi
flag-windsock = Kantong angin
flag-koi = Umbul koi
flag-pirate = Bajak laut
horn-usual = Bel
horn-duck = Bebek
horn-klaxon = Telolet
horn-chime = Tukang es
horn-fanfare = Trompet
horn-foghorn = Suling kapal

beaten-rookie = Aku kan cuma pengganti.
beaten-penny = Angkanya sudah kucek dua kali. Ternyata kamu memang lebih cepat.
beaten-spike = Ha! Gila itu tadi. Ayo lagi.
beaten-minty = Oke, kamu menang. Tapi siapa yang lebih keren?
beaten-sly = Aku sengaja mengalah. Ini bagian dari rencana.
beaten-plum = Hm. Troli kecil. Dorongan besar.
beaten-gran = Wah, pintar, Cu. Hati-hati di jalan.
beaten-dozy = Sudah selesai? Aku ketinggalan, ya?
gloat-rookie = Hoki pemula. Semoga awet.
gloat-penny = Pas sesuai anggaran. Mau kukirimi hitungannya?
gloat-spike = Tadi kamu melambat. Buat apa, coba?
gloat-minty = Miring sepanjang jalan, tetap paling depan.
gloat-sly = Makasih sudah menarikku. Sendirian mana bisa.
gloat-plum = Tadi kamu menghalangi. Sekarang kamu di belakang.
gloat-gran = Enam puluh tahun belanja tiap Sabtu, Cu. Nih, permen.
gloat-dozy = Aku menang? Padahal lagi cari keju.

pleased-penny = Memuaskan. Dariku, itu pujian besar.
pleased-spike = Nah, begitu caranya diusir dari toko!
pleased-minty = Mulus. Hampir saja aku mencatat.
pleased-sly = Bagus sekali. Akan kubilang aku gurumu.
pleased-plum = Bagus. Plum senang.
pleased-gran = Hebat, Cu. Nenek tahu kamu pasti bisa.
pleased-dozy = Wah. Aku melek sampai habis.
let-down-penny = Hitungannya tidak cocok. Tolong ulangi.
let-down-spike = Terlalu hati-hati, atau malah kurang. Ayo lagi!
let-down-minty = Belum dapat iramanya. Santai, coba lagi.
let-down-sly = Aduh. Akan kubilang kita tak pernah kenal.
let-down-plum = Tidak. Ulang. Lebih keras.
let-down-gran = Tidak apa-apa, Cu. Yang kedua selalu lebih lancar.
let-down-dozy = Mungkin aku mimpi, tapi rasanya tadi kacau.
