# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

daily = Pista del giorno
daily-today = Oggi; la prossima tra { $hours } h { $minutes } min
daily-best = Tuo record: { $time }
daily-streak =
    { $count ->
        [0] Nessuna serie
        [one] 1 giorno di fila
       *[other] { $count } giorni di fila
    }
daily-longest = record { $count }
daily-earlier = Mese prima
daily-later = Mese dopo
daily-month = { $month } { $year }
daily-result = Wonky Wheel, pista del giorno { $day }: { $time }
daily-copied = Copiato, con un link per sfidarti

month-1 = Gennaio
month-2 = Febbraio
month-3 = Marzo
month-4 = Aprile
month-5 = Maggio
month-6 = Giugno
month-7 = Luglio
month-8 = Agosto
month-9 = Settembre
month-10 = Ottobre
month-11 = Novembre
month-12 = Dicembre
weekday-1 = Lun
weekday-2 = Mar
weekday-3 = Mer
weekday-4 = Gio
weekday-5 = Ven
weekday-6 = Sab
weekday-7 = Dom
