# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

daily = 每日赛道
daily-today = 今天；{ $hours } 小时 { $minutes } 分后更新
daily-best = 个人最佳：{ $time }
daily-streak =
    { $count ->
        [0] 尚无连续记录
       *[other] 连续 { $count } 天
    }
daily-longest = 最长 { $count } 天
daily-earlier = 上个月
daily-later = 下个月
daily-month = { $year }年{ $month }
daily-result = Wonky Wheel 每日赛道 { $day }：{ $time }
daily-copied = 已复制，附有挑战你的链接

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
weekday-1 = 一
weekday-2 = 二
weekday-3 = 三
weekday-4 = 四
weekday-5 = 五
weekday-6 = 六
weekday-7 = 日
