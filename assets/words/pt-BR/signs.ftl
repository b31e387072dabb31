# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

sign-fruit-veg = HORTIFRÚTI
sign-bakery = PADARIA
sign-frozen = CONGELADOS
sign-cereal-tins = MERCEARIA
sign-drinks = BEBIDAS
sign-household = CASA
sign-checkout = CAIXAS
sign-parking = VAGAS
sign-cart-return = CARRINHOS
sign-recycling = RECICLAGEM
sign-pay-here = PAGUE AQUI
sign-goods-in = DESCARGA
sign-packing = EMBALAGEM
sign-bulk-store = ESTOQUE
sign-dispatch = DESPACHO
sign-atrium = ÁTRIO
sign-fashion = MODA
sign-toys = BRINQUEDOS
sign-food-court = LANCHES
sign-check-in = CHECK-IN
sign-baggage = BAGAGEM
sign-duty-free = FREE SHOP
sign-lanterns = LANTERNAS
sign-street-food = BARRACAS
sign-parade = DESFILE
sign-exit = SAÍDA
sign-gate = PORTÃO
sign-last-orders = SAIDEIRA
sign-start = LARGADA

sign-bay-a = DOCA A
sign-bay-b = DOCA B
sign-bay-c = DOCA C
sign-bay-d = DOCA D
sign-burgers = BURGERS
sign-clothes = ROUPAS
sign-crusher = Prensa
sign-fresh = FRESCOS
sign-fries = FRITAS
sign-fast-track = Via rápida
sign-hot-food = SALGADOS
sign-keep-clear = NÃO PARE
sign-level-5 = PISO 5
sign-pizza = PIZZA
sign-plants = PLANTAS
sign-shakes = SHAKES
sign-sprinklers = Irrigação
sign-till = CAIXA
sign-tickets = Ingressos
sign-wine = VINHO

sign-door-closed = FECHADO
sign-door-laps =
    { $count ->
        [1] VOLTA { $laps }
       *[other] VOLTAS { $laps }
    }
