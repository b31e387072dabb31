# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

save-too-large = melebihi batas { $mebibytes } MiB
save-too-many-files = melebihi batas { $limit } trek dan draf
save-newer = formatnya { $version }, lebih baru dari format { $known } di gim ini; perbarui Wonky Wheel
save-not-text = ini bukan teks
save-not-progress = ini bukan file progres Wonky Wheel
save-cut-short = isinya terpotong
save-garbled = isinya kacau di baris { $line }
save-unknown = berisi "{ $name }", yang tidak dikenal gim ini
save-bad-value = ada yang hilang atau tidak valid di "{ $key }"

save-broken-link = ini tautan yang tidak menuju ke mana pun
save-busy = salinan lain gim ini sedang menyimpan dan belum selesai
save-storage-full = penyimpanan situs ini penuh
save-storage-blocked = browser memblokir penyimpanan halaman ini
save-no-export-folder = tidak ada folder untuk menaruhnya
save-no-export = tidak ada { $name } dari tempat lain; taruh di sana, atau seret ke jendela ini

save-unreadable = { $place } tidak bisa dibaca: { $why }
save-unwritable = { $place } tidak bisa ditulis: { $why }
save-left-alone = { $place } dibiarkan: { $why }
save-outgrown = Progres sudah melebihi batas { $mebibytes } MiB

save-was-missing = { $place } hilang.
save-was-damaged = { $place } rusak: { $why }. File itu disimpan sebagai { $aside }.
save-restored = Salinan baik terakhir dipulihkan.
save-afresh = Tidak ada salinan yang baik, jadi progres mulai dari awal.

save-summary = { $settings } setelan, { $records } rekor trek, { $trophies } trofi
save-career = { $events } ajang, { $days } waktu harian
save-files = { $tracks } trek, { $drafts } draf
save-no-room = { $name } tidak disertakan, karena ekspor maksimal { $mebibytes } MiB dan { $files } file
save-file-unreadable = { $name } tidak disertakan, karena tidak bisa dibaca: { $why }
save-more-files = begitu juga { $count } file lain

save-import-report = { $parts }.
save-added = Ditambahkan { $tracks } trek, { $drafts } draf
save-already-here = { $count } file sudah ada
save-renamed = { $old } dinamai { $new } di sini
save-converted = { $name } diubah ke UTF-8

earlier-lap = Lap
earlier-race = Balap
earlier-trial = Uji waktu
earlier-physics = { $kind }, fisika { $version }
earlier-layout = { $kind }, denah lain
