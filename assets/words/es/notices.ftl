# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

pad-connected = Mando conectado
pad-unplugged = Mando desconectado

notice-bad-setting = Un ajuste guardado no es válido
notice-settings-ignored = Se ignora lo siguiente: { $names }.
notice-not-saving = No se está guardando el progreso
notice-not-saving-why = { $why }. Lo ya guardado sigue intacto. Puedes exportar el resto en Ajustes.
notice-repaired = El progreso guardado estaba dañado
notice-saving-again = El progreso vuelve a guardarse

the-link = El enlace
about-file = { $file }: { $what }
cannot-open = No se puede abrir
cannot-race = En esta pista no se puede correr
more-problems = …y { $count } más; wonky-wheel check da la lista completa
track-not-kept = No se pudo añadir esta pista a las tuyas
reloaded = Recargada
reloaded-no-record = Recargada; este intento no da récord
not-reloaded = No se recargó: esta es la última pista válida

no-champion = No hay campeón
no-champion-why = Ningún bot pudo terminar esta pista.
no-replay = No hay repetición
ghost-damaged = Su fantasma está dañado.
ghosts-full = Se guarda el tiempo, sin su fantasma
ghosts-full-why = Los fantasmas guardados llegaron al límite de { $mebibytes } MiB. Guarda la repetición para conservar este intento.
not-verified-time = Tiempo no verificado
replay-exported = Repetición exportada

share-link-copied = Enlace copiado
share-code-copied = Código copiado
share-link-run = Quien lo abra correrá contra tu fantasma.
share-link-track = Quien lo abra correrá en tu pista.
share-code-run = Quien lo pegue en su juego correrá contra tu fantasma.
share-code-track = Quien lo pegue en su juego correrá en tu pista.
share-long = Tiene { $count } caracteres: algunos chats lo cortarán.
share-too-large = No cabe en un enlace: envía este archivo
copy-failed = No se copió nada
copy-refused = El navegador no lo permitió. Puedes exportar un archivo y enviarlo.

hitch-no-dialog = No se pudo abrir el selector de archivos
remedy-no-dialog = Suelta el archivo en esta ventana, o instala zenity o un portal de escritorio.
hitch-dialog-is-open = Ya hay un selector de archivos abierto
remedy-dialog-is-open = Puede estar detrás de esta ventana.
hitch-chooser-needs-gesture = Un mando no puede elegir archivos
remedy-chooser-needs-gesture = Elige esto con un clic, un toque o una tecla.
hitch-sound-needs-gesture = El navegador está bloqueando el sonido
remedy-sound-needs-gesture = Haz clic, toca o pulsa una tecla para oírlo.
