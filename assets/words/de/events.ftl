# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

event-first-push = Anschieben
brief-first-push = Neu hier, Schätzchen? Schieb einen Wagen einmal durch den Laden und krieg ein Gefühl dafür.

event-clean-aisle = Saubere Sache
brief-clean-aisle = Jeder Rempler kostet Tempo und jemanden seine Dosen. Schau voraus und lenk früh.

event-mind-the-bays = Mut zur Lücke
brief-mind-the-bays = Fahren ist leicht. Jetzt lern anhalten: Brems in jeder blauen Lücke, bis es klingelt.

event-can-alley = Dosengasse
brief-can-alley = Jemand hat all die Dosen gestapelt. Wäre doch unhöflich, sie stehen zu lassen. Nutz die ganze Straße!

event-duel-dozy = Dozys Duell
brief-duel-dozy = Ein Rennen? Na gut. Dicht hinter mir bist du schneller. Hab vergessen, warum.

event-first-shop = Erster Einkauf
brief-first-shop = Fahr nah an einen grünen Ring und nimm die Ware mit. An der Linie löst du sie gegen einen Boost ein.

event-food-fight = Wurfkost
brief-food-fight = Du musst es nicht bezahlen. Du kannst es werfen.

brief-grocery-cup = Vier Rennen, Punkte für jeden Platz. Wer gut ist, startet von hinten. Gemein, oder?

event-going-sideways = Quertreiber
brief-going-sideways = Drifte durch die Kurve, bis es funkt, dann lass los. Den Schub gibt's gratis.

event-egg-run = Eierlauf
brief-egg-run = Sechs Kartons, für einen Kuchen. Kippelt der Stapel, mach langsam, bis er ruhig steht.

event-loose-casters = Lose Rollen
brief-loose-casters = Hier schwenken alle vier Räder. Früh ausrichten und rutschen lassen.

event-duel-gran = Omas Duell
brief-duel-gran = Ich kenne hier jeden Grashalm, Schätzchen. Versuch dranzubleiben.

event-ring-road-trial = Gegen die Uhr
brief-ring-road-trial = Nur du und die Uhr. Dein bester Lauf kehrt als Geist zurück. Schlag ihn.

event-hold-the-lid = Deckel drauf
brief-hold-the-lid = Nimm meinen Karo-Trolley. Lass sie ruhig rammen: Da fällt kaum was raus.

event-valet = Einparker
brief-valet = Vier Autos, vier Lücken und keine Fragen, wem sie gehören.

brief-parking-cup = Verkehr, Rampen, nasser Asphalt. Endlich mal ein bisschen Gefahr.

event-back-to-front = Verkehrt herum
brief-back-to-front = Der hier lenkt hinten. Stell ihn in die Lücken. Mach nichts kaputt. Nicht viel.

event-cellar-skittles = Kellerkegeln
brief-cellar-skittles = Ich hab die Dosen im Keller gestapelt. Und vergessen, wo. Findest du sie? Mit dem Wagen?

event-duel-plum = Plums Duell
brief-duel-plum = Plum fährt geradeaus. Dinge weichen. Du weichst auch.

event-closing-time = Ladenschluss
brief-closing-time = Acht Sachen auf der Liste, und die Rollläden gehen runter. Plan deinen Weg.

event-conveyor-trial = Am Fließband
brief-conveyor-trial = Manche Bänder helfen, andere nicht. Welche, darfst du selbst herausfinden.

event-fully-charged = Voll geladen
brief-fully-charged = Der hat einen Motor! Man muss fast nichts tun. Darum mag ich ihn.

event-fragile-freight = Heikle Fracht
brief-fragile-freight = Eier. Stapler. Halt sie getrennt.

brief-freight-cup = Plums Hof. Plums Cup. Hol ihn dir.

event-cart-return = Rückgabe
brief-cart-return = Bring die ganze Reihe auf einmal zurück. Stehen Dosen im Weg, umso besser.

event-duel-sly = Slys Duell
brief-duel-sly = Nach dir. Nein, wirklich. Knapp dahinter arbeite ich am besten.

event-express-lane = Expresskasse
brief-express-lane = Bei Express ist alles schneller, und die Kurven sind kein bisschen weiter. Gas weg oder driften.

event-on-thin-ice = Dünnes Eis
brief-on-thin-ice = Autoscooter auf der Eisbahn. Das kleine Auto hat Grip. Ich dreh mich meistens nur.

event-going-up = Aufwärts
brief-going-up = Damit ins oberste Stockwerk, Schätzchen, und nimm nicht die falsche Rolltreppe.

event-toy-town-trial = Uhrwerk
brief-toy-town-trial = Die Züge fahren nach Plan. Lern ihn, dann musst du nie bremsen.

event-duel-minty = Mintys Duell
brief-duel-minty = Um einen Brunnen fahren kann jeder. Kannst du es mit Stil?

brief-mall-cup = Polierte Böden und gutes Licht. Wie für mich gemacht.

event-room-service = Hotelservice
brief-room-service = Den vermisst kein Hotel. Fahr dicht an der Wand, den Rest machen die Rollen.

event-arrivals = Ankunft
brief-arrivals = Liegt das an mir, oder ist heute alles andersrum?

event-duel-spike = Spikes Duell
brief-duel-spike = Eine Startbahn, Express-Wagen und keine Bremsen. Also, meine hab ich abgebaut.

event-last-orders = Torschluss
brief-last-orders = Große Liste. Großer Laden. Bald zu.

event-lost-luggage = Koffer weg
brief-lost-luggage = Parken auf vier losen Rollen. Wie Tanzen, nur dass man anhalten muss.

event-departures-trial = Letzter Aufruf
brief-departures-trial = Mein Flug geht gleich, Schätzchen. Lauf vor und halt das Gate auf.

event-rotor-wash = Rotorwind
brief-rotor-wash = Acht Wagen auf einem Heliport. Was soll da schon gutgehen?

brief-holiday-cup = Ich habe für jedes Wetter gepackt. Bist du auf mich gefasst?

event-fireworks = Feuerwerk
brief-fireworks = Dosen, im Dunkeln, mit Express. Das hab ich mir aufgehoben.

event-egg-noodles = Eiernudeln
brief-egg-noodles = Der Nudelstand braucht Eier. Ich würde ja gehen, aber da ist Brühe auf dem Boden.

event-market-day = Markttag
brief-market-day = Wir haben alle dieselbe Liste, und es reicht nicht für alle. So ein Pech.

event-dragon-dance = Drachentanz
brief-dragon-dance = Nimm meinen Wackler und tanz mit ihm um den Drachen. In jeder Kurve, hörst du?

event-lantern-trial = Licht aus
brief-lantern-trial = Es wird dunkel. Fahr trotzdem schnell.

event-duel-penny = Pennys Duell
brief-duel-penny = Ich habe die letzte Fähre nie verpasst und war immer zuerst an Bord.

brief-lantern-cup = Der letzte Cup, und mein Sieg ist fest eingeplant.

event-last-trolley = Letzter Wagen
brief-last-trolley = Alle zusammen, mit Express, gespiegelt. Was auch passiert, Schätzchen, du gehörst jetzt zu uns.
