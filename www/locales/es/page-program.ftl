### Model-translated from ../en/.

program = Programa
program-placeholder =
    { $dialect ->
        [jumper] BEGIN JUMP 7; END
       *[walker] BEGIN FORWARD 2; END
    }
program-insert = Añadir un comando
program-reword = Usar palabras en español
program-completions = Sugerencias
program-selection-deleted = Selección borrada
program-fix-change = Cambiar por { $text }
program-fix-remove = Quitarlo
program-fix-line = Corregir la línea { $line }: { $text }
program-fix-line-remove = Corregir la línea { $line }: quitarlo
program-how-to =
    { $pointer ->
        [finger] Construye el programa con las teclas de abajo, o tócalo para escribir.
       *[mouse] Escribe un comando o pulsa uno de los botones que hay sobre el programa.
    }
keypad-count = Cantidad
keypad-less = Uno menos
keypad-more = Uno más
keypad-other = Otras líneas
keypad-shift-up = Subir la línea
keypad-shift-down = Bajar la línea
keypad-type = Escribir con el teclado
keypad-line-up = Ir a la línea anterior
keypad-line-down = Ir a la línea siguiente
keypad-remove = Quitar esta línea
keypad-pick-square =
    { $pointer ->
        [finger] Toca la casilla de destino.
       *[mouse] Haz clic en la casilla de destino o escribe su nombre.
    }
reference = Todas las palabras
reference-test = condición
reference-name = nombre
keypad-new-procedure = parte
reference-foot = Los procedimientos van antes de BEGIN. Lo que va después de // es un comentario. Para poner un punto de parada, pulsa el número de una línea o F9.
word-meaning =
    { $word ->
        [FORWARD] sube por el tablero
        [BACKWARD] baja por el tablero
        [TOLEFT] va hacia la columna A
        [TORIGHT] se aleja de la columna A
        [REACH] camina hasta esa casilla
        [JUMP] da ese salto, del 0 al 7
        [BACK] deshace el último salto
        [BEGIN] abre la parte principal
        [END] cierra un bloque
        [REPEAT] lo hace ese número de veces
        [TIMES] cierra el encabezado de un REPEAT
        [WHILE] lo repite mientras se cumpla la condición
        [FOR] cuenta, con los dos extremos incluidos
        [TO] da el último número de un bucle FOR
        [DO] cierra el encabezado de un bucle
        [IF] elige según una condición
        [THEN] lo que pasa si la condición se cumple
        [ELSE] lo que pasa si la condición no se cumple
        [variable] da valor a una variable
        [PROCEDURE] pone nombre a una parte del programa, para llamarla con nombre(2)
        [RETURN] sale de un procedimiento, con un resultado
        [PRINT] muestra un valor
        [FREE]
            { $dialect ->
                [jumper] si se puede dar ese salto
               *[walker] si puede ir en esa dirección
            }
        [SEEN]
            { $dialect ->
                [jumper] si la casilla de ese salto está en el camino
               *[walker] si ya estuvo en la casilla de esa dirección
            }
        [EXITS] cuántos saltos quedarían libres después de ese
        [REMAINING]
            { $dialect ->
                [jumper] las casillas que faltan por visitar
               *[walker] las estrellas que faltan por visitar
            }
        [DONE]
            { $dialect ->
                [jumper] si el recorrido está completo
               *[walker] si ya visitó todas las estrellas
            }
        [ROW] la fila de la pieza, con el 0 arriba
        [COLUMN] la columna de la pieza, con el 0 a la izquierda
        [place] dónde está la pieza, con el 0 arriba a la izquierda
        [ROWS] el alto del tablero
        [COLUMNS] el ancho del tablero
        [size] el tamaño del tablero
        [RANDOM] un número desde 0 hasta uno menos que ese
        [arithmetic] números enteros; DIV redondea hacia abajo
        [DIV] divide y redondea hacia abajo
        [MOD] el resto
        [comparison] comparan; <> es «distinto de»
        [logic] unen condiciones
        [NOT] lo contrario de una condición
        [AND] si se cumplen las dos condiciones
        [OR] si se cumple al menos una de las dos condiciones
        [TRUE] el resultado de una condición
        [FALSE] el resultado de una condición
       *[other] { "" }
    }

stride = Avance
stride-move = Movimiento
stride-statement = Línea
stride-over = Sin entrar
stride-out = Hasta salir
stride-breakpoint = Parada
stride-back = BACK
stride-no-breakpoint = Pulsa el número de una línea para poner un punto de parada.
stride-stop-looking = Buscando… Parar
player-scrub-steps = Paso
player-speed-racing = Turbo
player-step = Paso { $step } de { $total }, línea { $line }.
player-move-only = Movimiento { $step } de { $total }
player-at-end = Al final
player-count-so-far = { $step } / { $total }…
steps-so-far =
    { $count ->
        [one] { $count } paso hasta ahora
       *[other] { $count } pasos hasta ahora
    }
calls = Llamadas y variables
calls-main = parte principal
calls-line = línea { $line }
calls-more =
    { $count ->
        [one] Y { $count } llamada anterior.
       *[other] Y { $count } llamadas anteriores.
    }
printed = Lo escrito
printed-earlier =
    { $count ->
        [one] No se muestra { $count } línea anterior.
       *[other] No se muestran { $count } líneas anteriores.
    }
share-at-step =
    { $own ->
        [no] Enviar el programa que se está reproduciendo en vez del mío, en el paso { $count }
       *[yes] Abrir en el paso { $count }
    }
share-at-move =
    { $own ->
        [no] Enviar el programa que se está reproduciendo en vez del mío, en el movimiento { $count }
       *[yes] Abrir en el movimiento { $count }
    }

brief-name = Escribir un programa
topic =
    { $topic ->
        [repeat] REPEAT
        [procedure] PROCEDURE
        [if] IF
        [while] WHILE
        [for] FOR
        [random] RANDOM
        [reach] REACH
        [back] BACK
        [exits] EXITS
       *[variable] variables
    }
brief-at-most =
    { $commands ->
        [one] Usa solo { $commands } comando.
       *[other] Usa { $commands } comandos como máximo.
    }
brief-in-fewest-moves = Haz el menor número posible de movimientos.
brief-without = Hazlo sin usar { $words }.
brief-aim = Para superarlo
brief-aim-works = Cualquier programa que funcione
brief-aim-commands = Pocos comandos
brief-aim-fewest-moves = El mínimo de movimientos
brief-most-commands = Máximo de comandos
brief-words = Palabras permitidas
brief-board = Tablero
brief-boards =
    { $count ->
        [one] { $count } tablero
       *[other] { $count } tableros
    }
brief-boards-how-to = Un mismo programa tiene que superar todos los tableros, así que no sirve escribir los movimientos uno a uno. Un ejercicio puede tener hasta { $most }.
brief-change-board = Cambiar el tablero { $board }
brief-remove-board = Quitar el tablero { $board }
brief-add-copy = Añadir una copia
brief-add-random = Añadir uno al azar
brief-board-verdict =
    { $mark ->
        [yes] Tablero { $board }: superado
        [no] Tablero { $board }: no superado
       *[unknown] Tablero { $board }
    }
brief-show-board = Ver el tablero { $board }
brief-size =
    { $commands ->
        [one] Llevas { $commands } comando.
       *[other] Llevas { $commands } comandos.
    }
