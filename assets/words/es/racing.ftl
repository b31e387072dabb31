# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

hud-go = ¡YA!
hud-skip = Pulsa algo para empezar
hud-skip-by-tap = Toca y empieza
hud-photo-finish = ¡FOTO FINISH!
hud-photo-won = { $gap } s por delante de { $name }
hud-photo-lost = { $gap } s por detrás de { $name }
hud-time-up = ¡TIEMPO!
hud-placed = ¡{ $place }!
hud-lap = VTA.
hud-lap-number = Vuelta { $lap }
hud-lap-of = Vta. { $lap }/{ $laps }
hud-to-go = FALTA
hud-fell = ¡UY!
hud-track-changing = Cuidado: la pista está cambiando
hud-metres = { $metres } m
hud-cup-race = Carrera { $race } de { $races }: { $track }
hud-demo = conduce un bot
hud-pause-to-watch = pausa para verlo

ghost-own = Tu récord
ghost-champion = El campeón
ghost-challenger = Aspirante
verified = Verificado
not-verified = Sin verificar

lesson-push = Empuja
lesson-push-hands = Empuja con cada mano
lesson-push-touch = Toca y arrastra arriba
lesson-push-thumbs = Arrastra arriba: uno o dos pulgares
lesson-push-automatic = Avanza solo
lesson-steer = Gira
lesson-steer-touch = Arrastra a un lado y gira
lesson-steer-thumbs = Empuja un lado para girar
lesson-steer-handle = Arrastra a la izq. y gira a la der.
lesson-brake = Frena antes de una curva cerrada
lesson-brake-touch = Arrastra abajo y frena en la curva
lesson-drift = Mantén en curva y derrapa
lesson-drift-toggle = Pulsa en curva para derrapar y otra vez para el turbo
lesson-drift-mouse = Derrape: otro clic al girar
lesson-drift-touch = Derrape: otro toque al girar
lesson-take = Toma un producto de un aro verde
lesson-use = Usa el primer producto
lesson-use-mouse = Clic derecho: usa el primer producto
lesson-use-touch = Toca y usa el primer producto
lesson-bank = O guárdalos: en la meta se canjean por un turbo
lesson-close-shave = Pasa al ras de la pared, sin tocarla: ¡turbo!

rules-race-name = Solo correr
rules-dash-name = Compra loca
rules-list-name = Lista en mano
rules-bout-name = Chocones
rules-dash-again = Otra vez
rules-dash-next = Otra pista
rules-dash-finish = ¡META!
rules-list-again = Otra vez
rules-list-next = Otra tienda
rules-list-finish = ¡PAGADO!

rules-race-again = Otra vez
rules-race-next = Otra pista
rules-race-finish = ¡META!
rules-bout-again = Otro combate
rules-bout-next = Otra arena
rules-bout-finish = ¡CERRAMOS!

rules-eggs-name = Huevos exprés
rules-cans-name = Tumbalatas
rules-park-name = Valet parking
rules-job-again = Otra vez
rules-job-next = Otra pista
rules-job-finish = ¡HECHO!

job-eggs-aim = Afloja en las curvas y no toques nada
job-cans-aim = Derriba todas las pilas
job-park-aim = Para en cada plaza azul
job-bay-near = Frena y para en la plaza azul
job-cans = Latas
job-bays = Plazas

race-about = Sin productos, solo conducir. Guarda tus récords.
express-about = Exprés es un 40% más rápido: afloja o derrapa en las curvas.
mirror-about = Cada pista, reflejada en un espejo.
race-lap = VUELTA { $lap }
race-final-lap = ÚLTIMA VUELTA
race-finish-within = Termina en { $time }
race-others-have = Los demás tienen { $time }
race-off-course = TE SALISTE
race-off-course-advice = Sin atajos: vuelves a la pista
race-wrong-way = AL REVÉS
race-wrong-way-advice = Da la vuelta, o pulsa { $control }
race-wrong-way-advice-touch = Da la vuelta, o toca la flecha redonda
race-best-lap = Mejor vta.
race-behind = Dif.
race-time = Tiempo
race-to-go = Faltan { $metres } m
race-record = ¡Nuevo récord!
race-lap-record = ¡Récord de vuelta!
race-record-by = ¡Nuevo récord de { $name }!
race-lap-record-by = ¡Récord de vuelta de { $name }!
race-timed-out = Se acabó el tiempo.
race-your-laps =
    { $count ->
        [1] Tu vuelta:
        [2] Tus vueltas:
        [3] Tus vueltas:
       *[other] Últimas vueltas:
    }
no-record-unfair = Editada, lenta o con ayuda: sin récord.

bout-aim = Embiste y recoge lo que se les caiga
bout-how-to-play = Gana el carrito más lleno tras { $seconds } segundos. Embiste un costado o un manubrio para tirar productos, y pasa por encima para recogerlos. Si usas un producto lo pierdes, pero un acierto tira varios. Un rescate cuesta { $cost }. Si hay igualdad en cabeza, hay muerte súbita y, después, empate.
bout-ten-seconds = 10 SEGUNDOS
bout-sudden-death = MUERTE SÚBITA
bout-knocked = Tirados
bout-goods = Carga
bout-drawn = Igualdad tras la muerte súbita: empate
bout-tie-break = A igual carga, gana quien tiró más productos
bout-knocked-by = Tirados: { $rams } embistiendo, { $goods } con productos
bout-resets-cost = Perdidos en rescates: { $count }
bout-won-in-sudden-death = Victoria por muerte súbita
bout-won-at-bell = El carrito más lleno al cierre

paused = Pausa
resume = Seguir
leave-race = Salir
watch-ghost = Ver fantasma

results-you-win = ¡Ganaste!
results-you-came = Tu puesto: { $place }
results-draw = Empate
results-wins = ¡Gana { $name }!
results-came = { $name }: puesto { $place }
results-menu = Menú
results-standings = Posiciones
results-try-again = Otra vez
results-race-ghost = Retar fantasma
results-race-champion = Retar al campeón
results-now-ghost = Este intento es ahora tu fantasma
results-medal-laps =
    { $laps ->
        [one] Las medallas son a una vuelta
       *[other] Las medallas son a { $laps } vueltas
    }
results-best = ¡Récord!
results-best-medal = Récord: ¡{ $medal }!
results-finished = ¡Llegaste!
results-keep = Guardar
results-kept = { $name } ya está entre tus pistas
results-next-event = Otro evento
results-town = Ciudad
results-stars =
    { $count ->
        [0] Esta vez, sin estrella
        [1] ¡Una estrella!
        [2] ¡Dos estrellas!
       *[other] ¡Tres estrellas!
    }

standings-after = Tras la carrera { $race } de { $races }
rivalry-ahead =
    { $points ->
        [one] Tu rival a batir, { $name }, te lleva un punto
       *[other] Tu rival a batir, { $name }, te lleva { $points } puntos
    }
rivalry-behind =
    { $points ->
        [0] Tu rival a batir, { $name }, empata contigo
        [one] Tu rival a batir, { $name }, va un punto por detrás
       *[other] Tu rival a batir, { $name }, va { $points } puntos por detrás
    }
rivalry-tag = Rival: { $name }
standings-points = Puntos
standings-next = Siguiente
standings-podium = Podio

podium-you-win = ¡Ganaste la { $cup }!
podium-you-came = { $place } en la { $cup }
podium-points =
    { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
podium-assisted = Con ayuda: juego más lento o dirección asistida.

checking = Verificando
viewer-race = Retar
viewer-play = Ver
viewer-step = Un paso
viewer-step-back = Paso atrás
viewer-cart = Carrito
viewer-position = Posición
viewer-player = Jugador
viewer-bot = Bot
viewer-hint-keys = Espacio pausa · ← → saltar · , . paso · ↑ ↓ ritmo · C carrito · G retar · L enviar · Ctrl+S guardar
viewer-hint-pad = A pausa · ← → saltar · LB RB paso · ↑ ↓ ritmo · X carrito · Y retar · Start enviar · Back guardar
