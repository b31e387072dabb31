# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

daily = Günün pisti
daily-today = Bugün; yenisine { $hours } sa { $minutes } dk var
daily-best = Rekorun: { $time }
daily-streak =
    { $count ->
        [0] Henüz seri yok
       *[other] { $count } günlük seri
    }
daily-longest = en uzun { $count }
daily-earlier = Önceki ay
daily-later = Sonraki ay
daily-month = { $month } { $year }
daily-result = Wonky Wheel günün pisti { $day }: { $time }
daily-copied = Sürüşünle yarışma linkiyle kopyalandı

month-1 = Ocak
month-2 = Şubat
month-3 = Mart
month-4 = Nisan
month-5 = Mayıs
month-6 = Haziran
month-7 = Temmuz
month-8 = Ağustos
month-9 = Eylül
month-10 = Ekim
month-11 = Kasım
month-12 = Aralık
weekday-1 = Pzt
weekday-2 = Sal
weekday-3 = Çar
weekday-4 = Per
weekday-5 = Cum
weekday-6 = Cmt
weekday-7 = Paz
