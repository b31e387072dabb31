# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

finding-here = Aqui, { $message }.
finding-on-track = Nesta pista, { $message }.

finding-version = o arquivo indica a versão errada do formato
finding-heading = isto está girado mais que um círculo inteiro
finding-out-of-bounds = isto está grande, pequeno ou longe demais
finding-past-limit = { $field } não pode ser { $value }
finding-bout = uma disputa não pode durar { $seconds } s
finding-list =
    { $goods ->
        [0] a lista de uma loja não pode ficar vazia
        [one] a lista de uma loja não pode ter só um item
       *[other] a lista de uma loja não pode ter { $goods } itens
    }
finding-empty-level = isto está em um nível sem via
finding-incline = a via não tem espaço para mudar de nível
finding-short-route = esta rota não tem comprimento
finding-long-routes = as rotas, somadas, são longas demais
finding-few-mover-points = este objeto móvel precisa de { $least } pontos
finding-door-key = { $field } só tem efeito se “{ field-opens }” for “{ $opens }”
finding-medal-order = o tempo de { $better } é pior que o de { $worse }
finding-repeat = há dois pontos diferentes no mesmo lugar
finding-many-items = há { $count } { $things }, e o limite é { $most }
finding-edges = há bordas demais em { $things }
finding-no-floor = os obstáculos cobrem todo o piso
finding-no-shape = isto não tem forma, então não dá para mostrar
finding-no-length = isto tem as duas pontas no mesmo lugar

finding-set-between = use um valor de { $low } a { $high }
finding-drag-handles = arraste as alças para mudar isso
finding-drag-ends = afaste as pontas
finding-drag-point = arraste o ponto, ou apague-o
finding-delete-some = apague uma parte
finding-add-point = acrescente um ponto, ou apague a peça
finding-widen = aumente a { field-width }
finding-sketch = toque em { editor-sketch } e desenhe o traçado de novo
finding-open-arena = em { editor-track }, mude { field-course } para { field-loop }, ou faça dela uma corrida
finding-arena-levels = mude o { field-level } para { field-level-ground }
finding-open-laps = remova-as, ou em { editor-track } mude { field-course } para { field-loop }
finding-arena-and-shop = em { editor-track }, escolha só uma em { field-rules }
finding-empty-level-remedy = mude o { field-level } para o de uma via
finding-incline-remedy = afaste os pontos entre si, ou de outras vias em cada { field-level }
finding-route-level = mude o { field-level } deste ponto para { $level }
finding-route-end = arraste esta ponta até a via
finding-route-span = ela deve seguir o sentido da corrida, até um pouco mais adiante
finding-pick-a-lap = toque em “{ field-on-laps }” e escolha uma volta da corrida
finding-words = toque em { field-words } e digite até { $most } letras
finding-name = em { editor-track }, toque em { editor-name }
finding-author = em { editor-track }, toque em { editor-author }
finding-medal-order-remedy = mude os tempos em { editor-track }
finding-lap = arraste os pontos até ela ter de { $low } a { $high } m
finding-no-infield = afaste os pontos, reduza a { field-width } ou ponha um obstáculo ali
finding-boost-floor = em { editor-track }, escolha outro { field-floor }
finding-boost-shape = mude a { field-shape } para { field-shape-strip }
finding-turn-round = inverta o sentido
finding-till-outside-shop = faça dela uma loja em { editor-track }, ou apague o caixa
finding-add-goods = ponha { feature-shelf } junto a uma parede
finding-add-till = ponha uma { feature-till } em piso livre
finding-cramped-grid = afaste os pontos, ou aumente a { field-width }
finding-merged-stretches = afaste-os, ou ponha uma { feature-bridge } ou um obstáculo
finding-door-posts = arraste cada poste até uma parede
finding-door-bars-lap = marque também essa volta em “{ field-on-laps }”, ou crie uma { feature-route } que a evite
finding-mover-on-grid = mude o { field-delay }, ou faça o trajeto contornar o grid
finding-mover-seals = arraste o trajeto para um lado, ou as paradas para fora da via
finding-add-ramp = ponha uma { feature-ramp } logo antes, ou deixe um vão ao lado
finding-jump = aumente a { field-height } da rampa, aproxime-a ou encurte o que ela salta
finding-too-tall = uma rampa só vence uma { feature-island-barrier }: use uma, ou deixe um vão ao lado
finding-ramp-level = dê aos dois o mesmo { field-level }
finding-bad-landing = aponte-a para a pista, ou reduza a { field-height }
finding-strong-pull = reduza a { field-pull }, ou ponha um piso com mais aderência
finding-strong-belt = reduza a { field-speed }, ou deixe uma faixa livre ao lado

fix-turn-round = Inverter
fix-set = Mudar para { $value }
fix-from-degrees = Ler como graus
fix-version = Corrigir
fix-clear = Limpar
fix-onto-road = Mover para a via
fix-onto-level = Usar o nível da via
fix-to-walls = Esticar até as paredes
fix-make-strip = Tornar faixa
fix-delete = Apagar

things-routes = rotas
things-laps = voltas marcadas
things-regions = regiões
things-areas = áreas
things-slopes = ladeiras
things-zones = zonas de piso
things-travelators = esteiras
things-pits = fossos
things-ramps = rampas
things-magnets = ímãs
things-islands = obstáculos fixos
things-doors = portas
things-tills = filas de caixa
things-shelves = prateleiras de itens
things-props = obstáculos soltos
things-movers = objetos móveis
things-decor = placas e enfeites
