# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

basket-empty = 空
basket-boost = 加速
basket-boost-paid = +{ $worth }.00 加速！
use-by-tap = 点按屏幕
use-by-click = 右键

action-throw = 扔出
action-throw-at = 砸向{ $name }
action-bowl = 滚出
action-fragile = 易碎！也能扔
action-peel = 丢香蕉皮
action-cloud = 向后撒粉
action-slick = 向后泼油
action-rocket = 火箭加速
action-tow = 让{ $name }拖着走
action-cushion = 挡一次攻击
action-lance = 向前突刺

news-teetering = 慢点，要倒了！
news-toppled = 倒了
news-struck-by = 中了{ $name }的{ $good }
news-struck = { $good }命中{ $name }！
news-own-goal = { $good }：自作自受！
news-rammed-by = 被{ $name }撞了
news-rammed = 你撞了{ $name }！
news-spilt = 掉了 { $count } 件
news-blocked = 卷纸挡下了一击
news-broke-eggs = 鸡蛋碎了
news-reset = 复位损失 { $count } 件

dash-about = 从货架上拿商品。直接用掉，或过线结账换加速。
dash-rung-up = 已结账

list-aim = 拿齐清单上的商品，再去收银台
list-how-to-play = 拿齐清单上的商品，顺序不限，抢先通过收银台。库存有限，不妨撞撞对手，捡走掉出来的东西。货架常常拿一送一，多的那件可以扔。每次复位损失 { $cost } 件。
list-complete = 拿齐了，快去收银台！
list-closes-in = 距打烊还有 { $time }
list-paid = 已付款
list-has-paid = { $name }付款了！
list-found = 已找到
list-too-late = 太迟了

receipt-line = { $count } × { $good }
receipt-total = 合计
receipt-in-cart = 车内商品
receipt-summary = 拿了 { $taken }，用了 { $used }，掉了 { $spilled }
