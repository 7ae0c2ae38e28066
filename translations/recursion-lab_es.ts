<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Recursion Lab</source>
        <translation>Acerca de Recursion Lab</translation>
    </message>
    <message>
        <source>Recursion Lab</source>
        <translation>Recursion Lab</translation>
    </message>
    <message>
        <source>Say what a function promises, trust that promise at each recursive call, and see how it is kept.</source>
        <translation>Di qué promete una función, confía en esa promesa en cada llamada recursiva y mira cómo se cumple.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Qt is used under the LGPL, version 3. German, Spanish and Chinese are model-translated.</source>
        <translation>Software libre con licencia MIT. Qt se usa bajo la LGPL, versión 3. El alemán, el español y el chino están traducidos por un modelo.</translation>
    </message>
</context>
<context>
    <name>ApplicationText</name>
    <message>
        <source>The window cannot open, because there is no display. Start it from a desktop, or use a command that needs none: see recursion-lab --help.</source>
        <translation>La ventana no puede abrirse porque no hay pantalla. Iníciala desde un escritorio o usa una orden que no la necesite: consulta recursion-lab --help.</translation>
    </message>
</context>
<context>
    <name>Backend</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
</context>
<context>
    <name>BeamerText</name>
    <message>
        <source>LaTeX cannot use this file name. Use only letters, digits, single spaces and _ . + ( ) -</source>
        <translation>LaTeX no puede usar este nombre de archivo. Usa solo letras, cifras, espacios sueltos y _ . + ( ) -</translation>
    </message>
    <message>
        <source>In the preamble:</source>
        <translation>En el preámbulo:</translation>
    </message>
</context>
<context>
    <name>BrokenFractalSnapshot</name>
    <message>
        <source>The base case is switched off</source>
        <translation>El caso base está desactivado</translation>
    </message>
    <message>
        <source>What will go wrong, and when? Step through it and see.</source>
        <translation>¿Qué fallará, y cuándo? Avanza paso a paso y lo verás.</translation>
    </message>
    <message>
        <source>Stopped at depth %1: no call will ever return</source>
        <translation>Detenido en la profundidad %1: ninguna llamada retornará</translation>
    </message>
    <message>
        <source>The width is down to %1, nothing is printed, and no right half has begun. With no base case, a real program goes on until its stack overflows.</source>
        <translation>El ancho ha bajado a %1, no se ha impreso nada y no ha empezado ninguna mitad derecha. Sin caso base, un programa real sigue hasta desbordar la pila.</translation>
    </message>
    <message>
        <source>Its width, %1, is narrow enough, but no line tests it.</source>
        <translation>Su ancho, %1, ya es bastante pequeño, pero ninguna línea lo comprueba.</translation>
    </message>
</context>
<context>
    <name>BrokenTowerSnapshot</name>
    <message>
        <source>is asked for %1 discs, which makes no sense</source>
        <translation>debe mover %1 discos, lo cual no tiene sentido</translation>
    </message>
    <message>
        <source>The base case is switched off</source>
        <translation>El caso base está desactivado</translation>
    </message>
    <message>
        <source>Two arguments are swapped on line %1</source>
        <translation>Hay dos argumentos intercambiados en la línea %1</translation>
    </message>
    <message>
        <source>What will go wrong, and when? Step through it and see.</source>
        <translation>¿Qué fallará, y cuándo? Avanza paso a paso y lo verás.</translation>
    </message>
    <message>
        <source>n is %1, but no line tests it, so the calls go on.</source>
        <translation>n vale %1, pero ninguna línea lo comprueba, así que las llamadas siguen.</translation>
    </message>
    <message>
        <source>This is the broken line. Is that really the call that is needed here?</source>
        <translation>Esta es la línea rota. ¿De verdad es esa la llamada que hace falta aquí?</translation>
    </message>
    <message>
        <source>Line %1 sent the smaller discs to dst, not to the spare peg, so now they are in the way.</source>
        <translation>La línea %1 envió los discos pequeños a dst, donde estorban, y no al poste auxiliar.</translation>
    </message>
    <message>
        <source>Line %1 takes the smaller discs from src, but they are already on dst.</source>
        <translation>La línea %1 pide los discos pequeños de src, pero para entonces están en dst.</translation>
    </message>
    <message>
        <source>Stopped: disc %1 cannot go from %2 to %3</source>
        <translation>Detenido: el disco %1 no puede ir de %2 a %3</translation>
    </message>
    <message>
        <source>No error this time</source>
        <translation>Se ha librado</translation>
    </message>
    <message>
        <source>A single disc never reaches the broken line. Try two.</source>
        <translation>Con un solo disco nunca se llega a la línea rota. Prueba con dos.</translation>
    </message>
    <message>
        <source>Stopped at depth %1: no call will ever return</source>
        <translation>Detenido en la profundidad %1: ninguna llamada retornará</translation>
    </message>
    <message>
        <source>n has gone past 1 down to %1, and no disc has moved. With no base case, a real program goes on until its stack overflows.</source>
        <translation>n ha pasado de 1 y ha bajado a %1 sin que se mueva un solo disco. Sin caso base, un programa real sigue hasta desbordar la pila.</translation>
    </message>
</context>
<context>
    <name>BuiltSubmission</name>
    <message>
        <source>It does not compile. %1</source>
        <translation>No compila. %1</translation>
    </message>
    <message>
        <source>It crashed: %1</source>
        <translation>Se ha cerrado con un error: %1</translation>
    </message>
    <message numerus="yes">
        <source>It was still running after %n second(s).</source>
        <translation>
            <numerusform>Seguía en marcha tras %n segundo.</numerusform>
            <numerusform>Seguía en marcha tras %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>It used more memory than is allowed.</source>
        <translation>Usó más memoria de la permitida.</translation>
    </message>
    <message>
        <source>It started more processes than are allowed.</source>
        <translation>Inició más procesos de los permitidos.</translation>
    </message>
    <message>
        <source>It printed or wrote more than is allowed.</source>
        <translation>Imprimió o escribió más de lo permitido.</translation>
    </message>
    <message>
        <source>it used memory that is not its own, or its recursion never ends.</source>
        <translation>usó memoria que no es suya, o su recursión no termina nunca.</translation>
    </message>
    <message>
        <source>it divided by zero.</source>
        <translation>dividió entre cero.</translation>
    </message>
    <message>
        <source>it was ended by signal %1.</source>
        <translation>lo terminó la señal %1.</translation>
    </message>
    <message>
        <source>The call %1 could not be made in it.</source>
        <translation>No se pudo hacer en él la llamada %1.</translation>
    </message>
</context>
<context>
    <name>CallQuestions</name>
    <message>
        <source>Depth %1</source>
        <translation>Profundidad %1</translation>
    </message>
    <message>
        <source>Line %1 of the call at depth %2</source>
        <translation>Línea %1 de la llamada de profundidad %2</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>Línea %1 de %2</translation>
    </message>
    <message>
        <source>A return ends one call. Its caller is still on the stack, with work left to do.</source>
        <translation>Un retorno termina una llamada. Quien la llamó sigue en la pila, con trabajo pendiente.</translation>
    </message>
    <message>
        <source>The function does not start again. The caller goes on from where it waited.</source>
        <translation>Nada vuelve al principio. Quien llamó retoma su trabajo donde lo dejó.</translation>
    </message>
    <message>
        <source>Those are the values of the call that returned, and they are gone. The caller has kept its own.</source>
        <translation>Esos son los valores de la llamada que retornó, y ya no existen. Quien la llamó conserva los suyos.</translation>
    </message>
    <message>
        <source>How many calls will this take?</source>
        <translation>¿Cuántas llamadas harán falta?</translation>
    </message>
    <message>
        <source>%1 has just begun. Count every call until it returns, this first one included.</source>
        <translation>%1 acaba de empezar. Cuenta todas las llamadas hasta que retorne, incluida esta primera.</translation>
    </message>
    <message>
        <source>Count the call itself, plus the total for each call that it makes: 1 + %1.</source>
        <translation>La propia llamada y todo lo que necesita cada una de las suyas: 1 + %1.</translation>
    </message>
    <message>
        <source>That leaves out the call that has just begun.</source>
        <translation>Eso omite la llamada que acaba de empezar.</translation>
    </message>
    <message>
        <source>That counts only until the first base case. After it, the callers make more calls.</source>
        <translation>Eso cuenta hasta el primer caso base. Después, las que esperan siguen y hacen más llamadas.</translation>
    </message>
    <message>
        <source>That is one call for each depth, but a call may make several.</source>
        <translation>Eso es una llamada por profundidad, pero una llamada puede hacer varias.</translation>
    </message>
    <message>
        <source>That counts only its direct calls, but those calls make calls too.</source>
        <translation>Eso cuenta las llamadas que hace ella, pero no las que hacen estas.</translation>
    </message>
    <message>
        <source>That counts each return as a call. A return starts nothing new.</source>
        <translation>Eso cuenta cada retorno como una llamada. Un retorno no empieza nada nuevo.</translation>
    </message>
    <message>
        <source>That includes the calls that wait, which began before this one.</source>
        <translation>Eso incluye las llamadas que esperan, que empezaron antes que esta.</translation>
    </message>
    <message>
        <source>How deep will the stack get?</source>
        <translation>¿Qué profundidad alcanzará la pila?</translation>
    </message>
    <message>
        <source>%1 has just begun. Give the greatest depth before it returns; the first call is at depth 1.</source>
        <translation>%1 acaba de empezar. Di la mayor profundidad antes de que retorne; la primera llamada tiene profundidad 1.</translation>
    </message>
    <message>
        <source>%1 began at depth %2, and its longest chain of calls adds %3.</source>
        <translation>%1 empezó en la profundidad %2, y su cadena de llamadas más larga añade %3.</translation>
    </message>
    <message>
        <source>A call does not take its caller&apos;s place. It gets a frame of its own, on top.</source>
        <translation>Una llamada no sustituye a quien la hizo. Recibe su propio marco, encima.</translation>
    </message>
    <message>
        <source>That counts from depth 0, not from 1.</source>
        <translation>Eso toma su profundidad como 0, y es 1.</translation>
    </message>
    <message>
        <source>That is one too few: a base case is a call too, with its own frame.</source>
        <translation>Falta una: un caso base también es una llamada, con su propio marco.</translation>
    </message>
    <message>
        <source>That adds up all the calls, but they are not all active at once.</source>
        <translation>Eso suma todas las llamadas, pero no están todas activas a la vez.</translation>
    </message>
    <message>
        <source>A base case makes no further call, so nothing comes on top of it.</source>
        <translation>Un caso base no hace más llamadas, así que no se apila nada encima.</translation>
    </message>
    <message>
        <source>The arguments on line %1 are worked out from this call&apos;s own variables.</source>
        <translation>Los argumentos de la línea %1 se calculan con las variables propias de esta llamada.</translation>
    </message>
    <message>
        <source>Which call comes next?</source>
        <translation>¿Qué llamada viene ahora?</translation>
    </message>
    <message>
        <source>%1 has reached line %2.</source>
        <translation>%1 ha llegado a la línea %2.</translation>
    </message>
    <message>
        <source>Which line starts next?</source>
        <translation>¿Qué línea empieza ahora?</translation>
    </message>
    <message>
        <source>%1 has just returned, and line %2 finishes.</source>
        <translation>%1 acaba de retornar y la línea %2 termina.</translation>
    </message>
    <message>
        <source>A return goes back to the line that made the call, here line %1. The caller finishes that line, and starts the next one with its own variables.</source>
        <translation>Un retorno vuelve a la línea que hizo la llamada, aquí la %1. Quien llamó termina esa línea y empieza la siguiente con sus propias variables.</translation>
    </message>
    <message>
        <source>None: the program ends</source>
        <translation>Ninguna: el programa termina</translation>
    </message>
    <message>
        <source>The whole run has more calls, because it includes calls such as %1.</source>
        <translation>La ejecución entera cuenta más, pues incluye llamadas como %1.</translation>
    </message>
    <message>
        <source>That line ends this call too.</source>
        <translation>Esa línea también termina esta llamada.</translation>
    </message>
</context>
<context>
    <name>CallTree</name>
    <message numerus="yes">
        <source>%1 outer call(s)</source>
        <translation>
            <numerusform>%1 llamada externa</numerusform>
            <numerusform>%1 llamadas externas</numerusform>
        </translation>
    </message>
    <message>
        <source>and %1 on other branches</source>
        <translation>y %1 en otras ramas</translation>
    </message>
    <message>
        <source>chain of %1</source>
        <translation>cadena de %1</translation>
    </message>
</context>
<context>
    <name>CapabilitiesText</name>
    <message>
        <source>Break it</source>
        <translation>Rómpelo</translation>
    </message>
    <message>
        <source>run a broken listing: %1</source>
        <translation>ejecutar un código roto: %1</translation>
    </message>
</context>
<context>
    <name>ChangeCaptions</name>
    <message>
        <source>%1 is %2</source>
        <translation>%1 es %2</translation>
    </message>
    <message>
        <source>Line %1 runs</source>
        <translation>Se ejecuta la línea %1</translation>
    </message>
    <message>
        <source>Look: %1</source>
        <translation>Mirar: %1</translation>
    </message>
    <message>
        <source>Test: %1</source>
        <translation>Comprobar: %1</translation>
    </message>
    <message>
        <source>A value</source>
        <translation>Un valor</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>El contenido</translation>
    </message>
    <message>
        <source>%1 has returned.</source>
        <translation>%1 ha retornado.</translation>
    </message>
    <message>
        <source>%1 returned %2.</source>
        <translation>%1 devolvió %2.</translation>
    </message>
    <message>
        <source>%1 goes back to %2</source>
        <translation>%1 vuelve a ser %2</translation>
    </message>
    <message>
        <source>%1 undoes its own change.</source>
        <translation>%1 deshace su propio cambio.</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 pasa a ser %2</translation>
    </message>
    <message>
        <source>%1 copies it from %2.</source>
        <translation>%1 lo copia de %2.</translation>
    </message>
    <message>
        <source>%1 and %2 swap</source>
        <translation>%1 y %2 se intercambian</translation>
    </message>
    <message numerus="yes">
        <source>%1 changes in %2 place(s)</source>
        <translation>
            <numerusform>%1 cambia en %2 lugar</numerusform>
            <numerusform>%1 cambia en %2 lugares</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gains %2</source>
        <translation>%1 gana %2</translation>
    </message>
    <message>
        <source>%1 loses %2</source>
        <translation>%1 pierde %2</translation>
    </message>
    <message>
        <source>Memory is freed</source>
        <translation>Se libera memoria</translation>
    </message>
    <message>
        <source>What %1 points to is freed</source>
        <translation>Se libera aquello a lo que apunta %1</translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation>%1 vale ahora %2</translation>
    </message>
</context>
<context>
    <name>CheckCommandText</name>
    <message>
        <source>Only a tower puzzle can be checked. Give hanoi or adjacent.</source>
        <translation>Solo se puede comprobar un juego de torres. Indica hanoi o adjacent.</translation>
    </message>
    <message>
        <source>Name the program to check with --source.</source>
        <translation>Indica con --source el programa que comprobar.</translation>
    </message>
</context>
<context>
    <name>CommandsText</name>
    <message>
        <source>%1 (default %2)</source>
        <translation>%1 (por defecto, %2)</translation>
    </message>
    <message>
        <source>open the window on a lesson</source>
        <translation>abrir la ventana en una lección</translation>
    </message>
    <message>
        <source>print the lesson&apos;s output</source>
        <translation>imprimir la salida de la lección</translation>
    </message>
    <message>
        <source>total calls, moves, depth and steps</source>
        <translation>total de llamadas, movimientos, profundidad y pasos</translation>
    </message>
    <message>
        <source>counters, stack and stage at a position</source>
        <translation>contadores, pila y escena en una posición</translation>
    </message>
    <message>
        <source>fewest moves for each N, or for standard input</source>
        <translation>mínimo de movimientos para cada N o para la entrada estándar</translation>
    </message>
    <message>
        <source>questions to print, with answers</source>
        <translation>preguntas para imprimir y sus soluciones</translation>
    </message>
    <message>
        <source>run a student&apos;s solution, and judge its moves</source>
        <translation>ejecutar la solución de un estudiante y juzgar sus movimientos</translation>
    </message>
    <message>
        <source>Recursion Lab: step through recursion, forwards and back.</source>
        <translation>Recursion Lab: la recursión paso a paso, adelante y atrás.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>POS is start, end, step:K, call:K (call K has just begun), return:K (it has just returned),
move:K (move K has just been made) or output:K (line K has just been printed).</source>
        <translation>POS es start, end, step:K, call:K (la llamada K acaba de empezar), return:K (acaba de retornar),
move:K (se acaba de hacer el movimiento K) u output:K (se acaba de imprimir la línea K).</translation>
    </message>
    <message>
        <source>LESSON %1: %2</source>
        <translation>LESSON %1: %2</translation>
    </message>
    <message>
        <source>Options of %1:</source>
        <translation>Opciones de %1:</translation>
    </message>
    <message>
        <source>Exit status: 0 success, 1 failure while working, 2 wrong arguments or input.</source>
        <translation>Estado de salida: 0 éxito, 1 fallo durante el trabajo, 2 uso incorrecto o entrada rechazada.</translation>
    </message>
    <message>
        <source>pictures, slides, a film or a web page of a run</source>
        <translation>imágenes, diapositivas, un vídeo o una página web de una ejecución</translation>
    </message>
    <message>
        <source>a lecture file&apos;s stops as a PDF, a web page or slides</source>
        <translation>las paradas de un archivo de clase como PDF, página web o diapositivas</translation>
    </message>
    <message>
        <source>print the lesson&apos;s code as a whole program</source>
        <translation>imprimir el código de la lección como programa completo</translation>
    </message>
    <message>
        <source>open the window; FILE is a lecture, a maze or a program&apos;s source</source>
        <translation>abrir la ventana; FILE es una clase, un laberinto o un código fuente</translation>
    </message>
    <message>
        <source>Every command takes:</source>
        <translation>Todas las órdenes admiten:</translation>
    </message>
    <message>
        <source>judge a whole class, from a folder or a zip</source>
        <translation>corregir a toda una clase, desde una carpeta o un zip</translation>
    </message>
    <message>
        <source>print a program&apos;s run as text for --trace</source>
        <translation>imprimir la ejecución de un programa como texto para --trace</translation>
    </message>
</context>
<context>
    <name>ComparisonControls</name>
    <message>
        <source>Step together by</source>
        <translation>Avanzar juntas por</translation>
    </message>
    <message>
        <source>call</source>
        <translation>llamada</translation>
    </message>
    <message>
        <source>move</source>
        <translation>movimiento</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>Show or hide the growth of both</source>
        <translation>Mostrar u ocultar el crecimiento de ambas</translation>
    </message>
    <message>
        <source>To the first &amp;difference</source>
        <translation>A la primera &amp;diferencia</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>Primera diferencia</translation>
    </message>
    <message>
        <source>Go to where the calls, the moves or the output first differ</source>
        <translation>Ir adonde difieren por primera vez las llamadas, los movimientos o la salida</translation>
    </message>
</context>
<context>
    <name>ComparisonLesson</name>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Two runs that step together</source>
        <translation>Dos ejecuciones que avanzan juntas</translation>
    </message>
    <message>
        <source>Step together by</source>
        <translation>Avanzar juntas por</translation>
    </message>
    <message>
        <source>%1 has made no call or move, so there is nothing to compare. Run it first.</source>
        <translation>%1 no ha hecho llamadas ni movimientos, así que no hay nada que comparar. Ejecútalo primero.</translation>
    </message>
    <message>
        <source>%1 makes no moves. Step together by call.</source>
        <translation>%1 no hace movimientos. Avanza por llamadas.</translation>
    </message>
</context>
<context>
    <name>ComparisonRun</name>
    <message>
        <source>it has finished</source>
        <translation>ha terminado</translation>
    </message>
    <message>
        <source>%1 at depth %2</source>
        <translation>%1 a profundidad %2</translation>
    </message>
    <message>
        <source>Move %1 is the first that differs. Left: %2. Right: %3.</source>
        <translation>El movimiento %1 es el primero que difiere. Izquierda: %2. Derecha: %3.</translation>
    </message>
    <message>
        <source>Call %1 is the first that differs. Left: %2. Right: %3.</source>
        <translation>La llamada %1 es la primera que difiere. Izquierda: %2. Derecha: %3.</translation>
    </message>
    <message>
        <source>no such line</source>
        <translation>no hay tal línea</translation>
    </message>
    <message>
        <source>Line %1 of the output is the first that differs. Left: %2. Right: %3.</source>
        <translation>La línea %1 de la salida es la primera que difiere. Izquierda: %2. Derecha: %3.</translation>
    </message>
    <message>
        <source>They do not differ in their first %1 steps. No more were compared.</source>
        <translation>No difieren en sus primeros %1 pasos. No se han comparado más.</translation>
    </message>
    <message>
        <source>No difference was found in their moves.</source>
        <translation>No se ha encontrado diferencia en sus movimientos.</translation>
    </message>
    <message>
        <source>They make the same calls and print the same.</source>
        <translation>Hacen las mismas llamadas e imprimen lo mismo.</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>%1 has no growth of this kind measured.</source>
        <translation>No hay un crecimiento de este tipo medido para %1.</translation>
    </message>
</context>
<context>
    <name>ComparisonSnapshot</name>
    <message>
        <source>Each makes %1 in all.</source>
        <translation>Cada una hace %1 en total.</translation>
    </message>
    <message>
        <source>They step together, move by move.</source>
        <translation>Avanzan juntas, movimiento a movimiento.</translation>
    </message>
    <message>
        <source>They step together, call by call.</source>
        <translation>Avanzan juntas, llamada a llamada.</translation>
    </message>
    <message>
        <source>Both have made move %1</source>
        <translation>Ambas han hecho el movimiento %1</translation>
    </message>
    <message>
        <source>Both stand at call %1</source>
        <translation>Ambas están en la llamada %1</translation>
    </message>
    <message>
        <source>%1 beside %2</source>
        <translation>%1 junto a %2</translation>
    </message>
    <message>
        <source>Both have finished</source>
        <translation>Ambas han terminado</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>In all, %1 makes %2 fewer.</source>
        <translation>En total, %1 hace %2 menos.</translation>
    </message>
    <message>
        <source>Only %1 goes on</source>
        <translation>Solo sigue %1</translation>
    </message>
</context>
<context>
    <name>ComparisonStage</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>movimientos</translation>
    </message>
    <message>
        <source>calls, without main</source>
        <translation>llamadas, sin main</translation>
    </message>
    <message>
        <source>calls</source>
        <translation>llamadas</translation>
    </message>
</context>
<context>
    <name>CompilerErrorsText</name>
    <message>
        <source>%1 is needed, but none of these files defines it. If another file does, add that file.</source>
        <translation>Hace falta %1, pero ninguno de estos archivos lo define. Si lo hace otro, indica ambos juntos.</translation>
    </message>
    <message>
        <source>%1 is defined more than once.</source>
        <translation>%1 está definido más de una vez.</translation>
    </message>
    <message>
        <source>The compiler gave no reason.</source>
        <translation>El compilador no dio ningún motivo.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>The output could not be written (%1). Send it somewhere else.</source>
        <translation>No se pudo escribir la salida (%1). Envíala a otro sitio.</translation>
    </message>
</context>
<context>
    <name>CountText</name>
    <message numerus="yes">
        <source>%1 call(s)</source>
        <translation>
            <numerusform>%1 llamada</numerusform>
            <numerusform>%1 llamadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 movimiento</numerusform>
            <numerusform>%1 movimientos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CppBackend</name>
    <message>
        <source>Not standard C or C++, so other compilers may refuse it: %1.</source>
        <translation>No es C ni C++ estándar, así que otros compiladores pueden rechazarlo: %1.</translation>
    </message>
</context>
<context>
    <name>CppBuilder</name>
    <message>
        <source>The program compiles, but not together with the recorder: %1</source>
        <translation>El programa compila, pero no junto con el grabador: %1</translation>
    </message>
    <message>
        <source>Compiling took longer than the limit of %1 seconds.</source>
        <translation>La compilación superó el límite de %1 segundos.</translation>
    </message>
    <message>
        <source>libclang is installed, but its own headers, such as stddef.h, are missing.</source>
        <translation>libclang está instalado, pero faltan sus propias cabeceras, como stddef.h.</translation>
    </message>
</context>
<context>
    <name>DataLayoutText</name>
    <message>
        <source>No variable holds data at this step.</source>
        <translation>Ninguna variable contiene datos en este paso.</translation>
    </message>
</context>
<context>
    <name>DataQuestionText</name>
    <message>
        <source>In the end, all that this call changes is as it was.</source>
        <translation>Al final, todo lo que cambia esta llamada queda como estaba.</translation>
    </message>
    <message>
        <source>Trust its own calls to do their part, and then follow the rest of its lines.</source>
        <translation>Confía en que sus llamadas hagan su parte y sigue luego el resto de sus líneas.</translation>
    </message>
    <message>
        <source>That is what it holds now. The call works on this very data, not on a copy.</source>
        <translation>Eso es lo que contiene ahora. La llamada trabaja sobre estos mismos datos, no sobre una copia.</translation>
    </message>
    <message>
        <source>It holds that on the way, but the call is not over then.</source>
        <translation>Contiene eso por el camino, pero entonces la llamada aún no ha terminado.</translation>
    </message>
    <message>
        <source>That is the end of the whole recursion. This call has only a part of the job.</source>
        <translation>Ese es el final de toda la recursión. Esta llamada solo tiene una parte del trabajo.</translation>
    </message>
    <message>
        <source>What will %1 hold when this call returns?</source>
        <translation>¿Qué contendrá %1 cuando retorne esta llamada?</translation>
    </message>
    <message>
        <source>%1 has just begun.</source>
        <translation>%1 acaba de empezar.</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1 contiene %2</translation>
    </message>
    <message>
        <source>%1 has returned.</source>
        <translation>%1 ha retornado.</translation>
    </message>
</context>
<context>
    <name>DataWords</name>
    <message>
        <source>not set</source>
        <translation>sin valor</translation>
    </message>
    <message>
        <source>Row %1 of %2</source>
        <translation>La fila %1 de %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>%1 holds, from index %2: %3.</source>
        <translation>%1 contiene, desde el índice %2: %3.</translation>
    </message>
    <message>
        <source>%1 holds: %2.</source>
        <translation>%1 contiene: %2.</translation>
    </message>
    <message>
        <source>%1 has an empty range.</source>
        <translation>%1 tiene un rango vacío.</translation>
    </message>
    <message>
        <source>%1 works on %2 to %3.</source>
        <translation>%1 trabaja de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 points at index %2.</source>
        <translation>%1 apunta al índice %2.</translation>
    </message>
    <message>
        <source>The call is at row %1, column %2.</source>
        <translation>La llamada está en la fila %1, columna %2.</translation>
    </message>
    <message>
        <source>%1 points at node %2.</source>
        <translation>%1 apunta al nodo %2.</translation>
    </message>
    <message>
        <source>Node %1 leads to %2.</source>
        <translation>El nodo %1 lleva a %2.</translation>
    </message>
    <message>
        <source>There is no data to show.</source>
        <translation>No hay datos que mostrar.</translation>
    </message>
</context>
<context>
    <name>Destination</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 is not part of this series, and is left as it is.</source>
        <translation>%1 no forma parte de esta serie y se deja como está.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist. Create it, or choose another.</source>
        <translation>La carpeta %1 no existe. Créala o elige otra.</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file. Choose another name.</source>
        <translation>%1 no es un archivo normal. Elige otro nombre.</translation>
    </message>
    <message>
        <source>%1 exists, and is left as it is. Choose another name, or replace it with --force.</source>
        <translation>%1 ya existe y se deja como está. Elige otro nombre o reemplázalo con --force.</translation>
    </message>
    <message>
        <source>%1 could not be written (%2), and nothing was changed. Check the folder and its free space.</source>
        <translation>No se pudo escribir %1 (%2) y no se cambió nada. Revisa la carpeta y su espacio libre.</translation>
    </message>
    <message>
        <source>another file has taken that name</source>
        <translation>otro archivo ha ocupado ese nombre</translation>
    </message>
    <message>
        <source>another program has %1 open, so close it there first</source>
        <translation>otro programa tiene abierto %1, así que ciérralo allí primero</translation>
    </message>
</context>
<context>
    <name>DetailChoicesText</name>
    <message>
        <source>to depth %1</source>
        <translation>hasta nivel %1</translation>
    </message>
    <message>
        <source>all calls</source>
        <translation>todo</translation>
    </message>
</context>
<context>
    <name>DialogsText</name>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace?</source>
        <translation>¿Reemplazar?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Save them first?</source>
        <translation>¿Guardarlos antes?</translation>
    </message>
    <message>
        <source>The changes to %1 are not saved. Save them first?</source>
        <translation>Los cambios en %1 no están guardados. ¿Guardarlos antes?</translation>
    </message>
    <message>
        <source>Recursion Lab crashed or was shut down before your changes to %1 were saved. They have been recovered.</source>
        <translation>Recursion Lab falló o se cerró antes de guardar tus cambios en %1. Se han recuperado.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>%1 could not be saved (%2). Try another folder.</source>
        <translation>No se pudo guardar %1 (%2). Prueba otra carpeta.</translation>
    </message>
</context>
<context>
    <name>EditedFile</name>
    <message>
        <source>Line %1 of %2 has a character that the file&apos;s encoding, %3, does not have. Replace it.</source>
        <translation>La línea %1 de %2 tiene un carácter que no existe en la codificación del archivo, %3. Sustitúyelo.</translation>
    </message>
    <message>
        <source>%1 could not be saved (%2). Try another folder.</source>
        <translation>No se pudo guardar %1 (%2). Prueba otra carpeta.</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>Which file</source>
        <translation>Qué archivo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Back to the steps. Your text is kept (Esc)</source>
        <translation>Volver a los pasos. Tu texto se conserva (Esc)</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>Código fuente</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>EndingCaptions</name>
    <message>
        <source>It used memory that is not its own: a bad pointer or index, or a full stack.</source>
        <translation>Usó memoria que no es suya: un puntero o índice erróneo, o la pila llena.</translation>
    </message>
    <message>
        <source>It divided by zero, or its division overflowed.</source>
        <translation>Dividió entre cero, o la división se desbordó.</translation>
    </message>
    <message>
        <source>It called abort.</source>
        <translation>Llamó a abort.</translation>
    </message>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>Lo terminó la señal %1.</translation>
    </message>
    <message>
        <source>Stopped: it ran out of memory</source>
        <translation>Detenido: se quedó sin memoria</translation>
    </message>
    <message>
        <source>The limit is %1 MiB.</source>
        <translation>El límite es de %1 MiB.</translation>
    </message>
    <message>
        <source>Stopped: it printed too much</source>
        <translation>Detenido: imprimió demasiado</translation>
    </message>
    <message>
        <source>The limit is %1 MiB, also for each file.</source>
        <translation>El límite es de %1 MiB, también para cada archivo.</translation>
    </message>
    <message>
        <source>Stopped: it took too long</source>
        <translation>Detenido: se agotó su tiempo</translation>
    </message>
    <message>
        <source>It may be waiting for an answer to a question that the maze does not know.</source>
        <translation>Quizá espera la respuesta a una pregunta que el laberinto no conoce.</translation>
    </message>
    <message>
        <source>Stopped: the explorer cannot go on</source>
        <translation>Detenido: el explorador no puede seguir</translation>
    </message>
    <message>
        <source>Stopped: too many steps to record</source>
        <translation>Detenido: demasiados pasos para grabar</translation>
    </message>
    <message>
        <source>It was at line %1 of %2.</source>
        <translation>Estaba en la línea %1 de %2.</translation>
    </message>
    <message>
        <source>The program crashed</source>
        <translation>El programa ha fallado</translation>
    </message>
    <message>
        <source>Crashed at line %1 of %2</source>
        <translation>Falló en la línea %1 de %2</translation>
    </message>
    <message>
        <source>The program has ended</source>
        <translation>El programa ha terminado</translation>
    </message>
    <message>
        <source>The program has ended, with status %1</source>
        <translation>El programa ha terminado con el estado %1</translation>
    </message>
    <message>
        <source>Move %1 was not allowed. %2</source>
        <translation>El movimiento %1 no era válido. %2</translation>
    </message>
    <message>
        <source>Its moves are all allowed, but not all the discs are on C.</source>
        <translation>Todos sus movimientos son válidos, pero no todos los discos están en C.</translation>
    </message>
    <message>
        <source>It solved the puzzle in %1. The minimum is %2.</source>
        <translation>Resolvió el juego en %1. El mínimo es %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of them had the arguments of an earlier call.</source>
        <translation>
            <numerusform>%1 de ellas tenía los argumentos de una llamada anterior.</numerusform>
            <numerusform>%1 de ellas tenían los argumentos de una llamada anterior.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its last message was: %1</source>
        <translation>Su último mensaje fue: %1</translation>
    </message>
    <message>
        <source>%1 stays at %2.</source>
        <translation>%1 se queda en %2.</translation>
    </message>
    <message>
        <source>%1 grows by %2 each time.</source>
        <translation>%1 crece en %2 cada vez.</translation>
    </message>
    <message>
        <source>%1 falls by %2 each time.</source>
        <translation>%1 baja en %2 cada vez.</translation>
    </message>
    <message>
        <source>%1 keeps growing.</source>
        <translation>%1 no deja de crecer.</translation>
    </message>
    <message>
        <source>%1 keeps falling.</source>
        <translation>%1 no deja de bajar.</translation>
    </message>
    <message>
        <source>Stopped at depth %1: the recursion is too deep</source>
        <translation>Detenido en la profundidad %1: la recursión es demasiado profunda</translation>
    </message>
    <message>
        <source>Stopped: it started too many processes</source>
        <translation>Detenido: inició demasiados procesos</translation>
    </message>
    <message>
        <source>The limit is %1 at once.</source>
        <translation>El límite es de %1 a la vez.</translation>
    </message>
    <message>
        <source>The limit is %1 steps or %2 MiB.</source>
        <translation>El límite es de %1 pasos o %2 MiB.</translation>
    </message>
    <message>
        <source>%1 does reach its base cases, but has too much work for this input. Try a smaller one.</source>
        <translation>%1 sí llega a sus casos base, pero tiene demasiado trabajo con esta entrada. Prueba una menor.</translation>
    </message>
    <message>
        <source>Try a smaller input, or look for an endless loop.</source>
        <translation>Prueba una entrada menor o busca un bucle infinito.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of them used a remembered result.</source>
        <translation>
            <numerusform>%1 de ellas usó un resultado guardado.</numerusform>
            <numerusform>%1 de ellas usaron un resultado guardado.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>calls of a function</comment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 of other functions</source>
        <translation>%1 de otras funciones</translation>
    </message>
    <message>
        <source>It made %1.</source>
        <translation>Hizo %1.</translation>
    </message>
    <message>
        <source>It made %1: %2.</source>
        <translation>Hizo %1: %2.</translation>
    </message>
    <message>
        <source>%1 keeps calling itself: %2, … %3. %4 Either it never reaches a base case, or the input is too large.</source>
        <translation>%1 no deja de llamarse: %2, … %3. %4 O no da con su caso base, o la entrada es demasiado grande.</translation>
    </message>
    <message>
        <source>%1 at depth %2: the recursion is too deep</source>
        <translation>%1 a profundidad %2: la recursión es demasiado profunda</translation>
    </message>
    <message>
        <source>%1 at line %2</source>
        <translation>%1 en la línea %2</translation>
    </message>
    <message>
        <source>%1 at line %2 of %3</source>
        <translation>%1 en la línea %2 de %3</translation>
    </message>
    <message>
        <source>Nothing catches it, so the program ends with %1</source>
        <translation>Nada la captura, así que el programa termina con %1</translation>
    </message>
</context>
<context>
    <name>ExampleArgument</name>
    <message>
        <source>%1 is not allowed. Give %2.</source>
        <translation>%1 no está permitido. Indica %2.</translation>
    </message>
    <message>
        <source>%1 to %2 letters from a to z</source>
        <translation>de %1 a %2 letras de la a a la z</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>%1 whole numbers, each from %2 to %3</source>
        <translation>%1 números enteros, cada uno de %2 a %3</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>%1 cannot be opened, or is larger than %2 MiB.</source>
        <translation>No se puede abrir %1, o supera %2 MiB.</translation>
    </message>
    <message>
        <source>%1 has no %2 beside it, with the output that is expected.</source>
        <translation>Junto a %1 falta %2, con la salida esperada.</translation>
    </message>
    <message>
        <source>Name a folder that has NAME.in and NAME.out for each case.</source>
        <translation>Indica una carpeta con NOMBRE.in y NOMBRE.out para cada caso.</translation>
    </message>
    <message>
        <source>One input fits only one number of discs. Give that number with --discs.</source>
        <translation>Una entrada solo sirve para un número de discos. Indícalo con --discs.</translation>
    </message>
    <message>
        <source>the program to judge; repeatable</source>
        <translation>el programa que se corrige; repetible</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>Discos</translation>
    </message>
    <message>
        <source>the program gets it as input or as an argument, unless --input is given</source>
        <translation>el programa lo recibe como entrada o argumento, salvo con --input</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>for mark output: has NAME.in and NAME.out for each case</source>
        <translation>para mark output: tiene NOMBRE.in y NOMBRE.out para cada caso</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>B, C or any</source>
        <translation>B, C o any</translation>
    </message>
    <message>
        <source>fail a program in which no function calls itself</source>
        <translation>suspender un programa en el que ninguna función se llama a sí misma</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>how a move is worded, such as &apos;{disc}: {from} -&gt; {to}&apos;</source>
        <translation>cómo se escribe un movimiento, como &apos;{disc}: {from} -&gt; {to}&apos;</translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation>Varillas</translation>
    </message>
    <message>
        <source>the names of the start, the spare and the goal</source>
        <translation>los nombres del origen, la auxiliar y el destino</translation>
    </message>
    <message>
        <source>run the programs with your own permissions</source>
        <translation>ejecutar los programas con tus propios permisos</translation>
    </message>
    <message>
        <source>This option does not apply to this kind of exercise.</source>
        <translation>Esta opción no se aplica a este tipo de ejercicio.</translation>
    </message>
    <message>
        <source>Nothing was run. With --no-isolation, the programs run with your own permissions.</source>
        <translation>No se ejecutó nada. Con --no-isolation, los programas se ejecutan con tus propios permisos.</translation>
    </message>
    <message>
        <source>Write {discs} in the call where the number of discs belongs.</source>
        <translation>Escribe {discs} en la llamada, donde va el número de discos.</translation>
    </message>
</context>
<context>
    <name>ExportCommandText</name>
    <message>
        <source>Exporting… %1%</source>
        <translation>Exportando… %1 %</translation>
    </message>
    <message>
        <source>The export was interrupted, and nothing was changed.</source>
        <translation>Se interrumpió la exportación y no se cambió nada.</translation>
    </message>
    <message>
        <source>Name a lecture file right after the command.</source>
        <translation>Indica un archivo de clase justo tras la orden.</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>Imágenes PNG</translation>
    </message>
    <message>
        <source>SVG pictures</source>
        <translation>Imágenes SVG</translation>
    </message>
    <message>
        <source>PDF, a page a step</source>
        <translation>PDF, una página por paso</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF animado</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>Vídeo MP4</translation>
    </message>
    <message>
        <source>The output as text</source>
        <translation>La salida como texto</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>A range of steps</source>
        <translation>Un intervalo de pasos</translation>
    </message>
    <message>
        <source>This step only</source>
        <translation>Solo este paso</translation>
    </message>
    <message>
        <source>The whole call tree</source>
        <translation>Todo el árbol de llamadas</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>A number, or start, end, move:K, call:K or step:K</source>
        <translation>Un número, o start, end, move:K, call:K o step:K</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Actual</translation>
    </message>
    <message>
        <source>The step that the window shows</source>
        <translation>El paso que muestra la ventana</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>Avanzar por</translation>
    </message>
    <message>
        <source>line</source>
        <translation>línea</translation>
    </message>
    <message>
        <source>call</source>
        <translation>llamada</translation>
    </message>
    <message>
        <source>move</source>
        <translation>movimiento</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>Paneles</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Contadores</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>1280x720 (slide, 16:9)</source>
        <translation>1280x720 (diapositiva, 16:9)</translation>
    </message>
    <message>
        <source>1920x1080 (Full HD)</source>
        <translation>1920x1080 (Full HD)</translation>
    </message>
    <message>
        <source>3840x2160 (4K)</source>
        <translation>3840x2160 (4K)</translation>
    </message>
    <message>
        <source>1024x768 (slide, 4:3)</source>
        <translation>1024x768 (diapositiva, 4:3)</translation>
    </message>
    <message>
        <source>854x480 (web page)</source>
        <translation>854x480 (página web)</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>light</source>
        <translation>claro</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>oscuro</translation>
    </message>
    <message>
        <source>high contrast</source>
        <translation>alto contraste</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Leyendas</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparente</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>seconds a step</source>
        <translation>segundos por paso</translation>
    </message>
    <message>
        <source>seconds in all</source>
        <translation>segundos en total</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Frame to preview</source>
        <translation>Fotograma de la vista previa</translation>
    </message>
    <message>
        <source>Begin here</source>
        <translation>Empezar aquí</translation>
    </message>
    <message>
        <source>Start the range at this picture</source>
        <translation>Empezar el intervalo en la imagen mostrada</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>Terminar aquí</translation>
    </message>
    <message>
        <source>End the range at this picture</source>
        <translation>Terminar el intervalo en la imagen mostrada</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copiar imagen</translation>
    </message>
    <message>
        <source>For LaTeX Beamer</source>
        <translation>Para LaTeX Beamer</translation>
    </message>
    <message>
        <source>Copy lines</source>
        <translation>Copiar líneas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Web page that steps by itself</source>
        <translation>Página web para avanzar paso a paso</translation>
    </message>
    <message>
        <source>PowerPoint slides</source>
        <translation>Diapositivas de PowerPoint</translation>
    </message>
    <message>
        <source>Zoomed</source>
        <translation>Con zoom</translation>
    </message>
    <message>
        <source>Show the stage as it is zoomed in the window</source>
        <translation>Muestra la escena con el mismo zoom que la ventana</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>How many of Predict&apos;s questions the page asks</source>
        <translation>Cuántas preguntas de Predecir hace la página</translation>
    </message>
</context>
<context>
    <name>ExportRequest</name>
    <message>
        <source>Name the file to write, ending in one of: %1.</source>
        <translation>Indica el archivo que escribir, terminado en: %1.</translation>
    </message>
    <message>
        <source>%1 is not a file type that can be written. Use one of these endings: %2.</source>
        <translation>%1 no es un tipo de archivo que se pueda escribir. Termínalo en: %2.</translation>
    </message>
    <message>
        <source>%1 is not allowed. Give a size such as 1280x720, with sides from %2 to %3 pixels.</source>
        <translation>%1 no es válido. Indica un tamaño como 1280x720, con lados de %2 a %3 píxeles.</translation>
    </message>
    <message>
        <source>There is no pane %1. Choose among: %2.</source>
        <translation>No existe el panel %1. Elige entre: %2.</translation>
    </message>
    <message>
        <source>Choose at least one of: %1.</source>
        <translation>Elige al menos uno de estos: %1.</translation>
    </message>
    <message>
        <source>a number of seconds from 0.001 to 600</source>
        <translation>un número de segundos de 0.001 a 600</translation>
    </message>
    <message>
        <source>a number of seconds from 0.1 to 20,000</source>
        <translation>un número de segundos de 0.1 a 20000</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>At</source>
        <translation>En</translation>
    </message>
    <message>
        <source>one picture, written to FILE itself</source>
        <translation>una imagen, escrita en el propio FILE</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>the first picture</source>
        <translation>la primera imagen</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>the end of the range</source>
        <translation>el final del intervalo</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>Avanzar por</translation>
    </message>
    <message>
        <source>move, call or line</source>
        <translation>move, call o line</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>show each deeper call as one step</source>
        <translation>mostrar cada llamada más profunda como un paso</translation>
    </message>
    <message>
        <source>Whole call tree</source>
        <translation>Árbol de llamadas entero</translation>
    </message>
    <message>
        <source>the call tree as one figure</source>
        <translation>el árbol de llamadas en una figura</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>in pixels</source>
        <translation>en píxeles</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>light, dark or contrast</source>
        <translation>light, dark o contrast</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>Paneles</translation>
    </message>
    <message>
        <source>of stage, code, stack, tree, counters, output, growth</source>
        <translation>de entre stage, code, stack, tree, counters, output, growth</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Leyendas</translation>
    </message>
    <message>
        <source>leave the captions out</source>
        <translation>omitir las leyendas</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparente</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>GIF and MP4: the whole film&apos;s length</source>
        <translation>GIF y MP4: la duración de todo el vídeo</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>GIF and MP4</source>
        <translation>GIF y MP4</translation>
    </message>
    <message>
        <source>replace what exists</source>
        <translation>reemplazar lo que exista</translation>
    </message>
    <message>
        <source>An MP4 cannot be transparent. Choose another format.</source>
        <translation>Un MP4 no puede ser transparente. Elige otro formato.</translation>
    </message>
    <message>
        <source>A text file holds the output of a range, not a picture. Choose another format.</source>
        <translation>Un archivo de texto guarda la salida de un intervalo, no una imagen. Elige otro formato.</translation>
    </message>
    <message>
        <source>%1 is not allowed. Give two numbers from 0 to 1, such as 0.5,0.25.</source>
        <translation>%1 no está permitido. Indica dos números de 0 a 1, como 0.5,0.25.</translation>
    </message>
    <message>
        <source>a number that is at least 1</source>
        <translation>un número igual o mayor que 1</translation>
    </message>
    <message>
        <source>This option is only for a web page. Name a file that ends in .html.</source>
        <translation>Esta opción es solo para una página web. Indica un archivo que termine en .html.</translation>
    </message>
    <message>
        <source>or -o; ends in .png, .svg, .pdf, .gif, .mp4, .html, .pptx, or .txt for the output</source>
        <translation>o -o; termina en .png, .svg, .pdf, .gif, .mp4, .html, .pptx, o .txt para la salida</translation>
    </message>
    <message>
        <source>no background; not for MP4 or HTML</source>
        <translation>sin fondo; no para MP4 ni HTML</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>the middle of the zoomed view; 0,0 is the top left</source>
        <translation>el centro de la vista ampliada; 0,0 es arriba a la izquierda</translation>
    </message>
    <message>
        <source>keep a close view on the current call</source>
        <translation>sigue de cerca la llamada actual</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>HTML: adds up to N of Predict&apos;s questions</source>
        <translation>HTML: añade hasta N preguntas de Predecir</translation>
    </message>
    <message>
        <source>GIF and MP4; by default, long enough to read the captions</source>
        <translation>GIF y MP4; por defecto, lo bastante para leer las leyendas</translation>
    </message>
    <message>
        <source>or -o; ends in .pdf, .html or .pptx</source>
        <translation>o -o; termina en .pdf, .html o .pptx</translation>
    </message>
    <message>
        <source>HTML: shows the notes too</source>
        <translation>HTML: muestra también las notas</translation>
    </message>
    <message>
        <source>A web page cannot have this option. Choose another format.</source>
        <translation>Una página web no admite esta opción. Elige otro formato.</translation>
    </message>
    <message>
        <source>Name the file to write, ending in .pdf, .html or .pptx.</source>
        <translation>Indica el archivo que se va a escribir, terminado en .pdf, .html o .pptx.</translation>
    </message>
    <message>
        <source>enlarges a large maze or a fractal line</source>
        <translation>amplía un laberinto grande o una línea fractal</translation>
    </message>
    <message>
        <source>A whole tree shows one run. Export each of the two by itself.</source>
        <translation>Un árbol completo muestra una ejecución. Exporta cada una por separado.</translation>
    </message>
</context>
<context>
    <name>FaultCaptionText</name>
    <message>
        <source>the array</source>
        <translation>este arreglo</translation>
    </message>
    <message>
        <source>The index is %1, but %2 has no items.</source>
        <translation>El índice es %1, pero %2 no tiene elementos.</translation>
    </message>
    <message>
        <source>The index is %1, but those of %2 go from 0 to %3.</source>
        <translation>El índice es %1, pero los de %2 van de 0 a %3.</translation>
    </message>
    <message>
        <source>A write outside an array, at line %1</source>
        <translation>Escritura fuera de un arreglo, en la línea %1</translation>
    </message>
    <message>
        <source>A read outside an array, at line %1</source>
        <translation>Lectura fuera de un arreglo, en la línea %1</translation>
    </message>
    <message>
        <source>A write to freed memory, at line %1</source>
        <translation>Escritura en memoria liberada, en la línea %1</translation>
    </message>
    <message>
        <source>A read of freed memory, at line %1</source>
        <translation>Lectura de memoria liberada, en la línea %1</translation>
    </message>
    <message>
        <source>It was freed at line %1.</source>
        <translation>Se liberó en la línea %1.</translation>
    </message>
    <message>
        <source>%1 is read before it has a value, at line %2</source>
        <translation>%1 se lee antes de tener un valor, en la línea %2</translation>
    </message>
    <message>
        <source>A variable</source>
        <translation>Una variable</translation>
    </message>
    <message>
        <source>It counts as zero here, but in another build it may hold anything.</source>
        <translation>Aquí cuenta como cero, pero con otra compilación puede contener cualquier cosa.</translation>
    </message>
    <message>
        <source>Too little memory was allocated for what line %1 uses</source>
        <translation>Se reservó muy poca memoria para lo que usa la línea %1</translation>
    </message>
    <message numerus="yes">
        <source>It has only %1 byte(s). Check the size that malloc is given.</source>
        <translation>
            <numerusform>Solo tiene %1 byte. Revisa el tamaño que recibe malloc.</numerusform>
            <numerusform>Solo tiene %1 bytes. Revisa el tamaño que recibe malloc.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>Fields in { } are expected, among: %1.</source>
        <translation>Se esperan campos entre { }, de entre: %1.</translation>
    </message>
    <message>
        <source>%1 is not known. Give one of: %2.</source>
        <translation>%1 no se conoce. Indica uno de estos: %2.</translation>
    </message>
    <message>
        <source>%1 must be a text in quotation marks.</source>
        <translation>%1 debe ser un texto entre comillas.</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 debe ser true o false.</translation>
    </message>
    <message>
        <source>%1 must be a list in [ ].</source>
        <translation>%1 debe ser una lista entre [ ].</translation>
    </message>
</context>
<context>
    <name>FigureSpritesText</name>
    <message>
        <source>hit</source>
        <comment>a memo has the result</comment>
        <translation>acierto</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Recent lectures</source>
        <translation>Clases &amp;recientes</translation>
    </message>
    <message>
        <source>Ne&amp;w lecture</source>
        <translation>N&amp;ueva clase</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save the lecture</source>
        <translation>&amp;Guardar la clase</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save the lecture &amp;as…</source>
        <translation>Guardar la clase c&amp;omo…</translation>
    </message>
    <message>
        <source>Save a copy without &amp;notes…</source>
        <translation>Guardar una copia sin &amp;notas…</translation>
    </message>
    <message>
        <source>Export the stops as a P&amp;DF…</source>
        <translation>Exportar las paradas en P&amp;DF…</translation>
    </message>
    <message>
        <source>Close the &amp;lecture</source>
        <translation>Cerrar &amp;la clase</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Pictures, a PDF or a film for slides and handouts</source>
        <translation>Imágenes, un PDF o un vídeo para diapositivas y apuntes</translation>
    </message>
    <message>
        <source>Save p&amp;icture…</source>
        <translation>Guardar &amp;imagen…</translation>
    </message>
    <message>
        <source>&amp;Copy picture</source>
        <translation>&amp;Copiar imagen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Export the stops as a we&amp;b page…</source>
        <translation>Exportar las paradas como página we&amp;b…</translation>
    </message>
    <message>
        <source>Export the stops &amp;for PowerPoint…</source>
        <translation>Exportar las paradas para Po&amp;werPoint…</translation>
    </message>
    <message>
        <source>New pro&amp;gram</source>
        <translation>Nuevo pro&amp;grama</translation>
    </message>
    <message>
        <source>Save the progra&amp;m</source>
        <translation>Guardar el progra&amp;ma</translation>
    </message>
    <message>
        <source>Save the program as…</source>
        <translation>Guardar el programa como…</translation>
    </message>
    <message>
        <source>&amp;Paste a maze or a program</source>
        <translation>&amp;Pegar un laberinto o un programa</translation>
    </message>
    <message>
        <source>Mar&amp;k a class…</source>
        <translation>Corre&amp;gir una clase…</translation>
    </message>
</context>
<context>
    <name>FileSystemText</name>
    <message>
        <source>another program has it open, so close it there first</source>
        <translation>otro programa lo tiene abierto, así que ciérralo allí primero</translation>
    </message>
</context>
<context>
    <name>FractalCaptions</name>
    <message>
        <source>Draw a line from height %1 to height %2</source>
        <translation>Dibuja una línea de la altura %1 a la altura %2</translation>
    </message>
    <message>
        <source>Move the midpoint, then do the same to each half, until no piece is wider than %1.</source>
        <translation>Mueve el punto medio y repite con cada mitad, hasta que ningún tramo mida más de %1.</translation>
    </message>
    <message>
        <source>This piece is final: output %1</source>
        <translation>Este tramo es definitivo: imprime %1</translation>
    </message>
    <message>
        <source>Only its right height is printed, since the line already reaches its left end.</source>
        <translation>Solo se imprime su altura derecha, pues la línea ya llega a su extremo izquierdo.</translation>
    </message>
    <message>
        <source>The midpoint starts at height %1</source>
        <translation>El punto medio empieza a la altura %1</translation>
    </message>
    <message>
        <source>That is the average of the two ends, so it is on the straight line between them.</source>
        <translation>Es la media de los dos extremos, así que está en la recta que los une.</translation>
    </message>
    <message>
        <source>Call randomFractal for the left half</source>
        <translation>Llama a randomFractal para la mitad izquierda</translation>
    </message>
    <message>
        <source>It is the same problem at half the width, so the same function can draw it.</source>
        <translation>Es el mismo problema con la mitad de ancho, así que lo dibuja la misma función.</translation>
    </message>
    <message>
        <source>Call randomFractal for the right half</source>
        <translation>Llama a randomFractal para la mitad derecha</translation>
    </message>
    <message>
        <source>The left half is drawn, and this call still has its own mid to start from.</source>
        <translation>La mitad izquierda está dibujada, y esta llamada conserva su propio mid para seguir.</translation>
    </message>
    <message>
        <source>%1 begins</source>
        <translation>Empieza %1</translation>
    </message>
    <message>
        <source>This is the first call, and its job is the whole line.</source>
        <translation>Es la primera llamada, y su tarea es toda la línea.</translation>
    </message>
    <message>
        <source>Its job is the shaded part, while its caller waits at line %1.</source>
        <translation>Su tarea es la zona sombreada; quien la llamó espera en la línea %1.</translation>
    </message>
    <message>
        <source>Narrow enough: the base case</source>
        <translation>Bastante estrecho: el caso base</translation>
    </message>
    <message>
        <source>Width %1 is not more than epsilon %2, so no further call is needed.</source>
        <translation>El ancho %1 no supera épsilon %2, así que no hacen falta más llamadas.</translation>
    </message>
    <message>
        <source>Too wide to be final</source>
        <translation>Demasiado ancho para ser definitivo</translation>
    </message>
    <message>
        <source>Width %1 is more than epsilon %2, so this piece splits in two.</source>
        <translation>El ancho %1 supera épsilon %2, así que este tramo se parte en dos.</translation>
    </message>
    <message>
        <source>The midpoint moves up by %1</source>
        <translation>El punto medio sube %1</translation>
    </message>
    <message>
        <source>The midpoint moves down by %1</source>
        <translation>El punto medio baja %1</translation>
    </message>
    <message>
        <source>The amount is random, but never more than this call&apos;s width, %1.</source>
        <translation>La cantidad es aleatoria, pero nunca mayor que el ancho de esta llamada, %1.</translation>
    </message>
    <message>
        <source>The first call returns: the line is drawn</source>
        <translation>Retorna la primera llamada: la línea está dibujada</translation>
    </message>
    <message numerus="yes">
        <source>%1 piece(s) took %2, the first call included.</source>
        <translation>
            <numerusform>%1 tramo necesitó %2, incluida la primera.</numerusform>
            <numerusform>%1 tramos necesitaron %2, incluida la primera.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 returns</source>
        <translation>%1 retorna</translation>
    </message>
    <message>
        <source>promises to draw from height %1 to %2</source>
        <translation>promete dibujar de la altura %1 a %2</translation>
    </message>
    <message>
        <source>The amount is this call&apos;s width, %1, and it goes up and down in turn as the calls get deeper.</source>
        <translation>La cantidad es el ancho de esta llamada, %1, y sube y baja por turnos según aumenta la profundidad.</translation>
    </message>
    <message>
        <source>Its part is drawn as promised, so its caller finishes line %1 and goes on at line %2.</source>
        <translation>Su zona está dibujada como prometió; quien la llamó termina la línea %1 y sigue en la %2.</translation>
    </message>
</context>
<context>
    <name>FractalControls</name>
    <message>
        <source>How many times the line is halved</source>
        <translation>Cuántas veces se parte la línea por la mitad</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izq.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Der.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Epsilon</source>
        <translation>Épsilon</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>How far each midpoint moves</source>
        <translation>Cuánto se mueve cada punto medio</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatorio</translation>
    </message>
    <message>
        <source>Alternating</source>
        <translation>Alterno</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>Otra línea</translation>
    </message>
    <message>
        <source>Draw the line of the next seed</source>
        <translation>Dibujar la línea de la siguiente semilla</translation>
    </message>
    <message>
        <source>Halvings</source>
        <translation>Cortes</translation>
    </message>
</context>
<context>
    <name>FractalLesson</name>
    <message>
        <source>%1 would halve a width of %2 more than %3 times. Give at least %4, or a smaller width.</source>
        <translation>%1 partiría un ancho de %2 más de %3 veces. Indica al menos %4, o un ancho menor.</translation>
    </message>
    <message>
        <source>Fractal line</source>
        <translation>Línea fractal</translation>
    </message>
    <message>
        <source>A line by midpoint displacement: divide and conquer</source>
        <translation>Una línea por desplazamiento del punto medio: divide y vencerás</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izq.</translation>
    </message>
    <message>
        <source>height of the left end</source>
        <translation>altura del extremo izquierdo</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Der.</translation>
    </message>
    <message>
        <source>height of the right end</source>
        <translation>altura del extremo derecho</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>width of the line</source>
        <translation>ancho de la línea</translation>
    </message>
    <message>
        <source>Epsilon</source>
        <translation>Épsilon</translation>
    </message>
    <message>
        <source>a piece this narrow is final</source>
        <translation>un tramo así de estrecho es definitivo</translation>
    </message>
    <message>
        <source>Halvings</source>
        <translation>Cortes</translation>
    </message>
    <message>
        <source>number of halvings, 0 to %1, in place of --epsilon</source>
        <translation>número de divisiones, de 0 a %1, en lugar de --epsilon</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>random or alternating</source>
        <translation>random o alternating</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>chooses the random line</source>
        <translation>elige la línea aleatoria</translation>
    </message>
    <message>
        <source>Switch off the base case</source>
        <translation>Desactivar el caso base</translation>
    </message>
</context>
<context>
    <name>FractalQuestionsText</name>
    <message>
        <source>The width is not the only change: one of the two ends is now mid.</source>
        <translation>No solo cambia el ancho: uno de los extremos es ahora mid.</translation>
    </message>
    <message>
        <source>That uses the values left by the calls that have returned. This call has kept its own.</source>
        <translation>Eso usa los valores de las llamadas que ya retornaron. Esta conserva los suyos.</translation>
    </message>
    <message>
        <source>That is the other half. A different line makes that call.</source>
        <translation>Esa es la otra mitad, de la que se encarga otra línea.</translation>
    </message>
    <message>
        <source>With the same width, the calls would never reach the base case.</source>
        <translation>Con el mismo ancho, las llamadas nunca llegarían al caso base.</translation>
    </message>
</context>
<context>
    <name>FractalRun</name>
    <message>
        <source>Recurrence</source>
        <translation>Recurrencia</translation>
    </message>
    <message>
        <source>Closed form</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Calls for h halvings</source>
        <translation>Llamadas con h divisiones</translation>
    </message>
    <message numerus="yes">
        <source>%1 piece(s) of the line are final.</source>
        <translation>
            <numerusform>%1 tramo de la línea es definitivo.</numerusform>
            <numerusform>%1 tramos de la línea son definitivos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FractalSolverText</name>
    <message>
        <source>Promise: draws the line between two heights, from left to right.</source>
        <translation>Promesa: dibuja la línea entre dos alturas, de izquierda a derecha.</translation>
    </message>
</context>
<context>
    <name>FramePainter</name>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>No call has been made</source>
        <translation>No se ha hecho ninguna llamada</translation>
    </message>
</context>
<context>
    <name>FrameWriter</name>
    <message>
        <source>There is not enough memory for a picture this large. Choose a smaller size.</source>
        <translation>No hay memoria para una imagen tan grande. Elige un tamaño menor.</translation>
    </message>
</context>
<context>
    <name>GalleryDialog</name>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Or write your own, in</source>
        <translation>O escribe el tuyo, en</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to</source>
        <translation>Ir a</translation>
    </message>
    <message>
        <source>What to count</source>
        <translation>Qué se cuenta</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
</context>
<context>
    <name>GridLines</name>
    <message>
        <source>There is no maze in it. Draw one with # for walls, . for floor and S for the start.</source>
        <translation>No contiene ningún laberinto. Dibuja uno con # para paredes, . para suelo y S para la salida.</translation>
    </message>
</context>
<context>
    <name>Growth</name>
    <message numerus="yes">
        <source>about %1 year(s)</source>
        <translation>
            <numerusform>cerca de %1 año</numerusform>
            <numerusform>unos %1 años</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n day(s)</source>
        <translation>
            <numerusform>cerca de %n día</numerusform>
            <numerusform>unos %n días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s)</source>
        <translation>
            <numerusform>cerca de %n hora</numerusform>
            <numerusform>unas %n horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>cerca de %n minuto</numerusform>
            <numerusform>unos %n minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n segundo</numerusform>
            <numerusform>%n segundos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GrowthDialog</name>
    <message>
        <source>Measure the growth</source>
        <translation>Medir el crecimiento</translation>
    </message>
    <message>
        <source>&amp;n is</source>
        <translation>&amp;n es</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Desde</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Hasta</translation>
    </message>
    <message>
        <source>The program runs up to 12 times, with your permissions.</source>
        <translation>El programa se ejecuta hasta 12 veces, con tus permisos.</translation>
    </message>
</context>
<context>
    <name>GrowthMeasurement</name>
    <message>
        <source>Measuring stopped at n = %1. %2</source>
        <translation>La medición se detuvo en n = %1. %2</translation>
    </message>
</context>
<context>
    <name>GrowthPainter</name>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>%1 at one move a second</source>
        <translation>%1 a un movimiento por segundo</translation>
    </message>
    <message>
        <source>Calls at each depth</source>
        <translation>Llamadas por profundidad</translation>
    </message>
    <message>
        <source>Calls in each %1 depths</source>
        <translation>Llamadas cada %1 profundidades</translation>
    </message>
    <message>
        <source>%1 at depth %2</source>
        <translation>%1 en la profundidad %2</translation>
    </message>
    <message>
        <source>The totals are hidden</source>
        <translation>Los totales están ocultos</translation>
    </message>
    <message>
        <source>The growth of these runs has not been measured</source>
        <translation>No se ha medido el crecimiento de estas ejecuciones</translation>
    </message>
    <message>
        <source>Greatest depth for size n</source>
        <translation>Profundidad máxima para el tamaño n</translation>
    </message>
</context>
<context>
    <name>GuidedMap</name>
    <message>
        <source>Are you facing a wall? You said Yes, but from the other side you said that there is no wall here. Look again, or undo the wrong answer.</source>
        <translation>¿Tienes una pared delante? Dices Sí, pero desde el otro lado dijiste que aquí no hay pared. Mira otra vez o retira la respuesta equivocada.</translation>
    </message>
    <message>
        <source>Are you facing a wall? You said No, but from the other side you said that there is a wall here. Look again, or undo the wrong answer.</source>
        <translation>¿Tienes una pared delante? Dices No, pero desde el otro lado dijiste que aquí hay una pared. Mira otra vez o retira la respuesta equivocada.</translation>
    </message>
    <message>
        <source>Is the ground ahead marked? You said Yes, but the directions so far never took you to the spot ahead. Look again, or undo the wrong answer.</source>
        <translation>¿Está marcado el suelo de delante? Dices Sí, pero según las indicaciones nunca has pisado esa casilla. Mira otra vez o retira la respuesta equivocada.</translation>
    </message>
    <message>
        <source>Is the ground ahead marked? You said No, but an earlier direction told you to mark the spot ahead. Look again, or undo the wrong answer.</source>
        <translation>¿Está marcado el suelo de delante? Dices No, pero según las indicaciones esa casilla ya se marcó. Mira otra vez o retira la respuesta equivocada.</translation>
    </message>
    <message>
        <source>There are more answers than the search needs. Remove the extra ones.</source>
        <translation>La búsqueda termina antes que las respuestas. Omite las que sobran.</translation>
    </message>
</context>
<context>
    <name>GuidedSearchText</name>
    <message>
        <source>A guided search may take up to %1 answers. Put a maze this large in a file.</source>
        <translation>Una búsqueda guiada admite hasta %1 respuestas. Pon un laberinto tan grande en un archivo.</translation>
    </message>
    <message>
        <source>%1 is not an answer. Type y, yes, n or no, or undo.</source>
        <translation>%1 no es una respuesta. Escribe y, yes, n, no o undo.</translation>
    </message>
    <message>
        <source>Stand on the start, mark it, and face an open spot. Answer y or n; undo takes an answer back.</source>
        <translation>Ponte en la salida, márcala y mira hacia una casilla libre. Responde y o n; undo retira una respuesta.</translation>
    </message>
    <message>
        <source>The input ended before the search did.</source>
        <translation>La entrada terminó antes que la búsqueda.</translation>
    </message>
    <message>
        <source>There is no answer to take back.</source>
        <translation>No hay ninguna respuesta que retirar.</translation>
    </message>
    <message>
        <source>Answer undone. Go back to where you gave it.</source>
        <translation>Retirada. Ve adonde diste esa respuesta.</translation>
    </message>
</context>
<context>
    <name>HandRun</name>
    <message>
        <source>Give two pegs for each move, such as AC,AB, and at most %1 moves.</source>
        <translation>Indica dos postes por movimiento, como AC,AB, y como máximo %1 movimientos.</translation>
    </message>
    <message>
        <source>Move %1 is not allowed. %2</source>
        <translation>El movimiento %1 no es válido. %2</translation>
    </message>
    <message numerus="yes">
        <source>Your turn: bring %n disc(s) to C</source>
        <translation>
            <numerusform>Te toca: lleva %n disco a C</numerusform>
            <numerusform>Te toca: lleva %n discos a C</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag a disc, or type the two pegs of a move, such as A and C. The minimum is %1.</source>
        <translation>Arrastra un disco o teclea los dos postes de un movimiento, como A y C. El mínimo es %1.</translation>
    </message>
    <message>
        <source>Drag a disc, or type the two pegs of a move, such as A and C.</source>
        <translation>Arrastra un disco o escribe los dos postes de un movimiento, como A y C.</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Resuelto en %1</translation>
    </message>
    <message>
        <source>That is the minimum: the recursion makes the same moves.</source>
        <translation>Es el mínimo: justo los movimientos que hace la recursión.</translation>
    </message>
    <message>
        <source>The minimum is %1, so you took %2 more.</source>
        <translation>El mínimo es %1, así que has usado %2 más.</translation>
    </message>
    <message>
        <source>Is there a shorter way?</source>
        <translation>¿Hay un camino más corto?</translation>
    </message>
    <message>
        <source>Disc %1 went from %2 to %3</source>
        <translation>El disco %1 fue de %2 a %3</translation>
    </message>
    <message>
        <source>%1 so far; the minimum is %2. Backspace undoes, and ? gives a hint.</source>
        <translation>%1 hasta ahora; el mínimo es %2. Retroceso deshace y ? da una pista.</translation>
    </message>
    <message>
        <source>%1 so far. Backspace undoes, and ? gives a hint.</source>
        <translation>%1 hasta ahora. Retroceso deshace y ? da una pista.</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>For &amp;students</source>
        <translation>Para &amp;estudiantes</translation>
    </message>
    <message>
        <source>For &amp;lecturers</source>
        <translation>Para &amp;docentes</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>&amp;About Recursion Lab</source>
        <translation>&amp;Acerca de Recursion Lab</translation>
    </message>
</context>
<context>
    <name>InputError</name>
    <message>
        <source>That is out of range. Show the totals to see the limit.</source>
        <translation>Está fuera del intervalo. Muestra los totales para ver el límite.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
</context>
<context>
    <name>JavaBackend</name>
    <message>
        <source>Java was not found.</source>
        <translation>No se encontró Java.</translation>
    </message>
    <message>
        <source>%1 can run Java but not compile it: it is a JRE, and not a JDK.</source>
        <translation>%1 puede ejecutar Java pero no compilarlo: es un JRE, no un JDK.</translation>
    </message>
    <message>
        <source>%1 is too old, or does not work (%2).</source>
        <translation>%1 es demasiado antiguo o no funciona (%2).</translation>
    </message>
    <message>
        <source>The program has no method main.</source>
        <translation>El programa no tiene un método main.</translation>
    </message>
    <message>
        <source>%1 is not a call of one of the program&apos;s methods.</source>
        <translation>%1 no es una llamada a un método del programa.</translation>
    </message>
    <message>
        <source>Get a JDK, version 17 or later, from adoptium.net. %1 The variable JAVA_HOME chooses among several. The examples play without it.</source>
        <translation>Consigue un JDK, versión 17 o posterior, en adoptium.net. %1 La variable JAVA_HOME elige entre varios. Los ejemplos funcionan sin él.</translation>
    </message>
</context>
<context>
    <name>Lecture</name>
    <message>
        <source>It would end at %1, before it begins at %2. Change one of the two.</source>
        <translation>Terminaría en %1, antes de empezar en %2. Cambia uno de los dos.</translation>
    </message>
    <message>
        <source>Stop %1: %2</source>
        <translation>Parada %1: %2</translation>
    </message>
    <message>
        <source>Stop %1, %2: %3</source>
        <translation>Parada %1, %2: %3</translation>
    </message>
</context>
<context>
    <name>LectureFileText</name>
    <message>
        <source>Its %1 is missing or damaged.</source>
        <translation>Su %1 falta o está dañado.</translation>
    </message>
    <message>
        <source>The stack, output and growth panes share one place. Keep only one.</source>
        <translation>Los paneles stack, output y growth comparten sitio. Deja solo uno.</translation>
    </message>
    <message>
        <source>There is no lesson %1. See recursion-lab --help for their names.</source>
        <translation>No existe la lección %1. Consulta sus nombres con recursion-lab --help.</translation>
    </message>
    <message>
        <source>%1 must be a depth from 1 to %2.</source>
        <translation>%1 debe ser una profundidad de 1 a %2.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. If it is a lecture, save it as UTF-8.</source>
        <translation>No es texto UTF-8. Si es una clase, guárdala en UTF-8.</translation>
    </message>
    <message>
        <source>It is empty. Get the lecture again.</source>
        <translation>Está vacío. Consigue la clase de nuevo.</translation>
    </message>
    <message>
        <source>It is damaged at line %1 (%2). Fix that line, or get the lecture again.</source>
        <translation>Está dañado en la línea %1 (%2). Arregla esa línea o consigue la clase de nuevo.</translation>
    </message>
    <message>
        <source>It is not a lecture: its %1 is not %2.</source>
        <translation>No es una clase: su %1 no es %2.</translation>
    </message>
    <message>
        <source>It was saved by a newer Recursion Lab, in format %1, and this one reads up to format %2. Update the program to open it.</source>
        <translation>La guardó un Recursion Lab más nuevo, en el formato %1, y este lee hasta el formato %2. Actualiza el programa para abrirla.</translation>
    </message>
    <message>
        <source>A lecture may have at most %1 stops. Split it in two.</source>
        <translation>Una clase puede tener como máximo %1 paradas. Divídela en dos.</translation>
    </message>
    <message>
        <source>%1 could mean another step if the code changes. Give call:K, move:K, return:K or output:K.</source>
        <translation>%1 cambiaría de significado junto con el código. Indica call:K, move:K, return:K u output:K.</translation>
    </message>
</context>
<context>
    <name>LecturePanel</name>
    <message>
        <source>Title of the lecture</source>
        <translation>Título de la clase</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Paradas</translation>
    </message>
    <message>
        <source>Move the stop up</source>
        <translation>Subir la parada</translation>
    </message>
    <message>
        <source>Move the stop down</source>
        <translation>Bajar la parada</translation>
    </message>
    <message>
        <source>Remove the stop</source>
        <translation>Quitar la parada</translation>
    </message>
    <message>
        <source>Title of the stop</source>
        <translation>Título de la parada</translation>
    </message>
    <message>
        <source>Note, only for you</source>
        <translation>Nota, solo para ti</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Show the note</source>
        <translation>Mostrar la nota</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>start, end, call:K, move:K, return:K or output:K</source>
        <translation>start, end, call:K, move:K, return:K u output:K</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Aquí</translation>
    </message>
    <message>
        <source>Begin the stop at the current step</source>
        <translation>Empezar la parada en el paso mostrado</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>End the stop at the current step</source>
        <translation>Terminar la parada en el paso mostrado</translation>
    </message>
    <message>
        <source>Use this view</source>
        <translation>Usar esta vista</translation>
    </message>
    <message>
        <source>Give the stop the current lesson, step size and panes, and what they hide</source>
        <translation>Dar a la parada la lección, el tamaño de paso, los paneles mostrados y lo que ocultan</translation>
    </message>
    <message>
        <source>Close the lecture</source>
        <translation>Cerrar la clase</translation>
    </message>
    <message>
        <source>Question…</source>
        <translation>Pregunta…</translation>
    </message>
    <message>
        <source>What this stop asks the class</source>
        <translation>Lo que esta parada pregunta a la clase</translation>
    </message>
</context>
<context>
    <name>LectureStorageText</name>
    <message>
        <source>It cannot be opened (%1). Check the name.</source>
        <translation>No se puede abrir (%1). Revisa el nombre.</translation>
    </message>
    <message>
        <source>It is larger than any lecture, which is at most %1 MiB.</source>
        <translation>Es mayor que cualquier clase, que ocupa como máximo %1 MiB.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>a lecture may take at most %1 MiB, and its programs and mazes take more, so remove the stops that use one of them</source>
        <translation>una clase puede ocupar como máximo %1 MiB y sus programas y laberintos ocupan más; quita las paradas de alguno</translation>
    </message>
    <message>
        <source>the file there was saved by a newer Recursion Lab, and is left as it is</source>
        <translation>ese archivo lo guardó un Recursion Lab más reciente y se deja como está</translation>
    </message>
</context>
<context>
    <name>Lectures</name>
    <message>
        <source>Say what it does first</source>
        <translation>Di primero qué hace</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>El juego</translation>
    </message>
    <message>
        <source>State the two rules. Ask the class for the first move: does disc 1 go to B or to C? Most people have to guess, and with eight discs guessing does not work. We need a way to be sure without thinking of every move.</source>
        <translation>Explica las dos reglas. Pregunta al aula por el primer movimiento: ¿el disco 1 va a B o a C? Casi todos tienen que adivinar, y con ocho discos adivinar no sirve. Necesitamos estar seguros sin pensar en cada movimiento.</translation>
    </message>
    <message>
        <source>First, the promise</source>
        <translation>Primero, la promesa</translation>
    </message>
    <message>
        <source>Read the comment aloud, and do not open the code yet. It says what the function does, and nothing about how. Agree with the class that from now on anyone may trust that sentence, even the function itself. Then show the code.</source>
        <translation>Lee el comentario en voz alta y no abras aún el código. Dice qué hace la función, y nada de cómo. Acuerda con el aula que desde ahora cualquiera puede fiarse de esa frase, incluso la propia función. Luego revela el código.</translation>
    </message>
    <message>
        <source>The base case</source>
        <translation>El caso base</translation>
    </message>
    <message>
        <source>Find the smallest job there is. With one disc the promise can be kept by a single move, and no call. Step through it, and point out that the return is a step too.</source>
        <translation>Busca la tarea más pequeña. Con un disco, la promesa se cumple con un solo movimiento y ninguna llamada. Recórrelo y señala que el retorno también es un paso.</translation>
    </message>
    <message>
        <source>Trust the call</source>
        <translation>Confía en la llamada</translation>
    </message>
    <message>
        <source>Disc 4 cannot move until three discs are out of its way. Moving three discs is just what the function promises, so we ask for it and do not look inside. Three steps solve the puzzle: move the small tower away, move the large disc, put the small tower on top.</source>
        <translation>El disco 4 no puede moverse hasta que se aparten tres discos. Mover tres discos es justo lo que promete la función, así que se lo pedimos sin mirar dentro. Tres gestos resuelven el juego: la torre pequeña a un lado, el disco grande al destino y la torre pequeña encima.</translation>
    </message>
    <message>
        <source>Why we can trust it</source>
        <translation>Por qué merece la confianza</translation>
    </message>
    <message>
        <source>Look inside once, with two discs. Each inner call is a base case, and we have seen that it works. So two discs work, and therefore three, and so on. At each return, ask where the program goes on before you press.</source>
        <translation>Mira dentro una vez, con dos discos. Cada llamada interna es un caso base, que ya vimos funcionar. Así que funciona con dos discos, por tanto con tres, etcétera. En cada retorno, pregunta por dónde sigue el programa antes de pulsar.</translation>
    </message>
    <message>
        <source>Each call has its own variables</source>
        <translation>Cada llamada tiene sus propias variables</translation>
    </message>
    <message>
        <source>Watch src, mid and dst change pegs as each call begins. The frames below the top one do not change: every waiting call keeps its own values for later.</source>
        <translation>Mira cómo src, mid y dst cambian de poste al empezar cada llamada. Los marcos bajo el superior no cambian: cada llamada que espera guarda sus valores para después.</translation>
    </message>
    <message>
        <source>How many calls for four discs?</source>
        <translation>¿Cuántas llamadas con cuatro discos?</translation>
    </message>
    <message>
        <source>Take a vote, and say that the first call counts. The first press shows the calls still to come, and the second the totals: 15 calls and 15 moves. Then step through the moves, or press Space.</source>
        <translation>Haz una votación y di que la primera llamada cuenta. La primera pulsación muestra las llamadas futuras, y la segunda los totales: 15 llamadas y 15 movimientos. Luego recorre los movimientos o pulsa Espacio.</translation>
    </message>
    <message>
        <source>And for 64 discs?</source>
        <translation>¿Y con 64 discos?</translation>
    </message>
    <message>
        <source>Each disc doubles the work and adds one move. Ask for a guess at how long 64 discs take, at a move a second, before you reveal it.</source>
        <translation>Cada disco duplica el trabajo y añade un movimiento. Antes de revelarlo, pide que estimen cuánto tardan 64 discos a un movimiento por segundo.</translation>
    </message>
    <message>
        <source>Without the base case</source>
        <translation>Sin el caso base</translation>
    </message>
    <message>
        <source>Ask what happens if we leave out the test for one disc. Follow n down through 1 and 0. A promise is only useful if some call keeps it without help.</source>
        <translation>Pregunta qué pasa si quitamos la comprobación de un disco. Sigue a n mientras baja por 1 y 0. Una promesa solo vale si alguna llamada la cumple sin ayuda.</translation>
    </message>
    <message>
        <source>A new rule: neighbours only</source>
        <translation>Una regla nueva: solo vecinos</translation>
    </message>
    <message>
        <source>Now no disc may go straight between A and C. Give the class two minutes to write the body, using only the promise. The hint: disc n needs two moves, so where must the smaller discs be for each of them?</source>
        <translation>Ahora ningún disco puede ir directo entre A y C. Da dos minutos para escribir el cuerpo solo a partir de la promesa. La pista: el disco n necesita dos movimientos; ¿dónde deben estar los discos pequeños en cada uno?</translation>
    </message>
    <message>
        <source>Trust it three times</source>
        <translation>Confía tres veces</translation>
    </message>
    <message>
        <source>The small tower goes across, back, and across again, and between those the large disc takes its two steps. We have a new solution, and still never looked inside a call.</source>
        <translation>La torre pequeña va, vuelve y va otra vez, y entre medias el disco grande da sus dos pasos. Tenemos una solución nueva sin haber mirado dentro de ninguna llamada.</translation>
    </message>
    <message>
        <source>Three times as many</source>
        <translation>El triple</translation>
    </message>
    <message>
        <source>Two discs take how many moves? Each disc now triples the work and adds two moves, which gives 8 here and 26 for three discs. Close with the method: say what it does, solve the smallest case, and trust the call.</source>
        <translation>¿Cuántos movimientos necesitan dos discos? Ahora cada disco triplica el trabajo y añade dos movimientos: 8 aquí y 26 con tres discos. Cierra con el método: di qué hace, resuelve el caso más pequeño y confía en la llamada.</translation>
    </message>
    <message>
        <source>Two patterns</source>
        <translation>Dos patrones</translation>
    </message>
    <message>
        <source>Pattern one: divide and conquer</source>
        <translation>Primer patrón: divide y vencerás</translation>
    </message>
    <message>
        <source>About twelve lines of code drew these mountains. Each half looks like the whole, only smaller. That is the sign of a problem that can be cut into copies of itself.</source>
        <translation>Una docena de líneas de código dibujaron esta cresta. Cada mitad parece una cresta entera, solo que menor, y esa es la señal de un problema que se puede partir en copias de sí mismo.</translation>
    </message>
    <message>
        <source>The promise: draw between two heights</source>
        <translation>La promesa: dibujar entre dos alturas</translation>
    </message>
    <message>
        <source>Start with the promise. Ask what the smallest job is, and how a larger one could be made of two smaller ones. Then reveal the code.</source>
        <translation>Empieza por la promesa. Pregunta cuál es la tarea más pequeña y cómo formar una mayor con dos menores. Luego revela el código.</translation>
    </message>
    <message>
        <source>Split once, and trust both halves</source>
        <translation>Parte una vez y confía en ambas mitades</translation>
    </message>
    <message>
        <source>The call moves its midpoint, and gives each half to a call that we do not look into. The halves share only mid, so one cannot change the other.</source>
        <translation>La llamada mueve su punto medio y entrega cada mitad a una llamada en la que no miramos. Las mitades solo comparten mid, así que ninguna estropea la otra.</translation>
    </message>
    <message>
        <source>Width 8, epsilon 1: how many calls?</source>
        <translation>Ancho 8, épsilon 1: ¿cuántas llamadas?</translation>
    </message>
    <message>
        <source>Take answers first, and say that the first call counts. Expect 8, the number of pieces, and 14, which forgets the first call. Reveal the tree and add up its rows: 1 + 2 + 4 + 8 = 15. Then walk the calls in their order.</source>
        <translation>Recoge respuestas primero y di que la primera llamada cuenta. Espera oír 8, el número de tramos, y 14, que olvida la primera llamada. Revela el árbol y suma sus filas: 1 + 2 + 4 + 8 = 15. Luego recorre las llamadas en orden.</translation>
    </message>
    <message>
        <source>Up by the width, then down, in turn: what is printed?</source>
        <translation>Sube el ancho y luego baja, por turnos: ¿qué se imprime?</translation>
    </message>
    <message>
        <source>Nothing is random now. The first level raises its midpoint by its width, the second lowers it by its own width, and so on. Have everyone write down the eight numbers printed, with left and right at 0, width 8 and epsilon 1.</source>
        <translation>Ya nada es aleatorio. El primer nivel sube su punto medio tanto como su ancho, el segundo lo baja tanto como el suyo, etcétera. Pide a todos que anoten los ocho números impresos, con ambos extremos a 0, ancho 8 y épsilon 1.</translation>
    </message>
    <message>
        <source>Check your eight numbers</source>
        <translation>Comprueba tus ocho números</translation>
    </message>
    <message>
        <source>Before each piece is finished, ask for its number. The line prints 2, 0, 6, 8, 6, 0, 2, 0. Only base cases print, and they are reached from left to right.</source>
        <translation>Antes de terminar cada tramo, pregunta su número. La línea imprime 2, 0, 6, 8, 6, 0, 2, 0. Solo imprimen los casos base, y se alcanzan de izquierda a derecha.</translation>
    </message>
    <message>
        <source>Pattern two: try everything</source>
        <translation>Segundo patrón: probarlo todo</translation>
    </message>
    <message>
        <source>Here the problem cannot be cut in half, because we do not know which way is right. So we try each way, and come back from those that fail. Read the promise: coming back is part of it.</source>
        <translation>Aquí el problema no se puede partir en dos, porque no sabemos qué camino es el bueno. Así que probamos cada uno y volvemos de los que fallan. Lee la promesa: volver forma parte de ella.</translation>
    </message>
    <message>
        <source>Three calls in, three returns out</source>
        <translation>Tres llamadas de ida, tres retornos de vuelta</translation>
    </message>
    <message>
        <source>Each spot on the path is one frame on the stack. After the treasure is found, every caller still finishes its turns, so that the explorer ends where that call began.</source>
        <translation>Cada casilla del camino es un marco en la pila. Tras hallar el tesoro, cada llamada termina sus giros para dejar al explorador como lo encontró.</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Vuelta atrás</translation>
    </message>
    <message>
        <source>A dead end ends one call, and not the search. Its caller goes on with the next direction. Ask where the next call will be, each time the explorer is stuck.</source>
        <translation>Un callejón sin salida termina una llamada, no la búsqueda. Quien la llamó sigue con la siguiente dirección. Cada vez que el explorador se atasque, pregunta dónde será la próxima llamada.</translation>
    </message>
    <message>
        <source>Why mark the ground?</source>
        <translation>¿Por qué marcar el suelo?</translation>
    </message>
    <message>
        <source>This explorer leaves no marks. Ask what will happen at the wall in the middle. The marks make each job smaller: there is one unmarked spot fewer with every call.</source>
        <translation>Este explorador no deja marcas. Pregunta qué pasará en la columna. Las marcas son lo que reduce cada tarea: con cada llamada queda una casilla menos sin marcar.</translation>
    </message>
    <message>
        <source>Ten rows, twenty columns: how many calls?</source>
        <translation>Diez filas, veinte columnas: ¿cuántas llamadas?</translation>
    </message>
    <message>
        <source>Ask for the most calls that such a maze can cause, the first one included. A spot is marked as it is entered, so none gets two calls. With no treasure to stop the search, each gets one: 200, the first call and 199 recursive ones. The last press shows the whole search.</source>
        <translation>Pregunta cuántas llamadas puede causar como máximo un laberinto así, incluida la primera. Cada casilla se marca al entrar, así que ninguna recibe dos. Sin tesoro que detenga la búsqueda, cada una recibe una: 200, la primera y 199 recursivas. La última pulsación muestra toda la búsqueda.</translation>
    </message>
    <message>
        <source>Five programs</source>
        <translation>Cinco programas</translation>
    </message>
    <message>
        <source>Factorial: trust the smaller call</source>
        <translation>Factorial: confía en la llamada menor</translation>
    </message>
    <message>
        <source>Read the promise aloud. Then take the leap of faith: factorial(4) keeps its promise in one step, and one multiplication is left to do.</source>
        <translation>Lee la promesa en voz alta. Luego da el salto de fe: factorial(4) cumple su promesa en un paso y solo queda una multiplicación.</translation>
    </message>
    <message>
        <source>Now look inside: the way down</source>
        <translation>Ahora miremos dentro: la bajada</translation>
    </message>
    <message>
        <source>Each call gets an n of its own, and waits. Nothing has been multiplied yet. Point at the stack as it grows.</source>
        <translation>Cada llamada recibe su propia n y espera. Aún no se ha multiplicado nada. Señala la pila mientras crece.</translation>
    </message>
    <message>
        <source>Five calls are waiting</source>
        <translation>Cinco llamadas esperan</translation>
    </message>
    <message>
        <source>Let them vote by letter. Many expect that a base case ends the whole recursion.</source>
        <translation>Que voten por letra. Muchos esperan que un caso base termine toda la recursión.</translation>
    </message>
    <message>
        <source>The way back up</source>
        <translation>La subida de vuelta</translation>
    </message>
    <message>
        <source>Each waiting call goes on exactly where it stopped, with the result of the smaller one.</source>
        <translation>Cada llamada en espera sigue justo donde se detuvo, con el resultado de la menor.</translation>
    </message>
    <message>
        <source>Fibonacci: two smaller calls</source>
        <translation>Fibonacci: dos llamadas menores</translation>
    </message>
    <message>
        <source>Give them a minute to sketch the tree before they vote.</source>
        <translation>Dales un minuto para esbozar el árbol antes de votar.</translation>
    </message>
    <message>
        <source>How many calls of fib does fib(6) take, itself included?</source>
        <translation>¿Cuántas llamadas a fib necesita fib(6), contándose a sí misma?</translation>
    </message>
    <message>
        <source>Every call with n of 2 or more makes two more, and many repeat work.</source>
        <translation>Cada llamada con n de 2 o más hace otras dos, y muchas repiten trabajo.</translation>
    </message>
    <message>
        <source>The same work, again and again</source>
        <translation>El mismo trabajo, una y otra vez</translation>
    </message>
    <message>
        <source>A red outline marks a call that repeats an earlier one. To try a larger n, press F2, change the 6, and press Ctrl+R.</source>
        <translation>Un borde rojo marca una llamada que repite otra anterior. Para probar una n mayor, pulsa F2, cambia el 6 y pulsa Ctrl+R.</translation>
    </message>
    <message>
        <source>Without and with a memo</source>
        <translation>Sin memoria y con ella</translation>
    </message>
    <message>
        <source>Both begin alike. Watch for the first call that the memo answers at once.</source>
        <translation>Ambas empiezan igual. Atención a la primera llamada que la memoria responde al instante.</translation>
    </message>
    <message>
        <source>The gap grows with n</source>
        <translation>La distancia crece con n</translation>
    </message>
    <message>
        <source>These counts were measured by running both programs. One curve is a straight line, and the other is not.</source>
        <translation>Estas cifras se midieron ejecutando ambos programas. Una curva es una recta y la otra no.</translation>
    </message>
    <message>
        <source>Merge sort: trust both halves</source>
        <translation>Ordenación por mezcla: confía en ambas mitades</translation>
    </message>
    <message>
        <source>The leap of faith again. Each half is sorted in one step, and only the merge is left.</source>
        <translation>Otra vez el salto de fe. Cada mitad se ordena en un paso y solo queda la mezcla.</translation>
    </message>
    <message>
        <source>Two sorted halves</source>
        <translation>Dos mitades ordenadas</translation>
    </message>
    <message>
        <source>Ask them to defend their choice to a neighbour first.</source>
        <translation>Pídeles que antes defiendan su elección ante un compañero.</translation>
    </message>
    <message>
        <source>Both halves are sorted. At most how many comparisons will merging these 8 numbers take?</source>
        <translation>Ambas mitades están ordenadas. ¿Cuántas comparaciones hacen falta como máximo para mezclar estos 8 números?</translation>
    </message>
    <message>
        <source>Each comparison puts one number in its place, and the last needs none.</source>
        <translation>Cada comparación coloca un número, y el último no necesita ninguna.</translation>
    </message>
    <message>
        <source>N queens: choose, explore, undo</source>
        <translation>N reinas: elegir, explorar, deshacer</translation>
    </message>
    <message>
        <source>Each waiting call owns one queen. When a row has no safe place, the call before it takes its queen back.</source>
        <translation>Cada llamada en espera tiene una reina. Si una fila no tiene sitio seguro, la llamada anterior retira su reina.</translation>
    </message>
    <message>
        <source>A search tree is recursive itself</source>
        <translation>Un árbol de búsqueda es recursivo de por sí</translation>
    </message>
    <message>
        <source>Each node is the root of a smaller tree, so walk() can leave each side to a smaller call.</source>
        <translation>Cada nodo es la raíz de un árbol menor, así que walk() puede dejar cada lado a una llamada menor.</translation>
    </message>
    <message>
        <source>The height of the tree</source>
        <translation>La altura del árbol</translation>
    </message>
    <message>
        <source>The last leap of faith: trust the heights of both sides, and add one.</source>
        <translation>El último salto de fe: confía en las alturas de ambos lados y suma uno.</translation>
    </message>
    <message>
        <source>Trust that the left side has height 2, and the right side 3. What does this call return?</source>
        <translation>Confía en que el lado izquierdo tiene altura 2 y el derecho 3. ¿Qué devuelve esta llamada?</translation>
    </message>
    <message>
        <source>One level for the node itself, on top of its taller side.</source>
        <translation>Un nivel por el propio nodo, encima de su lado más alto.</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Answer questions, move the discs yourself, or break the code</source>
        <translation>Responde preguntas, mueve tú los discos o rompe el código</translation>
    </message>
</context>
<context>
    <name>LessonCall</name>
    <message>
        <source>Name a lesson right after the command, one of: %1.</source>
        <translation>Indica tras la orden una de estas lecciones: %1.</translation>
    </message>
    <message>
        <source>There is no lesson %1. Give one of: %2.</source>
        <translation>No existe la lección %1. Indica una de estas: %2.</translation>
    </message>
    <message>
        <source>%1 is not part of any option.</source>
        <translation>%1 no pertenece a ninguna opción.</translation>
    </message>
    <message>
        <source>%1 The options here are: %2.</source>
        <translation>%1 Aquí las opciones son: %2.</translation>
    </message>
    <message>
        <source>of a lesson&apos;s code and of an example&apos;s: cpp, python or java</source>
        <translation>del código de las lecciones y los ejemplos: cpp, python o java</translation>
    </message>
    <message>
        <source>Two runs step together by call or by move.</source>
        <translation>Dos ejecuciones avanzan juntas por llamadas o por movimientos.</translation>
    </message>
    <message>
        <source>show and export: a second run, side by side</source>
        <translation>show y export: una segunda ejecución al lado</translation>
    </message>
    <message>
        <source>Only a program can be recorded. Give program, and then --source.</source>
        <translation>Solo se puede grabar un programa. Indica program y luego --source.</translation>
    </message>
</context>
<context>
    <name>LimitedProcessText</name>
    <message>
        <source>The compiled program could not be started (%1). If programs may not run from the temporary folder, set %2 to one where they may.</source>
        <translation>No se pudo iniciar el programa compilado (%1). Si no se pueden ejecutar programas en la carpeta temporal, pon en %2 otra donde sí.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Recursion Lab</source>
        <translation>Recursion Lab</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Lección</translation>
    </message>
    <message>
        <source>E&amp;xamples…</source>
        <translation>E&amp;jemplos…</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Factorial, Fibonacci, sorting, backtracking, trees and more</source>
        <translation>Factorial, Fibonacci, ordenación, vuelta atrás, árboles y más</translation>
    </message>
    <message>
        <source>Edit the &amp;code</source>
        <translation>Editar el &amp;código</translation>
    </message>
    <message>
        <source>Measure the &amp;growth…</source>
        <translation>&amp;Medir el crecimiento…</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>Medir…</translation>
    </message>
    <message>
        <source>Run the program for a range of n, and plot its calls and its depth</source>
        <translation>Ejecutar el programa para varios n y trazar sus llamadas y su profundidad</translation>
    </message>
</context>
<context>
    <name>Mark</name>
    <message>
        <source>Correct</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Not the shortest</source>
        <translation>No es la más corta</translation>
    </message>
    <message>
        <source>Illegal move</source>
        <translation>Movimiento ilegal</translation>
    </message>
    <message>
        <source>Unsolved</source>
        <translation>Sin resolver</translation>
    </message>
    <message>
        <source>Another peg</source>
        <translation>Otra varilla</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Otro tamaño</translation>
    </message>
    <message>
        <source>Not recursive</source>
        <translation>No es recursivo</translation>
    </message>
    <message>
        <source>No moves</source>
        <translation>Sin movimientos</translation>
    </message>
    <message>
        <source>Wrong output</source>
        <translation>Salida incorrecta</translation>
    </message>
    <message>
        <source>Does not compile</source>
        <translation>No compila</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Se cerró con un error</translation>
    </message>
    <message>
        <source>Had to be stopped</source>
        <translation>Hubo que detenerlo</translation>
    </message>
    <message>
        <source>No program</source>
        <translation>Sin programa</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Sin corregir</translation>
    </message>
</context>
<context>
    <name>MarkCommandText</name>
    <message>
        <source>Marking was interrupted.</source>
        <translation>Se interrumpió la corrección.</translation>
    </message>
    <message>
        <source>Writing the pages… %1%</source>
        <translation>Escribiendo las páginas… %1 %</translation>
    </message>
    <message>
        <source>or -o; ends in .csv or .html; repeatable</source>
        <translation>o -o; termina en .csv o .html; repetible</translation>
    </message>
    <message>
        <source>replace what exists</source>
        <translation>reemplazar lo que exista</translation>
    </message>
    <message>
        <source>Give hanoi, adjacent or output, and then the folder or the zip with the submissions.</source>
        <translation>Indica hanoi, adjacent u output, y luego la carpeta o el zip con las entregas.</translation>
    </message>
    <message>
        <source>Marking… %1 of %2</source>
        <translation>Corrigiendo… %1 de %2</translation>
    </message>
</context>
<context>
    <name>MarkDialog</name>
    <message>
        <source>Mark a class</source>
        <translation>Corregir una clase</translation>
    </message>
    <message>
        <source>&amp;Submissions</source>
        <translation>&amp;Entregas</translation>
    </message>
    <message>
        <source>A folder or a zip, as the course site delivers it</source>
        <translation>Una carpeta o un zip, tal como lo da el campus virtual</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>Zip…</source>
        <translation>Zip…</translation>
    </message>
    <message>
        <source>&amp;Exercise</source>
        <translation>E&amp;jercicio</translation>
    </message>
    <message>
        <source>Hanoi</source>
        <translation>Hanói</translation>
    </message>
    <message>
        <source>Adjacent Hanoi</source>
        <translation>Hanói adyacente</translation>
    </message>
    <message>
        <source>Any, by its output</source>
        <translation>Cualquiera, por su salida</translation>
    </message>
    <message>
        <source>&amp;Discs</source>
        <translation>&amp;Discos</translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation>De&amp;stino</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>B or C</source>
        <translation>B o C</translation>
    </message>
    <message>
        <source>A folder with NAME.in and NAME.out</source>
        <translation>Una carpeta con NOMBRE.in y NOMBRE.out</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>Must &amp;recurse</source>
        <translation>Exigir &amp;recursión</translation>
    </message>
    <message>
        <source>Run them &amp;without isolation, with my own permissions</source>
        <translation>Ejecutarlos sin &amp;aislamiento, con mis propios permisos</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Guardar como CSV…</translation>
    </message>
    <message>
        <source>Save as web pages…</source>
        <translation>Guardar como páginas web…</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>MarkReportsText</name>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Recursive</source>
        <translation>Recursivo</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Resultados</translation>
    </message>
</context>
<context>
    <name>MarkerText</name>
    <message>
        <source>Its result is right, but none of its functions calls itself.</source>
        <translation>El resultado es correcto, pero ninguna función se llama a sí misma.</translation>
    </message>
    <message>
        <source>It has no source in C, C++, Python or Java.</source>
        <translation>No tiene código fuente en C, C++, Python ni Java.</translation>
    </message>
    <message>
        <source>Correct: %1 of %2.</source>
        <translation>Correctos: %1 de %2.</translation>
    </message>
    <message>
        <source>Not judged: %1. %2</source>
        <translation>Sin corregir: %1. %2</translation>
    </message>
</context>
<context>
    <name>MazeCaptions</name>
    <message>
        <source>The explorer no longer marks the ground</source>
        <translation>El explorador ya no marca el suelo</translation>
    </message>
    <message>
        <source>What will go wrong, and when? Step through it and see.</source>
        <translation>¿Qué fallará, y cuándo? Avanza paso a paso y lo verás.</translation>
    </message>
    <message>
        <source>Be guided through a maze of your own</source>
        <translation>Déjate guiar por tu propio laberinto</translation>
    </message>
    <message>
        <source>Search a maze that has no treasure</source>
        <translation>Explora un laberinto sin tesoro</translation>
    </message>
    <message>
        <source>Find the treasure</source>
        <translation>Encuentra el tesoro</translation>
    </message>
    <message>
        <source>The explorer sees only the spot ahead, and marks the ground to avoid going in circles.</source>
        <translation>El explorador solo ve la casilla de delante, y marca el suelo para no andar en círculos.</translation>
    </message>
    <message>
        <source>traverseMaze() begins</source>
        <translation>Empieza traverseMaze()</translation>
    </message>
    <message>
        <source>Its job is the spot ahead, and everything after it.</source>
        <translation>Su tarea es la casilla de delante y todo lo que hay más allá.</translation>
    </message>
    <message>
        <source>The mark keeps any later call from searching this spot again.</source>
        <translation>La marca evita que otra llamada vuelva a explorar esta casilla.</translation>
    </message>
    <message>
        <source>The explorer is back where this call began.</source>
        <translation>Así el explorador queda tal como lo encontró esta llamada.</translation>
    </message>
    <message>
        <source>There are three ways to try: left, ahead and right.</source>
        <translation>Hay tres caminos que probar: izquierda, de frente y derecha.</translation>
    </message>
    <message>
        <source>Call traverseMaze() for the spot ahead</source>
        <translation>Llama a traverseMaze() para la casilla de delante</translation>
    </message>
    <message>
        <source>The new call will search that whole way, and bring the explorer back here.</source>
        <translation>La nueva llamada explorará todo ese camino y traerá al explorador de vuelta.</translation>
    </message>
    <message>
        <source>The treasure is carried one spot nearer to the start.</source>
        <translation>El tesoro queda una casilla más cerca de la salida.</translation>
    </message>
    <message>
        <source>Nothing was found this way, so the explorer backtracks.</source>
        <translation>Por aquí no había nada, así que el explorador vuelve atrás.</translation>
    </message>
    <message>
        <source>Another way from the start is still open and unmarked.</source>
        <translation>Otro camino desde la salida sigue libre y sin marcar.</translation>
    </message>
    <message>
        <source>Call traverseMaze() from the start</source>
        <translation>Llama a traverseMaze() desde la salida</translation>
    </message>
    <message>
        <source>The spot ahead is open and unmarked.</source>
        <translation>La casilla de delante está libre y sin marcar.</translation>
    </message>
    <message>
        <source>Step forward and mark the ground</source>
        <translation>Avanza y marca el suelo</translation>
    </message>
    <message>
        <source>Pick up the treasure and step backward</source>
        <translation>Recoge el tesoro y retrocede</translation>
    </message>
    <message>
        <source>Turn left 90 degrees</source>
        <translation>Gira 90 grados a la izquierda</translation>
    </message>
    <message>
        <source>Step forward, then turn 180 degrees</source>
        <translation>Avanza y gira 180 grados</translation>
    </message>
    <message>
        <source>Turn right 90 degrees</source>
        <translation>Gira 90 grados a la derecha</translation>
    </message>
    <message>
        <source>Step forward, and leave no mark</source>
        <translation>Avanza sin dejar marca</translation>
    </message>
    <message>
        <source>This is the broken line: nothing will show that the explorer was here.</source>
        <translation>Esta es la línea rota: nada indicará que el explorador estuvo aquí.</translation>
    </message>
    <message>
        <source>Is the ground ahead marked? No</source>
        <translation>¿Está marcado el suelo de delante? No</translation>
    </message>
    <message>
        <source>With no marks, a spot that was searched looks just like a new one.</source>
        <translation>Sin marcas, una casilla ya explorada parece nueva.</translation>
    </message>
    <message>
        <source>No error this time</source>
        <translation>Se ha librado</translation>
    </message>
    <message>
        <source>The search ended before it went round in circles. Try the maze called “A loop”.</source>
        <translation>La búsqueda terminó antes de andar en círculos. Prueba el laberinto «Un circuito».</translation>
    </message>
    <message>
        <source>Stopped: main makes the same call for ever</source>
        <translation>Detenido: main repite la misma llamada sin fin</translation>
    </message>
    <message>
        <source>The way that had no treasure still looks new, so it is searched again and again, and no other way is tried.</source>
        <translation>El camino explorado en vano sigue pareciendo nuevo, así que se explora una y otra vez sin probar otro.</translation>
    </message>
    <message>
        <source>Stopped at depth %1: the explorer is going in circles</source>
        <translation>Detenido en la profundidad %1: el explorador anda en círculos</translation>
    </message>
    <message>
        <source>The maze has only %1 open spots, so the stack holds the same ones again and again. A real program goes on until its stack overflows.</source>
        <translation>El laberinto solo tiene %1 casillas libres, así que la pila repite las mismas. Un programa real sigue hasta desbordar la pila.</translation>
    </message>
    <message>
        <source>Is the ground ahead marked?</source>
        <translation>¿Está marcado el suelo de delante?</translation>
    </message>
    <message>
        <source>Are you facing a wall?</source>
        <translation>¿Tienes una pared delante?</translation>
    </message>
    <message>
        <source>Have you found the treasure?</source>
        <translation>¿Has encontrado el tesoro?</translation>
    </message>
    <message>
        <source>Answer Yes or No.</source>
        <translation>Responde Sí o No.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Have you found the treasure? Yes</source>
        <translation>¿Has encontrado el tesoro? Sí</translation>
    </message>
    <message>
        <source>This is a base case: no further call is needed.</source>
        <translation>Es un caso base: no hacen falta más llamadas.</translation>
    </message>
    <message>
        <source>Are you facing a wall? Yes</source>
        <translation>¿Tienes una pared delante? Sí</translation>
    </message>
    <message>
        <source>This way is a dead end, so no call is made.</source>
        <translation>Este camino no tiene salida, así que no hay llamada.</translation>
    </message>
    <message>
        <source>Is the ground ahead marked? Yes</source>
        <translation>¿Está marcado el suelo de delante? Sí</translation>
    </message>
    <message>
        <source>The explorer has been there, so no call is made.</source>
        <translation>El explorador ya estuvo ahí, así que no hay llamada.</translation>
    </message>
    <message>
        <source>Have you found the treasure? No</source>
        <translation>¿Has encontrado el tesoro? No</translation>
    </message>
    <message>
        <source>So the search goes on from this spot.</source>
        <translation>Así que la búsqueda sigue desde esta casilla.</translation>
    </message>
    <message>
        <source>Are you facing a wall? No</source>
        <translation>¿Tienes una pared delante? No</translation>
    </message>
    <message>
        <source>The way is open, but it may have been searched already.</source>
        <translation>El camino está libre, pero quizá ya se exploró.</translation>
    </message>
    <message>
        <source>The spot is open and new, so it gets a call.</source>
        <translation>La casilla está libre y es nueva: merece una llamada.</translation>
    </message>
    <message>
        <source>After this third turn, the explorer faces the way they came.</source>
        <translation>Tras este tercer giro, el explorador mira hacia donde vino.</translation>
    </message>
    <message>
        <source>The treasure is found, but the turns are still needed to face the way back.</source>
        <translation>Ya tiene el tesoro, pero aún debe girar para mirar al camino de vuelta.</translation>
    </message>
    <message>
        <source>No treasure that way, so try the next.</source>
        <translation>Ese camino no dio nada, así que prueba el siguiente.</translation>
    </message>
    <message>
        <source>traverseMaze() returns true</source>
        <translation>traverseMaze() devuelve true</translation>
    </message>
    <message>
        <source>traverseMaze() returns false</source>
        <translation>traverseMaze() devuelve false</translation>
    </message>
    <message>
        <source>The explorer is back at the start, and main gets the answer.</source>
        <translation>El explorador ha vuelto a la salida, y main recibe la respuesta.</translation>
    </message>
    <message>
        <source>The treasure lies on the start, so no call was made.</source>
        <translation>El tesoro está en la salida, así que no hubo llamadas.</translation>
    </message>
    <message>
        <source>Walls surround the start, so no call was made.</source>
        <translation>La salida está rodeada de paredes, así que no hubo llamadas.</translation>
    </message>
    <message>
        <source>You found it!</source>
        <translation>¡Lo has encontrado!</translation>
    </message>
    <message>
        <source>No treasure can be reached</source>
        <translation>No hay ningún tesoro al alcance</translation>
    </message>
    <message>
        <source>It took %1, the first included: one for each spot entered.</source>
        <translation>Costó %1, incluida la primera: una por cada casilla pisada.</translation>
    </message>
    <message>
        <source>promises to search on from row %1, column %2, and come back</source>
        <translation>promete buscar desde la fila %1, columna %2, y volver</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>pared</translation>
    </message>
    <message>
        <source>no wall</source>
        <translation>sin pared</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>marcada</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>sin marca</translation>
    </message>
    <message>
        <source>At most %1, one for each spot. The treasure ends this search after %2.</source>
        <translation>Como mucho %1, una por casilla. El tesoro acaba esta búsqueda tras %2.</translation>
    </message>
    <message>
        <source>You need a maze on paper, which the computer cannot see. Mark its start, and face an open spot.</source>
        <translation>Necesitas un laberinto en papel, que el ordenador no ve. Marca su salida y mira hacia una casilla libre.</translation>
    </message>
    <message>
        <source>Its caller stores the result in “found” to finish line %1, and goes on at line %2.</source>
        <translation>Quien la llamó termina la línea %1 guardándolo en found y sigue en la %2.</translation>
    </message>
    <message>
        <source>Entering every spot would take %1, but the treasure came first.</source>
        <translation>Entrar en todas las casillas costaría %1, pero el tesoro llegó antes.</translation>
    </message>
    <message>
        <source>Entering every spot would take %1, but the rest cannot be reached.</source>
        <translation>Entrar en todas las casillas costaría %1, pero las demás son inalcanzables.</translation>
    </message>
</context>
<context>
    <name>MazeControls</name>
    <message>
        <source>Which maze</source>
        <translation>Qué laberinto</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Generate the maze of the next seed</source>
        <translation>Generar el laberinto de la siguiente semilla</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Ciclos</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Tesoro</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Niebla</translation>
    </message>
    <message>
        <source>Show only what the explorer has seen</source>
        <translation>Mostrar solo lo que ha visto el explorador</translation>
    </message>
    <message>
        <source>&amp;Edit the maze</source>
        <translation>&amp;Editar el laberinto</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Draw walls, and move the start and the treasure (E)</source>
        <translation>Dibujar paredes y mover la salida y el tesoro (E)</translation>
    </message>
    <message>
        <source>&amp;Fog</source>
        <translation>&amp;Niebla</translation>
    </message>
</context>
<context>
    <name>MazeDrawingText</name>
    <message>
        <source>On the call stack</source>
        <translation>En la pila de llamadas</translation>
    </message>
    <message>
        <source>Marked, dead end</source>
        <translation>Marcada, abandonada</translation>
    </message>
    <message>
        <source>Way to the treasure</source>
        <translation>Camino al tesoro</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Tesoro</translation>
    </message>
</context>
<context>
    <name>MazeEditBar</name>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Save the maze…</source>
        <translation>&amp;Guardar el laberinto…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
</context>
<context>
    <name>MazeFamiliesText</name>
    <message>
        <source>The file does not say where the treasure is.</source>
        <translation>El archivo no dice dónde está el tesoro.</translation>
    </message>
    <message>
        <source>Give --treasure ROW,COLUMN or --no-treasure.</source>
        <translation>Indica --treasure FILA,COLUMNA o --no-treasure.</translation>
    </message>
    <message>
        <source>%1 cannot be part of a maze. Save the maze as plain text.</source>
        <translation>%1 no puede formar parte de un laberinto. Guárdalo como texto sin formato.</translation>
    </message>
    <message>
        <source>This is not a maze: it has %1 different characters. A maze has only a few, for wall, floor, start and treasure.</source>
        <translation>Esto no es un laberinto: tiene %1 caracteres distintos, y un laberinto usa unos pocos para pared, suelo, salida y tesoro.</translation>
    </message>
    <message>
        <source>The file does not say which of its characters are walls.</source>
        <translation>El archivo no dice cuáles de sus caracteres son paredes.</translation>
    </message>
    <message>
        <source>Name them with --wall.</source>
        <translation>Indícalos con --wall.</translation>
    </message>
    <message>
        <source>%1 has no meaning in this kind of maze.</source>
        <translation>%1 no significa nada en este tipo de laberinto.</translation>
    </message>
    <message>
        <source>Use S for the start and T for treasure.</source>
        <translation>Usa S para la salida y T para el tesoro.</translation>
    </message>
    <message>
        <source>Change it, or name the walls with --wall.</source>
        <translation>Cámbialo o indica las paredes con --wall.</translation>
    </message>
    <message>
        <source>%1,%2 lies outside the maze. Give a row from 0 to %3 and a column from 0 to %4.</source>
        <translation>%1,%2 está fuera del laberinto. Indica una fila de 0 a %3 y una columna de 0 a %4.</translation>
    </message>
    <message>
        <source>%1,%2 is a wall. Give an open cell, as row,column from 0.</source>
        <translation>%1,%2 es una pared. Indica una casilla libre, como fila,columna desde 0.</translation>
    </message>
    <message>
        <source>this is a second start.</source>
        <translation>esta es una segunda salida.</translation>
    </message>
    <message>
        <source>Keep just one, or choose with --start ROW,COLUMN.</source>
        <translation>Deja solo una o elige con --start FILA,COLUMNA.</translation>
    </message>
    <message>
        <source>The maze has no start.</source>
        <translation>El laberinto no tiene punto de salida.</translation>
    </message>
    <message>
        <source>Mark one, or give --start ROW,COLUMN.</source>
        <translation>Marca uno o indica --start FILA,COLUMNA.</translation>
    </message>
</context>
<context>
    <name>MazeGalleryText</name>
    <message>
        <source>Worked example</source>
        <translation>Ejemplo resuelto</translation>
    </message>
    <message>
        <source>There are three calls, and each returns true to its caller.</source>
        <translation>Entran tres llamadas, y cada una devuelve true a la anterior.</translation>
    </message>
    <message>
        <source>A loop</source>
        <translation>Un circuito</translation>
    </message>
    <message>
        <source>Without the marks, the explorer would go in circles for ever.</source>
        <translation>Sin las marcas, el explorador rodearía la columna sin fin.</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Inalcanzable</translation>
    </message>
    <message>
        <source>To be sure that there is no way, the search must try every spot it can reach.</source>
        <translation>Para asegurar que no hay camino, la búsqueda debe probar cada casilla a su alcance.</translation>
    </message>
    <message>
        <source>Start in the middle</source>
        <translation>Salida en el centro</translation>
    </message>
    <message>
        <source>One call covers one direction, so main may have to call four times.</source>
        <translation>Una llamada cubre una dirección, así que main quizá deba llamar cuatro veces.</translation>
    </message>
    <message>
        <source>Worst case, 10 × 20</source>
        <translation>Peor caso, 10 × 20</translation>
    </message>
    <message>
        <source>With no treasure to stop it, the search makes one call for each of the 200 cells.</source>
        <translation>Sin tesoro que la detenga, la búsqueda hace una llamada por cada una de las 200 casillas.</translation>
    </message>
    <message>
        <source>A near miss</source>
        <translation>Por los pelos</translation>
    </message>
    <message>
        <source>Ahead is tried before right, so the search passes the treasure and finds it last.</source>
        <translation>De frente va antes que a la derecha, así que la búsqueda pasa junto al tesoro y lo halla al final.</translation>
    </message>
</context>
<context>
    <name>MazeGuideBar</name>
    <message>
        <source>Yes (Y)</source>
        <translation>Sí (Y)</translation>
    </message>
    <message>
        <source>No (N)</source>
        <translation>No (N)</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Take back the last answer (Backspace)</source>
        <translation>Retirar la última respuesta (Retroceso)</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
</context>
<context>
    <name>MazeImportDialog</name>
    <message>
        <source>What does this maze mean?</source>
        <translation>¿Qué significa este laberinto?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>row,column</source>
        <translation>fila,columna</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Tesoro</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>MazeLesson</name>
    <message>
        <source>This option needs a maze file. Add --file.</source>
        <translation>Describe un archivo de laberinto. Indica uno con --file.</translation>
    </message>
    <message>
        <source>Answers need a guided search. Add --ask.</source>
        <translation>Pertenecen a una búsqueda guiada. Añade --ask.</translation>
    </message>
    <message>
        <source>%1 is not allowed. Give a row and a column from 0, such as 2,5.</source>
        <translation>%1 no es válido. Indica una fila y una columna desde 0, como 2,5.</translation>
    </message>
    <message>
        <source>Give at least one character.</source>
        <translation>Indica al menos un carácter.</translation>
    </message>
    <message>
        <source>Give a y or an n for each answer, and at most %1 of them.</source>
        <translation>Indica una y o una n por respuesta, como máximo %1.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Exhaustive search with marks and backtracking</source>
        <translation>Búsqueda exhaustiva con marcas y vuelta atrás</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>number of rows, 1 to %1</source>
        <translation>número de filas, de 1 a %1</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>number of columns, 1 to %1</source>
        <translation>número de columnas, de 1 a %1</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>chooses the generated maze</source>
        <translation>elige el laberinto generado</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Ciclos</translation>
    </message>
    <message>
        <source>generate a maze with loops</source>
        <translation>generar un laberinto con ciclos</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Tesoro</translation>
    </message>
    <message>
        <source>take the treasure out</source>
        <translation>quitar el tesoro</translation>
    </message>
    <message>
        <source>Worked example</source>
        <translation>Ejemplo resuelto</translation>
    </message>
    <message>
        <source>use the worked example</source>
        <translation>usar el ejemplo resuelto</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>example, loop, unreachable, middle, worst or near-miss</source>
        <translation>example, loop, unreachable, middle, worst o near-miss</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>read a maze from a text file or a picture</source>
        <translation>leer un laberinto de un archivo de texto o una imagen</translation>
    </message>
    <message>
        <source>the maze itself, as text</source>
        <translation>lo mismo, dado directamente</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>the file&apos;s walls; all else is floor</source>
        <translation>las paredes del archivo; lo demás es suelo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>the start&apos;s row and column, from 0</source>
        <translation>fila y columna de la salida, desde 0</translation>
    </message>
    <message>
        <source>the treasure&apos;s row and column</source>
        <translation>fila y columna del tesoro</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Niebla</translation>
    </message>
    <message>
        <source>show only what the explorer has seen</source>
        <translation>mostrar solo lo que ha visto el explorador</translation>
    </message>
    <message>
        <source>Be guided</source>
        <translation>Déjate guiar</translation>
    </message>
    <message>
        <source>you answer the questions, about a maze of your own</source>
        <translation>tú respondes las preguntas, sobre tu propio laberinto</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>with --ask: the answers so far, such as nyn</source>
        <translation>con --ask: las respuestas hasta ahora, como nyn</translation>
    </message>
    <message>
        <source>Stop marking the ground</source>
        <translation>Dejar de marcar el suelo</translation>
    </message>
    <message>
        <source>Without marks, a maze may have at most %1 open spots. Choose a smaller one.</source>
        <translation>Sin marcas, un laberinto puede tener como máximo %1 casillas libres. Elige uno menor.</translation>
    </message>
</context>
<context>
    <name>MazeQuestions</name>
    <message>
        <source>Nothing: the program ends first</source>
        <translation>Nada: el programa termina antes</translation>
    </message>
    <message>
        <source>What will this call return?</source>
        <translation>¿Qué devolverá esta llamada?</translation>
    </message>
    <message>
        <source>%1 has just begun, and is about to step onto that spot.</source>
        <translation>%1 acaba de empezar y va a pisar esa casilla.</translation>
    </message>
    <message>
        <source>The treasure is on its spot or further on, and every call on the way back returns true.</source>
        <translation>El tesoro está en su casilla o más allá, y cada llamada del camino de vuelta transmite true.</translation>
    </message>
    <message>
        <source>The call that finds the treasure returns true. Each caller stores that in “found”, and returns it too.</source>
        <translation>La llamada que halla el tesoro devuelve true, y cada llamada anterior lo guarda en found y lo devuelve a su vez.</translation>
    </message>
    <message>
        <source>Finding the treasure ends one call. Each of the others must still come back and return.</source>
        <translation>Hallar el tesoro termina una llamada. Las demás aún deben volver y retornar.</translation>
    </message>
    <message>
        <source>No treasure can be reached from its spot without crossing a mark.</source>
        <translation>Desde su casilla no se llega a ningún tesoro sin cruzar una marca.</translation>
    </message>
    <message>
        <source>This call has its own “found”. It stays false even if another call finds the treasure later.</source>
        <translation>Su found es suyo, y sigue en false aunque otra llamada halle el tesoro después.</translation>
    </message>
    <message>
        <source>A dead end ends one call, which returns false. Its caller then tries another way.</source>
        <translation>Un callejón termina una llamada, que devuelve false. Quien la llamó prueba otro camino.</translation>
    </message>
    <message>
        <source>Which call comes next?</source>
        <translation>¿Qué llamada viene ahora?</translation>
    </message>
    <message>
        <source>%1 has just returned from a dead end.</source>
        <translation>%1 acaba de retornar de un callejón sin salida.</translation>
    </message>
    <message>
        <source>Calls return until one still has an open, unmarked way to try.</source>
        <translation>Las llamadas retroceden hasta que a una le queda un camino libre y sin marcar.</translation>
    </message>
    <message>
        <source>None: the program ends here</source>
        <translation>Ninguna: el programa termina aquí</translation>
    </message>
    <message>
        <source>A dead end ends one call. The waiting calls still have ways to try.</source>
        <translation>Un callejón termina una llamada. A las que esperan les quedan caminos por probar.</translation>
    </message>
    <message>
        <source>The call for that spot is still active. Going back to it takes a return, not a call.</source>
        <translation>La llamada de esa casilla sigue activa. A ella se vuelve con un retorno, no con una llamada.</translation>
    </message>
    <message>
        <source>The search does not start again. It goes on from the waiting calls.</source>
        <translation>La búsqueda no empieza de nuevo. Sigue desde las llamadas que esperan.</translation>
    </message>
</context>
<context>
    <name>MazeReaderText</name>
    <message>
        <source>The picture is damaged (%1). Save it again.</source>
        <translation>La imagen está dañada (%1). Guárdala de nuevo.</translation>
    </message>
    <message>
        <source>This is not a maze. A maze is a grid of characters in plain text, such as # for walls, . for floor and S for the start.</source>
        <translation>Esto no es un laberinto. Un laberinto es una cuadrícula de caracteres en texto plano, como # para las paredes, . para el suelo y S para la salida.</translation>
    </message>
    <message>
        <source>This is a folder. Name a maze file.</source>
        <translation>Esto es una carpeta. Indica un archivo de laberinto.</translation>
    </message>
    <message>
        <source>It cannot be opened (%1). Check the name.</source>
        <translation>No se puede abrir (%1). Revisa el nombre.</translation>
    </message>
    <message>
        <source>It is larger than any maze file, which is at most %1 MiB.</source>
        <translation>Es mayor que cualquier archivo de laberinto, que ocupa como máximo %1 MiB.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>MazeRun</name>
    <message>
        <source>max. %1</source>
        <translation>máx. %1</translation>
    </message>
    <message>
        <source>Recurrence</source>
        <translation>Recurrencia</translation>
    </message>
    <message>
        <source>C(spot) = 1 + sum of C(next)</source>
        <translation>C(casilla) = 1 + suma de C(sig.)</translation>
    </message>
    <message>
        <source>C(first spot) = %1</source>
        <translation>C(primera casilla) = %1</translation>
    </message>
    <message>
        <source>Closed form</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>one call for each spot entered</source>
        <translation>una llamada por casilla pisada</translation>
    </message>
    <message>
        <source>%1, of at most %2</source>
        <translation>%1, de un máximo de %2</translation>
    </message>
    <message>
        <source>Calls for n open spots</source>
        <translation>Llamadas con n casillas libres</translation>
    </message>
    <message>
        <source>at most n</source>
        <translation>como mucho n</translation>
    </message>
    <message>
        <source>north</source>
        <translation>norte</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>west</source>
        <translation>oeste</translation>
    </message>
    <message>
        <source>The explorer is at row %1, column %2, and faces %3.</source>
        <translation>El explorador está en la fila %1, columna %2, y mira al %3.</translation>
    </message>
</context>
<context>
    <name>MazeSearch</name>
    <message>
        <source>There is not enough memory for a maze this large. Try a smaller one.</source>
        <translation>No hay memoria para un laberinto tan grande. Prueba uno menor.</translation>
    </message>
</context>
<context>
    <name>MazeSolverText</name>
    <message>
        <source>Promise: searches ahead, comes back, and says if it found treasure.</source>
        <translation>Promesa: busca adelante, vuelve y dice si halló el tesoro.</translation>
    </message>
</context>
<context>
    <name>MazeStage</name>
    <message>
        <source>Drag to draw walls or move a marker. Keys: Tab to here, then arrows and Return</source>
        <translation>Arrastra para dibujar paredes o mover marcas. Teclas: Tab hasta aquí, flechas, Intro</translation>
    </message>
</context>
<context>
    <name>MazeWalk</name>
    <message>
        <source>There is no treasure here to pick up.</source>
        <translation>Aquí no hay ningún tesoro que recoger.</translation>
    </message>
    <message>
        <source>That step leads into a wall.</source>
        <translation>Ese paso lleva contra una pared.</translation>
    </message>
    <message>
        <source>That step leads onto a spot that is marked already, and is not the way back.</source>
        <translation>Ese paso lleva a una casilla ya marcada que no es el camino de vuelta.</translation>
    </message>
</context>
<context>
    <name>MeasuredGrowth</name>
    <message>
        <source>%1 is not allowed. Give SIZE:CALLS:DEPTH for up to %2 rising sizes, with commas between them.</source>
        <translation>%1 no está permitido. Indica SIZE:CALLS:DEPTH para un máximo de %2 tamaños crecientes, separados por comas.</translation>
    </message>
    <message>
        <source>Calls for size n</source>
        <translation>Llamadas para el tamaño n</translation>
    </message>
</context>
<context>
    <name>MissingIncludesText</name>
    <message>
        <source>%1 needs the line #include &lt;%2&gt; at the top of the file.</source>
        <translation>%1 necesita la línea #include &lt;%2&gt; al principio del archivo.</translation>
    </message>
    <message>
        <source>Write std::%1, or add the line: using namespace std;</source>
        <translation>Escribe std::%1 o añade la línea: using namespace std;</translation>
    </message>
</context>
<context>
    <name>Motion</name>
    <message>
        <source>%1 (this one included), shown as one.</source>
        <translation>%1 (incluida esta), en un solo paso.</translation>
    </message>
    <message>
        <source>Back to the start of %1</source>
        <translation>De vuelta al inicio de %1</translation>
    </message>
    <message>
        <source>%1 and %2, undone as one.</source>
        <translation>%1 y %2, deshechos de una vez.</translation>
    </message>
    <message>
        <source>Back to before %1</source>
        <translation>De vuelta a antes de %1</translation>
    </message>
    <message>
        <source>%1 keeps its promise</source>
        <translation>%1 cumple su promesa</translation>
    </message>
    <message>
        <source>%1 keeps its promise and returns %2</source>
        <translation>%1 cumple su promesa y devuelve %2</translation>
    </message>
    <message>
        <source>%1 (this one included) and %2, shown as one.</source>
        <translation>%1 (incluida esta) y %2, en un solo paso.</translation>
    </message>
</context>
<context>
    <name>MoveTemplate</name>
    <message>
        <source>Read as “%1”, with the pegs %2.</source>
        <translation>Leído como «%1», con las varillas %2.</translation>
    </message>
    <message>
        <source>The goal is taken to be the peg of the last move.</source>
        <translation>Se toma como destino la varilla del último movimiento.</translation>
    </message>
    <message>
        <source>The target is taken to come first, since the moves are legal only that way.</source>
        <translation>Se supone que el destino va primero, porque solo así son legales los movimientos.</translation>
    </message>
</context>
<context>
    <name>MovesCommandText</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 has no minimum number of moves. Use the count command.</source>
        <translation>%1 no es un juego con un mínimo de movimientos. Usa la orden count.</translation>
    </message>
</context>
<context>
    <name>Mp4Writer</name>
    <message>
        <source>This ffmpeg has no H.264 encoder (libx264), so it cannot make an MP4. Install an ffmpeg that has one, or export a GIF.</source>
        <translation>Este ffmpeg no tiene codificador H.264 (libx264), así que no puede crear un MP4. Instala un ffmpeg que lo tenga o exporta un GIF.</translation>
    </message>
    <message>
        <source>it gave no reason</source>
        <translation>no dio ningún motivo</translation>
    </message>
    <message>
        <source>ffmpeg failed (%1), and nothing was changed. Free some space, or choose another folder.</source>
        <translation>ffmpeg falló (%1) y no se cambió nada. Libera espacio o elige otra carpeta.</translation>
    </message>
    <message>
        <source>ffmpeg failed (%1), and nothing was changed. A GIF needs no ffmpeg.</source>
        <translation>ffmpeg falló (%1) y no se cambió nada. Un GIF no necesita ffmpeg.</translation>
    </message>
    <message>
        <source>An MP4 needs the program ffmpeg, from ffmpeg.org, which is not installed. %1 A GIF needs nothing more.</source>
        <translation>Un MP4 necesita el programa ffmpeg, de ffmpeg.org, que no está instalado. %1 Un GIF no necesita nada más.</translation>
    </message>
</context>
<context>
    <name>NavigationText</name>
    <message>
        <source>No step of this run is on line %1.</source>
        <translation>Ningún paso de esta ejecución está en la línea %1.</translation>
    </message>
    <message>
        <source>Line %1 does not run again.</source>
        <translation>La línea %1 no vuelve a ejecutarse.</translation>
    </message>
    <message>
        <source>No base case is left in this run.</source>
        <translation>No quedan casos base en esta ejecución.</translation>
    </message>
    <message>
        <source>No return is left in this run.</source>
        <translation>No quedan retornos en esta ejecución.</translation>
    </message>
</context>
<context>
    <name>NotesWindow</name>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>The next picture</source>
        <translation>La imagen siguiente</translation>
    </message>
</context>
<context>
    <name>OptionsText</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>a number such as -2.5, from -1e100 to 1e100</source>
        <translation>un número como -2.5, de -1e100 a 1e100</translation>
    </message>
    <message>
        <source>a number above zero such as 0.5, from 1e-200 to 1e100</source>
        <translation>un número mayor que cero como 0.5, de 1e-200 a 1e100</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>uno de estos: %1</translation>
    </message>
    <message>
        <source>It cannot be used together with --%1. Leave one out.</source>
        <translation>No se puede usar junto con --%1. Omite uno.</translation>
    </message>
    <message>
        <source>%1 is not allowed. Give %2.</source>
        <translation>%1 no es válido. Indica %2.</translation>
    </message>
</context>
<context>
    <name>OutputJudgeText</name>
    <message>
        <source>The output ends before line %1, which should be %2.</source>
        <translation>La salida termina antes de la línea %1, que debería ser %2.</translation>
    </message>
    <message>
        <source>Line %1 is %2, but the output should have ended.</source>
        <translation>La línea %1 es %2, pero la salida debería haber terminado.</translation>
    </message>
    <message>
        <source>Line %1 is %2, and should be %3.</source>
        <translation>La línea %1 es %2 y debería ser %3.</translation>
    </message>
    <message>
        <source>Case %1: %2</source>
        <translation>Caso %1: %2</translation>
    </message>
    <message>
        <source>Its output is right in every case.</source>
        <translation>Su salida es correcta en todos los casos.</translation>
    </message>
</context>
<context>
    <name>ParsedMoves</name>
    <message>
        <source>Write a move as the program does, with {from} and {to} once each, and {disc} if it names the disc.</source>
        <translation>Escribe un movimiento como lo hace el programa, con {from} y {to} una vez cada uno, y {disc} si nombra el disco.</translation>
    </message>
    <message>
        <source>Give the names of the start, the spare and the goal, such as left,middle,right.</source>
        <translation>Indica los nombres del origen, la auxiliar y el destino, como izquierda,centro,derecha.</translation>
    </message>
</context>
<context>
    <name>PictureTask</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>Position</name>
    <message>
        <source>%1 is not a position. Give start, end, step:K, call:K, move:K, return:K or output:K, where K is a whole number.</source>
        <translation>%1 no es una posición. Indica start, end, step:K, call:K, move:K, return:K u output:K, con K entero.</translation>
    </message>
    <message>
        <source>This run makes no call. Give start or end.</source>
        <translation>Esta ejecución no hace llamadas. Indica start o end.</translation>
    </message>
    <message>
        <source>This run has no step %1. Give a step from %2 to %3.</source>
        <translation>Esta ejecución no tiene el paso %1. Indica uno de %2 a %3.</translation>
    </message>
    <message>
        <source>This run has no call %1. Give a call from %2 to %3.</source>
        <translation>Esta ejecución no tiene la llamada %1. Indica una de %2 a %3.</translation>
    </message>
    <message>
        <source>This run has no move %1. Give a move from %2 to %3.</source>
        <translation>Esta ejecución no tiene el movimiento %1. Indica uno de %2 a %3.</translation>
    </message>
    <message>
        <source>This run prints no line %1. Give a line from %2 to %3.</source>
        <translation>Esta ejecución no imprime la línea %1. Indica una de %2 a %3.</translation>
    </message>
    <message>
        <source>that large</source>
        <translation>con un número tan grande</translation>
    </message>
    <message>
        <source>Call %1 never returns. Give end.</source>
        <translation>La llamada %1 nunca retorna. Indica end.</translation>
    </message>
</context>
<context>
    <name>PractiseMenu</name>
    <message>
        <source>Pr&amp;actise</source>
        <translation>P&amp;racticar</translation>
    </message>
    <message>
        <source>&amp;Break it</source>
        <translation>&amp;Rómpelo</translation>
    </message>
    <message>
        <source>&amp;Predict</source>
        <translation>&amp;Predecir</translation>
    </message>
    <message>
        <source>&amp;Do it yourself</source>
        <translation>&amp;Hazlo tú</translation>
    </message>
    <message>
        <source>&amp;Fix it: use correct code</source>
        <translation>Volver al código &amp;correcto</translation>
    </message>
    <message>
        <source>Go back to the correct code</source>
        <translation>Volver al código tal como debe ser</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>Hojas de &amp;ejercicios…</translation>
    </message>
</context>
<context>
    <name>PreparedProgram</name>
    <message>
        <source>Compiling took longer than the limit of %1 seconds.</source>
        <translation>La compilación superó el límite de %1 segundos.</translation>
    </message>
</context>
<context>
    <name>PresentMenu</name>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>&amp;Screen</source>
        <translation>Pan&amp;talla</translation>
    </message>
    <message>
        <source>&amp;Example lectures</source>
        <translation>Clases de &amp;ejemplo</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Full screen, for the projector (F5)</source>
        <translation>Pantalla completa, para el proyector (F5)</translation>
    </message>
    <message>
        <source>&amp;Leave the full screen</source>
        <translation>&amp;Salir de la pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Blank the screen</source>
        <translation>&amp;Oscurecer la pantalla</translation>
    </message>
    <message>
        <source>Show &amp;totals</source>
        <translation>&amp;Mostrar los totales</translation>
    </message>
    <message>
        <source>Show the &amp;code&apos;s lines</source>
        <translation>Mostrar las líneas del cód&amp;igo</translation>
    </message>
    <message>
        <source>Show &amp;future calls</source>
        <translation>Mostrar llamadas &amp;futuras</translation>
    </message>
    <message>
        <source>&amp;Add this view as a stop</source>
        <translation>&amp;Añadir esta vista como parada</translation>
    </message>
    <message>
        <source>Add view</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add what the window shows as a stop (Ctrl+T)</source>
        <translation>Añadir como parada lo que muestra la ventana (Ctrl+T)</translation>
    </message>
    <message>
        <source>&amp;Next stop</source>
        <translation>Parada si&amp;guiente</translation>
    </message>
    <message>
        <source>P&amp;revious stop</source>
        <translation>Parada ante&amp;rior</translation>
    </message>
    <message>
        <source>&amp;Undo the lecture&apos;s last change</source>
        <translation>&amp;Deshacer el último cambio de la clase</translation>
    </message>
    <message>
        <source>Add a &amp;question here…</source>
        <translation>Añadir a&amp;quí una pregunta…</translation>
    </message>
</context>
<context>
    <name>ProgramCaptions</name>
    <message>
        <source>Step through %1</source>
        <translation>Recorre %1 paso a paso</translation>
    </message>
    <message>
        <source>Each call, line and return of its own functions is a step.</source>
        <translation>Cada llamada, línea y retorno de sus propias funciones es un paso.</translation>
    </message>
    <message>
        <source>%1 begins</source>
        <translation>Empieza %1</translation>
    </message>
    <message>
        <source>No other call is active.</source>
        <translation>No hay otra llamada activa.</translation>
    </message>
    <message>
        <source>It gets its own variables, while %1 waits at line %2.</source>
        <translation>Recibe sus propias variables, mientras %1 espera en la línea %2.</translation>
    </message>
    <message>
        <source>No other call is waiting.</source>
        <translation>No espera ninguna otra llamada.</translation>
    </message>
    <message>
        <source>%1 ends without returning</source>
        <translation>Se abandona %1 sin retornar</translation>
    </message>
    <message>
        <source>An exception or a jump is taking calls off the stack.</source>
        <translation>Una excepción o un salto va bajando por la pila.</translation>
    </message>
    <message>
        <source>%1 returns %2</source>
        <translation>%1 devuelve %2</translation>
    </message>
    <message>
        <source>%1 ends without a value</source>
        <translation>%1 termina sin valor</translation>
    </message>
    <message>
        <source>It has reached its last } with no return statement, so its caller gets a random value.</source>
        <translation>Ha llegado a su llave de cierre sin un return, así que quien la llamó recibe un valor al azar.</translation>
    </message>
    <message>
        <source>%1 returns</source>
        <translation>%1 retorna</translation>
    </message>
    <message>
        <source>Print an empty line</source>
        <translation>Imprime una línea vacía</translation>
    </message>
    <message>
        <source>Print: %1</source>
        <translation>Imprime: %1</translation>
    </message>
    <message>
        <source>Line %1 calls %2</source>
        <translation>La línea %1 llama a %2</translation>
    </message>
    <message>
        <source>It was printed by %1.</source>
        <translation>Lo imprimió %1.</translation>
    </message>
    <message>
        <source>It was printed by %1, which %2 called.</source>
        <translation>Lo imprimió %1, llamada por %2.</translation>
    </message>
    <message>
        <source>Move %1 is not allowed</source>
        <translation>El movimiento %1 no es válido</translation>
    </message>
    <message>
        <source>%1 runs without steps: %2.</source>
        <translation>%1 se ejecuta sin pasos: %2.</translation>
    </message>
    <message>
        <source>The Functions menu lists more.</source>
        <translation>El menú Funciones muestra más.</translation>
    </message>
    <message>
        <source>%1 goes on with the rest of line %2.</source>
        <translation>%1 sigue con el resto de la línea %2.</translation>
    </message>
    <message>
        <source>%1 finishes line %2 and goes on at line %3.</source>
        <translation>%1 termina la línea %2 y sigue en la %3.</translation>
    </message>
    <message>
        <source>Back in %1, the line now reads: %2</source>
        <translation>De vuelta en %1, la línea queda así: %2</translation>
    </message>
    <message>
        <source>%1 is in the cache</source>
        <translation>%1 está en la caché</translation>
    </message>
    <message>
        <source>The function does not run again.</source>
        <translation>La función no se ejecuta otra vez.</translation>
    </message>
    <message>
        <source>%1 goes on</source>
        <translation>%1 continúa</translation>
    </message>
    <message>
        <source>The generator is asked for its next value. It has kept its variables.</source>
        <translation>Se pide al generador su siguiente valor. Ha conservado sus variables.</translation>
    </message>
    <message>
        <source>%1 yields %2</source>
        <translation>%1 produce %2</translation>
    </message>
    <message>
        <source>It leaves the stack, and keeps its place until it is asked again.</source>
        <translation>Sale de la pila y recuerda su lugar hasta que se le pida otro valor.</translation>
    </message>
    <message>
        <source>The turtle draws stroke %1</source>
        <translation>La tortuga dibuja el trazo %1</translation>
    </message>
</context>
<context>
    <name>ProgramControls</name>
    <message>
        <source>Which program</source>
        <translation>Qué programa</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funciones</translation>
    </message>
    <message>
        <source>Choose which functions are shown</source>
        <translation>Elegir qué funciones se muestran</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>the call tree</source>
        <translation>el árbol</translation>
    </message>
    <message>
        <source>Hanoi</source>
        <translation>Hanói</translation>
    </message>
    <message>
        <source>adjacent Hanoi</source>
        <translation>Hanói adyacente</translation>
    </message>
    <message>
        <source>a line of heights</source>
        <translation>línea de alturas</translation>
    </message>
    <message>
        <source>the open maze</source>
        <translation>el laberinto abierto</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Ejecutando…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>Compile the program and run it with your permissions (Ctrl+R)</source>
        <translation>Compilar el programa y ejecutarlo con tus permisos (Ctrl+R)</translation>
    </message>
    <message>
        <source>&amp;Input…</source>
        <translation>E&amp;ntrada…</translation>
    </message>
    <message>
        <source>Input…</source>
        <translation>Entrada…</translation>
    </message>
    <message>
        <source>What the program reads, and its arguments (Ctrl+I)</source>
        <translation>Lo que lee el programa y sus argumentos (Ctrl+I)</translation>
    </message>
    <message>
        <source>&amp;Edit a copy…</source>
        <translation>Editar una &amp;copia…</translation>
    </message>
    <message>
        <source>Edit a copy…</source>
        <translation>Editar copia…</translation>
    </message>
    <message>
        <source>Save the source in a folder of yours, to change it and run it</source>
        <translation>Guardar el código en una carpeta tuya para cambiarlo y ejecutarlo</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Pin or hide a variable on the stage, or change its form</source>
        <translation>Fijar u ocultar una variable en la escena, o cambiar su forma</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>The source is not UTF-8. Choose how its letters are read</source>
        <translation>El código no está en UTF-8. Elige cómo se leen sus letras</translation>
    </message>
    <message>
        <source>What the stage shows</source>
        <translation>Lo que muestra la escena</translation>
    </message>
    <message>
        <source>its data</source>
        <translation>sus datos</translation>
    </message>
    <message>
        <source>Type a value and press Enter, or choose one of those that need no compiler</source>
        <translation>Escribe un valor y pulsa Intro, o elige uno de los que no necesitan compilador</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Change the program here (F2)</source>
        <translation>Cambiar el programa aquí (F2)</translation>
    </message>
</context>
<context>
    <name>ProgramExamplesText</name>
    <message>
        <source>Factorial</source>
        <translation>Factorial</translation>
    </message>
    <message>
        <source>Fibonacci</source>
        <translation>Fibonacci</translation>
    </message>
    <message>
        <source>Fibonacci with a memo</source>
        <translation>Fibonacci con memoria</translation>
    </message>
    <message>
        <source>Merge sort</source>
        <translation>Ordenación por mezcla</translation>
    </message>
    <message>
        <source>Permutations</source>
        <translation>Permutaciones</translation>
    </message>
    <message>
        <source>N queens</source>
        <translation>N reinas</translation>
    </message>
    <message>
        <source>Starter: Hanoi</source>
        <translation>Plantilla: Hanói</translation>
    </message>
    <message>
        <source>Starter: adjacent Hanoi</source>
        <translation>Plantilla: Hanói adyacente</translation>
    </message>
    <message>
        <source>Starter: fractal line</source>
        <translation>Plantilla: línea fractal</translation>
    </message>
    <message>
        <source>Starter: maze</source>
        <translation>Plantilla: laberinto</translation>
    </message>
    <message>
        <source>Paths with a memo table</source>
        <translation>Caminos con tabla memo</translation>
    </message>
    <message>
        <source>Binary search</source>
        <translation>Búsqueda binaria</translation>
    </message>
    <message>
        <source>Quicksort</source>
        <translation>Quicksort</translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation>Subconjuntos</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation>Relleno por difusión</translation>
    </message>
    <message>
        <source>Reversing a list</source>
        <translation>Invertir una lista</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Árbol de búsqueda</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>Discos</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Elementos</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Primera fila</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Claves</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Memoisation</source>
        <translation>Memoización</translation>
    </message>
    <message>
        <source>Divide and conquer</source>
        <translation>Divide y vencerás</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Vuelta atrás</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Árboles</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>This example takes no argument.</source>
        <translation>Este ejemplo no admite argumento.</translation>
    </message>
    <message>
        <source>This example is recorded only with: %1.</source>
        <translation>Este ejemplo solo está grabado con: %1.</translation>
    </message>
</context>
<context>
    <name>ProgramInputDialog</name>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>What the program reads, as you would type it:</source>
        <translation>Lo que lee el programa, tal como lo escribirías:</translation>
    </message>
    <message>
        <source>Arguments, if it takes any:</source>
        <translation>Argumentos, si los admite:</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>The file calls none of its functions. The call to make:</source>
        <translation>El archivo no llama a ninguna de sus funciones. Llamada que se hará:</translation>
    </message>
    <message>
        <source>For example: fib(6)</source>
        <translation>Por ejemplo: fib(6)</translation>
    </message>
</context>
<context>
    <name>ProgramLesson</name>
    <message>
        <source>My program</source>
        <translation>Mi programa</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funciones</translation>
    </message>
    <message>
        <source>leave a helper function out; repeatable</source>
        <translation>omitir una función auxiliar; repetible</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>show a source without running it</source>
        <translation>mostrar un código sin ejecutarlo</translation>
    </message>
    <message>
        <source>a recorded run, as a lecture holds it</source>
        <translation>una ejecución grabada, tal como la guarda una clase</translation>
    </message>
    <message>
        <source>The program has no function %1. Give one of: %2.</source>
        <translation>El programa no tiene la función %1. Indica una de estas: %2.</translation>
    </message>
    <message>
        <source>%1 is not a known encoding. Give one such as windows-1252, GBK or Shift_JIS.</source>
        <translation>%1 no es una codificación conocida. Indica una como windows-1252, GBK o Shift_JIS.</translation>
    </message>
    <message>
        <source>what the stage shows: %1</source>
        <translation>lo que muestra la escena: %1</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>how the data stage shows it: %1; repeatable</source>
        <translation>cómo la muestra la escena de datos: %1; repetible</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>of a source and its output, if that is not UTF-8</source>
        <translation>del código y de su salida, si no es UTF-8</translation>
    </message>
    <message>
        <source>The program has no variable %1.</source>
        <translation>El programa no tiene ninguna variable %1.</translation>
    </message>
    <message>
        <source>Step through your own C, C++, Python or Java</source>
        <translation>Recorre tu propio C, C++, Python o Java</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>Argumento</translation>
    </message>
    <message>
        <source>what the example works on, such as 10</source>
        <translation>con qué trabaja el ejemplo, como 10</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>measured growth, as SIZE:CALLS:DEPTH,…</source>
        <translation>crecimiento medido, como SIZE:CALLS:DEPTH,…</translation>
    </message>
</context>
<context>
    <name>ProgramMenusText</name>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Always show</source>
        <translation>Mostrar siempre</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>As a row</source>
        <translation>Como fila</translation>
    </message>
    <message>
        <source>As bars</source>
        <translation>Como barras</translation>
    </message>
    <message>
        <source>As a square grid</source>
        <translation>Como cuadrícula</translation>
    </message>
    <message>
        <source>As columns on a board</source>
        <translation>Como columnas de un tablero</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Como texto</translation>
    </message>
    <message>
        <source>%1 runs without steps: %2</source>
        <translation>%1 se ejecuta sin pasos: %2</translation>
    </message>
    <message>
        <source>No variable exists at this step</source>
        <translation>En este paso no existe ninguna variable</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europa occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europa central</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
</context>
<context>
    <name>ProgramQuestions</name>
    <message>
        <source>With the same arguments, the calls would never reach a base case.</source>
        <translation>Con los mismos argumentos, las llamadas nunca llegarían a un caso base.</translation>
    </message>
    <message>
        <source>That call is made too, but only after this one has returned.</source>
        <translation>Esa llamada también se hace, pero solo cuando esta haya retornado.</translation>
    </message>
    <message>
        <source>The new call makes that call. This one does not.</source>
        <translation>Esa la hace la nueva llamada, no esta.</translation>
    </message>
    <message>
        <source>Those are the values of a call that has returned. This call has kept its own.</source>
        <translation>Esos son los valores de una llamada que ya retornó. Esta conserva los suyos.</translation>
    </message>
    <message>
        <source>An earlier call does not start again. It is waiting.</source>
        <translation>Nada vuelve a una llamada anterior. Esa está esperando.</translation>
    </message>
    <message>
        <source>Trust what its own calls return, and then finish its last line with those values.</source>
        <translation>Confía en lo que devuelven sus llamadas y completa su última línea con esos valores.</translation>
    </message>
    <message>
        <source>That is what the first base case returns. The waiting calls still use that value.</source>
        <translation>Eso devuelve el primer caso base. Las llamadas que esperan aún operan con ello.</translation>
    </message>
    <message>
        <source>That is what its first recursive call returns. This call still has work to do.</source>
        <translation>Eso devuelve su primera llamada recursiva. Esta llamada aún opera con ello.</translation>
    </message>
    <message>
        <source>That is what its caller returns, later, from its own values.</source>
        <translation>Eso lo devuelve después quien la llamó, con sus propios valores.</translation>
    </message>
    <message>
        <source>Nothing: the program ends first</source>
        <translation>Nada: el programa termina antes</translation>
    </message>
    <message>
        <source>A base case ends one call. Each of the others must still return.</source>
        <translation>Un caso base termina una llamada. Las demás aún deben retornar.</translation>
    </message>
    <message>
        <source>What will this call return?</source>
        <translation>¿Qué devolverá esta llamada?</translation>
    </message>
    <message>
        <source>%1 has just begun.</source>
        <translation>%1 acaba de empezar.</translation>
    </message>
</context>
<context>
    <name>ProgramRun</name>
    <message>
        <source>In a normal build, this program would crash: its stack of %1 KiB would overflow at about depth %2, in %3. It ran here only because Recursion Lab gives it a larger stack.</source>
        <translation>Compilado e iniciado como de costumbre, este programa fallaría: su pila de %1 KiB se desbordaría hacia la profundidad %2, en %3. Aquí funcionó solo porque Recursion Lab le da una pila mayor.</translation>
    </message>
    <message>
        <source>%1 reached line %2 without returning a value. What the program does next is undefined, and may differ from build to build.</source>
        <translation>%1 llegó a la línea %2 sin devolver un valor. Lo que el programa hace después es azar, y puede variar de una compilación a otra.</translation>
    </message>
    <message>
        <source>with main</source>
        <translation>con main</translation>
    </message>
    <message>
        <source>uses the result that call %1 worked out</source>
        <translation>usa el resultado que calculó la llamada %1</translation>
    </message>
    <message>
        <source>has the same arguments as call %1</source>
        <translation>tiene los mismos argumentos que la llamada %1</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repetidas</translation>
    </message>
    <message numerus="yes">
        <source>%1 piece(s) of the line are final.</source>
        <translation>
            <numerusform>%1 tramo de la línea es definitivo.</numerusform>
            <numerusform>%1 tramos de la línea son definitivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not UTF-8, so some of its letters look wrong here. It runs as it is. To read it, name its encoding in the Encoding menu or with --encoding.</source>
        <translation>%1 no está en UTF-8, así que algunas letras se ven mal aquí. Se ejecuta tal cual. Para leerlo, indica su codificación en el menú Codificación o con --encoding.</translation>
    </message>
    <message>
        <source>uses a result from its cache</source>
        <translation>usa un resultado de su caché</translation>
    </message>
    <message numerus="yes">
        <source>The turtle has drawn %1 stroke(s).</source>
        <translation>
            <numerusform>La tortuga ha dibujado %1 trazo.</numerusform>
            <numerusform>La tortuga ha dibujado %1 trazos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgramRunner</name>
    <message>
        <source>Without running it, this example plays only with: %1.</source>
        <translation>Sin ejecutarlo, este ejemplo solo se reproduce con: %1.</translation>
    </message>
    <message>
        <source>%1 calls none of its functions. Give the call to make, such as fib(6).</source>
        <translation>%1 no llama a ninguna de sus funciones. Indica la llamada, por ejemplo fib(6).</translation>
    </message>
    <message>
        <source>A maze that answers a program may have at most %1 open spots. Choose a smaller one.</source>
        <translation>Un laberinto que responde a un programa puede tener como máximo %1 casillas libres. Elige uno menor.</translation>
    </message>
</context>
<context>
    <name>ProgramTrace</name>
    <message>
        <source>its braces come from a macro</source>
        <translation>sus llaves vienen de una macro</translation>
    </message>
    <message>
        <source>its whole body is a try block</source>
        <translation>todo su cuerpo es un bloque try</translation>
    </message>
    <message>
        <source>it is a coroutine</source>
        <translation>es una corrutina</translation>
    </message>
    <message>
        <source>libclang does not understand it (%1)</source>
        <translation>libclang no la entiende (%1)</translation>
    </message>
    <message>
        <source>it does not compile together with the recorder&apos;s code</source>
        <translation>no compila junto con el código de grabación</translation>
    </message>
    <message>
        <source>it is constexpr, with a return that cannot be recorded</source>
        <translation>es constexpr, con un return que no se puede grabar</translation>
    </message>
    <message>
        <source>the recording gives no reason</source>
        <translation>la grabación no da el motivo</translation>
    </message>
    <message>
        <source>The program was recorded by a newer Recursion Lab. Update this one to play it.</source>
        <translation>El programa se grabó con un Recursion Lab más nuevo. Actualiza este para reproducirlo.</translation>
    </message>
    <message>
        <source>The program&apos;s recording is damaged. Record it again, or get the lecture again.</source>
        <translation>La grabación del programa está dañada. Grábalo otra vez o consigue la clase de nuevo.</translation>
    </message>
</context>
<context>
    <name>PythonBackend</name>
    <message>
        <source>Python was not found.</source>
        <translation>No se encontró Python.</translation>
    </message>
    <message>
        <source>%1 was not found.</source>
        <translation>No se encontró %1.</translation>
    </message>
    <message>
        <source>%1 is too old, or does not work (%2).</source>
        <translation>%1 es demasiado antiguo o no funciona (%2).</translation>
    </message>
    <message>
        <source>Get Python 3.9 or later from python.org. %1 The variable PYTHON chooses among several. The examples play without it.</source>
        <translation>Consigue Python 3.9 o posterior en python.org. %1 La variable PYTHON elige entre varios. Los ejemplos funcionan sin él.</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Recursion is not a loop</source>
        <translation>La recursión no es un bucle</translation>
    </message>
    <message>
        <source>A base case ends only its own call</source>
        <translation>Un caso base solo termina su propia llamada</translation>
    </message>
    <message>
        <source>Each call has its own variables</source>
        <translation>Cada llamada tiene sus propias variables</translation>
    </message>
    <message>
        <source>The first call counts too</source>
        <translation>La primera llamada también cuenta</translation>
    </message>
    <message>
        <source>A caller waits until its call has returned</source>
        <translation>Quien llama espera a que su llamada retorne</translation>
    </message>
    <message>
        <source>A call runs its lines in order</source>
        <translation>Una llamada ejecuta sus líneas en orden</translation>
    </message>
    <message>
        <source>Each call gets a smaller job</source>
        <translation>Cada llamada recibe una tarea menor</translation>
    </message>
    <message>
        <source>Calls make calls of their own</source>
        <translation>Las llamadas hacen sus propias llamadas</translation>
    </message>
    <message>
        <source>A call that returns leaves the stack</source>
        <translation>Una llamada que retorna sale de la pila</translation>
    </message>
    <message>
        <source>A result goes back, call by call</source>
        <translation>El resultado se entrega de llamada en llamada</translation>
    </message>
    <message>
        <source>Other errors</source>
        <translation>Otros fallos</translation>
    </message>
    <message>
        <source>Calls share the data that they point to</source>
        <translation>Las llamadas comparten los datos a los que apuntan</translation>
    </message>
    <message>
        <source>The answer is %1. %2</source>
        <translation>La respuesta es %1. %2</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>Save summary…</source>
        <translation>Guardar resumen…</translation>
    </message>
</context>
<context>
    <name>QuestionDialog</name>
    <message>
        <source>Ask the class</source>
        <translation>Preguntar a la clase</translation>
    </message>
    <message>
        <source>Which question</source>
        <translation>Qué pregunta</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Pregunta</translation>
    </message>
    <message>
        <source>&amp;A</source>
        <translation>&amp;A</translation>
    </message>
    <message>
        <source>Mark this choice as the right one</source>
        <translation>Marcar esta opción como la correcta</translation>
    </message>
    <message>
        <source>Choice A</source>
        <translation>Opción A</translation>
    </message>
    <message>
        <source>&amp;B</source>
        <translation>&amp;B</translation>
    </message>
    <message>
        <source>Choice B</source>
        <translation>Opción B</translation>
    </message>
    <message>
        <source>&amp;C</source>
        <translation>&amp;C</translation>
    </message>
    <message>
        <source>Choice C</source>
        <translation>Opción C</translation>
    </message>
    <message>
        <source>&amp;D</source>
        <translation>&amp;D</translation>
    </message>
    <message>
        <source>Choice D</source>
        <translation>Opción D</translation>
    </message>
    <message>
        <source>&amp;Why</source>
        <translation>Por &amp;qué</translation>
    </message>
    <message>
        <source>Shown with the answer</source>
        <translation>Se muestra con la respuesta</translation>
    </message>
    <message>
        <source>Mark the right choice. Two choices are enough.</source>
        <translation>Marca la opción correcta. Bastan dos opciones.</translation>
    </message>
</context>
<context>
    <name>RawMazeGrid</name>
    <message>
        <source>The maze is too large. It may have up to %1 rows and %1 columns.</source>
        <translation>El laberinto es demasiado grande. Puede tener hasta %1 filas y %1 columnas.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Línea %1, columna %2: %3</translation>
    </message>
</context>
<context>
    <name>Round</name>
    <message numerus="yes">
        <source>%n question(s) got no answer.</source>
        <translation>
            <numerusform>%n pregunta quedó sin responder.</numerusform>
            <numerusform>%n preguntas quedaron sin responder.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>Aciertos: %1 de %2</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Ni un solo fallo.</translation>
    </message>
    <message>
        <source>%1. %2 %3</source>
        <translation>%1. %2 %3</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Tu respuesta: %1</translation>
    </message>
    <message>
        <source>No answer was given.</source>
        <translation>No se dio ninguna respuesta.</translation>
    </message>
    <message>
        <source>The right answer: %1</source>
        <translation>La respuesta correcta: %1</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>Correcto. %1</translation>
    </message>
    <message>
        <source>Not quite. %1</source>
        <translation>No del todo. %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message numerus="yes">
        <source>Missed %n time(s): %1</source>
        <translation>
            <numerusform>Fallado %n vez: %1</numerusform>
            <numerusform>Fallado %n veces: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RowSprites</name>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
</context>
<context>
    <name>RunMenu</name>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ejecución</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Paso</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Un paso adelante</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Un paso atrás</translation>
    </message>
    <message>
        <source>Step &amp;over</source>
        <translation>&amp;Saltar la llamada</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Trust the next call: see its promise kept in one step</source>
        <translation>Confiar en la próxima llamada: ver su promesa cumplida de una vez</translation>
    </message>
    <message>
        <source>Step back o&amp;ver</source>
        <translation>Saltar &amp;hacia atrás</translation>
    </message>
    <message>
        <source>Step o&amp;ut</source>
        <translation>Salir de la lla&amp;mada</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Finish the current call</source>
        <translation>Terminar la llamada actual</translation>
    </message>
    <message>
        <source>To the &amp;next base case</source>
        <translation>Al siguiente caso &amp;base</translation>
    </message>
    <message>
        <source>To the next re&amp;turn</source>
        <translation>Al siguiente re&amp;torno</translation>
    </message>
    <message>
        <source>&amp;Go to…</source>
        <translation>Ir a u&amp;n punto…</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>Ir a…</translation>
    </message>
    <message>
        <source>Go to any step, call or move</source>
        <translation>Ir a cualquier paso, llamada o movimiento</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Volver al principio</translation>
    </message>
    <message>
        <source>To the &amp;end</source>
        <translation>Al &amp;final</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Step by &amp;line</source>
        <translation>Por &amp;líneas</translation>
    </message>
    <message>
        <source>Step by &amp;call</source>
        <translation>Por llama&amp;das</translation>
    </message>
    <message>
        <source>Step by &amp;move</source>
        <translation>Por mo&amp;vimientos</translation>
    </message>
    <message>
        <source>More &amp;detail</source>
        <translation>Más d&amp;etalle</translation>
    </message>
    <message>
        <source>Less deta&amp;il</source>
        <translation>Men&amp;os detalle</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Más rápido (&amp;+)</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>Más lento (&amp;-)</translation>
    </message>
    <message>
        <source>Leap of f&amp;aith</source>
        <translation>Salto de &amp;fe</translation>
    </message>
    <message>
        <source>Leap of faith</source>
        <translation>Salto de fe</translation>
    </message>
    <message>
        <source>Trust the smaller calls: each keeps its promise in one step</source>
        <translation>Confiar en las llamadas menores: cada una cumple su promesa en un paso</translation>
    </message>
</context>
<context>
    <name>RunOptionsText</name>
    <message>
        <source>%1 cannot be opened. Check the name.</source>
        <translation>No se puede abrir %1. Revisa el nombre.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>Supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código fuente</translation>
    </message>
    <message>
        <source>compile and run it with your permissions; repeatable</source>
        <translation>compilarlo y ejecutarlo con tus permisos; repetible</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>an argument for the program; repeatable</source>
        <translation>un argumento para el programa; repetible</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>the program&apos;s standard input; - uses this command&apos;s input</source>
        <translation>la entrada estándar del programa; - le pasa la de esta orden</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>a maze that answers the program&apos;s questions</source>
        <translation>un laberinto que responde las preguntas del programa</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Límite de tiempo</translation>
    </message>
    <message>
        <source>the time limit, 1 to 600</source>
        <translation>el límite de tiempo, de 1 a 600</translation>
    </message>
    <message>
        <source>The program does not compile:</source>
        <translation>El programa no compila:</translation>
    </message>
    <message>
        <source>This option needs a program to run. Name one with --source.</source>
        <translation>Pertenece a un programa que se ejecuta. Indica uno con --source.</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>the call to make in a file that makes none, such as fib(6)</source>
        <translation>la llamada para un archivo que no hace ninguna, como fib(6)</translation>
    </message>
</context>
<context>
    <name>RunView</name>
    <message>
        <source>Stage</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation>Árbol de llamadas</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Contadores</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Pila de llamadas</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Escala log.</translation>
    </message>
    <message>
        <source>Zoom &amp;in on the stage</source>
        <translation>&amp;Acercar la escena</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut of the stage</source>
        <translation>A&amp;lejar la escena</translation>
    </message>
    <message>
        <source>&amp;Whole stage</source>
        <translation>&amp;Toda la escena</translation>
    </message>
    <message>
        <source>&amp;Follow closely on the stage</source>
        <translation>&amp;Seguir de cerca en la escena</translation>
    </message>
    <message>
        <source>Zoom in on the tree</source>
        <translation>Acercar el árbol</translation>
    </message>
    <message>
        <source>Zoom out of the tree</source>
        <translation>Alejar el árbol</translation>
    </message>
    <message>
        <source>Fit the tree</source>
        <translation>Ajustar el árbol</translation>
    </message>
    <message>
        <source>Follow the call in the tree</source>
        <translation>Seguir la llamada en el árbol</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>The compiler reached a limit of time, memory or disk.</source>
        <translation>El compilador alcanzó un límite de tiempo, memoria o disco.</translation>
    </message>
    <message>
        <source>Programs can be isolated only on Linux.</source>
        <translation>Los programas solo se pueden aislar en Linux.</translation>
    </message>
    <message>
        <source>Isolating programs needs bubblewrap 0.7 or later. On Debian or Ubuntu: sudo apt install bubblewrap.</source>
        <translation>Para aislar programas hace falta bubblewrap 0.7 o posterior. En Debian o Ubuntu: sudo apt install bubblewrap.</translation>
    </message>
    <message>
        <source>Bubblewrap cannot isolate programs on this system (%1).</source>
        <translation>Bubblewrap no puede aislar programas en este sistema (%1).</translation>
    </message>
</context>
<context>
    <name>Section</name>
    <message>
        <source>There is nothing to ask about here. Choose a longer range of correct code, or leave the questions out.</source>
        <translation>Aquí no hay nada que preguntar. Elige un tramo más largo de código correcto, o quita las preguntas.</translation>
    </message>
    <message>
        <source>The lecture has no stop to export. Add one first.</source>
        <translation>La clase no tiene paradas que exportar. Añade una primero.</translation>
    </message>
    <message>
        <source>A web page holds at most %1 steps. Give this stop a shorter range, larger steps or less detail.</source>
        <translation>Una página web admite como máximo %1 pasos. Da a esta parada un tramo más corto, pasos más grandes o menos detalle.</translation>
    </message>
    <message>
        <source>Questions show the program&apos;s code. Add the code pane, or leave the questions out.</source>
        <translation>Las preguntas muestran el código del programa. Añade el panel de código, o quita las preguntas.</translation>
    </message>
</context>
<context>
    <name>SizeSource</name>
    <message>
        <source>the length of the list in line %1: %2</source>
        <translation>la longitud de la lista de la línea %1: %2</translation>
    </message>
    <message>
        <source>the %1 in line %2: %3</source>
        <translation>el %1 de la línea %2: %3</translation>
    </message>
    <message>
        <source>the %1 in the call</source>
        <translation>el %1 de la llamada</translation>
    </message>
    <message>
        <source>the %1 in the input</source>
        <translation>el %1 de la entrada</translation>
    </message>
    <message>
        <source>the argument %1</source>
        <translation>el argumento %1</translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
</context>
<context>
    <name>SourceFilesText</name>
    <message>
        <source>%1 cannot be opened. Check the name.</source>
        <translation>No se puede abrir %1. Revisa el nombre.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 KiB, which is the limit for a source.</source>
        <translation>%1 supera los %2 KiB, el límite para un archivo de código.</translation>
    </message>
    <message>
        <source>%1 is not text that a compiler can read. Save it as UTF-8.</source>
        <translation>%1 no es texto que un compilador pueda leer. Guárdalo en UTF-8.</translation>
    </message>
    <message>
        <source>A program may have at most %1 lines in all. Try the recursion in a smaller one.</source>
        <translation>Un programa puede tener como máximo %1 líneas en total. Prueba la recursión en uno menor.</translation>
    </message>
    <message>
        <source>Name the source file that has main in it. Its headers are found automatically.</source>
        <translation>Indica el archivo que contiene main. Sus cabeceras se encuentran solas.</translation>
    </message>
    <message>
        <source>%1 is not a C, C++, Python or Java source. Its name must end in one of: .%2.</source>
        <translation>%1 no es código fuente de C, C++, Python o Java. Su nombre debe terminar en: .%2.</translation>
    </message>
    <message>
        <source>%1 and %2 are in different languages. Run one at a time.</source>
        <translation>%1 y %2 están en lenguajes distintos. Ejecútalos por separado.</translation>
    </message>
</context>
<context>
    <name>SourceSnapshot</name>
    <message>
        <source>%1 has not been run</source>
        <translation>%1 no se ha ejecutado</translation>
    </message>
    <message>
        <source>Run (Ctrl+R) compiles and runs it with your permissions: it can do all that you can. Run only code that you trust.</source>
        <translation>Ejecutar (Ctrl+R) lo compila y lo ejecuta con tus permisos, así que puede hacer todo lo que tú. Ejecuta solo código de confianza.</translation>
    </message>
    <message>
        <source>%1 does not compile: error %2 of %3</source>
        <translation>%1 no compila: error %2 de %3</translation>
    </message>
</context>
<context>
    <name>StopDefaultsText</name>
    <message>
        <source>%1, from move %2</source>
        <translation>%1, desde el movimiento %2</translation>
    </message>
    <message>
        <source>%1, from call %2</source>
        <translation>%1, desde la llamada %2</translation>
    </message>
</context>
<context>
    <name>StopQuestion</name>
    <message>
        <source>The question has no text.</source>
        <translation>La pregunta no tiene texto.</translation>
    </message>
    <message>
        <source>A question needs 2 to %1 choices, and none may be empty.</source>
        <translation>Una pregunta necesita de 2 a %1 opciones, y ninguna puede estar vacía.</translation>
    </message>
    <message>
        <source>The answer must be one of the choices, from A to %1.</source>
        <translation>La respuesta debe ser una de las opciones, de A a %1.</translation>
    </message>
    <message>
        <source>The question and the reason may have %1 characters each, and a choice %2.</source>
        <translation>La pregunta y la razón pueden tener %1 caracteres cada una, y una opción %2.</translation>
    </message>
    <message>
        <source>From its start on, this run has no question of that kind. Begin earlier, or choose another question.</source>
        <translation>Desde su inicio, esta ejecución no tiene preguntas de ese tipo. Empieza antes o elige otra pregunta.</translation>
    </message>
</context>
<context>
    <name>Storyboard</name>
    <message>
        <source>The range has more than %1 steps to show. Choose a shorter range (from, to), larger steps (by) or less detail.</source>
        <translation>El intervalo tiene más de %1 pasos que mostrar. Elige un intervalo más corto (from, to), pasos mayores (by) o menos detalle.</translation>
    </message>
    <message>
        <source>The film would have %1 frames, and the limit is %2. Choose a shorter range (from, to), a quicker pace or duration, or fewer frames a second (fps).</source>
        <translation>El vídeo tendría %1 fotogramas y el límite es %2. Elige un intervalo más corto (from, to), más ritmo, menos duración o menos fotogramas por segundo (fps).</translation>
    </message>
    <message>
        <source>The range ends before it begins. Swap its start and end.</source>
        <translation>El intervalo termina antes de empezar. Intercambia sus extremos.</translation>
    </message>
    <message>
        <source>At this size the limit is %1 frames, and there would be %2. Choose a smaller size or a shorter range (from, to).</source>
        <translation>Con este tamaño el límite es de %1 fotogramas y habría %2. Elige un tamaño menor o un intervalo más corto (from, to).</translation>
    </message>
    <message>
        <source>The output would have %1 lines, and the limit is %2. Choose a shorter range (from, to).</source>
        <translation>La salida tendría %1 líneas y el límite es %2. Elige un intervalo más corto (from, to).</translation>
    </message>
    <message>
        <source>An MP4 needs even sides, so the size is padded to %1x%2.</source>
        <translation>Un MP4 necesita lados pares, así que el tamaño se amplía a %1x%2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 line(s)</source>
        <translation>
            <numerusform>%1 línea</numerusform>
            <numerusform>%1 líneas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 frame(s), %2 s</source>
        <translation>
            <numerusform>%1 fotograma, %2 s</numerusform>
            <numerusform>%1 fotogramas, %2 s</numerusform>
        </translation>
    </message>
    <message>
        <source>1 picture of %1x%2</source>
        <translation>1 imagen de %1x%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 page(s)</source>
        <translation>
            <numerusform>%1 página</numerusform>
            <numerusform>%1 páginas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 picture(s)</source>
        <translation>
            <numerusform>%1 imagen</numerusform>
            <numerusform>%1 imágenes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 slide(s)</source>
        <translation>
            <numerusform>%1 diapositiva</numerusform>
            <numerusform>%1 diapositivas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Submission</name>
    <message>
        <source>It has more than %1 sources and files of data.</source>
        <translation>Tiene más de %1 archivos de código y de datos.</translation>
    </message>
    <message>
        <source>%1 holds no submission. It should have a file, a folder or a zip for each student.</source>
        <translation>%1 no contiene ninguna entrega. Debe tener un archivo, una carpeta o un zip por estudiante.</translation>
    </message>
</context>
<context>
    <name>SubmittedFilesText</name>
    <message>
        <source>%1 cannot be opened. Check the name.</source>
        <translation>No se puede abrir %1. Comprueba el nombre.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a zip file.</source>
        <translation>Está dañado o no es un archivo zip.</translation>
    </message>
    <message>
        <source>The zip is refused, because the path %1 leads out of its folder.</source>
        <translation>Se rechaza el zip porque la ruta %1 sale de su carpeta.</translation>
    </message>
    <message>
        <source>The zip is refused, because it holds too many files or more than %1 MiB.</source>
        <translation>Se rechaza el zip porque tiene demasiados archivos o más de %1 MiB.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 supera el límite de %2 MiB.</translation>
    </message>
    <message>
        <source>%1 cannot be read. It may be damaged, or need a password.</source>
        <translation>No se puede leer %1. Puede estar dañado o necesitar una contraseña.</translation>
    </message>
    <message>
        <source>There are more than %1 files, or more than %2 MiB of sources. Mark the class in parts.</source>
        <translation>Hay más de %1 archivos o más de %2 MiB de código. Corrige la clase por partes.</translation>
    </message>
    <message>
        <source>%1 is a link, and links are refused.</source>
        <translation>%1 es un enlace, y los enlaces se rechazan.</translation>
    </message>
</context>
<context>
    <name>Subprocess</name>
    <message>
        <source>%1 could not be put under limits (%2).</source>
        <translation>No se pudieron poner límites a %1 (%2).</translation>
    </message>
</context>
<context>
    <name>TemporaryFilesText</name>
    <message>
        <source>A temporary file could not be written (%1). Free some space.</source>
        <translation>No se pudo escribir un archivo temporal (%1). Libera espacio.</translation>
    </message>
</context>
<context>
    <name>TextCommandsText</name>
    <message>
        <source>Say where in the run with --at: start, end, step:K, call:K or move:K.</source>
        <translation>Indica el punto de la ejecución con --at: start, end, step:K, call:K o move:K.</translation>
    </message>
</context>
<context>
    <name>TextGridText</name>
    <message>
        <source>%1 is more than one character. Put one in each cell.</source>
        <translation>%1 es más de un carácter. Pon uno en cada celda.</translation>
    </message>
    <message>
        <source>this line is empty. Delete it, or if it is a row of floor, fill it. A file holds one maze.</source>
        <translation>esta línea está vacía. Bórrala o, si es una fila de suelo, rellénala. Un archivo contiene un laberinto.</translation>
    </message>
</context>
<context>
    <name>ThinWallGridText</name>
    <message>
        <source>%1 does not belong here. Thin walls are drawn with - and | between posts, and markers stand in the cells.</source>
        <translation>%1 no va aquí. Las paredes finas se dibujan con - y | entre postes, y las señales van en las celdas.</translation>
    </message>
    <message>
        <source>this post is out of line with the others.</source>
        <translation>este poste no está alineado con los demás.</translation>
    </message>
    <message>
        <source>the posts must stand 2, 3 or 4 columns apart, from one end of the line to the other.</source>
        <translation>los postes deben estar a 2, 3 o 4 columnas de distancia, de un extremo a otro de la línea.</translation>
    </message>
    <message>
        <source>the bottom wall is missing. End the maze with a line of posts.</source>
        <translation>falta la pared inferior. Termina el laberinto con una línea de postes.</translation>
    </message>
    <message>
        <source>%1 lies outside the maze.</source>
        <translation>%1 está fuera del laberinto.</translation>
    </message>
</context>
<context>
    <name>ToolSearchText</name>
    <message>
        <source>On Debian or Ubuntu: sudo apt install %1.</source>
        <translation>En Debian o Ubuntu: sudo apt install %1.</translation>
    </message>
    <message>
        <source>It takes the 64-bit MinGW of WinLibs or MSYS2, and LLVM 17 or later.</source>
        <translation>Hacen falta el MinGW de 64 bits de WinLibs o MSYS2, y LLVM 17 o posterior.</translation>
    </message>
    <message>
        <source>To install it, type “winget install %1” in a terminal.</source>
        <translation>Para instalarlo, escribe «winget install %1» en un terminal.</translation>
    </message>
</context>
<context>
    <name>Toolchain</name>
    <message>
        <source>The variable %1 names the compiler %2, which was not found.</source>
        <translation>La variable %1 indica el compilador %2, que no se encontró.</translation>
    </message>
    <message>
        <source>Running your own program needs a compiler, and none was found. %1 The examples play without one.</source>
        <translation>Para ejecutar tu programa hace falta un compilador, y no se encontró ninguno. %1 Los ejemplos funcionan sin él.</translation>
    </message>
    <message>
        <source>Running your own program needs the helper recursion-lab-instrumenter and libclang 17 or later, and they could not be started. %1 The examples play without them.</source>
        <translation>Para ejecutar tu programa hacen falta el auxiliar recursion-lab-instrumenter y libclang 17 o posterior, y no se pudieron iniciar. %1 Los ejemplos funcionan sin ellos.</translation>
    </message>
    <message>
        <source>The compiler %1 cannot be used (%2).</source>
        <translation>No se puede usar el compilador %1 (%2).</translation>
    </message>
    <message>
        <source>it does not start</source>
        <translation>no se inicia</translation>
    </message>
    <message>
        <source>it builds for %1</source>
        <translation>compila para %1</translation>
    </message>
</context>
<context>
    <name>TowerCaptions</name>
    <message numerus="yes">
        <source>Bring %n disc(s) from A to C</source>
        <translation>
            <numerusform>Lleva %n disco de A a C</numerusform>
            <numerusform>Lleva %n discos de A a C</numerusform>
        </translation>
    </message>
    <message>
        <source>Move one disc at a time, and never put a disc on a smaller one.</source>
        <translation>Mueve un disco cada vez, y nunca lo pongas sobre otro menor.</translation>
    </message>
    <message>
        <source>One disc at a time, never on a smaller one, and only to a neighbouring peg.</source>
        <translation>Un disco cada vez, nunca sobre otro menor y solo a un poste vecino.</translation>
    </message>
    <message numerus="yes">
        <source>promises to bring disc(s) %1 from %2 to %3</source>
        <translation>
            <numerusform>promete llevar el disco %1 de %2 a %3</numerusform>
            <numerusform>promete llevar los discos %1 de %2 a %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Move disc %1 from %2 to %3</source>
        <translation>Mueve el disco %1 de %2 a %3</translation>
    </message>
    <message>
        <source>%1 begins</source>
        <translation>Empieza %1</translation>
    </message>
    <message>
        <source>This is the first call, and its job is the whole puzzle.</source>
        <translation>Es la primera llamada, y su tarea es todo el juego.</translation>
    </message>
    <message>
        <source>It gets its own copy of the parameters, while its caller waits at line %1.</source>
        <translation>Recibe su propia copia de los parámetros; quien la llamó espera en la línea %1.</translation>
    </message>
    <message>
        <source>n is 1: the base case</source>
        <translation>n vale 1: el caso base</translation>
    </message>
    <message>
        <source>A single disc can be moved with no further call.</source>
        <translation>Un solo disco se mueve sin más llamadas.</translation>
    </message>
    <message>
        <source>n is %1, so this is not the base case</source>
        <translation>n vale %1, así que no es el caso base</translation>
    </message>
    <message numerus="yes">
        <source>Disc %1 cannot move while disc(s) %2 lie on it.</source>
        <translation>
            <numerusform>El disco %1 no puede moverse con el disco %2 encima.</numerusform>
            <numerusform>El disco %1 no puede moverse con los discos %2 encima.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Disc(s) %1 must go to %2 first, to free disc %3.</source>
        <translation>
            <numerusform>El disco %1 debe ir antes a %2 para liberar el disco %3.</numerusform>
            <numerusform>Los discos %1 deben ir antes a %2 para liberar el disco %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Disc %3 is in place, so disc(s) %1 can follow it to %2.</source>
        <translation>
            <numerusform>El disco %3 está en su sitio, así que el disco %1 puede seguirlo a %2.</numerusform>
            <numerusform>El disco %3 está en su sitio, así que los discos %1 pueden seguirlo a %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Disc(s) %1 must go back to %2, to clear the way for disc %3.</source>
        <translation>
            <numerusform>El disco %1 debe volver a %2 para dejar paso al disco %3.</numerusform>
            <numerusform>Los discos %1 deben volver a %2 para dejar paso al disco %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Llama a %1</translation>
    </message>
    <message numerus="yes">
        <source>Disc(s) %1 are out of the way on %2, so this call can move its own largest disc.</source>
        <translation>
            <numerusform>El disco %1 ya no estorba en %2, así que esta llamada puede mover su disco mayor.</numerusform>
            <numerusform>Los discos %1 ya no estorban en %2, así que esta llamada puede mover su disco mayor.</numerusform>
        </translation>
    </message>
    <message>
        <source>The smallest disc fits on any other, so it can go straight there.</source>
        <translation>El disco menor cabe sobre cualquier otro, así que puede ir directo.</translation>
    </message>
    <message>
        <source>From B it can reach %1, its goal.</source>
        <translation>Desde B puede llegar a %1, su destino.</translation>
    </message>
    <message>
        <source>No disc may go straight from %1 to %2, so it stops on B.</source>
        <translation>Ningún disco puede ir directo de %1 a %2, así que para en B.</translation>
    </message>
    <message>
        <source>The first call returns: the puzzle is solved</source>
        <translation>Retorna la primera llamada: el juego está resuelto</translation>
    </message>
    <message>
        <source>It took %1 and %2, the first call included.</source>
        <translation>Costó %1 y %2, incluida la primera llamada.</translation>
    </message>
    <message>
        <source>%1 returns</source>
        <translation>%1 retorna</translation>
    </message>
    <message numerus="yes">
        <source>Disc(s) %1 are on %2 as promised, so its caller finishes line %4 and goes on at line %3.</source>
        <translation>
            <numerusform>El disco %1 está en %2 como prometió; quien la llamó termina la línea %4 y sigue en la %3.</numerusform>
            <numerusform>Los discos %1 están en %2 como prometió; quien la llamó termina la línea %4 y sigue en la %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TowerControls</name>
    <message>
        <source>Discs</source>
        <translation>Discos</translation>
    </message>
    <message>
        <source>&amp;Undo the move</source>
        <translation>&amp;Deshacer el movimiento</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Take back the last move (Ctrl+Z)</source>
        <translation>Deshacer el último movimiento (Ctrl+Z)</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>P&amp;ista</translation>
    </message>
    <message>
        <source>Show the best move from here (?)</source>
        <translation>Mostrar el mejor movimiento desde aquí (?)</translation>
    </message>
    <message>
        <source>&amp;Start again</source>
        <translation>Rei&amp;niciar</translation>
    </message>
</context>
<context>
    <name>TowerJudgeText</name>
    <message>
        <source>No move was found in its output. Print a line for each, such as: %1</source>
        <translation>No hay ningún movimiento en su salida. Imprime una línea por cada uno, como: %1</translation>
    </message>
    <message numerus="yes">
        <source>It solved the puzzle for %n disc(s) instead. It must use the number that it is given.</source>
        <translation>
            <numerusform>En su lugar resolvió el juego con %n disco. Debe usar el número que recibe.</numerusform>
            <numerusform>En su lugar resolvió el juego con %n discos. Debe usar el número que recibe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 is not allowed. %2</source>
        <translation>El movimiento %1 no está permitido. %2</translation>
    </message>
    <message>
        <source>Its moves are all allowed, but not all the discs are on %1.</source>
        <translation>Todos sus movimientos están permitidos, pero no todos los discos están en %1.</translation>
    </message>
    <message>
        <source>It brought all the discs to %1, but the goal is %2.</source>
        <translation>Llevó todos los discos a %1, pero el destino es %2.</translation>
    </message>
    <message>
        <source>It solved the puzzle in %1. The minimum is %2.</source>
        <translation>Resolvió el juego en %1. El mínimo es %2.</translation>
    </message>
    <message>
        <source>It solved the puzzle in the fewest moves.</source>
        <translation>Resolvió el juego con el mínimo de movimientos.</translation>
    </message>
    <message numerus="yes">
        <source>With %n disc(s): %1</source>
        <translation>
            <numerusform>Con %n disco: %1</numerusform>
            <numerusform>Con %n discos: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Its only input was %1.</source>
        <translation>Su única entrada fue %1.</translation>
    </message>
</context>
<context>
    <name>TowerLabelsText</name>
    <message>
        <source>✕ never straight between A and C</source>
        <translation>✕ nunca directo entre A y C</translation>
    </message>
    <message>
        <source>Discs on %1:</source>
        <translation>Discos en %1:</translation>
    </message>
</context>
<context>
    <name>TowerLesson</name>
    <message>
        <source>Hanoi</source>
        <translation>Hanói</translation>
    </message>
    <message>
        <source>Adjacent Hanoi</source>
        <translation>Hanói adyacente</translation>
    </message>
    <message>
        <source>The Towers of Hanoi</source>
        <translation>Las torres de Hanói</translation>
    </message>
    <message>
        <source>Hanoi with moves between neighbouring pegs only</source>
        <translation>Hanói con movimientos solo entre postes vecinos</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>Discos</translation>
    </message>
    <message>
        <source>number of discs, 1 to %1</source>
        <translation>número de discos, de 1 a %1</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Tus movimientos</translation>
    </message>
    <message>
        <source>your own moves in place of the solver&apos;s, such as AC,AB</source>
        <translation>tus propios movimientos en lugar de los calculados, como AC,AB</translation>
    </message>
    <message>
        <source>Switch off the base case</source>
        <translation>Desactivar el caso base</translation>
    </message>
    <message>
        <source>Swap two arguments</source>
        <translation>Intercambiar dos argumentos</translation>
    </message>
</context>
<context>
    <name>TowerOutput</name>
    <message>
        <source>There is no disc 0: the smallest is disc 1.</source>
        <translation>No existe el disco 0: el menor es el disco 1.</translation>
    </message>
    <message>
        <source>There is no peg %1.</source>
        <translation>No existe la varilla %1.</translation>
    </message>
</context>
<context>
    <name>TowerPuzzleText</name>
    <message>
        <source>Promise: brings the top n discs from src to dst, with mid as the spare.</source>
        <translation>Promesa: lleva los n discos de arriba de src a dst, con ayuda de mid.</translation>
    </message>
    <message>
        <source>Promise: brings the top n discs from one outer peg to the other.</source>
        <translation>Promesa: lleva los n discos de arriba de un extremo al otro.</translation>
    </message>
</context>
<context>
    <name>TowerQuestions</name>
    <message>
        <source>n is not the only change: the pegs swap roles too, in the order of the arguments.</source>
        <translation>No solo cambia n: los postes también cambian de papel, según el orden de los argumentos.</translation>
    </message>
    <message>
        <source>That uses the values of %1, which has returned. This call has kept its own.</source>
        <translation>Eso usa los valores de %1, que ya retornó. Esta llamada conserva los suyos.</translation>
    </message>
    <message>
        <source>A different line makes that call.</source>
        <translation>Esa es la llamada que hace otra línea.</translation>
    </message>
    <message>
        <source>With the same n, the calls would never reach the base case.</source>
        <translation>Con el mismo n, las llamadas nunca llegarían al caso base.</translation>
    </message>
    <message>
        <source>The next move is on line %1 of %2.</source>
        <translation>El siguiente send está en la línea %1 de %2.</translation>
    </message>
    <message>
        <source>%1 has just begun.</source>
        <translation>%1 acaba de empezar.</translation>
    </message>
    <message>
        <source>%1 has just returned.</source>
        <translation>%1 acaba de retornar.</translation>
    </message>
    <message>
        <source>Which disc moves next, and where to?</source>
        <translation>¿Qué disco se mueve ahora, y adónde?</translation>
    </message>
    <message>
        <source>This call does move disc %1, but only after its first recursive call has returned.</source>
        <translation>Esta llamada sí mueve el disco %1, pero solo cuando retorne su primera llamada recursiva.</translation>
    </message>
    <message>
        <source>That uses the caller&apos;s values. The new call works with its own.</source>
        <translation>Eso usa los valores de quien llama. La nueva llamada trabaja con los suyos.</translation>
    </message>
    <message>
        <source>The base case moves its disc to B first, then to dst.</source>
        <translation>El caso base lleva su disco primero a B, y solo después más allá.</translation>
    </message>
    <message>
        <source>n is not the only change: mid and dst swap with each deeper call.</source>
        <translation>No solo cambia n: con cada llamada hacia abajo, mid y dst se intercambian.</translation>
    </message>
    <message>
        <source>The base case moves its disc to its own dst, and mid and dst swap with each deeper call.</source>
        <translation>El caso base lleva su disco a su propio dst, y con cada llamada hacia abajo, mid y dst se intercambian.</translation>
    </message>
    <message>
        <source>None: the program ends here</source>
        <translation>Ninguna: el programa termina aquí</translation>
    </message>
    <message>
        <source>A return ends one call. The waiting calls still have moves to make.</source>
        <translation>Un retorno termina una llamada. A las que esperan les quedan movimientos.</translation>
    </message>
    <message>
        <source>That uses the values of the call that returned. Each waiting call has kept its own.</source>
        <translation>Eso usa los valores de la llamada que retornó. Las que esperan conservan los suyos.</translation>
    </message>
    <message>
        <source>That move comes later. First a waiting call moves its own disc.</source>
        <translation>Ese movimiento viene después. Antes, una llamada en espera mueve su propio disco.</translation>
    </message>
    <message>
        <source>Disc %1 from %2 to %3</source>
        <translation>Disco %1 de %2 a %3</translation>
    </message>
</context>
<context>
    <name>TowerRun</name>
    <message>
        <source>Recurrence</source>
        <translation>Recurrencia</translation>
    </message>
    <message>
        <source>Closed form</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Moves for n discs</source>
        <translation>Movimientos con n discos</translation>
    </message>
</context>
<context>
    <name>TowerStage</name>
    <message>
        <source>Answer on the stage: drag the disc, or type its peg and then the peg that it goes to.</source>
        <translation>Responde en la escena: arrastra el disco, o teclea el poste del que sale y luego al que va.</translation>
    </message>
</context>
<context>
    <name>Towers</name>
    <message>
        <source>There is no disc %1.</source>
        <translation>No existe el disco %1.</translation>
    </message>
    <message>
        <source>Disc %1 is not on %2, but on %3.</source>
        <translation>El disco %1 no está en %2, sino en %3.</translation>
    </message>
    <message>
        <source>There is no disc on %1.</source>
        <translation>No hay ningún disco en %1.</translation>
    </message>
    <message>
        <source>Disc %1 cannot move while disc %2 lies on it.</source>
        <translation>El disco %1 no puede moverse con el disco %2 encima.</translation>
    </message>
    <message>
        <source>Disc %1 is on %2 already.</source>
        <translation>El disco %1 ya está en %2.</translation>
    </message>
    <message>
        <source>No disc may go straight from %1 to %2: it must stop on B.</source>
        <translation>Ningún disco puede ir directo de %1 a %2: debe parar en B.</translation>
    </message>
    <message>
        <source>Disc %1 may not lie on the smaller disc %2.</source>
        <translation>El disco %1 no puede ir sobre el disco %2, que es menor.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>From the bottom up. A: %1. B: %2. C: %3.</source>
        <translation>De abajo arriba. A: %1. B: %2. C: %3.</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Position in the run</source>
        <translation>Posición en la ejecución</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Steps a second while playing</source>
        <translation>Pasos por segundo al reproducir</translation>
    </message>
    <message>
        <source>by</source>
        <translation>por</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>Tamaño del paso</translation>
    </message>
    <message>
        <source>How far one step goes</source>
        <translation>Cuánto avanza un paso</translation>
    </message>
    <message>
        <source>line</source>
        <translation>línea</translation>
    </message>
    <message>
        <source>call</source>
        <translation>llamada</translation>
    </message>
    <message>
        <source>move</source>
        <translation>movimiento</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>Deeper calls are trusted, and shown as one step each</source>
        <translation>Se confía en las llamadas más profundas, y cada una se ve como un solo gesto</translation>
    </message>
</context>
<context>
    <name>TreeLayoutText</name>
    <message>
        <source>%1 memo</source>
        <translation>%1 memo</translation>
    </message>
    <message>
        <source>%1 = #%2</source>
        <translation>%1 = #%2</translation>
    </message>
</context>
<context>
    <name>TreePainter</name>
    <message>
        <source>chain</source>
        <translation>cadena</translation>
    </message>
</context>
<context>
    <name>ValueText</name>
    <message>
        <source>freed</source>
        <translation>liberado</translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>ciclo</translation>
    </message>
</context>
<context>
    <name>VariableFormsText</name>
    <message>
        <source>%1 is not NAME=FORM, where FORM is one of: %2.</source>
        <translation>%1 no es NAME=FORM, donde FORM es uno de: %2.</translation>
    </message>
</context>
<context>
    <name>ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Languag&amp;e</source>
        <translation>Id&amp;ioma</translation>
    </message>
    <message>
        <source>St&amp;age</source>
        <translation>&amp;Escena</translation>
    </message>
    <message>
        <source>T&amp;ree</source>
        <translation>Ár&amp;bol</translation>
    </message>
    <message>
        <source>Call &amp;stack</source>
        <translation>&amp;Pila de llamadas</translation>
    </message>
    <message>
        <source>&amp;Output</source>
        <translation>&amp;Salida</translation>
    </message>
    <message>
        <source>&amp;Growth</source>
        <translation>C&amp;recimiento</translation>
    </message>
    <message>
        <source>Stac&amp;k, output and growth</source>
        <translation>Pila, salida &amp;y crecimiento</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Código</translation>
    </message>
    <message>
        <source>Cou&amp;nters</source>
        <translation>Conta&amp;dores</translation>
    </message>
    <message>
        <source>Call &amp;tree</source>
        <translation>Árbol de &amp;llamadas</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>Texto más &amp;grande</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>Texto más pe&amp;queño</translation>
    </message>
    <message>
        <source>&amp;Usual text size</source>
        <translation>Tamaño &amp;normal del texto</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Tema oscuro</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;Alto contraste</translation>
    </message>
    <message>
        <source>An&amp;imate the steps</source>
        <translation>Animar l&amp;os pasos</translation>
    </message>
    <message>
        <source>Pro&amp;gramming language</source>
        <translation>Lenguaje de pro&amp;gramación</translation>
    </message>
</context>
<context>
    <name>WebPageDialog</name>
    <message>
        <source>Export the stops as a web page</source>
        <translation>Exportar las paradas como página web</translation>
    </message>
    <message>
        <source>The page is one file. Students can step through it in any browser, on a phone too.</source>
        <translation>La página es un solo archivo. Los estudiantes pueden recorrerla en cualquier navegador, también en el móvil.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>How many of Predict&apos;s questions the page asks</source>
        <translation>Cuántas preguntas de Predecir hace la página</translation>
    </message>
    <message>
        <source>Show my notes to the students</source>
        <translation>Mostrar mis notas a los estudiantes</translation>
    </message>
</context>
<context>
    <name>WebPageTask</name>
    <message>
        <source>The page would hold more than %1 MB of pictures. Choose a shorter range, larger steps, less detail or fewer panes.</source>
        <translation>La página tendría más de %1 MB de imágenes. Elige un tramo más corto, pasos más grandes, menos detalle o menos paneles.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>WebPageText</name>
    <message>
        <source>Restart (Home)</source>
        <translation>Reiniciar (Inicio)</translation>
    </message>
    <message>
        <source>Back (←)</source>
        <translation>Atrás (←)</translation>
    </message>
    <message>
        <source>Step (→)</source>
        <translation>Paso (→)</translation>
    </message>
    <message>
        <source>Step over (O)</source>
        <translation>Saltar la llamada (O)</translation>
    </message>
    <message>
        <source>Step out (U)</source>
        <translation>Salir de la llamada (U)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Iniciar (Espacio)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pausa (Espacio)</translation>
    </message>
    <message>
        <source>To the end (End)</source>
        <translation>Al final (Fin)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Speed (+, −)</source>
        <translation>Ritmo (+, −)</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Paradas</translation>
    </message>
    <message>
        <source>All the code</source>
        <translation>Todo el código</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Predecir</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Intentar de nuevo</translation>
    </message>
    <message>
        <source>This page needs JavaScript, and a browser from 2023 or later.</source>
        <translation>Esta página necesita JavaScript y un navegador de 2023 o posterior.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pregunta %1 de %2</translation>
    </message>
    <message>
        <source>The answer: %1. %2</source>
        <translation>La respuesta: %1. %2</translation>
    </message>
</context>
<context>
    <name>WidgetStyleText</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>WindowCommandsText</name>
    <message>
        <source>%1 is not a file or a command. The commands are: %2. See recursion-lab --help.</source>
        <translation>%1 no es un archivo ni una orden. Las órdenes son: %2. Consulta recursion-lab --help.</translation>
    </message>
    <message>
        <source>%1 is one argument too many. Name just the file.</source>
        <translation>Sobra el argumento %1. Indica solo el archivo.</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>or -o; the answers go to NAME-key.pdf</source>
        <translation>o -o; las respuestas van a NAME-key.pdf</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>on each sheet, 1 to %1</source>
        <translation>en cada hoja, de 1 a %1</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>different sheets, 1 to %1</source>
        <translation>hojas distintas, de 1 a %1</translation>
    </message>
    <message>
        <source>First version</source>
        <translation>Primera versión</translation>
    </message>
    <message>
        <source>a version&apos;s number is the seed of its questions</source>
        <translation>el número de una versión es la semilla de sus preguntas</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>a4 or letter</source>
        <translation>a4 o letter</translation>
    </message>
    <message>
        <source>replace what exists</source>
        <translation>reemplazar lo que exista</translation>
    </message>
    <message>
        <source>Name the file to write, ending in .pdf.</source>
        <translation>Indica el archivo que escribir, terminado en .pdf.</translation>
    </message>
    <message>
        <source>This run is too small to ask about. Choose a larger input.</source>
        <translation>Esta ejecución es demasiado pequeña para preguntar. Elige una entrada mayor.</translation>
    </message>
    <message numerus="yes">
        <source>This run gives only %n different question(s). Ask for fewer, or choose a larger input.</source>
        <translation>
            <numerusform>Esta ejecución solo da %n pregunta. Pide menos o elige una entrada mayor.</numerusform>
            <numerusform>Esta ejecución solo da %n preguntas distintas. Pide menos o elige una entrada mayor.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next call</source>
        <translation>La llamada siguiente</translation>
    </message>
    <message>
        <source>The next move</source>
        <translation>El movimiento siguiente</translation>
    </message>
    <message>
        <source>The line after a return</source>
        <translation>La línea tras un retorno</translation>
    </message>
    <message>
        <source>A call&apos;s result</source>
        <translation>Resultado de una llamada</translation>
    </message>
    <message>
        <source>The number of calls</source>
        <translation>El número de llamadas</translation>
    </message>
    <message>
        <source>The greatest depth</source>
        <translation>La profundidad máxima</translation>
    </message>
    <message>
        <source>The data after a call</source>
        <translation>Datos tras una llamada</translation>
    </message>
    <message>
        <source>Draw the call tree</source>
        <translation>Dibuja el árbol de llamadas</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>%1; repeatable</source>
        <translation>%1; repetible</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>in place of the lesson&apos;s name</source>
        <translation>en lugar del nombre de la lección</translation>
    </message>
    <message>
        <source>A title may have at most %1 characters.</source>
        <translation>Un título puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>This run has no question on these topics. Choose others.</source>
        <translation>Esta ejecución no tiene preguntas de estos temas. Elige otros.</translation>
    </message>
</context>
<context>
    <name>WorksheetCommandText</name>
    <message>
        <source>%1 exists. Add --force to replace it, or choose another name.</source>
        <translation>%1 ya existe. Añade --force para reemplazarlo o elige otro nombre.</translation>
    </message>
    <message>
        <source>There is no folder %1. Create it first.</source>
        <translation>No existe la carpeta %1. Créala primero.</translation>
    </message>
    <message>
        <source>The export was interrupted, and nothing was changed.</source>
        <translation>Se interrumpió la exportación y no se cambió nada.</translation>
    </message>
    <message>
        <source>A worksheet asks about the correct code. Leave out --break and --by-hand.</source>
        <translation>Una hoja de ejercicios pregunta por el código correcto. Omite --break y --by-hand.</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>Hojas de ejercicios</translation>
    </message>
    <message>
        <source>Questions about the current run, with their figures, as a PDF to print. The answers go into a second file beside it. A version with the same number always has the same questions.</source>
        <translation>Preguntas sobre la ejecución mostrada, con sus figuras, en un PDF para imprimir. Las respuestas van en un segundo archivo a su lado. Una versión con el mismo número tiene siempre las mismas preguntas.</translation>
    </message>
    <message>
        <source>Questions on a sheet</source>
        <translation>Preguntas por hoja</translation>
    </message>
    <message>
        <source>Different versions</source>
        <translation>Versiones distintas</translation>
    </message>
    <message>
        <source>Number of the first version</source>
        <translation>Número de la primera versión</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>A title of your own</source>
        <translation>Un título propio</translation>
    </message>
    <message>
        <source>The first and the last page</source>
        <translation>La primera y la última página</translation>
    </message>
</context>
<context>
    <name>WorksheetPages</name>
    <message>
        <source>Version %1, page %2 of %3</source>
        <translation>Versión %1, página %2 de %3</translation>
    </message>
    <message>
        <source>%1: what comes next?</source>
        <translation>%1: ¿qué viene ahora?</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nombre: %1</translation>
    </message>
    <message>
        <source>%1. Each figure shows one moment of that run. Tick one answer to each question.</source>
        <translation>%1. Cada figura muestra un momento de esa ejecución. Marca una respuesta en cada pregunta.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1: answer key</source>
        <translation>%1: soluciones</translation>
    </message>
    <message>
        <source>If %1: %2</source>
        <translation>Si es %1: %2</translation>
    </message>
    <message>
        <source>A tree to draw must have 1 to %1 calls, and this run has %2. Choose another input.</source>
        <translation>Un árbol para dibujar debe tener de 1 a %1 llamadas, y esta ejecución tiene %2. Elige otra entrada.</translation>
    </message>
    <message>
        <source>Draw the call tree</source>
        <translation>Dibuja el árbol de llamadas</translation>
    </message>
    <message>
        <source>It has %1, numbered in the order in which they begin.</source>
        <translation>Tiene %1, numeradas en el orden en que empiezan.</translation>
    </message>
    <message>
        <source>Begin with %1. Beneath each call, draw the calls that it makes, from left to right. Number the calls in the order in which they begin.</source>
        <translation>Empieza por %1. Bajo cada llamada, dibuja de izquierda a derecha las llamadas que hace. Numéralas en el orden en que empiezan.</translation>
    </message>
</context>
<context>
    <name>WorksheetPdfText</name>
    <message>
        <source>%1: worksheet</source>
        <translation>%1: hoja de ejercicios</translation>
    </message>
</context>
<context>
    <name>rlab::Appearance</name>
    <message>
        <source>This is the largest text that fits here.</source>
        <translation>Este es el mayor texto que cabe aquí.</translation>
    </message>
</context>
<context>
    <name>rlab::Blackout</name>
    <message>
        <source>Blank screen</source>
        <translation>Pantalla oscurecida</translation>
    </message>
</context>
<context>
    <name>rlab::CaptionPane</name>
    <message>
        <source>Press Step (the → key) to begin, or Play (Space) to watch</source>
        <translation>Pulsa Paso (tecla →) para empezar, o Espacio para verlo</translation>
    </message>
</context>
<context>
    <name>rlab::CodePane</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Click to run to line %1</source>
        <translation>Haz clic para ejecutar hasta la línea %1</translation>
    </message>
</context>
<context>
    <name>rlab::ComparisonMenu</name>
    <message>
        <source>Choose a lesson first</source>
        <translation>Elige primero una lección</translation>
    </message>
    <message>
        <source>The run &amp;before the edit</source>
        <translation>La ejecución &amp;anterior al cambio</translation>
    </message>
    <message>
        <source>Before the edit</source>
        <translation>Antes del cambio</translation>
    </message>
    <message>
        <source>After the edit</source>
        <translation>Después del cambio</translation>
    </message>
    <message>
        <source>The &amp;correct code</source>
        <translation>El código &amp;correcto</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Esta ejecución</translation>
    </message>
    <message>
        <source>Correct code</source>
        <translation>Código correcto</translation>
    </message>
    <message>
        <source>The &amp;kept run</source>
        <translation>La ejecución &amp;guardada</translation>
    </message>
    <message>
        <source>Keep &amp;this run, to compare it later</source>
        <translation>Guardar es&amp;ta ejecución para compararla luego</translation>
    </message>
    <message>
        <source>This run is kept. Make another, and then put it beside the kept run.</source>
        <translation>Esta ejecución queda guardada. Haz otra y ponla junto a la guardada.</translation>
    </message>
    <message>
        <source>An &amp;example</source>
        <translation>Un &amp;ejemplo</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>Calculando…</translation>
    </message>
</context>
<context>
    <name>rlab::CountersPane</name>
    <message>
        <source>of %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>Call depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>so far</source>
        <translation>hasta ahora</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>rlab::EditBar</name>
    <message>
        <source>Unsaved maze</source>
        <translation>Laberinto sin guardar</translation>
    </message>
    <message>
        <source>Save the maze</source>
        <translation>Guardar el laberinto</translation>
    </message>
    <message>
        <source>Mazes (*.txt)</source>
        <translation>Laberintos (*.txt)</translation>
    </message>
</context>
<context>
    <name>rlab::EditorController</name>
    <message>
        <source>There is no code here to edit.</source>
        <translation>Aquí no hay código que editar.</translation>
    </message>
    <message>
        <source>A program may have at most %1 lines in all.</source>
        <translation>Un programa puede tener como máximo %1 líneas en total.</translation>
    </message>
    <message>
        <source>Save the program?</source>
        <translation>¿Guardar el programa?</translation>
    </message>
    <message>
        <source>Another program has changed %1 since you opened it. Replace those changes with yours?</source>
        <translation>Otro programa ha cambiado %1 desde que lo abriste. ¿Sustituir esos cambios por los tuyos?</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>Guardar el programa</translation>
    </message>
    <message>
        <source>Programs (*.%1)</source>
        <translation>Programas (*.%1)</translation>
    </message>
</context>
<context>
    <name>rlab::EditorPanel</name>
    <message>
        <source>%1, not saved</source>
        <translation>%1, sin guardar</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No encontrado</translation>
    </message>
</context>
<context>
    <name>rlab::ExportChoices</name>
    <message>
        <source>Export to</source>
        <translation>Exportar a</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
</context>
<context>
    <name>rlab::ExportDialog</name>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>La imagen está en el portapapeles.</translation>
    </message>
    <message>
        <source>The lines are on the clipboard.</source>
        <translation>Las líneas están en el portapapeles.</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s) of that series exist. Replace them all?</source>
        <translation>
            <numerusform>Ya existen %1 y %n archivo más de esa serie. ¿Reemplazarlos todos?</numerusform>
            <numerusform>Ya existen %1 y %n archivos más de esa serie. ¿Reemplazarlos todos?</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The totals are hidden, here and in the pictures. To export them, show them first.</source>
        <translation>Los totales están ocultos, aquí y en las imágenes. Para exportarlos, muéstralos antes.</translation>
    </message>
    <message>
        <source>Ready to export</source>
        <translation>Listo para exportar</translation>
    </message>
    <message>
        <source>The export is done.</source>
        <translation>La exportación ha terminado.</translation>
    </message>
</context>
<context>
    <name>rlab::ExportPreview</name>
    <message>
        <source>No picture to show</source>
        <translation>No hay imagen que mostrar</translation>
    </message>
</context>
<context>
    <name>rlab::Exporter</name>
    <message>
        <source>The export was cancelled, and nothing was changed.</source>
        <translation>Se canceló la exportación y no se cambió nada.</translation>
    </message>
    <message>
        <source>Wrote %1: %2.</source>
        <translation>Se escribió %1: %2.</translation>
    </message>
</context>
<context>
    <name>rlab::FileMenu</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>La imagen está en el portapapeles.</translation>
    </message>
    <message>
        <source>%1 cannot be opened here. It is not a lecture, a maze, or a program in C, C++, Python or Java.</source>
        <translation>%1 no se puede abrir aquí. No es una clase, un laberinto ni un programa en C, C++, Python o Java.</translation>
    </message>
    <message>
        <source>Lectures, programs and mazes (*.rlab *.c *.cpp *.cc *.cxx *.py *.java *.txt *.maze *.lay *.map *.csv *.tsv *.dat *.png *.bmp *.gif);;All files (*)</source>
        <translation>Clases, programas y laberintos (*.rlab *.c *.cpp *.cc *.cxx *.py *.java *.txt *.maze *.lay *.map *.csv *.tsv *.dat *.png *.bmp *.gif);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>That is not a maze or a program. Paste or drop the text of one, or a file from this computer.</source>
        <translation>Eso no es un laberinto ni un programa. Pega o suelta el texto de uno, o un archivo de este equipo.</translation>
    </message>
    <message>
        <source>Ctrl+M brings the table back.</source>
        <translation>Ctrl+M vuelve a mostrar la tabla.</translation>
    </message>
</context>
<context>
    <name>rlab::GoToDialog</name>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>%1 is not a whole number. Type digits, with or without separators.</source>
        <translation>%1 no es un número entero. Escribe cifras, con o sin separadores.</translation>
    </message>
</context>
<context>
    <name>rlab::GrowthDialog</name>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Give two whole numbers from %1 to %2, the smaller one first.</source>
        <translation>Indica dos números enteros de %1 a %2, primero el menor.</translation>
    </message>
</context>
<context>
    <name>rlab::GuideBar</name>
    <message>
        <source>Press Step (→) to go on</source>
        <translation>Pulsa Paso (→) para seguir</translation>
    </message>
</context>
<context>
    <name>rlab::HelpMenu</name>
    <message>
        <source>Without a mouse</source>
        <translation>Sin ratón</translation>
    </message>
    <message>
        <source>Go from pane to pane</source>
        <translation>Ir de un panel a otro</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Choose a line of code, a call in the tree or a frame</source>
        <translation>Elegir una línea de código, una llamada del árbol o un marco</translation>
    </message>
    <message>
        <source>Go to the chosen line or call</source>
        <translation>Ir a la línea o llamada elegida</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Move a zoomed stage, or the pointer in a maze being edited</source>
        <translation>Mover una escena ampliada, o el puntero en un laberinto en edición</translation>
    </message>
    <message>
        <source>Click with that pointer; drag with it</source>
        <translation>Hacer clic con ese puntero; arrastrar con él</translation>
    </message>
    <message>
        <source>Return; Shift and an arrow</source>
        <translation>Intro; Mayús y una flecha</translation>
    </message>
    <message>
        <source>Move a disc by hand</source>
        <translation>Mover un disco a mano</translation>
    </message>
    <message>
        <source>Answer a question</source>
        <translation>Responder una pregunta</translation>
    </message>
    <message>
        <source>Answer in a guided search</source>
        <translation>Responder en una búsqueda guiada</translation>
    </message>
    <message>
        <source>Version %1, built with Qt %2</source>
        <translation>Versión %1, compilada con Qt %2</translation>
    </message>
    <message>
        <source>Back to stepping</source>
        <translation>Volver a avanzar por pasos</translation>
    </message>
</context>
<context>
    <name>rlab::LectureDocument</name>
    <message>
        <source>Untitled lecture</source>
        <translation>Clase sin título</translation>
    </message>
</context>
<context>
    <name>rlab::LectureEditor</name>
    <message>
        <source>A lecture may have at most %1 stops. Split it in two.</source>
        <translation>Una clase puede tener como máximo %1 paradas. Divídela en dos.</translation>
    </message>
    <message>
        <source>This stop belongs to a different run. Click the stop to open it, or press Use this view.</source>
        <translation>La ventana muestra otra ejecución que la de esta parada. Haz clic en la parada para abrirla o pulsa «Usar esta vista».</translation>
    </message>
    <message>
        <source>The stop is removed. %1 brings it back.</source>
        <translation>Se quitó la parada. %1 la recupera.</translation>
    </message>
    <message>
        <source>This view is already stop %1.</source>
        <translation>Esta vista ya es la parada %1.</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>Una pregunta</translation>
    </message>
</context>
<context>
    <name>rlab::LectureExport</name>
    <message>
        <source>PowerPoint slides (*.pptx)</source>
        <translation>Diapositivas de PowerPoint (*.pptx)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>Export the stops</source>
        <translation>Exportar las paradas</translation>
    </message>
    <message>
        <source>Another export is still running. Try again when it is done.</source>
        <translation>Otra exportación sigue en curso. Inténtalo de nuevo cuando termine.</translation>
    </message>
    <message>
        <source>Exporting the stops…</source>
        <translation>Exportando las paradas…</translation>
    </message>
</context>
<context>
    <name>rlab::LectureFiles</name>
    <message>
        <source>No backup of the lecture can be kept (%1). Save it soon.</source>
        <translation>No se puede mantener una copia de seguridad de la clase (%1). Guárdala pronto.</translation>
    </message>
    <message>
        <source>Checking the lecture…</source>
        <translation>Comprobando la clase…</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aún ninguna</translation>
    </message>
    <message>
        <source>Unsaved lecture</source>
        <translation>Clase sin guardar</translation>
    </message>
    <message>
        <source>lecture</source>
        <translation>clase</translation>
    </message>
    <message>
        <source>Save the lecture</source>
        <translation>Guardar la clase</translation>
    </message>
    <message>
        <source>Lectures (*.rlab)</source>
        <translation>Clases (*.rlab)</translation>
    </message>
    <message>
        <source>Save a copy without notes</source>
        <translation>Guardar una copia sin notas</translation>
    </message>
    <message>
        <source>-students</source>
        <translation>-estudiantes</translation>
    </message>
    <message>
        <source>That is the lecture itself, and its notes would be lost. Choose another name.</source>
        <translation>Esa es la propia clase, y se perderían sus notas. Elige otro nombre.</translation>
    </message>
    <message>
        <source>%1 could not be saved (%2). Use Save the lecture as, in the File menu.</source>
        <translation>No se pudo guardar %1 (%2). Usa «Guardar la clase como», en el menú Archivo.</translation>
    </message>
    <message>
        <source>Set up a lesson as the class should see it, then press Add view. Do that for each stop.</source>
        <translation>Prepara una lección tal como debe verla el grupo y pulsa Añadir. Repítelo para cada parada.</translation>
    </message>
    <message>
        <source>Checking the lecture… %1 of %2</source>
        <translation>Comprobando la clase… %1 de %2</translation>
    </message>
    <message>
        <source>Changed on disk</source>
        <translation>Cambiado en el disco</translation>
    </message>
    <message>
        <source>%1 has been changed since this window read it, perhaps in another window. Replacing it would lose those changes.</source>
        <translation>%1 ha cambiado desde que esta ventana lo leyó, quizá en otra ventana. Al reemplazarlo se perderían esos cambios.</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>Guardar con otro nombre…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
</context>
<context>
    <name>rlab::LectureNavigator</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>That was the end of the lecture.</source>
        <translation>Ese era el final de la clase.</translation>
    </message>
    <message>
        <source>The next press opens this stop.</source>
        <translation>La próxima pulsación abre esta parada.</translation>
    </message>
    <message>
        <source>The next press opens %1.</source>
        <translation>La próxima pulsación abre %1.</translation>
    </message>
    <message>
        <source>This is the end of the lecture.</source>
        <translation>Este es el final de la clase.</translation>
    </message>
    <message>
        <source>The next press reveals the code.</source>
        <translation>La próxima pulsación revela el código.</translation>
    </message>
    <message>
        <source>The next press reveals the future calls.</source>
        <translation>La próxima pulsación revela las llamadas futuras.</translation>
    </message>
    <message>
        <source>The next press reveals the totals.</source>
        <translation>La próxima pulsación revela los totales.</translation>
    </message>
    <message>
        <source>The next press takes a step.</source>
        <translation>La próxima pulsación da un paso.</translation>
    </message>
    <message>
        <source>The next press reveals the answer.</source>
        <translation>La próxima pulsación revela la respuesta.</translation>
    </message>
</context>
<context>
    <name>rlab::LecturePanel</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>rlab::LessonControls</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>rlab::LessonViews</name>
    <message>
        <source>No backup of your changes can be kept (%1). Save them soon.</source>
        <translation>No se puede guardar una copia de seguridad de tus cambios (%1). Guárdalos pronto.</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>Calculando…</translation>
    </message>
</context>
<context>
    <name>rlab::MainWindow</name>
    <message>
        <source>Automatic</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>%1 – Recursion Lab</source>
        <translation>%1 – Recursion Lab</translation>
    </message>
    <message>
        <source>Side &amp;by side with</source>
        <translation>Lado a la&amp;do con</translation>
    </message>
</context>
<context>
    <name>rlab::MarkDialog</name>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Recursive</source>
        <translation>Recursivo</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Each program runs in a sandbox, without your files or the network.</source>
        <translation>Cada programa se ejecuta aislado, sin tus archivos ni la red.</translation>
    </message>
    <message>
        <source>Zip files (*.zip)</source>
        <translation>Archivos zip (*.zip)</translation>
    </message>
    <message>
        <source>Choose the folder or the zip with the submissions.</source>
        <translation>Elige la carpeta o el zip con las entregas.</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>Corrigiendo…</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Double-click a row to see its run.</source>
        <translation>Haz doble clic en una fila para ver su ejecución.</translation>
    </message>
    <message>
        <source>There is no run to show. %1</source>
        <translation>No hay ninguna ejecución que mostrar. %1</translation>
    </message>
    <message>
        <source>Recording its run…</source>
        <translation>Grabando su ejecución…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>Guardar los resultados</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>Se ha detenido.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
</context>
<context>
    <name>rlab::MazeControls</name>
    <message>
        <source>Generated maze</source>
        <translation>Generado</translation>
    </message>
    <message>
        <source>Draw with blocks</source>
        <translation>Dibujar con bloques</translation>
    </message>
    <message>
        <source>Draw with thin walls</source>
        <translation>Dibujar con paredes finas</translation>
    </message>
    <message>
        <source>Be guided</source>
        <translation>Déjate guiar</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>Drag to draw or erase walls, or to move the start or the treasure.</source>
        <translation>Arrastra para dibujar o borrar paredes, o para mover la salida o el tesoro.</translation>
    </message>
    <message>
        <source>Draw your maze</source>
        <translation>Dibuja tu laberinto</translation>
    </message>
    <message>
        <source>As it is now, the search finds the treasure in %1.</source>
        <translation>Tal como está, la búsqueda encuentra el tesoro en %1.</translation>
    </message>
    <message>
        <source>As it is now, the search finds no treasure in %1.</source>
        <translation>Tal como está, la búsqueda no encuentra ningún tesoro en %1.</translation>
    </message>
</context>
<context>
    <name>rlab::MazeDocument</name>
    <message>
        <source>Untitled maze</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>This maze is too large to edit. Choose one with up to %1 rows and %1 columns.</source>
        <translation>Este laberinto es demasiado grande para editarlo. Elige uno de hasta %1 filas y %1 columnas.</translation>
    </message>
</context>
<context>
    <name>rlab::MazeImportDialog</name>
    <message>
        <source>choose…</source>
        <translation>elegir…</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>suelo</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>pared</translation>
    </message>
    <message>
        <source>start</source>
        <translation>salida</translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>tesoro</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espacio</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>oscuro</translation>
    </message>
    <message>
        <source>light</source>
        <translation>claro</translation>
    </message>
    <message>
        <source>Say what %1 means.</source>
        <translation>Di qué significa %1.</translation>
    </message>
    <message>
        <source>Click the open cell where the explorer starts.</source>
        <translation>Haz clic en la casilla libre donde empieza el explorador.</translation>
    </message>
    <message>
        <source>Put the treasure on an open cell, or clear its field for none.</source>
        <translation>Pon el tesoro en una casilla libre, o vacía su campo para que no haya.</translation>
    </message>
    <message>
        <source>Click where the treasure is, or open the maze without one.</source>
        <translation>Haz clic donde está el tesoro, o abre el laberinto sin él.</translation>
    </message>
</context>
<context>
    <name>rlab::NotesWindow</name>
    <message>
        <source>%1 · presenting for %2 min</source>
        <translation>%1 · presentando desde hace %2 min</translation>
    </message>
</context>
<context>
    <name>rlab::NumberField</name>
    <message>
        <source>One less</source>
        <translation>Uno menos</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Uno más</translation>
    </message>
</context>
<context>
    <name>rlab::OutputPane</name>
    <message>
        <source>Nothing has been printed yet</source>
        <translation>Aún no se ha impreso nada</translation>
    </message>
</context>
<context>
    <name>rlab::PaneLayout</name>
    <message>
        <source>The call tree needs a taller window.</source>
        <translation>El árbol de llamadas necesita una ventana más alta.</translation>
    </message>
</context>
<context>
    <name>rlab::PdfJob</name>
    <message numerus="yes">
        <source>%1 (%n page(s))</source>
        <translation>
            <numerusform>%1 (%n página)</numerusform>
            <numerusform>%1 (%n páginas)</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se escribió %1.</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Try another folder.</source>
        <translation>No se pudo escribir %1 (%2). Prueba otra carpeta.</translation>
    </message>
</context>
<context>
    <name>rlab::PictureSaver</name>
    <message>
        <source>Save picture</source>
        <translation>Guardar imagen</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>%1 was not saved. The picture is a PNG, so end its name in .png.</source>
        <translation>No se guardó %1. La imagen es un PNG, así que termina su nombre en .png.</translation>
    </message>
</context>
<context>
    <name>rlab::PracticeModes</name>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>Arreglarlo</translation>
    </message>
    <message>
        <source>&amp;Finish doing it yourself</source>
        <translation>&amp;Terminar de hacerlo tú</translation>
    </message>
    <message>
        <source>&amp;Fix it: use correct code</source>
        <translation>Volver al código &amp;correcto</translation>
    </message>
</context>
<context>
    <name>rlab::Predictor</name>
    <message>
        <source>This run is too small to ask about. Choose a larger input.</source>
        <translation>Esta ejecución es demasiado pequeña para preguntar. Elige una entrada mayor.</translation>
    </message>
    <message>
        <source>Start from the current line, and work out each call&apos;s values as you go.</source>
        <translation>Empieza en la línea actual y calcula sobre la marcha los valores de cada llamada.</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Otra ronda</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pregunta %1 de %2</translation>
    </message>
    <message>
        <source>The run has gone back to an earlier step. %1</source>
        <translation>La ejecución ha vuelto a un paso anterior. %1</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>%1? %2</source>
        <translation>¿%1? %2</translation>
    </message>
    <message>
        <source>Show the step</source>
        <translation>Mostrar el paso</translation>
    </message>
    <message>
        <source>The answer: %1. %2</source>
        <translation>La respuesta: %1. %2</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Siguiente pregunta</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Recursion Lab, Predict: %1</source>
        <translation>Recursion Lab, Predecir: %1</translation>
    </message>
    <message>
        <source>Save the summary</source>
        <translation>Guardar el resumen</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Archivos de texto (*.txt)</translation>
    </message>
    <message>
        <source>Save the summary to keep each question, with your answer and the right one.</source>
        <translation>Guarda el resumen para conservar cada pregunta, con tu respuesta y la correcta.</translation>
    </message>
    <message>
        <source>Click an answer, or press its letter.</source>
        <translation>Haz clic en una respuesta o pulsa su letra.</translation>
    </message>
    <message>
        <source>Questions are about one run. Choose a lesson first.</source>
        <translation>Las preguntas tratan de una sola ejecución. Elige primero una lección.</translation>
    </message>
</context>
<context>
    <name>rlab::Presenter</name>
    <message>
        <source>%1, %2 × %3</source>
        <translation>%1, %2 × %3</translation>
    </message>
    <message>
        <source>Esc leaves</source>
        <translation>Esc para salir</translation>
    </message>
</context>
<context>
    <name>rlab::ProgramControls</name>
    <message>
        <source>%1 has changed. Press Run (Ctrl+R) to run it again.</source>
        <translation>%1 ha cambiado. Pulsa Ejecutar (Ctrl+R) para ejecutarlo de nuevo.</translation>
    </message>
    <message>
        <source>Open your own…</source>
        <translation>Abrir el tuyo…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>&amp;Run again</source>
        <translation>E&amp;jecutar de nuevo</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>Elige una carpeta para la copia</translation>
    </message>
    <message>
        <source>%1 exists, or is not a source file name. Choose another folder.</source>
        <translation>%1 ya existe o no es un nombre de archivo de código. Elige otra carpeta.</translation>
    </message>
    <message>
        <source>Edit %1 in your own editor, and then press Run.</source>
        <translation>Edita %1 en tu propio editor y luego pulsa Ejecutar.</translation>
    </message>
    <message>
        <source>Measuring n = %1…</source>
        <translation>Midiendo n = %1…</translation>
    </message>
</context>
<context>
    <name>rlab::ProgramDocument</name>
    <message>
        <source>The program was stopped.</source>
        <translation>Se detuvo el programa.</translation>
    </message>
    <message>
        <source>The source has changed on disk, so nothing was run. This is its new text: press Run to run it.</source>
        <translation>El código ha cambiado en el disco, así que no se ejecutó nada. Este es su nuevo texto: pulsa Ejecutar para ejecutarlo.</translation>
    </message>
    <message>
        <source>The open maze will answer the program the next time it runs.</source>
        <translation>El laberinto abierto responderá al programa en su próxima ejecución.</translation>
    </message>
    <message>
        <source>Its output cannot be drawn in that way.</source>
        <translation>Su salida no tiene nada de ese tipo que dibujar.</translation>
    </message>
</context>
<context>
    <name>rlab::ProgramDraft</name>
    <message>
        <source>This program has no source that can be edited.</source>
        <translation>Este programa no tiene código fuente que se pueda editar.</translation>
    </message>
    <message>
        <source>The name must end in .%1, which tells the program&apos;s language.</source>
        <translation>El nombre debe terminar en .%1, que indica el lenguaje del programa.</translation>
    </message>
    <message>
        <source>%1 exists. Choose another folder.</source>
        <translation>%1 ya existe. Elige otra carpeta.</translation>
    </message>
    <message>
        <source>%1 has changed on disk. The editor keeps your text.</source>
        <translation>%1 ha cambiado en el disco. El editor conserva tu texto.</translation>
    </message>
    <message>
        <source>%1 has changed on disk. The editor has its new text.</source>
        <translation>%1 ha cambiado en el disco. El editor tiene su texto nuevo.</translation>
    </message>
</context>
<context>
    <name>rlab::ProgramMenu</name>
    <message>
        <source>Run the program first.</source>
        <translation>Ejecuta primero el programa.</translation>
    </message>
    <message>
        <source>No number was found that could be the size n. Write it as a number in the first call, such as fib(6), or give it as input.</source>
        <translation>No se ha encontrado ningún número que pueda ser el tamaño n. Escríbelo como número en la primera llamada, como fib(6), o dalo como entrada.</translation>
    </message>
</context>
<context>
    <name>rlab::QuestionCard</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>Terminar la ronda</translation>
    </message>
</context>
<context>
    <name>rlab::QuestionDialog</name>
    <message>
        <source>My own question</source>
        <translation>Mi propia pregunta</translation>
    </message>
    <message>
        <source>Remove the question</source>
        <translation>Quitar la pregunta</translation>
    </message>
</context>
<context>
    <name>rlab::ReportWriter</name>
    <message>
        <source>Name the file to write, ending in .csv or .html.</source>
        <translation>Indica el archivo que se escribirá, terminado en .csv o .html.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist, or cannot be written to.</source>
        <translation>La carpeta %1 no existe o no se puede escribir en ella.</translation>
    </message>
    <message>
        <source>%1 exists. Add --force to replace it.</source>
        <translation>%1 ya existe. Añade --force para reemplazarlo.</translation>
    </message>
</context>
<context>
    <name>rlab::RunView</name>
    <message>
        <source>Beside %1</source>
        <translation>Junto a %1</translation>
    </message>
</context>
<context>
    <name>rlab::StackModel</name>
    <message>
        <source>returned, and is no longer active</source>
        <translation>retornó y ya no está activa</translation>
    </message>
    <message>
        <source>returned %1</source>
        <translation>devolvió %1</translation>
    </message>
    <message>
        <source>running line %1</source>
        <translation>ejecuta la línea %1</translation>
    </message>
    <message>
        <source>waits at line %1</source>
        <translation>espera en la línea %1</translation>
    </message>
    <message>
        <source>waits at line %1, then %2</source>
        <translation>espera en la línea %1, luego %2</translation>
    </message>
    <message>
        <source>back at line %1</source>
        <translation>de vuelta en la línea %1</translation>
    </message>
    <message>
        <source>back at line %1, then %2</source>
        <translation>de vuelta en la línea %1, luego %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>returned</source>
        <translation>ha vuelto</translation>
    </message>
</context>
<context>
    <name>rlab::StackPane</name>
    <message>
        <source>depth %1</source>
        <translation>prof. %1</translation>
    </message>
    <message>
        <source>No call is active</source>
        <translation>No hay llamadas activas</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Pila de llamadas</translation>
    </message>
    <message numerus="yes">
        <source>Call stack, above %1 outer call(s)</source>
        <translation>
            <numerusform>Pila de llamadas, sobre %1 llamada externa</numerusform>
            <numerusform>Pila de llamadas, sobre %1 llamadas externas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rlab::SvgWriter</name>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
</context>
<context>
    <name>rlab::Timeline</name>
    <message>
        <source>The totals are hidden</source>
        <translation>Los totales están ocultos</translation>
    </message>
</context>
<context>
    <name>rlab::TimelinePreview</name>
    <message>
        <source>call %1 · depth %2</source>
        <translation>llamada %1 · profundidad %2</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>movimiento %1</translation>
    </message>
</context>
<context>
    <name>rlab::TowerControls</name>
    <message>
        <source>Move disc %1 from %2 to %3. From here, the shortest way takes %4.</source>
        <translation>Mueve el disco %1 de %2 a %3. Desde aquí, el camino más corto lleva %4.</translation>
    </message>
</context>
<context>
    <name>rlab::TransportBar</name>
    <message>
        <source>Play</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pa&amp;usa</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>Leap of faith: each call below depth %1 now takes one step. Press Step.</source>
        <translation>Salto de fe: cada llamada por debajo de la profundidad %1 ocupa ahora un paso. Pulsa Paso.</translation>
    </message>
    <message>
        <source>This run has no smaller call to trust.</source>
        <translation>Esta ejecución no tiene llamadas menores en las que confiar.</translation>
    </message>
</context>
<context>
    <name>rlab::TreePane</name>
    <message>
        <source>The same arguments as call %1</source>
        <translation>Los mismos argumentos que la llamada %1</translation>
    </message>
    <message>
        <source>Call %1, at depth %2</source>
        <translation>Llamada %1, en la profundidad %2</translation>
    </message>
    <message>
        <source>%1 and %2 in all</source>
        <translation>%1 y %2 en total</translation>
    </message>
    <message>
        <source>Click to go there</source>
        <translation>Haz clic para ir allí</translation>
    </message>
    <message>
        <source>Click to open</source>
        <translation>Haz clic para abrir</translation>
    </message>
    <message>
        <source>No call has been made</source>
        <translation>No se ha hecho ninguna llamada</translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation>Árbol de llamadas</translation>
    </message>
    <message>
        <source>Go to this call</source>
        <translation>Ir a esta llamada</translation>
    </message>
    <message>
        <source>Go to its return</source>
        <translation>Ir a su retorno</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Plegar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Desplegar</translation>
    </message>
    <message>
        <source>Reset folds and zoom</source>
        <translation>Restablecer pliegues y zoom</translation>
    </message>
    <message>
        <source>Uses the result that call %1 worked out</source>
        <translation>Usa el resultado que calculó la llamada %1</translation>
    </message>
    <message>
        <source>Its calls of helper functions are folded. Its menu opens them.</source>
        <translation>Sus llamadas a funciones auxiliares están plegadas. Su menú las abre.</translation>
    </message>
    <message>
        <source>Show its helper calls</source>
        <translation>Mostrar sus llamadas auxiliares</translation>
    </message>
</context>
<context>
    <name>rlab::WorksheetDialog</name>
    <message>
        <source>%1-worksheet</source>
        <translation>%1-ejercicios</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>¿Reemplazar %1?</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Escribiendo…</translation>
    </message>
    <message>
        <source>Choose at least one topic.</source>
        <translation>Elige al menos un tema.</translation>
    </message>
    <message numerus="yes">
        <source>A sheet has %n page(s).</source>
        <translation>
            <numerusform>Una hoja tiene %n página.</numerusform>
            <numerusform>Una hoja tiene %n páginas.</numerusform>
        </translation>
    </message>
</context>
</TS>
