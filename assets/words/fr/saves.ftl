# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

save-too-large = il dépasse la limite de { $mebibytes } Mio
save-too-many-files = il dépasse la limite de { $limit } circuits et brouillons
save-newer = il est au format { $version }, plus récent que le format { $known } de ce jeu ; mets Wonky Wheel à jour
save-not-text = ce n'est pas du texte
save-not-progress = ce n'est pas une sauvegarde Wonky Wheel
save-cut-short = il est tronqué
save-garbled = il est illisible à la ligne { $line }
save-unknown = il contient "{ $name }", que ce jeu ne connaît pas
save-bad-value = une valeur de "{ $key }" manque ou est invalide

save-broken-link = c'est un lien qui ne mène nulle part
save-busy = une autre instance du jeu n'a pas fini de sauvegarder
save-storage-full = le stockage de ce site est plein
save-storage-blocked = le navigateur bloque le stockage pour cette page
save-no-export-folder = il n'y a pas de dossier où le mettre
save-no-export = aucun { $name } venu d'ailleurs ne s'y trouve ; mets-en un là, ou déposes-en un sur cette fenêtre

save-unreadable = Impossible de lire { $place } : { $why }
save-unwritable = Impossible d'écrire { $place } : { $why }
save-left-alone = Le jeu ne touche pas à { $place } : { $why }
save-outgrown = La sauvegarde a dépassé la limite de { $mebibytes } Mio

save-was-missing = { $place } était introuvable.
save-was-damaged = Le fichier { $place } était abîmé : { $why }. Il est gardé sous le nom { $aside }.
save-restored = La dernière copie valide est restaurée.
save-afresh = Faute de copie valide, la partie repart de zéro.

save-summary = réglages { $settings }, records { $records }, trophées { $trophies }
save-career = épreuves { $events }, temps du jour { $days }
save-files = circuits { $tracks }, brouillons { $drafts }
save-no-room = le fichier { $name } est omis, car un export contient au plus { $mebibytes } Mio et { $files } fichiers
save-file-unreadable = le fichier { $name } est omis, car il est illisible : { $why }
save-more-files = de même pour { $count ->
    [one] un autre fichier
   *[other] { $count } autres fichiers
}

save-import-report = { $parts }.
save-added = Ajouts : circuits { $tracks }, brouillons { $drafts }
save-already-here = { $count ->
    [one] un fichier était déjà là
   *[other] { $count } fichiers étaient déjà là
}
save-renamed = { $old } s'appelle ici { $new }
save-converted = le fichier { $name } a été converti en UTF-8

earlier-lap = Tour
earlier-race = Course
earlier-trial = Chrono
earlier-physics = { $kind }, physique { $version }
earlier-layout = { $kind }, autre tracé
