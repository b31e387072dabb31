# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

basket-empty = 空っぽ
basket-boost = ブースト
basket-boost-paid = +{ $worth }.00 ブースト！
use-by-tap = タップ
use-by-click = 右クリック

action-throw = 投げる
action-throw-at = { $name }に投げる
action-bowl = 転がす
action-fragile = 割れ物！投げても可
action-peel = 皮を落とす
action-cloud = 後ろに煙幕
action-slick = 後ろに油
action-rocket = ロケット加速
action-tow = { $name }につかまる
action-cushion = 1回ガード
action-lance = 前を突く

news-teetering = ゆっくり！崩れちゃう！
news-toppled = 崩れた
news-struck-by = { $name }の{ $good }を食らった
news-struck = { $good }が{ $name }に命中！
news-own-goal = { $good }で自爆！
news-rammed-by = { $name }にぶつけられた
news-rammed = { $name }に体当たり！
news-spilt = { $count }個こぼれた
news-blocked = ロール紙が身代わりに
news-broke-eggs = 卵が割れた
news-reset = リセットで{ $count }個失った

dash-about = 棚から商品を取ろう。使ってもいいし、ラインで精算すればブーストに。
dash-rung-up = 精算

list-aim = リストの商品をそろえてレジへ
list-how-to-play = リストの商品を好きな順に全部そろえて、一番にレジを通ろう。在庫は少ないので、ライバルに体当たりして、こぼれた物を拾うのも手。棚ではよく1個おまけがつくので、余りは投げよう。リセットすると{ $cost }個失います。
list-complete = 全部そろった！レジへ！
list-closes-in = 閉店まであと{ $time }
list-paid = 会計済
list-has-paid = { $name }が会計完了！
list-found = 入手
list-too-late = 時間切れ

receipt-line = { $count } × { $good }
receipt-total = 合計
receipt-in-cart = カートの中
receipt-summary = 入手{ $taken }、使用{ $used }、落下{ $spilled }
