### Model-translated from ../en/.

knight-tour =
    { $closed ->
        [yes]
            { $squares ->
                [one] Un recorrido cerrado de { $squares } casilla.
               *[other] Un recorrido cerrado de { $squares } casillas.
            }
       *[no]
            { $squares ->
                [one] Un recorrido de { $squares } casilla.
               *[other] Un recorrido de { $squares } casillas.
            }
    }
knight-tour-found =
    { $closed ->
        [yes]
            Un recorrido cerrado de { $squares ->
                [one] { $squares } casilla
               *[other] { $squares } casillas
            }, encontrado tras { $placements ->
                [one] { $placements } colocación
               *[other] { $placements } colocaciones
            }.
       *[no]
            Un recorrido de { $squares ->
                [one] { $squares } casilla
               *[other] { $squares } casillas
            }, encontrado tras { $placements ->
                [one] { $placements } colocación
               *[other] { $placements } colocaciones
            }.
    }
knight-tours =
    { $count ->
        [one] { $count } recorrido.
       *[other] { $count } recorridos.
    }
knight-closed-tours =
    { $count ->
        [one] { $count } recorrido cerrado.
       *[other] { $count } recorridos cerrados.
    }
knight-solvable = Hay recorrido. «Resolver» muestra uno.
knight-no-tour = No hay recorrido. { $reason }
knight-program-tour =
    { $placements ->
        [one] El programa hace un recorrido completo, con { $placements } colocación.
       *[other] El programa hace un recorrido completo, con { $placements } colocaciones.
    }
knight-program-no-tour =
    { $placements ->
        [one] El programa termina tras { $placements } colocación, habiendo visitado { $visited } de las { $total } casillas.
       *[other] El programa termina tras { $placements } colocaciones, habiendo visitado { $visited } de las { $total } casillas.
    }
knight-stuck-at-end = La regla de Warnsdorff visitó todas las casillas, pero no terminó donde debía. Eso no basta para saber si hay recorrido.
knight-stuck =
    { $total ->
        [one] La regla de Warnsdorff se atascó tras { $visited } de { $total } casilla. Eso no basta para saber si hay recorrido.
       *[other] La regla de Warnsdorff se atascó tras { $visited } de las { $total } casillas. Eso no basta para saber si hay recorrido.
    }
knight-failed-check = La respuesta de Boardwalk no superó su propia comprobación. El error es nuestro, no tuyo.

knight-estimate =
    { $closed ->
        [yes] Estimación: unos { $tours } recorridos cerrados. Con un 95 % de confianza, el número verdadero está entre { $low } y { $high }.
       *[no] Estimación: unos { $tours } recorridos. Con un 95 % de confianza, el número verdadero está entre { $low } y { $high }.
    }
knight-estimate-rough =
    { $closed ->
        [yes] Estimación muy poco precisa: unos { $tours } recorridos cerrados. Las muestras son tan pocas o tan distintas que solo se puede decir, con un 95 % de confianza, que el número verdadero está entre { $low } y { $high }.
       *[no] Estimación muy poco precisa: unos { $tours } recorridos. Las muestras son tan pocas o tan distintas que solo se puede decir, con un 95 % de confianza, que el número verdadero está entre { $low } y { $high }.
    }
knight-estimate-whole =
    { $closed ->
        [yes] El número estimado de recorridos cerrados es { $tours }. No se dejó nada al azar, así que solo el redondeo puede apartarlo del número verdadero.
       *[no] El número estimado de recorridos es { $tours }. No se dejó nada al azar, así que solo el redondeo puede apartarlo del número verdadero.
    }
knight-huge-number = { $units },{ $decimals } × 10{ $power }
knight-no-tour-sampled = Ninguna muestra ha completado un recorrido, así que no hay estimación. Eso no basta para saber si hay recorrido.
knight-too-large-to-sample = Este tablero es demasiado grande. Para estimar hace falta uno con { $most } casillas libres como máximo.
knight-sample-shown = Esta es una muestra real, en la que solo caben { $room } recorridos a medio hacer. En el tablero se ve uno de los que completó.
knight-sample-no-draws = Ese recorrido nunca corrió peligro de ser descartado, así que solo vale por sí mismo.
knight-sample-draws =
    { $draws ->
        [one] Ese recorrido corrió peligro en { $draws } sorteo. Vale tanto como la suerte que tuvo en él: aproximadamente { $tours }.
       *[other] Ese recorrido corrió peligro en { $draws } sorteos y se salvó siempre. Al multiplicar su suerte en todos ellos, vale por unos { $tours } recorridos.
    }
knight-sample-both-ways = Cada recorrido también se puede hacer al revés, así que la suma se duplica.
knight-sample-total =
    { $finished ->
        [one] La muestra completó { $finished } recorrido, así que estima aproximadamente { $tours }.
       *[other] La muestra completó { $finished } recorridos. Al sumar lo que vale cada uno, estima aproximadamente { $tours }.
    }
knight-sample-none = Aquí una muestra tiene que ser grande para completar un recorrido, así que no hay ninguna pequeña que mostrar.

knight-too-few-squares = Un recorrido cerrado necesita al menos 4 casillas, y este tablero solo tiene { $total }.
knight-end-visited = El recorrido debe terminar en { $square }, pero el caballo ya pasó por allí.
knight-broken-path = El camino hecho hasta ahora incumple las reglas en { $square }.
knight-colours =
    { $closed ->
        [yes] Cada salto cambia de color, así que un recorrido cerrado necesita tantas casillas del color de { $start } como del otro, pero hay { $same } y { $other }.
       *[no] Cada salto cambia de color, así que el caballo necesita tantas casillas del color de { $start } como del otro (o una más), pero hay { $same } y { $other }.
    }
knight-end-colour =
    { $jumps ->
        [one] Cada salto cambia de color, así que { $jumps } salto desde { $start } no puede terminar en el color de { $end }.
       *[other] Cada salto cambia de color, así que { $jumps } saltos desde { $start } no pueden terminar en el color de { $end }.
    }
knight-unreachable =
    { $others ->
        [0] Desde { $start } no se puede llegar saltando a { $square }.
        [one] Desde { $start } no se puede llegar saltando a { $square } ni a { $others } casilla más.
       *[other] Desde { $start } no se puede llegar saltando a { $square } ni a otras { $others } casillas.
    }
knight-dead-ends-one-end =
    { $many ->
        [yes] { $count } casillas (como { $squares }) son callejones sin salida, con un solo salto para entrar o salir, y el caballo solo puede terminar en una de ellas.
       *[no]
            { $count ->
                [one] { $squares } es un callejón sin salida, con un solo salto para entrar o salir, y el caballo solo puede terminar en una casilla así.
               *[other] { $squares } son callejones sin salida, con un solo salto para entrar o salir, y el caballo solo puede terminar en uno de ellos.
            }
    }
knight-dead-ends-colour =
    { $many ->
        [yes] { $count } casillas (como { $squares }) son callejones sin salida, con un solo salto para entrar o salir, pero la última casilla tiene que ser del otro color.
       *[no]
            { $count ->
                [one] { $squares } es un callejón sin salida, con un solo salto para entrar o salir, pero la última casilla tiene que ser del otro color.
               *[other] { $squares } son callejones sin salida, con un solo salto para entrar o salir, pero la última casilla tiene que ser del otro color.
            }
    }
knight-dead-ends-given-end =
    { $many ->
        [yes] { $count } casillas (como { $squares }) son callejones sin salida, con un solo salto para entrar o salir, pero el caballo tiene que terminar en otra parte.
       *[no]
            { $count ->
                [one] { $squares } es un callejón sin salida, con un solo salto para entrar o salir, pero el caballo tiene que terminar en otra parte.
               *[other] { $squares } son callejones sin salida, con un solo salto para entrar o salir, pero el caballo tiene que terminar en otra parte.
            }
    }
knight-dead-ends-closed =
    { $many ->
        [yes] { $count } casillas (como { $squares }) son callejones sin salida, con un solo salto para entrar o salir, pero un recorrido cerrado necesita dos en cada casilla.
       *[no]
            { $count ->
                [one] { $squares } es un callejón sin salida, con un solo salto para entrar o salir, pero un recorrido cerrado necesita dos en cada casilla.
               *[other] { $squares } son callejones sin salida, con un solo salto para entrar o salir, pero un recorrido cerrado necesita dos en cada casilla.
            }
    }
knight-early-loop =
    { $length ->
        [one] Los saltos obligados forman un ciclo de { $length } casilla que pasa por { $square } y deja fuera a las demás.
       *[other] Los saltos obligados forman un ciclo de { $length } casillas que pasa por { $square } y deja fuera a las demás.
    }
knight-early-loop-given-last =
    { $length ->
        [one] El caballo solo puede terminar en { $last }, así que los saltos obligados forman un ciclo de { $length } casilla que pasa por { $square } y deja fuera a las demás.
       *[other] El caballo solo puede terminar en { $last }, así que los saltos obligados forman un ciclo de { $length } casillas que pasa por { $square } y deja fuera a las demás.
    }
knight-early-end =
    { $length ->
        [one] Los saltos obligados llevan al caballo a su última casilla, { $square }, tras solo { $length } casilla.
       *[other] Los saltos obligados llevan al caballo a su última casilla, { $square }, tras solo { $length } casillas.
    }
knight-stranded = Los saltos obligados agotan las casillas vecinas de { $square } y la dejan sin suficientes entradas y salidas.
knight-stranded-given-last = El caballo solo puede terminar en { $last }, así que los saltos obligados agotan las casillas vecinas de { $square } y la dejan sin suficientes entradas y salidas.
knight-pieces =
    { $many ->
        [yes]
            { $most ->
                [one] Al quitar { $count } casillas (como { $squares }), el tablero se divide en { $pieces } zonas, y un caballo que pise cada una de esas casillas una sola vez puede visitar { $most } zona como máximo.
               *[other] Al quitar { $count } casillas (como { $squares }), el tablero se divide en { $pieces } zonas, y un caballo que pise cada una de esas casillas una sola vez puede visitar { $most } zonas como máximo.
            }
       *[no]
            Al quitar { $squares }, el tablero se divide en { $pieces } zonas, y un caballo que pise { $count ->
                [one] esa casilla
               *[other] cada una de esas casillas
            } una sola vez puede visitar { $most ->
                [one] { $most } zona
               *[other] { $most } zonas
            } como máximo.
    }
knight-crowded =
    { $count ->
        [one] Hay { $count } casilla marcada que necesita
       *[other] Las { $count } casillas marcadas necesitan
    } { $needed ->
        [one] { $needed } salto
       *[other] { $needed } saltos
    } en total, pero las casillas vecinas solo admiten { $offered }.
knight-exhausted = Se probaron todas las posibilidades, y ninguna es un recorrido.
knight-cases =
    { $cases ->
        [one] El salto entre { $one } y { $other } se da o no se da. Razonando así sale { $cases } caso, y falla.
       *[other] El salto entre { $one } y { $other } se da o no se da. Razonando así salen { $cases } casos, y todos fallan.
    }
knight-supposed =
    { $made ->
        [yes] Supongamos que se da el salto entre { $one } y { $other }.
       *[no] Supongamos que no se da el salto entre { $one } y { $other }.
    }

knight-key-checked = Un verificador independiente revisó este recorrido: todos los movimientos son saltos de caballo, y cada casilla se visita exactamente una vez.
knight-key-rings = Las casillas con un círculo son las que causan el problema.
knight-key-cases = Un recorrido tendría que encajar en alguno de los casos, y un verificador independiente los revisó todos. Una banda ancha es un salto que suponemos que se da, y una línea a trazos, uno que suponemos que no. Los círculos señalan el problema.
knight-key-groups = Las casillas con el mismo número forman un grupo. Cuéntalas para comprobar el razonamiento.
knight-key-pieces = Cada casilla con un círculo puede unir dos zonas, así que el caballo puede visitar tantas zonas como círculos hay, más una. Visita una menos en un recorrido cerrado, y una menos por cada extremo de un recorrido abierto que esté en un círculo.
knight-key-last-square = La última casilla solo necesita un salto. Como cada salto cambia de color, sabemos de qué color es, y una casilla de ese color quizá no necesite sus dos saltos.
knight-key-forced-jumps = Las líneas finas son saltos obligados. Una casilla que solo tiene dos saltos debe usar los dos, uno para entrar y otro para salir, y eso descarta a su vez otros saltos.

knight-number-repeated = El número { $number } está tanto en { $first } como en { $second }.
knight-number-skipped = Ninguna casilla tiene el número { $number }, aunque { $square } tiene el { $next }.
knight-not-fewest-onward = El movimiento { $step }, de { $from } a { $to }, incumple la regla de Warnsdorff. Salidas de { $to }: { $onward }. De { $better }: solo { $fewest }.
knight-not-first-tour = El movimiento { $step } va de { $from } a { $to }, pero el primer recorrido que encuentra la vuelta atrás va a { $expected }.
knight-honest-dead-end = Correcto: todos los saltos siguen la regla de Warnsdorff, hasta que el caballo se atasca en la casilla { $visited } de { $total }.
knight-method-fit = Tiene solución: el camino del propio método termina en el movimiento { $squares }.
knight-count-correct =
    { $count ->
        [one] { $count } correcto
       *[other] { $count } correctos
    }
knight-count-unfinished = { $count } sin terminar
knight-count-illegal =
    { $count ->
        [one] { $count } no válido
       *[other] { $count } no válidos
    }
knight-counts = { $first }, { $second }
knight-several = Aquí hay { $tours } recorridos: { $counts }.
knight-several-with-fault = Aquí hay { $tours } recorridos: { $counts }. Mira el recorrido { $number }. { $reason }
knight-one-square = Correcto: una sola casilla ya es un recorrido completo.
knight-complete =
    { $closed ->
        [yes] Correcto: el caballo visita una vez cada una de las { $total } casillas y puede volver al inicio con un salto más.
       *[no] Correcto: el caballo visita una vez cada una de las { $total } casillas.
    }
knight-unfinished =
    { $total ->
        [one] Se cumplen las reglas, pero el caballo solo ha visitado { $visited } de { $total } casilla.
       *[other] Se cumplen las reglas, pero el caballo solo ha visitado { $visited } de las { $total } casillas.
    }
knight-wrong-start = El recorrido debe empezar en { $expected }, no en { $square }.
knight-off-board = El movimiento { $step } se sale del tablero.
knight-on-hole = El movimiento { $step } cae en { $square }, que es un agujero.
knight-not-a-jump = El movimiento { $step } va de { $from } a { $to }, y eso no es un salto de caballo.
knight-revisited = El movimiento { $step } cae en { $square }, donde el caballo ya estuvo en el movimiento { $first }.
knight-wrong-end = El recorrido debe terminar en { $expected }, no en { $square }.
knight-not-closed = Se visitan todas las casillas, pero ningún salto nuevo vuelve de { $last } a { $first } para cerrar el recorrido.

knight-so-far = { $visited } de { $total } casillas.
knight-no-jump-left = El caballo se atascó con { $visited } de { $total } casillas. Deshaz algunos saltos y prueba otro camino.
knight-wrong-finish = El caballo pasó por todas las casillas, pero no terminó donde debía. Deshaz algunos saltos y prueba otro camino.
knight-generated = La semilla { $seed } da este puzle de { $size }, en el que el caballo empieza en { $start }.
knight-fit =
    { $squares ->
        [one] Tiene solución: un recorrido de { $squares } casilla.
       *[other] Tiene solución: un recorrido de { $squares } casillas.
    }
knight-on-track = Vas bien: el recorrido aún se puede completar.
knight-tour-lost = Desde aquí no se puede completar el recorrido. { $reason }
