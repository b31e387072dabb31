# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

file-no-home = нет домашней папки
file-missing = такого файла нет
file-read-only = доступ только для чтения
file-at = { $path }: { $cause }
file-folder-for-track = это папка
file-unreadable = не удаётся прочитать файл: { $cause }
file-unreadable-folder = не удаётся прочитать папку: { $cause }
file-unreadable-in-browser = браузер не может это прочитать
file-too-many-tracks = файлов больше предела: { $count }
file-newer-link = эта ссылка из более новой версии игры
file-run-for-track = это заезд, а не трасса

file-no-home-remedy = задай WONKY_WHEEL_HOME
file-missing-extension-remedy = может быть, { $path }?
file-missing-track-remedy = проверь имя и папку
file-unknown-track-remedy = укажи файл трассы или встроенную трассу: { $stems }
file-folder-for-track-remedy = укажи файл трассы в ней
file-unreadable-in-browser-remedy = выбери файл, а не папку
file-too-many-tracks-remedy = показаны только первые { $limit }
file-newer-link-remedy = обнови Wonky Wheel
