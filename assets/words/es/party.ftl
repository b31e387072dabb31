# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

lobby-title = ¿Quién juega?
lobby-alone = Jugar a solas
lobby-join = Para unirte:
lobby-join-pad = A en un mando
lobby-join-two-keys = Dos teclas: { $keys }
lobby-join-here = Haz clic o toca aquí
lobby-join-corner = Toca y usa una esquina
lobby-ready = ¡Vamos!
lobby-ready-ask = ¿Vamos?
lobby-advice-pad = ↑ ↓ más · A listo · B salir
lobby-advice-keys = { $up } { $down } más · { $ready } listo
lobby-advice-two-keys = { $next } más · { $pick } elegir
lobby-advice-pointer = pulsa aquí y elige

guest-cart = Carrito
guest-driver = Piloto
guest-colour = Color
guest-team = Equipo
guest-push = Autoempuje
guest-steering = Ayuda al girar
guest-swap = Ya he jugado
guest-on = Sí
guest-off = No
guest-name = Poner nombre
guest-new = Nuevo jugador
guest-leave = Salir

colour-red = Rojo
colour-blue = Azul
colour-green = Verde
colour-yellow = Amarillo
colour-purple = Morado
colour-orange = Naranja
colour-pink = Rosa
colour-white = Blanco

team-none = Ninguno
team-bananas = Bananas
team-melons = Sandías
team-pizzas = Pizzas
team-eggs = Huevos
teams-title = Puntos por miembro

corner-bottom-left = Esquina inf. izq.
corner-top-right = Esquina sup. der.
corner-bottom-right = Esquina inf. der.
corner-top-left = Esquina sup. izq.
control-held = Mantener { $control }
control-both-arrows = Mantener ambas flechas
hint-use-corner = El botón central usa un producto

hud-away = Va un bot: ¡pulsa!
hud-unplugged = Sin mando: va un bot
hud-one-player = Es para un jugador: jueguen por turnos
pad-unplugged-by = Mando desconectado: { $names }

night-title = Noche de juegos
night-single = Elegir partida
night-single-line = Cualquier modo o copa del inicio, todos juntos
night-bots = Bots
night-usual-bots = { $count } (auto)
night-level = Nivel de bots
night-laps = Vueltas
night-own-laps = Las de la pista
night-rounds = Rondas por velada

evening-start = Iniciar velada
evening-start-line =
    { $rounds ->
        [one] Una ronda con modo y pista al azar
       *[other] { $rounds } rondas de modos y pistas al azar, sumando puntos
    }
evening-carry-on = Seguir la velada
evening-last = La última velada
evening-last-line = Su podio y sus premios
evening-round = Ronda { $round } de { $rounds }
evening-latest = Última
evening-players = Jugadores
evening-skip = Saltar
evening-scores = Puntos
evening-too-few = Hacen falta dos. Pulsa Jugadores para unirte.
evening-unknown-track = Esta versión del juego no tiene la pista { $track }. Salta la ronda.
evening-replace-title = ¿Reiniciar?
evening-replace-body = Hay una velada en curso, y se perderían sus puntos.
evening-replace = Reiniciar
evening-keep = Conservar
evening-wins = ¡{ $name } gana la velada!
evening-team-wins = ¡El equipo { $team } gana la velada!
evening-nothing-played = Se saltaron todas las rondas

award-wall-hits = Control de Muros
feat-wall-hits = puso a prueba la pared { $count } veces
award-resets = Objeto Perdido
feat-resets = necesitó { $count } rescates
award-taken = Arrasa con Todo
feat-taken = recogió { $count } productos
award-spilled = Limpieza al Pasillo Tres
feat-spilled = dejó caer { $count } productos
award-rammed = Furia al Carrito
feat-rammed = sacó { $count } productos a embestidas
award-thrown = Guerra de Comida
feat-thrown = tiró { $count } productos a golpe de comida
award-drifts = Compra de Costado
feat-drifts = ganó { $count } turbos derrapando
award-honks = Queja por Ruido
feat-honks = tocó la bocina { $count } veces
award-struck = Imán de Bananas
feat-struck = recibió { $count } golpes de comida
award-falls = Ojo con el Hueco
feat-falls = cayó al vacío { $count } veces
award-drops = Mal Perder
feat-drops = soltó { $count } cosas sobre los que seguían
award-seconds-away = Fue a Merendar
feat-seconds-away = dejó conducir a un bot { $count } segundos

rules-knockout-name = Rezagados
rules-knockout-again = Otra vez
rules-knockout-next = Otra pista
rules-knockout-finish = ¡SE ACABÓ!
knockout-how-to-play = Un aro de luz sigue al líder y se encoge. Si te sales, quedas fuera de la ronda, pero puedes soltar productos sobre los demás. Puntúan los tres últimos en pie, y gana quien llegue primero al objetivo.
knockout-aim = Sigue en la luz. Gana quien llegue a { $points }.
knockout-round = Ronda { $round }
knockout-rounds =
    { $count ->
        [one] Duró una ronda.
       *[other] Duró { $count } rondas.
    }
knockout-won = Victorias
knockout-you-stay = ¡Ronda tuya!
knockout-stays = ¡{ $name }!
knockout-match-point = A punto de ganar: { $names }
knockout-plate-out = Fuera
knockout-drop = ¡Fuera! Mueve la mira y suelta con { $control }
knockout-drop-touch = ¡Fuera! Arrastra la mira y toca para soltar
knockout-drop-all = ¿Fuera? Mueve la mira y suelta con Usar
