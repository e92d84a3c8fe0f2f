### Model-translated from ../en/.

merge-nothing-moves = Ninguna casilla puede moverse, así que la partida dura 0 movimientos.
merge-shortest =
    { $moves ->
        [one] La partida más corta dura { $moves } movimiento.
       *[other] La partida más corta dura { $moves } movimientos.
    }
merge-shortest-found =
    La partida más corta dura { $moves ->
        [one] { $moves } movimiento
       *[other] { $moves } movimientos
    }, y se encontró tras { $positions ->
        [one] { $positions } posición
       *[other] { $positions } posiciones
    }.
merge-solvable =
    { $moves ->
        [one] La partida más corta dura { $moves } movimiento. «Resolver» la muestra.
       *[other] La partida más corta dura { $moves } movimientos. «Resolver» la muestra.
    }
merge-generated = La semilla { $seed } da esta cuadrícula de { $size }.
merge-swamped =
    { $positions ->
        [one] Tras { $positions } posición la partida aún no termina, y el siguiente nivel es demasiado grande para enumerarlo.
       *[other] Tras { $positions } posiciones la partida aún no termina, y el siguiente nivel es demasiado grande para enumerarlo.
    }
merge-use-auto = { $reason } La búsqueda en anchura prueba todas las posiciones, y esta cuadrícula tiene demasiadas. Usa el método auto, que es igual de exacto y mucho más rápido.
merge-use-matching = La búsqueda en anchura prueba todas las posiciones, y esta cuadrícula tiene demasiadas. Cambia al método «Emparejamiento», que es igual de exacto y mucho más rápido.
merge-failed-check = La respuesta no superó la comprobación de Boardwalk, así que no se muestra. Es un error de Boardwalk, no de tu cuadrícula.

merge-off-grid = { $square } no está en la cuadrícula.
merge-from-white = { $from } es blanca, y solo se mueven las casillas negras.
merge-not-diagonally-up = { $from } no puede ir a { $to }. Una casilla sube un paso en diagonal, a la izquierda o a la derecha.
merge-onto-white = { $from } no puede ir a { $to }, que es blanca. Tiene que caer en una casilla negra.

merge-illegal-move = El movimiento { $step } no cumple las reglas: { $reason }
merge-move-left =
    { $moves ->
        [one] La partida no ha terminado tras { $moves } movimiento: { $from } aún puede ir a { $to }.
       *[other] La partida no ha terminado tras { $moves } movimientos: { $from } aún puede ir a { $to }.
    }
merge-not-minimal =
    { $moves ->
        [one] Así la partida termina en { $moves } movimiento, pero se puede lograr en { $minimum }.
       *[other] Así la partida termina en { $moves } movimientos, pero se puede lograr en { $minimum }.
    }
merge-correct =
    { $moves ->
        [0] Correcto: ninguna casilla puede moverse, así que la partida ha terminado.
        [one] ¡Es el mínimo! Así la partida termina en { $moves } movimiento.
       *[other] ¡Es el mínimo! Así la partida termina en { $moves } movimientos.
    }
merge-so-far =
    { $moves ->
        [one] Llevas { $moves } movimiento.
       *[other] Llevas { $moves } movimientos.
    }
