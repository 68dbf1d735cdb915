<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>The size cannot be negative: it must be from 1 to %1.</source>
        <translation>El tamaño no puede ser negativo: debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;. Allowed: %2.</source>
        <translation>Opción desconocida: &apos;%1&apos;. Se admiten: %2.</translation>
    </message>
    <message>
        <source>--language must be one of %1, not &apos;%2&apos;.</source>
        <translation>--language admite %1, pero no &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not &apos;%3&apos;.</source>
        <translation>--%1 admite %2, pero no &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>--%1 must be a square from %2,%2 to %3,%3 or from a1 to %4, not &apos;%5&apos;.</source>
        <translation>--%1 debe ser una casilla de %2,%2 a %3,%3 o de a1 a %4, no &apos;%5&apos;.</translation>
    </message>
    <message>
        <source>Give a size or --puzzle, not both.</source>
        <translation>Indica un tamaño o --puzzle, pero no ambos.</translation>
    </message>
    <message>
        <source>--queen and --block need --size.</source>
        <translation>--queen y --block necesitan --size.</translation>
    </message>
    <message>
        <source>The size is missing: give a number from 1 to %1.</source>
        <translation>Falta el tamaño: indica un número de 1 a %1.</translation>
    </message>
    <message>
        <source>Unexpected &apos;%1&apos;: give one size, from 1 to %2.</source>
        <translation>Sobra &apos;%1&apos;: indica un solo tamaño, de 1 a %2.</translation>
    </message>
    <message>
        <source>This command cannot write .%1: choose a --format from %2.</source>
        <translation>Este comando no puede escribir .%1: elige con --format entre %2.</translation>
    </message>
    <message>
        <source>--speed must be steps a second from 0.5 up, guided, max or c64, not &apos;%1&apos;.</source>
        <translation>--speed debe ser un número de pasos por segundo (0.5 o más), guided, max o c64, no &apos;%1&apos;.</translation>
    </message>
</context>
<context>
    <name>BoardAccount</name>
    <message>
        <source>Line %1 may not be meant as an answer. If it is: %2</source>
        <translation>Puede que la línea %1 no sea una respuesta. Si lo es: %2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Line %1: The board repeats the one on line %2.</source>
        <translation>Línea %1: El tablero repite el de la línea %2.</translation>
    </message>
</context>
<context>
    <name>BoardActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>Deshacer el último cambio</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation>Volver a hacer el cambio</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Vaciar</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>Vaciar el tablero</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>P&amp;ista</translation>
    </message>
    <message>
        <source>Get help towards a solution</source>
        <translation>Pedir ayuda para llegar a una solución</translation>
    </message>
    <message>
        <source>&amp;Search from here</source>
        <translation>&amp;Buscar desde aquí</translation>
    </message>
    <message>
        <source>Watch the search go on from these queens</source>
        <translation>Ver cómo sigue la búsqueda desde estas reinas</translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message>
        <source>No column test</source>
        <translation>No revisa columnas</translation>
    </message>
    <message>
        <source>Queens share columns but never a diagonal, so add a test that no earlier queen is in the same column.</source>
        <translation>Las reinas comparten columna, pero nunca diagonal: comprueba también que no haya una reina anterior en la misma columna.</translation>
    </message>
    <message>
        <source>No diagonal test</source>
        <translation>No revisa diagonales</translation>
    </message>
    <message>
        <source>Queens share diagonals but never a column, so also reject a square whose row and column are equally far from an earlier queen&apos;s.</source>
        <translation>Las reinas comparten diagonal, pero nunca columna: rechaza también las casillas que estén a tantas filas como columnas de una reina anterior.</translation>
    </message>
    <message>
        <source>One diagonal only</source>
        <translation>Solo una diagonal</translation>
    </message>
    <message>
        <source>Queens attack along diagonals of one slope only, so test both row + column and row − column, or compare absolute differences.</source>
        <translation>Las reinas se atacan solo por las diagonales de una dirección: comprueba tanto fila + columna como fila − columna, o compara las diferencias en valor absoluto.</translation>
    </message>
    <message>
        <source>Tests neighbours only</source>
        <translation>Solo revisa vecinas</translation>
    </message>
    <message>
        <source>Queens in neighbouring rows are safe but others attack, so test a new queen against every earlier one, not just the last.</source>
        <translation>Las reinas de filas vecinas no se atacan, pero otras sí: compara cada reina nueva con todas las anteriores, no solo con la última.</translation>
    </message>
    <message>
        <source>Stopped at the first</source>
        <translation>Solo la primera</translation>
    </message>
    <message>
        <source>The search stops at its first solution, so record it and go on backtracking instead of returning.</source>
        <translation>La búsqueda se detiene en su primera solución: guárdala y sigue con el backtracking en lugar de terminar.</translation>
    </message>
    <message>
        <source>Only one half</source>
        <translation>Solo la mitad</translation>
    </message>
    <message>
        <source>Every solution starts in one half of the first row, so try the other half too, or add the mirror images.</source>
        <translation>Todas las soluciones empiezan en una mitad de la primera fila: prueba también la otra mitad, o agrega sus reflejos.</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Otro tamaño</translation>
    </message>
    <message>
        <source>The boards are right but of another size, so run the program with the size that was set.</source>
        <translation>Los tableros son correctos, pero de otro tamaño: ejecuta el programa con el tamaño que se pidió.</translation>
    </message>
    <message>
        <source>List never copied</source>
        <translation>Lista sin copiar</translation>
    </message>
    <message>
        <source>Every stored solution is the same list, which the search went on changing, so store a copy of it each time.</source>
        <translation>Todas las soluciones guardadas son la misma lista, que la búsqueda siguió modificando: guarda una copia cada vez.</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Error al ejecutar</translation>
    </message>
    <message>
        <source>The output has an error message, so mend what it names and run the program again.</source>
        <translation>La salida contiene un mensaje de error: corrige lo que indica y vuelve a ejecutar el programa.</translation>
    </message>
    <message>
        <source>Only a number</source>
        <translation>Solo un número</translation>
    </message>
    <message>
        <source>The output has only a number, so print the boards themselves.</source>
        <translation>La salida solo contiene un número: imprime también los tableros.</translation>
    </message>
    <message>
        <source>Nothing handed in</source>
        <translation>Entrega vacía</translation>
    </message>
    <message>
        <source>There is nothing in it, so save what the program prints to a file and hand that in.</source>
        <translation>La entrega está vacía: guarda en un archivo lo que imprime el programa y entrégalo.</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>Código fuente</translation>
    </message>
    <message>
        <source>This is source code, so run it and hand in what it prints.</source>
        <translation>Esto es código fuente: ejecútalo y entrega lo que imprime.</translation>
    </message>
</context>
<context>
    <name>FollowNarrator</name>
    <message>
        <source>This is the program&apos;s own search, read from its output.</source>
        <translation>Esta es la búsqueda del propio programa, leída de su salida.</translation>
    </message>
    <message>
        <source>The queen is lifted from %1.</source>
        <translation>Se quita la reina de %1.</translation>
    </message>
    <message>
        <source>No queen attacks it.</source>
        <translation>Ninguna reina la ataca.</translation>
    </message>
    <message>
        <source>A queen is tried at %1, and lifted at once.</source>
        <extracomment>%1 is a square, such as &quot;row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>Se prueba una reina en %1 y se quita enseguida.</translation>
    </message>
    <message>
        <source>A queen is placed at %1.</source>
        <translation>Se coloca una reina en %1.</translation>
    </message>
    <message>
        <source>The queen at %1 is attacked, but it is kept.</source>
        <translation>La reina en %1 está atacada, pero se queda.</translation>
    </message>
    <message>
        <source>A second queen goes into [row|column|rank|file] %1.</source>
        <translation>Una segunda reina entra en la [fila|columna|fila|columna] %1.</translation>
    </message>
    <message>
        <source>The queen at %1 was not lifted.</source>
        <translation>La reina en %1 no se quitó.</translation>
    </message>
    <message>
        <source>%1 is safe, but it was never tried.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1: casilla segura, pero nunca se probó.</translation>
    </message>
    <message>
        <source>This board is searched again.</source>
        <translation>Este tablero se explora otra vez.</translation>
    </message>
    <message>
        <source>The program already had it at line %1.</source>
        <translation>El programa ya lo tenía en la línea %1.</translation>
    </message>
    <message>
        <source>The program searches on.</source>
        <translation>El programa sigue buscando.</translation>
    </message>
    <message>
        <source>Pause to read what a step does.</source>
        <translation>Haz una pausa para leer qué hace un paso.</translation>
    </message>
    <message numerus="yes">
        <source>%# {solution|solutions} lay there.</source>
        <translation>
            <numerusform>Ahí había %# solución.</numerusform>
            <numerusform>Ahí había %# soluciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %# {solution|solutions} lay there.</source>
        <translation>
            <numerusform>Ahí había al menos %# solución.</numerusform>
            <numerusform>Ahí había al menos %# soluciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>No findings so far</source>
        <translation>Ningún hallazgo por ahora</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>Ningún hallazgo</translation>
    </message>
    <message numerus="yes">
        <source>%# {finding|findings}</source>
        <translation>
            <numerusform>%# hallazgo</numerusform>
            <numerusform>%# hallazgos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %# {finding|findings}</source>
        <translation>
            <numerusform>Al menos %# hallazgo</numerusform>
            <numerusform>Al menos %# hallazgos</numerusform>
        </translation>
    </message>
    <message>
        <source>Likely cause: the loop over the [columns|rows|files|ranks] ends too early.</source>
        <translation>Causa probable: el bucle sobre las [columnas|filas|columnas|filas] termina demasiado pronto.</translation>
    </message>
    <message>
        <source>Likely cause: the loop over the [columns|rows|files|ranks] starts too late.</source>
        <translation>Causa probable: el bucle sobre las [columnas|filas|columnas|filas] empieza demasiado tarde.</translation>
    </message>
    <message>
        <source>Likely cause: a queen is never lifted, or no &quot;remove&quot; line is printed when it is.</source>
        <translation>Causa probable: una reina nunca se quita, o al quitarla no se imprime una línea «remove».</translation>
    </message>
    <message>
        <source>Likely cause: a queen is not lifted after its turn.</source>
        <translation>Causa probable: una reina no se quita después de su turno.</translation>
    </message>
    <message>
        <source>The search starts over from the empty board, which may be intended.</source>
        <translation>La búsqueda vuelve a empezar desde el tablero vacío, quizá a propósito.</translation>
    </message>
    <message>
        <source>Each skipped square mirrors one that was tried, which may be intended.</source>
        <translation>Cada casilla omitida es el reflejo de una probada, quizá a propósito.</translation>
    </message>
    <message>
        <source>The program is still running.</source>
        <translation>El programa sigue en marcha.</translation>
    </message>
    <message>
        <source>The search runs to its end.</source>
        <translation>La búsqueda llega a su fin.</translation>
    </message>
    <message>
        <source>The program stops at its first solution.</source>
        <translation>El programa se detiene en su primera solución.</translation>
    </message>
    <message>
        <source>The program stops at a solution.</source>
        <translation>El programa se detiene en una solución.</translation>
    </message>
    <message numerus="yes">
        <source>The program searches one mirror half, and skips the %# {solution|solutions} of the other.</source>
        <translation>
            <numerusform>El programa explora una mitad simétrica y omite %# solución de la otra.</numerusform>
            <numerusform>El programa explora una mitad simétrica y omite %# soluciones de la otra.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The program searches one mirror half, and skips at least %# {solution|solutions} of the other.</source>
        <translation>
            <numerusform>El programa explora una mitad simétrica y omite al menos %# solución de la otra.</numerusform>
            <numerusform>El programa explora una mitad simétrica y omite al menos %# soluciones de la otra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading stops here, at the limit of %1 boards or %2 MB.</source>
        <translation>La lectura termina aquí, en el límite de %1 tableros o %2 MB.</translation>
    </message>
    <message>
        <source>Reading stops at line %1, which has a queen outside the board of size %2.</source>
        <translation>La lectura termina en la línea %1, que tiene una reina fuera del tablero de tamaño %2.</translation>
    </message>
    <message>
        <source>The output ends here.</source>
        <translation>La salida termina aquí.</translation>
    </message>
    <message>
        <source>No board is ever full. Either the search stops one queen short, or the last queen is not printed.</source>
        <translation>Ningún tablero llega a llenarse. O la búsqueda se detiene una reina antes, o la última reina no se imprime.</translation>
    </message>
    <message>
        <source>Print the board each time that a queen is placed, such as [0, 2] or a grid of . and Q. The lines &quot;place ROW COLUMN&quot; and &quot;remove ROW COLUMN&quot; work too.</source>
        <translation>Imprime el tablero cada vez que se coloque una reina, como [0, 2] o una cuadrícula de . y Q. También sirven las líneas «place FILA COLUMNA» y «remove FILA COLUMNA».</translation>
    </message>
    <message>
        <source>The program has printed no board yet.</source>
        <translation>El programa aún no ha impreso ningún tablero.</translation>
    </message>
    <message>
        <source>This text holds no boards.</source>
        <translation>Este texto no contiene tableros.</translation>
    </message>
    <message>
        <source>The boards keep stale entries past the current row.</source>
        <translation>Los tableros conservan valores antiguos después de la fila actual.</translation>
    </message>
    <message>
        <source>Print only the rows that are filled, such as queens[:row + 1], or set an entry to -1 when its queen is lifted.</source>
        <translation>Imprime solo las filas ocupadas, como queens[:row + 1], o pon un valor a -1 al quitar su reina.</translation>
    </message>
    <message>
        <source>These boards do not follow one from another.</source>
        <translation>Estos tableros no se siguen uno de otro.</translation>
    </message>
    <message>
        <source>The boards are of size %1.</source>
        <translation>Los tableros son de tamaño %1.</translation>
    </message>
    <message>
        <source>Choose that size.</source>
        <translation>Elige ese tamaño.</translation>
    </message>
    <message>
        <source>Likely cause: the [column|row|file|rank] is not tested, or not in full.</source>
        <translation>Causa probable: no se comprueba la [columna|fila|columna|fila], o no del todo.</translation>
    </message>
    <message>
        <source>Likely cause: the diagonal from top left to bottom right is not tested, or not in full.</source>
        <translation>Causa probable: no se comprueba la diagonal que baja hacia la derecha, o no del todo.</translation>
    </message>
    <message>
        <source>Likely cause: the diagonal from top right to bottom left is not tested, or not in full.</source>
        <translation>Causa probable: no se comprueba la diagonal que baja hacia la izquierda, o no del todo.</translation>
    </message>
    <message>
        <source>Likely cause: the diagonals are not tested, or not in full.</source>
        <translation>Causa probable: no se comprueban las diagonales, o no del todo.</translation>
    </message>
    <message>
        <source>The output ends before every square has been tried.</source>
        <translation>La salida termina antes de probar todas las casillas.</translation>
    </message>
    <message>
        <source>The boards do not follow one from another, so nothing counts as skipped. Print the board each time that a queen is placed. If you do, a lifted queen may be staying in the list.</source>
        <translation>Los tableros no se siguen uno de otro, así que nada cuenta como omitido. Imprime el tablero cada vez que se coloque una reina. Si ya lo haces, puede que una reina retirada siga en la lista.</translation>
    </message>
    <message>
        <source>No findings, if the size is %1</source>
        <translation>Ningún hallazgo, si el tamaño es %1</translation>
    </message>
    <message>
        <source>The output names no size, so it is taken from the largest numbers. If yours is larger, set it.</source>
        <translation>La salida no indica el tamaño, así que se deduce de los mayores números. Si el tuyo es mayor, indícalo.</translation>
    </message>
    <message>
        <source>The output has searches of other sizes too. Set the size to follow one of them.</source>
        <translation>La salida también tiene búsquedas de otros tamaños. Indica el tamaño para seguir una de ellas.</translation>
    </message>
    <message>
        <source>Likely cause: the loop over the [columns|rows|files|ranks] ends too early or, if the program counts from 0, starts too late.</source>
        <translation>Causa probable: el bucle sobre las [columnas|filas|columnas|filas] termina demasiado pronto o, si el programa cuenta desde 0, empieza demasiado tarde.</translation>
    </message>
    <message>
        <source>If the program ended by itself, it gave up too soon. Check that it undoes each move.</source>
        <translation>Si el programa terminó solo, se rindió demasiado pronto. Comprueba que deshace cada movimiento.</translation>
    </message>
    <message>
        <source>No findings, as far as the output shows</source>
        <translation>Ningún hallazgo en lo que muestra la salida</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <extracomment>Not a translation: the name of this file&apos;s own language, in that language.</extracomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>Inter</source>
        <extracomment>Not a translation: the fonts for this language&apos;s script, the best first, with commas between. Leave it as it is for the Latin, Greek and Cyrillic scripts.</extracomment>
        <translation>Inter</translation>
    </message>
</context>
<context>
    <name>LineAccount</name>
    <message>
        <source>Line %1 tells of an error: %2</source>
        <translation>La línea %1 informa de un error: %2</translation>
    </message>
    <message>
        <source>Line %1 looks like source code: %2</source>
        <translation>La línea %1 parece código fuente: %2</translation>
    </message>
    <message>
        <source>Line %1 says that something was left out: %2</source>
        <translation>La línea %1 indica que se omitió algo: %2</translation>
    </message>
    <message>
        <source>Line %1 may be part of a board that could not be read: %2</source>
        <translation>La línea %1 puede ser parte de un tablero que no se pudo leer: %2</translation>
    </message>
    <message>
        <source>Line %1 does not give the true number of solutions: %2</source>
        <translation>La línea %1 no da el verdadero número de soluciones: %2</translation>
    </message>
    <message>
        <source>Line %1 is neither a board, a heading nor the true total: %2</source>
        <translation>La línea %1 no es un tablero, un título ni el total verdadero: %2</translation>
    </message>
</context>
<context>
    <name>Listings</name>
    <message>
        <source>BACKTRACK</source>
        <extracomment>A comment in BASIC: capitals from A to Z only. In another script, leave it.</extracomment>
        <translation>RETROCEDER</translation>
    </message>
    <message>
        <source>S=1 IF THE SQUARE IS SAFE</source>
        <extracomment>A comment in BASIC: capitals from A to Z only. In another script, leave it.</extracomment>
        <translation>S=1 SI LA CASILLA ES SEGURA</translation>
    </message>
    <message>
        <source>no square is left: backtrack</source>
        <extracomment>A comment in a program.</extracomment>
        <translation>sin casillas: retroceder</translation>
    </message>
    <message>
        <source>backtrack</source>
        <extracomment>A comment in a program.</extracomment>
        <translation>retroceder</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudocódigo</translation>
    </message>
    <message>
        <source>procedure if else for each from to while return and report</source>
        <extracomment>The words that are highlighted in your pseudocode.</extracomment>
        <translation>procedimiento si sino para cada desde hasta mientras retornar y mostrar repetir veces</translation>
    </message>
    <message>
        <source>queens[%1] $row $column solve</source>
        <extracomment>Its array, row, column and procedure, as you name them.</extracomment>
        <translation>reinas[%1] $row $column resolver</translation>
    </message>
    <message>
        <source>n ← $n

procedure solve($row)
    if $row «&gt; n|= n»
        report queens @solution
        return
    for $column from $first to «n|n - 1»
        if safe($row, $column) @reject
            queens[$row] ← $column @place
            solve($row + 1) @resume
            queens[$row] ← empty @remove
    return // no square is left: backtrack @backtrack

solve($first) @start</source>
        <extracomment>Keep each line in its place, with its @marks at its end.</extracomment>
        <translation>n ← $n

procedimiento resolver($row)
    si $row «&gt; n|= n»
        mostrar reinas @solution
        retornar
    para $column desde $first hasta «n|n - 1»
        si segura($row, $column) @reject
            reinas[$row] ← $column @place
            resolver($row + 1) @resume
            reinas[$row] ← vacío @remove
    retornar // sin casillas: retroceder @backtrack

resolver($first) @start</translation>
    </message>
    <message>
        <source>n ← $n
$row ← $first
$column ← $first @start
while $row ≥ $first
    if $row «≤|&lt;» n and $column «≤|&lt;» n
        if safe($row, $column) @reject
            queens[$row] ← $column @place
            $row ← $row + 1
            $column ← $first
        else
            $column ← $column + 1
    else
        if $row «&gt;|=» n
            report queens @solution
        $row ← $row - 1 // backtrack @backtrack
        if $row ≥ $first @resume
            $column ← queens[$row]
            queens[$row] ← empty @remove
            $column ← $column + 1</source>
        <extracomment>Keep each line in its place, with its @marks at its end.</extracomment>
        <translation>n ← $n
$row ← $first
$column ← $first @start
mientras $row ≥ $first
    si $row «≤|&lt;» n y $column «≤|&lt;» n
        si segura($row, $column) @reject
            reinas[$row] ← $column @place
            $row ← $row + 1
            $column ← $first
        sino
            $column ← $column + 1
    sino
        si $row «&gt;|=» n
            mostrar reinas @solution
        $row ← $row - 1 // retroceder @backtrack
        si $row ≥ $first @resume
            $column ← reinas[$row]
            reinas[$row] ← vacío @remove
            $column ← $column + 1</translation>
    </message>
    <message>
        <source>n ← $n

procedure solve($row)
    if $row «&gt; n|= n»
        report queens @solution
        return
    for each $column that holds no queen
        if safe($row, $column) @reject
            queens[$row] ← $column @place
            solve($row + 1) @resume
            queens[$row] ← empty @remove
    return // no square is left: backtrack @backtrack

solve($first) @start</source>
        <extracomment>Keep each line in its place, with its @marks at its end.</extracomment>
        <translation>n ← $n

procedimiento resolver($row)
    si $row «&gt; n|= n»
        mostrar reinas @solution
        retornar
    para cada $column sin reina
        si segura($row, $column) @reject
            reinas[$row] ← $column @place
            resolver($row + 1) @resume
            reinas[$row] ← vacío @remove
    retornar // sin casillas: retroceder @backtrack

resolver($first) @start</translation>
    </message>
    <message>
        <source>n ← $n

procedure squaresLeft()
    for each open $row
        left[$row] ← its squares that no queen attacks
    return left

procedure solve($row)
    if $row «&gt; n|= n»
        report queens @solution
        return
    left ← squaresLeft()
    if no open $row is empty in left
        for each $column in left[$row]
            queens[$row] ← $column @place
            solve($row + 1) @resume
            queens[$row] ← empty @remove
    return // backtrack @backtrack

solve($first) @start</source>
        <extracomment>Keep each line in its place, with its @marks at its end.</extracomment>
        <translation>n ← $n

procedimiento casillasLibres()
    para cada $row pendiente
        libres[$row] ← sus casillas no atacadas
    retornar libres

procedimiento resolver($row)
    si $row «&gt; n|= n»
        mostrar reinas @solution
        retornar
    libres ← casillasLibres()
    si toda $row pendiente tiene libres
        para cada $column en libres[$row]
            reinas[$row] ← $column @place
            resolver($row + 1) @resume
            reinas[$row] ← vacío @remove
    retornar // retroceder @backtrack

resolver($first) @start</translation>
    </message>
    <message>
        <source>n ← $n

procedure squaresLeft()
    for each open $row
        left[$row] ← its squares that no queen attacks
    return left

procedure solve()
    if no $row is open
        report queens @solution
        return
    left ← squaresLeft()
    $row ← the first open one with fewest left
    for each $column in left[$row]
        queens[$row] ← $column @place
        solve() @resume
        queens[$row] ← empty @remove
    return // no square is left: backtrack @backtrack

solve() @start</source>
        <extracomment>Keep each line in its place, with its @marks at its end.</extracomment>
        <translation>n ← $n

procedimiento casillasLibres()
    para cada $row pendiente
        libres[$row] ← sus casillas no atacadas
    retornar libres

procedimiento resolver()
    si ninguna $row está pendiente
        mostrar reinas @solution
        retornar
    libres ← casillasLibres()
    $row ← la primera pendiente con menos libres
    para cada $column en libres[$row]
        reinas[$row] ← $column @place
        resolver() @resume
        reinas[$row] ← vacío @remove
    retornar // sin casillas: retroceder @backtrack

resolver() @start</translation>
    </message>
    <message>
        <source>n ← $n

procedure squaresLeft()
    for each open $row
        left[$row] ← its squares that no queen attacks
    while no left[$row] is empty
        wave ← each square that attacks all
               those left in another open $row
        if wave is empty
            return left
        remove wave from left
    return left

procedure solve($row)
    if $row «&gt; n|= n»
        report queens @solution
        return
    left ← squaresLeft()
    if no open $row is empty in left
        for each $column in left[$row]
            queens[$row] ← $column @place
            solve($row + 1) @resume
            queens[$row] ← empty @remove
    return // backtrack @backtrack

solve($first) @start</source>
        <extracomment>Keep each line in its place, with its @marks at its end.</extracomment>
        <translation>n ← $n

procedimiento casillasLibres()
    para cada $row pendiente
        libres[$row] ← sus casillas no atacadas
    mientras ningún libres[$row] esté vacío
        oleada ← las casillas que atacan todas
                 las libres de otra $row pendiente
        si oleada está vacía
            retornar libres
        quitar oleada de libres
    retornar libres

procedimiento resolver($row)
    si $row «&gt; n|= n»
        mostrar reinas @solution
        retornar
    libres ← casillasLibres()
    si toda $row pendiente tiene libres
        para cada $column en libres[$row]
            reinas[$row] ← $column @place
            resolver($row + 1) @resume
            reinas[$row] ← vacío @remove
    retornar // retroceder @backtrack

resolver($first) @start</translation>
    </message>
    <message>
        <source>n ← $n

procedure squaresLeft()
    for each open $row
        left[$row] ← its squares that no queen attacks
    while no left[$row] is empty
        wave ← each square that attacks all
               those left in another open $row
        if wave is empty
            return left
        remove wave from left
    return left

procedure solve()
    if no $row is open
        report queens @solution
        return
    left ← squaresLeft()
    $row ← the first open one with fewest left
    for each $column in left[$row]
        queens[$row] ← $column @place
        solve() @resume
        queens[$row] ← empty @remove
    return // no square is left: backtrack @backtrack

solve() @start</source>
        <extracomment>Keep each line in its place, with its @marks at its end.</extracomment>
        <translation>n ← $n

procedimiento casillasLibres()
    para cada $row pendiente
        libres[$row] ← sus casillas no atacadas
    mientras ningún libres[$row] esté vacío
        oleada ← las casillas que atacan todas
                 las libres de otra $row pendiente
        si oleada está vacía
            retornar libres
        quitar oleada de libres
    retornar libres

procedimiento resolver()
    si ninguna $row está pendiente
        mostrar reinas @solution
        retornar
    libres ← casillasLibres()
    $row ← la primera pendiente con menos libres
    para cada $column en libres[$row]
        reinas[$row] ← $column @place
        resolver() @resume
        reinas[$row] ← vacío @remove
    retornar // sin casillas: retroceder @backtrack

resolver() @start</translation>
    </message>
    <message>
        <source>no open $row is empty</source>
        <extracomment>A comment in a program.</extracomment>
        <translation>toda $row pendiente tiene casillas</translation>
    </message>
    <message>
        <source>n ← $n</source>
        <extracomment>Keep each line in its place, with its @marks at its end.</extracomment>
        <translation>n ← $n</translation>
    </message>
    <message>
        <source>for each $row
    put a queen on a least attacked square @start @remove</source>
        <extracomment>Keep each line in its place, with its @marks at its end.</extracomment>
        <translation>para cada $row
    colocar una reina donde menos la ataquen @start @remove</translation>
    </message>
    <message>
        <source>for each $row
    put a queen on a random square @start @remove</source>
        <extracomment>Keep each line in its place, with its @marks at its end.</extracomment>
        <translation>para cada $row
    colocar una reina en una casilla al azar @start @remove</translation>
    </message>
    <message>
        <source>queens ← [$queens] @start @remove</source>
        <extracomment>Keep each line in its place, with its @marks at its end.</extracomment>
        <translation>reinas ← [$queens] @start @remove</translation>
    </message>
    <message>
        <source>repeat $limit times
    $row ← that of a random attacked queen
    $column ← a least attacked one in the $row
    queens[$row] ← $column // it may stay @place @reject
    if pairs = 0
        return queens @solution
return failure // which proves nothing @backtrack</source>
        <extracomment>Keep each line in its place, with its @marks at its end.</extracomment>
        <translation>repetir $limit veces
    $row ← la de una reina atacada, al azar
    $column ← la menos atacada de esa $row
    reinas[$row] ← $column // puede no moverse @place @reject
    si pares = 0
        retornar reinas @solution
retornar fallo // no demuestra nada @backtrack</translation>
    </message>
    <message>
        <source>while pairs &gt; 0
    move ← one that gives the fewest pairs
    sideways ← equal moves in a row, with this one
    if it adds pairs or sideways &gt; $sideways
        return failure // stuck @backtrack
    make the move @place
return queens @solution</source>
        <extracomment>Keep each line in its place, with its @marks at its end.</extracomment>
        <translation>mientras pares &gt; 0
    movimiento ← uno que deje menos pares
    laterales ← los seguidos sin mejora, con este
    si suma pares o laterales &gt; $sideways
        retornar fallo // atasco @backtrack
    hacer el movimiento @place
retornar reinas @solution</translation>
    </message>
    <message>
        <source>temperature ← $hot
repeat $limit times
    move ← a random one
    rise ← the pairs that it adds
    if rise ≤ 0 or by chance exp(-rise / temperature)
        make the move @place
    else
        refuse it @reject
    if pairs = 0
        return queens @solution
    lower the temperature a little
return failure // which proves nothing @backtrack</source>
        <extracomment>Keep each line in its place, with its @marks at its end.</extracomment>
        <translation>temperatura ← $hot
repetir $limit veces
    movimiento ← uno al azar
    delta ← los pares que suma
    si delta ≤ 0 o con prob. exp(-delta / temperatura)
        hacer el movimiento @place
    sino
        rechazarlo @reject
    si pares = 0
        retornar reinas @solution
    bajar un poco la temperatura
retornar fallo // no demuestra nada @backtrack</translation>
    </message>
    <message>
        <source>in pairs, by this move</source>
        <extracomment>A comment in a program.</extracomment>
        <translation>pares que suma este movimiento</translation>
    </message>
    <message>
        <source>refused</source>
        <extracomment>A comment in a program.</extracomment>
        <translation>rechazado</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>%1 was set aside as source code.</source>
        <translation>Se omitió %1 por ser código fuente.</translation>
    </message>
    <message>
        <source>Solutions can be counted only up to size 18, and this is size %1.</source>
        <translation>Las soluciones solo se pueden contar hasta el tamaño 18, y este es el tamaño %1.</translation>
    </message>
    <message>
        <source>The count is %1, and should be %2.</source>
        <translation>El recuento es %1 y debería ser %2.</translation>
    </message>
    <message>
        <source>There is a solution, such as %1.</source>
        <translation>Sí hay solución; por ejemplo, %1.</translation>
    </message>
    <message numerus="yes">
        <source>Missing: %1 of the %# {solution|solutions}, such as %2.</source>
        <translation>
            <numerusform>Falta %1 de %# solución: %2.</numerusform>
            <numerusform>Soluciones que faltan: %1 de %#; por ejemplo, %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>None is missing if the boards in another form are answers of their own, and not the same ones by columns.</source>
        <translation>No falta ninguna si los tableros escritos de otra forma son respuestas aparte, y no los mismos por columnas.</translation>
    </message>
    <message>
        <source>It holds a picture, which was not read.</source>
        <translation>Contiene una imagen, que no se leyó.</translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %1 boards or %2 numbers. The program may have run without end.</source>
        <translation>La lectura se detuvo en el límite de %1 tableros o %2 números. Puede que el programa no terminara nunca.</translation>
    </message>
    <message>
        <source>a claim that there is no solution</source>
        <extracomment>It completes &quot;Read as %1.&quot;</extracomment>
        <translation>la afirmación de que no hay solución</translation>
    </message>
    <message>
        <source>a count of solutions</source>
        <translation>un recuento de soluciones</translation>
    </message>
    <message numerus="yes">
        <source>%# right {board|boards} of another size {was|were} set aside.</source>
        <translation>
            <numerusform>Se omitió %# tablero correcto de otro tamaño.</numerusform>
            <numerusform>Se omitieron %# tableros correctos de otro tamaño.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# more {board is|boards are} wrong or repeated.</source>
        <translation>
            <numerusform>Hay %# tablero más incorrecto o repetido.</numerusform>
            <numerusform>Hay %# tableros más incorrectos o repetidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The size (--size) may settle it.</source>
        <translation>El tamaño (--size) puede aclararlo.</translation>
    </message>
    <message>
        <source>The size may settle it.</source>
        <translation>El tamaño puede aclararlo.</translation>
    </message>
    <message>
        <source>No board is a solution.</source>
        <translation>Ningún tablero es una solución.</translation>
    </message>
    <message>
        <source>There is no solution, and it does not say so.</source>
        <translation>No hay solución, y no lo dice.</translation>
    </message>
    <message>
        <source>It does not tell its size. Set the size (--size).</source>
        <translation>No indica su tamaño. Fija el tamaño (--size).</translation>
    </message>
    <message>
        <source>It does not tell its size. Set the size.</source>
        <translation>No indica su tamaño. Fija el tamaño.</translation>
    </message>
    <message>
        <source>No count was found in it.</source>
        <translation>No se encontró ningún recuento.</translation>
    </message>
    <message>
        <source>No board was found in it.</source>
        <translation>No se encontró ningún tablero.</translation>
    </message>
    <message>
        <source>%1 was set aside, since a README or a receipt is never an answer.</source>
        <translation>%1 se dejó aparte, pues un README o un recibo nunca es una respuesta.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Búsqueda</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>&amp;Clase</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
</context>
<context>
    <name>MethodNarrator</name>
    <message>
        <source>Plain</source>
        <translation>Básico</translation>
    </message>
    <message>
        <source>Unused columns</source>
        <translation>Columnas sin usar</translation>
    </message>
    <message>
        <source>Forward checking</source>
        <translation>Forward checking</translation>
    </message>
    <message>
        <source>Fewest squares first</source>
        <translation>Menos casillas primero</translation>
    </message>
    <message>
        <source>Arc consistency</source>
        <translation>Consistencia de arco</translation>
    </message>
    <message>
        <source>Arc consistency, fewest first</source>
        <translation>Consistencia de arco y MRV</translation>
    </message>
    <message>
        <source>%1, fewest first</source>
        <translation>%1 y MRV</translation>
    </message>
    <message>
        <source>%1, from the middle</source>
        <translation>%1, desde el centro</translation>
    </message>
    <message>
        <source>%1, least constraining</source>
        <translation>%1, orden LCV</translation>
    </message>
    <message>
        <source>Try every square, and reject those that are attacked</source>
        <translation>Probar todas las casillas y rechazar las atacadas</translation>
    </message>
    <message>
        <source>Skip the columns that already hold a queen</source>
        <translation>Saltar las columnas que ya tienen reina</translation>
    </message>
    <message>
        <source>Strike out attacked squares, and backtrack as soon as a row has none left</source>
        <translation>Comprobación hacia delante: tachar las casillas atacadas y retroceder en cuanto una fila se agote</translation>
    </message>
    <message>
        <source>Check forward, and fill the row with the fewest squares left first</source>
        <translation>Aplicar forward checking y llenar primero la fila con menos casillas libres (MRV)</translation>
    </message>
    <message>
        <source>Check forward, and also drop every square that would empty a row</source>
        <translation>Aplicar forward checking y descartar además toda casilla que agotaría una fila</translation>
    </message>
    <message>
        <source>Keep arc consistency, and fill the row with the fewest squares left first</source>
        <translation>Mantener la consistencia de arco y llenar primero la fila con menos casillas libres (MRV)</translation>
    </message>
    <message>
        <source>Every square</source>
        <translation>Todas las casillas</translation>
    </message>
    <message>
        <source>Those in unused columns</source>
        <translation>Las de columnas sin usar</translation>
    </message>
    <message>
        <source>The squares left (forward checking)</source>
        <translation>Las libres (forward checking)</translation>
    </message>
    <message>
        <source>The squares left after waves (arc consistency)</source>
        <translation>Las libres tras las oleadas (consistencia de arco)</translation>
    </message>
    <message>
        <source>The first open one</source>
        <translation>La primera pendiente</translation>
    </message>
    <message>
        <source>The one with the fewest squares left (MRV)</source>
        <translation>La que tiene menos casillas libres (MRV)</translation>
    </message>
    <message>
        <source>From the first to the last</source>
        <translation>De la primera a la última</translation>
    </message>
    <message>
        <source>From the middle outwards</source>
        <translation>Del centro hacia los lados</translation>
    </message>
    <message>
        <source>Least constraining first (LCV)</source>
        <translation>Primero la menos restrictiva (LCV)</translation>
    </message>
    <message>
        <source>A column that holds a queen is skipped.</source>
        <translation>Se saltan las columnas que ya tienen reina.</translation>
    </message>
    <message>
        <source>A row that holds a queen is skipped.</source>
        <translation>Se saltan las filas que ya tienen reina.</translation>
    </message>
    <message>
        <source>Each queen strikes out the squares that it attacks.</source>
        <translation>Cada reina tacha las casillas que ataca.</translation>
    </message>
    <message>
        <source>Queens strike out squares, and waves drop those that would empty a row.</source>
        <translation>Las reinas tachan casillas, y las oleadas descartan las que agotarían una fila.</translation>
    </message>
    <message>
        <source>Queens strike out squares, and waves drop those that would empty a column.</source>
        <translation>Las reinas tachan casillas, y las oleadas descartan las que agotarían una columna.</translation>
    </message>
    <message>
        <source>The rows are filled from the top.</source>
        <translation>Las filas se llenan desde arriba.</translation>
    </message>
    <message>
        <source>The columns are filled from the left.</source>
        <translation>Las columnas se llenan desde la izquierda.</translation>
    </message>
    <message>
        <source>The row with the fewest squares left is filled first.</source>
        <translation>Se llena primero la fila con menos casillas libres.</translation>
    </message>
    <message>
        <source>The column with the fewest squares left is filled first.</source>
        <translation>Se llena primero la columna con menos casillas libres.</translation>
    </message>
    <message>
        <source>Squares are tried from left to right.</source>
        <translation>Las casillas se prueban de izquierda a derecha.</translation>
    </message>
    <message>
        <source>Squares are tried from top to bottom.</source>
        <translation>Las casillas se prueban de arriba abajo.</translation>
    </message>
    <message>
        <source>Squares are tried from the middle outwards.</source>
        <translation>Las casillas se prueban del centro hacia los lados.</translation>
    </message>
    <message>
        <source>The square that strikes out the fewest is tried first.</source>
        <translation>Se prueba primero la casilla que menos tacha.</translation>
    </message>
    <message>
        <source>[Row|Column|Rank|File] %1 is the last open one.</source>
        <translation>La [fila|columna|fila|columna] %1 es la última pendiente.</translation>
    </message>
    <message>
        <source>[Row|Column|Rank|File] %1 is the first open one.</source>
        <translation>La [fila|columna|fila|columna] %1 es la primera pendiente.</translation>
    </message>
    <message>
        <source>[Row|Column|Rank|File] %1 is the first with the fewest squares left: %2.</source>
        <translation>La [fila|columna|fila|columna] %1 es la primera de las que tienen menos casillas libres: %2.</translation>
    </message>
    <message>
        <source>[Row|Column|Rank|File] %1 has the fewest squares left: %2.</source>
        <translation>La [fila|columna|fila|columna] %1 es la que tiene menos casillas libres: %2.</translation>
    </message>
    <message>
        <source>This is its only square left.</source>
        <translation>Esta es su única casilla libre.</translation>
    </message>
    <message>
        <source>No untried square left is nearer the middle.</source>
        <translation>De las libres sin probar, ninguna está más cerca del centro.</translation>
    </message>
    <message>
        <source>No untried square left strikes out fewer.</source>
        <translation>De las libres sin probar, ninguna tacha menos.</translation>
    </message>
    <message>
        <source>This is its first square left.</source>
        <translation>Esta es su primera casilla libre.</translation>
    </message>
    <message>
        <source>This is its next square left.</source>
        <translation>Esta es su siguiente casilla libre.</translation>
    </message>
    <message>
        <source>The queen strikes out no square.</source>
        <translation>La reina no tacha ninguna casilla.</translation>
    </message>
    <message numerus="yes">
        <source>The queen strikes out %# {square|squares}.</source>
        <translation>
            <numerusform>La reina tacha %# casilla.</numerusform>
            <numerusform>La reina tacha %# casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waves drop %# more {square|squares}.</source>
        <translation>
            <numerusform>Las oleadas descartan %# casilla más.</numerusform>
            <numerusform>Las oleadas descartan %# casillas más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dead end is seen %# {row|rows} ahead.</source>
        <translation>
            <numerusform>El callejón sin salida se detecta %# fila antes.</numerusform>
            <numerusform>El callejón sin salida se detecta %# filas antes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dead end is seen %# {column|columns} ahead.</source>
        <translation>
            <numerusform>El callejón sin salida se detecta %# columna antes.</numerusform>
            <numerusform>El callejón sin salida se detecta %# columnas antes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dead end is seen %# open {row|rows} ahead, counting from the top.</source>
        <translation>
            <numerusform>El callejón sin salida se detecta %# fila pendiente antes, contando desde arriba.</numerusform>
            <numerusform>El callejón sin salida se detecta %# filas pendientes antes, contando desde arriba.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dead end is seen %# open {column|columns} ahead, counting from the left.</source>
        <translation>
            <numerusform>El callejón sin salida se detecta %# columna pendiente antes, contando desde la izquierda.</numerusform>
            <numerusform>El callejón sin salida se detecta %# columnas pendientes antes, contando desde la izquierda.</numerusform>
        </translation>
    </message>
    <message>
        <source>No untried square is nearer the middle.</source>
        <translation>Ninguna casilla sin probar está más cerca del centro.</translation>
    </message>
    <message>
        <source>A queen goes to %1, and empties [row|column|rank|file] %2.</source>
        <translation>Una reina en %1 agota la [fila|columna|fila|columna] %2.</translation>
    </message>
    <message>
        <source>A queen goes to %1.</source>
        <translation>Se coloca una reina en %1.</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>El tablero está completo.</translation>
    </message>
    <message>
        <source>Even now, [row|column|rank|file] %1 has no square left.</source>
        <translation>Ya desde el principio, la [fila|columna|fila|columna] %1 no tiene casillas libres.</translation>
    </message>
    <message>
        <source>Backtrack: [row|column|rank|file] %1 has no square left.</source>
        <translation>Retroceso: la [fila|columna|fila|columna] %1 no tiene casillas libres.</translation>
    </message>
    <message>
        <source>The squares that it struck out are back.</source>
        <translation>Se recuperan las casillas que tachaba.</translation>
    </message>
    <message>
        <source>%1 is struck out.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1: casilla tachada.</translation>
    </message>
    <message>
        <source>%1 is dropped in wave %2.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1: descartada en la oleada %2.</translation>
    </message>
    <message>
        <source>A queen there would attack every square that [row|column|rank|file] %1 had left.</source>
        <translation>Una reina ahí atacaría todas las casillas que le quedaban a la [fila|columna|fila|columna] %1.</translation>
    </message>
    <message>
        <source>%1 holds a queen.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1: hay una reina.</translation>
    </message>
    <message>
        <source>%1 is blocked.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1: casilla bloqueada.</translation>
    </message>
    <message>
        <source>%1 is left.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1: casilla libre.</translation>
    </message>
    <message>
        <source>No queen attacks it.</source>
        <translation>Ninguna reina la ataca.</translation>
    </message>
    <message>
        <source>%1 is not needed.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1: no hace falta.</translation>
    </message>
    <message>
        <source>There is a queen in [row|column|rank|file] %1 already.</source>
        <translation>Ya hay una reina en la [fila|columna|fila|columna] %1.</translation>
    </message>
    <message>
        <source>From your queens</source>
        <translation>Desde tus reinas</translation>
    </message>
    <message>
        <source>The search begins with your queens, and takes them back if it must.</source>
        <translation>La búsqueda empieza con tus reinas y las retira si hace falta.</translation>
    </message>
    <message>
        <source>Your queen is taken back from %1.</source>
        <translation>Tu reina se retira de %1.</translation>
    </message>
    <message>
        <source>You placed a queen at %1.</source>
        <translation>Colocaste una reina en %1.</translation>
    </message>
    <message>
        <source>The search goes on from your queens.</source>
        <translation>La búsqueda sigue desde tus reinas.</translation>
    </message>
    <message>
        <source>At a dead end it takes them back, the latest first.</source>
        <translation>En un callejón sin salida las retira, empezando por la última.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A method&apos;s name, and then its abbreviations, such as FC + MRV.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Tried</source>
        <translation>Probadas</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Colocadas</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Quitadas</translation>
    </message>
    <message>
        <source>Backtracks</source>
        <translation>Retrocesos</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>The given queen in [row|column|rank|file] %1 is on the same diagonal.</source>
        <translation>La reina fija de la [fila|columna|fila|columna] %1 está en la misma diagonal.</translation>
    </message>
    <message>
        <source>The queen in [row|column|rank|file] %1 is on the same diagonal.</source>
        <translation>La reina de la [fila|columna|fila|columna] %1 está en la misma diagonal.</translation>
    </message>
    <message>
        <source>The given queen in [row|column|rank|file] %1 is [in|in|on|on] the same [column|row|file|rank].</source>
        <translation>La reina fija de la [fila|columna|fila|columna] %1 está en la misma [columna|fila|columna|fila].</translation>
    </message>
    <message>
        <source>The queen in [row|column|rank|file] %1 is [in|in|on|on] the same [column|row|file|rank].</source>
        <translation>La reina de la [fila|columna|fila|columna] %1 está en la misma [columna|fila|columna|fila].</translation>
    </message>
    <message>
        <source>The given queen in [row|column|rank|file] %1 is [in|in|on|on] the same [row|column|rank|file].</source>
        <translation>La reina fija de la [fila|columna|fila|columna] %1 está en la misma [fila|columna|fila|columna].</translation>
    </message>
    <message>
        <source>The queen in [row|column|rank|file] %1 is [in|in|on|on] the same [row|column|rank|file].</source>
        <translation>La reina de la [fila|columna|fila|columna] %1 está en la misma [fila|columna|fila|columna].</translation>
    </message>
    <message>
        <source>Try [column|row|file|rank] %1 next.</source>
        <translation>Sigue la [columna|fila|columna|fila] %1.</translation>
    </message>
    <message>
        <source>[Row|Column|Rank|File] %1 has no square left.</source>
        <translation>La [fila|columna|fila|columna] %1 no tiene más casillas.</translation>
    </message>
    <message>
        <source>The search fills the rows from the top, trying each from left to right.</source>
        <translation>La búsqueda llena las filas desde arriba y prueba cada una de izquierda a derecha.</translation>
    </message>
    <message>
        <source>The search fills the columns from the left, trying each from top to bottom.</source>
        <translation>La búsqueda llena las columnas desde la izquierda y prueba cada una de arriba abajo.</translation>
    </message>
    <message>
        <source>The queen at %1 stands on a blocked square.</source>
        <translation>La reina en %1 está en una casilla bloqueada.</translation>
    </message>
    <message>
        <source>The queens at %1 and %2 attack each other: they are [in|in|on|on] the same [row|column|rank|file].</source>
        <translation>Dos reinas se atacan en la misma [fila|columna|fila|columna]: la de %1 y la de %2.</translation>
    </message>
    <message>
        <source>The queens at %1 and %2 attack each other: they are [in|in|on|on] the same [column|row|file|rank].</source>
        <translation>Dos reinas se atacan en la misma [columna|fila|columna|fila]: la de %1 y la de %2.</translation>
    </message>
    <message>
        <source>The queens at %1 and %2 attack each other: they are on the same diagonal.</source>
        <translation>Dos reinas se atacan en diagonal: la de %1 y la de %2.</translation>
    </message>
    <message>
        <source>Place one queen on the board.</source>
        <translation>Coloca una reina en el tablero.</translation>
    </message>
    <message numerus="yes">
        <source>Place %# {queen|queens} so that no two attack each other.</source>
        <translation>
            <numerusform>Coloca %# reina sin que nada la ataque.</numerusform>
            <numerusform>Coloca %# reinas sin que se ataquen entre sí.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is attacked.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1: casilla atacada.</translation>
    </message>
    <message>
        <source>%1 holds a given queen.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1: hay una reina fija.</translation>
    </message>
    <message>
        <source>It stays, and the board is full.</source>
        <translation>Se queda ahí, y el tablero está completo.</translation>
    </message>
    <message>
        <source>It stays, and the search moves on to [row|column|rank|file] %1.</source>
        <translation>Se queda ahí, y la búsqueda pasa a la [fila|columna|fila|columna] %1.</translation>
    </message>
    <message>
        <source>%1 is safe.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1: casilla segura.</translation>
    </message>
    <message>
        <source>A queen goes there, and the board is full.</source>
        <translation>Se coloca una reina y el tablero queda completo.</translation>
    </message>
    <message>
        <source>A queen goes there, and the search moves on to [row|column|rank|file] %1.</source>
        <translation>Se coloca una reina y la búsqueda pasa a la [fila|columna|fila|columna] %1.</translation>
    </message>
    <message>
        <source>Squares: %1</source>
        <extracomment>A solution written out. %1 is a list.</extracomment>
        <translation>Casillas: %1</translation>
    </message>
    <message>
        <source>Columns, row by row: %1</source>
        <translation>Columnas, fila por fila: %1</translation>
    </message>
    <message>
        <source>Rows, column by column: %1</source>
        <translation>Filas, columna por columna: %1</translation>
    </message>
    <message>
        <source>Solution %1: no queen attacks another.</source>
        <translation>Solución %1: ninguna reina ataca a otra.</translation>
    </message>
    <message>
        <source>Backtrack: [row|column|rank|file] %1 has no safe square.</source>
        <translation>Retroceso: la [fila|columna|fila|columna] %1 no tiene casillas seguras.</translation>
    </message>
    <message>
        <source>Backtrack: [row|column|rank|file] %1 has no square left to try.</source>
        <translation>Retroceso: no queda nada por probar en la [fila|columna|fila|columna] %1.</translation>
    </message>
    <message>
        <source>The latest choice was in [row|column|rank|file] %1, so the search resumes there, at [column|row|file|rank] %2.</source>
        <translation>La última elección fue en la [fila|columna|fila|columna] %1: la búsqueda sigue ahí, por la [columna|fila|columna|fila] %2.</translation>
    </message>
    <message>
        <source>The search returns to its latest choice, in [row|column|rank|file] %1, which has no square left either.</source>
        <translation>La búsqueda vuelve a su última elección, en la [fila|columna|fila|columna] %1, que tampoco tiene más casillas.</translation>
    </message>
    <message>
        <source>The search backs out of [row|column|rank|file] %1.</source>
        <translation>La búsqueda sale de la [fila|columna|fila|columna] %1.</translation>
    </message>
    <message>
        <source>Its queen is given, so there is no other square to try.</source>
        <translation>Su reina es fija, así que no hay otra casilla que probar.</translation>
    </message>
    <message>
        <source>The solution is counted.</source>
        <translation>La solución ya está contada.</translation>
    </message>
    <message>
        <source>Everything that follows from it is explored.</source>
        <translation>Ya se exploró todo lo que depende de ella.</translation>
    </message>
    <message>
        <source>The queen is lifted from %1.</source>
        <translation>Se quita la reina de %1.</translation>
    </message>
    <message>
        <source>The search is over: there is no solution.</source>
        <translation>Fin de la búsqueda: no hay solución.</translation>
    </message>
    <message>
        <source>Every choice led to a dead end, which proves that none exists.</source>
        <translation>Toda elección llevó a un callejón sin salida, lo que demuestra que no existe ninguna.</translation>
    </message>
    <message>
        <source>Every choice led to a dead end, so none fits the board as it was set up.</source>
        <translation>Toda elección llevó a un callejón sin salida: no hay forma de completar este tablero.</translation>
    </message>
    <message numerus="yes">
        <source>The search is over: there {is|are} %# {solution|solutions}.</source>
        <translation>
            <numerusform>Fin de la búsqueda: hay %# solución.</numerusform>
            <numerusform>Fin de la búsqueda: hay %# soluciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every choice has been explored, so none was missed.</source>
        <translation>Se exploraron todas las opciones, así que no falta ninguna solución.</translation>
    </message>
    <message>
        <source>Every choice has been explored, so no other fits the board as it was set up.</source>
        <translation>Se exploraron todas las opciones: no hay otra forma de completar este tablero.</translation>
    </message>
    <message>
        <source>A solution: no queen attacks another.</source>
        <translation>Una solución: ninguna reina ataca a otra.</translation>
    </message>
</context>
<context>
    <name>NoSolution</name>
    <message>
        <source>There is no solution: a row or a column has no square left.</source>
        <translation>No hay solución: una fila o una columna no tiene casillas libres.</translation>
    </message>
    <message>
        <source>There is no solution.</source>
        <translation>No hay solución.</translation>
    </message>
</context>
<context>
    <name>OutputSet</name>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
</context>
<context>
    <name>Prediction</name>
    <message>
        <source>Right: [row|column|rank|file] %1 had no safe square left.</source>
        <translation>Correcto: en la [fila|columna|fila|columna] %1 no quedaban casillas seguras.</translation>
    </message>
    <message>
        <source>Not yet: [row|column|rank|file] %1 still has a safe square.</source>
        <translation>Todavía no: en la [fila|columna|fila|columna] %1 queda una casilla segura.</translation>
    </message>
    <message>
        <source>Right: that was the first safe square left in [row|column|rank|file] %1.</source>
        <translation>Correcto: era la primera casilla segura que quedaba en la [fila|columna|fila|columna] %1.</translation>
    </message>
    <message>
        <source>Right: that was the next square to try in [row|column|rank|file] %1.</source>
        <translation>Correcto: era la siguiente casilla por probar en la [fila|columna|fila|columna] %1.</translation>
    </message>
    <message>
        <source>No: [row|column|rank|file] %1 has no square left, so the search backtracks at once.</source>
        <translation>No: la [fila|columna|fila|columna] %1 no tiene casillas libres, así que la búsqueda retrocede ya.</translation>
    </message>
    <message>
        <source>No: [row|column|rank|file] %1 is the first with the fewest squares left.</source>
        <translation>No: la [fila|columna|fila|columna] %1 es la primera de las que tienen menos casillas libres.</translation>
    </message>
    <message>
        <source>No: the search is working on [row|column|rank|file] %1.</source>
        <translation>No: la búsqueda está en la [fila|columna|fila|columna] %1.</translation>
    </message>
    <message>
        <source>No: that square is blocked.</source>
        <translation>No: esa casilla está bloqueada.</translation>
    </message>
    <message>
        <source>Attacked.</source>
        <translation>Está atacada.</translation>
    </message>
    <message>
        <source>Dropped by a wave.</source>
        <translation>La descartó una oleada.</translation>
    </message>
    <message>
        <source>That square is safe, but it has been tried already.</source>
        <translation>Esa casilla es segura, pero ya se probó.</translation>
    </message>
    <message>
        <source>That square is safe, but not the first in order.</source>
        <translation>Esa casilla es segura, pero hay otra antes.</translation>
    </message>
    <message>
        <source>The queen goes to %1.</source>
        <translation>La reina va a %1.</translation>
    </message>
    <message>
        <source>It backtracks: [row|column|rank|file] %1 has no safe square left.</source>
        <translation>Retrocede: en la [fila|columna|fila|columna] %1 no quedan casillas seguras.</translation>
    </message>
    <message>
        <source>That made solution %1, and the search goes on.</source>
        <translation>Así se obtuvo la solución %1, y la búsqueda sigue.</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>Fin de la ronda</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pregunta %1</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pregunta %1 de %2</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <translation>Fin de la ronda.</translation>
    </message>
    <message>
        <source>The queen has left %1. Where does it go next, or does the search backtrack?</source>
        <translation>Se quitó la reina de %1. ¿Adónde va ahora? ¿O hay que retroceder?</translation>
    </message>
    <message>
        <source>Where does the next queen go, or does the search backtrack?</source>
        <translation>¿Adónde va la siguiente reina? ¿O hay que retroceder?</translation>
    </message>
    <message>
        <source>Where does the queen of [row|column|rank|file] %1 go, or does the search backtrack?</source>
        <translation>¿Adónde va la reina de la [fila|columna|fila|columna] %1? ¿O hay que retroceder?</translation>
    </message>
    <message>
        <source>Predict the next move.</source>
        <translation>Predice el siguiente movimiento.</translation>
    </message>
    <message>
        <source>%1 of %2 right at the first try</source>
        <translation>%1 de %2 al primer intento</translation>
    </message>
    <message>
        <source>An attacked square: %1</source>
        <translation>Casilla atacada: %1</translation>
    </message>
    <message>
        <source>Safe, but not the first: %1</source>
        <translation>Segura, pero no la primera: %1</translation>
    </message>
    <message>
        <source>A square already tried: %1</source>
        <translation>Casilla ya probada: %1</translation>
    </message>
    <message>
        <source>Not where the search is working: %1</source>
        <translation>Fuera de donde está la búsqueda: %1</translation>
    </message>
    <message>
        <source>A blocked square: %1</source>
        <translation>Casilla bloqueada: %1</translation>
    </message>
    <message>
        <source>A square that a wave has dropped: %1</source>
        <translation>Casilla descartada por una oleada: %1</translation>
    </message>
    <message>
        <source>A dead end ahead that was missed: %1</source>
        <translation>Callejón sin salida no detectado: %1</translation>
    </message>
    <message>
        <source>Backtracking too early: %1</source>
        <translation>Retroceso antes de tiempo: %1</translation>
    </message>
    <message>
        <source>Revealed: %1</source>
        <translation>Reveladas: %1</translation>
    </message>
</context>
<context>
    <name>QAction</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>Ready lessons</name>
    <message>
        <source>Why size 3 fails</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>Por qué falla el tamaño 3</translation>
    </message>
    <message>
        <source>Can three queens share this board so that none attacks another? Take a vote before the search answers.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>¿Caben tres reinas en este tablero sin que ninguna ataque a otra? Votemos antes de que responda la búsqueda.</translation>
    </message>
    <message>
        <source>Every row needs a queen, so row 1 has just three choices. The first is the corner.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>Cada fila necesita una reina, así que la fila 1 solo tiene tres opciones. La primera es la esquina.</translation>
    </message>
    <message>
        <source>The crosses show that the corner queen attacks two squares of row 2. Only column 3 is left, so this move is forced.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>Las cruces indican que la reina de la esquina ataca dos casillas de la fila 2. Solo queda la columna 3: es un movimiento obligado.</translation>
    </message>
    <message>
        <source>All of row 3 is attacked. The only other move was forced, so the corner itself must be wrong.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>Toda la fila 3 está atacada. El otro movimiento era obligado, así que el error tiene que ser la esquina.</translation>
    </message>
    <message>
        <source>The second choice is the middle. Before going on: which squares of row 2 does this queen attack?</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>La segunda opción es el centro. Antes de seguir: ¿qué casillas de la fila 2 ataca esta reina?</translation>
    </message>
    <message>
        <source>All three. This choice fails one row sooner than the corner did.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>Las tres. Esta opción falla una fila antes que la esquina.</translation>
    </message>
    <message>
        <source>The last choice mirrors the first. We can see that it must fail too, but the search knows nothing of mirrors and checks.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>La última opción es el reflejo de la primera. Vemos que también fallará, pero la búsqueda no sabe de simetrías y lo comprueba.</translation>
    </message>
    <message>
        <source>Three choices, three dead ends. The tree is a proof: it shows every way to begin, and why none can be finished.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>Tres opciones, tres callejones sin salida. El árbol lo demuestra: ahí están todos los comienzos, y por qué ninguno se puede completar.</translation>
    </message>
    <message>
        <source>Size 4 from start to end</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>El tamaño 4 de principio a fin</translation>
    </message>
    <message>
        <source>The whole method is one rule: take the first safe square in this row, and if there is none, undo the latest choice.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>Todo el método cabe en una regla: elegir la primera casilla segura de la fila y, si no hay ninguna, deshacer la última elección.</translation>
    </message>
    <message>
        <source>A square is tested before a queen goes there. This one fails: the queen above it is in the same column.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>Antes de colocar una reina, se prueba la casilla. Esta no sirve: la reina de arriba está en la misma columna.</translation>
    </message>
    <message>
        <source>The first dead end: row 3 has no safe square. The search does not start again. It goes back just one row.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>El primer callejón sin salida: la fila 3 no tiene casillas seguras. La búsqueda no empieza de nuevo: solo retrocede una fila.</translation>
    </message>
    <message>
        <source>The queen of row 2 moves on to its next safe square. Row 1 has not changed.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>La reina de la fila 2 pasa a su siguiente casilla segura. La fila 1 no cambia.</translation>
    </message>
    <message>
        <source>Row 2 has run out of squares as well, so now the very first choice is undone. No solution has a queen in this corner.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>La fila 2 también se quedó sin casillas, así que ahora se deshace la primera elección. Ninguna solución tiene una reina en esta esquina.</translation>
    </message>
    <message>
        <source>A solution, after 26 squares tried. Placing one queen in each row blindly would give 256 boards to check.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>Una solución, tras probar 26 casillas. Colocando a ciegas una reina por fila, habría que revisar 256 tableros.</translation>
    </message>
    <message>
        <source>To find the others, the search treats a solution like a dead end: it lifts the last queen and carries on.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>Para hallar las demás, la búsqueda trata la solución como un callejón sin salida: quita la última reina y sigue.</translation>
    </message>
    <message>
        <source>The second solution is the first in a mirror, and so is its path in the tree. Will the last column of row 1 hold any surprise?</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>La segunda solución es el reflejo de la primera, igual que su camino en el árbol. ¿Habrá alguna sorpresa en la última columna de la fila 1?</translation>
    </message>
    <message>
        <source>Row 1 has no square left, so the search is over. It tried 60 squares, and the two diamonds in the tree are the only solutions.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>La fila 1 no tiene más casillas: fin de la búsqueda. Probó 60 casillas, y los dos rombos del árbol son las únicas soluciones.</translation>
    </message>
    <message>
        <source>The first solution of size 8</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>La primera solución del tamaño 8</translation>
    </message>
    <message>
        <source>This is the puzzle as Max Bezzel posed it in 1848. Guess how many queens the search will place before it has eight standing.</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>Este es el problema tal como lo planteó Max Bezzel en 1848. ¿Cuántas reinas colocará la búsqueda hasta tener ocho en el tablero?</translation>
    </message>
    <message>
        <source>Five queens without a single backtrack. It looks easy, but look at the dots in row 6.</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>Cinco reinas sin un solo retroceso. Parece fácil, pero miremos los puntos de la fila 6.</translation>
    </message>
    <message>
        <source>Row 6 is attacked from end to end. The search blames the latest choice, although the real mistake is much higher up.</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>La fila 6 está atacada de lado a lado. La búsqueda culpa a la última elección, aunque el verdadero error está mucho más arriba.</translation>
    </message>
    <message>
        <source>Only now does the queen of row 2 move. Its triangle in the tree holds all that work: an early mistake costs the most to undo.</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>Solo ahora se mueve la reina de la fila 2. Su triángulo en el árbol encierra todo ese trabajo: un error temprano es el más caro de deshacer.</translation>
    </message>
    <message>
        <source>Column 4 failed too, so the tree has a second triangle. This third try in row 2 is the right one, though nothing on the board says so.</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>La columna 4 también falló, y el árbol tiene otro triángulo. Este tercer intento en la fila 2 es el bueno, aunque nada en el tablero lo indica.</translation>
    </message>
    <message>
        <source>The first solution, after 876 squares tried and 113 queens placed. How close was your guess?</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>La primera solución, tras probar 876 casillas y colocar 113 reinas. ¿Quién se acercó más?</translation>
    </message>
    <message>
        <source>From recursion to iteration</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>De la recursión a la iteración</translation>
    </message>
    <message>
        <source>The function solve fills one row and calls itself for the rest. Watch the marked line and the call stack.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>La función solve llena una fila y se llama a sí misma para el resto. Observemos la línea marcada y la pila de llamadas.</translation>
    </message>
    <message>
        <source>Two queens, two calls. Each call remembers one thing only: how far its own loop has got.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>Dos reinas, dos llamadas. Cada llamada recuerda una sola cosa: por dónde va su propio bucle.</translation>
    </message>
    <message>
        <source>The loop of solve(3) has ended, so the call returns. There is no backtrack command: returning is the backtrack.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>El bucle de solve(3) terminó, así que la llamada retorna. No hay instrucción de retroceso: retornar es retroceder.</translation>
    </message>
    <message>
        <source>We are back inside the loop of solve(2), just after the call. Compare the stack with the board: its columns are the queens.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>Estamos de vuelta en el bucle de solve(2), justo después de la llamada. Comparemos la pila con el tablero: sus columnas son las reinas.</translation>
    </message>
    <message>
        <source>So the array of queens already holds all that the stack did. Here is the same search with no recursion: one loop and a cursor.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>Así que el vector de reinas ya guarda todo lo que guardaba la pila. Esta es la misma búsqueda sin recursión: un bucle y un cursor.</translation>
    </message>
    <message>
        <source>What was a return is now a subtraction: the cursor goes back one row.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>Lo que era un retorno es ahora una resta: el cursor retrocede una fila.</translation>
    </message>
    <message>
        <source>The array says where that row&apos;s loop had got to, and the search goes on from the next column.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>El vector dice por dónde iba el bucle de esa fila, y la búsqueda sigue desde la columna siguiente.</translation>
    </message>
    <message>
        <source>The same solution, at the same step 35: both forms of the program take exactly the same steps.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>La misma solución, en el mismo paso 35: las dos formas del programa dan exactamente los mismos pasos.</translation>
    </message>
    <message>
        <source>92 solutions in 12 classes</source>
        <extracomment>5-classes.nqueens</extracomment>
        <translation>92 soluciones en 12 clases</translation>
    </message>
    <message>
        <source>The search finds 92 solutions. Are they really all different?</source>
        <extracomment>5-classes.nqueens</extracomment>
        <translation>La búsqueda encuentra 92 soluciones. ¿De verdad son todas distintas?</translation>
    </message>
    <message>
        <source>Turn or mirror a solution, and still no queen attacks another. The eight small boards on the right all come from solution 1.</source>
        <extracomment>5-classes.nqueens</extracomment>
        <translation>Si giramos o reflejamos una solución, las reinas siguen sin atacarse. Los ocho tableros pequeños de la derecha salen de la solución 1.</translation>
    </message>
    <message>
        <source>Solution 92 is solution 1 in a mirror, so it has the same eight. But if they all come in eights, why is 92 not a multiple of 8?</source>
        <extracomment>5-classes.nqueens</extracomment>
        <translation>La solución 92 es el reflejo de la 1, así que tiene los mismos ocho. Pero si van de ocho en ocho, ¿por qué 92 no es múltiplo de 8?</translation>
    </message>
    <message>
        <source>Here is the reason. Turn this one upside down and it is the same: its eight small boards have only four different numbers.</source>
        <extracomment>5-classes.nqueens</extracomment>
        <translation>Esta es la razón. Si le damos media vuelta, queda igual: sus ocho tableros pequeños solo tienen cuatro números distintos.</translation>
    </message>
    <message>
        <source>One from each class: 11 classes of 8 and one of 4 make 92.</source>
        <extracomment>5-classes.nqueens</extracomment>
        <translation>Una de cada clase: 11 clases de 8 y una de 4 suman 92.</translation>
    </message>
    <message>
        <source>Nauck&apos;s puzzle of 1850</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>El problema de Nauck, de 1850</translation>
    </message>
    <message>
        <source>In 1850 Franz Nauck asked his readers to complete this board, with queens given on b4 and d5. Can you, before the search does?</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>En 1850, Franz Nauck pidió a sus lectores que completaran este tablero, con reinas fijas en b4 y d5. ¿Quién lo logra antes que la búsqueda?</translation>
    </message>
    <message>
        <source>The given queens attack from the start, even ranks that the search fills before their own. Every dotted square is ruled out already.</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>Las reinas fijas atacan desde el principio, incluso las filas que se llenan antes que las suyas. Toda casilla con un punto queda ya excluida.</translation>
    </message>
    <message>
        <source>In a rank with a given queen there is nothing to choose. The search passes straight through.</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>En una fila con reina fija no hay nada que elegir. La búsqueda pasa de largo.</translation>
    </message>
    <message>
        <source>One completion. Is it the only one? Finding it proves nothing about that, so the search goes on.</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>Una solución. ¿Será la única? Encontrarla no lo demuestra, así que la búsqueda sigue.</translation>
    </message>
    <message>
        <source>A second completion, which starts on the same square, e8.</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>Una segunda solución, que empieza en la misma casilla, e8.</translation>
    </message>
    <message>
        <source>There are exactly two. It took 603 steps to be sure, where the empty board takes 19,833.</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>Hay exactamente dos. Bastaron 603 pasos para saberlo, frente a los 19&#xa0;833 del tablero vacío.</translation>
    </message>
    <message>
        <source>Why size 20 takes longer than size 21</source>
        <extracomment>7-20-and-21.nqueens</extracomment>
        <translation>Por qué el tamaño 20 tarda más que el 21</translation>
    </message>
    <message>
        <source>A larger board should take longer to solve. Let us test that: how many steps to the first solution of size 20, and of size 21?</source>
        <extracomment>7-20-and-21.nqueens</extracomment>
        <translation>Un tablero más grande debería tardar más en resolverse. Comprobémoslo: ¿cuántos pasos hay hasta la primera solución del tamaño 20? ¿Y del 21?</translation>
    </message>
    <message>
        <source>Always taking the first safe square packs the top queens to the left, 13 of them before the first dead end. Nothing has checked that the rest can still fit.</source>
        <extracomment>7-20-and-21.nqueens</extracomment>
        <translation>Elegir siempre la primera casilla segura amontona las reinas de arriba a la izquierda: 13 antes del primer callejón sin salida. Nada comprueba que las demás aún quepan.</translation>
    </message>
    <message>
        <source>The first solution of size 20 comes after 3,992,510 squares tried. The first choice in row 6 was already wrong: each triangle left of the path was searched in vain.</source>
        <extracomment>7-20-and-21.nqueens</extracomment>
        <translation>La primera solución del tamaño 20 llega tras probar 3&#xa0;992&#xa0;510 casillas. La primera elección en la fila 6 ya era mala: cada triángulo a la izquierda del camino se exploró en vano.</translation>
    </message>
    <message>
        <source>Size 21 needs only 179,592, about a 22nd as many. By luck its first seven choices were all right: the top of its path has no triangle on the left.</source>
        <extracomment>7-20-and-21.nqueens</extracomment>
        <translation>El tamaño 21 solo necesita 179&#xa0;592, unas 22 veces menos. Por suerte, acertó sus siete primeras elecciones: arriba, su camino no tiene triángulos a la izquierda.</translation>
    </message>
    <message>
        <source>And size 22 needs 38,217,905. What counts is not the size of the tree, but how far up the first wrong choice is made: here the triangles start higher.</source>
        <extracomment>7-20-and-21.nqueens</extracomment>
        <translation>Y el tamaño 22 necesita 38&#xa0;217&#xa0;905. Lo que cuenta no es lo grande que es el árbol, sino a qué altura está el primer error: aquí los triángulos empiezan más arriba.</translation>
    </message>
    <message>
        <source>A C64 against this computer</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>Un C64 contra este equipo</translation>
    </message>
    <message>
        <source>Two solutions in 0.07 minutes, which is about four seconds. Now for a real chessboard.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>Dos soluciones en 0.07 minutos, unos cuatro segundos. Ahora, un tablero de ajedrez de verdad.</translation>
    </message>
    <message>
        <source>Size 8 has 92 solutions. Guess how long the machine needs for the first, and for all of them.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>El tamaño 8 tiene 92 soluciones. ¿Cuánto tardará la máquina en hallar la primera? ¿Y todas?</translation>
    </message>
    <message>
        <source>The clock shows about a minute for the first. There are 91 to go.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>El reloj marca cerca de un minuto para la primera. Faltan 91.</translation>
    </message>
    <message>
        <source>Two more queens take the C64 over 500 minutes, which is more than eight hours. Each further one costs five times as much or more, so a faster machine buys only a few more queens.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>Con dos reinas más, el C64 supera los 500 minutos: más de ocho horas. Cada reina extra multiplica el tiempo por cinco o más, así que una máquina más rápida solo gana unas pocas reinas.</translation>
    </message>
    <message>
        <source>Forward checking on size 6</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>Forward checking con el tamaño 6</translation>
    </message>
    <message>
        <source>Plain backtracking finds an attacked square only by trying it. Forward checking keeps, for every open row, the squares that are left. The numbers on the right count them.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>El backtracking básico solo descubre una casilla atacada al probarla. El forward checking (comprobación hacia delante) anota las casillas libres de cada fila pendiente. Los números de la derecha las cuentan.</translation>
    </message>
    <message>
        <source>Only squares that are left are tried, so none is ever rejected. Row 4 has one left. What will a queen there do to row 6?</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>Solo se prueban las casillas libres, así que nunca se rechaza ninguna. A la fila 4 le queda una. ¿Qué le hará una reina ahí a la fila 6?</translation>
    </message>
    <message>
        <source>It strikes out the last square of row 6. Row 5 still has a square, and plain backtracking would put a queen on it.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>Tacha la última casilla de la fila 6. A la fila 5 aún le queda una, y el backtracking básico colocaría una reina en ella.</translation>
    </message>
    <message>
        <source>Forward checking does not: with an empty row, no solution can follow. It has seen the dead end two rows ahead.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>El forward checking no: con una fila agotada, no hay solución posible. Vio el callejón sin salida dos filas antes.</translation>
    </message>
    <message>
        <source>Lifting the queen gives back exactly the squares that it struck out.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>Al quitar la reina se recuperan justo las casillas que tachaba.</translation>
    </message>
    <message>
        <source>The first solution took 27 queens, where Plain needs 31. The whole search takes 130 against 152. The gain is modest: it lies mostly in squares that are never tried.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>La primera solución costó 27 reinas; con el método básico, 31. La búsqueda completa, 130 frente a 152. La mejora es modesta: está sobre todo en las casillas que nunca se prueban.</translation>
    </message>
    <message>
        <source>Arc consistency sees a dead end earlier</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>La consistencia de arco ve antes el callejón</translation>
    </message>
    <message>
        <source>This is forward checking, after two queens. Every open row has squares left, so all seems well. Can this board be completed?</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>Esto es forward checking, tras dos reinas. Todas las filas pendientes tienen casillas libres: todo parece ir bien. ¿Se puede completar este tablero?</translation>
    </message>
    <message>
        <source>It cannot, but forward checking had to place four more queens to find that out.</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>No se puede, pero el forward checking tuvo que colocar cuatro reinas más para descubrirlo.</translation>
    </message>
    <message>
        <source>Each ring has the number of its wave. The waves have emptied row 3, so the search turns back at once, without placing another queen.</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>Cada anillo lleva el número de su oleada. Las oleadas agotaron la fila 3, así que la búsqueda retrocede enseguida, sin colocar otra reina.</translation>
    </message>
    <message>
        <source>The first solution took 11 queens, where forward checking needs 27. Each queen costs more work, but there are far fewer.</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>La primera solución costó 11 reinas; con forward checking, 27. Cada reina da más trabajo, pero son muchas menos.</translation>
    </message>
    <message>
        <source>Size 20: 199,635 queens, or 145</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>Tamaño 20: 199&#xa0;635 reinas, o 145</translation>
    </message>
    <message>
        <source>How many queens does plain backtracking place before its first solution of size 20?</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>¿Cuántas reinas coloca el backtracking básico hasta su primera solución del tamaño 20?</translation>
    </message>
    <message>
        <source>199,635 queens. An early choice was wrong, and the search had to try everything below it to find that out.</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>199&#xa0;635 reinas. Una de las primeras elecciones era mala, y para descubrirlo hubo que probar todo lo que hay debajo.</translation>
    </message>
    <message>
        <source>Forward checking sees dead ends sooner, but fills the rows in the same order. It still places 145,151 queens.</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>El forward checking ve antes los callejones sin salida, pero llena las filas en el mismo orden. Aún coloca 145&#xa0;151 reinas.</translation>
    </message>
    <message>
        <source>Hill climbing: 17 pairs, and getting stuck</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Escalada: 17 pares y un atasco</translation>
    </message>
    <message>
        <source>Eight moves gave 12, so one was drawn by lot. Now all the numbers are worked out afresh.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Ocho movimientos daban 12, así que se eligió uno al azar. Ahora se recalculan todos los números.</translation>
    </message>
    <message>
        <source>Five moves took 17 pairs down to 1. But no square shows a 0, so hill climbing gives up, one pair short. What could it do instead?</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>En cinco movimientos, los 17 pares bajaron a 1. Pero ninguna casilla muestra un 0, y la escalada se rinde a un par de la meta. ¿Qué más podría hacer?</translation>
    </message>
    <message>
        <source>One idea: allow a move that changes nothing. It may lead across the plateau, to a board from which the way goes down again.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Una idea: permitir un movimiento que no cambie nada. Quizá cruce la meseta y llegue a un tablero desde el que se pueda volver a bajar.</translation>
    </message>
    <message>
        <source>It did, after nine sideways moves. Those moves, which left the pairs as they were, crossed the plateau.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Así fue, tras nueve movimientos laterales. Esos movimientos, que no cambiaban el número de pares, cruzaron la meseta.</translation>
    </message>
    <message>
        <source>The other idea: throw the board away and start again.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>La otra idea: desechar el tablero y empezar de nuevo.</translation>
    </message>
    <message>
        <source>A million queens in about fifty steps</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>Un millón de reinas en unos cincuenta pasos</translation>
    </message>
    <message>
        <source>Min-conflicts starts greedily: each queen in turn goes where it is attacked least. That leaves little to repair.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>Mínimos conflictos tiene un inicio voraz: cada reina, por turno, va adonde menos la atacan. Así queda poco que reparar.</translation>
    </message>
    <message>
        <source>A step takes one attacked queen, counts the attacks on each square of its row, and moves it to one with the fewest. That may only pass the trouble on.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>Cada paso elige una reina atacada, cuenta los ataques en cada casilla de su fila y la mueve a una de las menos atacadas. Puede que solo traslade el conflicto.</translation>
    </message>
    <message>
        <source>Solved in five steps. Backtracking needs 1,087 for its first solution of this size. How many steps would a million queens take?</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>Resuelto en cinco pasos. El backtracking necesita 1087 para su primera solución de este tamaño. ¿Cuántos harían falta con un millón de reinas?</translation>
    </message>
    <message>
        <source>Solved in 53 steps. From another start, or at another size, it stays at about fifty, however large the board.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>Resuelto en 53 pasos. Con otro inicio u otro tamaño siguen siendo unos cincuenta, por grande que sea el tablero.</translation>
    </message>
    <message>
        <source>Was it the method, or the start? This is the same board with each queen on a random square. Now almost all of them are attacked.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>¿Fue el método o fue el inicio? Este es el mismo tablero, con cada reina en una casilla al azar. Ahora casi todas están atacadas.</translation>
    </message>
    <message>
        <source>It still gets there, but in 611,119 steps. The greedy start had done almost all the work.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>También lo logra, pero en 611&#xa0;119 pasos. El inicio voraz había hecho casi todo el trabajo.</translation>
    </message>
    <message>
        <source>And here is the price. Size 3 has no solution, but local search cannot find that out: it can only give up. Backtracking proves it in a few steps.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>Y este es el precio. El tamaño 3 no tiene solución, pero la búsqueda local no puede saberlo: solo puede rendirse. El backtracking lo demuestra en pocos pasos.</translation>
    </message>
    <message>
        <source>This is a Commodore 64 of 1982, about to run the search in BASIC at its true pace.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>Este es un Commodore 64 de 1982, a punto de ejecutar la búsqueda en BASIC a su ritmo real.</translation>
    </message>
    <message>
        <source>Have the class count the seconds that it needs for size 4.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>Pide a la clase que cuente los segundos que tarda con el tamaño 4.</translation>
    </message>
    <message>
        <source>Twenty-one minutes. A computer of today does the very same search in less than a hundredth of a second.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>Veintiún minutos. Un equipo de hoy hace la misma búsqueda en menos de una centésima de segundo.</translation>
    </message>
    <message>
        <source>The time of this computer, under the note, was measured just now.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>El tiempo de este equipo, bajo la nota, se acaba de medir.</translation>
    </message>
    <message>
        <source>The first queen strikes out ten squares, and every open row has four left.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>La primera reina tacha diez casillas, y a cada fila pendiente le quedan cuatro.</translation>
    </message>
    <message>
        <source>Point at a struck square to see which queen attacks it.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>Señala una casilla tachada para ver qué reina la ataca.</translation>
    </message>
    <message>
        <source>The same two queens, with arc consistency. A wave drops every square that attacks all the squares left in another row. Row 4, column 6 attacks both squares of row 3, so no solution can use it.</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>Las mismas dos reinas, con consistencia de arco. Una oleada descarta cada casilla que ataca todas las libres de otra fila. La de la fila 4, columna 6 ataca las dos de la fila 3, así que ninguna solución puede usarla.</translation>
    </message>
    <message>
        <source>Point at a ring to see its reason.</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>Señala un anillo para ver su motivo.</translation>
    </message>
    <message>
        <source>Now one change: always fill the row with the fewest squares left. A row that is about to fail is dealt with first, while that is cheap.</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>Ahora, un solo cambio: llenar siempre la fila con menos casillas libres. La fila que está por fallar se atiende primero, cuando aún cuesta poco.</translation>
    </message>
    <message>
        <source>Play on, and watch it skip between rows.</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>Sigamos, y veamos cómo salta de una fila a otra.</translation>
    </message>
    <message>
        <source>145 queens. It is another solution than Plain&apos;s, and any solution will do.</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>145 reinas. No es la solución del método básico, pero cualquiera sirve.</translation>
    </message>
    <message>
        <source>To race the two methods, open Compare.</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>Para ver competir a los dos métodos, abre Comparar.</translation>
    </message>
    <message>
        <source>Every column has its queen already, and 17 pairs attack each other. Which move would you make?</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Cada columna ya tiene su reina, y 17 pares se atacan. ¿Qué movimiento harías?</translation>
    </message>
    <message>
        <source>Each number is the pairs that would be left if that column&apos;s queen moved there. The best moves are framed.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Cada número indica los pares que quedarían si la reina de esa columna se moviera ahí. Los mejores movimientos están enmarcados.</translation>
    </message>
    <message>
        <source>Here is another board, after three moves. Sideways moves cannot help here. This is a local minimum: every number on the board is higher than the pairs it has now.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Este es otro tablero, tras tres movimientos. Aquí los movimientos laterales no sirven. Es un mínimo local: todos los números del tablero superan los pares que hay ahora.</translation>
    </message>
    <message>
        <source>A new board again. From how many random starts in a hundred does plain hill climbing succeed?</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Otra vez un tablero nuevo. ¿En cuántos de cada cien inicios al azar tiene éxito la escalada simple?</translation>
    </message>
    <message>
        <source>Take guesses before you go on.</source>
        <extracomment>repair-1-hill-climbing.nqueens
----------
yours-1-find-the-bug.nqueens</extracomment>
        <translation>Pide estimaciones antes de seguir.</translation>
    </message>
    <message>
        <source>About one in seven. At least it is quick either way. What will sideways moves gain, and what will they cost?</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Más o menos uno de cada siete. Al menos termina pronto en ambos casos. ¿Qué se gana con los movimientos laterales, y cuánto cuestan?</translation>
    </message>
    <message>
        <source>With up to 100 sideways moves in a row, about 19 starts in 20 are solved. Each takes five times as many steps.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Con hasta 100 movimientos laterales seguidos se resuelven unos 19 de cada 20 inicios. Cada uno necesita cinco veces más pasos.</translation>
    </message>
    <message>
        <source>A million queens, too many to draw: darker means more of them. After the greedy start only 8 pairs attack.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>Un millón de reinas, demasiadas para dibujarlas: cuanto más oscuro, más hay. Tras el inicio voraz solo se atacan 8 pares.</translation>
    </message>
    <message>
        <source>The Z key zooms in on one of the ringed queens.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>La tecla Z nos acerca a una de las reinas con anillo.</translation>
    </message>
    <message>
        <source>Find the bug</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Encuentra el error</translation>
    </message>
    <message>
        <source>The program goes on from a queen that is attacked. Which test is missing?</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>El programa sigue adelante con una reina atacada. ¿Qué comprobación falta?</translation>
    </message>
    <message>
        <source>It tests only the diagonal that runs down to the right. With abs(col - c) it would test both.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Solo comprueba la diagonal que baja hacia la derecha. Con abs(col - c) comprobaría las dos.</translation>
    </message>
    <message>
        <source>Ben&apos;s program finds no solution, and it is done very soon.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>El programa de Ben no encuentra ninguna solución, y termina muy pronto.</translation>
    </message>
    <message>
        <source>It gives up this board, though a safe square was left. Where has it never put a queen?</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Abandona este tablero, aunque quedaba una casilla segura. ¿Dónde no ha puesto nunca una reina?</translation>
    </message>
    <message>
        <source>range(N) already stops before N. With N - 1, the last column is never tried.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>range(N) ya se detiene antes de N. Con N - 1, la última columna nunca se prueba.</translation>
    </message>
    <message>
        <source>Cleo&apos;s program finds no solution either.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>El programa de Cleo tampoco encuentra ninguna solución.</translation>
    </message>
    <message>
        <source>Two queens in one row. What should have happened between them?</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Dos reinas en una fila. ¿Qué tendría que haber pasado entre una y otra?</translation>
    </message>
    <message>
        <source>Without its brackets, pop is never called. No queen is ever lifted, so there is no backtracking.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Sin los paréntesis, nunca se llama a pop. No se quita ninguna reina, así que no hay backtracking.</translation>
    </message>
    <message>
        <source>Dev&apos;s program counts the solutions rightly, but on large boards it is slow.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>El programa de Dev cuenta bien las soluciones, pero en tableros grandes es lento.</translation>
    </message>
    <message>
        <source>It has had this board before. Why would a program search it again?</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Ya había tenido este tablero. ¿Por qué lo exploraría otra vez un programa?</translation>
    </message>
    <message>
        <source>It calls solve once to ask, and again to count. In every row that doubles the work. One call and a variable would do.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Llama a solve una vez para preguntar y otra para contar. Eso duplica el trabajo en cada fila. Bastan una llamada y una variable.</translation>
    </message>
    <message>
        <source>Four programs search for four queens, and each has one bug. They print the board after each queen. Ada&apos;s finds too many solutions. Watch for the first time that it builds on a wrong board.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Cuatro programas buscan cuatro reinas, y cada uno tiene un error. Imprimen el tablero tras cada reina. El de Ada encuentra demasiadas soluciones. ¿Cuándo sigue por primera vez desde un tablero incorrecto?</translation>
    </message>
</context>
<context>
    <name>RepairNarrator</name>
    <message>
        <source>Min-conflicts</source>
        <translation>Mínimos conflictos</translation>
    </message>
    <message>
        <source>Hill climbing</source>
        <translation>Escalada</translation>
    </message>
    <message>
        <source>Annealing</source>
        <translation>Recocido</translation>
    </message>
    <message>
        <source>&lt;%1%</source>
        <translation>&lt;%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>The pairs stay at %1.</source>
        <translation>Los pares siguen en %1.</translation>
    </message>
    <message>
        <source>The pairs fall from %1 to %2.</source>
        <translation>Los pares bajan de %1 a %2.</translation>
    </message>
    <message>
        <source>The pairs rise from %1 to %2.</source>
        <translation>Los pares suben de %1 a %2.</translation>
    </message>
    <message numerus="yes">
        <source>The start has %# attacking {pair|pairs}.</source>
        <translation>
            <numerusform>Al inicio hay %# par en conflicto.</numerusform>
            <numerusform>Al inicio hay %# pares en conflicto.</numerusform>
        </translation>
    </message>
    <message>
        <source>The queens stand where they were put.</source>
        <translation>Las reinas están donde se colocaron.</translation>
    </message>
    <message>
        <source>Each queen in turn was put on a least attacked square.</source>
        <translation>Cada reina, por turno, se colocó donde menos la atacaban.</translation>
    </message>
    <message>
        <source>Each queen was put on a random square.</source>
        <translation>Cada reina se colocó en una casilla al azar.</translation>
    </message>
    <message numerus="yes">
        <source>Restart %1: a new board, with %# {pair|pairs}.</source>
        <translation>
            <numerusform>Reinicio %1: un tablero nuevo, con %# par.</numerusform>
            <numerusform>Reinicio %1: un tablero nuevo, con %# pares.</numerusform>
        </translation>
    </message>
    <message>
        <source>The old board is thrown away.</source>
        <translation>El tablero anterior se desecha.</translation>
    </message>
    <message>
        <source>A sideways move on a plateau: %1 of at most %2.</source>
        <translation>Movimiento lateral en una meseta: %1 de un máximo de %2.</translation>
    </message>
    <message numerus="yes">
        <source>It has %# {attacker|attackers}, but none of its squares has fewer.</source>
        <translation>
            <numerusform>Tiene %# atacante, pero ninguna de sus casillas tiene menos.</numerusform>
            <numerusform>Tiene %# atacantes, pero ninguna de sus casillas tiene menos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A move that adds %# {pair|pairs} is made.</source>
        <translation>
            <numerusform>Se acepta un movimiento que suma %# par.</numerusform>
            <numerusform>Se acepta un movimiento que suma %# pares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A move that adds %# {pair|pairs} is refused.</source>
        <translation>
            <numerusform>Se rechaza un movimiento que suma %# par.</numerusform>
            <numerusform>Se rechaza un movimiento que suma %# pares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your move leaves %# {pair|pairs}.</source>
        <translation>
            <numerusform>Tu movimiento deja %# par.</numerusform>
            <numerusform>Tu movimiento deja %# pares.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move is better, so hill climbing could have made it too.</source>
        <translation>No hay ninguno mejor, así que la escalada también podría haberlo hecho.</translation>
    </message>
    <message>
        <source>No move is better, but hill climbing would have given up.</source>
        <translation>No hay ninguno mejor, pero la escalada se habría rendido.</translation>
    </message>
    <message>
        <source>That queen was not attacked, so min-conflicts would leave it.</source>
        <translation>Esa reina no estaba atacada, así que mínimos conflictos no la movería.</translation>
    </message>
    <message numerus="yes">
        <source>Its square has %# {attacker|attackers}, and the least attacked one has %1.</source>
        <translation>
            <numerusform>Su casilla tiene %# atacante, y la menos atacada tiene %1.</numerusform>
            <numerusform>Su casilla tiene %# atacantes, y la menos atacada tiene %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No square is attacked less, so min-conflicts could have made it too.</source>
        <translation>No hay casilla menos atacada, así que mínimos conflictos también podría haberlo hecho.</translation>
    </message>
    <message>
        <source>At temperature %1, annealing would make it with a chance of %2.</source>
        <translation>A temperatura %1, el recocido lo aceptaría con una probabilidad de %2.</translation>
    </message>
    <message>
        <source>This proves nothing about whether there is a solution.</source>
        <translation>Esto no demuestra que haya solución ni que no la haya.</translation>
    </message>
    <message numerus="yes">
        <source>Stuck in a local minimum, with %# {pair|pairs}.</source>
        <translation>
            <numerusform>Atasco en un mínimo local, con %# par.</numerusform>
            <numerusform>Atasco en un mínimo local, con %# pares.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now every move adds pairs.</source>
        <translation>Ahora cualquier movimiento suma pares.</translation>
    </message>
    <message numerus="yes">
        <source>Stuck on a plateau, with %# {pair|pairs}.</source>
        <translation>
            <numerusform>Atasco en una meseta, con %# par.</numerusform>
            <numerusform>Atasco en una meseta, con %# pares.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now no move lowers the pairs.</source>
        <translation>Ahora ningún movimiento reduce los pares.</translation>
    </message>
    <message numerus="yes">
        <source>The limit of steps is reached, with %# {pair|pairs} left.</source>
        <translation>
            <numerusform>Se llegó al límite de pasos, y queda %# par.</numerusform>
            <numerusform>Se llegó al límite de pasos, y quedan %# pares.</numerusform>
        </translation>
    </message>
    <message>
        <source>The start is already a solution.</source>
        <translation>El inicio ya es una solución.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %# {step|steps}.</source>
        <translation>
            <numerusform>Resuelto en %# paso.</numerusform>
            <numerusform>Resuelto en %# pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A check of every queen confirms that none is attacked.</source>
        <translation>Al revisar todas las reinas se confirma que ninguna está atacada.</translation>
    </message>
    <message numerus="yes">
        <source>Min-conflicts: %# {queen|queens}, seed %1</source>
        <translation>
            <numerusform>Mínimos conflictos: %# reina, semilla %1</numerusform>
            <numerusform>Mínimos conflictos: %# reinas, semilla %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hill climbing: %# {queen|queens}, seed %1</source>
        <translation>
            <numerusform>Escalada: %# reina, semilla %1</numerusform>
            <numerusform>Escalada: %# reinas, semilla %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Annealing: %# {queen|queens}, seed %1</source>
        <translation>
            <numerusform>Recocido: %# reina, semilla %1</numerusform>
            <numerusform>Recocido: %# reinas, semilla %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Take an attacked queen, and put it where it is attacked least.</source>
        <translation>Se elige una reina atacada y se coloca donde menos la atacan.</translation>
    </message>
    <message>
        <source>The numbers are the attacks on each square that it can go to.</source>
        <translation>Los números son los ataques en cada destino posible.</translation>
    </message>
    <message>
        <source>Make the move that leaves the fewest attacking pairs.</source>
        <translation>Se hace el movimiento que deja menos pares en conflicto.</translation>
    </message>
    <message>
        <source>The numbers are the pairs after a move to each square.</source>
        <translation>Los números son los pares que quedan al mover a cada casilla.</translation>
    </message>
    <message>
        <source>Pick any move at random. If it adds attacking pairs, make it only by chance, and ever more rarely as the temperature falls.</source>
        <translation>Se elige un movimiento al azar. Si suma pares en conflicto, solo se acepta con cierta probabilidad, que baja con la temperatura.</translation>
    </message>
    <message>
        <source>The percentage is the chance of the move.</source>
        <translation>El porcentaje es la probabilidad de aceptarlo.</translation>
    </message>
    <message>
        <source>%1, with a queen</source>
        <extracomment>%1 is a chess square, such as b4.</extracomment>
        <translation>%1, con reina</translation>
    </message>
    <message>
        <source>Row %1, column %2, with a queen</source>
        <translation>Fila %1, columna %2, con reina</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Fila %1, columna %2</translation>
    </message>
    <message>
        <source>The queen in row %1 moves to column %2.</source>
        <translation>La reina de la fila %1 pasa a la columna %2.</translation>
    </message>
    <message>
        <source>The queen in column %1 moves to row %2.</source>
        <translation>La reina de la columna %1 pasa a la fila %2.</translation>
    </message>
    <message>
        <source>The queen on %1 moves to %2.</source>
        <extracomment>Both are chess squares, such as b4.</extracomment>
        <translation>La reina de %1 pasa a %2.</translation>
    </message>
    <message>
        <source>The queen in row %1 does not move to column %2.</source>
        <translation>La reina de la fila %1 no pasa a la columna %2.</translation>
    </message>
    <message>
        <source>The queen in column %1 does not move to row %2.</source>
        <translation>La reina de la columna %1 no pasa a la fila %2.</translation>
    </message>
    <message>
        <source>The queen on %1 does not move to %2.</source>
        <extracomment>Both are chess squares, such as b4.</extracomment>
        <translation>La reina de %1 no pasa a %2.</translation>
    </message>
    <message>
        <source>It takes the queen in row %1 to column %2.</source>
        <translation>Consiste en llevar la reina de la fila %1 a la columna %2.</translation>
    </message>
    <message>
        <source>It takes the queen in column %1 to row %2.</source>
        <translation>Consiste en llevar la reina de la columna %1 a la fila %2.</translation>
    </message>
    <message>
        <source>It takes the queen on %1 to %2.</source>
        <extracomment>&quot;It&quot; is the best move. Both are chess squares, such as b4.</extracomment>
        <translation>Consiste en llevar la reina de %1 a %2.</translation>
    </message>
    <message>
        <source>The queen on %1 stays.</source>
        <extracomment>%1 is a chess square, such as b4.</extracomment>
        <translation>La reina de %1 no se mueve.</translation>
    </message>
    <message>
        <source>The queen in row %1 stays.</source>
        <translation>La reina de la fila %1 no se mueve.</translation>
    </message>
    <message>
        <source>The queen in column %1 stays.</source>
        <translation>La reina de la columna %1 no se mueve.</translation>
    </message>
    <message>
        <source>No move lowers the pairs.</source>
        <translation>Ningún movimiento reduce los pares.</translation>
    </message>
    <message>
        <source>That is the one best move.</source>
        <translation>Es el mejor movimiento, sin empate.</translation>
    </message>
    <message numerus="yes">
        <source>That is one of %# best {move|moves}, picked at random.</source>
        <translation>
            <numerusform>Hay %# movimiento óptimo, y es este.</numerusform>
            <numerusform>Es uno de los %# mejores movimientos, elegido al azar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing attacks it there.</source>
        <translation>Ahí ninguna la ataca.</translation>
    </message>
    <message numerus="yes">
        <source>It has %# {attacker|attackers} there, and no square has fewer.</source>
        <translation>
            <numerusform>Ahí tiene %# atacante, y ninguna casilla tiene menos.</numerusform>
            <numerusform>Ahí tiene %# atacantes, y ninguna casilla tiene menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move that adds no pair is always made.</source>
        <translation>Un movimiento que no suma pares siempre se acepta.</translation>
    </message>
    <message>
        <source>At temperature %1, the chance was %2.</source>
        <translation>A temperatura %1, la probabilidad era de %2.</translation>
    </message>
    <message numerus="yes">
        <source>A best move would have left %# {pair|pairs}.</source>
        <translation>
            <numerusform>El mejor movimiento habría dejado %# par.</numerusform>
            <numerusform>El mejor movimiento habría dejado %# pares.</numerusform>
        </translation>
    </message>
    <message>
        <source>The queens are dots, or shading that is darker where there are more. The attacked ones are marked.</source>
        <translation>Las reinas son puntos o sombras, más oscuras donde hay más. Las atacadas están marcadas.</translation>
    </message>
</context>
<context>
    <name>SchoolSheet</name>
    <message>
        <source>It is no CSV file with a header and a row for each student.</source>
        <translation>No es un archivo CSV con cabecera y una fila por estudiante.</translation>
    </message>
    <message>
        <source>Row %1 has a quotation mark in the wrong place.</source>
        <translation>La fila %1 tiene unas comillas mal colocadas.</translation>
    </message>
    <message>
        <source>No row of the sheet has the ID of a student in this class. Download the sheet of the same assignment.</source>
        <translation>Ninguna fila de la hoja tiene el ID de alguien de esta clase. Descarga la hoja de la misma tarea.</translation>
    </message>
    <message>
        <source>No grade, since they need a look: %1</source>
        <translation>Sin calificación, por estar pendientes de revisión: %1</translation>
    </message>
    <message>
        <source>Students without a row: %1</source>
        <translation>Estudiantes sin fila: %1</translation>
    </message>
    <message>
        <source>Rows without a student: %1</source>
        <translation>Filas sin entrega: %1</translation>
    </message>
    <message>
        <source>Grades that are replaced: %1</source>
        <translation>Calificaciones que se sustituyen: %1</translation>
    </message>
</context>
<context>
    <name>Speed</name>
    <message>
        <source>Real C64</source>
        <translation>C64 real</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>1 step/s</source>
        <translation>1 paso/s</translation>
    </message>
    <message>
        <source>%1 million/s</source>
        <translation>%1 mill./s</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 pasos/s</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Guided</source>
        <extracomment>A pace that slows for what is new, and hurries the rest.</extracomment>
        <translation>Guiado</translation>
    </message>
</context>
<context>
    <name>SquareNames</name>
    <message>
        <source>[row|column|rank|file] %1</source>
        <extracomment>A label in a table or beside a tree. It is never part of a sentence.</extracomment>
        <translation>[fila|columna|fila|columna] %1</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <extracomment>A square&apos;s name, within a sentence or in a table. In chess coordinates it is &quot;b3&quot; instead, so it is never inflected: a sentence that needs a case or an article brings its own noun.</extracomment>
        <translation>fila %1, columna %2</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <extracomment>A square&apos;s name, alone or as the first words of a sentence.</extracomment>
        <translation>Fila %1, columna %2</translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>Finished. Placed: %1. Solutions: %2.</source>
        <translation>Fin. Colocadas: %1. Soluciones: %2.</translation>
    </message>
    <message>
        <source>Placed: %1. Solutions: %2.</source>
        <translation>Colocadas: %1. Soluciones: %2.</translation>
    </message>
    <message>
        <source>A draw: both placed equally many queens.</source>
        <translation>Empate: ambos colocaron el mismo número de reinas.</translation>
    </message>
    <message>
        <source>%1 finished with fewer queens.</source>
        <extracomment>In this and the following sentences, %1 is a method&apos;s name.</extracomment>
        <translation>«%1» terminó con menos reinas.</translation>
    </message>
    <message>
        <source>%1 is ahead: it has finished.</source>
        <translation>«%1» va ganando: ya terminó.</translation>
    </message>
    <message>
        <source>Tied: neither has found a solution yet.</source>
        <translation>Van empatados: ninguno tiene aún una solución.</translation>
    </message>
    <message numerus="yes">
        <source>Tied: each has found %# {solution|solutions}.</source>
        <translation>
            <numerusform>Van empatados: cada uno lleva %# solución.</numerusform>
            <numerusform>Van empatados: cada uno lleva %# soluciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is ahead: %# {solution|solutions} to %2.</source>
        <translation>
            <numerusform>«%1» va ganando: %# solución frente a %2.</numerusform>
            <numerusform>«%1» va ganando: %# soluciones frente a %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Queens placed to the first solution: %1 on the left, %2 on the right.</source>
        <translation>Reinas colocadas hasta la primera solución: %1 a la izquierda, %2 a la derecha.</translation>
    </message>
    <message numerus="yes">
        <source>%1 found its first solution after placing %# {queen|queens}.</source>
        <translation>
            <numerusform>«%1» encontró su primera solución tras colocar %# reina.</numerusform>
            <numerusform>«%1» encontró su primera solución tras colocar %# reinas.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no solution.</source>
        <translation>No hay solución.</translation>
    </message>
    <message>
        <source>At each step, both searches place one more queen.</source>
        <translation>En cada paso, ambas búsquedas colocan una reina más.</translation>
    </message>
    <message>
        <source>To the end: %1 and %2.</source>
        <translation>Hasta el final: %1 y %2.</translation>
    </message>
    <message>
        <source>%1 sees a row with no square left, and turns back.</source>
        <translation>«%1» ve una fila sin casillas libres y retrocede.</translation>
    </message>
    <message>
        <source>%1 sees a column with no square left, and turns back.</source>
        <translation>«%1» ve una columna sin casillas libres y retrocede.</translation>
    </message>
    <message>
        <source>%1 sees a forced move, and makes it first.</source>
        <translation>«%1» ve una jugada forzada y la hace primero.</translation>
    </message>
    <message numerus="yes">
        <source>%1 rules out %# more {square|squares} ahead.</source>
        <translation>
            <numerusform>«%1» descarta por adelantado %# casilla más.</numerusform>
            <numerusform>«%1» descarta por adelantado %# casillas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sees no dead end ahead.</source>
        <translation>«%1» no ve ningún callejón sin salida.</translation>
    </message>
    <message>
        <source>Which method will need fewer queens?</source>
        <translation>¿Qué método necesitará menos reinas?</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Trying everything</source>
        <translation>Fuerza bruta</translation>
    </message>
    <message>
        <source>Permutations</source>
        <translation>Permutaciones</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>máx. %1</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Backtracking</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>aprox. %1</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>What pruning saves: nodes, on a log scale</source>
        <translation>Ahorro de la poda: nodos, en escala log.</translation>
    </message>
    <message>
        <source>Nodes by depth: so far, and in total</source>
        <translation>Nodos por nivel: hasta ahora y en total</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Call stack</source>
        <translation>Pila de llamadas</translation>
    </message>
    <message>
        <source>Cursor and array</source>
        <translation>Cursor y vector</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>%1  returns</source>
        <extracomment>%1 is a call on the stack, such as solve(3).</extracomment>
        <translation>%1  retorna</translation>
    </message>
    <message>
        <source>row</source>
        <extracomment>$row in pseudocode and comments: one word, which also names a variable.</extracomment>
        <translation>fila</translation>
    </message>
    <message>
        <source>column</source>
        <extracomment>$column in pseudocode and comments: one word, which also names a variable.</extracomment>
        <translation>columna</translation>
    </message>
    <message>
        <source>There is no code for a custom method. The six named methods have some.</source>
        <translation>No hay código para un método personalizado, solo para los seis métodos con nombre.</translation>
    </message>
    <message>
        <source>There is no %1 code for %2. These have some: %3.</source>
        <translation>No hay código en %1 para «%2». Sí lo hay en: %3.</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Árbol de búsqueda</translation>
    </message>
    <message>
        <source>This code is for an empty board: it leaves out given queens and blocked squares.</source>
        <translation>Este código es para un tablero vacío: ignora las reinas fijas y las casillas bloqueadas.</translation>
    </message>
    <message>
        <source>%1, written for an empty board</source>
        <translation>%1, escrito para un tablero vacío</translation>
    </message>
    <message>
        <source>Whole search</source>
        <translation>Toda la búsqueda</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>Size %1, filtered to the first solution of each class</source>
        <translation>Tamaño %1, solo la primera solución de cada clase</translation>
    </message>
    <message numerus="yes">
        <source>Size %1, filtered to the first of each class, with {a queen|queens} at %2</source>
        <translation>
            <numerusform>Tamaño %1, solo la primera de cada clase, con una reina en %2</numerusform>
            <numerusform>Tamaño %1, solo la primera de cada clase, con reinas en %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Size %1, filtered to solutions with {a queen|queens} at %2</source>
        <translation>
            <numerusform>Tamaño %1, solo las soluciones con una reina en %2</numerusform>
            <numerusform>Tamaño %1, solo las soluciones con reinas en %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Symmetry classes need a board without given queens or blocked squares.</source>
        <translation>Las clases de simetría requieren un tablero sin reinas fijas ni casillas bloqueadas.</translation>
    </message>
    <message>
        <source>The C64 program knows only the empty board and all its solutions.</source>
        <translation>El programa del C64 solo conoce el tablero vacío y todas sus soluciones.</translation>
    </message>
    <message>
        <source>%1-queens-solutions</source>
        <translation>%1-reinas-soluciones</translation>
    </message>
    <message numerus="yes">
        <source>Roughly %# {solution|solutions}</source>
        <translation>
            <numerusform>Alrededor de %# solución</numerusform>
            <numerusform>Alrededor de %# soluciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {solution|solutions}</source>
        <translation>
            <numerusform>%# solución</numerusform>
            <numerusform>%# soluciones</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no solution %1: the puzzle has 0 solutions.</source>
        <translation>No existe la solución %1: el problema tiene 0 soluciones.</translation>
    </message>
    <message>
        <source>There is no fundamental solution %1: the puzzle has %2.</source>
        <translation>No existe la solución fundamental %1: el problema tiene %2.</translation>
    </message>
    <message>
        <source>There is no solution %1: the puzzle has %2.</source>
        <translation>No existe la solución %1: el problema tiene %2.</translation>
    </message>
    <message>
        <source>Solution %1</source>
        <translation>Solución %1</translation>
    </message>
    <message>
        <source>A solution</source>
        <translation>Solución</translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: fundamental solution %1</source>
        <translation>
            <numerusform>%# reina: solución fundamental %1</numerusform>
            <numerusform>%# reinas: solución fundamental %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: fundamental solutions %1 to %2</source>
        <translation>
            <numerusform>%# reina: soluciones fundamentales %1 a %2</numerusform>
            <numerusform>%# reinas: soluciones fundamentales %1 a %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: solution %1</source>
        <translation>
            <numerusform>%# reina: solución %1</numerusform>
            <numerusform>%# reinas: solución %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: solutions %1 to %2</source>
        <translation>
            <numerusform>%# reina: soluciones %1 a %2</numerusform>
            <numerusform>%# reinas: soluciones %1 a %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1-queens-steps</source>
        <extracomment>This and its like are suggested file names, without their endings.</extracomment>
        <translation>%1-reinas-pasos</translation>
    </message>
    <message>
        <source>%1-queens-board</source>
        <translation>%1-reinas-tablero</translation>
    </message>
    <message numerus="yes">
        <source>%# {step|steps}</source>
        <translation>
            <numerusform>%# paso</numerusform>
            <numerusform>%# pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no step %1: the search has %2.</source>
        <translation>No existe el paso %1: la búsqueda tiene %2.</translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: step %1</source>
        <translation>
            <numerusform>%# reina: paso %1</numerusform>
            <numerusform>%# reinas: paso %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: steps %1 to %2</source>
        <translation>
            <numerusform>%# reina: pasos %1 a %2</numerusform>
            <numerusform>%# reinas: pasos %1 a %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1   solutions: %2</source>
        <translation>%1   soluciones: %2</translation>
    </message>
    <message>
        <source>The search tree of size %1</source>
        <translation>Árbol de búsqueda para el tamaño %1</translation>
    </message>
    <message>
        <source>The search tree of size %1, at step %2</source>
        <translation>Árbol de búsqueda para el tamaño %1, en el paso %2</translation>
    </message>
    <message>
        <source>Nodes: %1. Solutions: %2.</source>
        <translation>Nodos: %1. Soluciones: %2.</translation>
    </message>
    <message>
        <source>Subtrees are drawn to depth %1.</source>
        <translation>Los subárboles se dibujan hasta el nivel %1.</translation>
    </message>
    <message>
        <source>There is no room for the rejected squares.</source>
        <translation>No hay espacio para las casillas rechazadas.</translation>
    </message>
    <message>
        <source>Nodes are numbered in the order of their visit.</source>
        <translation>Los nodos se numeran por orden de visita.</translation>
    </message>
    <message>
        <source>Nodes are numbered by their place in the tree of all permutations.</source>
        <translation>Los nodos se numeran por su posición en el árbol de todas las permutaciones.</translation>
    </message>
    <message>
        <source>The small label above a node tells where its queen stands.</source>
        <translation>La etiqueta pequeña sobre cada nodo indica dónde está su reina.</translation>
    </message>
    <message>
        <source>The tree goes on from strip to strip, and each repeats the nodes above it.</source>
        <translation>El árbol continúa de una franja a otra, y cada una repite los nodos superiores.</translation>
    </message>
    <message>
        <source>A tree can be written as PNG, SVG or PDF.</source>
        <translation>Un árbol se puede guardar como PNG, SVG o PDF.</translation>
    </message>
    <message>
        <source>Nodes can be numbered by their place only up to size %1.</source>
        <translation>Los nodos solo se pueden numerar por su posición hasta el tamaño %1.</translation>
    </message>
    <message>
        <source>The whole tree is within reach only up to size 18: choose a step to stop at.</source>
        <translation>El árbol completo solo es abarcable hasta el tamaño 18: elige en qué paso detenerlo.</translation>
    </message>
    <message>
        <source>%1-queens-tree</source>
        <translation>%1-reinas-arbol</translation>
    </message>
    <message numerus="yes">
        <source>%# {tree|trees}</source>
        <translation>
            <numerusform>%# árbol</numerusform>
            <numerusform>%# árboles</numerusform>
        </translation>
    </message>
    <message>
        <source>A queen that is on the board</source>
        <translation>Reina que está en el tablero</translation>
    </message>
    <message>
        <source>A queen that leads to a solution</source>
        <translation>Reina que lleva a una solución</translation>
    </message>
    <message>
        <source>A queen that leads to no solution</source>
        <translation>Reina que no lleva a solución</translation>
    </message>
    <message>
        <source>Safe, and still to be tried</source>
        <translation>Segura, aún sin probar</translation>
    </message>
    <message>
        <source>A rejected square</source>
        <translation>Casilla rechazada</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Callejón sin salida</translation>
    </message>
    <message>
        <source>A whole subtree</source>
        <translation>Subárbol completo</translation>
    </message>
    <message>
        <source>The solutions in a subtree</source>
        <translation>Soluciones de un subárbol</translation>
    </message>
    <message>
        <source>%1k</source>
        <extracomment>Thousands, in very little room.</extracomment>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1M</translation>
    </message>
    <message>
        <source>queen %1</source>
        <translation>reina %1</translation>
    </message>
    <message>
        <source>A picture can hold at most %1 nodes of this kind. Choose a smaller depth.</source>
        <translation>Una imagen admite como máximo %1 nodos de este tipo. Elige menos niveles.</translation>
    </message>
    <message>
        <source>The whole search</source>
        <translation>Toda la búsqueda</translation>
    </message>
    <message>
        <source>Rejected at step %1</source>
        <translation>Rechazada en el paso %1</translation>
    </message>
    <message>
        <source>From step %1</source>
        <translation>Desde el paso %1</translation>
    </message>
    <message>
        <source>Nodes so far: %1</source>
        <translation>Nodos hasta ahora: %1</translation>
    </message>
    <message>
        <source>Nodes: %1</source>
        <translation>Nodos: %1</translation>
    </message>
    <message>
        <source>Solutions so far: %1</source>
        <translation>Soluciones hasta ahora: %1</translation>
    </message>
    <message>
        <source>Solutions: %1</source>
        <translation>Soluciones: %1</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>Supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>It is not Unicode text: it is binary, damaged, or in an older encoding. If a text editor shows it rightly, save it from there as UTF-8.</source>
        <translation>No es texto Unicode: es binario, está dañado o usa una codificación antigua. Si un editor de texto lo muestra bien, guárdelo desde allí como UTF-8.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>No se puede leer: %1.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Probadas</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Colocadas</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Quitadas</translation>
    </message>
    <message>
        <source>%1-queens</source>
        <extracomment>The title of the C64 screen. Each word on that screen has room for 15 letters.</extracomment>
        <translation>%1 reinas</translation>
    </message>
    <message>
        <source>A comparison can be written as PNG, SVG or PDF.</source>
        <translation>Una comparación se puede guardar como PNG, SVG o PDF.</translation>
    </message>
    <message>
        <source>%1-queens-comparison</source>
        <translation>%1-reinas-comparacion</translation>
    </message>
    <message numerus="yes">
        <source>%# {page|pages}</source>
        <translation>
            <numerusform>%# página</numerusform>
            <numerusform>%# páginas</numerusform>
        </translation>
    </message>
    <message>
        <source>Two methods on a board of size %1</source>
        <translation>Dos métodos en un tablero de tamaño %1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <extracomment>In a table of counts, for a search that was stopped.</extracomment>
        <translation>más de %1</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Placed to the first</source>
        <translation>Hasta 1.ª sol.</translation>
    </message>
    <message>
        <source>Placed in all</source>
        <translation>Total reinas</translation>
    </message>
    <message>
        <source>Tried in all</source>
        <translation>Total probadas</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>sin solución</translation>
    </message>
    <message>
        <source>A search is stopped after %1 queens placed.</source>
        <translation>Cada búsqueda se detiene tras colocar %1 reinas.</translation>
    </message>
    <message>
        <source>Queens placed in all, by size of the empty board</source>
        <translation>Reinas en total, por tamaño (tablero vacío)</translation>
    </message>
    <message>
        <source>Queens placed to the first solution, by size of the empty board</source>
        <translation>Reinas hasta la 1.ª solución, por tamaño (tablero vacío)</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>the other methods</source>
        <translation>los demás métodos</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of note %3 must be %2.</source>
        <extracomment>%1 is a key of a lesson file, and %2 what its value should be, such as &quot;text in quotes&quot;.</extracomment>
        <translation>En la nota %3, &quot;%1&quot; debe ser %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of the editor&apos;s board must be %2.</source>
        <translation>En el tablero del editor, &quot;%1&quot; debe ser %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>&quot;%1&quot; debe ser %2.</translation>
    </message>
    <message>
        <source>a whole number from %1 up</source>
        <translation>un entero a partir de %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un entero de %1 a %2</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>un texto entre comillas</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>una lista entre [ ]</translation>
    </message>
    <message>
        <source>an object with &quot;prune&quot; (none, columns, forward or arc), &quot;pick&quot; (top or fewest) and &quot;order&quot; (left, middle or least)</source>
        <translation>un objeto con &quot;prune&quot; (none, columns, forward o arc), &quot;pick&quot; (top o fewest) y &quot;order&quot; (left, middle o least)</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>un objeto entre { }</translation>
    </message>
    <message>
        <source>Entry %1 of &quot;%2&quot; must be [row, column], each from 1 to %3.</source>
        <translation>El elemento %1 de &quot;%2&quot; debe ser [fila, columna], ambas de 1 a %3.</translation>
    </message>
    <message>
        <source>Note %1 must be an object in { }.</source>
        <translation>La nota %1 debe ser un objeto entre { }.</translation>
    </message>
    <message>
        <source>Line %1: The JSON is damaged: %2.</source>
        <translation>Línea %1: El JSON está dañado: %2.</translation>
    </message>
    <message>
        <source>It has format %1, from a newer nqueens. Upgrade to open it.</source>
        <translation>Tiene el formato %1, de una versión más reciente de nqueens. Actualiza el programa para abrirlo.</translation>
    </message>
    <message>
        <source>&quot;rows&quot; or &quot;columns&quot;</source>
        <translation>&quot;rows&quot; o &quot;columns&quot;</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A file&apos;s name, and what is wrong with it.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The lesson would be larger than the limit of %1 MB, and could not be opened again. Shorten its notes.</source>
        <translation>La lección superaría el límite de %1 MB y no se podría volver a abrir. Acorta sus notas.</translation>
    </message>
    <message>
        <source>The lesson has no notes.</source>
        <translation>La lección no tiene notas.</translation>
    </message>
    <message>
        <source>A lesson can be written as PDF, HTML, PNG or SVG.</source>
        <translation>Una lección se puede guardar como PDF, HTML, PNG o SVG.</translation>
    </message>
    <message numerus="yes">
        <source>%# {note|notes}</source>
        <translation>
            <numerusform>%# nota</numerusform>
            <numerusform>%# notas</numerusform>
        </translation>
    </message>
    <message>
        <source>Note %1 of %2, at step %3</source>
        <translation>Nota %1 de %2, en el paso %3</translation>
    </message>
    <message>
        <source>The lesson&apos;s notes</source>
        <translation>Las notas de la lección</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>It is an instance of Excluded Diagonals, which is another problem. nqueens reads the .param files with &apos;init&apos; or &apos;blocks&apos;.</source>
        <translation>Es una instancia de Excluded Diagonals, que es otro problema. nqueens lee los archivos .param con &apos;init&apos; o &apos;blocks&apos;.</translation>
    </message>
    <message>
        <source>A lesson starts here, but there is other text before it. Remove everything before the {.</source>
        <translation>Aquí empieza una lección, pero hay otro texto antes. Borra todo lo que precede a la {.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no square. A grid has . for an empty square, Q for a queen and * for a blocked square.</source>
        <translation>&apos;%1&apos; no es una casilla. En una cuadrícula, . es una casilla vacía, Q una reina y * una casilla bloqueada.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %# {square|squares}, but the first has %1.</source>
        <translation>
            <numerusform>La fila tiene %# casilla, pero la primera tiene %1.</numerusform>
            <numerusform>La fila tiene %# casillas, pero la primera tiene %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid has more rows than its %# {column|columns}.</source>
        <translation>
            <numerusform>La cuadrícula tiene %# columna y más filas que columnas.</numerusform>
            <numerusform>La cuadrícula tiene %# columnas y más filas que columnas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message numerus="yes">
        <source>The grid ends after %1 of its %# {row|rows}.</source>
        <translation>
            <numerusform>La cuadrícula termina tras %1 de %# fila.</numerusform>
            <numerusform>La cuadrícula termina tras %1 de sus %# filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The size is missing: there is no line such as &apos;letting n = 8&apos;.</source>
        <translation>Falta el tamaño: no hay ninguna línea como &apos;letting n = 8&apos;.</translation>
    </message>
    <message>
        <source>The square is off the board. Queens in &apos;init&apos; count from 0, and &apos;blocks&apos; from 1.</source>
        <translation>La casilla está fuera del tablero. Las reinas de &apos;init&apos; se cuentan desde 0, y &apos;blocks&apos; desde 1.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Joins the words or signs that could stand at one place in a file: &apos;=&apos; or &apos;be&apos;.</extracomment>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>Expected %1, but found the end of the file.</source>
        <translation>Se esperaba %1, pero se llegó al final del archivo.</translation>
    </message>
    <message>
        <source>Expected %1, but found &apos;%2&apos;.</source>
        <translation>Se esperaba %1, pero se encontró &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Expected a number from %1 to %2, but found &apos;%3&apos;.</source>
        <translation>Se esperaba un número de %1 a %2, pero se encontró &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>This is a Markdown fence. Remove it, and any other, so that only the lesson or the puzzle is left.</source>
        <translation>Esto es un delimitador de código de Markdown. Bórralos todos, para que solo quede la lección o el problema.</translation>
    </message>
    <message>
        <source>This is a comment, which the file cannot have. Remove it.</source>
        <translation>Esto es un comentario, y el archivo no los admite. Bórralo.</translation>
    </message>
    <message>
        <source>The board is not %1 by %1 squares.</source>
        <translation>El tablero no es de %1 por %1 casillas.</translation>
    </message>
    <message numerus="yes">
        <source>The board should have %# {queen|queens}, and has %1.</source>
        <translation>
            <numerusform>El tablero debería tener %# reina y tiene %1.</numerusform>
            <numerusform>El tablero debería tener %# reinas y tiene %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is no solution.</source>
        <translation>El tablero no es una solución.</translation>
    </message>
    <message>
        <source>A queen is off the board.</source>
        <translation>Hay una reina fuera del tablero.</translation>
    </message>
    <message>
        <source>Two queens share %1.</source>
        <translation>Hay dos reinas en %1.</translation>
    </message>
    <message>
        <source>The given queen at %1 is missing.</source>
        <translation>Falta la reina fija en %1.</translation>
    </message>
    <message>
        <source>The board is a solution, but could be read in another way.</source>
        <translation>El tablero es una solución, pero podría leerse de otra forma.</translation>
    </message>
    <message>
        <source>lists of each row&apos;s column, counted from %1</source>
        <extracomment>This and the forms after it complete &quot;Read as %1.&quot;</extracomment>
        <translation>listas con la columna de cada fila, contando desde %1</translation>
    </message>
    <message>
        <source>lists of each column&apos;s row, counted from %1</source>
        <translation>listas con la fila de cada columna, contando desde %1</translation>
    </message>
    <message>
        <source>numbered lists of each row&apos;s column, counted from %1</source>
        <translation>listas numeradas con la columna de cada fila, contando desde %1</translation>
    </message>
    <message>
        <source>numbered lists of each column&apos;s row, counted from %1</source>
        <translation>listas numeradas con la fila de cada columna, contando desde %1</translation>
    </message>
    <message>
        <source>digits for each row&apos;s column, counted from %1</source>
        <translation>cifras con la columna de cada fila, contando desde %1</translation>
    </message>
    <message>
        <source>digits for each column&apos;s row, counted from %1</source>
        <translation>cifras con la fila de cada columna, contando desde %1</translation>
    </message>
    <message>
        <source>pairs of row and column, counted from %1</source>
        <translation>pares de fila y columna, contando desde %1</translation>
    </message>
    <message>
        <source>grids</source>
        <translation>cuadrículas</translation>
    </message>
    <message>
        <source>chess squares</source>
        <translation>casillas de ajedrez</translation>
    </message>
    <message>
        <source>FEN</source>
        <translation>FEN</translation>
    </message>
    <message>
        <source>It is binary, or text in an encoding that is not recognised.</source>
        <translation>Es un archivo binario, o texto con una codificación que no se reconoce.</translation>
    </message>
    <message>
        <source>The names of its files are in an encoding that is not recognised. Unpack it, and open the folder.</source>
        <translation>Los nombres de sus archivos tienen una codificación que no se reconoce. Descomprímalo y abra la carpeta.</translation>
    </message>
    <message>
        <source>Pasted text %1</source>
        <translation>Texto pegado %1</translation>
    </message>
    <message>
        <source>There is nobody&apos;s work in it.</source>
        <translation>No contiene ninguna entrega.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %# {student|students}</source>
        <translation>
            <numerusform>%1: %# estudiante</numerusform>
            <numerusform>%1: %# estudiantes</numerusform>
        </translation>
    </message>
    <message>
        <source>It has more than the limit of %1 students.</source>
        <translation>Supera el límite de %1 estudiantes.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MB.</source>
        <translation>Descomprimido, supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>It is not a file.</source>
        <translation>No es un archivo.</translation>
    </message>
    <message>
        <source>✗ Line %1: wrong</source>
        <translation>✗ Línea %1: mal</translation>
    </message>
    <message>
        <source>? Line %1: unclear</source>
        <translation>? Línea %1: dudosa</translation>
    </message>
    <message>
        <source>✗ Line %1: repeat</source>
        <translation>✗ Línea %1: repetida</translation>
    </message>
    <message>
        <source>✗ Missing</source>
        <translation>✗ Falta</translation>
    </message>
    <message>
        <source>✓ Line %1: right</source>
        <translation>✓ Línea %1: bien</translation>
    </message>
    <message numerus="yes">
        <source>%1 {queen|queens}: solutions</source>
        <translation>
            <numerusform>%1 reina: soluciones</numerusform>
            <numerusform>%1 reinas: soluciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {queen|queens}: every solution</source>
        <translation>
            <numerusform>%1 reina: todas las soluciones</numerusform>
            <numerusform>%1 reinas: todas las soluciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {queen|queens}: a solution as the last board</source>
        <translation>
            <numerusform>%1 reina: una solución como último tablero</numerusform>
            <numerusform>%1 reinas: una solución como último tablero</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {queen|queens}: the number of solutions</source>
        <translation>
            <numerusform>%1 reina: el número de soluciones</numerusform>
            <numerusform>%1 reinas: el número de soluciones</numerusform>
        </translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>Comentario de tu docente</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Archivos: %1</translation>
    </message>
    <message>
        <source>Every solution is there, and no board is wrong.</source>
        <translation>Están todas las soluciones y no hay ningún tablero incorrecto.</translation>
    </message>
    <message>
        <source>Points: %1 of %2</source>
        <translation>Puntos: %1 de %2</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>Aún sin calificar</translation>
    </message>
    <message numerus="yes">
        <source>%# {student still needs|students still need} a look, and will have no points.</source>
        <translation>
            <numerusform>%# entrega sigue por revisar y no tendrá puntos.</numerusform>
            <numerusform>%# entregas siguen por revisar y no tendrán puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Canvas would show each page under the name of the student&apos;s own file, such as out.txt. Hand the pages out another way, such as attached to a comment.</source>
        <translation>Canvas mostraría cada página con el nombre del archivo entregado, como out.txt. Reparte las páginas de otra forma, por ejemplo adjuntas a un comentario.</translation>
    </message>
    <message>
        <source>Feedback for %1</source>
        <translation>Informe para %1</translation>
    </message>
    <message>
        <source>It is neither a zip nor a folder.</source>
        <translation>No es un zip ni una carpeta.</translation>
    </message>
    <message>
        <source>The folder has more than the limit of %1 entries.</source>
        <translation>La carpeta supera el límite de %1 elementos.</translation>
    </message>
    <message>
        <source>It is a link to a folder, which is not followed.</source>
        <translation>Es un enlace a una carpeta, y esos enlaces no se siguen.</translation>
    </message>
    <message>
        <source>With it, the files would unpack to more than their limit.</source>
        <translation>Con él, los archivos descomprimidos superarían el límite.</translation>
    </message>
    <message>
        <source>There are too many files, so reading stopped at this one.</source>
        <translation>Hay demasiados archivos, así que la lectura se detuvo en este.</translation>
    </message>
    <message>
        <source>Zips within zips are opened only %1 deep.</source>
        <translation>Los zips anidados solo se abren hasta el nivel %1.</translation>
    </message>
    <message numerus="yes">
        <source>Of %# {attempt|attempts}, the latest counts.</source>
        <translation>
            <numerusform>De %# intento, cuenta el último.</numerusform>
            <numerusform>De %# intentos, cuenta el último.</numerusform>
        </translation>
    </message>
    <message>
        <source>As %1 names them</source>
        <extracomment>%1 is a school system, such as Moodle.</extracomment>
        <translation>Según los nombres de %1</translation>
    </message>
    <message>
        <source>Each folder, and each loose file</source>
        <translation>Cada carpeta y cada archivo suelto</translation>
    </message>
    <message>
        <source>The folder around them</source>
        <translation>La carpeta que los contiene</translation>
    </message>
    <message>
        <source>Each entry of those folders</source>
        <translation>Cada elemento de esas carpetas</translation>
    </message>
    <message>
        <source>Each file</source>
        <translation>Cada archivo</translation>
    </message>
    <message>
        <source>As when you marked them</source>
        <translation>Como cuando corregiste</translation>
    </message>
    <message>
        <source>It is a Word file, not plain text.</source>
        <translation>Es un archivo de Word, no texto plano.</translation>
    </message>
    <message>
        <source>It is an office document, not plain text.</source>
        <translation>Es un documento de ofimática, no texto plano.</translation>
    </message>
    <message>
        <source>It is a PDF file, not plain text.</source>
        <translation>Es un archivo PDF, no texto plano.</translation>
    </message>
    <message>
        <source>It is an RTF file, not plain text.</source>
        <translation>Es un archivo RTF, no texto plano.</translation>
    </message>
    <message>
        <source>It is a picture, not plain text.</source>
        <translation>Es una imagen, no texto plano.</translation>
    </message>
    <message>
        <source>It is an archive, but no zip.</source>
        <translation>Es un archivo comprimido, pero no un zip.</translation>
    </message>
    <message>
        <source>It is a binary file, not plain text.</source>
        <translation>Es un archivo binario, no texto plano.</translation>
    </message>
    <message>
        <source>Only the last board is a solution, as in a local search. If that was the task, mark only the last board (--last).</source>
        <translation>Solo el último tablero es una solución, como en una búsqueda local. Si esa era la tarea, corrige solo el último tablero (--last).</translation>
    </message>
    <message>
        <source>Only the last board is a solution, as in a local search. If that was the task, mark only the last board.</source>
        <translation>Solo el último tablero es una solución, como en una búsqueda local. Si esa era la tarea, corrige solo el último tablero.</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Mal</translation>
    </message>
    <message>
        <source>Needs a look</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Graded</source>
        <extracomment>The teacher has given points, without saying correct or wrong.</extracomment>
        <translation>Calificado</translation>
    </message>
    <message>
        <source> (size %1, boards: %2, read as %3)</source>
        <translation> (tamaño %1, tableros: %2, leído como %3)</translation>
    </message>
    <message>
        <source> (%1 of %2)</source>
        <translation> (%1 de %2)</translation>
    </message>
    <message>
        <source>Correct: %1. Wrong: %2. Needs a look: %3.</source>
        <translation>Bien: %1. Mal: %2. Por revisar: %3.</translation>
    </message>
    <message>
        <source>The web page is too large to read.</source>
        <translation>La página web es demasiado grande para leerla.</translation>
    </message>
    <message>
        <source>The notebook is too large to read.</source>
        <translation>El notebook es demasiado grande para leerlo.</translation>
    </message>
    <message>
        <source>The notebook is damaged: %1.</source>
        <translation>El notebook está dañado: %1.</translation>
    </message>
    <message>
        <source>The notebook was saved without its outputs.</source>
        <translation>El notebook se guardó sin sus salidas.</translation>
    </message>
    <message>
        <source>It is damaged, or is from a newer version.</source>
        <translation>Está dañada o es de una versión más reciente.</translation>
    </message>
    <message>
        <source>A copy of your earlier marks, %1, was not loaded. %2</source>
        <translation>No se cargó una copia de tus correcciones anteriores, %1. %2</translation>
    </message>
    <message>
        <source>Another window is saving them.</source>
        <translation>Otra ventana las está guardando.</translation>
    </message>
    <message>
        <source>The zip cannot be read: %1.</source>
        <translation>No se puede leer el zip: %1.</translation>
    </message>
    <message>
        <source>The zip has more than the limit of %1 entries.</source>
        <translation>El zip supera el límite de %1 elementos.</translation>
    </message>
    <message>
        <source>It is not of the size that the zip says.</source>
        <translation>No tiene el tamaño que indica el zip.</translation>
    </message>
    <message>
        <source>The zip could not be made.</source>
        <translation>No se pudo crear el zip.</translation>
    </message>
    <message>
        <source>The chart of pairs</source>
        <translation>La gráfica de pares</translation>
    </message>
    <message>
        <source>None solved, which proves nothing</source>
        <translation>Ninguno resuelto, lo que no demuestra nada</translation>
    </message>
    <message>
        <source>%1 solved, in %2 steps on average</source>
        <extracomment>%1 is a percentage of the runs, and %2 a number with one decimal.</extracomment>
        <translation>%1 resueltos, en un promedio de %2 pasos</translation>
    </message>
    <message>
        <source>%1 unsolved, after %2 steps on average</source>
        <extracomment>%1 is a percentage of the runs, and %2 a number with one decimal.</extracomment>
        <translation>%1 sin resolver, tras un promedio de %2 pasos</translation>
    </message>
    <message>
        <source>Runs</source>
        <extracomment>The title of an axis: how many runs took so many steps.</extracomment>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Steps taken</source>
        <extracomment>The title of an axis.</extracomment>
        <translation>Pasos dados</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Of queens that attack each other. The title of a chart&apos;s axis.</extracomment>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message numerus="yes">
        <source>A start of your own can have at most %# {queen|queens}. A larger board needs a greedy or a random start.</source>
        <translation>
            <numerusform>Un inicio propio puede tener como máximo %# reina. Un tablero mayor necesita un inicio voraz o al azar.</numerusform>
            <numerusform>Un inicio propio puede tener como máximo %# reinas. Un tablero mayor necesita un inicio voraz o al azar.</numerusform>
        </translation>
    </message>
    <message>
        <source>A start needs one queen in each row.</source>
        <translation>El inicio necesita una reina en cada fila.</translation>
    </message>
    <message>
        <source>A start needs one queen in each column.</source>
        <translation>El inicio necesita una reina en cada columna.</translation>
    </message>
    <message>
        <source>All of rank %1 is blocked, so there is no board to repair.</source>
        <translation>Toda la fila %1 está bloqueada, así que no hay tablero que reparar.</translation>
    </message>
    <message>
        <source>All of file %1 is blocked, so there is no board to repair.</source>
        <translation>Toda la columna %1 está bloqueada, así que no hay tablero que reparar.</translation>
    </message>
    <message>
        <source>All of row %1 is blocked, so there is no board to repair.</source>
        <translation>Toda la fila %1 está bloqueada, así que no hay tablero que reparar.</translation>
    </message>
    <message>
        <source>All of column %1 is blocked, so there is no board to repair.</source>
        <translation>Toda la columna %1 está bloqueada, así que no hay tablero que reparar.</translation>
    </message>
    <message>
        <source>The start must keep the given queen on %1.</source>
        <extracomment>%1 is a chess square, such as b4.</extracomment>
        <translation>El inicio debe conservar la reina fija de %1.</translation>
    </message>
    <message>
        <source>The start must keep the given queen at row %1, column %2.</source>
        <translation>El inicio debe conservar la reina fija de la fila %1, columna %2.</translation>
    </message>
    <message>
        <source>The start is empty: give a number for each queen, as in 2 4 1 3.</source>
        <translation>El inicio está vacío: indica un número por reina, como en 2 4 1 3.</translation>
    </message>
    <message>
        <source>Hill climbing and annealing go up to size %1, and min-conflicts up to %2.</source>
        <translation>La escalada y el recocido llegan hasta el tamaño %1, y mínimos conflictos, hasta %2.</translation>
    </message>
    <message numerus="yes">
        <source>The start has %# {queen|queens}, but the size is %1.</source>
        <translation>
            <numerusform>El inicio tiene %# reina, pero el tamaño es %1.</numerusform>
            <numerusform>El inicio tiene %# reinas, pero el tamaño es %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The C64 program knows no local search.</source>
        <translation>El programa del C64 no conoce la búsqueda local.</translation>
    </message>
    <message>
        <source>A grid goes up to size %1.</source>
        <translation>Una cuadrícula llega hasta el tamaño %1.</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>The title of a chart&apos;s axis.</extracomment>
        <translation>Pasos</translation>
    </message>
    <message numerus="yes">
        <source>%# fundamental {solution|solutions}</source>
        <translation>
            <numerusform>%# solución fundamental</numerusform>
            <numerusform>%# soluciones fundamentales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %# fundamental {solution|solutions}</source>
        <translation>
            <numerusform>%# solución fundamental, la primera</numerusform>
            <numerusform>Las primeras %# soluciones fundamentales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %# {solution|solutions}</source>
        <translation>
            <numerusform>%# solución, la primera</numerusform>
            <numerusform>Las primeras %# soluciones</numerusform>
        </translation>
    </message>
    <message>
        <source>A worksheet needs a size from %1 to %2.</source>
        <translation>Una hoja de ejercicios necesita un tamaño de %1 a %2.</translation>
    </message>
    <message>
        <source>Choose at least one kind of exercise.</source>
        <translation>Elige al menos un tipo de ejercicio.</translation>
    </message>
    <message>
        <source>The title can have at most %1 characters.</source>
        <translation>El título puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>The date can have at most %1 characters.</source>
        <translation>La fecha puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>The instructions can have at most %1 characters, in %2 lines.</source>
        <translation>Las instrucciones pueden tener como máximo %1 caracteres, en %2 líneas.</translation>
    </message>
    <message>
        <source>Size %1 has no exercise of this kind. Ask for a larger size.</source>
        <translation>El tamaño %1 no tiene ejercicios de este tipo. Elige un tamaño mayor.</translation>
    </message>
    <message numerus="yes">
        <source>Size %1 has only %# {variant|variants} of this kind.</source>
        <translation>
            <numerusform>El tamaño %1 solo tiene %# variante de este tipo.</numerusform>
            <numerusform>El tamaño %1 solo tiene %# variantes de este tipo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Size %1 has only %# {variant|variants} of one of these kinds.</source>
        <translation>
            <numerusform>El tamaño %1 solo tiene %# variante de uno de estos tipos.</numerusform>
            <numerusform>El tamaño %1 solo tiene %# variantes de uno de estos tipos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The key needs a file of its own.</source>
        <translation>El solucionario necesita un archivo propio.</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>Variante %1</translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: Answer key</source>
        <translation>
            <numerusform>%# reina: Solucionario</numerusform>
            <numerusform>%# reinas: Solucionario</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semilla %1</translation>
    </message>
    <message numerus="yes">
        <source>Seed %1, %# {point|points} an exercise</source>
        <translation>
            <numerusform>Semilla %1, %# punto por ejercicio</numerusform>
            <numerusform>Semilla %1, %# puntos por ejercicio</numerusform>
        </translation>
    </message>
    <message>
        <source>Answers for the sheets with the code %1</source>
        <translation>Respuestas de las hojas con el código %1</translation>
    </message>
    <message>
        <source>Method: %1.</source>
        <translation>Método: %1.</translation>
    </message>
    <message>
        <source>N-Queens answer key</source>
        <translation>N reinas: solucionario</translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: %1</source>
        <translation>
            <numerusform>%# reina: %1</numerusform>
            <numerusform>%# reinas: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message numerus="yes">
        <source>/ %# {point|points}</source>
        <translation>
            <numerusform>/ %# punto</numerusform>
            <numerusform>/ %# puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Squares are named as in chess.</source>
        <translation>Las casillas se nombran como en ajedrez.</translation>
    </message>
    <message>
        <source>Rows and columns count from %1.</source>
        <translation>Las filas y las columnas se numeran desde %1.</translation>
    </message>
    <message>
        <source>Add queens so that the board has %1 and no two share a row, a column or a diagonal. There is exactly one way. Use the small boards for your attempts.</source>
        <translation>Agrega reinas hasta que haya %1 en el tablero, sin que dos compartan fila, columna ni diagonal. Solo hay una forma de hacerlo. Usa los tableros pequeños como borrador.</translation>
    </message>
    <message>
        <source>The top node stands for the latest queen on the board shown. Complete the tree below it: one node for each queen that the search places, with the number of its square, in the search&apos;s order. Put a cross under each dead end, and a diamond around each solution.</source>
        <translation>El nodo superior representa la última reina colocada en el tablero de la figura. Completa el árbol por debajo: un nodo por cada reina que coloque la búsqueda, con el número de su casilla y en el orden de la búsqueda. Pon una cruz bajo cada callejón sin salida y rodea cada solución con un rombo.</translation>
    </message>
    <message>
        <source>The search has just reached the board shown. Fill in its next steps.</source>
        <translation>La búsqueda acaba de llegar al tablero de la figura. Escribe los pasos siguientes.</translation>
    </message>
    <message>
        <source>The search has just reached the board shown. Fill in its next steps, but leave out the attacked squares that it passes over.</source>
        <translation>La búsqueda acaba de llegar al tablero de la figura. Escribe los pasos siguientes, sin las casillas atacadas que pasa por alto.</translation>
    </message>
    <message>
        <source>An event is one of: reject (the square is attacked), place (the square is safe), solution (the board is full), backtrack (no square is left to try) and remove (the latest queen is lifted).</source>
        <translation>Los eventos posibles son: rechazar (la casilla está atacada), colocar (la casilla es segura), solución (el tablero está completo), retroceder (no quedan casillas por probar) y quitar (se quita la última reina).</translation>
    </message>
    <message>
        <source>An event is one of: place (the square is safe), solution (the board is full), backtrack (no square is left to try) and remove (the latest queen is lifted).</source>
        <translation>Los eventos posibles son: colocar (la casilla es segura), solución (el tablero está completo), retroceder (no quedan casillas por probar) y quitar (se quita la última reina).</translation>
    </message>
    <message>
        <source>After a backtrack, and after a solution too, the search removes the latest queen and goes on with the squares that it has not yet tried for that queen.</source>
        <translation>Tras un retroceso, y también tras una solución, la búsqueda quita la última reina y sigue con las casillas que aún no ha probado para esa reina.</translation>
    </message>
    <message>
        <source>So far, the [rows|columns|ranks|files] were filled in this order: %1.</source>
        <translation>Hasta ahora, las [filas|columnas|filas|columnas] se llenaron en este orden: %1.</translation>
    </message>
    <message>
        <source>Example: a backtrack on a board of size %1</source>
        <translation>Ejemplo: un retroceso en un tablero de tamaño %1</translation>
    </message>
    <message>
        <source>Code %1</source>
        <extracomment>%1 is a short name, such as K7Q2M5, that a worksheet shares with its answer key.</extracomment>
        <translation>Código %1</translation>
    </message>
    <message>
        <source>Variant %1, seed %2</source>
        <translation>Variante %1, semilla %2</translation>
    </message>
    <message>
        <source>N-Queens worksheet</source>
        <translation>N reinas: hoja de ejercicios</translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>In a table: there is no queen on the board.</extracomment>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>reject</source>
        <extracomment>This and the next four are the events that a student writes into a trace table.</extracomment>
        <translation>rechazar</translation>
    </message>
    <message>
        <source>place</source>
        <translation>colocar</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>solución</translation>
    </message>
    <message>
        <source>backtrack</source>
        <translation>retroceder</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>quitar</translation>
    </message>
    <message>
        <source>Trace the search</source>
        <translation>Haz la traza</translation>
    </message>
    <message>
        <source>Complete the search tree</source>
        <translation>Completa el árbol</translation>
    </message>
    <message>
        <source>Complete the board</source>
        <translation>Completa el tablero</translation>
    </message>
    <message>
        <source>Strike out the squares</source>
        <translation>Tacha las casillas</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Queens afterwards</source>
        <translation>Reinas tras el paso</translation>
    </message>
    <message>
        <source>A tie goes to the top row and the left square.</source>
        <translation>En caso de empate, se elige la fila de más arriba y la casilla de más a la izquierda.</translation>
    </message>
    <message>
        <source>A tie goes to the left column and the top square.</source>
        <translation>En caso de empate, se elige la columna de más a la izquierda y la casilla de más arriba.</translation>
    </message>
    <message>
        <source>Once a queen has emptied any open row, the search backtracks, and names the top such row.</source>
        <translation>En cuanto una reina agota alguna fila pendiente, la búsqueda retrocede e indica la fila agotada de más arriba.</translation>
    </message>
    <message>
        <source>Once a queen has emptied any open column, the search backtracks, and names the leftmost such column.</source>
        <translation>En cuanto una reina agota alguna columna pendiente, la búsqueda retrocede e indica la columna agotada de más a la izquierda.</translation>
    </message>
    <message>
        <source>A wave drops, all at once, each square that attacks every square left in another open row. The waves start afresh after each queen, and stop when one drops nothing or a row is empty.</source>
        <translation>Una oleada descarta, de una vez, cada casilla que ataca todas las casillas libres de otra fila pendiente. Las oleadas empiezan de cero tras cada reina, y terminan cuando una no descarta nada o se agota una fila.</translation>
    </message>
    <message>
        <source>A wave drops, all at once, each square that attacks every square left in another open column. The waves start afresh after each queen, and stop when one drops nothing or a column is empty.</source>
        <translation>Una oleada descarta, de una vez, cada casilla que ataca todas las casillas libres de otra columna pendiente. Las oleadas empiezan de cero tras cada reina, y terminan cuando una no descarta nada o se agota una columna.</translation>
    </message>
    <message>
        <source>In the rows without a queen, strike out every square that a queen attacks.</source>
        <translation>En las filas sin reina, tacha todas las casillas atacadas por alguna reina.</translation>
    </message>
    <message>
        <source>In the columns without a queen, strike out every square that a queen attacks.</source>
        <translation>En las columnas sin reina, tacha todas las casillas atacadas por alguna reina.</translation>
    </message>
    <message>
        <source>Then write into each square that a wave drops the number of that wave.</source>
        <translation>Después, escribe en cada casilla descartada el número de la oleada que la descarta.</translation>
    </message>
    <message>
        <source>Write into each box how many squares are left. Then say what the search does next: place (name the square) or backtrack (name the [row|column|rank|file]).</source>
        <translation>Escribe en cada recuadro cuántas casillas quedan libres. Después indica qué hace la búsqueda a continuación: colocar (di en qué casilla) o retroceder (di en qué [fila|columna|fila|columna]).</translation>
    </message>
    <message>
        <source>Next step, and where:</source>
        <translation>Paso siguiente (qué y dónde):</translation>
    </message>
    <message>
        <source>Next: place at %1</source>
        <translation>Sigue: colocar en %1</translation>
    </message>
    <message>
        <source>Next: backtrack, [row|column|rank|file] %1 is empty</source>
        <translation>Sigue: retroceder, [fila|columna|fila|columna] %1 agotada</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Trace as text</source>
        <translation>Traza como texto</translation>
    </message>
    <message>
        <source>Trace as JSON Lines</source>
        <translation>Traza como JSON Lines</translation>
    </message>
    <message>
        <source>Trace as CSV, for spreadsheets</source>
        <translation>Traza como CSV (hoja de cálculo)</translation>
    </message>
    <message>
        <source>Lists of numbers</source>
        <translation>Listas de números</translation>
    </message>
    <message>
        <source>CSV, for spreadsheets</source>
        <translation>CSV (hoja de cálculo)</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Text grids</source>
        <translation>Cuadrículas de texto</translation>
    </message>
    <message>
        <source>LeetCode array</source>
        <translation>Vector de LeetCode</translation>
    </message>
    <message>
        <source>Chess squares</source>
        <translation>Casillas de ajedrez</translation>
    </message>
    <message>
        <source>C64 printout</source>
        <translation>Salida del C64</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>Animación GIF</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>%1: The text is too long for a page. Shorten it, or make a web page.</source>
        <translation>%1: El texto no cabe en una página. Acórtalo o crea una página web.</translation>
    </message>
    <message>
        <source>At most %1 solutions can be copied. Export takes any number.</source>
        <translation>Se pueden copiar %1 soluciones como máximo. Exportar no tiene límite.</translation>
    </message>
    <message>
        <source>A picture can be at most %1 pixels high. Choose a smaller width, or a PDF.</source>
        <translation>Una imagen puede tener como máximo %1 píxeles de alto. Elige un ancho menor o un PDF.</translation>
    </message>
    <message>
        <source>The document could not be started.</source>
        <translation>No se pudo crear el documento.</translation>
    </message>
    <message>
        <source>An animation can show at most %1 steps or solutions.</source>
        <translation>Una animación admite como máximo %1 pasos o soluciones.</translation>
    </message>
    <message>
        <source>A web page can hold at most %1 steps, solutions or notes.</source>
        <translation>Una página web admite como máximo %1 pasos, soluciones o notas.</translation>
    </message>
    <message>
        <source>One export can make at most %1 pages or files.</source>
        <translation>Una exportación puede crear como máximo %1 páginas o archivos.</translation>
    </message>
    <message>
        <source>A handout can hold at most %1 steps or notes.</source>
        <translation>Los apuntes admiten como máximo %1 pasos o notas.</translation>
    </message>
    <message>
        <source>One picture can hold at most %1 notes or steps with panes; a PDF takes more.</source>
        <translation>Una imagen admite como máximo %1 notas o pasos con paneles; en un PDF caben más.</translation>
    </message>
    <message>
        <source>Contact sheets can hold at most %1 boards.</source>
        <translation>Las hojas de miniaturas admiten como máximo %1 tableros.</translation>
    </message>
    <message>
        <source>One picture can hold at most %1 boards; a PDF takes more.</source>
        <translation>Una imagen admite como máximo %1 tableros; en un PDF caben más.</translation>
    </message>
    <message>
        <source>The width must be from %1 to %2 pixels.</source>
        <translation>El ancho debe ser de %1 a %2 píxeles.</translation>
    </message>
    <message>
        <source>An animation can show at most %1 steps a second.</source>
        <translation>Una animación admite como máximo %1 pasos por segundo.</translation>
    </message>
    <message>
        <source>%1: The text is too long for a slide. Shorten it, or make a web page.</source>
        <translation>%1: El texto no cabe en una diapositiva. Acórtalo o crea una página web.</translation>
    </message>
    <message>
        <source>To the start (Home)</source>
        <translation>Al comienzo (Inicio)</translation>
    </message>
    <message>
        <source>Previous note (Page Up)</source>
        <translation>Nota anterior (Re&#xa0;Pág)</translation>
    </message>
    <message>
        <source>One step back (Left)</source>
        <translation>Paso atrás (Izquierda)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>One step on (Right)</source>
        <translation>Paso adelante (Derecha)</translation>
    </message>
    <message>
        <source>Next note (Page Down)</source>
        <translation>Nota siguiente (Av&#xa0;Pág)</translation>
    </message>
    <message>
        <source>To the end (End)</source>
        <translation>Al final (Fin)</translation>
    </message>
    <message>
        <source>Place in the search</source>
        <translation>Posición en la búsqueda</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>Pasos por segundo</translation>
    </message>
    <message>
        <source>Space plays to the next note, the arrows step, and Page Up and Page Down go from note to note.</source>
        <translation>Espacio avanza hasta la nota siguiente, las flechas van paso a paso, y Re&#xa0;Pág y Av&#xa0;Pág van de nota en nota.</translation>
    </message>
    <message>
        <source>Space plays, the arrows step, and Home and End go to the ends.</source>
        <translation>Espacio inicia o pausa, las flechas van paso a paso, e Inicio y Fin van a los extremos.</translation>
    </message>
    <message>
        <source>This page needs JavaScript. Open it in a web browser.</source>
        <translation>Esta página necesita JavaScript. Ábrela en un navegador.</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>El tablero</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>N-Queens</source>
        <translation>N reinas</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 ya existe. ¿Quieres reemplazarlo?</translation>
    </message>
    <message numerus="yes">
        <source>%# of these files already {exists|exist}, such as %1. Replace them?</source>
        <translation>
            <numerusform>Ya existe %# de estos archivos: %1. ¿Quieres reemplazarlo?</numerusform>
            <numerusform>Ya existen %# de estos archivos, como %1. ¿Quieres reemplazarlos?</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Add &quot;(Language)&quot;, so that someone who cannot read this language finds the way out of it.</extracomment>
        <translation>&amp;Idioma (Language)</translation>
    </message>
    <message>
        <source>The language changes at the next start. Restart now? The lesson, any unsaved changes and your game stay as they are.</source>
        <translation>El idioma cambia en el próximo inicio. ¿Reiniciar ahora? La lección, los cambios sin guardar y la partida se conservan.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>Más &amp;tarde</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>Speak the language of the desktop</source>
        <translation>Usar el idioma del escritorio</translation>
    </message>
    <message>
        <source>Use this language in the window and on all that it makes</source>
        <translation>Usar este idioma en la ventana y en todo lo que genera</translation>
    </message>
    <message>
        <source>Light or dark, like the rest of the desktop</source>
        <translation>Claro u oscuro, como el resto del escritorio</translation>
    </message>
    <message>
        <source>Use the theme %1</source>
        <translation>Usar el tema %1</translation>
    </message>
    <message>
        <source>Fill by &amp;rows</source>
        <translation>Llenar por &amp;filas</translation>
    </message>
    <message>
        <source>One queen a row, from the top</source>
        <translation>Una reina por fila, desde arriba</translation>
    </message>
    <message>
        <source>Fill by &amp;columns</source>
        <translation>Llenar por &amp;columnas</translation>
    </message>
    <message>
        <source>One queen a column, from the left</source>
        <translation>Una reina por columna, desde la izquierda</translation>
    </message>
    <message>
        <source>Number from &amp;1</source>
        <translation>Numerar desde &amp;1</translation>
    </message>
    <message>
        <source>The first row and column are 1</source>
        <translation>La primera fila y la primera columna son la 1</translation>
    </message>
    <message>
        <source>Number from &amp;0</source>
        <translation>Numerar desde &amp;0</translation>
    </message>
    <message>
        <source>The first row and column are 0</source>
        <translation>La primera fila y la primera columna son la 0</translation>
    </message>
    <message>
        <source>C&amp;hess coordinates</source>
        <translation>Coordenadas de &amp;ajedrez</translation>
    </message>
    <message>
        <source>Files from a, ranks from the bottom</source>
        <translation>Columnas desde la a, filas desde abajo</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Con&amp;vention</source>
        <translation>Con&amp;vención</translation>
    </message>
    <message>
        <source>Mark &amp;attacked squares</source>
        <translation>Marcar casillas &amp;atacadas</translation>
    </message>
    <message>
        <source>Put a dot on every square that a queen attacks</source>
        <translation>Poner un punto en cada casilla atacada por una reina</translation>
    </message>
    <message>
        <source>Ani&amp;mate moves</source>
        <translation>Ani&amp;mar movimientos</translation>
    </message>
    <message>
        <source>It is a checkpoint of a newer nqueens. Upgrade to read it.</source>
        <translation>Es un punto de control de una versión más reciente de nqueens. Actualiza el programa para leerlo.</translation>
    </message>
    <message>
        <source>It is not a checkpoint of nqueens.</source>
        <translation>No es un punto de control de nqueens.</translation>
    </message>
    <message>
        <source>It is a checkpoint of a newer nqueens. Upgrade to resume it.</source>
        <translation>Es un punto de control de una versión más reciente de nqueens. Actualiza el programa para reanudarlo.</translation>
    </message>
    <message>
        <source>It is the checkpoint of another count: %1.</source>
        <translation>Es el punto de control de otro recuento: %1.</translation>
    </message>
    <message>
        <source>The window needs a display, and none could be opened: check DISPLAY or, on Wayland, install qt6-wayland. The commands in --help need none.</source>
        <translation>La ventana necesita una pantalla y no se pudo abrir ninguna: revisa DISPLAY o, en Wayland, instala qt6-wayland. Los comandos de --help no la necesitan.</translation>
    </message>
    <message>
        <source>This will take about %1. Press Ctrl+C to stop.</source>
        <extracomment>%1 is a length of time, such as &quot;3 hours&quot;.</extracomment>
        <translation>Esto tardará alrededor de %1. Pulsa Ctrl+C para detenerlo.</translation>
    </message>
    <message>
        <source>At its present pace, this will take about %1 more.</source>
        <extracomment>%1 is a length of time, such as &quot;3 hours&quot;.</extracomment>
        <translation>A este ritmo, tardará alrededor de %1 más.</translation>
    </message>
    <message>
        <source>Demand one or more solutions.</source>
        <translation>Exigir una o más soluciones.</translation>
    </message>
    <message>
        <source>Demand every solution.</source>
        <translation>Exige todas las soluciones.</translation>
    </message>
    <message>
        <source>Mark only the last board, as of a local search.</source>
        <translation>Corrige solo el último tablero, como en una búsqueda local.</translation>
    </message>
    <message>
        <source>The answer is the number of solutions.</source>
        <translation>La respuesta es el número de soluciones.</translation>
    </message>
    <message>
        <source>Give only one of --any, --all, --last and --count.</source>
        <translation>Indica solo una de --any, --all, --last y --count.</translation>
    </message>
    <message>
        <source>Give the task that was set: --any, --all, --last or --count.</source>
        <translation>Indica la tarea que se pidió: --any, --all, --last o --count.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>A given queen, as 5,2 or b4. Repeatable.</source>
        <translation>Una reina fija, como 5,2 o b4. Se puede repetir.</translation>
    </message>
    <message>
        <source>SQUARE</source>
        <translation>CASILLA</translation>
    </message>
    <message>
        <source>A blocked square. Repeatable.</source>
        <translation>Una casilla bloqueada. Se puede repetir.</translation>
    </message>
    <message>
        <source>Fill the board by rows (default) or by columns.</source>
        <translation>Llena el tablero por filas (rows, por defecto) o por columnas (columns).</translation>
    </message>
    <message>
        <source>Number rows and columns from 1 (default) or 0.</source>
        <translation>Numera filas y columnas desde 1 (por defecto) o desde 0.</translation>
    </message>
    <message>
        <source>%1 (default), %2.</source>
        <extracomment>The value that holds if none is given, and a list of the others.</extracomment>
        <translation>%1 (por defecto), %2.</translation>
    </message>
    <message>
        <source>The squares to try, in place of the method&apos;s: %1.</source>
        <translation>Las casillas que se prueban, en lugar de las del método: %1.</translation>
    </message>
    <message>
        <source>The row to fill next, in place of the method&apos;s: %1.</source>
        <translation>La siguiente fila que se llena, en lugar de la del método: %1.</translation>
    </message>
    <message>
        <source>The order of a row&apos;s squares: %1.</source>
        <translation>El orden de las casillas de una fila: %1.</translation>
    </message>
    <message>
        <source>Start at this one, counting from 1.</source>
        <translation>Empieza por este número, contando desde 1.</translation>
    </message>
    <message>
        <source>Stop after this many.</source>
        <translation>Se detiene al llegar a esta cantidad.</translation>
    </message>
    <message>
        <source>How many threads to use. Default: the usable cores.</source>
        <translation>Cuántos hilos usar. Por defecto: los núcleos disponibles.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>El archivo de salida.</translation>
    </message>
    <message>
        <source>%1 is also an input, and would be lost. Write to another file.</source>
        <translation>%1 es también una entrada y se perdería. Escribe en otro archivo.</translation>
    </message>
    <message>
        <source>--%1 needs a file of its own.</source>
        <translation>--%1 necesita un archivo propio.</translation>
    </message>
    <message>
        <source>%1%, about %2 left</source>
        <extracomment>%1 is a percentage, and %2 a length of time such as &quot;3 hours&quot;.</extracomment>
        <translation>%1&#xa0;%, tiempo restante aprox.: %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 debe ser un entero de %2 a %3, no &apos;%4&apos;.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 up, not &apos;%3&apos;.</source>
        <translation>--%1 debe ser un entero a partir de %2, no &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>The size must be a whole number from %1 to %2, not &apos;%3&apos;.</source>
        <translation>El tamaño debe ser un entero de %1 a %2, no &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>There is no file in it.</source>
        <translation>No contiene ningún archivo.</translation>
    </message>
    <message>
        <source>Give at least one file or folder, or - for standard input.</source>
        <translation>Indica al menos un archivo o una carpeta, o - para la entrada estándar.</translation>
    </message>
    <message>
        <source>FILE...</source>
        <translation>ARCHIVO...</translation>
    </message>
    <message>
        <source>Mark answers file by file: files, folders, zips, or - for standard input.</source>
        <translation>Corrige respuestas archivo por archivo: archivos, carpetas, zips o - para la entrada estándar.</translation>
    </message>
    <message>
        <source>The size that was set. Default: each file&apos;s own.</source>
        <translation>El tamaño que se pidió. Por defecto: el de cada archivo.</translation>
    </message>
    <message numerus="yes">
        <source>A search is stopped after %# {queen|queens} placed; --budget changes that.</source>
        <translation>
            <numerusform>Cada búsqueda se detiene tras colocar %# reina; --budget cambia ese límite.</numerusform>
            <numerusform>Cada búsqueda se detiene tras colocar %# reinas; --budget cambia ese límite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the counters of every named method.</source>
        <translation>Muestra los contadores de todos los métodos con nombre.</translation>
    </message>
    <message>
        <source>Stop at the first solution.</source>
        <translation>Se detiene en la primera solución.</translation>
    </message>
    <message>
        <source>The most queens that one search may place. Default: %1.</source>
        <translation>Máximo de reinas que puede colocar una búsqueda. Por defecto: %1.</translation>
    </message>
    <message>
        <source>--part must look like 2/8, not &apos;%1&apos;.</source>
        <translation>--part debe tener la forma 2/8, no &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The number of parts must be a whole number from %1 to %2, not &apos;%3&apos;.</source>
        <translation>El número de partes debe ser un entero de %1 a %2, no &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>The number of parts must be a whole number from %1 up, not &apos;%2&apos;.</source>
        <translation>El número de partes debe ser un entero a partir de %1, no &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>The I of --part I/K must be a whole number from %1 to %2, not &apos;%3&apos;.</source>
        <translation>La I de --part I/K debe ser un entero de %1 a %2, no &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>It is not a file that can be read.</source>
        <translation>No es un archivo que se pueda leer.</translation>
    </message>
    <message>
        <source>The count goes on, and tries again for a minute.</source>
        <translation>El recuento continúa y lo reintenta durante un minuto.</translation>
    </message>
    <message>
        <source>Counting goes up to size %1. Each size takes about seven times as long as the last, and the counter&apos;s bit fields end there.</source>
        <translation>El recuento llega hasta el tamaño %1. Cada tamaño tarda unas siete veces lo que el anterior, y los campos de bits del contador no dan para más.</translation>
    </message>
    <message>
        <source>--fundamental needs the whole count, so it cannot go with --part.</source>
        <translation>--fundamental necesita el recuento completo, así que no se puede usar con --part.</translation>
    </message>
    <message>
        <source>--checkpoint needs a file of its own.</source>
        <translation>--checkpoint necesita un archivo propio.</translation>
    </message>
    <message>
        <source>Count the solutions, up to size 24.</source>
        <translation>Cuenta las soluciones, hasta el tamaño 24.</translation>
    </message>
    <message>
        <source>Count the symmetry classes.</source>
        <translation>Cuenta las clases de simetría.</translation>
    </message>
    <message>
        <source>Count only the I-th of K shares.</source>
        <translation>Cuenta solo la parte I de un total de K.</translation>
    </message>
    <message>
        <source>Save progress here, and resume from it.</source>
        <translation>Guarda aquí el progreso y lo reanuda desde aquí.</translation>
    </message>
    <message>
        <source>--points must be a number above 0 and up to %1, not &apos;%2&apos;.</source>
        <translation>--points debe ser un número mayor que 0 y hasta %1, no &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Give one zip or folder with the work of the class.</source>
        <translation>Indica un zip o una carpeta con las entregas de la clase.</translation>
    </message>
    <message>
        <source>%1 is neither a zip nor a folder. `nqueens check` marks single files.</source>
        <translation>%1 no es un zip ni una carpeta. `nqueens check` corrige archivos sueltos.</translation>
    </message>
    <message>
        <source>The files cannot be grouped as &apos;%1&apos;. They can as: %2</source>
        <translation>Los archivos no se pueden agrupar como «%1». Sí como: %2</translation>
    </message>
    <message>
        <source>Or with --group %1: %2</source>
        <translation>O con --group %1: %2</translation>
    </message>
    <message>
        <source>Name the column for the grades (--column). The sheet has: %1</source>
        <translation>Indica la columna de las calificaciones (--column). La hoja tiene: %1</translation>
    </message>
    <message>
        <source>The sheet&apos;s maximum is %1, but --points is %2.</source>
        <translation>El máximo de la hoja es %1, pero --points es %2.</translation>
    </message>
    <message>
        <source>Give the size that was set (--size), or a --puzzle.</source>
        <translation>Indica el tamaño que se pidió (--size) o un --puzzle.</translation>
    </message>
    <message>
        <source>--column needs a --sheet.</source>
        <translation>--column necesita --sheet.</translation>
    </message>
    <message>
        <source>CLASS</source>
        <translation>CLASE</translation>
    </message>
    <message>
        <source>Grade each student in a zip or a folder, as Moodle or Canvas gives it.</source>
        <translation>Califica a cada estudiante de un zip o una carpeta, tal como salen de Moodle o Canvas.</translation>
    </message>
    <message>
        <source>The size that was set.</source>
        <translation>El tamaño que se pidió.</translation>
    </message>
    <message>
        <source>The points for a correct answer. Default: 1.</source>
        <translation>Los puntos por una respuesta correcta. Por defecto: 1.</translation>
    </message>
    <message>
        <source>Also write a zip with a PDF for each student.</source>
        <translation>Escribe además un zip con un PDF por estudiante.</translation>
    </message>
    <message>
        <source>Fill in this grade sheet from Moodle or Canvas.</source>
        <translation>Rellenar esta hoja de calificaciones de Moodle o Canvas.</translation>
    </message>
    <message>
        <source>The sheet&apos;s column for the grades.</source>
        <translation>La columna de la hoja para las calificaciones.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>Another way to tell whose each file is.</source>
        <translation>Otra forma de saber de quién es cada archivo.</translation>
    </message>
    <message>
        <source>For CSV: comma (default) or semicolon.</source>
        <translation>Para CSV: comma (por defecto) o semicolon.</translation>
    </message>
    <message>
        <source>Give exactly one of --step, --steps, --solution, --solutions, --tree and --notes.</source>
        <translation>Indica exactamente una de estas opciones: --step, --steps, --solution, --solutions, --tree o --notes.</translation>
    </message>
    <message>
        <source>--notes needs --puzzle and a lesson.</source>
        <translation>--notes necesita --puzzle y una lección.</translation>
    </message>
    <message>
        <source>--%1 does not go with --notes, which were written for the lesson&apos;s own search.</source>
        <translation>--%1 no se puede usar con --notes: las notas se escribieron para la búsqueda de la propia lección.</translation>
    </message>
    <message>
        <source>--%1 goes with --solution or --solutions.</source>
        <translation>--%1 se usa con --solution o --solutions.</translation>
    </message>
    <message>
        <source>--%1 goes with --tree.</source>
        <translation>--%1 se usa con --tree.</translation>
    </message>
    <message>
        <source>--%1 goes with --step, --steps or --notes.</source>
        <translation>--%1 se usa con --step, --steps o --notes.</translation>
    </message>
    <message>
        <source>--%1 goes with --pane code or --notes.</source>
        <translation>--%1 se usa con --pane code o --notes.</translation>
    </message>
    <message>
        <source>--%1 goes with --tree, --pane tree or --notes.</source>
        <translation>--%1 se usa con --tree, --pane tree o --notes.</translation>
    </message>
    <message>
        <source>Give --%1 or --no-rejected, not both.</source>
        <translation>Indica --%1 o --no-rejected, pero no ambas.</translation>
    </message>
    <message>
        <source>--%1 must be a range such as 1-20, not &apos;%2&apos;.</source>
        <translation>--%1 debe ser un intervalo como 1-20, no &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>The end of --%1 must be a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>El final de --%1 debe ser un entero de %2 a %3, no &apos;%4&apos;.</translation>
    </message>
    <message>
        <source>The end of --%1 must be a whole number from %2 up, not &apos;%3&apos;.</source>
        <translation>El final de --%1 debe ser un entero a partir de %2, no &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>One step; 0 is the start.</source>
        <translation>Un paso; 0 es el comienzo.</translation>
    </message>
    <message>
        <source>A range of steps.</source>
        <translation>Un intervalo de pasos.</translation>
    </message>
    <message>
        <source>One solution.</source>
        <translation>Una solución.</translation>
    </message>
    <message>
        <source>A range of solutions.</source>
        <translation>Un intervalo de soluciones.</translation>
    </message>
    <message>
        <source>The notes of the lesson that --puzzle names.</source>
        <translation>Las notas de la lección indicada en --puzzle.</translation>
    </message>
    <message>
        <source>What stands beside the board of a step or a note.</source>
        <translation>Lo que aparece junto al tablero de un paso o una nota.</translation>
    </message>
    <message>
        <source>The code&apos;s language. Default: python.</source>
        <translation>El lenguaje del código. Por defecto: python.</translation>
    </message>
    <message>
        <source>The code&apos;s form.</source>
        <translation>La forma del código.</translation>
    </message>
    <message>
        <source>The search tree, to its end or up to --step. Past size 8, its top.</source>
        <translation>El árbol de búsqueda, completo o hasta --step. En tamaños mayores que 8, su parte superior.</translation>
    </message>
    <message>
        <source>Number the tree&apos;s nodes by their visit, or by their place among all permutations.</source>
        <translation>Numera los nodos del árbol por orden de visita o por su posición entre todas las permutaciones.</translation>
    </message>
    <message>
        <source>How to draw the tree&apos;s nodes.</source>
        <translation>Cómo se dibujan los nodos del árbol.</translation>
    </message>
    <message>
        <source>How many levels of the tree to draw.</source>
        <translation>Cuántos niveles del árbol se dibujan.</translation>
    </message>
    <message>
        <source>Draw the tree&apos;s rejected squares, however many there are.</source>
        <translation>Dibuja las casillas rechazadas del árbol, por muchas que sean.</translation>
    </message>
    <message>
        <source>Leave out the tree&apos;s rejected squares.</source>
        <translation>Omite las casillas rechazadas del árbol.</translation>
    </message>
    <message>
        <source>Count only the first solution of each symmetry class.</source>
        <translation>Cuenta solo la primera solución de cada clase de simetría.</translation>
    </message>
    <message>
        <source>light (default), dark, contrast, c64 or print.</source>
        <translation>light (por defecto), dark, contrast, c64 o print.</translation>
    </message>
    <message>
        <source>Which C64 display to draw.</source>
        <translation>Qué pantalla del C64 se dibuja.</translation>
    </message>
    <message>
        <source>The width of a PNG, SVG or GIF.</source>
        <translation>El ancho de un PNG, SVG o GIF.</translation>
    </message>
    <message>
        <source>PIXELS</source>
        <translation>PÍXELES</translation>
    </message>
    <message>
        <source>Name squares as in chess.</source>
        <translation>Nombra las casillas como en ajedrez.</translation>
    </message>
    <message>
        <source>Leave out the numbers around the board.</source>
        <translation>Omite los números que rodean el tablero.</translation>
    </message>
    <message>
        <source>Leave out the sentence.</source>
        <translation>Omite la explicación.</translation>
    </message>
    <message>
        <source>Leave out the dots on attacked squares.</source>
        <translation>Omite los puntos de las casillas atacadas.</translation>
    </message>
    <message>
        <source>--start must be greedy, random or a board such as &quot;2 4 1 3&quot;, not &apos;%1&apos;.</source>
        <translation>--start debe ser greedy, random o un tablero como &quot;2 4 1 3&quot;, no &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The size is missing: give a number from 1 to %1.</source>
        <translation>Falta el tamaño: indica un número de 1 a %1.</translation>
    </message>
    <message>
        <source>Hill climbing and annealing take sizes from 1 to %1. Min-conflicts, with --method conflicts, goes up to %2.</source>
        <translation>La escalada y el recocido admiten tamaños de 1 a %1. Mínimos conflictos, con --method conflicts, llega hasta %2.</translation>
    </message>
    <message>
        <source>--queen and --block go up to size %1.</source>
        <translation>--queen y --block llegan hasta el tamaño %1.</translation>
    </message>
    <message>
        <source>--sideways needs --method hill.</source>
        <translation>--sideways necesita --method hill.</translation>
    </message>
    <message>
        <source>Unexpected &apos;%1&apos;: give one size, and put a start in quotes.</source>
        <translation>Sobra &apos;%1&apos;: indica un solo tamaño y escribe el inicio entre comillas.</translation>
    </message>
    <message>
        <source>A grid or a table goes up to size %1.</source>
        <translation>Una cuadrícula o una tabla llega hasta el tamaño %1.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %# {step|steps}, and verified.</source>
        <translation>
            <numerusform>Resuelto en %# paso, y verificado.</numerusform>
            <numerusform>Resuelto en %# pasos, y verificado.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not solved within the limit.</source>
        <translation>No se resolvió dentro del límite.</translation>
    </message>
    <message>
        <source>Not solved: stuck on a plateau.</source>
        <translation>Sin resolver: atasco en una meseta.</translation>
    </message>
    <message>
        <source>Not solved: stuck in a local minimum.</source>
        <translation>Sin resolver: atasco en un mínimo local.</translation>
    </message>
    <message>
        <source>This proves nothing about whether there is a solution.</source>
        <translation>Esto no demuestra que haya solución ni que no la haya.</translation>
    </message>
    <message>
        <source>too many to show; --format list gives them</source>
        <extracomment>Stands in place of the list of queens.</extracomment>
        <translation>demasiadas para mostrarlas; usa --format list para verlas</translation>
    </message>
    <message>
        <source>Give only one of --trace, --table and --runs.</source>
        <translation>Indica solo una de estas opciones: --trace, --table o --runs.</translation>
    </message>
    <message>
        <source>Find one solution by local search, for up to ten million queens.</source>
        <translation>Encuentra una solución por búsqueda local, con hasta diez millones de reinas.</translation>
    </message>
    <message>
        <source>conflicts (default), hill or anneal.</source>
        <translation>conflicts (por defecto), hill o anneal.</translation>
    </message>
    <message>
        <source>greedy, random, or a board such as &quot;2 4 1 3&quot;.</source>
        <translation>greedy, random o un tablero como &quot;2 4 1 3&quot;.</translation>
    </message>
    <message>
        <source>Decides every random choice. Default: 1.</source>
        <translation>Determina todas las elecciones al azar. Por defecto: 1.</translation>
    </message>
    <message>
        <source>Let hill climbing make this many equal moves in a row.</source>
        <translation>Permite a la escalada esta cantidad de movimientos laterales seguidos.</translation>
    </message>
    <message>
        <source>When it ends unsolved, start again up to this often.</source>
        <translation>Si termina sin resolver, reinicia hasta esta cantidad de veces.</translation>
    </message>
    <message>
        <source>The most steps after each start.</source>
        <translation>Máximo de pasos tras cada inicio.</translation>
    </message>
    <message>
        <source>STEPS</source>
        <translation>PASOS</translation>
    </message>
    <message>
        <source>List the steps.</source>
        <translation>Lista los pasos.</translation>
    </message>
    <message>
        <source>Show the pairs after each move from the start.</source>
        <translation>Muestra los pares tras cada movimiento posible desde el inicio.</translation>
    </message>
    <message>
        <source>Run this often, and show how many were solved.</source>
        <translation>Ejecuta esta cantidad de veces y muestra cuántas se resolvió.</translation>
    </message>
    <message>
        <source>List the solutions, in search order.</source>
        <translation>Lista las soluciones, en el orden de la búsqueda.</translation>
    </message>
    <message>
        <source>Keep the first solution of each symmetry class.</source>
        <translation>Conserva la primera solución de cada clase de simetría.</translation>
    </message>
    <message>
        <source>The C64 program knows only the plain method.</source>
        <translation>El programa del C64 solo conoce el método básico.</translation>
    </message>
    <message>
        <source>Show the counters of the whole search.</source>
        <translation>Muestra los contadores de toda la búsqueda.</translation>
    </message>
    <message>
        <source>%1 and %2 belong to different counts: the size, the puzzle or the number of parts differs.</source>
        <translation>%1 y %2 son de recuentos distintos: difiere el tamaño, el problema o el número de partes.</translation>
    </message>
    <message>
        <source>%1 and %2 are both part %3.</source>
        <translation>Tanto %1 como %2 son la parte %3.</translation>
    </message>
    <message numerus="yes">
        <source>There is no total, because %# {part is|parts are} missing or unfinished: %1.</source>
        <extracomment>%1 lists the numbers of those parts.</extracomment>
        <translation>
            <numerusform>No hay total, porque %# parte falta o está sin terminar: %1.</numerusform>
            <numerusform>No hay total, porque %# partes faltan o están sin terminar: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the checkpoint of every part.</source>
        <translation>Indica el punto de control de cada parte.</translation>
    </message>
    <message>
        <source>Add up the parts of a count from their checkpoints, if all are finished.</source>
        <translation>Suma las partes de un recuento a partir de sus puntos de control, si todas terminaron.</translation>
    </message>
    <message>
        <source>List the steps of the search.</source>
        <translation>Lista los pasos de la búsqueda.</translation>
    </message>
    <message>
        <source>Give --size or a file, not both.</source>
        <translation>Indica --size o un archivo, pero no ambos.</translation>
    </message>
    <message>
        <source>[LESSON]</source>
        <translation>[LECCIÓN]</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Abre la ventana.</translation>
    </message>
    <message>
        <source>The board&apos;s size, from 1 to 32.</source>
        <translation>El tamaño del tablero, de 1 a 32.</translation>
    </message>
    <message>
        <source>Start at this step.</source>
        <translation>Empieza en este paso.</translation>
    </message>
    <message>
        <source>Start in the full-screen presentation.</source>
        <translation>Empieza con la presentación a pantalla completa.</translation>
    </message>
    <message>
        <source>Start playing at once.</source>
        <translation>Inicia la búsqueda de inmediato.</translation>
    </message>
    <message>
        <source>light, dark, contrast or c64.</source>
        <translation>light, dark, contrast o c64.</translation>
    </message>
    <message>
        <source>--kind is missing: give trace, tree, complete or strike.</source>
        <translation>Falta --kind: indica trace, tree, complete o strike.</translation>
    </message>
    <message>
        <source>--kind must be one of trace, tree, complete, strike, or several with commas, not &apos;%1&apos;.</source>
        <translation>--kind debe ser trace, tree, complete, strike o varios separados por comas, no &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>--kind names %1 twice.</source>
        <translation>--kind incluye %1 dos veces.</translation>
    </message>
    <message>
        <source>Give --rejected or --no-rejected, not both.</source>
        <translation>Indica --rejected o --no-rejected, pero no ambas.</translation>
    </message>
    <message>
        <source>--%1 goes with --kind trace.</source>
        <translation>--%1 se usa con --kind trace.</translation>
    </message>
    <message>
        <source>-o, and --key if given, need a file that ends in .pdf.</source>
        <translation>-o y, si se usa, --key necesitan un archivo que termine en .pdf.</translation>
    </message>
    <message>
        <source>Give --repeat, or ask for fewer or for a larger size.</source>
        <translation>Indica --repeat, o pide menos variantes o un tamaño mayor.</translation>
    </message>
    <message>
        <source>Make worksheets and their answer key, as PDF.</source>
        <translation>Crea hojas de ejercicios y su solucionario, en PDF.</translation>
    </message>
    <message>
        <source>What the student completes. Join several with commas.</source>
        <translation>Lo que debe completar cada estudiante. Separa varios con comas.</translation>
    </message>
    <message>
        <source>How many different variants. Default: 1.</source>
        <translation>Cuántas variantes distintas. Por defecto: 1.</translation>
    </message>
    <message>
        <source>The same seed gives the same sheets. Default: 1.</source>
        <translation>La misma semilla da las mismas hojas. Por defecto: 1.</translation>
    </message>
    <message>
        <source>Repeat the variants if the size has too few.</source>
        <translation>Repite las variantes si el tamaño no tiene suficientes.</translation>
    </message>
    <message>
        <source>Give each rejected square a row in a trace.</source>
        <translation>Incluye cada casilla rechazada en la traza.</translation>
    </message>
    <message>
        <source>Leave the rejected squares out of a trace, which is the default.</source>
        <translation>Omite las casillas rechazadas en la traza. Es lo predeterminado.</translation>
    </message>
    <message>
        <source>The course&apos;s title.</source>
        <translation>El nombre del curso.</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXTO</translation>
    </message>
    <message>
        <source>The date, as it should be printed.</source>
        <translation>La fecha, tal como debe imprimirse.</translation>
    </message>
    <message>
        <source>What each exercise is worth.</source>
        <translation>Lo que vale cada ejercicio.</translation>
    </message>
    <message>
        <source>Your own instructions, above the task.</source>
        <translation>Tus propias instrucciones, encima del enunciado.</translation>
    </message>
    <message>
        <source>The file for the answers.</source>
        <translation>El archivo del solucionario.</translation>
    </message>
    <message>
        <source>Usage: nqueens %1 %2 [OPTIONS]</source>
        <translation>Uso: nqueens %1 %2 [OPCIONES]</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>The language: %1.</source>
        <translation>El idioma: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version and the vector instructions in use.</source>
        <translation>Muestra la versión y las instrucciones vectoriales en uso.</translation>
    </message>
    <message>
        <source>Commands, which need no display and each have a --help:</source>
        <translation>Comandos (no necesitan pantalla y cada uno tiene su --help):</translation>
    </message>
    <message>
        <source>NQUEENS_SIMD must be avx512, avx2, sse4, ssse3 or none, not &apos;%1&apos;.</source>
        <translation>NQUEENS_SIMD debe ser avx512, avx2, sse4, ssse3 o none, no &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>nqueens %1 (vector instructions: %2)
</source>
        <translation>nqueens %1 (instrucciones vectoriales: %2)
</translation>
    </message>
    <message>
        <source>The system could not carry on: %1.</source>
        <translation>El sistema no pudo continuar: %1.</translation>
    </message>
    <message>
        <source>Squares: %1.</source>
        <translation>Casillas: %1.</translation>
    </message>
    <message>
        <source>Columns, row by row: %1.</source>
        <translation>Columnas, fila por fila: %1.</translation>
    </message>
    <message>
        <source>Rows, column by column: %1.</source>
        <translation>Filas, columna por columna: %1.</translation>
    </message>
    <message>
        <source>The end is out of reach: of about %1 steps, fewer than one in %2 have been seen.</source>
        <extracomment>Both are large numbers, such as 1.5 × 10¹⁴.</extracomment>
        <translation>El final es inalcanzable: de unos %1 pasos se ha visto menos de uno de cada %2.</translation>
    </message>
    <message>
        <source>Tried, and attacked</source>
        <translation>Probada, y atacada</translation>
    </message>
    <message>
        <source>The attacker</source>
        <translation>La atacante</translation>
    </message>
    <message>
        <source>Explored in vain</source>
        <translation>Explorada en vano</translation>
    </message>
    <message>
        <source>Led to a solution</source>
        <translation>Llevó a una solución</translation>
    </message>
    <message>
        <source>Moves next</source>
        <translation>La próxima en moverse</translation>
    </message>
    <message>
        <source>Attacked, not yet tried</source>
        <translation>Atacada, aún sin probar</translation>
    </message>
    <message>
        <source>Struck out by a queen</source>
        <translation>Tachada por una reina</translation>
    </message>
    <message>
        <source>Squares left to try</source>
        <translation>Casillas por probar</translation>
    </message>
    <message>
        <source>No solution yet</source>
        <translation>Aún sin soluciones</translation>
    </message>
    <message numerus="yes">
        <source>… %# {more|more} …</source>
        <translation>
            <numerusform>… %# más …</numerusform>
            <numerusform>… %# más …</numerusform>
        </translation>
    </message>
    <message>
        <source>Let the queens slide, and leave trails at speed</source>
        <translation>Deslizar las reinas y dejar rastros a gran velocidad</translation>
    </message>
    <message>
        <source>Steps a second in a GIF or a web page, guided or c64. Default: 4.</source>
        <translation>Pasos por segundo en un GIF o una página web, guided o c64. Por defecto: 4.</translation>
    </message>
    <message>
        <source>Steps a second, guided, max or c64.</source>
        <translation>Pasos por segundo, guided, max o c64.</translation>
    </message>
    <message>
        <source>Trying all that follows from the first queen.</source>
        <translation>Probando todo lo que sigue a la primera reina.</translation>
    </message>
    <message numerus="yes">
        <source>Trying all that follows from the first %# {queen|queens}.</source>
        <translation>
            <numerusform>Probando todo lo que sigue a la primera %# reina.</numerusform>
            <numerusform>Probando todo lo que sigue a las primeras %# reinas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped by that wave</source>
        <translation>Descartada por esa oleada</translation>
    </message>
    <message>
        <source>Table of all methods</source>
        <translation>Tabla de todos los métodos</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>The results appear as the race finds them.</source>
        <translation>Los resultados aparecen a medida que avanza la carrera.</translation>
    </message>
    <message numerus="yes">
        <source>The page jumps over %# long {gap|gaps}, straight to {note|notes} %1.</source>
        <translation>
            <numerusform>La página salta %# tramo largo, directo a la nota %1.</numerusform>
            <numerusform>La página salta %# tramos largos, directo a las notas %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# greedy {start|starts}</source>
        <translation>
            <numerusform>%# inicio voraz</numerusform>
            <numerusform>%# inicios voraces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# random {start|starts}</source>
        <translation>
            <numerusform>%# inicio al azar</numerusform>
            <numerusform>%# inicios al azar</numerusform>
        </translation>
    </message>
    <message>
        <source>%1-queens-runs</source>
        <translation>%1-reinas-ejecuciones</translation>
    </message>
    <message>
        <source>Solution %1, turned and mirrored</source>
        <translation>Solución %1, girada y reflejada</translation>
    </message>
    <message>
        <source>--temperature needs --method anneal.</source>
        <translation>--temperature necesita --method anneal.</translation>
    </message>
    <message>
        <source>--temperature must be two numbers from 1000 down to 0.001, such as 2,0.05, not &apos;%1&apos;.</source>
        <translation>--temperature debe ser dos números, de 1000 bajando hasta 0.001, como 2,0.05, no &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The first and the last of annealing. Default: 1,0.05.</source>
        <translation>La primera y la última del recocido. Por defecto: 1,0.05.</translation>
    </message>
    <message>
        <source>FIRST,LAST</source>
        <translation>PRIMERA,ÚLTIMA</translation>
    </message>
    <message>
        <source>LaTeX picture (TikZ)</source>
        <translation>Figura de LaTeX (TikZ)</translation>
    </message>
    <message>
        <source>LaTeX takes only boards, of up to size %1.</source>
        <translation>LaTeX solo admite tableros, de tamaño %1 como máximo.</translation>
    </message>
    <message>
        <source>A poster can hold at most %1 boards.</source>
        <translation>Un póster admite como máximo %1 tableros.</translation>
    </message>
    <message>
        <source>--%1 goes with --layout poster.</source>
        <translation>--%1 va con --layout poster.</translation>
    </message>
    <message>
        <source>--%1 goes with steps or solutions.</source>
        <translation>--%1 va con pasos o soluciones.</translation>
    </message>
    <message>
        <source>Give -o and a file that ends in .png, .svg, .pdf, .gif, .html or .tex.</source>
        <translation>Indica -o y un archivo que termine en .png, .svg, .pdf, .gif, .html o .tex.</translation>
    </message>
    <message>
        <source>A poster shows solutions, as PDF, SVG or PNG.</source>
        <translation>Un póster muestra soluciones, en PDF, SVG o PNG.</translation>
    </message>
    <message>
        <source>Several on a page, one a page or file, or all on one poster.</source>
        <translation>Varios por página, uno por página o archivo, o todos en un póster.</translation>
    </message>
    <message>
        <source>The size of the poster.</source>
        <translation>El tamaño del póster.</translation>
    </message>
    <message>
        <source>Draw just the board and the queens.</source>
        <translation>Dibujar solo el tablero y las reinas.</translation>
    </message>
    <message>
        <source>Note %1 of %2</source>
        <translation>Nota %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>A list of %# {queen|queens} needs numbers from %1 to %2, not %3.</source>
        <translation>
            <numerusform>Una lista de %# reina necesita números del %1 al %2, no %3.</numerusform>
            <numerusform>Una lista de %# reinas necesita números del %1 al %2, no %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>This board is unclear. Write it with . for an empty square, Q for a queen and * for a blocked square.</source>
        <translation>Este tablero no está claro. Escríbelo con . para una casilla vacía, Q para una reina y * para una casilla bloqueada.</translation>
    </message>
    <message>
        <source>It holds no board, such as a grid, [2 4 1 3] or b4 d3 a2 c1.</source>
        <translation>No contiene ningún tablero, como una cuadrícula, [2 4 1 3] o b4 d3 a2 c1.</translation>
    </message>
    <message>
        <source>It holds more boards than can be read at once.</source>
        <translation>Contiene más tableros de los que se pueden leer de una vez.</translation>
    </message>
    <message>
        <source>Size %1, filtered to the first solution of each symmetric class</source>
        <translation>Tamaño %1, solo la primera solución de cada clase simétrica</translation>
    </message>
    <message>
        <source>Size %1, filtered to the symmetric solutions</source>
        <translation>Tamaño %1, solo las soluciones simétricas</translation>
    </message>
    <message numerus="yes">
        <source>Size %1, filtered to the first of each symmetric class, with {a queen|queens} at %2</source>
        <translation>
            <numerusform>Tamaño %1, solo la primera de cada clase simétrica, con una reina en %2</numerusform>
            <numerusform>Tamaño %1, solo la primera de cada clase simétrica, con reinas en %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Size %1, filtered to symmetric solutions with {a queen|queens} at %2</source>
        <translation>
            <numerusform>Tamaño %1, solo las soluciones simétricas con una reina en %2</numerusform>
            <numerusform>Tamaño %1, solo las soluciones simétricas con reinas en %2</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no symmetric solution %1: the puzzle has %2.</source>
        <translation>No existe la solución simétrica %1: el problema tiene %2.</translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: selected solutions</source>
        <translation>
            <numerusform>%# reina: soluciones seleccionadas</numerusform>
            <numerusform>%# reinas: soluciones seleccionadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %# {board|boards}. Several can be opened only if all are solutions of one size.</source>
        <translation>
            <numerusform>Contiene %# tablero. Solo se pueden abrir varios si todos son soluciones del mismo tamaño.</numerusform>
            <numerusform>Contiene %# tableros. Solo se pueden abrir varios si todos son soluciones del mismo tamaño.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board has size %1, and the most is %2. Only Repair takes a larger one, as its start.</source>
        <translation>El tablero tiene tamaño %1, y el máximo es %2. Solo Reparar admite uno mayor, como inicio.</translation>
    </message>
    <message numerus="yes">
        <source>It holds %# {board|boards}, and a puzzle is one.</source>
        <translation>
            <numerusform>Contiene %# tablero, y un problema es uno solo.</numerusform>
            <numerusform>Contiene %# tableros, y un problema es uno solo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its pairs could be queens or blocked squares. Give them with --queen or --block, or as a grid with Q or *.</source>
        <translation>Sus pares podrían ser reinas o casillas bloqueadas. Indícalos con --queen o --block, o como cuadrícula con Q o *.</translation>
    </message>
    <message numerus="yes">
        <source>It holds %# {board|boards}, and a start is one.</source>
        <translation>
            <numerusform>Contiene %# tablero, y un inicio es uno solo.</numerusform>
            <numerusform>Contiene %# tableros, y un inicio es uno solo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep the solutions that a half turn leaves unchanged.</source>
        <translation>Conservar las soluciones que no cambian con media vuelta.</translation>
    </message>
    <message>
        <source>prg does not take &apos;%1&apos;. Name the file with -o; the program itself asks for the size.</source>
        <translation>prg no admite &apos;%1&apos;. Indica el archivo con -o; el propio programa pregunta el tamaño.</translation>
    </message>
    <message>
        <source>-o needs a file that ends in .prg.</source>
        <translation>-o necesita un archivo que termine en .prg.</translation>
    </message>
    <message>
        <source>Write a program for a Commodore 64 or its emulator.</source>
        <translation>Escribe un programa para un Commodore 64 o su emulador.</translation>
    </message>
    <message>
        <source>Write the BASIC program in place of the machine code.</source>
        <translation>Escribe el programa en BASIC en lugar del código máquina.</translation>
    </message>
    <message>
        <source>Our machine code</source>
        <translation>Nuestro ensamblador</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>Sizes 4 to 12 only</source>
        <translation>Solo tamaños 4 a 12</translation>
    </message>
    <message>
        <source>A stripe more takes ten times as long.</source>
        <translation>Una franja más: diez veces más tiempo.</translation>
    </message>
    <message>
        <source>Machine code (.prg)</source>
        <translation>Código máquina (.prg)</translation>
    </message>
    <message>
        <source>BASIC (.prg)</source>
        <translation>Programa BASIC (.prg)</translation>
    </message>
    <message>
        <source>A program</source>
        <translation>Un programa</translation>
    </message>
    <message>
        <source>Open it in an emulator such as VICE, or load it on a real C64.</source>
        <translation>Ábrelo en un emulador como VICE o cárgalo en un C64 real.</translation>
    </message>
    <message>
        <source>A program for a real C64</source>
        <translation>Un programa para un C64 real</translation>
    </message>
    <message>
        <source>Give the C64 screen scan lines and a glow.</source>
        <translation>Dar a la pantalla del C64 líneas de barrido y brillo.</translation>
    </message>
    <message>
        <source>&amp;Follow a program</source>
        <translation>Seguir un progra&amp;ma</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>The program counts from 0, and this report from 1. --base 0 changes that.</source>
        <translation>El programa cuenta desde 0, y este informe desde 1. --base 0 lo cambia.</translation>
    </message>
    <message>
        <source>The program&apos;s output</source>
        <translation>La salida del programa</translation>
    </message>
    <message>
        <source>Output of %1</source>
        <translation>Salida de %1</translation>
    </message>
    <message>
        <source>Give one file with a program&apos;s output, or - for standard input.</source>
        <translation>Indica un archivo con la salida de un programa, o - para la entrada estándar.</translation>
    </message>
    <message>
        <source>Find where a program&apos;s search goes wrong, from the boards that it prints.</source>
        <translation>Encontrar dónde falla la búsqueda de un programa, a partir de los tableros que imprime.</translation>
    </message>
    <message>
        <source>The board&apos;s size. Default: what the output shows.</source>
        <translation>El tamaño del tablero. Por defecto: el que muestra la salida.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no command, and not one file that exists. The commands are solve, trace, stats, compare, count, sum, repair, render, worksheet, check, mark, follow and prg.</source>
        <translation>&apos;%1&apos; no es un comando ni un único archivo existente. Los comandos son solve, trace, stats, compare, count, sum, repair, render, worksheet, check, mark, follow y prg.</translation>
    </message>
    <message>
        <source>Watch the search that a program prints. - is standard input.</source>
        <translation>Ver la búsqueda que imprime un programa. - es la entrada estándar.</translation>
    </message>
    <message>
        <source>Doornbos&apos;s BASIC</source>
        <extracomment>These three stand on the C64 screen, in two lines of 12 letters.</extracomment>
        <translation>BASIC de Doornbos</translation>
    </message>
    <message>
        <source>This is our own program. The counters and the time of this mode are those of Michael Doornbos&apos;s.</source>
        <translation>Este es nuestro programa. Los contadores y el tiempo de este modo son los del programa de Michael Doornbos.</translation>
    </message>
    <message>
        <source>A lesson, or a file with one board, in place of N.</source>
        <translation>Una lección, o un archivo con un tablero, en lugar de N.</translation>
    </message>
    <message>
        <source>Draw steps, solutions, the tree or a lesson as PNG, SVG, PDF, GIF, HTML or LaTeX.</source>
        <translation>Dibuja pasos, soluciones, el árbol o una lección como PNG, SVG, PDF, GIF, HTML o LaTeX.</translation>
    </message>
    <message>
        <source>queens-lesson</source>
        <translation>reinas-leccion</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>Commodore 64</source>
        <translation>Commodore 64</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Impresión</translation>
    </message>
</context>
<context>
    <name>TreeFields</name>
    <message>
        <source>Re&amp;jected squares</source>
        <translation>Casillas rec&amp;hazadas</translation>
    </message>
    <message>
        <source>Draw the rejected squares as leaves</source>
        <translation>Dibujar las casillas rechazadas como hojas</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Círculos</translation>
    </message>
    <message>
        <source>Small boards</source>
        <translation>Tableros pequeños</translation>
    </message>
    <message>
        <source>Not numbered</source>
        <translation>Sin numerar</translation>
    </message>
    <message>
        <source>In the order of their visit</source>
        <translation>Por orden de visita</translation>
    </message>
    <message>
        <source>By place among permutations</source>
        <translation>Por posición entre permutaciones</translation>
    </message>
    <message>
        <source>As deep as fits</source>
        <translation>Los que quepan</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1 × 10%2</source>
        <translation>%1 × 10%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 {year|years}</source>
        <translation>
            <numerusform>%1 año</numerusform>
            <numerusform>%1 años</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {day|days}</source>
        <translation>
            <numerusform>%1 día</numerusform>
            <numerusform>%1 días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {hour|hours}</source>
        <translation>
            <numerusform>%1 hora</numerusform>
            <numerusform>%1 horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {minute|minutes}</source>
        <translation>
            <numerusform>%1 minuto</numerusform>
            <numerusform>%1 minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {second|seconds}</source>
        <translation>
            <numerusform>%1 segundo</numerusform>
            <numerusform>%1 segundos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {millisecond|milliseconds}</source>
        <translation>
            <numerusform>%1 milisegundo</numerusform>
            <numerusform>%1 milisegundos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {microsecond|microseconds}</source>
        <translation>
            <numerusform>%1 microsegundo</numerusform>
            <numerusform>%1 microsegundos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nqueens::C64Tracker</name>
    <message>
        <source>The C64&apos;s counters and time are worked out for whole runs up to size 13.</source>
        <translation>Los contadores y el tiempo del C64 se calculan para ejecuciones completas hasta el tamaño 13.</translation>
    </message>
    <message>
        <source>Doornbos&apos;s BASIC needs %1, our machine code %2, and this computer %3.</source>
        <translation>El BASIC de Doornbos necesita %1; nuestro código máquina, %2, y este equipo, %3.</translation>
    </message>
    <message>
        <source>Doornbos&apos;s BASIC needs %1, and this computer %2.</source>
        <translation>El BASIC de Doornbos necesita %1, y este equipo, %2.</translation>
    </message>
</context>
<context>
    <name>nqueens::C64View</name>
    <message>
        <source>C64 screen</source>
        <translation>Pantalla del C64</translation>
    </message>
    <message>
        <source>C&amp;64 mode</source>
        <translation>Modo C&amp;64</translation>
    </message>
    <message>
        <source>Show the search on a Commodore 64</source>
        <translation>Mostrar la búsqueda en un Commodore 64</translation>
    </message>
    <message>
        <source>C64</source>
        <translation>C64</translation>
    </message>
    <message>
        <source>C64 te&amp;xt display</source>
        <translation>C64: pantalla de te&amp;xto</translation>
    </message>
    <message>
        <source>Switch between the graphics and the original&apos;s text</source>
        <translation>Alternar entre los gráficos y el texto del original</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>C64 &amp;new run</source>
        <translation>C64: &amp;nueva ejecución</translation>
    </message>
    <message>
        <source>Type a size at the machine&apos;s prompt</source>
        <translation>Escribir un tamaño cuando la máquina lo pida</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>C64 CR&amp;T look</source>
        <translation>Aspecto CRT del C6&amp;4</translation>
    </message>
    <message>
        <source>Give the screen scan lines and a slight glow</source>
        <translation>Dar a la pantalla líneas de barrido y un leve brillo</translation>
    </message>
    <message>
        <source>Real speed</source>
        <translation>Tiempo real</translation>
    </message>
</context>
<context>
    <name>nqueens::CodePane</name>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>This code is for an empty board: it leaves out given queens and blocked squares.</source>
        <translation>Este código es para un tablero vacío: ignora las reinas fijas y las casillas bloqueadas.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lenguaje</translation>
    </message>
    <message>
        <source>The language of the code</source>
        <translation>El lenguaje del código</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Search by recursion or with a loop</source>
        <translation>Buscar con recursión o con un bucle</translation>
    </message>
    <message>
        <source>Recursive</source>
        <translation>Recursivo</translation>
    </message>
    <message>
        <source>Iterative</source>
        <translation>Iterativo</translation>
    </message>
    <message>
        <source>Copy the program</source>
        <translation>Copiar el programa</translation>
    </message>
    <message>
        <source>Copy the complete program</source>
        <translation>Copiar el programa completo</translation>
    </message>
    <message>
        <source>Save the program…</source>
        <translation>Guardar el programa…</translation>
    </message>
    <message>
        <source>Save the complete program</source>
        <translation>Guardar el programa completo</translation>
    </message>
    <message>
        <source>Call stack or variables</source>
        <translation>Pila de llamadas o variables</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>Guardar el programa</translation>
    </message>
</context>
<context>
    <name>nqueens::CodeView</name>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Click a line to pause there</source>
        <translation>Haz clic en una línea para pausar ahí</translation>
    </message>
    <message>
        <source>resumes</source>
        <extracomment>A tag on the line of code at which the search goes on after a backtrack.</extracomment>
        <translation>sigue aquí</translation>
    </message>
</context>
<context>
    <name>nqueens::Collection</name>
    <message>
        <source>None found yet</source>
        <translation>Aún no tienes ninguna</translation>
    </message>
    <message numerus="yes">
        <source>%1 found, in %# {class|classes}</source>
        <translation>
            <numerusform>Llevas %1, en %# clase</numerusform>
            <numerusform>Llevas %1, en %# clases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 found, %3 of %# {class|classes}</source>
        <translation>
            <numerusform>Llevas %1 de %2, y %3 de %# clase</numerusform>
            <numerusform>Llevas %1 de %2, y %3 de %# clases</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings cannot be written.</source>
        <translation>No se pueden escribir los ajustes.</translation>
    </message>
    <message>
        <source>The solutions that you found could not be saved. Quit without them?</source>
        <translation>No se pudieron guardar las soluciones que encontraste. ¿Salir sin ellas?</translation>
    </message>
</context>
<context>
    <name>nqueens::ComparePage</name>
    <message>
        <source>Compar&amp;e</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>Watch two methods side by side</source>
        <translation>Ver dos métodos lado a lado</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>&amp;Left board</source>
        <translation>Tablero &amp;izquierdo</translation>
    </message>
    <message>
        <source>&amp;Right board</source>
        <translation>Tablero &amp;derecho</translation>
    </message>
    <message>
        <source>&amp;Table and chart</source>
        <translation>&amp;Tabla y gráfico</translation>
    </message>
    <message>
        <source>Show all methods under the two boards</source>
        <translation>Mostrar todos los métodos bajo los dos tableros</translation>
    </message>
    <message>
        <source>Chart the &amp;whole search</source>
        <translation>&amp;Gráfico hasta el final</translation>
    </message>
    <message>
        <source>Chart the queens placed in all, and not only to the first solution</source>
        <translation>Representar las reinas colocadas en total, no solo hasta la primera solución</translation>
    </message>
    <message>
        <source>Method of the left board</source>
        <translation>Método del tablero izquierdo</translation>
    </message>
    <message>
        <source>Method of the right board</source>
        <translation>Método del tablero derecho</translation>
    </message>
    <message>
        <source>Choose this board&apos;s method</source>
        <translation>Elegir el método de este tablero</translation>
    </message>
    <message>
        <source>Table of all methods</source>
        <translation>Tabla de todos los métodos</translation>
    </message>
    <message>
        <source>The queens that each method places on this puzzle, to its first solution and in all</source>
        <translation>Las reinas que coloca cada método en este problema, hasta su primera solución y en total</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>The comparison</source>
        <translation>La comparación</translation>
    </message>
    <message>
        <source>The next note is on another comparison.</source>
        <translation>La nota siguiente está en otra comparación.</translation>
    </message>
</context>
<context>
    <name>nqueens::ControlBar</name>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>From one step in two seconds to top speed (+ and -)</source>
        <translation>Desde un paso cada dos segundos hasta el ritmo máximo (+ y -)</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>&amp;Método</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Choose the method: how the search prunes and chooses</source>
        <translation>Elegir el método: cómo poda y cómo elige la búsqueda</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Tamaño del tablero</translation>
    </message>
    <message>
        <source>The number of queens, from 1 to %1</source>
        <translation>El número de reinas, de 1 a %1</translation>
    </message>
</context>
<context>
    <name>nqueens::CounterStrip</name>
    <message>
        <source>Counters</source>
        <translation>Contadores</translation>
    </message>
</context>
<context>
    <name>nqueens::EditBoard</name>
    <message>
        <source>Puzzle board</source>
        <translation>Tablero del problema</translation>
    </message>
</context>
<context>
    <name>nqueens::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>&amp;Coordinates</source>
        <translation>&amp;Coordenadas</translation>
    </message>
    <message>
        <source>Number the rows and columns</source>
        <translation>Numerar las filas y las columnas</translation>
    </message>
    <message>
        <source>Se&amp;ntence</source>
        <translation>E&amp;xplicación</translation>
    </message>
    <message>
        <source>Say under the board what it shows</source>
        <translation>Explicar bajo el tablero lo que muestra</translation>
    </message>
    <message>
        <source>Several on a page</source>
        <translation>Varios por página</translation>
    </message>
    <message>
        <source>One a page or file</source>
        <translation>Uno por página o archivo</translation>
    </message>
    <message>
        <source>Slides, one for each note</source>
        <translation>Diapositivas, una por nota</translation>
    </message>
    <message>
        <source>Handout, several on a page</source>
        <translation>Apuntes, varias por página</translation>
    </message>
    <message>
        <source>The tree</source>
        <translation>El árbol</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>El código</translation>
    </message>
    <message>
        <source>From 1</source>
        <translation>Desde 1</translation>
    </message>
    <message>
        <source>From 0</source>
        <translation>Desde 0</translation>
    </message>
    <message>
        <source>Chess coordinates</source>
        <translation>Coordenadas de ajedrez</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> píxeles</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>The first step or solution</source>
        <translation>El primer paso o la primera solución</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>The last step or solution</source>
        <translation>El último paso o la última solución</translation>
    </message>
    <message>
        <source>to</source>
        <translation>hasta</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>&amp;Qué</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Qué se exporta</translation>
    </message>
    <message>
        <source>F&amp;rom</source>
        <translation>&amp;Desde</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>The kind of file</source>
        <translation>El tipo de archivo</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>Di&amp;seño</translation>
    </message>
    <message>
        <source>How several boards are set out</source>
        <translation>Cómo se distribuyen varios tableros</translation>
    </message>
    <message>
        <source>La&amp;yout</source>
        <translation>D&amp;iseño</translation>
    </message>
    <message>
        <source>How the notes are set out</source>
        <translation>Cómo se distribuyen las notas</translation>
    </message>
    <message>
        <source>&amp;Beside it</source>
        <translation>Al &amp;lado</translation>
    </message>
    <message>
        <source>What stands beside the board</source>
        <translation>Lo que aparece junto al tablero</translation>
    </message>
    <message>
        <source>N&amp;odes</source>
        <translation>&amp;Nodos</translation>
    </message>
    <message>
        <source>How the nodes are drawn</source>
        <translation>Cómo se dibujan los nodos</translation>
    </message>
    <message>
        <source>Ord&amp;er</source>
        <translation>&amp;Orden</translation>
    </message>
    <message>
        <source>How the nodes are numbered</source>
        <translation>Cómo se numeran los nodos</translation>
    </message>
    <message>
        <source>De&amp;pth</source>
        <translation>Ni&amp;veles</translation>
    </message>
    <message>
        <source>How many levels are drawn</source>
        <translation>Cuántos niveles se dibujan</translation>
    </message>
    <message>
        <source>N&amp;umbers</source>
        <translation>Nú&amp;meros</translation>
    </message>
    <message>
        <source>How rows and columns are named</source>
        <translation>Cómo se nombran las filas y las columnas</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>The picture&apos;s colours</source>
        <translation>Los colores de la imagen</translation>
    </message>
    <message>
        <source>Wi&amp;dth</source>
        <translation>&amp;Ancho</translation>
    </message>
    <message>
        <source>The picture&apos;s width</source>
        <translation>El ancho de la imagen</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Ritmo</translation>
    </message>
    <message>
        <source>How fast it plays</source>
        <translation>A qué ritmo avanza</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Write the file</source>
        <translation>Guardar el archivo</translation>
    </message>
    <message>
        <source>As in the lesson</source>
        <translation>Como en la lección</translation>
    </message>
    <message>
        <source>As in the window</source>
        <translation>Como en la ventana</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>The range needs two whole numbers from %1 up, the smaller first.</source>
        <translation>El intervalo necesita dos enteros a partir de %1, primero el menor.</translation>
    </message>
    <message>
        <source>%1-handout</source>
        <translation>%1-apuntes</translation>
    </message>
    <message>
        <source>%1. Making the preview…</source>
        <translation>%1. Creando la vista previa…</translation>
    </message>
    <message>
        <source>%1, about %2.</source>
        <extracomment>Such as &quot;20 steps, about 1.5 MB.&quot;</extracomment>
        <translation>%1, aprox. %2.</translation>
    </message>
    <message>
        <source>This will write about %1. Go on?</source>
        <translation>Ocupará alrededor de %1. ¿Continuar?</translation>
    </message>
    <message>
        <source>%1 in numbered files</source>
        <translation>%1 en archivos numerados</translation>
    </message>
    <message>
        <source>Just the board and the queens</source>
        <translation>Solo el tablero y las reinas</translation>
    </message>
    <message>
        <source>Leave out every mark, number and word</source>
        <translation>Omitir todas las marcas, números y palabras</translation>
    </message>
    <message>
        <source>A poster</source>
        <translation>Un póster</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>The size of the poster</source>
        <translation>El tamaño del póster</translation>
    </message>
</context>
<context>
    <name>nqueens::Exporter</name>
    <message>
        <source>Cancelled. No file was changed.</source>
        <translation>Cancelado. No se modificó ningún archivo.</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Save pictures, slides, an animation or data</source>
        <translation>Guardar imágenes, diapositivas, una animación o datos</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Copy the board as picture and text</source>
        <translation>Copiar el tablero como imagen y como texto</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primir…</translation>
    </message>
    <message>
        <source>Print the board or the selected solutions</source>
        <translation>Imprimir el tablero o las soluciones seleccionadas</translation>
    </message>
    <message>
        <source>Another export is still running. Wait for it, or cancel it.</source>
        <translation>Hay otra exportación en curso. Espera a que termine o cancélala.</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>Guardando %1</translation>
    </message>
    <message>
        <source>Saved %1 and the files after it.</source>
        <translation>Se guardaron %1 y los archivos siguientes.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>Imprimiendo</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Enviado a la impresora.</translation>
    </message>
    <message>
        <source>Copy as LaTe&amp;X</source>
        <translation>Copiar como LaTe&amp;X</translation>
    </message>
    <message>
        <source>Copy the board as a TikZ picture</source>
        <translation>Copiar el tablero como figura de TikZ</translation>
    </message>
    <message>
        <source>This computer has no printer. Save the pages as a PDF file, to print them elsewhere?</source>
        <translation>Este equipo no tiene impresora. ¿Guardar las páginas en un archivo PDF para imprimirlas en otro sitio?</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
</context>
<context>
    <name>nqueens::FileField</name>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>El archivo que se va a guardar</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Choose the folder and the name</source>
        <translation>Elegir la carpeta y el nombre</translation>
    </message>
    <message>
        <source>Give the file a name.</source>
        <translation>Ponle un nombre al archivo.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>No existe la carpeta %1.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
</context>
<context>
    <name>nqueens::FilterPanel</name>
    <message>
        <source>%1: used by %2</source>
        <extracomment>%1 is a square, and %2 the number of solutions with a queen on it.</extracomment>
        <translation>%1: se usa en %2</translation>
    </message>
    <message>
        <source>One per symmetry class</source>
        <translation>Una por clase de simetría</translation>
    </message>
    <message>
        <source>Hide rotations and reflections. For empty boards up to size 18.</source>
        <translation>Ocultar giros y reflejos. Para tableros vacíos, hasta el tamaño 18.</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>Show how many solutions use each square. Up to size 18.</source>
        <translation>Mostrar cuántas soluciones usan cada casilla. Hasta el tamaño 18.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Quitar el filtro</translation>
    </message>
    <message>
        <source>Show every solution again</source>
        <translation>Volver a mostrar todas las soluciones</translation>
    </message>
    <message>
        <source>Filter board</source>
        <translation>Tablero del filtro</translation>
    </message>
    <message>
        <source>The arrows move, and Space asks for a queen on that square.</source>
        <translation>Muévete con las flechas; Espacio exige una reina en esa casilla.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Click squares to keep only the solutions with queens there.</source>
        <translation>Marca casillas para ver solo las soluciones que las usan.</translation>
    </message>
    <message numerus="yes">
        <source>The strongest colour marks squares that %# {solution uses|solutions use}.</source>
        <translation>
            <numerusform>El color más intenso marca las casillas que usa %# solución.</numerusform>
            <numerusform>El color más intenso marca las casillas que usan %# soluciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>These need every solution, which is within reach up to size 18.</source>
        <translation>Esto requiere todas las soluciones: solo es posible hasta el tamaño 18.</translation>
    </message>
    <message>
        <source>Only symmetric ones</source>
        <translation>Solo las simétricas</translation>
    </message>
    <message>
        <source>Keep the solutions that a half or a quarter turn leaves unchanged. Up to size 18.</source>
        <translation>Conservar las soluciones que no cambian con media vuelta o un cuarto de vuelta. Hasta el tamaño 18.</translation>
    </message>
    <message>
        <source>These are the solutions of a puzzle. File &gt; New goes back to the empty board.</source>
        <translation>Estas son las soluciones de un problema. Archivo &gt; Nuevo vuelve al tablero vacío.</translation>
    </message>
</context>
<context>
    <name>nqueens::FollowBoard</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>nqueens::FollowPage</name>
    <message>
        <source>The next note is on another program.</source>
        <translation>La siguiente nota trata de otro programa.</translation>
    </message>
    <message>
        <source>&amp;Watch your own program</source>
        <translation>&amp;Ver tu propio programa</translation>
    </message>
    <message>
        <source>Watch your own program search, and see where it goes wrong</source>
        <translation>Ver cómo busca tu propio programa, y dónde falla</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>&amp;Open an output…</source>
        <translation>&amp;Abrir una salida…</translation>
    </message>
    <message>
        <source>Open a file with what a program printed</source>
        <translation>Abrir un archivo con lo que imprimió un programa</translation>
    </message>
    <message>
        <source>Open an output</source>
        <translation>Abrir una salida</translation>
    </message>
    <message>
        <source>&amp;Paste an output</source>
        <translation>&amp;Pegar una salida</translation>
    </message>
    <message>
        <source>Follow the output on the clipboard</source>
        <translation>Seguir la salida que hay en el portapapeles</translation>
    </message>
    <message>
        <source>&amp;Close the output</source>
        <translation>&amp;Cerrar la salida</translation>
    </message>
    <message>
        <source>Put this output away, and show the line to add</source>
        <translation>Retirar esta salida y mostrar la línea que hay que añadir</translation>
    </message>
    <message>
        <source>&amp;First finding</source>
        <translation>&amp;Primer hallazgo</translation>
    </message>
    <message>
        <source>Go to the first step that goes wrong</source>
        <translation>Ir al primer paso que falla</translation>
    </message>
    <message>
        <source>&amp;Next finding</source>
        <translation>&amp;Siguiente hallazgo</translation>
    </message>
    <message>
        <source>Go to the next step that goes wrong</source>
        <translation>Ir al siguiente paso que falla</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Faulty &amp;line</source>
        <translation>&amp;Línea</translation>
    </message>
    <message>
        <source>Show the program&apos;s code, with its faulty line marked</source>
        <translation>Mostrar el código del programa, con la línea errónea marcada</translation>
    </message>
    <message>
        <source>The board at step %1</source>
        <translation>El tablero en el paso %1</translation>
    </message>
    <message>
        <source>A range of steps</source>
        <translation>Un intervalo de pasos</translation>
    </message>
    <message>
        <source>The first finding</source>
        <translation>El primer hallazgo</translation>
    </message>
    <message>
        <source>Replace the output that is shown? It is not saved anywhere.</source>
        <translation>¿Reemplazar la salida que se muestra? No está guardada en ningún sitio.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
</context>
<context>
    <name>nqueens::FollowPlayer</name>
    <message>
        <source>The program reaches no solution.</source>
        <translation>El programa no llega a ninguna solución.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
</context>
<context>
    <name>nqueens::FollowSide</name>
    <message>
        <source>A lesson keeps only the first %1 MB of this output.</source>
        <translation>Una lección solo guarda el comienzo de esta salida, hasta %1 MB.</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Árbol de búsqueda</translation>
    </message>
    <message>
        <source>Solutions found</source>
        <translation>Soluciones encontradas</translation>
    </message>
</context>
<context>
    <name>nqueens::GoToDialog</name>
    <message>
        <source>Go to</source>
        <translation>Ir a</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Go to a step or to a solution</source>
        <translation>Ir a un paso o a una solución</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>The number of the step or solution</source>
        <translation>El número del paso o de la solución</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Ir ahí</translation>
    </message>
    <message>
        <source>Stay at this step</source>
        <translation>Quedarse en este paso</translation>
    </message>
    <message>
        <source>That number is too large. The largest is %1.</source>
        <translation>Ese número es demasiado grande. El máximo es %1.</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2.</source>
        <translation>Un entero de %1 a %2.</translation>
    </message>
    <message>
        <source>A whole number from %1 up. Past the part already searched, it may take a while.</source>
        <translation>Un entero a partir de %1. Más allá de lo ya explorado, puede tardar.</translation>
    </message>
</context>
<context>
    <name>nqueens::GradeOutput</name>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Cancelled. No file was changed.</source>
        <translation>Cancelado. No se modificó ningún archivo.</translation>
    </message>
    <message>
        <source>Save grade sheet</source>
        <translation>Guardar calificaciones</translation>
    </message>
    <message>
        <source>Save the table for a spreadsheet</source>
        <translation>Guardar la tabla para una hoja de cálculo</translation>
    </message>
    <message>
        <source>&amp;Fill in the sheet from Moodle or Canvas…</source>
        <translation>&amp;Rellenar la hoja de Moodle o Canvas…</translation>
    </message>
    <message>
        <source>Put the grades into the sheet that you downloaded, to upload it again</source>
        <translation>Poner las calificaciones en la hoja que descargaste, para volver a subirla</translation>
    </message>
    <message>
        <source>The sheet that you downloaded</source>
        <translation>La hoja que descargaste</translation>
    </message>
    <message>
        <source>Save the grade sheet as CSV</source>
        <translation>Guardar las calificaciones como CSV</translation>
    </message>
    <message>
        <source>Save the grade sheet</source>
        <translation>Guardar las calificaciones</translation>
    </message>
    <message>
        <source>%1 grades.csv</source>
        <translation>%1 calificaciones.csv</translation>
    </message>
    <message>
        <source>For Excel on this &amp;computer…</source>
        <translation>Para Excel en este &amp;equipo…</translation>
    </message>
    <message>
        <source>With co&amp;mmas, and numbers like 0.5…</source>
        <translation>Con &amp;comas (un medio es 0.5)…</translation>
    </message>
    <message>
        <source>With &amp;semicolons, and numbers like 0,5…</source>
        <translation>Con &amp;punto y coma (un medio es 0,5)…</translation>
    </message>
    <message>
        <source>Save feedback…</source>
        <translation>Guardar informes…</translation>
    </message>
    <message>
        <source>Save a zip with a page for each student</source>
        <translation>Guardar un zip con una página por estudiante</translation>
    </message>
    <message>
        <source>Save the feedback</source>
        <translation>Guardar los informes</translation>
    </message>
    <message>
        <source>%1 feedback.zip</source>
        <translation>%1 informes.zip</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Guardar de todos modos</translation>
    </message>
    <message>
        <source>That file is the work of the class. Choose another name.</source>
        <translation>Ese archivo contiene las entregas de la clase. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
</context>
<context>
    <name>nqueens::GrowthChart</name>
    <message>
        <source>Count the solutions of one size after another, and time it</source>
        <translation>Contar las soluciones de un tamaño tras otro y medir el tiempo</translation>
    </message>
    <message>
        <source>Solutions by size</source>
        <translation>Soluciones por tamaño</translation>
    </message>
    <message>
        <source>Time by size</source>
        <translation>Tiempo por tamaño</translation>
    </message>
    <message>
        <source>Growth with the size of an empty board</source>
        <translation>Crecimiento según el tamaño del tablero vacío</translation>
    </message>
    <message>
        <source>The times are those of the colour-split counter, which is far faster than the search on the board.</source>
        <translation>Los tiempos son los del contador por colores, mucho más rápido que la búsqueda del tablero.</translation>
    </message>
    <message>
        <source>Solutions, on a log scale</source>
        <translation>Soluciones, en escala logarítmica</translation>
    </message>
    <message>
        <source>Time of the colour-split counter, on a log scale</source>
        <translation>Tiempo del contador por colores, en escala log.</translation>
    </message>
    <message>
        <source>Cancel size %1, at %2%</source>
        <translation>Cancelar tamaño %1 (%2&#xa0;%)</translation>
    </message>
    <message>
        <source>Measure on this computer</source>
        <translation>Medir en este equipo</translation>
    </message>
    <message>
        <source>Go on to size %1</source>
        <translation>Seguir con el tamaño %1</translation>
    </message>
    <message>
        <source>size %1</source>
        <translation>tamaño %1</translation>
    </message>
</context>
<context>
    <name>nqueens::Help</name>
    <message>
        <source>The arrows scroll, and Esc closes it.</source>
        <translation>Desplázate con las flechas; Esc lo cierra.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>Read the manual</source>
        <translation>Leer el manual</translation>
    </message>
    <message>
        <source>A &amp;first lesson</source>
        <translation>La &amp;primera clase</translation>
    </message>
    <message>
        <source>Read how to teach a first lesson</source>
        <translation>Leer cómo dar la primera clase</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>List every shortcut</source>
        <translation>Ver todos los atajos de teclado</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Acerca de</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Mostrar la versión</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Go to the page before</source>
        <translation>Volver a la página anterior</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Go to the list of pages</source>
        <translation>Ir a la lista de páginas</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>What they do</source>
        <translation>Qué hacen</translation>
    </message>
    <message>
        <source>On a board</source>
        <translation>En un tablero</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move from square to square</source>
        <translation>Moverse de casilla en casilla</translation>
    </message>
    <message>
        <source>Space or Enter</source>
        <translation>Espacio o Intro</translation>
    </message>
    <message>
        <source>Place or remove a queen, or answer with this square</source>
        <translation>Colocar o quitar una reina, o responder con esta casilla</translation>
    </message>
    <message>
        <source>Place or remove a queen</source>
        <translation>Colocar o quitar una reina</translation>
    </message>
    <message>
        <source>X or Del</source>
        <translation>X o Supr</translation>
    </message>
    <message>
        <source>Set up a puzzle: block or free a square</source>
        <translation>Crear un problema: bloquear o desbloquear una casilla</translation>
    </message>
    <message>
        <source>B or Backspace</source>
        <translation>B o Borrar</translation>
    </message>
    <message>
        <source>Predict: say that the search backtracks</source>
        <translation>Predecir: responder que la búsqueda retrocede</translation>
    </message>
    <message>
        <source>PgDown</source>
        <translation>Av&#xa0;Pág</translation>
    </message>
    <message>
        <source>Predict: reveal the answer</source>
        <translation>Predecir: revelar la respuesta</translation>
    </message>
    <message>
        <source>In a presentation</source>
        <translation>En una presentación</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back to the window</source>
        <translation>Volver a la ventana</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>nqueens %1 shows how backtracking solves the N-Queens puzzle.

Qt %2. Vector instructions: %3.</source>
        <translation>nqueens %1 muestra cómo el backtracking (vuelta atrás) resuelve el problema de las N reinas.

Qt %2. Instrucciones vectoriales: %3.</translation>
    </message>
</context>
<context>
    <name>nqueens::Hints</name>
    <message>
        <source>Looking for a hint…</source>
        <translation>Buscando una pista…</translation>
    </message>
    <message>
        <source>You can play on meanwhile.</source>
        <translation>Mientras tanto, puedes seguir jugando.</translation>
    </message>
    <message>
        <source>This puzzle has no solution at all.</source>
        <translation>Este problema no tiene ninguna solución.</translation>
    </message>
    <message>
        <source>However the queens are placed, two attack each other.</source>
        <translation>Se coloquen como se coloquen, siempre hay dos reinas que se atacan.</translation>
    </message>
    <message>
        <source>This board cannot be completed.</source>
        <translation>Este tablero no se puede completar.</translation>
    </message>
    <message>
        <source>Ask again to learn which queen to move.</source>
        <translation>Pide otra pista para saber qué reina mover.</translation>
    </message>
    <message>
        <source>This board can still be completed.</source>
        <translation>Este tablero aún se puede completar.</translation>
    </message>
    <message>
        <source>Ask again to learn where to look next.</source>
        <translation>Pide otra pista para saber por dónde seguir.</translation>
    </message>
    <message>
        <source>The others can stay.</source>
        <translation>Las demás pueden quedarse.</translation>
    </message>
    <message>
        <source>First take back the queens that you placed after her.</source>
        <translation>Antes, quita las reinas que colocaste después de ella.</translation>
    </message>
    <message>
        <source>Move the queen at %1.</source>
        <translation>Mueve la reina que está en %1.</translation>
    </message>
    <message>
        <source>Look at [row|column|rank|file] %1 next.</source>
        <translation>Fíjate ahora en la [fila|columna|fila|columna] %1.</translation>
    </message>
    <message>
        <source>No other has fewer safe squares. Ask again for the square.</source>
        <translation>Ninguna otra tiene menos casillas seguras. Pide otra pista para saber la casilla.</translation>
    </message>
    <message>
        <source>Move her to %1.</source>
        <translation>Muévela a %1.</translation>
    </message>
    <message>
        <source>A queen at %1 leads to a solution.</source>
        <translation>Una reina en %1 lleva a una solución.</translation>
    </message>
</context>
<context>
    <name>nqueens::Homework</name>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>&amp;Hojas de ejercicios…</translation>
    </message>
    <message>
        <source>Make homework sheets with an answer key</source>
        <translation>Crear hojas de ejercicios con su solucionario</translation>
    </message>
    <message>
        <source>&amp;Mark answers…</source>
        <translation>Co&amp;rregir respuestas…</translation>
    </message>
    <message>
        <source>Check what students&apos; programs printed</source>
        <translation>Revisar lo que imprimieron los programas de tus estudiantes</translation>
    </message>
    <message>
        <source>Writing the worksheets</source>
        <translation>Guardando las hojas de ejercicios</translation>
    </message>
    <message>
        <source>Saved %1 and %2</source>
        <translation>Se guardaron %1 y %2</translation>
    </message>
</context>
<context>
    <name>nqueens::Icicle</name>
    <message>
        <source>Whole search</source>
        <translation>Toda la búsqueda</translation>
    </message>
</context>
<context>
    <name>nqueens::Invitation</name>
    <message>
        <source>Press Play, or:</source>
        <translation>Pulsa Iniciar, o:</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>Juega tú</translation>
    </message>
    <message>
        <source>Predict the moves</source>
        <translation>Predice los pasos</translation>
    </message>
    <message>
        <source>Open a lesson with its notes</source>
        <translation>Abrir una lección con sus notas</translation>
    </message>
    <message>
        <source>Ready lessons</source>
        <translation>Lecciones</translation>
    </message>
</context>
<context>
    <name>nqueens::Ladder</name>
    <message>
        <source>Play challenge %1, which has exactly one solution</source>
        <translation>Jugar el reto %1, que tiene una sola solución</translation>
    </message>
    <message>
        <source>Challenges: %1 of %2 solved</source>
        <translation>Retos resueltos: %1 de %2</translation>
    </message>
    <message>
        <source>%1 ✓</source>
        <translation>%1 ✓</translation>
    </message>
</context>
<context>
    <name>nqueens::LessonFiles</name>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save the puzzle, the notes and the view</source>
        <translation>Guardar el problema, las notas y la vista</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Save the lesson under another name</source>
        <translation>Guardar la lección con otro nombre</translation>
    </message>
    <message>
        <source>N-Queens[*]</source>
        <translation>N reinas[*]</translation>
    </message>
    <message>
        <source>%1[*] – N-Queens</source>
        <translation>%1[*] – N reinas</translation>
    </message>
    <message>
        <source>lesson</source>
        <extracomment>A suggested file name.</extracomment>
        <translation>leccion</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Guardar la lección</translation>
    </message>
    <message>
        <source>Lessons (*.nqueens)</source>
        <translation>Lecciones (*.nqueens)</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened here. Replacing it loses those changes.</source>
        <translation>%1 cambió en el disco desde que se abrió aquí. Si lo reemplazas, se perderán esos cambios.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>The program ended with unsaved work, last changed on %1. Recover it?</source>
        <translation>El programa se cerró con trabajo sin guardar (último cambio: %1). ¿Quieres recuperarlo?</translation>
    </message>
    <message>
        <source>The program ended with unsaved work on “%1”, last changed on %2. Recover it?</source>
        <translation>El programa se cerró con trabajo sin guardar en «%1» (último cambio: %2). ¿Quieres recuperarlo?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>Más &amp;tarde</translation>
    </message>
    <message>
        <source>Save the changes to the puzzle and its notes?</source>
        <translation>¿Guardar los cambios del problema y sus notas?</translation>
    </message>
    <message>
        <source>The recovery copy of unsaved work from %1 cannot be opened. A text editor may still show its notes.</source>
        <translation>No se puede abrir la copia de recuperación del trabajo sin guardar del %1. Puede que un editor de texto aún muestre sus notas.</translation>
    </message>
    <message>
        <source>&amp;Keep it</source>
        <translation>&amp;Conservarla</translation>
    </message>
    <message>
        <source>It was left on the computer %1, and may still be open there.</source>
        <translation>Se dejó en el equipo %1 y puede que siga abierto allí.</translation>
    </message>
</context>
<context>
    <name>nqueens::MainWindow</name>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Close the program</source>
        <translation>Cerrar el programa</translation>
    </message>
    <message>
        <source>An export is still running. Quit without it?</source>
        <translation>Hay una exportación en curso. ¿Salir sin terminarla?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingDetail</name>
    <message>
        <source>Findings</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>What was found in the student&apos;s files</source>
        <translation>Lo que se encontró en los archivos de esta entrega</translation>
    </message>
    <message>
        <source>Count this answer as correct</source>
        <translation>Dar esta respuesta por correcta</translation>
    </message>
    <message>
        <source>Count this answer as wrong</source>
        <translation>Dar esta respuesta por incorrecta</translation>
    </message>
    <message>
        <source>Leave this answer without a grade</source>
        <translation>Dejar esta respuesta sin calificar</translation>
    </message>
    <message>
        <source>This student&apos;s points</source>
        <translation>Los puntos de esta entrega</translation>
    </message>
    <message>
        <source>Give this student other points</source>
        <translation>Cambiar los puntos de esta entrega</translation>
    </message>
    <message>
        <source>P&amp;oints</source>
        <translation>P&amp;untos</translation>
    </message>
    <message>
        <source>Your comment, for the student&apos;s feedback</source>
        <translation>Tu comentario, para el informe</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>It goes into the grade sheet and the feedback</source>
        <translation>Aparece en las calificaciones y en el informe</translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Se leyó como %1.</translation>
    </message>
    <message numerus="yes">
        <source>%# {board|boards} of size %1, read as %2.</source>
        <translation>
            <numerusform>%# tablero de tamaño %1, leído como %2.</numerusform>
            <numerusform>%# tableros de tamaño %1, leídos como %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is wrong or missing.</source>
        <translation>No hay errores ni falta nada.</translation>
    </message>
    <message>
        <source>%1 (your decision)</source>
        <extracomment>%1 is a verdict that the teacher has changed.</extracomment>
        <translation>%1 (decisión tuya)</translation>
    </message>
    <message>
        <source>%1 is more than the full points, and was not taken.</source>
        <translation>%1 supera la puntuación máxima y no se aceptó.</translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingDialog</name>
    <message>
        <source>Marking</source>
        <translation>Corrigiendo</translation>
    </message>
    <message>
        <source>Cancelled. The table is as it was before.</source>
        <translation>Cancelado. La tabla queda como estaba.</translation>
    </message>
    <message>
        <source>Open the download…</source>
        <translation>Abrir la descarga…</translation>
    </message>
    <message>
        <source>Mark the zip with the work of a class</source>
        <translation>Corregir el zip con las entregas de una clase</translation>
    </message>
    <message>
        <source>Drop the work of your class here</source>
        <translation>Arrastra aquí las entregas de tu clase</translation>
    </message>
    <message>
        <source>The zip from Moodle or Canvas as it is, a folder, files or text.
What the programs printed is read. Nothing is run.</source>
        <translation>El zip de Moodle o Canvas tal cual, una carpeta, archivos o texto.
Se lee lo que imprimieron los programas. No se ejecuta nada.</translation>
    </message>
    <message>
        <source>What did you ask them to print?</source>
        <translation>¿Qué les pediste que imprimieran?</translation>
    </message>
    <message>
        <source>Mistakes in the class</source>
        <translation>Errores de la clase</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Mark a zip, or add single files</source>
        <translation>Corregir un zip o agregar archivos sueltos</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Abrir carpeta…</translation>
    </message>
    <message>
        <source>Mark the class in a folder</source>
        <translation>Corregir las entregas de una carpeta</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Mark the text on the clipboard</source>
        <translation>Corregir el texto del portapapeles</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Empty the table. Your marks stay saved</source>
        <translation>Vaciar la tabla. Tus correcciones siguen guardadas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Your marks are saved as you go</source>
        <translation>Tus correcciones se guardan automáticamente</translation>
    </message>
    <message>
        <source>Answers to mark</source>
        <translation>Respuestas por corregir</translation>
    </message>
    <message>
        <source>Mark answers</source>
        <translation>Corregir respuestas</translation>
    </message>
    <message>
        <source>Mark answers: %1</source>
        <translation>Corregir respuestas: %1</translation>
    </message>
    <message>
        <source>Correct: %1    Wrong: %2    Needs a look: %3</source>
        <translation>Bien: %1    Mal: %2    Por revisar: %3</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Take back your last change</source>
        <translation>Deshacer tu último cambio</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Make that change again</source>
        <translation>Volver a hacer ese cambio</translation>
    </message>
    <message>
        <source>Your marks are not saved yet, and saving is tried again every few seconds. %1</source>
        <translation>Tus correcciones aún no están guardadas. Se reintenta cada pocos segundos. %1</translation>
    </message>
    <message>
        <source>Continue your marking</source>
        <translation>Seguir corrigiendo</translation>
    </message>
    <message>
        <source>Take over the task, and your marks for the unchanged students</source>
        <translation>Recuperar la tarea y tus correcciones de las entregas sin cambios</translation>
    </message>
    <message>
        <source>Check the size and the students above, too. You can change all that there at any time.</source>
        <translation>Comprueba también arriba el tamaño y los estudiantes. Allí puedes cambiarlo todo cuando quieras.</translation>
    </message>
    <message>
        <source>Next to look at</source>
        <translation>Revisar otra</translation>
    </message>
    <message>
        <source>Go to the next student who needs a look</source>
        <translation>Ir a la siguiente entrega por revisar</translation>
    </message>
    <message>
        <source>Leftover lines</source>
        <translation>Líneas sueltas</translation>
    </message>
    <message>
        <source>Accept or reject each kind of line once, for the whole class</source>
        <translation>Aceptar o rechazar cada tipo de línea una vez para toda la clase</translation>
    </message>
    <message numerus="yes">
        <source>The files of %1 of %# {student|students} are unchanged since you marked them on %2.</source>
        <extracomment>%2 is a date.</extracomment>
        <translation>
            <numerusform>%1 de %# entrega: sin cambios desde que corregiste el %2.</numerusform>
            <numerusform>%1 de %# entregas: sin cambios desde que corregiste el %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Graded: %1</source>
        <translation>Calificados: %1</translation>
    </message>
    <message>
        <source>Leftover lines: %1</source>
        <translation>Líneas sueltas: %1</translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingEvidence</name>
    <message>
        <source>Open the file</source>
        <translation>Abrir archivo</translation>
    </message>
    <message>
        <source>Show a copy of this file in the program for its kind</source>
        <translation>Abrir una copia de este archivo con el programa que le corresponde</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Which of the student&apos;s files is shown</source>
        <translation>Qué archivo de la entrega se muestra</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>The first boards of each kind, the worst first</source>
        <translation>Los primeros tableros de cada tipo, empezando por los peores</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>Archivos modificados</translation>
    </message>
    <message>
        <source>This student&apos;s files have changed since they were marked. Open the class again.</source>
        <translation>Los archivos de esta entrega cambiaron después de corregirlos. Vuelve a abrir las entregas.</translation>
    </message>
    <message>
        <source>No files</source>
        <translation>Sin archivos</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 de %3)</translation>
    </message>
    <message>
        <source>No program on this computer opens %1.</source>
        <translation>Ningún programa de este equipo abre %1.</translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingKinds</name>
    <message>
        <source>Line or file</source>
        <translation>Línea o archivo</translation>
    </message>
    <message>
        <source>Students held back</source>
        <translation>Entregas retenidas</translation>
    </message>
    <message>
        <source>Your decision</source>
        <translation>Tu decisión</translation>
    </message>
    <message>
        <source>Leftover lines</source>
        <translation>Líneas sueltas</translation>
    </message>
    <message>
        <source>One example of each kind</source>
        <translation>Un ejemplo de cada tipo</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Such a line does no harm</source>
        <translation>Una línea así no importa</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Such a line makes an answer wrong</source>
        <translation>Una línea así hace incorrecta la respuesta</translation>
    </message>
    <message>
        <source>Leave open</source>
        <translation>Dejar abierta</translation>
    </message>
    <message>
        <source>Decide for each student</source>
        <translation>Decidir entrega por entrega</translation>
    </message>
    <message>
        <source>Back to the students</source>
        <translation>Volver a los estudiantes</translation>
    </message>
    <message>
        <source>Show the table again</source>
        <translation>Mostrar de nuevo la tabla</translation>
    </message>
    <message>
        <source>These are neither boards, headings nor true totals. Your decision holds for every such line in the class, whatever its numbers are.</source>
        <translation>No son tableros, títulos ni totales verdaderos. Tu decisión vale para toda línea así en la clase, sean cuales sean sus números.</translation>
    </message>
    <message>
        <source>The file %1</source>
        <translation>El archivo %1</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptada</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazada</translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingTable</name>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>One line for each student</source>
        <translation>Una línea por estudiante</translation>
    </message>
    <message>
        <source>With your own verdict, points or comment</source>
        <translation>Con resultado, puntos o comentario tuyos</translation>
    </message>
    <message>
        <source>%1, attempt %2</source>
        <extracomment>%1 is a student, of whose attempts the latest counts.</extracomment>
        <translation>%1, intento %2</translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingTask</name>
    <message>
        <source>The window&apos;s p&amp;uzzle</source>
        <translation>Problema a&amp;bierto</translation>
    </message>
    <message>
        <source>Check its given queens and blocked squares too</source>
        <translation>Comprobar también las reinas fijas y las casillas bloqueadas del problema de la ventana</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>What the students were asked to print</source>
        <translation>Lo que se pidió imprimir</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>Any size of board.</extracomment>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>The size that was set</source>
        <translation>El tamaño que se pidió</translation>
    </message>
    <message>
        <source>Full points</source>
        <translation>Puntos máx.</translation>
    </message>
    <message>
        <source>The points for a correct answer</source>
        <translation>Los puntos por una respuesta correcta</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>&amp;Tarea</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>Ta&amp;maño</translation>
    </message>
    <message>
        <source>Full &amp;points</source>
        <translation>&amp;Puntos máx.</translation>
    </message>
    <message>
        <source>Every solution</source>
        <translation>Todas las soluciones</translation>
    </message>
    <message>
        <source>Each board must be right, and none may be missing.</source>
        <translation>Todos los tableros deben ser correctos, y no puede faltar ninguno.</translation>
    </message>
    <message>
        <source>One or more solutions</source>
        <translation>Una o más soluciones</translation>
    </message>
    <message>
        <source>Each board that is shown must be right.</source>
        <translation>Todos los tableros que aparezcan deben ser correctos.</translation>
    </message>
    <message>
        <source>The last board</source>
        <translation>El último tablero</translation>
    </message>
    <message>
        <source>Earlier boards are steps on the way, as in a local search.</source>
        <translation>Los anteriores son pasos intermedios, como en una búsqueda local.</translation>
    </message>
    <message>
        <source>The number of solutions</source>
        <translation>El número de soluciones</translation>
    </message>
    <message>
        <source>The answer is a count, such as 92.</source>
        <translation>La respuesta es un recuento, como 92.</translation>
    </message>
    <message>
        <source>The saved p&amp;uzzle</source>
        <translation>Pro&amp;blema guardado</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>How the files are shared out among the students</source>
        <translation>Cómo se reparten los archivos entre los estudiantes</translation>
    </message>
    <message numerus="yes">
        <source>%# {student|students}</source>
        <translation>
            <numerusform>%# estudiante</numerusform>
            <numerusform>%# estudiantes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingText</name>
    <message>
        <source>The student&apos;s text</source>
        <translation>El texto de la entrega</translation>
    </message>
    <message>
        <source>What the student handed in</source>
        <translation>Lo que se entregó</translation>
    </message>
    <message>
        <source>… The rest is not shown here.</source>
        <translation>… El resto no se muestra aquí.</translation>
    </message>
</context>
<context>
    <name>nqueens::MarksKeeper</name>
    <message>
        <source>Your latest marks could not be saved. Quit without them?</source>
        <translation>No se pudieron guardar tus últimas correcciones. ¿Salir sin ellas?</translation>
    </message>
</context>
<context>
    <name>nqueens::MethodMenu</name>
    <message>
        <source>Which &amp;squares are tried</source>
        <translation>Qué &amp;casillas se prueban</translation>
    </message>
    <message>
        <source>Which &amp;row or column is next</source>
        <translation>Qué &amp;fila o columna sigue</translation>
    </message>
    <message>
        <source>In which &amp;order</source>
        <translation>En qué &amp;orden</translation>
    </message>
    <message>
        <source>Change this part of the method, and keep the other two</source>
        <translation>Cambiar esta parte del método y mantener las otras dos</translation>
    </message>
</context>
<context>
    <name>nqueens::Mishaps</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>The system could not carry on: %1.</source>
        <translation>El sistema no pudo continuar: %1.</translation>
    </message>
</context>
<context>
    <name>nqueens::NearTree</name>
    <message>
        <source>Search tree</source>
        <translation>Árbol de búsqueda</translation>
    </message>
</context>
<context>
    <name>nqueens::NodeView</name>
    <message>
        <source>Click a node to open it, double-click to go there. Drag to move, turn the wheel to zoom.</source>
        <translation>Haz clic en un nodo para abrirlo, y doble clic para ir ahí. Arrastra para moverte; la rueda acerca y aleja.</translation>
    </message>
</context>
<context>
    <name>nqueens::NoteActions</name>
    <message>
        <source>Pre&amp;vious note</source>
        <translation>Nota &amp;anterior</translation>
    </message>
    <message>
        <source>Go to the lesson&apos;s previous note</source>
        <translation>Ir a la nota anterior de la lección</translation>
    </message>
    <message>
        <source>&amp;Next note</source>
        <translation>Nota &amp;siguiente</translation>
    </message>
    <message>
        <source>Go to the lesson&apos;s next note</source>
        <translation>Ir a la nota siguiente de la lección</translation>
    </message>
    <message>
        <source>&amp;Remove this note</source>
        <translation>El&amp;iminar esta nota</translation>
    </message>
    <message>
        <source>Take the note that is showing out of the lesson</source>
        <translation>Eliminar de la lección la nota que se muestra</translation>
    </message>
    <message>
        <source>Edit, reorder and delete the lesson&apos;s notes</source>
        <translation>Editar, reordenar y eliminar las notas de la lección</translation>
    </message>
    <message>
        <source>Lesson &amp;title…</source>
        <translation>&amp;Título de la lección…</translation>
    </message>
    <message>
        <source>Name the lesson</source>
        <translation>Poner nombre a la lección</translation>
    </message>
    <message>
        <source>This lesson&apos;s notes are for the other order of search. Switch back under View, Convention to add one.</source>
        <translation>Las notas de esta lección son para el otro orden de búsqueda. Para agregar una, vuelve a él en Ver &gt; Convención.</translation>
    </message>
    <message>
        <source>This board is not the lesson&apos;s puzzle. Go to one of its notes first, or start a new lesson.</source>
        <translation>Este tablero no es el problema de la lección. Ve antes a una de sus notas, o empieza una lección nueva.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>The note for step %1:</source>
        <translation>Nota del paso %1:</translation>
    </message>
    <message>
        <source>Discard what you have typed?</source>
        <translation>¿Descartar lo que escribiste?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation>Título de la lección</translation>
    </message>
    <message>
        <source>The lesson&apos;s title:</source>
        <translation>Título de la lección:</translation>
    </message>
    <message>
        <source>Remove this note from the lesson?</source>
        <translation>¿Eliminar esta nota de la lección?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>&amp;Add a note…</source>
        <translation>A&amp;gregar una nota…</translation>
    </message>
    <message>
        <source>Write a new note for what the window shows</source>
        <translation>Escribir una nota nueva sobre lo que muestra la ventana</translation>
    </message>
    <message>
        <source>&amp;Edit this note…</source>
        <translation>&amp;Editar esta nota…</translation>
    </message>
    <message>
        <source>Change the text of the note that is showing</source>
        <translation>Cambiar el texto de la nota que se muestra</translation>
    </message>
    <message>
        <source>A lesson cannot keep a search from your own queens. Choose a method first, or set them up as a puzzle.</source>
        <translation>Una lección no puede guardar una búsqueda desde tus propias reinas. Elige antes un método, o colócalas como un problema.</translation>
    </message>
    <message>
        <source>Slides and n&amp;otes…</source>
        <translation>Diapositivas y &amp;notas…</translation>
    </message>
</context>
<context>
    <name>nqueens::NoteBar</name>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Put the lesson&apos;s notes away</source>
        <translation>Ocultar las notas de la lección</translation>
    </message>
    <message>
        <source>The lesson has no further note.</source>
        <translation>La lección no tiene más notas.</translation>
    </message>
    <message>
        <source>The next note is at step %1.</source>
        <translation>La nota siguiente está en el paso %1.</translation>
    </message>
    <message>
        <source>The next note is on the board of size %1.</source>
        <translation>La nota siguiente está en el tablero de tamaño %1.</translation>
    </message>
    <message>
        <source>This lesson has changed the convention to rows from 1.</source>
        <translation>Esta lección cambió la convención: por filas, desde 1.</translation>
    </message>
    <message>
        <source>This lesson has changed the convention to rows from 0.</source>
        <translation>Esta lección cambió la convención: por filas, desde 0.</translation>
    </message>
    <message>
        <source>This lesson has changed the convention to chess ranks.</source>
        <translation>Esta lección cambió la convención: por filas, como en ajedrez.</translation>
    </message>
    <message>
        <source>This lesson has changed the convention to columns from 1.</source>
        <translation>Esta lección cambió la convención: por columnas, desde 1.</translation>
    </message>
    <message>
        <source>This lesson has changed the convention to columns from 0.</source>
        <translation>Esta lección cambió la convención: por columnas, desde 0.</translation>
    </message>
    <message>
        <source>This lesson has changed the convention to chess files.</source>
        <translation>Esta lección cambió la convención: por columnas, como en ajedrez.</translation>
    </message>
    <message>
        <source>Yours comes back when you close the notes.</source>
        <translation>La tuya vuelve al ocultar las notas.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>The next note is on another page.</source>
        <translation>La nota siguiente está en otra página.</translation>
    </message>
</context>
<context>
    <name>nqueens::Opener</name>
    <message>
        <source>Ready &amp;lessons</source>
        <translation>&amp;Lecciones</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>Start afresh, with an empty board and no notes</source>
        <translation>Empezar de cero, con el tablero vacío y sin notas</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open a lesson or a puzzle file</source>
        <translation>Abrir una lección o el archivo de un problema</translation>
    </message>
    <message>
        <source>&amp;Paste a board</source>
        <translation>&amp;Pegar un tablero</translation>
    </message>
    <message>
        <source>Open the solution, puzzle or lesson on the clipboard</source>
        <translation>Abrir la solución, el problema o la lección del portapapeles</translation>
    </message>
    <message>
        <source>Open this ready lesson</source>
        <translation>Abrir esta lección ya preparada</translation>
    </message>
    <message>
        <source>&amp;Queens</source>
        <translation>&amp;Reinas</translation>
    </message>
    <message numerus="yes">
        <source>The text lists %# {square|squares} for a board of size %1. Does it mean queens or blocked squares?</source>
        <translation>
            <numerusform>El texto enumera %# casilla para un tablero de tamaño %1. ¿Se refiere a reinas o a casillas bloqueadas?</numerusform>
            <numerusform>El texto enumera %# casillas para un tablero de tamaño %1. ¿Se refiere a reinas o a casillas bloqueadas?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Blocked squares</source>
        <translation>Casillas &amp;bloqueadas</translation>
    </message>
    <message>
        <source>A star is a blocked square, but this board has one in each row. Read the stars as queens?</source>
        <translation>Un asterisco es una casilla bloqueada, pero este tablero tiene uno en cada fila. ¿Leer los asteriscos como reinas?</translation>
    </message>
    <message>
        <source>Read as &amp;queens</source>
        <translation>Leer como &amp;reinas</translation>
    </message>
    <message>
        <source>Keep them &amp;blocked</source>
        <translation>Dejarlas &amp;bloqueadas</translation>
    </message>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1 no es un archivo.</translation>
    </message>
    <message>
        <source>The text is no puzzle. %1</source>
        <translation>El texto no describe un problema. %1</translation>
    </message>
    <message numerus="yes">
        <source>The text holds %# {solution|solutions}.</source>
        <translation>
            <numerusform>El texto contiene %# solución.</numerusform>
            <numerusform>El texto contiene %# soluciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Select them</source>
        <translation>&amp;Seleccionarlas</translation>
    </message>
    <message>
        <source>Mark answers</source>
        <translation>Corregir respuestas</translation>
    </message>
    <message>
        <source>Mark it as a student&apos;s answers?</source>
        <translation>¿Corregirlo como respuestas de un estudiante?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Lessons and puzzles (*.nqueens *.param *.txt);;All files (*)</source>
        <translation>Lecciones y problemas (*.nqueens *.param *.txt);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>nqueens::OutputFile</name>
    <message>
        <source>standard output</source>
        <translation>la salida estándar</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: It is a folder.</source>
        <translation>No se puede escribir %1: es una carpeta.</translation>
    </message>
</context>
<context>
    <name>nqueens::OutputView</name>
    <message>
        <source>Click a line to go to its step</source>
        <translation>Haz clic en una línea para ir a su paso</translation>
    </message>
</context>
<context>
    <name>nqueens::PairsChart</name>
    <message>
        <source>Pairs against steps</source>
        <translation>Pares en cada paso</translation>
    </message>
    <message>
        <source>The attacking pairs at each step. Click or drag to go to a step</source>
        <translation>Los pares en conflicto en cada paso. Haz clic o arrastra para ir a un paso</translation>
    </message>
</context>
<context>
    <name>nqueens::Pane</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Close this pane</source>
        <translation>Cerrar este panel</translation>
    </message>
</context>
<context>
    <name>nqueens::PaneColumn</name>
    <message>
        <source>Show the search tree</source>
        <translation>Mostrar el árbol de búsqueda</translation>
    </message>
    <message>
        <source>Show the code and its call stack</source>
        <translation>Mostrar el código y su pila de llamadas</translation>
    </message>
    <message>
        <source>Show what pruning saves</source>
        <translation>Mostrar lo que ahorra la poda</translation>
    </message>
    <message>
        <source>%1 pane</source>
        <translation>Panel %1</translation>
    </message>
</context>
<context>
    <name>nqueens::PictureBox</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>nqueens::PlayPage</name>
    <message>
        <source>Tr&amp;y it</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Solve the board yourself</source>
        <translation>Resolver el tablero a mano</translation>
    </message>
    <message>
        <source>Your board</source>
        <translation>Tu tablero</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>&amp;Quitar última</translation>
    </message>
    <message>
        <source>Lift the queen that you placed last</source>
        <translation>Quitar la última reina que colocaste</translation>
    </message>
    <message>
        <source>Find another</source>
        <translation>Buscar otra</translation>
    </message>
    <message>
        <source>Go on from a solved board</source>
        <translation>Seguir a partir de un tablero resuelto</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>Leave the challenge for an empty board</source>
        <translation>Dejar el reto y pasar a un tablero vacío</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <translation>Siguiente reto</translation>
    </message>
    <message>
        <source>Play the next challenge that is not solved yet</source>
        <translation>Jugar el siguiente reto sin resolver</translation>
    </message>
    <message>
        <source>That queen is given, and stays where she is.</source>
        <translation>Esa reina es fija y no se puede mover.</translation>
    </message>
    <message>
        <source>That square is blocked: no queen may stand on it.</source>
        <translation>Esa casilla está bloqueada: no admite reinas.</translation>
    </message>
    <message>
        <source>This puzzle is solved already.</source>
        <translation>Este problema ya está resuelto.</translation>
    </message>
    <message>
        <source>Two queens attack each other.</source>
        <translation>Hay dos reinas que se atacan.</translation>
    </message>
    <message>
        <source>[Row|Column|Rank|File] %1 has no safe square.</source>
        <translation>La [fila|columna|fila|columna] %1 no tiene casillas seguras.</translation>
    </message>
    <message>
        <source>[Column|Row|File|Rank] %1 has no safe square.</source>
        <translation>La [columna|fila|columna|fila] %1 no tiene casillas seguras.</translation>
    </message>
    <message>
        <source>Take a queen back, and try her somewhere else.</source>
        <translation>Quita una reina y pruébala en otro lugar.</translation>
    </message>
    <message>
        <source>Queens placed: %1 of %2.</source>
        <translation>Reinas colocadas: %1 de %2.</translation>
    </message>
    <message>
        <source>The latest is at %1. Click a queen to lift her, or drag her.</source>
        <translation>La última está en %1. Haz clic en una reina para quitarla, o arrástrala.</translation>
    </message>
    <message numerus="yes">
        <source>Place %# more {queen|queens} so that no two attack each other.</source>
        <translation>
            <numerusform>Coloca %# reina más sin que se ataquen entre sí.</numerusform>
            <numerusform>Coloca %# reinas más sin que se ataquen entre sí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a square, or use the arrows and Space.</source>
        <translation>Haz clic en una casilla, o usa las flechas y Espacio.</translation>
    </message>
    <message>
        <source>No queen may stand on a blocked square, but attacks pass over it.</source>
        <translation>Una casilla bloqueada no admite reinas, pero los ataques la atraviesan.</translation>
    </message>
    <message>
        <source>Challenge %1 of %2</source>
        <translation>Reto %1 de %2</translation>
    </message>
    <message>
        <source>Your solutions of size %1</source>
        <translation>Tus soluciones de tamaño %1</translation>
    </message>
    <message>
        <source>It has exactly one solution.</source>
        <translation>Tiene una sola solución.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar de nuevo</translation>
    </message>
    <message>
        <source>&amp;Watch the computer solve it</source>
        <translation>Ver cómo lo resuelve el pro&amp;grama</translation>
    </message>
    <message>
        <source>&amp;Watch the computer go on from here</source>
        <translation>Ver cómo sigue el pro&amp;grama</translation>
    </message>
</context>
<context>
    <name>nqueens::Playback</name>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Este problema no tiene solución.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
</context>
<context>
    <name>nqueens::PredictPage</name>
    <message>
        <source>Pre&amp;dict</source>
        <translation>Pre&amp;decir</translation>
    </message>
    <message>
        <source>Say where the next queen goes</source>
        <translation>Decir adónde va la siguiente reina</translation>
    </message>
    <message>
        <source>Backtrack</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>No safe square is left here (B)</source>
        <translation>Aquí no quedan casillas seguras (B)</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Show the answer and go on (PgDown)</source>
        <translation>Mostrar la respuesta y seguir (Av&#xa0;Pág)</translation>
    </message>
    <message>
        <source>Prediction board</source>
        <translation>Tablero de predicción</translation>
    </message>
    <message numerus="yes">
        <source>Rounds of %# {question|questions}</source>
        <translation>
            <numerusform>Rondas de %# pregunta</numerusform>
            <numerusform>Rondas de %# preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds up to the next solution</source>
        <translation>Hasta la siguiente solución</translation>
    </message>
    <message>
        <source>Length of a round</source>
        <translation>Duración de la ronda</translation>
    </message>
    <message>
        <source>How many questions a round has</source>
        <translation>Cuántas preguntas tiene una ronda</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>Otra ronda</translation>
    </message>
    <message>
        <source>Start a new score from here</source>
        <translation>Empezar una ronda nueva desde aquí</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Desde cero</translation>
    </message>
    <message>
        <source>Start a new score on the empty board</source>
        <translation>Empezar una ronda nueva con el tablero vacío</translation>
    </message>
    <message>
        <source>Back to watching</source>
        <translation>Ver la búsqueda</translation>
    </message>
    <message>
        <source>Watch the search from here</source>
        <translation>Ver la búsqueda desde aquí</translation>
    </message>
    <message>
        <source>By keyboard: the arrows move, Enter answers, B backtracks and PgDown reveals.</source>
        <translation>Con el teclado: las flechas mueven, Intro responde, B retrocede y Av&#xa0;Pág revela.</translation>
    </message>
    <message>
        <source>Click the square where the next queen goes. %1</source>
        <translation>Haz clic en la casilla de la siguiente reina. %1</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Sin errores.</translation>
    </message>
</context>
<context>
    <name>nqueens::Presenter</name>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>Fill the screen with the board</source>
        <translation>Mostrar el tablero a pantalla completa</translation>
    </message>
    <message>
        <source>Leave the presentation</source>
        <translation>Salir de la presentación</translation>
    </message>
    <message>
        <source>Go back to the window</source>
        <translation>Volver a la ventana</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>In a presentation, blank the screen until the next key</source>
        <translation>En una presentación, apagar la imagen hasta que se pulse una tecla</translation>
    </message>
</context>
<context>
    <name>nqueens::PreviewDialog</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>How the file begins</source>
        <translation>Cómo empieza el archivo</translation>
    </message>
    <message>
        <source>Close without writing a file</source>
        <translation>Cerrar sin guardar ningún archivo</translation>
    </message>
</context>
<context>
    <name>nqueens::PrintGuide</name>
    <message>
        <source>Copy the line for %1</source>
        <translation>Copiar la línea para %1</translation>
    </message>
    <message>
        <source>Then paste or open what it prints, or watch while it runs:</source>
        <translation>Después pega o abre lo que imprime, o míralo mientras se ejecuta:</translation>
    </message>
    <message>
        <source>The output cannot be read.</source>
        <translation>No se puede leer la salida.</translation>
    </message>
    <message>
        <source>Watch your own program search</source>
        <translation>Mira cómo busca tu propio programa</translation>
    </message>
    <message>
        <source>Reading the output…</source>
        <translation>Leyendo la salida…</translation>
    </message>
    <message>
        <source>Add one line that prints the board, just after your program places a queen. Here n is the size, and the list queens holds the column of each row&apos;s queen.</source>
        <translation>Añade una línea que imprima el tablero, justo después de que tu programa coloque una reina. Aquí n es el tamaño, y la lista queens guarda la columna de la reina de cada fila.</translation>
    </message>
    <message>
        <source>If your board is a grid, print all of it.</source>
        <translation>Si tu tablero es una cuadrícula, imprímela entera.</translation>
    </message>
</context>
<context>
    <name>nqueens::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stop this work</source>
        <translation>Detener esta tarea</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open what was saved</source>
        <translation>Abrir lo que se guardó</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Hide this message</source>
        <translation>Ocultar este mensaje</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <extracomment>%1 names the work, such as &quot;Counting&quot;, and %2 is a time, such as &quot;3 minutes&quot;.</extracomment>
        <translation>%1, aprox. %2 más</translation>
    </message>
    <message>
        <source>No program on this computer opens %1.</source>
        <translation>Ningún programa de este equipo abre %1.</translation>
    </message>
</context>
<context>
    <name>nqueens::PuzzleEditor</name>
    <message>
        <source>&amp;Set up a puzzle</source>
        <translation>&amp;Crear un problema</translation>
    </message>
    <message>
        <source>Place queens and block squares, and count the completions</source>
        <translation>Colocar reinas, bloquear casillas y contar las soluciones</translation>
    </message>
    <message>
        <source>Try this puzzle</source>
        <translation>Jugar este problema</translation>
    </message>
    <message>
        <source>Make these the given queens, and solve the rest by hand</source>
        <translation>Dejar fijas estas reinas y resolver el resto a mano</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Reina</translation>
    </message>
    <message>
        <source>A click places or removes a queen</source>
        <translation>Un clic coloca o quita una reina</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloqueo</translation>
    </message>
    <message>
        <source>A click blocks or frees a square</source>
        <translation>Un clic bloquea o desbloquea una casilla</translation>
    </message>
    <message>
        <source>Set up a puzzle</source>
        <translation>Crear un problema</translation>
    </message>
    <message>
        <source>Click to place a queen, drag to move it, and right-click to block a square.</source>
        <translation>Clic: colocar una reina. Arrastrar: moverla. Clic derecho: bloquear una casilla.</translation>
    </message>
    <message>
        <source>By keyboard: the arrows move, Q places a queen, and X or Del blocks.</source>
        <translation>Con el teclado: las flechas mueven, Q coloca una reina, y X o Supr bloquea.</translation>
    </message>
    <message>
        <source>%1 No solution can include that, so there is nothing to search.</source>
        <translation>%1 Ninguna solución lo permite, así que no hay nada que buscar.</translation>
    </message>
    <message>
        <source>The lesson&apos;s notes were written for another puzzle, and will no longer fit their steps. Change the puzzle?</source>
        <translation>Las notas de la lección se escribieron para otro problema y ya no coincidirán con sus pasos. ¿Cambiar el problema?</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Buscando una pista…</translation>
    </message>
    <message>
        <source>Taking away one queen is not enough.</source>
        <translation>No basta con quitar una reina.</translation>
    </message>
    <message>
        <source>Hint: take away the queen at %1.</source>
        <translation>Pista: quita la reina que está en %1.</translation>
    </message>
    <message>
        <source>Hint: a queen at %1 leads to a solution.</source>
        <translation>Pista: una reina en %1 lleva a una solución.</translation>
    </message>
    <message>
        <source>This board has a conflict.</source>
        <translation>Este tablero tiene un conflicto.</translation>
    </message>
    <message>
        <source>Solved: no queen attacks another.</source>
        <translation>Resuelto: ninguna reina ataca a otra.</translation>
    </message>
    <message numerus="yes">
        <source>At least %# {completion|completions}, and still counting.</source>
        <translation>
            <numerusform>Al menos %# solución, y el recuento sigue.</numerusform>
            <numerusform>Al menos %# soluciones, y el recuento sigue.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no way to complete this board.</source>
        <translation>No hay forma de completar este tablero.</translation>
    </message>
    <message numerus="yes">
        <source>There {is exactly|are} %# {completion|completions}.</source>
        <translation>
            <numerusform>Hay exactamente %# solución.</numerusform>
            <numerusform>Hay %# soluciones posibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Queens placed: %1 of %2.</source>
        <translation>Reinas colocadas: %1 de %2.</translation>
    </message>
    <message>
        <source>&amp;Search from here</source>
        <translation>&amp;Buscar desde aquí</translation>
    </message>
</context>
<context>
    <name>nqueens::QueenBoard</name>
    <message>
        <source>%1: a given queen</source>
        <translation>%1: reina fija</translation>
    </message>
    <message>
        <source>%1: a queen</source>
        <translation>%1: reina</translation>
    </message>
    <message>
        <source>%1: blocked</source>
        <translation>%1: bloqueada</translation>
    </message>
    <message>
        <source>%1: attacked</source>
        <translation>%1: atacada</translation>
    </message>
    <message>
        <source>%1: empty</source>
        <translation>%1: vacía</translation>
    </message>
</context>
<context>
    <name>nqueens::RaceTimeline</name>
    <message>
        <source>Timeline of both searches</source>
        <translation>Línea de tiempo de ambas búsquedas</translation>
    </message>
    <message>
        <source>Drag to move both searches</source>
        <translation>Arrastra para mover ambas búsquedas</translation>
    </message>
    <message>
        <source>Queens placed: %1 of %2</source>
        <translation>Reinas colocadas: %1 de %2</translation>
    </message>
    <message>
        <source>Queens placed: %1. The bar covers the %2 reached so far.</source>
        <translation>Reinas colocadas: %1. La barra abarca las %2 alcanzadas.</translation>
    </message>
    <message>
        <source>Hollow marks: first solutions. Filled marks: ends.</source>
        <translation>Hueca: primera solución. Rellena: final.</translation>
    </message>
</context>
<context>
    <name>nqueens::RaceView</name>
    <message>
        <source>Two boards</source>
        <translation>Dos tableros</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>nqueens::RangeBox</name>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>Escribe un entero de %1 a %2.</translation>
    </message>
</context>
<context>
    <name>nqueens::RecentMenu</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Aún no hay archivos</translation>
    </message>
</context>
<context>
    <name>nqueens::Recovery</name>
    <message>
        <source>Unsaved work has no recovery copy, so save often. %1</source>
        <translation>El trabajo sin guardar no tiene copia de recuperación, así que guarda a menudo. %1</translation>
    </message>
</context>
<context>
    <name>nqueens::RepairBoard</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>There is no run to show.</source>
        <translation>No hay ninguna ejecución que mostrar.</translation>
    </message>
    <message>
        <source>Working out the run…</source>
        <translation>Calculando la ejecución…</translation>
    </message>
    <message>
        <source>Which move would you make? Drag a queen, or click a square.</source>
        <translation>¿Qué movimiento harías? Arrastra una reina o haz clic en una casilla.</translation>
    </message>
</context>
<context>
    <name>nqueens::RepairCode</name>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>This code leaves out restarts, given queens and blocked squares.</source>
        <translation>Este código ignora los reinicios, las reinas fijas y las casillas bloqueadas.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lenguaje</translation>
    </message>
    <message>
        <source>The language of the code</source>
        <translation>El lenguaje del código</translation>
    </message>
    <message>
        <source>Copy the program</source>
        <translation>Copiar el programa</translation>
    </message>
    <message>
        <source>Copy the complete program</source>
        <translation>Copiar el programa completo</translation>
    </message>
</context>
<context>
    <name>nqueens::RepairOptions</name>
    <message>
        <source>Sideways moves</source>
        <translation>Mov. laterales</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Reinicios</translation>
    </message>
    <message>
        <source>Greedy</source>
        <extracomment>A kind of start: each queen in turn is put on a least attacked square.</extracomment>
        <translation>Voraz</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>A kind of start.</extracomment>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Your own…</source>
        <extracomment>A kind of start.</extracomment>
        <translation>Propio…</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>How the next move is chosen</source>
        <translation>Cómo se elige el siguiente movimiento</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>How the queens are first laid out. You can also drag them</source>
        <translation>Cómo se colocan las reinas al principio. También puedes arrastrarlas</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed gives the same run</source>
        <translation>La misma semilla da la misma ejecución</translation>
    </message>
    <message numerus="yes">
        <source>Let hill climbing cross a plateau, by up to %# equal {move|moves} in a row</source>
        <translation>
            <numerusform>Permitir que la escalada cruce una meseta con %# movimiento lateral como máximo</numerusform>
            <numerusform>Permitir que la escalada cruce una meseta con hasta %# movimientos laterales seguidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>When the method gives up, start on a new board, up to %# {time|times}</source>
        <translation>
            <numerusform>Si el método se rinde, empezar con otro tablero, hasta %# vez</numerusform>
            <numerusform>Si el método se rinde, empezar con otro tablero, hasta %# veces</numerusform>
        </translation>
    </message>
    <message>
        <source>This method goes up to size %1, so the board has shrunk.</source>
        <translation>Este método llega hasta el tamaño %1, así que el tablero se ha reducido.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>First temperature</source>
        <translation>Temperatura inicial</translation>
    </message>
    <message>
        <source>Annealing starts at this temperature</source>
        <translation>El recocido empieza a esta temperatura</translation>
    </message>
    <message>
        <source>Last temperature</source>
        <translation>Temperatura final</translation>
    </message>
    <message>
        <source>Annealing cools down to this temperature</source>
        <translation>El recocido se enfría hasta esta temperatura</translation>
    </message>
</context>
<context>
    <name>nqueens::RepairPage</name>
    <message>
        <source>&amp;Repair</source>
        <translation>&amp;Reparar</translation>
    </message>
    <message>
        <source>Watch local search repair a full board</source>
        <translation>Ver cómo la búsqueda local repara un tablero lleno</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>&amp;Another start</source>
        <translation>&amp;Otro inicio</translation>
    </message>
    <message>
        <source>Start on a new board, from the next seed</source>
        <translation>Empezar con otro tablero, con la semilla siguiente</translation>
    </message>
    <message>
        <source>&amp;Type or paste a start…</source>
        <translation>Escribir o &amp;pegar un inicio…</translation>
    </message>
    <message>
        <source>Give the first board as numbers, chess squares or a grid</source>
        <translation>Indicar el tablero inicial con números, casillas de ajedrez o una cuadrícula</translation>
    </message>
    <message>
        <source>&amp;My move</source>
        <translation>&amp;Muevo yo</translation>
    </message>
    <message>
        <source>Hide the numbers, and choose the next move yourself</source>
        <translation>Ocultar los números y elegir tú el siguiente movimiento</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Run %# {time|times}</source>
        <translation>
            <numerusform>&amp;Ejecutar %# vez</numerusform>
            <numerusform>&amp;Ejecutar %# veces</numerusform>
        </translation>
    </message>
    <message>
        <source>Find how many starts the method solves, and in how many steps</source>
        <translation>Averiguar cuántos inicios resuelve el método, y en cuántos pasos</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>Show more of the board</source>
        <translation>Mostrar una parte mayor del tablero</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Look closer at the board, down to single squares</source>
        <translation>Ver el tablero más de cerca, hasta distinguir las casillas</translation>
    </message>
    <message>
        <source>&amp;Whole board</source>
        <translation>&amp;Todo el tablero</translation>
    </message>
    <message>
        <source>Show the whole board</source>
        <translation>Mostrar todo el tablero</translation>
    </message>
    <message>
        <source>Working out the run</source>
        <translation>Calculando la ejecución</translation>
    </message>
    <message>
        <source>The board at step %1</source>
        <translation>El tablero en el paso %1</translation>
    </message>
    <message>
        <source>A range of steps</source>
        <translation>Un intervalo de pasos</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>La solución</translation>
    </message>
    <message>
        <source>The last board, which is no solution</source>
        <translation>El último tablero, que no es solución</translation>
    </message>
    <message>
        <source>The column of each row&apos;s queen, or chess squares, or a grid of . and Q:</source>
        <translation>La columna de la reina de cada fila, casillas de ajedrez o una cuadrícula de . y Q:</translation>
    </message>
    <message>
        <source>The row of each column&apos;s queen, or chess squares, or a grid of . and Q:</source>
        <translation>La fila de la reina de cada columna, casillas de ajedrez o una cuadrícula de . y Q:</translation>
    </message>
    <message>
        <source>Your own start</source>
        <translation>Inicio propio</translation>
    </message>
    <message>
        <source>The next note is on another run.</source>
        <translation>La nota siguiente está en otra ejecución.</translation>
    </message>
    <message>
        <source>For more queens, use min-conflicts on the Repair page.</source>
        <translation>Para más reinas, usa mínimos conflictos en la página Reparar.</translation>
    </message>
    <message>
        <source>Large &amp;chart</source>
        <translation>&amp;Gráfico grande</translation>
    </message>
    <message>
        <source>Show the chart of pairs beside the board</source>
        <translation>Mostrar el gráfico de pares junto al tablero</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>The histogram of the runs</source>
        <translation>El histograma de las ejecuciones</translation>
    </message>
</context>
<context>
    <name>nqueens::RepairPlayer</name>
    <message>
        <source>The run was cancelled. Choose another size or start.</source>
        <translation>Se canceló la ejecución. Elige otro tamaño u otro inicio.</translation>
    </message>
    <message>
        <source>In the window, a random start goes up to size %1, since every step is kept. The command nqueens repair goes further.</source>
        <translation>En la ventana, el inicio al azar llega hasta el tamaño %1, porque se guardan todos los pasos. El comando nqueens repair llega más lejos.</translation>
    </message>
    <message>
        <source>This run finds no solution, which proves nothing.</source>
        <translation>Esta ejecución no encuentra solución, lo que no demuestra nada.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Reinicios</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
</context>
<context>
    <name>nqueens::SearchActions</name>
    <message>
        <source>Play or pause the search</source>
        <translation>Iniciar o pausar la búsqueda</translation>
    </message>
    <message>
        <source>Step &amp;on</source>
        <translation>Paso a&amp;delante</translation>
    </message>
    <message>
        <source>Go one step on</source>
        <translation>Avanzar un paso</translation>
    </message>
    <message>
        <source>Step b&amp;ack</source>
        <translation>Paso &amp;atrás</translation>
    </message>
    <message>
        <source>Go one step back</source>
        <translation>Volver al paso anterior</translation>
    </message>
    <message>
        <source>Step o&amp;ver</source>
        <translation>Saltar el su&amp;bárbol</translation>
    </message>
    <message>
        <source>Skip everything that follows from the queen just placed</source>
        <translation>Saltar todo lo que depende de la reina recién colocada</translation>
    </message>
    <message>
        <source>Step ou&amp;t</source>
        <translation>Salir del ni&amp;vel</translation>
    </message>
    <message>
        <source>Finish this row and return to the one before</source>
        <translation>Terminar esta fila y volver a la anterior</translation>
    </message>
    <message>
        <source>Next &amp;backtrack</source>
        <translation>&amp;Retroceso siguiente</translation>
    </message>
    <message>
        <source>Go to the next backtrack</source>
        <translation>Ir al retroceso siguiente</translation>
    </message>
    <message>
        <source>Previous bac&amp;ktrack</source>
        <translation>Retroces&amp;o anterior</translation>
    </message>
    <message>
        <source>Go to the previous backtrack</source>
        <translation>Ir al retroceso anterior</translation>
    </message>
    <message>
        <source>Next &amp;solution</source>
        <translation>Solución si&amp;guiente</translation>
    </message>
    <message>
        <source>Go to the next solution</source>
        <translation>Ir a la solución siguiente</translation>
    </message>
    <message>
        <source>Previous sol&amp;ution</source>
        <translation>Solución ant&amp;erior</translation>
    </message>
    <message>
        <source>Go to the previous solution</source>
        <translation>Ir a la solución anterior</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Ir al comien&amp;zo</translation>
    </message>
    <message>
        <source>Go back to the start</source>
        <translation>Volver al comienzo</translation>
    </message>
    <message>
        <source>&amp;End</source>
        <translation>Ir al &amp;final</translation>
    </message>
    <message>
        <source>Go to the end, or on a large board to the furthest step reached</source>
        <translation>Ir al final o, en un tablero grande, al último paso alcanzado</translation>
    </message>
    <message>
        <source>&amp;Go to…</source>
        <translation>&amp;Ir a…</translation>
    </message>
    <message>
        <source>Go to a step or a solution by its number</source>
        <translation>Ir a un paso o a una solución por su número</translation>
    </message>
    <message>
        <source>Change the si&amp;ze</source>
        <translation>Cambiar el &amp;tamaño</translation>
    </message>
    <message>
        <source>Type another number of queens</source>
        <translation>Escribir otro número de reinas</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Más rá&amp;pido</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>Más &amp;lento</translation>
    </message>
    <message>
        <source>Real &amp;C64 speed</source>
        <translation>Ritmo real del C&amp;64</translation>
    </message>
    <message>
        <source>Play at the pace of a Commodore 64 running BASIC</source>
        <translation>Avanzar al ritmo de un Commodore 64 con BASIC</translation>
    </message>
    <message>
        <source>Pause at eac&amp;h solution</source>
        <translation>Pausar en &amp;cada solución</translation>
    </message>
    <message>
        <source>Stop playing whenever a solution is found</source>
        <translation>Hacer una pausa cada vez que se encuentre una solución</translation>
    </message>
    <message>
        <source>Skip re&amp;jected squares</source>
        <translation>Omitir casillas rec&amp;hazadas</translation>
    </message>
    <message>
        <source>Show only the steps that move a queen or backtrack</source>
        <translation>Mostrar solo los pasos que mueven una reina o retroceden</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pa&amp;usa</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>I&amp;niciar</translation>
    </message>
    <message>
        <source>Gui&amp;ded pace</source>
        <translation>Ritmo g&amp;uiado</translation>
    </message>
    <message>
        <source>Slow down for what is new, and hurry the rest</source>
        <translation>Frenar ante lo nuevo y acelerar el resto</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>Avanzar más rápido</translation>
    </message>
    <message>
        <source>Play more slowly</source>
        <translation>Avanzar más despacio</translation>
    </message>
</context>
<context>
    <name>nqueens::SearchBoard</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>nqueens::SearchPage</name>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Búsqueda</translation>
    </message>
    <message>
        <source>Watch the search</source>
        <translation>Ver la búsqueda</translation>
    </message>
    <message>
        <source>Time&amp;line</source>
        <translation>&amp;Línea de tiempo</translation>
    </message>
    <message>
        <source>Wh&amp;y is it struck out?</source>
        <translation>¿Por &amp;qué está tachada?</translation>
    </message>
    <message>
        <source>Go to the next struck square, and say why it is ruled out</source>
        <translation>Ir a la siguiente casilla tachada y explicar por qué no sirve</translation>
    </message>
</context>
<context>
    <name>nqueens::SearchTimeline</name>
    <message>
        <source>Indexing the search: %1%</source>
        <translation>Indexando la búsqueda: %1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>Too long to index: %# {step|steps} reached so far</source>
        <translation>
            <numerusform>Demasiado larga para indexarla: %# paso hasta ahora</numerusform>
            <numerusform>Demasiado larga para indexarla: %# pasos hasta ahora</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nqueens::SheetDialog</name>
    <message>
        <source>Fill in the sheet</source>
        <translation>Rellenar la hoja</translation>
    </message>
    <message>
        <source>Column of the &amp;IDs</source>
        <translation>Columna de los &amp;ID</translation>
    </message>
    <message>
        <source>Column for the &amp;grades</source>
        <translation>Columna de las &amp;calificaciones</translation>
    </message>
    <message>
        <source>Column for your co&amp;mments</source>
        <translation>Columna de tus co&amp;mentarios</translation>
    </message>
    <message>
        <source>What will be filled in</source>
        <translation>Lo que se rellenará</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Choose one column for the IDs, and another for the grades.</source>
        <translation>Elige una columna para los ID y otra para las calificaciones.</translation>
    </message>
    <message numerus="yes">
        <source>%# {grade goes|grades go} into the sheet. No other cell changes.</source>
        <translation>
            <numerusform>%# calificación va a la hoja. No cambia ninguna otra celda.</numerusform>
            <numerusform>%# calificaciones van a la hoja. No cambia ninguna otra celda.</numerusform>
        </translation>
    </message>
    <message>
        <source>The full points become the sheet&apos;s maximum, %1, and all points follow.</source>
        <translation>La puntuación máxima pasa a ser la de la hoja, %1, y todos los puntos se ajustan.</translation>
    </message>
</context>
<context>
    <name>nqueens::ShelfView</name>
    <message>
        <source>Solutions found</source>
        <translation>Soluciones encontradas</translation>
    </message>
    <message>
        <source>Go to solution %1</source>
        <translation>Ir a la solución %1</translation>
    </message>
</context>
<context>
    <name>nqueens::Sides</name>
    <message>
        <source>Browse</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
</context>
<context>
    <name>nqueens::SlideEditor</name>
    <message>
        <source>The back of a room cannot read all this. Shorten the note, or close a pane.</source>
        <translation>Desde el fondo del aula no se lee todo esto. Acorta la nota o cierra un panel.</translation>
    </message>
    <message>
        <source>Formatting</source>
        <translation>Formato de texto</translation>
    </message>
    <message>
        <source>Show **bold**, *italics*, `code` and lists that begin with - or 1.</source>
        <translation>Mostrar **negrita**, *cursiva*, `código` y listas que empiezan por - o 1.</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Diapositivas</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>El título de la lección</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Go to a step in the window, and press Ctrl+T to write a note there.</source>
        <translation>Ve a un paso en la ventana y pulsa Ctrl+T para escribir ahí una nota.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>The text of the chosen note</source>
        <translation>El texto de la nota elegida</translation>
    </message>
    <message>
        <source>Only you see this, on your own screen.</source>
        <translation>Solo tú lo ves, en tu propia pantalla.</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Recordatorio</translation>
    </message>
    <message>
        <source>A reminder for the speaker, which is in no export</source>
        <translation>Un recordatorio para quien expone, que no sale en ninguna exportación</translation>
    </message>
    <message>
        <source>As suits the distance</source>
        <translation>Según la distancia</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>By playing</source>
        <translation>Reproduciendo</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>De inmediato</translation>
    </message>
    <message>
        <source>Clicker</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>How PageDown gets to this note</source>
        <translation>Cómo llega AvPág a esta nota</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Show this note before the one above</source>
        <translation>Mostrar esta nota antes que la de arriba</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Show this note after the one below</source>
        <translation>Mostrar esta nota después de la de abajo</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Take this note out of the lesson</source>
        <translation>Eliminar esta nota de la lección</translation>
    </message>
    <message>
        <source>Use the window&apos;s view</source>
        <translation>Usar la vista actual</translation>
    </message>
    <message>
        <source>Show this note with the panes and the view that the window has now</source>
        <translation>Mostrar esta nota con los paneles y la vista que tiene ahora la ventana</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Take back the last change to the notes</source>
        <translation>Deshacer el último cambio en las notas</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation>Volver a hacer el cambio</translation>
    </message>
</context>
<context>
    <name>nqueens::SlideStrip</name>
    <message>
        <source>Slides</source>
        <translation>Diapositivas</translation>
    </message>
    <message>
        <source>In the order in which the lesson shows them</source>
        <translation>En el orden en que las muestra la lección</translation>
    </message>
</context>
<context>
    <name>nqueens::SolutionCount</name>
    <message>
        <source>Cou&amp;nt the solutions</source>
        <translation>Contar las &amp;soluciones</translation>
    </message>
    <message>
        <source>Count them without listing them, for sizes 19 to %1</source>
        <translation>Contarlas sin listarlas, para tamaños de 19 a %1</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Counting the solutions of size %1</source>
        <translation>Contando las soluciones del tamaño %1</translation>
    </message>
    <message numerus="yes">
        <source>This puzzle has %# {solution|solutions}, counted in %1.</source>
        <translation>
            <numerusform>Este problema tiene %# solución, contada en %1.</numerusform>
            <numerusform>Este problema tiene %# soluciones, contadas en %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nqueens::SolutionDetail</name>
    <message>
        <source>Show in the search</source>
        <translation>Ver en la búsqueda</translation>
    </message>
    <message>
        <source>Go to the step that found this solution</source>
        <translation>Ir al paso en que se encontró esta solución</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy this solution as picture and text</source>
        <translation>Copiar esta solución como imagen y como texto</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Tal cual</translation>
    </message>
    <message>
        <source>Turned a quarter clockwise</source>
        <translation>Giro de 90° a la derecha</translation>
    </message>
    <message>
        <source>Turned by half</source>
        <translation>Giro de 180°</translation>
    </message>
    <message>
        <source>Turned a quarter anticlockwise</source>
        <translation>Giro de 90° a la izquierda</translation>
    </message>
    <message>
        <source>Mirrored left to right</source>
        <translation>Reflejo de izquierda a derecha</translation>
    </message>
    <message>
        <source>Mirrored top to bottom</source>
        <translation>Reflejo de arriba abajo</translation>
    </message>
    <message>
        <source>Mirrored in the falling diagonal</source>
        <translation>Reflejo en la diagonal descendente</translation>
    </message>
    <message>
        <source>Mirrored in the rising diagonal</source>
        <translation>Reflejo en la diagonal ascendente</translation>
    </message>
    <message>
        <source>Alone in its class: no turn or mirror changes it.</source>
        <translation>Única en su clase: ningún giro ni reflejo la cambia.</translation>
    </message>
    <message>
        <source>A class of 2: a quarter turn leaves it as it is.</source>
        <translation>Clase de 2: un giro de 90° la deja igual.</translation>
    </message>
    <message>
        <source>A class of 4: a half turn leaves it as it is.</source>
        <translation>Clase de 4: un giro de 180° la deja igual.</translation>
    </message>
    <message>
        <source>A class of 8: its turns and mirror images all differ.</source>
        <translation>Clase de 8: todos sus giros y reflejos son distintos.</translation>
    </message>
    <message>
        <source>No solution selected</source>
        <translation>Ninguna solución elegida</translation>
    </message>
    <message>
        <source>Solution %1</source>
        <translation>Solución %1</translation>
    </message>
    <message>
        <source>A solution not yet reached</source>
        <translation>Solución aún no alcanzada</translation>
    </message>
    <message>
        <source>Not reached by this search</source>
        <translation>Esta búsqueda no la alcanza</translation>
    </message>
</context>
<context>
    <name>nqueens::SolutionFinder</name>
    <message>
        <source>These solutions lie beyond what the search can reach, so only the first is shown.</source>
        <translation>Estas soluciones quedan fuera del alcance de la búsqueda, así que solo se muestra la primera.</translation>
    </message>
</context>
<context>
    <name>nqueens::SolutionGrid</name>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>%1 of %2 selected, found by hand</source>
        <translation>Selección: %1 de %2, encontrada a mano</translation>
    </message>
    <message>
        <source>%1 of %2 selected</source>
        <translation>Selección: %1 de %2</translation>
    </message>
    <message>
        <source>%1 ✓</source>
        <translation>%1 ✓</translation>
    </message>
    <message>
        <source>A quarter turn leaves this solution as it is.</source>
        <translation>Un cuarto de vuelta deja esta solución como está.</translation>
    </message>
    <message>
        <source>A half turn leaves this solution as it is.</source>
        <translation>Media vuelta deja esta solución como está.</translation>
    </message>
</context>
<context>
    <name>nqueens::SolutionsPage</name>
    <message>
        <source>S&amp;olutions</source>
        <translation>&amp;Soluciones</translation>
    </message>
    <message>
        <source>Browse the solutions</source>
        <translation>Explorar las soluciones</translation>
    </message>
    <message>
        <source>Find more</source>
        <translation>Buscar más</translation>
    </message>
    <message>
        <source>Search on for another screen of solutions</source>
        <translation>Seguir buscando hasta llenar otra pantalla de soluciones</translation>
    </message>
    <message>
        <source>Reset the collection…</source>
        <translation>Borrar la colección…</translation>
    </message>
    <message>
        <source>Forget the solutions found by hand, and the challenges solved</source>
        <translation>Olvidar las soluciones encontradas a mano y los retos resueltos</translation>
    </message>
    <message>
        <source>Forget the solutions that you found, of every size, and the challenges that you solved?</source>
        <translation>¿Olvidar las soluciones que encontraste, de todos los tamaños, y los retos que resolviste?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Thumbnail size</source>
        <translation>Tamaño de las miniaturas</translation>
    </message>
    <message>
        <source>Show more boards, or larger ones</source>
        <translation>Mostrar más tableros, o más grandes</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>✓ By hand: %1</source>
        <translation>✓ A mano: %1</translation>
    </message>
    <message>
        <source>Solutions that pass the filter</source>
        <translation>Soluciones que cumplen el filtro</translation>
    </message>
    <message>
        <source>Selected solutions</source>
        <translation>Soluciones seleccionadas</translation>
    </message>
    <message numerus="yes">
        <source>At least %# {class|classes}</source>
        <translation>
            <numerusform>Al menos %# clase</numerusform>
            <numerusform>Al menos %# clases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %# {solution|solutions}</source>
        <translation>
            <numerusform>Al menos %# solución</numerusform>
            <numerusform>Al menos %# soluciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {class|classes}</source>
        <extracomment>A class is a solution with its turns and mirror images.</extracomment>
        <translation>
            <numerusform>%# clase</numerusform>
            <numerusform>%# clases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {solution|solutions}</source>
        <translation>
            <numerusform>%# solución</numerusform>
            <numerusform>%# soluciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for the first solution…</source>
        <translation>Buscando la primera solución…</translation>
    </message>
    <message>
        <source>No solution has been found yet.</source>
        <translation>Aún no se ha encontrado ninguna solución.</translation>
    </message>
    <message>
        <source>No class starts with a solution that has queens on all the chosen squares.</source>
        <translation>Ninguna clase empieza por una solución con reinas en todas las casillas elegidas.</translation>
    </message>
    <message>
        <source>No solution has queens on all the chosen squares.</source>
        <translation>Ninguna solución tiene reinas en todas las casillas elegidas.</translation>
    </message>
    <message>
        <source>There is no solution of size %1: however the queens are placed, two attack each other.</source>
        <translation>No hay solución de tamaño %1: se coloquen como se coloquen, siempre hay dos reinas que se atacan.</translation>
    </message>
    <message>
        <source>The given queens and blocked squares leave no solution.</source>
        <translation>Con estas reinas fijas y casillas bloqueadas no hay solución.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Contando</translation>
    </message>
    <message>
        <source>Go to number</source>
        <translation>Ir al número</translation>
    </message>
    <message>
        <source>Solution number</source>
        <translation>Número de la solución</translation>
    </message>
    <message>
        <source>Type the number of a solution, and press Enter</source>
        <translation>Escribe el número de una solución y pulsa Intro</translation>
    </message>
    <message>
        <source>Show in the search</source>
        <translation>Ver en la búsqueda</translation>
    </message>
    <message numerus="yes">
        <source>There {is|are} %# {solution|solutions}.</source>
        <translation>
            <numerusform>Hay %# solución.</numerusform>
            <numerusform>Hay %# soluciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution here is left unchanged by a turn.</source>
        <translation>Ninguna de estas soluciones queda igual tras un giro.</translation>
    </message>
    <message>
        <source>Export the selection…</source>
        <translation>Exportar la selección…</translation>
    </message>
    <message>
        <source>Type one number, from 1 up. To paste a board, click the boards first.</source>
        <translation>Escribe un solo número, a partir de 1. Para pegar un tablero, haz clic antes en los tableros.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %# selected</source>
        <extracomment>%1 is such as &quot;92 solutions&quot;.</extracomment>
        <translation>
            <numerusform>%1, %# seleccionada</numerusform>
            <numerusform>%1, %# seleccionadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nqueens::SpeakerView</name>
    <message>
        <source>For the speaker</source>
        <translation>Para quien expone</translation>
    </message>
    <message>
        <source>Note %1 of %2</source>
        <translation>Nota %1 de %2</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>Siguiente diapositiva</translation>
    </message>
    <message>
        <source>The lesson has no further note.</source>
        <translation>La lección no tiene más notas.</translation>
    </message>
    <message>
        <source>%1 so far. It is %2.</source>
        <extracomment>%1 is how long the presentation has lasted, and %2 the time of day.</extracomment>
        <translation>Llevas %1. Hora: %2.</translation>
    </message>
</context>
<context>
    <name>nqueens::StagePage</name>
    <message>
        <source>The board at step %1</source>
        <translation>El tablero en el paso %1</translation>
    </message>
    <message>
        <source>A range of steps</source>
        <translation>Un intervalo de pasos</translation>
    </message>
    <message>
        <source>All solutions</source>
        <translation>Todas las soluciones</translation>
    </message>
    <message>
        <source>A range of solutions</source>
        <translation>Un intervalo de soluciones</translation>
    </message>
    <message>
        <source>The tree at step %1</source>
        <translation>El árbol en el paso %1</translation>
    </message>
    <message>
        <source>The whole tree</source>
        <translation>El árbol completo</translation>
    </message>
</context>
<context>
    <name>nqueens::StatisticsPane</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>What pruning saves</source>
        <translation>Lo que ahorra la poda</translation>
    </message>
    <message>
        <source>Nodes by depth</source>
        <translation>Nodos por nivel</translation>
    </message>
    <message>
        <source>The counters</source>
        <translation>Los contadores</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>One event: a square rejected, a queen placed or removed, a backtrack or a solution.</source>
        <translation>Un evento: una casilla rechazada, una reina colocada o quitada, un retroceso o una solución.</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Probadas</translation>
    </message>
    <message>
        <source>Squares tested, safe or not.</source>
        <translation>Casillas probadas, seguras o no.</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Colocadas</translation>
    </message>
    <message>
        <source>Queens put on safe squares.</source>
        <translation>Reinas colocadas en casillas seguras.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Quitadas</translation>
    </message>
    <message>
        <source>Queens lifted again.</source>
        <translation>Reinas que se volvieron a quitar.</translation>
    </message>
    <message>
        <source>Backtracks</source>
        <translation>Retrocesos</translation>
    </message>
    <message>
        <source>Times that a row or column had no square left.</source>
        <translation>Veces que una fila o columna se quedó sin casillas.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Full boards found.</source>
        <translation>Tableros completos encontrados.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>Partial boards: the empty one, and one for each queen placed.</source>
        <translation>Tableros parciales: el vacío y uno por cada reina colocada.</translation>
    </message>
    <message>
        <source>Charts of the search&apos;s work. The arrows scroll.</source>
        <translation>Gráficos del trabajo de la búsqueda. Desplázate con las flechas.</translation>
    </message>
</context>
<context>
    <name>nqueens::StatusPanel</name>
    <message>
        <source>Zoom &amp;out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>Show more steps on the timeline</source>
        <translation>Mostrar más pasos en la línea de tiempo</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Show fewer steps on the timeline</source>
        <translation>Mostrar menos pasos en la línea de tiempo</translation>
    </message>
    <message>
        <source>&amp;Whole search</source>
        <translation>&amp;Toda la búsqueda</translation>
    </message>
    <message>
        <source>Show the whole search on the timeline</source>
        <translation>Mostrar toda la búsqueda en la línea de tiempo</translation>
    </message>
    <message>
        <source>Searching. Steps so far: %1. Solutions: at least %2.</source>
        <translation>Buscando. Pasos hasta ahora: %1. Soluciones: al menos %2.</translation>
    </message>
</context>
<context>
    <name>nqueens::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Steps %1 to %2</source>
        <translation>Pasos %1 a %2</translation>
    </message>
    <message>
        <source>At step %1. %2</source>
        <translation>En el paso %1. %2</translation>
    </message>
    <message>
        <source>Step %1. Drag to move, turn the wheel to zoom.</source>
        <translation>Paso %1. Arrastra para moverte; la rueda acerca y aleja.</translation>
    </message>
</context>
<context>
    <name>nqueens::TreePane</name>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Rejected squares</source>
        <translation>Rechazadas</translation>
    </message>
    <message>
        <source>Show rejected squares as leaves</source>
        <translation>Mostrar las casillas rechazadas como hojas</translation>
    </message>
    <message>
        <source>View of the tree</source>
        <translation>Vista del árbol</translation>
    </message>
    <message>
        <source>How much of the tree to show</source>
        <translation>Qué parte del árbol se muestra</translation>
    </message>
    <message>
        <source>Near view</source>
        <translation>De cerca</translation>
    </message>
    <message>
        <source>Every node</source>
        <translation>Todos los nodos</translation>
    </message>
    <message>
        <source>Whole search</source>
        <translation>Toda la búsqueda</translation>
    </message>
    <message>
        <source>The textbook tree, up to size %1</source>
        <translation>El árbol de los libros de texto, hasta el tamaño %1</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom out of the tree</source>
        <translation>Alejar el árbol</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom into the tree</source>
        <translation>Acercar el árbol</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Fit the tree into the pane</source>
        <translation>Ajustar el árbol al panel</translation>
    </message>
</context>
<context>
    <name>nqueens::TrialsCard</name>
    <message>
        <source>Steps of the runs</source>
        <translation>Pasos de las ejecuciones</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Close the runs</source>
        <translation>Cerrar las ejecuciones</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Ejecutando</translation>
    </message>
</context>
<context>
    <name>nqueens::Triumph</name>
    <message>
        <source>Challenge %1 is solved!</source>
        <translation>¡Reto %1 resuelto!</translation>
    </message>
    <message>
        <source>You found solution %1!</source>
        <translation>¡Encontraste la solución %1!</translation>
    </message>
    <message>
        <source>You found a solution!</source>
        <translation>¡Encontraste una solución!</translation>
    </message>
    <message>
        <source>It is a new one.</source>
        <translation>Es nueva.</translation>
    </message>
    <message>
        <source>It is a turn of one that you found before.</source>
        <translation>Es un giro de una que ya tenías.</translation>
    </message>
    <message>
        <source>It is a mirror image of one that you found before.</source>
        <translation>Es un reflejo de una que ya tenías.</translation>
    </message>
    <message>
        <source>You had found this one before.</source>
        <translation>Esta ya la tenías.</translation>
    </message>
    <message numerus="yes">
        <source>You made %# {move|moves}, and the search makes %1 to get here.</source>
        <translation>
            <numerusform>Hiciste %# movimiento; la búsqueda hace %1 para llegar aquí.</numerusform>
            <numerusform>Hiciste %# movimientos; la búsqueda hace %1 para llegar aquí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %# {move|moves}.</source>
        <translation>
            <numerusform>Hiciste %# movimiento.</numerusform>
            <numerusform>Hiciste %# movimientos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nqueens::WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>Hojas de ejercicios</translation>
    </message>
    <message>
        <source>&amp;Trace</source>
        <translation>&amp;Traza</translation>
    </message>
    <message>
        <source>Fill in a trace table</source>
        <translation>Completar una tabla de traza</translation>
    </message>
    <message>
        <source>T&amp;ree</source>
        <translation>Ár&amp;bol</translation>
    </message>
    <message>
        <source>Complete a search tree</source>
        <translation>Completar un árbol de búsqueda</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>Tab&amp;lero</translation>
    </message>
    <message>
        <source>Complete a board</source>
        <translation>Completar un tablero</translation>
    </message>
    <message>
        <source>Stri&amp;ke</source>
        <translation>Tac&amp;har</translation>
    </message>
    <message>
        <source>Strike out the squares that forward checking or arc consistency rules out</source>
        <translation>Tachar las casillas que excluye el forward checking o la consistencia de arco</translation>
    </message>
    <message>
        <source>Repeat the variants</source>
        <translation>Repetir variantes</translation>
    </message>
    <message>
        <source>Several students get the same exercise</source>
        <translation>Varios estudiantes reciben el mismo ejercicio</translation>
    </message>
    <message>
        <source>Show the &amp;answers</source>
        <translation>Ver &amp;respuestas</translation>
    </message>
    <message>
        <source>Preview or print the answer key in place of the sheets</source>
        <translation>Ver o imprimir el solucionario en lugar de las hojas</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>The kinds of exercise on each sheet</source>
        <translation>Los tipos de ejercicio de cada hoja</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>Ta&amp;maño</translation>
    </message>
    <message>
        <source>The number of queens, from %1 to %2</source>
        <translation>El número de reinas, de %1 a %2</translation>
    </message>
    <message>
        <source>&amp;Variants</source>
        <translation>&amp;Variantes</translation>
    </message>
    <message>
        <source>How many different sheets to make</source>
        <translation>Cuántas hojas distintas se crean</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>&amp;Semilla</translation>
    </message>
    <message>
        <source>The same number gives the same sheets, and another gives others</source>
        <translation>El mismo número da las mismas hojas, y otro da hojas distintas</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>&amp;Curso</translation>
    </message>
    <message>
        <source>The title at the top of each sheet</source>
        <translation>El título que encabeza cada hoja</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>&amp;Fecha</translation>
    </message>
    <message>
        <source>The date, as it should be printed</source>
        <translation>La fecha, tal como debe imprimirse</translation>
    </message>
    <message>
        <source>P&amp;oints</source>
        <translation>P&amp;untos</translation>
    </message>
    <message>
        <source>What each exercise is worth</source>
        <translation>Lo que vale cada ejercicio</translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation>I&amp;nstrucciones</translation>
    </message>
    <message>
        <source>Your own words, above the task</source>
        <translation>Tu propio texto, encima del enunciado</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Write the sheets and the answer key as PDF files</source>
        <translation>Guardar las hojas y el solucionario como archivos PDF</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primir…</translation>
    </message>
    <message>
        <source>Print every variant of what the preview shows</source>
        <translation>Imprimir todas las variantes de lo que muestra la vista previa</translation>
    </message>
    <message>
        <source>%1-queens-worksheets</source>
        <translation>%1-reinas-ejercicios</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>Creando la vista previa…</translation>
    </message>
    <message>
        <source>Tick “Repeat the variants”, or ask for fewer or for a larger size.</source>
        <translation>Marca «Repetir variantes», o pide menos o un tamaño mayor.</translation>
    </message>
    <message>
        <source>%1-key.pdf</source>
        <translation>%1-solucionario.pdf</translation>
    </message>
    <message numerus="yes">
        <source>%# {variant|different variants}, in the window&apos;s language and convention. The answers go into a second file beside this one.</source>
        <translation>
            <numerusform>%# variante, con el idioma y la convención de la ventana. El solucionario va en otro archivo, junto a este.</numerusform>
            <numerusform>%# variantes distintas, con el idioma y la convención de la ventana. El solucionario va en otro archivo, junto a este.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;List rejected squares</source>
        <translation>&amp;Incluir casillas rechazadas</translation>
    </message>
    <message>
        <source>The trace has a row for each square that is attacked, too</source>
        <translation>La traza incluye también cada casilla atacada</translation>
    </message>
    <message>
        <source>Met&amp;hod</source>
        <translation>Méto&amp;do</translation>
    </message>
    <message>
        <source>The search that the students follow</source>
        <translation>La búsqueda que siguen los estudiantes</translation>
    </message>
    <message>
        <source>Both have the code %1.</source>
        <translation>Ambos llevan el código %1.</translation>
    </message>
</context>
</TS>
