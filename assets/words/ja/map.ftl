# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

map-start = スタート
map-finish = ゴール
map-level = 階 { $level }
map-incline = 階 { $before }から{ $after }へ
map-laps = { $laps }周目
map-door = ドア（{ $opens }）
map-door-timer = ドア（開{ $open }秒、閉{ $shut }秒）
map-key-incline = スロープ
map-key-pit = 穴
map-key-barrier = 柵
map-key-door = ドア
map-key-mover = スタート時の移動物とその経路
map-key-region = 区画
map-key-decor = 飾り
map-paths-left-out = スペースの都合で経路を省いた移動物：{ $count }
