# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

hud-go = JÁ!
hud-skip = Aperte algo para começar
hud-skip-by-tap = Toque e comece
hud-photo-finish = POR UM TRIZ!
hud-photo-won = { $gap } s à frente de { $name }
hud-photo-lost = { $gap } s atrás de { $name }
hud-time-up = TEMPO!
hud-placed = { $place }!
hud-lap = VOLTA
hud-lap-number = Volta { $lap }
hud-lap-of = Volta { $lap }/{ $laps }
hud-to-go = FALTA
hud-fell = OPA!
hud-track-changing = Cuidado: a pista está mudando
hud-metres = { $metres } m
hud-cup-race = Corrida { $race } de { $races }: { $track }
hud-demo = um bot pilota
hud-pause-to-watch = pause para ver

ghost-own = Seu recorde
ghost-champion = O campeão
ghost-challenger = Desafiante
verified = Verificado
not-verified = Não verificado

lesson-push = Empurre
lesson-push-hands = Empurre com cada mão
lesson-push-touch = Segure e arraste para cima
lesson-push-thumbs = Arraste para cima: 1 ou 2 dedos
lesson-push-automatic = Ele anda sozinho
lesson-steer = Vire
lesson-steer-touch = Arraste de lado para virar
lesson-steer-thumbs = Empurre um lado para virar
lesson-steer-handle = Arraste à esq. e vire à dir.
lesson-brake = Freie antes da curva fechada
lesson-brake-touch = Arraste para baixo e freie na curva
lesson-drift = Segure na curva: drift
lesson-drift-toggle = Aperte na curva para o drift e de novo para o turbo
lesson-drift-mouse = Drift: outro clique na curva
lesson-drift-touch = Drift: outro toque na curva
lesson-take = Pegue um item em um anel verde
lesson-use = Use o item de cima
lesson-use-mouse = Botão direito usa o item de cima
lesson-use-touch = Toque e use o item de cima
lesson-bank = Ou guarde: na chegada, os itens viram turbo
lesson-close-shave = Passe rente à parede, sem tocar, e ganhe turbo

rules-race-name = Só corrida
rules-dash-name = Liquidação
rules-list-name = Lista na Mão
rules-bout-name = Bate-bate
rules-dash-again = De novo
rules-dash-next = Outra pista
rules-dash-finish = CHEGOU!
rules-list-again = De novo
rules-list-next = Outra loja
rules-list-finish = PAGO!

rules-race-again = De novo
rules-race-next = Outra pista
rules-race-finish = CHEGOU!
rules-bout-again = De novo
rules-bout-next = Outra arena
rules-bout-finish = FECHAMOS!

rules-eggs-name = Olha o Ovo
rules-cans-name = Tomba-lata
rules-park-name = Manobrista
rules-job-again = De novo
rules-job-next = Outra pista
rules-job-finish = FEITO!

job-eggs-aim = Alivie nas curvas e não toque em nada
job-cans-aim = Derrube todas as pilhas
job-park-aim = Pare em cada vaga azul
job-bay-near = Freie e pare na vaga azul
job-cans = Latas
job-bays = Vagas

race-about = Sem itens, só pilotagem. Guarda seus recordes.
express-about = O Expresso é 40% mais rápido: alivie ou faça drift nas curvas.
mirror-about = Cada pista fica espelhada.
race-lap = VOLTA { $lap }
race-final-lap = VOLTA FINAL
race-finish-within = Termine em { $time }
race-others-have = Os outros têm { $time }
race-off-course = FORA DA PISTA
race-off-course-advice = Sem atalhos: de volta à pista
race-wrong-way = CONTRAMÃO
race-wrong-way-advice = Dê meia-volta, ou aperte { $control }
race-wrong-way-advice-touch = Dê meia-volta, ou toque na seta redonda
race-best-lap = Melhor volta
race-behind = Dif.
race-time = Tempo
race-to-go = Faltam { $metres } m
race-record = Novo recorde!
race-lap-record = Recorde de volta!
race-record-by = Novo recorde de { $name }!
race-lap-record-by = Recorde de volta de { $name }!
race-timed-out = O tempo acabou.
race-your-laps =
    { $count ->
        [1] Sua volta:
        [2] Suas voltas:
        [3] Suas voltas:
       *[other] Últimas voltas:
    }
no-record-unfair = Editada, lenta ou com ajuda: sem recorde.

bout-aim = Bata neles e recolha o que cair
bout-how-to-play = Vence o carrinho mais cheio após { $seconds } segundos. Bata na lateral ou na barra para derrubar itens, e passe por cima para recolhê-los. Usar um item gasta esse item, mas um acerto derruba vários. Um resgate custa { $cost }. Igualdade na liderança leva à morte súbita e, depois, ao empate.
bout-ten-seconds = 10 SEGUNDOS
bout-sudden-death = MORTE SÚBITA
bout-knocked = Derrubados
bout-goods = Itens
bout-drawn = Tudo igual após a morte súbita: empate
bout-tie-break = Itens iguais: fica à frente quem derrubou mais
bout-knocked-by = Derrubados: { $rams } na batida, { $goods } com itens
bout-resets-cost = Perdidos em resgates: { $count }
bout-won-in-sudden-death = Vitória na morte súbita
bout-won-at-bell = O carrinho mais cheio no fim

paused = Pausa
resume = Seguir
leave-race = Sair
watch-ghost = Ver o fantasma

results-you-win = Você venceu!
results-you-came = Você ficou em { $place }
results-draw = Empate
results-wins = { $name } venceu!
results-came = { $name } ficou em { $place }
results-menu = Menu
results-standings = Tabela
results-try-again = De novo
results-race-ghost = Desafiar fantasma
results-race-champion = Desafiar campeão
results-now-ghost = Esta corrida agora é seu fantasma
results-medal-laps =
    { $laps ->
        [one] Medalhas só com { $laps } volta
       *[other] Medalhas só com { $laps } voltas
    }
results-best = Recorde!
results-best-medal = Recorde: { $medal }!
results-finished = Chegou!
results-keep = Guardar
results-kept = { $name } agora está nas suas pistas
results-next-event = Outro evento
results-town = Cidade
results-stars =
    { $count ->
        [0] Sem estrela desta vez
        [1] Uma estrela!
        [2] Duas estrelas!
       *[other] Três estrelas!
    }

standings-after = Após a corrida { $race } de { $races }
rivalry-ahead =
    { $points ->
        [one] Na disputa com você, { $name } está um ponto à frente
       *[other] Na disputa com você, { $name } está { $points } pontos à frente
    }
rivalry-behind =
    { $points ->
        [0] Na disputa com você, { $name } tem os mesmos pontos
        [one] Na disputa com você, { $name } está um ponto atrás
       *[other] Na disputa com você, { $name } está { $points } pontos atrás
    }
rivalry-tag = Rival: { $name }
standings-points = Pontos
standings-next = Próxima
standings-podium = Pódio

podium-you-win = Você venceu a { $cup }!
podium-you-came = { $place } na { $cup }
podium-points =
    { $points ->
        [0] 0 pontos
        [one] 1 ponto
       *[other] { $points } pontos
    }
podium-assisted = Com ajuda: jogo mais lento ou direção assistida.

checking = Verificando
viewer-race = Desafiar
viewer-play = Ver
viewer-step = Um passo
viewer-step-back = Passo atrás
viewer-cart = Carrinho
viewer-position = Posição
viewer-player = Jogador
viewer-bot = Bot
viewer-hint-keys = Espaço pausa · ← → pula · , . passo · ↑ ↓ ritmo · C carrinho · G desafia · L envia · Ctrl+S salva
viewer-hint-pad = A pausa · ← → pula · LB RB passo · ↑ ↓ ritmo · X carrinho · Y desafia · Start envia · Back salva
