# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

sign-fruit-veg = 野菜・果物
sign-bakery = パン
sign-frozen = 冷凍
sign-cereal-tins = シリアル・缶詰
sign-drinks = 飲料
sign-household = 日用品
sign-checkout = お会計
sign-parking = 駐車場
sign-cart-return = カート置き場
sign-recycling = 資源回収
sign-pay-here = 精算所
sign-goods-in = 入荷
sign-packing = 梱包
sign-bulk-store = 大型倉庫
sign-dispatch = 出荷
sign-atrium = 吹き抜け
sign-fashion = 衣料品
sign-toys = 玩具
sign-food-court = フードコート
sign-check-in = 搭乗手続き
sign-baggage = 手荷物
sign-duty-free = 免税店
sign-lanterns = ちょうちん
sign-street-food = 屋台
sign-parade = パレード
sign-exit = 出口
sign-gate = 搭乗口
sign-last-orders = まもなく閉店
sign-start = スタート

sign-bay-a = A区画
sign-bay-b = B区画
sign-bay-c = C区画
sign-bay-d = D区画
sign-burgers = バーガー
sign-clothes = 洋服
sign-crusher = プレス機
sign-fresh = 生鮮
sign-fries = ポテト
sign-fast-track = 優先レーン
sign-hot-food = お惣菜
sign-keep-clear = 駐停車禁止
sign-level-5 = 5階
sign-pizza = ピザ
sign-plants = 園芸
sign-shakes = シェイク
sign-sprinklers = 散水中
sign-till = レジ
sign-tickets = チケット
sign-wine = ワイン

sign-door-closed = 閉鎖中
sign-door-laps =
    { $count ->
        [1] { $laps }周目
       *[other] { $laps }周目
    }
