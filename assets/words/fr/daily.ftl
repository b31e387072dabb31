# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

daily = Circuit du jour
daily-today = Aujourd'hui ; le suivant dans { $hours } h { $minutes } min
daily-best = Ton record : { $time }
daily-streak =
    { $count ->
        [0] Aucune série
        [one] Série : 1 jour
       *[other] Série : { $count } jours
    }
daily-longest = record { $count }
daily-earlier = Mois d'avant
daily-later = Mois d'après
daily-month = { $month } { $year }
daily-result = Wonky Wheel, circuit du { $day } : { $time }
daily-copied = Copié, avec un lien pour te défier

month-1 = Janvier
month-2 = Février
month-3 = Mars
month-4 = Avril
month-5 = Mai
month-6 = Juin
month-7 = Juillet
month-8 = Août
month-9 = Septembre
month-10 = Octobre
month-11 = Novembre
month-12 = Décembre
weekday-1 = Lun
weekday-2 = Mar
weekday-3 = Mer
weekday-4 = Jeu
weekday-5 = Ven
weekday-6 = Sam
weekday-7 = Dim
