# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

file-no-home = 没有主文件夹
file-missing = 文件不存在
file-read-only = 它是只读的
file-at = { $path }：{ $cause }
file-folder-for-track = 这是个文件夹
file-unreadable = 无法读取文件：{ $cause }
file-unreadable-folder = 无法读取文件夹：{ $cause }
file-unreadable-in-browser = 浏览器无法读取它
file-too-many-tracks = 文件有 { $count } 个，超出上限
file-newer-link = 此链接来自更新版本的游戏
file-run-for-track = 这是比赛记录，不是赛道

file-no-home-remedy = 请设置 WONKY_WHEEL_HOME
file-missing-extension-remedy = 你是指 { $path } 吗？
file-missing-track-remedy = 请检查文件名和所在文件夹
file-unknown-track-remedy = 请指定赛道文件，或内置赛道：{ $stems }
file-folder-for-track-remedy = 请指定其中的赛道文件
file-unreadable-in-browser-remedy = 请选择文件，而不是文件夹
file-too-many-tracks-remedy = 只列出前 { $limit } 个
file-newer-link-remedy = 请更新 Wonky Wheel
