# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

event-first-push = Na rozruch
brief-first-push = Pierwszy raz w mieście, złotko? Objedź sklep dookoła i wyczuj wózek.

event-clean-aisle = Czysta alejka
brief-clean-aisle = Każde stuknięcie to strata prędkości i czyichś puszek. Patrz przed siebie i skręcaj wcześnie.

event-mind-the-bays = Na miejsca!
brief-mind-the-bays = Jechać łatwo. Teraz naucz się stawać: hamuj na każdym niebieskim miejscu, aż brzdęknie.

event-can-alley = Aleja puszek
brief-can-alley = Ktoś ustawił tyle puszek, że aż nie wypada ich ominąć. Jedź całą szerokością!

event-duel-dozy = Starcie: Śpioch
brief-duel-dozy = Wyścig? No dobra. Tuż za mną pojedziesz szybciej. Nie pamiętam czemu.

event-first-shop = Pierwsze zakupy
brief-first-shop = Przejedź blisko zielonego kręgu, by wziąć towar. Linia go skasuje i wypłaci ci turbo.

event-food-fight = Bitwa na żarcie
brief-food-fight = Nie musisz za to płacić. Możesz tym rzucić.

brief-grocery-cup = Cztery wyścigi i punkty za każde miejsce. Kto dobry, ten rusza z tyłu. Okrutne, co?

event-going-sideways = Jazda bokiem
brief-going-sideways = Trzymaj drift w zakręcie, aż pójdą iskry, i puść. Ten kopniak jest gratis.

event-egg-run = Jak z jajkiem
brief-egg-run = Sześć pudełek, na ciasto. Gdy stos się przechyla, zwolnij, aż się uspokoi.

event-loose-casters = Luźne kółka
brief-loose-casters = Tu obracają się wszystkie cztery kółka. Wyceluj wcześnie i daj mu sunąć.

event-duel-gran = Starcie: Babcia
brief-duel-gran = Znam tu każde źdźbło, złotko. Postaraj się nadążyć.

event-ring-road-trial = Walka z czasem
brief-ring-road-trial = Tylko ty i zegar. Twój najlepszy przejazd wraca jako duch do pokonania.

event-hold-the-lid = Pod klapą
brief-hold-the-lid = Pożycz moją Kratkę. Niech taranują: mało co z niej wypada.

event-valet = Parkingowy
brief-valet = Cztery auta, cztery miejsca i żadnych pytań, czyje są.

brief-parking-cup = Ruch, rampy i mokry asfalt. Wreszcie trochę ryzyka.

event-back-to-front = Tył na przód
brief-back-to-front = Ten skręca tyłem. Zaparkuj go. Nic nie rozbij. Za bardzo.

event-cellar-skittles = Kręgle w piwnicy
brief-cellar-skittles = Puszki stoją w piwnicy. Tylko nie pamiętam gdzie. Znajdziesz je? Wózkiem?

event-duel-plum = Starcie: Śliwa
brief-duel-plum = Śliwa jedzie prosto. Rzeczy się odsuwają. Ty też się odsuniesz.

event-closing-time = Zamykamy
brief-closing-time = Osiem rzeczy na liście, a rolety już opadają. Zaplanuj trasę.

event-conveyor-trial = Taśmowo
brief-conveyor-trial = Jedne taśmy pomagają, inne nie. Pozwolę ci odkryć które.

event-fully-charged = Pełna bateria
brief-fully-charged = Ma silnik! Prawie nic nie trzeba robić. Za to go lubię.

event-fragile-freight = Kruchy ładunek
brief-fragile-freight = Jajka. Widlaki. Trzymaj osobno.

brief-freight-cup = Plac Śliwy. Puchar Śliwy. Chodź i weź.

event-cart-return = Zwrot wózków
brief-cart-return = Odprowadź cały rząd naraz. Jeśli po drodze będą puszki, tym lepiej.

event-duel-sly = Starcie: Spryt
brief-duel-sly = Proszę przodem. Nie, naprawdę. Najlepiej pracuję tuż za plecami.

event-express-lane = Szybka kasa
brief-express-lane = W Ekspresie wszystko jest szybsze, a zakręty wcale nie szersze. Odpuść albo driftuj.

event-on-thin-ice = Cienki lód
brief-on-thin-ice = Zderzaki na lodowisku. Autko trzyma się lodu. Ja głównie się kręcę.

event-going-up = W górę
brief-going-up = Zawieź to na ostatnie piętro, złotko, i nie pomyl ruchomych schodów.

event-toy-town-trial = Jak w zegarku
brief-toy-town-trial = Pociągi jeżdżą według rozkładu. Naucz się go, a nigdy nie zwolnisz.

event-duel-minty = Starcie: Mięta
brief-duel-minty = Fontannę objedzie każdy. A umiesz to zrobić z klasą?

brief-mall-cup = Lśniące posadzki i dobre światło. W sam raz dla mnie.

event-room-service = Obsługa hotelu
brief-room-service = Hotel nie zauważy braku. Jedź tuż przy ścianach, a rolki zrobią resztę.

event-arrivals = Przyloty
brief-arrivals = Zdaje mi się, czy dziś wszystko jest na odwrót?

event-duel-spike = Starcie: Kolec
brief-duel-spike = Pas startowy, Ekspres i zero hamulców. No, moje już odkręcone.

event-last-orders = Ostatni dzwonek
brief-last-orders = Duża lista. Duży sklep. Zaraz zamkną.

event-lost-luggage = Zgubiony bagaż
brief-lost-luggage = Parkowanie na czterech luźnych kółkach. Jak taniec, tylko trzeba stanąć.

event-departures-trial = Na pokład!
brief-departures-trial = Już wpuszczają na mój lot, złotko. Leć przodem i przytrzymaj bramkę.

event-rotor-wash = Pod śmigłem
brief-rotor-wash = Osiem wózków na jednym lądowisku. Co może pójść dobrze?

brief-holiday-cup = Mam coś na każdą pogodę. A ty masz coś na mnie?

event-fireworks = Fajerwerki
brief-fireworks = Puszki, po ciemku, w Ekspresie. To czekało na specjalną okazję.

event-egg-noodles = Makaron z jajkiem
brief-egg-noodles = Budka z makaronem chce jajek. Mogę iść, ale na podłodze jest rosół.

event-market-day = Dzień targowy
brief-market-day = Wszyscy mamy tę samą listę, a dla wszystkich nie starczy. Szkoda.

event-dragon-dance = Taniec smoka
brief-dragon-dance = Weź mojego Gruchota i zatańcz nim wokół smoka. Na każdym zakręcie, pamiętaj.

event-lantern-trial = Po ciemku
brief-lantern-trial = Robi się ciemno. I tak jedź szybko.

event-duel-penny = Starcie: Grosia
brief-duel-penny = Nigdy nie spóźniłam się na ostatni prom i nigdy nie byłam na nim druga.

brief-lantern-cup = Ostatni puchar, a wygraną mam już w budżecie.

event-last-trolley = Ostatni kurs
brief-last-trolley = Wszyscy, w Ekspresie, w lustrze. Cokolwiek się stanie, złotko, należysz już do nas.
