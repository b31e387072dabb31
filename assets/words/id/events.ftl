# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

event-first-push = Dorongan Awal
brief-first-push = Baru di kota ini, Cu? Bawa troli keliling toko sekali, biar terbiasa.

event-clean-aisle = Lorong Rapi
brief-clean-aisle = Tiap benturan merugikan lajumu, juga kaleng orang. Lihat ke depan, belok lebih awal.

event-mind-the-bays = Awas Petak
brief-mind-the-bays = Jalan itu gampang. Sekarang belajar berhenti: rem di tiap petak biru sampai bunyi ting.

event-can-alley = Gang Kaleng
brief-can-alley = Kalengnya sudah capek-capek disusun, tak sopan kalau tak ditabrak. Pakai seluruh jalan!

event-duel-dozy = Duel Dozy
brief-duel-dozy = Balapan? Boleh. Tempel di belakangku, nanti kamu lebih cepat. Aku lupa kenapa.

event-first-shop = Belanja Perdana
brief-first-shop = Lewat dekat cincin hijau untuk mengambil barangnya. Di garis, barang disetor dan kamu dapat turbo.

event-food-fight = Perang Makanan
brief-food-fight = Tidak harus dibayar, kok. Dilempar juga boleh.

brief-grocery-cup = Empat balapan, tiap posisi dapat poin. Kalau unggul, kamu start dari belakang. Kejam, ya?

event-going-sideways = Jalan Miring
brief-going-sideways = Tahan drift di tikungan sampai memercik, lalu lepas. Dorongannya gratis.

event-egg-run = Antar Telur
brief-egg-run = Enam kotak, buat kue. Kalau tumpukannya miring, pelan dulu sampai tegak.

event-loose-casters = Roda Liar
brief-loose-casters = Yang ini keempat rodanya berputar bebas. Arahkan lebih awal, biarkan meluncur.

event-duel-gran = Duel Nenek
brief-duel-gran = Nenek hafal tiap helai rumput di sini, Cu. Jangan ketinggalan, ya.

event-ring-road-trial = Kejar Waktu
brief-ring-road-trial = Cuma kamu dan jam. Rekaman terbaikmu kembali jadi hantu untuk dikalahkan.

event-hold-the-lid = Tutup Rapat
brief-hold-the-lid = Pinjam Tartan Nenek. Biar saja ditabrak: isinya jarang tumpah.

event-valet = Valet
brief-valet = Empat mobil, empat petak, dan jangan tanya punya siapa.

brief-parking-cup = Lalu lintas, pelontar, aspal basah. Akhirnya, ada bahayanya sedikit.

event-back-to-front = Serba Terbalik
brief-back-to-front = Yang ini belok pakai ekor. Masukkan ke petak. Jangan merusak. Banyak-banyak.

event-cellar-skittles = Boling Kolong
brief-cellar-skittles = Kalengnya kususun di bawah tanah. Lalu lupa di mana. Bisa carikan? Pakai troli?

event-duel-plum = Duel Plum
brief-duel-plum = Plum jalan lurus. Semua minggir. Kamu juga akan minggir.

event-closing-time = Jam Tutup
brief-closing-time = Ada delapan barang di daftar, dan toko mau tutup. Rencanakan rutemu.

event-conveyor-trial = Ban Berjalan
brief-conveyor-trial = Ada konveyor yang membantu, ada yang tidak. Silakan cari tahu sendiri.

event-fully-charged = Baterai Penuh
brief-fully-charged = Ada motornya! Hampir tak perlu apa-apa. Makanya aku suka.

event-fragile-freight = Awas Pecah
brief-fragile-freight = Telur. Forklif. Jangan sampai bertemu.

brief-freight-cup = Wilayah Plum. Piala Plum. Ambil kalau bisa.

event-cart-return = Troli Pulang
brief-cart-return = Kembalikan sederet sekaligus. Kalau ada kaleng di jalan, malah bagus.

event-duel-sly = Duel Sly
brief-duel-sly = Silakan duluan. Sungguh. Aku paling jago kalau tepat di belakang.

event-express-lane = Jalur Ekspres
brief-express-lane = Di Ekspres semua lebih cepat, tapi tikungannya tetap sama. Lepas gas, atau drift.

event-on-thin-ice = Es Tipis
brief-on-thin-ice = Troli senggol di atas es. Mobil kecil itu tidak selip. Aku sih muter-muter saja.

event-going-up = Naik Terus
brief-going-up = Bawa ini ke lantai teratas, Cu, dan jangan salah eskalator.

event-toy-town-trial = Tepat Waktu
brief-toy-town-trial = Keretanya punya jadwal. Hafalkan, dan kamu tak perlu melambat.

event-duel-minty = Duel Minty
brief-duel-minty = Siapa pun bisa mengitari air mancur. Kamu bisa sambil bergaya?

brief-mall-cup = Lantai mengilap, cahaya bagus. Memang dibuat untukku.

event-room-service = Layanan Kamar
brief-room-service = Hotel takkan merasa kehilangan. Pepetkan ke dinding, biar rolnya yang bekerja.

event-arrivals = Kedatangan
brief-arrivals = Cuma perasaanku, atau hari ini semuanya terbalik?

event-duel-spike = Duel Spike
brief-duel-spike = Landasan pacu, troli Ekspres, tanpa rem. Yah, remku sih sudah kucopot.

event-last-orders = Order Terakhir
brief-last-orders = Daftar besar. Toko besar. Mau tutup.

event-lost-luggage = Koper Hilang
brief-lost-luggage = Parkir dengan empat roda liar. Mirip menari, tapi harus berhenti.

event-departures-trial = Panggilan Akhir
brief-departures-trial = Pesawat Nenek mau berangkat, Cu. Lari duluan, tahan gerbangnya.

event-rotor-wash = Angin Rotor
brief-rotor-wash = Delapan troli di satu helipad. Mana mungkin aman?

brief-holiday-cup = Nenek siap untuk segala cuaca. Kamu siap melawan Nenek?

event-fireworks = Kembang Api
brief-fireworks = Kaleng, gelap-gelapan, Ekspres. Yang ini sengaja kusimpan.

event-egg-noodles = Mi Telur
brief-egg-noodles = Warung mi butuh telur. Aku mau saja pergi, tapi ada kuah di lantai.

event-market-day = Hari Pasar
brief-market-day = Daftar kita semua sama, dan barangnya tidak cukup. Sayang sekali.

event-dragon-dance = Tari Naga
brief-dragon-dance = Bawa Si Oleng punyaku, ajak menari mengitari naga. Tiap tikungan, ya.

event-lantern-trial = Mati Lampu
brief-lantern-trial = Nanti gelap. Tetap ngebut.

event-duel-penny = Duel Penny
brief-duel-penny = Aku tak pernah ketinggalan feri terakhir, dan tak pernah tiba nomor dua.

brief-lantern-cup = Piala terakhir, dan kemenangannya sudah kuanggarkan.

event-last-trolley = Troli Terakhir
brief-last-trolley = Semua ikut, Ekspres, mode cermin. Apa pun hasilnya, Cu, kamu sudah jadi bagian dari kami.
