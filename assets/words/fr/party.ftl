# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

lobby-title = Qui joue ?
lobby-alone = Jouer solo
lobby-join = Pour jouer :
lobby-join-pad = A sur manette
lobby-join-two-keys = 2 touches : { $keys }
lobby-join-here = Clique ou touche ici
lobby-join-corner = Touche ici pour un coin
lobby-ready = Prêt !
lobby-ready-ask = Prêt ?
lobby-advice-pad = ↑ ↓ plus · A prêt · B quitter
lobby-advice-keys = { $up } { $down } plus · { $ready } prêt
lobby-advice-two-keys = { $next } plus · { $pick } choisir
lobby-advice-pointer = appuie pour choisir

guest-cart = Chariot
guest-driver = Pilote
guest-colour = Couleur
guest-team = Équipe
guest-push = Poussée auto
guest-steering = Aide virages
guest-swap = Déjà joué
guest-on = Oui
guest-off = Non
guest-name = Saisir un nom
guest-new = Nouveau
guest-leave = Quitter

colour-red = Rouge
colour-blue = Bleu
colour-green = Vert
colour-yellow = Jaune
colour-purple = Violet
colour-orange = Orange
colour-pink = Rose
colour-white = Blanc

team-none = Aucune
team-bananas = Bananes
team-melons = Melons
team-pizzas = Pizzas
team-eggs = Œufs
teams-title = Points par membre

corner-bottom-left = Coin bas gauche
corner-top-right = Coin haut droit
corner-bottom-right = Coin bas droit
corner-top-left = Coin haut gauche
control-held = Maintenir { $control }
control-both-arrows = Tenir les 2 flèches
hint-use-corner = Bouton du milieu : article

hud-away = Un bot pilote : appuie !
hud-unplugged = Débranchée : un bot pilote
hud-one-player = C'est en solo : chacun son tour
pad-unplugged-by = Manette débranchée : { $names }

night-title = Soirée jeu
night-single = Un seul match
night-single-line = Un mode ou une coupe de l'accueil, tous ensemble
night-bots = Bots
night-usual-bots = { $count } (auto)
night-level = Niveau bots
night-laps = Tours
night-own-laps = Selon circuit
night-rounds = Manches par soirée

evening-start = Lancer la soirée
evening-start-line =
    { $rounds ->
        [one] { $rounds } manche, mode et circuit au hasard, avec score cumulé
       *[other] { $rounds } manches, modes et circuits au hasard, avec score cumulé
    }
evening-carry-on = Reprendre la soirée
evening-last = Dernière soirée
evening-last-line = Son podium et ses prix
evening-round = Manche { $round }/{ $rounds }
evening-latest = Manche
evening-players = Joueurs
evening-skip = Passer
evening-scores = Scores
evening-too-few = Il faut être deux. Rejoins via Joueurs.
evening-unknown-track = Cette version du jeu n'a pas de circuit nommé { $track }. Passe la manche.
evening-replace-title = Recommencer ?
evening-replace-body = Une soirée est en cours, et ses points seraient perdus.
evening-replace = Recommencer
evening-keep = Garder
evening-wins = { $name } remporte la soirée !
evening-team-wins = Les { $team } remportent la soirée !
evening-nothing-played = Aucune manche n'a été jouée

award-wall-hits = Expert en bâtiment
feat-wall-hits = a testé un mur { $count } fois
award-resets = Objet trouvé
feat-resets = a subi { $count } dépannages
award-taken = Razzia en rayon
feat-taken = a ramassé { $count } articles
award-spilled = Nettoyage allée trois
feat-spilled = a semé { $count } articles
award-rammed = Chariot fou
feat-rammed = a éjecté { $count } articles en percutant
award-thrown = Lance-tomates
feat-thrown = a éjecté { $count } articles en tirant
award-drifts = Courses en crabe
feat-drifts = a gagné { $count } turbos en drift
award-honks = Tapage nocturne
feat-honks = a klaxonné { $count } fois
award-struck = Aimant à bananes
feat-struck = a reçu { $count } projectiles
award-falls = Gare au trou
feat-falls = a chuté { $count } fois
award-drops = Mauvais perdant
feat-drops = a lâché { $count } articles sur les rescapés
award-seconds-away = Pause goûter
feat-seconds-away = a laissé un bot piloter { $count } secondes

rules-knockout-name = À la traîne
rules-knockout-again = Rejouer
rules-knockout-next = Suivant
rules-knockout-finish = TERMINÉ !
knockout-how-to-play = Un cercle de lumière suit le chariot de tête et rétrécit. Si tu en sors, ta manche est finie, mais tu peux lâcher des articles sur les autres. Les trois derniers en lice marquent, et le premier au score visé gagne.
knockout-aim = Reste dans la lumière. Victoire à { $points }.
knockout-round = Manche { $round }
knockout-rounds =
    { $count ->
        [one] Il a fallu { $count } manche.
       *[other] Il a fallu { $count } manches.
    }
knockout-won = Victoires
knockout-you-stay = Manche pour toi !
knockout-stays = { $name } !
knockout-match-point = Balle de match : { $names }
knockout-plate-out = Out
knockout-drop = Out ! Dirige ton viseur, et lâche avec { $control }
knockout-drop-touch = Out ! Glisse pour viser, touche pour lâcher
knockout-drop-all = Out ? Vise, puis Utiliser pour lâcher
