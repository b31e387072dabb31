# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

save-too-large = supera el límite de { $mebibytes } MiB
save-too-many-files = supera el límite de { $limit } pistas y borradores
save-newer = usa el formato { $version }, más nuevo que el { $known } de este juego; actualiza Wonky Wheel
save-not-text = no es texto
save-not-progress = no es un archivo de progreso de Wonky Wheel
save-cut-short = está incompleto
save-garbled = es ilegible en la línea { $line }
save-unknown = contiene "{ $name }", que este juego no conoce
save-bad-value = algo en su "{ $key }" falta o no tiene sentido

save-broken-link = es un enlace que no lleva a nada
save-busy = otra copia del juego está guardando y no ha terminado
save-storage-full = el almacenamiento de este sitio está lleno
save-storage-blocked = el navegador bloquea el almacenamiento de esta página
save-no-export-folder = no hay carpeta donde ponerlo
save-no-export = no tiene ningún { $name } de otro lugar; pon uno ahí, o suéltalo en esta ventana

save-unreadable = No se puede leer { $place }: { $why }
save-unwritable = No se puede escribir { $place }: { $why }
save-left-alone = No se tocará { $place }: { $why }
save-outgrown = El progreso superó el límite de { $mebibytes } MiB

save-was-missing = Faltaba { $place }.
save-was-damaged = { $place } tenía daños: { $why }. Se conserva como { $aside }.
save-restored = Se restauró la última copia válida.
save-afresh = No hay copia válida, así que el progreso empieza de cero.

save-summary = ajustes { $settings }, récords de pista { $records }, trofeos { $trophies }
save-career = eventos { $events }, tiempos diarios { $days }
save-files = pistas { $tracks }, borradores { $drafts }
save-no-room = se omite { $name }, porque una exportación admite hasta { $mebibytes } MiB y { $files } archivos
save-file-unreadable = se omite { $name }, porque no se puede leer: { $why }
save-more-files =
    { $count ->
        [one] y también un archivo más
       *[other] y también { $count } archivos más
    }

save-import-report = { $parts }.
save-added = Se añadieron: pistas { $tracks }, borradores { $drafts }
save-already-here =
    { $count ->
        [one] un archivo ya estaba aquí
       *[other] { $count } archivos ya estaban aquí
    }
save-renamed = { $old } aquí se llama { $new }
save-converted = { $name } se convirtió a UTF-8

earlier-lap = Vuelta
earlier-race = Carrera
earlier-trial = Crono
earlier-physics = { $kind }, física { $version }
earlier-layout = { $kind }, otro trazado
