<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>The size cannot be negative: it must be from 1 to %1.</source>
        <translation>Die Größe kann nicht negativ sein: Erlaubt ist 1 bis %1.</translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;. Allowed: %2.</source>
        <translation>Unbekannte Option „%1“. Erlaubt: %2.</translation>
    </message>
    <message>
        <source>--language must be one of %1, not &apos;%2&apos;.</source>
        <translation>--language erlaubt %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not &apos;%3&apos;.</source>
        <translation>--%1 erlaubt %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>--%1 must be a square from %2,%2 to %3,%3 or from a1 to %4, not &apos;%5&apos;.</source>
        <translation>--%1 muss ein Feld von %2,%2 bis %3,%3 oder von a1 bis %4 sein, nicht „%5“.</translation>
    </message>
    <message>
        <source>Give a size or --puzzle, not both.</source>
        <translation>Geben Sie eine Größe oder --puzzle an, nicht beides.</translation>
    </message>
    <message>
        <source>--queen and --block need --size.</source>
        <translation>--queen und --block brauchen --size.</translation>
    </message>
    <message>
        <source>The size is missing: give a number from 1 to %1.</source>
        <translation>Die Größe fehlt: Geben Sie eine Zahl von 1 bis %1 an.</translation>
    </message>
    <message>
        <source>Unexpected &apos;%1&apos;: give one size, from 1 to %2.</source>
        <translation>„%1“ ist zu viel: Geben Sie genau eine Größe von 1 bis %2 an.</translation>
    </message>
    <message>
        <source>This command cannot write .%1: choose a --format from %2.</source>
        <translation>Dieser Befehl kann .%1 nicht schreiben. Wählen Sie ein --format: %2.</translation>
    </message>
    <message>
        <source>--speed must be steps a second from 0.5 up, guided, max or c64, not &apos;%1&apos;.</source>
        <translation>--speed erlaubt Schritte pro Sekunde ab 0.5, guided, max oder c64, nicht „%1“.</translation>
    </message>
</context>
<context>
    <name>BoardAccount</name>
    <message>
        <source>Line %1 may not be meant as an answer. If it is: %2</source>
        <translation>Textzeile %1 ist vielleicht nicht als Antwort gemeint. Falls doch: %2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Textzeile %1: %2</translation>
    </message>
    <message>
        <source>Line %1: The board repeats the one on line %2.</source>
        <translation>Textzeile %1: Dasselbe Brett steht schon in Textzeile %2.</translation>
    </message>
</context>
<context>
    <name>BoardActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>Die letzte Änderung zurücknehmen</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Er&amp;neut</translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation>Die Änderung wiederherstellen</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>Das Brett leeren</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Get help towards a solution</source>
        <translation>Einen Tipp zur Lösung bekommen</translation>
    </message>
    <message>
        <source>&amp;Search from here</source>
        <translation>Ab hier &amp;suchen</translation>
    </message>
    <message>
        <source>Watch the search go on from these queens</source>
        <translation>Zusehen, wie die Suche von diesen Damen aus weitergeht</translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message>
        <source>No column test</source>
        <translation>Kein Spaltentest</translation>
    </message>
    <message>
        <source>Queens share columns but never a diagonal, so add a test that no earlier queen is in the same column.</source>
        <translation>Damen stehen in derselben Spalte, aber nie auf derselben Diagonale. Prüfen Sie auch, ob schon eine Dame in der Spalte steht.</translation>
    </message>
    <message>
        <source>No diagonal test</source>
        <translation>Kein Diagonalentest</translation>
    </message>
    <message>
        <source>Queens share diagonals but never a column, so also reject a square whose row and column are equally far from an earlier queen&apos;s.</source>
        <translation>Damen stehen auf derselben Diagonale, aber nie in derselben Spalte. Verwerfen Sie ein Feld auch, wenn Zeilen- und Spaltenabstand zu einer früheren Dame gleich sind.</translation>
    </message>
    <message>
        <source>One diagonal only</source>
        <translation>Nur eine Diagonale</translation>
    </message>
    <message>
        <source>Queens attack along diagonals of one slope only, so test both row + column and row − column, or compare absolute differences.</source>
        <translation>Damen bedrohen sich nur in einer der beiden Diagonalrichtungen. Prüfen Sie sowohl Zeile + Spalte als auch Zeile − Spalte, oder vergleichen Sie die Beträge der Differenzen.</translation>
    </message>
    <message>
        <source>Tests neighbours only</source>
        <translation>Nur Nachbarn geprüft</translation>
    </message>
    <message>
        <source>Queens in neighbouring rows are safe but others attack, so test a new queen against every earlier one, not just the last.</source>
        <translation>Damen in Nachbarzeilen stehen sicher, andere bedrohen sich aber. Prüfen Sie eine neue Dame gegen alle früheren, nicht nur gegen die letzte.</translation>
    </message>
    <message>
        <source>Stopped at the first</source>
        <translation>Nur die erste Lösung</translation>
    </message>
    <message>
        <source>The search stops at its first solution, so record it and go on backtracking instead of returning.</source>
        <translation>Die Suche endet bei ihrer ersten Lösung. Halten Sie diese fest und setzen Sie das Backtracking fort, statt abzubrechen.</translation>
    </message>
    <message>
        <source>Only one half</source>
        <translation>Nur eine Hälfte</translation>
    </message>
    <message>
        <source>Every solution starts in one half of the first row, so try the other half too, or add the mirror images.</source>
        <translation>Alle Lösungen beginnen in derselben Hälfte der ersten Zeile. Prüfen Sie auch die andere Hälfte, oder ergänzen Sie die Spiegelbilder.</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Andere Größe</translation>
    </message>
    <message>
        <source>The boards are right but of another size, so run the program with the size that was set.</source>
        <translation>Die Bretter stimmen, haben aber eine andere Größe. Starten Sie das Programm mit der verlangten Größe.</translation>
    </message>
    <message>
        <source>List never copied</source>
        <translation>Liste nicht kopiert</translation>
    </message>
    <message>
        <source>Every stored solution is the same list, which the search went on changing, so store a copy of it each time.</source>
        <translation>Alle gespeicherten Lösungen sind dieselbe Liste, die die Suche weiter verändert hat. Speichern Sie jedes Mal eine Kopie.</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Abgestürzt</translation>
    </message>
    <message>
        <source>The output has an error message, so mend what it names and run the program again.</source>
        <translation>Die Ausgabe enthält eine Fehlermeldung. Beheben Sie den Fehler und starten Sie das Programm erneut.</translation>
    </message>
    <message>
        <source>Only a number</source>
        <translation>Nur eine Zahl</translation>
    </message>
    <message>
        <source>The output has only a number, so print the boards themselves.</source>
        <translation>Die Ausgabe enthält nur eine Zahl. Geben Sie die Bretter selbst aus.</translation>
    </message>
    <message>
        <source>Nothing handed in</source>
        <translation>Nichts abgegeben</translation>
    </message>
    <message>
        <source>There is nothing in it, so save what the program prints to a file and hand that in.</source>
        <translation>Die Abgabe ist leer. Speichern Sie die Ausgabe des Programms in einer Datei und geben Sie diese ab.</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>This is source code, so run it and hand in what it prints.</source>
        <translation>Das ist Quelltext. Führen Sie ihn aus und geben Sie die Ausgabe ab.</translation>
    </message>
</context>
<context>
    <name>FollowNarrator</name>
    <message>
        <source>This is the program&apos;s own search, read from its output.</source>
        <translation>Dies ist die Suche des Programms, gelesen aus seiner Ausgabe.</translation>
    </message>
    <message>
        <source>The queen is lifted from %1.</source>
        <translation>Die Dame auf %1 wird entfernt.</translation>
    </message>
    <message>
        <source>No queen attacks it.</source>
        <translation>Keine Dame bedroht dieses Feld.</translation>
    </message>
    <message>
        <source>A queen is tried at %1, and lifted at once.</source>
        <extracomment>%1 is a square, such as &quot;row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>Eine Dame wird auf %1 geprüft und gleich entfernt.</translation>
    </message>
    <message>
        <source>A queen is placed at %1.</source>
        <translation>Eine Dame wird auf %1 gesetzt.</translation>
    </message>
    <message>
        <source>The queen at %1 is attacked, but it is kept.</source>
        <translation>Die Dame auf %1 ist bedroht, bleibt aber stehen.</translation>
    </message>
    <message>
        <source>A second queen goes into [row|column|rank|file] %1.</source>
        <translation>Eine zweite Dame kommt in [Zeile|Spalte|Reihe|Linie] %1.</translation>
    </message>
    <message>
        <source>The queen at %1 was not lifted.</source>
        <translation>Die Dame auf %1 wurde nicht entfernt.</translation>
    </message>
    <message>
        <source>%1 is safe, but it was never tried.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1 ist sicher, wurde aber nie geprüft.</translation>
    </message>
    <message>
        <source>This board is searched again.</source>
        <translation>Dieses Brett wird noch einmal durchsucht.</translation>
    </message>
    <message>
        <source>The program already had it at line %1.</source>
        <translation>Das Programm hatte es schon in Textzeile %1.</translation>
    </message>
    <message>
        <source>The program searches on.</source>
        <translation>Das Programm sucht weiter.</translation>
    </message>
    <message>
        <source>Pause to read what a step does.</source>
        <translation>Halten Sie an, um zu lesen, was ein Schritt tut.</translation>
    </message>
    <message numerus="yes">
        <source>%# {solution|solutions} lay there.</source>
        <translation>
            <numerusform>Dort lag %# Lösung.</numerusform>
            <numerusform>Dort lagen %# Lösungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %# {solution|solutions} lay there.</source>
        <translation>
            <numerusform>Dort lag mindestens %# Lösung.</numerusform>
            <numerusform>Dort lagen mindestens %# Lösungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No findings so far</source>
        <translation>Bisher kein Befund</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>Kein Befund</translation>
    </message>
    <message numerus="yes">
        <source>%# {finding|findings}</source>
        <translation>
            <numerusform>%# Befund</numerusform>
            <numerusform>%# Befunde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %# {finding|findings}</source>
        <translation>
            <numerusform>Mindestens %# Befund</numerusform>
            <numerusform>Mindestens %# Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>Likely cause: the loop over the [columns|rows|files|ranks] ends too early.</source>
        <translation>Wahrscheinliche Ursache: Die Schleife über die [Spalten|Zeilen|Linien|Reihen] endet zu früh.</translation>
    </message>
    <message>
        <source>Likely cause: the loop over the [columns|rows|files|ranks] starts too late.</source>
        <translation>Wahrscheinliche Ursache: Die Schleife über die [Spalten|Zeilen|Linien|Reihen] beginnt zu spät.</translation>
    </message>
    <message>
        <source>Likely cause: a queen is never lifted, or no &quot;remove&quot; line is printed when it is.</source>
        <translation>Wahrscheinliche Ursache: Eine Dame wird nie entfernt, oder dabei wird kein „remove“ ausgegeben.</translation>
    </message>
    <message>
        <source>Likely cause: a queen is not lifted after its turn.</source>
        <translation>Wahrscheinliche Ursache: Eine Dame wird nach ihrem Versuch nicht entfernt.</translation>
    </message>
    <message>
        <source>The search starts over from the empty board, which may be intended.</source>
        <translation>Die Suche beginnt auf dem leeren Brett von vorn, was Absicht sein kann.</translation>
    </message>
    <message>
        <source>Each skipped square mirrors one that was tried, which may be intended.</source>
        <translation>Jedes ausgelassene Feld spiegelt ein geprüftes, was Absicht sein kann.</translation>
    </message>
    <message>
        <source>The program is still running.</source>
        <translation>Das Programm läuft noch.</translation>
    </message>
    <message>
        <source>The search runs to its end.</source>
        <translation>Die Suche läuft bis zum Ende.</translation>
    </message>
    <message>
        <source>The program stops at its first solution.</source>
        <translation>Das Programm hält bei seiner ersten Lösung an.</translation>
    </message>
    <message>
        <source>The program stops at a solution.</source>
        <translation>Das Programm hält bei einer Lösung an.</translation>
    </message>
    <message numerus="yes">
        <source>The program searches one mirror half, and skips the %# {solution|solutions} of the other.</source>
        <translation>
            <numerusform>Das Programm durchsucht eine Spiegelhälfte und lässt %# Lösung der anderen aus.</numerusform>
            <numerusform>Das Programm durchsucht eine Spiegelhälfte und lässt %# Lösungen der anderen aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The program searches one mirror half, and skips at least %# {solution|solutions} of the other.</source>
        <translation>
            <numerusform>Das Programm durchsucht eine Spiegelhälfte und lässt mindestens %# Lösung der anderen aus.</numerusform>
            <numerusform>Das Programm durchsucht eine Spiegelhälfte und lässt mindestens %# Lösungen der anderen aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading stops here, at the limit of %1 boards or %2 MB.</source>
        <translation>Das Lesen endet hier, an der Grenze von %1 Brettern oder %2 MB.</translation>
    </message>
    <message>
        <source>Reading stops at line %1, which has a queen outside the board of size %2.</source>
        <translation>Das Lesen endet in Textzeile %1: Dort steht eine Dame außerhalb des Bretts der Größe %2.</translation>
    </message>
    <message>
        <source>The output ends here.</source>
        <translation>Die Ausgabe endet hier.</translation>
    </message>
    <message>
        <source>No board is ever full. Either the search stops one queen short, or the last queen is not printed.</source>
        <translation>Kein Brett wird je voll. Entweder endet die Suche eine Dame zu früh, oder die letzte Dame wird nicht ausgegeben.</translation>
    </message>
    <message>
        <source>Print the board each time that a queen is placed, such as [0, 2] or a grid of . and Q. The lines &quot;place ROW COLUMN&quot; and &quot;remove ROW COLUMN&quot; work too.</source>
        <translation>Geben Sie das Brett nach jeder gesetzten Dame aus, etwa als [0, 2] oder als Raster aus . und Q. Auch „place ZEILE SPALTE“ und „remove ZEILE SPALTE“ werden gelesen.</translation>
    </message>
    <message>
        <source>The program has printed no board yet.</source>
        <translation>Das Programm hat noch kein Brett ausgegeben.</translation>
    </message>
    <message>
        <source>This text holds no boards.</source>
        <translation>Dieser Text enthält keine Bretter.</translation>
    </message>
    <message>
        <source>The boards keep stale entries past the current row.</source>
        <translation>Die Bretter behalten hinter der aktuellen Zeile veraltete Einträge.</translation>
    </message>
    <message>
        <source>Print only the rows that are filled, such as queens[:row + 1], or set an entry to -1 when its queen is lifted.</source>
        <translation>Geben Sie nur die besetzten Zeilen aus, etwa queens[:row + 1], oder setzen Sie einen Eintrag auf -1, wenn seine Dame entfernt wird.</translation>
    </message>
    <message>
        <source>These boards do not follow one from another.</source>
        <translation>Diese Bretter gehen nicht auseinander hervor.</translation>
    </message>
    <message>
        <source>The boards are of size %1.</source>
        <translation>Die Bretter haben die Größe %1.</translation>
    </message>
    <message>
        <source>Choose that size.</source>
        <translation>Wählen Sie diese Größe.</translation>
    </message>
    <message>
        <source>Likely cause: the [column|row|file|rank] is not tested, or not in full.</source>
        <translation>Wahrscheinliche Ursache: Die [Spalte|Zeile|Linie|Reihe] wird nicht oder nicht ganz geprüft.</translation>
    </message>
    <message>
        <source>Likely cause: the diagonal from top left to bottom right is not tested, or not in full.</source>
        <translation>Wahrscheinliche Ursache: Die Diagonale von links oben nach rechts unten wird nicht oder nicht ganz geprüft.</translation>
    </message>
    <message>
        <source>Likely cause: the diagonal from top right to bottom left is not tested, or not in full.</source>
        <translation>Wahrscheinliche Ursache: Die Diagonale von rechts oben nach links unten wird nicht oder nicht ganz geprüft.</translation>
    </message>
    <message>
        <source>Likely cause: the diagonals are not tested, or not in full.</source>
        <translation>Wahrscheinliche Ursache: Die Diagonalen werden nicht oder nicht ganz geprüft.</translation>
    </message>
    <message>
        <source>The output ends before every square has been tried.</source>
        <translation>Die Ausgabe endet, bevor jedes Feld probiert wurde.</translation>
    </message>
    <message>
        <source>The boards do not follow one from another, so nothing counts as skipped. Print the board each time that a queen is placed. If you do, a lifted queen may be staying in the list.</source>
        <translation>Die Bretter gehen nicht auseinander hervor, daher gilt nichts als ausgelassen. Geben Sie das Brett nach jeder gesetzten Dame aus. Falls Sie das tun, bleibt vielleicht eine entfernte Dame in der Liste.</translation>
    </message>
    <message>
        <source>No findings, if the size is %1</source>
        <translation>Kein Befund, falls die Größe %1 ist</translation>
    </message>
    <message>
        <source>The output names no size, so it is taken from the largest numbers. If yours is larger, set it.</source>
        <translation>Die Ausgabe nennt keine Größe, daher folgt sie aus den größten Zahlen. Ist Ihr Brett größer, geben Sie die Größe an.</translation>
    </message>
    <message>
        <source>The output has searches of other sizes too. Set the size to follow one of them.</source>
        <translation>Die Ausgabe enthält auch Suchen anderer Größen. Geben Sie die Größe an, um eine davon zu verfolgen.</translation>
    </message>
    <message>
        <source>Likely cause: the loop over the [columns|rows|files|ranks] ends too early or, if the program counts from 0, starts too late.</source>
        <translation>Wahrscheinliche Ursache: Die Schleife über die [Spalten|Zeilen|Linien|Reihen] endet zu früh oder, falls das Programm ab 0 zählt, beginnt zu spät.</translation>
    </message>
    <message>
        <source>If the program ended by itself, it gave up too soon. Check that it undoes each move.</source>
        <translation>Falls das Programm von selbst endete, gab es zu früh auf. Prüfen Sie, ob es jeden Zug zurücknimmt.</translation>
    </message>
    <message>
        <source>No findings, as far as the output shows</source>
        <translation>Kein Befund, soweit die Ausgabe reicht</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <extracomment>Not a translation: the name of this file&apos;s own language, in that language.</extracomment>
        <translation>Deutsch</translation>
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
        <translation>Textzeile %1 meldet einen Fehler: %2</translation>
    </message>
    <message>
        <source>Line %1 looks like source code: %2</source>
        <translation>Textzeile %1 sieht wie Quelltext aus: %2</translation>
    </message>
    <message>
        <source>Line %1 says that something was left out: %2</source>
        <translation>Laut Textzeile %1 wurde etwas ausgelassen: %2</translation>
    </message>
    <message>
        <source>Line %1 may be part of a board that could not be read: %2</source>
        <translation>Textzeile %1 gehört vielleicht zu einem Brett, das nicht lesbar war: %2</translation>
    </message>
    <message>
        <source>Line %1 does not give the true number of solutions: %2</source>
        <translation>Textzeile %1 nennt nicht die wahre Zahl der Lösungen: %2</translation>
    </message>
    <message>
        <source>Line %1 is neither a board, a heading nor the true total: %2</source>
        <translation>Textzeile %1 ist weder Brett noch Überschrift noch die wahre Anzahl: %2</translation>
    </message>
</context>
<context>
    <name>Listings</name>
    <message>
        <source>BACKTRACK</source>
        <extracomment>A comment in BASIC: capitals from A to Z only. In another script, leave it.</extracomment>
        <translation>BACKTRACK</translation>
    </message>
    <message>
        <source>S=1 IF THE SQUARE IS SAFE</source>
        <extracomment>A comment in BASIC: capitals from A to Z only. In another script, leave it.</extracomment>
        <translation>S=1, WENN DAS FELD SICHER IST</translation>
    </message>
    <message>
        <source>no square is left: backtrack</source>
        <extracomment>A comment in a program.</extracomment>
        <translation>kein Feld mehr: Backtrack</translation>
    </message>
    <message>
        <source>backtrack</source>
        <extracomment>A comment in a program.</extracomment>
        <translation>Backtrack</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudocode</translation>
    </message>
    <message>
        <source>procedure if else for each from to while return and report</source>
        <extracomment>The words that are highlighted in your pseudocode.</extracomment>
        <translation>prozedur wenn sonst für jede von bis solange zurück und oder melde wiederhole</translation>
    </message>
    <message>
        <source>queens[%1] $row $column solve</source>
        <extracomment>Its array, row, column and procedure, as you name them.</extracomment>
        <translation>Damen[%1] $row $column löse</translation>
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

prozedur löse($row)
    wenn $row «&gt; n|= n»
        melde Damen @solution
        zurück
    für $column von $first bis «n|n - 1»
        wenn sicher($row, $column) @reject
            Damen[$row] ← $column @place
            löse($row + 1) @resume
            Damen[$row] ← leer @remove
    zurück // kein Feld mehr: Backtrack @backtrack

löse($first) @start</translation>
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
solange $row ≥ $first
    wenn $row «≤|&lt;» n und $column «≤|&lt;» n
        wenn sicher($row, $column) @reject
            Damen[$row] ← $column @place
            $row ← $row + 1
            $column ← $first
        sonst
            $column ← $column + 1
    sonst
        wenn $row «&gt;|=» n
            melde Damen @solution
        $row ← $row - 1 // Backtrack @backtrack
        wenn $row ≥ $first @resume
            $column ← Damen[$row]
            Damen[$row] ← leer @remove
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

prozedur löse($row)
    wenn $row «&gt; n|= n»
        melde Damen @solution
        zurück
    für jede $column ohne Dame
        wenn sicher($row, $column) @reject
            Damen[$row] ← $column @place
            löse($row + 1) @resume
            Damen[$row] ← leer @remove
    zurück // kein Feld mehr: Backtrack @backtrack

löse($first) @start</translation>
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

prozedur freieFelder()
    für jede offene $row
        frei[$row] ← ihre unbedrohten Felder
    zurück frei

prozedur löse($row)
    wenn $row «&gt; n|= n»
        melde Damen @solution
        zurück
    frei ← freieFelder()
    wenn kein frei[offene $row] leer ist
        für jede $column in frei[$row]
            Damen[$row] ← $column @place
            löse($row + 1) @resume
            Damen[$row] ← leer @remove
    zurück // Backtrack @backtrack

löse($first) @start</translation>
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

prozedur freieFelder()
    für jede offene $row
        frei[$row] ← ihre unbedrohten Felder
    zurück frei

prozedur löse()
    wenn keine $row offen ist
        melde Damen @solution
        zurück
    frei ← freieFelder()
    $row ← erste offene mit kleinstem frei
    für jede $column in frei[$row]
        Damen[$row] ← $column @place
        löse() @resume
        Damen[$row] ← leer @remove
    zurück // kein Feld mehr: Backtrack @backtrack

löse() @start</translation>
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

prozedur freieFelder()
    für jede offene $row
        frei[$row] ← ihre unbedrohten Felder
    solange kein frei[$row] leer ist
        Welle ← Felder, die alle freien einer
                anderen offenen $row bedrohen
        wenn Welle leer ist
            zurück frei
        entferne Welle aus frei
    zurück frei

prozedur löse($row)
    wenn $row «&gt; n|= n»
        melde Damen @solution
        zurück
    frei ← freieFelder()
    wenn kein frei[offene $row] leer ist
        für jede $column in frei[$row]
            Damen[$row] ← $column @place
            löse($row + 1) @resume
            Damen[$row] ← leer @remove
    zurück // Backtrack @backtrack

löse($first) @start</translation>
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

prozedur freieFelder()
    für jede offene $row
        frei[$row] ← ihre unbedrohten Felder
    solange kein frei[$row] leer ist
        Welle ← Felder, die alle freien einer
                anderen offenen $row bedrohen
        wenn Welle leer ist
            zurück frei
        entferne Welle aus frei
    zurück frei

prozedur löse()
    wenn keine $row offen ist
        melde Damen @solution
        zurück
    frei ← freieFelder()
    $row ← erste offene mit kleinstem frei
    für jede $column in frei[$row]
        Damen[$row] ← $column @place
        löse() @resume
        Damen[$row] ← leer @remove
    zurück // kein Feld mehr: Backtrack @backtrack

löse() @start</translation>
    </message>
    <message>
        <source>no open $row is empty</source>
        <extracomment>A comment in a program.</extracomment>
        <translation>jede offene $row hat ein Feld</translation>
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
        <translation>für jede $row
    setze Dame auf ein am wenigsten bedrohtes Feld @start @remove</translation>
    </message>
    <message>
        <source>for each $row
    put a queen on a random square @start @remove</source>
        <extracomment>Keep each line in its place, with its @marks at its end.</extracomment>
        <translation>für jede $row
    setze Dame auf ein zufälliges Feld @start @remove</translation>
    </message>
    <message>
        <source>queens ← [$queens] @start @remove</source>
        <extracomment>Keep each line in its place, with its @marks at its end.</extracomment>
        <translation>Damen ← [$queens] @start @remove</translation>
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
        <translation>wiederhole $limit Mal
    $row ← die einer zufälligen bedrohten Dame
    $column ← eine dort am wenigsten bedrohte
    Damen[$row] ← $column // darf bleiben @place @reject
    wenn Paare = 0
        zurück Damen @solution
zurück Fehlschlag // beweist nichts @backtrack</translation>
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
        <translation>solange Paare &gt; 0
    Zug ← einer mit den wenigsten Paaren
    seitwärts ← gleich gute Züge in Folge, samt Zug
    wenn Paare steigen oder seitwärts &gt; $sideways
        zurück Fehlschlag // steckt fest @backtrack
    führe Zug aus @place
zurück Damen @solution</translation>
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
        <translation>Temperatur ← $hot
wiederhole $limit Mal
    Zug ← ein zufälliger
    Plus ← Paare, die er hinzufügt
    wenn Plus ≤ 0 oder Zufall &lt; exp(-Plus / Temperatur)
        führe Zug aus @place
    sonst
        verwirf Zug @reject
    wenn Paare = 0
        zurück Damen @solution
    senke Temperatur ein wenig
zurück Fehlschlag // beweist nichts @backtrack</translation>
    </message>
    <message>
        <source>in pairs, by this move</source>
        <extracomment>A comment in a program.</extracomment>
        <translation>an Paaren, durch diesen Zug</translation>
    </message>
    <message>
        <source>refused</source>
        <extracomment>A comment in a program.</extracomment>
        <translation>verworfen</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>%1 was set aside as source code.</source>
        <translation>%1 ist Quelltext und wurde nicht gewertet.</translation>
    </message>
    <message>
        <source>Solutions can be counted only up to size 18, and this is size %1.</source>
        <translation>Lösungen lassen sich nur bis Größe 18 zählen, und dies ist Größe %1.</translation>
    </message>
    <message>
        <source>The count is %1, and should be %2.</source>
        <translation>Die Anzahl ist %1, richtig wäre %2.</translation>
    </message>
    <message>
        <source>There is a solution, such as %1.</source>
        <translation>Es gibt eine Lösung, zum Beispiel %1.</translation>
    </message>
    <message numerus="yes">
        <source>Missing: %1 of the %# {solution|solutions}, such as %2.</source>
        <translation>
            <numerusform>Nicht gefunden: %1 von %# Lösung, zum Beispiel %2.</numerusform>
            <numerusform>Nicht gefunden: %1 von %# Lösungen, zum Beispiel %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>None is missing if the boards in another form are answers of their own, and not the same ones by columns.</source>
        <translation>Es fehlt keine, falls die Bretter in anderer Form eigene Antworten sind und nicht dieselben, spaltenweise geschrieben.</translation>
    </message>
    <message>
        <source>It holds a picture, which was not read.</source>
        <translation>Es enthält ein Bild, das nicht gelesen wurde.</translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %1 boards or %2 numbers. The program may have run without end.</source>
        <translation>Das Lesen endete an der Grenze von %1 Brettern oder %2 Zahlen. Vielleicht lief das Programm endlos.</translation>
    </message>
    <message>
        <source>a claim that there is no solution</source>
        <extracomment>It completes &quot;Read as %1.&quot;</extracomment>
        <translation>Aussage, dass es keine Lösung gibt</translation>
    </message>
    <message>
        <source>a count of solutions</source>
        <translation>Anzahl der Lösungen</translation>
    </message>
    <message numerus="yes">
        <source>%# right {board|boards} of another size {was|were} set aside.</source>
        <translation>
            <numerusform>%# richtiges Brett anderer Größe wurde nicht gewertet.</numerusform>
            <numerusform>%# richtige Bretter anderer Größe wurden nicht gewertet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# more {board is|boards are} wrong or repeated.</source>
        <translation>
            <numerusform>%# weiteres Brett ist falsch oder doppelt.</numerusform>
            <numerusform>%# weitere Bretter sind falsch oder doppelt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The size (--size) may settle it.</source>
        <translation>Die Größe (--size) kann das klären.</translation>
    </message>
    <message>
        <source>The size may settle it.</source>
        <translation>Die Größe kann das klären.</translation>
    </message>
    <message>
        <source>No board is a solution.</source>
        <translation>Kein Brett ist eine Lösung.</translation>
    </message>
    <message>
        <source>There is no solution, and it does not say so.</source>
        <translation>Es gibt keine Lösung, und das steht nicht da.</translation>
    </message>
    <message>
        <source>It does not tell its size. Set the size (--size).</source>
        <translation>Die Größe geht daraus nicht hervor. Geben Sie sie an (--size).</translation>
    </message>
    <message>
        <source>It does not tell its size. Set the size.</source>
        <translation>Die Größe geht daraus nicht hervor. Geben Sie sie an.</translation>
    </message>
    <message>
        <source>No count was found in it.</source>
        <translation>Es wurde keine Anzahl gefunden.</translation>
    </message>
    <message>
        <source>No board was found in it.</source>
        <translation>Es wurde kein Brett gefunden.</translation>
    </message>
    <message>
        <source>%1 was set aside, since a README or a receipt is never an answer.</source>
        <translation>%1 wurde beiseitegelegt, da ein README oder eine Quittung nie als Antwort gilt.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suche</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>&amp;Unterricht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>MethodNarrator</name>
    <message>
        <source>Plain</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Unused columns</source>
        <translation>Freie Spalten</translation>
    </message>
    <message>
        <source>Forward checking</source>
        <translation>Forward Checking</translation>
    </message>
    <message>
        <source>Fewest squares first</source>
        <translation>Wenigste Felder zuerst</translation>
    </message>
    <message>
        <source>Arc consistency</source>
        <translation>Kantenkonsistenz</translation>
    </message>
    <message>
        <source>Arc consistency, fewest first</source>
        <translation>Kantenkonsistenz + MRV</translation>
    </message>
    <message>
        <source>%1, fewest first</source>
        <translation>%1 + MRV</translation>
    </message>
    <message>
        <source>%1, from the middle</source>
        <translation>%1, ab der Mitte</translation>
    </message>
    <message>
        <source>%1, least constraining</source>
        <translation>%1 + LCV</translation>
    </message>
    <message>
        <source>Try every square, and reject those that are attacked</source>
        <translation>Jedes Feld prüfen und die bedrohten verwerfen</translation>
    </message>
    <message>
        <source>Skip the columns that already hold a queen</source>
        <translation>Spalten auslassen, in denen schon eine Dame steht</translation>
    </message>
    <message>
        <source>Strike out attacked squares, and backtrack as soon as a row has none left</source>
        <translation>Bedrohte Felder streichen und zurückgehen, sobald eine Zeile kein freies mehr hat</translation>
    </message>
    <message>
        <source>Check forward, and fill the row with the fewest squares left first</source>
        <translation>Forward Checking; die Zeile mit den wenigsten freien Feldern kommt zuerst dran</translation>
    </message>
    <message>
        <source>Check forward, and also drop every square that would empty a row</source>
        <translation>Forward Checking; dazu jedes Feld ausschließen, das einer Zeile alle freien Felder nähme</translation>
    </message>
    <message>
        <source>Keep arc consistency, and fill the row with the fewest squares left first</source>
        <translation>Kantenkonsistenz; die Zeile mit den wenigsten freien Feldern kommt zuerst dran</translation>
    </message>
    <message>
        <source>Every square</source>
        <translation>Alle Felder</translation>
    </message>
    <message>
        <source>Those in unused columns</source>
        <translation>Die in freien Spalten</translation>
    </message>
    <message>
        <source>The squares left (forward checking)</source>
        <translation>Die freien Felder (Forward Checking)</translation>
    </message>
    <message>
        <source>The squares left after waves (arc consistency)</source>
        <translation>Die nach den Wellen freien (Kantenkonsistenz)</translation>
    </message>
    <message>
        <source>The first open one</source>
        <translation>Die erste offene</translation>
    </message>
    <message>
        <source>The one with the fewest squares left (MRV)</source>
        <translation>Die mit den wenigsten freien Feldern (MRV)</translation>
    </message>
    <message>
        <source>From the first to the last</source>
        <translation>Vom ersten zum letzten</translation>
    </message>
    <message>
        <source>From the middle outwards</source>
        <translation>Von der Mitte nach außen</translation>
    </message>
    <message>
        <source>Least constraining first (LCV)</source>
        <translation>Geringste Einschränkung zuerst (LCV)</translation>
    </message>
    <message>
        <source>A column that holds a queen is skipped.</source>
        <translation>Eine Spalte mit Dame wird ausgelassen.</translation>
    </message>
    <message>
        <source>A row that holds a queen is skipped.</source>
        <translation>Eine Zeile mit Dame wird ausgelassen.</translation>
    </message>
    <message>
        <source>Each queen strikes out the squares that it attacks.</source>
        <translation>Jede Dame streicht die Felder, die sie bedroht.</translation>
    </message>
    <message>
        <source>Queens strike out squares, and waves drop those that would empty a row.</source>
        <translation>Damen streichen Felder, und Wellen schließen jene aus, die einer Zeile alle freien Felder nähmen.</translation>
    </message>
    <message>
        <source>Queens strike out squares, and waves drop those that would empty a column.</source>
        <translation>Damen streichen Felder, und Wellen schließen jene aus, die einer Spalte alle freien Felder nähmen.</translation>
    </message>
    <message>
        <source>The rows are filled from the top.</source>
        <translation>Die Zeilen werden von oben besetzt.</translation>
    </message>
    <message>
        <source>The columns are filled from the left.</source>
        <translation>Die Spalten werden von links besetzt.</translation>
    </message>
    <message>
        <source>The row with the fewest squares left is filled first.</source>
        <translation>Die Zeile mit den wenigsten freien Feldern wird zuerst besetzt.</translation>
    </message>
    <message>
        <source>The column with the fewest squares left is filled first.</source>
        <translation>Die Spalte mit den wenigsten freien Feldern wird zuerst besetzt.</translation>
    </message>
    <message>
        <source>Squares are tried from left to right.</source>
        <translation>Die Felder werden von links nach rechts geprüft.</translation>
    </message>
    <message>
        <source>Squares are tried from top to bottom.</source>
        <translation>Die Felder werden von oben nach unten geprüft.</translation>
    </message>
    <message>
        <source>Squares are tried from the middle outwards.</source>
        <translation>Die Felder werden von der Mitte nach außen geprüft.</translation>
    </message>
    <message>
        <source>The square that strikes out the fewest is tried first.</source>
        <translation>Zuerst wird das Feld geprüft, das am wenigsten streicht.</translation>
    </message>
    <message>
        <source>[Row|Column|Rank|File] %1 is the last open one.</source>
        <translation>[Zeile|Spalte|Reihe|Linie] %1 ist die letzte offene.</translation>
    </message>
    <message>
        <source>[Row|Column|Rank|File] %1 is the first open one.</source>
        <translation>[Zeile|Spalte|Reihe|Linie] %1 ist die erste offene.</translation>
    </message>
    <message>
        <source>[Row|Column|Rank|File] %1 is the first with the fewest squares left: %2.</source>
        <translation>[Zeile|Spalte|Reihe|Linie] %1 ist die erste mit den wenigsten freien Feldern: %2.</translation>
    </message>
    <message>
        <source>[Row|Column|Rank|File] %1 has the fewest squares left: %2.</source>
        <translation>[Zeile|Spalte|Reihe|Linie] %1 hat die wenigsten freien Felder: %2.</translation>
    </message>
    <message>
        <source>This is its only square left.</source>
        <translation>Dies ist ihr einziges freies Feld.</translation>
    </message>
    <message>
        <source>No untried square left is nearer the middle.</source>
        <translation>Kein ungeprüftes freies Feld liegt näher an der Mitte.</translation>
    </message>
    <message>
        <source>No untried square left strikes out fewer.</source>
        <translation>Kein ungeprüftes freies Feld streicht weniger.</translation>
    </message>
    <message>
        <source>This is its first square left.</source>
        <translation>Dies ist ihr erstes freies Feld.</translation>
    </message>
    <message>
        <source>This is its next square left.</source>
        <translation>Dies ist ihr nächstes freies Feld.</translation>
    </message>
    <message>
        <source>The queen strikes out no square.</source>
        <translation>Die Dame streicht kein Feld.</translation>
    </message>
    <message numerus="yes">
        <source>The queen strikes out %# {square|squares}.</source>
        <translation>
            <numerusform>Die Dame streicht %# Feld.</numerusform>
            <numerusform>Die Dame streicht %# Felder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waves drop %# more {square|squares}.</source>
        <translation>
            <numerusform>Wellen schließen %# weiteres Feld aus.</numerusform>
            <numerusform>Wellen schließen %# weitere Felder aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dead end is seen %# {row|rows} ahead.</source>
        <translation>
            <numerusform>Die Sackgasse zeigt sich %# Zeile im Voraus.</numerusform>
            <numerusform>Die Sackgasse zeigt sich %# Zeilen im Voraus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dead end is seen %# {column|columns} ahead.</source>
        <translation>
            <numerusform>Die Sackgasse zeigt sich %# Spalte im Voraus.</numerusform>
            <numerusform>Die Sackgasse zeigt sich %# Spalten im Voraus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dead end is seen %# open {row|rows} ahead, counting from the top.</source>
        <translation>
            <numerusform>Die Sackgasse zeigt sich %# offene Zeile im Voraus, von oben gezählt.</numerusform>
            <numerusform>Die Sackgasse zeigt sich %# offene Zeilen im Voraus, von oben gezählt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dead end is seen %# open {column|columns} ahead, counting from the left.</source>
        <translation>
            <numerusform>Die Sackgasse zeigt sich %# offene Spalte im Voraus, von links gezählt.</numerusform>
            <numerusform>Die Sackgasse zeigt sich %# offene Spalten im Voraus, von links gezählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>No untried square is nearer the middle.</source>
        <translation>Kein ungeprüftes Feld liegt näher an der Mitte.</translation>
    </message>
    <message>
        <source>A queen goes to %1, and empties [row|column|rank|file] %2.</source>
        <translation>Eine Dame kommt auf %1. In [Zeile|Spalte|Reihe|Linie] %2 bleibt nichts frei.</translation>
    </message>
    <message>
        <source>A queen goes to %1.</source>
        <translation>Eine Dame kommt auf %1.</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>Das Brett ist voll.</translation>
    </message>
    <message>
        <source>Even now, [row|column|rank|file] %1 has no square left.</source>
        <translation>Schon jetzt hat [Zeile|Spalte|Reihe|Linie] %1 kein freies Feld.</translation>
    </message>
    <message>
        <source>Backtrack: [row|column|rank|file] %1 has no square left.</source>
        <translation>Backtrack: [Zeile|Spalte|Reihe|Linie] %1 hat kein freies Feld mehr.</translation>
    </message>
    <message>
        <source>The squares that it struck out are back.</source>
        <translation>Was sie gestrichen hatte, ist wieder frei.</translation>
    </message>
    <message>
        <source>%1 is struck out.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1 ist gestrichen.</translation>
    </message>
    <message>
        <source>%1 is dropped in wave %2.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1 wird in Welle %2 ausgeschlossen.</translation>
    </message>
    <message>
        <source>A queen there would attack every square that [row|column|rank|file] %1 had left.</source>
        <translation>Eine Dame dort würde alle Felder bedrohen, die in [Zeile|Spalte|Reihe|Linie] %1 noch frei waren.</translation>
    </message>
    <message>
        <source>%1 holds a queen.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1 ist mit einer Dame besetzt.</translation>
    </message>
    <message>
        <source>%1 is blocked.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1 ist gesperrt.</translation>
    </message>
    <message>
        <source>%1 is left.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1 ist frei.</translation>
    </message>
    <message>
        <source>No queen attacks it.</source>
        <translation>Keine Dame bedroht dieses Feld.</translation>
    </message>
    <message>
        <source>%1 is not needed.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1 wird nicht gebraucht.</translation>
    </message>
    <message>
        <source>There is a queen in [row|column|rank|file] %1 already.</source>
        <translation>In [Zeile|Spalte|Reihe|Linie] %1 steht schon eine Dame.</translation>
    </message>
    <message>
        <source>From your queens</source>
        <translation>Ab Ihren Damen</translation>
    </message>
    <message>
        <source>The search begins with your queens, and takes them back if it must.</source>
        <translation>Die Suche beginnt mit Ihren Damen und nimmt sie zurück, wenn es sein muss.</translation>
    </message>
    <message>
        <source>Your queen is taken back from %1.</source>
        <translation>Ihre Dame wird zurückgenommen: %1.</translation>
    </message>
    <message>
        <source>You placed a queen at %1.</source>
        <translation>Sie haben eine Dame gesetzt: %1.</translation>
    </message>
    <message>
        <source>The search goes on from your queens.</source>
        <translation>Die Suche geht von Ihren Damen aus weiter.</translation>
    </message>
    <message>
        <source>At a dead end it takes them back, the latest first.</source>
        <translation>In einer Sackgasse nimmt sie diese zurück, die letzte zuerst.</translation>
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
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Gesetzt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Backtracks</source>
        <translation>Backtracks</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>The given queen in [row|column|rank|file] %1 is on the same diagonal.</source>
        <translation>Die vorgegebene Dame in [Zeile|Spalte|Reihe|Linie] %1 steht auf derselben Diagonale.</translation>
    </message>
    <message>
        <source>The queen in [row|column|rank|file] %1 is on the same diagonal.</source>
        <translation>Die Dame in [Zeile|Spalte|Reihe|Linie] %1 steht auf derselben Diagonale.</translation>
    </message>
    <message>
        <source>The given queen in [row|column|rank|file] %1 is [in|in|on|on] the same [column|row|file|rank].</source>
        <translation>Die vorgegebene Dame in [Zeile|Spalte|Reihe|Linie] %1 steht [in|in|auf|auf] derselben [Spalte|Zeile|Linie|Reihe].</translation>
    </message>
    <message>
        <source>The queen in [row|column|rank|file] %1 is [in|in|on|on] the same [column|row|file|rank].</source>
        <translation>Die Dame in [Zeile|Spalte|Reihe|Linie] %1 steht [in|in|auf|auf] derselben [Spalte|Zeile|Linie|Reihe].</translation>
    </message>
    <message>
        <source>The given queen in [row|column|rank|file] %1 is [in|in|on|on] the same [row|column|rank|file].</source>
        <translation>Die vorgegebene Dame in [Zeile|Spalte|Reihe|Linie] %1 steht [in|in|auf|auf] derselben [Zeile|Spalte|Reihe|Linie].</translation>
    </message>
    <message>
        <source>The queen in [row|column|rank|file] %1 is [in|in|on|on] the same [row|column|rank|file].</source>
        <translation>Die Dame in [Zeile|Spalte|Reihe|Linie] %1 steht [in|in|auf|auf] derselben [Zeile|Spalte|Reihe|Linie].</translation>
    </message>
    <message>
        <source>Try [column|row|file|rank] %1 next.</source>
        <translation>Weiter mit [Spalte|Zeile|Linie|Reihe] %1.</translation>
    </message>
    <message>
        <source>[Row|Column|Rank|File] %1 has no square left.</source>
        <translation>[Zeile|Spalte|Reihe|Linie] %1 hat kein Feld mehr.</translation>
    </message>
    <message>
        <source>The search fills the rows from the top, trying each from left to right.</source>
        <translation>Die Suche besetzt die Zeilen von oben und prüft jede von links nach rechts.</translation>
    </message>
    <message>
        <source>The search fills the columns from the left, trying each from top to bottom.</source>
        <translation>Die Suche besetzt die Spalten von links und prüft jede von oben nach unten.</translation>
    </message>
    <message>
        <source>The queen at %1 stands on a blocked square.</source>
        <translation>Die Dame auf %1 steht auf einem gesperrten Feld.</translation>
    </message>
    <message>
        <source>The queens at %1 and %2 attack each other: they are [in|in|on|on] the same [row|column|rank|file].</source>
        <translation>Die Damen auf %1 und auf %2 bedrohen sich: Sie stehen [in|in|auf|auf] derselben [Zeile|Spalte|Reihe|Linie].</translation>
    </message>
    <message>
        <source>The queens at %1 and %2 attack each other: they are [in|in|on|on] the same [column|row|file|rank].</source>
        <translation>Die Damen auf %1 und auf %2 bedrohen sich: Sie stehen [in|in|auf|auf] derselben [Spalte|Zeile|Linie|Reihe].</translation>
    </message>
    <message>
        <source>The queens at %1 and %2 attack each other: they are on the same diagonal.</source>
        <translation>Die Damen auf %1 und auf %2 bedrohen sich: Sie stehen auf derselben Diagonale.</translation>
    </message>
    <message>
        <source>Place one queen on the board.</source>
        <translation>Setzen Sie eine Dame auf das Brett.</translation>
    </message>
    <message numerus="yes">
        <source>Place %# {queen|queens} so that no two attack each other.</source>
        <translation>
            <numerusform>Setzen Sie %# Dame so, dass keine eine andere bedroht.</numerusform>
            <numerusform>Setzen Sie %# Damen so, dass keine eine andere bedroht.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is attacked.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1 ist bedroht.</translation>
    </message>
    <message>
        <source>%1 holds a given queen.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1 hat eine vorgegebene Dame.</translation>
    </message>
    <message>
        <source>It stays, and the board is full.</source>
        <translation>Sie bleibt stehen, und das Brett ist voll.</translation>
    </message>
    <message>
        <source>It stays, and the search moves on to [row|column|rank|file] %1.</source>
        <translation>Sie bleibt stehen, und die Suche geht weiter zu [Zeile|Spalte|Reihe|Linie] %1.</translation>
    </message>
    <message>
        <source>%1 is safe.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1 ist sicher.</translation>
    </message>
    <message>
        <source>A queen goes there, and the board is full.</source>
        <translation>Dorthin kommt eine Dame, und das Brett ist voll.</translation>
    </message>
    <message>
        <source>A queen goes there, and the search moves on to [row|column|rank|file] %1.</source>
        <translation>Dorthin kommt eine Dame, und die Suche geht weiter zu [Zeile|Spalte|Reihe|Linie] %1.</translation>
    </message>
    <message>
        <source>Squares: %1</source>
        <extracomment>A solution written out. %1 is a list.</extracomment>
        <translation>Felder: %1</translation>
    </message>
    <message>
        <source>Columns, row by row: %1</source>
        <translation>Spalten, Zeile für Zeile: %1</translation>
    </message>
    <message>
        <source>Rows, column by column: %1</source>
        <translation>Zeilen, Spalte für Spalte: %1</translation>
    </message>
    <message>
        <source>Solution %1: no queen attacks another.</source>
        <translation>Lösung %1: Keine Dame bedroht eine andere.</translation>
    </message>
    <message>
        <source>Backtrack: [row|column|rank|file] %1 has no safe square.</source>
        <translation>Backtrack: [Zeile|Spalte|Reihe|Linie] %1 hat kein sicheres Feld.</translation>
    </message>
    <message>
        <source>Backtrack: [row|column|rank|file] %1 has no square left to try.</source>
        <translation>Backtrack: In [Zeile|Spalte|Reihe|Linie] %1 ist kein Feld mehr zu prüfen.</translation>
    </message>
    <message>
        <source>The latest choice was in [row|column|rank|file] %1, so the search resumes there, at [column|row|file|rank] %2.</source>
        <translation>Die letzte Wahl fiel in [Zeile|Spalte|Reihe|Linie] %1. Dort geht die Suche mit [Spalte|Zeile|Linie|Reihe] %2 weiter.</translation>
    </message>
    <message>
        <source>The search returns to its latest choice, in [row|column|rank|file] %1, which has no square left either.</source>
        <translation>Die Suche kehrt zur letzten Wahl in [Zeile|Spalte|Reihe|Linie] %1 zurück. Auch dort ist kein Feld mehr übrig.</translation>
    </message>
    <message>
        <source>The search backs out of [row|column|rank|file] %1.</source>
        <translation>Die Suche verlässt [Zeile|Spalte|Reihe|Linie] %1.</translation>
    </message>
    <message>
        <source>Its queen is given, so there is no other square to try.</source>
        <translation>Die Dame dort ist vorgegeben, es gibt also kein anderes Feld zu prüfen.</translation>
    </message>
    <message>
        <source>The solution is counted.</source>
        <translation>Die Lösung ist gezählt.</translation>
    </message>
    <message>
        <source>Everything that follows from it is explored.</source>
        <translation>Alles, was daraus folgt, ist durchsucht.</translation>
    </message>
    <message>
        <source>The queen is lifted from %1.</source>
        <translation>Die Dame auf %1 wird entfernt.</translation>
    </message>
    <message>
        <source>The search is over: there is no solution.</source>
        <translation>Die Suche ist zu Ende: Es gibt keine Lösung.</translation>
    </message>
    <message>
        <source>Every choice led to a dead end, which proves that none exists.</source>
        <translation>Jede Wahl führte in eine Sackgasse. Das beweist, dass es keine gibt.</translation>
    </message>
    <message>
        <source>Every choice led to a dead end, so none fits the board as it was set up.</source>
        <translation>Jede Wahl führte in eine Sackgasse, also passt keine Lösung zu den Vorgaben.</translation>
    </message>
    <message numerus="yes">
        <source>The search is over: there {is|are} %# {solution|solutions}.</source>
        <translation>
            <numerusform>Die Suche ist zu Ende: Es gibt %# Lösung.</numerusform>
            <numerusform>Die Suche ist zu Ende: Es gibt %# Lösungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every choice has been explored, so none was missed.</source>
        <translation>Alle Möglichkeiten sind durchsucht, also fehlt keine Lösung.</translation>
    </message>
    <message>
        <source>Every choice has been explored, so no other fits the board as it was set up.</source>
        <translation>Alle Möglichkeiten sind durchsucht, also passt keine weitere Lösung zu den Vorgaben.</translation>
    </message>
    <message>
        <source>A solution: no queen attacks another.</source>
        <translation>Eine Lösung: Keine Dame bedroht eine andere.</translation>
    </message>
</context>
<context>
    <name>NoSolution</name>
    <message>
        <source>There is no solution: a row or a column has no square left.</source>
        <translation>Es gibt keine Lösung: Eine Zeile oder Spalte hat kein freies Feld.</translation>
    </message>
    <message>
        <source>There is no solution.</source>
        <translation>Es gibt keine Lösung.</translation>
    </message>
</context>
<context>
    <name>OutputSet</name>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
</context>
<context>
    <name>Prediction</name>
    <message>
        <source>Right: [row|column|rank|file] %1 had no safe square left.</source>
        <translation>Richtig: [Zeile|Spalte|Reihe|Linie] %1 hatte kein sicheres Feld mehr.</translation>
    </message>
    <message>
        <source>Not yet: [row|column|rank|file] %1 still has a safe square.</source>
        <translation>Noch nicht: [Zeile|Spalte|Reihe|Linie] %1 hat noch ein sicheres Feld.</translation>
    </message>
    <message>
        <source>Right: that was the first safe square left in [row|column|rank|file] %1.</source>
        <translation>Richtig: Das war das nächste sichere Feld in [Zeile|Spalte|Reihe|Linie] %1.</translation>
    </message>
    <message>
        <source>Right: that was the next square to try in [row|column|rank|file] %1.</source>
        <translation>Richtig: Dieses Feld war in [Zeile|Spalte|Reihe|Linie] %1 als Nächstes dran.</translation>
    </message>
    <message>
        <source>No: [row|column|rank|file] %1 has no square left, so the search backtracks at once.</source>
        <translation>Nein: [Zeile|Spalte|Reihe|Linie] %1 hat kein freies Feld mehr, also folgt sofort ein Backtrack.</translation>
    </message>
    <message>
        <source>No: [row|column|rank|file] %1 is the first with the fewest squares left.</source>
        <translation>Nein: [Zeile|Spalte|Reihe|Linie] %1 ist die erste mit den wenigsten freien Feldern.</translation>
    </message>
    <message>
        <source>No: the search is working on [row|column|rank|file] %1.</source>
        <translation>Nein: Die Suche ist gerade in [Zeile|Spalte|Reihe|Linie] %1.</translation>
    </message>
    <message>
        <source>No: that square is blocked.</source>
        <translation>Nein: Dieses Feld ist gesperrt.</translation>
    </message>
    <message>
        <source>Attacked.</source>
        <translation>Bedroht.</translation>
    </message>
    <message>
        <source>Dropped by a wave.</source>
        <translation>Von einer Welle ausgeschlossen.</translation>
    </message>
    <message>
        <source>That square is safe, but it has been tried already.</source>
        <translation>Dieses Feld ist sicher, wurde aber schon geprüft.</translation>
    </message>
    <message>
        <source>That square is safe, but not the first in order.</source>
        <translation>Dieses Feld ist sicher, aber noch nicht dran.</translation>
    </message>
    <message>
        <source>The queen goes to %1.</source>
        <translation>Die Dame kommt auf %1.</translation>
    </message>
    <message>
        <source>It backtracks: [row|column|rank|file] %1 has no safe square left.</source>
        <translation>Backtrack: [Zeile|Spalte|Reihe|Linie] %1 hat kein sicheres Feld mehr.</translation>
    </message>
    <message>
        <source>That made solution %1, and the search goes on.</source>
        <translation>Das ergab Lösung %1, und die Suche geht weiter.</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>Die Runde ist zu Ende</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Frage %1 von %2</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <translation>Die Runde ist zu Ende.</translation>
    </message>
    <message>
        <source>The queen has left %1. Where does it go next, or does the search backtrack?</source>
        <translation>Die Dame hat %1 verlassen. Wohin kommt sie jetzt, oder folgt ein Backtrack?</translation>
    </message>
    <message>
        <source>Where does the next queen go, or does the search backtrack?</source>
        <translation>Wohin kommt die nächste Dame, oder folgt ein Backtrack?</translation>
    </message>
    <message>
        <source>Where does the queen of [row|column|rank|file] %1 go, or does the search backtrack?</source>
        <translation>Wohin kommt die Dame in [Zeile|Spalte|Reihe|Linie] %1, oder folgt ein Backtrack?</translation>
    </message>
    <message>
        <source>Predict the next move.</source>
        <translation>Sagen Sie den nächsten Zug vorher.</translation>
    </message>
    <message>
        <source>%1 of %2 right at the first try</source>
        <translation>%1 von %2 auf Anhieb richtig</translation>
    </message>
    <message>
        <source>An attacked square: %1</source>
        <translation>Bedrohtes Feld: %1</translation>
    </message>
    <message>
        <source>Safe, but not the first: %1</source>
        <translation>Sicher, aber noch nicht dran: %1</translation>
    </message>
    <message>
        <source>A square already tried: %1</source>
        <translation>Schon geprüftes Feld: %1</translation>
    </message>
    <message>
        <source>Not where the search is working: %1</source>
        <translation>Nicht dort, wo die Suche ist: %1</translation>
    </message>
    <message>
        <source>A blocked square: %1</source>
        <translation>Gesperrtes Feld: %1</translation>
    </message>
    <message>
        <source>A square that a wave has dropped: %1</source>
        <translation>Von einer Welle ausgeschlossen: %1</translation>
    </message>
    <message>
        <source>A dead end ahead that was missed: %1</source>
        <translation>Sackgasse übersehen: %1</translation>
    </message>
    <message>
        <source>Backtracking too early: %1</source>
        <translation>Backtrack zu früh: %1</translation>
    </message>
    <message>
        <source>Revealed: %1</source>
        <translation>Aufgedeckt: %1</translation>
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
        <translation>Warum Größe 3 scheitert</translation>
    </message>
    <message>
        <source>Can three queens share this board so that none attacks another? Take a vote before the search answers.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>Passen drei Damen so auf dieses Brett, dass keine eine andere bedroht? Stimmen wir ab, bevor die Suche antwortet.</translation>
    </message>
    <message>
        <source>Every row needs a queen, so row 1 has just three choices. The first is the corner.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>Jede Zeile braucht eine Dame, also hat Zeile 1 nur drei Möglichkeiten. Die erste ist die Ecke.</translation>
    </message>
    <message>
        <source>The crosses show that the corner queen attacks two squares of row 2. Only column 3 is left, so this move is forced.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>Die Kreuze zeigen: Die Dame in der Ecke bedroht zwei Felder in Zeile 2. Nur Spalte 3 bleibt, der Zug ist also erzwungen.</translation>
    </message>
    <message>
        <source>All of row 3 is attacked. The only other move was forced, so the corner itself must be wrong.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>Ganz Zeile 3 ist bedroht. Der einzige andere Zug war erzwungen, also muss die Ecke selbst falsch sein.</translation>
    </message>
    <message>
        <source>The second choice is the middle. Before going on: which squares of row 2 does this queen attack?</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>Die zweite Möglichkeit ist die Mitte. Vorab: Welche Felder in Zeile 2 bedroht diese Dame?</translation>
    </message>
    <message>
        <source>All three. This choice fails one row sooner than the corner did.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>Alle drei. Diese Wahl scheitert eine Zeile früher als die Ecke.</translation>
    </message>
    <message>
        <source>The last choice mirrors the first. We can see that it must fail too, but the search knows nothing of mirrors and checks.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>Die letzte Wahl ist das Spiegelbild der ersten. Wir sehen, dass auch sie scheitert, aber die Suche kennt keine Spiegel und prüft nach.</translation>
    </message>
    <message>
        <source>Three choices, three dead ends. The tree is a proof: it shows every way to begin, and why none can be finished.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>Drei Möglichkeiten, drei Sackgassen. Der Baum ist ein Beweis: Er zeigt jeden Anfang und warum keiner zum Ziel führt.</translation>
    </message>
    <message>
        <source>Size 4 from start to end</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>Größe 4 von Anfang bis Ende</translation>
    </message>
    <message>
        <source>The whole method is one rule: take the first safe square in this row, and if there is none, undo the latest choice.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>Das ganze Verfahren ist eine Regel: Nimm das erste sichere Feld dieser Zeile. Gibt es keins, nimm die letzte Wahl zurück.</translation>
    </message>
    <message>
        <source>A square is tested before a queen goes there. This one fails: the queen above it is in the same column.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>Jedes Feld wird geprüft, bevor dort eine Dame steht. Dieses wird verworfen: Die Dame darüber steht in derselben Spalte.</translation>
    </message>
    <message>
        <source>The first dead end: row 3 has no safe square. The search does not start again. It goes back just one row.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>Die erste Sackgasse: Zeile 3 hat kein sicheres Feld. Die Suche beginnt nicht von vorn. Sie geht nur eine Zeile zurück.</translation>
    </message>
    <message>
        <source>The queen of row 2 moves on to its next safe square. Row 1 has not changed.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>Die Dame in Zeile 2 rückt auf ihr nächstes sicheres Feld. Zeile 1 bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Row 2 has run out of squares as well, so now the very first choice is undone. No solution has a queen in this corner.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>Auch Zeile 2 hat kein Feld mehr, also wird die allererste Wahl zurückgenommen. Keine Lösung hat eine Dame in dieser Ecke.</translation>
    </message>
    <message>
        <source>A solution, after 26 squares tried. Placing one queen in each row blindly would give 256 boards to check.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>Eine Lösung, nach 26 geprüften Feldern. Setzte man blind eine Dame in jede Zeile, wären 256 Bretter zu prüfen.</translation>
    </message>
    <message>
        <source>To find the others, the search treats a solution like a dead end: it lifts the last queen and carries on.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>Um die übrigen zu finden, behandelt die Suche eine Lösung wie eine Sackgasse: Sie entfernt die letzte Dame und macht weiter.</translation>
    </message>
    <message>
        <source>The second solution is the first in a mirror, and so is its path in the tree. Will the last column of row 1 hold any surprise?</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>Die zweite Lösung ist das Spiegelbild der ersten, ihr Pfad im Baum auch. Bringt die letzte Spalte von Zeile 1 noch eine Überraschung?</translation>
    </message>
    <message>
        <source>Row 1 has no square left, so the search is over. It tried 60 squares, and the two diamonds in the tree are the only solutions.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>Zeile 1 hat kein Feld mehr, die Suche ist zu Ende. Sie hat 60 Felder geprüft, und die zwei Rauten im Baum sind die einzigen Lösungen.</translation>
    </message>
    <message>
        <source>The first solution of size 8</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>Die erste Lösung bei Größe 8</translation>
    </message>
    <message>
        <source>This is the puzzle as Max Bezzel posed it in 1848. Guess how many queens the search will place before it has eight standing.</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>So stellte Max Bezzel das Rätsel 1848. Schätzen wir: Wie viele Damen setzt die Suche, bis acht auf dem Brett stehen?</translation>
    </message>
    <message>
        <source>Five queens without a single backtrack. It looks easy, but look at the dots in row 6.</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>Fünf Damen ohne einen einzigen Backtrack. Das sieht leicht aus, aber Achtung: die Punkte in Zeile 6!</translation>
    </message>
    <message>
        <source>Row 6 is attacked from end to end. The search blames the latest choice, although the real mistake is much higher up.</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>Zeile 6 ist komplett bedroht. Die Suche gibt der letzten Wahl die Schuld, obwohl der wahre Fehler viel weiter oben liegt.</translation>
    </message>
    <message>
        <source>Only now does the queen of row 2 move. Its triangle in the tree holds all that work: an early mistake costs the most to undo.</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>Erst jetzt rückt die Dame in Zeile 2 weiter. In ihrem Dreieck im Baum steckt all diese Arbeit: Ein früher Fehler kostet am meisten.</translation>
    </message>
    <message>
        <source>Column 4 failed too, so the tree has a second triangle. This third try in row 2 is the right one, though nothing on the board says so.</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>Auch Spalte 4 ist gescheitert, daher das zweite Dreieck im Baum. Dieser dritte Versuch in Zeile 2 stimmt, auch wenn man es dem Brett nicht ansieht.</translation>
    </message>
    <message>
        <source>The first solution, after 876 squares tried and 113 queens placed. How close was your guess?</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>Die erste Lösung, nach 876 geprüften Feldern und 113 gesetzten Damen. Wer hat gut geschätzt?</translation>
    </message>
    <message>
        <source>From recursion to iteration</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>Von der Rekursion zur Iteration</translation>
    </message>
    <message>
        <source>The function solve fills one row and calls itself for the rest. Watch the marked line and the call stack.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>Die Funktion solve besetzt eine Zeile und ruft sich für den Rest selbst auf. Achten wir auf die markierte Codezeile und den Aufrufstapel.</translation>
    </message>
    <message>
        <source>Two queens, two calls. Each call remembers one thing only: how far its own loop has got.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>Zwei Damen, zwei Aufrufe. Jeder Aufruf merkt sich nur eines: wie weit seine eigene Schleife ist.</translation>
    </message>
    <message>
        <source>The loop of solve(3) has ended, so the call returns. There is no backtrack command: returning is the backtrack.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>Die Schleife von solve(3) ist zu Ende, der Aufruf kehrt zurück. Einen Backtrack-Befehl gibt es nicht: Die Rückkehr ist der Backtrack.</translation>
    </message>
    <message>
        <source>We are back inside the loop of solve(2), just after the call. Compare the stack with the board: its columns are the queens.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>Wir sind wieder in der Schleife von solve(2), direkt nach dem Aufruf. Vergleichen wir mit dem Brett: Die Spalten im Stapel sind die Damen.</translation>
    </message>
    <message>
        <source>So the array of queens already holds all that the stack did. Here is the same search with no recursion: one loop and a cursor.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>Das Array der Damen enthält also schon alles, was im Stapel stand. Hier dieselbe Suche ohne Rekursion: eine Schleife und eine Position.</translation>
    </message>
    <message>
        <source>What was a return is now a subtraction: the cursor goes back one row.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>Aus der Rückkehr wird eine Subtraktion: Die Position geht eine Zeile zurück.</translation>
    </message>
    <message>
        <source>The array says where that row&apos;s loop had got to, and the search goes on from the next column.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>Das Array sagt, wie weit die Schleife dieser Zeile war, und die Suche macht mit der nächsten Spalte weiter.</translation>
    </message>
    <message>
        <source>The same solution, at the same step 35: both forms of the program take exactly the same steps.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>Dieselbe Lösung, wieder bei Schritt 35: Beide Formen des Programms machen genau dieselben Schritte.</translation>
    </message>
    <message>
        <source>92 solutions in 12 classes</source>
        <extracomment>5-classes.nqueens</extracomment>
        <translation>92 Lösungen in 12 Klassen</translation>
    </message>
    <message>
        <source>The search finds 92 solutions. Are they really all different?</source>
        <extracomment>5-classes.nqueens</extracomment>
        <translation>Die Suche findet 92 Lösungen. Sind sie wirklich alle verschieden?</translation>
    </message>
    <message>
        <source>Turn or mirror a solution, and still no queen attacks another. The eight small boards on the right all come from solution 1.</source>
        <extracomment>5-classes.nqueens</extracomment>
        <translation>Dreht oder spiegelt man eine Lösung, bedroht weiterhin keine Dame eine andere. Die acht kleinen Bretter rechts entstehen alle aus Lösung 1.</translation>
    </message>
    <message>
        <source>Solution 92 is solution 1 in a mirror, so it has the same eight. But if they all come in eights, why is 92 not a multiple of 8?</source>
        <extracomment>5-classes.nqueens</extracomment>
        <translation>Lösung 92 ist das Spiegelbild von Lösung 1, hat also dieselben acht. Aber wenn es immer acht sind: Warum ist 92 kein Vielfaches von 8?</translation>
    </message>
    <message>
        <source>Here is the reason. Turn this one upside down and it is the same: its eight small boards have only four different numbers.</source>
        <extracomment>5-classes.nqueens</extracomment>
        <translation>Hier ist der Grund. Auf den Kopf gedreht bleibt diese Lösung gleich: Ihre acht kleinen Bretter haben nur vier verschiedene Nummern.</translation>
    </message>
    <message>
        <source>One from each class: 11 classes of 8 and one of 4 make 92.</source>
        <extracomment>5-classes.nqueens</extracomment>
        <translation>Eine aus jeder Klasse: 11 Klassen zu 8 und eine zu 4 ergeben 92.</translation>
    </message>
    <message>
        <source>Nauck&apos;s puzzle of 1850</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>Naucks Rätsel von 1850</translation>
    </message>
    <message>
        <source>In 1850 Franz Nauck asked his readers to complete this board, with queens given on b4 and d5. Can you, before the search does?</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>1850 bat Franz Nauck seine Leser, dieses Brett zu ergänzen; die Damen auf b4 und d5 sind vorgegeben. Wer schafft es vor der Suche?</translation>
    </message>
    <message>
        <source>The given queens attack from the start, even ranks that the search fills before their own. Every dotted square is ruled out already.</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>Die vorgegebenen Damen bedrohen von Anfang an, auch Reihen, die vor ihrer eigenen dran sind. Jedes Feld mit Punkt scheidet schon aus.</translation>
    </message>
    <message>
        <source>In a rank with a given queen there is nothing to choose. The search passes straight through.</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>In einer Reihe mit vorgegebener Dame gibt es nichts zu wählen. Die Suche geht gleich weiter.</translation>
    </message>
    <message>
        <source>One completion. Is it the only one? Finding it proves nothing about that, so the search goes on.</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>Eine Lösung. Ist es die einzige? Das ist damit nicht bewiesen, also geht die Suche weiter.</translation>
    </message>
    <message>
        <source>A second completion, which starts on the same square, e8.</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>Eine zweite Lösung. Sie beginnt auf demselben Feld, e8.</translation>
    </message>
    <message>
        <source>There are exactly two. It took 603 steps to be sure, where the empty board takes 19,833.</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>Es gibt genau zwei. Gewissheit brachten 603 Schritte; das leere Brett braucht 19.833.</translation>
    </message>
    <message>
        <source>Why size 20 takes longer than size 21</source>
        <extracomment>7-20-and-21.nqueens</extracomment>
        <translation>Warum Größe 20 länger dauert als 21</translation>
    </message>
    <message>
        <source>A larger board should take longer to solve. Let us test that: how many steps to the first solution of size 20, and of size 21?</source>
        <extracomment>7-20-and-21.nqueens</extracomment>
        <translation>Ein größeres Brett sollte länger dauern. Testen wir das: Wie viele Schritte sind es bis zur ersten Lösung bei Größe 20, wie viele bei 21?</translation>
    </message>
    <message>
        <source>Always taking the first safe square packs the top queens to the left, 13 of them before the first dead end. Nothing has checked that the rest can still fit.</source>
        <extracomment>7-20-and-21.nqueens</extracomment>
        <translation>Wer immer das erste sichere Feld nimmt, drängt die oberen Damen nach links, 13 bis zur ersten Sackgasse. Ob der Rest noch passt, hat niemand geprüft.</translation>
    </message>
    <message>
        <source>The first solution of size 20 comes after 3,992,510 squares tried. The first choice in row 6 was already wrong: each triangle left of the path was searched in vain.</source>
        <extracomment>7-20-and-21.nqueens</extracomment>
        <translation>Bei Größe 20 kommt die erste Lösung nach 3.992.510 geprüften Feldern. Schon die erste Wahl in Zeile 6 war falsch: Jedes Dreieck links vom Pfad wurde vergeblich durchsucht.</translation>
    </message>
    <message>
        <source>Size 21 needs only 179,592, about a 22nd as many. By luck its first seven choices were all right: the top of its path has no triangle on the left.</source>
        <extracomment>7-20-and-21.nqueens</extracomment>
        <translation>Größe 21 braucht nur 179.592, etwa ein 22stel. Mit Glück war in den ersten sieben Zeilen gleich die erste Wahl richtig: Oben liegt kein Dreieck links vom Pfad.</translation>
    </message>
    <message>
        <source>And size 22 needs 38,217,905. What counts is not the size of the tree, but how far up the first wrong choice is made: here the triangles start higher.</source>
        <extracomment>7-20-and-21.nqueens</extracomment>
        <translation>Und Größe 22 braucht 38.217.905. Es zählt nicht die Größe des Baums, sondern wie weit oben die erste falsche Wahl fällt: Hier beginnen die Dreiecke höher.</translation>
    </message>
    <message>
        <source>A C64 against this computer</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>Ein C64 gegen diesen Computer</translation>
    </message>
    <message>
        <source>Two solutions in 0.07 minutes, which is about four seconds. Now for a real chessboard.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>Zwei Lösungen in 0,07 Minuten, also etwa vier Sekunden. Jetzt ein echtes Schachbrett.</translation>
    </message>
    <message>
        <source>Size 8 has 92 solutions. Guess how long the machine needs for the first, and for all of them.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>Größe 8 hat 92 Lösungen. Schätzen wir: Wie lange braucht der C64 für die erste, wie lange für alle?</translation>
    </message>
    <message>
        <source>The clock shows about a minute for the first. There are 91 to go.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>Die Uhr zeigt etwa eine Minute für die erste. Es fehlen noch 91.</translation>
    </message>
    <message>
        <source>Two more queens take the C64 over 500 minutes, which is more than eight hours. Each further one costs five times as much or more, so a faster machine buys only a few more queens.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>Mit zwei Damen mehr braucht der C64 über 500 Minuten, mehr als acht Stunden. Jede weitere kostet mindestens das Fünffache: Ein schnellerer Rechner schafft also nur wenige Damen mehr.</translation>
    </message>
    <message>
        <source>Forward checking on size 6</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>Forward Checking bei Größe 6</translation>
    </message>
    <message>
        <source>Plain backtracking finds an attacked square only by trying it. Forward checking keeps, for every open row, the squares that are left. The numbers on the right count them.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>Einfaches Backtracking erkennt ein bedrohtes Feld erst beim Prüfen. Forward Checking merkt sich für jede offene Zeile die freien Felder. Rechts steht, wie viele es sind.</translation>
    </message>
    <message>
        <source>Only squares that are left are tried, so none is ever rejected. Row 4 has one left. What will a queen there do to row 6?</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>Nur freie Felder werden geprüft, also wird nie eines verworfen. Zeile 4 hat noch eins. Was macht eine Dame dort mit Zeile 6?</translation>
    </message>
    <message>
        <source>It strikes out the last square of row 6. Row 5 still has a square, and plain backtracking would put a queen on it.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>Sie streicht das letzte Feld in Zeile 6. Zeile 5 hat noch eins, und einfaches Backtracking würde dort eine Dame setzen.</translation>
    </message>
    <message>
        <source>Forward checking does not: with an empty row, no solution can follow. It has seen the dead end two rows ahead.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>Forward Checking nicht: Hat eine Zeile kein freies Feld, folgt keine Lösung. Es sieht die Sackgasse zwei Zeilen im Voraus.</translation>
    </message>
    <message>
        <source>Lifting the queen gives back exactly the squares that it struck out.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>Entfernt man die Dame, werden genau die Felder frei, die sie gestrichen hat.</translation>
    </message>
    <message>
        <source>The first solution took 27 queens, where Plain needs 31. The whole search takes 130 against 152. The gain is modest: it lies mostly in squares that are never tried.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>Die erste Lösung kostet 27 Damen, mit „Einfach“ 31. Die ganze Suche kostet 130 statt 152. Der Gewinn ist bescheiden: Er liegt vor allem in Feldern, die nie geprüft werden.</translation>
    </message>
    <message>
        <source>Arc consistency sees a dead end earlier</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>Kantenkonsistenz sieht Sackgassen früher</translation>
    </message>
    <message>
        <source>This is forward checking, after two queens. Every open row has squares left, so all seems well. Can this board be completed?</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>Das ist Forward Checking nach zwei Damen. Jede offene Zeile hat freie Felder, alles scheint gut. Lässt sich dieses Brett ergänzen?</translation>
    </message>
    <message>
        <source>It cannot, but forward checking had to place four more queens to find that out.</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>Nein, aber Forward Checking musste vier weitere Damen setzen, um das zu merken.</translation>
    </message>
    <message>
        <source>Each ring has the number of its wave. The waves have emptied row 3, so the search turns back at once, without placing another queen.</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>Jeder Ring trägt die Nummer seiner Welle. Die Wellen lassen in Zeile 3 nichts frei, also kehrt die Suche sofort um, ohne weitere Dame.</translation>
    </message>
    <message>
        <source>The first solution took 11 queens, where forward checking needs 27. Each queen costs more work, but there are far fewer.</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>Die erste Lösung kostet 11 Damen, mit Forward Checking 27. Jede Dame macht mehr Arbeit, aber es sind viel weniger.</translation>
    </message>
    <message>
        <source>Size 20: 199,635 queens, or 145</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>Größe 20: 199.635 Damen oder 145</translation>
    </message>
    <message>
        <source>How many queens does plain backtracking place before its first solution of size 20?</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>Wie viele Damen setzt einfaches Backtracking bei Größe 20 bis zur ersten Lösung?</translation>
    </message>
    <message>
        <source>199,635 queens. An early choice was wrong, and the search had to try everything below it to find that out.</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>199.635 Damen. Eine frühe Wahl war falsch, und die Suche musste alles darunter prüfen, um das zu merken.</translation>
    </message>
    <message>
        <source>Forward checking sees dead ends sooner, but fills the rows in the same order. It still places 145,151 queens.</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>Forward Checking sieht Sackgassen früher, besetzt die Zeilen aber in derselben Reihenfolge. Es setzt noch 145.151 Damen.</translation>
    </message>
    <message>
        <source>Hill climbing: 17 pairs, and getting stuck</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Hill Climbing: 17 Paare, dann steckt es fest</translation>
    </message>
    <message>
        <source>Eight moves gave 12, so one was drawn by lot. Now all the numbers are worked out afresh.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Acht Züge ergaben 12, also entschied das Los. Nun werden alle Zahlen neu berechnet.</translation>
    </message>
    <message>
        <source>Five moves took 17 pairs down to 1. But no square shows a 0, so hill climbing gives up, one pair short. What could it do instead?</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Fünf Züge machten aus 17 Paaren 1. Aber kein Feld zeigt eine 0, also gibt Hill Climbing ein Paar vor dem Ziel auf. Was könnte es sonst tun?</translation>
    </message>
    <message>
        <source>One idea: allow a move that changes nothing. It may lead across the plateau, to a board from which the way goes down again.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Eine Idee: einen Zug erlauben, der nichts ändert. Vielleicht führt er über das Plateau zu einem Brett, von dem es wieder abwärts geht.</translation>
    </message>
    <message>
        <source>It did, after nine sideways moves. Those moves, which left the pairs as they were, crossed the plateau.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>So war es, nach neun Seitwärtszügen. Sie ließen die Zahl der Paare gleich und überquerten das Plateau.</translation>
    </message>
    <message>
        <source>The other idea: throw the board away and start again.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Die andere Idee: das Brett abräumen und neu anfangen.</translation>
    </message>
    <message>
        <source>A million queens in about fifty steps</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>Eine Million Damen in etwa fünfzig Schritten</translation>
    </message>
    <message>
        <source>Min-conflicts starts greedily: each queen in turn goes where it is attacked least. That leaves little to repair.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>Min-Conflicts startet greedy: Der Reihe nach kommt jede Dame dorthin, wo sie am wenigsten bedroht ist. So bleibt wenig zu reparieren.</translation>
    </message>
    <message>
        <source>A step takes one attacked queen, counts the attacks on each square of its row, and moves it to one with the fewest. That may only pass the trouble on.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>Ein Schritt nimmt eine bedrohte Dame, zählt die Bedrohungen für jedes Feld ihrer Zeile und zieht sie auf eins mit den wenigsten. Manchmal verschiebt das nur das Problem.</translation>
    </message>
    <message>
        <source>Solved in five steps. Backtracking needs 1,087 for its first solution of this size. How many steps would a million queens take?</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>In fünf Schritten gelöst. Backtracking braucht bei dieser Größe 1.087 bis zur ersten Lösung. Wie viele wären es bei einer Million Damen?</translation>
    </message>
    <message>
        <source>Solved in 53 steps. From another start, or at another size, it stays at about fifty, however large the board.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>In 53 Schritten gelöst. Auch bei anderem Start oder anderer Größe bleiben es etwa fünfzig, egal wie groß das Brett ist.</translation>
    </message>
    <message>
        <source>Was it the method, or the start? This is the same board with each queen on a random square. Now almost all of them are attacked.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>Lag es am Verfahren oder am Start? Hier dasselbe Brett, jede Dame auf einem zufälligen Feld. Jetzt sind fast alle bedroht.</translation>
    </message>
    <message>
        <source>It still gets there, but in 611,119 steps. The greedy start had done almost all the work.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>Es klappt auch so, aber in 611.119 Schritten. Der Greedy-Start hatte fast die ganze Arbeit getan.</translation>
    </message>
    <message>
        <source>And here is the price. Size 3 has no solution, but local search cannot find that out: it can only give up. Backtracking proves it in a few steps.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>Und das ist der Preis. Größe 3 hat keine Lösung, aber lokale Suche erkennt das nicht: Sie kann nur aufgeben. Backtracking beweist es in wenigen Schritten.</translation>
    </message>
    <message>
        <source>This is a Commodore 64 of 1982, about to run the search in BASIC at its true pace.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>Das ist ein Commodore 64 von 1982. Gleich sucht er in BASIC, im Originaltempo.</translation>
    </message>
    <message>
        <source>Have the class count the seconds that it needs for size 4.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>Die Klasse zählt die Sekunden, die er für Größe 4 braucht.</translation>
    </message>
    <message>
        <source>Twenty-one minutes. A computer of today does the very same search in less than a hundredth of a second.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>21 Minuten. Ein heutiger Computer schafft genau dieselbe Suche in weniger als einer Hundertstelsekunde.</translation>
    </message>
    <message>
        <source>The time of this computer, under the note, was measured just now.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>Die Zeit dieses Computers, unter der Notiz, wurde eben gemessen.</translation>
    </message>
    <message>
        <source>The first queen strikes out ten squares, and every open row has four left.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>Die erste Dame streicht zehn Felder, jede offene Zeile hat noch vier freie.</translation>
    </message>
    <message>
        <source>Point at a struck square to see which queen attacks it.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>Zeigt man auf ein gestrichenes Feld, sieht man, welche Dame es bedroht.</translation>
    </message>
    <message>
        <source>The same two queens, with arc consistency. A wave drops every square that attacks all the squares left in another row. Row 4, column 6 attacks both squares of row 3, so no solution can use it.</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>Dieselben zwei Damen, mit Kantenkonsistenz. Eine Welle schließt jedes Feld aus, das alle freien Felder einer anderen Zeile bedroht. Zeile 4, Spalte 6 bedroht beide Felder von Zeile 3, gehört also zu keiner Lösung.</translation>
    </message>
    <message>
        <source>Point at a ring to see its reason.</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>Zeigt man auf einen Ring, sieht man den Grund.</translation>
    </message>
    <message>
        <source>Now one change: always fill the row with the fewest squares left. A row that is about to fail is dealt with first, while that is cheap.</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>Jetzt eine Änderung: Immer kommt die Zeile mit den wenigsten freien Feldern dran. Was zu scheitern droht, wird geklärt, solange es wenig kostet.</translation>
    </message>
    <message>
        <source>Play on, and watch it skip between rows.</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>Sehen wir zu, wie die Suche zwischen den Zeilen springt.</translation>
    </message>
    <message>
        <source>145 queens. It is another solution than Plain&apos;s, and any solution will do.</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>145 Damen. Die Lösung ist eine andere als mit „Einfach“, aber jede ist recht.</translation>
    </message>
    <message>
        <source>To race the two methods, open Compare.</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>Ein Wettrennen der beiden zeigt „Vergleich“.</translation>
    </message>
    <message>
        <source>Every column has its queen already, and 17 pairs attack each other. Which move would you make?</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Jede Spalte hat schon ihre Dame, und 17 Paare bedrohen sich. Welcher Zug wäre gut?</translation>
    </message>
    <message>
        <source>Each number is the pairs that would be left if that column&apos;s queen moved there. The best moves are framed.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Jede Zahl sagt, wie viele Paare blieben, wenn die Dame dieser Spalte dorthin zöge. Die besten Züge sind umrahmt.</translation>
    </message>
    <message>
        <source>Here is another board, after three moves. Sideways moves cannot help here. This is a local minimum: every number on the board is higher than the pairs it has now.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Hier ein anderes Brett, nach drei Zügen. Hier helfen keine Seitwärtszüge. Das ist ein lokales Minimum: Jede Zahl auf dem Brett ist größer als die jetzige Zahl der Paare.</translation>
    </message>
    <message>
        <source>A new board again. From how many random starts in a hundred does plain hill climbing succeed?</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Wieder ein neues Brett. Bei wie vielen von hundert zufälligen Starts hat einfaches Hill Climbing Erfolg?</translation>
    </message>
    <message>
        <source>Take guesses before you go on.</source>
        <extracomment>repair-1-hill-climbing.nqueens
----------
yours-1-find-the-bug.nqueens</extracomment>
        <translation>Vor dem Weitergehen schätzen lassen.</translation>
    </message>
    <message>
        <source>About one in seven. At least it is quick either way. What will sideways moves gain, and what will they cost?</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Etwa bei jedem siebten. Immerhin geht es so oder so schnell. Was bringen Seitwärtszüge, und was kosten sie?</translation>
    </message>
    <message>
        <source>With up to 100 sideways moves in a row, about 19 starts in 20 are solved. Each takes five times as many steps.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>Mit bis zu 100 Seitwärtszügen in Folge werden etwa 19 von 20 Starts gelöst. Jeder braucht fünfmal so viele Schritte.</translation>
    </message>
    <message>
        <source>A million queens, too many to draw: darker means more of them. After the greedy start only 8 pairs attack.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>Eine Million Damen, zu viele zum Zeichnen: je dunkler, desto mehr. Nach dem Greedy-Start bedrohen sich nur 8 Paare.</translation>
    </message>
    <message>
        <source>The Z key zooms in on one of the ringed queens.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>Die Taste Z zoomt auf eine der eingekreisten Damen.</translation>
    </message>
    <message>
        <source>Find the bug</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Wo steckt der Fehler?</translation>
    </message>
    <message>
        <source>The program goes on from a queen that is attacked. Which test is missing?</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Das Programm macht mit einer bedrohten Dame weiter. Welche Prüfung fehlt?</translation>
    </message>
    <message>
        <source>It tests only the diagonal that runs down to the right. With abs(col - c) it would test both.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Es prüft nur die Diagonale nach rechts unten. Mit abs(col - c) würde es beide prüfen.</translation>
    </message>
    <message>
        <source>Ben&apos;s program finds no solution, and it is done very soon.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Bens Programm findet keine Lösung und ist sehr schnell fertig.</translation>
    </message>
    <message>
        <source>It gives up this board, though a safe square was left. Where has it never put a queen?</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Es gibt dieses Brett auf, obwohl noch ein sicheres Feld übrig war. Wohin hat es nie eine Dame gesetzt?</translation>
    </message>
    <message>
        <source>range(N) already stops before N. With N - 1, the last column is never tried.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>range(N) endet schon vor N. Mit N - 1 wird die letzte Spalte nie geprüft.</translation>
    </message>
    <message>
        <source>Cleo&apos;s program finds no solution either.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Auch Cleos Programm findet keine Lösung.</translation>
    </message>
    <message>
        <source>Two queens in one row. What should have happened between them?</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Zwei Damen in einer Zeile. Was hätte dazwischen geschehen müssen?</translation>
    </message>
    <message>
        <source>Without its brackets, pop is never called. No queen is ever lifted, so there is no backtracking.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Ohne Klammern wird pop nie aufgerufen. Keine Dame wird je entfernt, also gibt es kein Backtracking.</translation>
    </message>
    <message>
        <source>Dev&apos;s program counts the solutions rightly, but on large boards it is slow.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Devs Programm zählt die Lösungen richtig, ist auf großen Brettern aber langsam.</translation>
    </message>
    <message>
        <source>It has had this board before. Why would a program search it again?</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Dieses Brett hatte es schon. Warum sollte ein Programm es noch einmal durchsuchen?</translation>
    </message>
    <message>
        <source>It calls solve once to ask, and again to count. In every row that doubles the work. One call and a variable would do.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Es ruft solve einmal zum Fragen und noch einmal zum Zählen auf. Das verdoppelt die Arbeit in jeder Zeile. Ein Aufruf und eine Variable genügen.</translation>
    </message>
    <message>
        <source>Four programs search for four queens, and each has one bug. They print the board after each queen. Ada&apos;s finds too many solutions. Watch for the first time that it builds on a wrong board.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Vier Programme suchen vier Damen, und jedes hat einen Fehler. Sie geben nach jeder Dame das Brett aus. Adas findet zu viele Lösungen. Wann baut es zum ersten Mal auf einem falschen Brett auf?</translation>
    </message>
</context>
<context>
    <name>RepairNarrator</name>
    <message>
        <source>Min-conflicts</source>
        <translation>Min-Conflicts</translation>
    </message>
    <message>
        <source>Hill climbing</source>
        <translation>Hill Climbing</translation>
    </message>
    <message>
        <source>Annealing</source>
        <translation>Annealing</translation>
    </message>
    <message>
        <source>&lt;%1%</source>
        <translation>&lt;%1 %</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>The pairs stay at %1.</source>
        <translation>Die Zahl der Paare bleibt bei %1.</translation>
    </message>
    <message>
        <source>The pairs fall from %1 to %2.</source>
        <translation>Die Zahl der Paare sinkt von %1 auf %2.</translation>
    </message>
    <message>
        <source>The pairs rise from %1 to %2.</source>
        <translation>Die Zahl der Paare steigt von %1 auf %2.</translation>
    </message>
    <message numerus="yes">
        <source>The start has %# attacking {pair|pairs}.</source>
        <translation>
            <numerusform>Die Startstellung hat %# Konfliktpaar.</numerusform>
            <numerusform>Die Startstellung hat %# Konfliktpaare.</numerusform>
        </translation>
    </message>
    <message>
        <source>The queens stand where they were put.</source>
        <translation>Die Damen stehen, wo sie hingestellt wurden.</translation>
    </message>
    <message>
        <source>Each queen in turn was put on a least attacked square.</source>
        <translation>Der Reihe nach kam jede Dame auf ein am wenigsten bedrohtes Feld.</translation>
    </message>
    <message>
        <source>Each queen was put on a random square.</source>
        <translation>Jede Dame kam auf ein zufälliges Feld.</translation>
    </message>
    <message numerus="yes">
        <source>Restart %1: a new board, with %# {pair|pairs}.</source>
        <translation>
            <numerusform>Neustart %1: ein neues Brett mit %# Paar.</numerusform>
            <numerusform>Neustart %1: ein neues Brett mit %# Paaren.</numerusform>
        </translation>
    </message>
    <message>
        <source>The old board is thrown away.</source>
        <translation>Das alte Brett wird abgeräumt.</translation>
    </message>
    <message>
        <source>A sideways move on a plateau: %1 of at most %2.</source>
        <translation>Ein Seitwärtszug auf einem Plateau: %1 von höchstens %2.</translation>
    </message>
    <message numerus="yes">
        <source>It has %# {attacker|attackers}, but none of its squares has fewer.</source>
        <translation>
            <numerusform>Sie ist %#-fach bedroht, aber keines ihrer Felder weniger.</numerusform>
            <numerusform>Sie ist %#-fach bedroht, aber keines ihrer Felder weniger.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A move that adds %# {pair|pairs} is made.</source>
        <translation>
            <numerusform>Ein Zug, der %# Paar hinzufügt, wird ausgeführt.</numerusform>
            <numerusform>Ein Zug, der %# Paare hinzufügt, wird ausgeführt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A move that adds %# {pair|pairs} is refused.</source>
        <translation>
            <numerusform>Ein Zug, der %# Paar hinzufügt, wird verworfen.</numerusform>
            <numerusform>Ein Zug, der %# Paare hinzufügt, wird verworfen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your move leaves %# {pair|pairs}.</source>
        <translation>
            <numerusform>Nach Ihrem Zug bleibt %# Paar.</numerusform>
            <numerusform>Nach Ihrem Zug bleiben %# Paare.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move is better, so hill climbing could have made it too.</source>
        <translation>Kein Zug ist besser, Hill Climbing hätte ihn also auch wählen können.</translation>
    </message>
    <message>
        <source>No move is better, but hill climbing would have given up.</source>
        <translation>Kein Zug ist besser, aber Hill Climbing hätte aufgegeben.</translation>
    </message>
    <message>
        <source>That queen was not attacked, so min-conflicts would leave it.</source>
        <translation>Diese Dame war nicht bedroht, Min-Conflicts ließe sie also stehen.</translation>
    </message>
    <message numerus="yes">
        <source>Its square has %# {attacker|attackers}, and the least attacked one has %1.</source>
        <translation>
            <numerusform>Ihr Feld ist %#-fach bedroht, das beste %1-fach.</numerusform>
            <numerusform>Ihr Feld ist %#-fach bedroht, das beste %1-fach.</numerusform>
        </translation>
    </message>
    <message>
        <source>No square is attacked less, so min-conflicts could have made it too.</source>
        <translation>Kein Feld ist weniger bedroht, Min-Conflicts hätte also auch so ziehen können.</translation>
    </message>
    <message>
        <source>At temperature %1, annealing would make it with a chance of %2.</source>
        <translation>Bei Temperatur %1 würde Annealing ihn mit einer Chance von %2 ausführen.</translation>
    </message>
    <message>
        <source>This proves nothing about whether there is a solution.</source>
        <translation>Ob es eine Lösung gibt, ist damit nicht entschieden.</translation>
    </message>
    <message numerus="yes">
        <source>Stuck in a local minimum, with %# {pair|pairs}.</source>
        <translation>
            <numerusform>Die Suche steckt mit %# Paar in einem lokalen Minimum fest.</numerusform>
            <numerusform>Die Suche steckt mit %# Paaren in einem lokalen Minimum fest.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now every move adds pairs.</source>
        <translation>Jetzt fügt jeder Zug Paare hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>Stuck on a plateau, with %# {pair|pairs}.</source>
        <translation>
            <numerusform>Die Suche steckt mit %# Paar auf einem Plateau fest.</numerusform>
            <numerusform>Die Suche steckt mit %# Paaren auf einem Plateau fest.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now no move lowers the pairs.</source>
        <translation>Jetzt bringt kein Zug weniger Paare.</translation>
    </message>
    <message numerus="yes">
        <source>The limit of steps is reached, with %# {pair|pairs} left.</source>
        <translation>
            <numerusform>Die Schrittgrenze ist erreicht, es bleibt %# Paar.</numerusform>
            <numerusform>Die Schrittgrenze ist erreicht, es bleiben %# Paare.</numerusform>
        </translation>
    </message>
    <message>
        <source>The start is already a solution.</source>
        <translation>Die Startstellung ist schon eine Lösung.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %# {step|steps}.</source>
        <translation>
            <numerusform>In %# Schritt gelöst.</numerusform>
            <numerusform>In %# Schritten gelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>A check of every queen confirms that none is attacked.</source>
        <translation>Die Probe bestätigt: Keine Dame ist bedroht.</translation>
    </message>
    <message numerus="yes">
        <source>Min-conflicts: %# {queen|queens}, seed %1</source>
        <translation>
            <numerusform>Min-Conflicts: %# Dame, Seed %1</numerusform>
            <numerusform>Min-Conflicts: %# Damen, Seed %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hill climbing: %# {queen|queens}, seed %1</source>
        <translation>
            <numerusform>Hill Climbing: %# Dame, Seed %1</numerusform>
            <numerusform>Hill Climbing: %# Damen, Seed %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Annealing: %# {queen|queens}, seed %1</source>
        <translation>
            <numerusform>Annealing: %# Dame, Seed %1</numerusform>
            <numerusform>Annealing: %# Damen, Seed %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Take an attacked queen, and put it where it is attacked least.</source>
        <translation>Eine bedrohte Dame zieht dorthin, wo sie am wenigsten bedroht ist.</translation>
    </message>
    <message>
        <source>The numbers are the attacks on each square that it can go to.</source>
        <translation>Die Zahlen zeigen, wie oft jedes ihrer Felder bedroht ist.</translation>
    </message>
    <message>
        <source>Make the move that leaves the fewest attacking pairs.</source>
        <translation>Gewählt wird der Zug, nach dem die wenigsten Konfliktpaare bleiben.</translation>
    </message>
    <message>
        <source>The numbers are the pairs after a move to each square.</source>
        <translation>Jede Zahl nennt die Paare nach einem Zug dorthin.</translation>
    </message>
    <message>
        <source>Pick any move at random. If it adds attacking pairs, make it only by chance, and ever more rarely as the temperature falls.</source>
        <translation>Ein Zug wird ausgelost. Bringt er mehr Konfliktpaare, gilt er nur mit Glück, und mit sinkender Temperatur immer seltener.</translation>
    </message>
    <message>
        <source>The percentage is the chance of the move.</source>
        <translation>Die Prozentzahl ist die Chance des Zugs.</translation>
    </message>
    <message>
        <source>%1, with a queen</source>
        <extracomment>%1 is a chess square, such as b4.</extracomment>
        <translation>%1, mit Dame</translation>
    </message>
    <message>
        <source>Row %1, column %2, with a queen</source>
        <translation>Zeile %1, Spalte %2, mit Dame</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>The queen in row %1 moves to column %2.</source>
        <translation>Die Dame in Zeile %1 wechselt in Spalte %2.</translation>
    </message>
    <message>
        <source>The queen in column %1 moves to row %2.</source>
        <translation>Die Dame in Spalte %1 wechselt in Zeile %2.</translation>
    </message>
    <message>
        <source>The queen on %1 moves to %2.</source>
        <extracomment>Both are chess squares, such as b4.</extracomment>
        <translation>Die Dame zieht von %1 nach %2.</translation>
    </message>
    <message>
        <source>The queen in row %1 does not move to column %2.</source>
        <translation>Die Dame in Zeile %1 wechselt nicht in Spalte %2.</translation>
    </message>
    <message>
        <source>The queen in column %1 does not move to row %2.</source>
        <translation>Die Dame in Spalte %1 wechselt nicht in Zeile %2.</translation>
    </message>
    <message>
        <source>The queen on %1 does not move to %2.</source>
        <extracomment>Both are chess squares, such as b4.</extracomment>
        <translation>Die Dame auf %1 zieht nicht nach %2.</translation>
    </message>
    <message>
        <source>It takes the queen in row %1 to column %2.</source>
        <translation>Er bringt die Dame aus Zeile %1 in Spalte %2.</translation>
    </message>
    <message>
        <source>It takes the queen in column %1 to row %2.</source>
        <translation>Er bringt die Dame aus Spalte %1 in Zeile %2.</translation>
    </message>
    <message>
        <source>It takes the queen on %1 to %2.</source>
        <extracomment>&quot;It&quot; is the best move. Both are chess squares, such as b4.</extracomment>
        <translation>Er bringt die Dame von %1 nach %2.</translation>
    </message>
    <message>
        <source>The queen on %1 stays.</source>
        <extracomment>%1 is a chess square, such as b4.</extracomment>
        <translation>Die Dame auf %1 bleibt stehen.</translation>
    </message>
    <message>
        <source>The queen in row %1 stays.</source>
        <translation>Die Dame in Zeile %1 bleibt stehen.</translation>
    </message>
    <message>
        <source>The queen in column %1 stays.</source>
        <translation>Die Dame in Spalte %1 bleibt stehen.</translation>
    </message>
    <message>
        <source>No move lowers the pairs.</source>
        <translation>Kein Zug bringt weniger Paare.</translation>
    </message>
    <message>
        <source>That is the one best move.</source>
        <translation>Das ist der eindeutig beste Zug.</translation>
    </message>
    <message numerus="yes">
        <source>That is one of %# best {move|moves}, picked at random.</source>
        <translation>
            <numerusform>Ausgelost aus %# besten Zug.</numerusform>
            <numerusform>Ausgelost aus den %# besten Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing attacks it there.</source>
        <translation>Dort ist sie sicher.</translation>
    </message>
    <message numerus="yes">
        <source>It has %# {attacker|attackers} there, and no square has fewer.</source>
        <translation>
            <numerusform>Dort ist sie %#-fach bedroht, und kein Feld ist besser.</numerusform>
            <numerusform>Dort ist sie %#-fach bedroht, und kein Feld ist besser.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move that adds no pair is always made.</source>
        <translation>Ein Zug, der kein Paar hinzufügt, wird immer ausgeführt.</translation>
    </message>
    <message>
        <source>At temperature %1, the chance was %2.</source>
        <translation>Bei Temperatur %1 lag die Chance bei %2.</translation>
    </message>
    <message numerus="yes">
        <source>A best move would have left %# {pair|pairs}.</source>
        <translation>
            <numerusform>Nach dem besten Zug bliebe %# Paar.</numerusform>
            <numerusform>Nach dem besten Zug blieben %# Paare.</numerusform>
        </translation>
    </message>
    <message>
        <source>The queens are dots, or shading that is darker where there are more. The attacked ones are marked.</source>
        <translation>Die Damen sind Punkte oder eine Schattierung: je dunkler, desto mehr. Die bedrohten sind markiert.</translation>
    </message>
</context>
<context>
    <name>SchoolSheet</name>
    <message>
        <source>It is no CSV file with a header and a row for each student.</source>
        <translation>Es ist keine CSV-Datei mit Kopfzeile und einer Zeile je Person.</translation>
    </message>
    <message>
        <source>Row %1 has a quotation mark in the wrong place.</source>
        <translation>In Zeile %1 steht ein Anführungszeichen an falscher Stelle.</translation>
    </message>
    <message>
        <source>No row of the sheet has the ID of a student in this class. Download the sheet of the same assignment.</source>
        <translation>Keine Zeile der Tabelle hat die ID einer dieser Abgaben. Laden Sie die Tabelle derselben Aufgabe herunter.</translation>
    </message>
    <message>
        <source>No grade, since they need a look: %1</source>
        <translation>Ohne Punkte, da noch zu prüfen: %1</translation>
    </message>
    <message>
        <source>Students without a row: %1</source>
        <translation>Abgaben ohne Zeile: %1</translation>
    </message>
    <message>
        <source>Rows without a student: %1</source>
        <translation>Zeilen ohne Abgabe: %1</translation>
    </message>
    <message>
        <source>Grades that are replaced: %1</source>
        <translation>Ersetzte Bewertungen: %1</translation>
    </message>
</context>
<context>
    <name>Speed</name>
    <message>
        <source>Real C64</source>
        <translation>Echter C64</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Maximal</translation>
    </message>
    <message>
        <source>1 step/s</source>
        <translation>1 Schritt/s</translation>
    </message>
    <message>
        <source>%1 million/s</source>
        <translation>%1 Mio./s</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 Schritte/s</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Guided</source>
        <extracomment>A pace that slows for what is new, and hurries the rest.</extracomment>
        <translation>Geführt</translation>
    </message>
</context>
<context>
    <name>SquareNames</name>
    <message>
        <source>[row|column|rank|file] %1</source>
        <extracomment>A label in a table or beside a tree. It is never part of a sentence.</extracomment>
        <translation>[Zeile|Spalte|Reihe|Linie] %1</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <extracomment>A square&apos;s name, within a sentence or in a table. In chess coordinates it is &quot;b3&quot; instead, so it is never inflected: a sentence that needs a case or an article brings its own noun.</extracomment>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <extracomment>A square&apos;s name, alone or as the first words of a sentence.</extracomment>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>Finished. Placed: %1. Solutions: %2.</source>
        <translation>Fertig. Gesetzt: %1. Lösungen: %2.</translation>
    </message>
    <message>
        <source>Placed: %1. Solutions: %2.</source>
        <translation>Gesetzt: %1. Lösungen: %2.</translation>
    </message>
    <message>
        <source>A draw: both placed equally many queens.</source>
        <translation>Unentschieden: Beide haben gleich viele Damen gesetzt.</translation>
    </message>
    <message>
        <source>%1 finished with fewer queens.</source>
        <extracomment>In this and the following sentences, %1 is a method&apos;s name.</extracomment>
        <translation>„%1“ kam mit weniger Damen ans Ziel.</translation>
    </message>
    <message>
        <source>%1 is ahead: it has finished.</source>
        <translation>„%1“ liegt vorn und ist schon fertig.</translation>
    </message>
    <message>
        <source>Tied: neither has found a solution yet.</source>
        <translation>Gleichstand: Beide haben noch keine Lösung.</translation>
    </message>
    <message numerus="yes">
        <source>Tied: each has found %# {solution|solutions}.</source>
        <translation>
            <numerusform>Gleichstand: Beide haben %# Lösung gefunden.</numerusform>
            <numerusform>Gleichstand: Beide haben %# Lösungen gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is ahead: %# {solution|solutions} to %2.</source>
        <translation>
            <numerusform>„%1“ liegt vorn: %# Lösung gegen %2.</numerusform>
            <numerusform>„%1“ liegt vorn: %# Lösungen gegen %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Queens placed to the first solution: %1 on the left, %2 on the right.</source>
        <translation>Gesetzte Damen bis zur ersten Lösung: links %1, rechts %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 found its first solution after placing %# {queen|queens}.</source>
        <translation>
            <numerusform>„%1“ fand die erste Lösung nach %# gesetzten Dame.</numerusform>
            <numerusform>„%1“ fand die erste Lösung nach %# gesetzten Damen.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no solution.</source>
        <translation>Es gibt keine Lösung.</translation>
    </message>
    <message>
        <source>At each step, both searches place one more queen.</source>
        <translation>In jedem Schritt setzen beide Suchen eine weitere Dame.</translation>
    </message>
    <message>
        <source>To the end: %1 and %2.</source>
        <translation>Bis zum Ende: %1 und %2.</translation>
    </message>
    <message>
        <source>%1 sees a row with no square left, and turns back.</source>
        <translation>„%1“ sieht eine Zeile ohne freies Feld und kehrt um.</translation>
    </message>
    <message>
        <source>%1 sees a column with no square left, and turns back.</source>
        <translation>„%1“ sieht eine Spalte ohne freies Feld und kehrt um.</translation>
    </message>
    <message>
        <source>%1 sees a forced move, and makes it first.</source>
        <translation>„%1“ sieht einen erzwungenen Zug und macht ihn zuerst.</translation>
    </message>
    <message numerus="yes">
        <source>%1 rules out %# more {square|squares} ahead.</source>
        <translation>
            <numerusform>„%1“ schließt %# weiteres Feld im Voraus aus.</numerusform>
            <numerusform>„%1“ schließt %# weitere Felder im Voraus aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sees no dead end ahead.</source>
        <translation>„%1“ sieht keine Sackgasse voraus.</translation>
    </message>
    <message>
        <source>Which method will need fewer queens?</source>
        <translation>Welches Verfahren braucht weniger Damen?</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Trying everything</source>
        <translation>Alles probieren</translation>
    </message>
    <message>
        <source>Permutations</source>
        <translation>Permutationen</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Backtracking</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>What pruning saves: nodes, on a log scale</source>
        <translation>Was Beschneiden spart: Knoten, logarithmisch</translation>
    </message>
    <message>
        <source>Nodes by depth: so far, and in total</source>
        <translation>Knoten nach Tiefe: bisher und gesamt</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Call stack</source>
        <translation>Aufrufstapel</translation>
    </message>
    <message>
        <source>Cursor and array</source>
        <translation>Position und Array</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>%1  returns</source>
        <extracomment>%1 is a call on the stack, such as solve(3).</extracomment>
        <translation>%1  kehrt zurück</translation>
    </message>
    <message>
        <source>row</source>
        <extracomment>$row in pseudocode and comments: one word, which also names a variable.</extracomment>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>column</source>
        <extracomment>$column in pseudocode and comments: one word, which also names a variable.</extracomment>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>There is no code for a custom method. The six named methods have some.</source>
        <translation>Für ein eigenes Verfahren gibt es keinen Code, nur für die sechs benannten.</translation>
    </message>
    <message>
        <source>There is no %1 code for %2. These have some: %3.</source>
        <translation>Für „%2“ gibt es keinen Code in %1, aber in: %3.</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Suchbaum</translation>
    </message>
    <message>
        <source>This code is for an empty board: it leaves out given queens and blocked squares.</source>
        <translation>Dieser Code gilt für ein leeres Brett, ohne vorgegebene Damen und gesperrte Felder.</translation>
    </message>
    <message>
        <source>%1, written for an empty board</source>
        <translation>%1, geschrieben für ein leeres Brett</translation>
    </message>
    <message>
        <source>Whole search</source>
        <translation>Ganze Suche</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Size %1, filtered to the first solution of each class</source>
        <translation>Größe %1, gefiltert auf die erste Lösung jeder Klasse</translation>
    </message>
    <message numerus="yes">
        <source>Size %1, filtered to the first of each class, with {a queen|queens} at %2</source>
        <translation>
            <numerusform>Größe %1, gefiltert auf die erste jeder Klasse, mit einer Dame auf %2</numerusform>
            <numerusform>Größe %1, gefiltert auf die erste jeder Klasse, mit Damen auf %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Size %1, filtered to solutions with {a queen|queens} at %2</source>
        <translation>
            <numerusform>Größe %1, gefiltert auf Lösungen mit einer Dame auf %2</numerusform>
            <numerusform>Größe %1, gefiltert auf Lösungen mit Damen auf %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Symmetry classes need a board without given queens or blocked squares.</source>
        <translation>Symmetrieklassen brauchen ein Brett ohne vorgegebene Damen und gesperrte Felder.</translation>
    </message>
    <message>
        <source>The C64 program knows only the empty board and all its solutions.</source>
        <translation>Das C64-Programm kennt nur das leere Brett mit allen seinen Lösungen.</translation>
    </message>
    <message>
        <source>%1-queens-solutions</source>
        <translation>%1-damen-loesungen</translation>
    </message>
    <message numerus="yes">
        <source>Roughly %# {solution|solutions}</source>
        <translation>
            <numerusform>Etwa %# Lösung</numerusform>
            <numerusform>Etwa %# Lösungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {solution|solutions}</source>
        <translation>
            <numerusform>%# Lösung</numerusform>
            <numerusform>%# Lösungen</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no solution %1: the puzzle has 0 solutions.</source>
        <translation>Lösung %1 gibt es nicht: Das Rätsel hat keine Lösung.</translation>
    </message>
    <message>
        <source>There is no fundamental solution %1: the puzzle has %2.</source>
        <translation>Grundlösung %1 gibt es nicht: Das Rätsel hat %2.</translation>
    </message>
    <message>
        <source>There is no solution %1: the puzzle has %2.</source>
        <translation>Lösung %1 gibt es nicht: Das Rätsel hat %2.</translation>
    </message>
    <message>
        <source>Solution %1</source>
        <translation>Lösung %1</translation>
    </message>
    <message>
        <source>A solution</source>
        <translation>Lösung</translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: fundamental solution %1</source>
        <translation>
            <numerusform>%# Dame: Grundlösung %1</numerusform>
            <numerusform>%# Damen: Grundlösung %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: fundamental solutions %1 to %2</source>
        <translation>
            <numerusform>%# Dame: Grundlösungen %1 bis %2</numerusform>
            <numerusform>%# Damen: Grundlösungen %1 bis %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: solution %1</source>
        <translation>
            <numerusform>%# Dame: Lösung %1</numerusform>
            <numerusform>%# Damen: Lösung %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: solutions %1 to %2</source>
        <translation>
            <numerusform>%# Dame: Lösungen %1 bis %2</numerusform>
            <numerusform>%# Damen: Lösungen %1 bis %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1-queens-steps</source>
        <extracomment>This and its like are suggested file names, without their endings.</extracomment>
        <translation>%1-damen-schritte</translation>
    </message>
    <message>
        <source>%1-queens-board</source>
        <translation>%1-damen-brett</translation>
    </message>
    <message numerus="yes">
        <source>%# {step|steps}</source>
        <translation>
            <numerusform>%# Schritt</numerusform>
            <numerusform>%# Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no step %1: the search has %2.</source>
        <translation>Schritt %1 gibt es nicht: Die Suche hat %2.</translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: step %1</source>
        <translation>
            <numerusform>%# Dame: Schritt %1</numerusform>
            <numerusform>%# Damen: Schritt %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: steps %1 to %2</source>
        <translation>
            <numerusform>%# Dame: Schritte %1 bis %2</numerusform>
            <numerusform>%# Damen: Schritte %1 bis %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1   solutions: %2</source>
        <translation>%1   Lösungen: %2</translation>
    </message>
    <message>
        <source>The search tree of size %1</source>
        <translation>Der Suchbaum für Größe %1</translation>
    </message>
    <message>
        <source>The search tree of size %1, at step %2</source>
        <translation>Der Suchbaum für Größe %1, bei Schritt %2</translation>
    </message>
    <message>
        <source>Nodes: %1. Solutions: %2.</source>
        <translation>Knoten: %1. Lösungen: %2.</translation>
    </message>
    <message>
        <source>Subtrees are drawn to depth %1.</source>
        <translation>Teilbäume sind bis Tiefe %1 gezeichnet.</translation>
    </message>
    <message>
        <source>There is no room for the rejected squares.</source>
        <translation>Für die verworfenen Felder ist kein Platz.</translation>
    </message>
    <message>
        <source>Nodes are numbered in the order of their visit.</source>
        <translation>Die Knoten sind in Besuchsreihenfolge nummeriert.</translation>
    </message>
    <message>
        <source>Nodes are numbered by their place in the tree of all permutations.</source>
        <translation>Die Knoten sind nach ihrem Platz im Baum aller Permutationen nummeriert.</translation>
    </message>
    <message>
        <source>The small label above a node tells where its queen stands.</source>
        <translation>Die kleine Angabe über einem Knoten sagt, wo seine Dame steht.</translation>
    </message>
    <message>
        <source>The tree goes on from strip to strip, and each repeats the nodes above it.</source>
        <translation>Der Baum setzt sich von Streifen zu Streifen fort; jeder wiederholt die Knoten darüber.</translation>
    </message>
    <message>
        <source>A tree can be written as PNG, SVG or PDF.</source>
        <translation>Ein Baum lässt sich als PNG, SVG oder PDF speichern.</translation>
    </message>
    <message>
        <source>Nodes can be numbered by their place only up to size %1.</source>
        <translation>Nach ihrem Platz lassen sich Knoten nur bis Größe %1 nummerieren.</translation>
    </message>
    <message>
        <source>The whole tree is within reach only up to size 18: choose a step to stop at.</source>
        <translation>Der ganze Baum ist nur bis Größe 18 möglich: Wählen Sie einen Schritt, bei dem er endet.</translation>
    </message>
    <message>
        <source>%1-queens-tree</source>
        <translation>%1-damen-baum</translation>
    </message>
    <message numerus="yes">
        <source>%# {tree|trees}</source>
        <translation>
            <numerusform>%# Baum</numerusform>
            <numerusform>%# Bäume</numerusform>
        </translation>
    </message>
    <message>
        <source>A queen that is on the board</source>
        <translation>Dame, die auf dem Brett steht</translation>
    </message>
    <message>
        <source>A queen that leads to a solution</source>
        <translation>Dame, die zu einer Lösung führt</translation>
    </message>
    <message>
        <source>A queen that leads to no solution</source>
        <translation>Dame, die zu keiner Lösung führt</translation>
    </message>
    <message>
        <source>Safe, and still to be tried</source>
        <translation>Sicher, noch nicht geprüft</translation>
    </message>
    <message>
        <source>A rejected square</source>
        <translation>Verworfenes Feld</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Sackgasse</translation>
    </message>
    <message>
        <source>A whole subtree</source>
        <translation>Ganzer Teilbaum</translation>
    </message>
    <message>
        <source>The solutions in a subtree</source>
        <translation>Lösungen in einem Teilbaum</translation>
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
        <translation>Dame %1</translation>
    </message>
    <message>
        <source>A picture can hold at most %1 nodes of this kind. Choose a smaller depth.</source>
        <translation>Ein Bild fasst höchstens %1 Knoten dieser Art. Wählen Sie eine kleinere Tiefe.</translation>
    </message>
    <message>
        <source>The whole search</source>
        <translation>Die ganze Suche</translation>
    </message>
    <message>
        <source>Rejected at step %1</source>
        <translation>Verworfen in Schritt %1</translation>
    </message>
    <message>
        <source>From step %1</source>
        <translation>Ab Schritt %1</translation>
    </message>
    <message>
        <source>Nodes so far: %1</source>
        <translation>Knoten bisher: %1</translation>
    </message>
    <message>
        <source>Nodes: %1</source>
        <translation>Knoten: %1</translation>
    </message>
    <message>
        <source>Solutions so far: %1</source>
        <translation>Lösungen bisher: %1</translation>
    </message>
    <message>
        <source>Solutions: %1</source>
        <translation>Lösungen: %1</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>Die Datei ist größer als die erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>It is not Unicode text: it is binary, damaged, or in an older encoding. If a text editor shows it rightly, save it from there as UTF-8.</source>
        <translation>Das ist kein Unicode-Text: Die Datei ist binär, beschädigt oder in einer älteren Kodierung. Wenn ein Texteditor sie richtig anzeigt, speichern Sie sie dort als UTF-8.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Lesen nicht möglich: %1.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Gesetzt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>%1-queens</source>
        <extracomment>The title of the C64 screen. Each word on that screen has room for 15 letters.</extracomment>
        <translation>%1 Damen</translation>
    </message>
    <message>
        <source>A comparison can be written as PNG, SVG or PDF.</source>
        <translation>Ein Vergleich lässt sich als PNG, SVG oder PDF speichern.</translation>
    </message>
    <message>
        <source>%1-queens-comparison</source>
        <translation>%1-damen-vergleich</translation>
    </message>
    <message numerus="yes">
        <source>%# {page|pages}</source>
        <translation>
            <numerusform>%# Seite</numerusform>
            <numerusform>%# Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Two methods on a board of size %1</source>
        <translation>Zwei Verfahren auf einem Brett der Größe %1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <extracomment>In a table of counts, for a search that was stopped.</extracomment>
        <translation>über %1</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Placed to the first</source>
        <translation>Gesetzt (1. Lsg.)</translation>
    </message>
    <message>
        <source>Placed in all</source>
        <translation>Gesetzt (alle)</translation>
    </message>
    <message>
        <source>Tried in all</source>
        <translation>Geprüft (alle)</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>keine Lösung</translation>
    </message>
    <message>
        <source>A search is stopped after %1 queens placed.</source>
        <translation>Eine Suche wird nach %1 gesetzten Damen abgebrochen.</translation>
    </message>
    <message>
        <source>Queens placed in all, by size of the empty board</source>
        <translation>Gesetzte Damen insgesamt, je Größe (leeres Brett)</translation>
    </message>
    <message>
        <source>Queens placed to the first solution, by size of the empty board</source>
        <translation>Gesetzte Damen bis zur 1. Lösung, je Größe (leeres Brett)</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Messung läuft…</translation>
    </message>
    <message>
        <source>the other methods</source>
        <translation>die anderen Verfahren</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of note %3 must be %2.</source>
        <extracomment>%1 is a key of a lesson file, and %2 what its value should be, such as &quot;text in quotes&quot;.</extracomment>
        <translation>&quot;%1&quot; in Notiz %3 muss %2 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of the editor&apos;s board must be %2.</source>
        <translation>&quot;%1&quot; im Brett des Editors muss %2 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>&quot;%1&quot; muss %2 sein.</translation>
    </message>
    <message>
        <source>a whole number from %1 up</source>
        <translation>eine ganze Zahl ab %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>eine Liste in [ ]</translation>
    </message>
    <message>
        <source>an object with &quot;prune&quot; (none, columns, forward or arc), &quot;pick&quot; (top or fewest) and &quot;order&quot; (left, middle or least)</source>
        <translation>ein Objekt mit &quot;prune&quot; (none, columns, forward oder arc), &quot;pick&quot; (top oder fewest) und &quot;order&quot; (left, middle oder least)</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>ein Objekt in { }</translation>
    </message>
    <message>
        <source>Entry %1 of &quot;%2&quot; must be [row, column], each from 1 to %3.</source>
        <translation>Eintrag %1 von &quot;%2&quot; muss [Zeile, Spalte] sein, jeweils von 1 bis %3.</translation>
    </message>
    <message>
        <source>Note %1 must be an object in { }.</source>
        <translation>Notiz %1 muss ein Objekt in { } sein.</translation>
    </message>
    <message>
        <source>Line %1: The JSON is damaged: %2.</source>
        <translation>Textzeile %1: Das JSON ist beschädigt: %2.</translation>
    </message>
    <message>
        <source>It has format %1, from a newer nqueens. Upgrade to open it.</source>
        <translation>Die Datei hat Format %1 aus einem neueren nqueens. Zum Öffnen ist ein Update nötig.</translation>
    </message>
    <message>
        <source>&quot;rows&quot; or &quot;columns&quot;</source>
        <translation>&quot;rows&quot; oder &quot;columns&quot;</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A file&apos;s name, and what is wrong with it.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The lesson would be larger than the limit of %1 MB, and could not be opened again. Shorten its notes.</source>
        <translation>Die Lektion wäre größer als die erlaubten %1 MB und ließe sich nicht wieder öffnen. Kürzen Sie die Notizen.</translation>
    </message>
    <message>
        <source>The lesson has no notes.</source>
        <translation>Die Lektion hat keine Notizen.</translation>
    </message>
    <message>
        <source>A lesson can be written as PDF, HTML, PNG or SVG.</source>
        <translation>Eine Lektion lässt sich als PDF, HTML, PNG oder SVG speichern.</translation>
    </message>
    <message numerus="yes">
        <source>%# {note|notes}</source>
        <translation>
            <numerusform>%# Notiz</numerusform>
            <numerusform>%# Notizen</numerusform>
        </translation>
    </message>
    <message>
        <source>Note %1 of %2, at step %3</source>
        <translation>Notiz %1 von %2, bei Schritt %3</translation>
    </message>
    <message>
        <source>The lesson&apos;s notes</source>
        <translation>Die Notizen der Lektion</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Textzeile %1: %2</translation>
    </message>
    <message>
        <source>It is an instance of Excluded Diagonals, which is another problem. nqueens reads the .param files with &apos;init&apos; or &apos;blocks&apos;.</source>
        <translation>Das ist eine Instanz von Excluded Diagonals, einem anderen Problem. nqueens liest .param-Dateien mit &apos;init&apos; oder &apos;blocks&apos;.</translation>
    </message>
    <message>
        <source>A lesson starts here, but there is other text before it. Remove everything before the {.</source>
        <translation>Hier beginnt eine Lektion, aber davor steht anderer Text. Entfernen Sie alles vor der {.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no square. A grid has . for an empty square, Q for a queen and * for a blocked square.</source>
        <translation>„%1“ ist kein Feld. Im Raster steht . für ein leeres Feld, Q für eine Dame und * für ein gesperrtes Feld.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %# {square|squares}, but the first has %1.</source>
        <translation>
            <numerusform>Die Zeile hat %# Feld, die erste aber %1.</numerusform>
            <numerusform>Die Zeile hat %# Felder, die erste aber %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid has more rows than its %# {column|columns}.</source>
        <translation>
            <numerusform>Das Raster hat %# Spalte, aber mehr Zeilen.</numerusform>
            <numerusform>Das Raster hat %# Spalten, aber mehr Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message numerus="yes">
        <source>The grid ends after %1 of its %# {row|rows}.</source>
        <translation>
            <numerusform>Das Raster endet nach %1 von %# Zeile.</numerusform>
            <numerusform>Das Raster endet nach %1 von %# Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The size is missing: there is no line such as &apos;letting n = 8&apos;.</source>
        <translation>Die Größe fehlt: Es gibt keine Angabe wie &apos;letting n = 8&apos;.</translation>
    </message>
    <message>
        <source>The square is off the board. Queens in &apos;init&apos; count from 0, and &apos;blocks&apos; from 1.</source>
        <translation>Das Feld liegt außerhalb des Bretts. Damen in &apos;init&apos; zählen ab 0, &apos;blocks&apos; ab 1.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Joins the words or signs that could stand at one place in a file: &apos;=&apos; or &apos;be&apos;.</extracomment>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>Expected %1, but found the end of the file.</source>
        <translation>Erwartet wurde %1, aber die Datei ist zu Ende.</translation>
    </message>
    <message>
        <source>Expected %1, but found &apos;%2&apos;.</source>
        <translation>Erwartet wurde %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>Expected a number from %1 to %2, but found &apos;%3&apos;.</source>
        <translation>Erwartet wurde eine Zahl von %1 bis %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>This is a Markdown fence. Remove it, and any other, so that only the lesson or the puzzle is left.</source>
        <translation>Das ist die Marke eines Markdown-Codeblocks. Entfernen Sie alle solchen Marken, sodass nur die Lektion oder das Rätsel bleibt.</translation>
    </message>
    <message>
        <source>This is a comment, which the file cannot have. Remove it.</source>
        <translation>Das ist ein Kommentar, den die Datei nicht enthalten darf. Entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>The board is not %1 by %1 squares.</source>
        <translation>Das Brett hat nicht %1 mal %1 Felder.</translation>
    </message>
    <message numerus="yes">
        <source>The board should have %# {queen|queens}, and has %1.</source>
        <translation>
            <numerusform>Das Brett sollte %# Dame haben, hat aber %1.</numerusform>
            <numerusform>Das Brett sollte %# Damen haben, hat aber %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is no solution.</source>
        <translation>Das Brett ist keine Lösung.</translation>
    </message>
    <message>
        <source>A queen is off the board.</source>
        <translation>Eine Dame steht außerhalb des Bretts.</translation>
    </message>
    <message>
        <source>Two queens share %1.</source>
        <translation>Zwei Damen stehen auf %1.</translation>
    </message>
    <message>
        <source>The given queen at %1 is missing.</source>
        <translation>Die vorgegebene Dame auf %1 fehlt.</translation>
    </message>
    <message>
        <source>The board is a solution, but could be read in another way.</source>
        <translation>Das Brett ist eine Lösung, ließe sich aber auch anders lesen.</translation>
    </message>
    <message>
        <source>lists of each row&apos;s column, counted from %1</source>
        <extracomment>This and the forms after it complete &quot;Read as %1.&quot;</extracomment>
        <translation>Listen mit der Spalte je Zeile, ab %1 gezählt</translation>
    </message>
    <message>
        <source>lists of each column&apos;s row, counted from %1</source>
        <translation>Listen mit der Zeile je Spalte, ab %1 gezählt</translation>
    </message>
    <message>
        <source>numbered lists of each row&apos;s column, counted from %1</source>
        <translation>nummerierte Listen mit der Spalte je Zeile, ab %1 gezählt</translation>
    </message>
    <message>
        <source>numbered lists of each column&apos;s row, counted from %1</source>
        <translation>nummerierte Listen mit der Zeile je Spalte, ab %1 gezählt</translation>
    </message>
    <message>
        <source>digits for each row&apos;s column, counted from %1</source>
        <translation>Ziffern für die Spalte je Zeile, ab %1 gezählt</translation>
    </message>
    <message>
        <source>digits for each column&apos;s row, counted from %1</source>
        <translation>Ziffern für die Zeile je Spalte, ab %1 gezählt</translation>
    </message>
    <message>
        <source>pairs of row and column, counted from %1</source>
        <translation>Paare aus Zeile und Spalte, ab %1 gezählt</translation>
    </message>
    <message>
        <source>grids</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>chess squares</source>
        <translation>Schachfelder</translation>
    </message>
    <message>
        <source>FEN</source>
        <translation>FEN</translation>
    </message>
    <message>
        <source>It is binary, or text in an encoding that is not recognised.</source>
        <translation>Das ist eine Binärdatei oder Text in einer unbekannten Kodierung.</translation>
    </message>
    <message>
        <source>The names of its files are in an encoding that is not recognised. Unpack it, and open the folder.</source>
        <translation>Die Dateinamen darin haben eine unbekannte Kodierung. Entpacken Sie die Datei, und öffnen Sie den Ordner.</translation>
    </message>
    <message>
        <source>Pasted text %1</source>
        <translation>Eingefügter Text %1</translation>
    </message>
    <message>
        <source>There is nobody&apos;s work in it.</source>
        <translation>Es ist keine Abgabe darin.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %# {student|students}</source>
        <translation>
            <numerusform>%1: %# Abgabe</numerusform>
            <numerusform>%1: %# Abgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>It has more than the limit of %1 students.</source>
        <translation>Es sind mehr als die erlaubten %1 Abgaben.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MB.</source>
        <translation>Entpackt sind es mehr als die erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>It is not a file.</source>
        <translation>Das ist keine Datei.</translation>
    </message>
    <message>
        <source>✗ Line %1: wrong</source>
        <translation>✗ Textzeile %1: falsch</translation>
    </message>
    <message>
        <source>? Line %1: unclear</source>
        <translation>? Textzeile %1: unklar</translation>
    </message>
    <message>
        <source>✗ Line %1: repeat</source>
        <translation>✗ Textzeile %1: doppelt</translation>
    </message>
    <message>
        <source>✗ Missing</source>
        <translation>✗ Fehlt</translation>
    </message>
    <message>
        <source>✓ Line %1: right</source>
        <translation>✓ Textzeile %1: richtig</translation>
    </message>
    <message numerus="yes">
        <source>%1 {queen|queens}: solutions</source>
        <translation>
            <numerusform>%1 Dame: Lösungen</numerusform>
            <numerusform>%1 Damen: Lösungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {queen|queens}: every solution</source>
        <translation>
            <numerusform>%1 Dame: alle Lösungen</numerusform>
            <numerusform>%1 Damen: alle Lösungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {queen|queens}: a solution as the last board</source>
        <translation>
            <numerusform>%1 Dame: eine Lösung als letztes Brett</numerusform>
            <numerusform>%1 Damen: eine Lösung als letztes Brett</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {queen|queens}: the number of solutions</source>
        <translation>
            <numerusform>%1 Dame: die Anzahl der Lösungen</numerusform>
            <numerusform>%1 Damen: die Anzahl der Lösungen</numerusform>
        </translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>Von Ihrer Lehrkraft</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Dateien: %1</translation>
    </message>
    <message>
        <source>Every solution is there, and no board is wrong.</source>
        <translation>Alle Lösungen sind da, und kein Brett ist falsch.</translation>
    </message>
    <message>
        <source>Points: %1 of %2</source>
        <translation>Punkte: %1 von %2</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>Noch keine Punkte</translation>
    </message>
    <message numerus="yes">
        <source>%# {student still needs|students still need} a look, and will have no points.</source>
        <translation>
            <numerusform>%# Abgabe ist noch zu prüfen und bekommt keine Punkte.</numerusform>
            <numerusform>%# Abgaben sind noch zu prüfen und bekommen keine Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Canvas would show each page under the name of the student&apos;s own file, such as out.txt. Hand the pages out another way, such as attached to a comment.</source>
        <translation>Canvas würde jede Seite unter dem Namen der abgegebenen Datei zeigen, etwa out.txt. Verteilen Sie die Seiten anders, etwa als Anhang eines Kommentars.</translation>
    </message>
    <message>
        <source>Feedback for %1</source>
        <translation>Feedback für %1</translation>
    </message>
    <message>
        <source>It is neither a zip nor a folder.</source>
        <translation>Das ist weder eine ZIP-Datei noch ein Ordner.</translation>
    </message>
    <message>
        <source>The folder has more than the limit of %1 entries.</source>
        <translation>Der Ordner hat mehr als die erlaubten %1 Einträge.</translation>
    </message>
    <message>
        <source>It is a link to a folder, which is not followed.</source>
        <translation>Das ist eine Verknüpfung zu einem Ordner; sie wird nicht verfolgt.</translation>
    </message>
    <message>
        <source>With it, the files would unpack to more than their limit.</source>
        <translation>Damit wären die entpackten Dateien größer als erlaubt.</translation>
    </message>
    <message>
        <source>There are too many files, so reading stopped at this one.</source>
        <translation>Es sind zu viele Dateien, daher endete das Lesen bei dieser.</translation>
    </message>
    <message>
        <source>Zips within zips are opened only %1 deep.</source>
        <translation>Verschachtelte ZIP-Dateien werden nur bis Tiefe %1 geöffnet.</translation>
    </message>
    <message numerus="yes">
        <source>Of %# {attempt|attempts}, the latest counts.</source>
        <translation>
            <numerusform>Von %# Versuch zählt der letzte.</numerusform>
            <numerusform>Von %# Versuchen zählt der letzte.</numerusform>
        </translation>
    </message>
    <message>
        <source>As %1 names them</source>
        <extracomment>%1 is a school system, such as Moodle.</extracomment>
        <translation>Wie %1 sie benennt</translation>
    </message>
    <message>
        <source>Each folder, and each loose file</source>
        <translation>Je Ordner und je lose Datei</translation>
    </message>
    <message>
        <source>The folder around them</source>
        <translation>Der Ordner um sie herum</translation>
    </message>
    <message>
        <source>Each entry of those folders</source>
        <translation>Je Eintrag dieser Ordner</translation>
    </message>
    <message>
        <source>Each file</source>
        <translation>Je Datei</translation>
    </message>
    <message>
        <source>As when you marked them</source>
        <translation>Wie bei Ihrer Korrektur</translation>
    </message>
    <message>
        <source>It is a Word file, not plain text.</source>
        <translation>Das ist eine Word-Datei, kein reiner Text.</translation>
    </message>
    <message>
        <source>It is an office document, not plain text.</source>
        <translation>Das ist ein Office-Dokument, kein reiner Text.</translation>
    </message>
    <message>
        <source>It is a PDF file, not plain text.</source>
        <translation>Das ist eine PDF-Datei, kein reiner Text.</translation>
    </message>
    <message>
        <source>It is an RTF file, not plain text.</source>
        <translation>Das ist eine RTF-Datei, kein reiner Text.</translation>
    </message>
    <message>
        <source>It is a picture, not plain text.</source>
        <translation>Das ist ein Bild, kein reiner Text.</translation>
    </message>
    <message>
        <source>It is an archive, but no zip.</source>
        <translation>Das ist ein Archiv, aber keine ZIP-Datei.</translation>
    </message>
    <message>
        <source>It is a binary file, not plain text.</source>
        <translation>Das ist eine Binärdatei, kein reiner Text.</translation>
    </message>
    <message>
        <source>Only the last board is a solution, as in a local search. If that was the task, mark only the last board (--last).</source>
        <translation>Nur das letzte Brett ist eine Lösung, wie bei einer lokalen Suche. War das die Aufgabe, werten Sie nur das letzte Brett (--last).</translation>
    </message>
    <message>
        <source>Only the last board is a solution, as in a local search. If that was the task, mark only the last board.</source>
        <translation>Nur das letzte Brett ist eine Lösung, wie bei einer lokalen Suche. War das die Aufgabe, werten Sie nur das letzte Brett.</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Needs a look</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Graded</source>
        <extracomment>The teacher has given points, without saying correct or wrong.</extracomment>
        <translation>Bewertet</translation>
    </message>
    <message>
        <source> (size %1, boards: %2, read as %3)</source>
        <translation> (Größe %1, Bretter: %2, gelesen als %3)</translation>
    </message>
    <message>
        <source> (%1 of %2)</source>
        <translation> (%1 von %2)</translation>
    </message>
    <message>
        <source>Correct: %1. Wrong: %2. Needs a look: %3.</source>
        <translation>Richtig: %1. Falsch: %2. Zu prüfen: %3.</translation>
    </message>
    <message>
        <source>The web page is too large to read.</source>
        <translation>Die Webseite ist zu groß zum Lesen.</translation>
    </message>
    <message>
        <source>The notebook is too large to read.</source>
        <translation>Das Notebook ist zu groß zum Lesen.</translation>
    </message>
    <message>
        <source>The notebook is damaged: %1.</source>
        <translation>Das Notebook ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>The notebook was saved without its outputs.</source>
        <translation>Das Notebook wurde ohne seine Ausgaben gespeichert.</translation>
    </message>
    <message>
        <source>It is damaged, or is from a newer version.</source>
        <translation>Sie ist beschädigt oder stammt aus einer neueren Version.</translation>
    </message>
    <message>
        <source>A copy of your earlier marks, %1, was not loaded. %2</source>
        <translation>Eine Kopie Ihrer früheren Korrektur, %1, wurde nicht geladen. %2</translation>
    </message>
    <message>
        <source>Another window is saving them.</source>
        <translation>Ein anderes Fenster speichert sie gerade.</translation>
    </message>
    <message>
        <source>The zip cannot be read: %1.</source>
        <translation>Die ZIP-Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>The zip has more than the limit of %1 entries.</source>
        <translation>Die ZIP-Datei hat mehr als die erlaubten %1 Einträge.</translation>
    </message>
    <message>
        <source>It is not of the size that the zip says.</source>
        <translation>Die Größe weicht von der Angabe in der ZIP-Datei ab.</translation>
    </message>
    <message>
        <source>The zip could not be made.</source>
        <translation>Die ZIP-Datei ließ sich nicht erstellen.</translation>
    </message>
    <message>
        <source>The chart of pairs</source>
        <translation>Das Diagramm der Paare</translation>
    </message>
    <message>
        <source>None solved, which proves nothing</source>
        <translation>Keiner gelöst, was nichts beweist</translation>
    </message>
    <message>
        <source>%1 solved, in %2 steps on average</source>
        <extracomment>%1 is a percentage of the runs, and %2 a number with one decimal.</extracomment>
        <translation>%1 gelöst, im Mittel in %2 Schritten</translation>
    </message>
    <message>
        <source>%1 unsolved, after %2 steps on average</source>
        <extracomment>%1 is a percentage of the runs, and %2 a number with one decimal.</extracomment>
        <translation>%1 ungelöst, im Mittel nach %2 Schritten</translation>
    </message>
    <message>
        <source>Runs</source>
        <extracomment>The title of an axis: how many runs took so many steps.</extracomment>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Steps taken</source>
        <extracomment>The title of an axis.</extracomment>
        <translation>Benötigte Schritte</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Of queens that attack each other. The title of a chart&apos;s axis.</extracomment>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message numerus="yes">
        <source>A start of your own can have at most %# {queen|queens}. A larger board needs a greedy or a random start.</source>
        <translation>
            <numerusform>Eine eigene Startstellung darf höchstens %# Dame haben. Größere Bretter starten greedy oder zufällig.</numerusform>
            <numerusform>Eine eigene Startstellung darf höchstens %# Damen haben. Größere Bretter starten greedy oder zufällig.</numerusform>
        </translation>
    </message>
    <message>
        <source>A start needs one queen in each row.</source>
        <translation>Eine Startstellung braucht eine Dame in jeder Zeile.</translation>
    </message>
    <message>
        <source>A start needs one queen in each column.</source>
        <translation>Eine Startstellung braucht eine Dame in jeder Spalte.</translation>
    </message>
    <message>
        <source>All of rank %1 is blocked, so there is no board to repair.</source>
        <translation>Reihe %1 ist ganz gesperrt, es gibt also kein Brett zu reparieren.</translation>
    </message>
    <message>
        <source>All of file %1 is blocked, so there is no board to repair.</source>
        <translation>Linie %1 ist ganz gesperrt, es gibt also kein Brett zu reparieren.</translation>
    </message>
    <message>
        <source>All of row %1 is blocked, so there is no board to repair.</source>
        <translation>Zeile %1 ist ganz gesperrt, es gibt also kein Brett zu reparieren.</translation>
    </message>
    <message>
        <source>All of column %1 is blocked, so there is no board to repair.</source>
        <translation>Spalte %1 ist ganz gesperrt, es gibt also kein Brett zu reparieren.</translation>
    </message>
    <message>
        <source>The start must keep the given queen on %1.</source>
        <extracomment>%1 is a chess square, such as b4.</extracomment>
        <translation>Die Startstellung muss die vorgegebene Dame auf %1 behalten.</translation>
    </message>
    <message>
        <source>The start must keep the given queen at row %1, column %2.</source>
        <translation>Die Startstellung muss die vorgegebene Dame in Zeile %1, Spalte %2 behalten.</translation>
    </message>
    <message>
        <source>The start is empty: give a number for each queen, as in 2 4 1 3.</source>
        <translation>Die Startstellung ist leer: Geben Sie für jede Dame eine Zahl an, etwa 2 4 1 3.</translation>
    </message>
    <message>
        <source>Hill climbing and annealing go up to size %1, and min-conflicts up to %2.</source>
        <translation>Hill Climbing und Annealing gehen bis Größe %1, Min-Conflicts bis %2.</translation>
    </message>
    <message numerus="yes">
        <source>The start has %# {queen|queens}, but the size is %1.</source>
        <translation>
            <numerusform>Die Startstellung hat %# Dame, die Größe ist aber %1.</numerusform>
            <numerusform>Die Startstellung hat %# Damen, die Größe ist aber %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The C64 program knows no local search.</source>
        <translation>Das C64-Programm kennt keine lokale Suche.</translation>
    </message>
    <message>
        <source>A grid goes up to size %1.</source>
        <translation>Ein Raster geht bis Größe %1.</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>The title of a chart&apos;s axis.</extracomment>
        <translation>Schritte</translation>
    </message>
    <message numerus="yes">
        <source>%# fundamental {solution|solutions}</source>
        <translation>
            <numerusform>%# Grundlösung</numerusform>
            <numerusform>%# Grundlösungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %# fundamental {solution|solutions}</source>
        <translation>
            <numerusform>Die erste Grundlösung (%#)</numerusform>
            <numerusform>Die ersten %# Grundlösungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %# {solution|solutions}</source>
        <translation>
            <numerusform>Die erste Lösung (%#)</numerusform>
            <numerusform>Die ersten %# Lösungen</numerusform>
        </translation>
    </message>
    <message>
        <source>A worksheet needs a size from %1 to %2.</source>
        <translation>Ein Arbeitsblatt braucht eine Größe von %1 bis %2.</translation>
    </message>
    <message>
        <source>Choose at least one kind of exercise.</source>
        <translation>Wählen Sie mindestens eine Aufgabenart.</translation>
    </message>
    <message>
        <source>The title can have at most %1 characters.</source>
        <translation>Der Titel darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>The date can have at most %1 characters.</source>
        <translation>Das Datum darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>The instructions can have at most %1 characters, in %2 lines.</source>
        <translation>Die Hinweise dürfen höchstens %1 Zeichen in %2 Zeilen haben.</translation>
    </message>
    <message>
        <source>Size %1 has no exercise of this kind. Ask for a larger size.</source>
        <translation>Für Größe %1 gibt es keine Aufgabe dieser Art. Wählen Sie ein größeres Brett.</translation>
    </message>
    <message numerus="yes">
        <source>Size %1 has only %# {variant|variants} of this kind.</source>
        <translation>
            <numerusform>Für Größe %1 gibt es nur %# Variante dieser Art.</numerusform>
            <numerusform>Für Größe %1 gibt es nur %# Varianten dieser Art.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Size %1 has only %# {variant|variants} of one of these kinds.</source>
        <translation>
            <numerusform>Für Größe %1 gibt es von einer dieser Arten nur %# Variante.</numerusform>
            <numerusform>Für Größe %1 gibt es von einer dieser Arten nur %# Varianten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The key needs a file of its own.</source>
        <translation>Das Lösungsblatt braucht eine eigene Datei.</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>Variante %1</translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: Answer key</source>
        <translation>
            <numerusform>%# Dame: Lösungsblatt</numerusform>
            <numerusform>%# Damen: Lösungsblatt</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message numerus="yes">
        <source>Seed %1, %# {point|points} an exercise</source>
        <translation>
            <numerusform>Seed %1, %# Punkt pro Aufgabe</numerusform>
            <numerusform>Seed %1, %# Punkte pro Aufgabe</numerusform>
        </translation>
    </message>
    <message>
        <source>Answers for the sheets with the code %1</source>
        <translation>Lösungen zu den Blättern mit der Kennung %1</translation>
    </message>
    <message>
        <source>Method: %1.</source>
        <translation>Verfahren: %1.</translation>
    </message>
    <message>
        <source>N-Queens answer key</source>
        <translation>Lösungsblatt zum Damenproblem</translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: %1</source>
        <translation>
            <numerusform>%# Dame: %1</numerusform>
            <numerusform>%# Damen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message numerus="yes">
        <source>/ %# {point|points}</source>
        <translation>
            <numerusform>/ %# Punkt</numerusform>
            <numerusform>/ %# Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Squares are named as in chess.</source>
        <translation>Die Felder heißen wie im Schach.</translation>
    </message>
    <message>
        <source>Rows and columns count from %1.</source>
        <translation>Zeilen und Spalten werden ab %1 gezählt.</translation>
    </message>
    <message>
        <source>Add queens so that the board has %1 and no two share a row, a column or a diagonal. There is exactly one way. Use the small boards for your attempts.</source>
        <translation>Ergänzen Sie die Stellung so, dass %1 Damen auf dem Brett stehen und keine zwei in derselben Zeile, Spalte oder Diagonale. Es gibt genau eine Möglichkeit. Nutzen Sie die kleinen Bretter zum Probieren.</translation>
    </message>
    <message>
        <source>The top node stands for the latest queen on the board shown. Complete the tree below it: one node for each queen that the search places, with the number of its square, in the search&apos;s order. Put a cross under each dead end, and a diamond around each solution.</source>
        <translation>Der oberste Knoten steht für die zuletzt gesetzte Dame auf dem Brett. Ergänzen Sie den Baum darunter in der Reihenfolge der Suche: für jede gesetzte Dame ein Knoten mit der Nummer ihres Feldes. Zeichnen Sie ein Kreuz unter jede Sackgasse und eine Raute um jede Lösung.</translation>
    </message>
    <message>
        <source>The search has just reached the board shown. Fill in its next steps.</source>
        <translation>Die Suche hat gerade diese Stellung erreicht. Tragen Sie die nächsten Schritte ein.</translation>
    </message>
    <message>
        <source>The search has just reached the board shown. Fill in its next steps, but leave out the attacked squares that it passes over.</source>
        <translation>Die Suche hat gerade diese Stellung erreicht. Tragen Sie die nächsten Schritte ein, ohne die bedrohten Felder, die sie übergeht.</translation>
    </message>
    <message>
        <source>An event is one of: reject (the square is attacked), place (the square is safe), solution (the board is full), backtrack (no square is left to try) and remove (the latest queen is lifted).</source>
        <translation>Mögliche Ereignisse: verwerfen (das Feld ist bedroht), setzen (das Feld ist sicher), Lösung (das Brett ist voll), Backtrack (kein Feld ist mehr zu prüfen) und entfernen (die letzte Dame wird weggenommen).</translation>
    </message>
    <message>
        <source>An event is one of: place (the square is safe), solution (the board is full), backtrack (no square is left to try) and remove (the latest queen is lifted).</source>
        <translation>Mögliche Ereignisse: setzen (das Feld ist sicher), Lösung (das Brett ist voll), Backtrack (kein Feld ist mehr zu prüfen) und entfernen (die letzte Dame wird weggenommen).</translation>
    </message>
    <message>
        <source>After a backtrack, and after a solution too, the search removes the latest queen and goes on with the squares that it has not yet tried for that queen.</source>
        <translation>Nach einem Backtrack und auch nach einer Lösung entfernt die Suche die letzte Dame und macht mit den Feldern weiter, die sie für diese Dame noch nicht geprüft hat.</translation>
    </message>
    <message>
        <source>So far, the [rows|columns|ranks|files] were filled in this order: %1.</source>
        <translation>Bisher wurden die [Zeilen|Spalten|Reihen|Linien] in dieser Reihenfolge besetzt: %1.</translation>
    </message>
    <message>
        <source>Example: a backtrack on a board of size %1</source>
        <translation>Beispiel: ein Backtrack auf einem Brett der Größe %1</translation>
    </message>
    <message>
        <source>Code %1</source>
        <extracomment>%1 is a short name, such as K7Q2M5, that a worksheet shares with its answer key.</extracomment>
        <translation>Kennung %1</translation>
    </message>
    <message>
        <source>Variant %1, seed %2</source>
        <translation>Variante %1, Seed %2</translation>
    </message>
    <message>
        <source>N-Queens worksheet</source>
        <translation>Arbeitsblatt zum Damenproblem</translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>In a table: there is no queen on the board.</extracomment>
        <translation>keine</translation>
    </message>
    <message>
        <source>reject</source>
        <extracomment>This and the next four are the events that a student writes into a trace table.</extracomment>
        <translation>verwerfen</translation>
    </message>
    <message>
        <source>place</source>
        <translation>setzen</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>backtrack</source>
        <translation>Backtrack</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>entfernen</translation>
    </message>
    <message>
        <source>Trace the search</source>
        <translation>Die Suche protokollieren</translation>
    </message>
    <message>
        <source>Complete the search tree</source>
        <translation>Den Suchbaum ergänzen</translation>
    </message>
    <message>
        <source>Complete the board</source>
        <translation>Das Brett ergänzen</translation>
    </message>
    <message>
        <source>Strike out the squares</source>
        <translation>Felder streichen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Queens afterwards</source>
        <translation>Damen danach</translation>
    </message>
    <message>
        <source>A tie goes to the top row and the left square.</source>
        <translation>Bei Gleichstand gilt die obere Zeile und das linke Feld.</translation>
    </message>
    <message>
        <source>A tie goes to the left column and the top square.</source>
        <translation>Bei Gleichstand gilt die linke Spalte und das obere Feld.</translation>
    </message>
    <message>
        <source>Once a queen has emptied any open row, the search backtracks, and names the top such row.</source>
        <translation>Hat nach einer Dame eine offene Zeile kein freies Feld mehr, folgt ein Backtrack; genannt wird die oberste solche Zeile.</translation>
    </message>
    <message>
        <source>Once a queen has emptied any open column, the search backtracks, and names the leftmost such column.</source>
        <translation>Hat nach einer Dame eine offene Spalte kein freies Feld mehr, folgt ein Backtrack; genannt wird die erste solche Spalte von links.</translation>
    </message>
    <message>
        <source>A wave drops, all at once, each square that attacks every square left in another open row. The waves start afresh after each queen, and stop when one drops nothing or a row is empty.</source>
        <translation>Eine Welle schließt gleichzeitig alle Felder aus, die jedes freie Feld einer anderen offenen Zeile bedrohen. Die Wellen beginnen nach jeder Dame neu und enden, wenn eine nichts ausschließt oder eine Zeile kein freies Feld hat.</translation>
    </message>
    <message>
        <source>A wave drops, all at once, each square that attacks every square left in another open column. The waves start afresh after each queen, and stop when one drops nothing or a column is empty.</source>
        <translation>Eine Welle schließt gleichzeitig alle Felder aus, die jedes freie Feld einer anderen offenen Spalte bedrohen. Die Wellen beginnen nach jeder Dame neu und enden, wenn eine nichts ausschließt oder eine Spalte kein freies Feld hat.</translation>
    </message>
    <message>
        <source>In the rows without a queen, strike out every square that a queen attacks.</source>
        <translation>Streichen Sie in den Zeilen ohne Dame jedes bedrohte Feld.</translation>
    </message>
    <message>
        <source>In the columns without a queen, strike out every square that a queen attacks.</source>
        <translation>Streichen Sie in den Spalten ohne Dame jedes bedrohte Feld.</translation>
    </message>
    <message>
        <source>Then write into each square that a wave drops the number of that wave.</source>
        <translation>Schreiben Sie dann in jedes Feld, das eine Welle ausschließt, die Nummer dieser Welle.</translation>
    </message>
    <message>
        <source>Write into each box how many squares are left. Then say what the search does next: place (name the square) or backtrack (name the [row|column|rank|file]).</source>
        <translation>Tragen Sie in jedes Kästchen die Zahl der freien Felder ein. Geben Sie dann an, was die Suche als Nächstes tut: setzen (mit dem Feld) oder Backtrack (mit der [Zeile|Spalte|Reihe|Linie]).</translation>
    </message>
    <message>
        <source>Next step, and where:</source>
        <translation>Nächster Schritt (was und wo):</translation>
    </message>
    <message>
        <source>Next: place at %1</source>
        <translation>Dann: setzen auf %1</translation>
    </message>
    <message>
        <source>Next: backtrack, [row|column|rank|file] %1 is empty</source>
        <translation>Dann: Backtrack, nichts frei in [Zeile|Spalte|Reihe|Linie] %1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Trace as text</source>
        <translation>Ablauf als Text</translation>
    </message>
    <message>
        <source>Trace as JSON Lines</source>
        <translation>Ablauf als JSON Lines</translation>
    </message>
    <message>
        <source>Trace as CSV, for spreadsheets</source>
        <translation>Ablauf als CSV, für Tabellen</translation>
    </message>
    <message>
        <source>Lists of numbers</source>
        <translation>Zahlenlisten</translation>
    </message>
    <message>
        <source>CSV, for spreadsheets</source>
        <translation>CSV, für Tabellen</translation>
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
        <translation>Textraster</translation>
    </message>
    <message>
        <source>LeetCode array</source>
        <translation>LeetCode-Array</translation>
    </message>
    <message>
        <source>Chess squares</source>
        <translation>Schachfelder</translation>
    </message>
    <message>
        <source>C64 printout</source>
        <translation>C64-Ausdruck</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Grafik</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF-Animation</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>%1: The text is too long for a page. Shorten it, or make a web page.</source>
        <translation>%1: Der Text ist zu lang für eine Seite. Kürzen Sie ihn, oder erstellen Sie eine Webseite.</translation>
    </message>
    <message>
        <source>At most %1 solutions can be copied. Export takes any number.</source>
        <translation>Kopieren lassen sich höchstens %1 Lösungen, exportieren beliebig viele.</translation>
    </message>
    <message>
        <source>A picture can be at most %1 pixels high. Choose a smaller width, or a PDF.</source>
        <translation>Ein Bild darf höchstens %1 Pixel hoch sein. Wählen Sie eine kleinere Breite oder ein PDF.</translation>
    </message>
    <message>
        <source>The document could not be started.</source>
        <translation>Das Dokument ließ sich nicht anlegen.</translation>
    </message>
    <message>
        <source>An animation can show at most %1 steps or solutions.</source>
        <translation>Eine Animation zeigt höchstens %1 Schritte oder Lösungen.</translation>
    </message>
    <message>
        <source>A web page can hold at most %1 steps, solutions or notes.</source>
        <translation>Eine Webseite fasst höchstens %1 Schritte, Lösungen oder Notizen.</translation>
    </message>
    <message>
        <source>One export can make at most %1 pages or files.</source>
        <translation>Ein Export erzeugt höchstens %1 Seiten oder Dateien.</translation>
    </message>
    <message>
        <source>A handout can hold at most %1 steps or notes.</source>
        <translation>Ein Handout fasst höchstens %1 Schritte oder Notizen.</translation>
    </message>
    <message>
        <source>One picture can hold at most %1 notes or steps with panes; a PDF takes more.</source>
        <translation>Ein Bild fasst höchstens %1 Notizen oder Schritte mit Bereichen daneben; ein PDF fasst mehr.</translation>
    </message>
    <message>
        <source>Contact sheets can hold at most %1 boards.</source>
        <translation>Übersichtsseiten fassen höchstens %1 Bretter.</translation>
    </message>
    <message>
        <source>One picture can hold at most %1 boards; a PDF takes more.</source>
        <translation>Ein Bild fasst höchstens %1 Bretter; ein PDF fasst mehr.</translation>
    </message>
    <message>
        <source>The width must be from %1 to %2 pixels.</source>
        <translation>Die Breite muss zwischen %1 und %2 Pixeln liegen.</translation>
    </message>
    <message>
        <source>An animation can show at most %1 steps a second.</source>
        <translation>Eine Animation zeigt höchstens %1 Schritte pro Sekunde.</translation>
    </message>
    <message>
        <source>%1: The text is too long for a slide. Shorten it, or make a web page.</source>
        <translation>%1: Der Text ist zu lang für eine Folie. Kürzen Sie ihn, oder erstellen Sie eine Webseite.</translation>
    </message>
    <message>
        <source>To the start (Home)</source>
        <translation>Zum Anfang (Pos1)</translation>
    </message>
    <message>
        <source>Previous note (Page Up)</source>
        <translation>Vorige Notiz (Bild auf)</translation>
    </message>
    <message>
        <source>One step back (Left)</source>
        <translation>Schritt zurück (Pfeil links)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>One step on (Right)</source>
        <translation>Schritt vor (Pfeil rechts)</translation>
    </message>
    <message>
        <source>Next note (Page Down)</source>
        <translation>Nächste Notiz (Bild ab)</translation>
    </message>
    <message>
        <source>To the end (End)</source>
        <translation>Zum Ende (Ende)</translation>
    </message>
    <message>
        <source>Place in the search</source>
        <translation>Stelle in der Suche</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>Schritte pro Sekunde</translation>
    </message>
    <message>
        <source>Space plays to the next note, the arrows step, and Page Up and Page Down go from note to note.</source>
        <translation>Die Leertaste spielt bis zur nächsten Notiz, die Pfeiltasten gehen schrittweise, Bild auf und Bild ab von Notiz zu Notiz.</translation>
    </message>
    <message>
        <source>Space plays, the arrows step, and Home and End go to the ends.</source>
        <translation>Die Leertaste startet, die Pfeiltasten gehen schrittweise, Pos1 und Ende führen zum Anfang und zum Ende.</translation>
    </message>
    <message>
        <source>This page needs JavaScript. Open it in a web browser.</source>
        <translation>Diese Seite braucht JavaScript. Öffnen Sie sie in einem Browser.</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Das Brett</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>N-Queens</source>
        <translation>Damenproblem</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 gibt es schon. Ersetzen?</translation>
    </message>
    <message numerus="yes">
        <source>%# of these files already {exists|exist}, such as %1. Replace them?</source>
        <translation>
            <numerusform>%# dieser Dateien gibt es schon: %1. Ersetzen?</numerusform>
            <numerusform>%# dieser Dateien gibt es schon, zum Beispiel %1. Ersetzen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Add &quot;(Language)&quot;, so that someone who cannot read this language finds the way out of it.</extracomment>
        <translation>S&amp;prache (Language)</translation>
    </message>
    <message>
        <source>The language changes at the next start. Restart now? The lesson, any unsaved changes and your game stay as they are.</source>
        <translation>Die Sprache wechselt beim nächsten Start. Jetzt neu starten? Die Lektion, ungespeicherte Änderungen und Ihr Spiel bleiben erhalten.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Speak the language of the desktop</source>
        <translation>Die Sprache des Systems verwenden</translation>
    </message>
    <message>
        <source>Use this language in the window and on all that it makes</source>
        <translation>Diese Sprache im Fenster und in allen Exporten verwenden</translation>
    </message>
    <message>
        <source>Light or dark, like the rest of the desktop</source>
        <translation>Hell oder dunkel, wie der übrige Desktop</translation>
    </message>
    <message>
        <source>Use the theme %1</source>
        <translation>Das Farbschema „%1“ verwenden</translation>
    </message>
    <message>
        <source>Fill by &amp;rows</source>
        <translation>&amp;Zeilenweise besetzen</translation>
    </message>
    <message>
        <source>One queen a row, from the top</source>
        <translation>Eine Dame pro Zeile, von oben</translation>
    </message>
    <message>
        <source>Fill by &amp;columns</source>
        <translation>&amp;Spaltenweise besetzen</translation>
    </message>
    <message>
        <source>One queen a column, from the left</source>
        <translation>Eine Dame pro Spalte, von links</translation>
    </message>
    <message>
        <source>Number from &amp;1</source>
        <translation>Ab &amp;1 zählen</translation>
    </message>
    <message>
        <source>The first row and column are 1</source>
        <translation>Die erste Zeile und Spalte haben die Nummer 1</translation>
    </message>
    <message>
        <source>Number from &amp;0</source>
        <translation>Ab &amp;0 zählen</translation>
    </message>
    <message>
        <source>The first row and column are 0</source>
        <translation>Die erste Zeile und Spalte haben die Nummer 0</translation>
    </message>
    <message>
        <source>C&amp;hess coordinates</source>
        <translation>Schach&amp;notation</translation>
    </message>
    <message>
        <source>Files from a, ranks from the bottom</source>
        <translation>Linien ab a, Reihen von unten</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>Con&amp;vention</source>
        <translation>K&amp;onvention</translation>
    </message>
    <message>
        <source>Mark &amp;attacked squares</source>
        <translation>&amp;Bedrohte Felder markieren</translation>
    </message>
    <message>
        <source>Put a dot on every square that a queen attacks</source>
        <translation>Jedes Feld, das eine Dame bedroht, bekommt einen Punkt</translation>
    </message>
    <message>
        <source>Ani&amp;mate moves</source>
        <translation>Züge &amp;animieren</translation>
    </message>
    <message>
        <source>It is a checkpoint of a newer nqueens. Upgrade to read it.</source>
        <translation>Dieser Zwischenstand stammt von einem neueren nqueens. Zum Lesen ist ein Update nötig.</translation>
    </message>
    <message>
        <source>It is not a checkpoint of nqueens.</source>
        <translation>Das ist kein Zwischenstand von nqueens.</translation>
    </message>
    <message>
        <source>It is a checkpoint of a newer nqueens. Upgrade to resume it.</source>
        <translation>Dieser Zwischenstand stammt von einem neueren nqueens. Zum Fortsetzen ist ein Update nötig.</translation>
    </message>
    <message>
        <source>It is the checkpoint of another count: %1.</source>
        <translation>Das ist der Zwischenstand einer anderen Zählung: %1.</translation>
    </message>
    <message>
        <source>The window needs a display, and none could be opened: check DISPLAY or, on Wayland, install qt6-wayland. The commands in --help need none.</source>
        <translation>Das Fenster braucht eine Anzeige, aber es ließ sich keine öffnen: Prüfen Sie DISPLAY, oder installieren Sie unter Wayland qt6-wayland. Die Befehle in --help brauchen keine.</translation>
    </message>
    <message>
        <source>This will take about %1. Press Ctrl+C to stop.</source>
        <extracomment>%1 is a length of time, such as &quot;3 hours&quot;.</extracomment>
        <translation>Das dauert etwa %1. Strg+C bricht ab.</translation>
    </message>
    <message>
        <source>At its present pace, this will take about %1 more.</source>
        <extracomment>%1 is a length of time, such as &quot;3 hours&quot;.</extracomment>
        <translation>Beim jetzigen Tempo dauert das noch etwa %1.</translation>
    </message>
    <message>
        <source>Demand one or more solutions.</source>
        <translation>Eine oder mehrere Lösungen verlangen.</translation>
    </message>
    <message>
        <source>Demand every solution.</source>
        <translation>Alle Lösungen verlangen.</translation>
    </message>
    <message>
        <source>Mark only the last board, as of a local search.</source>
        <translation>Nur das letzte Brett werten, wie bei einer lokalen Suche.</translation>
    </message>
    <message>
        <source>The answer is the number of solutions.</source>
        <translation>Die Antwort ist die Anzahl der Lösungen.</translation>
    </message>
    <message>
        <source>Give only one of --any, --all, --last and --count.</source>
        <translation>Geben Sie nur eines von --any, --all, --last und --count an.</translation>
    </message>
    <message>
        <source>Give the task that was set: --any, --all, --last or --count.</source>
        <translation>Geben Sie die gestellte Aufgabe an: --any, --all, --last oder --count.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>A given queen, as 5,2 or b4. Repeatable.</source>
        <translation>Eine vorgegebene Dame, als 5,2 oder b4. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>SQUARE</source>
        <translation>FELD</translation>
    </message>
    <message>
        <source>A blocked square. Repeatable.</source>
        <translation>Ein gesperrtes Feld. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Fill the board by rows (default) or by columns.</source>
        <translation>Das Brett zeilenweise (rows, Standard) oder spaltenweise (columns) besetzen.</translation>
    </message>
    <message>
        <source>Number rows and columns from 1 (default) or 0.</source>
        <translation>Zeilen und Spalten ab 1 (Standard) oder ab 0 zählen.</translation>
    </message>
    <message>
        <source>%1 (default), %2.</source>
        <extracomment>The value that holds if none is given, and a list of the others.</extracomment>
        <translation>%1 (Standard), %2.</translation>
    </message>
    <message>
        <source>The squares to try, in place of the method&apos;s: %1.</source>
        <translation>Welche Felder geprüft werden, abweichend vom Verfahren: %1.</translation>
    </message>
    <message>
        <source>The row to fill next, in place of the method&apos;s: %1.</source>
        <translation>Welche Zeile als Nächstes besetzt wird, abweichend vom Verfahren: %1.</translation>
    </message>
    <message>
        <source>The order of a row&apos;s squares: %1.</source>
        <translation>Die Reihenfolge der Felder einer Zeile: %1.</translation>
    </message>
    <message>
        <source>Start at this one, counting from 1.</source>
        <translation>Bei dieser Nummer beginnen, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>Stop after this many.</source>
        <translation>Nach so vielen aufhören.</translation>
    </message>
    <message>
        <source>How many threads to use. Default: the usable cores.</source>
        <translation>Anzahl der Threads. Standard: die nutzbaren Kerne.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die Zieldatei.</translation>
    </message>
    <message>
        <source>%1 is also an input, and would be lost. Write to another file.</source>
        <translation>%1 ist auch eine Eingabe und ginge verloren. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>--%1 needs a file of its own.</source>
        <translation>--%1 braucht eine eigene Datei.</translation>
    </message>
    <message>
        <source>%1%, about %2 left</source>
        <extracomment>%1 is a percentage, and %2 a length of time such as &quot;3 hours&quot;.</extracomment>
        <translation>%1 %, noch etwa %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 up, not &apos;%3&apos;.</source>
        <translation>--%1 muss eine ganze Zahl ab %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>The size must be a whole number from %1 to %2, not &apos;%3&apos;.</source>
        <translation>Die Größe muss eine ganze Zahl von %1 bis %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>There is no file in it.</source>
        <translation>Es ist keine Datei darin.</translation>
    </message>
    <message>
        <source>Give at least one file or folder, or - for standard input.</source>
        <translation>Geben Sie mindestens eine Datei oder einen Ordner an, oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>FILE...</source>
        <translation>DATEI...</translation>
    </message>
    <message>
        <source>Mark answers file by file: files, folders, zips, or - for standard input.</source>
        <translation>Abgaben Datei für Datei korrigieren: Dateien, Ordner, ZIP-Dateien oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>The size that was set. Default: each file&apos;s own.</source>
        <translation>Die verlangte Größe. Standard: die der jeweiligen Datei.</translation>
    </message>
    <message numerus="yes">
        <source>A search is stopped after %# {queen|queens} placed; --budget changes that.</source>
        <translation>
            <numerusform>Eine Suche wird nach %# gesetzten Dame abgebrochen; --budget ändert das.</numerusform>
            <numerusform>Eine Suche wird nach %# gesetzten Damen abgebrochen; --budget ändert das.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the counters of every named method.</source>
        <translation>Die Zähler aller benannten Verfahren zeigen.</translation>
    </message>
    <message>
        <source>Stop at the first solution.</source>
        <translation>Bei der ersten Lösung anhalten.</translation>
    </message>
    <message>
        <source>The most queens that one search may place. Default: %1.</source>
        <translation>So viele Damen darf eine Suche höchstens setzen. Standard: %1.</translation>
    </message>
    <message>
        <source>--part must look like 2/8, not &apos;%1&apos;.</source>
        <translation>--part muss die Form 2/8 haben, nicht „%1“.</translation>
    </message>
    <message>
        <source>The number of parts must be a whole number from %1 to %2, not &apos;%3&apos;.</source>
        <translation>Die Anzahl der Teile muss eine ganze Zahl von %1 bis %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>The number of parts must be a whole number from %1 up, not &apos;%2&apos;.</source>
        <translation>Die Anzahl der Teile muss eine ganze Zahl ab %1 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>The I of --part I/K must be a whole number from %1 to %2, not &apos;%3&apos;.</source>
        <translation>Das I in --part I/K muss eine ganze Zahl von %1 bis %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>It is not a file that can be read.</source>
        <translation>Das ist keine lesbare Datei.</translation>
    </message>
    <message>
        <source>The count goes on, and tries again for a minute.</source>
        <translation>Die Zählung läuft weiter und versucht es eine Minute lang erneut.</translation>
    </message>
    <message>
        <source>Counting goes up to size %1. Each size takes about seven times as long as the last, and the counter&apos;s bit fields end there.</source>
        <translation>Gezählt wird bis Größe %1. Jede Größe dauert etwa siebenmal so lange wie die vorige, und dort enden die Bitfelder des Zählverfahrens.</translation>
    </message>
    <message>
        <source>--fundamental needs the whole count, so it cannot go with --part.</source>
        <translation>--fundamental braucht die ganze Zählung und geht daher nicht mit --part.</translation>
    </message>
    <message>
        <source>--checkpoint needs a file of its own.</source>
        <translation>--checkpoint braucht eine eigene Datei.</translation>
    </message>
    <message>
        <source>Count the solutions, up to size 24.</source>
        <translation>Die Lösungen zählen, bis Größe 24.</translation>
    </message>
    <message>
        <source>Count the symmetry classes.</source>
        <translation>Die Symmetrieklassen zählen.</translation>
    </message>
    <message>
        <source>Count only the I-th of K shares.</source>
        <translation>Nur den I-ten von K Teilen zählen.</translation>
    </message>
    <message>
        <source>Save progress here, and resume from it.</source>
        <translation>Den Zwischenstand hier speichern und von dort fortsetzen.</translation>
    </message>
    <message>
        <source>--points must be a number above 0 and up to %1, not &apos;%2&apos;.</source>
        <translation>--points muss eine Zahl über 0 und bis %1 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>Give one zip or folder with the work of the class.</source>
        <translation>Geben Sie eine ZIP-Datei oder einen Ordner mit den Abgaben der Klasse an.</translation>
    </message>
    <message>
        <source>%1 is neither a zip nor a folder. `nqueens check` marks single files.</source>
        <translation>%1 ist weder eine ZIP-Datei noch ein Ordner. Einzelne Dateien korrigiert `nqueens check`.</translation>
    </message>
    <message>
        <source>The files cannot be grouped as &apos;%1&apos;. They can as: %2</source>
        <translation>Die Dateien lassen sich nicht als „%1“ gruppieren. Möglich ist: %2</translation>
    </message>
    <message>
        <source>Or with --group %1: %2</source>
        <translation>Oder mit --group %1: %2</translation>
    </message>
    <message>
        <source>Name the column for the grades (--column). The sheet has: %1</source>
        <translation>Nennen Sie die Spalte für die Punkte (--column). Die Tabelle hat: %1</translation>
    </message>
    <message>
        <source>The sheet&apos;s maximum is %1, but --points is %2.</source>
        <translation>Die Höchstpunktzahl der Tabelle ist %1, aber --points ist %2.</translation>
    </message>
    <message>
        <source>Give the size that was set (--size), or a --puzzle.</source>
        <translation>Geben Sie die verlangte Größe (--size) oder ein --puzzle an.</translation>
    </message>
    <message>
        <source>--column needs a --sheet.</source>
        <translation>--column braucht --sheet.</translation>
    </message>
    <message>
        <source>CLASS</source>
        <translation>KLASSE</translation>
    </message>
    <message>
        <source>Grade each student in a zip or a folder, as Moodle or Canvas gives it.</source>
        <translation>Alle Abgaben in einer ZIP-Datei oder einem Ordner aus Moodle oder Canvas bewerten.</translation>
    </message>
    <message>
        <source>The size that was set.</source>
        <translation>Die verlangte Größe.</translation>
    </message>
    <message>
        <source>The points for a correct answer. Default: 1.</source>
        <translation>Die Punkte für eine richtige Antwort. Standard: 1.</translation>
    </message>
    <message>
        <source>Also write a zip with a PDF for each student.</source>
        <translation>Auch eine ZIP-Datei mit einem PDF pro Person schreiben.</translation>
    </message>
    <message>
        <source>Fill in this grade sheet from Moodle or Canvas.</source>
        <translation>Diese Bewertungstabelle aus Moodle oder Canvas ausfüllen.</translation>
    </message>
    <message>
        <source>The sheet&apos;s column for the grades.</source>
        <translation>Die Spalte der Tabelle für die Punkte.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>Another way to tell whose each file is.</source>
        <translation>Eine andere Art, die Dateien zuzuordnen.</translation>
    </message>
    <message>
        <source>For CSV: comma (default) or semicolon.</source>
        <translation>Für CSV: comma (Standard) oder semicolon.</translation>
    </message>
    <message>
        <source>Give exactly one of --step, --steps, --solution, --solutions, --tree and --notes.</source>
        <translation>Geben Sie genau eines von --step, --steps, --solution, --solutions, --tree und --notes an.</translation>
    </message>
    <message>
        <source>--notes needs --puzzle and a lesson.</source>
        <translation>--notes braucht --puzzle mit einer Lektion.</translation>
    </message>
    <message>
        <source>--%1 does not go with --notes, which were written for the lesson&apos;s own search.</source>
        <translation>--%1 geht nicht mit --notes, denn die Notizen gehören zur Suche der Lektion.</translation>
    </message>
    <message>
        <source>--%1 goes with --solution or --solutions.</source>
        <translation>--%1 geht nur mit --solution oder --solutions.</translation>
    </message>
    <message>
        <source>--%1 goes with --tree.</source>
        <translation>--%1 geht nur mit --tree.</translation>
    </message>
    <message>
        <source>--%1 goes with --step, --steps or --notes.</source>
        <translation>--%1 geht nur mit --step, --steps oder --notes.</translation>
    </message>
    <message>
        <source>--%1 goes with --pane code or --notes.</source>
        <translation>--%1 geht nur mit --pane code oder --notes.</translation>
    </message>
    <message>
        <source>--%1 goes with --tree, --pane tree or --notes.</source>
        <translation>--%1 geht nur mit --tree, --pane tree oder --notes.</translation>
    </message>
    <message>
        <source>Give --%1 or --no-rejected, not both.</source>
        <translation>Geben Sie --%1 oder --no-rejected an, nicht beides.</translation>
    </message>
    <message>
        <source>--%1 must be a range such as 1-20, not &apos;%2&apos;.</source>
        <translation>--%1 muss ein Bereich wie 1-20 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>The end of --%1 must be a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>Das Ende von --%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>The end of --%1 must be a whole number from %2 up, not &apos;%3&apos;.</source>
        <translation>Das Ende von --%1 muss eine ganze Zahl ab %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>One step; 0 is the start.</source>
        <translation>Ein Schritt; 0 ist der Anfang.</translation>
    </message>
    <message>
        <source>A range of steps.</source>
        <translation>Mehrere Schritte, von-bis.</translation>
    </message>
    <message>
        <source>One solution.</source>
        <translation>Eine Lösung.</translation>
    </message>
    <message>
        <source>A range of solutions.</source>
        <translation>Mehrere Lösungen, von-bis.</translation>
    </message>
    <message>
        <source>The notes of the lesson that --puzzle names.</source>
        <translation>Die Notizen der Lektion, die --puzzle nennt.</translation>
    </message>
    <message>
        <source>What stands beside the board of a step or a note.</source>
        <translation>Was neben dem Brett eines Schritts oder einer Notiz steht.</translation>
    </message>
    <message>
        <source>The code&apos;s language. Default: python.</source>
        <translation>Die Programmiersprache. Standard: python.</translation>
    </message>
    <message>
        <source>The code&apos;s form.</source>
        <translation>Die Form des Codes.</translation>
    </message>
    <message>
        <source>The search tree, to its end or up to --step. Past size 8, its top.</source>
        <translation>Der Suchbaum, bis zum Ende oder bis --step. Über Größe 8 nur sein oberer Teil.</translation>
    </message>
    <message>
        <source>Number the tree&apos;s nodes by their visit, or by their place among all permutations.</source>
        <translation>Die Knoten in Besuchsreihenfolge oder nach ihrem Platz unter allen Permutationen nummerieren.</translation>
    </message>
    <message>
        <source>How to draw the tree&apos;s nodes.</source>
        <translation>Wie die Knoten des Baums gezeichnet werden.</translation>
    </message>
    <message>
        <source>How many levels of the tree to draw.</source>
        <translation>Wie viele Ebenen des Baums gezeichnet werden.</translation>
    </message>
    <message>
        <source>Draw the tree&apos;s rejected squares, however many there are.</source>
        <translation>Die verworfenen Felder im Baum zeichnen, egal wie viele es sind.</translation>
    </message>
    <message>
        <source>Leave out the tree&apos;s rejected squares.</source>
        <translation>Die verworfenen Felder im Baum weglassen.</translation>
    </message>
    <message>
        <source>Count only the first solution of each symmetry class.</source>
        <translation>Nur die erste Lösung jeder Symmetrieklasse zählen.</translation>
    </message>
    <message>
        <source>light (default), dark, contrast, c64 or print.</source>
        <translation>light (Standard), dark, contrast, c64 oder print.</translation>
    </message>
    <message>
        <source>Which C64 display to draw.</source>
        <translation>Welche C64-Anzeige gezeichnet wird.</translation>
    </message>
    <message>
        <source>The width of a PNG, SVG or GIF.</source>
        <translation>Die Breite von PNG, SVG oder GIF.</translation>
    </message>
    <message>
        <source>PIXELS</source>
        <translation>PIXEL</translation>
    </message>
    <message>
        <source>Name squares as in chess.</source>
        <translation>Felder wie im Schach benennen.</translation>
    </message>
    <message>
        <source>Leave out the numbers around the board.</source>
        <translation>Die Zahlen am Brettrand weglassen.</translation>
    </message>
    <message>
        <source>Leave out the sentence.</source>
        <translation>Die Erklärung weglassen.</translation>
    </message>
    <message>
        <source>Leave out the dots on attacked squares.</source>
        <translation>Die Punkte auf bedrohten Feldern weglassen.</translation>
    </message>
    <message>
        <source>--start must be greedy, random or a board such as &quot;2 4 1 3&quot;, not &apos;%1&apos;.</source>
        <translation>--start muss greedy, random oder ein Brett wie &quot;2 4 1 3&quot; sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>The size is missing: give a number from 1 to %1.</source>
        <translation>Die Größe fehlt: Geben Sie eine Zahl von 1 bis %1 an.</translation>
    </message>
    <message>
        <source>Hill climbing and annealing take sizes from 1 to %1. Min-conflicts, with --method conflicts, goes up to %2.</source>
        <translation>Hill Climbing und Annealing erlauben Größen von 1 bis %1. Min-Conflicts (--method conflicts) geht bis %2.</translation>
    </message>
    <message>
        <source>--queen and --block go up to size %1.</source>
        <translation>--queen und --block gehen bis Größe %1.</translation>
    </message>
    <message>
        <source>--sideways needs --method hill.</source>
        <translation>--sideways braucht --method hill.</translation>
    </message>
    <message>
        <source>Unexpected &apos;%1&apos;: give one size, and put a start in quotes.</source>
        <translation>„%1“ ist zu viel: Geben Sie genau eine Größe an und setzen Sie eine Startstellung in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A grid or a table goes up to size %1.</source>
        <translation>Raster und Tabelle gehen bis Größe %1.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %# {step|steps}, and verified.</source>
        <translation>
            <numerusform>In %# Schritt gelöst und nachgeprüft.</numerusform>
            <numerusform>In %# Schritten gelöst und nachgeprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not solved within the limit.</source>
        <translation>Innerhalb der Schrittgrenze nicht gelöst.</translation>
    </message>
    <message>
        <source>Not solved: stuck on a plateau.</source>
        <translation>Nicht gelöst: steckt auf einem Plateau fest.</translation>
    </message>
    <message>
        <source>Not solved: stuck in a local minimum.</source>
        <translation>Nicht gelöst: steckt in einem lokalen Minimum fest.</translation>
    </message>
    <message>
        <source>This proves nothing about whether there is a solution.</source>
        <translation>Ob es eine Lösung gibt, ist damit nicht entschieden.</translation>
    </message>
    <message>
        <source>too many to show; --format list gives them</source>
        <extracomment>Stands in place of the list of queens.</extracomment>
        <translation>zu viele zum Anzeigen; --format list gibt sie aus</translation>
    </message>
    <message>
        <source>Give only one of --trace, --table and --runs.</source>
        <translation>Geben Sie nur eines von --trace, --table und --runs an.</translation>
    </message>
    <message>
        <source>Find one solution by local search, for up to ten million queens.</source>
        <translation>Eine Lösung durch lokale Suche finden, für bis zu zehn Millionen Damen.</translation>
    </message>
    <message>
        <source>conflicts (default), hill or anneal.</source>
        <translation>conflicts (Standard), hill oder anneal.</translation>
    </message>
    <message>
        <source>greedy, random, or a board such as &quot;2 4 1 3&quot;.</source>
        <translation>greedy, random oder ein Brett wie &quot;2 4 1 3&quot;.</translation>
    </message>
    <message>
        <source>Decides every random choice. Default: 1.</source>
        <translation>Legt jede Zufallswahl fest. Standard: 1.</translation>
    </message>
    <message>
        <source>Let hill climbing make this many equal moves in a row.</source>
        <translation>So viele Seitwärtszüge in Folge darf Hill Climbing machen.</translation>
    </message>
    <message>
        <source>When it ends unsolved, start again up to this often.</source>
        <translation>Ohne Lösung höchstens so oft neu starten.</translation>
    </message>
    <message>
        <source>The most steps after each start.</source>
        <translation>Höchstens so viele Schritte nach jedem Start.</translation>
    </message>
    <message>
        <source>STEPS</source>
        <translation>SCHRITTE</translation>
    </message>
    <message>
        <source>List the steps.</source>
        <translation>Die Schritte auflisten.</translation>
    </message>
    <message>
        <source>Show the pairs after each move from the start.</source>
        <translation>Die Paare nach jedem möglichen ersten Zug zeigen.</translation>
    </message>
    <message>
        <source>Run this often, and show how many were solved.</source>
        <translation>So viele Läufe ausführen und zeigen, wie viele zur Lösung führten.</translation>
    </message>
    <message>
        <source>List the solutions, in search order.</source>
        <translation>Die Lösungen in der Reihenfolge der Suche auflisten.</translation>
    </message>
    <message>
        <source>Keep the first solution of each symmetry class.</source>
        <translation>Nur die erste Lösung jeder Symmetrieklasse behalten.</translation>
    </message>
    <message>
        <source>The C64 program knows only the plain method.</source>
        <translation>Das C64-Programm kennt nur das einfache Verfahren.</translation>
    </message>
    <message>
        <source>Show the counters of the whole search.</source>
        <translation>Die Zähler der ganzen Suche zeigen.</translation>
    </message>
    <message>
        <source>%1 and %2 belong to different counts: the size, the puzzle or the number of parts differs.</source>
        <translation>%1 und %2 gehören zu verschiedenen Zählungen: Größe, Rätsel oder Anzahl der Teile weichen ab.</translation>
    </message>
    <message>
        <source>%1 and %2 are both part %3.</source>
        <translation>%1 und %2 sind beide Teil %3.</translation>
    </message>
    <message numerus="yes">
        <source>There is no total, because %# {part is|parts are} missing or unfinished: %1.</source>
        <extracomment>%1 lists the numbers of those parts.</extracomment>
        <translation>
            <numerusform>Es gibt keine Summe, weil %# Teil fehlt oder unfertig ist: %1.</numerusform>
            <numerusform>Es gibt keine Summe, weil %# Teile fehlen oder unfertig sind: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the checkpoint of every part.</source>
        <translation>Geben Sie den Zwischenstand jedes Teils an.</translation>
    </message>
    <message>
        <source>Add up the parts of a count from their checkpoints, if all are finished.</source>
        <translation>Die Teile einer Zählung aus ihren Zwischenständen addieren, wenn alle fertig sind.</translation>
    </message>
    <message>
        <source>List the steps of the search.</source>
        <translation>Die Schritte der Suche auflisten.</translation>
    </message>
    <message>
        <source>Give --size or a file, not both.</source>
        <translation>Geben Sie --size oder eine Datei an, nicht beides.</translation>
    </message>
    <message>
        <source>[LESSON]</source>
        <translation>[LEKTION]</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Das Fenster öffnen.</translation>
    </message>
    <message>
        <source>The board&apos;s size, from 1 to 32.</source>
        <translation>Die Größe des Bretts, von 1 bis 32.</translation>
    </message>
    <message>
        <source>Start at this step.</source>
        <translation>Bei diesem Schritt beginnen.</translation>
    </message>
    <message>
        <source>Start in the full-screen presentation.</source>
        <translation>Als Präsentation im Vollbild beginnen.</translation>
    </message>
    <message>
        <source>Start playing at once.</source>
        <translation>Sofort abspielen.</translation>
    </message>
    <message>
        <source>light, dark, contrast or c64.</source>
        <translation>light, dark, contrast oder c64.</translation>
    </message>
    <message>
        <source>--kind is missing: give trace, tree, complete or strike.</source>
        <translation>--kind fehlt: Geben Sie trace, tree, complete oder strike an.</translation>
    </message>
    <message>
        <source>--kind must be one of trace, tree, complete, strike, or several with commas, not &apos;%1&apos;.</source>
        <translation>--kind erlaubt trace, tree, complete, strike oder mehrere mit Kommas, nicht „%1“.</translation>
    </message>
    <message>
        <source>--kind names %1 twice.</source>
        <translation>--kind nennt %1 zweimal.</translation>
    </message>
    <message>
        <source>Give --rejected or --no-rejected, not both.</source>
        <translation>Geben Sie --rejected oder --no-rejected an, nicht beides.</translation>
    </message>
    <message>
        <source>--%1 goes with --kind trace.</source>
        <translation>--%1 geht nur mit --kind trace.</translation>
    </message>
    <message>
        <source>-o, and --key if given, need a file that ends in .pdf.</source>
        <translation>-o und gegebenenfalls --key brauchen eine Datei mit der Endung .pdf.</translation>
    </message>
    <message>
        <source>Give --repeat, or ask for fewer or for a larger size.</source>
        <translation>Geben Sie --repeat an, oder wählen Sie weniger Varianten oder ein größeres Brett.</translation>
    </message>
    <message>
        <source>Make worksheets and their answer key, as PDF.</source>
        <translation>Arbeitsblätter samt Lösungsblatt als PDF erstellen.</translation>
    </message>
    <message>
        <source>What the student completes. Join several with commas.</source>
        <translation>Die Aufgabenart. Mehrere mit Kommas verbinden.</translation>
    </message>
    <message>
        <source>How many different variants. Default: 1.</source>
        <translation>Die Anzahl verschiedener Varianten. Standard: 1.</translation>
    </message>
    <message>
        <source>The same seed gives the same sheets. Default: 1.</source>
        <translation>Derselbe Seed ergibt dieselben Blätter. Standard: 1.</translation>
    </message>
    <message>
        <source>Repeat the variants if the size has too few.</source>
        <translation>Varianten wiederholen, wenn es für die Größe zu wenige gibt.</translation>
    </message>
    <message>
        <source>Give each rejected square a row in a trace.</source>
        <translation>Jedes verworfene Feld im Ablauf aufführen.</translation>
    </message>
    <message>
        <source>Leave the rejected squares out of a trace, which is the default.</source>
        <translation>Die verworfenen Felder im Ablauf weglassen. Das ist die Vorgabe.</translation>
    </message>
    <message>
        <source>The course&apos;s title.</source>
        <translation>Der Name des Kurses.</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXT</translation>
    </message>
    <message>
        <source>The date, as it should be printed.</source>
        <translation>Das Datum, wie es gedruckt werden soll.</translation>
    </message>
    <message>
        <source>What each exercise is worth.</source>
        <translation>Die Punkte pro Aufgabe.</translation>
    </message>
    <message>
        <source>Your own instructions, above the task.</source>
        <translation>Ihre eigenen Hinweise, über der Aufgabe.</translation>
    </message>
    <message>
        <source>The file for the answers.</source>
        <translation>Die Datei für das Lösungsblatt.</translation>
    </message>
    <message>
        <source>Usage: nqueens %1 %2 [OPTIONS]</source>
        <translation>Aufruf: nqueens %1 %2 [OPTIONEN]</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>The language: %1.</source>
        <translation>Die Sprache: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe zeigen.</translation>
    </message>
    <message>
        <source>Show the version and the vector instructions in use.</source>
        <translation>Die Version und die genutzten Vektorbefehle zeigen.</translation>
    </message>
    <message>
        <source>Commands, which need no display and each have a --help:</source>
        <translation>Befehle, die keine Anzeige brauchen, jeder mit eigenem --help:</translation>
    </message>
    <message>
        <source>NQUEENS_SIMD must be avx512, avx2, sse4, ssse3 or none, not &apos;%1&apos;.</source>
        <translation>NQUEENS_SIMD muss avx512, avx2, sse4, ssse3 oder none sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>nqueens %1 (vector instructions: %2)
</source>
        <translation>nqueens %1 (Vektorbefehle: %2)
</translation>
    </message>
    <message>
        <source>The system could not carry on: %1.</source>
        <translation>Das System konnte nicht fortfahren: %1.</translation>
    </message>
    <message>
        <source>Squares: %1.</source>
        <translation>Felder: %1.</translation>
    </message>
    <message>
        <source>Columns, row by row: %1.</source>
        <translation>Spalten, Zeile für Zeile: %1.</translation>
    </message>
    <message>
        <source>Rows, column by column: %1.</source>
        <translation>Zeilen, Spalte für Spalte: %1.</translation>
    </message>
    <message>
        <source>The end is out of reach: of about %1 steps, fewer than one in %2 have been seen.</source>
        <extracomment>Both are large numbers, such as 1.5 × 10¹⁴.</extracomment>
        <translation>Das Ende ist unerreichbar: Von etwa %1 Schritten ist weniger als einer von %2 gesehen.</translation>
    </message>
    <message>
        <source>Tried, and attacked</source>
        <translation>Probiert, aber bedroht</translation>
    </message>
    <message>
        <source>The attacker</source>
        <translation>Die Angreiferin</translation>
    </message>
    <message>
        <source>Explored in vain</source>
        <translation>Vergeblich erkundet</translation>
    </message>
    <message>
        <source>Led to a solution</source>
        <translation>Führte zu einer Lösung</translation>
    </message>
    <message>
        <source>Moves next</source>
        <translation>Zieht als Nächste</translation>
    </message>
    <message>
        <source>Attacked, not yet tried</source>
        <translation>Bedroht, noch nicht probiert</translation>
    </message>
    <message>
        <source>Struck out by a queen</source>
        <translation>Von einer Dame gestrichen</translation>
    </message>
    <message>
        <source>Squares left to try</source>
        <translation>Noch zu probierende Felder</translation>
    </message>
    <message>
        <source>No solution yet</source>
        <translation>Noch keine Lösung</translation>
    </message>
    <message numerus="yes">
        <source>… %# {more|more} …</source>
        <translation>
            <numerusform>… %# weitere …</numerusform>
            <numerusform>… %# weitere …</numerusform>
        </translation>
    </message>
    <message>
        <source>Let the queens slide, and leave trails at speed</source>
        <translation>Damen gleiten lassen und bei hohem Tempo Spuren zeigen</translation>
    </message>
    <message>
        <source>Steps a second in a GIF or a web page, guided or c64. Default: 4.</source>
        <translation>Schritte pro Sekunde in GIF oder Webseite, guided oder c64. Standard: 4.</translation>
    </message>
    <message>
        <source>Steps a second, guided, max or c64.</source>
        <translation>Schritte pro Sekunde, guided, max oder c64.</translation>
    </message>
    <message>
        <source>Trying all that follows from the first queen.</source>
        <translation>Alles wird probiert, was aus der ersten Dame folgt.</translation>
    </message>
    <message numerus="yes">
        <source>Trying all that follows from the first %# {queen|queens}.</source>
        <translation>
            <numerusform>Alles wird probiert, was aus der ersten %# Dame folgt.</numerusform>
            <numerusform>Alles wird probiert, was aus den ersten %# Damen folgt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped by that wave</source>
        <translation>Von dieser Welle entfernt</translation>
    </message>
    <message>
        <source>Table of all methods</source>
        <translation>Tabelle aller Verfahren</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>The results appear as the race finds them.</source>
        <translation>Die Ergebnisse erscheinen im Lauf des Rennens.</translation>
    </message>
    <message numerus="yes">
        <source>The page jumps over %# long {gap|gaps}, straight to {note|notes} %1.</source>
        <translation>
            <numerusform>Die Seite überspringt %# lange Strecke, direkt zu Notiz %1.</numerusform>
            <numerusform>Die Seite überspringt %# lange Strecken, direkt zu den Notizen %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# greedy {start|starts}</source>
        <translation>
            <numerusform>%# Greedy-Start</numerusform>
            <numerusform>%# Greedy-Starts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# random {start|starts}</source>
        <translation>
            <numerusform>%# zufälliger Start</numerusform>
            <numerusform>%# zufällige Starts</numerusform>
        </translation>
    </message>
    <message>
        <source>%1-queens-runs</source>
        <translation>%1-damen-laeufe</translation>
    </message>
    <message>
        <source>Solution %1, turned and mirrored</source>
        <translation>Lösung %1, gedreht und gespiegelt</translation>
    </message>
    <message>
        <source>--temperature needs --method anneal.</source>
        <translation>--temperature braucht --method anneal.</translation>
    </message>
    <message>
        <source>--temperature must be two numbers from 1000 down to 0.001, such as 2,0.05, not &apos;%1&apos;.</source>
        <translation>--temperature erlaubt zwei Zahlen von 1000 abwärts bis 0.001, etwa 2,0.05, nicht „%1“.</translation>
    </message>
    <message>
        <source>The first and the last of annealing. Default: 1,0.05.</source>
        <translation>Die erste und die letzte beim Annealing. Standard: 1,0.05.</translation>
    </message>
    <message>
        <source>FIRST,LAST</source>
        <translation>ERSTE,LETZTE</translation>
    </message>
    <message>
        <source>LaTeX picture (TikZ)</source>
        <translation>LaTeX-Bild (TikZ)</translation>
    </message>
    <message>
        <source>LaTeX takes only boards, of up to size %1.</source>
        <translation>LaTeX nimmt nur Bretter, bis zur Größe %1.</translation>
    </message>
    <message>
        <source>A poster can hold at most %1 boards.</source>
        <translation>Ein Poster fasst höchstens %1 Bretter.</translation>
    </message>
    <message>
        <source>--%1 goes with --layout poster.</source>
        <translation>--%1 gehört zu --layout poster.</translation>
    </message>
    <message>
        <source>--%1 goes with steps or solutions.</source>
        <translation>--%1 gehört zu Schritten oder Lösungen.</translation>
    </message>
    <message>
        <source>Give -o and a file that ends in .png, .svg, .pdf, .gif, .html or .tex.</source>
        <translation>Geben Sie -o und eine Datei an, die auf .png, .svg, .pdf, .gif, .html oder .tex endet.</translation>
    </message>
    <message>
        <source>A poster shows solutions, as PDF, SVG or PNG.</source>
        <translation>Ein Poster zeigt Lösungen, als PDF, SVG oder PNG.</translation>
    </message>
    <message>
        <source>Several on a page, one a page or file, or all on one poster.</source>
        <translation>Mehrere je Seite, eines je Seite oder Datei, oder alle auf einem Poster.</translation>
    </message>
    <message>
        <source>The size of the poster.</source>
        <translation>Die Größe des Posters.</translation>
    </message>
    <message>
        <source>Draw just the board and the queens.</source>
        <translation>Nur das Brett und die Damen zeichnen.</translation>
    </message>
    <message>
        <source>Note %1 of %2</source>
        <translation>Notiz %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>A list of %# {queen|queens} needs numbers from %1 to %2, not %3.</source>
        <translation>
            <numerusform>Eine Liste mit %# Dame braucht Zahlen von %1 bis %2, nicht %3.</numerusform>
            <numerusform>Eine Liste mit %# Damen braucht Zahlen von %1 bis %2, nicht %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>This board is unclear. Write it with . for an empty square, Q for a queen and * for a blocked square.</source>
        <translation>Dieses Brett ist nicht eindeutig. Schreiben Sie . für ein leeres Feld, Q für eine Dame und * für ein gesperrtes Feld.</translation>
    </message>
    <message>
        <source>It holds no board, such as a grid, [2 4 1 3] or b4 d3 a2 c1.</source>
        <translation>Darin steht kein Brett, etwa ein Gitter, [2 4 1 3] oder b4 d3 a2 c1.</translation>
    </message>
    <message>
        <source>It holds more boards than can be read at once.</source>
        <translation>Darin stehen mehr Bretter, als sich auf einmal lesen lassen.</translation>
    </message>
    <message>
        <source>Size %1, filtered to the first solution of each symmetric class</source>
        <translation>Größe %1, gefiltert auf die erste Lösung jeder symmetrischen Klasse</translation>
    </message>
    <message>
        <source>Size %1, filtered to the symmetric solutions</source>
        <translation>Größe %1, gefiltert auf die symmetrischen Lösungen</translation>
    </message>
    <message numerus="yes">
        <source>Size %1, filtered to the first of each symmetric class, with {a queen|queens} at %2</source>
        <translation>
            <numerusform>Größe %1, gefiltert auf die erste jeder symmetrischen Klasse, mit einer Dame auf %2</numerusform>
            <numerusform>Größe %1, gefiltert auf die erste jeder symmetrischen Klasse, mit Damen auf %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Size %1, filtered to symmetric solutions with {a queen|queens} at %2</source>
        <translation>
            <numerusform>Größe %1, gefiltert auf symmetrische Lösungen mit einer Dame auf %2</numerusform>
            <numerusform>Größe %1, gefiltert auf symmetrische Lösungen mit Damen auf %2</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no symmetric solution %1: the puzzle has %2.</source>
        <translation>Es gibt keine symmetrische Lösung %1: Das Rätsel hat %2.</translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: selected solutions</source>
        <translation>
            <numerusform>%# Dame: ausgewählte Lösungen</numerusform>
            <numerusform>%# Damen: ausgewählte Lösungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %# {board|boards}. Several can be opened only if all are solutions of one size.</source>
        <translation>
            <numerusform>Darin steht %# Brett. Mehrere lassen sich nur öffnen, wenn alle Lösungen derselben Größe sind.</numerusform>
            <numerusform>Darin stehen %# Bretter. Mehrere lassen sich nur öffnen, wenn alle Lösungen derselben Größe sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board has size %1, and the most is %2. Only Repair takes a larger one, as its start.</source>
        <translation>Das Brett hat die Größe %1, möglich ist höchstens %2. Ein größeres nimmt nur die Reparatur, als Start.</translation>
    </message>
    <message numerus="yes">
        <source>It holds %# {board|boards}, and a puzzle is one.</source>
        <translation>
            <numerusform>Darin steht %# Brett, und ein Rätsel ist nur eines.</numerusform>
            <numerusform>Darin stehen %# Bretter, und ein Rätsel ist nur eines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its pairs could be queens or blocked squares. Give them with --queen or --block, or as a grid with Q or *.</source>
        <translation>Die Paare könnten Damen oder gesperrte Felder sein. Geben Sie sie mit --queen oder --block an, oder als Gitter mit Q oder *.</translation>
    </message>
    <message numerus="yes">
        <source>It holds %# {board|boards}, and a start is one.</source>
        <translation>
            <numerusform>Darin steht %# Brett, und ein Start ist nur eines.</numerusform>
            <numerusform>Darin stehen %# Bretter, und ein Start ist nur eines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep the solutions that a half turn leaves unchanged.</source>
        <translation>Nur die Lösungen behalten, die eine halbe Drehung nicht verändert.</translation>
    </message>
    <message>
        <source>prg does not take &apos;%1&apos;. Name the file with -o; the program itself asks for the size.</source>
        <translation>prg nimmt „%1“ nicht an. Geben Sie die Datei mit -o an; nach der Größe fragt das Programm selbst.</translation>
    </message>
    <message>
        <source>-o needs a file that ends in .prg.</source>
        <translation>-o braucht eine Datei mit der Endung .prg.</translation>
    </message>
    <message>
        <source>Write a program for a Commodore 64 or its emulator.</source>
        <translation>Ein Programm für einen Commodore 64 oder seinen Emulator schreiben.</translation>
    </message>
    <message>
        <source>Write the BASIC program in place of the machine code.</source>
        <translation>Das BASIC-Programm statt des Maschinencodes schreiben.</translation>
    </message>
    <message>
        <source>Our machine code</source>
        <translation>Unser Assembler</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>Sizes 4 to 12 only</source>
        <translation>Nur Größen 4 bis 12</translation>
    </message>
    <message>
        <source>A stripe more takes ten times as long.</source>
        <translation>Ein Streifen mehr: zehnmal so lange.</translation>
    </message>
    <message>
        <source>Machine code (.prg)</source>
        <translation>Maschinencode (.prg)</translation>
    </message>
    <message>
        <source>BASIC (.prg)</source>
        <translation>BASIC-Programm (.prg)</translation>
    </message>
    <message>
        <source>A program</source>
        <translation>Ein Programm</translation>
    </message>
    <message>
        <source>Open it in an emulator such as VICE, or load it on a real C64.</source>
        <translation>Öffnen Sie es in einem Emulator wie VICE, oder laden Sie es auf einem echten C64.</translation>
    </message>
    <message>
        <source>A program for a real C64</source>
        <translation>Ein Programm für einen echten C64</translation>
    </message>
    <message>
        <source>Give the C64 screen scan lines and a glow.</source>
        <translation>Dem C64-Bildschirm Zeilen und ein Leuchten geben.</translation>
    </message>
    <message>
        <source>&amp;Follow a program</source>
        <translation>Programm &amp;verfolgen</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The program counts from 0, and this report from 1. --base 0 changes that.</source>
        <translation>Das Programm zählt ab 0, dieser Bericht ab 1. --base 0 ändert das.</translation>
    </message>
    <message>
        <source>The program&apos;s output</source>
        <translation>Die Ausgabe des Programms</translation>
    </message>
    <message>
        <source>Output of %1</source>
        <translation>Ausgabe von %1</translation>
    </message>
    <message>
        <source>Give one file with a program&apos;s output, or - for standard input.</source>
        <translation>Geben Sie eine Datei mit der Ausgabe eines Programms an, oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>Find where a program&apos;s search goes wrong, from the boards that it prints.</source>
        <translation>Anhand der ausgegebenen Bretter finden, wo die Suche eines Programms falsch läuft.</translation>
    </message>
    <message>
        <source>The board&apos;s size. Default: what the output shows.</source>
        <translation>Die Größe des Bretts. Standard: was die Ausgabe zeigt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no command, and not one file that exists. The commands are solve, trace, stats, compare, count, sum, repair, render, worksheet, check, mark, follow and prg.</source>
        <translation>„%1“ ist weder ein Befehl noch eine einzelne vorhandene Datei. Die Befehle sind solve, trace, stats, compare, count, sum, repair, render, worksheet, check, mark, follow und prg.</translation>
    </message>
    <message>
        <source>Watch the search that a program prints. - is standard input.</source>
        <translation>Die Suche ansehen, die ein Programm ausgibt. - ist die Standardeingabe.</translation>
    </message>
    <message>
        <source>Doornbos&apos;s BASIC</source>
        <extracomment>These three stand on the C64 screen, in two lines of 12 letters.</extracomment>
        <translation>BASIC von Doornbos</translation>
    </message>
    <message>
        <source>This is our own program. The counters and the time of this mode are those of Michael Doornbos&apos;s.</source>
        <translation>Dies ist unser eigenes Programm. Die Zähler und die Zeit dieses Modus sind die des Programms von Michael Doornbos.</translation>
    </message>
    <message>
        <source>A lesson, or a file with one board, in place of N.</source>
        <translation>Eine Lektion oder eine Datei mit einem Brett, statt N.</translation>
    </message>
    <message>
        <source>Draw steps, solutions, the tree or a lesson as PNG, SVG, PDF, GIF, HTML or LaTeX.</source>
        <translation>Schritte, Lösungen, den Baum oder eine Lektion als PNG, SVG, PDF, GIF, HTML oder LaTeX zeichnen.</translation>
    </message>
    <message>
        <source>queens-lesson</source>
        <translation>damen-lektion</translation>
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
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Druck</translation>
    </message>
</context>
<context>
    <name>TreeFields</name>
    <message>
        <source>Re&amp;jected squares</source>
        <translation>Ver&amp;worfene Felder</translation>
    </message>
    <message>
        <source>Draw the rejected squares as leaves</source>
        <translation>Die verworfenen Felder als Blätter zeichnen</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Kreise</translation>
    </message>
    <message>
        <source>Small boards</source>
        <translation>Kleine Bretter</translation>
    </message>
    <message>
        <source>Not numbered</source>
        <translation>Ohne Nummern</translation>
    </message>
    <message>
        <source>In the order of their visit</source>
        <translation>In Besuchsreihenfolge</translation>
    </message>
    <message>
        <source>By place among permutations</source>
        <translation>Platz im Permutationsbaum</translation>
    </message>
    <message>
        <source>As deep as fits</source>
        <translation>So tief, wie es passt</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1 × 10%2</source>
        <translation>%1 · 10%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 {year|years}</source>
        <translation>
            <numerusform>%1 Jahr</numerusform>
            <numerusform>%1 Jahre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {day|days}</source>
        <translation>
            <numerusform>%1 Tag</numerusform>
            <numerusform>%1 Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {hour|hours}</source>
        <translation>
            <numerusform>%1 Stunde</numerusform>
            <numerusform>%1 Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {minute|minutes}</source>
        <translation>
            <numerusform>%1 Minute</numerusform>
            <numerusform>%1 Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {second|seconds}</source>
        <translation>
            <numerusform>%1 Sekunde</numerusform>
            <numerusform>%1 Sekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {millisecond|milliseconds}</source>
        <translation>
            <numerusform>%1 Millisekunde</numerusform>
            <numerusform>%1 Millisekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {microsecond|microseconds}</source>
        <translation>
            <numerusform>%1 Mikrosekunde</numerusform>
            <numerusform>%1 Mikrosekunden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nqueens::C64Tracker</name>
    <message>
        <source>The C64&apos;s counters and time are worked out for whole runs up to size 13.</source>
        <translation>Zähler und Zeit des C64 werden für ganze Läufe bis Größe 13 berechnet.</translation>
    </message>
    <message>
        <source>Doornbos&apos;s BASIC needs %1, our machine code %2, and this computer %3.</source>
        <translation>Das BASIC von Doornbos braucht %1, unser Maschinencode %2 und dieser Computer %3.</translation>
    </message>
    <message>
        <source>Doornbos&apos;s BASIC needs %1, and this computer %2.</source>
        <translation>Das BASIC von Doornbos braucht %1 und dieser Computer %2.</translation>
    </message>
</context>
<context>
    <name>nqueens::C64View</name>
    <message>
        <source>C64 screen</source>
        <translation>C64-Bildschirm</translation>
    </message>
    <message>
        <source>C&amp;64 mode</source>
        <translation>C&amp;64-Modus</translation>
    </message>
    <message>
        <source>Show the search on a Commodore 64</source>
        <translation>Die Suche auf einem Commodore 64 zeigen</translation>
    </message>
    <message>
        <source>C64</source>
        <translation>C64</translation>
    </message>
    <message>
        <source>C64 te&amp;xt display</source>
        <translation>C64-&amp;Textanzeige</translation>
    </message>
    <message>
        <source>Switch between the graphics and the original&apos;s text</source>
        <translation>Zwischen Grafik und dem Text des Originals wechseln</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>C64 &amp;new run</source>
        <translation>&amp;Neuer C64-Lauf</translation>
    </message>
    <message>
        <source>Type a size at the machine&apos;s prompt</source>
        <translation>Am C64 eine Größe eintippen</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>C64 CR&amp;T look</source>
        <translation>C64-Rö&amp;hrenbild</translation>
    </message>
    <message>
        <source>Give the screen scan lines and a slight glow</source>
        <translation>Dem Bildschirm Zeilen und ein leichtes Leuchten geben</translation>
    </message>
    <message>
        <source>Real speed</source>
        <translation>Echtzeit</translation>
    </message>
</context>
<context>
    <name>nqueens::CodePane</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>This code is for an empty board: it leaves out given queens and blocked squares.</source>
        <translation>Dieser Code gilt für ein leeres Brett, ohne vorgegebene Damen und gesperrte Felder.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language of the code</source>
        <translation>Die Programmiersprache</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Search by recursion or with a loop</source>
        <translation>Mit Rekursion oder mit einer Schleife suchen</translation>
    </message>
    <message>
        <source>Recursive</source>
        <translation>Rekursiv</translation>
    </message>
    <message>
        <source>Iterative</source>
        <translation>Iterativ</translation>
    </message>
    <message>
        <source>Copy the program</source>
        <translation>Programm kopieren</translation>
    </message>
    <message>
        <source>Copy the complete program</source>
        <translation>Das vollständige Programm kopieren</translation>
    </message>
    <message>
        <source>Save the program…</source>
        <translation>Programm speichern…</translation>
    </message>
    <message>
        <source>Save the complete program</source>
        <translation>Das vollständige Programm speichern</translation>
    </message>
    <message>
        <source>Call stack or variables</source>
        <translation>Aufrufstapel oder Variablen</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>Programm speichern</translation>
    </message>
</context>
<context>
    <name>nqueens::CodeView</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Click a line to pause there</source>
        <translation>Ein Klick auf eine Codezeile setzt dort einen Haltepunkt</translation>
    </message>
    <message>
        <source>resumes</source>
        <extracomment>A tag on the line of code at which the search goes on after a backtrack.</extracomment>
        <translation>weiter</translation>
    </message>
</context>
<context>
    <name>nqueens::Collection</name>
    <message>
        <source>None found yet</source>
        <translation>Noch keine gefunden</translation>
    </message>
    <message numerus="yes">
        <source>%1 found, in %# {class|classes}</source>
        <translation>
            <numerusform>%1 gefunden, in %# Klasse</numerusform>
            <numerusform>%1 gefunden, in %# Klassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 found, %3 of %# {class|classes}</source>
        <translation>
            <numerusform>%1 von %2 gefunden, %3 von %# Klasse</numerusform>
            <numerusform>%1 von %2 gefunden, %3 von %# Klassen</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings cannot be written.</source>
        <translation>Die Einstellungen lassen sich nicht schreiben.</translation>
    </message>
    <message>
        <source>The solutions that you found could not be saved. Quit without them?</source>
        <translation>Ihre gefundenen Lösungen ließen sich nicht speichern. Ohne sie beenden?</translation>
    </message>
</context>
<context>
    <name>nqueens::ComparePage</name>
    <message>
        <source>Compar&amp;e</source>
        <translation>&amp;Vergleich</translation>
    </message>
    <message>
        <source>Watch two methods side by side</source>
        <translation>Zwei Verfahren nebeneinander ansehen</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>&amp;Left board</source>
        <translation>&amp;Linkes Brett</translation>
    </message>
    <message>
        <source>&amp;Right board</source>
        <translation>&amp;Rechtes Brett</translation>
    </message>
    <message>
        <source>&amp;Table and chart</source>
        <translation>&amp;Tabelle und Diagramm</translation>
    </message>
    <message>
        <source>Show all methods under the two boards</source>
        <translation>Alle Verfahren unter den beiden Brettern zeigen</translation>
    </message>
    <message>
        <source>Chart the &amp;whole search</source>
        <translation>&amp;Ganze Suche</translation>
    </message>
    <message>
        <source>Chart the queens placed in all, and not only to the first solution</source>
        <translation>Alle gesetzten Damen darstellen, nicht nur die bis zur ersten Lösung</translation>
    </message>
    <message>
        <source>Method of the left board</source>
        <translation>Verfahren des linken Bretts</translation>
    </message>
    <message>
        <source>Method of the right board</source>
        <translation>Verfahren des rechten Bretts</translation>
    </message>
    <message>
        <source>Choose this board&apos;s method</source>
        <translation>Das Verfahren für dieses Brett wählen</translation>
    </message>
    <message>
        <source>Table of all methods</source>
        <translation>Tabelle aller Verfahren</translation>
    </message>
    <message>
        <source>The queens that each method places on this puzzle, to its first solution and in all</source>
        <translation>Wie viele Damen jedes Verfahren bei diesem Rätsel setzt, bis zur ersten Lösung und insgesamt</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>The comparison</source>
        <translation>Der Vergleich</translation>
    </message>
    <message>
        <source>The next note is on another comparison.</source>
        <translation>Die nächste Notiz gehört zu einem anderen Vergleich.</translation>
    </message>
</context>
<context>
    <name>nqueens::ControlBar</name>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>From one step in two seconds to top speed (+ and -)</source>
        <translation>Von einem Schritt in zwei Sekunden bis zum Höchsttempo (+ und -)</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>Ver&amp;fahren</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Choose the method: how the search prunes and chooses</source>
        <translation>Das Verfahren wählen: was die Suche auslässt und was sie zuerst prüft</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Brettgröße</translation>
    </message>
    <message>
        <source>The number of queens, from 1 to %1</source>
        <translation>Die Anzahl der Damen, von 1 bis %1</translation>
    </message>
</context>
<context>
    <name>nqueens::CounterStrip</name>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
</context>
<context>
    <name>nqueens::EditBoard</name>
    <message>
        <source>Puzzle board</source>
        <translation>Rätselbrett</translation>
    </message>
</context>
<context>
    <name>nqueens::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>&amp;Coordinates</source>
        <translation>&amp;Koordinaten</translation>
    </message>
    <message>
        <source>Number the rows and columns</source>
        <translation>Zeilen und Spalten beschriften</translation>
    </message>
    <message>
        <source>Se&amp;ntence</source>
        <translation>&amp;Erklärung</translation>
    </message>
    <message>
        <source>Say under the board what it shows</source>
        <translation>Unter dem Brett erklären, was es zeigt</translation>
    </message>
    <message>
        <source>Several on a page</source>
        <translation>Mehrere pro Seite</translation>
    </message>
    <message>
        <source>One a page or file</source>
        <translation>Eines pro Seite oder Datei</translation>
    </message>
    <message>
        <source>Slides, one for each note</source>
        <translation>Folien, eine pro Notiz</translation>
    </message>
    <message>
        <source>Handout, several on a page</source>
        <translation>Handout, mehrere pro Seite</translation>
    </message>
    <message>
        <source>The tree</source>
        <translation>Der Baum</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Der Code</translation>
    </message>
    <message>
        <source>From 1</source>
        <translation>Ab 1</translation>
    </message>
    <message>
        <source>From 0</source>
        <translation>Ab 0</translation>
    </message>
    <message>
        <source>Chess coordinates</source>
        <translation>Schachnotation</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> Pixel</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The first step or solution</source>
        <translation>Der erste Schritt oder die erste Lösung</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The last step or solution</source>
        <translation>Der letzte Schritt oder die letzte Lösung</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>&amp;Inhalt</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Was exportiert wird</translation>
    </message>
    <message>
        <source>F&amp;rom</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>The kind of file</source>
        <translation>Die Art der Datei</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>&amp;Layout</translation>
    </message>
    <message>
        <source>How several boards are set out</source>
        <translation>Wie mehrere Bretter angeordnet werden</translation>
    </message>
    <message>
        <source>La&amp;yout</source>
        <translation>La&amp;yout</translation>
    </message>
    <message>
        <source>How the notes are set out</source>
        <translation>Wie die Notizen angeordnet werden</translation>
    </message>
    <message>
        <source>&amp;Beside it</source>
        <translation>&amp;Daneben</translation>
    </message>
    <message>
        <source>What stands beside the board</source>
        <translation>Was neben dem Brett steht</translation>
    </message>
    <message>
        <source>N&amp;odes</source>
        <translation>K&amp;noten</translation>
    </message>
    <message>
        <source>How the nodes are drawn</source>
        <translation>Wie die Knoten gezeichnet werden</translation>
    </message>
    <message>
        <source>Ord&amp;er</source>
        <translation>N&amp;ummern</translation>
    </message>
    <message>
        <source>How the nodes are numbered</source>
        <translation>Wie die Knoten nummeriert werden</translation>
    </message>
    <message>
        <source>De&amp;pth</source>
        <translation>&amp;Tiefe</translation>
    </message>
    <message>
        <source>How many levels are drawn</source>
        <translation>Wie viele Ebenen gezeichnet werden</translation>
    </message>
    <message>
        <source>N&amp;umbers</source>
        <translation>&amp;Zählweise</translation>
    </message>
    <message>
        <source>How rows and columns are named</source>
        <translation>Wie Zeilen und Spalten benannt werden</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Fa&amp;rben</translation>
    </message>
    <message>
        <source>The picture&apos;s colours</source>
        <translation>Das Farbschema des Bildes</translation>
    </message>
    <message>
        <source>Wi&amp;dth</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>The picture&apos;s width</source>
        <translation>Die Breite des Bildes</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>Tem&amp;po</translation>
    </message>
    <message>
        <source>How fast it plays</source>
        <translation>Wie schnell abgespielt wird</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Write the file</source>
        <translation>Die Datei schreiben</translation>
    </message>
    <message>
        <source>As in the lesson</source>
        <translation>Wie in der Lektion</translation>
    </message>
    <message>
        <source>As in the window</source>
        <translation>Wie im Fenster</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>The range needs two whole numbers from %1 up, the smaller first.</source>
        <translation>„Von“ und „bis“ brauchen ganze Zahlen ab %1, die kleinere zuerst.</translation>
    </message>
    <message>
        <source>%1-handout</source>
        <translation>%1-handout</translation>
    </message>
    <message>
        <source>%1. Making the preview…</source>
        <translation>%1. Vorschau wird erstellt…</translation>
    </message>
    <message>
        <source>%1, about %2.</source>
        <extracomment>Such as &quot;20 steps, about 1.5 MB.&quot;</extracomment>
        <translation>%1, etwa %2.</translation>
    </message>
    <message>
        <source>This will write about %1. Go on?</source>
        <translation>Dabei werden etwa %1 geschrieben. Fortfahren?</translation>
    </message>
    <message>
        <source>%1 in numbered files</source>
        <translation>%1 in nummerierten Dateien</translation>
    </message>
    <message>
        <source>Just the board and the queens</source>
        <translation>Nur das Brett und die Damen</translation>
    </message>
    <message>
        <source>Leave out every mark, number and word</source>
        <translation>Alle Markierungen, Zahlen und Wörter weglassen</translation>
    </message>
    <message>
        <source>A poster</source>
        <translation>Ein Poster</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>The size of the poster</source>
        <translation>Die Größe des Posters</translation>
    </message>
</context>
<context>
    <name>nqueens::Exporter</name>
    <message>
        <source>Cancelled. No file was changed.</source>
        <translation>Abgebrochen. Keine Datei wurde geändert.</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Save pictures, slides, an animation or data</source>
        <translation>Bilder, Folien, eine Animation oder Daten speichern</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy the board as picture and text</source>
        <translation>Das Brett als Bild und Text kopieren</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Print the board or the selected solutions</source>
        <translation>Das Brett oder die ausgewählten Lösungen drucken</translation>
    </message>
    <message>
        <source>Another export is still running. Wait for it, or cancel it.</source>
        <translation>Ein anderer Export läuft noch. Warten Sie, oder brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>Saved %1 and the files after it.</source>
        <translation>%1 und die folgenden Dateien sind gespeichert.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Gespeichert: %1</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>Druck läuft</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
    <message>
        <source>Copy as LaTe&amp;X</source>
        <translation>Als LaTe&amp;X kopieren</translation>
    </message>
    <message>
        <source>Copy the board as a TikZ picture</source>
        <translation>Das Brett als TikZ-Bild kopieren</translation>
    </message>
    <message>
        <source>This computer has no printer. Save the pages as a PDF file, to print them elsewhere?</source>
        <translation>Dieser Computer hat keinen Drucker. Die Seiten als PDF-Datei speichern, um sie anderswo zu drucken?</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
</context>
<context>
    <name>nqueens::FileField</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die Zieldatei</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose the folder and the name</source>
        <translation>Ordner und Namen wählen</translation>
    </message>
    <message>
        <source>Give the file a name.</source>
        <translation>Geben Sie der Datei einen Namen.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Den Ordner %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
</context>
<context>
    <name>nqueens::FilterPanel</name>
    <message>
        <source>%1: used by %2</source>
        <extracomment>%1 is a square, and %2 the number of solutions with a queen on it.</extracomment>
        <translation>%1: in %2 der Lösungen besetzt</translation>
    </message>
    <message>
        <source>One per symmetry class</source>
        <translation>Eine je Symmetrieklasse</translation>
    </message>
    <message>
        <source>Hide rotations and reflections. For empty boards up to size 18.</source>
        <translation>Drehungen und Spiegelungen ausblenden. Für leere Bretter bis Größe 18.</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Show how many solutions use each square. Up to size 18.</source>
        <translation>Zeigen, wie viele Lösungen jedes Feld besetzen. Bis Größe 18.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Filter löschen</translation>
    </message>
    <message>
        <source>Show every solution again</source>
        <translation>Wieder alle Lösungen zeigen</translation>
    </message>
    <message>
        <source>Filter board</source>
        <translation>Filterbrett</translation>
    </message>
    <message>
        <source>The arrows move, and Space asks for a queen on that square.</source>
        <translation>Die Pfeiltasten wählen ein Feld, die Leertaste verlangt dort eine Dame.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Click squares to keep only the solutions with queens there.</source>
        <translation>Ein Klick auf ein Feld zeigt nur Lösungen mit einer Dame dort.</translation>
    </message>
    <message numerus="yes">
        <source>The strongest colour marks squares that %# {solution uses|solutions use}.</source>
        <translation>
            <numerusform>Felder in der kräftigsten Farbe sind in %# Lösung besetzt.</numerusform>
            <numerusform>Felder in der kräftigsten Farbe sind in %# Lösungen besetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>These need every solution, which is within reach up to size 18.</source>
        <translation>Dafür sind alle Lösungen nötig, und das geht bis Größe 18.</translation>
    </message>
    <message>
        <source>Only symmetric ones</source>
        <translation>Nur symmetrische</translation>
    </message>
    <message>
        <source>Keep the solutions that a half or a quarter turn leaves unchanged. Up to size 18.</source>
        <translation>Nur die Lösungen behalten, die eine halbe Drehung oder eine Vierteldrehung nicht verändert. Bis Größe 18.</translation>
    </message>
    <message>
        <source>These are the solutions of a puzzle. File &gt; New goes back to the empty board.</source>
        <translation>Dies sind die Lösungen eines Rätsels. Datei &gt; Neu führt zurück zum leeren Brett.</translation>
    </message>
</context>
<context>
    <name>nqueens::FollowBoard</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>nqueens::FollowPage</name>
    <message>
        <source>The next note is on another program.</source>
        <translation>Die nächste Notiz gehört zu einem anderen Programm.</translation>
    </message>
    <message>
        <source>&amp;Watch your own program</source>
        <translation>&amp;Eigenes Programm ansehen</translation>
    </message>
    <message>
        <source>Watch your own program search, and see where it goes wrong</source>
        <translation>Dem eigenen Programm beim Suchen zusehen und erkennen, wo es falsch läuft</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>&amp;Open an output…</source>
        <translation>Ausgabe ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a file with what a program printed</source>
        <translation>Eine Datei mit der Ausgabe eines Programms öffnen</translation>
    </message>
    <message>
        <source>Open an output</source>
        <translation>Ausgabe öffnen</translation>
    </message>
    <message>
        <source>&amp;Paste an output</source>
        <translation>Ausgabe e&amp;infügen</translation>
    </message>
    <message>
        <source>Follow the output on the clipboard</source>
        <translation>Die Ausgabe in der Zwischenablage verfolgen</translation>
    </message>
    <message>
        <source>&amp;Close the output</source>
        <translation>Ausgabe &amp;schließen</translation>
    </message>
    <message>
        <source>Put this output away, and show the line to add</source>
        <translation>Diese Ausgabe weglegen und die nötige Codezeile zeigen</translation>
    </message>
    <message>
        <source>&amp;First finding</source>
        <translation>&amp;Erster Befund</translation>
    </message>
    <message>
        <source>Go to the first step that goes wrong</source>
        <translation>Zum ersten falschen Schritt gehen</translation>
    </message>
    <message>
        <source>&amp;Next finding</source>
        <translation>&amp;Nächster Befund</translation>
    </message>
    <message>
        <source>Go to the next step that goes wrong</source>
        <translation>Zum nächsten falschen Schritt gehen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächster</translation>
    </message>
    <message>
        <source>Faulty &amp;line</source>
        <translation>&amp;Codezeile</translation>
    </message>
    <message>
        <source>Show the program&apos;s code, with its faulty line marked</source>
        <translation>Den Code des Programms zeigen, mit markierter fehlerhafter Zeile</translation>
    </message>
    <message>
        <source>The board at step %1</source>
        <translation>Das Brett bei Schritt %1</translation>
    </message>
    <message>
        <source>A range of steps</source>
        <translation>Mehrere Schritte</translation>
    </message>
    <message>
        <source>The first finding</source>
        <translation>Der erste Befund</translation>
    </message>
    <message>
        <source>Replace the output that is shown? It is not saved anywhere.</source>
        <translation>Die angezeigte Ausgabe ersetzen? Sie ist nirgends gespeichert.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>nqueens::FollowPlayer</name>
    <message>
        <source>The program reaches no solution.</source>
        <translation>Das Programm erreicht keine Lösung.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
</context>
<context>
    <name>nqueens::FollowSide</name>
    <message>
        <source>A lesson keeps only the first %1 MB of this output.</source>
        <translation>Eine Lektion behält von dieser Ausgabe nur den Anfang, bis %1 MB.</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Suchbaum</translation>
    </message>
    <message>
        <source>Solutions found</source>
        <translation>Gefundene Lösungen</translation>
    </message>
</context>
<context>
    <name>nqueens::GoToDialog</name>
    <message>
        <source>Go to</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Go to a step or to a solution</source>
        <translation>Zu einem Schritt oder einer Lösung gehen</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>The number of the step or solution</source>
        <translation>Die Nummer des Schritts oder der Lösung</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Dorthin gehen</translation>
    </message>
    <message>
        <source>Stay at this step</source>
        <translation>Bei diesem Schritt bleiben</translation>
    </message>
    <message>
        <source>That number is too large. The largest is %1.</source>
        <translation>Diese Zahl ist zu groß. Die größte ist %1.</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2.</source>
        <translation>Eine ganze Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>A whole number from %1 up. Past the part already searched, it may take a while.</source>
        <translation>Eine ganze Zahl ab %1. Jenseits des schon durchsuchten Teils kann es dauern.</translation>
    </message>
</context>
<context>
    <name>nqueens::GradeOutput</name>
    <message>
        <source>Saving</source>
        <translation>Speichern läuft</translation>
    </message>
    <message>
        <source>Cancelled. No file was changed.</source>
        <translation>Abgebrochen. Keine Datei wurde geändert.</translation>
    </message>
    <message>
        <source>Save grade sheet</source>
        <translation>Punkteliste</translation>
    </message>
    <message>
        <source>Save the table for a spreadsheet</source>
        <translation>Die Punkteliste für eine Tabellenkalkulation speichern</translation>
    </message>
    <message>
        <source>&amp;Fill in the sheet from Moodle or Canvas…</source>
        <translation>&amp;Tabelle aus Moodle oder Canvas ausfüllen…</translation>
    </message>
    <message>
        <source>Put the grades into the sheet that you downloaded, to upload it again</source>
        <translation>Die Punkte in die heruntergeladene Tabelle eintragen, um sie wieder hochzuladen</translation>
    </message>
    <message>
        <source>The sheet that you downloaded</source>
        <translation>Die heruntergeladene Tabelle</translation>
    </message>
    <message>
        <source>Save the grade sheet as CSV</source>
        <translation>Die Punkteliste als CSV speichern</translation>
    </message>
    <message>
        <source>Save the grade sheet</source>
        <translation>Punkteliste speichern</translation>
    </message>
    <message>
        <source>%1 grades.csv</source>
        <translation>%1 Punkte.csv</translation>
    </message>
    <message>
        <source>For Excel on this &amp;computer…</source>
        <translation>Für Excel auf diesem &amp;Computer…</translation>
    </message>
    <message>
        <source>With co&amp;mmas, and numbers like 0.5…</source>
        <translation>Mit &amp;Kommas, ein halber Punkt ist 0.5…</translation>
    </message>
    <message>
        <source>With &amp;semicolons, and numbers like 0,5…</source>
        <translation>Mit &amp;Semikolons, ein halber Punkt ist 0,5…</translation>
    </message>
    <message>
        <source>Save feedback…</source>
        <translation>Feedback…</translation>
    </message>
    <message>
        <source>Save a zip with a page for each student</source>
        <translation>Eine ZIP-Datei mit einer Seite pro Person speichern</translation>
    </message>
    <message>
        <source>Save the feedback</source>
        <translation>Feedback speichern</translation>
    </message>
    <message>
        <source>%1 feedback.zip</source>
        <translation>%1 Feedback.zip</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
    <message>
        <source>That file is the work of the class. Choose another name.</source>
        <translation>Diese Datei enthält die Abgaben der Klasse. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Gespeichert: %1</translation>
    </message>
</context>
<context>
    <name>nqueens::GrowthChart</name>
    <message>
        <source>Count the solutions of one size after another, and time it</source>
        <translation>Die Lösungen Größe für Größe zählen und die Zeit messen</translation>
    </message>
    <message>
        <source>Solutions by size</source>
        <translation>Lösungen nach Größe</translation>
    </message>
    <message>
        <source>Time by size</source>
        <translation>Zeit nach Größe</translation>
    </message>
    <message>
        <source>Growth with the size of an empty board</source>
        <translation>Wachstum mit der Größe des leeren Bretts</translation>
    </message>
    <message>
        <source>The times are those of the colour-split counter, which is far faster than the search on the board.</source>
        <translation>Die Zeiten gelten für das Zählen nach Feldfarben, das viel schneller ist als die Suche auf dem Brett.</translation>
    </message>
    <message>
        <source>Solutions, on a log scale</source>
        <translation>Lösungen, logarithmisch</translation>
    </message>
    <message>
        <source>Time of the colour-split counter, on a log scale</source>
        <translation>Zeit beim Zählen nach Feldfarben, logarithmisch</translation>
    </message>
    <message>
        <source>Cancel size %1, at %2%</source>
        <translation>Größe %1 abbrechen (%2 %)</translation>
    </message>
    <message>
        <source>Measure on this computer</source>
        <translation>Auf diesem Computer messen</translation>
    </message>
    <message>
        <source>Go on to size %1</source>
        <translation>Weiter mit Größe %1</translation>
    </message>
    <message>
        <source>size %1</source>
        <translation>Größe %1</translation>
    </message>
</context>
<context>
    <name>nqueens::Help</name>
    <message>
        <source>The arrows scroll, and Esc closes it.</source>
        <translation>Die Pfeiltasten blättern, Esc schließt.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Read the manual</source>
        <translation>Das Handbuch lesen (auf Englisch)</translation>
    </message>
    <message>
        <source>A &amp;first lesson</source>
        <translation>Die &amp;erste Stunde</translation>
    </message>
    <message>
        <source>Read how to teach a first lesson</source>
        <translation>Lesen, wie eine erste Stunde ablaufen kann</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>List every shortcut</source>
        <translation>Alle Tastenkürzel auflisten</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Info</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Die Version zeigen</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Go to the page before</source>
        <translation>Zur vorigen Seite</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Go to the list of pages</source>
        <translation>Zur Liste der Seiten</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>What they do</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>On a board</source>
        <translation>Auf einem Brett</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move from square to square</source>
        <translation>Von Feld zu Feld gehen</translation>
    </message>
    <message>
        <source>Space or Enter</source>
        <translation>Leertaste oder Eingabe</translation>
    </message>
    <message>
        <source>Place or remove a queen, or answer with this square</source>
        <translation>Eine Dame setzen oder entfernen, oder mit diesem Feld antworten</translation>
    </message>
    <message>
        <source>Place or remove a queen</source>
        <translation>Eine Dame setzen oder entfernen</translation>
    </message>
    <message>
        <source>X or Del</source>
        <translation>X oder Entf</translation>
    </message>
    <message>
        <source>Set up a puzzle: block or free a square</source>
        <translation>Rätsel aufbauen: ein Feld sperren oder freigeben</translation>
    </message>
    <message>
        <source>B or Backspace</source>
        <translation>B oder Rücktaste</translation>
    </message>
    <message>
        <source>Predict: say that the search backtracks</source>
        <translation>Vorhersagen: mit „Backtrack“ antworten</translation>
    </message>
    <message>
        <source>PgDown</source>
        <translation>Bild abwärts</translation>
    </message>
    <message>
        <source>Predict: reveal the answer</source>
        <translation>Vorhersagen: die Antwort aufdecken</translation>
    </message>
    <message>
        <source>In a presentation</source>
        <translation>In einer Präsentation</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back to the window</source>
        <translation>Zurück zum Fenster</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>nqueens %1 shows how backtracking solves the N-Queens puzzle.

Qt %2. Vector instructions: %3.</source>
        <translation>nqueens %1 zeigt, wie Backtracking das Damenproblem löst.

Qt %2. Vektorbefehle: %3.</translation>
    </message>
</context>
<context>
    <name>nqueens::Hints</name>
    <message>
        <source>Looking for a hint…</source>
        <translation>Ein Tipp wird gesucht…</translation>
    </message>
    <message>
        <source>You can play on meanwhile.</source>
        <translation>Sie können inzwischen weiterspielen.</translation>
    </message>
    <message>
        <source>This puzzle has no solution at all.</source>
        <translation>Dieses Rätsel hat gar keine Lösung.</translation>
    </message>
    <message>
        <source>However the queens are placed, two attack each other.</source>
        <translation>Wie man die Damen auch setzt, zwei bedrohen sich.</translation>
    </message>
    <message>
        <source>This board cannot be completed.</source>
        <translation>Diese Stellung führt zu keiner Lösung.</translation>
    </message>
    <message>
        <source>Ask again to learn which queen to move.</source>
        <translation>Der nächste Tipp verrät, welche Dame weg muss.</translation>
    </message>
    <message>
        <source>This board can still be completed.</source>
        <translation>Diese Stellung führt noch zu einer Lösung.</translation>
    </message>
    <message>
        <source>Ask again to learn where to look next.</source>
        <translation>Der nächste Tipp verrät, wo es weitergeht.</translation>
    </message>
    <message>
        <source>The others can stay.</source>
        <translation>Die anderen können stehen bleiben.</translation>
    </message>
    <message>
        <source>First take back the queens that you placed after her.</source>
        <translation>Nehmen Sie zuerst die später gesetzten Damen zurück.</translation>
    </message>
    <message>
        <source>Move the queen at %1.</source>
        <translation>Die Dame auf %1 muss woandershin.</translation>
    </message>
    <message>
        <source>Look at [row|column|rank|file] %1 next.</source>
        <translation>Sehen Sie sich jetzt [Zeile|Spalte|Reihe|Linie] %1 an.</translation>
    </message>
    <message>
        <source>No other has fewer safe squares. Ask again for the square.</source>
        <translation>Keine andere hat weniger sichere Felder. Der nächste Tipp verrät das Feld.</translation>
    </message>
    <message>
        <source>Move her to %1.</source>
        <translation>Ziehen Sie sie nach %1.</translation>
    </message>
    <message>
        <source>A queen at %1 leads to a solution.</source>
        <translation>Eine Dame auf %1 führt zu einer Lösung.</translation>
    </message>
</context>
<context>
    <name>nqueens::Homework</name>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>&amp;Arbeitsblätter…</translation>
    </message>
    <message>
        <source>Make homework sheets with an answer key</source>
        <translation>Arbeitsblätter mit Lösungsblatt erstellen</translation>
    </message>
    <message>
        <source>&amp;Mark answers…</source>
        <translation>Abgaben &amp;korrigieren…</translation>
    </message>
    <message>
        <source>Check what students&apos; programs printed</source>
        <translation>Prüfen, was die Programme der Klasse ausgegeben haben</translation>
    </message>
    <message>
        <source>Writing the worksheets</source>
        <translation>Arbeitsblätter werden geschrieben</translation>
    </message>
    <message>
        <source>Saved %1 and %2</source>
        <translation>Gespeichert: %1 und %2</translation>
    </message>
</context>
<context>
    <name>nqueens::Icicle</name>
    <message>
        <source>Whole search</source>
        <translation>Ganze Suche</translation>
    </message>
</context>
<context>
    <name>nqueens::Invitation</name>
    <message>
        <source>Press Play, or:</source>
        <translation>Start drücken oder:</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>Selbst knobeln</translation>
    </message>
    <message>
        <source>Predict the moves</source>
        <translation>Züge vorhersagen</translation>
    </message>
    <message>
        <source>Open a lesson with its notes</source>
        <translation>Eine Lektion mit ihren Notizen öffnen</translation>
    </message>
    <message>
        <source>Ready lessons</source>
        <translation>Fertige Lektionen</translation>
    </message>
</context>
<context>
    <name>nqueens::Ladder</name>
    <message>
        <source>Play challenge %1, which has exactly one solution</source>
        <translation>Level %1 spielen; es hat genau eine Lösung</translation>
    </message>
    <message>
        <source>Challenges: %1 of %2 solved</source>
        <translation>Level: %1 von %2 gelöst</translation>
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
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save the puzzle, the notes and the view</source>
        <translation>Rätsel, Notizen und Ansicht speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save the lesson under another name</source>
        <translation>Die Lektion unter anderem Namen speichern</translation>
    </message>
    <message>
        <source>N-Queens[*]</source>
        <translation>Damenproblem[*]</translation>
    </message>
    <message>
        <source>%1[*] – N-Queens</source>
        <translation>%1[*] – Damenproblem</translation>
    </message>
    <message>
        <source>lesson</source>
        <extracomment>A suggested file name.</extracomment>
        <translation>lektion</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Lektion speichern</translation>
    </message>
    <message>
        <source>Lessons (*.nqueens)</source>
        <translation>Lektionen (*.nqueens)</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened here. Replacing it loses those changes.</source>
        <translation>%1 wurde seit dem Öffnen anderswo geändert. Beim Ersetzen gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>The program ended with unsaved work, last changed on %1. Recover it?</source>
        <translation>Das Programm endete mit ungespeicherter Arbeit (letzte Änderung: %1). Wiederherstellen?</translation>
    </message>
    <message>
        <source>The program ended with unsaved work on “%1”, last changed on %2. Recover it?</source>
        <translation>Das Programm endete mit ungespeicherter Arbeit an „%1“ (letzte Änderung: %2). Wiederherstellen?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Save the changes to the puzzle and its notes?</source>
        <translation>Die Änderungen am Rätsel und an seinen Notizen speichern?</translation>
    </message>
    <message>
        <source>The recovery copy of unsaved work from %1 cannot be opened. A text editor may still show its notes.</source>
        <translation>Die Sicherungskopie ungespeicherter Arbeit vom %1 lässt sich nicht öffnen. Ein Texteditor zeigt vielleicht noch ihre Notizen.</translation>
    </message>
    <message>
        <source>&amp;Keep it</source>
        <translation>&amp;Behalten</translation>
    </message>
    <message>
        <source>It was left on the computer %1, and may still be open there.</source>
        <translation>Sie stammt vom Computer %1 und ist dort vielleicht noch geöffnet.</translation>
    </message>
</context>
<context>
    <name>nqueens::MainWindow</name>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Close the program</source>
        <translation>Das Programm schließen</translation>
    </message>
    <message>
        <source>An export is still running. Quit without it?</source>
        <translation>Ein Export läuft noch. Trotzdem beenden?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingDetail</name>
    <message>
        <source>Findings</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>What was found in the student&apos;s files</source>
        <translation>Was in den abgegebenen Dateien gefunden wurde</translation>
    </message>
    <message>
        <source>Count this answer as correct</source>
        <translation>Diese Abgabe als richtig werten</translation>
    </message>
    <message>
        <source>Count this answer as wrong</source>
        <translation>Diese Abgabe als falsch werten</translation>
    </message>
    <message>
        <source>Leave this answer without a grade</source>
        <translation>Diese Abgabe noch nicht bewerten</translation>
    </message>
    <message>
        <source>This student&apos;s points</source>
        <translation>Die Punkte für diese Abgabe</translation>
    </message>
    <message>
        <source>Give this student other points</source>
        <translation>Dieser Abgabe andere Punkte geben</translation>
    </message>
    <message>
        <source>P&amp;oints</source>
        <translation>&amp;Punkte</translation>
    </message>
    <message>
        <source>Your comment, for the student&apos;s feedback</source>
        <translation>Ihr Kommentar für das Feedback</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>It goes into the grade sheet and the feedback</source>
        <translation>Er steht in der Punkteliste und im Feedback</translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Gelesen als %1.</translation>
    </message>
    <message numerus="yes">
        <source>%# {board|boards} of size %1, read as %2.</source>
        <translation>
            <numerusform>%# Brett der Größe %1, gelesen als %2.</numerusform>
            <numerusform>%# Bretter der Größe %1, gelesen als %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is wrong or missing.</source>
        <translation>Nichts ist falsch, und nichts fehlt.</translation>
    </message>
    <message>
        <source>%1 (your decision)</source>
        <extracomment>%1 is a verdict that the teacher has changed.</extracomment>
        <translation>%1 (Ihre Entscheidung)</translation>
    </message>
    <message>
        <source>%1 is more than the full points, and was not taken.</source>
        <translation>%1 ist mehr als die volle Punktzahl und wurde nicht übernommen.</translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingDialog</name>
    <message>
        <source>Marking</source>
        <translation>Korrektur läuft</translation>
    </message>
    <message>
        <source>Cancelled. The table is as it was before.</source>
        <translation>Abgebrochen. Die Tabelle ist unverändert.</translation>
    </message>
    <message>
        <source>Open the download…</source>
        <translation>Download öffnen…</translation>
    </message>
    <message>
        <source>Mark the zip with the work of a class</source>
        <translation>Die ZIP-Datei mit den Abgaben einer Klasse korrigieren</translation>
    </message>
    <message>
        <source>Drop the work of your class here</source>
        <translation>Ziehen Sie die Abgaben Ihrer Klasse hierher</translation>
    </message>
    <message>
        <source>The zip from Moodle or Canvas as it is, a folder, files or text.
What the programs printed is read. Nothing is run.</source>
        <translation>Die ZIP-Datei aus Moodle oder Canvas, einen Ordner, Dateien oder Text.
Gelesen wird die Ausgabe der Programme. Nichts wird ausgeführt.</translation>
    </message>
    <message>
        <source>What did you ask them to print?</source>
        <translation>Was sollten die Programme ausgeben?</translation>
    </message>
    <message>
        <source>Mistakes in the class</source>
        <translation>Fehler in der Klasse</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Mark a zip, or add single files</source>
        <translation>Eine ZIP-Datei korrigieren oder einzelne Dateien hinzufügen</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Mark the class in a folder</source>
        <translation>Die Abgaben in einem Ordner korrigieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Mark the text on the clipboard</source>
        <translation>Den Text aus der Zwischenablage korrigieren</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Empty the table. Your marks stay saved</source>
        <translation>Die Tabelle leeren. Ihre Korrektur bleibt gespeichert</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Your marks are saved as you go</source>
        <translation>Ihre Korrektur wird laufend gespeichert</translation>
    </message>
    <message>
        <source>Answers to mark</source>
        <translation>Abgaben zum Korrigieren</translation>
    </message>
    <message>
        <source>Mark answers</source>
        <translation>Abgaben korrigieren</translation>
    </message>
    <message>
        <source>Mark answers: %1</source>
        <translation>Abgaben korrigieren: %1</translation>
    </message>
    <message>
        <source>Correct: %1    Wrong: %2    Needs a look: %3</source>
        <translation>Richtig: %1    Falsch: %2    Zu prüfen: %3</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Take back your last change</source>
        <translation>Die letzte Änderung zurücknehmen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>Make that change again</source>
        <translation>Die Änderung wiederholen</translation>
    </message>
    <message>
        <source>Your marks are not saved yet, and saving is tried again every few seconds. %1</source>
        <translation>Ihre Korrektur ist noch nicht gespeichert. Es wird alle paar Sekunden neu versucht. %1</translation>
    </message>
    <message>
        <source>Continue your marking</source>
        <translation>Korrektur fortsetzen</translation>
    </message>
    <message>
        <source>Take over the task, and your marks for the unchanged students</source>
        <translation>Die Aufgabe und Ihre Korrektur der unveränderten Abgaben übernehmen</translation>
    </message>
    <message>
        <source>Check the size and the students above, too. You can change all that there at any time.</source>
        <translation>Prüfen Sie oben auch die Größe und die Abgaben. Dort können Sie alles jederzeit ändern.</translation>
    </message>
    <message>
        <source>Next to look at</source>
        <translation>Nächste prüfen</translation>
    </message>
    <message>
        <source>Go to the next student who needs a look</source>
        <translation>Zur nächsten Abgabe gehen, die zu prüfen ist</translation>
    </message>
    <message>
        <source>Leftover lines</source>
        <translation>Übrige Zeilen</translation>
    </message>
    <message>
        <source>Accept or reject each kind of line once, for the whole class</source>
        <translation>Jede Art von Zeile einmal für die ganze Klasse zulassen oder ablehnen</translation>
    </message>
    <message numerus="yes">
        <source>The files of %1 of %# {student|students} are unchanged since you marked them on %2.</source>
        <extracomment>%2 is a date.</extracomment>
        <translation>
            <numerusform>%1 von %# Abgabe: unverändert seit Ihrer Korrektur am %2.</numerusform>
            <numerusform>%1 von %# Abgaben: unverändert seit Ihrer Korrektur am %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Graded: %1</source>
        <translation>Bewertet: %1</translation>
    </message>
    <message>
        <source>Leftover lines: %1</source>
        <translation>Übrige Zeilen: %1</translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingEvidence</name>
    <message>
        <source>Open the file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Show a copy of this file in the program for its kind</source>
        <translation>Eine Kopie dieser Datei im passenden Programm zeigen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Which of the student&apos;s files is shown</source>
        <translation>Welche Datei der Abgabe gezeigt wird</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>The first boards of each kind, the worst first</source>
        <translation>Die ersten Bretter jeder Art, die fehlerhaften zuerst</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>Geänderte Dateien</translation>
    </message>
    <message>
        <source>This student&apos;s files have changed since they were marked. Open the class again.</source>
        <translation>Die Dateien dieser Abgabe wurden seit der Korrektur geändert. Öffnen Sie die Abgaben erneut.</translation>
    </message>
    <message>
        <source>No files</source>
        <translation>Keine Dateien</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 von %3)</translation>
    </message>
    <message>
        <source>No program on this computer opens %1.</source>
        <translation>Kein Programm auf diesem Computer öffnet %1.</translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingKinds</name>
    <message>
        <source>Line or file</source>
        <translation>Zeile oder Datei</translation>
    </message>
    <message>
        <source>Students held back</source>
        <translation>Betroffene Abgaben</translation>
    </message>
    <message>
        <source>Your decision</source>
        <translation>Ihre Entscheidung</translation>
    </message>
    <message>
        <source>Leftover lines</source>
        <translation>Übrige Zeilen</translation>
    </message>
    <message>
        <source>One example of each kind</source>
        <translation>Ein Beispiel je Art</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Zulassen</translation>
    </message>
    <message>
        <source>Such a line does no harm</source>
        <translation>Eine solche Zeile schadet nicht</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Such a line makes an answer wrong</source>
        <translation>Eine solche Zeile macht die Antwort falsch</translation>
    </message>
    <message>
        <source>Leave open</source>
        <translation>Offen lassen</translation>
    </message>
    <message>
        <source>Decide for each student</source>
        <translation>Für jede Abgabe einzeln entscheiden</translation>
    </message>
    <message>
        <source>Back to the students</source>
        <translation>Zurück zu den Abgaben</translation>
    </message>
    <message>
        <source>Show the table again</source>
        <translation>Wieder die Tabelle zeigen</translation>
    </message>
    <message>
        <source>These are neither boards, headings nor true totals. Your decision holds for every such line in the class, whatever its numbers are.</source>
        <translation>Dies sind weder Bretter noch Überschriften noch wahre Anzahlen. Ihre Entscheidung gilt für jede solche Zeile in der Klasse, gleich mit welchen Zahlen.</translation>
    </message>
    <message>
        <source>The file %1</source>
        <translation>Die Datei %1</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Zugelassen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingTable</name>
    <message>
        <source>Student</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Abgaben</translation>
    </message>
    <message>
        <source>One line for each student</source>
        <translation>Eine Zeile pro Person</translation>
    </message>
    <message>
        <source>With your own verdict, points or comment</source>
        <translation>Ergebnis, Punkte oder Kommentar stammen von Ihnen</translation>
    </message>
    <message>
        <source>%1, attempt %2</source>
        <extracomment>%1 is a student, of whose attempts the latest counts.</extracomment>
        <translation>%1, Versuch %2</translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingTask</name>
    <message>
        <source>The window&apos;s p&amp;uzzle</source>
        <translation>&amp;Rätsel im Fenster</translation>
    </message>
    <message>
        <source>Check its given queens and blocked squares too</source>
        <translation>Auch seine vorgegebenen Damen und gesperrten Felder prüfen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>What the students were asked to print</source>
        <translation>Was die Programme ausgeben sollten</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>Any size of board.</extracomment>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The size that was set</source>
        <translation>Die verlangte Größe</translation>
    </message>
    <message>
        <source>Full points</source>
        <translation>Volle Punktzahl</translation>
    </message>
    <message>
        <source>The points for a correct answer</source>
        <translation>Die Punkte für eine richtige Antwort</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>&amp;Aufgabe</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>Full &amp;points</source>
        <translation>&amp;Max. Punkte</translation>
    </message>
    <message>
        <source>Every solution</source>
        <translation>Alle Lösungen</translation>
    </message>
    <message>
        <source>Each board must be right, and none may be missing.</source>
        <translation>Jedes Brett muss stimmen, und keines darf fehlen.</translation>
    </message>
    <message>
        <source>One or more solutions</source>
        <translation>Mindestens eine Lösung</translation>
    </message>
    <message>
        <source>Each board that is shown must be right.</source>
        <translation>Jedes ausgegebene Brett muss stimmen.</translation>
    </message>
    <message>
        <source>The last board</source>
        <translation>Das letzte Brett</translation>
    </message>
    <message>
        <source>Earlier boards are steps on the way, as in a local search.</source>
        <translation>Frühere Bretter sind Zwischenschritte, wie bei einer lokalen Suche.</translation>
    </message>
    <message>
        <source>The number of solutions</source>
        <translation>Die Anzahl der Lösungen</translation>
    </message>
    <message>
        <source>The answer is a count, such as 92.</source>
        <translation>Die Antwort ist eine Anzahl, etwa 92.</translation>
    </message>
    <message>
        <source>The saved p&amp;uzzle</source>
        <translation>Gespeichertes &amp;Rätsel</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Abgaben</translation>
    </message>
    <message>
        <source>How the files are shared out among the students</source>
        <translation>Wie die Dateien den Abgaben zugeordnet werden</translation>
    </message>
    <message numerus="yes">
        <source>%# {student|students}</source>
        <translation>
            <numerusform>%# Abgabe</numerusform>
            <numerusform>%# Abgaben</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingText</name>
    <message>
        <source>The student&apos;s text</source>
        <translation>Der abgegebene Text</translation>
    </message>
    <message>
        <source>What the student handed in</source>
        <translation>Was abgegeben wurde</translation>
    </message>
    <message>
        <source>… The rest is not shown here.</source>
        <translation>… Der Rest wird hier nicht gezeigt.</translation>
    </message>
</context>
<context>
    <name>nqueens::MarksKeeper</name>
    <message>
        <source>Your latest marks could not be saved. Quit without them?</source>
        <translation>Ihre letzten Korrekturen ließen sich nicht speichern. Ohne sie beenden?</translation>
    </message>
</context>
<context>
    <name>nqueens::MethodMenu</name>
    <message>
        <source>Which &amp;squares are tried</source>
        <translation>Welche &amp;Felder geprüft werden</translation>
    </message>
    <message>
        <source>Which &amp;row or column is next</source>
        <translation>Welche &amp;Zeile oder Spalte folgt</translation>
    </message>
    <message>
        <source>In which &amp;order</source>
        <translation>In welcher &amp;Reihenfolge</translation>
    </message>
    <message>
        <source>Change this part of the method, and keep the other two</source>
        <translation>Diesen Teil des Verfahrens ändern und die beiden anderen behalten</translation>
    </message>
</context>
<context>
    <name>nqueens::Mishaps</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht.</translation>
    </message>
    <message>
        <source>The system could not carry on: %1.</source>
        <translation>Das System konnte nicht fortfahren: %1.</translation>
    </message>
</context>
<context>
    <name>nqueens::NearTree</name>
    <message>
        <source>Search tree</source>
        <translation>Suchbaum</translation>
    </message>
</context>
<context>
    <name>nqueens::NodeView</name>
    <message>
        <source>Click a node to open it, double-click to go there. Drag to move, turn the wheel to zoom.</source>
        <translation>Ein Klick öffnet einen Knoten, ein Doppelklick führt dorthin. Ziehen verschiebt, das Mausrad zoomt.</translation>
    </message>
</context>
<context>
    <name>nqueens::NoteActions</name>
    <message>
        <source>Pre&amp;vious note</source>
        <translation>V&amp;orige Notiz</translation>
    </message>
    <message>
        <source>Go to the lesson&apos;s previous note</source>
        <translation>Zur vorigen Notiz der Lektion gehen</translation>
    </message>
    <message>
        <source>&amp;Next note</source>
        <translation>&amp;Nächste Notiz</translation>
    </message>
    <message>
        <source>Go to the lesson&apos;s next note</source>
        <translation>Zur nächsten Notiz der Lektion gehen</translation>
    </message>
    <message>
        <source>&amp;Remove this note</source>
        <translation>Diese Notiz &amp;entfernen</translation>
    </message>
    <message>
        <source>Take the note that is showing out of the lesson</source>
        <translation>Die angezeigte Notiz aus der Lektion nehmen</translation>
    </message>
    <message>
        <source>Edit, reorder and delete the lesson&apos;s notes</source>
        <translation>Die Notizen der Lektion ändern, ordnen und löschen</translation>
    </message>
    <message>
        <source>Lesson &amp;title…</source>
        <translation>&amp;Titel der Lektion…</translation>
    </message>
    <message>
        <source>Name the lesson</source>
        <translation>Der Lektion einen Namen geben</translation>
    </message>
    <message>
        <source>This lesson&apos;s notes are for the other order of search. Switch back under View, Convention to add one.</source>
        <translation>Die Notizen dieser Lektion gelten für die andere Suchrichtung. Wechseln Sie unter Ansicht &gt; Konvention zurück, um eine hinzuzufügen.</translation>
    </message>
    <message>
        <source>This board is not the lesson&apos;s puzzle. Go to one of its notes first, or start a new lesson.</source>
        <translation>Dieses Brett ist nicht das Rätsel der Lektion. Gehen Sie erst zu einer ihrer Notizen, oder beginnen Sie eine neue Lektion.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>The note for step %1:</source>
        <translation>Die Notiz zu Schritt %1:</translation>
    </message>
    <message>
        <source>Discard what you have typed?</source>
        <translation>Ihre Eingabe verwerfen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation>Titel der Lektion</translation>
    </message>
    <message>
        <source>The lesson&apos;s title:</source>
        <translation>Der Titel der Lektion:</translation>
    </message>
    <message>
        <source>Remove this note from the lesson?</source>
        <translation>Diese Notiz aus der Lektion entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>&amp;Add a note…</source>
        <translation>Notiz &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Write a new note for what the window shows</source>
        <translation>Eine neue Notiz zu dem schreiben, was das Fenster zeigt</translation>
    </message>
    <message>
        <source>&amp;Edit this note…</source>
        <translation>&amp;Diese Notiz bearbeiten…</translation>
    </message>
    <message>
        <source>Change the text of the note that is showing</source>
        <translation>Den Text der angezeigten Notiz ändern</translation>
    </message>
    <message>
        <source>A lesson cannot keep a search from your own queens. Choose a method first, or set them up as a puzzle.</source>
        <translation>Eine Lektion kann keine Suche ab Ihren eigenen Damen speichern. Wählen Sie zuerst ein Verfahren, oder stellen Sie die Damen als Rätsel auf.</translation>
    </message>
    <message>
        <source>Slides and n&amp;otes…</source>
        <translation>Folien und Noti&amp;zen…</translation>
    </message>
</context>
<context>
    <name>nqueens::NoteBar</name>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Put the lesson&apos;s notes away</source>
        <translation>Die Notizen der Lektion ausblenden</translation>
    </message>
    <message>
        <source>The lesson has no further note.</source>
        <translation>Die Lektion hat keine weitere Notiz.</translation>
    </message>
    <message>
        <source>The next note is at step %1.</source>
        <translation>Die nächste Notiz kommt bei Schritt %1.</translation>
    </message>
    <message>
        <source>The next note is on the board of size %1.</source>
        <translation>Die nächste Notiz gehört zum Brett der Größe %1.</translation>
    </message>
    <message>
        <source>This lesson has changed the convention to rows from 1.</source>
        <translation>Diese Lektion hat die Konvention geändert: zeilenweise, ab 1.</translation>
    </message>
    <message>
        <source>This lesson has changed the convention to rows from 0.</source>
        <translation>Diese Lektion hat die Konvention geändert: zeilenweise, ab 0.</translation>
    </message>
    <message>
        <source>This lesson has changed the convention to chess ranks.</source>
        <translation>Diese Lektion hat die Konvention geändert: zeilenweise, Schachnotation.</translation>
    </message>
    <message>
        <source>This lesson has changed the convention to columns from 1.</source>
        <translation>Diese Lektion hat die Konvention geändert: spaltenweise, ab 1.</translation>
    </message>
    <message>
        <source>This lesson has changed the convention to columns from 0.</source>
        <translation>Diese Lektion hat die Konvention geändert: spaltenweise, ab 0.</translation>
    </message>
    <message>
        <source>This lesson has changed the convention to chess files.</source>
        <translation>Diese Lektion hat die Konvention geändert: spaltenweise, Schachnotation.</translation>
    </message>
    <message>
        <source>Yours comes back when you close the notes.</source>
        <translation>Ihre gilt wieder, wenn Sie die Notizen schließen.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>The next note is on another page.</source>
        <translation>Die nächste Notiz steht auf einer anderen Seite.</translation>
    </message>
</context>
<context>
    <name>nqueens::Opener</name>
    <message>
        <source>Ready &amp;lessons</source>
        <translation>Fertige &amp;Lektionen</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>Start afresh, with an empty board and no notes</source>
        <translation>Neu anfangen, mit leerem Brett und ohne Notizen</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a lesson or a puzzle file</source>
        <translation>Eine Lektion oder eine Rätseldatei öffnen</translation>
    </message>
    <message>
        <source>&amp;Paste a board</source>
        <translation>Brett &amp;einfügen</translation>
    </message>
    <message>
        <source>Open the solution, puzzle or lesson on the clipboard</source>
        <translation>Die Lösung, das Rätsel oder die Lektion aus der Zwischenablage öffnen</translation>
    </message>
    <message>
        <source>Open this ready lesson</source>
        <translation>Diese fertige Lektion öffnen</translation>
    </message>
    <message>
        <source>&amp;Queens</source>
        <translation>&amp;Damen</translation>
    </message>
    <message numerus="yes">
        <source>The text lists %# {square|squares} for a board of size %1. Does it mean queens or blocked squares?</source>
        <translation>
            <numerusform>Der Text nennt %# Feld für ein Brett der Größe %1. Sind Damen oder gesperrte Felder gemeint?</numerusform>
            <numerusform>Der Text nennt %# Felder für ein Brett der Größe %1. Sind Damen oder gesperrte Felder gemeint?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Blocked squares</source>
        <translation>&amp;Gesperrte Felder</translation>
    </message>
    <message>
        <source>A star is a blocked square, but this board has one in each row. Read the stars as queens?</source>
        <translation>Ein Stern ist ein gesperrtes Feld, aber dieses Brett hat in jeder Zeile einen. Sollen die Sterne als Damen gelesen werden?</translation>
    </message>
    <message>
        <source>Read as &amp;queens</source>
        <translation>Als &amp;Damen lesen</translation>
    </message>
    <message>
        <source>Keep them &amp;blocked</source>
        <translation>&amp;Gesperrt lassen</translation>
    </message>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1 ist keine Datei.</translation>
    </message>
    <message>
        <source>The text is no puzzle. %1</source>
        <translation>Der Text ist kein Rätsel. %1</translation>
    </message>
    <message numerus="yes">
        <source>The text holds %# {solution|solutions}.</source>
        <translation>
            <numerusform>Der Text enthält %# Lösung.</numerusform>
            <numerusform>Der Text enthält %# Lösungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Select them</source>
        <translation>&amp;Auswählen</translation>
    </message>
    <message>
        <source>Mark answers</source>
        <translation>Abgaben korrigieren</translation>
    </message>
    <message>
        <source>Mark it as a student&apos;s answers?</source>
        <translation>Als Abgabe korrigieren?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Lessons and puzzles (*.nqueens *.param *.txt);;All files (*)</source>
        <translation>Lektionen und Rätsel (*.nqueens *.param *.txt);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>nqueens::OutputFile</name>
    <message>
        <source>standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: It is a folder.</source>
        <translation>%1 lässt sich nicht schreiben: Das ist ein Ordner.</translation>
    </message>
</context>
<context>
    <name>nqueens::OutputView</name>
    <message>
        <source>Click a line to go to its step</source>
        <translation>Eine Textzeile anklicken, um zu ihrem Schritt zu gehen</translation>
    </message>
</context>
<context>
    <name>nqueens::PairsChart</name>
    <message>
        <source>Pairs against steps</source>
        <translation>Paare je Schritt</translation>
    </message>
    <message>
        <source>The attacking pairs at each step. Click or drag to go to a step</source>
        <translation>Die Konfliktpaare in jedem Schritt. Klicken oder Ziehen führt zu einem Schritt</translation>
    </message>
</context>
<context>
    <name>nqueens::Pane</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close this pane</source>
        <translation>Diesen Bereich schließen</translation>
    </message>
</context>
<context>
    <name>nqueens::PaneColumn</name>
    <message>
        <source>Show the search tree</source>
        <translation>Den Suchbaum zeigen</translation>
    </message>
    <message>
        <source>Show the code and its call stack</source>
        <translation>Den Code und seinen Aufrufstapel zeigen</translation>
    </message>
    <message>
        <source>Show what pruning saves</source>
        <translation>Zeigen, was das Beschneiden des Baums spart</translation>
    </message>
    <message>
        <source>%1 pane</source>
        <translation>Bereich „%1“</translation>
    </message>
</context>
<context>
    <name>nqueens::PictureBox</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>nqueens::PlayPage</name>
    <message>
        <source>Tr&amp;y it</source>
        <translation>&amp;Knobeln</translation>
    </message>
    <message>
        <source>Solve the board yourself</source>
        <translation>Das Rätsel selbst lösen</translation>
    </message>
    <message>
        <source>Your board</source>
        <translation>Ihr Brett</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>&amp;Zurücknehmen</translation>
    </message>
    <message>
        <source>Lift the queen that you placed last</source>
        <translation>Die zuletzt gesetzte Dame entfernen</translation>
    </message>
    <message>
        <source>Find another</source>
        <translation>Weitere finden</translation>
    </message>
    <message>
        <source>Go on from a solved board</source>
        <translation>Nach einer Lösung weitermachen</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Leave the challenge for an empty board</source>
        <translation>Das Level verlassen und mit leerem Brett spielen</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Play the next challenge that is not solved yet</source>
        <translation>Das nächste ungelöste Level spielen</translation>
    </message>
    <message>
        <source>That queen is given, and stays where she is.</source>
        <translation>Diese Dame ist vorgegeben und bleibt stehen.</translation>
    </message>
    <message>
        <source>That square is blocked: no queen may stand on it.</source>
        <translation>Dieses Feld ist gesperrt: Hier darf keine Dame stehen.</translation>
    </message>
    <message>
        <source>This puzzle is solved already.</source>
        <translation>Dieses Rätsel ist schon gelöst.</translation>
    </message>
    <message>
        <source>Two queens attack each other.</source>
        <translation>Zwei Damen bedrohen sich.</translation>
    </message>
    <message>
        <source>[Row|Column|Rank|File] %1 has no safe square.</source>
        <translation>[Zeile|Spalte|Reihe|Linie] %1 hat kein sicheres Feld.</translation>
    </message>
    <message>
        <source>[Column|Row|File|Rank] %1 has no safe square.</source>
        <translation>[Spalte|Zeile|Linie|Reihe] %1 hat kein sicheres Feld.</translation>
    </message>
    <message>
        <source>Take a queen back, and try her somewhere else.</source>
        <translation>Nehmen Sie eine Dame zurück und setzen Sie sie woandershin.</translation>
    </message>
    <message>
        <source>Queens placed: %1 of %2.</source>
        <translation>Gesetzte Damen: %1 von %2.</translation>
    </message>
    <message>
        <source>The latest is at %1. Click a queen to lift her, or drag her.</source>
        <translation>Die letzte steht auf %1. Ein Klick entfernt eine Dame, Ziehen versetzt sie.</translation>
    </message>
    <message numerus="yes">
        <source>Place %# more {queen|queens} so that no two attack each other.</source>
        <translation>
            <numerusform>Setzen Sie noch %# Dame so, dass keine eine andere bedroht.</numerusform>
            <numerusform>Setzen Sie noch %# Damen so, dass keine eine andere bedroht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a square, or use the arrows and Space.</source>
        <translation>Klicken Sie auf ein Feld, oder nutzen Sie Pfeiltasten und Leertaste.</translation>
    </message>
    <message>
        <source>No queen may stand on a blocked square, but attacks pass over it.</source>
        <translation>Auf ein gesperrtes Feld darf keine Dame, aber sie bedroht darüber hinweg.</translation>
    </message>
    <message>
        <source>Challenge %1 of %2</source>
        <translation>Level %1 von %2</translation>
    </message>
    <message>
        <source>Your solutions of size %1</source>
        <translation>Ihre Lösungen für Größe %1</translation>
    </message>
    <message>
        <source>It has exactly one solution.</source>
        <translation>Es hat genau eine Lösung.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>&amp;Watch the computer solve it</source>
        <translation>Den &amp;Computer lösen lassen</translation>
    </message>
    <message>
        <source>&amp;Watch the computer go on from here</source>
        <translation>Ab hier löst der &amp;Computer</translation>
    </message>
</context>
<context>
    <name>nqueens::Playback</name>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Dieses Rätsel hat keine Lösung.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
</context>
<context>
    <name>nqueens::PredictPage</name>
    <message>
        <source>Pre&amp;dict</source>
        <translation>&amp;Vorhersagen</translation>
    </message>
    <message>
        <source>Say where the next queen goes</source>
        <translation>Vorhersagen, wohin die nächste Dame kommt</translation>
    </message>
    <message>
        <source>Backtrack</source>
        <translation>Backtrack</translation>
    </message>
    <message>
        <source>No safe square is left here (B)</source>
        <translation>Hier ist kein sicheres Feld mehr (B)</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Show the answer and go on (PgDown)</source>
        <translation>Die Antwort zeigen und weitergehen (Bild ab)</translation>
    </message>
    <message>
        <source>Prediction board</source>
        <translation>Brett zum Vorhersagen</translation>
    </message>
    <message numerus="yes">
        <source>Rounds of %# {question|questions}</source>
        <translation>
            <numerusform>Runden mit %# Frage</numerusform>
            <numerusform>Runden mit %# Fragen</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds up to the next solution</source>
        <translation>Runden bis zur Lösung</translation>
    </message>
    <message>
        <source>Length of a round</source>
        <translation>Länge einer Runde</translation>
    </message>
    <message>
        <source>How many questions a round has</source>
        <translation>Wie viele Fragen eine Runde hat</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>Neue Runde</translation>
    </message>
    <message>
        <source>Start a new score from here</source>
        <translation>Ab hier eine neue Runde beginnen</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Start a new score on the empty board</source>
        <translation>Eine neue Runde auf dem leeren Brett beginnen</translation>
    </message>
    <message>
        <source>Back to watching</source>
        <translation>Wieder zusehen</translation>
    </message>
    <message>
        <source>Watch the search from here</source>
        <translation>Der Suche ab hier zusehen</translation>
    </message>
    <message>
        <source>By keyboard: the arrows move, Enter answers, B backtracks and PgDown reveals.</source>
        <translation>Tastatur: Pfeile wählen, Eingabe antwortet, B heißt Backtrack, Bild ab deckt auf.</translation>
    </message>
    <message>
        <source>Click the square where the next queen goes. %1</source>
        <translation>Klicken Sie auf das Feld für die nächste Dame. %1</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Keine Fehler.</translation>
    </message>
</context>
<context>
    <name>nqueens::Presenter</name>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>Fill the screen with the board</source>
        <translation>Das Brett im Vollbild zeigen</translation>
    </message>
    <message>
        <source>Leave the presentation</source>
        <translation>Präsentation beenden</translation>
    </message>
    <message>
        <source>Go back to the window</source>
        <translation>Zurück zum Fenster</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Abdunkeln</translation>
    </message>
    <message>
        <source>In a presentation, blank the screen until the next key</source>
        <translation>In der Präsentation den Bildschirm bis zum nächsten Tastendruck abdunkeln</translation>
    </message>
</context>
<context>
    <name>nqueens::PreviewDialog</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>How the file begins</source>
        <translation>So beginnt die Datei</translation>
    </message>
    <message>
        <source>Close without writing a file</source>
        <translation>Schließen, ohne eine Datei zu schreiben</translation>
    </message>
</context>
<context>
    <name>nqueens::PrintGuide</name>
    <message>
        <source>Copy the line for %1</source>
        <translation>Die Codezeile für %1 kopieren</translation>
    </message>
    <message>
        <source>Then paste or open what it prints, or watch while it runs:</source>
        <translation>Fügen Sie dann die Ausgabe ein, öffnen Sie sie, oder sehen Sie zu, während es läuft:</translation>
    </message>
    <message>
        <source>The output cannot be read.</source>
        <translation>Die Ausgabe lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Watch your own program search</source>
        <translation>Dem eigenen Programm beim Suchen zusehen</translation>
    </message>
    <message>
        <source>Reading the output…</source>
        <translation>Die Ausgabe wird gelesen…</translation>
    </message>
    <message>
        <source>Add one line that prints the board, just after your program places a queen. Here n is the size, and the list queens holds the column of each row&apos;s queen.</source>
        <translation>Ergänzen Sie eine Codezeile, die das Brett ausgibt, gleich nachdem Ihr Programm eine Dame setzt. Hier ist n die Größe, und die Liste queens enthält für jede Zeile die Spalte ihrer Dame.</translation>
    </message>
    <message>
        <source>If your board is a grid, print all of it.</source>
        <translation>Ist Ihr Brett ein Raster, geben Sie es ganz aus.</translation>
    </message>
</context>
<context>
    <name>nqueens::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop this work</source>
        <translation>Diesen Vorgang abbrechen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open what was saved</source>
        <translation>Das Gespeicherte öffnen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Hide this message</source>
        <translation>Diese Meldung ausblenden</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <extracomment>%1 names the work, such as &quot;Counting&quot;, and %2 is a time, such as &quot;3 minutes&quot;.</extracomment>
        <translation>%1, noch etwa %2</translation>
    </message>
    <message>
        <source>No program on this computer opens %1.</source>
        <translation>Kein Programm auf diesem Computer öffnet %1.</translation>
    </message>
</context>
<context>
    <name>nqueens::PuzzleEditor</name>
    <message>
        <source>&amp;Set up a puzzle</source>
        <translation>&amp;Rätsel aufbauen</translation>
    </message>
    <message>
        <source>Place queens and block squares, and count the completions</source>
        <translation>Damen setzen, Felder sperren und die Lösungen zählen</translation>
    </message>
    <message>
        <source>Try this puzzle</source>
        <translation>Selbst lösen</translation>
    </message>
    <message>
        <source>Make these the given queens, and solve the rest by hand</source>
        <translation>Diese Damen vorgeben und den Rest selbst lösen</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>A click places or removes a queen</source>
        <translation>Ein Klick setzt oder entfernt eine Dame</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>A click blocks or frees a square</source>
        <translation>Ein Klick sperrt ein Feld oder gibt es frei</translation>
    </message>
    <message>
        <source>Set up a puzzle</source>
        <translation>Rätsel aufbauen</translation>
    </message>
    <message>
        <source>Click to place a queen, drag to move it, and right-click to block a square.</source>
        <translation>Ein Klick setzt eine Dame, Ziehen versetzt sie, ein Rechtsklick sperrt ein Feld.</translation>
    </message>
    <message>
        <source>By keyboard: the arrows move, Q places a queen, and X or Del blocks.</source>
        <translation>Tastatur: Pfeile wählen, Q setzt eine Dame, X oder Entf sperrt.</translation>
    </message>
    <message>
        <source>%1 No solution can include that, so there is nothing to search.</source>
        <translation>%1 Das kommt in keiner Lösung vor, es gibt also nichts zu suchen.</translation>
    </message>
    <message>
        <source>The lesson&apos;s notes were written for another puzzle, and will no longer fit their steps. Change the puzzle?</source>
        <translation>Die Notizen der Lektion gehören zu einem anderen Rätsel und passen dann nicht mehr zu ihren Schritten. Das Rätsel ändern?</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Ein Tipp wird gesucht…</translation>
    </message>
    <message>
        <source>Taking away one queen is not enough.</source>
        <translation>Eine Dame zu entfernen reicht nicht.</translation>
    </message>
    <message>
        <source>Hint: take away the queen at %1.</source>
        <translation>Tipp: Entfernen Sie die Dame auf %1.</translation>
    </message>
    <message>
        <source>Hint: a queen at %1 leads to a solution.</source>
        <translation>Tipp: Eine Dame auf %1 führt zu einer Lösung.</translation>
    </message>
    <message>
        <source>This board has a conflict.</source>
        <translation>Auf diesem Brett gibt es einen Konflikt.</translation>
    </message>
    <message>
        <source>Solved: no queen attacks another.</source>
        <translation>Gelöst: Keine Dame bedroht eine andere.</translation>
    </message>
    <message numerus="yes">
        <source>At least %# {completion|completions}, and still counting.</source>
        <translation>
            <numerusform>Mindestens %# Lösung, die Zählung läuft noch.</numerusform>
            <numerusform>Mindestens %# Lösungen, die Zählung läuft noch.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no way to complete this board.</source>
        <translation>Dieses Brett lässt sich zu keiner Lösung ergänzen.</translation>
    </message>
    <message numerus="yes">
        <source>There {is exactly|are} %# {completion|completions}.</source>
        <translation>
            <numerusform>Es gibt genau %# Lösung.</numerusform>
            <numerusform>Es gibt %# Lösungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Queens placed: %1 of %2.</source>
        <translation>Gesetzte Damen: %1 von %2.</translation>
    </message>
    <message>
        <source>&amp;Search from here</source>
        <translation>Ab hier &amp;suchen</translation>
    </message>
</context>
<context>
    <name>nqueens::QueenBoard</name>
    <message>
        <source>%1: a given queen</source>
        <translation>%1: vorgegebene Dame</translation>
    </message>
    <message>
        <source>%1: a queen</source>
        <translation>%1: Dame</translation>
    </message>
    <message>
        <source>%1: blocked</source>
        <translation>%1: gesperrt</translation>
    </message>
    <message>
        <source>%1: attacked</source>
        <translation>%1: bedroht</translation>
    </message>
    <message>
        <source>%1: empty</source>
        <translation>%1: leer</translation>
    </message>
</context>
<context>
    <name>nqueens::RaceTimeline</name>
    <message>
        <source>Timeline of both searches</source>
        <translation>Zeitleiste beider Suchen</translation>
    </message>
    <message>
        <source>Drag to move both searches</source>
        <translation>Ziehen bewegt beide Suchen</translation>
    </message>
    <message>
        <source>Queens placed: %1 of %2</source>
        <translation>Gesetzte Damen: %1 von %2</translation>
    </message>
    <message>
        <source>Queens placed: %1. The bar covers the %2 reached so far.</source>
        <translation>Gesetzte Damen: %1. Die Leiste zeigt die bisher erreichten %2.</translation>
    </message>
    <message>
        <source>Hollow marks: first solutions. Filled marks: ends.</source>
        <translation>Hohl: erste Lösung. Gefüllt: Ende.</translation>
    </message>
</context>
<context>
    <name>nqueens::RaceView</name>
    <message>
        <source>Two boards</source>
        <translation>Zwei Bretter</translation>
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
        <translation>Geben Sie eine ganze Zahl von %1 bis %2 ein.</translation>
    </message>
</context>
<context>
    <name>nqueens::RecentMenu</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Noch keine Dateien</translation>
    </message>
</context>
<context>
    <name>nqueens::Recovery</name>
    <message>
        <source>Unsaved work has no recovery copy, so save often. %1</source>
        <translation>Für ungespeicherte Arbeit gibt es keine Sicherungskopie. Speichern Sie daher oft. %1</translation>
    </message>
</context>
<context>
    <name>nqueens::RepairBoard</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>There is no run to show.</source>
        <translation>Es gibt keinen Lauf zu zeigen.</translation>
    </message>
    <message>
        <source>Working out the run…</source>
        <translation>Der Lauf wird berechnet…</translation>
    </message>
    <message>
        <source>Which move would you make? Drag a queen, or click a square.</source>
        <translation>Welchen Zug wählen Sie? Ziehen Sie eine Dame, oder klicken Sie auf ein Feld.</translation>
    </message>
</context>
<context>
    <name>nqueens::RepairCode</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>This code leaves out restarts, given queens and blocked squares.</source>
        <translation>Dieser Code kennt keine Neustarts, vorgegebenen Damen und gesperrten Felder.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language of the code</source>
        <translation>Die Programmiersprache</translation>
    </message>
    <message>
        <source>Copy the program</source>
        <translation>Programm kopieren</translation>
    </message>
    <message>
        <source>Copy the complete program</source>
        <translation>Das vollständige Programm kopieren</translation>
    </message>
</context>
<context>
    <name>nqueens::RepairOptions</name>
    <message>
        <source>Sideways moves</source>
        <translation>Seitwärtszüge</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Neustarts</translation>
    </message>
    <message>
        <source>Greedy</source>
        <extracomment>A kind of start: each queen in turn is put on a least attacked square.</extracomment>
        <translation>Greedy</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>A kind of start.</extracomment>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Your own…</source>
        <extracomment>A kind of start.</extracomment>
        <translation>Eigener…</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>How the next move is chosen</source>
        <translation>Wie der nächste Zug gewählt wird</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>How the queens are first laid out. You can also drag them</source>
        <translation>Wie die Damen zu Beginn stehen. Sie lassen sich auch ziehen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed gives the same run</source>
        <translation>Derselbe Seed ergibt denselben Lauf</translation>
    </message>
    <message numerus="yes">
        <source>Let hill climbing cross a plateau, by up to %# equal {move|moves} in a row</source>
        <translation>
            <numerusform>Hill Climbing darf ein Plateau mit bis zu %# Seitwärtszug in Folge überqueren</numerusform>
            <numerusform>Hill Climbing darf ein Plateau mit bis zu %# Seitwärtszügen in Folge überqueren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>When the method gives up, start on a new board, up to %# {time|times}</source>
        <translation>
            <numerusform>Gibt das Verfahren auf, bis zu %#-mal auf einem neuen Brett beginnen</numerusform>
            <numerusform>Gibt das Verfahren auf, bis zu %#-mal auf einem neuen Brett beginnen</numerusform>
        </translation>
    </message>
    <message>
        <source>This method goes up to size %1, so the board has shrunk.</source>
        <translation>Dieses Verfahren reicht bis Größe %1, daher ist das Brett geschrumpft.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>First temperature</source>
        <translation>Anfangstemperatur</translation>
    </message>
    <message>
        <source>Annealing starts at this temperature</source>
        <translation>Annealing beginnt bei dieser Temperatur</translation>
    </message>
    <message>
        <source>Last temperature</source>
        <translation>Endtemperatur</translation>
    </message>
    <message>
        <source>Annealing cools down to this temperature</source>
        <translation>Annealing kühlt bis auf diese Temperatur ab</translation>
    </message>
</context>
<context>
    <name>nqueens::RepairPage</name>
    <message>
        <source>&amp;Repair</source>
        <translation>&amp;Reparatur</translation>
    </message>
    <message>
        <source>Watch local search repair a full board</source>
        <translation>Zusehen, wie lokale Suche ein volles Brett repariert</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>&amp;Another start</source>
        <translation>&amp;Anderer Start</translation>
    </message>
    <message>
        <source>Start on a new board, from the next seed</source>
        <translation>Mit dem nächsten Seed auf einem neuen Brett beginnen</translation>
    </message>
    <message>
        <source>&amp;Type or paste a start…</source>
        <translation>Startstellung &amp;eingeben…</translation>
    </message>
    <message>
        <source>Give the first board as numbers, chess squares or a grid</source>
        <translation>Die Startstellung als Zahlen, Schachfelder oder Raster angeben</translation>
    </message>
    <message>
        <source>&amp;My move</source>
        <translation>&amp;Mein Zug</translation>
    </message>
    <message>
        <source>Hide the numbers, and choose the next move yourself</source>
        <translation>Die Zahlen ausblenden und den nächsten Zug selbst wählen</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Run %# {time|times}</source>
        <translation>
            <numerusform>%# &amp;Lauf</numerusform>
            <numerusform>%# &amp;Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>Find how many starts the method solves, and in how many steps</source>
        <translation>Ermitteln, wie viele Startstellungen das Verfahren löst, und in wie vielen Schritten</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Show more of the board</source>
        <translation>Mehr vom Brett zeigen</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Look closer at the board, down to single squares</source>
        <translation>Das Brett näher ansehen, bis zum einzelnen Feld</translation>
    </message>
    <message>
        <source>&amp;Whole board</source>
        <translation>Ganzes &amp;Brett</translation>
    </message>
    <message>
        <source>Show the whole board</source>
        <translation>Das ganze Brett zeigen</translation>
    </message>
    <message>
        <source>Working out the run</source>
        <translation>Der Lauf wird berechnet</translation>
    </message>
    <message>
        <source>The board at step %1</source>
        <translation>Das Brett bei Schritt %1</translation>
    </message>
    <message>
        <source>A range of steps</source>
        <translation>Mehrere Schritte</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>Die Lösung</translation>
    </message>
    <message>
        <source>The last board, which is no solution</source>
        <translation>Das letzte Brett (keine Lösung)</translation>
    </message>
    <message>
        <source>The column of each row&apos;s queen, or chess squares, or a grid of . and Q:</source>
        <translation>Für jede Zeile die Spalte ihrer Dame, oder Schachfelder, oder ein Raster aus . und Q:</translation>
    </message>
    <message>
        <source>The row of each column&apos;s queen, or chess squares, or a grid of . and Q:</source>
        <translation>Für jede Spalte die Zeile ihrer Dame, oder Schachfelder, oder ein Raster aus . und Q:</translation>
    </message>
    <message>
        <source>Your own start</source>
        <translation>Eigene Startstellung</translation>
    </message>
    <message>
        <source>The next note is on another run.</source>
        <translation>Die nächste Notiz gehört zu einem anderen Lauf.</translation>
    </message>
    <message>
        <source>For more queens, use min-conflicts on the Repair page.</source>
        <translation>Für mehr Damen gibt es Min-Conflicts auf der Seite „Reparatur“.</translation>
    </message>
    <message>
        <source>Large &amp;chart</source>
        <translation>Großes &amp;Diagramm</translation>
    </message>
    <message>
        <source>Show the chart of pairs beside the board</source>
        <translation>Das Diagramm der Paare neben dem Brett zeigen</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>The histogram of the runs</source>
        <translation>Das Histogramm der Läufe</translation>
    </message>
</context>
<context>
    <name>nqueens::RepairPlayer</name>
    <message>
        <source>The run was cancelled. Choose another size or start.</source>
        <translation>Der Lauf wurde abgebrochen. Wählen Sie eine andere Größe oder Startstellung.</translation>
    </message>
    <message>
        <source>In the window, a random start goes up to size %1, since every step is kept. The command nqueens repair goes further.</source>
        <translation>Im Fenster geht ein zufälliger Start bis Größe %1, weil jeder Schritt gespeichert wird. Der Befehl nqueens repair schafft mehr.</translation>
    </message>
    <message>
        <source>This run finds no solution, which proves nothing.</source>
        <translation>Dieser Lauf findet keine Lösung, was nichts beweist.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Neustarts</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
</context>
<context>
    <name>nqueens::SearchActions</name>
    <message>
        <source>Play or pause the search</source>
        <translation>Die Suche abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Step &amp;on</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>Go one step on</source>
        <translation>Einen Schritt weitergehen</translation>
    </message>
    <message>
        <source>Step b&amp;ack</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>Go one step back</source>
        <translation>Einen Schritt zurückgehen</translation>
    </message>
    <message>
        <source>Step o&amp;ver</source>
        <translation>&amp;Teilbaum überspringen</translation>
    </message>
    <message>
        <source>Skip everything that follows from the queen just placed</source>
        <translation>Alles überspringen, was aus der eben gesetzten Dame folgt</translation>
    </message>
    <message>
        <source>Step ou&amp;t</source>
        <translation>Ebene ver&amp;lassen</translation>
    </message>
    <message>
        <source>Finish this row and return to the one before</source>
        <translation>Diese Zeile abschließen und zur vorigen zurückkehren</translation>
    </message>
    <message>
        <source>Next &amp;backtrack</source>
        <translation>Nächster &amp;Backtrack</translation>
    </message>
    <message>
        <source>Go to the next backtrack</source>
        <translation>Zum nächsten Backtrack gehen</translation>
    </message>
    <message>
        <source>Previous bac&amp;ktrack</source>
        <translation>Voriger Bac&amp;ktrack</translation>
    </message>
    <message>
        <source>Go to the previous backtrack</source>
        <translation>Zum vorigen Backtrack gehen</translation>
    </message>
    <message>
        <source>Next &amp;solution</source>
        <translation>&amp;Nächste Lösung</translation>
    </message>
    <message>
        <source>Go to the next solution</source>
        <translation>Zur nächsten Lösung gehen</translation>
    </message>
    <message>
        <source>Previous sol&amp;ution</source>
        <translation>V&amp;orige Lösung</translation>
    </message>
    <message>
        <source>Go to the previous solution</source>
        <translation>Zur vorigen Lösung gehen</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Zum &amp;Anfang</translation>
    </message>
    <message>
        <source>Go back to the start</source>
        <translation>Zum Anfang zurückgehen</translation>
    </message>
    <message>
        <source>&amp;End</source>
        <translation>Zum &amp;Ende</translation>
    </message>
    <message>
        <source>Go to the end, or on a large board to the furthest step reached</source>
        <translation>Zum Ende gehen, bei großen Brettern zum letzten bisher erreichten Schritt</translation>
    </message>
    <message>
        <source>&amp;Go to…</source>
        <translation>&amp;Gehe zu…</translation>
    </message>
    <message>
        <source>Go to a step or a solution by its number</source>
        <translation>Per Nummer zu einem Schritt oder einer Lösung gehen</translation>
    </message>
    <message>
        <source>Change the si&amp;ze</source>
        <translation>Größe än&amp;dern</translation>
    </message>
    <message>
        <source>Type another number of queens</source>
        <translation>Eine andere Anzahl von Damen eingeben</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Schnelle&amp;r</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>Langsa&amp;mer</translation>
    </message>
    <message>
        <source>Real &amp;C64 speed</source>
        <translation>Echtes &amp;C64-Tempo</translation>
    </message>
    <message>
        <source>Play at the pace of a Commodore 64 running BASIC</source>
        <translation>Im Tempo eines Commodore 64 mit BASIC abspielen</translation>
    </message>
    <message>
        <source>Pause at eac&amp;h solution</source>
        <translation>Bei &amp;jeder Lösung anhalten</translation>
    </message>
    <message>
        <source>Stop playing whenever a solution is found</source>
        <translation>Anhalten, sobald eine Lösung gefunden ist</translation>
    </message>
    <message>
        <source>Skip re&amp;jected squares</source>
        <translation>Verworfene Felder a&amp;uslassen</translation>
    </message>
    <message>
        <source>Show only the steps that move a queen or backtrack</source>
        <translation>Nur Schritte zeigen, die eine Dame bewegen, und Backtracks</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>Gui&amp;ded pace</source>
        <translation>Gef&amp;ührtes Tempo</translation>
    </message>
    <message>
        <source>Slow down for what is new, and hurry the rest</source>
        <translation>Bei Neuem langsamer werden, den Rest beschleunigen</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>Schneller abspielen</translation>
    </message>
    <message>
        <source>Play more slowly</source>
        <translation>Langsamer abspielen</translation>
    </message>
</context>
<context>
    <name>nqueens::SearchBoard</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>nqueens::SearchPage</name>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suche</translation>
    </message>
    <message>
        <source>Watch the search</source>
        <translation>Der Suche zusehen</translation>
    </message>
    <message>
        <source>Time&amp;line</source>
        <translation>&amp;Zeitleiste</translation>
    </message>
    <message>
        <source>Wh&amp;y is it struck out?</source>
        <translation>&amp;Warum gestrichen?</translation>
    </message>
    <message>
        <source>Go to the next struck square, and say why it is ruled out</source>
        <translation>Zum nächsten gestrichenen Feld gehen und erklären, warum es ausscheidet</translation>
    </message>
</context>
<context>
    <name>nqueens::SearchTimeline</name>
    <message>
        <source>Indexing the search: %1%</source>
        <translation>Die Suche wird vorberechnet: %1 %</translation>
    </message>
    <message numerus="yes">
        <source>Too long to index: %# {step|steps} reached so far</source>
        <translation>
            <numerusform>Zu lang zum Vorberechnen: bisher %# Schritt erreicht</numerusform>
            <numerusform>Zu lang zum Vorberechnen: bisher %# Schritte erreicht</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nqueens::SheetDialog</name>
    <message>
        <source>Fill in the sheet</source>
        <translation>Tabelle ausfüllen</translation>
    </message>
    <message>
        <source>Column of the &amp;IDs</source>
        <translation>Spalte der &amp;IDs</translation>
    </message>
    <message>
        <source>Column for the &amp;grades</source>
        <translation>Spalte für die &amp;Punkte</translation>
    </message>
    <message>
        <source>Column for your co&amp;mments</source>
        <translation>Spalte für Ihre &amp;Kommentare</translation>
    </message>
    <message>
        <source>What will be filled in</source>
        <translation>Was eingetragen wird</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Choose one column for the IDs, and another for the grades.</source>
        <translation>Wählen Sie eine Spalte für die IDs und eine andere für die Punkte.</translation>
    </message>
    <message numerus="yes">
        <source>%# {grade goes|grades go} into the sheet. No other cell changes.</source>
        <translation>
            <numerusform>%# Bewertung kommt in die Tabelle. Keine andere Zelle ändert sich.</numerusform>
            <numerusform>%# Bewertungen kommen in die Tabelle. Keine andere Zelle ändert sich.</numerusform>
        </translation>
    </message>
    <message>
        <source>The full points become the sheet&apos;s maximum, %1, and all points follow.</source>
        <translation>Die volle Punktzahl wird zur Höchstpunktzahl der Tabelle, %1, und alle Punkte folgen.</translation>
    </message>
</context>
<context>
    <name>nqueens::ShelfView</name>
    <message>
        <source>Solutions found</source>
        <translation>Gefundene Lösungen</translation>
    </message>
    <message>
        <source>Go to solution %1</source>
        <translation>Zu Lösung %1 gehen</translation>
    </message>
</context>
<context>
    <name>nqueens::Sides</name>
    <message>
        <source>Browse</source>
        <translation>Blättern</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
</context>
<context>
    <name>nqueens::SlideEditor</name>
    <message>
        <source>The back of a room cannot read all this. Shorten the note, or close a pane.</source>
        <translation>Hinten im Raum ist das nicht alles lesbar. Kürzen Sie die Notiz, oder schließen Sie einen Bereich.</translation>
    </message>
    <message>
        <source>Formatting</source>
        <translation>Formatierung</translation>
    </message>
    <message>
        <source>Show **bold**, *italics*, `code` and lists that begin with - or 1.</source>
        <translation>**Fett**, *kursiv*, `Code` und Listen zeigen, die mit - oder 1. beginnen</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Folien</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>Der Titel der Lektion</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Go to a step in the window, and press Ctrl+T to write a note there.</source>
        <translation>Gehen Sie im Fenster zu einem Schritt und schreiben Sie dort mit Strg+T eine Notiz.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>The text of the chosen note</source>
        <translation>Der Text der gewählten Notiz</translation>
    </message>
    <message>
        <source>Only you see this, on your own screen.</source>
        <translation>Das sehen nur Sie, auf Ihrem eigenen Bildschirm.</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Stichwort</translation>
    </message>
    <message>
        <source>A reminder for the speaker, which is in no export</source>
        <translation>Eine Gedächtnisstütze für den Vortrag, die in keinem Export steht</translation>
    </message>
    <message>
        <source>As suits the distance</source>
        <translation>Je nach Entfernung</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Schritt für Schritt</translation>
    </message>
    <message>
        <source>By playing</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Clicker</source>
        <translation>Presenter</translation>
    </message>
    <message>
        <source>How PageDown gets to this note</source>
        <translation>Wie Bild ab zu dieser Notiz gelangt</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Show this note before the one above</source>
        <translation>Diese Notiz vor der darüber zeigen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Show this note after the one below</source>
        <translation>Diese Notiz nach der darunter zeigen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Take this note out of the lesson</source>
        <translation>Diese Notiz aus der Lektion nehmen</translation>
    </message>
    <message>
        <source>Use the window&apos;s view</source>
        <translation>Ansicht übernehmen</translation>
    </message>
    <message>
        <source>Show this note with the panes and the view that the window has now</source>
        <translation>Diese Notiz mit den Bereichen und der Ansicht zeigen, die das Fenster jetzt hat</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Take back the last change to the notes</source>
        <translation>Die letzte Änderung an den Notizen zurücknehmen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation>Die Änderung wiederherstellen</translation>
    </message>
</context>
<context>
    <name>nqueens::SlideStrip</name>
    <message>
        <source>Slides</source>
        <translation>Folien</translation>
    </message>
    <message>
        <source>In the order in which the lesson shows them</source>
        <translation>In der Reihenfolge, in der die Lektion sie zeigt</translation>
    </message>
</context>
<context>
    <name>nqueens::SolutionCount</name>
    <message>
        <source>Cou&amp;nt the solutions</source>
        <translation>Lösungen zä&amp;hlen</translation>
    </message>
    <message>
        <source>Count them without listing them, for sizes 19 to %1</source>
        <translation>Die Lösungen zählen, ohne sie aufzulisten, für Größe 19 bis %1</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>Counting the solutions of size %1</source>
        <translation>Die Lösungen für Größe %1 werden gezählt</translation>
    </message>
    <message numerus="yes">
        <source>This puzzle has %# {solution|solutions}, counted in %1.</source>
        <translation>
            <numerusform>Dieses Rätsel hat %# Lösung. Das Zählen dauerte %1.</numerusform>
            <numerusform>Dieses Rätsel hat %# Lösungen. Das Zählen dauerte %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nqueens::SolutionDetail</name>
    <message>
        <source>Show in the search</source>
        <translation>In der Suche zeigen</translation>
    </message>
    <message>
        <source>Go to the step that found this solution</source>
        <translation>Zu dem Schritt gehen, der diese Lösung fand</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy this solution as picture and text</source>
        <translation>Diese Lösung als Bild und Text kopieren</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Turned a quarter clockwise</source>
        <translation>Um 90° nach rechts gedreht</translation>
    </message>
    <message>
        <source>Turned by half</source>
        <translation>Um 180° gedreht</translation>
    </message>
    <message>
        <source>Turned a quarter anticlockwise</source>
        <translation>Um 90° nach links gedreht</translation>
    </message>
    <message>
        <source>Mirrored left to right</source>
        <translation>An der senkrechten Achse gespiegelt</translation>
    </message>
    <message>
        <source>Mirrored top to bottom</source>
        <translation>An der waagerechten Achse gespiegelt</translation>
    </message>
    <message>
        <source>Mirrored in the falling diagonal</source>
        <translation>An der fallenden Diagonale gespiegelt</translation>
    </message>
    <message>
        <source>Mirrored in the rising diagonal</source>
        <translation>An der steigenden Diagonale gespiegelt</translation>
    </message>
    <message>
        <source>Alone in its class: no turn or mirror changes it.</source>
        <translation>Allein in ihrer Klasse: Drehen und Spiegeln ändern nichts.</translation>
    </message>
    <message>
        <source>A class of 2: a quarter turn leaves it as it is.</source>
        <translation>Zweierklasse: Eine Vierteldrehung ändert nichts.</translation>
    </message>
    <message>
        <source>A class of 4: a half turn leaves it as it is.</source>
        <translation>Viererklasse: Eine halbe Drehung ändert nichts.</translation>
    </message>
    <message>
        <source>A class of 8: its turns and mirror images all differ.</source>
        <translation>Achterklasse: Alle Drehungen und Spiegelbilder sind verschieden.</translation>
    </message>
    <message>
        <source>No solution selected</source>
        <translation>Keine Lösung ausgewählt</translation>
    </message>
    <message>
        <source>Solution %1</source>
        <translation>Lösung %1</translation>
    </message>
    <message>
        <source>A solution not yet reached</source>
        <translation>Noch nicht erreichte Lösung</translation>
    </message>
    <message>
        <source>Not reached by this search</source>
        <translation>Von dieser Suche nicht erreicht</translation>
    </message>
</context>
<context>
    <name>nqueens::SolutionFinder</name>
    <message>
        <source>These solutions lie beyond what the search can reach, so only the first is shown.</source>
        <translation>Diese Lösungen liegen außer Reichweite der Suche, darum wird nur die erste gezeigt.</translation>
    </message>
</context>
<context>
    <name>nqueens::SolutionGrid</name>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>%1 of %2 selected, found by hand</source>
        <translation>%1 von %2 ausgewählt, selbst gefunden</translation>
    </message>
    <message>
        <source>%1 of %2 selected</source>
        <translation>%1 von %2 ausgewählt</translation>
    </message>
    <message>
        <source>%1 ✓</source>
        <translation>%1 ✓</translation>
    </message>
    <message>
        <source>A quarter turn leaves this solution as it is.</source>
        <translation>Eine Vierteldrehung lässt diese Lösung, wie sie ist.</translation>
    </message>
    <message>
        <source>A half turn leaves this solution as it is.</source>
        <translation>Eine halbe Drehung lässt diese Lösung, wie sie ist.</translation>
    </message>
</context>
<context>
    <name>nqueens::SolutionsPage</name>
    <message>
        <source>S&amp;olutions</source>
        <translation>&amp;Lösungen</translation>
    </message>
    <message>
        <source>Browse the solutions</source>
        <translation>In den Lösungen blättern</translation>
    </message>
    <message>
        <source>Find more</source>
        <translation>Mehr suchen</translation>
    </message>
    <message>
        <source>Search on for another screen of solutions</source>
        <translation>Einen weiteren Bildschirm voll Lösungen suchen</translation>
    </message>
    <message>
        <source>Reset the collection…</source>
        <translation>Sammlung zurücksetzen…</translation>
    </message>
    <message>
        <source>Forget the solutions found by hand, and the challenges solved</source>
        <translation>Die selbst gefundenen Lösungen und die gelösten Level vergessen</translation>
    </message>
    <message>
        <source>Forget the solutions that you found, of every size, and the challenges that you solved?</source>
        <translation>Ihre selbst gefundenen Lösungen aller Größen und Ihre gelösten Level vergessen?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Thumbnail size</source>
        <translation>Vorschaugröße</translation>
    </message>
    <message>
        <source>Show more boards, or larger ones</source>
        <translation>Mehr oder größere Bretter zeigen</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>✓ By hand: %1</source>
        <translation>✓ Selbst: %1</translation>
    </message>
    <message>
        <source>Solutions that pass the filter</source>
        <translation>Die gefilterten Lösungen</translation>
    </message>
    <message>
        <source>Selected solutions</source>
        <translation>Ausgewählte Lösungen</translation>
    </message>
    <message numerus="yes">
        <source>At least %# {class|classes}</source>
        <translation>
            <numerusform>Mindestens %# Klasse</numerusform>
            <numerusform>Mindestens %# Klassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %# {solution|solutions}</source>
        <translation>
            <numerusform>Mindestens %# Lösung</numerusform>
            <numerusform>Mindestens %# Lösungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {class|classes}</source>
        <extracomment>A class is a solution with its turns and mirror images.</extracomment>
        <translation>
            <numerusform>%# Klasse</numerusform>
            <numerusform>%# Klassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {solution|solutions}</source>
        <translation>
            <numerusform>%# Lösung</numerusform>
            <numerusform>%# Lösungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for the first solution…</source>
        <translation>Die erste Lösung wird gesucht…</translation>
    </message>
    <message>
        <source>No solution has been found yet.</source>
        <translation>Bisher wurde keine Lösung gefunden.</translation>
    </message>
    <message>
        <source>No class starts with a solution that has queens on all the chosen squares.</source>
        <translation>Keine Klasse beginnt mit einer Lösung, die alle gewählten Felder besetzt.</translation>
    </message>
    <message>
        <source>No solution has queens on all the chosen squares.</source>
        <translation>Keine Lösung besetzt alle gewählten Felder.</translation>
    </message>
    <message>
        <source>There is no solution of size %1: however the queens are placed, two attack each other.</source>
        <translation>Für Größe %1 gibt es keine Lösung: Wie man die Damen auch setzt, zwei bedrohen sich.</translation>
    </message>
    <message>
        <source>The given queens and blocked squares leave no solution.</source>
        <translation>Die vorgegebenen Damen und gesperrten Felder lassen keine Lösung zu.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Zählung läuft</translation>
    </message>
    <message>
        <source>Go to number</source>
        <translation>Gehe zu Nummer</translation>
    </message>
    <message>
        <source>Solution number</source>
        <translation>Nummer der Lösung</translation>
    </message>
    <message>
        <source>Type the number of a solution, and press Enter</source>
        <translation>Die Nummer einer Lösung eingeben und die Eingabetaste drücken</translation>
    </message>
    <message>
        <source>Show in the search</source>
        <translation>In der Suche zeigen</translation>
    </message>
    <message numerus="yes">
        <source>There {is|are} %# {solution|solutions}.</source>
        <translation>
            <numerusform>Es gibt %# Lösung.</numerusform>
            <numerusform>Es gibt %# Lösungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution here is left unchanged by a turn.</source>
        <translation>Keine dieser Lösungen bleibt bei einer Drehung unverändert.</translation>
    </message>
    <message>
        <source>Export the selection…</source>
        <translation>Auswahl exportieren…</translation>
    </message>
    <message>
        <source>Type one number, from 1 up. To paste a board, click the boards first.</source>
        <translation>Geben Sie eine Zahl ab 1 ein. Um ein Brett einzufügen, klicken Sie zuerst auf die Bretter.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %# selected</source>
        <extracomment>%1 is such as &quot;92 solutions&quot;.</extracomment>
        <translation>
            <numerusform>%1, %# ausgewählt</numerusform>
            <numerusform>%1, %# ausgewählt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nqueens::SpeakerView</name>
    <message>
        <source>For the speaker</source>
        <translation>Für den Vortrag</translation>
    </message>
    <message>
        <source>Note %1 of %2</source>
        <translation>Notiz %1 von %2</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>Nächste Folie</translation>
    </message>
    <message>
        <source>The lesson has no further note.</source>
        <translation>Die Lektion hat keine weitere Notiz.</translation>
    </message>
    <message>
        <source>%1 so far. It is %2.</source>
        <extracomment>%1 is how long the presentation has lasted, and %2 the time of day.</extracomment>
        <translation>Bisher %1. Es ist %2.</translation>
    </message>
</context>
<context>
    <name>nqueens::StagePage</name>
    <message>
        <source>The board at step %1</source>
        <translation>Das Brett bei Schritt %1</translation>
    </message>
    <message>
        <source>A range of steps</source>
        <translation>Mehrere Schritte</translation>
    </message>
    <message>
        <source>All solutions</source>
        <translation>Alle Lösungen</translation>
    </message>
    <message>
        <source>A range of solutions</source>
        <translation>Mehrere Lösungen</translation>
    </message>
    <message>
        <source>The tree at step %1</source>
        <translation>Der Baum bei Schritt %1</translation>
    </message>
    <message>
        <source>The whole tree</source>
        <translation>Der ganze Baum</translation>
    </message>
</context>
<context>
    <name>nqueens::StatisticsPane</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>What pruning saves</source>
        <translation>Was Beschneiden spart</translation>
    </message>
    <message>
        <source>Nodes by depth</source>
        <translation>Knoten nach Tiefe</translation>
    </message>
    <message>
        <source>The counters</source>
        <translation>Die Zähler</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>One event: a square rejected, a queen placed or removed, a backtrack or a solution.</source>
        <translation>Ein Ereignis: Feld verworfen, Dame gesetzt oder entfernt, Backtrack oder Lösung.</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Squares tested, safe or not.</source>
        <translation>Geprüfte Felder, ob sicher oder nicht.</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Gesetzt</translation>
    </message>
    <message>
        <source>Queens put on safe squares.</source>
        <translation>Auf sichere Felder gesetzte Damen.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Queens lifted again.</source>
        <translation>Wieder entfernte Damen.</translation>
    </message>
    <message>
        <source>Backtracks</source>
        <translation>Backtracks</translation>
    </message>
    <message>
        <source>Times that a row or column had no square left.</source>
        <translation>Wie oft eine Zeile oder Spalte kein Feld mehr hatte.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Full boards found.</source>
        <translation>Gefundene volle Bretter.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Partial boards: the empty one, and one for each queen placed.</source>
        <translation>Teillösungen: das leere Brett und eine für jede gesetzte Dame.</translation>
    </message>
    <message>
        <source>Charts of the search&apos;s work. The arrows scroll.</source>
        <translation>Diagramme zum Aufwand der Suche. Die Pfeiltasten blättern.</translation>
    </message>
</context>
<context>
    <name>nqueens::StatusPanel</name>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Show more steps on the timeline</source>
        <translation>Mehr Schritte auf der Zeitleiste zeigen</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Show fewer steps on the timeline</source>
        <translation>Weniger Schritte auf der Zeitleiste zeigen</translation>
    </message>
    <message>
        <source>&amp;Whole search</source>
        <translation>Ganze &amp;Suche</translation>
    </message>
    <message>
        <source>Show the whole search on the timeline</source>
        <translation>Die ganze Suche auf der Zeitleiste zeigen</translation>
    </message>
    <message>
        <source>Searching. Steps so far: %1. Solutions: at least %2.</source>
        <translation>Suche läuft. Schritte bisher: %1. Lösungen: mindestens %2.</translation>
    </message>
</context>
<context>
    <name>nqueens::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Steps %1 to %2</source>
        <translation>Schritte %1 bis %2</translation>
    </message>
    <message>
        <source>At step %1. %2</source>
        <translation>Bei Schritt %1. %2</translation>
    </message>
    <message>
        <source>Step %1. Drag to move, turn the wheel to zoom.</source>
        <translation>Schritt %1. Ziehen bewegt, das Mausrad zoomt.</translation>
    </message>
</context>
<context>
    <name>nqueens::TreePane</name>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Rejected squares</source>
        <translation>Verworfene Felder</translation>
    </message>
    <message>
        <source>Show rejected squares as leaves</source>
        <translation>Verworfene Felder als Blätter zeigen</translation>
    </message>
    <message>
        <source>View of the tree</source>
        <translation>Ansicht des Baums</translation>
    </message>
    <message>
        <source>How much of the tree to show</source>
        <translation>Wie viel vom Baum gezeigt wird</translation>
    </message>
    <message>
        <source>Near view</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>Every node</source>
        <translation>Alle Knoten</translation>
    </message>
    <message>
        <source>Whole search</source>
        <translation>Ganze Suche</translation>
    </message>
    <message>
        <source>The textbook tree, up to size %1</source>
        <translation>Der Baum wie im Lehrbuch, bis Größe %1</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom out of the tree</source>
        <translation>Den Baum verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom into the tree</source>
        <translation>Den Baum vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Fit the tree into the pane</source>
        <translation>Den Baum in den Bereich einpassen</translation>
    </message>
</context>
<context>
    <name>nqueens::TrialsCard</name>
    <message>
        <source>Steps of the runs</source>
        <translation>Schritte der Läufe</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close the runs</source>
        <translation>Die Läufe schließen</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
</context>
<context>
    <name>nqueens::Triumph</name>
    <message>
        <source>Challenge %1 is solved!</source>
        <translation>Level %1 ist gelöst!</translation>
    </message>
    <message>
        <source>You found solution %1!</source>
        <translation>Sie haben Lösung %1 gefunden!</translation>
    </message>
    <message>
        <source>You found a solution!</source>
        <translation>Sie haben eine Lösung gefunden!</translation>
    </message>
    <message>
        <source>It is a new one.</source>
        <translation>Diese ist neu.</translation>
    </message>
    <message>
        <source>It is a turn of one that you found before.</source>
        <translation>Das ist eine Drehung einer Ihrer früheren Lösungen.</translation>
    </message>
    <message>
        <source>It is a mirror image of one that you found before.</source>
        <translation>Das ist ein Spiegelbild einer Ihrer früheren Lösungen.</translation>
    </message>
    <message>
        <source>You had found this one before.</source>
        <translation>Diese hatten Sie schon.</translation>
    </message>
    <message numerus="yes">
        <source>You made %# {move|moves}, and the search makes %1 to get here.</source>
        <translation>
            <numerusform>Sie haben %# Zug gemacht, die Suche braucht bis hierher %1.</numerusform>
            <numerusform>Sie haben %# Züge gemacht, die Suche braucht bis hierher %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %# {move|moves}.</source>
        <translation>
            <numerusform>Sie haben %# Zug gemacht.</numerusform>
            <numerusform>Sie haben %# Züge gemacht.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nqueens::WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>Arbeitsblätter</translation>
    </message>
    <message>
        <source>&amp;Trace</source>
        <translation>&amp;Ablauf</translation>
    </message>
    <message>
        <source>Fill in a trace table</source>
        <translation>Eine Ablauftabelle ausfüllen</translation>
    </message>
    <message>
        <source>T&amp;ree</source>
        <translation>&amp;Baum</translation>
    </message>
    <message>
        <source>Complete a search tree</source>
        <translation>Einen Suchbaum ergänzen</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>B&amp;rett</translation>
    </message>
    <message>
        <source>Complete a board</source>
        <translation>Ein Brett ergänzen</translation>
    </message>
    <message>
        <source>Stri&amp;ke</source>
        <translation>&amp;Streichen</translation>
    </message>
    <message>
        <source>Strike out the squares that forward checking or arc consistency rules out</source>
        <translation>Die Felder streichen, die bei Forward Checking oder Kantenkonsistenz ausscheiden</translation>
    </message>
    <message>
        <source>Repeat the variants</source>
        <translation>Varianten wiederholen</translation>
    </message>
    <message>
        <source>Several students get the same exercise</source>
        <translation>Mehrere bekommen dieselbe Aufgabe</translation>
    </message>
    <message>
        <source>Show the &amp;answers</source>
        <translation>&amp;Lösungsblatt zeigen</translation>
    </message>
    <message>
        <source>Preview or print the answer key in place of the sheets</source>
        <translation>Das Lösungsblatt statt der Arbeitsblätter ansehen oder drucken</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>The kinds of exercise on each sheet</source>
        <translation>Die Aufgabenarten auf jedem Blatt</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>The number of queens, from %1 to %2</source>
        <translation>Die Anzahl der Damen, von %1 bis %2</translation>
    </message>
    <message>
        <source>&amp;Variants</source>
        <translation>&amp;Varianten</translation>
    </message>
    <message>
        <source>How many different sheets to make</source>
        <translation>Wie viele verschiedene Blätter entstehen</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>S&amp;eed</translation>
    </message>
    <message>
        <source>The same number gives the same sheets, and another gives others</source>
        <translation>Dieselbe Zahl ergibt dieselben Blätter, eine andere ergibt andere</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>&amp;Kurs</translation>
    </message>
    <message>
        <source>The title at the top of each sheet</source>
        <translation>Der Titel oben auf jedem Blatt</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>Da&amp;tum</translation>
    </message>
    <message>
        <source>The date, as it should be printed</source>
        <translation>Das Datum, wie es gedruckt werden soll</translation>
    </message>
    <message>
        <source>P&amp;oints</source>
        <translation>&amp;Punkte</translation>
    </message>
    <message>
        <source>What each exercise is worth</source>
        <translation>Die Punkte pro Aufgabe</translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation>&amp;Hinweise</translation>
    </message>
    <message>
        <source>Your own words, above the task</source>
        <translation>Ihr eigener Text, über der Aufgabe</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Write the sheets and the answer key as PDF files</source>
        <translation>Arbeitsblätter und Lösungsblatt als PDF speichern</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Print every variant of what the preview shows</source>
        <translation>Alle Varianten dessen drucken, was die Vorschau zeigt</translation>
    </message>
    <message>
        <source>%1-queens-worksheets</source>
        <translation>%1-damen-arbeitsblaetter</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>Vorschau wird erstellt…</translation>
    </message>
    <message>
        <source>Tick “Repeat the variants”, or ask for fewer or for a larger size.</source>
        <translation>Wählen Sie „Varianten wiederholen“, weniger Varianten oder ein größeres Brett.</translation>
    </message>
    <message>
        <source>%1-key.pdf</source>
        <translation>%1-loesungsblatt.pdf</translation>
    </message>
    <message numerus="yes">
        <source>%# {variant|different variants}, in the window&apos;s language and convention. The answers go into a second file beside this one.</source>
        <translation>
            <numerusform>%# Variante, in Sprache und Konvention des Fensters. Das Lösungsblatt kommt in eine zweite Datei daneben.</numerusform>
            <numerusform>%# verschiedene Varianten, in Sprache und Konvention des Fensters. Das Lösungsblatt kommt in eine zweite Datei daneben.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;List rejected squares</source>
        <translation>Mit verw&amp;orfenen Feldern</translation>
    </message>
    <message>
        <source>The trace has a row for each square that is attacked, too</source>
        <translation>Die Ablauftabelle hat auch für jedes bedrohte Feld einen Eintrag</translation>
    </message>
    <message>
        <source>Met&amp;hod</source>
        <translation>Ver&amp;fahren</translation>
    </message>
    <message>
        <source>The search that the students follow</source>
        <translation>Die Suche, die die Klasse nachvollzieht</translation>
    </message>
    <message>
        <source>Both have the code %1.</source>
        <translation>Beide haben die Kennung %1.</translation>
    </message>
</context>
</TS>
