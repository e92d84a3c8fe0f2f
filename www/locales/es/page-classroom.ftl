### Model-translated from ../en/.

task-number = Ejercicio { $number }
task-number-extra = Ejercicio { $number } (extra)
attempt-start = Intentarlo yo
attempt-leave = Volver al solucionador
attempt-goal = Objetivo
attempt-given = El programa dado
attempt-answer = Tu respuesta
attempt-use-own-board = Usar el tablero y el inicio de esta respuesta
attempt-restart = Reiniciar
attempt-step-through = Paso a paso
attempt-more = Pegar una respuesta o usar una semilla
attempt-hint = Pista
attempt-next-hint = Otra pista
attempt-go-back = Volver a ese punto
attempt-show-best = Ver una respuesta óptima
attempt-hide-best = Volver a mi respuesta
attempt-new-puzzle = Otro puzle
attempt-difficulty = Dificultad
attempt-difficulty-easy = Fácil
attempt-difficulty-medium = Media
attempt-difficulty-hard = Difícil
attempt-paste = Pegar una respuesta
attempt-paste-how-to = Tu respuesta se comprueba en cuanto la pegas.
attempt-best-answer =
    { $moves ->
        [one] Una respuesta óptima tiene { $moves } movimiento.
       *[other] Una respuesta óptima tiene { $moves } movimientos.
    }

question-name = Responder a una pregunta
question-aim = Responde a la pregunta.
question-how-to = Fíjate en el tablero, piénsalo y responde.
question-check = Comprobar
question-asked = La pregunta
question-choices = Opciones, una por línea. Si no hay ninguna, la respuesta es un número.
question-right-choice = La opción correcta
question-right-number = El número correcto

pupil-untitled = Tarea
pupil-welcome =
    { $tasks ->
        [one] Hay { $tasks } ejercicio. Tu trabajo se va guardando en este equipo, y lo entregas al final.
       *[other] Hay { $tasks } ejercicios. Tu trabajo se va guardando en este equipo, y lo entregas al final.
    }
pupil-your-name = Tu nombre o apodo
pupil-returning = ¿Ya habías empezado? Escribe el mismo nombre para seguir.
pupil-start = Empezar
pupil-found = En este equipo hay un trabajo de { $name }. ¿Es tuyo?
pupil-unsaved = Este navegador no puede guardar tu trabajo. Antes de salir, elige «Entregar» y guarda una copia.
pupil-may-forget = Este navegador puede borrar tu trabajo con el tiempo. Para conservarlo, elige «Entregar» y guárdalo como archivo.
pupil-lose-work = Este trabajo no está guardado. Si no lo entregas, se perderá al cerrar la página.
pupil-hand-in-first = Entregar antes
pupil-leave-anyway = Salir sin más
pupil-invisible-name = Ese nombre no se ve. Escribe alguna letra.
pupil-nameless = alguien sin nombre
pupil-me = Yo
pupil-not-mine = No, empezar de cero
pupil-have-hand-in = ¿Empezaste en otro equipo?
pupil-open-hand-in = Abrir mi entrega
pupil-whose = Este es el trabajo de { $name }.
pupil-continue-as = Seguir como { $name }
pupil-grade-it = Soy docente: calificarlo
pupil-leave = Salir
pupil-tasks = Ejercicios
pupil-no-tasks = Esta tarea no tiene ejercicios.
pupil-not-you = ¿No eres tú?
pupil-next = Siguiente
pupil-finish = Terminar
pupil-finished = ¡Terminaste!
pupil-finished-hand-in = Si es una tarea de clase, entrégala ahora.
pupil-try-extra = Probar un extra más difícil
pupil-next-lesson = Siguiente lección
pupil-next-is = Ahora viene «{ $title }».
pupil-is-extra = (extra)
pupil-has-comment = (con comentario)
pupil-comment = Tu profe dice:
pupil-comments =
    { $count ->
        [one] Tu profe ha comentado { $count } ejercicio.
       *[other] Tu profe ha comentado { $count } ejercicios.
    }
pupil-best-kept = Prueba lo que quieras. Tu mejor respuesta se conserva y es la que cuenta.
pupil-back-to-best = Volver a mi mejor respuesta
pupil-hand-in = Entregar
pupil-progress =
    { $all ->
        [one] Has terminado { $done } de { $all } ejercicio. Copia tu entrega y pégala donde te haya dicho tu profe.
       *[other] Has terminado { $done } de { $all } ejercicios. Copia tu entrega y pégala donde te haya dicho tu profe.
    }
pupil-copy = Copiar mi entrega
pupil-save-file = Guardar como archivo
pupil-your-hand-in = Tu entrega
pupil-keep-it = Guarda también una copia. Si la abres en cualquier equipo, podrás seguir desde aquí.
pupil-task-status =
    { $status ->
        [done] Ejercicio { $number }: terminado
        [begun] Ejercicio { $number }: empezado
       *[new] Ejercicio { $number }: sin empezar
    }
pupil-go-on = Seguir con lo del { DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }
pupil-go-on-begun =
    { $begun ->
        [one] Seguir con lo del { DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") } ({ $begun } ejercicio empezado)
       *[other] Seguir con lo del { DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") } ({ $begun } ejercicios empezados)
    }

lms-download = Descargar para Moodle (SCORM)
lms-file = { $title } (SCORM)
lms-state =
    { $state ->
        [saved] Guardado en tu curso
        [reviewing] Revisión: no se guarda nada
       *[other] Sin guardar
    }
lms-finished = Tu nota ya está en tu curso. No tienes que entregar nada.
lms-too-large = Tu trabajo es demasiado grande para guardarlo en tu curso, aunque tu nota sí cuenta. Guárdalo como archivo y ábrelo aquí la próxima vez.
lms-refused = Tu curso no recibió tus últimos cambios. Revisa la conexión, o guarda tu trabajo como archivo y ábrelo aquí la próxima vez.
lms-was-too-large = Tu último trabajo era demasiado grande para guardarlo en tu curso, así que esta es una versión anterior.
lms-unreadable = No se puede leer la copia de tu trabajo que hay en tu curso, así que los ejercicios empiezan de cero. Tu nota se conserva.
lms-changed = Los ejercicios han cambiado desde la última vez, así que empiezan de cero. Tu nota se conserva.
lms-closed = Tu curso no está conectado con esta página. Vuelve a abrir la actividad desde tu curso para que tu nota cuente.
lms-not-yours = Aquí solo puedes abrir tu propio trabajo de estos ejercicios.
lms-open-file = Abrir mi archivo

assign-title = Crear una tarea
assign-how-to = Añade un ejercicio por cada tablero y luego dale el enlace a tu clase.
assign-title-field = Título
assign-assignments = Tareas
assign-start-new = Empezar otra
assign-yours = Guardadas en este navegador
assign-sent = Enviadas o calificadas
assign-full = En una tarea caben { $most } ejercicios como máximo. Si necesitas más, empieza otra.
assign-instructions = Enunciado
assign-starter = Programa de partida para la clase (opcional)
assign-once-sent = Después de enviar el enlace, aún puedes corregir los enunciados y las pistas. Si cambias el título, un tablero o un objetivo, se crea una tarea nueva con sus propias entregas.
assign-parted = Ya enviaste esta tarea, y este cambio la convierte en otra. Las entregas del enlace anterior se quedan con la versión anterior, en «Calificar». Pulsa «Deshacer» o envía el enlace nuevo.
assign-hints = Ofrecer pistas
assign-write-hints = Escribir pistas
assign-written-hints = Tus pistas, una por línea
assign-extra = Extra más difícil, que no cuenta para la nota
assign-closing = Texto que se lee al terminar (opcional)
assign-take-board = Usar el tablero de la pestaña { $puzzle }
assign-solver = Ofrecer el solucionador
assign-more = Más
assign-up = Subir
assign-down = Bajar
assign-remove = Quitar este ejercicio
assign-change-board = Cambiar el tablero
assign-setting-up = Tablero del ejercicio { $task }
assign-setting-up-board = Tablero { $board } del ejercicio { $task }
assign-own-answer = Tu respuesta
assign-save-own = Guardar mi copia, con respuestas
assign-own-file = { $title } (con respuestas)
assign-version-kept = La versión con tu respuesta y sus tableros se conserva en «Tareas».
assign-was-sent = El enlace para la clase no incluye tu respuesta. Solo hace falta para la hoja de soluciones.
assign-use-board = Usar este tablero
assign-keep-board = Dejarlo como estaba
assign-checking = Comprobando que tiene solución…
assign-mend-first = El ejercicio { $task } no se puede asignar tal como está. Cámbialo o quítalo antes.
assign-get-link = Obtener el enlace
assign-preview = Ver como estudiante
assign-grade = Calificarla
teach-name = Aula
teach-guide = Guía docente (en inglés)
teach-page-assign = Crear
teach-page-grade = Calificar
teach-page-term = Notas
teach-page-lessons = Lecciones
teach-practice = Sirve para practicar, no para exámenes: el solucionador es público y cualquiera puede consultar una respuesta.
lessons-course = Aprender a programar
lessons-title = Una lección sobre cada puzle
lessons-note = Ficha docente
lessons-edit = Editar una copia
assign-task-heading =
    { $extra ->
        [yes] Ejercicio { $number } (extra): { $puzzle }
       *[no] Ejercicio { $number }: { $puzzle }
    }
lessons-length =
    { $extras ->
        [0] { $tasks } ejercicios para principiantes.
        [one] { $tasks } ejercicios y { $extras } extra más difícil.
       *[other] { $tasks } ejercicios y { $extras } extras más difíciles.
    }

grade-choose = ¿Qué tarea vas a calificar?
grade-assignment-link = El enlace de la tarea
grade-use-assignment = Calificar esta tarea
grade-not-an-assignment = Eso es un puzle o una entrega. Primero hace falta el enlace o el archivo de la tarea.
grade-or-pick = Sin enviar todavía
grade-another = Calificar otra
grade-hand-ins = Entregas
grade-how-to = Pega cualquier texto que contenga entregas, como una columna entera de la hoja de cálculo de tu formulario. También puedes arrastrar aquí el .xlsx, .csv o .zip del formulario, o abrir los enlaces de las entregas.
grade-add = Añadirlas
grade-add-to = Calificar en «{ $title }»
grade-choose-files = Elegir archivos
grade-export-csv = Exportar CSV
grade-forget = Borrar de este navegador
grade-forget-warning = Se borrarán de este navegador las entregas, las notas y los comentarios de esta tarea. La tarea se conserva. Si necesitas el CSV, expórtalo antes.
grade-forget-now = Borrarlos
grade-pasted-text = Texto pegado
grade-clicked-link = Enlace abierto
grade-added = La entrega de { $name } ya está en la tabla.
grade-needs-copy = La entrega de { $name } está guardada. Ahora abre tu copia de la tarea.
grade-table = Notas
grade-show = Mostrar
grade-rows = Estudiantes { $first } a { $last }
grade-pupil = Estudiante
grade-correct = Aciertos
grade-replay = { $name }, ejercicio { $task }
grade-written = Lo que escribió
grade-problems = Para revisar
grade-more-problems = Hay { $count } más fuera de la lista.
grade-problem-list = La lista para revisar
grade-place = { $source }, línea { $line }:
grade-summary =
    { $count ->
        [one] { $count } entrega calificada.
       *[other] { $count } entregas calificadas.
    }
grade-summary-problems =
    { $count ->
        [one] { $count } entrega calificada
       *[other] { $count } entregas calificadas
    }, con { $problems ->
        [one] { $problems } aviso
       *[other] { $problems } avisos
    } para revisar.
grade-click-a-mark =
    { $pointer ->
        [finger] Toca una nota para reproducir la respuesta.
       *[mouse] Haz clic en una nota para reproducir la respuesta.
    }
grade-not-begun = sin empezar
grade-unread = ? ilegible
grade-not-judged = ? sin evaluar
grade-mark-correct = ✓ correcto
grade-mark-too-many = { $extra } de más
grade-mark-too-long = demasiado largo
grade-mark-unfinished = sin terminar
grade-mark-illegal = ✗ no válido
grade-mark-wrong = ✗ incorrecto
grade-hints =
    { $count ->
        [one] { $count } pista
       *[other] { $count } pistas
    }
grade-earlier =
    { $count ->
        [one] { $count } anterior
       *[other] { $count } anteriores
    }
grade-earlier-by = Anterior: { $name }
grade-more-for = Más opciones para { $name }
grade-same-as = Es la misma persona que
grade-pupil-at = { $name } ({ $email })
grade-pupil-from = { $name } ({ $source }, línea { $line })
grade-count-instead = Contar esta entrega
grade-shared-address = Las entregas de { $names } llegaron desde { $email }, así que comparten fila. Si son de dos estudiantes, sepáralas en el menú de esa fila.
grade-nobody = nadie más
grade-part = Esta entrega es de otra persona
grade-solved-by = Resuelto por
grade-solved = { $solved } de { $all }
grade-commonest = Error más común
grade-mistake-count =
    { $count ->
        [one] { $count } estudiante:
       *[other] { $count } estudiantes:
    }
grade-comment = Tu comentario sobre este ejercicio
grade-has-comment = con comentario
grade-copy-reply = Copiar el enlace de respuesta
grade-reply-means = El enlace de respuesta vuelve a abrir este trabajo, con todos tus comentarios.
grade-choose-outputs = Elegir las salidas de los programas para el ejercicio { $task }
grade-batches = Textos pegados y archivos
grade-source-again = { $name } ({ $number })
grade-batch =
    { $more ->
        [0] { $source }
       *[other] { $source } y { $more } más
    }, { DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }: { $count ->
        [one] { $count } entrega
       *[other] { $count } entregas
    }
grade-version =
    { $count ->
        [0] { $title } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }, sin entregas)
        [one] { $title } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }, { $count } entrega)
       *[other] { $title } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }, { $count } entregas)
    }
grade-version-ungraded = { $title } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }, entregas por calificar)
grade-zip-too-large = «{ $name }» contiene más de { $mebibytes } MiB o más de { $files } archivos, así que no se leyó.
grade-zip-too-deep = «{ $name }» es un zip metido dentro de demasiados otros. Descomprímelo antes.
grade-zip-damaged = «{ $name }» está dañado o tiene contraseña. Vuelve a descargarlo.
grade-not-text = «{ $name }» es un tipo de documento que no se puede leer. Guárdalo como .xlsx, .csv o .txt.

term-title = Las notas del periodo
term-empty = Ninguna tarea tiene entregas todavía. Añádelas en «Calificar».
term-table = Notas por tarea
term-average = Promedio
term-mark = { $mark } %
term-missing = sin entrega
term-method = La nota es el porcentaje de ejercicios resueltos en la última entrega de cada estudiante, sin los extras. Lo que no se entregó no cuenta para el promedio.
term-export-xlsx = Exportar .xlsx
term-export-csv = Exportar a un libro de calificaciones
term-file = Notas del periodo
term-no-address =
    { $count ->
        [one] El archivo para el libro de calificaciones deja fuera a { $count } estudiante, que no tiene dirección de correo. Haz que tu formulario pida la dirección.
       *[other] El archivo para el libro de calificaciones deja fuera a { $count } estudiantes, que no tienen dirección de correo. Haz que tu formulario pida la dirección.
    }
term-keep = El registro de clase solo está en este navegador, que puede borrarlo. Guarda una copia.
term-save-book = Guardar el registro
term-open-book = Abrir un registro
term-book-file = Registro de clase, { DATETIME($time, day: "numeric", month: "short", year: "numeric") }
term-book-opened =
    { $count ->
        [one] El archivo tenía { $count } tarea, que ya está en tu registro de clase.
       *[other] El archivo tenía { $count } tareas, que ya están en tu registro de clase.
    }
term-not-a-book = Eso no es un registro de clase. Las entregas van en «Calificar».
term-book-newer = Ese registro de clase es de una versión más reciente de Boardwalk. Recarga la página e inténtalo de nuevo.
term-book-damaged = Ese registro de clase está incompleto o dañado. No se cambió nada.
term-book-damaged-at = Ese registro de clase está dañado en la entrada { $record }. No se cambió nada.

paper-worksheet = Hoja de ejercicios
paper-key = Soluciones
paper-key-to = Soluciones de «{ $title }»
paper-answer = La respuesta.
paper-own-answer = Una respuesta válida.
paper-no-own-answer = El enlace para la clase no incluye la respuesta a este ejercicio. Abre tu copia de la tarea para imprimirla.
paper-other-answers = Aquí hay una respuesta óptima para cada ejercicio. Cualquier otra con el mismo número de movimientos también es correcta.
paper-name = Nombre
paper-back = Volver
paper-print = Imprimir
