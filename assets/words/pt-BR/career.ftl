# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

career = Carreira
career-percent = { $percent }% feito
career-next = Próximo: { $reward } · { $need }
career-all-won = Todos os prêmios são seus
career-alone = para um jogador

district-grocery = O Centro
district-parking = Anel Viário
district-freight = O Depósito
district-mall = O Shopping
district-holiday = O Aeroporto
district-lantern = O Porto

briefing-start = Jogar
briefing-prize = A primeira estrela dá: { $prize }
briefing-locked =
    { $count ->
        [one] Ganhe mais uma estrela para entrar
       *[other] Ganhe mais { $count } estrelas para entrar
    }

goal-finish = Termine
goal-win = Vença
goal-place = Chegue em { $place } ou melhor
goal-margin = Vença por { $seconds } s
goal-time = Em até { $time }
goal-wall-hits =
    { $count ->
        [0] Não toque na parede
        [one] Só uma batida na parede
       *[other] Até { $count } batidas na parede
    }
goal-eggs =
    { $count ->
        [one] Salve uma caixa de ovos
       *[other] Salve { $count } caixas de ovos
    }
goal-cans =
    { $count ->
        [one] Derrube { $count } lata
       *[other] Derrube { $count } latas
    }
goal-bays =
    { $count ->
        [one] Pare em { $count } vaga
       *[other] Pare em { $count } vagas
    }
goal-goods =
    { $count ->
        [one] Termine com { $count } item
       *[other] Termine com { $count } itens
    }
goal-boosts =
    { $count ->
        [one] Ganhe { $count } turbo de drift
       *[other] Ganhe { $count } turbos de drift
    }
goal-banked =
    { $count ->
        [one] Troque { $count } item
       *[other] Troque { $count } itens
    }
goal-used =
    { $count ->
        [one] Use { $count } item
       *[other] Use { $count } itens
    }
goal-medal = Medalha de { $medal }
goal-cup-trophy = Termine a copa no pódio
goal-cup-win = Vença a copa no nível { $level }

count-wall-hits = batidas { $count }
count-boosts = turbos { $count }
count-banked = trocados { $count }
count-used = usados { $count }
count-eggs = caixas { $count }
count-cans = latas { $count }
count-bays = vagas { $count }
count-goods = itens { $count }

prize-won = Novo na garagem
need-event = ganhe uma estrela em { $event }
need-stars =
    { $count ->
        [one] ganhe { $count } estrela
       *[other] junte { $count } estrelas
    }
need-medals =
    { $count ->
        [one] ganhe uma medalha de { $medal } contra o tempo
       *[other] ganhe medalhas de { $medal } em { $count } pistas
    }
need-trophy = ganhe um troféu na { $cup }
need-streak = corra { $count } pistas do dia seguidas

paint-usual = Cor de tomate
paint-bubblegum = Cor de chiclete
paint-lime = Cor de limão
paint-cocoa = Cor de cacau
paint-navy = Azul-marinho
paint-milk = Cor de leite
paint-beetroot = Cor de beterraba
paint-liquorice = Cor de alcaçuz
paint-gold = Cor de ouro
flag-usual = Sem bandeira
flag-chequered = Quadriculada
flag-carrot = Flâmula cenoura
flag-parking = Bandeira de vaga
flag-hazard = Bandeira de perigo
flag-rainbow = Bandeira arco-íris
flag-windsock = Biruta
flag-koi = Flâmula carpa
flag-pirate = Bandeira pirata
horn-usual = Sino
horn-duck = Patinho
horn-klaxon = Fom-fom
horn-chime = Sorveteiro
horn-fanfare = Fanfarra
horn-foghorn = Navio

beaten-rookie = Só estou quebrando um galho, viu?
beaten-penny = Conferi as contas duas vezes. De fato, você correu mais.
beaten-spike = Rá! Que jogo sujo. Faz de novo.
beaten-minty = Tá, você ganhou. Mas quem teve mais estilo?
beaten-sly = Deixei você ganhar essa. Faz parte do plano.
beaten-plum = Hum. Carrinho pequeno. Empurrão grande.
beaten-gran = Ah, parabéns, meu bem. Vá com cuidado.
beaten-dozy = Já acabou? Nem vi.
gloat-rookie = Sorte de principiante. Tomara que dure.
gloat-penny = Exatamente no orçamento. Quer que eu mande a planilha?
gloat-spike = Você freou lá atrás. Quem faz uma coisa dessas?
gloat-minty = De lado o caminho todo, e ainda na frente.
gloat-sly = Obrigado pela carona. Sem você, eu não conseguiria.
gloat-plum = Você estava no caminho. Agora está atrás.
gloat-gran = Sessenta anos de sábados, meu bem. Pegue uma balinha.
gloat-dozy = Ganhei? Eu estava procurando o queijo.

pleased-penny = Satisfatório. Vindo de mim, é muito.
pleased-spike = É assim que se arruma expulsão de uma loja!
pleased-minty = Que classe. Quase anotei.
pleased-sly = Muito bem. Vou dizer que fui eu que ensinei.
pleased-plum = Bom. Plum gostou.
pleased-gran = Que beleza, meu bem. Eu sabia que você conseguia.
pleased-dozy = Nossa. Vi tudo sem cochilar.
let-down-penny = A conta não fecha. Mais uma vez, por favor.
let-down-spike = Cuidado demais, ou de menos. Vai de novo!
let-down-minty = Ainda falta ritmo. Relaxe e tente de novo.
let-down-sly = Que coisa. Vou dizer que nunca nos vimos.
let-down-plum = Não. De novo. Mais forte.
let-down-gran = Não faz mal, meu bem. Na segunda vez tudo sai melhor.
let-down-dozy = Posso ter sonhado, mas acho que deu errado.
