# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

event-first-push = はじめのひと押し
brief-first-push = この町は初めてかい？カートで店をひと回りして、慣れておいで。

event-clean-aisle = 通路はきれいに
brief-clean-aisle = ぶつかるたびに速度と誰かの缶詰が犠牲になります。先を見て、早めに曲がること。

event-mind-the-bays = 枠にピタリ
brief-mind-the-bays = 進むのは簡単。次は止まり方です。青い枠の中で、音が鳴るまでブレーキを。

event-can-alley = 缶詰横丁
brief-can-alley = せっかく積んでくれた缶だ、倒さなきゃ失礼だろ。道幅いっぱい使え！

event-duel-dozy = ネムと対決
brief-duel-dozy = レース？いいよぉ。ぼくのすぐ後ろだと速くなるんだ。理由は忘れたけど。

event-first-shop = 初めての買い物
brief-first-shop = 緑の輪のそばを通ると商品が取れます。ラインで精算され、ブーストが支払われます。

event-food-fight = 食べもの合戦
brief-food-fight = お金を払う必要はありません。投げればいいのです。

brief-grocery-cup = 全4レース、順位ごとに得点。好成績だと次は後ろからスタート。意地悪でしょう？

event-going-sideways = 横向きでいこう
brief-going-sideways = カーブで火花が出るまでドリフトして、離す。その加速はタダだよ。

event-egg-run = 卵のおつかい
brief-egg-run = ケーキ用に6パック。傾いたら、落ち着くまでゆっくりね。

event-loose-casters = くるくる車輪
brief-loose-casters = こいつは4輪ともくるくる回る。早めに向きを決めて、すべらせて。

event-duel-gran = ばあばと対決
brief-duel-gran = この芝生は1本残らず知ってるよ。がんばってついておいで。

event-ring-road-trial = 時計と勝負
brief-ring-road-trial = あなたと時計だけです。ベストの走りがゴーストになるので、それを超えてください。

event-hold-the-lid = ふたを閉めて
brief-hold-the-lid = 私のタータンを貸すよ。ぶつけられても、めったにこぼれないからね。

event-valet = 駐車係
brief-valet = 車が4台、枠が4つ。誰の車かは聞かないお約束です。

brief-parking-cup = 車にジャンプ台に濡れた路面。やっと危ねえ場所に来たぜ。

event-back-to-front = うしろまえ
brief-back-to-front = これ、しっぽで曲がる。枠に入れろ。何も壊すな。あんまり。

event-cellar-skittles = 地下でボウリング
brief-cellar-skittles = 地下に缶を積んだんだけど、どこか忘れちゃった。探してくれる？カートで。

event-duel-plum = プラムと対決
brief-duel-plum = プラム、まっすぐ行く。物がどく。おまえもどく。

event-closing-time = 閉店まぎわ
brief-closing-time = リストは8品、シャッターは下り始めています。順路を考えて。

event-conveyor-trial = ベルトに乗って
brief-conveyor-trial = 役に立つベルトと、立たないベルトがあります。どれがどれかは、ご自分でどうぞ。

event-fully-charged = フル充電
brief-fully-charged = モーターつきだよ！ほとんど何もしなくていいんだ。だから好き。

event-fragile-freight = われもの注意
brief-fragile-freight = 卵。フォークリフト。近づけるな。

brief-freight-cup = プラムの庭。プラムのカップ。取りに来い。

event-cart-return = カート回収
brief-cart-return = 1列まとめて返してこい。途中に缶があったら、なおよしだ。

event-duel-sly = スライと対決
brief-duel-sly = お先にどうぞ。いえ、本当に。私はすぐ後ろがいちばん得意でして。

event-express-lane = 特急レーン
brief-express-lane = 特急は何もかも速いのに、カーブの幅はそのままだ。ゆるめるか、ドリフトしろ。

event-on-thin-ice = 薄氷の戦い
brief-on-thin-ice = リンクでぶつけ合いだよ。小さい車はすべらないの。ぼくはだいたい回ってる。

event-going-up = 上へまいります
brief-going-up = これを最上階までお願いね。エスカレーターを間違えないように。

event-toy-town-trial = 時計じかけ
brief-toy-town-trial = 列車はダイヤどおりに走ります。覚えれば、減速は不要です。

event-duel-minty = ミントと対決
brief-duel-minty = 噴水を回るだけなら誰でもできる。カッコよく回れる？

brief-mall-cup = ピカピカの床に、いい照明。ボクのための舞台だね。

event-room-service = ルームサービス
brief-room-service = 1台くらい、ホテルは気づきませんよ。壁沿いを走れば、あとはローラーにおまかせ。

event-arrivals = 到着ロビー
brief-arrivals = 気のせいかなあ。今日は全部さかさまじゃない？

event-duel-spike = スパイクと対決
brief-duel-spike = 滑走路、特急カート、ブレーキなし。ま、オレのは外したってことだ。

event-last-orders = ラストオーダー
brief-last-orders = リスト、長い。店、でかい。すぐ閉まる。

event-lost-luggage = 迷子の荷物
brief-lost-luggage = くるくる回る4輪で駐車。ダンスと同じさ、止まらなきゃいけないけどね。

event-departures-trial = 最終案内
brief-departures-trial = 搭乗が始まっちゃったよ。先に行って、ゲートで待ってもらっておくれ。

event-rotor-wash = ローターの嵐
brief-rotor-wash = ヘリポートにカートが8台。無事で済むわけねえよな？

brief-holiday-cup = 私はどんな天気にも備えました。あなたは私への備え、できてます？

event-fireworks = 花火
brief-fireworks = 缶、暗闇、特急。こいつはとっておきだぜ。

event-egg-noodles = たまご麺
brief-egg-noodles = 屋台が卵をほしいんだって。ぼくが行ってもいいけど、床がスープまみれでさあ。

event-market-day = 市の日
brief-market-day = リストは全員同じ、なのに品物が足りない。お気の毒に。

event-dragon-dance = 龍の舞
brief-dragon-dance = 私のオンボロ号で、龍のまわりを舞っておいで。どのカーブでもだよ。

event-lantern-trial = 消灯
brief-lantern-trial = 暗くなる。でも飛ばせ。

event-duel-penny = ペニーと対決
brief-duel-penny = 最終フェリーに乗り遅れたことも、2番目に着いたこともありません。

brief-lantern-cup = 最後のカップです。優勝は予算に計上済みです。

event-last-trolley = 最終カート
brief-last-trolley = 全員そろって、特急で、ミラーだよ。どうなっても、あんたはもう私たちの仲間さ。
