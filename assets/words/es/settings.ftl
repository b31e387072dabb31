# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

settings-game = Juego
settings-access = Acceso
settings-touch = Táctil
settings-keys = Teclas
settings-pad = Mando
settings-save = Datos
settings-defaults = Restaurar
defaults-title = ¿Restaurar los controles?
defaults-body = Se perderán los controles que elegiste en esta pestaña.
defaults-restore = Restaurar

setting-music = Música
setting-effects = Efectos
volume =
    { $percent ->
        [0] No
       *[other] { $percent }%
    }
setting-rewards = Eventos y premios
setting-rewards-1 = Ganarlos
setting-rewards-2 = Abiertos
setting-speed = Velocidad
game-speed =
    { $percent ->
        [100] Normal
       *[other] { $percent }%, sin récords
    }
setting-fullscreen = Pant. completa
setting-fullscreen-1 = No
setting-fullscreen-2 = Sí
setting-camera = Cámara
setting-camera-1 = Gira en táctil
setting-camera-2 = Fija
setting-camera-3 = Gira
setting-zoom = Zoom
setting-zoom-1 = Muy lejos
setting-zoom-2 = Lejos
setting-zoom-3 = Normal
setting-zoom-4 = Cerca
setting-zoom-5 = Muy cerca
setting-motion = Animación
setting-motion-1 = Total
setting-motion-2 = Reducida
setting-sensitivity = Sensibilidad
setting-sensitivity-1 = Mínima
setting-sensitivity-2 = Baja
setting-sensitivity-3 = Media
setting-sensitivity-4 = Alta
setting-sensitivity-5 = Máxima
setting-steering = Giro a la der.
setting-steering-1 = Arrastre der.
setting-steering-2 = Empujar lado izq.
setting-throttle = Acelerador
setting-throttle-1 = Vuelve solo
setting-throttle-2 = Queda fijo
setting-throttle-3 = Automático
setting-rumble = Vibrar
setting-rumble-1 = Sí
setting-rumble-2 = No
setting-hand = Mano
setting-hand-1 = Derecha
setting-hand-2 = Izquierda
setting-nexus-one = Nexus One
setting-nexus-one-1 = No
setting-nexus-one-2 = Sí
setting-nexus-one-3 = Sí, sensor ideal
setting-graphics = Gráficos
setting-graphics-1 = Automáticos
setting-graphics-2 = Completos
setting-graphics-3 = Menos efectos
setting-graphics-4 = Mínimos
setting-text-size = Tamaño del texto
setting-text-size-1 = Normal
setting-text-size-2 = Grande
setting-text-size-3 = Máximo
setting-contrast = Alto contraste
setting-name-tags = Nombres en los carros
setting-messages = Mensajes
setting-messages-1 = Se van solos
setting-messages-2 = Me esperan
setting-stick = Sensibilidad del stick
setting-push-1 = Mantener
setting-push-2 = Pulsar para alternar
setting-push-3 = Automático

rebind-slot = { $command } { $number }
rebind-add = más
rebind-press = Pulsa… { $seconds }
rebind-gave-up = { $command } cedió { $control }
rebind-now-on = Ahora está en { $control }.
rebind-refused = Sin cambios
rebind-only-one = { $command } solo tiene { $control }. Asígnale antes otro control.

settings-export = Exportar
settings-export-line = El progreso se guarda solo. Esto lo copia a un archivo, con tus pistas y borradores.
settings-export-line-not-saving = El progreso NO se está guardando. Esto lo copia a un archivo, con tus pistas y borradores.
settings-export-line-may-be-erased = Este navegador puede borrar tu progreso. Esto lo copia a un archivo, con tus pistas y borradores.
settings-import = Importar
settings-import-line = Añade lo exportado en otro dispositivo. Te quedas con lo mejor de cada uno.
export-done = Se exportó: { $what }
export-without-tracks = Se exportó, pero sin tus pistas: { $why }
export-failed = No se exportó nada
export-downloaded = El navegador recibió { $file } para descargarlo.
import-done = Importado
import-failed = No se importó nada
import-tracks-failed = Se importaron los récords, pero no todas las pistas
import-settings-title = ¿Usar también sus ajustes?
import-settings-body = Se reemplazaría: { $settings }.
import-use-settings = Usar sus ajustes
import-keep-settings = Los míos

saved-keys = teclas
saved-gamepad = botones del mando
saved-travel = sensibilidad
saved-pushes-handle = sentido de giro
saved-throttle = tipo de acelerador
saved-left-handed = mano
saved-nexus-one = ajuste de Nexus One
saved-camera = cámara
saved-reduced-motion = animación
saved-zoom = zoom
saved-pace = velocidad del juego
saved-music = volumen de música
saved-effects = volumen de efectos
saved-cart = carrito
saved-difficulty = dificultad
saved-dash = reglas elegidas
saved-class = clase de velocidad
saved-mirror = modo espejo
saved-outfit = aspecto
saved-open-everything = opción de abrir todo
saved-rumble = vibración
saved-party = invitados y puntos de la noche de juegos
saved-online = tu nombre y servidor en línea
saved-language = idioma
saved-graphics = { setting-graphics }
saved-text-size = { setting-text-size }
saved-high-contrast = { setting-contrast }
saved-name-tags = { setting-name-tags }
saved-messages-wait = { setting-messages }
saved-help = { guest-steering }
saved-toggles-push = { command-push }
saved-toggles-drift = { command-drift }
saved-stick-sensitivity = { setting-stick }

language = Idioma
language-system = Del sistema
language-unreviewed = Las traducciones las hizo un modelo de lenguaje, y nadie las ha revisado. Para corregir una, cambia su línea en { $folder }, en el código fuente del juego, o avisa en el gestor de incidencias.
