# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

pad-connected = パッドを接続しました
pad-unplugged = パッドが外れました

notice-bad-setting = 保存された設定に誤りがあります
notice-settings-ignored = 次の設定は無視します：{ $names }。
notice-not-saving = データを保存できていません
notice-not-saving-why = { $why }。以前のセーブはそのままです。残りは設定から書き出せます。
notice-repaired = セーブデータが壊れていました
notice-saving-again = また保存できるようになりました

the-link = リンク
about-file = { $file }：{ $what }
cannot-open = 開けません
cannot-race = このコースは走れません
more-problems = …ほか{ $count }件。wonky-wheel check で全件表示できます
track-not-kept = マイコースに追加できませんでした
reloaded = 再読み込みしました
reloaded-no-record = 再読み込みしました。この走行は記録されません
not-reloaded = 再読み込みできません：最後の正常なコースです

no-champion = 王者がいません
no-champion-why = このコースを完走できたCPUがいません。
no-replay = リプレイがありません
ghost-damaged = ゴーストが壊れています。
ghosts-full = ゴーストなしでタイムだけ保存しました
ghosts-full-why = ゴーストの保存容量が上限の{ $mebibytes } MiBに達しました。この走行を残すにはリプレイを保存してください。
not-verified-time = 未検証のタイムです
replay-exported = リプレイを書き出しました

share-link-copied = リンクをコピーしました
share-code-copied = コードをコピーしました
share-link-run = 開いた人はあなたのゴーストと対戦できます。
share-link-track = 開いた人はあなたのコースを走れます。
share-code-run = ゲームに貼りつけると、あなたのゴーストと対戦できます。
share-code-track = ゲームに貼りつけると、あなたのコースを走れます。
share-long = { $count }文字あるので、チャットによっては途中で切れます。
share-too-large = リンクには大きすぎます：このファイルを送ってください
copy-failed = コピーできませんでした
copy-refused = ブラウザに拒否されました。かわりにファイルを書き出して送れます。

hitch-no-dialog = ファイル選択画面を開けません
remedy-no-dialog = このウィンドウにファイルをドロップするか、zenity かデスクトップポータルを入れてください。
hitch-dialog-is-open = ファイル選択画面はもう開いています
remedy-dialog-is-open = このウィンドウの後ろにあるかもしれません。
hitch-chooser-needs-gesture = パッドではファイルを選べません
remedy-chooser-needs-gesture = クリック、タップ、キーのどれかで選んでください。
hitch-sound-needs-gesture = ブラウザが音を止めています
remedy-sound-needs-gesture = 一度クリックかタップをするか、キーを押すと鳴ります。
