### Model-translated from ../en/.

program-forward = FORWARD
program-backward = BACKWARD
program-to-right = TORIGHT
program-to-left = TOLEFT
program-walk = { $direction } { $count }
program-reach = REACH { $square }

program-too-many-commands = El programa tiene demasiados comandos: el máximo es { $limit }.
program-no-program = Aquí todavía no hay ningún programa. Escribe BEGIN, algunos comandos y END.
program-misspelled-word = Boardwalk no conoce «{ $word }». ¿Querías decir { $suggestion }?
program-unknown-word = El rey no conoce «{ $word }». Sus comandos son FORWARD, BACKWARD, TORIGHT, TOLEFT y REACH. Si es un comentario, pon // delante.
program-control-word = Aquí solo se pueden usar comandos simples, y «{ $word }» no lo es. Escribe los comandos uno a uno.
program-unexpected = «{ $text }» no va aquí. Cada comando empieza con su palabra y lleva un número o una casilla.
program-missing-count = { $direction } necesita un número de movimientos, en cifras, como en { $direction } 2.
program-negative-count = El número de movimientos no puede ser negativo. Para ir en sentido contrario, escribe { $action }.
program-not-a-whole-number = Escribe un número entero, sin punto ni coma, en vez de { $text }.
program-count-too-large = Este número es demasiado grande. El máximo de movimientos de un programa es { $limit }.
program-missing-square = REACH necesita una casilla, como en REACH E4.
program-no-such-square = { $text } no es una casilla de este tablero de { $size }. Sus casillas van de A1 a { $top_right }, o de 0,0 a { $bottom_right }.
program-unclosed-comment = Aquí empieza un comentario que no se cierra. Ciérralo con { $close }.
program-commands-in-braces = Las llaves forman un comentario, así que el rey no haría ninguno de estos comandos. Quita las llaves, o usa // si de verdad es un comentario.
program-misplaced-begin = BEGIN va una sola vez, antes del primer comando.
program-missing-end = El programa tiene un BEGIN, así que necesita un END.
program-after-end = Esto está después del END del programa, así que nunca se ejecutaría. ¿Hay un END de más, o puesto demasiado pronto?
program-unclosed-block = A este bloque { $word } le falta su END.
program-unknown-name = «{ $word }» no es una palabra del lenguaje, y ningún procedimiento se llama así.
program-other-piece = «{ $word }» es una palabra de la otra pieza. El rey camina y el caballo salta.
program-other-language = Aquí se escribe { $suggestion }, no «{ $word }».
program-expected-value = Aquí tiene que ir un número o una condición, en la misma línea.
program-expected-name = Aquí tiene que ir un nombre, como «pasos».
program-expected-way = Aquí tiene que ir una dirección: FORWARD, BACKWARD, TORIGHT o TOLEFT.
program-unclosed-bracket = Este paréntesis no se cierra nunca.
program-expected = Aquí tiene que ir «{ $expected }».
program-number-too-large = Este número es demasiado grande. El mayor es 9223372036854775807.
program-reserved-word = «{ $word }» es una palabra del lenguaje, así que no puede ser un nombre. Elige otro.
program-too-deep = Puede haber como máximo { $limit } bloques y paréntesis unos dentro de otros.
program-misplaced-else = Este ELSE no pertenece a ningún IF. El END de un IF va después de la parte del ELSE, no antes.
program-misplaced-procedure = Los procedimientos van primero, antes de BEGIN.
program-no-main-part = Todavía no hay ninguna llamada a estos procedimientos. Añade después de ellos BEGIN, una llamada y END.
program-defined-twice = El nombre «{ $name }» se usa dos veces. Cambia uno de los dos.
program-wrong-arguments =
    { $expected ->
        [0] «{ $name }» no lleva valores entre sus paréntesis, pero recibe { $found }.
        [one] «{ $name }» lleva { $expected } valor entre sus paréntesis, pero recibe { $found }.
       *[other] «{ $name }» lleva { $expected } valores entre sus paréntesis, pero recibe { $found }.
    }
program-never-set = «{ $name }» nunca recibe un valor. Dale uno antes, como en { $name } := 1.
program-misspelled-variable = «{ $name }» nunca recibe un valor. ¿Querías decir { $suggestion }?
program-set-elsewhere = «{ $name }» pertenece a otra parte del programa. Pasa su valor entre paréntesis o con RETURN.
program-loop-variable-set = El bucle FOR usa «{ $name }» como contador, así que dentro de él no se puede cambiar «{ $name }».
program-needs-number = Aquí hace falta un número, no TRUE ni FALSE.
program-needs-truth = Aquí hace falta una condición, no un número. Escribe la comparación completa, como en x = 2.
program-not-offered = En este ejercicio no se permite usar { $word }.
program-no-variables = En este ejercicio no se permite usar variables.

program-block-habit =
    { $habit ->
        [braces] Aquí las llaves forman un comentario. Escribe los comandos sin llaves después de { $word } y termina con END.
        [brackets] { $word } no lleva corchetes. Escribe sus comandos y termina con END.
        [begin] { $word } no lleva un BEGIN propio. Sus comandos llegan hasta su END.
        [step] El bucle { $word } solo cuenta hacia arriba, de uno en uno. Calcula cualquier otro número a partir de su variable.
       *[for] Un bucle { $word } se escribe FOR k := 0 TO 3 DO … END, e incluye los dos extremos.
    }
program-habit =
    { $habit ->
        [slash] Aquí solo hay números enteros. Para dividir escribe DIV, que redondea hacia abajo.
        [floor] // empieza un comentario. Para dividir escribe DIV. Si de verdad es un comentario, pon ; delante.
        [power] Aquí no existe { $text }. Multiplica, como en n * n.
        [order] Escribe <= o >=, con el = en segundo lugar.
        [logic] En vez de { $text }, escribe una de estas palabras: AND, OR, NOT.
        [shortcut] Para cambiar una variable, escríbelo completo, como en n := n + 1.
        [declaration] Una variable no se declara ni lleva tipo. Basta con darle un valor, como en n := 1.
        [text] Aquí no hay textos. PRINT lleva un número o una condición.
        [break] No existe { $text }. Pon el bucle en un procedimiento y sal de él con RETURN.
        [until] No existe { $text }. Escribe WHILE NOT … DO … END.
        [elif] Escribe ELSE IF, en dos palabras y en la misma línea.
        [end-else] Un IF tiene un solo END, después de la parte del ELSE.
       *[end-what] END va solo, cierre lo que cierre.
    }

walk-off-board = { $action } sacaría al rey del tablero. Se detiene en { $last }.
walk-hits-wall = { $action } haría chocar al rey con el muro de { $wall }. Se detiene en { $last }.
walk-no-route = { $action } no puede llegar: los muros cierran todos los caminos. El rey se queda en { $last }.
walk-too-many-moves = El máximo de movimientos de un programa es { $limit }, y { $action } lo superaría. El rey se detiene en { $last }.
walk-too-much-routing = Para rodear estos muros habría que mirar demasiadas casillas (más de { $limit }), así que Boardwalk dejó de buscar al llegar a { $action }, en { $last }. Prueba con menos trayectos o más cortos.
walk-out-of-time = Se acabó el tiempo en { $action }, con el rey en { $last }.
walk-failed-check = La respuesta de Boardwalk no superó su propia comprobación, así que no se muestra. Es un error de Boardwalk, no de tu programa.

run-jump-off-board = JUMP { $way } sacaría al caballo del tablero. Se detiene en { $last }.
run-jump-into-hole = JUMP { $way } haría caer al caballo en el agujero de { $square }. Se detiene en { $last }.
run-jump-revisits = JUMP { $way } caería en { $square }, donde el caballo ya estuvo. Se detiene en { $last }.
run-no-such-way = Los saltos se numeran del 0 al 7, así que no existe el salto { $way }.
run-not-free = El salto { $way } no está libre desde { $last }, así que no tiene EXITS. Pregunta antes con FREE.
run-back-at-start = El caballo está en su casilla inicial, así que BACK no tiene ningún salto que deshacer.
run-negative-count = Esta cantidad da { $count }, y no puede ser negativa.
run-nothing-to-choose = RANDOM necesita 1 o más opciones para elegir, y esto da { $bound }.
run-division-by-zero = Aquí se divide por 0.
run-overflow = Esto da un número demasiado grande para guardarlo.
run-no-value = «{ $name }» todavía no tiene valor.
run-no-result = «{ $name }» terminó sin dar un valor. Asegúrate de que siempre llegue a un RETURN con un valor.
run-too-many-calls = Habría más de { $limit } llamadas en curso a la vez. ¿Este procedimiento deja alguna vez de llamarse a sí mismo?
run-too-many-values = Las llamadas en curso guardarían demasiados valores: más de { $limit }. ¿Este procedimiento deja alguna vez de llamarse a sí mismo?
run-too-many-lines = Un programa puede escribir { $limit } líneas como máximo.
run-too-many-commands = Escrita comando a comando, esta ejecución tendría más de { $limit }.
run-out-of-steps =
    { $is_in_loop ->
        [yes] El programa sigue en este bucle al llegar a su límite de pasos, { $limit }. Puede que el bucle sea infinito, o solo muy largo.
       *[no] El programa sigue en marcha al llegar a su límite de pasos, { $limit }.
    }
run-endless-loop = Este bucle no termina nunca: vuelve una y otra vez exactamente al mismo estado.
run-out-of-time = Aquí se acabó el tiempo.
run-called-from = En «{ $name }», llamado desde la línea { $line }.

asked-square = { $word } pregunta por { $square }: { $answer }
asked-off-board = { $word } pregunta por una casilla fuera del tablero: { $answer }
