# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

pad-connected = 手柄已连接
pad-unplugged = 手柄已断开

notice-bad-setting = 有项已保存的设置无效
notice-settings-ignored = 已忽略：{ $names }。
notice-not-saving = 进度目前无法保存
notice-not-saving-why = { $why }。之前的存档不受影响，其余进度可在设置中导出。
notice-repaired = 存档已损坏
notice-saving-again = 进度已恢复保存

the-link = 链接
about-file = { $file }：{ $what }
cannot-open = 无法打开
cannot-race = 此赛道无法比赛
more-problems = …另有 { $count } 项；wonky-wheel check 可列出全部
track-not-kept = 无法把此赛道加入“我的赛道”
reloaded = 已重新载入
reloaded-no-record = 已重新载入；本次不计纪录
not-reloaded = 未重新载入：这是上一个正常的赛道

no-champion = 没有冠军
no-champion-why = 没有电脑能跑完这条赛道。
no-replay = 没有回放
ghost-damaged = 它的幽灵车已损坏。
ghosts-full = 成绩已保存，但不含幽灵车
ghosts-full-why = 已存的幽灵车达到了 { $mebibytes } MiB 的上限。想留下这一场，请保存回放。
not-verified-time = 成绩未通过验证
replay-exported = 回放已导出

share-link-copied = 链接已复制
share-code-copied = 分享码已复制
share-link-run = 打开它就能挑战你的幽灵车。
share-link-track = 打开它就能跑你的赛道。
share-code-run = 粘贴到游戏里就能挑战你的幽灵车。
share-code-track = 粘贴到游戏里就能跑你的赛道。
share-long = 长达 { $count } 个字符，有些聊天软件会把它截断。
share-too-large = 链接装不下：请发送此文件
copy-failed = 复制失败
copy-refused = 浏览器不允许复制。你可以导出文件再发送。

hitch-no-dialog = 无法打开文件对话框
remedy-no-dialog = 请把文件拖到此窗口，或安装 zenity 或桌面门户（desktop portal）。
hitch-dialog-is-open = 已有文件对话框打开
remedy-dialog-is-open = 它可能在此窗口后面。
hitch-chooser-needs-gesture = 手柄无法选择文件
remedy-chooser-needs-gesture = 请用鼠标、触屏或键盘选择此项。
hitch-sound-needs-gesture = 浏览器拦住了声音
remedy-sound-needs-gesture = 点一下屏幕或按任意键就能听到。
