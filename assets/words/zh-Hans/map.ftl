# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

map-start = 起点
map-finish = 终点
map-level = { $level } 层
map-incline = { $before } 层到 { $after } 层
map-laps = 第 { $laps } 圈
map-door = 门（{ $opens }）
map-door-timer = 门（开 { $open } 秒，关 { $shut } 秒）
map-key-incline = 坡道
map-key-pit = 坑
map-key-barrier = 护栏
map-key-door = 门
map-key-mover = 起跑时的移动物及其路径
map-key-region = 区域
map-key-decor = 装饰
map-paths-left-out = 因空间不足而未画路径的移动物：{ $count }
