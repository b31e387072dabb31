# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

back = Voltar
done = Pronto
cancel = Cancelar
save = Salvar
share = Enviar
watch = Ver
edit = Editar
edit-copy = Editar cópia
delete = Apagar
settings = Ajustes
extras = Extras
time-trial = Contra o tempo
step-down = { $name }: anterior
step-up = { $name }: próximo
keyboard-shift = Shift
keyboard-erase = Apagar

front-play = Jogar
front-press-enter = aperte Enter
front-press-a = aperte A
front-cart = Carrinho { $name }
front-rivals = Nível { $level }
front-race = Corrida
front-export = Exporte o progresso
front-export-line = Este navegador pode apagá-lo se você sumir
front-race-line = Escolha a pista e encare sete rivais
front-shop-line = Pegue tudo e chegue antes ao caixa
front-daily-line = Todo dia, uma pista nova para todos
front-cups = Copas
front-cups-line = Quatro corridas, pontos e um troféu
front-trial-line = Persiga seu fantasma e ganhe medalhas
front-trial-alone = Um jogador: fantasmas e medalhas
front-arena = Bate-bate
front-arena-line = Bata nos outros e pegue o que cair
front-friends = Amigos
front-friends-line = Noite de jogos: até oito em uma tela
front-friends-seated = { $count } jogando: entre, saia ou troque de carrinho
front-editor = Editor
front-editor-line = Desenhe uma pista e envie o link

tracks-race-title = Qual pista?
tracks-cup-grocery = Mercado
tracks-cup-parking = Pátio
tracks-cup-freight = Galpão
tracks-cup-mall = Shopping
tracks-cup-holiday = Aeroporto
tracks-cup-lantern = Feira noturna
tracks-arenas = Arenas
tracks-shops = Lojas
tracks-own = Suas pistas
tracks-opened = Arquivos abertos, até sair
tracks-drafts = Não salvas
tracks-new = Nova pista
tracks-new-line = Comece de um circuito simples, ou de uma pista abaixo
tracks-surprise = Surpresa
tracks-surprise-race = Corra em uma pista que ninguém viu
tracks-surprise-edit = Comece de uma pista gerada
tracks-open = Abrir arquivo
tracks-open-line = Pista, replay ou exportação
tracks-has-error = Tem um erro: abra para ver
tracks-record = { $race }, volta { $lap }
tracks-best-lap = Melhor volta { $lap }

sheet-champion = Campeão
sheet-old-ghost = Fantasma antigo
sheet-old-layout = Pista antiga
sheet-records = Seus recordes
sheet-race = Corrida
sheet-lap = Volta
sheet-delete-title = Apagar esta pista?
sheet-delete-body = { $name } vai sumir para sempre. Os recordes ficam.
sheet-keep = Manter
sheet-deleted = Pista apagada: { $name }
sheet-not-deleted = Não apagada

garage = Garagem
garage-carts = Carrinho
garage-drivers = Piloto
garage-paint = Cor
garage-flags = Bandeira
garage-horns = Buzina
garage-horn-hint = Sem itens no carrinho, Usar toca a buzina.
garage-locked = Você ainda não tem: { $reward }
garage-locked-how = Para conseguir: { $need }. Ou libere tudo em Ajustes.
garage-speed = Veloc.
garage-push = Impulso
garage-grip = Ader.
garage-drift = Drift
garage-mass = Massa

cups-title = Qual copa?
cups-races = { $count } corridas
cups-resume = Retomar: corrida { $race }, em { $place }
cups-terms = { $who }, nível { $difficulty }
cups-assisted = com ajuda
cups-start-over = Recomeçar
cups-start-over-title = Recomeçar?
cups-start-over-body = Você vai perder os pontos que já tem na { $cup }.
cups-keep = Manter
cups-last-result = Resultado

front-friends-evening = Há um torneio em curso: rodada { $round } de { $rounds }
front-friends-carts = Carrinhos
front-knockout-line = Fique na luz, ou jogue coisas em quem ficou

extras-lab = Oficina
extras-lab-about = Por que um carrinho de compras vira desse jeito? Pilote cinco versões, das quatro rodas soltas até a das corridas. As setas mostram as forças em cada roda, e os controles deixam você mudá-las.
extras-enter-lab = Ir à Oficina
extras-phone-about = Jogue em um celular desenhado de 2010, com o mouse como dedo. A tela dele confunde dois dedos, e é por isso que neste jogo um dedo faz tudo. O botão esquerdo toca, e o direito fixa um segundo dedo. Uma cruz marca onde cada um é detectado.
extras-phone-needs = Precisa de mouse e de uma janela larga.
phone-help = Botão esquerdo: um dedo · Botão direito: pôr ou tirar outro dedo
phone-true = dedo
phone-reported = lido

credits = Créditos
credits-version = Wonky Wheel { $version }
credits-about = A arte, a música e os sons foram feitos para o jogo. Ele roda com macroquad e Rapier, e usa a fonte Inter. Estas obras fazem parte dele, cada uma sob a licença de seus titulares.
credits-works =
    { $count ->
        [one] Uma obra
       *[other] { $count } obras
    }
