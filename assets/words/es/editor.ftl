# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

editor-exit = Salir
editor-undo = Deshacer
editor-redo = Rehacer
editor-track = Pista
editor-check = Revisar
editor-bots = Bots
editor-drive = Probar
editor-race = Correr
editor-add = Añadir
editor-sketch = Trazar
editor-reverse = Invertir
editor-snap = Guías
editor-fit = Todo
editor-start = Salida
editor-several = Elegir
editor-copy = Copiar
editor-paste = Pegar
editor-duplicate = Duplicar
editor-add-point = Otro punto
editor-selected = Selección: { $count }
editor-details = Esta pista
editor-name = Nombre
editor-author = Autor
editor-download = Descargar
editor-export = Exportar copia
editor-copy-name = { $name } copia

editor-hint-none = Arrastra un punto o un +, o traza otro camino
editor-hint-corner = Arrastra el punto, o el cuadrado para el ancho
editor-hint-shelf = Arrástralo hasta una pared
editor-hint-prop = Arrástralo, o gíralo con su palanca
editor-hint-item = Arrástralo, o sus tiradores. Pulsa otra vez para lo que hay debajo
editor-hint-sketch = Dibuja una vuelta desde la salida
editor-hint-sketch-ends = Dibuja el camino, de la salida a la meta
editor-hint-bridge = Cerca de un cruce, pulsa el camino que va por arriba
editor-hint-underpass = Cerca de un cruce, pulsa el camino que va por abajo
editor-hint-door = Pulsa el camino para una puerta de pared a pared, o arrastra de poste a poste
editor-hint-new-mover = Pulsa el camino que cruzará, o arrastra por su trayecto
editor-hint-posts = Arrastra la puerta o sus postes
editor-hint-mover = Arrastra su trayecto, un punto o un +. Elige un punto para darle una espera
editor-hint-region = Arrástrala, o sus tiradores. Para volver a elegirla, pulsa su borde
editor-hint-several = Pulsa cada cosa, o arrastra un marco a su alrededor
editor-hint-together = Arrastra cualquiera para mover todo
editor-hint-route = Dibuja desde el camino hasta un punto posterior
editor-hint-point = Pulsa por donde debe ir el trazado
editor-hint-place = { $what }: pulsa o arrastra para colocar
editor-keys-none = Mayús elige varios · T prueba desde el cursor
editor-keys-several = Ctrl+A elige todo · el botón derecho desplaza
editor-keys-corner = las flechas mueven · T prueba desde el cursor
editor-keys-item = Q E giran · { $smaller } { $larger } tamaño · Ctrl+C copia
editor-keys-pad = el stick apunta · A pulsa · LT RT zoom
editor-bots-driving = Bots en pista
editor-bots-lap = Mejor vuelta { $seconds } s
editor-bots-score =
    { $score ->
        [one] Ganó con un producto
       *[other] Ganó con { $score } productos
    }
editor-bots-finished =
    { $count ->
        [one] Solo terminó 1 de { $all }
       *[other] Solo terminaron { $count } de { $all }
    }
editor-bots-hits = choques { $count }
editor-bots-resets = rescates { $count }

editor-no-findings = Todo en orden
editor-no-findings-advice = Los bots pueden mostrar cómo se corre.
editor-error = Error, { $number } de { $count }
editor-warning = Aviso, { $number } de { $count }

editor-cannot-edit = Esta pista no se puede editar
editor-recovered = Borrador recuperado
editor-recovered-advice = Aquí lo dejaste. Deshacer vuelve a lo último guardado.
editor-at-risk = Lo no guardado se perdería con un fallo
editor-saved = Guardada
editor-saved-in-browser = Guardada en este navegador
editor-saved-where = Está en Tus pistas. Puedes descargarla en Pista.
editor-not-saved = No se guardó
editor-not-saved-why = { $why }. Tu trabajo sigue abierto, y puedes exportarlo en Pista.
editor-exported = Exportada
editor-changed = El archivo cambió
editor-conflict-body = Otro programa lo modificó. Si lo cargas, Deshacer recupera tu versión.
editor-save-copy = Guardar como copia
editor-load = Cargar archivo
editor-loaded = Esta es la nueva versión. Deshacer vuelve atrás.
editor-not-loaded = No se cargó: esta es la última versión válida
editor-leave-title = ¿Guardar cambios?
editor-leave-body = Esta pista tiene cambios sin guardar.
editor-discard = Descartar
editor-keep-editing = Continuar
