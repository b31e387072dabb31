# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

daily = Tor dnia
daily-today = Dziś; następny za { $hours } h { $minutes } min
daily-best = Twój rekord: { $time }
daily-streak =
    { $count ->
        [0] Brak serii
        [one] 1 dzień z rzędu
        [few] { $count } dni z rzędu
        [many] { $count } dni z rzędu
       *[other] { $count } dni z rzędu
    }
daily-longest = rekord { $count }
daily-earlier = Miesiąc wstecz
daily-later = Miesiąc dalej
daily-month = { $month } { $year }
daily-result = Wonky Wheel, tor dnia { $day }: { $time }
daily-copied = Skopiowano, z linkiem do wyścigu z twoim duchem

month-1 = Styczeń
month-2 = Luty
month-3 = Marzec
month-4 = Kwiecień
month-5 = Maj
month-6 = Czerwiec
month-7 = Lipiec
month-8 = Sierpień
month-9 = Wrzesień
month-10 = Październik
month-11 = Listopad
month-12 = Grudzień
weekday-1 = Pn
weekday-2 = Wt
weekday-3 = Śr
weekday-4 = Cz
weekday-5 = Pt
weekday-6 = So
weekday-7 = Nd
