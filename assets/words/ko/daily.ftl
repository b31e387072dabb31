# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

daily = 오늘의 트랙
daily-today = 오늘 · 다음까지 { $hours }시간 { $minutes }분
daily-best = 내 최고: { $time }
daily-streak =
    { $count ->
        [0] 연속 기록 없음
       *[other] { $count }일 연속
    }
daily-longest = 최장 { $count }일
daily-earlier = 이전 달
daily-later = 다음 달
daily-month = { $year }년 { $month }
daily-result = Wonky Wheel 오늘의 트랙 { $day }: { $time }
daily-copied = 내 주행에 도전하는 링크와 함께 복사했어요

month-1 = 1월
month-2 = 2월
month-3 = 3월
month-4 = 4월
month-5 = 5월
month-6 = 6월
month-7 = 7월
month-8 = 8월
month-9 = 9월
month-10 = 10월
month-11 = 11월
month-12 = 12월
weekday-1 = 월
weekday-2 = 화
weekday-3 = 수
weekday-4 = 목
weekday-5 = 금
weekday-6 = 토
weekday-7 = 일
