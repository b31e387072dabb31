# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

daily = Trek harian
daily-today = Hari ini; berikutnya { $hours } j { $minutes } mnt lagi
daily-best = Rekormu: { $time }
daily-streak =
    { $count ->
        [0] Belum beruntun
       *[other] { $count } hari beruntun
    }
daily-longest = terlama { $count }
daily-earlier = Bulan lalu
daily-later = Bulan depan
daily-month = { $month } { $year }
daily-result = Wonky Wheel harian { $day }: { $time }
daily-copied = Disalin, dengan tautan untuk melawanmu

month-1 = Januari
month-2 = Februari
month-3 = Maret
month-4 = April
month-5 = Mei
month-6 = Juni
month-7 = Juli
month-8 = Agustus
month-9 = September
month-10 = Oktober
month-11 = November
month-12 = Desember
weekday-1 = Sen
weekday-2 = Sel
weekday-3 = Rab
weekday-4 = Kam
weekday-5 = Jum
weekday-6 = Sab
weekday-7 = Min
