### Model-translated from ../en/.

document-no-code = Aquí no hay ningún enlace ni archivo de Boardwalk. Copia el enlace entero, con lo que va después del #.
document-several-codes = Aquí hay varios enlaces distintos. Ábrelos de uno en uno.
document-code-cut = Este enlace está cortado. Vuelve a copiarlo entero o pide que te lo envíen como archivo.
document-code-altered = Este enlace se alteró por el camino. Vuelve a copiarlo o pide que te lo envíen como archivo.
document-newer-version = Esto necesita una versión más reciente de Boardwalk. Recarga la página o consigue la última versión.
document-link-too-large = Esto supera los { $mebibytes } MiB que caben en un enlace. Usa un archivo.
document-text-too-long = Esto supera los { $mebibytes } MiB que Boardwalk puede leer.
document-file-cut = Este archivo está incompleto. Pide otra copia.
document-file-malformed = Este archivo tiene un error: { $detail }.

document-in-task = Ejercicio { $task }: { $sentence }
document-square-not-free = El inicio, el final y las estrellas deben estar en casillas libres, y { $square } no lo es.
document-square-used-twice = El inicio, el final y cada estrella necesitan su propia casilla, pero hay dos en { $square }.
document-too-many-stars = Puede haber estrellas en { $limit } casillas como máximo.
document-nothing-to-substitute = Solo un programa del rey tiene comandos que sustituir.
document-no-such-game = Este puzle no se puede jugar con ese objetivo.
document-too-many-boards = Un ejercicio de programación puede tener { $limit } tableros como máximo.
document-too-many-tasks = Una tarea puede tener { $limit } ejercicios como máximo.
document-more-answers-than-tasks = Esta entrega tiene más respuestas que ejercicios.
