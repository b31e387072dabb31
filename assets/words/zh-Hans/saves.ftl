# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

save-too-large = 超出 { $mebibytes } MiB 的上限
save-too-many-files = 赛道和草稿超出 { $limit } 个的上限
save-newer = 格式版本为 { $version }，比本游戏的 { $known } 更新；请更新 Wonky Wheel
save-not-text = 不是文本
save-not-progress = 不是 Wonky Wheel 的进度文件
save-cut-short = 内容不完整
save-garbled = 第 { $line } 行内容错乱
save-unknown = 含有本游戏不认识的 "{ $name }"
save-bad-value = "{ $key }" 中有内容缺失或无效

save-broken-link = 这是个失效的链接
save-busy = 另一个游戏实例正在保存，尚未完成
save-storage-full = 本网站的存储空间已满
save-storage-blocked = 浏览器禁止此页面使用存储
save-no-export-folder = 没有可存放它的文件夹
save-no-export = 其中没有来自别处的 { $name }；请放一个进去，或拖到此窗口

save-unreadable = 无法读取 { $place }：{ $why }
save-unwritable = 无法写入 { $place }：{ $why }
save-left-alone = 未改动 { $place }：{ $why }
save-outgrown = 进度已超出 { $mebibytes } MiB 的上限

save-was-missing = { $place } 丢失了。
save-was-damaged = { $place } 已损坏：{ $why }。已另存为 { $aside }。
save-restored = 已恢复最近的完好副本。
save-afresh = 没有完好的副本，进度将从头开始。

save-summary = 设置 { $settings }，赛道纪录 { $records }，奖杯 { $trophies }
save-career = 赛事 { $events }，每日成绩 { $days }
save-files = 赛道 { $tracks }，草稿 { $drafts }
save-no-room = 未包含 { $name }，因为一次最多导出 { $mebibytes } MiB、{ $files } 个文件
save-file-unreadable = 未包含 { $name }，因为无法读取：{ $why }
save-more-files = 另有 { $count } 个文件也是如此

save-import-report = { $parts }。
save-added = 已添加赛道 { $tracks }，草稿 { $drafts }
save-already-here = { $count } 个文件已存在
save-renamed = { $old } 在这里改名为 { $new }
save-converted = { $name } 已转换为 UTF-8

earlier-lap = 单圈
earlier-race = 全程
earlier-trial = 计时赛
earlier-physics = { $kind }，物理版本 { $version }
earlier-layout = { $kind }，其他布局
