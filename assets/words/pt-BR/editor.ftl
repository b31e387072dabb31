# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

editor-exit = Sair
editor-undo = Desfazer
editor-redo = Refazer
editor-track = Pista
editor-check = Checar
editor-bots = Bots
editor-drive = Testar
editor-race = Correr
editor-add = Novo
editor-sketch = Traçar
editor-reverse = Inverter
editor-snap = Guias
editor-fit = Tudo
editor-start = Largada
editor-several = Marcar
editor-copy = Copiar
editor-paste = Colar
editor-duplicate = Duplicar
editor-add-point = Novo ponto
editor-selected = Seleção: { $count }
editor-details = Esta pista
editor-name = Nome
editor-author = Autor
editor-download = Baixar
editor-export = Exportar cópia
editor-copy-name = { $name } cópia

editor-hint-none = Arraste um ponto ou um +, ou trace outra via
editor-hint-corner = Arraste o ponto, ou o quadrado para a largura
editor-hint-shelf = Arraste até uma parede
editor-hint-prop = Arraste, ou gire pela alavanca
editor-hint-item = Arraste a peça ou as alças. Toque de novo para o que está embaixo
editor-hint-sketch = Desenhe uma volta, desde a largada
editor-hint-sketch-ends = Desenhe a via, da largada à chegada
editor-hint-bridge = Perto de um cruzamento, toque na via de cima
editor-hint-underpass = Perto de um cruzamento, toque na via de baixo
editor-hint-door = Toque na via para uma porta de parede a parede, ou arraste de poste a poste
editor-hint-new-mover = Toque na via a cruzar, ou arraste pelo trajeto
editor-hint-posts = Arraste a porta ou os postes
editor-hint-mover = Arraste o trajeto, um ponto ou um +. Marque um ponto para dar uma espera
editor-hint-region = Arraste a região ou as alças. Para marcá-la de novo, toque na borda
editor-hint-several = Toque em cada peça, ou arraste um quadro em volta
editor-hint-together = Arraste qualquer uma para mover todas
editor-hint-route = Desenhe da via até um ponto mais adiante
editor-hint-point = Toque por onde o traçado deve passar
editor-hint-place = { $what }: toque ou arraste para colocar
editor-keys-none = Shift marca vários · T testa a partir do cursor
editor-keys-several = Ctrl+A marca tudo · o botão direito move a tela
editor-keys-corner = setas ajustam · T testa a partir do cursor
editor-keys-item = Q E giram · { $smaller } { $larger } tamanho · Ctrl+C copia
editor-keys-pad = analógico aponta · A toca · LT RT zoom
editor-bots-driving = Bots na pista
editor-bots-lap = Melhor volta { $seconds } s
editor-bots-score =
    { $score ->
        [0] Venceu sem itens
        [one] Venceu com um item
       *[other] Venceu com { $score } itens
    }
editor-bots-finished =
    { $count ->
        [0] Nenhum dos { $all } terminou
        [one] Só 1 de { $all } terminou
       *[other] Só { $count } de { $all } terminaram
    }
editor-bots-hits = batidas { $count }
editor-bots-resets = resgates { $count }

editor-no-findings = Tudo certo
editor-no-findings-advice = Os bots podem mostrar como ela é.
editor-error = Erro, { $number } de { $count }
editor-warning = Aviso, { $number } de { $count }

editor-cannot-edit = Não dá para editar esta pista
editor-recovered = Rascunho recuperado
editor-recovered-advice = Você parou aqui. Desfazer volta à última versão salva.
editor-at-risk = O que não foi salvo se perderia numa falha
editor-saved = Salva
editor-saved-in-browser = Salva neste navegador
editor-saved-where = Está em Suas pistas. Dá para baixá-la em Pista.
editor-not-saved = Não salva
editor-not-saved-why = { $why }. Seu trabalho segue aberto, e dá para exportá-lo em Pista.
editor-exported = Exportada
editor-changed = O arquivo mudou
editor-conflict-body = Outro programa o alterou. Se você carregá-lo, Desfazer traz sua versão de volta.
editor-save-copy = Salvar como cópia
editor-load = Abrir arquivo
editor-loaded = Esta é a nova versão. Desfazer volta atrás.
editor-not-loaded = Não carregou: esta é a última versão válida
editor-leave-title = Salvar a pista?
editor-leave-body = Esta pista tem alterações não salvas.
editor-discard = Descartar
editor-keep-editing = Continuar
