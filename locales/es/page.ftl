# Model-written, and not reviewed by a native speaker.

start-loading = Cargando…
start-cut-short = No se pudo cargar el juego: su script de inicio falta o está incompleto. Recarga la página.
start-failed = No se pudo cargar el juego. Comprueba tu conexión y recarga la página. Hace falta un navegador con WebAssembly, de 2023 o posterior.

header-name = Ninefold
header-pause = Pausar
header-resume = Reanudar
header-helped = Cuenta como con ayuda
header-full-game = Abrir en Ninefold

level-beginner = Iniciación
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
level-extreme = Extremo
level-unrated = Propio
level-daily = Diario: { $level }
level-about-beginner = Muchos números fáciles
level-about-easy = Basta con mirar bien
level-about-medium = Las notas ya ayudan
level-about-hard = Patrones entre las notas
level-about-expert = Cadenas de deducciones
level-about-extreme = Cadenas largas y ramas

color-red = rojo
color-orange = naranja
color-yellow = amarillo
color-green = verde
color-teal = turquesa
color-blue = azul
color-purple = morado
color-pink = rosa
color-gray = gris

number-two = dos
number-three = tres
number-four = cuatro
number-five = cinco
number-six = seis
number-seven = siete
number-eight = ocho
number-nine = nueve
number-decimal = { $whole },{ $tenths }

list-cell = fila { $row }, columna { $column }
list-next = { $list }, { $item }
list-next-clause = { $list }; { $item }
list-last = { $list } y { $item }
list-more-cells = { $cells }, y en { $more } más

cell-board = Tablero de sudoku
cell-label = Fila { $row }, columna { $column }, { $content }
cell-brief-label = { $content }, F{ $row } C{ $column }
cell-empty = vacía
cell-hidden = oculta
cell-given = { $label }, número inicial
cell-notes = { $label }, notas { $digits }
cell-center-notes = { $label }, notas centrales { $digits }
cell-repeated = { $label }, repetido
cell-wrong = { $label }, incorrecto
cell-marked = { $label }, marcada
cell-colored = { $label }, de color { $color }

change-entered = { $digit } escrito en { $cell }.
change-emptied = Casilla vaciada: { $cell }.
change-marks = Marcas cambiadas en { $cell }.
change-cells = { $count ->
    [one] { $count } casilla cambiada.
   *[other] { $count } casillas cambiadas.
}
change-entered-repeat = { $digit } escrito en { $cell }. Se repite.
change-noted = Nota { $digits } añadida en { $cell }.
change-struck = Nota { $digits } quitada de { $cell }.
change-drawings = Cambió un dibujo, un marcador o Auto.
change-given = El número de { $cell } es inicial.
change-nothing = Nada cambió en { $cell }.

mode-digits = Números.
mode-corner = Notas de esquina.
mode-center = Notas centrales.
mode-colors = Colores.

keypad-name = Teclado numérico
keypad-left = { $count } más
keypad-repeated = repite

tool-undo = Deshacer
tool-redo = Rehacer
tool-erase = Borrar
tool-notes = Notas
tool-hint = Pista
tool-more = Más
tool-center = Centro
tool-color = Color
tool-fill-notes = Poner notas
tool-clear-notes = Quitar notas
tool-expert = Avanzado
tool-blank = Vacía
tool-clear-all = Vaciar
tool-own = Los míos
tool-switch = Cambiar
tool-insert = Correr
tool-remove = Juntar

message-name = Mensajes
message-working = Calculando…
message-stop = Cancelar
message-cells-named = { " " }({ $cells })

notice-not-saved = El almacenamiento ha fallado y tus jugadas aún no se han guardado. Se sigue intentando.
notice-not-read = No se pudieron leer tus datos guardados. Inténtalo de nuevo o recarga la página.
notice-export = Exportar
notice-newer-save = Se apartó una partida de una versión más reciente. Se incluye al exportar.
notice-damaged-save = Se apartó una partida dañada. Se incluye al exportar.
notice-no-worker = Falló el proceso en segundo plano, así que no hay pistas. «Nuevo juego» usa sudokus incluidos.
notice-needs-worker = Eso necesita el proceso en segundo plano, que ha fallado. Prueba a recargar la página.
notice-not-loaded = No se pudo cargar esa parte del juego. Revisa tu conexión y vuelve a intentarlo.
notice-not-copied = El navegador no permitió copiar.
notice-update = Hay una nueva versión lista.
notice-reload = Recargar
notice-copied = Copiado.
notice-blocked = Este navegador bloquea el almacenamiento y tus jugadas no se guardan. Permite los datos del sitio o exporta.
notice-full = El almacenamiento está lleno y tus jugadas no se guardan. Libera espacio o exporta.
notice-lost = Se perdió la conexión con el almacenamiento y tus jugadas aún no se han guardado. Recarga la página.
notice-newer = Una versión más nueva usa tus partidas. Recarga la página para seguir guardando.
notice-not-kept = Tus jugadas no se conservan si sales de esta página.

play-idle = { $count ->
    [one] Falta { $count } casilla.
   *[other] Faltan { $count } casillas.
}
play-new = { $count ->
    [one] Queda una casilla. Completa cada fila, columna y caja del 1 al 9.
   *[other] Quedan { $count } casillas. Completa cada fila, columna y caja del 1 al 9.
}
play-resumed = { $count ->
    [one] Hola de nuevo: queda { $count } casilla.
   *[other] Hola de nuevo: quedan { $count } casillas.
}
play-select-first = Primero selecciona una casilla.
play-nothing-to-undo = No hay nada que deshacer.
play-nothing-to-redo = No hay nada que rehacer.
play-nothing-to-restart = Aún estás al principio.
play-restart = Reiniciar
play-restarted = Nuevo intento, que no cuenta para récords. «Deshacer» vuelve al anterior.
play-paused = En pausa. Pulsa cualquier casilla para seguir.
play-full-but-wrong = El tablero está lleno, pero se repite un número. Los botones de revisar te dirán dónde.
play-already-solved = Este sudoku ya está resuelto.
play-solved = Resuelto. «Deshacer» quita los números, pero seguirá contando como con ayuda.
play-corrected = { $count ->
    [one] Resuelto, con { $count } número corregido, en { $cells }. Cuenta como con ayuda.
   *[other] Resuelto, con { $count } números corregidos, en { $cells }. Cuenta como con ayuda.
}
play-won = Resuelto en { $time }. ¡Bien hecho!
play-won-with-help = Resuelto en { $time }, con ayuda. ¡Bien hecho!
play-won-replay = Resuelto en { $time }, en un nuevo intento. ¡Bien hecho!
play-won-by-solve = Resuelto con la ayuda de «Resolver».
play-another = Jugar otro
play-won-partly = Resuelto en { $time }, desde una posición empezada, así que no hay récord. ¡Bien hecho!
play-costs-streak = Tras «Resolver», este sudoku diario no contará para tu racha, aunque lo deshagas.
play-keep-playing = Seguir jugando
play-solve-anyway = Resolver igualmente

check-rows = Revisar filas
check-columns = Revisar columnas
check-subgrids = Revisar cajas
check-solve = Resolver
check-rows-ok = Las filas están bien.
check-columns-ok = Las columnas están bien.
check-subgrids-ok = Las cajas están bien.
check-rows-repeat = Las filas no están bien: { $clashes }.
check-columns-repeat = Las columnas no están bien: { $clashes }.
check-subgrids-repeat = Las cajas no están bien: { $clashes }.
check-rows-unfinished = { $count ->
    [one] Las filas aún no están listas: nada se repite, pero la fila { $numbers } tiene casillas vacías.
   *[other] Las filas aún no están listas: nada se repite, pero las filas { $numbers } tienen casillas vacías.
}
check-columns-unfinished = { $count ->
    [one] Las columnas aún no están listas: nada se repite, pero la columna { $numbers } tiene casillas vacías.
   *[other] Las columnas aún no están listas: nada se repite, pero las columnas { $numbers } tienen casillas vacías.
}
check-subgrids-unfinished = { $count ->
    [one] Las cajas aún no están listas: nada se repite, pero la caja { $numbers } tiene casillas vacías.
   *[other] Las cajas aún no están listas: nada se repite, pero las cajas { $numbers } tienen casillas vacías.
}
check-row-clash = la fila { $number } tiene { $often } veces el { $digit } (columnas { $places })
check-column-clash = la columna { $number } tiene { $often } veces el { $digit } (filas { $places })
check-subgrid-clash = la caja { $number } tiene { $often } veces el { $digit } ({ $places })
check-place = fila { $row } columna { $column }

flaw-clash = Este sudoku tiene un conflicto: { $clash }. Fíjate en { $cells }.
flaw-no-solution = Este sudoku no tiene solución: no se puede completar conservando todos sus números.
flaw-several-solutions = Este sudoku tiene varias soluciones, así que necesita más números iniciales.

link-no-puzzle = No se pudo abrir el enlace: no contiene ningún sudoku.
link-newer = No se pudo abrir el enlace: lo creó una versión más reciente de Ninefold.
link-length = { $count ->
    [one] No se pudo abrir el enlace: su sudoku tiene { $count } casilla, y no 81.
   *[other] No se pudo abrir el enlace: su sudoku tiene { $count } casillas, y no 81.
}
link-character = No se pudo abrir el enlace: «{ $character }» no es un número ni un punto.
link-damaged = No se pudo abrir el enlace: está dañado, y quizá incompleto.
link-offer = Tu partida continúa. El enlace contiene otra posición.
link-see = Ver la posición del enlace
link-shown = Esta es la posición del enlace. Tu partida está en «Partidas guardadas».

aloud-name = Lectura del tablero
aloud-read-row = Leer fila
aloud-read-column = Leer columna
aloud-read-subgrid = Leer caja
aloud-find-digit = Buscar un número
aloud-cells-left = Casillas restantes
aloud-next-empty = Siguiente casilla vacía
aloud-next-subgrid = Siguiente caja
aloud-next-repeat = Siguiente repetición
aloud-next-marked = Siguiente casilla marcada
aloud-go-to = Ir a una casilla
aloud-row = Fila { $number }: { $cells }. Faltan: { $missing }.
aloud-column = Columna { $number }: { $cells }. Faltan: { $missing }.
aloud-subgrid = Caja { $number }: { $cells }. Faltan: { $missing }.
aloud-blanks = { $count ->
    [one] vacía
   *[other] { $count } vacías
}
aloud-none = ninguno
aloud-left = { $count ->
    [one] Queda { $count } casilla.
   *[other] Quedan { $count } casillas.
}
aloud-nowhere = No hay ningún { $digit } en el tablero.
aloud-everywhere = El { $digit } está en { $cells }. No falta en ninguna caja.
aloud-places = { $count ->
    [one] El { $digit } está en { $cells }. Falta en la caja { $numbers }.
   *[other] El { $digit } está en { $cells }. Falta en las cajas { $numbers }.
}
aloud-which-digit = ¿Qué número? Púlsalo.
aloud-which-row = ¿Qué fila? Pulsa su número.
aloud-which-column = Fila { $row }. ¿Qué columna?
aloud-here = Estás en { $cell }.
aloud-no-empty = No hay casillas vacías.
aloud-no-repeat = No se repite ningún número.
aloud-no-marked = Ninguna pista, revisión o filtro marca una casilla.

dialog-calendar = Calendario
dialog-up-to = Nada más difícil que…
dialog-techniques = Técnicas para las pistas
dialog-menu = Menú
dialog-new-game = Nuevo juego
dialog-saved = Partidas guardadas
dialog-statistics = Estadísticas
dialog-settings = Ajustes
dialog-keys = Teclas
dialog-learn = Aprender
dialog-picker = Elige un sudoku
dialog-share = Compartir
dialog-print = Imprimir
dialog-course = Curso
dialog-this-game = Esta partida

language-name = Español
language-title = Idioma
language-automatic = El del navegador
language-unreviewed = Las traducciones las escribió un modelo de lenguaje y ningún hablante nativo las ha revisado.

button-close = Cerrar

hint-more = Pulsa «Pista» otra vez para saber más.
hint-apply = Aplicar pista
hint-needs-one-solution = Las pistas necesitan un sudoku con solución única.
hint-mistake = { $count ->
    [one] Hay un error en el tablero. Pulsa «Pista» para verlo.
   *[other] Hay más de un error en el tablero. Pulsa «Pista» para verlos.
}
hint-mistake-at = { $count ->
    [one] El número de { $cells } es un error. «Aplicar pista» lo borra, pero puede que otras jugadas dependan de él.
   *[other] Los números de { $cells } son errores. «Aplicar pista» los borra, pero puede que otras jugadas dependan de ellos.
}
hint-note-missing = { $count ->
    [one] Falta una nota: has tachado un número correcto. Pulsa «Pista» para ver dónde.
   *[other] Faltan notas en más de una casilla: has tachado números correctos. Pulsa «Pista» para ver dónde.
}
hint-note-missing-at = { $count ->
    [one] Falta una nota en { $cells }: el número que va ahí. «Aplicar pista» repone sus candidatos.
   *[other] Faltan notas en { $cells }: los números que van ahí. «Aplicar pista» repone sus candidatos.
}
hint-go-back = Volver a antes del error
hint-went-back = { $count ->
    [one] Has retrocedido { $count } jugada, hasta justo antes del error.
   *[other] Has retrocedido { $count } jugadas, hasta justo antes del error.
}
hint-erased = { $count ->
    [one] El error venía con la posición, así que solo se borró ese número.
   *[other] El primer error venía con la posición, así que solo se borraron los { $count } números incorrectos.
}
hint-out-of-budget = Se agotó el presupuesto de búsqueda antes de hallar el siguiente paso.
hint-out-of-techniques = Las técnicas que permites no encuentran ningún paso más.
hint-no-worker = Las pistas necesitan el proceso en segundo plano.
hint-reveal = «Aplicar pista» revelará el número de { $cell }.
hint-part-title = { $title }, parte { $part } de { $parts }
hint-in-parts = Por partes
hint-part = { $part } de { $parts }
hint-part-back = Parte anterior
hint-part-forward = Parte siguiente

tour-walkthrough = Paso a paso
tour-working = Buscando todo el camino lógico desde aquí.
tour-step = Paso { $number } de { $total }: { $technique } ({ $rating })
tour-plot = Paso, en un gráfico de dificultad
tour-solved = Resuelto
tour-solved-text = Todas las casillas están llenas, solo con lógica.
tour-stopped = La lógica llega hasta aquí
tour-out-of-budget = La búsqueda del siguiente paso agotó su presupuesto.
tour-out-of-techniques = Ninguna técnica permitida en las pistas encuentra otro paso.
tour-steps = Pasos
tour-line = { $number }. { $technique } ({ $rating })
tour-line-hardest = { $number }. { $technique } ({ $rating }), el paso más difícil
tour-summary = Resumen
tour-rated = La dificultad del sudoku es { $rating }: { $level }.
tour-rated-above = La dificultad del sudoku supera { $rating }: nivel { $level } como mínimo.
tour-hardest = El paso más difícil es el { $number }: { $technique }.
tour-count = { $technique } ×{ $times }
tour-counts = Técnicas: { $counts }.
tour-play-on = Jugar desde aquí
tour-playing-on = Esta es una partida nueva desde ese paso. La tuya está en «Partidas guardadas».
tour-copy-step = Copiar paso
tour-copy-path = Copiar todo
tour-previous = Anterior
tour-next = Siguiente
tour-lesson = Lección
tour-lessons = Lecciones
tour-about-lessons = Cada lección muestra un ejemplo real. Tu partida te espera.
tour-back-to-hint = Volver a la pista
tour-back-to-game = Volver al juego
tour-again = Primer paso
tour-short-path = Camino corto
tour-plain-path = Camino fácil
tour-hard-steps = Los pasos difíciles
tour-picture = Imagen

train-name = Entrenar
train-rating = Tu puntuación
train-start = Empezar
train-back = Volver al entrenamiento
train-today = La serie de hoy
train-first = Diez ejercicios determinan tu nivel. En cada uno haces una jugada y luego ves el paso que la justifica.
train-how = Un indicio cuesta la mitad del mérito. Lo que falles volverá otros días.
train-plan = Unos diez minutos. Hechos: { $done } de { $total }.
train-due = Fallos anteriores por repasar: { $count }.
train-tomorrow = Fallos por repasar mañana: { $count }.
train-done = Serie de hoy completada
train-summary = Has resuelto { $solved } de { $total }, en { $time }.
train-more = Es suficiente por hoy, pero puedes seguir.
train-missed = Para repasar
train-placing = Buscando tu nivel: { $done } de { $total }
train-progress = Hoy: { $done } de { $total }
train-extra = La serie de hoy y { $more } más
train-plot = De { $first } el día 1 a { $last } el día { $day }
train-no-plot = Cuando tengas nivel, aquí verás tu puntuación día a día.
train-families = Tu puntuación por familia
train-weakest = Tu técnica más floja
train-learn-next = Lo siguiente que aprender

rush-name = Contrarreloj
rush-about = Tres minutos de ejercicios cada vez más difíciles, o hasta { $misses } fallos
rush-left = Tiempo restante
rush-score = Aciertos: { $score }. Fallos: { $misses }.
rush-over = Fin de la contrarreloj. Aciertos: { $score }
rush-record = Es tu mejor marca.
rush-best = Tu mejor marca es { $score }.
rush-again = Otra vez

drill-place = Coloca un número: selecciona su casilla y púlsalo.
drill-remove = Elimina un candidato: selecciona su casilla y púlsalo. Una casilla llena resalta su número.
drill-nudge = Indicio
drill-nudged = Con un indicio: { $technique }
drill-no-note = No hay ningún { $digit } pequeño en { $cell }.
drill-does-not-go = El { $digit } no va en { $cell }.
drill-must-stay = El { $digit } no se puede eliminar de { $cell }, porque va ahí.
drill-unproved = Resulta que aciertas con el { $digit } de { $cell }, pero ningún paso de este nivel lo demuestra por sí solo.
drill-returned = Una vez fallaste esta posición. Ha vuelto girada y con otros números.

learn-techniques = Todas las técnicas
learn-untried = Aún sin probar
learn-lately = Últimos aciertos: { $right } de { $tried }
learn-mastered = Dominada
learn-example = { $technique }: cómo encontrarlo, ejemplo { $number }
learn-your-turn = Aquí hay otro. Búscalo tú antes de seguir.

lens-nearly-full = Recorre las filas, columnas y cajas en busca de las que tienen un solo hueco.
lens-copies = Toma un número, aquí el { $digit }, y localiza todas sus apariciones.
lens-crossing = Elige una casilla cuya fila, columna y caja reúnan muchos números distintos.
lens-short-cells = En cada fila, columna o caja, fíjate en las casillas con { $most } candidatos como mucho.
lens-scarce-digits = En cada fila, columna o caja, fíjate en los números con { $most } posiciones como mucho.
lens-one-digit = Mira un solo número cada vez: estas son todas las posiciones del { $digit }.
lens-one-unit = Detente donde sus posiciones estén a la vez en una caja y en una línea.
lens-short-lines = Quédate con las líneas donde tiene { $most } posiciones como mucho, y mira cuáles se alinean.
lens-two-places = Busca dónde tiene el { $digit } solo dos posiciones, y extremos que se vean entre sí.
lens-pairs = Parte de las casillas que tienen solo dos candidatos.
lens-twins = Entre ellas, busca el mismo par repetido.
lens-pairs-with = Toma las que comparten un número, aquí el { $digit }, e intenta unir dos a través de otras casillas.

practice-start = Practicar
practice-show-answer = Ver respuesta
practice-title = Práctica: { $technique }
practice-found = Lo encontraste: { $technique }
practice-answer = La respuesta: { $technique }
practice-find = Encuentra el patrón en este tablero.
practice-find-last = Busca una fila, columna o caja con una sola casilla vacía.
practice-find-place = Busca un número al que le quede un solo sitio en alguna fila, columna o caja.
practice-find-digit = Busca una casilla donde solo quepa un número.
practice-find-note = Busca una casilla con una sola nota.
practice-place = Selecciona la casilla y pulsa el número que va en ella.
practice-remove = Selecciona una casilla que pierda un candidato y pulsa ese número.
practice-other-technique = Aún no: aciertas con el { $digit } de { $cell }, pero hace falta otra técnica para demostrarlo.
practice-missing = No hay ningún ejemplo de esa técnica.

rules-title = Las reglas
rules-text =
    Un sudoku empieza con algunos números iniciales. Rellena las demás casillas con números del 1 al 9.
    Solo hay una forma de hacerlo, y nunca hace falta sumar ni adivinar.
rules-rows = Filas
rules-rows-text = Cada una de las nueve filas debe tener cada número una vez.
rules-columns = Columnas
rules-columns-text = Lo mismo vale para las nueve columnas.
rules-subgrids = Cajas
rules-subgrids-text =
    Y para cada caja: un bloque de nueve casillas entre líneas gruesas. Se numeran como las teclas de un teléfono, así que esta es la caja 1.
    Las filas, las columnas y las cajas se llaman unidades.
rules-first-move = Tu primera jugada
rules-first-move-before = Busca una unidad con una sola casilla vacía y mira qué número le falta.
rules-first-move-after = Eso es todo. Si te atascas, «Pista» te muestra dónde mirar.

notes-title = Tomar notas
notes-text =
    Los números que aún podrían ir en una casilla son sus candidatos. Los sudokus más difíciles se resuelven descartándolos, así que anótalos en pequeño.
    Pulsa «Notas» y las teclas escribirán notas. Pulsa un número otra vez para tacharlo.
notes-all = Todos los candidatos
notes-all-text =
    «Poner notas», dentro de «Más», escribe todos los candidatos por ti.
    Después, cada número que coloques se borra de las notas de su fila, su columna y su caja.
notes-last = La última nota
notes-last-before = Cuando a una casilla le queda una sola nota, ese es su número.
notes-last-after = Toca dos veces esa casilla para escribirlo.
notes-legend = Cómo leer una pista
notes-legend-text =
    Las pistas más difíciles dibujan sobre los candidatos, los números pequeños. Uno dentro de un círculo forma parte del patrón o se supone verdadero. Uno en un recuadro discontinuo cumple el papel contrario o se supone falso. Uno tachado se puede eliminar, y un círculo relleno es un número que colocar.
    Una flecha continua lleva a un candidato que entonces debe ser verdadero, y una discontinua, a uno que debe ser falso. Un marco continuo señala una unidad de la que parte el razonamiento, y uno discontinuo, una sobre la que actúa. Las letras nombran las casillas que menciona el texto.

course-about = Cada etapa tiene una lección, tres ejercicios y un sudoku que no requiere nada de las siguientes. Empieza por donde quieras.
course-start = Empezar el curso
course-continue = Seguir el curso: { $topic }
course-suggested = Tus partidas sugieren: { $topic }
course-stage = { $number }. { $topic }
course-stage-begun = { $number }. { $topic } (empezada)
course-solve-cost = Resolver no termina la etapa. Hace falta un sudoku que acabes tú, con pistas o sin ellas.
course-stage-finished = { $number }. { $topic } (etapa superada)
course-solved = Ejercicios resueltos: { $solved } de { $total }.
course-practiced = Ya puedes con un sudoku entero.
course-skip = Saltar al sudoku
course-puzzle = Jugar el sudoku
course-stage-done = Con eso terminas esta etapa.
course-all-done = Con eso terminas todo el curso.
course-next = Próxima etapa

coach-first = Es tu primer tiempo en el nivel { $level }.
coach-best = Es tu mejor tiempo en nivel { $level }.
coach-streak = { $count ->
    [one] Racha diaria: { $count } día.
   *[other] Racha diaria: { $count } días.
}
coach-daily = Te espera el sudoku de hoy de nivel { $level }.
coach-play-daily = Jugar el de hoy
coach-share = Compartir resultado
coach-shared = Sudoku Ninefold: { $game }
coach-shared-daily = Sudoku Ninefold: { $game }, { $date }
coach-shared-alone = Resuelto en { $time }, sin ayuda.
coach-shared-helped = Resuelto en { $time }, con ayuda.
coach-shared-replay = Resuelto en { $time }, en un nuevo intento.
coach-time = Tu tiempo
coach-typical = Típico
coach-faster = Es { $time } más rápido que tu media en nivel { $level }.
coach-slower = Es { $time } más que tu media en nivel { $level }.
coach-shared-partly = Resuelto en { $time }, desde una posición empezada.

calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-solved = { $date }, resuelto
calendar-started = { $date }, empezado
calendar-missed = { $date }, sin jugar
calendar-today = { $date }, hoy
calendar-future = { $date }, aún por llegar
calendar-in-streak = { $label }, en racha
calendar-legend = Una marca indica un día resuelto, y un marco discontinuo, uno empezado. Solo un sudoku resuelto en su día, de cualquier nivel, alarga la racha: esos días van subrayados.

review-name = Análisis
review-moves = Tus jugadas
review-plot = Jugada, en un gráfico del tiempo empleado
review-nothing = No has colocado ningún número por tu cuenta en esta partida.
review-flawless = { $count ->
    [one] Colocaste { $count } número, y se deducía por lógica.
   *[other] Colocaste { $count } números, y todos se deducían por lógica.
}
review-placed = { $count ->
    [one] Colocaste { $count } número ({ $slips }).
   *[other] Colocaste { $count } números ({ $slips }).
}
review-mistakes = { $count ->
    [one] { $count } error
   *[other] { $count } errores
}
review-leaps = { $count ->
    [one] { $count } salto
   *[other] { $count } saltos
}
review-hints = { $count ->
    [one] { $count } con pista
   *[other] { $count } con pistas
}
review-time = Lo que más tiempo llevó ({ $time } de { $total }): { $technique }.
review-no-times = Esta partida se guardó sin tiempos.
review-advice = Lo próximo que practicar: { $technique }.
review-move = Jugada { $number } de { $total }: { $verdict }
review-line = { $digit } en { $cell }: { $verdict }
review-line-paused = { $digit } en { $cell }: { $verdict }, tras { $time }
review-mistake = error
review-leap = salto
review-hinted = { $technique }, con pista
review-revealed = salto, con pista
review-pause = Una pausa de { $time }
review-easiest = Esta era la forma más fácil de seguir:
review-was-reasoned = El { $digit } de { $cell } requería varios pasos. Este era el más difícil:
review-misled = { $technique }, a partir de un número erróneo
review-was-misled = El { $digit } de { $cell } se deducía de un número erróneo del tablero, así que no cuenta ni a favor ni en contra.
review-followed = { $count } a partir de un número erróneo
review-cost = Esta partida no está terminada, así que ahora cuenta como jugada con ayuda.
review-was-mistake = El { $digit } no va en { $cell }.
review-was-leap = El { $digit } de { $cell } es correcto, pero ninguna técnica de las que pide este sudoku lo mostraba aún. Buena intuición, o viste más allá.
review-was-clever = El { $digit } de { $cell } es correcto, aunque de momento solo lo mostraba algo más difícil de lo que pide este sudoku. Si viste esto, buen ojo:
review-was-revealed = Una pista dio el { $digit } de { $cell }.
review-key-moments = Momentos clave
review-back = Volver al análisis
review-own = { $technique }, hallazgo tuyo
review-was-own = Tu propia cadena llevó al { $digit } de { $cell }.

steps-name = Todos los pasos
steps-searching = Buscando. Elige un paso para dibujarlo.
steps-found = { $count ->
    [one] Aquí hay { $count } paso.
   *[other] Aquí hay { $count } pasos.
}
steps-stopped = { $count ->
    [one] Búsqueda detenida, con { $count } paso encontrado.
   *[other] Búsqueda detenida, con { $count } pasos encontrados.
}
steps-cut-short = Se agotó el presupuesto para { $techniques }, así que puede haber más.
steps-stop = Detener
steps-group = { $technique } ({ $found })
steps-singles = Jugar los únicos
steps-best = Mejores primero
steps-fold = Por técnica
steps-filter-help = Pulsa una casilla o un número para filtrar.
steps-filtered = Pasos en el filtro: { $count } de { $total }. Borrar lo quita.
steps-group-finishing = { $technique } ({ $found }), puede terminar el sudoku
steps-line = { $conclusion } Casillas que llena: { $cells }.
steps-line-finishing = { $conclusion } Después bastan los únicos.

expert-name = Herramientas para expertos
expert-automatic = Auto
expert-filter = Filtro
expert-pairs = Pares
expert-paint = Pintar
expert-strong = Fuerte
expert-weak = Débil
expert-bookmark = Marcar
expert-go-back = Volver
expert-steps = Pasos
expert-automatic-on = Los candidatos se actualizan solos. En la casilla seleccionada, toca uno para tacharlo.
expert-automatic-off = Los candidatos vuelven a ser cosa tuya.
expert-filter-help = Pulsa números para filtrar por ellos. «Borrar» quita el filtro.
expert-filter-digits = Casillas con { $digits }: { $cells }.
expert-filter-pairs = Casillas con dos candidatos: { $cells }.
expert-filter-both = Casillas con dos candidatos y { $digits }: { $cells }.
expert-filter-off = El filtro está desactivado.
expert-filtered = en el filtro
expert-paint-help = Toca un candidato, o pulsa su número, para colorearlo; repite para cambiar de color.
expert-strong-help = Elige dos candidatos para un enlace fuerte: toca cada uno o pulsa su número.
expert-weak-help = Elige dos candidatos para un enlace débil: toca cada uno o pulsa su número.
expert-no-candidate = Selecciona una casilla con el candidato { $digit }.
expert-first-end = Un enlace empieza en el { $digit } de { $cell }. Elige el otro extremo.
expert-no-end = No se trazó ningún enlace.
expert-unlinked = Enlace eliminado.
expert-erased = Esas casillas ya no tienen candidatos coloreados ni enlaces.
expert-circle = { $digit } en un círculo azul
expert-square = { $digit } en un cuadrado naranja
expert-diamond = { $digit } en un rombo verde
expert-triangle = { $digit } en un triángulo morado
expert-uncolored = { $digit } sin color
expert-strong-link = enlace fuerte del { $digit } al { $other } de { $cell }
expert-weak-link = enlace débil del { $digit } al { $other } de { $cell }
expert-bookmarked = Marcador { $number } creado. «Volver» te trae aquí.
expert-went-back = De vuelta en el marcador { $number }. Pulsa «Volver» otra vez para quitarlo.
expert-unmarked = Marcador eliminado.
expert-no-bookmark = No hay ningún marcador. Crea uno con «Marcar».
expert-false-link = { $link }, falso

read-too-large = Ese archivo supera el límite de 20 MB.
read-unreadable = No se pudo abrir ese archivo.
read-refused = No se pudo leer como sudoku. { $cause }
read-skipped = { $count ->
    [one] No se pudo leer un sudoku. { $cause }
   *[other] No se pudieron leer { $count } sudokus. { $cause }
}

editor-title = Tu propio sudoku
editor-read = Esto es lo que se leyó
editor-numbered = Sudoku { $number } de { $total }
editor-edit = Editar iniciales
editor-play = Jugar este sudoku
editor-pick-another = Elegir otro
editor-givens = Números iniciales
editor-back = Volver al editor
editor-fix-first = Opción 1
editor-fix-second = Opción 2
editor-fix-third = Opción 3
editor-redundant = ¿Sobran?
editor-minimal = No sobra ningún número inicial: sin cualquiera de ellos, hay varias soluciones.
editor-redundant-at = { $count ->
    [one] Sobra el número inicial marcado, en { $cells }.
   *[other] Se podría quitar cualquiera de los { $count } números iniciales marcados, aunque quizá no dos: { $cells }.
}
editor-mend-first = Corrige los números iniciales antes de jugar.
editor-leave = Cancelar

picture-take = Tomar una foto
picture-choose = Desde una imagen
picture-reading = Leyendo la imagen en este dispositivo…
picture-check = Compáralo con la imagen.
picture-unsure = Compara las casillas marcadas con la imagen: { $cells }.
picture-which = ¿Cuáles de estos son números iniciales?
picture-press = La imagen no lo muestra. Pulsa un número marcado para cambiarlo.
picture-givens = Iniciales: { $cells }.
picture-entries = Tuyos: { $cells }.
picture-settled = Así está bien
picture-swap = Cambiar todos
picture-enlarge = La imagen, enderezada. Pulsa para ampliarla.
picture-whole = La imagen, enderezada
picture-undecodable = Este navegador no puede abrir esa imagen. Puede estar dañada o tener un formato como HEIC. Prueba con una captura de pantalla.
picture-too-large = Esa imagen supera el límite de 64 MB o 110 megapíxeles.
picture-other-size = Ese tablero parece de { $rows }×{ $columns }. Solo se leen tableros enteros de 9×9.
picture-cut-off = Una parte del tablero quedó fuera de la imagen.
picture-no-grid = No se encontró ningún tablero.
picture-drag = Arrastra las cuatro esquinas hasta las del tablero, o toma otra foto: desde arriba, enfocada y con el tablero entero.
picture-no-digits = No se encontró ningún sudoku entre esas esquinas.
picture-corners = ¿Dónde está el tablero?
picture-corner = Esquina { $number }: arrástrala o usa las flechas
picture-read = Leer el tablero

verdict-empty = Selecciona una casilla y escribe los números iniciales.
verdict-solved = Este tablero ya está resuelto.
verdict-rated = Solución única, con { $givens } números iniciales. Su dificultad es { $rating }: { $level }.
verdict-rated-above = Solución única, con { $givens } números iniciales. Su dificultad supera { $rating }: nivel { $level } como mínimo.
verdict-clash = Hay un conflicto: { $clash }.
verdict-two-typos = No hay solución, y ninguna corrección aislada deja una única: busca dos erratas.
verdict-typo = No hay solución. Compara con el original, empezando por lo más probable:
verdict-change = { $number }. ¿Hay un { $digit } en { $cell }?
verdict-add = { $number }. ¿Falta un { $digit } en { $cell }?
verdict-remove = { $number }. ¿Está vacía la casilla de { $cell }?
verdict-move = { $number }. ¿El número inicial de { $from } va en { $to }?
verdict-swap = { $number }. ¿Están intercambiadas las casillas ({ $one }) y ({ $other })?
verdict-several = Hay varias soluciones, así que faltan números iniciales. Dos de ellas difieren en las casillas marcadas: { $cells }.
verdict-so-far = { $count ->
    [one] { $count } número inicial por ahora.
   *[other] { $count } números iniciales por ahora.
}
verdict-fix-erase = { $cell } vacía

new-game-daily-solved = El de hoy está resuelto: { $level }
new-game-own = Tu propio sudoku
new-game-type = Escribirlo
new-game-file = Abrir un archivo
new-game-paste = Pegar un sudoku
new-game-paste-here = O pégalo aquí
new-game-read = Leer este texto
new-game-collections = Colecciones
new-game-about-up-to = El sudoku requiere la técnica que elijas, y ninguna de las posteriores.
new-game-today = Hoy
new-game-daily = Jugar el de hoy: { $level }
new-game-daily-started = Seguir el de hoy: { $level }
new-game-start = Empezar uno nuevo

saved-unfinished = Sin terminar
saved-finished = Terminadas
saved-to-go = { $count ->
    [one] Falta { $count } casilla · { $time }
   *[other] Faltan { $count } casillas · { $time }
}
saved-solved = Resuelto en { $time }
saved-more = Mostrar más
saved-delete = Eliminar
saved-deleted = Partida eliminada: { $game }
saved-bring-back = Recuperar
saved-gone = Eso ya no está guardado aquí.
saved-export = Exportar todo
saved-import = Importar
saved-where = Las partidas, las estadísticas y los ajustes se guardan solo en este navegador. Expórtalos para llevarlos a otro.
saved-name = { $game } · { $date }
saved-current = En juego
saved-drafts = En el editor
saved-find = Buscar una partida
saved-none = Ninguna partida tiene ese nombre, nivel, origen o fecha.
saved-review-helps = Análisis (cuenta como ayuda)
saved-partial = No se pudo leer el almacenamiento, así que esta copia es parcial. Le falta lo guardado antes y solo tiene lo pendiente de guardar (partidas: { $games }).

import-working = Importando…
import-added = { $count ->
    [one] Se añadió { $count } partida.
   *[other] Se añadieron { $count } partidas.
}
import-continued = { $count ->
    [one] Se fusionó { $count } que continuaba tu copia.
   *[other] Se fusionaron { $count } que continuaban tus copias.
}
import-diverged = { $count ->
    [one] Se guardó { $count } junto a tu copia, porque se jugaron por separado.
   *[other] Se guardaron { $count } junto a tus copias, porque se jugaron por separado.
}
import-known = { $count ->
    [one] { $count } ya estaba aquí.
   *[other] { $count } ya estaban aquí.
}
import-unread = { $count ->
    [one] No se pudo leer { $count } elemento, y se apartó: { $names }
   *[other] No se pudieron leer { $count } elementos, y se apartaron; entre ellos: { $names }
}
import-newer = Esa copia de seguridad es de una versión más reciente. Recarga la página y vuelve a intentarlo.
import-damaged = La cabecera de esa copia está dañada, así que no se importó nada.
import-not-stored = El almacenamiento está bloqueado o ha fallado, así que no se importó nada.
import-no-room = No hay espacio para esa copia, así que no se importó nada.
import-lacks = { $count ->
    [one] Falta { $count } elemento en el archivo.
   *[other] Faltan { $count } elementos en el archivo.
}
import-cut-short = El archivo está cortado, así que pueden faltar sus últimos elementos.
import-settings = Se tomaron sus ajustes, pues aquí no tenías ninguno.

picker-read = { $count ->
    [one] { $count } sudoku leído. { $warning }
   *[other] { $count } sudokus leídos. { $warning }
}
picker-find = Número o título
picker-puzzle = Sudoku { $number }
picker-puzzle-solved = Sudoku { $number }, resuelto
picker-pasted = Sudokus pegados
picker-progress = Resueltos: { $solved } de { $total }
picker-next-puzzle = Siguiente sudoku
picker-print = Imprimir un cuadernillo
picker-remove = Quitar colección
picker-keep = Guardar colección
picker-not-kept = El almacenamiento está bloqueado o lleno, así que esta colección no se guarda.
picker-page = Página { $page } de { $pages }
picker-previous = Página anterior
picker-next = Página siguiente

statistics-level = Nivel
statistics-solved = Resueltos
statistics-best = Récord
statistics-average = Promedio
statistics-helped = Con ayuda
statistics-latest = Últimos tiempos
statistics-no-times = Resuelve un sudoku de este nivel y su tiempo aparecerá aquí.
statistics-chart = Del más antiguo al más reciente: { $times }
statistics-streak = Racha diaria
statistics-reasoning = { $count ->
    [one] Tu razonamiento en la última partida
   *[other] Tu razonamiento en las últimas { $count } partidas
}
statistics-technique = Técnica
statistics-digits = Aciertos
statistics-each = Tiempo medio
statistics-missed = Sin ver
statistics-slips = Errores: { $mistakes }. Saltos: { $leaps }.
statistics-best-streak = Mejor racha
statistics-empty = Cuando resuelvas un sudoku, aquí verás tus tiempos, tu racha y cómo evolucionan.
statistics-legend = Un punto hueco es una partida con ayuda. La línea es la media de cinco.
statistics-records = El mejor tiempo y la media son de sudokus enteros, al primer intento y sin ayuda.

settings-theme = Tema
settings-system = Sistema
settings-light = Claro
settings-dark = Oscuro
settings-notation = Notación de las pistas
settings-words = Con palabras
settings-coordinates = r1c2
settings-eureka = Eureka
settings-digit-first = Primero el número: elige un número y toca casillas
settings-clear-notes = Colocar un número lo borra de las notas cercanas
settings-highlight-units = Sombrear la fila, la columna y la caja seleccionadas
settings-highlight-digit = Resaltar el número seleccionado
settings-mark-repeats = Marcar las repeticiones al escribir
settings-mark-mistakes = Marcar los números que difieren de la solución (cuenta como ayuda)
settings-count-digits = Mostrar cuántos quedan de cada número
settings-show-clock = Mostrar el reloj
settings-keys-anywhere = Las teclas funcionan aunque el tablero no tenga el foco
settings-keep-awake = Mantener la pantalla encendida al jugar
settings-more-tools = Mostrar más herramientas: notas centrales, colores, poner notas
settings-expert-tools = Mostrar las herramientas para expertos: filtros, enlaces, marcadores, todos los pasos
settings-brief-labels = Etiquetas de casilla breves para lectores de pantalla
settings-about-techniques = Las pistas, «Paso a paso» y «Todos los pasos» usan solo las técnicas marcadas.
settings-playing = Al jugar
settings-board = Resaltado
settings-tools = Herramientas
settings-device = Pantalla y teclado

share-puzzle = El sudoku
share-position = Mi posición
share-link = Enlace
share-copy-link = Copiar enlace
share-qr-code = El enlace como código QR
share-others = Para foros y otros programas
share-line = Copiar en una línea
share-grid = Copiar como tablero
share-pencil-marks = Copiar candidatos
share-picture = Guardar como SVG
share-not-copied = El navegador no permitió copiar. Selecciona el texto y cópialo tú.
share-png = Guardar como PNG
share-embed = Copiar código para insertar
share-no-picture = El navegador no ha podido crear la imagen.

print-this = Imprimir este sudoku
print-puzzle = Este sudoku
print-new = Sudokus nuevos
print-collection = La colección
print-levels = Niveles: uno o varios
print-first = Empezar por el sudoku (1 a { $most })
print-count = Cuántos sudokus (hasta { $most })
print-title = Título
print-per-page = Sudokus por página
print-booklet = Imprimir el cuadernillo
print-making = Preparando las páginas: { $done } de { $total }
print-caption = Sudoku · { $level }
print-puzzle-caption = Sudoku { $number } · { $level }
print-answer-caption = Solución { $number } · { $level }
print-out-of-range = Escribe un número entero del 1 al { $most }.
print-flawed = { $count ->
    [one] { $count } sudoku no tiene una única solución y va sin respuesta.
   *[other] { $count } sudokus no tienen una única solución y van sin respuesta.
}
print-drills = Ejercicios
print-worksheet = Imprimir la ficha
print-technique = Técnica
print-by-level = Cualquiera, por nivel
print-set = Serie (1 a { $most }): cada una tiene otros sudokus
print-candidates = Candidatos
print-name-line = Una línea para el nombre
print-name = Nombre:
print-codes = Códigos QR que abren cada sudoku, con pistas
print-answers = Soluciones, en hojas aparte
print-place-caption = { $number }. Coloca un número
print-remove-caption = { $number }. Elimina un candidato
print-step-caption = { $number }. { $conclusion }

keys-digits = 1 a 9
keys-enter = Escribir un número
keys-shift-digit = Mayús + número
keys-note = Poner o quitar una nota de esquina
keys-delete = Supr, Retroceso, 0
keys-arrows = Flechas
keys-move = Moverse; con Mayús, seleccionar más casillas
keys-home = Inicio, Fin, Re Pág, Av Pág
keys-edge = Ir a un borde
keys-space = Espacio, Intro
keys-press = Pulsar la casilla; dos veces, escribir su única nota
keys-control-a = Ctrl + A
keys-select-all = Seleccionar todas las casillas
keys-n = N o X, C, V
keys-modes = Notas de esquina, notas centrales, colores
keys-z = Z
keys-digit-mode = Volver a los números
keys-f = F
keys-fill = Poner todas las notas
keys-control-z = Ctrl + Z, Ctrl + Y
keys-undo = Deshacer, rehacer
keys-h = H, A
keys-hint = Pista, aplicar la pista
keys-p = P
keys-escape = Esc
keys-leave = Cerrar o quitar la selección
keys-question = ?
keys-list = Esta lista
keys-shifted = Mayús + { $letter }
keys-automatic = Candidatos automáticos
keys-filter = Filtrar por números
keys-pairs = Filtrar casillas con dos candidatos
keys-paint = Colorear candidatos
keys-strong = Trazar enlaces fuertes
keys-weak = Trazar enlaces débiles
keys-bookmark = Marcar la posición
keys-go-back = Volver al marcador
keys-chain = Dibujar una cadena y comprobarla
keys-why = Preguntar por qué un número va o no en una casilla

source-generated = Creado por Ninefold
source-link = De un enlace
source-typed = Escrito a mano
source-read = De un archivo o un texto
source-picture = De una imagen
source-collected = De una colección
source-brought = Tu propio sudoku

install-offer = Ninefold puede ser una app y funciona sin conexión.
install-now = Instalar
install-keep = Protege tus partidas en la pantalla de inicio.
install-how = Cómo
install-decline = No, gracias
install-title = Añadir a la pantalla de inicio
install-why = Safari borra los datos de un sitio tras siete días sin visitarlo. En la pantalla de inicio, Ninefold tiene su propio almacenamiento, que se conserva.
install-export = Guarda tus partidas en un archivo.
install-add = En el menú Compartir del navegador, elige «Añadir a pantalla de inicio» o, en un Mac, «Añadir al Dock».
install-import = Abre Ninefold allí y elige ese archivo con «Importar», en «Partidas guardadas».

chain-name = Cadena
chain-help = Elige los candidatos en orden, primero el enlace fuerte. Para un grupo, selecciona sus casillas.
chain-link-holds = El enlace es válido. Aún no se demuestra nada.
chain-proves-nothing = Todos los enlaces son válidos, pero la cadena no elimina nada aquí.
chain-proves = { $technique }: { $conclusion }
chain-apply = Aplicar cadena
chain-clear = Borrar enlaces
chain-cleared = Se borraron los enlaces.
chain-write = Pegar una cadena
chain-title = Comprobar una cadena escrita
chain-about = Pégala o escríbela en notación Eureka, como en los foros: { $example }
chain-check = Comprobar
chain-draw = Dibujar cadena
chain-leave = Dejar de dibujar

why-name = ¿Por qué?
why-other = ¿Por qué no…?
why-which = Selecciona una casilla y pulsa un número para ver por qué va ahí o no. Cuenta como ayuda.
why-digit = ¿Por qué { $digit }?
why-not-digit = ¿Por qué no { $digit }?
why-title = { $question } { $technique }
why-step = { $question } Paso { $number } de { $total }: { $technique }
