# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

career = キャリア
career-percent = 達成率{ $percent }%
career-next = 次：{ $reward } · { $need }
career-all-won = ごほうびを全部ゲット
career-alone = 1人用

district-grocery = 商店街
district-parking = 環状線
district-freight = 倉庫街
district-mall = モール
district-holiday = 空港
district-lantern = 港

briefing-start = スタート
briefing-prize = 最初の星でゲット：{ $prize }
briefing-locked = あと星{ $count }個で参加できます

goal-finish = 完走する
goal-win = 勝つ
goal-place = { $place }以内に入る
goal-margin = { $seconds }秒差で勝つ
goal-time = { $time }以内
goal-wall-hits =
    { $count ->
        [0] 壁に当たらない
       *[other] 壁ヒット{ $count }回まで
    }
goal-eggs = 卵を{ $count }パック守る
goal-cans = 缶を{ $count }個倒す
goal-bays = { $count }か所に駐車
goal-goods = 商品{ $count }個で終える
goal-boosts = ドリフトブースト{ $count }回
goal-banked = 商品を{ $count }個精算
goal-used = 商品を{ $count }個使う
goal-medal = { $medal }メダル
goal-cup-trophy = カップで総合3位以内
goal-cup-win = 強さ「{ $level }」でカップ優勝

count-wall-hits = 壁ヒット { $count }
count-boosts = ブースト { $count }
count-banked = 精算 { $count }
count-used = 使用 { $count }
count-eggs = 卵 { $count }
count-cans = 缶 { $count }
count-bays = 駐車 { $count }
count-goods = 商品 { $count }

prize-won = ガレージに新入荷
need-event = 「{ $event }」で星を取る
need-stars = 星を{ $count }個集める
need-medals =
    { $count ->
        [1] タイムアタックで{ $medal }メダルを取る
       *[other] { $count }コースで{ $medal }メダルを取る
    }
need-trophy = { $cup }でトロフィーを取る
need-streak = 日替わりコースを{ $count }日連続で走る

paint-usual = トマト色
paint-bubblegum = 風船ガム色
paint-lime = ライム色
paint-cocoa = ココア色
paint-navy = 紺色
paint-milk = ミルク色
paint-beetroot = ビーツ色
paint-liquorice = リコリス色
paint-gold = 金色
flag-usual = 旗なし
flag-chequered = チェッカー旗
flag-carrot = ニンジンの旗
flag-parking = 駐車場の旗
flag-hazard = 警告の旗
flag-rainbow = 虹の旗
flag-windsock = 吹き流し
flag-koi = こいのぼり
flag-pirate = 海賊旗
horn-usual = ベル
horn-duck = アヒル笛
horn-klaxon = 警笛
horn-chime = チャイム
horn-fanfare = ラッパ
horn-foghorn = 霧笛

beaten-rookie = ぼく、ただの代役ですから。
beaten-penny = 2回検算しました。たしかに、あなたのほうが速い。
beaten-spike = ハッ！えげつねえ走りだ。もう一回やれよ。
beaten-minty = はいはい、キミの勝ち。で、キマってたのはどっち？
beaten-sly = 今のは譲ったのですよ。これも計画のうち。
beaten-plum = む。カート、小さい。押し、強い。
beaten-gran = あらまあ、お見事。気をつけてお帰り。
beaten-dozy = 終わったの？見のがしちゃった？
gloat-rookie = ビギナーズラックです。続くといいなあ。
gloat-penny = 予算どおりです。計算書をお送りしましょうか？
gloat-spike = さっき減速したろ。なんでそんなことすんだ？
gloat-minty = ずっと横向き、なのにトップ。
gloat-sly = 引っぱってくれてどうも。ひとりでは無理でしたよ。
gloat-plum = おまえ、前でじゃまだった。今は後ろ。
gloat-gran = 土曜の買い出し歴60年だからねえ。アメちゃんお食べ。
gloat-dozy = 勝ったの？チーズを探してただけなのに。

pleased-penny = 及第点です。私としては大絶賛ですよ。
pleased-spike = それでこそ出禁になれる走りだぜ！
pleased-minty = なめらかだね。メモしそうになったよ。
pleased-sly = お見事。私が教えたことにしましょう。
pleased-plum = よし。プラム、満足。
pleased-gran = すてきだよ。やればできる子だと思ってた。
pleased-dozy = わあ。最後まで起きてられたよ。
let-down-penny = 計算が合いません。もう一度お願いします。
let-down-spike = 慎重すぎか、雑すぎかだな。もう一丁！
let-down-minty = まだリズムがないね。力を抜いて、もう一回。
let-down-sly = おやおや。会わなかったことにしましょう。
let-down-plum = だめ。もう一度。もっと強く。
let-down-gran = 気にしないの。何でも2度目はうまくいくものよ。
let-down-dozy = 夢かもしれないけど、今のはダメだった気がする。
