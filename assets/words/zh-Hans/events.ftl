# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

event-first-push = 初次上路
brief-first-push = 刚搬来吧，孩子？推车绕店里转一圈，找找感觉。

event-clean-aisle = 秋毫无犯
brief-clean-aisle = 每撞一下都要赔上速度，还有别人的罐头。看远点，早转向。

event-mind-the-bays = 停车入位
brief-mind-the-bays = 跑起来容易，现在学学停：在每个蓝色车位里刹住，等它“叮”一声。

event-can-alley = 罐头巷
brief-can-alley = 人家辛辛苦苦码好的罐头，不撞多没礼貌。整条路都用上！

event-duel-dozy = 对决迷糊
brief-duel-dozy = 比赛？好吧。紧跟在我后面你会更快。为什么来着，我忘了。

event-first-shop = 初次购物
brief-first-shop = 靠近绿圈就能拿走商品。过线时会结账，换给你一次加速。

event-food-fight = 食物大战
brief-food-fight = 不一定要付钱。还可以扔。

brief-grocery-cup = 四场比赛，每个名次都有分。跑得好，下场就从后排发车。残忍吧？

event-going-sideways = 横着走
brief-going-sideways = 过弯时按住漂移，冒火花了再松手。这一下加速是白送的。

event-egg-run = 鸡蛋快递
brief-egg-run = 六盒，做蛋糕用的。要是摞歪了就慢点，等它稳住。

event-loose-casters = 万向轮
brief-loose-casters = 这辆车四个轮子都会转向。早点摆好车头，让它滑。

event-duel-gran = 对决奶奶
brief-duel-gran = 这草坪上每根草我都认识，孩子。可要跟紧喽。

event-ring-road-trial = 争分夺秒
brief-ring-road-trial = 只有你和秒表。你的最佳成绩会变成幽灵车，等你来超。

event-hold-the-lid = 捂紧盖子
brief-hold-the-lid = 我的格子车借你。随他们撞，掉不出多少东西。

event-valet = 代客泊车
brief-valet = 四辆车，四个车位，别问车是谁的。

brief-parking-cup = 车流、跳台、湿路面。总算有个带点危险的地方了。

event-back-to-front = 前后颠倒
brief-back-to-front = 这辆用屁股转向。停进车位。别撞坏东西。尽量。

event-cellar-skittles = 酒窖保龄球
brief-cellar-skittles = 我把罐头码在酒窖里，然后忘了在哪儿。帮我找找好吗？用车找？

event-duel-plum = 对决大李
brief-duel-plum = 大李走直线。东西会让开。你也会。

event-closing-time = 打烊时分
brief-closing-time = 清单上有八样，卷帘门正往下落。规划好路线。

event-conveyor-trial = 带你一程
brief-conveyor-trial = 有的传送带帮忙，有的帮倒忙。哪条是哪条，你自己试吧。

event-fully-charged = 电量满格
brief-fully-charged = 它有马达！几乎什么都不用干，所以我喜欢。

event-fragile-freight = 小心轻放
brief-fragile-freight = 鸡蛋。叉车。别碰到一起。

brief-freight-cup = 大李的货场。大李的奖杯。来拿。

event-cart-return = 推车归位
brief-cart-return = 一整排一次推回去。路上要是有罐头挡着，那就更好了。

event-duel-sly = 对决滑头
brief-duel-sly = 你先请。真的，别客气。我跟在人后头才发挥得最好。

event-express-lane = 特快通道
brief-express-lane = 特快级什么都更快，弯道却一点没变宽。要么收力，要么漂移。

event-on-thin-ice = 如履薄冰
brief-on-thin-ice = 溜冰场上玩碰碰车。那辆小车不打滑。我嘛，基本都在转圈。

event-going-up = 更上一层楼
brief-going-up = 把这些送到顶楼去，孩子，可别坐错了扶梯。

event-toy-town-trial = 分秒不差
brief-toy-town-trial = 火车按时刻表运行。背下来，你就不用减速。

event-duel-minty = 对决薄荷
brief-duel-minty = 绕喷泉谁都会。你能绕得有范儿吗？

brief-mall-cup = 地板锃亮，灯光到位。简直是为我准备的。

event-room-service = 客房服务
brief-room-service = 少这一辆，酒店发现不了。贴着墙跑，滚轮会替你出力。

event-arrivals = 到达大厅
brief-arrivals = 是我没睡醒，还是今天什么都反过来了？

event-duel-spike = 对决刺头
brief-duel-spike = 机场跑道，特快推车，没有刹车。反正我的已经拆了。

event-last-orders = 最后采购
brief-last-orders = 单子长。店很大。快关门了。

event-lost-luggage = 失踪的行李
brief-lost-luggage = 用四个万向轮停车。就像跳舞，只不过得停下来。

event-departures-trial = 催促登机
brief-departures-trial = 我的航班在登机了，孩子。你先跑过去，让他们等等我。

event-rotor-wash = 旋翼狂风
brief-rotor-wash = 八辆车挤一块停机坪。能出什么好事呢？

brief-holiday-cup = 我的行李能应付各种天气。你的能应付我吗？

event-fireworks = 烟花
brief-fireworks = 罐头，摸黑，特快级。这可是我压箱底的。

event-egg-noodles = 鸡蛋面
brief-egg-noodles = 面摊要鸡蛋。我本想自己去，可地上全是汤。

event-market-day = 赶集日
brief-market-day = 大家的清单都一样，货却不够分。真可惜。

event-dragon-dance = 舞龙
brief-dragon-dance = 推上我的老歪轮，绕着龙舞一回。记着，每个弯都要舞。

event-lantern-trial = 熄灯
brief-lantern-trial = 会变黑。照样冲。

event-duel-penny = 对决佩妮
brief-duel-penny = 末班渡轮我从没误过，也从没第二个到过。

brief-lantern-cup = 最后一个杯赛，夺冠已列入我的预算。

event-last-trolley = 末班推车
brief-last-trolley = 全员上阵，特快级，镜像赛道。不管输赢，孩子，你都是自己人了。
