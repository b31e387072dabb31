# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

sign-fruit-veg = FRUTERÍA
sign-bakery = PANADERÍA
sign-frozen = CONGELADOS
sign-cereal-tins = DESPENSA
sign-drinks = BEBIDAS
sign-household = HOGAR
sign-checkout = CAJAS
sign-parking = PARKING
sign-cart-return = CARRITOS
sign-recycling = RECICLAJE
sign-pay-here = PAGUE AQUÍ
sign-goods-in = DESCARGA
sign-packing = EMBALAJE
sign-bulk-store = GRANEL
sign-dispatch = ENVÍOS
sign-atrium = ATRIO
sign-fashion = MODA
sign-toys = JUGUETES
sign-food-court = COMIDAS
sign-check-in = CHECK-IN
sign-baggage = EQUIPAJE
sign-duty-free = DUTY FREE
sign-lanterns = FAROLES
sign-street-food = PUESTOS
sign-parade = DESFILE
sign-exit = SALIDA
sign-gate = PUERTA
sign-last-orders = YA CERRAMOS
sign-start = SALIDA

sign-bay-a = ZONA A
sign-bay-b = ZONA B
sign-bay-c = ZONA C
sign-bay-d = ZONA D
sign-burgers = BURGERS
sign-clothes = ROPA
sign-crusher = Prensa
sign-fresh = FRESCO
sign-fries = PAPAS
sign-fast-track = Vía rápida
sign-hot-food = COCINA
sign-keep-clear = NO PARAR
sign-level-5 = NIVEL 5
sign-pizza = PIZZA
sign-plants = PLANTAS
sign-shakes = BATIDOS
sign-sprinklers = Aspersores
sign-till = CAJA
sign-tickets = Entradas
sign-wine = VINO

sign-door-closed = CERRADO
sign-door-laps =
    { $count ->
        [1] VUELTA { $laps }
       *[other] VUELTAS { $laps }
    }
