# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

daily = डेली ट्रैक
daily-today = आज का; अगला { $hours } घंटे { $minutes } मिनट में
daily-best = आपका बेस्ट: { $time }
daily-streak =
    { $count ->
        [0] अभी स्ट्रीक नहीं
       *[other] लगातार { $count } दिन
    }
daily-longest = सबसे लंबी { $count }
daily-earlier = पिछला महीना
daily-later = अगला महीना
daily-month = { $month } { $year }
daily-result = Wonky Wheel डेली { $day }: { $time }
daily-copied = कॉपी हुआ, आपकी दौड़ से रेस के लिंक समेत

month-1 = जनवरी
month-2 = फ़रवरी
month-3 = मार्च
month-4 = अप्रैल
month-5 = मई
month-6 = जून
month-7 = जुलाई
month-8 = अगस्त
month-9 = सितंबर
month-10 = अक्टूबर
month-11 = नवंबर
month-12 = दिसंबर
weekday-1 = सोम
weekday-2 = मंगल
weekday-3 = बुध
weekday-4 = गुरु
weekday-5 = शुक्र
weekday-6 = शनि
weekday-7 = रवि
