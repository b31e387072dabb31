# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

file-no-home = folder home tidak ada
file-missing = file tidak ditemukan
file-read-only = hanya bisa dibaca
file-at = { $path }: { $cause }
file-folder-for-track = ini folder
file-unreadable = file tidak bisa dibaca: { $cause }
file-unreadable-folder = folder tidak bisa dibaca: { $cause }
file-unreadable-in-browser = browser tidak bisa membacanya
file-too-many-tracks = { $count } file melebihi batas
file-newer-link = tautan ini dari gim yang lebih baru
file-run-for-track = ini rekaman, bukan trek

file-no-home-remedy = atur WONKY_WHEEL_HOME
file-missing-extension-remedy = maksudmu { $path }?
file-missing-track-remedy = periksa nama dan foldernya
file-unknown-track-remedy = sebutkan file trek, atau trek bawaan: { $stems }
file-folder-for-track-remedy = sebutkan file trek di dalamnya
file-unreadable-in-browser-remedy = pilih file, bukan folder
file-too-many-tracks-remedy = hanya { $limit } pertama yang ditampilkan
file-newer-link-remedy = perbarui Wonky Wheel
