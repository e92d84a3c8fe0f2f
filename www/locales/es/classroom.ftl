### Model-translated from ../en/.

task-fit =
    { $moves ->
        [one] Tiene solución, con un mínimo de { $moves } movimiento.
       *[other] Tiene solución, con un mínimo de { $moves } movimientos.
    }
task-nothing-to-do = Aquí no hay nada que hacer: ya está resuelto.
task-wrong-kind-of-step = Este ejercicio no se juega así.
task-on-board = Tablero { $board }: { $sentence }
task-too-many-commands =
    { $limit ->
        [one] El programa funciona, pero tiene { $commands } comandos y solo puede tener { $limit }.
       *[other] El programa funciona, pero tiene { $commands } comandos y puede tener { $limit } como máximo.
    }
task-too-many-moves = El programa funciona, pero hace { $moves } movimientos y se puede lograr con { $best }.
task-program-works =
    { $boards ->
        [one] Correcto: el programa funciona.
       *[other] Correcto: el programa funciona en los { $boards } tableros.
    } { $commands ->
        [one] Tiene { $commands } comando.
       *[other] Tiene { $commands } comandos.
    }
task-needs-answer = Escribe tu respuesta para demostrar que el ejercicio se puede hacer. La clase nunca la recibe.
task-answer-fails = Tu respuesta aún no supera el ejercicio. { $reason }
task-answer-passes =
    { $commands ->
        [one] Tu respuesta supera el ejercicio con { $commands } comando.
       *[other] Tu respuesta supera el ejercicio con { $commands } comandos.
    }
task-not-begun = Aquí todavía no hay respuesta.
task-wrong-kind-of-answer = Esta respuesta es de otro tipo de ejercicio.

question-right = ¡Correcto!
question-wrong = «{ $answer }» no es la respuesta.
question-no-number = Escribe un solo número entero, en cifras.
question-fit = La respuesta es «{ $answer }».
question-needs-choices = Escribe al menos dos opciones, ninguna en blanco, y elige la correcta.

hint-on-track =
    { $best ->
        [one] Vas bien: aún puedes terminar con { $best } movimiento en total.
       *[other] Vas bien: aún puedes terminar con { $best } movimientos en total.
    }
hint-off-track =
    { $possible ->
        [one] Por aquí necesitas al menos { $possible } movimiento en total, y el mínimo es { $best }.
       *[other] Por aquí necesitas al menos { $possible } movimientos en total, y el mínimo es { $best }.
    }
hint-wrong-move = El error está en el movimiento { $step }, de { $from } a { $to }. Todo lo anterior está bien.
hint-good-move =
    { $instead ->
        [yes] Retrocede y mueve de { $from } a { $to }.
       *[no] Ahora mueve de { $from } a { $to }.
    }

mistake-move = El movimiento fue de { $from } a { $to }.
grading-done =
    { $hand_ins ->
        [one] { $hand_ins } entrega calificada
       *[other] { $hand_ins } entregas calificadas
    }, con { $problems ->
        [one] { $problems } aviso
       *[other] { $problems } avisos
    } para revisar.
grading-duplicate = «{ $name }» volvió a entregar el mismo trabajo. Se cuenta una sola vez.
grading-same-name = El nombre «{ $name }» aparece en entregas distintas. Cada una tiene su fila.
grading-other-assignment = «{ $name }» entregó un trabajo de otra tarea, «{ $title }».
grading-other-tasks = «{ $name }» entregó un trabajo de una tarea con este título, pero con otros ejercicios. Califícalo con el enlace que recibió.
grading-too-costly =
    { $tasks ->
        [one] «{ $name }» entregó un trabajo que tarda demasiado en ejecutarse, así que { $tasks } ejercicio queda sin evaluar.
       *[other] «{ $name }» entregó un trabajo que tarda demasiado en ejecutarse, así que { $tasks } ejercicios quedan sin evaluar.
    }
grading-not-a-hand-in = Esto es un puzle, un reto o una tarea, no una entrega. Pide a quien lo envió que pulse «Copiar mi entrega».
grading-no-hand-in = Aquí no hay ningún enlace de entrega.
grading-out-of-time = Se acabó el tiempo antes de calificar esta entrega.
