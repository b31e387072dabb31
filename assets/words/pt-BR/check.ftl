# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

check-on-lap = { $cause } em { $at }, a { $distance } m da largada, perto de { $point }
check-in-arena = { $cause } em { $at }, perto de { $point }

check-start-cut-off = um ponto de largada está isolado do resto do piso
check-start-cut-off-remedy = deixe um vão de 2.5 m
check-blocked = a passagem está bloqueada
check-blocked-remedy = deixe um vão de { $needed } m ao lado da ilha, ou faça o traçado contorná-la
check-pinched = a passagem se estreita para { $width } m
check-pinched-remedy = um carrinho precisa de { $needed } m para passar rápido
check-cramped-grid =
    { $carts ->
        [0] no grid não cabe nenhum carrinho
        [one] no grid só cabe um carrinho
       *[other] no grid só cabem { $carts } carrinhos
    }
check-cramped-grid-remedy = deixe a volta mais longa ou mais larga
check-covered-slot = a posição { $slot } do grid fica dentro disto
check-covered-slot-remedy = os carrinhos vão largar ao redor; libere os 12 m atrás da largada
check-prop-off-floor = este objeto está fora do piso, ou dentro de uma parede ou ilha
check-prop-off-floor-remedy = mova-o para o piso livre
check-prop-off-floor-placed = { check-prop-off-floor },
check-shelf-out-of-reach = nenhum carrinho alcança esta prateleira
check-nothing-to-buy = a loja não tem prateleira ao alcance de um carrinho
check-shelf-remedy = ponha a prateleira em piso livre, a cerca de 0.5 m de uma parede ou ilha
check-few-shelves = a lista pede mais itens do que há nas prateleiras ({ $count })
check-few-shelves-remedy = os clientes terão de voltar à mesma prateleira, então ponha mais
check-till-out-of-reach = nenhum carrinho alcança este caixa
check-no-way-to-pay = a loja não tem caixa ao alcance de um carrinho
check-till-remedy = ponha o caixa em piso livre, com um vão de 2.5 m que leve até ele
check-till-outside-shop = este caixa não faz nada
check-till-outside-shop-remedy = só lojas têm caixas: dê uma "list" à pista ou tire o caixa
check-zone-off-floor = esta zona está fora do piso
check-patch-off-floor-remedy = nenhuma roda chega aí, então mova isso para entre as paredes
check-ramp-off-floor = esta rampa está fora do piso
check-slope-off-floor = esta ladeira está fora do piso
check-magnet-off-floor = este ímã está fora do piso
check-travelator-off-floor = esta esteira está fora do piso
check-island-off-floor = esta ilha está fora do piso
check-island-off-floor-remedy = mova-a para entre as paredes, ou ponha uma área embaixo
check-area-cut-off = uma área está isolada do percurso
check-area-cut-off-remedy = faça-a se sobrepor ao traçado
check-backward-ramp = esta rampa está na contramão
check-backward-remedy = inverta "from" e "to"
check-backward-boost = este turbo está na contramão
check-merged-stretches = dois trechos se fundem em um atalho que poupa { $saving } m
check-shortcut-remedy =
    quem o pega é resgatado, então afaste os trechos, ponha uma ilha no meio ou faça dele uma rota
check-linking-area = uma área une dois trechos em um atalho que poupa { $saving } m

check-chained-cuts = uma linha reta corta várias curvas seguidas e poupa { $saving } m

check-pit-off-floor = este fosso está fora do piso
check-door-off-floor = esta porta está fora do piso
check-door-gap = os carrinhos podem contornar esta porta
check-door-remedy = ponha cada poste junto a uma parede
check-door-never-opens = esta porta nunca abre
check-door-never-opens-remedy = dê a ela uma volta que exista na corrida
check-door-bars-lap = esta porta fica fechada na volta { $lap }, sem outra passagem
check-door-bars-lap-remedy = abra-a nessa volta também, ou crie uma rota que a evite
check-door-holds-bots = os bots vão esperar nesta porta na volta { $lap }
check-door-holds-bots-remedy = trace uma rota pelo vão ao lado
check-door-spoils-jump = um carrinho que espere nesta porta não vence o salto seguinte
check-door-spoils-jump-remedy = ponha a porta mais para trás, ou depois do salto
check-never-there = isto não aparece em nenhuma volta da corrida
check-never-there-remedy = escolha uma das voltas da corrida, que tem { $laps }
check-mover-on-grid = este objeto móvel invade o grid na largada
check-mover-on-grid-remedy = faça-o partir em outra hora, ou contornar o grid
check-mover-seals = este objeto móvel fecha a passagem por { $seconds } s
check-mover-always-seals = este objeto móvel fecha a passagem o tempo todo
check-mover-seals-remedy = deixe 1.2 m ao lado dele, ou faça-o esperar fora da via
check-pit-without-ramp = não dá para saltar este fosso
check-barrier-without-ramp = não dá para saltar esta barreira
check-too-tall-remedy = uma rampa só vence uma "barrier": transforme a ilha em uma, ou deixe um vão ao lado
check-ramp-level = esta rampa não está no nível do que ela deve saltar
check-ramp-level-remedy = dê aos dois o mesmo "level"
check-without-ramp-remedy = ponha uma rampa logo antes, ou deixe um vão ao lado

check-strong-magnet = um carrinho que pare neste ímã não consegue sair
check-icy-slope = um carrinho que pare nesta ladeira de gelo não consegue subir
check-steep-slope = um carrinho que pare nesta ladeira não consegue subir
check-strong-pull-remedy = reduza a força, ou use um piso com mais aderência
check-strong-belt = um carrinho que pare nesta esteira não consegue avançar
check-strong-belt-remedy = deixe-a mais lenta, ou deixe uma faixa livre ao lado
check-belt-into-wall = esta esteira dá em uma parede
check-belt-into-wall-remedy = encurte-a em um metro, ou alinhe-a com a via

check-bad-landing = esta rampa lança contra uma parede
check-bad-landing-remedy = aponte-a para a pista, ou deixe-a mais baixa
check-jump-too-long = não dá para vencer este salto nem a toda
check-jump-needs-top-speed = só dá para vencer este salto na velocidade máxima
check-jump-remedy = eleve a rampa, aproxime-a, encurte o que ela salta ou ponha antes um piso mais rápido
check-easy-bot-stuck = um bot fácil não terminou a volta: ficou preso
check-bot-fell = um bot caiu neste fosso
check-bot-fell-remedy = deixe a entrada mais reta, ou mais espaço ao lado
check-bot-stuck = um bot não terminou a volta: ficou preso
check-stuck-remedy = procure um vão estreito, ou uma força ou esteira forte demais para vencer
check-bot-reset = um bot precisou de resgate
check-weak-cart = um bot fácil com o carrinho mais fraco, { $cart }, pode ficar preso
check-medal = { $time } s parece inalcançável
check-medal-remedy = as medalhas contam todas as voltas ({ $laps }), e um bot leva cerca de { $seconds } s
