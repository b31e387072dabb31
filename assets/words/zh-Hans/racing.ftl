# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

hud-go = 冲！
hud-skip = 按任意键开始
hud-skip-by-tap = 点按开始
hud-photo-finish = 毫厘之差！
hud-photo-won = 领先{ $name } { $gap } 秒
hud-photo-lost = 落后{ $name } { $gap } 秒
hud-time-up = 时间到！
hud-placed = { $place }！
hud-lap = 圈
hud-lap-number = 第 { $lap } 圈
hud-lap-of = 第 { $lap }/{ $laps } 圈
hud-to-go = 剩余
hud-fell = 哎呀！
hud-track-changing = 注意：赛道正在变化
hud-metres = { $metres } 米
hud-cup-race = 第 { $race }/{ $races } 场：{ $track }
hud-demo = 电脑驾驶中
hud-pause-to-watch = 暂停即可观看

ghost-own = 个人最佳
ghost-champion = 冠军
ghost-challenger = 挑战者
verified = 已验证
not-verified = 未验证

lesson-push = 推动
lesson-push-hands = 两只手分别推
lesson-push-touch = 按住任意位置，向上拖
lesson-push-thumbs = 向上拖：单指双指都行
lesson-push-automatic = 车会自动前进
lesson-steer = 转向
lesson-steer-touch = 左右拖动来转向
lesson-steer-thumbs = 推一侧来转弯
lesson-steer-handle = 向左拖就向右转
lesson-brake = 急弯前先刹车
lesson-brake-touch = 入弯前向下拖来刹车
lesson-drift = 过弯时按住即可漂移
lesson-drift-toggle = 过弯时按一下漂移，再按一下加速
lesson-drift-mouse = 漂移：转弯时再点一下
lesson-drift-touch = 漂移：转弯时松手再按
lesson-take = 从绿圈里拿商品
lesson-use = 使用最上面的商品
lesson-use-mouse = 右键使用最上面的商品
lesson-use-touch = 点按使用最上面的商品
lesson-bank = 也可以留着：过线结账换加速
lesson-close-shave = 贴墙掠过而不碰到，可得加速

rules-race-name = 纯竞速
rules-dash-name = 扫货冲刺
rules-list-name = 购物清单
rules-bout-name = 碰碰大战
rules-dash-again = 再比一场
rules-dash-next = 下一赛道
rules-dash-finish = 冲线！
rules-list-again = 再买一趟
rules-list-next = 下一家店
rules-list-finish = 已付款！

rules-race-again = 再比一场
rules-race-next = 下一赛道
rules-race-finish = 冲线！
rules-bout-again = 再来一局
rules-bout-next = 下一竞技场
rules-bout-finish = 打烊啦！

rules-eggs-name = 鸡蛋快递
rules-cans-name = 罐头保龄球
rules-park-name = 代客泊车
rules-job-again = 再试一次
rules-job-next = 下一赛道
rules-job-finish = 收工！

job-eggs-aim = 过弯慢一点，什么都别碰
job-cans-aim = 撞倒每一堆罐头
job-park-aim = 在每个蓝色车位停稳
job-bay-near = 刹车，停进蓝色车位
job-cans = 罐头
job-bays = 车位

race-about = 没有商品，只拼车技。成绩计入纪录。
express-about = 特快级快 40%：过弯要收力或漂移。
mirror-about = 每条赛道都左右翻转。
race-lap = 第 { $lap } 圈
race-final-lap = 最后一圈
race-finish-within = 请在 { $time } 内完赛
race-others-have = 其他人还剩 { $time }
race-off-course = 偏离赛道
race-off-course-advice = 不许抄近道：这就送你回去
race-wrong-way = 方向反了
race-wrong-way-advice = 请掉头，或按 { $control }
race-wrong-way-advice-touch = 请掉头，或点圆形箭头
race-best-lap = 最快圈
race-behind = 落后
race-time = 用时
race-to-go = 还剩 { $metres } 米
race-record = 新纪录！
race-lap-record = 刷新最快圈！
race-record-by = { $name }创下新纪录！
race-lap-record-by = { $name }刷新最快圈！
race-timed-out = 时间用完了。
race-your-laps =
    { $count ->
        [1] 你的圈速：
        [2] 你的圈速：
        [3] 你的圈速：
       *[other] 最后几圈：
    }
no-record-unfair = 改动过、减过速或有辅助，不计纪录。

bout-aim = 撞他们，捡走掉落的商品
bout-how-to-play = { $seconds } 秒后车里商品最多的获胜。撞侧面或把手能撞落商品，开过去就能捡起。使用商品会消耗它，命中则能砸落好几件。每次复位损失 { $cost } 件。并列第一则进入加时决胜，仍不分胜负即为平局。
bout-ten-seconds = 最后十秒
bout-sudden-death = 加时决胜
bout-knocked = 击落
bout-goods = 商品
bout-drawn = 加时后仍不分胜负：平局
bout-tie-break = 商品数相同：击落多的排名靠前
bout-knocked-by = 击落：撞落 { $rams } 件，砸落 { $goods } 件
bout-resets-cost = 复位损失：{ $count }
bout-won-in-sudden-death = 加时获胜
bout-won-at-bell = 铃响时装得最满

paused = 已暂停
resume = 继续
leave-race = 退出
watch-ghost = 观看幽灵车

results-you-win = 你赢了！
results-you-came = 你获得{ $place }
results-draw = 平局
results-wins = { $name }获胜！
results-came = { $name }获得{ $place }
results-menu = 菜单
results-standings = 积分榜
results-try-again = 再试一次
results-race-ghost = 挑战幽灵车
results-race-champion = 挑战冠军
results-now-ghost = 这次的成绩成了你的幽灵车
results-medal-laps = 跑 { $laps } 圈才有奖牌
results-best = 个人新纪录！
results-best-medal = 个人新纪录：{ $medal }！
results-finished = 完赛！
results-keep = 收藏赛道
results-kept = “{ $name }”已加入“我的赛道”
results-next-event = 下一赛事
results-town = 小镇
results-stars =
    { $count ->
        [0] 这次没得星
        [1] 一颗星！
        [2] 两颗星！
       *[other] 三颗星！
    }

standings-after = 第 { $race }/{ $races } 场过后
rivalry-ahead = 最接近的对手{ $name }领先你 { $points } 分
rivalry-behind =
    { $points ->
        [0] 最接近的对手{ $name }与你同分
       *[other] 最接近的对手{ $name }落后你 { $points } 分
    }
rivalry-tag = 对手：{ $name }
standings-points = 积分
standings-next = 下一场
standings-podium = 领奖台

podium-you-win = 你赢得了{ $cup }！
podium-you-came = { $cup }{ $place }
podium-points = { $points } 分
podium-assisted = 有辅助：游戏已减速或开了转向辅助。

checking = 正在验证成绩
viewer-race = 挑战
viewer-play = 播放
viewer-step = 下一帧
viewer-step-back = 上一帧
viewer-cart = 推车
viewer-position = 进度
viewer-player = 玩家
viewer-bot = 电脑
viewer-hint-keys = 空格 暂停 · ← → 跳转 · , . 逐帧 · ↑ ↓ 速度 · C 换车 · G 挑战 · L 分享 · Ctrl+S 保存
viewer-hint-pad = A 暂停 · ← → 跳转 · LB RB 逐帧 · ↑ ↓ 速度 · X 换车 · Y 挑战 · Start 分享 · Back 保存
