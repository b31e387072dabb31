# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

sign-fruit-veg = 果蔬
sign-bakery = 烘焙
sign-frozen = 冷冻
sign-cereal-tins = 麦片罐头
sign-drinks = 饮料
sign-household = 日用品
sign-checkout = 结账处
sign-parking = 停车场
sign-cart-return = 还车处
sign-recycling = 回收站
sign-pay-here = 缴费处
sign-goods-in = 收货区
sign-packing = 打包区
sign-bulk-store = 大件仓
sign-dispatch = 发货区
sign-atrium = 中庭
sign-fashion = 时装
sign-toys = 玩具
sign-food-court = 美食广场
sign-check-in = 值机
sign-baggage = 行李
sign-duty-free = 免税店
sign-lanterns = 灯会
sign-street-food = 小吃街
sign-parade = 巡游
sign-exit = 出口
sign-gate = 登机口
sign-last-orders = 即将收摊
sign-start = 起点

sign-bay-a = A区
sign-bay-b = B区
sign-bay-c = C区
sign-bay-d = D区
sign-burgers = 汉堡
sign-clothes = 服装
sign-crusher = 压碎机
sign-fresh = 生鲜
sign-fries = 薯条
sign-fast-track = 快速通道
sign-hot-food = 热食
sign-keep-clear = 请勿占用
sign-level-5 = 5层
sign-pizza = 披萨
sign-plants = 绿植
sign-shakes = 奶昔
sign-sprinklers = 洒水器
sign-till = 收银
sign-tickets = 售票处
sign-wine = 葡萄酒

sign-door-closed = 关闭
sign-door-laps =
    { $count ->
        [1] 第{ $laps }圈
       *[other] 第{ $laps }圈
    }
