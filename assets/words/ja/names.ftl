# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

place = { $place }位
you = あなた
players = { $count }人
in-physics = { $what }（物理 { $version }）
by-author = { $what }（作：{ $author }）

rival-rookie = 新人くん
rival-penny = ペニー・ペッパー
rival-spike = スパイク・ニンジン
rival-minty = ミント・スライド
rival-sly = スライ・レモン
rival-plum = ビッグ・プラム
rival-gran = ベリーばあば
rival-dozy = ネム・ソルベ
short-rookie = 新人
short-penny = ペニー
short-spike = スパイク
short-minty = ミント
short-sly = スライ
short-plum = プラム
short-gran = ばあば
short-dozy = ネム

cart-classic = 定番
pitch-classic = 何でもこなす
cart-basket = かご
pitch-basket = 軽量：急カーブが得意
cart-flatbed = 台車
pitch-flatbed = 重量級：直線の王様
cart-wonky = オンボロ号
pitch-wonky = ふらつくがドリフトは絶品
cart-kiddie = キッズカー
pitch-kiddie = 氷や水でもすべらない
cart-garden = 一輪車
pitch-garden = 絨毯も汚れもへっちゃら
cart-swivel = スピナー
pitch-swivel = 4輪自在：どのカーブもすべって抜ける
cart-stacker = スタッカー
pitch-stacker = 後輪で曲がり、小回りは一番
cart-nested = 連結カート
pitch-nested = 長くて重い：多く積めてブーストも長持ち
cart-scooter = 電動カー
pitch-scooter = モーターで急発進、坂もらくらく
cart-tartan = タータン
pitch-tartan = カーブで速度も荷物も落とさない
cart-bellhop = ベルボーイ
pitch-bellhop = ローラーつき：壁沿いでブースト

express = 特急
mirror = ミラー

difficulty-easy = かんたん
difficulty-normal = ふつう
difficulty-hard = 手ごわい
difficulty-expert = 達人

cup-grocery = スーパー杯
cup-parking = パーキング杯
cup-freight = カーゴ杯
cup-mall = モール杯
cup-holiday = ホリデー杯
cup-lantern = ちょうちん杯

good-banana = バナナ
good-watermelon = スイカ
good-soda = ソーダ
good-pizza = ピザ
good-oil = 油
good-flour = 小麦粉
good-toilet-roll = ロール紙
good-baguette = バゲット
good-eggs = 卵

command-push = 押す
command-brake = ブレーキ
command-left = 左へ
command-right = 右へ
command-drift = ドリフト
command-use = 商品を使う
command-reset = コースに戻る
command-restart = やり直す
command-pause = ポーズ

key-space = Space
key-enter = Enter
key-esc = Esc
key-backspace = Backspace
key-full-stop = ピリオド
key-comma = カンマ
key-tab = Tab
key-num = Num
key-left-shift = 左Shift
key-right-shift = 右Shift
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-back = Back
key-start = Start
key-d-pad = 十字
key-stick = スティック
key-r-stick = Rスティック

controller-pad = パッド
controller-slider = どこでもドラッグ
hint-drift = { $control }でドリフト
hint-drift-touch = 再タップでドリフト
hint-use = { $control }で商品を使う
hint-use-touch = タップで商品を使う
hint-reset = { $control }でリセット
hint-reset-touch = 丸い矢印でリセット
