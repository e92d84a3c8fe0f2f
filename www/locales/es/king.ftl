### Model-translated from ../en/.

king-ran =
    { $moves ->
        [one] El rey hace { $moves } movimiento.
       *[other] El rey hace { $moves } movimientos.
    }
king-ran-stars =
    { $left ->
        [0] { king-ran } Visita todas las estrellas.
        [one] { king-ran } Le falta { $left } estrella.
       *[other] { king-ran } Le faltan { $left } estrellas.
    }

king-no-saving =
    { $moves ->
        [one] ¡Ya es el mínimo! Hace { $moves } movimiento.
       *[other] ¡Ya es el mínimo! Hace { $moves } movimientos.
    }
king-saving =
    { $saved ->
        [one] Así se ahorra { $saved } movimiento: { $after } en vez de { $before }.
       *[other] Así se ahorran { $saved } movimientos: { $after } en vez de { $before }.
    }
king-no-diagonal-saving =
    { $straight ->
        [one] Ninguna pareja de comandos ahorra movimientos. El rey hace { $straight } movimiento, y haría { $diagonal } si REACH fuera en diagonal.
       *[other] Ninguna pareja de comandos ahorra movimientos. El rey hace { $straight } movimientos, y haría { $diagonal } si REACH fuera en diagonal.
    }
king-diagonal-saving =
    { $saved ->
        [one] Con REACH en diagonal, se ahorra { $saved } movimiento: { $after } en vez de { $before }. Yendo recto, el rey hace ahora { $straight }.
       *[other] Con REACH en diagonal, se ahorran { $saved } movimientos: { $after } en vez de { $before }. Yendo recto, el rey hace ahora { $straight }.
    }
king-written-out =
    { $commands ->
        [one] Primero, la ejecución se escribe con { $commands } comando simple. { $sentence }
       *[other] Primero, la ejecución se escribe con { $commands } comandos simples. { $sentence }
    }
king-not-a-pair = Un REACH solo puede sustituir dos comandos seguidos, uno vertical y otro horizontal.
king-pairs-overlap = El comando { $command } está en dos parejas. Solo se puede sustituir una vez.

king-loops-found =
    { $after ->
        [one] Los mismos movimientos se hacen con { $after } comando en vez de { $before }.
       *[other] Los mismos movimientos se hacen con { $after } comandos en vez de { $before }.
    }
king-loops-none =
    { $after ->
        [one] Con bucles no se puede bajar de { $after } comando.
       *[other] Con bucles no se puede bajar de { $after } comandos.
    }
king-loops-longer = Solo con comandos simples y bucles REPEAT, los mismos movimientos necesitan { $after } comandos. Este programa solo tiene { $before }.
king-loops-too-long = «Buscar bucles» admite hasta { $limit } movimientos, y este programa hace más. Cada REACH cuenta al menos como uno.

king-original-stops = El propio programa no termina. { $reason }
king-right-path =
    { $moves ->
        [one] Este camino sigue el programa, en { $moves } movimiento.
       *[other] Este camino sigue el programa, en { $moves } movimientos.
    }
king-wrong-start =
    { $from_one ->
        [yes] La lista empieza en { $found }. Debe empezar en la casilla del rey, { $start }. Si usas filas y columnas, cuéntalas desde 0.
       *[no] La lista empieza en { $found }. Debe empezar en la casilla del rey, { $start }.
    }
king-not-a-move = El movimiento { $step }, de { $from } a { $to }, no es un movimiento de rey. El rey va de casilla en casilla.
king-onto-wall = El movimiento { $step }, de { $from } a { $to }, choca con un muro.
king-wrong-way = El movimiento { $step }, de { $from } a { $to }, no sigue el comando { $command }, { $action }.
king-extra-move = El movimiento { $step }, de { $from } a { $to }, llega cuando el programa ya ha terminado.
king-path-ends-early =
    { $moves ->
        [one] La lista se acaba tras { $moves } movimiento, antes de que el rey termine el comando { $command }, { $action }.
       *[other] La lista se acaba tras { $moves } movimientos, antes de que el rey termine el comando { $command }, { $action }.
    }

king-best-program =
    { $moves ->
        [one] ¡Es el mínimo! Este programa hace { $moves } movimiento.
       *[other] ¡Es el mínimo! Este programa hace { $moves } movimientos.
    }
king-longer-program =
    { $moves ->
        [one] Este programa es válido, pero hace { $moves } movimiento. El mejor hace { $minimum }.
       *[other] Este programa es válido, pero hace { $moves } movimientos. El mejor hace { $minimum }.
    }
king-command-changed = { $found } está en el lugar del comando { $command }, { $action }. Cada comando se conserva o se sustituye junto con su pareja.
king-no-pair-here = Un REACH no puede sustituir el comando { $command }, { $action }. Sustituye exactamente dos comandos: uno vertical y otro horizontal.
king-wrong-target = Los comandos { $command } y { $next } terminan en { $end }, no en { $found }.
king-extra-command = { $found } llega cuando el original ya ha terminado.
king-program-ends-early = Este programa termina demasiado pronto: no tiene nada para el comando { $command }, { $action }.

king-generated = La semilla { $seed } da este puzle de { $size }, en el que el rey empieza en { $start }.
king-no-stars = Pon al menos una estrella para que el rey la visite.
king-star-out-of-reach = Los muros no dejan que el rey llegue a la estrella de { $square }.
king-task-mistake = El programa del ejercicio tiene un error. { $reason }
king-task-stops = El programa del ejercicio no llega hasta el final. { $reason }
king-reach-forbidden = En este ejercicio no se permite REACH. Usa FORWARD, BACKWARD, TOLEFT y TORIGHT.
king-stars-left = Al rey le falta visitar { $squares }.
king-stars-visited-slowly =
    { $moves ->
        [one] El rey visita todas las estrellas en { $moves } movimiento, pero se puede lograr en { $best }.
       *[other] El rey visita todas las estrellas en { $moves } movimientos, pero se puede lograr en { $best }.
    }
king-stars-visited =
    { $moves ->
        [one] ¡Es el mínimo! El rey visita todas las estrellas en { $moves } movimiento.
       *[other] ¡Es el mínimo! El rey visita todas las estrellas en { $moves } movimientos.
    }
king-every-star =
    { $moves ->
        [one] El rey visita todas las estrellas en { $moves } movimiento.
       *[other] El rey visita todas las estrellas en { $moves } movimientos.
    }
king-more-to-save =
    { $moves ->
        [one] Ahora el programa hace { $moves } movimiento, y con otra pareja puedes ahorrar más.
       *[other] Ahora el programa hace { $moves } movimientos, y con otra pareja puedes ahorrar más.
    }

king-wrong-command = El error está en { $action }, en la línea { $line }. Todo lo anterior está bien.
king-wrong-pair-on-line = El error fue sustituir { $first } junto con { $second }, en la línea { $line } del programa dado. Esa pareja impide una elección mejor.
king-wrong-pair = El error fue sustituir los comandos { $command } y { $next } ({ $first }; { $second }). Esa pareja impide una elección mejor.
king-mistake-pair = Se emparejaron los comandos { $command } y { $next }.
king-mistake-command = Se usó { $action } desde { $square }.
king-use-loops =
    { $commands ->
        [one] Busca movimientos que se repitan. En este tablero, los mismos movimientos se pueden hacer con { $commands } comando.
       *[other] Busca movimientos que se repitan. En este tablero, los mismos movimientos se pueden hacer con { $commands } comandos.
    }
king-good-star =
    { $instead ->
        [yes] Retrocede y ve por el camino más corto desde { $from } hasta la estrella de { $to }.
       *[no] Ahora ve por el camino más corto desde { $from } hasta la estrella de { $to }.
    }
king-good-pair-on-line =
    { $instead ->
        [yes] Retrocede y sustituye { $first } junto con { $second }, en la línea { $line } del programa dado.
       *[no] Ahora sustituye { $first } junto con { $second }, en la línea { $line } del programa dado.
    }
king-good-pair =
    { $instead ->
        [yes] Retrocede y sustituye los comandos { $command } y { $next } ({ $first }; { $second }).
       *[no] Ahora sustituye los comandos { $command } y { $next } ({ $first }; { $second }).
    }
