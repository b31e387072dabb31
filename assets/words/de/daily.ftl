# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

daily = Tagesstrecke
daily-today = Heute; die nächste in { $hours } h { $minutes } min
daily-best = Bestzeit: { $time }
daily-streak =
    { $count ->
        [0] Keine Serie
        [one] 1 Tag in Folge
       *[other] { $count } Tage in Folge
    }
daily-longest = Rekord { $count }
daily-earlier = Vormonat
daily-later = Folgemonat
daily-month = { $month } { $year }
daily-result = Wonky Wheel, Tagesstrecke { $day }: { $time }
daily-copied = Kopiert, mit Link zum Rennen gegen deinen Lauf

month-1 = Januar
month-2 = Februar
month-3 = März
month-4 = April
month-5 = Mai
month-6 = Juni
month-7 = Juli
month-8 = August
month-9 = September
month-10 = Oktober
month-11 = November
month-12 = Dezember
weekday-1 = Mo
weekday-2 = Di
weekday-3 = Mi
weekday-4 = Do
weekday-5 = Fr
weekday-6 = Sa
weekday-7 = So
