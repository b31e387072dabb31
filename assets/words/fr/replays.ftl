# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

replay-error-empty = il est vide
replay-error-not-a-parcel = ce n'est ni un replay ni un lien Wonky Wheel
replay-error-cut-in-header = il est tronqué, près du début
replay-error-cut-short = il est tronqué : octets présents, { $bytes } sur { $of }

replay-error-damaged-start = il est abîmé au début
replay-error-damaged-code = il est abîmé : son code est illisible
replay-error-damaged-wrong-checksum = il est abîmé : sa somme de contrôle est fausse
replay-error-damaged-wrong-size = il est abîmé : décompressé, il n'a pas la taille annoncée
replay-error-damaged-added-to = il est abîmé : quelque chose a été ajouté à la fin
replay-error-damaged-sections = ses sections sont abîmées
replay-error-damaged-header = son en-tête est abîmé
replay-error-damaged-track = son circuit est abîmé
replay-error-damaged-carts = ses données de chariots sont abîmées
replay-error-damaged-inputs = ses commandes sont abîmées
replay-error-damaged-positions = ses positions sont abîmées
replay-error-damaged-times = ses temps sont abîmés
replay-error-damaged-scores = ses scores sont abîmés
replay-error-damaged-checksums = ses sommes de contrôle sont abîmées
replay-error-damaged-end = il est abîmé à la fin

replay-error-too-large = il dépasse la limite de { $mebibytes } Mio
replay-error-contents-too-large = son contenu dépasse la limite de { $mebibytes } Mio
replay-error-carts-past-limit = il sort de la limite de 1 à { $carts } chariots
replay-error-rules-past-limit = ses règles sortent d'une limite, comme celle de 1 à { $laps } tours
replay-error-too-long = il dépasse la limite de { $hours } heures, tous chariots confondus
replay-error-interrupted = le circuit a changé pendant la course

replay-error-track-not-run = c'est un circuit, pas un replay

replay-error-newer-kind = son contenu est plus récent que ce jeu ; mets Wonky Wheel à jour
replay-error-newer-format = il est au format { $version }, et ce jeu lit jusqu'au format { $newest } ; mets Wonky Wheel à jour
replay-error-newer-section = il a une section inconnue de ce jeu ; mets Wonky Wheel à jour
replay-error-newer-spec = il contient un élément absent de ce jeu ; mets Wonky Wheel à jour
replay-error-newer-name = il contient un élément absent de ce jeu ("{ $name }") ; mets Wonky Wheel à jour
replay-error-newer-physics = il exige la version { $physics } de la physique, absente de ce jeu ; mets Wonky Wheel à jour
replay-error-newer-track = son circuit est intégré à un jeu plus récent ; mets Wonky Wheel à jour

replay-error-unsound-track = son circuit est invalide : { $problem }
replay-error-forged-track = son circuit se fait passer pour { $track }

replay-error-diverges = ses commandes ne donnent pas la course montrée, à partir de { $second } s
replay-error-false-time = il annonce { $claimed } s pour le chariot { $cart } à la fin du tour { $lap }, mais ses commandes donnent { $found } s
replay-error-unearned-time = il annonce { $claimed } s pour le chariot { $cart } à la fin du tour { $lap }, mais ses commandes ne donnent aucun temps
replay-error-missing-time = il n'annonce aucun temps pour le chariot { $cart } à la fin du tour { $lap }, mais ses commandes donnent { $found } s
replay-error-false-positions-or-scores = ses commandes ne donnent pas les positions ou les scores montrés

match-error-no-room =
    { $room ->
        [one] ce circuit peut accueillir { $room } chariot, pas { $carts }
       *[other] ce circuit peut accueillir { $room } chariots, pas { $carts }
    }
match-error-rules-not-offered = ce circuit ne propose pas { $wanted } ; utilise { $usual }
match-error-bad-roster = un match prend de 1 à { $carts } chariots, chacun avec sa place et un nom court
match-error-no-such-class = la version { $physics } de la physique n'a pas de classe { $class }
match-error-no-such-cart = la version { $physics } de la physique n'a pas de chariot { $cart }
match-error-bad-start = son départ est trop rapide, ou hors de la carte
match-error-unknown-physics = ce jeu n'a pas la version { $physics } de la physique
match-error-unknown-id = son réglage contient un "{ $id }" inconnu
match-error-not-in-setup = dans son réglage, cette version n'a pas de { $knob }
match-error-out-of-range = dans son réglage, { $knob } vaut { $value }, hors de la plage de { $low } à { $high }

verdict-other-setup = il n'a pas été joué avec le pilotage standard
verdict-other-start = il n'est pas parti de la grille après un décompte
verdict-slowed = il a été joué au ralenti
verdict-helped = il a été joué avec l’aide à la direction
verdict-lookalike = son circuit porte le nom d'un circuit intégré, mais en diffère
verdict-retuned = son réglage n'est pas celui du jeu
verdict-unknown-physics = il a été fait avec la version { $physics } de la physique, et celle-ci est la version { $current }
