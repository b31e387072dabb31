# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

file-no-home = ホームフォルダがありません
file-missing = ファイルがありません
file-read-only = 読み取り専用です
file-at = { $path }：{ $cause }
file-folder-for-track = これはフォルダです
file-unreadable = ファイルを読めません：{ $cause }
file-unreadable-folder = フォルダを読めません：{ $cause }
file-unreadable-in-browser = ブラウザで読めません
file-too-many-tracks = ファイルが{ $count }個あり、上限を超えています
file-newer-link = 新しいバージョンのゲームのリンクです
file-run-for-track = コースではなく走行データです

file-no-home-remedy = WONKY_WHEEL_HOME を設定してください
file-missing-extension-remedy = { $path } のことですか？
file-missing-track-remedy = 名前とフォルダを確認してください
file-unknown-track-remedy = コースファイルか、内蔵コースを指定してください：{ $stems }
file-folder-for-track-remedy = 中のコースファイルを指定してください
file-unreadable-in-browser-remedy = フォルダではなくファイルを選んでください
file-too-many-tracks-remedy = 最初の{ $limit }個だけ表示します
file-newer-link-remedy = Wonky Wheelを更新してください
