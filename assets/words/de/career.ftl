# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

career = Karriere
career-percent = { $percent }% geschafft
career-next = Nächster Preis: { $reward } · { $need }
career-all-won = Alle Preise gehören dir
career-alone = nur allein

district-grocery = Innenstadt
district-parking = Ringstraße
district-freight = Das Depot
district-mall = Das Center
district-holiday = Flughafen
district-lantern = Der Hafen

briefing-start = Start
briefing-prize = Erster Stern bringt: { $prize }
briefing-locked =
    { $count ->
        [one] Dafür fehlt dir noch ein Stern
       *[other] Dafür fehlen dir noch { $count } Sterne
    }

goal-finish = Ankommen
goal-win = Siegen
goal-place = { $place } oder besser werden
goal-margin = { $seconds } s Vorsprung
goal-time = Unter { $time }
goal-wall-hits =
    { $count ->
        [0] Keine Wand berühren
        [one] Nur einmal anecken
       *[other] Höchstens { $count }-mal anecken
    }
goal-eggs =
    { $count ->
        [one] Einen Karton Eier retten
       *[other] { $count } Kartons Eier retten
    }
goal-cans =
    { $count ->
        [one] Eine Dose umwerfen
       *[other] { $count } Dosen umwerfen
    }
goal-bays = { $count }-mal einparken
goal-goods =
    { $count ->
        [one] Am Ende eine Ware haben
       *[other] Am Ende { $count } Waren haben
    }
goal-boosts =
    { $count ->
        [one] Einen Drift-Boost holen
       *[other] { $count } Drift-Boosts holen
    }
goal-banked =
    { $count ->
        [one] Eine Ware einlösen
       *[other] { $count } Waren einlösen
    }
goal-used =
    { $count ->
        [one] Eine Ware nutzen
       *[other] { $count } Waren nutzen
    }
goal-medal = Medaille: { $medal }
goal-cup-trophy = Im Cup aufs Podest kommen
goal-cup-win = Den Cup auf Stufe { $level } gewinnen

count-wall-hits = angeeckt { $count }
count-boosts = Boosts { $count }
count-banked = eingelöst { $count }
count-used = genutzt { $count }
count-eggs = Kartons { $count }
count-cans = Dosen { $count }
count-bays = Lücken { $count }
count-goods = Waren { $count }

prize-won = Neu in der Garage
need-event = hol einen Stern bei „{ $event }“
need-stars =
    { $count ->
        [one] sammle einen Stern
       *[other] sammle { $count } Sterne
    }
need-medals =
    { $count ->
        [one] hol eine { $medal }-Medaille im Zeitfahren
       *[other] hol eine { $medal }-Medaille auf { $count } Strecken
    }
need-trophy = hol einen Pokal im { $cup }
need-streak =
    { $count ->
        [one] fahr eine Tagesstrecke
       *[other] fahr { $count } Tagesstrecken in Folge
    }

paint-usual = Tomatenlack
paint-bubblegum = Kaugummilack
paint-lime = Limettenlack
paint-cocoa = Kakaolack
paint-navy = Marinelack
paint-milk = Milchlack
paint-beetroot = Rote-Bete-Lack
paint-liquorice = Lakritzlack
paint-gold = Goldlack
flag-usual = Keine Fahne
flag-chequered = Zielflagge
flag-carrot = Möhrenwimpel
flag-parking = Parkfahne
flag-hazard = Warnfahne
flag-rainbow = Regenbogen
flag-windsock = Windsack
flag-koi = Koi-Fahne
flag-pirate = Piratenfahne
horn-usual = Klingel
horn-duck = Entenhupe
horn-klaxon = Tröte
horn-chime = Eiswagen
horn-fanfare = Fanfare
horn-foghorn = Nebelhorn

beaten-rookie = Ich bin hier ja nur die Aushilfe.
beaten-penny = Ich habe zweimal nachgerechnet. Du warst tatsächlich schneller.
beaten-spike = Ha! Das war fies. Mach das noch mal.
beaten-minty = Schön, du hast gewonnen. Aber wer sah besser aus?
beaten-sly = Den Sieg habe ich dir gelassen. Gehört zum Plan.
beaten-plum = Hm. Kleiner Wagen. Großer Schub.
beaten-gran = Oh, gut gemacht, Schätzchen. Pass auf dich auf.
beaten-dozy = Schon vorbei? Hab ich was verpasst?
gloat-rookie = Anfängerglück. Hoffentlich hält es an.
gloat-penny = Genau im Budget. Soll ich dir den Rechenweg schicken?
gloat-spike = Du hast da hinten gebremst. Wer macht denn so was?
gloat-minty = Die ganze Zeit quer und trotzdem vorn.
gloat-sly = Danke für den Windschatten. Allein hätte ich es nie geschafft.
gloat-plum = Du warst im Weg. Jetzt bist du hinten.
gloat-gran = Sechzig Jahre Samstagseinkauf, Schätzchen. Ein Bonbon?
gloat-dozy = Gewonnen? Ich hab nur den Käse gesucht.

pleased-penny = Befriedigend. Von mir ist das viel.
pleased-spike = So holt man sich ein Hausverbot!
pleased-minty = Elegant. Fast hätte ich mitgeschrieben.
pleased-sly = Sehr hübsch. Ich sage, du hast das von mir.
pleased-plum = Gut. Plum ist zufrieden.
pleased-gran = Fein, Schätzchen. Ich wusste, das steckt in dir.
pleased-dozy = Ui. Ich war die ganze Zeit wach.
let-down-penny = Die Rechnung geht nicht auf. Noch einmal, bitte.
let-down-spike = Zu vorsichtig. Oder nicht genug. Noch mal!
let-down-minty = Noch kein Rhythmus. Mach dich locker, dann noch mal.
let-down-sly = Oje. Ich sage, wir kennen uns nicht.
let-down-plum = Nein. Noch mal. Fester.
let-down-gran = Macht nichts, Schätzchen. Beim zweiten Mal geht alles besser.
let-down-dozy = Vielleicht hab ich geträumt, aber ich glaube, das ging schief.
