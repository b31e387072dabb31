# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

settings-game = 游戏
settings-access = 无障碍
settings-touch = 触屏
settings-keys = 键盘
settings-pad = 手柄
settings-save = 存档
settings-defaults = 默认
defaults-title = 恢复默认设置？
defaults-body = 你在此页选择的操作设置不会保留。
defaults-restore = 恢复默认

setting-music = 音乐
setting-effects = 音效
volume =
    { $percent ->
        [0] 关
       *[other] { $percent }%
    }
setting-rewards = 赛事与奖励
setting-rewards-1 = 逐个赢取
setting-rewards-2 = 全部解锁
setting-speed = 游戏速度
game-speed =
    { $percent ->
        [100] 正常
       *[other] { $percent }%，不计纪录
    }
setting-fullscreen = 全屏
setting-fullscreen-1 = 关
setting-fullscreen-2 = 开
setting-camera = 镜头
setting-camera-1 = 触屏时旋转
setting-camera-2 = 固定朝北
setting-camera-3 = 旋转
setting-zoom = 缩放
setting-zoom-1 = 最远
setting-zoom-2 = 远
setting-zoom-3 = 标准
setting-zoom-4 = 近
setting-zoom-5 = 最近
setting-motion = 动效
setting-motion-1 = 完整
setting-motion-2 = 减弱
setting-sensitivity = 拖动灵敏度
setting-sensitivity-1 = 最低
setting-sensitivity-2 = 低
setting-sensitivity-3 = 中
setting-sensitivity-4 = 高
setting-sensitivity-5 = 最高
setting-steering = 右转方式
setting-steering-1 = 向右拖
setting-steering-2 = 推把手左侧
setting-throttle = 油门
setting-throttle-1 = 自动回弹
setting-throttle-2 = 保持不动
setting-throttle-3 = 自动推车
setting-rumble = 振动
setting-rumble-1 = 开
setting-rumble-2 = 关
setting-hand = 布局
setting-hand-1 = 右手
setting-hand-2 = 左手
setting-nexus-one = Nexus One
setting-nexus-one-1 = 关
setting-nexus-one-2 = 开
setting-nexus-one-3 = 开，理想触控
setting-graphics = 画质
setting-graphics-1 = 自动
setting-graphics-2 = 完整
setting-graphics-3 = 减少特效
setting-graphics-4 = 最低
setting-text-size = 文字大小
setting-text-size-1 = 标准
setting-text-size-2 = 大
setting-text-size-3 = 最大
setting-contrast = 高对比度
setting-name-tags = 购物车显示名字
setting-messages = 消息
setting-messages-1 = 自动消失
setting-messages-2 = 等我看完
setting-stick = 摇杆灵敏度
setting-push-1 = 按住
setting-push-2 = 按一下开，再按关
setting-push-3 = 自动

rebind-slot = { $command } { $number }
rebind-add = 添加
rebind-press = 请按… { $seconds }
rebind-gave-up = “{ $command }”让出了 { $control }
rebind-now-on = 它现在使用 { $control }。
rebind-refused = 未更改
rebind-only-one = “{ $command }”只有 { $control } 这一个键。请先给它另设一个。

settings-export = 导出
settings-export-line = 进度会自动保存。此操作会把进度连同你的赛道和草稿复制到文件。
settings-export-line-not-saving = 注意：进度目前无法保存。此操作会把进度连同你的赛道和草稿复制到文件。
settings-export-line-may-be-erased = 浏览器可能会清除进度。此操作会把进度连同你的赛道和草稿复制到文件。
settings-import = 导入
settings-import-line = 合并其他设备的导出文件。每一项都保留更好的那个。
export-done = 已导出：{ $what }
export-without-tracks = 已导出，但不含你的赛道：{ $why }
export-failed = 导出失败
export-downloaded = 已交给浏览器下载 { $file }。
import-done = 已导入
import-failed = 导入失败
import-tracks-failed = 纪录已导入，但部分赛道未能导入
import-settings-title = 也使用它的设置？
import-settings-body = 这会替换你的{ $settings }。
import-use-settings = 使用它的设置
import-keep-settings = 保留我的

saved-keys = 键盘按键
saved-gamepad = 手柄按键
saved-travel = 拖动灵敏度
saved-pushes-handle = 转向方式
saved-throttle = 油门方式
saved-left-handed = 布局
saved-nexus-one = Nexus One 设置
saved-camera = 镜头
saved-reduced-motion = 动效设置
saved-zoom = 缩放
saved-pace = 游戏速度
saved-music = 音乐音量
saved-effects = 音效音量
saved-cart = 推车
saved-difficulty = 难度
saved-dash = 所选规则
saved-class = 速度级别
saved-mirror = 镜像设置
saved-outfit = 装扮
saved-open-everything = 全部解锁设置
saved-rumble = 振动设置
saved-party = 游戏之夜的玩家和积分
saved-online = 联机名字和服务器
saved-language = 语言
saved-graphics = { setting-graphics }
saved-text-size = { setting-text-size }
saved-high-contrast = { setting-contrast }
saved-name-tags = { setting-name-tags }
saved-messages-wait = { setting-messages }
saved-help = { guest-steering }
saved-toggles-push = { command-push }
saved-toggles-drift = { command-drift }
saved-stick-sensitivity = { setting-stick }

language = 语言
language-system = 跟随系统
language-unreviewed = 译文由语言模型生成，未经任何人审校。如需更正，请修改游戏源代码 { $folder } 中对应的行，或到问题追踪页反馈。
