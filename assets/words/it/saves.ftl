# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

save-too-large = supera il limite di { $mebibytes } MiB
save-too-many-files = supera il limite di { $limit } piste e bozze
save-newer = è nel formato { $version }, più recente del formato { $known } del gioco; aggiorna Wonky Wheel
save-not-text = non è testo
save-not-progress = non è un salvataggio di Wonky Wheel
save-cut-short = è troncato
save-garbled = è illeggibile alla riga { $line }
save-unknown = contiene "{ $name }", che il gioco non conosce
save-bad-value = qualcosa in "{ $key }" manca o non è valido

save-broken-link = è un collegamento che non porta a nulla
save-busy = un'altra copia del gioco non ha finito di salvare
save-storage-full = lo spazio di questo sito è pieno
save-storage-blocked = il browser blocca l'archiviazione per questa pagina
save-no-export-folder = non c'è una cartella in cui metterlo
save-no-export = non contiene un { $name } venuto da altrove; metticene uno, o trascinalo su questa finestra

save-unreadable = Impossibile leggere { $place }: { $why }
save-unwritable = Impossibile scrivere { $place }: { $why }
save-left-alone = Il gioco non tocca { $place }: { $why }
save-outgrown = I progressi hanno superato il limite di { $mebibytes } MiB

save-was-missing = Mancava { $place }.
save-was-damaged = Il file { $place } era danneggiato: { $why }. È conservato come { $aside }.
save-restored = È stata ripristinata l'ultima copia valida.
save-afresh = Non c'è una copia valida, quindi si riparte da zero.

save-summary = opzioni { $settings }, record { $records }, trofei { $trophies }
save-career = eventi { $events }, tempi del giorno { $days }
save-files = piste { $tracks }, bozze { $drafts }
save-no-room = { $name } resta fuori, perché un export contiene al massimo { $mebibytes } MiB e { $files } file
save-file-unreadable = { $name } resta fuori, perché è illeggibile: { $why }
save-more-files = lo stesso per { $count ->
    [one] un altro file
   *[other] altri { $count } file
}

save-import-report = { $parts }.
save-added = Aggiunte: piste { $tracks }, bozze { $drafts }
save-already-here = { $count ->
    [one] un file c'era già
   *[other] { $count } file c'erano già
}
save-renamed = { $old } qui si chiama { $new }
save-converted = il file { $name } è stato convertito in UTF-8

earlier-lap = Giro
earlier-race = Gara
earlier-trial = Crono
earlier-physics = { $kind }, fisica { $version }
earlier-layout = { $kind }, altro tracciato
