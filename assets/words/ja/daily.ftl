# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

daily = 日替わり
daily-today = 今日（次まで{ $hours }時間{ $minutes }分）
daily-best = 自己ベスト：{ $time }
daily-streak =
    { $count ->
        [0] 連続記録なし
       *[other] { $count }日連続
    }
daily-longest = 最長{ $count }日
daily-earlier = 前の月
daily-later = 次の月
daily-month = { $year }年{ $month }
daily-result = Wonky Wheel 日替わり { $day }：{ $time }
daily-copied = 対戦用リンクつきでコピーしました

month-1 = 1月
month-2 = 2月
month-3 = 3月
month-4 = 4月
month-5 = 5月
month-6 = 6月
month-7 = 7月
month-8 = 8月
month-9 = 9月
month-10 = 10月
month-11 = 11月
month-12 = 12月
weekday-1 = 月
weekday-2 = 火
weekday-3 = 水
weekday-4 = 木
weekday-5 = 金
weekday-6 = 土
weekday-7 = 日
