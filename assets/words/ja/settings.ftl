# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

settings-game = ゲーム
settings-access = 補助
settings-touch = タッチ
settings-keys = キー
settings-pad = パッド
settings-save = セーブ
settings-defaults = 初期設定
defaults-title = 初期設定に戻しますか？
defaults-body = このタブで選んだ操作設定は消えます。
defaults-restore = 初期設定に戻す

setting-music = 音楽
setting-effects = 効果音
volume =
    { $percent ->
        [0] オフ
       *[other] { $percent }%
    }
setting-rewards = イベントとごほうび
setting-rewards-1 = 勝ち取る
setting-rewards-2 = 全開放
setting-speed = ゲーム速度
game-speed =
    { $percent ->
        [100] 通常
       *[other] { $percent }%、記録なし
    }
setting-fullscreen = 全画面
setting-fullscreen-1 = オフ
setting-fullscreen-2 = オン
setting-camera = カメラ
setting-camera-1 = タッチ時は回転
setting-camera-2 = 北が上
setting-camera-3 = 回転
setting-zoom = ズーム
setting-zoom-1 = 最も遠い
setting-zoom-2 = 遠い
setting-zoom-3 = 標準
setting-zoom-4 = 近い
setting-zoom-5 = 最も近い
setting-motion = 動き
setting-motion-1 = 通常
setting-motion-2 = 控えめ
setting-sensitivity = ドラッグ感度
setting-sensitivity-1 = 最低
setting-sensitivity-2 = 低
setting-sensitivity-3 = 中
setting-sensitivity-4 = 高
setting-sensitivity-5 = 最高
setting-steering = 右折の操作
setting-steering-1 = 右へドラッグ
setting-steering-2 = ハンドルの左を押す
setting-throttle = アクセル
setting-throttle-1 = 離すと戻る
setting-throttle-2 = そのまま
setting-throttle-3 = 自動で押す
setting-rumble = 振動
setting-rumble-1 = オン
setting-rumble-2 = オフ
setting-hand = 配置
setting-hand-1 = 右利き
setting-hand-2 = 左利き
setting-nexus-one = Nexus One
setting-nexus-one-1 = オフ
setting-nexus-one-2 = オン
setting-nexus-one-3 = オン、誤検出なし
setting-graphics = 画質
setting-graphics-1 = 自動
setting-graphics-2 = フル
setting-graphics-3 = 効果を減らす
setting-graphics-4 = 最低
setting-text-size = 文字サイズ
setting-text-size-1 = 標準
setting-text-size-2 = 大
setting-text-size-3 = 最大
setting-contrast = ハイコントラスト
setting-name-tags = カートに名前を表示
setting-messages = メッセージ
setting-messages-1 = 自動で消える
setting-messages-2 = 消さずに待つ
setting-stick = スティック感度
setting-push-1 = 長押し
setting-push-2 = 押すたびに切り替え
setting-push-3 = 自動

rebind-slot = { $command } { $number }
rebind-add = 追加
rebind-press = 押して… { $seconds }
rebind-gave-up = 「{ $command }」から{ $control }を外しました
rebind-now-on = 今は{ $control }に割り当てられています。
rebind-refused = 変更しません
rebind-only-one = 「{ $command }」には{ $control }しかありません。先に別のものを割り当ててください。

settings-export = 書き出す
settings-export-line = データは自動で保存されます。マイコースや下書きと一緒にファイルへコピーできます。
settings-export-line-not-saving = データは保存されていません！マイコースや下書きと一緒にファイルへコピーできます。
settings-export-line-may-be-erased = ブラウザがデータを消すことがあります。マイコースや下書きと一緒にファイルへコピーできます。
settings-import = 取り込む
settings-import-line = ほかの端末で書き出したデータを追加します。どの項目も良いほうが残ります。
export-done = 書き出しました：{ $what }
export-without-tracks = マイコース抜きで書き出しました：{ $why }
export-failed = 書き出せませんでした
export-downloaded = { $file } をブラウザのダウンロードに渡しました。
import-done = 取り込みました
import-failed = 取り込めませんでした
import-tracks-failed = 記録は取り込みましたが、一部のコースは取り込めませんでした
import-settings-title = 設定も使いますか？
import-settings-body = 次の設定が置き換わります：{ $settings }。
import-use-settings = 設定も使う
import-keep-settings = 今のまま

saved-keys = キー
saved-gamepad = パッドのボタン
saved-travel = ドラッグ感度
saved-pushes-handle = 曲がる方向
saved-throttle = アクセル方式
saved-left-handed = 配置
saved-nexus-one = Nexus Oneの設定
saved-camera = カメラ
saved-reduced-motion = 動きの設定
saved-zoom = ズーム
saved-pace = ゲーム速度
saved-music = 音楽の音量
saved-effects = 効果音の音量
saved-cart = カート
saved-difficulty = 難易度
saved-dash = ルールの選択
saved-class = 速度クラス
saved-mirror = ミラーの設定
saved-outfit = 見た目
saved-open-everything = 全開放の設定
saved-rumble = 振動の設定
saved-party = パーティーの参加者と得点
saved-online = オンラインの名前とサーバー
saved-language = 言語
saved-graphics = { setting-graphics }
saved-text-size = { setting-text-size }
saved-high-contrast = { setting-contrast }
saved-name-tags = { setting-name-tags }
saved-messages-wait = { setting-messages }
saved-help = { guest-steering }
saved-toggles-push = { command-push }
saved-toggles-drift = { command-drift }
saved-stick-sensitivity = { setting-stick }

language = 言語
language-system = 端末と同じ
language-unreviewed = 翻訳は言語モデルによるもので、誰も確認していません。直すには、ゲームのソースの { $folder } にある該当行を書き換えるか、Issueトラッカーでお知らせください。
