# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

event-first-push = Premiers pas
brief-first-push = Tu viens d'arriver, mon chou ? Fais un tour du magasin en chariot, pour te faire la main.

event-clean-aisle = Allée nette
brief-clean-aisle = Chaque choc coûte de la vitesse, et des conserves. Regarde loin et tourne tôt.

event-mind-the-bays = À ta place
brief-mind-the-bays = Avancer, c'est facile. Apprends à t'arrêter : freine sur chaque place bleue jusqu'au ding.

event-can-alley = Mise en boîte
brief-can-alley = Quelqu'un a empilé toutes ces conserves, ce serait impoli de s'en priver. Prends toute la route !

event-duel-dozy = Duel : Dozy
brief-duel-dozy = Une course ? D'accord. Suis-moi de près, tu iras plus vite. Je ne sais plus pourquoi.

event-first-shop = Emplettes
brief-first-shop = Frôle un cercle vert pour prendre son article. La ligne les encaisse et te paie en turbo.

event-food-fight = Tir à vivres
brief-food-fight = Rien ne t'oblige à payer. Tu peux lancer.

brief-grocery-cup = Quatre courses, et des points pour chaque place. Si tu brilles, tu pars du fond. Cruel, non ?

event-going-sideways = En travers
brief-going-sideways = Tiens ton drift dans le virage jusqu'aux étincelles, puis lâche. Le turbo est offert.

event-egg-run = Sur des œufs
brief-egg-run = Six boîtes, pour un gâteau. Quand la pile penche, ralentis le temps qu'elle se calme.

event-loose-casters = Roues folles
brief-loose-casters = Sur celui-là, les quatre roues pivotent. Oriente-le tôt et laisse glisser.

event-duel-gran = Duel : Mamie
brief-duel-gran = Je connais chaque brin de cette pelouse, mon chou. Tâche de suivre.

event-ring-road-trial = Contre la montre
brief-ring-road-trial = Rien que toi et le chrono. Ton meilleur parcours revient en fantôme, à toi de le battre.

event-hold-the-lid = Bien fermé
brief-hold-the-lid = Prends mon cabas écossais. Laisse-les te percuter : il n'en sort presque rien.

event-valet = Voiturier
brief-valet = Quatre voitures, quatre places, et on ne demande pas à qui elles sont.

brief-parking-cup = Du trafic, des tremplins et du bitume mouillé. Enfin un peu de danger !

event-back-to-front = À rebours
brief-back-to-front = Celui-là tourne par l'arrière. Gare-le sur les places. Ne casse rien. Pas trop.

event-cellar-skittles = Quilles en cave
brief-cellar-skittles = J'ai empilé les conserves à la cave. Puis j'ai oublié où. Tu peux les trouver ? Avec le chariot ?

event-duel-plum = Duel : Plum
brief-duel-plum = Plum va tout droit. Les choses bougent. Toi aussi, tu bougeras.

event-closing-time = On ferme !
brief-closing-time = Huit articles sur la liste, et le rideau descend. Prépare ton trajet.

event-conveyor-trial = Au tapis
brief-conveyor-trial = Certains tapis aident, d'autres non. Je te laisse découvrir lesquels.

event-fully-charged = Chargé à bloc
brief-fully-charged = Il a un moteur ! On n'a presque rien à faire. C'est pour ça que je l'aime.

event-fragile-freight = Fret fragile
brief-fragile-freight = Œufs. Élévateurs. Pas ensemble.

brief-freight-cup = Dépôt de Plum. Coupe de Plum. Viens la prendre.

event-cart-return = À la file
brief-cart-return = Ramène toute la file d'un coup. S'il y a des conserves sur le chemin, tant mieux.

event-duel-sly = Duel : Sly
brief-duel-sly = Après toi. Si, j'insiste. C'est juste derrière que je travaille le mieux.

event-express-lane = Voie express
brief-express-lane = En Express, tout va plus vite, et les virages ne sont pas plus larges. Ralentis, ou drifte.

event-on-thin-ice = Brise-glace
brief-on-thin-ice = Chariots tamponneurs à la patinoire. La petite auto accroche. Moi, je fais surtout la toupie.

event-going-up = Ça monte
brief-going-up = Monte-moi ça au dernier étage, mon chou, et ne te trompe pas d'escalator.

event-toy-town-trial = Pile à l'heure
brief-toy-town-trial = Les trains ont un horaire. Apprends-le, et tu n'auras jamais à ralentir.

event-duel-minty = Duel : Minty
brief-duel-minty = Tout le monde sait contourner une fontaine. Mais avec style ?

brief-mall-cup = Sols cirés et bel éclairage. C'est fait pour moi.

event-room-service = Room service
brief-room-service = L'hôtel ne verra pas qu'il manque. Longe les murs, et les galets font le travail.

event-arrivals = Arrivées
brief-arrivals = C'est moi, ou tout est à l'envers aujourd'hui ?

event-duel-spike = Duel : Spike
brief-duel-spike = Une piste d'envol, des chariots Express et pas de freins. Enfin, j'ai enlevé les miens.

event-last-orders = Sur le fil
brief-last-orders = Grande liste. Grand magasin. Ferme bientôt.

event-lost-luggage = Bagage égaré
brief-lost-luggage = Se garer sur quatre roues folles. C'est comme danser, sauf qu'il faut s'arrêter.

event-departures-trial = Dernier appel
brief-departures-trial = Mon vol embarque, mon chou. File devant et retiens la porte.

event-rotor-wash = Ça décoiffe
brief-rotor-wash = Huit chariots sur un héliport. Qu'est-ce qui pourrait bien tourner rond ?

brief-holiday-cup = Ma valise est parée pour tous les temps. Et la tienne, contre moi ?

event-fireworks = Bouquet final
brief-fireworks = Des conserves, dans le noir, en Express. Je la gardais pour la fin, celle-là.

event-egg-noodles = Nouilles aux œufs
brief-egg-noodles = Le stand de nouilles veut des œufs. J'irais bien, mais il y a du bouillon par terre.

event-market-day = Jour de marché
brief-market-day = On a tous la même liste, et il n'y en aura pas pour tout le monde. Dommage.

event-dragon-dance = Bal du dragon
brief-dragon-dance = Prends mon vieux Bancal et fais-le danser autour du dragon. À chaque virage, hein.

event-lantern-trial = Nuit noire
brief-lantern-trial = Il fait noir. Fonce quand même.

event-duel-penny = Duel : Penny
brief-duel-penny = Je n'ai jamais raté le dernier ferry, et personne n'y est jamais arrivé avant moi.

brief-lantern-cup = La dernière coupe, et ma victoire est inscrite au budget.

event-last-trolley = Le dernier chariot
brief-last-trolley = Tout le monde, en Express, en miroir. Quoi qu'il arrive, mon chou, tu es des nôtres.
