# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

back = Retour
done = OK
cancel = Annuler
save = Sauver
share = Partager
watch = Voir
edit = Éditer
edit-copy = Éditer copie
delete = Effacer
settings = Réglages
extras = Bonus
time-trial = Chrono
step-down = { $name } : précédent
step-up = { $name } : suivant
keyboard-shift = Maj
keyboard-erase = Effacer

front-play = Jouer
front-press-enter = touche Entrée
front-press-a = bouton A
front-cart = Chariot { $name }
front-rivals = Rivaux : { $level }
front-race = Course
front-export = Exporter ta partie
front-export-line = Ce navigateur peut l'effacer en ton absence
front-race-line = Choisis un circuit et défie sept rivaux
front-shop-line = Trouve tout, et file vite en caisse
front-daily-line = Chaque jour, un circuit inédit pour tous
front-cups = Coupes
front-cups-line = Quatre courses, des points, un trophée
front-trial-line = Bats ton fantôme, gagne des médailles
front-trial-alone = En solo : fantômes et médailles
front-arena = Tamponneuses
front-arena-line = Percute-les, et rafle ce qui tombe
front-friends = Amis
front-friends-line = Soirée jeu : jusqu'à huit sur un écran
front-friends-seated = { $count } en jeu : rejoins, quitte ou change de chariot
front-editor = Éditeur
front-editor-line = Dessine un circuit, partage son lien

tracks-race-title = Quel circuit ?
tracks-cup-grocery = Supermarché
tracks-cup-parking = Parking
tracks-cup-freight = Entrepôt
tracks-cup-mall = Galerie
tracks-cup-holiday = Aéroport
tracks-cup-lantern = Marché de nuit
tracks-arenas = Arènes
tracks-shops = Magasins
tracks-own = Tes circuits
tracks-opened = Fichiers de cette session
tracks-drafts = Brouillons
tracks-new = Nouveau
tracks-new-line = Pars d'une simple boucle, ou d'un circuit ci-dessous
tracks-surprise = Surprise !
tracks-surprise-race = Cours sur un circuit jamais vu
tracks-surprise-edit = Pars d'un circuit généré
tracks-open = Ouvrir…
tracks-open-line = Un circuit, un replay ou un export
tracks-has-error = Erreur : ouvre-le pour voir
tracks-record = { $race }, tour { $lap }
tracks-best-lap = Meilleur tour { $lap }

sheet-champion = Champion
sheet-old-ghost = Ex-fantôme
sheet-old-layout = Ancien tracé
sheet-records = Tes records
sheet-race = Course
sheet-lap = Tour
sheet-delete-title = Effacer ce circuit ?
sheet-delete-body = { $name } disparaîtra pour de bon. Ses records sont conservés.
sheet-keep = Garder
sheet-deleted = Circuit effacé : { $name }
sheet-not-deleted = Non effacé

garage = Garage
garage-carts = Chariots
garage-drivers = Pilotes
garage-paint = Teinte
garage-flags = Fanions
garage-horns = Klaxons
garage-horn-hint = Sans article, Utiliser fait sonner le klaxon.
garage-locked = { $reward } : pas encore à toi
garage-locked-how = Reste à faire : { $need }. Ou débloque tout dans Réglages.
garage-speed = Vitesse
garage-push = Poussée
garage-grip = Grip
garage-drift = Drift
garage-mass = Masse

cups-title = Quelle coupe ?
cups-races =
    { $count ->
        [one] { $count } course
       *[other] { $count } courses
    }
cups-resume = Reprendre : course { $race }, { $place }
cups-terms = { $who }, mode { $difficulty }
cups-assisted = assisté
cups-start-over = Recommencer
cups-start-over-title = Recommencer ?
cups-start-over-body = Tu perdras les points déjà gagnés en { $cup }.
cups-keep = Les garder
cups-last-result = Dernier score

front-friends-evening = Soirée en cours : manche { $round } sur { $rounds }
front-friends-carts = Nos chariots
front-knockout-line = Reste dans la lumière, ou bombarde ceux qui y sont

extras-lab = Labo pilotage
extras-lab-about = Pourquoi un chariot tourne-t-il comme ça ? Pilote cinq versions, des quatre roues folles au modèle de course. Des flèches montrent les forces sur chaque roue, et des curseurs permettent de les régler.
extras-enter-lab = Aller au Labo
extras-phone-about = Joue sur un téléphone de 2010 dessiné à l'écran, avec la souris pour doigt. Son écran confond deux doigts : voilà pourquoi un seul fait tout dans ce jeu. Le bouton gauche touche, le droit fixe un second doigt. Une croix marque où chacun est détecté.
extras-phone-needs = Il faut une souris et une fenêtre large.
phone-help = Bouton gauche : un doigt · Bouton droit : poser ou lever un second doigt
phone-true = doigt
phone-reported = détecté

credits = Crédits
credits-version = Wonky Wheel { $version }
credits-about = Ses dessins, sa musique et ses sons ont été créés pour lui. Il tourne sur macroquad et Rapier, et sa police est Inter. Ces œuvres en font partie, chacune sous la licence de ses ayants droit.
credits-works =
    { $count ->
        [one] Une œuvre
       *[other] { $count } œuvres
    }
