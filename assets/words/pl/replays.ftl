# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

replay-error-empty = nic nie zawiera
replay-error-not-a-parcel = to nie jest powtórka ani link Wonky Wheel
replay-error-cut-in-header = urywa się tuż po początku
replay-error-cut-short = urywa się: jest { $bytes } z { $of } bajtów

replay-error-damaged-start = ma uszkodzony początek
replay-error-damaged-code = dane są uszkodzone: nie da się odczytać kodu
replay-error-damaged-wrong-checksum = dane są uszkodzone: zła suma kontrolna
replay-error-damaged-wrong-size = dane są uszkodzone: po rozpakowaniu mają inny rozmiar niż podany
replay-error-damaged-added-to = dane są uszkodzone: coś dopisano na końcu
replay-error-damaged-sections = ma uszkodzone sekcje
replay-error-damaged-header = ma uszkodzony nagłówek
replay-error-damaged-track = ma uszkodzony tor
replay-error-damaged-carts = ma uszkodzone dane wózków
replay-error-damaged-inputs = ma uszkodzony zapis sterowania
replay-error-damaged-positions = ma uszkodzone pozycje
replay-error-damaged-times = ma uszkodzone czasy
replay-error-damaged-scores = ma uszkodzone wyniki
replay-error-damaged-checksums = ma uszkodzone sumy kontrolne
replay-error-damaged-end = ma uszkodzony koniec

replay-error-too-large = przekracza limit { $mebibytes } MiB
replay-error-contents-too-large = zawartość przekracza limit { $mebibytes } MiB
replay-error-carts-past-limit = wykracza poza limit od 1 do { $carts } wózków
replay-error-rules-past-limit = zasady wykraczają poza limit, np. od 1 do { $laps } okrążeń
replay-error-too-long = przekracza limit { $hours } godz. dla wszystkich wózków łącznie
replay-error-interrupted = tor zmienił się w trakcie wyścigu

replay-error-track-not-run = to tor, a nie powtórka

replay-error-newer-kind = zawiera coś nowszego niż ta gra; zaktualizuj Wonky Wheel
replay-error-newer-format = ma format { $version }, a ta gra czyta formaty do { $newest }; zaktualizuj Wonky Wheel
replay-error-newer-section = ma sekcję, której ta gra nie zna; zaktualizuj Wonky Wheel
replay-error-newer-spec = ma coś, czego nie ma w tej grze; zaktualizuj Wonky Wheel
replay-error-newer-name = ma coś, czego nie ma w tej grze ("{ $name }"); zaktualizuj Wonky Wheel
replay-error-newer-physics = wymaga fizyki w wersji { $physics }, której ta gra nie ma; zaktualizuj Wonky Wheel
replay-error-newer-track = tor pochodzi z nowszej wersji gry; zaktualizuj Wonky Wheel

replay-error-unsound-track = tor jest wadliwy: { $problem }
replay-error-forged-track = tor podszywa się pod tor { $track }

replay-error-diverges = od { $second } s zapis sterowania nie daje pokazanego wyścigu
replay-error-false-time = podaje { $claimed } s dla wózka { $cart } po okrążeniu { $lap }, a zapis sterowania daje { $found } s
replay-error-unearned-time = podaje { $claimed } s dla wózka { $cart } po okrążeniu { $lap }, a zapis sterowania nie daje czasu
replay-error-missing-time = nie podaje czasu dla wózka { $cart } po okrążeniu { $lap }, a zapis sterowania daje { $found } s
replay-error-false-positions-or-scores = zapis sterowania nie daje pokazanych pozycji lub wyników

match-error-no-room =
    { $room ->
        [one] ten tor mieści { $room } wózek, a nie { $carts }
        [few] ten tor mieści { $room } wózki, a nie { $carts }
        [many] ten tor mieści { $room } wózków, a nie { $carts }
       *[other] ten tor mieści { $room } wózków, a nie { $carts }
    }
match-error-rules-not-offered = ten tor nie ma trybu { $wanted }; użyj { $usual }
match-error-bad-roster = mecz wymaga od 1 do { $carts } wózków, każdy z własnym polem i krótką nazwą
match-error-no-such-class = fizyka w wersji { $physics } nie ma klasy { $class }
match-error-no-such-cart = fizyka w wersji { $physics } nie ma wózka { $cart }
match-error-bad-start = start jest za szybki lub poza mapą
match-error-unknown-physics = ta gra nie ma fizyki w wersji { $physics }
match-error-unknown-id = tuning zawiera nieznane "{ $id }"
match-error-not-in-setup = w tuningu ta wersja wózka nie ma parametru { $knob }
match-error-out-of-range = w tuningu { $knob } wynosi { $value }, poza zakresem od { $low } do { $high }

verdict-other-setup = nie użyto standardowego prowadzenia
verdict-other-start = nie było odliczania na polach startowych
verdict-slowed = grano w zwolnionym tempie
verdict-helped = jechano ze wspomaganiem skrętu
verdict-lookalike = tor ma nazwę wbudowanego, ale nim nie jest
verdict-retuned = tuning różni się od tego z gry
verdict-unknown-physics = użyto fizyki w wersji { $physics }, a to jest wersja { $current }
