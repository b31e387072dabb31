# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

save-too-large = passa do limite de { $mebibytes } MiB
save-too-many-files = passa do limite de { $limit } pistas e rascunhos
save-newer = está no formato { $version }, mais novo que o { $known } deste jogo; atualize o Wonky Wheel
save-not-text = não é texto
save-not-progress = não é um arquivo de progresso do Wonky Wheel
save-cut-short = está cortado
save-garbled = está ilegível na linha { $line }
save-unknown = contém "{ $name }", que este jogo não conhece
save-bad-value = algo em "{ $key }" está faltando ou não faz sentido

save-broken-link = é um link que não leva a nada
save-busy = outra cópia do jogo está salvando e não terminou
save-storage-full = o armazenamento deste site está cheio
save-storage-blocked = o navegador bloqueia o armazenamento desta página
save-no-export-folder = não há pasta onde colocá-lo
save-no-export = não tem nenhum { $name } de outro lugar; ponha um lá, ou solte um nesta janela

save-unreadable = Não foi possível ler { $place }: { $why }
save-unwritable = Não foi possível gravar { $place }: { $why }
save-left-alone = { $place } fica como está: { $why }
save-outgrown = O progresso passou do limite de { $mebibytes } MiB

save-was-missing = { $place } estava faltando.
save-was-damaged = { $place } tinha danos: { $why }. Há uma cópia em { $aside }.
save-restored = A última cópia válida foi restaurada.
save-afresh = Não há cópia válida, então o progresso recomeça do zero.

save-summary = ajustes { $settings }, recordes de pista { $records }, troféus { $trophies }
save-career = eventos { $events }, tempos diários { $days }
save-files = pistas { $tracks }, rascunhos { $drafts }
save-no-room = { $name } ficou de fora, pois uma exportação tem até { $mebibytes } MiB e { $files } arquivos
save-file-unreadable = { $name } ficou de fora, pois a leitura falhou: { $why }
save-more-files =
    { $count ->
        [one] assim como mais um arquivo
       *[other] assim como mais { $count } arquivos
    }

save-import-report = { $parts }.
save-added = Adicionados: pistas { $tracks }, rascunhos { $drafts }
save-already-here =
    { $count ->
        [one] { $count } arquivo já estava aqui
       *[other] { $count } arquivos já estavam aqui
    }
save-renamed = { $old } aqui se chama { $new }
save-converted = { $name } passou para UTF-8

earlier-lap = Volta
earlier-race = Corrida
earlier-trial = Tempo
earlier-physics = { $kind }, física { $version }
earlier-layout = { $kind }, outro traçado
