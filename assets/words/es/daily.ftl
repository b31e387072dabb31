# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

daily = Pista diaria
daily-today = Hoy; la próxima, en { $hours } h { $minutes } min
daily-best = Tu récord: { $time }
daily-streak =
    { $count ->
        [0] Aún sin racha
        [one] Racha de 1 día
       *[other] { $count } días seguidos
    }
daily-longest = máxima { $count }
daily-earlier = Mes anterior
daily-later = Mes siguiente
daily-month = { $month } de { $year }
daily-result = Wonky Wheel, pista diaria { $day }: { $time }
daily-copied = Copiado, con un enlace para correr contra ti

month-1 = Enero
month-2 = Febrero
month-3 = Marzo
month-4 = Abril
month-5 = Mayo
month-6 = Junio
month-7 = Julio
month-8 = Agosto
month-9 = Septiembre
month-10 = Octubre
month-11 = Noviembre
month-12 = Diciembre
weekday-1 = Lun
weekday-2 = Mar
weekday-3 = Mié
weekday-4 = Jue
weekday-5 = Vie
weekday-6 = Sáb
weekday-7 = Dom
