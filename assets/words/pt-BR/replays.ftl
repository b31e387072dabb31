# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

replay-error-empty = está vazio
replay-error-not-a-parcel = não é um replay nem um link do Wonky Wheel
replay-error-cut-in-header = está cortado, perto do início
replay-error-cut-short = está cortado: há { $bytes } dos seus { $of } bytes

replay-error-damaged-start = está danificado no início
replay-error-damaged-code = está danificado: não dá para ler o código
replay-error-damaged-wrong-checksum = está danificado: o checksum não confere
replay-error-damaged-wrong-size = está danificado: não descompacta no tamanho que indica
replay-error-damaged-added-to = está danificado: algo foi acrescentado no fim
replay-error-damaged-sections = está danificado nas seções
replay-error-damaged-header = está danificado no cabeçalho
replay-error-damaged-track = está danificado na pista
replay-error-damaged-carts = está danificado nos carrinhos
replay-error-damaged-inputs = está danificado nos comandos
replay-error-damaged-positions = está danificado nas posições
replay-error-damaged-times = está danificado nos tempos
replay-error-damaged-scores = está danificado nas pontuações
replay-error-damaged-checksums = está danificado nos checksums
replay-error-damaged-end = está danificado no fim

replay-error-too-large = passa do limite de { $mebibytes } MiB
replay-error-contents-too-large = o conteúdo passa do limite de { $mebibytes } MiB
replay-error-carts-past-limit = está fora do limite de 1 a { $carts } carrinhos
replay-error-rules-past-limit = as regras passam de um limite, como o de 1 a { $laps } voltas
replay-error-too-long = passa do limite de { $hours } horas, somando todos os carrinhos
replay-error-interrupted = a pista mudou durante a corrida

replay-error-track-not-run = é uma pista, não um replay

replay-error-newer-kind = contém algo mais novo que este jogo; atualize o Wonky Wheel
replay-error-newer-format = está no formato { $version }, e este jogo lê até o { $newest }; atualize o Wonky Wheel
replay-error-newer-section = tem uma seção que este jogo não conhece; atualize o Wonky Wheel
replay-error-newer-spec = tem algo que este jogo não tem; atualize o Wonky Wheel
replay-error-newer-name = tem algo que este jogo não tem ("{ $name }"); atualize o Wonky Wheel
replay-error-newer-physics = precisa da versão { $physics } da física, que este jogo não tem; atualize o Wonky Wheel
replay-error-newer-track = a pista vem com um jogo mais novo que este; atualize o Wonky Wheel

replay-error-unsound-track = a pista não é válida: { $problem }
replay-error-forged-track = a pista se passa por { $track }, mas não é

replay-error-diverges = os comandos não produzem a corrida mostrada, a partir de { $second } s
replay-error-false-time = declara { $claimed } s para o carrinho { $cart } no fim da volta { $lap }, mas os comandos dão { $found } s
replay-error-unearned-time = declara { $claimed } s para o carrinho { $cart } no fim da volta { $lap }, mas os comandos não dão tempo algum
replay-error-missing-time = não declara tempo para o carrinho { $cart } no fim da volta { $lap }, mas os comandos dão { $found } s
replay-error-false-positions-or-scores = os comandos não produzem as posições ou os pontos mostrados

match-error-no-room =
    { $room ->
        [one] nesta pista cabe { $room } carrinho, não { $carts }
       *[other] nesta pista cabem { $room } carrinhos, não { $carts }
    }
match-error-rules-not-offered = esta pista não oferece { $wanted }; use { $usual }
match-error-bad-roster = uma partida aceita de 1 a { $carts } carrinhos, cada um com sua posição e um nome curto
match-error-no-such-class = a versão { $physics } da física não tem a classe { $class }
match-error-no-such-cart = a versão { $physics } da física não tem o carrinho { $cart }
match-error-bad-start = a largada é rápida demais, ou fica fora do mapa
match-error-unknown-physics = este jogo não tem a versão { $physics } da física
match-error-unknown-id = os ajustes têm algo desconhecido: "{ $id }"
match-error-not-in-setup = nos ajustes, esta configuração não tem { $knob }
match-error-out-of-range = nos ajustes, { $knob } vale { $value }, fora da faixa de { $low } a { $high }

verdict-other-setup = não foi feito com a pilotagem padrão
verdict-other-start = não começou com a contagem no grid
verdict-slowed = foi jogado em câmera lenta
verdict-helped = foi dirigido com direção assistida
verdict-lookalike = a pista tem o nome de uma do jogo, mas não é ela
verdict-retuned = os ajustes não são os do jogo
verdict-unknown-physics = foi feito com a versão { $physics } da física, e esta é a { $current }
