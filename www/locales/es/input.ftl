### Model-translated from ../en/.

input-empty-board = Un tablero necesita al menos una fila y una columna.
input-board-too-large = Un tablero puede tener como máximo { $limit } filas y otras tantas columnas.
input-square-off-board = { $square } no está en este tablero de { $size }.
input-square-blocked = La casilla { $square } está bloqueada, así que no puede tener ninguna pieza.
input-no-free-square = Todas las casillas de este tablero están bloqueadas.
input-text-too-long = Este texto es demasiado largo: el límite es de { $mebibytes } MiB.
input-too-many-remarks = Este texto tiene demasiadas anotaciones: el límite es de { $lines } líneas alrededor de una cuadrícula y de { $mebibytes } MiB antes de una lista. Deja solo la cuadrícula o la respuesta.
input-not-a-size = «{ $found }» no es un tamaño. Escribe filas x columnas, como 6x8.
input-not-a-square = «{ $found }» no es una casilla. Escríbela como E4, o con la fila y la columna contadas desde 0, como 4,4.

input-no-grid = Aquí no hay ninguna cuadrícula. Escribe una fila en cada línea, como 0 1 0 o .#.
input-several-grids = La cuadrícula parece acabar antes de esta línea, pero siguen más filas. Deja una sola cuadrícula, sin nada entre sus filas.
input-ragged-row =
    { $expected ->
        [one] Cada fila debe tener { $expected } casilla, pero la fila { $row } tiene { $found }.
       *[other] Cada fila debe tener { $expected } casillas, pero la fila { $row } tiene { $found }.
    }
input-stray-value = «{ $found }» no encaja en esta cuadrícula. Usa solo dos símbolos, como 0 y 1, o . y #.
input-size-differs = El tamaño debería ser { $stated }, pero estas filas dan { $found }. Corrige una de las dos cosas.
input-symbol = «{ $symbol }»
input-unclear-grid = Con { $symbols } no queda claro qué casillas son negras. Usa 1 para las negras y 0 para las blancas.
input-unclear-board = Con { $symbols } no queda claro qué casillas están bloqueadas. Usa . para las libres y # para las bloqueadas.
input-unclear-labels = Los números que aquí llegan hasta 2 podrían ser etiquetas, o el 2 podría ser un descuido. Quita las etiquetas o usa solo 0 y 1.
input-spaces-as-squares = Parece que aquí los espacios hacen de casillas. Pon un punto en cada casilla vacía.

input-no-squares = Aquí no hay casillas. Escríbelas como A1 B3 o 7,0 5,1.
input-no-moves = Aquí no hay movimientos. Escribe cada uno como [1,0] -> [0,1].
input-half-a-move = Un movimiento necesita dos casillas, como [1,0] -> [0,1].
input-wrong-count =
    { $found ->
        [one] Esta línea tiene { $found } número y debería tener { $expected }. Escribe la fila y la columna de cada casilla, después del número del movimiento si lo hay.
       *[other] Esta línea tiene { $found } números y debería tener { $expected }. Escribe la fila y la columna de cada casilla, después del número del movimiento si lo hay.
    }
input-step-out-of-order = Aquí debería ir el movimiento { $expected }, no el { $found }. Escribe todos los movimientos en orden.
input-counted-from-one = Estas casillas solo caben en el tablero de { $size } si las filas y las columnas se cuentan desde 1. Cuéntalas desde 0, o escribe las casillas como E4.
input-not-a-move-number = «{ $found }» no es un número de movimiento. Usa 0 para una casilla sin visitar y -- para un agujero.
input-rows-not-shown = Estos números están todos en una línea. Pon cada fila del tablero en su propia línea, o indica el tamaño del tablero.
input-list-and-board-differ = La lista y el tablero numerado no coinciden en el movimiento { $step }. Deja solo lo que quieras comprobar.
input-missing-column = Esta tabla tiene un solo número por casilla. Escribe la fila y la columna de cada movimiento.
input-unclear-numbers = Estos números podrían ser un tablero, varios tableros o una lista de casillas, pero no encajan con nada de eso. Pon un espacio entre los números y una línea vacía entre los tableros.
input-unclear-axes = Esta lista se puede leer de dos formas. Con la fila primero, se sale de las casillas libres del tablero de { $size }. Con la columna primero, no se sale. Pon primero la fila o añade el encabezado «Column Row».
input-unclear-holes =
    { $count ->
        [one] Esto se puede leer de dos formas. Falta { $count } casilla de un tablero de { $size }. Si es un agujero, el recorrido está completo. Si no, está sin terminar. Indica el tablero, o escribe # en el agujero.
       *[other] Esto se puede leer de dos formas. Faltan { $count } casillas de un tablero de { $size }. Si son agujeros, el recorrido está completo. Si no, está sin terminar. Indica el tablero, o escribe # en cada agujero.
    }
input-unclear-orientation = Esto se puede leer de dos formas. Tal como está, es incorrecto. Con el tablero girado o reflejado, es correcto. Pon la fila 0 arriba y A1 abajo a la izquierda.
input-several-lists = Este texto se puede leer de dos formas. La lista que empieza aquí es correcta por sí sola. Con las demás casillas o números, es incorrecta. Deja solo la respuesta.
input-unclear-retreats = Esta lista se puede leer de dos formas. Si es un solo recorrido, repite casillas. Si son todos los intentos de una búsqueda, acaba en un recorrido completo. Escribe solo el recorrido terminado.

input-holes-were-taken =
    { $count ->
        [one] { $reason } Según la respuesta, es un recorrido de un tablero de { $size } con { $count } agujero.
       *[other] { $reason } Según la respuesta, es un recorrido de un tablero de { $size } con { $count } agujeros.
    }
input-no-holes-were-taken = { $reason } Si las casillas que faltan son agujeros, indica el tablero.

read-as-list = Se leyó como una lista de casillas.
read-as-moves = Se leyó como una lista de movimientos.
read-as-program = Se leyó como un programa.
read-as-numbered-board = Se leyó como un tablero con el número de un movimiento en cada casilla.
read-as-blank-holes = Se leyó como un tablero numerado, con un agujero en cada lugar en blanco.
read-as-list-and-board = Se leyó como una lista de casillas y un tablero numerado del mismo recorrido.
read-as-pgn = Se leyó como una partida de ajedrez que empieza en su etiqueta FEN.
read-as-codechef = Se leyó en el formato de CodeChef.
read-as-json = Se leyó como JSON.
read-as-csv = Se leyó como una tabla de movimientos, en el orden de sus números.
read-as-records = Se leyó como un registro por paso, en el que la casilla es el dato que se mueve como la pieza.
read-as-two-rows = Se leyó con todas las filas en una línea y todas las columnas en la siguiente.
read-as-turns = Se leyó como una lista de todas las casillas, cada una con el turno en que se llegó a ella.
read-as-joined-pairs = Se leyó como una lista de casillas, cada una escrita con dos números juntos.
read-as-square-numbers = Se leyó como una lista de casillas, cada una escrita con un solo número, contando fila por fila.
read-as-from-one = { $format } Las filas y las columnas se cuentan desde 1.
read-as-column-first = { $format } La columna va primero.
read-as-column-first-from-one = { $format } La columna va primero, y las filas y las columnas se cuentan desde 1.

input-contest-differs =
    { $expected ->
        [case-count] El formato de CodeChef pide aquí el número de casos, pero dice «{ $found }».
        [side] El formato de CodeChef pide aquí el número de filas, pero dice «{ $found }».
        [row] El formato de CodeChef pide aquí una fila de . y O, pero dice «{ $found }».
        [move-count] El formato de CodeChef pide aquí el número de movimientos, pero dice «{ $found }».
        [move] El formato de CodeChef pide aquí un movimiento como 2 1 R, pero dice «{ $found }».
        [direction] El formato de CodeChef pide aquí L o R, pero dice «{ $found }».
       *[end] El formato de CodeChef no pide nada más aquí, pero dice «{ $found }».
    }
input-contest-ends =
    { $expected ->
        [case-count] El formato de CodeChef pide aquí el número de casos, pero el texto se acaba.
        [side] El formato de CodeChef pide aquí el número de filas, pero el texto se acaba.
        [row] El formato de CodeChef pide aquí una fila de . y O, pero el texto se acaba.
        [move-count] El formato de CodeChef pide aquí el número de movimientos, pero el texto se acaba.
        [move] El formato de CodeChef pide aquí un movimiento como 2 1 R, pero el texto se acaba.
        [direction] El formato de CodeChef pide aquí L o R, pero el texto se acaba.
       *[end] El formato de CodeChef no pide nada más aquí, pero el texto se acaba.
    }
input-too-many-cases = Una entrada puede tener { $limit } casos como máximo.
