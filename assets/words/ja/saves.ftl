# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

save-too-large = 上限の{ $mebibytes } MiBを超えています
save-too-many-files = コースと下書きが上限の{ $limit }個を超えています
save-newer = 形式が{ $version }で、このゲームの{ $known }より新しいものです。Wonky Wheelを更新してください
save-not-text = テキストではありません
save-not-progress = Wonky Wheelのセーブデータではありません
save-cut-short = 途中で切れています
save-garbled = { $line }行目が壊れています
save-unknown = このゲームの知らない "{ $name }" を含みます
save-bad-value = "{ $key }" の中に、欠けた値か正しくない値があります

save-broken-link = リンク先がありません
save-busy = 別に起動しているゲームがまだ保存中です
save-storage-full = このサイトの保存領域がいっぱいです
save-storage-blocked = ブラウザがこのページの保存をブロックしています
save-no-export-folder = 保存先のフォルダがありません
save-no-export = ほかから持ってきた { $name } がありません。そこに置くか、このウィンドウにドロップしてください

save-unreadable = { $place } を読めません：{ $why }
save-unwritable = { $place } に書き込めません：{ $why }
save-left-alone = { $place } には手をつけません：{ $why }
save-outgrown = セーブデータが上限の{ $mebibytes } MiBを超えました

save-was-missing = { $place } がありませんでした。
save-was-damaged = { $place } が壊れていました：{ $why }。{ $aside } として残してあります。
save-restored = 最後の正常なコピーを復元しました。
save-afresh = 正常なコピーがないため、最初からになります。

save-summary = 設定 { $settings }、コース記録 { $records }、トロフィー { $trophies }
save-career = イベント { $events }、日替わりタイム { $days }
save-files = コース { $tracks }、下書き { $drafts }
save-no-room = 書き出しは{ $mebibytes } MiB、{ $files }ファイルまでのため、{ $name } は除外しました
save-file-unreadable = { $name } は読めないため除外しました：{ $why }
save-more-files = ほか{ $count }ファイルも同様

save-import-report = { $parts }。
save-added = コース{ $tracks }個、下書き{ $drafts }個を追加
save-already-here = { $count }ファイルはすでにありました
save-renamed = { $old } は { $new } という名前になりました
save-converted = { $name } をUTF-8に変換しました

earlier-lap = ラップ
earlier-race = レース
earlier-trial = アタック
earlier-physics = { $kind }、物理 { $version }
earlier-layout = { $kind }、別レイアウト
