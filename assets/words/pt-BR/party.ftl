# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

lobby-title = Quem vai jogar?
lobby-alone = Jogar solo
lobby-join = Para entrar:
lobby-join-pad = A no controle
lobby-join-two-keys = Duas teclas: { $keys }
lobby-join-here = Clique ou toque aqui
lobby-join-corner = Toque e use um canto
lobby-ready = Bora!
lobby-ready-ask = Bora?
lobby-advice-pad = ↑ ↓ mais · A pronto · B sai
lobby-advice-keys = { $up } { $down } mais · { $ready } pronto
lobby-advice-two-keys = { $next } mais · { $pick } escolhe
lobby-advice-pointer = toque aqui e escolha

guest-cart = Carrinho
guest-driver = Piloto
guest-colour = Cor
guest-team = Time
guest-push = Andar sozinho
guest-steering = Ajuda ao virar
guest-swap = Já joguei
guest-on = Sim
guest-off = Não
guest-name = Digitar nome
guest-new = Novo jogador
guest-leave = Sair

colour-red = Vermelho
colour-blue = Azul
colour-green = Verde
colour-yellow = Amarelo
colour-purple = Roxo
colour-orange = Laranja
colour-pink = Rosa
colour-white = Branco

team-none = Sem time
team-bananas = Bananas
team-melons = Melancias
team-pizzas = Pizzas
team-eggs = Ovos
teams-title = Pontos por membro

corner-bottom-left = Canto inf. esq.
corner-top-right = Canto sup. dir.
corner-bottom-right = Canto inf. dir.
corner-top-left = Canto sup. esq.
control-held = Segurar { $control }
control-both-arrows = Segurar as 2 setas
hint-use-corner = O botão do meio usa um item

hud-away = Bot pilotando: aperte!
hud-unplugged = Sem controle: bot pilota
hud-one-player = É para um jogador, então revezem
pad-unplugged-by = Controle desconectado: { $names }

night-title = Noite de jogos
night-single = Partida avulsa
night-single-line = Qualquer modo ou copa da tela inicial, todos juntos
night-bots = Bots
night-usual-bots = { $count } (auto)
night-level = Nível dos bots
night-laps = Voltas
night-own-laps = As da pista
night-rounds = Rodadas do torneio

evening-start = Iniciar torneio
evening-start-line =
    { $rounds ->
        [one] Uma rodada com modo e pista sorteados
       *[other] { $rounds } rodadas de modos e pistas sorteados, somando pontos
    }
evening-carry-on = Continuar o torneio
evening-last = O último torneio
evening-last-line = O pódio e os prêmios
evening-round = Rodada { $round } de { $rounds }
evening-latest = Última
evening-players = Jogadores
evening-skip = Pular
evening-scores = Placar
evening-too-few = Precisa de dois. Entre em Jogadores.
evening-unknown-track = Esta versão do jogo não tem a pista { $track }. Pule a rodada.
evening-replace-title = Recomeçar?
evening-replace-body = Há um torneio em curso, e os pontos seriam perdidos.
evening-replace = Recomeçar
evening-keep = Manter
evening-wins = { $name } vence o torneio!
evening-team-wins = O time { $team } vence o torneio!
evening-nothing-played = Todas as rodadas foram puladas

award-wall-hits = Fiscal de Obras
feat-wall-hits = testou a parede { $count } vezes
award-resets = Achados e Perdidos
feat-resets = precisou de { $count } resgates
award-taken = Compra do Mês
feat-taken = pegou { $count } itens
award-spilled = Limpeza no Corredor Três
feat-spilled = deixou cair { $count } itens
award-rammed = Fúria no Carrinho
feat-rammed = arrancou { $count } itens dos outros na batida
award-thrown = Guerra de Comida
feat-thrown = derrubou { $count } itens jogando compras
award-drifts = Compra de Ladinho
feat-drifts = ganhou { $count } turbos no drift
award-honks = Lei do Silêncio
feat-honks = buzinou { $count } vezes
award-struck = Ímã de Banana
feat-struck = levou { $count } golpes de compras
award-falls = Cuidado com o Vão
feat-falls = caiu da pista { $count } vezes
award-drops = Não Sabe Perder
feat-drops = jogou { $count } coisas em quem sobrou
award-seconds-away = Foi Lanchar
feat-seconds-away = deixou um bot pilotar por { $count } segundos

rules-knockout-name = Resta Um
rules-knockout-again = De novo
rules-knockout-next = Outra pista
rules-knockout-finish = ACABOU!
knockout-how-to-play = Um anel de luz segue o líder e vai encolhendo. Se sair dele, você está fora da rodada, mas pode jogar itens nos outros. Os três últimos a sobrar pontuam, e vence quem chegar primeiro à meta.
knockout-aim = Fique na luz. Vence quem fizer { $points }.
knockout-round = Rodada { $round }
knockout-rounds =
    { $count ->
        [one] Durou { $count } rodada.
       *[other] Durou { $count } rodadas.
    }
knockout-won = Vitórias
knockout-you-stay = Rodada sua!
knockout-stays = { $name }!
knockout-match-point = Match point: { $names }
knockout-plate-out = Fora
knockout-drop = Fora! Mova a mira e solte com { $control }
knockout-drop-touch = Fora! Arraste a mira e toque para soltar
knockout-drop-all = Fora? Mova a mira e solte com Usar
