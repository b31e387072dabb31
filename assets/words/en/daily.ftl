# The daily track.

daily = Daily track
daily-today = Today; the next is in { $hours } h { $minutes } min
daily-best = Your best: { $time }
daily-streak =
    { $count ->
        [0] No streak yet
        [one] 1 day in a row
       *[other] { $count } days in a row
    }
daily-longest = longest { $count }
daily-earlier = Earlier month
daily-later = Later month
daily-month = { $month } { $year }
daily-result = Wonky Wheel daily { $day }: { $time }
daily-copied = Copied, with a link to race your run

month-1 = January
month-2 = February
month-3 = March
month-4 = April
month-5 = May
month-6 = June
month-7 = July
month-8 = August
month-9 = September
month-10 = October
month-11 = November
month-12 = December
weekday-1 = Mon
weekday-2 = Tue
weekday-3 = Wed
weekday-4 = Thu
weekday-5 = Fri
weekday-6 = Sat
weekday-7 = Sun
