# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

hud-go = GO!
hud-skip = 何か押してスタート
hud-skip-by-tap = タップでスタート
hud-photo-finish = 写真判定！
hud-photo-won = { $name }に{ $gap }秒差で勝ち
hud-photo-lost = { $name }に{ $gap }秒差で負け
hud-time-up = 時間切れ！
hud-placed = { $place }！
hud-lap = 周回
hud-lap-number = { $lap }周目
hud-lap-of = { $lap }/{ $laps }周
hud-to-go = 残り
hud-fell = おっと！
hud-track-changing = 注意：コースが変わります
hud-metres = { $metres } m
hud-cup-race = 第{ $race }戦（全{ $races }戦）：{ $track }
hud-demo = CPUが走行中
hud-pause-to-watch = ポーズから見られます

ghost-own = 自己ベスト
ghost-champion = 王者
ghost-challenger = 挑戦者
verified = 検証済み
not-verified = 未検証

lesson-push = 押す
lesson-push-hands = 左右の手で押す
lesson-push-touch = どこかに触れて上へドラッグ
lesson-push-thumbs = 上へドラッグ：片手でも両手でも
lesson-push-automatic = 自動で進むよ
lesson-steer = 曲がる
lesson-steer-touch = 左右にドラッグで曲がる
lesson-steer-thumbs = 片側を押して曲がる
lesson-steer-handle = 左にドラッグで右に曲がる
lesson-brake = 急カーブの前でブレーキ
lesson-brake-touch = カーブ前は下へドラッグで減速
lesson-drift = カーブで長押ししてドリフト
lesson-drift-toggle = カーブで押してドリフト、もう一度でブースト
lesson-drift-mouse = ドリフト：カーブ中に再クリック
lesson-drift-touch = ドリフト：カーブ中に再タップ
lesson-take = 緑の輪から商品を取ろう
lesson-use = 一番上の商品を使う
lesson-use-mouse = 右クリックで一番上の商品を使う
lesson-use-touch = タップで一番上の商品を使う
lesson-bank = 取っておけば、ラインで精算されてブーストに
lesson-close-shave = 壁に触れずにかすめるとブースト

rules-race-name = 通常レース
rules-dash-name = 爆買いダッシュ
rules-list-name = 買い物リスト
rules-bout-name = 激突バトル
rules-dash-again = もう一度
rules-dash-next = 次のコース
rules-dash-finish = ゴール！
rules-list-again = もう一度
rules-list-next = 次の店
rules-list-finish = お会計！

rules-race-again = もう一度
rules-race-next = 次のコース
rules-race-finish = ゴール！
rules-bout-again = もう一戦
rules-bout-next = 次のアリーナ
rules-bout-finish = 閉店！

rules-eggs-name = 卵のおつかい
rules-cans-name = 缶ボウリング
rules-park-name = 駐車係
rules-job-again = もう一度
rules-job-next = 次のコース
rules-job-finish = お仕事完了！

job-eggs-aim = カーブはゆっくり、何にも触れずに
job-cans-aim = 缶の山を全部倒せ
job-park-aim = 青い枠すべてに止めよう
job-bay-near = ブレーキで青い枠に止まろう
job-cans = 缶
job-bays = 駐車

race-about = 商品なし、走りだけの勝負。記録が残ります。
express-about = 特急は40%高速。カーブはゆるめるかドリフトで。
mirror-about = どのコースも左右反転します。
race-lap = { $lap }周目
race-final-lap = ラスト1周
race-finish-within = { $time }以内にゴールせよ
race-others-have = ほかの人は残り{ $time }
race-off-course = コースアウト
race-off-course-advice = 近道は禁止：コースに戻します
race-wrong-way = 逆走中
race-wrong-way-advice = 向きを変えるか、{ $control }を押そう
race-wrong-way-advice-touch = 向きを変えるか、丸い矢印をタップ
race-best-lap = 最速ラップ
race-behind = 差
race-time = タイム
race-to-go = 残り{ $metres } m
race-record = 新記録！
race-lap-record = 最速ラップ更新！
race-record-by = { $name }が新記録！
race-lap-record-by = { $name }が最速ラップ更新！
race-timed-out = 時間切れです。
race-your-laps =
    { $count ->
        [1] ラップ：
        [2] ラップ：
        [3] ラップ：
       *[other] 終盤のラップ：
    }
no-record-unfair = 編集・スロー・補助のため、記録されません。

bout-aim = 体当たりして、こぼれた商品を拾え
bout-how-to-play = { $seconds }秒後に商品が一番多いカートの勝ち。側面やハンドルに体当たりして商品をこぼさせ、上を走って拾おう。商品は使うと1個減りますが、当たれば何個もこぼせます。リセットすると{ $cost }個失います。同点1位ならサドンデス、それでも同点なら引き分け。
bout-ten-seconds = 残り10秒
bout-sudden-death = サドンデス
bout-knocked = 落とさせた数
bout-goods = 商品
bout-drawn = サドンデスでも同点：引き分け
bout-tie-break = 同数なら、多く落とさせたほうが上位
bout-knocked-by = 落とさせた数：体当たりで{ $rams }、商品で{ $goods }
bout-resets-cost = リセットで失った数：{ $count }
bout-won-in-sudden-death = サドンデスで勝利
bout-won-at-bell = 終了時に商品が最多

paused = ポーズ中
resume = 再開
leave-race = やめる
watch-ghost = ゴーストを見る

results-you-win = 勝利！
results-you-came = 結果は{ $place }
results-draw = 引き分け
results-wins = { $name }の勝ち！
results-came = { $name }は{ $place }
results-menu = メニュー
results-standings = 総合順位
results-try-again = もう一度
results-race-ghost = ゴーストと対戦
results-race-champion = 王者と対戦
results-now-ghost = この走行がゴーストになりました
results-medal-laps = メダルは{ $laps }周が対象です
results-best = 自己新！
results-best-medal = 自己新：{ $medal }メダル！
results-finished = 完走！
results-keep = コース保存
results-kept = 「{ $name }」をマイコースに追加しました
results-next-event = 次のイベント
results-town = 町へ
results-stars =
    { $count ->
        [0] 今回は星なし
        [1] 星1つ！
        [2] 星2つ！
       *[other] 星3つ！
    }

standings-after = 第{ $race }戦終了（全{ $races }戦）
rivalry-ahead = 一番近いライバルの{ $name }が{ $points }点リード
rivalry-behind =
    { $points ->
        [0] 一番近いライバルの{ $name }と同点
       *[other] 一番近いライバルの{ $name }を{ $points }点リード
    }
rivalry-tag = ライバル：{ $name }
standings-points = 得点
standings-next = 次のレース
standings-podium = 表彰台

podium-you-win = { $cup }で優勝！
podium-you-came = { $cup }で{ $place }
podium-points = { $points }点
podium-assisted = 補助あり：スローかハンドル補助を使いました。

checking = 走行を検証中
viewer-race = 対戦
viewer-play = 再生
viewer-step = コマ送り
viewer-step-back = コマ戻し
viewer-cart = カート
viewer-position = 再生位置
viewer-player = プレイヤー
viewer-bot = CPU
viewer-hint-keys = Space 停止 · ← → スキップ · , . コマ送り · ↑ ↓ 速度 · C カート · G 対戦 · L 共有 · Ctrl+S 保存
viewer-hint-pad = A 停止 · ← → スキップ · LB RB コマ送り · ↑ ↓ 速度 · X カート · Y 対戦 · Start 共有 · Back 保存
