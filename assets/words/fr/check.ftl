# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

check-on-lap = { $cause } en { $at }, à { $distance } m du départ, près de { $point }
check-in-arena = { $cause } en { $at }, près de { $point }

check-start-cut-off = une place de départ est coupée du reste du sol
check-start-cut-off-remedy = laisse un passage de 2,5 m
check-blocked = le passage est bloqué
check-blocked-remedy = laisse { $needed } m à côté de l'îlot, ou contourne-le avec le tracé
check-pinched = le passage se resserre à { $width } m
check-pinched-remedy = il faut { $needed } m à un chariot lancé
check-cramped-grid =
    { $carts ->
        [0] la grille n'a de place pour aucun chariot
        [one] la grille n'a de place que pour { $carts } chariot
       *[other] la grille n'a de place que pour { $carts } chariots
    }
check-cramped-grid-remedy = allonge ou élargis le tour
check-covered-slot = la place { $slot } de la grille est dans cet élément
check-covered-slot-remedy = les chariots partiront autour ; dégage les 12 m derrière la ligne de départ
check-prop-off-floor = cet objet est hors du sol, ou dans un mur ou un îlot
check-prop-off-floor-remedy = mets-le sur un sol dégagé
check-prop-off-floor-placed = { check-prop-off-floor },
check-shelf-out-of-reach = aucun chariot ne peut atteindre ce rayon
check-nothing-to-buy = le magasin n'a aucun rayon accessible en chariot
check-shelf-remedy = mets le rayon sur un sol dégagé, à environ 0,5 m d'un mur ou d'un îlot
check-few-shelves = la liste a plus d'articles que les rayons du magasin n'en offrent ({ $count })
check-few-shelves-remedy = les clients devront revenir au même rayon, alors ajoutes-en
check-till-out-of-reach = aucun chariot ne peut atteindre cette caisse
check-no-way-to-pay = le magasin n'a aucune caisse accessible en chariot
check-till-remedy = mets la caisse sur un sol dégagé, avec un accès de 2,5 m
check-till-outside-shop = cette caisse ne sert à rien
check-till-outside-shop-remedy = seul un magasin a des caisses : ajoute "list" au circuit ou retire la caisse
check-zone-off-floor = cette zone est hors du sol
check-patch-off-floor-remedy = aucune roue n'y passe, alors déplace cet élément entre les murs
check-ramp-off-floor = ce tremplin est hors du sol
check-slope-off-floor = cette pente est hors du sol
check-magnet-off-floor = cet aimant est hors du sol
check-travelator-off-floor = ce tapis roulant est hors du sol
check-island-off-floor = cet îlot est hors du sol
check-island-off-floor-remedy = déplace-le entre les murs, ou mets une aire dessous
check-area-cut-off = une aire est coupée du circuit
check-area-cut-off-remedy = fais-la chevaucher le tracé
check-backward-ramp = ce tremplin est à contresens
check-backward-remedy = échange "from" et "to"
check-backward-boost = ce turbo est à contresens
check-merged-stretches = deux tronçons se fondent en un raccourci qui fait gagner { $saving } m
check-shortcut-remedy = les chariots qui le prennent sont dépannés : écarte les tronçons, mets un îlot entre eux, ou fais-en une déviation
check-linking-area = une aire relie deux tronçons en un raccourci qui fait gagner { $saving } m

check-chained-cuts = une ligne droite coupe une série de virages et fait gagner { $saving } m

check-pit-off-floor = cette fosse est hors du sol
check-door-off-floor = cette porte est hors du sol
check-door-gap = les chariots peuvent contourner cette porte
check-door-remedy = mets chaque montant contre un mur
check-door-never-opens = cette porte ne s'ouvre jamais
check-door-never-opens-remedy = donne-lui un tour qui existe dans la course
check-door-bars-lap = cette porte est fermée au tour { $lap }, sans autre passage
check-door-bars-lap-remedy = ouvre-la aussi à ce tour, ou ajoute une déviation
check-door-holds-bots = les bots attendront à cette porte au tour { $lap }
check-door-holds-bots-remedy = trace une déviation par le passage voisin
check-door-spoils-jump = un chariot qui attend à cette porte ne peut pas réussir le saut suivant
check-door-spoils-jump-remedy = recule la porte, ou mets-la après le saut
check-never-there = cet élément n'apparaît à aucun tour de la course
check-never-there-remedy = la course en compte { $laps }, alors choisis parmi ceux-là
check-mover-on-grid = ce mobile traverse la grille au départ
check-mover-on-grid-remedy = décale son départ, ou fais-lui contourner la grille
check-mover-seals = ce mobile bouche le passage pendant { $seconds } s
check-mover-always-seals = ce mobile bouche le passage en permanence
check-mover-seals-remedy = laisse 1,2 m à côté, ou fais-le attendre hors de la route
check-pit-without-ramp = cette fosse est infranchissable
check-barrier-without-ramp = cette barrière est infranchissable
check-too-tall-remedy = un tremplin ne franchit que le type "barrier" : donne ce type à l'îlot, ou laisse un passage à côté
check-ramp-level = ce tremplin n'est pas au niveau de ce qu'il doit franchir
check-ramp-level-remedy = donne-leur le même "level"
check-without-ramp-remedy = mets un tremplin juste avant, ou laisse un passage à côté

check-strong-magnet = un chariot arrêté dans cet aimant ne peut plus en sortir
check-icy-slope = un chariot arrêté sur cette pente glacée ne peut plus la monter
check-steep-slope = un chariot arrêté sur cette pente ne peut plus la monter
check-strong-pull-remedy = réduis sa force, ou donne-lui un sol plus adhérent
check-strong-belt = un chariot arrêté sur ce tapis roulant ne peut plus y avancer
check-strong-belt-remedy = ralentis-le, ou laisse une voie à côté
check-belt-into-wall = ce tapis roulant mène dans un mur
check-belt-into-wall-remedy = arrête-le un mètre plus tôt, ou aligne-le sur la route

check-bad-landing = ce tremplin envoie dans un mur
check-bad-landing-remedy = oriente-le dans l'axe du circuit, ou abaisse-le
check-jump-too-long = ce saut est impossible, même à fond
check-jump-needs-top-speed = ce saut ne passe qu'à pleine vitesse
check-jump-remedy = rehausse le tremplin, rapproche-le, raccourcis l'obstacle, ou mets un sol plus rapide avant
check-easy-bot-stuck = un bot facile n'a pas pu finir le tour : il s'est coincé
check-bot-fell = un bot est tombé dans cette fosse
check-bot-fell-remedy = prévois un élan plus droit, ou plus de place à côté
check-bot-stuck = un bot n'a pas pu finir le tour : il s'est coincé
check-stuck-remedy = cherche un passage étroit, ou une force ou un tapis roulant impossible à remonter
check-bot-reset = un bot a dû être dépanné
check-weak-cart = avec le chariot le plus faible, { $cart }, un bot facile peut se coincer
check-medal = un temps de { $time } s semble hors de portée
check-medal-remedy =
    { $laps ->
        [one] les médailles se jouent sur { $laps } tour, soit environ { $seconds } s pour un bot
       *[other] les médailles se jouent sur les { $laps } tours, soit environ { $seconds } s pour un bot
    }
