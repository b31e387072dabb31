# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

file-no-home = немає домашньої теки
file-missing = такого файлу немає
file-read-only = доступ лише для читання
file-at = { $path }: { $cause }
file-folder-for-track = це тека
file-unreadable = не вдається прочитати файл: { $cause }
file-unreadable-folder = не вдається прочитати теку: { $cause }
file-unreadable-in-browser = браузер не може це прочитати
file-too-many-tracks = файлів понад ліміт: { $count }
file-newer-link = це посилання з новішої версії гри
file-run-for-track = це заїзд, а не траса

file-no-home-remedy = задай WONKY_WHEEL_HOME
file-missing-extension-remedy = можливо, { $path }?
file-missing-track-remedy = перевір назву й теку
file-unknown-track-remedy = вкажи файл траси або вбудовану трасу: { $stems }
file-folder-for-track-remedy = вкажи файл траси в ній
file-unreadable-in-browser-remedy = вибери файл, а не теку
file-too-many-tracks-remedy = показано лише перші { $limit }
file-newer-link-remedy = онови Wonky Wheel
