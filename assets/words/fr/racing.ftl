# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

hud-go = GO !
hud-skip = Appuie pour commencer
hud-skip-by-tap = Touche l'écran
hud-photo-finish = PHOTO-FINISH !
hud-photo-won = Devant { $name } de { $gap } s
hud-photo-lost = Derrière { $name } de { $gap } s
hud-time-up = TROP TARD !
hud-placed = { $place } !
hud-lap = TOUR
hud-lap-number = Tour { $lap }
hud-lap-of = Tour { $lap }/{ $laps }
hud-to-go = RESTE
hud-fell = OUPS !
hud-track-changing = Attention : le circuit change
hud-metres = { $metres } m
hud-cup-race = Course { $race }/{ $races } : { $track }
hud-demo = un bot pilote
hud-pause-to-watch = pause pour le voir

ghost-own = Ton record
ghost-champion = Le champion
ghost-challenger = Challenger
verified = Vérifié
not-verified = Non vérifié

lesson-push = Pousse
lesson-push-hands = Pousse de chaque main
lesson-push-touch = Appuie, glisse vers le haut
lesson-push-thumbs = Monte un pouce, ou les deux
lesson-push-automatic = Il avance tout seul
lesson-steer = Tourne
lesson-steer-touch = Glisse de côté pour tourner
lesson-steer-thumbs = Pousse d'un côté pour tourner
lesson-steer-handle = Glisse à gauche, il va à droite
lesson-brake = Freine avant un virage serré
lesson-brake-touch = Glisse vers le bas pour freiner
lesson-drift = Maintiens en virage : drift
lesson-drift-toggle = Appuie en virage pour le drift, puis encore pour le turbo
lesson-drift-mouse = Drift : reclique en virage
lesson-drift-touch = Drift : retouche en virage
lesson-take = Prends l'article d'un cercle vert
lesson-use = Utilise l'article du haut
lesson-use-mouse = Clic droit : utilise l'article du haut
lesson-use-touch = Touche pour utiliser l'article
lesson-bank = Ou garde-les : la ligne les encaisse contre un turbo
lesson-close-shave = Frôle un mur sans le toucher : turbo

rules-race-name = Course pure
rules-dash-name = Razzia
rules-list-name = Liste d'achats
rules-bout-name = Carambolage
rules-dash-again = Rejouer
rules-dash-next = Suivant
rules-dash-finish = ARRIVÉE !
rules-list-again = Rejouer
rules-list-next = Suivant
rules-list-finish = PAYÉ !

rules-race-again = Rejouer
rules-race-next = Suivant
rules-race-finish = ARRIVÉE !
rules-bout-again = Revanche
rules-bout-next = Suivante
rules-bout-finish = ON FERME !

rules-eggs-name = Sur des œufs
rules-cans-name = Bowling
rules-park-name = Voiturier
rules-job-again = Réessayer
rules-job-next = Suivant
rules-job-finish = RÉUSSI !

job-eggs-aim = Ralentis en virage et ne touche rien
job-cans-aim = Renverse toutes les piles
job-park-aim = Stoppe sur chaque place bleue
job-bay-near = Freine et stoppe sur la place bleue
job-cans = Conserves
job-bays = Places

race-about = Pas d'articles, que du pilotage. Tes records sont gardés.
express-about = Express va 40 % plus vite : ralentis ou drifte en virage.
mirror-about = Chaque circuit est inversé en miroir.
race-lap = TOUR { $lap }
race-final-lap = DERNIER TOUR
race-finish-within = Plus que { $time }
race-others-have = Les autres ont { $time }
race-off-course = HORS PISTE
race-off-course-advice = Pas de raccourci : retour en piste
race-wrong-way = CONTRESENS
race-wrong-way-advice = Demi-tour, ou appuie sur { $control }
race-wrong-way-advice-touch = Demi-tour, ou touche la flèche ronde
race-best-lap = Top tour
race-behind = Écart
race-time = Temps
race-to-go = Reste { $metres } m
race-record = Record battu !
race-lap-record = Record du tour !
race-record-by = Record battu par { $name } !
race-lap-record-by = Record du tour pour { $name } !
race-timed-out = Temps écoulé.
race-your-laps =
    { $count ->
        [1] Ton tour :
        [2] Tes tours :
        [3] Tes tours :
       *[other] Derniers tours :
    }
no-record-unfair = Modifié, ralenti ou assisté : pas de record.

bout-aim = Percute-les, et ramasse ce qui tombe
bout-how-to-play = Le chariot le plus plein après { $seconds } secondes gagne. Percute un flanc ou une poignée pour faire tomber des articles, et roule dessus pour les ramasser. Un article utilisé est perdu, mais un tir réussi en éjecte plusieurs. Un dépannage coûte { $cost }. À égalité en tête, c'est la mort subite, puis le match nul.
bout-ten-seconds = DIX SECONDES
bout-sudden-death = MORT SUBITE
bout-knocked = Éjectés
bout-goods = Articles
bout-drawn = Égalité après la mort subite : match nul
bout-tie-break = À égalité, les articles éjectés départagent
bout-knocked-by = Éjectés : { $rams } en percutant, { $goods } en tirant
bout-resets-cost = Coût des dépannages : { $count }
bout-won-in-sudden-death = Gagné à la mort subite
bout-won-at-bell = Le chariot le plus plein au gong

paused = Pause
resume = Reprendre
leave-race = Quitter
watch-ghost = Voir le fantôme

results-you-win = Victoire !
results-you-came = Tu finis { $place }
results-draw = Égalité
results-wins = { $name } gagne !
results-came = { $name } finit { $place }
results-menu = Menu
results-standings = Classement
results-try-again = Réessayer
results-race-ghost = Défie ton fantôme
results-race-champion = Défie le champion
results-now-ghost = Ce parcours devient ton fantôme
results-medal-laps =
    { $laps ->
        [one] Médailles sur { $laps } tour
       *[other] Médailles sur { $laps } tours
    }
results-best = Record !
results-best-medal = Record : { $medal } !
results-finished = Terminé !
results-keep = Garder
results-kept = { $name } rejoint tes circuits
results-next-event = La suite
results-town = Ville
results-stars =
    { $count ->
        [0] Pas d'étoile
        [1] Une étoile !
        [2] Deux étoiles !
       *[other] Trois étoiles !
    }

standings-after = Après la course { $race }/{ $races }
rivalry-ahead =
    { $points ->
        [one] { $name }, ton adversaire, a un point d'avance
       *[other] { $name }, ton adversaire, a { $points } points d'avance
    }
rivalry-behind =
    { $points ->
        [0] { $name }, ton adversaire, est à égalité avec toi
        [one] { $name }, ton adversaire, a un point de retard
       *[other] { $name }, ton adversaire, a { $points } points de retard
    }
rivalry-tag = Rival : { $name }
standings-points = Points
standings-next = Suivante
standings-podium = Podium

podium-you-win = Tu gagnes la { $cup } !
podium-you-came = { $place } de la { $cup }
podium-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
podium-assisted = Assisté : jeu ralenti ou aide à la direction.

checking = Vérification
viewer-race = Défier
viewer-play = Lire
viewer-step = Avancer
viewer-step-back = Reculer
viewer-cart = Chariot
viewer-position = Position
viewer-player = Joueur
viewer-bot = Bot
viewer-hint-keys = Espace pause · ← → saut · , . image · ↑ ↓ vitesse · C chariot · G défier · L partager · Ctrl+S sauver
viewer-hint-pad = A pause · ← → saut · LB RB image · ↑ ↓ vitesse · X chariot · Y défier · Start partager · Back sauver
