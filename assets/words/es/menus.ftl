# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

back = Atrás
done = Listo
cancel = Cancelar
save = Guardar
share = Enviar
watch = Ver
edit = Editar
edit-copy = Editar copia
delete = Borrar
settings = Ajustes
extras = Extras
time-trial = Contrarreloj
step-down = { $name }: anterior
step-up = { $name }: siguiente
keyboard-shift = Mayús
keyboard-erase = Borrar

front-play = Jugar
front-press-enter = pulsa Enter
front-press-a = pulsa A
front-cart = Carrito { $name }
front-rivals = Nivel { $level }
front-race = Carrera
front-export = Exporta tu progreso
front-export-line = Este navegador puede borrarlo si no vuelves
front-race-line = Elige pista y reta a siete rivales
front-shop-line = Reúne todo y paga antes que nadie
front-daily-line = Cada día, una pista nueva para todos
front-cups = Copas
front-cups-line = Cuatro carreras, puntos y un trofeo
front-trial-line = Persigue tu fantasma y gana medallas
front-trial-alone = Un jugador: fantasmas y medallas
front-arena = Chocones
front-arena-line = Embiste y recoge lo que se les caiga
front-friends = Amigos
front-friends-line = Noche de juegos: hasta ocho por pantalla
front-friends-seated = Juegan { $count }: únete, sal o cambia de carrito
front-editor = Editor
front-editor-line = Dibuja una pista y comparte su enlace

tracks-race-title = Elige pista
tracks-cup-grocery = Súper
tracks-cup-parking = Parking
tracks-cup-freight = Almacén
tracks-cup-mall = Galería
tracks-cup-holiday = Aeropuerto
tracks-cup-lantern = Feria nocturna
tracks-arenas = Arenas
tracks-shops = Tiendas
tracks-own = Tus pistas
tracks-opened = Archivos abiertos, hasta salir
tracks-drafts = Sin guardar
tracks-new = Nueva pista
tracks-new-line = Parte de un circuito simple, o elige una pista abajo
tracks-surprise = Sorpréndeme
tracks-surprise-race = Corre en una pista que nadie ha visto
tracks-surprise-edit = Parte de una pista generada
tracks-open = Abrir archivo
tracks-open-line = Pista, repetición o exportación
tracks-has-error = Tiene un error: elígela y mira
tracks-record = { $race }, vuelta { $lap }
tracks-best-lap = Mejor vuelta { $lap }

sheet-champion = Campeón
sheet-old-ghost = Fantasma viejo
sheet-old-layout = Pista vieja
sheet-records = Tus récords
sheet-race = Carrera
sheet-lap = Vuelta
sheet-delete-title = ¿Borrar esta pista?
sheet-delete-body = { $name } se borrará para siempre. Sus récords se conservan.
sheet-keep = Conservar
sheet-deleted = Se borró { $name }
sheet-not-deleted = No se borró

garage = Garaje
garage-carts = Carritos
garage-drivers = Pilotos
garage-paint = Color
garage-flags = Bandera
garage-horns = Bocina
garage-horn-hint = Si no llevas productos, Usar toca la bocina.
garage-locked = Aún no tienes: { $reward }
garage-locked-how = Para conseguirlo: { $need }. O abre todo en Ajustes.
garage-speed = Rapidez
garage-push = Empuje
garage-grip = Agarre
garage-drift = Derrape
garage-mass = Masa

cups-title = Elige copa
cups-races = { $count } carreras
cups-resume = Seguir: carrera { $race }, vas { $place }
cups-terms = { $who }, nivel { $difficulty }
cups-assisted = con ayuda
cups-start-over = Reiniciar
cups-start-over-title = ¿Reiniciar?
cups-start-over-body = Perderás los puntos que llevas en la { $cup }.
cups-keep = Conservar
cups-last-result = Resultado

front-friends-evening = Hay una velada en curso: ronda { $round } de { $rounds }
front-friends-carts = Carritos
front-knockout-line = Sigue en la luz, o lanza cosas a quien siga

extras-lab = Taller de manejo
extras-lab-about = ¿Por qué gira así un carrito de compras? Conduce cinco versiones, desde cuatro ruedas locas hasta el de carreras. Las flechas muestran las fuerzas de cada rueda, y los deslizadores permiten cambiarlas.
extras-enter-lab = Ir al Taller
extras-phone-about = Juega en un teléfono dibujado de 2010, con el ratón como dedo. Su pantalla confunde dos dedos, y por eso en este juego todo se hace con uno. El botón izquierdo toca y el derecho fija un segundo dedo. Una cruz marca dónde se detecta cada uno.
extras-phone-needs = Necesita ratón y una ventana ancha.
phone-help = Botón izquierdo: un dedo · Botón derecho: poner o quitar otro dedo
phone-true = dedo
phone-reported = leído

credits = Créditos
credits-version = Wonky Wheel { $version }
credits-about = Su arte, música y sonidos se crearon para él. Funciona con macroquad y Rapier, y usa la fuente Inter. Incluye estas obras, cada una bajo la licencia de sus titulares.
credits-works =
    { $count ->
        [one] Una obra
       *[other] { $count } obras
    }
