# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

pad-connected = Manette connectée
pad-unplugged = Manette débranchée

notice-bad-setting = Un réglage sauvegardé est invalide
notice-settings-ignored = Réglages ignorés : { $names }.
notice-not-saving = La partie n'est pas sauvegardée
notice-not-saving-why = { $why }. La sauvegarde précédente est intacte. Exporte le reste depuis Réglages.
notice-repaired = La sauvegarde était abîmée
notice-saving-again = La sauvegarde remarche

the-link = Le lien
about-file = { $file } : { $what }
cannot-open = Ouverture impossible
cannot-race = Ce circuit est injouable
more-problems = …et { $count } de plus ; wonky-wheel check donne la liste complète
track-not-kept = Impossible d'ajouter ce circuit aux tiens
reloaded = Rechargé
reloaded-no-record = Rechargé ; pas de record cette fois
not-reloaded = Non rechargé : voici le dernier circuit valide

no-champion = Pas de champion
no-champion-why = Aucun bot n'a pu finir ce circuit.
no-replay = Pas de replay
ghost-damaged = Son fantôme est abîmé.
ghosts-full = Le temps est gardé, sans son fantôme
ghosts-full-why = Les fantômes ont atteint leur limite de { $mebibytes } Mio. Sauvegarde le replay pour garder ce parcours.
not-verified-time = Temps non vérifié
replay-exported = Replay exporté

share-link-copied = Lien copié
share-code-copied = Code copié
share-link-run = Qui l'ouvre affronte ton fantôme.
share-link-track = Qui l'ouvre court sur ton circuit.
share-code-run = Qui le colle dans son jeu affronte ton fantôme.
share-code-track = Qui le colle dans son jeu court sur ton circuit.
share-long = Avec { $count } caractères, certaines messageries le couperont.
share-too-large = Trop gros pour un lien : envoie ce fichier
copy-failed = Rien n'a été copié
copy-refused = Le navigateur a refusé. Tu peux exporter un fichier à envoyer à la place.

hitch-no-dialog = Aucun sélecteur de fichier ne s'ouvre
remedy-no-dialog = Dépose le fichier sur cette fenêtre, ou installe zenity ou un portail de bureau.
hitch-dialog-is-open = Un sélecteur de fichier est déjà ouvert
remedy-dialog-is-open = Il est peut-être derrière cette fenêtre.
hitch-chooser-needs-gesture = Pas de choix de fichier à la manette
remedy-chooser-needs-gesture = Utilise la souris, le doigt ou le clavier.
hitch-sound-needs-gesture = Le navigateur bloque le son
remedy-sound-needs-gesture = Clique, touche l'écran ou presse une touche pour l'activer.
