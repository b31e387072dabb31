# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

daily = مضمار اليوم
daily-today = اليوم؛ التالي بعد { $hours } س { $minutes } د
daily-best = أفضل زمن لك: { $time }
daily-streak =
    { $count ->
        [0] لا سلسلة بعد
        [one] يوم واحد
        [two] يومان متتاليان
        [few] { $count } أيام متتالية
        [many] { $count } يومًا على التوالي
       *[other] { $count } يوم على التوالي
    }
daily-longest = الأطول { $count }
daily-earlier = الشهر السابق
daily-later = الشهر التالي
daily-month = { $month } { $year }
daily-result = مضمار اليوم في Wonky Wheel بتاريخ { $day }: { $time }
daily-copied = تم النسخ، مع رابط لتحدي محاولتك

month-1 = يناير
month-2 = فبراير
month-3 = مارس
month-4 = أبريل
month-5 = مايو
month-6 = يونيو
month-7 = يوليو
month-8 = أغسطس
month-9 = سبتمبر
month-10 = أكتوبر
month-11 = نوفمبر
month-12 = ديسمبر
weekday-1 = ن
weekday-2 = ث
weekday-3 = ر
weekday-4 = خ
weekday-5 = ج
weekday-6 = س
weekday-7 = ح
