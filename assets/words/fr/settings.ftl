# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

settings-game = Jeu
settings-access = Accès
settings-touch = Tactile
settings-keys = Clavier
settings-pad = Manette
settings-save = Partie
settings-defaults = Rétablir
defaults-title = Revenir aux réglages d'origine ?
defaults-body = Les commandes choisies dans cet onglet seront perdues.
defaults-restore = Rétablir

setting-music = Musique
setting-effects = Bruitages
volume =
    { $percent ->
        [0] Non
       *[other] { $percent } %
    }
setting-rewards = Épreuves et prix
setting-rewards-1 = À gagner
setting-rewards-2 = Tout ouvert
setting-speed = Vitesse
game-speed =
    { $percent ->
        [100] Normale
       *[other] { $percent } %, sans record
    }
setting-fullscreen = Plein écran
setting-fullscreen-1 = Non
setting-fullscreen-2 = Oui
setting-camera = Caméra
setting-camera-1 = Pivote en tactile
setting-camera-2 = Fixe
setting-camera-3 = Pivotante
setting-zoom = Zoom
setting-zoom-1 = Très loin
setting-zoom-2 = Loin
setting-zoom-3 = Normal
setting-zoom-4 = Près
setting-zoom-5 = Très près
setting-motion = Effets
setting-motion-1 = Tous
setting-motion-2 = Réduits
setting-sensitivity = Sensibilité
setting-sensitivity-1 = Mini
setting-sensitivity-2 = Basse
setting-sensitivity-3 = Moyenne
setting-sensitivity-4 = Haute
setting-sensitivity-5 = Maxi
setting-steering = Virer à droite
setting-steering-1 = Glisser à droite
setting-steering-2 = Pousser à gauche
setting-throttle = La poussée
setting-throttle-1 = Se relâche
setting-throttle-2 = Se maintient
setting-throttle-3 = Automatique
setting-rumble = Vibration
setting-rumble-1 = Oui
setting-rumble-2 = Non
setting-hand = Main
setting-hand-1 = Droite
setting-hand-2 = Gauche
setting-nexus-one = Nexus One
setting-nexus-one-1 = Non
setting-nexus-one-2 = Oui
setting-nexus-one-3 = Oui, écran idéal
setting-graphics = Graphismes
setting-graphics-1 = Automatiques
setting-graphics-2 = Complets
setting-graphics-3 = Moins d’effets
setting-graphics-4 = Minimaux
setting-text-size = Taille du texte
setting-text-size-1 = Normale
setting-text-size-2 = Grande
setting-text-size-3 = Maximale
setting-contrast = Contraste élevé
setting-name-tags = Noms sur les chariots
setting-messages = Messages
setting-messages-1 = Partent seuls
setting-messages-2 = M’attendent
setting-stick = Sensibilité du stick
setting-push-1 = Maintenir
setting-push-2 = Un appui bascule
setting-push-3 = Automatique

rebind-slot = { $command } { $number }
rebind-add = ajout
rebind-press = Appuie… { $seconds }
rebind-gave-up = { $command } a cédé { $control }
rebind-now-on = Sa touche est désormais { $control }.
rebind-refused = Inchangé
rebind-only-one = { $command } n'a que { $control }. Donne-lui d'abord une autre touche.

settings-export = Exporter
settings-export-line = La partie se sauvegarde toute seule. Ceci la copie dans un fichier, avec tes circuits et brouillons.
settings-export-line-not-saving = La partie n'est PAS sauvegardée. Ceci la copie dans un fichier, avec tes circuits et brouillons.
settings-export-line-may-be-erased = Ce navigateur peut effacer ta partie. Ceci la copie dans un fichier, avec tes circuits et brouillons.
settings-import = Importer
settings-import-line = Ajoute l'export d'un autre appareil. Tu gardes le meilleur des deux.
export-done = Exporté : { $what }
export-without-tracks = Exporté, mais sans tes circuits : { $why }
export-failed = Rien n'a été exporté
export-downloaded = Le navigateur a reçu { $file } à télécharger.
import-done = Importé
import-failed = Rien n'a été importé
import-tracks-failed = Les records sont importés, mais pas tous les circuits
import-settings-title = Ses réglages aussi ?
import-settings-body = Cela remplacerait : { $settings }.
import-use-settings = Les utiliser
import-keep-settings = Les miens

saved-keys = touches
saved-gamepad = boutons de manette
saved-travel = sensibilité
saved-pushes-handle = sens de la direction
saved-throttle = type de poussée
saved-left-handed = main
saved-nexus-one = réglage Nexus One
saved-camera = caméra
saved-reduced-motion = effets de mouvement
saved-zoom = zoom
saved-pace = vitesse du jeu
saved-music = volume de la musique
saved-effects = volume des bruitages
saved-cart = chariot
saved-difficulty = difficulté
saved-dash = choix des règles
saved-class = classe de vitesse
saved-mirror = mode miroir
saved-outfit = tenue
saved-open-everything = choix de tout débloquer
saved-rumble = vibration
saved-party = invités et score de la soirée jeu
saved-online = nom et serveur en ligne
saved-language = langue
saved-graphics = { setting-graphics }
saved-text-size = { setting-text-size }
saved-high-contrast = { setting-contrast }
saved-name-tags = { setting-name-tags }
saved-messages-wait = { setting-messages }
saved-help = { guest-steering }
saved-toggles-push = { command-push }
saved-toggles-drift = { command-drift }
saved-stick-sensitivity = { setting-stick }

language = Langue
language-system = Du système
language-unreviewed = Les traductions ont été faites par un modèle de langage, et personne ne les a relues. Pour en corriger une, modifie sa ligne dans { $folder }, dans les sources du jeu, ou ouvre un ticket.
