# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

editor-exit = Sortir
editor-undo = Annuler
editor-redo = Refaire
editor-track = Circuit
editor-check = Bilan
editor-bots = Bots
editor-drive = Essai
editor-race = Course
editor-add = Ajout
editor-sketch = Tracer
editor-reverse = Inverser
editor-snap = Caler
editor-fit = Cadrer
editor-start = Départ
editor-several = Choisir
editor-copy = Copier
editor-paste = Coller
editor-duplicate = Dupliquer
editor-add-point = + Point
editor-selected = Sélection : { $count }
editor-details = Ce circuit
editor-name = Nom
editor-author = Auteur
editor-download = Télécharger
editor-export = Exporter
editor-copy-name = { $name } copie

editor-hint-none = Déplace un point ou un +, ou trace une route
editor-hint-corner = Déplace le point, ou le carré pour la largeur
editor-hint-shelf = Fais-le glisser contre un mur
editor-hint-prop = Déplace-le, ou tourne-le par son levier
editor-hint-item = Déplace-le, ou ses poignées. Rappuie pour ce qui est dessous
editor-hint-sketch = Dessine un tour, depuis le départ
editor-hint-sketch-ends = Dessine la route, du départ à l'arrivée
editor-hint-bridge = Près d'un croisement, appuie sur la route du dessus
editor-hint-underpass = Près d'un croisement, appuie sur la route du dessous
editor-hint-door = Appuie sur la route pour une porte de mur à mur, ou glisse entre deux montants
editor-hint-new-mover = Appuie sur la route à traverser, ou dessine son trajet
editor-hint-posts = Déplace-la, ou ses montants
editor-hint-mover = Déplace son trajet, un point ou un +. Choisis un point pour une pause
editor-hint-region = Déplace-le, ou ses poignées. Pour le reprendre, appuie sur son bord
editor-hint-several = Appuie sur chaque élément, ou encadre-les
editor-hint-together = Déplaces-en un pour tous les bouger
editor-hint-route = Dessine depuis la route, et rejoins-la plus loin
editor-hint-point = Appuie là où le tracé doit passer
editor-hint-place = { $what } : appuie pour placer, ou glisse
editor-keys-none = Maj : choix multiple · T : essai depuis le curseur
editor-keys-several = Ctrl+A : tout choisir · bouton droit : défiler
editor-keys-corner = flèches : ajuster · T : essai depuis le curseur
editor-keys-item = Q E tourner · { $smaller } { $larger } taille · Ctrl+C copier
editor-keys-pad = stick viser · A appuyer · LT RT zoom
editor-bots-driving = Les bots roulent
editor-bots-lap = Meilleur tour { $seconds } s
editor-bots-score =
    { $score ->
        [one] Gagné avec { $score } article
       *[other] Gagné avec { $score } articles
    }
editor-bots-finished = Seulement { $count } sur { $all } à l'arrivée
editor-bots-hits = chocs { $count }
editor-bots-resets = dépannages { $count }

editor-no-findings = Tout va bien
editor-no-findings-advice = Les bots peuvent l'essayer pour toi.
editor-error = Erreur { $number } sur { $count }
editor-warning = Alerte { $number } sur { $count }

editor-cannot-edit = Ce circuit n'est pas modifiable
editor-recovered = Brouillon récupéré
editor-recovered-advice = Tu en étais là. Annuler revient à la dernière sauvegarde.
editor-at-risk = Un plantage effacerait le travail non sauvegardé
editor-saved = Sauvegardé
editor-saved-in-browser = Sauvegardé dans ce navigateur
editor-saved-where = Il est dans Tes circuits. Télécharge-le via Circuit.
editor-not-saved = Non sauvegardé
editor-not-saved-why = { $why }. Ton travail reste ouvert : exporte-le via Circuit.
editor-exported = Exporté
editor-changed = Le fichier a changé
editor-conflict-body = Il a été modifié ailleurs. Si tu le charges, Annuler ramène ta version.
editor-save-copy = Garder ma copie à part
editor-load = Le charger
editor-loaded = Voici la nouvelle version. Annuler revient en arrière.
editor-not-loaded = Non chargé : voici la dernière version valide
editor-leave-title = Sauvegarder ?
editor-leave-body = Ce circuit a des modifications non sauvegardées.
editor-discard = Jeter
editor-keep-editing = Continuer
