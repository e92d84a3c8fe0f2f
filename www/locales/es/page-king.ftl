### Model-translated from ../en/.

king-name = Rey
king-piece = rey
king-title = El programa del rey
king-task = Escribe un programa que mueva al rey y luego acórtalo.
king-tool-start = Inicio
king-tool-paint = Muro
king-star = Estrella
king-optimized = Optimizado
king-route = REACH va
king-route-straight = Recto
king-route-shortest = En diagonal
king-optimize = Optimizar
king-find-loops = Buscar bucles
king-apply = Aplicar
king-before =
    { $moves ->
        [one] Antes: { $moves } movimiento, a trazos
       *[other] Antes: { $moves } movimientos, a trazos
    }
king-after =
    { $moves ->
        [one] Después: { $moves } movimiento
       *[other] Después: { $moves } movimientos
    }
king-commands-before =
    { $commands ->
        [one] Antes: { $commands } comando
       *[other] Antes: { $commands } comandos
    }
king-commands-after =
    { $commands ->
        [one] Después: { $commands } comando
       *[other] Después: { $commands } comandos
    }
king-counted-diagonally = Los dos se cuentan con REACH en diagonal, así que «Aplicar» cambia a ese modo.
king-switched-route = Ahora REACH va en diagonal: así es como se ahorran los movimientos.
king-rules =
    Hay un rey en un tablero de ajedrez, y un programa lo mueve. El programa empieza con BEGIN y termina con END, y cada comando acaba en punto y coma. El rey nunca gira, y se detiene ante un muro o en el borde.
    Para optimizar un programa, puedes sustituir dos comandos seguidos, uno vertical y otro horizontal, por un solo REACH que vaya a la casilla donde terminan. Un REACH nunca se une a nada. ¿Qué parejas hay que sustituir para que quede el menor número de movimientos?
    REACH puede ir en diagonal, rodeando los muros por el camino más corto, o recto: primero por la fila y luego por la columna. Lo que va después de // o de #, o entre { "{" } y { "}" }, es un comentario.
    Boardwalk añade bucles, condiciones y procedimientos. En el libro que hay junto al programa están todas las palabras.
king-source = De la Olimpiada Nacional de Informática de Bulgaria, 1991.

king-why-idea = Un comando vertical y uno horizontal, si van seguidos, pueden convertirse en un solo REACH que ataja la esquina. Ningún comando puede estar en dos parejas. Por eso, pareja por pareja, nos quedamos con la mejor de dos opciones: dejarla, o tomarla y sumarle el mejor ahorro que no choque con ella.
king-why-table = El mejor ahorro, pareja por pareja
king-why-chosen = ✓ elegida
king-why-no-pairs = Este programa no tiene ningún comando vertical junto a uno horizontal, así que no tiene parejas.
king-why-diagonally = Estos movimientos se cuentan con REACH en diagonal.
king-why-cut = Estas son las primeras { $shown } de { $all } parejas.
king-why-best = La elección de la tabla
king-why-left-to-right = Voraz: tomar las parejas desde arriba
king-why-largest-first = Voraz: tomar primero el mayor ahorro
king-why-trap = Ver un programa donde la regla voraz pierde
king-why-pair = Pareja
king-why-saves = Ahorra
king-why-leave = Dejarla
king-why-take = Tomarla
king-why-best-so-far = Mejor
king-why-cost-over =
    { $moves ->
        [one] { $moves } movimiento, { $lost } de más
       *[other] { $moves } movimientos, { $lost } de más
    }

king-loops-idea = Dividimos el camino en movimientos sueltos y ponemos precio a cada tramo, empezando por los más cortos. Un tramo recto cuesta 1 comando. Un tramo que repite una misma parte cuesta 1 más que esa parte. Cualquier tramo también se puede partir en dos. Cada uno se queda con su forma más barata, y así se obtiene la más barata del camino entero.
king-loops-table = Los tramos que se convirtieron en bucles
king-loops-moves = Movimientos
king-loops-times = Veces
king-loops-looped = Con bucle
king-loops-split = Mejor corte
king-loops-stretch = { $first } a { $last }
king-loops-no-loops = Ningún tramo de este camino sale más barato con un bucle.
king-loops-checked = El programa nuevo ya se ejecutó, y hace exactamente los mismos movimientos.

king-play = Visitar las estrellas
king-play-aim =
    { $stars ->
        [1]
            { $reach ->
                [forbidden] Escribe un programa que llegue a la estrella con el mínimo de movimientos, sin usar REACH.
                [straight] Escribe un programa que llegue a la estrella con el mínimo de movimientos. Aquí REACH va recto, no en diagonal.
               *[shortest] Escribe un programa que llegue a la estrella con el mínimo de movimientos.
            }
       *[other]
            { $reach ->
                [forbidden] Escribe un programa que visite todas las estrellas con el mínimo de movimientos, sin usar REACH.
                [straight] Escribe un programa que visite todas las estrellas con el mínimo de movimientos. Aquí REACH va recto, no en diagonal.
               *[shortest] Escribe un programa que visite todas las estrellas con el mínimo de movimientos.
            }
    }
king-program-aim =
    { $boards ->
        [one]
            { $stars ->
                [1] Escribe un programa que llegue a la estrella.
               *[other] Escribe un programa que visite todas las estrellas.
            }
       *[other] Escribe un solo programa que visite todas las estrellas en cada uno de los { $boards } tableros.
    }
king-play-short =
    { $stars ->
        [1] Ve a la estrella por el camino más corto.
       *[other] Recoge las estrellas por el camino más corto.
    }
king-play-how-to =
    { $stars ->
        [one]
            { $pointer ->
                [finger] Toca la estrella o las flechas, y luego «Ejecutar».
               *[mouse] Haz clic en la estrella o escribe un programa.
            }
       *[other]
            { $pointer ->
                [finger] Toca las estrellas en el orden en que debe visitarlas, y luego «Ejecutar».
               *[mouse] Haz clic en las estrellas en el orden en que debe visitarlas, o escribe un programa.
            }
    }
king-stars-why =
    { $stars ->
        [1] Boardwalk explora alrededor del rey, cada vez un movimiento más lejos, así que el primer camino que llega a la estrella es uno de los más cortos. Ahora está en el tablero.
       *[other] Las { $stars } estrellas se pueden recoger en { $orders } órdenes distintos. Boardwalk busca el camino más corto entre cada dos estrellas y compara todos los órdenes. Ninguno baja de { $moves } movimientos. En el tablero tienes uno de los mejores.
    }
king-place-stars = Cambiar las estrellas
king-reach-allowed = Se permite REACH
king-substitute = Acortarlo
king-substitute-aim = Elige qué parejas de comandos sustituir por un REACH para que quede el menor número de movimientos.
king-substitute-short = Une parejas de comandos y acorta el camino al máximo.
king-commands = Los comandos
king-join = Unir { $first } con { $second }
king-paste-aim = Indica todas las casillas que visita este programa, o escribe el programa acortado al máximo.
king-add-task = Añadir ejercicio de Rey
king-lesson = Los programas, y por qué falla la elección voraz.
