# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

basket-empty = Vazio
basket-boost = Turbo
basket-boost-paid = +{ $worth },00 TURBO!
use-by-tap = Toque
use-by-click = Botão dir.

action-throw = Jogar
action-throw-at = Jogar em { $name }
action-bowl = Rolar
action-fragile = Frágil! Ou jogue
action-peel = Soltar casca
action-cloud = Nuvem atrás
action-slick = Poça atrás
action-rocket = Turbo foguete
action-tow = Carona de { $name }
action-cushion = Amortecer
action-lance = Estocada

news-teetering = Alivie, ou vai tombar!
news-toppled = Tombou
news-struck-by = { $good } de { $name }
news-struck = { $good } em { $name }!
news-own-goal = { $good }: gol contra!
news-rammed-by = Batida de { $name }
news-rammed = Você bateu em { $name }!
news-spilt = Perdeu { $count }
news-blocked = O papel amorteceu o golpe
news-broke-eggs = Ovos quebrados
news-reset = O resgate custou { $count }

dash-about = Pegue itens nas prateleiras. Use-os, ou troque-os na chegada por um turbo.
dash-rung-up = Trocados

list-aim = Pegue tudo da lista e passe no caixa
list-how-to-play = Pegue todos os itens da lista, em qualquer ordem, e passe no caixa antes de todos. O estoque é curto, então bata em um rival e recolha o que cair. Uma prateleira costuma dar dois por um, e o que sobra é para jogar. Um resgate custa { $cost }.
list-complete = Pegou tudo: para o caixa!
list-closes-in = A loja fecha em { $time }
list-paid = Pagou
list-has-paid = { $name } já pagou!
list-found = Achou
list-too-late = Atrasou

receipt-line = { $count } × { $good }
receipt-total = TOTAL
receipt-in-cart = NO CARRINHO
receipt-summary = pegou { $taken }, usou { $used }, perdeu { $spilled }
