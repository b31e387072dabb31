# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

replay-error-empty = 内容为空
replay-error-not-a-parcel = 不是 Wonky Wheel 的回放或链接
replay-error-cut-in-header = 内容不完整，在开头附近就断了
replay-error-cut-short = 内容不完整：应有 { $of } 字节，只有 { $bytes } 字节

replay-error-damaged-start = 开头已损坏
replay-error-damaged-code = 已损坏：无法读取编码
replay-error-damaged-wrong-checksum = 已损坏：校验和不符
replay-error-damaged-wrong-size = 已损坏：解压后的大小与声明的不符
replay-error-damaged-added-to = 已损坏：末尾多出了内容
replay-error-damaged-sections = 分段数据已损坏
replay-error-damaged-header = 文件头已损坏
replay-error-damaged-track = 赛道数据已损坏
replay-error-damaged-carts = 推车数据已损坏
replay-error-damaged-inputs = 操作数据已损坏
replay-error-damaged-positions = 位置数据已损坏
replay-error-damaged-times = 时间数据已损坏
replay-error-damaged-scores = 得分数据已损坏
replay-error-damaged-checksums = 校验和数据已损坏
replay-error-damaged-end = 结尾已损坏

replay-error-too-large = 超出 { $mebibytes } MiB 的上限
replay-error-contents-too-large = 内容超出 { $mebibytes } MiB 的上限
replay-error-carts-past-limit = 推车数超出 1 到 { $carts } 辆的范围
replay-error-rules-past-limit = 规则超出某项限制，例如 1 到 { $laps } 圈
replay-error-too-long = 所有推车的总时长超出 { $hours } 小时的上限
replay-error-interrupted = 赛道在比赛中途被改动

replay-error-track-not-run = 这是赛道，不是回放

replay-error-newer-kind = 含有比本游戏更新的内容；请更新 Wonky Wheel
replay-error-newer-format = 格式版本为 { $version }，而本游戏最高支持 { $newest }；请更新 Wonky Wheel
replay-error-newer-section = 含有本游戏不认识的分段；请更新 Wonky Wheel
replay-error-newer-spec = 含有本游戏没有的内容；请更新 Wonky Wheel
replay-error-newer-name = 含有本游戏没有的内容（"{ $name }"）；请更新 Wonky Wheel
replay-error-newer-physics = 需要物理版本 { $physics }，而本游戏没有；请更新 Wonky Wheel
replay-error-newer-track = 所用赛道内置于更新版本的游戏；请更新 Wonky Wheel

replay-error-unsound-track = 赛道有问题：{ $problem }
replay-error-forged-track = 所用赛道冒充了 { $track }

replay-error-diverges = 从第 { $second } 秒起，操作数据与显示的比赛不符
replay-error-false-time = 声称 { $cart } 号车跑完第 { $lap } 圈时为 { $claimed } 秒，但按操作数据应为 { $found } 秒
replay-error-unearned-time = 声称 { $cart } 号车跑完第 { $lap } 圈时为 { $claimed } 秒，但按操作数据并无成绩
replay-error-missing-time = 声称 { $cart } 号车在第 { $lap } 圈结束时没有成绩，但按操作数据应为 { $found } 秒
replay-error-false-positions-or-scores = 操作数据与显示的位置或得分不符

match-error-no-room = 此赛道只容得下 { $room } 辆车，容不下 { $carts } 辆
match-error-rules-not-offered = 此赛道不支持 { $wanted }；请用 { $usual }
match-error-bad-roster = 一场比赛需要 1 到 { $carts } 辆车，每辆都要有自己的发车位和简短的名字
match-error-no-such-class = 物理版本 { $physics } 没有 { $class } 级别
match-error-no-such-cart = 物理版本 { $physics } 没有 { $cart } 这辆车
match-error-bad-start = 起步速度过快，或起点在地图之外
match-error-unknown-physics = 本游戏没有物理版本 { $physics }
match-error-unknown-id = 调校中有未知的 "{ $id }"
match-error-not-in-setup = 调校中的 { $knob } 不属于此配置
match-error-out-of-range = 调校中的 { $knob } 为 { $value }，不在 { $low } 到 { $high } 之间

verdict-other-setup = 未使用标准操控
verdict-other-start = 不是在发车区倒计时起跑的
verdict-slowed = 是在慢速下跑的
verdict-helped = 是开着转向辅助跑的
verdict-lookalike = 赛道与内置赛道同名，但并非同一条
verdict-retuned = 调校不是游戏默认的
verdict-unknown-physics = 用的是物理版本 { $physics }，而当前版本是 { $current }
