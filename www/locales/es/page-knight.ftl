### Model-translated from ../en/.

knight-name = Caballo
knight-piece = caballo
knight-title = El recorrido del caballo
knight-task = Haz que el caballo pise cada casilla exactamente una vez.
knight-tool-start = Inicio
knight-tool-paint = Agujero
knight-tool-end = Final
knight-closed = Terminar a un salto del inicio
knight-method-auto = Automático
knight-method-backtrack = Vuelta atrás
knight-method-pruned = Con poda
knight-method-warnsdorff = Warnsdorff
knight-method-program = Mi programa
knight-method-idea-program = Tu programa mueve el caballo, y el camino que deja se comprueba como cualquier otro. Cada JUMP es una colocación. En «Explorar» puedes hacerlo competir con los demás métodos y probarlo desde cada casilla.
knight-start-from = Partir de
knight-program-name =
    { $name ->
        [random] Un paseo al azar
        [warnsdorff] La regla de Warnsdorff
        [lookAhead] Warnsdorff, mirando más allá
        [backtrack] Vuelta atrás
        [deadEnds] Vuelta atrás, evitando callejones
        [count] Contar recorridos
       *[fixed] Saltos fijos
    }
knight-program-replaced = Con «Deshacer» recuperas tu programa.
knight-method-idea-auto = «Automático» busca primero una razón sencilla por la que no pueda haber recorrido. Si no la hay, construye un recorrido uniendo ciclos más pequeños.
knight-method-idea-backtrack = «Vuelta atrás» prueba siempre el salto de número más bajo que aún no ha probado. Cuando el caballo se atasca, deshace el último salto y prueba el siguiente.
knight-method-idea-pruned = «Con poda» prueba los saltos en el mismo orden que «Vuelta atrás», así que encuentra el mismo recorrido. Pero retrocede en cuanto hay demasiados callejones sin salida entre las casillas que quedan.
knight-method-idea-warnsdorff = «Warnsdorff» salta siempre a la casilla con menos salidas, para no dejar las casillas difíciles para el final. Nunca deshace un salto, así que puede atascarse.
knight-drags-on = Este método puede pasarse horas buscando. «Automático» es igual de exacto y mucho más rápido.
knight-use-automatic = Resolver con «Automático»
knight-jump-numbers = Saltos
knight-jumps = Los saltos del caballo.
knight-jump =
    { $toward ->
        [up-left] { $number }: { $rows } arriba, { $columns } a la izquierda.
        [up-right] { $number }: { $rows } arriba, { $columns } a la derecha.
        [down-left] { $number }: { $rows } abajo, { $columns } a la izquierda.
       *[down-right] { $number }: { $rows } abajo, { $columns } a la derecha.
    }
knight-placements-so-far =
    { $count ->
        [one] { $count } colocación hasta ahora
       *[other] { $count } colocaciones hasta ahora
    }
knight-rules =
    El caballo salta dos casillas en una dirección y una hacia un lado. Empezando donde está, ¿puede pisar cada casilla exactamente una vez? Eso se llama recorrido. Puede saltar por encima de los agujeros, pero no caer en ellos.
    Un recorrido es cerrado si su última casilla está a un salto de la primera, de modo que el caballo podría dar otra vuelta.
    Los ocho saltos se numeran del 0 al 7. Un recorrido se escribe de dos formas: como un tablero con las casillas numeradas en orden y como una tabla de movimiento, fila y columna.
knight-source = El ejercicio es del libro «C How to Program», de Deitel.
knight-case-number = Caso { $number } de { $cases }
knight-case-previous = Caso anterior
knight-case-next = Caso siguiente

knight-explore-view-watch = Ver
knight-explore-view-compare = Comparar
knight-explore-view-starts = Cada inicio
knight-explore-view-walks = Al azar
knight-explore-view-count = Contar
knight-explore-watched = Ver cómo piensa
knight-watched-program = El programa que estás viendo
knight-watch-how-to = Usa el reproductor que hay bajo el tablero. También va hacia atrás.
knight-watch-no-flag = Este programa no sabe nada de la bandera. El método «Warnsdorff» la deja para el final.
knight-explore-placements = Colocaciones
knight-explore-back-ups = Retrocesos
knight-explore-reached = Casillas ahora
knight-explore-onward = El número pequeño de una casilla vacía cuenta sus salidas: los saltos que se pueden dar desde ella.
knight-explore-compare = El trabajo que hace cada método en este tablero. Cada vez que el trabajo se multiplica por diez, la barra crece lo mismo.
knight-explore-disproved = No hay recorrido desde este inicio, así que ninguna búsqueda puede encontrarlo, por mucho que dure.
knight-explore-every-start-by = Desde cada casilla, con
knight-explore-heat-key = El resultado de arriba es solo para la casilla inicial. Aquí cada casilla muestra las colocaciones hechas al empezar en ella: cuanto más oscura, más. Una cruz indica que no se encontró ningún recorrido.
knight-explore-walks = Paseos
knight-explore-histogram = Casillas visitadas antes de atascarse
knight-explore-flag-last = El caballo deja la bandera para el final.
knight-explore-from-start = Solo recorridos desde la casilla inicial
knight-explore-to-flag = Solo se cuentan los recorridos que terminan en la bandera.
knight-explore-counting = Los recorridos se cuentan sin hacer una lista de ellos. El trabajo crece muy rápido con el lado más corto del tablero, así que en un tablero pequeño o estrecho se obtiene el número exacto, y en los demás, una estimación.
knight-estimate-stopped = Lo paraste tras { $taken } de { $wanted } muestras.
knight-estimate-samples = Muestras: { $taken } de { $wanted }. Con más muestras, el intervalo se estrecha.
knight-estimate-below = −10 %
knight-estimate-middle = la estimación
knight-estimate-above = +10 %
knight-estimate-go-on = Seguir
knight-count-exactly = Intentar la cuenta exacta
knight-counting-exactly = Boardwalk también está intentando contarlos con exactitud.
knight-too-many-to-count = No hay memoria suficiente para contar estos recorridos con exactitud.
knight-estimate-why = ¿Por qué funcionan las muestras?
knight-estimate-idea =
    Para estimar cuántos garbanzos hay en un frasco enorme, puedes quedarte con 1 de cada 10 y hacer que cada uno valga por 10. ¿Siguen siendo demasiados? Repítelo, y cada uno valdrá por 100. Pronto serán tan pocos que podrás contarlos.
    Boardwalk hace eso con los recorridos. Avanza por el tablero casilla a casilla y prueba todas las formas de elegir los saltos de cada una. Cuando tiene demasiados recorridos a medio hacer, hace un sorteo y descarta algunos. El que se salva con una probabilidad de 1 entre 3 ha tenido una suerte de 3, y desde entonces vale el triple. Los que más prometen tienen más probabilidades.
knight-estimate-fair = Una muestra puede pasarse o quedarse corta, pero en promedio da justo el valor correcto. La estimación es el promedio de muchas muestras más grandes. Cuanto más se parecen entre sí, más estrecho es el intervalo, y 19 de cada 20 veces el número verdadero está dentro.
knight-sample-luck = La suerte del recorrido en cada sorteo
knight-sample-draw = × { NUMBER($luck, maximumSignificantDigits: 3) } en { $square }
knight-sample-more-draws = y { $more } más
knight-watch-found = Encontró un recorrido.
knight-watch-exhausted = Lo probó todo, y no hay recorrido.
knight-watch-stuck = Se atascó. Eso no basta para saber si hay recorrido.
knight-watch-hopeless = Se atascó, como le pasaría a cualquier método: no hay recorrido.
knight-trial =
    { $status ->
        [found]
            { $placements ->
                [one] { $placements } colocación
               *[other] { $placements } colocaciones
            }, { $backUps ->
                [one] { $backUps } retroceso
               *[other] { $backUps } retrocesos
            }: un recorrido
        [exhausted]
            { $placements ->
                [one] { $placements } colocación
               *[other] { $placements } colocaciones
            }, { $backUps ->
                [one] { $backUps } retroceso
               *[other] { $backUps } retrocesos
            }: no hay recorrido
        [stuck]
            { $placements ->
                [one] { $placements } colocación
               *[other] { $placements } colocaciones
            }, { $backUps ->
                [one] { $backUps } retroceso
               *[other] { $backUps } retrocesos
            }: se atasca tras { $reached ->
                [one] { $reached } casilla
               *[other] { $reached } casillas
            }
       *[running]
            { $placements ->
                [one] { $placements } colocación
               *[other] { $placements } colocaciones
            }, { $backUps ->
                [one] { $backUps } retroceso
               *[other] { $backUps } retrocesos
            }: sigue buscando
    }
knight-trial-mistake =
    { $placements ->
        [one] { $placements } colocación: lo detuvo un error en la línea { $line }
       *[other] { $placements } colocaciones: lo detuvo un error en la línea { $line }
    }
knight-starts-mistakes =
    { $mistakes ->
        [one] Desde { $square } lo detiene un error en la línea { $line }.
       *[other] Desde { $mistakes } casillas lo detiene un error: desde { $square }, en la línea { $line }.
    }
knight-starts-found =
    { $starts ->
        [one] Encuentra un recorrido desde { $found } de { $starts } casilla.
       *[other] Encuentra un recorrido desde { $found } de las { $starts } casillas.
    }
knight-starts-impossible =
    { $impossible ->
        [one] Desde { $impossible } casilla no existe ningún recorrido.
       *[other] Desde { $impossible } casillas no existe ningún recorrido.
    }
knight-starts-stuck =
    { $reached ->
        [one] Desde { $square } se atasca tras { $reached } casilla.
       *[other] Desde { $square } se atasca tras { $reached } casillas.
    }
knight-starts-unfinished =
    { $unfinished ->
        [one] Desde { $unfinished } casilla sigue sin respuesta tras { $most } colocaciones.
       *[other] Desde { $unfinished } casillas sigue sin respuesta tras { $most } colocaciones.
    }
knight-starts-out-of-steps =
    { $unfinished ->
        [one] Desde { $unfinished } casilla sigue sin respuesta tras { $most } pasos.
       *[other] Desde { $unfinished } casillas sigue sin respuesta tras { $most } pasos.
    }
knight-walked =
    { $tours ->
        [0] Saltando al azar, el caballo visita { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } casillas en promedio y no completa ningún recorrido.
        [one] Saltando al azar, el caballo visita { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } casillas en promedio y completa { $tours } recorrido.
       *[other] Saltando al azar, el caballo visita { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } casillas en promedio y completa { $tours } recorridos.
    }
knight-longest-walk =
    { $longest ->
        [one] El tablero muestra el paseo más largo: { $longest } casilla.
       *[other] El tablero muestra el paseo más largo: { $longest } casillas.
    }
knight-walks-of-length =
    { $length ->
        [one] { $length } casilla
       *[other] { $length } casillas
    }: { $walks ->
        [one] { $walks } paseo
       *[other] { $walks } paseos
    }

knight-play = Mover el caballo
knight-play-aim =
    { $finish ->
        [closed] Pisa cada casilla una sola vez y termina a un salto del inicio.
        [flag] Pisa cada casilla una sola vez y termina en la bandera.
       *[anywhere] Pisa cada casilla una sola vez.
    }
knight-program-aim =
    { $boards ->
        [one]
            { $finish ->
                [closed] Escribe un programa que pise cada casilla exactamente una vez y termine a un salto del inicio.
                [flag] Escribe un programa que pise cada casilla exactamente una vez y termine en la bandera.
               *[anywhere] Escribe un programa que pise cada casilla exactamente una vez.
            }
       *[other] Escribe un solo programa que haga un recorrido completo en cada uno de los { $boards } tableros.
    }
knight-play-how-to =
    { $pointer ->
        [finger] Toca una casilla con punto para saltar a ella.
       *[mouse] Haz clic en una casilla con punto para saltar a ella.
    }
knight-play-why =
    { $finish ->
        [anywhere] Un recorrido pisa cada casilla una vez, así que todos miden lo mismo y el tuyo es tan bueno como cualquiera. Un truco para encontrar uno: busca las casillas con menos entradas y no tardes mucho en visitarlas. Una casilla con una sola entrada tiene que ser la última.
       *[other] Un recorrido pisa cada casilla una vez, así que todos miden lo mismo y el tuyo es tan bueno como cualquiera. Un truco para encontrar uno: deja libre un camino hacia la meta y visita pronto las casillas con menos entradas.
    }
knight-paste-aim =
    { $finish ->
        [closed] Indica un recorrido que pise cada casilla exactamente una vez y termine a un salto del inicio.
        [flag] Indica un recorrido que pise cada casilla exactamente una vez y termine en la bandera.
       *[anywhere] Indica un recorrido que pise cada casilla exactamente una vez.
    }
knight-paste-warnsdorff = Pegar el camino de Warnsdorff
knight-paste-warnsdorff-aim =
    { $finish ->
        [closed] Indica un camino que salte siempre a una de las casillas con menos salidas. Puede atascarse, pero si completa el recorrido debe terminar a un salto del inicio.
        [flag] Indica un camino que salte siempre a una de las casillas con menos salidas y deje la bandera para el final. Puede atascarse.
       *[anywhere] Indica un camino que salte siempre a una de las casillas con menos salidas. Puede atascarse.
    }
knight-paste-backtrack = Pegar el primer recorrido de la vuelta atrás
knight-paste-backtrack-aim =
    { $finish ->
        [closed] Indica el primer recorrido con final a un salto del inicio que encuentra la vuelta atrás al probar en orden los saltos del 0 al 7.
        [flag] Indica el primer recorrido con final en la bandera que encuentra la vuelta atrás al probar en orden los saltos del 0 al 7.
       *[anywhere] Indica el primer recorrido que encuentra la vuelta atrás al probar en orden los saltos del 0 al 7.
    }
knight-paste-sample = Un tablero numerado o una lista de casillas
knight-best-answer =
    { $squares ->
        [one] Una respuesta óptima visita { $squares } casilla, la única que hay.
       *[other] Una respuesta óptima visita las { $squares } casillas.
    }
knight-on-paper = Numera las casillas en orden.
knight-add-task = Añadir ejercicio de Caballo
knight-lesson = La vuelta atrás, la regla de Warnsdorff y cómo razonar con los colores.
