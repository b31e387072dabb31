# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

daily = Pista do dia
daily-today = Hoje; a próxima sai em { $hours } h { $minutes } min
daily-best = Seu recorde: { $time }
daily-streak =
    { $count ->
        [0] Sem sequência
        [one] 1 dia seguido
       *[other] { $count } dias seguidos
    }
daily-longest = recorde { $count }
daily-earlier = Mês anterior
daily-later = Próximo mês
daily-month = { $month } de { $year }
daily-result = Wonky Wheel, pista do dia { $day }: { $time }
daily-copied = Copiado, com um link para desafiar você

month-1 = Janeiro
month-2 = Fevereiro
month-3 = Março
month-4 = Abril
month-5 = Maio
month-6 = Junho
month-7 = Julho
month-8 = Agosto
month-9 = Setembro
month-10 = Outubro
month-11 = Novembro
month-12 = Dezembro
weekday-1 = Seg
weekday-2 = Ter
weekday-3 = Qua
weekday-4 = Qui
weekday-5 = Sex
weekday-6 = Sáb
weekday-7 = Dom
