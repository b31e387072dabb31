# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

replay-error-empty = 中身が空です
replay-error-not-a-parcel = Wonky Wheelのリプレイやリンクではありません
replay-error-cut-in-header = 先頭付近で途切れています
replay-error-cut-short = 途切れています：{ $of }バイト中{ $bytes }バイトしかありません

replay-error-damaged-start = 先頭が壊れています
replay-error-damaged-code = 壊れています：コードを読めません
replay-error-damaged-wrong-checksum = 壊れています：チェックサムが合いません
replay-error-damaged-wrong-size = 壊れています：展開後のサイズが記載と違います
replay-error-damaged-added-to = 壊れています：末尾に余計なデータがあります
replay-error-damaged-sections = セクションが壊れています
replay-error-damaged-header = ヘッダーが壊れています
replay-error-damaged-track = コースのデータが壊れています
replay-error-damaged-carts = カートのデータが壊れています
replay-error-damaged-inputs = 操作のデータが壊れています
replay-error-damaged-positions = 位置のデータが壊れています
replay-error-damaged-times = タイムのデータが壊れています
replay-error-damaged-scores = 得点のデータが壊れています
replay-error-damaged-checksums = チェックサムのデータが壊れています
replay-error-damaged-end = 末尾が壊れています

replay-error-too-large = 上限の{ $mebibytes } MiBを超えています
replay-error-contents-too-large = 中身が上限の{ $mebibytes } MiBを超えています
replay-error-carts-past-limit = カートの数が1～{ $carts }台の範囲外です
replay-error-rules-past-limit = ルールが制限（1～{ $laps }周など）を超えています
replay-error-too-long = 全カートの合計時間が上限の{ $hours }時間を超えています
replay-error-interrupted = レース中にコースが変更されました

replay-error-track-not-run = リプレイではなくコースです

replay-error-newer-kind = このゲームより新しい内容を含みます。Wonky Wheelを更新してください
replay-error-newer-format = 形式が{ $version }ですが、このゲームは{ $newest }までしか読めません。Wonky Wheelを更新してください
replay-error-newer-section = このゲームの知らないセクションがあります。Wonky Wheelを更新してください
replay-error-newer-spec = このゲームにないものを含みます。Wonky Wheelを更新してください
replay-error-newer-name = このゲームにないもの（"{ $name }"）を含みます。Wonky Wheelを更新してください
replay-error-newer-physics = このゲームにない物理バージョン{ $physics }が必要です。Wonky Wheelを更新してください
replay-error-newer-track = もっと新しいゲームの内蔵コースを使っています。Wonky Wheelを更新してください

replay-error-unsound-track = コースに問題があります：{ $problem }
replay-error-forged-track = コースが「{ $track }」を名乗っていますが、別物です

replay-error-diverges = { $second }秒から先、操作データとレース内容が一致しません
replay-error-false-time = カート{ $cart }の{ $lap }周目終了時は{ $claimed }秒とありますが、操作データでは{ $found }秒です
replay-error-unearned-time = カート{ $cart }の{ $lap }周目終了時は{ $claimed }秒とありますが、操作データではタイムが出ません
replay-error-missing-time = カート{ $cart }の{ $lap }周目終了時はタイムなしとありますが、操作データでは{ $found }秒です
replay-error-false-positions-or-scores = 操作データと、位置または得点が一致しません

match-error-no-room = このコースは{ $room }台までで、{ $carts }台は並べません
match-error-rules-not-offered = このコースでは { $wanted } を遊べません。{ $usual } を使ってください
match-error-bad-roster = 試合は1～{ $carts }台で、それぞれに専用のグリッドと短い名前が必要です
match-error-no-such-class = 物理バージョン{ $physics }に { $class } クラスはありません
match-error-no-such-cart = 物理バージョン{ $physics }に { $cart } カートはありません
match-error-bad-start = スタートが速すぎるか、マップの外です
match-error-unknown-physics = このゲームに物理バージョン{ $physics }はありません
match-error-unknown-id = 調整に不明な "{ $id }" があります
match-error-not-in-setup = 調整にある { $knob } は、このタイプにはありません
match-error-out-of-range = 調整の { $knob } が{ $value }で、{ $low }～{ $high }の範囲外です

verdict-other-setup = 標準の操縦タイプで走っていません
verdict-other-start = グリッドからカウントダウンで始まっていません
verdict-slowed = スローでプレイされています
verdict-helped = ハンドル補助を使っています
verdict-lookalike = 内蔵コースと同じ名前の、別のコースです
verdict-retuned = 調整がゲーム標準ではありません
verdict-unknown-physics = 物理バージョン{ $physics }で作られていますが、現在は{ $current }です
