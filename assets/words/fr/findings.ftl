# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

finding-here = Ici, { $message }.
finding-on-track = Sur ce circuit, { $message }.

finding-version = le fichier indique la mauvaise version du format
finding-heading = cet élément est tourné de plus d'un tour complet
finding-out-of-bounds = cet élément est trop grand, trop petit ou trop loin
finding-past-limit = { $field } ne peut pas valoir { $value }
finding-bout = un combat ne peut pas durer { $seconds } s
finding-list =
    { $goods ->
        [one] une liste ne peut pas avoir { $goods } article
       *[other] une liste ne peut pas avoir { $goods } articles
    }
finding-empty-level = cet élément est à un niveau sans route
finding-incline = la route n'a pas la place de changer de niveau
finding-short-route = cette déviation est de longueur nulle
finding-long-routes = les déviations sont trop longues au total
finding-few-mover-points = il faut { $least } points à ce mobile
finding-door-key = { $field } n'a d'effet que si « { field-opens } » vaut { $opens }
finding-medal-order = le temps { $better } est plus lent que le temps { $worse }
finding-repeat = deux points différents sont au même endroit
finding-many-items = il y a { $count } { $things }, pour une limite de { $most }
finding-edges = les { $things } ont trop de bords
finding-no-floor = des obstacles couvrent tout le sol
finding-no-shape = cet élément n'a pas de forme et ne peut pas s'afficher
finding-no-length = cet élément a ses deux bouts au même endroit

finding-set-between = choisis une valeur de { $low } à { $high }
finding-drag-handles = déplace les poignées pour corriger
finding-drag-ends = écarte ses deux bouts
finding-drag-point = déplace le point, ou supprime-le
finding-delete-some = il faut en supprimer
finding-add-point = ajoute un point, ou supprime l'élément
finding-widen = augmente sa { field-width }
finding-sketch = appuie sur { editor-sketch } et redessine le tracé
finding-open-arena = dans { editor-track }, règle { field-course } sur { field-loop }, ou fais-en une course
finding-arena-levels = règle son { field-level } sur « { field-level-ground } »
finding-open-laps = efface-les, ou dans { editor-track }, règle { field-course } sur { field-loop }
finding-arena-and-shop = dans { editor-track }, règle { field-rules } sur l'un des deux
finding-empty-level-remedy = règle son { field-level } sur celui d'une route
finding-incline-remedy = écarte ses points, ou éloigne-les des autres routes de chaque { field-level }
finding-route-level = règle le { field-level } de ce point sur { $level }
finding-route-end = amène ce bout sur la route
finding-route-span = elle doit suivre le sens de la course, et finir un peu plus loin
finding-pick-a-lap = appuie sur « { field-on-laps } » et choisis un tour de la course
finding-words = appuie sur { field-words } et tape jusqu'à { $most } lettres
finding-name = dans { editor-track }, appuie sur { editor-name }
finding-author = dans { editor-track }, appuie sur { editor-author }
finding-medal-order-remedy = change leurs temps dans { editor-track }
finding-lap = déplace les points pour qu'il fasse de { $low } à { $high } m
finding-no-infield = écarte les points, réduis la { field-width }, ou ajoutes-y un obstacle
finding-boost-floor = dans { editor-track }, choisis un autre { field-floor }
finding-boost-shape = règle sa { field-shape } sur { field-shape-strip }
finding-turn-round = retourne-le
finding-till-outside-shop = fais-en un magasin dans { editor-track }, ou supprime la caisse
finding-add-goods = ajoute des { feature-shelf } près d'un mur
finding-add-till = ajoute une { feature-till } sur un sol dégagé
finding-cramped-grid = écarte les points, ou augmente la { field-width }
finding-merged-stretches = écarte-les, ou ajoute un { feature-bridge } ou un obstacle
finding-door-posts = amène chaque montant contre un mur
finding-door-bars-lap = choisis aussi ce tour dans « { field-on-laps } », ou ajoute une { feature-route }
finding-mover-on-grid = change son { field-delay }, ou fais-lui contourner la grille
finding-mover-seals = décale son trajet sur le côté, ou ses arrêts hors de la route
finding-add-ramp = ajoute un { feature-ramp } juste avant, ou laisse un passage à côté
finding-jump = augmente la { field-height } du tremplin, rapproche-le, ou raccourcis l'obstacle
finding-too-tall = un tremplin ne franchit qu'une { feature-island-barrier } : mets-en une, ou laisse un passage à côté
finding-ramp-level = donne-leur le même { field-level }
finding-bad-landing = oriente-le dans l'axe du circuit, ou réduis sa { field-height }
finding-strong-pull = réduis sa { field-pull }, ou ajoute un sol plus adhérent
finding-strong-belt = réduis sa { field-speed }, ou laisse une voie à côté

fix-turn-round = Retourner
fix-set = Mettre à { $value }
fix-from-degrees = Lire en degrés
fix-version = Corriger
fix-clear = Effacer
fix-onto-road = Mettre sur la route
fix-onto-level = Au niveau de la route
fix-to-walls = Étirer jusqu'aux murs
fix-make-strip = Changer en bande
fix-delete = Supprimer

things-routes = déviations
things-laps = tours choisis
things-regions = secteurs
things-areas = aires
things-slopes = pentes
things-zones = zones de sol
things-travelators = tapis roulants
things-pits = fosses
things-ramps = tremplins
things-magnets = aimants
things-islands = obstacles fixes
things-doors = portes
things-tills = files de caisse
things-shelves = présentoirs
things-props = obstacles légers
things-movers = mobiles
things-decor = panneaux et décors
