### Model-translated from ../en/.

site-name = Boardwalk
puzzles = Puzles
result = Resultado
solve = Resolver
method = Método
more = (más)
why = ¿Por qué?
explore = Explorar
experiment = Experimento
tool =
    { $pointer ->
        [finger] Al tocar una casilla pones
       *[mouse] Al hacer clic pones
    }
undo = Deshacer
redo = Rehacer
close = Cerrar
dismiss = Descartar
seed = Semilla
copied = Copiado
choose-file = Elegir un archivo
save-copy = Guardar una copia
file-too-large = { $name } supera el límite de { $mebibytes } MiB.
too-large-to-watch = Este experimento necesita un tablero de { $most } casillas como máximo.
size = { $rows } × { $columns }
move-count =
    { $moves ->
        [one] { $moves } movimiento
       *[other] { $moves } movimientos
    }

broken = Algo falló en esta pantalla. Tu trabajo está guardado: recarga la página para seguir.
unsaved = Este navegador no puede guardar tu trabajo. Antes de salir, copia un enlace o guarda un archivo.
may-forget = Este navegador puede borrar tu trabajo con el tiempo. En un archivo no se pierde.
cannot-copy = El navegador no deja que la página copie. Copia tú este texto.
cannot-print = El sitio que muestra Boardwalk no le deja imprimir. Abre esta dirección en otra pestaña e imprime desde allí.
no-web-assembly = Boardwalk necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado. Prueba con una versión reciente de Firefox, Chrome, Edge o Safari.
cannot-load = No se pudo cargar una parte de Boardwalk. Revisa la conexión y recarga la página.
too-old = Este navegador es demasiado antiguo para Boardwalk. Hace falta al menos Safari { $safari }, Chrome o Edge { $chrome }, o Firefox { $firefox }.

job-working = Calculando…
job-cancel = Cancelar
job-cancelled = Se canceló, así que no se sabe la respuesta.
job-again = Reintentar
job-crashed = El solucionador se detuvo, quizá por falta de memoria. Tu trabajo está a salvo y puedes volver a intentarlo.

board-name =
    Tablero de { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    } y { $columns ->
        [one] { $columns } columna
       *[other] { $columns } columnas
    }
board-help = Las flechas van de casilla en casilla, y de diez en diez con Mayús. Intro o Espacio hace clic en la casilla. Las teclas más y menos acercan y alejan.
board-zoom-in = Acercar
board-zoom-out = Alejar
board-zoom-for-marks = Acerca la vista para ver las marcas.
board-fit = Ver todo el tablero
board-pan = Arrastrar para mover la vista
board-menu-name = Tablero
board-menu-size = Tamaño (filas x columnas)
board-menu-resize = Cambiar
board-menu-start = Casilla inicial
board-menu-move = Mover allí
board-menu-density = Rellenar el { $percent } %
board-menu-fill = Rellenar al azar
board-menu-clear = Vaciar
board-menu-paste = Pegar un tablero
board-menu-copy = Copiar el tablero
board-menu-svg = Guardar como SVG
board-menu-png = Guardar como PNG
board-menu-use = Usar este tablero
picture-name = { $puzzle }, { $size }
board-as-text = Una fila por línea: . es una casilla libre y # es una bloqueada

player-name = Reproductor
player-first = Ir al inicio
player-back = Retroceder
player-run = Ejecutar
player-pause = Pausar
player-forward = Avanzar
player-last = Ir al final
player-scrub = Movimiento
player-speed = Velocidad
player-speed-slow = Lenta
player-speed-normal = Normal
player-speed-fast = Rápida
player-speed-fastest = Máxima
player-at-start = Al inicio
player-count = { $step } / { $total }
moves-list = Los movimientos
moves-as-tables = El recorrido en tablas
moves-numbered = El tablero numerado
moves-square = Casilla
moves-download = Descargar los movimientos
stepper-run = Iniciar
stepper-stop = Parar
stepper-step = Un paso
stepper-restart = Reiniciar
stepper-pace = Ritmo
stepper-pace-slow = Lento
stepper-pace-brisk = Ágil
stepper-pace-fast = Rápido
player-move = Movimiento { $step } de { $total }: de { $from } a { $to }
moves-move = Movimiento
moves-row = Fila
moves-column = Columna

examples-name = Ejemplos
examples-lesson = Lección
examples-received = Ejercicios que abriste
examples-yours = Tus tableros
saved-entry = { $label } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") })
saved-remove = Borrar { $name }
saved-unreadable = Este navegador ya no puede leer ese trabajo.
saved-lost = Este navegador ya no puede leer una parte del trabajo que guardó, así que esa parte no se muestra.
saved-deleted = Se borró de este navegador.
saved-untitled = Sin título

share-name = Compartir
share-title = Compartir este puzle
share-way = Compartirlo
share-challenge = Como reto
share-with-answer = Con la respuesta
share-challenge-means = Quien lo reciba verá un juego, sin la respuesta: «{ $aim }»
share-answer-means = Quien lo reciba lo verá en modo libre, tal como está aquí y con el solucionador.
share-no-game = Este tablero no sirve como juego. { $reason }
share-link = Enlace
share-language = La clase lo verá en
share-language-own = Su propio idioma
share-copy-link = Copiar el enlace
share-copy-code = Copiar el código
share-save-file = Guardar como archivo
share-qr = Código QR
share-embed = Insertar en la página de un curso
share-snippet = Pega esto en el HTML de la página
share-too-long = Esto es demasiado grande para un enlace. Guárdalo como archivo y envía el archivo.
share-local = Este enlace solo funciona en este equipo. Envía el código o el archivo, o indica la dirección pública del sitio en «Ajustes».
open-name = Abrir un enlace o archivo
open-lead = ¿Te enviaron uno?
open-label = Pega un enlace o un código
open-action = Abrir
open-neither = Eso no es un enlace ni un archivo de Boardwalk, y tampoco encaja en este puzle. { $reason }

settings-name = Ajustes
settings-language = Idioma
settings-language-automatic = Automático
settings-model-translated = Esta traducción la escribió un modelo de IA y puede tener errores.
settings-theme = Tema
settings-theme-system = Automático
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-notation = Casillas
settings-notation-source = Automático
settings-notation-chess = Ajedrez (E4)
settings-notation-row-column = Fila, columna (4,4)
settings-projector = Modo proyector: texto grande, y los movimientos se pasan con un control de presentaciones
settings-leave-projector = Salir del modo proyector
settings-address = Dirección pública
settings-address-help = Si Boardwalk está publicado en la web, los enlaces que compartas llevarán allí.
settings-bad-address = Eso no es una dirección web, así que no se usará.
settings-single-file = Boardwalk en un solo archivo
settings-notices = Licencias
