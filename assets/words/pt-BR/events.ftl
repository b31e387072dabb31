# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

event-first-push = Empurrão inicial
brief-first-push = Acabou de chegar, meu bem? Dê uma volta na loja com um carrinho, para pegar o jeito.

event-clean-aisle = Corredor limpo
brief-clean-aisle = Cada batida custa velocidade, e as latas de alguém. Olhe à frente e vire cedo.

event-mind-the-bays = De olho na vaga
brief-mind-the-bays = Andar é fácil. Agora aprenda a parar: freie em cada vaga azul até ela apitar.

event-can-alley = Vira-lata
brief-can-alley = Alguém empilhou todas estas latas, seria desfeita não derrubar. Use a pista toda!

event-duel-dozy = Duelo com Dozy
brief-duel-dozy = Uma corrida? Tá bom. Colando atrás de mim, você vai mais rápido. Esqueci por quê.

event-first-shop = Primeira compra
brief-first-shop = Passe perto de um anel verde para pegar o item. Na chegada, eles são trocados por um turbo.

event-food-fight = Guerra de comida
brief-food-fight = Não precisa pagar. Dá para arremessar.

brief-grocery-cup = Quatro corridas, com pontos para cada posição. Quem vai bem larga lá atrás. Cruel, né?

event-going-sideways = De ladinho
brief-going-sideways = Segure o drift na curva até sair faísca, e solte. Esse impulso é de graça.

event-egg-run = Olha o ovo
brief-egg-run = Seis caixas, para um bolo. Se a pilha inclinar, alivie até ela se ajeitar.

event-loose-casters = Rodas soltas
brief-loose-casters = Neste, as quatro rodinhas são giratórias. Aponte cedo e deixe deslizar.

event-duel-gran = Duelo com a Vovó
brief-duel-gran = Conheço cada folha deste gramado, meu bem. Tente me acompanhar.

event-ring-road-trial = Contra o relógio
brief-ring-road-trial = Só você e o relógio. Sua melhor corrida volta como fantasma, para ser batida.

event-hold-the-lid = Segura a tampa
brief-hold-the-lid = Leve meu Xadrez. Deixe que batam: dali não sai quase nada.

event-valet = Manobrista
brief-valet = Quatro carros, quatro vagas e nenhuma pergunta sobre os donos.

brief-parking-cup = Trânsito, rampas e asfalto molhado. Até que enfim, um lugar com algum perigo.

event-back-to-front = Ao contrário
brief-back-to-front = Este vira pela traseira. Ponha nas vagas. Não quebre nada. Ou quase.

event-cellar-skittles = Boliche na adega
brief-cellar-skittles = Empilhei as latas na adega. Aí esqueci onde. Você acha para mim? Com o carrinho?

event-duel-plum = Duelo com Plum
brief-duel-plum = Plum vai reto. As coisas saem da frente. Você também vai sair.

event-closing-time = Hora de fechar
brief-closing-time = Oito coisas na lista, e já estão baixando as portas. Planeje a rota.

event-conveyor-trial = Na esteira
brief-conveyor-trial = Umas esteiras ajudam, outras não. Vou deixar você descobrir quais.

event-fully-charged = Carga total
brief-fully-charged = Tem motor! Quase não precisa fazer nada. É por isso que eu gosto.

event-fragile-freight = Carga frágil
brief-fragile-freight = Ovos. Empilhadeiras. Não misture.

brief-freight-cup = Pátio do Plum. Copa do Plum. Vem pegar.

event-cart-return = Devolução
brief-cart-return = Devolva a fila inteira de uma vez. Se tiver latas no caminho, melhor ainda.

event-duel-sly = Duelo com Sly
brief-duel-sly = Você primeiro. Não, eu insisto. Trabalho melhor logo atrás.

event-express-lane = Caixa rápido
brief-express-lane = No Expresso tudo é mais rápido, e as curvas não são mais largas. Alivie, ou faça drift.

event-on-thin-ice = Numa fria
brief-on-thin-ice = Bate-bate no gelo. O Mirim tem aderência. Eu quase só rodopio.

event-going-up = Subindo
brief-going-up = Leve isto ao último andar, meu bem, e não erre a escada rolante.

event-toy-town-trial = Reloginho
brief-toy-town-trial = Os trens têm horário. Decore, e você nunca vai precisar frear.

event-duel-minty = Duelo com Minty
brief-duel-minty = Qualquer um contorna um chafariz. Você consegue com estilo?

brief-mall-cup = Piso encerado e luz boa. Foi feita para mim.

event-room-service = Serviço de quarto
brief-room-service = O hotel nem vai dar falta. Ande rente às paredes, e os roletes fazem o resto.

event-arrivals = Chegadas
brief-arrivals = É impressão minha, ou hoje está tudo ao contrário?

event-duel-spike = Duelo com Spike
brief-duel-spike = Pista de pouso, carrinhos no Expresso e nada de freio. Bom, eu tirei o meu.

event-last-orders = Saideira
brief-last-orders = Lista grande. Loja grande. Fecha logo.

event-lost-luggage = Mala perdida
brief-lost-luggage = Estacionar com quatro rodas soltas. É como dançar, mas tem que parar.

event-departures-trial = Última chamada
brief-departures-trial = Meu voo já está embarcando, meu bem. Corra na frente e segure o portão.

event-rotor-wash = Ventania
brief-rotor-wash = Oito carrinhos em um heliponto. O que pode dar certo?

brief-holiday-cup = Fiz as malas para qualquer tempo. E você, se preparou para mim?

event-fireworks = Fogos
brief-fireworks = Latas, no escuro, no Expresso. Eu estava guardando esta.

event-egg-noodles = Lámen com ovo
brief-egg-noodles = A barraca de lámen quer ovos. Eu iria, mas tem caldo no chão.

event-market-day = Dia de feira
brief-market-day = Todos temos a mesma lista, e não tem para todo mundo. Que pena.

event-dragon-dance = Dança do dragão
brief-dragon-dance = Pegue meu Capenga e dance em volta do dragão. Em todas as curvas, hein?

event-lantern-trial = Apagão
brief-lantern-trial = Fica escuro. Corra mesmo assim.

event-duel-penny = Duelo com Penny
brief-duel-penny = Nunca perdi a última balsa, nem a corrida até ela.

brief-lantern-cup = A última copa, e a vitória já está no meu orçamento.

event-last-trolley = O último carrinho
brief-last-trolley = Todo mundo, no Expresso, no espelho. Aconteça o que acontecer, meu bem, você já é de casa.
