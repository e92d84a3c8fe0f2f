### Model-translated from ../en/.

merge-name = Fusión
merge-title = Fusionar casillas negras
merge-task = Fusiona casillas negras subiendo en diagonal y acaba con el mínimo de movimientos.
merge-how-to-paint =
    { $pointer ->
        [finger] Toca para pintar
       *[mouse] Haz clic o arrastra para pintar
    }
merge-method-auto = Emparejamiento
merge-method-bfs = Búsqueda en anchura
merge-drags-on = Este método puede pasarse horas buscando. «Emparejamiento» es igual de exacto y mucho más rápido.
merge-switch-to-matching = Resolver con «Emparejamiento»
merge-grid-after =
    { $step ->
        [0] La cuadrícula al inicio
       *[other] La cuadrícula tras el movimiento { $step }
    }
merge-copy-grid = Copiar como ceros y unos
merge-grid-as-text = Una fila por línea: 1 es negra, 0 es blanca
merge-positions-so-far =
    { $count ->
        [one] { $count } posición hasta ahora
       *[other] { $count } posiciones hasta ahora
    }
merge-rules =
    Cada casilla es negra o blanca. Un movimiento lleva una casilla negra un paso en diagonal hacia arriba, a la izquierda o a la derecha, hasta otra casilla negra. La casilla de la que sale se vuelve blanca.
    La partida termina cuando no queda ningún movimiento. ¿Cuál es el menor número de movimientos que la termina, y cuáles son?
    Probar todos los órdenes posibles sirve en una cuadrícula diminuta, pero en una grande tarda una eternidad. «¿Por qué?» y «Explorar» muestran una forma mucho más rápida.
merge-source = También se propuso en CodeChef como «Ada Pawns» (ADAPWN).

merge-why-fixed =
    { $count ->
        [one] { $count } casilla no puede moverse nunca: no tiene ninguna negra arriba en diagonal.
       *[other] { $count } casillas no pueden moverse nunca: no tienen ninguna negra arriba en diagonal.
    }
merge-why-forced =
    { $count ->
        [one] { $count } casilla está obligada a moverse, porque tiene una de esas arriba en diagonal.
       *[other] { $count } casillas están obligadas a moverse, porque tienen una de esas arriba en diagonal.
    }
merge-why-pairs =
    { $count ->
        [one] Entre las demás hay { $count } pareja de casillas que se tocan. Al menos una de las dos tiene que moverse.
       *[other] Entre las demás hay { $count } parejas de casillas que se tocan. En cada pareja, al menos una de las dos tiene que moverse.
    }
merge-why-sum =
    { $forced ->
        [one] { $forced } obligada
       *[other] { $forced } obligadas
    } + { $pairs ->
        [one] { $pairs } pareja
       *[other] { $pairs } parejas
    } = { $moves ->
        [one] { $moves } movimiento
       *[other] { $moves } movimientos
    }
merge-why-conclusion = Ninguna casilla se cuenta dos veces, así que ninguna partida puede ser más corta. La del solucionador dura justo eso, así que es óptima.

merge-explore-view-search = Buscar
merge-explore-view-matching = Emparejar
merge-explore-view-race = Carrera
merge-explore-search-idea = La búsqueda en anchura enumera todas las posiciones que están a un movimiento, luego a dos, y así hasta encontrar una en la que la partida ha terminado.
merge-explore-level =
    Tras { $depth ->
        [one] { $depth } movimiento
       *[other] { $depth } movimientos
    }: { $positions ->
        [one] { $positions } posición, y en ella la partida no ha terminado.
       *[other] { $positions } posiciones, y en ninguna ha terminado la partida.
    }
merge-explore-previous = Nivel anterior
merge-explore-next = Nivel siguiente
merge-explore-sample = Posición { $number }
merge-explore-positions =
    { $count ->
        [one] { $count } posición
       *[other] { $count } posiciones
    }
merge-explore-matching-idea = El emparejamiento forma parejas con casillas que se tocan. Busca un camino entre dos casillas sueltas que alterne: unión sin usar, pareja, unión sin usar. Al intercambiar las uniones de ese camino se gana una pareja.
merge-explore-forced = Obligadas
merge-explore-pairs = Parejas
merge-explore-at-least = Movimientos, al menos
merge-explore-race-idea = Los dos métodos se ejecutan en cuadrículas al azar cada vez más grandes. El gráfico muestra cuántas posiciones o casillas mira cada uno.
merge-explore-side = Lado de la cuadrícula
merge-explore-matching-name = Emparejamiento
merge-explore-search-name = Búsqueda en anchura
merge-explore-raced = La búsqueda no puede pasar de { $search } × { $search }. El emparejamiento resuelve { $matching } × { $matching } sin esfuerzo.
merge-matching-path =
    { $pairs ->
        [one] Este camino pasa por { $squares } casillas. Al intercambiar sus uniones queda { $pairs } pareja.
       *[other] Este camino pasa por { $squares } casillas. Al intercambiar sus uniones quedan { $pairs } parejas.
    }
merge-matching-next = Ahora hay que buscar un camino entre dos casillas sueltas.
merge-matching-finished = No queda ningún camino así, de modo que no puede haber más parejas.

merge-play = Fusionar las casillas
merge-play-aim = Fusiona casillas negras en diagonal hacia arriba hasta que ninguna pueda moverse, con el mínimo de movimientos.
merge-play-how-to =
    { $pointer ->
        [finger] Toca una casilla con punto y luego la casilla a la que debe ir.
       *[mouse] Haz clic en una casilla con punto y luego en la casilla a la que debe ir.
    }
merge-play-short = Fusiona subiendo en diagonal y acaba con el mínimo de movimientos.
merge-paste-aim = Indica los movimientos que fusionan casillas negras en diagonal hacia arriba hasta que ninguna pueda moverse. Usa el menor número posible.
merge-on-paper = Anota tus movimientos.
merge-add-task = Añadir ejercicio de Fusión
merge-lesson = Buscar frente a emparejar.
