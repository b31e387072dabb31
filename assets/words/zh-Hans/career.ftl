# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

career = 生涯
career-percent = 已完成 { $percent }%
career-next = 下一个：{ $reward } · { $need }
career-all-won = 奖励全部到手
career-alone = 仅限单人

district-grocery = 商业街
district-parking = 环城路
district-freight = 货运站
district-mall = 商场
district-holiday = 机场
district-lantern = 港口

briefing-start = 开始
briefing-prize = 首星奖励：{ $prize }
briefing-locked = 再得 { $count } 颗星即可参加

goal-finish = 完赛
goal-win = 获胜
goal-place = 至少拿到{ $place }
goal-margin = 领先 { $seconds } 秒获胜
goal-time = { $time } 内完成
goal-wall-hits =
    { $count ->
        [0] 全程不碰墙
       *[other] 最多撞墙 { $count } 次
    }
goal-eggs = 保住 { $count } 盒鸡蛋
goal-cans = 撞倒 { $count } 个罐头
goal-bays = 停进 { $count } 个车位
goal-goods = 结束时有 { $count } 件商品
goal-boosts = 漂移加速 { $count } 次
goal-banked = 结账 { $count } 件商品
goal-used = 使用 { $count } 件商品
goal-medal = { $medal }奖牌
goal-cup-trophy = 杯赛进入前三
goal-cup-win = 以{ $level }难度赢得杯赛

count-wall-hits = 撞墙 { $count }
count-boosts = 加速 { $count }
count-banked = 结账 { $count }
count-used = 使用 { $count }
count-eggs = 鸡蛋 { $count }
count-cans = 罐头 { $count }
count-bays = 车位 { $count }
count-goods = 商品 { $count }

prize-won = 车库上新
need-event = 在“{ $event }”中得一颗星
need-stars = 集齐 { $count } 颗星
need-medals =
    { $count ->
        [1] 在计时赛中赢得{ $medal }奖牌
       *[other] 在 { $count } 条赛道赢得{ $medal }奖牌
    }
need-trophy = 在{ $cup }中赢得奖杯
need-streak = 连续 { $count } 天跑每日赛道

paint-usual = 番茄红漆
paint-bubblegum = 泡泡糖粉漆
paint-lime = 青柠绿漆
paint-cocoa = 可可棕漆
paint-navy = 海军蓝漆
paint-milk = 牛奶白漆
paint-beetroot = 甜菜紫漆
paint-liquorice = 甘草黑漆
paint-gold = 金漆
flag-usual = 不插旗
flag-chequered = 方格旗
flag-carrot = 胡萝卜旗
flag-parking = 停车旗
flag-hazard = 警示旗
flag-rainbow = 彩虹旗
flag-windsock = 风向袋
flag-koi = 鲤鱼旗
flag-pirate = 海盗旗
horn-usual = 车铃
horn-duck = 鸭子喇叭
horn-klaxon = 高音喇叭
horn-chime = 雪糕车铃
horn-fanfare = 号角
horn-foghorn = 雾笛

beaten-rookie = 我只是来替班的嘛。
beaten-penny = 我核对了两遍。你确实更快。
beaten-spike = 哈！够狠。再来一次。
beaten-minty = 行，你赢了。可谁更帅？
beaten-sly = 这局是我让你的，都在计划之中。
beaten-plum = 嗯。车小。劲大。
beaten-gran = 哎哟，真棒，孩子。路上慢点啊。
beaten-dozy = 比完了？我错过了？
gloat-rookie = 新手运气好。但愿别用光。
gloat-penny = 和预算分毫不差。要看看我的账本吗？
gloat-spike = 你刚才减速了。怎么会有人减速呢？
gloat-minty = 一路横着走，照样在前头。
gloat-sly = 多谢你带我一程。光靠我可不行。
gloat-plum = 你刚才挡路。现在你在后面。
gloat-gran = 六十年的集可不是白赶的，孩子。来颗薄荷糖。
gloat-dozy = 我赢了？我在找奶酪呢。

pleased-penny = 合格。我可很少这么夸人。
pleased-spike = 想上商店黑名单，就得这么干！
pleased-minty = 丝滑。我差点掏本子记下来。
pleased-sly = 漂亮。我就说是我教的。
pleased-plum = 好。大李满意。
pleased-gran = 真好，孩子。我就知道你能行。
pleased-dozy = 哇，我居然全程没睡着。
let-down-penny = 这账对不上。请重来一遍。
let-down-spike = 不是太小心，就是太不小心。再来！
let-down-minty = 还没找到节奏。放松点，再试试。
let-down-sly = 哎呀。我就说不认识你。
let-down-plum = 不行。重来。使劲。
let-down-gran = 没事，孩子。一回生，二回熟。
let-down-dozy = 可能是我在做梦，不过刚才好像不太妙。
