<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>The size cannot be negative: it must be from 1 to %1.</source>
        <translation>规模不能为负数，必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;. Allowed: %2.</source>
        <translation>未知选项“%1”。可用选项：%2。</translation>
    </message>
    <message>
        <source>--language must be one of %1, not &apos;%2&apos;.</source>
        <translation>--language 必须是 %1 之一，不能是“%2”。</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not &apos;%3&apos;.</source>
        <translation>--%1 必须是 %2 之一，不能是“%3”。</translation>
    </message>
    <message>
        <source>--%1 must be a square from %2,%2 to %3,%3 or from a1 to %4, not &apos;%5&apos;.</source>
        <translation>--%1 必须是从 %2,%2 到 %3,%3 或从 a1 到 %4 的格子，不能是“%5”。</translation>
    </message>
    <message>
        <source>Give a size or --puzzle, not both.</source>
        <translation>规模和 --puzzle 只能指定一个。</translation>
    </message>
    <message>
        <source>--queen and --block need --size.</source>
        <translation>--queen 和 --block 需要与 --size 一起使用。</translation>
    </message>
    <message>
        <source>The size is missing: give a number from 1 to %1.</source>
        <translation>缺少规模：请给出 1 到 %1 之间的数。</translation>
    </message>
    <message>
        <source>Unexpected &apos;%1&apos;: give one size, from 1 to %2.</source>
        <translation>多余的“%1”：请只给出一个规模，范围是 1 到 %2。</translation>
    </message>
    <message>
        <source>This command cannot write .%1: choose a --format from %2.</source>
        <translation>此命令不能写入 .%1 文件：请用 --format 从 %2 中选择。</translation>
    </message>
    <message>
        <source>--speed must be steps a second from 0.5 up, guided, max or c64, not &apos;%1&apos;.</source>
        <translation>--speed 必须是每秒步数（不小于 0.5）、guided、max 或 c64，不能是“%1”。</translation>
    </message>
</context>
<context>
    <name>BoardAccount</name>
    <message>
        <source>Line %1 may not be meant as an answer. If it is: %2</source>
        <translation>文本第 %1 行可能不是答案。如果是：%2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>文本第 %1 行：%2</translation>
    </message>
    <message>
        <source>Line %1: The board repeats the one on line %2.</source>
        <translation>文本第 %1 行：棋盘与文本第 %2 行的重复。</translation>
    </message>
</context>
<context>
    <name>BoardActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>撤销上一次更改</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation>恢复刚撤销的更改</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清空(&amp;L)</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>清空棋盘</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Get help towards a solution</source>
        <translation>获取解题提示</translation>
    </message>
    <message>
        <source>&amp;Search from here</source>
        <translation>从这里搜索(&amp;S)</translation>
    </message>
    <message>
        <source>Watch the search go on from these queens</source>
        <translation>观看搜索从这些皇后继续</translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message>
        <source>No column test</source>
        <translation>未检查列</translation>
    </message>
    <message>
        <source>Queens share columns but never a diagonal, so add a test that no earlier queen is in the same column.</source>
        <translation>皇后有同列的，但没有同对角线的。请加上判断：之前的皇后都不在同一列。</translation>
    </message>
    <message>
        <source>No diagonal test</source>
        <translation>未检查对角线</translation>
    </message>
    <message>
        <source>Queens share diagonals but never a column, so also reject a square whose row and column are equally far from an earlier queen&apos;s.</source>
        <translation>皇后有同对角线的，但没有同列的。与之前某个皇后行距和列距相等的格子，也要排除。</translation>
    </message>
    <message>
        <source>One diagonal only</source>
        <translation>只查一条对角线</translation>
    </message>
    <message>
        <source>Queens attack along diagonals of one slope only, so test both row + column and row − column, or compare absolute differences.</source>
        <translation>皇后只在一个方向的对角线上冲突。请同时检查“行 + 列”和“行 − 列”，或比较差的绝对值。</translation>
    </message>
    <message>
        <source>Tests neighbours only</source>
        <translation>只查相邻行</translation>
    </message>
    <message>
        <source>Queens in neighbouring rows are safe but others attack, so test a new queen against every earlier one, not just the last.</source>
        <translation>相邻行的皇后不冲突，其他皇后却有冲突。新皇后要与之前的每个皇后比较，而不只是上一个。</translation>
    </message>
    <message>
        <source>Stopped at the first</source>
        <translation>只求出第一个解</translation>
    </message>
    <message>
        <source>The search stops at its first solution, so record it and go on backtracking instead of returning.</source>
        <translation>搜索找到第一个解就停止了。请记下这个解并继续回溯，不要直接返回。</translation>
    </message>
    <message>
        <source>Only one half</source>
        <translation>只搜索了一半</translation>
    </message>
    <message>
        <source>Every solution starts in one half of the first row, so try the other half too, or add the mirror images.</source>
        <translation>所有解都从第一行的同一半开始。请把另一半也试一遍，或补上镜像。</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>规模不符</translation>
    </message>
    <message>
        <source>The boards are right but of another size, so run the program with the size that was set.</source>
        <translation>棋盘正确，但规模不符。请按作业要求的规模运行程序。</translation>
    </message>
    <message>
        <source>List never copied</source>
        <translation>未复制列表</translation>
    </message>
    <message>
        <source>Every stored solution is the same list, which the search went on changing, so store a copy of it each time.</source>
        <translation>保存的解都是同一个列表，而搜索还在不断修改它。请每次保存一个副本。</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>运行出错</translation>
    </message>
    <message>
        <source>The output has an error message, so mend what it names and run the program again.</source>
        <translation>输出中有错误信息。请按提示改正后重新运行程序。</translation>
    </message>
    <message>
        <source>Only a number</source>
        <translation>只有一个数</translation>
    </message>
    <message>
        <source>The output has only a number, so print the boards themselves.</source>
        <translation>输出中只有一个数。请把棋盘也输出。</translation>
    </message>
    <message>
        <source>Nothing handed in</source>
        <translation>提交为空</translation>
    </message>
    <message>
        <source>There is nothing in it, so save what the program prints to a file and hand that in.</source>
        <translation>提交的内容是空的。请把程序的输出保存为文件后提交。</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>This is source code, so run it and hand in what it prints.</source>
        <translation>这是源代码。请运行它，并提交输出结果。</translation>
    </message>
</context>
<context>
    <name>FollowNarrator</name>
    <message>
        <source>This is the program&apos;s own search, read from its output.</source>
        <translation>这是从程序的输出中读出的搜索过程。</translation>
    </message>
    <message>
        <source>The queen is lifted from %1.</source>
        <translation>移除皇后：%1。</translation>
    </message>
    <message>
        <source>No queen attacks it.</source>
        <translation>没有皇后攻击它。</translation>
    </message>
    <message>
        <source>A queen is tried at %1, and lifted at once.</source>
        <extracomment>%1 is a square, such as &quot;row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>尝试放置皇后，随即移除：%1。</translation>
    </message>
    <message>
        <source>A queen is placed at %1.</source>
        <translation>放置皇后：%1。</translation>
    </message>
    <message>
        <source>The queen at %1 is attacked, but it is kept.</source>
        <translation>%1：这个皇后受到攻击，却被保留了。</translation>
    </message>
    <message>
        <source>A second queen goes into [row|column|rank|file] %1.</source>
        <translation>第 %1 [行|列|行|列]放入了第二个皇后。</translation>
    </message>
    <message>
        <source>The queen at %1 was not lifted.</source>
        <translation>没有移除的皇后：%1。</translation>
    </message>
    <message>
        <source>%1 is safe, but it was never tried.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1：是安全格，却从未尝试。</translation>
    </message>
    <message>
        <source>This board is searched again.</source>
        <translation>这个棋盘又被搜索了一遍。</translation>
    </message>
    <message>
        <source>The program already had it at line %1.</source>
        <translation>它在文本第 %1 行已经出现过。</translation>
    </message>
    <message>
        <source>The program searches on.</source>
        <translation>程序继续搜索。</translation>
    </message>
    <message>
        <source>Pause to read what a step does.</source>
        <translation>暂停后可以看到每一步的说明。</translation>
    </message>
    <message numerus="yes">
        <source>%# {solution|solutions} lay there.</source>
        <translation>
            <numerusform>那里有 %# 个解。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %# {solution|solutions} lay there.</source>
        <translation>
            <numerusform>那里至少有 %# 个解。</numerusform>
        </translation>
    </message>
    <message>
        <source>No findings so far</source>
        <translation>暂未发现问题</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>没有发现问题</translation>
    </message>
    <message numerus="yes">
        <source>%# {finding|findings}</source>
        <translation>
            <numerusform>%# 处问题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %# {finding|findings}</source>
        <translation>
            <numerusform>至少 %# 处问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Likely cause: the loop over the [columns|rows|files|ranks] ends too early.</source>
        <translation>可能的原因：遍历各[列|行|列|行]的循环结束得太早。</translation>
    </message>
    <message>
        <source>Likely cause: the loop over the [columns|rows|files|ranks] starts too late.</source>
        <translation>可能的原因：遍历各[列|行|列|行]的循环开始得太晚。</translation>
    </message>
    <message>
        <source>Likely cause: a queen is never lifted, or no &quot;remove&quot; line is printed when it is.</source>
        <translation>可能的原因：皇后从未被移除，或者移除时没有输出“remove”。</translation>
    </message>
    <message>
        <source>Likely cause: a queen is not lifted after its turn.</source>
        <translation>可能的原因：皇后试过之后没有被移除。</translation>
    </message>
    <message>
        <source>The search starts over from the empty board, which may be intended.</source>
        <translation>搜索从空棋盘重新开始，这可能是有意的。</translation>
    </message>
    <message>
        <source>Each skipped square mirrors one that was tried, which may be intended.</source>
        <translation>每个跳过的格子都是某个已尝试格子的镜像，这可能是有意的。</translation>
    </message>
    <message>
        <source>The program is still running.</source>
        <translation>程序仍在运行。</translation>
    </message>
    <message>
        <source>The search runs to its end.</source>
        <translation>搜索进行到了最后。</translation>
    </message>
    <message>
        <source>The program stops at its first solution.</source>
        <translation>程序在找到第一个解后停止。</translation>
    </message>
    <message>
        <source>The program stops at a solution.</source>
        <translation>程序在找到某个解后停止。</translation>
    </message>
    <message numerus="yes">
        <source>The program searches one mirror half, and skips the %# {solution|solutions} of the other.</source>
        <translation>
            <numerusform>程序只搜索了对称的一半，跳过了另一半的 %# 个解。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The program searches one mirror half, and skips at least %# {solution|solutions} of the other.</source>
        <translation>
            <numerusform>程序只搜索了对称的一半，跳过了另一半的至少 %# 个解。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading stops here, at the limit of %1 boards or %2 MB.</source>
        <translation>已达到 %1 个棋盘或 %2 MB 的上限，读取到此为止。</translation>
    </message>
    <message>
        <source>Reading stops at line %1, which has a queen outside the board of size %2.</source>
        <translation>读取在文本第 %1 行停止：那里有皇后在规模为 %2 的棋盘之外。</translation>
    </message>
    <message>
        <source>The output ends here.</source>
        <translation>输出到此结束。</translation>
    </message>
    <message>
        <source>No board is ever full. Either the search stops one queen short, or the last queen is not printed.</source>
        <translation>棋盘从未放满。要么搜索少放了一个皇后，要么最后一个皇后没有输出。</translation>
    </message>
    <message>
        <source>Print the board each time that a queen is placed, such as [0, 2] or a grid of . and Q. The lines &quot;place ROW COLUMN&quot; and &quot;remove ROW COLUMN&quot; work too.</source>
        <translation>请在每次放置皇后时输出棋盘，例如 [0, 2]，或由 . 和 Q 组成的网格。也可以输出“place 行 列”和“remove 行 列”。</translation>
    </message>
    <message>
        <source>The program has printed no board yet.</source>
        <translation>程序还没有输出棋盘。</translation>
    </message>
    <message>
        <source>This text holds no boards.</source>
        <translation>这段文本中没有棋盘。</translation>
    </message>
    <message>
        <source>The boards keep stale entries past the current row.</source>
        <translation>棋盘在当前行之后还留有旧值。</translation>
    </message>
    <message>
        <source>Print only the rows that are filled, such as queens[:row + 1], or set an entry to -1 when its queen is lifted.</source>
        <translation>请只输出已填的行，例如 queens[:row + 1]，或者在移除皇后时把对应的值设为 -1。</translation>
    </message>
    <message>
        <source>These boards do not follow one from another.</source>
        <translation>这些棋盘前后不连贯。</translation>
    </message>
    <message>
        <source>The boards are of size %1.</source>
        <translation>这些棋盘的规模是 %1。</translation>
    </message>
    <message>
        <source>Choose that size.</source>
        <translation>请选择这个规模。</translation>
    </message>
    <message>
        <source>Likely cause: the [column|row|file|rank] is not tested, or not in full.</source>
        <translation>可能的原因：没有检查同一[列|行|列|行]，或检查得不完整。</translation>
    </message>
    <message>
        <source>Likely cause: the diagonal from top left to bottom right is not tested, or not in full.</source>
        <translation>可能的原因：没有检查从左上到右下的对角线，或检查得不完整。</translation>
    </message>
    <message>
        <source>Likely cause: the diagonal from top right to bottom left is not tested, or not in full.</source>
        <translation>可能的原因：没有检查从右上到左下的对角线，或检查得不完整。</translation>
    </message>
    <message>
        <source>Likely cause: the diagonals are not tested, or not in full.</source>
        <translation>可能的原因：没有检查对角线，或检查得不完整。</translation>
    </message>
    <message>
        <source>The output ends before every square has been tried.</source>
        <translation>还没有试完所有格子，输出就结束了。</translation>
    </message>
    <message>
        <source>The boards do not follow one from another, so nothing counts as skipped. Print the board each time that a queen is placed. If you do, a lifted queen may be staying in the list.</source>
        <translation>这些棋盘前后不连贯，所以不判断是否有跳过。请在每次放置皇后时输出棋盘。如果已经这样做了，可能有拿走的皇后还留在列表里。</translation>
    </message>
    <message>
        <source>No findings, if the size is %1</source>
        <translation>如果规模是 %1，则没有发现问题</translation>
    </message>
    <message>
        <source>The output names no size, so it is taken from the largest numbers. If yours is larger, set it.</source>
        <translation>输出没有注明规模，因此按其中最大的数推断。如果你的规模更大，请设置规模。</translation>
    </message>
    <message>
        <source>The output has searches of other sizes too. Set the size to follow one of them.</source>
        <translation>输出中还有其他规模的搜索。设置规模即可跟踪其中之一。</translation>
    </message>
    <message>
        <source>Likely cause: the loop over the [columns|rows|files|ranks] ends too early or, if the program counts from 0, starts too late.</source>
        <translation>可能的原因：遍历各[列|行|列|行]的循环结束得太早；如果程序从 0 计数，则是开始得太晚。</translation>
    </message>
    <message>
        <source>If the program ended by itself, it gave up too soon. Check that it undoes each move.</source>
        <translation>如果程序是自己结束的，说明它过早放弃了。请检查它是否撤销了每一步。</translation>
    </message>
    <message>
        <source>No findings, as far as the output shows</source>
        <translation>就现有输出而言未发现问题</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <extracomment>Not a translation: the name of this file&apos;s own language, in that language.</extracomment>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Inter</source>
        <extracomment>Not a translation: the fonts for this language&apos;s script, the best first, with commas between. Leave it as it is for the Latin, Greek and Cyrillic scripts.</extracomment>
        <translation>Noto Sans CJK SC, Microsoft YaHei, PingFang SC, WenQuanYi Micro Hei</translation>
    </message>
</context>
<context>
    <name>LineAccount</name>
    <message>
        <source>Line %1 tells of an error: %2</source>
        <translation>文本第 %1 行报告了错误：%2</translation>
    </message>
    <message>
        <source>Line %1 looks like source code: %2</source>
        <translation>文本第 %1 行像是源代码：%2</translation>
    </message>
    <message>
        <source>Line %1 says that something was left out: %2</source>
        <translation>文本第 %1 行表示有内容被省略：%2</translation>
    </message>
    <message>
        <source>Line %1 may be part of a board that could not be read: %2</source>
        <translation>文本第 %1 行可能属于一个无法读取的棋盘：%2</translation>
    </message>
    <message>
        <source>Line %1 does not give the true number of solutions: %2</source>
        <translation>文本第 %1 行给出的不是正确的解的个数：%2</translation>
    </message>
    <message>
        <source>Line %1 is neither a board, a heading nor the true total: %2</source>
        <translation>文本第 %1 行既不是棋盘或标题，也不是正确的总数：%2</translation>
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
        <translation>S=1 IF THE SQUARE IS SAFE</translation>
    </message>
    <message>
        <source>no square is left: backtrack</source>
        <extracomment>A comment in a program.</extracomment>
        <translation>无格可试：回溯</translation>
    </message>
    <message>
        <source>backtrack</source>
        <extracomment>A comment in a program.</extracomment>
        <translation>回溯</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>procedure if else for each from to while return and report</source>
        <extracomment>The words that are highlighted in your pseudocode.</extracomment>
        <translation>过程 如果 否则 对于 每个 从 到 当 时 返回 且 或 输出 重复</translation>
    </message>
    <message>
        <source>queens[%1] $row $column solve</source>
        <extracomment>Its array, row, column and procedure, as you name them.</extracomment>
        <translation>皇后[%1] $row $column 求解</translation>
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

过程 求解($row)
    如果 $row «&gt; n|= n»
        输出 皇后 @solution
        返回
    对于 $column 从 $first 到 «n|n - 1»
        如果 安全($row, $column) @reject
            皇后[$row] ← $column @place
            求解($row + 1) @resume
            皇后[$row] ← 空 @remove
    返回 // 无格可试：回溯 @backtrack

求解($first) @start</translation>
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
当 $row ≥ $first 时
    如果 $row «≤|&lt;» n 且 $column «≤|&lt;» n
        如果 安全($row, $column) @reject
            皇后[$row] ← $column @place
            $row ← $row + 1
            $column ← $first
        否则
            $column ← $column + 1
    否则
        如果 $row «&gt;|=» n
            输出 皇后 @solution
        $row ← $row - 1 // 回溯 @backtrack
        如果 $row ≥ $first @resume
            $column ← 皇后[$row]
            皇后[$row] ← 空 @remove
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

过程 求解($row)
    如果 $row «&gt; n|= n»
        输出 皇后 @solution
        返回
    对于 每个 没有皇后的 $column
        如果 安全($row, $column) @reject
            皇后[$row] ← $column @place
            求解($row + 1) @resume
            皇后[$row] ← 空 @remove
    返回 // 无格可试：回溯 @backtrack

求解($first) @start</translation>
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

过程 求剩余格()
    对于 每个 待填的 $row
        剩余[$row] ← 其中不受攻击的格子
    返回 剩余

过程 求解($row)
    如果 $row «&gt; n|= n»
        输出 皇后 @solution
        返回
    剩余 ← 求剩余格()
    如果 各待填$row都有剩余格
        对于 每个 $column ∈ 剩余[$row]
            皇后[$row] ← $column @place
            求解($row + 1) @resume
            皇后[$row] ← 空 @remove
    返回 // 回溯 @backtrack

求解($first) @start</translation>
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

过程 求剩余格()
    对于 每个 待填的 $row
        剩余[$row] ← 其中不受攻击的格子
    返回 剩余

过程 求解()
    如果 没有待填$row
        输出 皇后 @solution
        返回
    剩余 ← 求剩余格()
    $row ← 第一个剩余格最少的待填$row
    对于 每个 $column ∈ 剩余[$row]
        皇后[$row] ← $column @place
        求解() @resume
        皇后[$row] ← 空 @remove
    返回 // 无格可试：回溯 @backtrack

求解() @start</translation>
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

过程 求剩余格()
    对于 每个 待填的 $row
        剩余[$row] ← 其中不受攻击的格子
    当 各待填$row都有剩余格 时
        本轮 ← 能攻击另一待填$row
               全部剩余格的那些格子
        如果 本轮 为空
            返回 剩余
        剩余 ← 剩余 - 本轮
    返回 剩余

过程 求解($row)
    如果 $row «&gt; n|= n»
        输出 皇后 @solution
        返回
    剩余 ← 求剩余格()
    如果 各待填$row都有剩余格
        对于 每个 $column ∈ 剩余[$row]
            皇后[$row] ← $column @place
            求解($row + 1) @resume
            皇后[$row] ← 空 @remove
    返回 // 回溯 @backtrack

求解($first) @start</translation>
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

过程 求剩余格()
    对于 每个 待填的 $row
        剩余[$row] ← 其中不受攻击的格子
    当 各待填$row都有剩余格 时
        本轮 ← 能攻击另一待填$row
               全部剩余格的那些格子
        如果 本轮 为空
            返回 剩余
        剩余 ← 剩余 - 本轮
    返回 剩余

过程 求解()
    如果 没有待填$row
        输出 皇后 @solution
        返回
    剩余 ← 求剩余格()
    $row ← 第一个剩余格最少的待填$row
    对于 每个 $column ∈ 剩余[$row]
        皇后[$row] ← $column @place
        求解() @resume
        皇后[$row] ← 空 @remove
    返回 // 无格可试：回溯 @backtrack

求解() @start</translation>
    </message>
    <message>
        <source>no open $row is empty</source>
        <extracomment>A comment in a program.</extracomment>
        <translation>各待填$row都有剩余格</translation>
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
        <translation>对于 每个 $row
    把皇后放在受攻击最少的格子上 @start @remove</translation>
    </message>
    <message>
        <source>for each $row
    put a queen on a random square @start @remove</source>
        <extracomment>Keep each line in its place, with its @marks at its end.</extracomment>
        <translation>对于 每个 $row
    把皇后随机放在一个格子上 @start @remove</translation>
    </message>
    <message>
        <source>queens ← [$queens] @start @remove</source>
        <extracomment>Keep each line in its place, with its @marks at its end.</extracomment>
        <translation>皇后 ← [$queens] @start @remove</translation>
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
        <translation>重复 $limit 次
    $row ← 随机一个受攻击的皇后所在的$row
    $column ← 该$row中受攻击最少的$column
    皇后[$row] ← $column // 可能不动 @place @reject
    如果 冲突数 = 0
        返回 皇后 @solution
返回 失败 // 不能说明无解 @backtrack</translation>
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
        <translation>当 冲突数 &gt; 0 时
    走法 ← 使冲突数最小的走法
    侧移数 ← 连续侧向移动的次数（含本次）
    如果 冲突数会增加 或 侧移数 &gt; $sideways
        返回 失败 // 陷入停滞 @backtrack
    执行该走法 @place
返回 皇后 @solution</translation>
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
        <translation>温度 ← $hot
重复 $limit 次
    走法 ← 随机选一种
    增量 ← 它增加的冲突数
    如果 增量 ≤ 0 或 随机数 &lt; exp(-增量 / 温度)
        执行该走法 @place
    否则
        拒绝该走法 @reject
    如果 冲突数 = 0
        返回 皇后 @solution
    略微降低温度
返回 失败 // 不能说明无解 @backtrack</translation>
    </message>
    <message>
        <source>in pairs, by this move</source>
        <extracomment>A comment in a program.</extracomment>
        <translation>该走法带来的冲突数变化</translation>
    </message>
    <message>
        <source>refused</source>
        <extracomment>A comment in a program.</extracomment>
        <translation>拒绝</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>%1 was set aside as source code.</source>
        <translation>%1 是源代码，已忽略。</translation>
    </message>
    <message>
        <source>Solutions can be counted only up to size 18, and this is size %1.</source>
        <translation>解数最大只能算到规模 18，而这里的规模是 %1。</translation>
    </message>
    <message>
        <source>The count is %1, and should be %2.</source>
        <translation>给出的解数是 %1，应为 %2。</translation>
    </message>
    <message>
        <source>There is a solution, such as %1.</source>
        <translation>此题有解，例如 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Missing: %1 of the %# {solution|solutions}, such as %2.</source>
        <translation>
            <numerusform>共 %# 个解，遗漏了 %1 个，例如 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>None is missing if the boards in another form are answers of their own, and not the same ones by columns.</source>
        <translation>如果另一种形式的棋盘是独立的答案，而不是同一批解的按列写法，就没有遗漏。</translation>
    </message>
    <message>
        <source>It holds a picture, which was not read.</source>
        <translation>其中有未被读取的图片。</translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %1 boards or %2 numbers. The program may have run without end.</source>
        <translation>已达到 %1 个棋盘或 %2 个数的上限，读取停止。程序可能陷入了死循环。</translation>
    </message>
    <message>
        <source>a claim that there is no solution</source>
        <extracomment>It completes &quot;Read as %1.&quot;</extracomment>
        <translation>“无解”的结论</translation>
    </message>
    <message>
        <source>a count of solutions</source>
        <translation>解的个数</translation>
    </message>
    <message numerus="yes">
        <source>%# right {board|boards} of another size {was|were} set aside.</source>
        <translation>
            <numerusform>已忽略 %# 个正确但规模不同的棋盘。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# more {board is|boards are} wrong or repeated.</source>
        <translation>
            <numerusform>另有 %# 个棋盘错误或重复。</numerusform>
        </translation>
    </message>
    <message>
        <source>The size (--size) may settle it.</source>
        <translation>指定规模（--size）也许能确定。</translation>
    </message>
    <message>
        <source>The size may settle it.</source>
        <translation>指定规模也许能确定。</translation>
    </message>
    <message>
        <source>No board is a solution.</source>
        <translation>没有一个棋盘是解。</translation>
    </message>
    <message>
        <source>There is no solution, and it does not say so.</source>
        <translation>本题无解，但答案没有这样说。</translation>
    </message>
    <message>
        <source>It does not tell its size. Set the size (--size).</source>
        <translation>看不出规模。请指定规模（--size）。</translation>
    </message>
    <message>
        <source>It does not tell its size. Set the size.</source>
        <translation>看不出规模。请指定规模。</translation>
    </message>
    <message>
        <source>No count was found in it.</source>
        <translation>其中没有找到解数。</translation>
    </message>
    <message>
        <source>No board was found in it.</source>
        <translation>其中没有找到棋盘。</translation>
    </message>
    <message>
        <source>%1 was set aside, since a README or a receipt is never an answer.</source>
        <translation>%1 已略过，因为 README 和回执不算答案。</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>教学(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
</context>
<context>
    <name>MethodNarrator</name>
    <message>
        <source>Plain</source>
        <translation>朴素回溯</translation>
    </message>
    <message>
        <source>Unused columns</source>
        <translation>跳过已占列</translation>
    </message>
    <message>
        <source>Forward checking</source>
        <translation>前向检验</translation>
    </message>
    <message>
        <source>Fewest squares first</source>
        <translation>最少剩余优先</translation>
    </message>
    <message>
        <source>Arc consistency</source>
        <translation>弧相容</translation>
    </message>
    <message>
        <source>Arc consistency, fewest first</source>
        <translation>弧相容＋最少剩余</translation>
    </message>
    <message>
        <source>%1, fewest first</source>
        <translation>%1＋最少剩余</translation>
    </message>
    <message>
        <source>%1, from the middle</source>
        <translation>%1＋中间优先</translation>
    </message>
    <message>
        <source>%1, least constraining</source>
        <translation>%1＋最少约束</translation>
    </message>
    <message>
        <source>Try every square, and reject those that are attacked</source>
        <translation>逐格尝试，排除受攻击的格子</translation>
    </message>
    <message>
        <source>Skip the columns that already hold a queen</source>
        <translation>跳过已有皇后的列</translation>
    </message>
    <message>
        <source>Strike out attacked squares, and backtrack as soon as a row has none left</source>
        <translation>划掉受攻击的格子，一旦某行没有剩余格就回溯</translation>
    </message>
    <message>
        <source>Check forward, and fill the row with the fewest squares left first</source>
        <translation>进行前向检验，并先填剩余格最少的行</translation>
    </message>
    <message>
        <source>Check forward, and also drop every square that would empty a row</source>
        <translation>进行前向检验，并筛除会使某行无格可放的格子</translation>
    </message>
    <message>
        <source>Keep arc consistency, and fill the row with the fewest squares left first</source>
        <translation>保持弧相容，并先填剩余格最少的行</translation>
    </message>
    <message>
        <source>Every square</source>
        <translation>所有格子</translation>
    </message>
    <message>
        <source>Those in unused columns</source>
        <translation>未占用列中的格子</translation>
    </message>
    <message>
        <source>The squares left (forward checking)</source>
        <translation>剩余格（前向检验）</translation>
    </message>
    <message>
        <source>The squares left after waves (arc consistency)</source>
        <translation>逐轮筛除后的剩余格（弧相容）</translation>
    </message>
    <message>
        <source>The first open one</source>
        <translation>第一个待填的</translation>
    </message>
    <message>
        <source>The one with the fewest squares left (MRV)</source>
        <translation>剩余格最少的（MRV）</translation>
    </message>
    <message>
        <source>From the first to the last</source>
        <translation>从前往后</translation>
    </message>
    <message>
        <source>From the middle outwards</source>
        <translation>从中间到两边</translation>
    </message>
    <message>
        <source>Least constraining first (LCV)</source>
        <translation>约束最少的优先（LCV）</translation>
    </message>
    <message>
        <source>A column that holds a queen is skipped.</source>
        <translation>跳过已有皇后的列。</translation>
    </message>
    <message>
        <source>A row that holds a queen is skipped.</source>
        <translation>跳过已有皇后的行。</translation>
    </message>
    <message>
        <source>Each queen strikes out the squares that it attacks.</source>
        <translation>每放一个皇后，就划掉它攻击的格子。</translation>
    </message>
    <message>
        <source>Queens strike out squares, and waves drop those that would empty a row.</source>
        <translation>划掉皇后攻击的格子，再逐轮筛除会使某行无格可放的格子。</translation>
    </message>
    <message>
        <source>Queens strike out squares, and waves drop those that would empty a column.</source>
        <translation>划掉皇后攻击的格子，再逐轮筛除会使某列无格可放的格子。</translation>
    </message>
    <message>
        <source>The rows are filled from the top.</source>
        <translation>从上到下逐行放置。</translation>
    </message>
    <message>
        <source>The columns are filled from the left.</source>
        <translation>从左到右逐列放置。</translation>
    </message>
    <message>
        <source>The row with the fewest squares left is filled first.</source>
        <translation>先填剩余格最少的行。</translation>
    </message>
    <message>
        <source>The column with the fewest squares left is filled first.</source>
        <translation>先填剩余格最少的列。</translation>
    </message>
    <message>
        <source>Squares are tried from left to right.</source>
        <translation>从左到右逐格尝试。</translation>
    </message>
    <message>
        <source>Squares are tried from top to bottom.</source>
        <translation>从上到下逐格尝试。</translation>
    </message>
    <message>
        <source>Squares are tried from the middle outwards.</source>
        <translation>从中间到两边逐格尝试。</translation>
    </message>
    <message>
        <source>The square that strikes out the fewest is tried first.</source>
        <translation>哪一格划掉的格子最少，就先试哪一格。</translation>
    </message>
    <message>
        <source>[Row|Column|Rank|File] %1 is the last open one.</source>
        <translation>第 %1 [行是最后一个待填行|列是最后一个待填列|行是最后一个待填行|列是最后一个待填列]。</translation>
    </message>
    <message>
        <source>[Row|Column|Rank|File] %1 is the first open one.</source>
        <translation>第 %1 [行是第一个待填行|列是第一个待填列|行是第一个待填行|列是第一个待填列]。</translation>
    </message>
    <message>
        <source>[Row|Column|Rank|File] %1 is the first with the fewest squares left: %2.</source>
        <translation>第 %1 [行|列|行|列]只剩 %2 格，在并列最少的当中最靠前。</translation>
    </message>
    <message>
        <source>[Row|Column|Rank|File] %1 has the fewest squares left: %2.</source>
        <translation>第 %1 [行|列|行|列]的剩余格最少，只有 %2 个。</translation>
    </message>
    <message>
        <source>This is its only square left.</source>
        <translation>这是它唯一的剩余格。</translation>
    </message>
    <message>
        <source>No untried square left is nearer the middle.</source>
        <translation>在没试过的剩余格中，这一格最靠中间。</translation>
    </message>
    <message>
        <source>No untried square left strikes out fewer.</source>
        <translation>在没试过的剩余格中，这一格划掉的格子最少。</translation>
    </message>
    <message>
        <source>This is its first square left.</source>
        <translation>这是它的第一个剩余格。</translation>
    </message>
    <message>
        <source>This is its next square left.</source>
        <translation>这是它的下一个剩余格。</translation>
    </message>
    <message>
        <source>The queen strikes out no square.</source>
        <translation>这个皇后没有划掉任何格子。</translation>
    </message>
    <message numerus="yes">
        <source>The queen strikes out %# {square|squares}.</source>
        <translation>
            <numerusform>这个皇后划掉了 %# 个格子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waves drop %# more {square|squares}.</source>
        <translation>
            <numerusform>逐轮筛除又去掉了 %# 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dead end is seen %# {row|rows} ahead.</source>
        <translation>
            <numerusform>提前 %# 行发现了死路。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dead end is seen %# {column|columns} ahead.</source>
        <translation>
            <numerusform>提前 %# 列发现了死路。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dead end is seen %# open {row|rows} ahead, counting from the top.</source>
        <translation>
            <numerusform>从上往下数，提前 %# 个待填行发现了死路。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dead end is seen %# open {column|columns} ahead, counting from the left.</source>
        <translation>
            <numerusform>从左往右数，提前 %# 个待填列发现了死路。</numerusform>
        </translation>
    </message>
    <message>
        <source>No untried square is nearer the middle.</source>
        <translation>在没试过的格子中，这一格最靠中间。</translation>
    </message>
    <message>
        <source>A queen goes to %1, and empties [row|column|rank|file] %2.</source>
        <translation>放置皇后：%1。第 %2 [行|列|行|列]因此无格可放。</translation>
    </message>
    <message>
        <source>A queen goes to %1.</source>
        <translation>放置皇后：%1。</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>皇后已全部放好。</translation>
    </message>
    <message>
        <source>Even now, [row|column|rank|file] %1 has no square left.</source>
        <translation>还没开始，第 %1 [行|列|行|列]就已经没有剩余格了。</translation>
    </message>
    <message>
        <source>Backtrack: [row|column|rank|file] %1 has no square left.</source>
        <translation>回溯：第 %1 [行|列|行|列]没有剩余格。</translation>
    </message>
    <message>
        <source>The squares that it struck out are back.</source>
        <translation>它划掉的格子都已恢复。</translation>
    </message>
    <message>
        <source>%1 is struck out.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1：已划掉。</translation>
    </message>
    <message>
        <source>%1 is dropped in wave %2.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1：在第 %2 轮被筛除。</translation>
    </message>
    <message>
        <source>A queen there would attack every square that [row|column|rank|file] %1 had left.</source>
        <translation>皇后放在这里，会攻击第 %1 [行|列|行|列]当时的全部剩余格。</translation>
    </message>
    <message>
        <source>%1 holds a queen.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1：有皇后。</translation>
    </message>
    <message>
        <source>%1 is blocked.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1：禁用格。</translation>
    </message>
    <message>
        <source>%1 is left.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1：剩余格。</translation>
    </message>
    <message>
        <source>No queen attacks it.</source>
        <translation>没有皇后攻击它。</translation>
    </message>
    <message>
        <source>%1 is not needed.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1：不必考虑。</translation>
    </message>
    <message>
        <source>There is a queen in [row|column|rank|file] %1 already.</source>
        <translation>第 %1 [行|列|行|列]已经有皇后了。</translation>
    </message>
    <message>
        <source>From your queens</source>
        <translation>从你的皇后继续</translation>
    </message>
    <message>
        <source>The search begins with your queens, and takes them back if it must.</source>
        <translation>搜索从你的皇后开始，必要时会把它们收回。</translation>
    </message>
    <message>
        <source>Your queen is taken back from %1.</source>
        <translation>收回你在%1的皇后。</translation>
    </message>
    <message>
        <source>You placed a queen at %1.</source>
        <translation>你在%1放了一个皇后。</translation>
    </message>
    <message>
        <source>The search goes on from your queens.</source>
        <translation>搜索从你的皇后继续。</translation>
    </message>
    <message>
        <source>At a dead end it takes them back, the latest first.</source>
        <translation>遇到死路时，从最后放的皇后开始收回。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A method&apos;s name, and then its abbreviations, such as FC + MRV.</extracomment>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Tried</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Backtracks</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解数</translation>
    </message>
    <message>
        <source>The given queen in [row|column|rank|file] %1 is on the same diagonal.</source>
        <translation>它与第 %1 [行|列|行|列]的预置皇后在同一条对角线上。</translation>
    </message>
    <message>
        <source>The queen in [row|column|rank|file] %1 is on the same diagonal.</source>
        <translation>它与第 %1 [行|列|行|列]的皇后在同一条对角线上。</translation>
    </message>
    <message>
        <source>The given queen in [row|column|rank|file] %1 is [in|in|on|on] the same [column|row|file|rank].</source>
        <translation>它与第 %1 [行|列|行|列]的预置皇后在同一[列|行|列|行]。</translation>
    </message>
    <message>
        <source>The queen in [row|column|rank|file] %1 is [in|in|on|on] the same [column|row|file|rank].</source>
        <translation>它与第 %1 [行|列|行|列]的皇后在同一[列|行|列|行]。</translation>
    </message>
    <message>
        <source>The given queen in [row|column|rank|file] %1 is [in|in|on|on] the same [row|column|rank|file].</source>
        <translation>它与第 %1 [行|列|行|列]的预置皇后在同一[行|列|行|列]。</translation>
    </message>
    <message>
        <source>The queen in [row|column|rank|file] %1 is [in|in|on|on] the same [row|column|rank|file].</source>
        <translation>它与第 %1 [行|列|行|列]的皇后在同一[行|列|行|列]。</translation>
    </message>
    <message>
        <source>Try [column|row|file|rank] %1 next.</source>
        <translation>接着试第 %1 [列|行|列|行]。</translation>
    </message>
    <message>
        <source>[Row|Column|Rank|File] %1 has no square left.</source>
        <translation>第 %1 [行|列|行|列]已无格可试。</translation>
    </message>
    <message>
        <source>The search fills the rows from the top, trying each from left to right.</source>
        <translation>从上到下逐行放置，每行从左到右逐格尝试。</translation>
    </message>
    <message>
        <source>The search fills the columns from the left, trying each from top to bottom.</source>
        <translation>从左到右逐列放置，每列从上到下逐格尝试。</translation>
    </message>
    <message>
        <source>The queen at %1 stands on a blocked square.</source>
        <translation>皇后（%1）放在了禁用格上。</translation>
    </message>
    <message>
        <source>The queens at %1 and %2 attack each other: they are [in|in|on|on] the same [row|column|rank|file].</source>
        <translation>两个皇后（%1、%2）在同一[行|列|行|列]，互相攻击。</translation>
    </message>
    <message>
        <source>The queens at %1 and %2 attack each other: they are [in|in|on|on] the same [column|row|file|rank].</source>
        <translation>两个皇后（%1、%2）在同一[列|行|列|行]，互相攻击。</translation>
    </message>
    <message>
        <source>The queens at %1 and %2 attack each other: they are on the same diagonal.</source>
        <translation>两个皇后（%1、%2）在同一条对角线上，互相攻击。</translation>
    </message>
    <message>
        <source>Place one queen on the board.</source>
        <translation>在棋盘上放置 1 个皇后。</translation>
    </message>
    <message numerus="yes">
        <source>Place %# {queen|queens} so that no two attack each other.</source>
        <translation>
            <numerusform>放置 %# 个皇后，使它们互不攻击。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is attacked.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1：受到攻击。</translation>
    </message>
    <message>
        <source>%1 holds a given queen.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1：有预置皇后。</translation>
    </message>
    <message>
        <source>It stays, and the board is full.</source>
        <translation>它保持不动，皇后已全部放好。</translation>
    </message>
    <message>
        <source>It stays, and the search moves on to [row|column|rank|file] %1.</source>
        <translation>它保持不动，接着搜索第 %1 [行|列|行|列]。</translation>
    </message>
    <message>
        <source>%1 is safe.</source>
        <extracomment>%1 is a square, such as &quot;Row 2, column 3&quot; or &quot;c3&quot;.</extracomment>
        <translation>%1：安全。</translation>
    </message>
    <message>
        <source>A queen goes there, and the board is full.</source>
        <translation>在这里放置皇后，至此已全部放好。</translation>
    </message>
    <message>
        <source>A queen goes there, and the search moves on to [row|column|rank|file] %1.</source>
        <translation>在这里放置皇后，接着搜索第 %1 [行|列|行|列]。</translation>
    </message>
    <message>
        <source>Squares: %1</source>
        <extracomment>A solution written out. %1 is a list.</extracomment>
        <translation>所在格子：%1</translation>
    </message>
    <message>
        <source>Columns, row by row: %1</source>
        <translation>各行皇后的列号：%1</translation>
    </message>
    <message>
        <source>Rows, column by column: %1</source>
        <translation>各列皇后的行号：%1</translation>
    </message>
    <message>
        <source>Solution %1: no queen attacks another.</source>
        <translation>第 %1 个解：所有皇后互不攻击。</translation>
    </message>
    <message>
        <source>Backtrack: [row|column|rank|file] %1 has no safe square.</source>
        <translation>回溯：第 %1 [行|列|行|列]没有安全格。</translation>
    </message>
    <message>
        <source>Backtrack: [row|column|rank|file] %1 has no square left to try.</source>
        <translation>回溯：第 %1 [行|列|行|列]已无格可试。</translation>
    </message>
    <message>
        <source>The latest choice was in [row|column|rank|file] %1, so the search resumes there, at [column|row|file|rank] %2.</source>
        <translation>上一次选择在第 %1 [行|列|行|列]，所以退回那里，从第 %2 [列|行|列|行]继续。</translation>
    </message>
    <message>
        <source>The search returns to its latest choice, in [row|column|rank|file] %1, which has no square left either.</source>
        <translation>退回上一次选择所在的第 %1 [行|列|行|列]，那里也已无格可试。</translation>
    </message>
    <message>
        <source>The search backs out of [row|column|rank|file] %1.</source>
        <translation>搜索退出第 %1 [行|列|行|列]。</translation>
    </message>
    <message>
        <source>Its queen is given, so there is no other square to try.</source>
        <translation>这里的皇后是预置的，没有别的格子可试。</translation>
    </message>
    <message>
        <source>The solution is counted.</source>
        <translation>这个解已计入。</translation>
    </message>
    <message>
        <source>Everything that follows from it is explored.</source>
        <translation>它之后的所有可能都已搜索过。</translation>
    </message>
    <message>
        <source>The queen is lifted from %1.</source>
        <translation>移除皇后：%1。</translation>
    </message>
    <message>
        <source>The search is over: there is no solution.</source>
        <translation>搜索结束：无解。</translation>
    </message>
    <message>
        <source>Every choice led to a dead end, which proves that none exists.</source>
        <translation>每种选择都走进了死路，这就证明了无解。</translation>
    </message>
    <message>
        <source>Every choice led to a dead end, so none fits the board as it was set up.</source>
        <translation>每种选择都走进了死路，所以这样设置的棋盘无解。</translation>
    </message>
    <message numerus="yes">
        <source>The search is over: there {is|are} %# {solution|solutions}.</source>
        <translation>
            <numerusform>搜索结束：共有 %# 个解。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every choice has been explored, so none was missed.</source>
        <translation>每种选择都已搜索过，所以没有遗漏。</translation>
    </message>
    <message>
        <source>Every choice has been explored, so no other fits the board as it was set up.</source>
        <translation>每种选择都已搜索过，所以这样设置的棋盘没有别的解。</translation>
    </message>
    <message>
        <source>A solution: no queen attacks another.</source>
        <translation>这是一个解：皇后互不攻击。</translation>
    </message>
</context>
<context>
    <name>NoSolution</name>
    <message>
        <source>There is no solution: a row or a column has no square left.</source>
        <translation>无解：某一行或某一列无格可放。</translation>
    </message>
    <message>
        <source>There is no solution.</source>
        <translation>无解。</translation>
    </message>
</context>
<context>
    <name>OutputSet</name>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
</context>
<context>
    <name>Prediction</name>
    <message>
        <source>Right: [row|column|rank|file] %1 had no safe square left.</source>
        <translation>答对了：第 %1 [行|列|行|列]已经没有安全格。</translation>
    </message>
    <message>
        <source>Not yet: [row|column|rank|file] %1 still has a safe square.</source>
        <translation>还不能回溯：第 %1 [行|列|行|列]还有安全格。</translation>
    </message>
    <message>
        <source>Right: that was the first safe square left in [row|column|rank|file] %1.</source>
        <translation>答对了：这是第 %1 [行|列|行|列]余下的第一个安全格。</translation>
    </message>
    <message>
        <source>Right: that was the next square to try in [row|column|rank|file] %1.</source>
        <translation>答对了：这正是第 %1 [行|列|行|列]接着要试的格子。</translation>
    </message>
    <message>
        <source>No: [row|column|rank|file] %1 has no square left, so the search backtracks at once.</source>
        <translation>不对：第 %1 [行|列|行|列]没有剩余格，所以立即回溯。</translation>
    </message>
    <message>
        <source>No: [row|column|rank|file] %1 is the first with the fewest squares left.</source>
        <translation>不对：剩余格最少且最靠前的是第 %1 [行|列|行|列]。</translation>
    </message>
    <message>
        <source>No: the search is working on [row|column|rank|file] %1.</source>
        <translation>不对：现在搜索的是第 %1 [行|列|行|列]。</translation>
    </message>
    <message>
        <source>No: that square is blocked.</source>
        <translation>不对：这是禁用格。</translation>
    </message>
    <message>
        <source>Attacked.</source>
        <translation>这一格受到攻击。</translation>
    </message>
    <message>
        <source>Dropped by a wave.</source>
        <translation>这一格已被筛除。</translation>
    </message>
    <message>
        <source>That square is safe, but it has been tried already.</source>
        <translation>这一格安全，但已经试过了。</translation>
    </message>
    <message>
        <source>That square is safe, but not the first in order.</source>
        <translation>这一格安全，但按顺序还没轮到它。</translation>
    </message>
    <message>
        <source>The queen goes to %1.</source>
        <translation>皇后的位置：%1。</translation>
    </message>
    <message>
        <source>It backtracks: [row|column|rank|file] %1 has no safe square left.</source>
        <translation>应当回溯：第 %1 [行|列|行|列]已经没有安全格。</translation>
    </message>
    <message>
        <source>That made solution %1, and the search goes on.</source>
        <translation>这样就得到了第 %1 个解，搜索继续。</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>本组结束</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <translation>本组结束。</translation>
    </message>
    <message>
        <source>The queen has left %1. Where does it go next, or does the search backtrack?</source>
        <translation>皇后已离开原位（%1）。接下来放在哪里？还是回溯？</translation>
    </message>
    <message>
        <source>Where does the next queen go, or does the search backtrack?</source>
        <translation>下一个皇后放在哪里？还是回溯？</translation>
    </message>
    <message>
        <source>Where does the queen of [row|column|rank|file] %1 go, or does the search backtrack?</source>
        <translation>第 %1 [行|列|行|列]的皇后放在哪里？还是回溯？</translation>
    </message>
    <message>
        <source>Predict the next move.</source>
        <translation>预测下一步。</translation>
    </message>
    <message>
        <source>%1 of %2 right at the first try</source>
        <translation>%2 题中一次答对 %1 题</translation>
    </message>
    <message>
        <source>An attacked square: %1</source>
        <translation>选了受攻击的格子：%1</translation>
    </message>
    <message>
        <source>Safe, but not the first: %1</source>
        <translation>安全，但不是第一个：%1</translation>
    </message>
    <message>
        <source>A square already tried: %1</source>
        <translation>选了试过的格子：%1</translation>
    </message>
    <message>
        <source>Not where the search is working: %1</source>
        <translation>不在当前搜索的位置：%1</translation>
    </message>
    <message>
        <source>A blocked square: %1</source>
        <translation>选了禁用格：%1</translation>
    </message>
    <message>
        <source>A square that a wave has dropped: %1</source>
        <translation>选了已筛除的格子：%1</translation>
    </message>
    <message>
        <source>A dead end ahead that was missed: %1</source>
        <translation>没发现前方的死路：%1</translation>
    </message>
    <message>
        <source>Backtracking too early: %1</source>
        <translation>过早回溯：%1</translation>
    </message>
    <message>
        <source>Revealed: %1</source>
        <translation>直接揭晓：%1</translation>
    </message>
</context>
<context>
    <name>QAction</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>Ready lessons</name>
    <message>
        <source>Why size 3 fails</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>3 皇后为什么无解</translation>
    </message>
    <message>
        <source>Can three queens share this board so that none attacks another? Take a vote before the search answers.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>这个棋盘上能放下三个互不攻击的皇后吗？先举手表决，再看搜索的答案。</translation>
    </message>
    <message>
        <source>Every row needs a queen, so row 1 has just three choices. The first is the corner.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>每行都要放一个皇后，所以第 1 行只有三种选择。第一种是放在角上。</translation>
    </message>
    <message>
        <source>The crosses show that the corner queen attacks two squares of row 2. Only column 3 is left, so this move is forced.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>叉号表明，角上的皇后攻击了第 2 行的两个格子。只剩第 3 列，这一步别无选择。</translation>
    </message>
    <message>
        <source>All of row 3 is attacked. The only other move was forced, so the corner itself must be wrong.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>第 3 行全部受到攻击。上一步又别无选择，所以错就错在角上。</translation>
    </message>
    <message>
        <source>The second choice is the middle. Before going on: which squares of row 2 does this queen attack?</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>第二种选择是放在中间。先想一想：这个皇后攻击第 2 行的哪些格子？</translation>
    </message>
    <message>
        <source>All three. This choice fails one row sooner than the corner did.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>三格都攻击。这种选择比放在角上还早一行失败。</translation>
    </message>
    <message>
        <source>The last choice mirrors the first. We can see that it must fail too, but the search knows nothing of mirrors and checks.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>最后一种选择是第一种的镜像。我们看得出它也会失败，但搜索不懂对称，还是要试一遍。</translation>
    </message>
    <message>
        <source>Three choices, three dead ends. The tree is a proof: it shows every way to begin, and why none can be finished.</source>
        <extracomment>1-size-3.nqueens</extracomment>
        <translation>三种选择，三条死路。这棵树就是证明：它列出了所有的开头，也说明了为什么都走不通。</translation>
    </message>
    <message>
        <source>Size 4 from start to end</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>4 皇后的完整过程</translation>
    </message>
    <message>
        <source>The whole method is one rule: take the first safe square in this row, and if there is none, undo the latest choice.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>整个方法只有一条规则：选本行的第一个安全格；如果没有，就撤销上一次选择。</translation>
    </message>
    <message>
        <source>A square is tested before a queen goes there. This one fails: the queen above it is in the same column.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>放皇后之前要先检查格子。这一格不行：它与上方的皇后在同一列。</translation>
    </message>
    <message>
        <source>The first dead end: row 3 has no safe square. The search does not start again. It goes back just one row.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>第一条死路：第 3 行没有安全格。搜索不必从头再来，只需退回一行。</translation>
    </message>
    <message>
        <source>The queen of row 2 moves on to its next safe square. Row 1 has not changed.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>第 2 行的皇后移到下一个安全格。第 1 行保持不变。</translation>
    </message>
    <message>
        <source>Row 2 has run out of squares as well, so now the very first choice is undone. No solution has a queen in this corner.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>第 2 行的格子也试完了，于是连最初的选择也要撤销。没有哪个解的皇后在这个角上。</translation>
    </message>
    <message>
        <source>A solution, after 26 squares tried. Placing one queen in each row blindly would give 256 boards to check.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>尝试 26 个格子就找到了一个解。如果每行盲目地放一个皇后，则有 256 种摆法要检查。</translation>
    </message>
    <message>
        <source>To find the others, the search treats a solution like a dead end: it lifts the last queen and carries on.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>为了找到其他解，搜索把解也当作死路处理：移除最后一个皇后，继续尝试。</translation>
    </message>
    <message>
        <source>The second solution is the first in a mirror, and so is its path in the tree. Will the last column of row 1 hold any surprise?</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>第二个解是第一个的镜像，它们在树中的路径也对称。第 1 行的最后一列还会有惊喜吗？</translation>
    </message>
    <message>
        <source>Row 1 has no square left, so the search is over. It tried 60 squares, and the two diamonds in the tree are the only solutions.</source>
        <extracomment>2-size-4.nqueens</extracomment>
        <translation>第 1 行已无格可试，搜索结束。一共尝试了 60 个格子，树中的两个菱形就是全部的解。</translation>
    </message>
    <message>
        <source>The first solution of size 8</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>8 皇后的第一个解</translation>
    </message>
    <message>
        <source>This is the puzzle as Max Bezzel posed it in 1848. Guess how many queens the search will place before it has eight standing.</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>这就是马克斯·贝策尔在 1848 年提出的问题。猜一猜：要放置多少次，八个皇后才能全部放好？</translation>
    </message>
    <message>
        <source>Five queens without a single backtrack. It looks easy, but look at the dots in row 6.</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>连放五个皇后，一次也没有回溯。看似顺利，但请看第 6 行的圆点。</translation>
    </message>
    <message>
        <source>Row 6 is attacked from end to end. The search blames the latest choice, although the real mistake is much higher up.</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>第 6 行每一格都受到攻击。搜索先改上一次选择，其实真正的错误在上面好几行。</translation>
    </message>
    <message>
        <source>Only now does the queen of row 2 move. Its triangle in the tree holds all that work: an early mistake costs the most to undo.</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>直到现在，第 2 行的皇后才移动。刚才的工作都在树中它的那个三角形里：错得越早，纠正的代价越大。</translation>
    </message>
    <message>
        <source>Column 4 failed too, so the tree has a second triangle. This third try in row 2 is the right one, though nothing on the board says so.</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>第 4 列也失败了，树中有了第二个三角形。第 2 行的这第三次选择才是对的，但从棋盘上还看不出来。</translation>
    </message>
    <message>
        <source>The first solution, after 876 squares tried and 113 queens placed. How close was your guess?</source>
        <extracomment>3-first-of-8.nqueens</extracomment>
        <translation>第一个解出现了：尝试了 876 个格子，放置了 113 次皇后。你猜得接近吗？</translation>
    </message>
    <message>
        <source>From recursion to iteration</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>从递归到迭代</translation>
    </message>
    <message>
        <source>The function solve fills one row and calls itself for the rest. Watch the marked line and the call stack.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>函数 solve 只填一行，其余各行靠调用自身完成。请注意高亮的代码行和调用栈。</translation>
    </message>
    <message>
        <source>Two queens, two calls. Each call remembers one thing only: how far its own loop has got.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>两个皇后，两层调用。每层调用只记一件事：自己的循环进行到了哪里。</translation>
    </message>
    <message>
        <source>The loop of solve(3) has ended, so the call returns. There is no backtrack command: returning is the backtrack.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>solve(3) 的循环结束，调用返回。程序里没有“回溯”语句：返回就是回溯。</translation>
    </message>
    <message>
        <source>We are back inside the loop of solve(2), just after the call. Compare the stack with the board: its columns are the queens.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>现在回到了 solve(2) 的循环中，就在调用语句之后。对照调用栈和棋盘：栈里的列号就是皇后的位置。</translation>
    </message>
    <message>
        <source>So the array of queens already holds all that the stack did. Here is the same search with no recursion: one loop and a cursor.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>可见，栈里的信息在皇后数组里都有。下面是同一个搜索，不用递归，只用一个循环和一个游标。</translation>
    </message>
    <message>
        <source>What was a return is now a subtraction: the cursor goes back one row.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>原来的“返回”现在成了减法：游标退回一行。</translation>
    </message>
    <message>
        <source>The array says where that row&apos;s loop had got to, and the search goes on from the next column.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>数组记着那一行的循环进行到了哪里，搜索从下一列继续。</translation>
    </message>
    <message>
        <source>The same solution, at the same step 35: both forms of the program take exactly the same steps.</source>
        <extracomment>4-recursion.nqueens</extracomment>
        <translation>同一个解，同样在第 35 步：程序的两种写法，步骤完全相同。</translation>
    </message>
    <message>
        <source>92 solutions in 12 classes</source>
        <extracomment>5-classes.nqueens</extracomment>
        <translation>92 个解，12 个对称类</translation>
    </message>
    <message>
        <source>The search finds 92 solutions. Are they really all different?</source>
        <extracomment>5-classes.nqueens</extracomment>
        <translation>搜索找到了 92 个解。它们真的各不相同吗？</translation>
    </message>
    <message>
        <source>Turn or mirror a solution, and still no queen attacks another. The eight small boards on the right all come from solution 1.</source>
        <extracomment>5-classes.nqueens</extracomment>
        <translation>把一个解旋转或翻转，皇后仍然互不攻击。右边的八个小棋盘都是由第 1 个解变来的。</translation>
    </message>
    <message>
        <source>Solution 92 is solution 1 in a mirror, so it has the same eight. But if they all come in eights, why is 92 not a multiple of 8?</source>
        <extracomment>5-classes.nqueens</extracomment>
        <translation>第 92 个解是第 1 个解的镜像，所以还是这八个。可是，如果都是八个一组，92 为什么不是 8 的倍数？</translation>
    </message>
    <message>
        <source>Here is the reason. Turn this one upside down and it is the same: its eight small boards have only four different numbers.</source>
        <extracomment>5-classes.nqueens</extracomment>
        <translation>原因就在这里。这个解旋转 180° 后与自身重合：它的八个小棋盘只有四个不同的编号。</translation>
    </message>
    <message>
        <source>One from each class: 11 classes of 8 and one of 4 make 92.</source>
        <extracomment>5-classes.nqueens</extracomment>
        <translation>每类各取一个：11 类各有 8 个解，还有一类有 4 个，合计 92 个。</translation>
    </message>
    <message>
        <source>Nauck&apos;s puzzle of 1850</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>1850 年的瑙克问题</translation>
    </message>
    <message>
        <source>In 1850 Franz Nauck asked his readers to complete this board, with queens given on b4 and d5. Can you, before the search does?</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>1850 年，弗朗茨·瑙克请读者补全这个棋盘，b4 和 d5 上已有皇后。你能抢在搜索之前完成吗？</translation>
    </message>
    <message>
        <source>The given queens attack from the start, even ranks that the search fills before their own. Every dotted square is ruled out already.</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>预置皇后从一开始就在攻击，排在它们前面的各行也不例外。带圆点的格子都已经不能用了。</translation>
    </message>
    <message>
        <source>In a rank with a given queen there is nothing to choose. The search passes straight through.</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>有预置皇后的行不用选择，搜索直接通过。</translation>
    </message>
    <message>
        <source>One completion. Is it the only one? Finding it proves nothing about that, so the search goes on.</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>找到了一种补法。它是唯一的吗？找到一种还说明不了，所以搜索继续。</translation>
    </message>
    <message>
        <source>A second completion, which starts on the same square, e8.</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>第二种补法，同样从 e8 开始。</translation>
    </message>
    <message>
        <source>There are exactly two. It took 603 steps to be sure, where the empty board takes 19,833.</source>
        <extracomment>6-nauck.nqueens</extracomment>
        <translation>恰好有两种。确认这一点用了 603 步，而空棋盘需要 19,833 步。</translation>
    </message>
    <message>
        <source>Why size 20 takes longer than size 21</source>
        <extracomment>7-20-and-21.nqueens</extracomment>
        <translation>20 皇后为什么比 21 皇后还慢</translation>
    </message>
    <message>
        <source>A larger board should take longer to solve. Let us test that: how many steps to the first solution of size 20, and of size 21?</source>
        <extracomment>7-20-and-21.nqueens</extracomment>
        <translation>棋盘越大，求解应该越慢。我们来验证一下：20 皇后和 21 皇后，各要多少步才能找到第一个解？</translation>
    </message>
    <message>
        <source>Always taking the first safe square packs the top queens to the left, 13 of them before the first dead end. Nothing has checked that the rest can still fit.</source>
        <extracomment>7-20-and-21.nqueens</extracomment>
        <translation>总选第一个安全格，上面的皇后就都挤在左边，放了 13 个才遇到第一条死路。其余的还放不放得下，从来没有检查过。</translation>
    </message>
    <message>
        <source>The first solution of size 20 comes after 3,992,510 squares tried. The first choice in row 6 was already wrong: each triangle left of the path was searched in vain.</source>
        <extracomment>7-20-and-21.nqueens</extracomment>
        <translation>20 皇后尝试了 3,992,510 个格子才找到第一个解。第 6 行的第一次选择就错了：路径左侧的每个三角形都白搜了。</translation>
    </message>
    <message>
        <source>Size 21 needs only 179,592, about a 22nd as many. By luck its first seven choices were all right: the top of its path has no triangle on the left.</source>
        <extracomment>7-20-and-21.nqueens</extracomment>
        <translation>21 皇后只需尝试 179,592 个，约为前者的 1/22。它运气好，前七次选择全对：路径顶部的左侧没有三角形。</translation>
    </message>
    <message>
        <source>And size 22 needs 38,217,905. What counts is not the size of the tree, but how far up the first wrong choice is made: here the triangles start higher.</source>
        <extracomment>7-20-and-21.nqueens</extracomment>
        <translation>而 22 皇后要尝试 38,217,905 个。关键不在于树有多大，而在于第一次选错有多早：这里的三角形出现得更靠上。</translation>
    </message>
    <message>
        <source>A C64 against this computer</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>C64 与这台电脑比速度</translation>
    </message>
    <message>
        <source>Two solutions in 0.07 minutes, which is about four seconds. Now for a real chessboard.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>两个解用了 0.07 分钟，约四秒。下面换成真正的国际象棋棋盘。</translation>
    </message>
    <message>
        <source>Size 8 has 92 solutions. Guess how long the machine needs for the first, and for all of them.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>8 皇后有 92 个解。猜一猜：这台机器找到第一个要多久？全部找到呢？</translation>
    </message>
    <message>
        <source>The clock shows about a minute for the first. There are 91 to go.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>计时显示，第一个解用了约一分钟。还剩 91 个。</translation>
    </message>
    <message>
        <source>Two more queens take the C64 over 500 minutes, which is more than eight hours. Each further one costs five times as much or more, so a faster machine buys only a few more queens.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>再加两个皇后，C64 就要 500 多分钟，超过八小时。此后每加一个，用时至少是原来的五倍，所以机器再快，也只能多解几个皇后。</translation>
    </message>
    <message>
        <source>Forward checking on size 6</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>6 皇后的前向检验</translation>
    </message>
    <message>
        <source>Plain backtracking finds an attacked square only by trying it. Forward checking keeps, for every open row, the squares that are left. The numbers on the right count them.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>朴素回溯要试过才知道一个格子是否受攻击。前向检验则为每个待填行记下剩余格，右边的数字就是剩余格的个数。</translation>
    </message>
    <message>
        <source>Only squares that are left are tried, so none is ever rejected. Row 4 has one left. What will a queen there do to row 6?</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>只尝试剩余格，所以不会再有格子试过才排除。第 4 行只剩一格。皇后放在那里，第 6 行会怎样？</translation>
    </message>
    <message>
        <source>It strikes out the last square of row 6. Row 5 still has a square, and plain backtracking would put a queen on it.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>它划掉了第 6 行的最后一格。第 5 行还剩一格，朴素回溯会在那里继续放皇后。</translation>
    </message>
    <message>
        <source>Forward checking does not: with an empty row, no solution can follow. It has seen the dead end two rows ahead.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>前向检验却不会：有一行无格可放，往下就不可能有解。它提前两行发现了死路。</translation>
    </message>
    <message>
        <source>Lifting the queen gives back exactly the squares that it struck out.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>移除皇后时，恢复的正好是它划掉的那些格子。</translation>
    </message>
    <message>
        <source>The first solution took 27 queens, where Plain needs 31. The whole search takes 130 against 152. The gain is modest: it lies mostly in squares that are never tried.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>找到第一个解放置了 27 次，朴素回溯要 31 次。整个搜索是 130 次对 152 次。差别不大：省下的主要是那些不必尝试的格子。</translation>
    </message>
    <message>
        <source>Arc consistency sees a dead end earlier</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>弧相容能更早发现死路</translation>
    </message>
    <message>
        <source>This is forward checking, after two queens. Every open row has squares left, so all seems well. Can this board be completed?</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>这是前向检验放了两个皇后之后的情形。每个待填行都有剩余格，看起来一切正常。这个棋盘能补全吗？</translation>
    </message>
    <message>
        <source>It cannot, but forward checking had to place four more queens to find that out.</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>不能。但前向检验又放置了四次皇后才发现这一点。</translation>
    </message>
    <message>
        <source>Each ring has the number of its wave. The waves have emptied row 3, so the search turns back at once, without placing another queen.</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>圆圈里的数字表示第几轮。几轮过后，第 3 行已无格可放，所以搜索立即回溯，不必再放皇后。</translation>
    </message>
    <message>
        <source>The first solution took 11 queens, where forward checking needs 27. Each queen costs more work, but there are far fewer.</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>找到第一个解只放置了 11 次，前向检验要 27 次。每次放置的工作量大了，但次数少得多。</translation>
    </message>
    <message>
        <source>Size 20: 199,635 queens, or 145</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>20 皇后：放置 199,635 次还是 145 次</translation>
    </message>
    <message>
        <source>How many queens does plain backtracking place before its first solution of size 20?</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>朴素回溯要放置多少次皇后，才能找到 20 皇后的第一个解？</translation>
    </message>
    <message>
        <source>199,635 queens. An early choice was wrong, and the search had to try everything below it to find that out.</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>199,635 次。早先有一步选错了，搜索把它下面的所有可能都试完才发现。</translation>
    </message>
    <message>
        <source>Forward checking sees dead ends sooner, but fills the rows in the same order. It still places 145,151 queens.</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>前向检验能更早发现死路，但填各行的顺序没有变，仍要放置 145,151 次。</translation>
    </message>
    <message>
        <source>Hill climbing: 17 pairs, and getting stuck</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>爬山法：从 17 对冲突到陷入停滞</translation>
    </message>
    <message>
        <source>Eight moves gave 12, so one was drawn by lot. Now all the numbers are worked out afresh.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>有八种走法都能降到 12，于是随机选了一种。现在所有数字都要重新计算。</translation>
    </message>
    <message>
        <source>Five moves took 17 pairs down to 1. But no square shows a 0, so hill climbing gives up, one pair short. What could it do instead?</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>走了五步，冲突数从 17 降到 1。但没有一格是 0，爬山法只好放弃，就差这一对。还有什么办法？</translation>
    </message>
    <message>
        <source>One idea: allow a move that changes nothing. It may lead across the plateau, to a board from which the way goes down again.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>一种办法是允许冲突数不变的移动。这样也许能穿过平台区，走到可以继续下降的地方。</translation>
    </message>
    <message>
        <source>It did, after nine sideways moves. Those moves, which left the pairs as they were, crossed the plateau.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>经过九次侧向移动，果然成功了。这些移动没有改变冲突数，却穿过了平台区。</translation>
    </message>
    <message>
        <source>The other idea: throw the board away and start again.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>另一种办法是丢掉这个棋盘，重新开始。</translation>
    </message>
    <message>
        <source>A million queens in about fifty steps</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>约五十步解出一百万皇后</translation>
    </message>
    <message>
        <source>Min-conflicts starts greedily: each queen in turn goes where it is attacked least. That leaves little to repair.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>最小冲突法用贪心策略开局：依次把每个皇后放在受攻击最少的位置。这样，需要修复的就不多了。</translation>
    </message>
    <message>
        <source>A step takes one attacked queen, counts the attacks on each square of its row, and moves it to one with the fewest. That may only pass the trouble on.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>每一步选一个受攻击的皇后，数出它所在行每一格受到的攻击，再把它移到最少的一格。这也可能只是把冲突转给了别的皇后。</translation>
    </message>
    <message>
        <source>Solved in five steps. Backtracking needs 1,087 for its first solution of this size. How many steps would a million queens take?</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>五步就解出来了。同样的规模，回溯法找到第一个解要 1,087 步。一百万个皇后要多少步呢？</translation>
    </message>
    <message>
        <source>Solved in 53 steps. From another start, or at another size, it stays at about fifty, however large the board.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>53 步就解出来了。换个开局或换个规模也一样：棋盘再大，也只要五十步左右。</translation>
    </message>
    <message>
        <source>Was it the method, or the start? This is the same board with each queen on a random square. Now almost all of them are attacked.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>这是方法的功劳，还是开局的功劳？还是这个棋盘，但每个皇后都随机放置。现在几乎个个都受到攻击。</translation>
    </message>
    <message>
        <source>It still gets there, but in 611,119 steps. The greedy start had done almost all the work.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>仍然能解出来，但用了 611,119 步。可见贪心开局完成了绝大部分工作。</translation>
    </message>
    <message>
        <source>And here is the price. Size 3 has no solution, but local search cannot find that out: it can only give up. Backtracking proves it in a few steps.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>代价在这里。3 皇后无解，局部搜索却发现不了，只能放弃。回溯法几步就能证明。</translation>
    </message>
    <message>
        <source>This is a Commodore 64 of 1982, about to run the search in BASIC at its true pace.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>这是 1982 年的 Commodore 64，它将以真实速度运行 BASIC 搜索程序。</translation>
    </message>
    <message>
        <source>Have the class count the seconds that it needs for size 4.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>让全班数一数，4 皇后要用几秒。</translation>
    </message>
    <message>
        <source>Twenty-one minutes. A computer of today does the very same search in less than a hundredth of a second.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>21 分钟。今天的电脑完成同一搜索，用不了百分之一秒。</translation>
    </message>
    <message>
        <source>The time of this computer, under the note, was measured just now.</source>
        <extracomment>8-c64.nqueens</extracomment>
        <translation>讲解下方是这台电脑的用时，是刚刚测出的。</translation>
    </message>
    <message>
        <source>The first queen strikes out ten squares, and every open row has four left.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>第一个皇后划掉了十个格子，每个待填行都剩四格。</translation>
    </message>
    <message>
        <source>Point at a struck square to see which queen attacks it.</source>
        <extracomment>methods-1-forward-checking.nqueens</extracomment>
        <translation>把鼠标指向划掉的格子，可以看到是哪个皇后在攻击它。</translation>
    </message>
    <message>
        <source>The same two queens, with arc consistency. A wave drops every square that attacks all the squares left in another row. Row 4, column 6 attacks both squares of row 3, so no solution can use it.</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>还是这两个皇后，改用弧相容。每一轮都筛除这样的格子：它能攻击另一行的全部剩余格。第 4 行第 6 列同时攻击第 3 行仅剩的两格，所以不可能出现在解中。</translation>
    </message>
    <message>
        <source>Point at a ring to see its reason.</source>
        <extracomment>methods-2-arc-consistency.nqueens</extracomment>
        <translation>把鼠标指向圆圈，可以看到原因。</translation>
    </message>
    <message>
        <source>Now one change: always fill the row with the fewest squares left. A row that is about to fail is dealt with first, while that is cheap.</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>现在只改一处：总是先填剩余格最少的行。快要失败的行，趁代价还小先处理。</translation>
    </message>
    <message>
        <source>Play on, and watch it skip between rows.</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>继续播放，看搜索怎样在各行之间跳转。</translation>
    </message>
    <message>
        <source>145 queens. It is another solution than Plain&apos;s, and any solution will do.</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>只放置了 145 次。这个解与朴素回溯的不同，但任何一个解都可以。</translation>
    </message>
    <message>
        <source>To race the two methods, open Compare.</source>
        <extracomment>methods-3-size-20.nqueens</extracomment>
        <translation>想让两种方法比一比，请打开“比较”。</translation>
    </message>
    <message>
        <source>Every column has its queen already, and 17 pairs attack each other. Which move would you make?</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>每列都已经有皇后，共有 17 对互相攻击。你会走哪一步？</translation>
    </message>
    <message>
        <source>Each number is the pairs that would be left if that column&apos;s queen moved there. The best moves are framed.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>格子里的数字是该列皇后移到这里之后的冲突数。最好的走法带有方框。</translation>
    </message>
    <message>
        <source>Here is another board, after three moves. Sideways moves cannot help here. This is a local minimum: every number on the board is higher than the pairs it has now.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>这是另一个棋盘，已经走了三步。侧向移动在这里没有用。这是局部极小：棋盘上的每个数字都比当前的冲突数大。</translation>
    </message>
    <message>
        <source>A new board again. From how many random starts in a hundred does plain hill climbing succeed?</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>又换了一个棋盘。一百次随机开局中，普通爬山法能成功几次？</translation>
    </message>
    <message>
        <source>Take guesses before you go on.</source>
        <extracomment>repair-1-hill-climbing.nqueens
----------
yours-1-find-the-bug.nqueens</extracomment>
        <translation>先让大家猜一猜，再继续。</translation>
    </message>
    <message>
        <source>About one in seven. At least it is quick either way. What will sideways moves gain, and what will they cost?</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>大约七次中有一次。好在无论成败都很快。侧向移动有什么好处，又有什么代价？</translation>
    </message>
    <message>
        <source>With up to 100 sideways moves in a row, about 19 starts in 20 are solved. Each takes five times as many steps.</source>
        <extracomment>repair-1-hill-climbing.nqueens</extracomment>
        <translation>允许连续 100 次侧向移动后，20 次开局中约有 19 次成功，但每次的步数是原来的五倍。</translation>
    </message>
    <message>
        <source>A million queens, too many to draw: darker means more of them. After the greedy start only 8 pairs attack.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>一百万个皇后，多得画不下：颜色越深，皇后越多。贪心开局后只有 8 对冲突。</translation>
    </message>
    <message>
        <source>The Z key zooms in on one of the ringed queens.</source>
        <extracomment>repair-2-million.nqueens</extracomment>
        <translation>按 Z 键可以放大查看一个带圈的皇后。</translation>
    </message>
    <message>
        <source>Find the bug</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>找出错误</translation>
    </message>
    <message>
        <source>The program goes on from a queen that is attacked. Which test is missing?</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>这个皇后受到攻击，程序却继续往下搜索。少了哪项检查？</translation>
    </message>
    <message>
        <source>It tests only the diagonal that runs down to the right. With abs(col - c) it would test both.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>它只检查了向右下的对角线。改用 abs(col - c) 就能两条都检查。</translation>
    </message>
    <message>
        <source>Ben&apos;s program finds no solution, and it is done very soon.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Ben 的程序一个解也找不到，而且很快就结束了。</translation>
    </message>
    <message>
        <source>It gives up this board, though a safe square was left. Where has it never put a queen?</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>明明还有一个安全格，它却放弃了这个棋盘。它从来没有在哪里放过皇后？</translation>
    </message>
    <message>
        <source>range(N) already stops before N. With N - 1, the last column is never tried.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>range(N) 本来就不包含 N。写成 N - 1，最后一列就永远不会被尝试。</translation>
    </message>
    <message>
        <source>Cleo&apos;s program finds no solution either.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Cleo 的程序也找不到解。</translation>
    </message>
    <message>
        <source>Two queens in one row. What should have happened between them?</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>同一行有两个皇后。放第二个之前本该做什么？</translation>
    </message>
    <message>
        <source>Without its brackets, pop is never called. No queen is ever lifted, so there is no backtracking.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>少了括号，pop 根本没有被调用。皇后从不移除，也就没有回溯。</translation>
    </message>
    <message>
        <source>Dev&apos;s program counts the solutions rightly, but on large boards it is slow.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>Dev 的程序数出的解数是对的，但棋盘一大就很慢。</translation>
    </message>
    <message>
        <source>It has had this board before. Why would a program search it again?</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>这个棋盘它已经搜索过了。程序为什么会再搜索一遍？</translation>
    </message>
    <message>
        <source>It calls solve once to ask, and again to count. In every row that doubles the work. One call and a variable would do.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>它调用一次 solve 来判断，又调用一次来计数，每一行的工作量都因此翻倍。调用一次并存入变量就够了。</translation>
    </message>
    <message>
        <source>Four programs search for four queens, and each has one bug. They print the board after each queen. Ada&apos;s finds too many solutions. Watch for the first time that it builds on a wrong board.</source>
        <extracomment>yours-1-find-the-bug.nqueens</extracomment>
        <translation>四个程序都在求解 4 皇后，各有一个错误。它们每放一个皇后就输出棋盘。Ada 的程序找到的解太多。注意它第一次在错误的棋盘上继续搜索的时刻。</translation>
    </message>
</context>
<context>
    <name>RepairNarrator</name>
    <message>
        <source>Min-conflicts</source>
        <translation>最小冲突法</translation>
    </message>
    <message>
        <source>Hill climbing</source>
        <translation>爬山法</translation>
    </message>
    <message>
        <source>Annealing</source>
        <translation>模拟退火</translation>
    </message>
    <message>
        <source>&lt;%1%</source>
        <translation>&lt;%1%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The pairs stay at %1.</source>
        <translation>冲突数仍为 %1。</translation>
    </message>
    <message>
        <source>The pairs fall from %1 to %2.</source>
        <translation>冲突数从 %1 降到 %2。</translation>
    </message>
    <message>
        <source>The pairs rise from %1 to %2.</source>
        <translation>冲突数从 %1 升到 %2。</translation>
    </message>
    <message numerus="yes">
        <source>The start has %# attacking {pair|pairs}.</source>
        <translation>
            <numerusform>开局有 %# 对皇后互相攻击。</numerusform>
        </translation>
    </message>
    <message>
        <source>The queens stand where they were put.</source>
        <translation>皇后都在指定的位置上。</translation>
    </message>
    <message>
        <source>Each queen in turn was put on a least attacked square.</source>
        <translation>依次把每个皇后放在了受攻击最少的格子上。</translation>
    </message>
    <message>
        <source>Each queen was put on a random square.</source>
        <translation>每个皇后的位置都是随机的。</translation>
    </message>
    <message numerus="yes">
        <source>Restart %1: a new board, with %# {pair|pairs}.</source>
        <translation>
            <numerusform>第 %1 次重启：新棋盘有 %# 对冲突。</numerusform>
        </translation>
    </message>
    <message>
        <source>The old board is thrown away.</source>
        <translation>原来的棋盘已丢弃。</translation>
    </message>
    <message>
        <source>A sideways move on a plateau: %1 of at most %2.</source>
        <translation>在平台区侧向移动：第 %1 次，最多 %2 次。</translation>
    </message>
    <message numerus="yes">
        <source>It has %# {attacker|attackers}, but none of its squares has fewer.</source>
        <translation>
            <numerusform>它受到 %# 个皇后攻击，但没有受攻击更少的格子可去。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A move that adds %# {pair|pairs} is made.</source>
        <translation>
            <numerusform>接受了增加 %# 对冲突的走法。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A move that adds %# {pair|pairs} is refused.</source>
        <translation>
            <numerusform>拒绝了增加 %# 对冲突的走法。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your move leaves %# {pair|pairs}.</source>
        <translation>
            <numerusform>你走完这一步，冲突数为 %#。</numerusform>
        </translation>
    </message>
    <message>
        <source>No move is better, so hill climbing could have made it too.</source>
        <translation>没有更好的走法，爬山法也可能这样走。</translation>
    </message>
    <message>
        <source>No move is better, but hill climbing would have given up.</source>
        <translation>没有更好的走法，但爬山法到这里会放弃。</translation>
    </message>
    <message>
        <source>That queen was not attacked, so min-conflicts would leave it.</source>
        <translation>这个皇后没有受到攻击，最小冲突法不会移动它。</translation>
    </message>
    <message numerus="yes">
        <source>Its square has %# {attacker|attackers}, and the least attacked one has %1.</source>
        <translation>
            <numerusform>这一格受到 %# 个皇后攻击，而受攻击最少的格子是 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>No square is attacked less, so min-conflicts could have made it too.</source>
        <translation>没有受攻击更少的格子，最小冲突法也可能这样走。</translation>
    </message>
    <message>
        <source>At temperature %1, annealing would make it with a chance of %2.</source>
        <translation>温度为 %1 时，模拟退火接受这一步的概率是 %2。</translation>
    </message>
    <message>
        <source>This proves nothing about whether there is a solution.</source>
        <translation>这不能说明是否有解。</translation>
    </message>
    <message numerus="yes">
        <source>Stuck in a local minimum, with %# {pair|pairs}.</source>
        <translation>
            <numerusform>陷入局部极小，还有 %# 对冲突。</numerusform>
        </translation>
    </message>
    <message>
        <source>Now every move adds pairs.</source>
        <translation>现在怎么走都会增加冲突。</translation>
    </message>
    <message numerus="yes">
        <source>Stuck on a plateau, with %# {pair|pairs}.</source>
        <translation>
            <numerusform>陷入平台区，还有 %# 对冲突。</numerusform>
        </translation>
    </message>
    <message>
        <source>Now no move lowers the pairs.</source>
        <translation>现在怎么走都不能减少冲突。</translation>
    </message>
    <message numerus="yes">
        <source>The limit of steps is reached, with %# {pair|pairs} left.</source>
        <translation>
            <numerusform>已达到步数上限，还有 %# 对冲突。</numerusform>
        </translation>
    </message>
    <message>
        <source>The start is already a solution.</source>
        <translation>开局就已经是解。</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %# {step|steps}.</source>
        <translation>
            <numerusform>用 %# 步解出。</numerusform>
        </translation>
    </message>
    <message>
        <source>A check of every queen confirms that none is attacked.</source>
        <translation>经逐一检查，所有皇后都不受攻击。</translation>
    </message>
    <message numerus="yes">
        <source>Min-conflicts: %# {queen|queens}, seed %1</source>
        <translation>
            <numerusform>最小冲突法：%# 皇后，种子 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hill climbing: %# {queen|queens}, seed %1</source>
        <translation>
            <numerusform>爬山法：%# 皇后，种子 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Annealing: %# {queen|queens}, seed %1</source>
        <translation>
            <numerusform>模拟退火：%# 皇后，种子 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Take an attacked queen, and put it where it is attacked least.</source>
        <translation>选一个受攻击的皇后，把它移到受攻击最少的位置。</translation>
    </message>
    <message>
        <source>The numbers are the attacks on each square that it can go to.</source>
        <translation>数字表示它可去的每一格受几个皇后攻击。</translation>
    </message>
    <message>
        <source>Make the move that leaves the fewest attacking pairs.</source>
        <translation>选择使冲突数最小的走法。</translation>
    </message>
    <message>
        <source>The numbers are the pairs after a move to each square.</source>
        <translation>数字是皇后移到该格之后的冲突数。</translation>
    </message>
    <message>
        <source>Pick any move at random. If it adds attacking pairs, make it only by chance, and ever more rarely as the temperature falls.</source>
        <translation>随机选一种走法。如果它增加冲突，就只以一定的概率接受；温度越低，概率越小。</translation>
    </message>
    <message>
        <source>The percentage is the chance of the move.</source>
        <translation>百分数是接受这一走法的概率。</translation>
    </message>
    <message>
        <source>%1, with a queen</source>
        <extracomment>%1 is a chess square, such as b4.</extracomment>
        <translation>%1，有皇后</translation>
    </message>
    <message>
        <source>Row %1, column %2, with a queen</source>
        <translation>第 %1 行第 %2 列，有皇后</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>The queen in row %1 moves to column %2.</source>
        <translation>第 %1 行的皇后移到第 %2 列。</translation>
    </message>
    <message>
        <source>The queen in column %1 moves to row %2.</source>
        <translation>第 %1 列的皇后移到第 %2 行。</translation>
    </message>
    <message>
        <source>The queen on %1 moves to %2.</source>
        <extracomment>Both are chess squares, such as b4.</extracomment>
        <translation>%1 的皇后移到 %2。</translation>
    </message>
    <message>
        <source>The queen in row %1 does not move to column %2.</source>
        <translation>第 %1 行的皇后没有移到第 %2 列。</translation>
    </message>
    <message>
        <source>The queen in column %1 does not move to row %2.</source>
        <translation>第 %1 列的皇后没有移到第 %2 行。</translation>
    </message>
    <message>
        <source>The queen on %1 does not move to %2.</source>
        <extracomment>Both are chess squares, such as b4.</extracomment>
        <translation>%1 的皇后没有移到 %2。</translation>
    </message>
    <message>
        <source>It takes the queen in row %1 to column %2.</source>
        <translation>走法是把第 %1 行的皇后移到第 %2 列。</translation>
    </message>
    <message>
        <source>It takes the queen in column %1 to row %2.</source>
        <translation>走法是把第 %1 列的皇后移到第 %2 行。</translation>
    </message>
    <message>
        <source>It takes the queen on %1 to %2.</source>
        <extracomment>&quot;It&quot; is the best move. Both are chess squares, such as b4.</extracomment>
        <translation>走法是把 %1 的皇后移到 %2。</translation>
    </message>
    <message>
        <source>The queen on %1 stays.</source>
        <extracomment>%1 is a chess square, such as b4.</extracomment>
        <translation>%1 的皇后不动。</translation>
    </message>
    <message>
        <source>The queen in row %1 stays.</source>
        <translation>第 %1 行的皇后不动。</translation>
    </message>
    <message>
        <source>The queen in column %1 stays.</source>
        <translation>第 %1 列的皇后不动。</translation>
    </message>
    <message>
        <source>No move lowers the pairs.</source>
        <translation>没有走法能减少冲突。</translation>
    </message>
    <message>
        <source>That is the one best move.</source>
        <translation>这是唯一的最佳走法。</translation>
    </message>
    <message numerus="yes">
        <source>That is one of %# best {move|moves}, picked at random.</source>
        <translation>
            <numerusform>这是从 %# 种最佳走法中随机选出的。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing attacks it there.</source>
        <translation>它在那里不受攻击。</translation>
    </message>
    <message numerus="yes">
        <source>It has %# {attacker|attackers} there, and no square has fewer.</source>
        <translation>
            <numerusform>它在那里受到 %# 个皇后攻击，已是最少。</numerusform>
        </translation>
    </message>
    <message>
        <source>A move that adds no pair is always made.</source>
        <translation>不增加冲突的走法总会被接受。</translation>
    </message>
    <message>
        <source>At temperature %1, the chance was %2.</source>
        <translation>温度为 %1 时，接受的概率是 %2。</translation>
    </message>
    <message numerus="yes">
        <source>A best move would have left %# {pair|pairs}.</source>
        <translation>
            <numerusform>按最佳走法，冲突数会是 %#。</numerusform>
        </translation>
    </message>
    <message>
        <source>The queens are dots, or shading that is darker where there are more. The attacked ones are marked.</source>
        <translation>皇后用圆点或颜色深浅表示，颜色越深皇后越多。受攻击的另有标记。</translation>
    </message>
</context>
<context>
    <name>SchoolSheet</name>
    <message>
        <source>It is no CSV file with a header and a row for each student.</source>
        <translation>这不是带表头、每名学生一行的 CSV 文件。</translation>
    </message>
    <message>
        <source>Row %1 has a quotation mark in the wrong place.</source>
        <translation>第 %1 行的引号位置不对。</translation>
    </message>
    <message>
        <source>No row of the sheet has the ID of a student in this class. Download the sheet of the same assignment.</source>
        <translation>表中没有任何一行的 ID 属于本班学生。请下载同一份作业的成绩表。</translation>
    </message>
    <message>
        <source>No grade, since they need a look: %1</source>
        <translation>待复核，没有成绩：%1</translation>
    </message>
    <message>
        <source>Students without a row: %1</source>
        <translation>表中找不到的学生：%1</translation>
    </message>
    <message>
        <source>Rows without a student: %1</source>
        <translation>没有对应作业的行：%1</translation>
    </message>
    <message>
        <source>Grades that are replaced: %1</source>
        <translation>将被替换的成绩：%1</translation>
    </message>
</context>
<context>
    <name>Speed</name>
    <message>
        <source>Real C64</source>
        <translation>C64 原速</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>1 step/s</source>
        <translation>1 步/秒</translation>
    </message>
    <message>
        <source>%1 million/s</source>
        <translation>%1 百万步/秒</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 步/秒</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>Guided</source>
        <extracomment>A pace that slows for what is new, and hurries the rest.</extracomment>
        <translation>导览</translation>
    </message>
</context>
<context>
    <name>SquareNames</name>
    <message>
        <source>[row|column|rank|file] %1</source>
        <extracomment>A label in a table or beside a tree. It is never part of a sentence.</extracomment>
        <translation>第 %1 [行|列|行|列]</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <extracomment>A square&apos;s name, within a sentence or in a table. In chess coordinates it is &quot;b3&quot; instead, so it is never inflected: a sentence that needs a case or an article brings its own noun.</extracomment>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <extracomment>A square&apos;s name, alone or as the first words of a sentence.</extracomment>
        <translation>第 %1 行第 %2 列</translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>Finished. Placed: %1. Solutions: %2.</source>
        <translation>已结束。放置：%1。解数：%2。</translation>
    </message>
    <message>
        <source>Placed: %1. Solutions: %2.</source>
        <translation>放置：%1。解数：%2。</translation>
    </message>
    <message>
        <source>A draw: both placed equally many queens.</source>
        <translation>平局：两边的放置次数相同。</translation>
    </message>
    <message>
        <source>%1 finished with fewer queens.</source>
        <extracomment>In this and the following sentences, %1 is a method&apos;s name.</extracomment>
        <translation>“%1”以更少的放置次数完成。</translation>
    </message>
    <message>
        <source>%1 is ahead: it has finished.</source>
        <translation>“%1”领先：已经完成。</translation>
    </message>
    <message>
        <source>Tied: neither has found a solution yet.</source>
        <translation>持平：两边都还没有找到解。</translation>
    </message>
    <message numerus="yes">
        <source>Tied: each has found %# {solution|solutions}.</source>
        <translation>
            <numerusform>持平：各找到 %# 个解。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is ahead: %# {solution|solutions} to %2.</source>
        <translation>
            <numerusform>“%1”领先：解数 %# 比 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Queens placed to the first solution: %1 on the left, %2 on the right.</source>
        <translation>找到第一个解的放置次数：左边 %1，右边 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%1 found its first solution after placing %# {queen|queens}.</source>
        <translation>
            <numerusform>“%1”放置 %# 次后找到了第一个解。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no solution.</source>
        <translation>无解。</translation>
    </message>
    <message>
        <source>At each step, both searches place one more queen.</source>
        <translation>每走一步，两边各放置一个皇后。</translation>
    </message>
    <message>
        <source>To the end: %1 and %2.</source>
        <translation>到搜索结束分别为 %1 次和 %2 次。</translation>
    </message>
    <message>
        <source>%1 sees a row with no square left, and turns back.</source>
        <translation>“%1”发现有一行已无剩余格，于是回溯。</translation>
    </message>
    <message>
        <source>%1 sees a column with no square left, and turns back.</source>
        <translation>“%1”发现有一列已无剩余格，于是回溯。</translation>
    </message>
    <message>
        <source>%1 sees a forced move, and makes it first.</source>
        <translation>“%1”发现一步唯一的走法，先走这一步。</translation>
    </message>
    <message numerus="yes">
        <source>%1 rules out %# more {square|squares} ahead.</source>
        <translation>
            <numerusform>“%1”又提前排除了 %# 个格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sees no dead end ahead.</source>
        <translation>“%1”没有发现前方有死路。</translation>
    </message>
    <message>
        <source>Which method will need fewer queens?</source>
        <translation>哪种方法放置的皇后更少？</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Trying everything</source>
        <translation>穷举</translation>
    </message>
    <message>
        <source>Permutations</source>
        <translation>全排列</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>回溯法</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>What pruning saves: nodes, on a log scale</source>
        <translation>剪枝的效果：结点数（对数刻度）</translation>
    </message>
    <message>
        <source>Nodes by depth: so far, and in total</source>
        <translation>各层结点数：目前 / 总计</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Cursor and array</source>
        <translation>游标和数组</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>%1  returns</source>
        <extracomment>%1 is a call on the stack, such as solve(3).</extracomment>
        <translation>%1  返回</translation>
    </message>
    <message>
        <source>row</source>
        <extracomment>$row in pseudocode and comments: one word, which also names a variable.</extracomment>
        <translation>行</translation>
    </message>
    <message>
        <source>column</source>
        <extracomment>$column in pseudocode and comments: one word, which also names a variable.</extracomment>
        <translation>列</translation>
    </message>
    <message>
        <source>There is no code for a custom method. The six named methods have some.</source>
        <translation>自定义方法没有代码，六种预设方法才有。</translation>
    </message>
    <message>
        <source>There is no %1 code for %2. These have some: %3.</source>
        <translation>“%2”没有“%1”版本的代码。可选：%3。</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>This code is for an empty board: it leaves out given queens and blocked squares.</source>
        <translation>这段代码针对空棋盘，不考虑预置皇后和禁用格。</translation>
    </message>
    <message>
        <source>%1, written for an empty board</source>
        <translation>%1（针对空棋盘编写）</translation>
    </message>
    <message>
        <source>Whole search</source>
        <translation>整个搜索</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Size %1, filtered to the first solution of each class</source>
        <translation>%1 皇后，仅显示每个对称类的第一个解</translation>
    </message>
    <message numerus="yes">
        <source>Size %1, filtered to the first of each class, with {a queen|queens} at %2</source>
        <translation>
            <numerusform>%1 皇后，仅显示每个对称类的第一个解，且皇后位于：%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Size %1, filtered to solutions with {a queen|queens} at %2</source>
        <translation>
            <numerusform>%1 皇后，仅显示皇后位于以下位置的解：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Symmetry classes need a board without given queens or blocked squares.</source>
        <translation>对称类只适用于没有预置皇后和禁用格的棋盘。</translation>
    </message>
    <message>
        <source>The C64 program knows only the empty board and all its solutions.</source>
        <translation>C64 程序只支持空棋盘及其全部解。</translation>
    </message>
    <message>
        <source>%1-queens-solutions</source>
        <translation>%1-皇后-解</translation>
    </message>
    <message numerus="yes">
        <source>Roughly %# {solution|solutions}</source>
        <translation>
            <numerusform>约 %# 个解</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {solution|solutions}</source>
        <translation>
            <numerusform>%# 个解</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no solution %1: the puzzle has 0 solutions.</source>
        <translation>没有第 %1 个解：此题无解。</translation>
    </message>
    <message>
        <source>There is no fundamental solution %1: the puzzle has %2.</source>
        <translation>没有第 %1 个基本解：此题共有 %2 个。</translation>
    </message>
    <message>
        <source>There is no solution %1: the puzzle has %2.</source>
        <translation>没有第 %1 个解：此题共有 %2 个。</translation>
    </message>
    <message>
        <source>Solution %1</source>
        <translation>第 %1 个解</translation>
    </message>
    <message>
        <source>A solution</source>
        <translation>解</translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: fundamental solution %1</source>
        <translation>
            <numerusform>%# 皇后：基本解 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: fundamental solutions %1 to %2</source>
        <translation>
            <numerusform>%# 皇后：第 %1 至 %2 个基本解</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: solution %1</source>
        <translation>
            <numerusform>%# 皇后：第 %1 个解</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: solutions %1 to %2</source>
        <translation>
            <numerusform>%# 皇后：第 %1 至 %2 个解</numerusform>
        </translation>
    </message>
    <message>
        <source>%1-queens-steps</source>
        <extracomment>This and its like are suggested file names, without their endings.</extracomment>
        <translation>%1-皇后-步骤</translation>
    </message>
    <message>
        <source>%1-queens-board</source>
        <translation>%1-皇后-棋盘</translation>
    </message>
    <message numerus="yes">
        <source>%# {step|steps}</source>
        <translation>
            <numerusform>%# 步</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no step %1: the search has %2.</source>
        <translation>没有第 %1 步：搜索共 %2 步。</translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: step %1</source>
        <translation>
            <numerusform>%# 皇后：第 %1 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: steps %1 to %2</source>
        <translation>
            <numerusform>%# 皇后：第 %1 至 %2 步</numerusform>
        </translation>
    </message>
    <message>
        <source>%1   solutions: %2</source>
        <translation>%1   解数：%2</translation>
    </message>
    <message>
        <source>The search tree of size %1</source>
        <translation>%1 皇后的搜索树</translation>
    </message>
    <message>
        <source>The search tree of size %1, at step %2</source>
        <translation>%1 皇后的搜索树（第 %2 步）</translation>
    </message>
    <message>
        <source>Nodes: %1. Solutions: %2.</source>
        <translation>结点数：%1。解数：%2。</translation>
    </message>
    <message>
        <source>Subtrees are drawn to depth %1.</source>
        <translation>子树画到第 %1 层。</translation>
    </message>
    <message>
        <source>There is no room for the rejected squares.</source>
        <translation>版面有限，未画出排除的格子。</translation>
    </message>
    <message>
        <source>Nodes are numbered in the order of their visit.</source>
        <translation>结点按访问顺序编号。</translation>
    </message>
    <message>
        <source>Nodes are numbered by their place in the tree of all permutations.</source>
        <translation>结点按在完整排列树中的位置编号。</translation>
    </message>
    <message>
        <source>The small label above a node tells where its queen stands.</source>
        <translation>结点上方的小字表示该皇后的位置。</translation>
    </message>
    <message>
        <source>The tree goes on from strip to strip, and each repeats the nodes above it.</source>
        <translation>搜索树分段画出，每一段都重复画出上层结点。</translation>
    </message>
    <message>
        <source>A tree can be written as PNG, SVG or PDF.</source>
        <translation>搜索树可导出为 PNG、SVG 或 PDF。</translation>
    </message>
    <message>
        <source>Nodes can be numbered by their place only up to size %1.</source>
        <translation>按位置给结点编号，最大支持规模 %1。</translation>
    </message>
    <message>
        <source>The whole tree is within reach only up to size 18: choose a step to stop at.</source>
        <translation>完整的搜索树最大支持规模 18：请选择在哪一步停止。</translation>
    </message>
    <message>
        <source>%1-queens-tree</source>
        <translation>%1-皇后-搜索树</translation>
    </message>
    <message numerus="yes">
        <source>%# {tree|trees}</source>
        <translation>
            <numerusform>%# 棵搜索树</numerusform>
        </translation>
    </message>
    <message>
        <source>A queen that is on the board</source>
        <translation>当前棋盘上的皇后</translation>
    </message>
    <message>
        <source>A queen that leads to a solution</source>
        <translation>能通向解的皇后</translation>
    </message>
    <message>
        <source>A queen that leads to no solution</source>
        <translation>不能通向解的皇后</translation>
    </message>
    <message>
        <source>Safe, and still to be tried</source>
        <translation>安全，尚未尝试</translation>
    </message>
    <message>
        <source>A rejected square</source>
        <translation>排除的格子</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>死路</translation>
    </message>
    <message>
        <source>A whole subtree</source>
        <translation>整棵子树</translation>
    </message>
    <message>
        <source>The solutions in a subtree</source>
        <translation>子树中的解数</translation>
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
        <translation>皇后 %1</translation>
    </message>
    <message>
        <source>A picture can hold at most %1 nodes of this kind. Choose a smaller depth.</source>
        <translation>一张图片最多可容纳 %1 个这样的结点。请减小深度。</translation>
    </message>
    <message>
        <source>The whole search</source>
        <translation>整个搜索</translation>
    </message>
    <message>
        <source>Rejected at step %1</source>
        <translation>在第 %1 步排除</translation>
    </message>
    <message>
        <source>From step %1</source>
        <translation>从第 %1 步起</translation>
    </message>
    <message>
        <source>Nodes so far: %1</source>
        <translation>目前结点数：%1</translation>
    </message>
    <message>
        <source>Nodes: %1</source>
        <translation>结点数：%1</translation>
    </message>
    <message>
        <source>Solutions so far: %1</source>
        <translation>目前解数：%1</translation>
    </message>
    <message>
        <source>Solutions: %1</source>
        <translation>解数：%1</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>大小超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>It is not Unicode text: it is binary, damaged, or in an older encoding. If a text editor shows it rightly, save it from there as UTF-8.</source>
        <translation>这不是 Unicode 文本：它是二进制文件、已损坏，或使用了旧编码。如果文本编辑器能正确显示，请在其中另存为 UTF-8。</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解数</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>%1-queens</source>
        <extracomment>The title of the C64 screen. Each word on that screen has room for 15 letters.</extracomment>
        <translation>%1 皇后</translation>
    </message>
    <message>
        <source>A comparison can be written as PNG, SVG or PDF.</source>
        <translation>比较结果可导出为 PNG、SVG 或 PDF。</translation>
    </message>
    <message>
        <source>%1-queens-comparison</source>
        <translation>%1-皇后-比较</translation>
    </message>
    <message numerus="yes">
        <source>%# {page|pages}</source>
        <translation>
            <numerusform>%# 页</numerusform>
        </translation>
    </message>
    <message>
        <source>Two methods on a board of size %1</source>
        <translation>%1 皇后：两种方法的比较</translation>
    </message>
    <message>
        <source>more than %1</source>
        <extracomment>In a table of counts, for a search that was stopped.</extracomment>
        <translation>超过 %1</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Placed to the first</source>
        <translation>首解放置次数</translation>
    </message>
    <message>
        <source>Placed in all</source>
        <translation>总放置次数</translation>
    </message>
    <message>
        <source>Tried in all</source>
        <translation>总尝试次数</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>A search is stopped after %1 queens placed.</source>
        <translation>搜索在放置 %1 次皇后之后停止。</translation>
    </message>
    <message>
        <source>Queens placed in all, by size of the empty board</source>
        <translation>总放置次数随规模的变化（空棋盘）</translation>
    </message>
    <message>
        <source>Queens placed to the first solution, by size of the empty board</source>
        <translation>首解放置次数随规模的变化（空棋盘）</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>the other methods</source>
        <translation>其他方法</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of note %3 must be %2.</source>
        <extracomment>%1 is a key of a lesson file, and %2 what its value should be, such as &quot;text in quotes&quot;.</extracomment>
        <translation>第 %3 条讲解的 &quot;%1&quot; 必须是%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of the editor&apos;s board must be %2.</source>
        <translation>编辑中的棋盘的 &quot;%1&quot; 必须是%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>&quot;%1&quot; 必须是%2。</translation>
    </message>
    <message>
        <source>a whole number from %1 up</source>
        <translation>不小于 %1 的整数</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>从 %1 到 %2 的整数</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>用 [ ] 括起的列表</translation>
    </message>
    <message>
        <source>an object with &quot;prune&quot; (none, columns, forward or arc), &quot;pick&quot; (top or fewest) and &quot;order&quot; (left, middle or least)</source>
        <translation>一个对象，包含 &quot;prune&quot;（none、columns、forward 或 arc）、&quot;pick&quot;（top 或 fewest）和 &quot;order&quot;（left、middle 或 least）</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>用 { } 括起的对象</translation>
    </message>
    <message>
        <source>Entry %1 of &quot;%2&quot; must be [row, column], each from 1 to %3.</source>
        <translation>&quot;%2&quot; 的第 %1 项必须是 [行, 列]，两个数都在 1 到 %3 之间。</translation>
    </message>
    <message>
        <source>Note %1 must be an object in { }.</source>
        <translation>第 %1 条讲解必须是用 { } 括起的对象。</translation>
    </message>
    <message>
        <source>Line %1: The JSON is damaged: %2.</source>
        <translation>文本第 %1 行：JSON 已损坏：%2。</translation>
    </message>
    <message>
        <source>It has format %1, from a newer nqueens. Upgrade to open it.</source>
        <translation>文件的格式版本为 %1，来自新版 nqueens。请升级后打开。</translation>
    </message>
    <message>
        <source>&quot;rows&quot; or &quot;columns&quot;</source>
        <translation> &quot;rows&quot; 或 &quot;columns&quot;</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A file&apos;s name, and what is wrong with it.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The lesson would be larger than the limit of %1 MB, and could not be opened again. Shorten its notes.</source>
        <translation>课件将超过 %1 MB 的上限，以后会无法打开。请缩短讲解。</translation>
    </message>
    <message>
        <source>The lesson has no notes.</source>
        <translation>课件中没有讲解。</translation>
    </message>
    <message>
        <source>A lesson can be written as PDF, HTML, PNG or SVG.</source>
        <translation>课件可导出为 PDF、HTML、PNG 或 SVG。</translation>
    </message>
    <message numerus="yes">
        <source>%# {note|notes}</source>
        <translation>
            <numerusform>%# 条讲解</numerusform>
        </translation>
    </message>
    <message>
        <source>Note %1 of %2, at step %3</source>
        <translation>讲解 %1 / %2，第 %3 步</translation>
    </message>
    <message>
        <source>The lesson&apos;s notes</source>
        <translation>课件的讲解</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>文本第 %1 行：%2</translation>
    </message>
    <message>
        <source>It is an instance of Excluded Diagonals, which is another problem. nqueens reads the .param files with &apos;init&apos; or &apos;blocks&apos;.</source>
        <translation>这是另一个问题 Excluded Diagonals 的实例。nqueens 只读取含有 &apos;init&apos; 或 &apos;blocks&apos; 的 .param 文件。</translation>
    </message>
    <message>
        <source>A lesson starts here, but there is other text before it. Remove everything before the {.</source>
        <translation>课件从这里开始，但前面还有其他文字。请删除 { 之前的所有内容。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no square. A grid has . for an empty square, Q for a queen and * for a blocked square.</source>
        <translation>“%1”不表示格子。字符棋盘用 . 表示空格子，Q 表示皇后，* 表示禁用格。</translation>
    </message>
    <message numerus="yes">
        <source>The row has %# {square|squares}, but the first has %1.</source>
        <translation>
            <numerusform>这一行有 %# 格，而第一行有 %1 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid has more rows than its %# {column|columns}.</source>
        <translation>
            <numerusform>字符棋盘只有 %# 列，行数却更多。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容为空。</translation>
    </message>
    <message numerus="yes">
        <source>The grid ends after %1 of its %# {row|rows}.</source>
        <translation>
            <numerusform>字符棋盘应有 %# 行，却只有 %1 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The size is missing: there is no line such as &apos;letting n = 8&apos;.</source>
        <translation>缺少规模：没有类似 &apos;letting n = 8&apos; 的行。</translation>
    </message>
    <message>
        <source>The square is off the board. Queens in &apos;init&apos; count from 0, and &apos;blocks&apos; from 1.</source>
        <translation>格子在棋盘之外。&apos;init&apos; 中的皇后从 0 起编号，&apos;blocks&apos; 从 1 起编号。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Joins the words or signs that could stand at one place in a file: &apos;=&apos; or &apos;be&apos;.</extracomment>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>Expected %1, but found the end of the file.</source>
        <translation>此处应为 %1，但文件已结束。</translation>
    </message>
    <message>
        <source>Expected %1, but found &apos;%2&apos;.</source>
        <translation>此处应为 %1，实际却是“%2”。</translation>
    </message>
    <message>
        <source>Expected a number from %1 to %2, but found &apos;%3&apos;.</source>
        <translation>此处应为 %1 到 %2 之间的数，实际却是“%3”。</translation>
    </message>
    <message>
        <source>This is a Markdown fence. Remove it, and any other, so that only the lesson or the puzzle is left.</source>
        <translation>这是 Markdown 的代码块标记。请删除所有这类标记，只留下课件或题目。</translation>
    </message>
    <message>
        <source>This is a comment, which the file cannot have. Remove it.</source>
        <translation>这是注释，而文件中不能有注释。请删除。</translation>
    </message>
    <message>
        <source>The board is not %1 by %1 squares.</source>
        <translation>棋盘不是 %1 × %1 的。</translation>
    </message>
    <message numerus="yes">
        <source>The board should have %# {queen|queens}, and has %1.</source>
        <translation>
            <numerusform>棋盘上应有 %# 个皇后，实际有 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is no solution.</source>
        <translation>这个棋盘不是解。</translation>
    </message>
    <message>
        <source>A queen is off the board.</source>
        <translation>有一个皇后在棋盘之外。</translation>
    </message>
    <message>
        <source>Two queens share %1.</source>
        <translation>两个皇后在同一格：%1。</translation>
    </message>
    <message>
        <source>The given queen at %1 is missing.</source>
        <translation>缺少预置皇后：%1。</translation>
    </message>
    <message>
        <source>The board is a solution, but could be read in another way.</source>
        <translation>这个棋盘是一个解，但也可能有别的读法。</translation>
    </message>
    <message>
        <source>lists of each row&apos;s column, counted from %1</source>
        <extracomment>This and the forms after it complete &quot;Read as %1.&quot;</extracomment>
        <translation>每行皇后的列号（从 %1 起）</translation>
    </message>
    <message>
        <source>lists of each column&apos;s row, counted from %1</source>
        <translation>每列皇后的行号（从 %1 起）</translation>
    </message>
    <message>
        <source>numbered lists of each row&apos;s column, counted from %1</source>
        <translation>每行皇后的列号（从 %1 起，带序号）</translation>
    </message>
    <message>
        <source>numbered lists of each column&apos;s row, counted from %1</source>
        <translation>每列皇后的行号（从 %1 起，带序号）</translation>
    </message>
    <message>
        <source>digits for each row&apos;s column, counted from %1</source>
        <translation>每行皇后的列号（从 %1 起，数字连写）</translation>
    </message>
    <message>
        <source>digits for each column&apos;s row, counted from %1</source>
        <translation>每列皇后的行号（从 %1 起，数字连写）</translation>
    </message>
    <message>
        <source>pairs of row and column, counted from %1</source>
        <translation>行列坐标（从 %1 起）</translation>
    </message>
    <message>
        <source>grids</source>
        <translation>字符棋盘</translation>
    </message>
    <message>
        <source>chess squares</source>
        <translation>国际象棋坐标</translation>
    </message>
    <message>
        <source>FEN</source>
        <translation>FEN</translation>
    </message>
    <message>
        <source>It is binary, or text in an encoding that is not recognised.</source>
        <translation>这是二进制文件，或是编码无法识别的文本。</translation>
    </message>
    <message>
        <source>The names of its files are in an encoding that is not recognised. Unpack it, and open the folder.</source>
        <translation>其中的文件名使用了无法识别的编码。请先解压，再打开文件夹。</translation>
    </message>
    <message>
        <source>Pasted text %1</source>
        <translation>粘贴的文本 %1</translation>
    </message>
    <message>
        <source>There is nobody&apos;s work in it.</source>
        <translation>其中没有任何人的作业。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %# {student|students}</source>
        <translation>
            <numerusform>%1：%# 名学生</numerusform>
        </translation>
    </message>
    <message>
        <source>It has more than the limit of %1 students.</source>
        <translation>学生人数超过了 %1 人的上限。</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MB.</source>
        <translation>解压后超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>It is not a file.</source>
        <translation>这不是文件。</translation>
    </message>
    <message>
        <source>✗ Line %1: wrong</source>
        <translation>✗ 文本第 %1 行：错误</translation>
    </message>
    <message>
        <source>? Line %1: unclear</source>
        <translation>? 文本第 %1 行：存疑</translation>
    </message>
    <message>
        <source>✗ Line %1: repeat</source>
        <translation>✗ 文本第 %1 行：重复</translation>
    </message>
    <message>
        <source>✗ Missing</source>
        <translation>✗ 遗漏</translation>
    </message>
    <message>
        <source>✓ Line %1: right</source>
        <translation>✓ 文本第 %1 行：正确</translation>
    </message>
    <message numerus="yes">
        <source>%1 {queen|queens}: solutions</source>
        <translation>
            <numerusform>%1 皇后：一个或多个解</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {queen|queens}: every solution</source>
        <translation>
            <numerusform>%1 皇后：全部解</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {queen|queens}: a solution as the last board</source>
        <translation>
            <numerusform>%1 皇后：最后一个棋盘应为解</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {queen|queens}: the number of solutions</source>
        <translation>
            <numerusform>%1 皇后：解的个数</numerusform>
        </translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>教师评语</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>文件：%1</translation>
    </message>
    <message>
        <source>Every solution is there, and no board is wrong.</source>
        <translation>所有解都已找到，没有错误的棋盘。</translation>
    </message>
    <message>
        <source>Points: %1 of %2</source>
        <translation>得分：%1 / %2</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>尚未评分</translation>
    </message>
    <message numerus="yes">
        <source>%# {student still needs|students still need} a look, and will have no points.</source>
        <translation>
            <numerusform>还有 %# 名学生待复核，他们不会有分数。</numerusform>
        </translation>
    </message>
    <message>
        <source>Canvas would show each page under the name of the student&apos;s own file, such as out.txt. Hand the pages out another way, such as attached to a comment.</source>
        <translation>Canvas 会用学生自己的文件名（如 out.txt）显示每一页。请用别的方式分发，例如作为评论的附件。</translation>
    </message>
    <message>
        <source>Feedback for %1</source>
        <translation>作业反馈：%1</translation>
    </message>
    <message>
        <source>It is neither a zip nor a folder.</source>
        <translation>这既不是 zip 压缩包，也不是文件夹。</translation>
    </message>
    <message>
        <source>The folder has more than the limit of %1 entries.</source>
        <translation>文件夹中的项目超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>It is a link to a folder, which is not followed.</source>
        <translation>这是指向文件夹的链接，不会打开。</translation>
    </message>
    <message>
        <source>With it, the files would unpack to more than their limit.</source>
        <translation>加上它，解压后的文件将超过大小上限。</translation>
    </message>
    <message>
        <source>There are too many files, so reading stopped at this one.</source>
        <translation>文件太多，读到这个文件时已停止。</translation>
    </message>
    <message>
        <source>Zips within zips are opened only %1 deep.</source>
        <translation>嵌套的压缩包最多打开 %1 层。</translation>
    </message>
    <message numerus="yes">
        <source>Of %# {attempt|attempts}, the latest counts.</source>
        <translation>
            <numerusform>共提交 %# 次，以最后一次为准。</numerusform>
        </translation>
    </message>
    <message>
        <source>As %1 names them</source>
        <extracomment>%1 is a school system, such as Moodle.</extracomment>
        <translation>按 %1 的命名</translation>
    </message>
    <message>
        <source>Each folder, and each loose file</source>
        <translation>每个文件夹和每个单独的文件</translation>
    </message>
    <message>
        <source>The folder around them</source>
        <translation>外层的文件夹</translation>
    </message>
    <message>
        <source>Each entry of those folders</source>
        <translation>这些文件夹中的每一项</translation>
    </message>
    <message>
        <source>Each file</source>
        <translation>每个文件</translation>
    </message>
    <message>
        <source>As when you marked them</source>
        <translation>与上次批改时相同</translation>
    </message>
    <message>
        <source>It is a Word file, not plain text.</source>
        <translation>这是 Word 文件，不是纯文本。</translation>
    </message>
    <message>
        <source>It is an office document, not plain text.</source>
        <translation>这是办公文档，不是纯文本。</translation>
    </message>
    <message>
        <source>It is a PDF file, not plain text.</source>
        <translation>这是 PDF 文件，不是纯文本。</translation>
    </message>
    <message>
        <source>It is an RTF file, not plain text.</source>
        <translation>这是 RTF 文件，不是纯文本。</translation>
    </message>
    <message>
        <source>It is a picture, not plain text.</source>
        <translation>这是图片，不是纯文本。</translation>
    </message>
    <message>
        <source>It is an archive, but no zip.</source>
        <translation>这是压缩包，但不是 zip 格式。</translation>
    </message>
    <message>
        <source>It is a binary file, not plain text.</source>
        <translation>这是二进制文件，不是纯文本。</translation>
    </message>
    <message>
        <source>Only the last board is a solution, as in a local search. If that was the task, mark only the last board (--last).</source>
        <translation>只有最后一个棋盘是解，像是局部搜索。如果作业正是这样要求的，请只批改最后一个棋盘（--last）。</translation>
    </message>
    <message>
        <source>Only the last board is a solution, as in a local search. If that was the task, mark only the last board.</source>
        <translation>只有最后一个棋盘是解，像是局部搜索。如果作业正是这样要求的，请只批改最后一个棋盘。</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Needs a look</source>
        <translation>待复核</translation>
    </message>
    <message>
        <source>Graded</source>
        <extracomment>The teacher has given points, without saying correct or wrong.</extracomment>
        <translation>已评分</translation>
    </message>
    <message>
        <source> (size %1, boards: %2, read as %3)</source>
        <translation> （规模 %1，棋盘 %2 个，识别为：%3）</translation>
    </message>
    <message>
        <source> (%1 of %2)</source>
        <translation> （%1 / %2）</translation>
    </message>
    <message>
        <source>Correct: %1. Wrong: %2. Needs a look: %3.</source>
        <translation>正确：%1。错误：%2。待复核：%3。</translation>
    </message>
    <message>
        <source>The web page is too large to read.</source>
        <translation>网页太大，无法读取。</translation>
    </message>
    <message>
        <source>The notebook is too large to read.</source>
        <translation>Notebook 文件太大，无法读取。</translation>
    </message>
    <message>
        <source>The notebook is damaged: %1.</source>
        <translation>Notebook 文件已损坏：%1。</translation>
    </message>
    <message>
        <source>The notebook was saved without its outputs.</source>
        <translation>Notebook 文件保存时未包含输出。</translation>
    </message>
    <message>
        <source>It is damaged, or is from a newer version.</source>
        <translation>它已损坏，或来自更新的版本。</translation>
    </message>
    <message>
        <source>A copy of your earlier marks, %1, was not loaded. %2</source>
        <translation>以前的一份批改记录（%1）未能载入。%2</translation>
    </message>
    <message>
        <source>Another window is saving them.</source>
        <translation>另一个窗口正在保存。</translation>
    </message>
    <message>
        <source>The zip cannot be read: %1.</source>
        <translation>无法读取压缩包：%1。</translation>
    </message>
    <message>
        <source>The zip has more than the limit of %1 entries.</source>
        <translation>压缩包中的项目超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>It is not of the size that the zip says.</source>
        <translation>实际大小与压缩包中记录的不符。</translation>
    </message>
    <message>
        <source>The zip could not be made.</source>
        <translation>无法生成压缩包。</translation>
    </message>
    <message>
        <source>The chart of pairs</source>
        <translation>冲突数图表</translation>
    </message>
    <message>
        <source>None solved, which proves nothing</source>
        <translation>均未解出，但不能说明无解</translation>
    </message>
    <message>
        <source>%1 solved, in %2 steps on average</source>
        <extracomment>%1 is a percentage of the runs, and %2 a number with one decimal.</extracomment>
        <translation>%1 解出，平均 %2 步</translation>
    </message>
    <message>
        <source>%1 unsolved, after %2 steps on average</source>
        <extracomment>%1 is a percentage of the runs, and %2 a number with one decimal.</extracomment>
        <translation>%1 未解出，平均 %2 步</translation>
    </message>
    <message>
        <source>Runs</source>
        <extracomment>The title of an axis: how many runs took so many steps.</extracomment>
        <translation>次数</translation>
    </message>
    <message>
        <source>Steps taken</source>
        <extracomment>The title of an axis.</extracomment>
        <translation>所用步数</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Of queens that attack each other. The title of a chart&apos;s axis.</extracomment>
        <translation>冲突数</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message numerus="yes">
        <source>A start of your own can have at most %# {queen|queens}. A larger board needs a greedy or a random start.</source>
        <translation>
            <numerusform>自定义开局最多可有 %# 个皇后。更大的棋盘请用贪心或随机开局。</numerusform>
        </translation>
    </message>
    <message>
        <source>A start needs one queen in each row.</source>
        <translation>开局必须每行有一个皇后。</translation>
    </message>
    <message>
        <source>A start needs one queen in each column.</source>
        <translation>开局必须每列有一个皇后。</translation>
    </message>
    <message>
        <source>All of rank %1 is blocked, so there is no board to repair.</source>
        <translation>第 %1 行全是禁用格，没有可以修复的棋盘。</translation>
    </message>
    <message>
        <source>All of file %1 is blocked, so there is no board to repair.</source>
        <translation>第 %1 列全是禁用格，没有可以修复的棋盘。</translation>
    </message>
    <message>
        <source>All of row %1 is blocked, so there is no board to repair.</source>
        <translation>第 %1 行全是禁用格，没有可以修复的棋盘。</translation>
    </message>
    <message>
        <source>All of column %1 is blocked, so there is no board to repair.</source>
        <translation>第 %1 列全是禁用格，没有可以修复的棋盘。</translation>
    </message>
    <message>
        <source>The start must keep the given queen on %1.</source>
        <extracomment>%1 is a chess square, such as b4.</extracomment>
        <translation>开局必须保留 %1 的预置皇后。</translation>
    </message>
    <message>
        <source>The start must keep the given queen at row %1, column %2.</source>
        <translation>开局必须保留第 %1 行第 %2 列的预置皇后。</translation>
    </message>
    <message>
        <source>The start is empty: give a number for each queen, as in 2 4 1 3.</source>
        <translation>开局为空：请为每个皇后给出一个数，如 2 4 1 3。</translation>
    </message>
    <message>
        <source>Hill climbing and annealing go up to size %1, and min-conflicts up to %2.</source>
        <translation>爬山法和模拟退火最大支持规模 %1，最小冲突法最大支持 %2。</translation>
    </message>
    <message numerus="yes">
        <source>The start has %# {queen|queens}, but the size is %1.</source>
        <translation>
            <numerusform>开局有 %# 个皇后，但规模是 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The C64 program knows no local search.</source>
        <translation>C64 程序不支持局部搜索。</translation>
    </message>
    <message>
        <source>A grid goes up to size %1.</source>
        <translation>字符棋盘最大支持规模 %1。</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>The title of a chart&apos;s axis.</extracomment>
        <translation>步数</translation>
    </message>
    <message numerus="yes">
        <source>%# fundamental {solution|solutions}</source>
        <translation>
            <numerusform>%# 个基本解</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %# fundamental {solution|solutions}</source>
        <translation>
            <numerusform>前 %# 个基本解</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %# {solution|solutions}</source>
        <translation>
            <numerusform>前 %# 个解</numerusform>
        </translation>
    </message>
    <message>
        <source>A worksheet needs a size from %1 to %2.</source>
        <translation>练习卷的规模必须在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>Choose at least one kind of exercise.</source>
        <translation>请至少选择一种题型。</translation>
    </message>
    <message>
        <source>The title can have at most %1 characters.</source>
        <translation>标题最多 %1 个字符。</translation>
    </message>
    <message>
        <source>The date can have at most %1 characters.</source>
        <translation>日期最多 %1 个字符。</translation>
    </message>
    <message>
        <source>The instructions can have at most %1 characters, in %2 lines.</source>
        <translation>答题说明最多 %1 个字符、%2 行。</translation>
    </message>
    <message>
        <source>Size %1 has no exercise of this kind. Ask for a larger size.</source>
        <translation>规模 %1 没有这种题型的题目。请增大规模。</translation>
    </message>
    <message numerus="yes">
        <source>Size %1 has only %# {variant|variants} of this kind.</source>
        <translation>
            <numerusform>规模为 %1 时，这种题型只有 %# 套。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Size %1 has only %# {variant|variants} of one of these kinds.</source>
        <translation>
            <numerusform>规模为 %1 时，其中一种题型只有 %# 套。</numerusform>
        </translation>
    </message>
    <message>
        <source>The key needs a file of its own.</source>
        <translation>参考答案需要一个单独的文件。</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>第 %1 套</translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: Answer key</source>
        <translation>
            <numerusform>%# 皇后：参考答案</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message numerus="yes">
        <source>Seed %1, %# {point|points} an exercise</source>
        <translation>
            <numerusform>种子 %1，每题 %# 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Answers for the sheets with the code %1</source>
        <translation>卷码为 %1 的练习卷的参考答案</translation>
    </message>
    <message>
        <source>Method: %1.</source>
        <translation>方法：%1。</translation>
    </message>
    <message>
        <source>N-Queens answer key</source>
        <translation>N 皇后参考答案</translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: %1</source>
        <translation>
            <numerusform>%# 皇后：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message numerus="yes">
        <source>/ %# {point|points}</source>
        <translation>
            <numerusform>/ %# 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Squares are named as in chess.</source>
        <translation>格子用国际象棋坐标表示。</translation>
    </message>
    <message>
        <source>Rows and columns count from %1.</source>
        <translation>行和列从 %1 起编号。</translation>
    </message>
    <message>
        <source>Add queens so that the board has %1 and no two share a row, a column or a diagonal. There is exactly one way. Use the small boards for your attempts.</source>
        <translation>在棋盘上添加皇后，使皇后共有 %1 个，且任意两个都不在同一行、同一列或同一条对角线上。答案唯一。小棋盘可用来打草稿。</translation>
    </message>
    <message>
        <source>The top node stands for the latest queen on the board shown. Complete the tree below it: one node for each queen that the search places, with the number of its square, in the search&apos;s order. Put a cross under each dead end, and a diamond around each solution.</source>
        <translation>最上面的结点表示图中最后放置的皇后。请补全它下面的搜索树：按搜索顺序，每放置一个皇后画一个结点，并写上所在格子的编号。在每条死路下面打叉，用菱形框出每个解。</translation>
    </message>
    <message>
        <source>The search has just reached the board shown. Fill in its next steps.</source>
        <translation>搜索刚进行到图中的局面，请填写接下来的步骤。</translation>
    </message>
    <message>
        <source>The search has just reached the board shown. Fill in its next steps, but leave out the attacked squares that it passes over.</source>
        <translation>搜索刚进行到图中的局面，请填写接下来的步骤，因受到攻击而跳过的格子不必写。</translation>
    </message>
    <message>
        <source>An event is one of: reject (the square is attacked), place (the square is safe), solution (the board is full), backtrack (no square is left to try) and remove (the latest queen is lifted).</source>
        <translation>事件有以下几种：排除（格子受到攻击）、放置（格子安全）、得解（皇后已全部放好）、回溯（已无格可试）、移除（拿走最后放置的皇后）。</translation>
    </message>
    <message>
        <source>An event is one of: place (the square is safe), solution (the board is full), backtrack (no square is left to try) and remove (the latest queen is lifted).</source>
        <translation>事件有以下几种：放置（格子安全）、得解（皇后已全部放好）、回溯（已无格可试）、移除（拿走最后放置的皇后）。</translation>
    </message>
    <message>
        <source>After a backtrack, and after a solution too, the search removes the latest queen and goes on with the squares that it has not yet tried for that queen.</source>
        <translation>回溯之后以及得解之后，搜索都会移除最后放置的皇后，再继续尝试这个皇后还没试过的格子。</translation>
    </message>
    <message>
        <source>So far, the [rows|columns|ranks|files] were filled in this order: %1.</source>
        <translation>到目前为止，各[行|列|行|列]的放置顺序是：%1。</translation>
    </message>
    <message>
        <source>Example: a backtrack on a board of size %1</source>
        <translation>示例：%1 皇后的一次回溯</translation>
    </message>
    <message>
        <source>Code %1</source>
        <extracomment>%1 is a short name, such as K7Q2M5, that a worksheet shares with its answer key.</extracomment>
        <translation>卷码 %1</translation>
    </message>
    <message>
        <source>Variant %1, seed %2</source>
        <translation>第 %1 套，种子 %2</translation>
    </message>
    <message>
        <source>N-Queens worksheet</source>
        <translation>N 皇后练习卷</translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>In a table: there is no queen on the board.</extracomment>
        <translation>无</translation>
    </message>
    <message>
        <source>reject</source>
        <extracomment>This and the next four are the events that a student writes into a trace table.</extracomment>
        <translation>排除</translation>
    </message>
    <message>
        <source>place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>得解</translation>
    </message>
    <message>
        <source>backtrack</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Trace the search</source>
        <translation>跟踪搜索过程</translation>
    </message>
    <message>
        <source>Complete the search tree</source>
        <translation>补全搜索树</translation>
    </message>
    <message>
        <source>Complete the board</source>
        <translation>补全棋盘</translation>
    </message>
    <message>
        <source>Strike out the squares</source>
        <translation>划掉格子</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Queens afterwards</source>
        <translation>此后的皇后位置</translation>
    </message>
    <message>
        <source>A tie goes to the top row and the left square.</source>
        <translation>并列时，取靠上的行、靠左的格子。</translation>
    </message>
    <message>
        <source>A tie goes to the left column and the top square.</source>
        <translation>并列时，取靠左的列、靠上的格子。</translation>
    </message>
    <message>
        <source>Once a queen has emptied any open row, the search backtracks, and names the top such row.</source>
        <translation>一旦某个待填行无格可放，就回溯，并指出其中最靠上的一行。</translation>
    </message>
    <message>
        <source>Once a queen has emptied any open column, the search backtracks, and names the leftmost such column.</source>
        <translation>一旦某个待填列无格可放，就回溯，并指出其中最靠左的一列。</translation>
    </message>
    <message>
        <source>A wave drops, all at once, each square that attacks every square left in another open row. The waves start afresh after each queen, and stop when one drops nothing or a row is empty.</source>
        <translation>每一轮同时筛除所有能攻击另一待填行全部剩余格的格子。每放一个皇后，都从第 1 轮重新开始，直到某一轮没有格子可筛除，或某行无格可放为止。</translation>
    </message>
    <message>
        <source>A wave drops, all at once, each square that attacks every square left in another open column. The waves start afresh after each queen, and stop when one drops nothing or a column is empty.</source>
        <translation>每一轮同时筛除所有能攻击另一待填列全部剩余格的格子。每放一个皇后，都从第 1 轮重新开始，直到某一轮没有格子可筛除，或某列无格可放为止。</translation>
    </message>
    <message>
        <source>In the rows without a queen, strike out every square that a queen attacks.</source>
        <translation>在没有皇后的各行中，划掉所有受攻击的格子。</translation>
    </message>
    <message>
        <source>In the columns without a queen, strike out every square that a queen attacks.</source>
        <translation>在没有皇后的各列中，划掉所有受攻击的格子。</translation>
    </message>
    <message>
        <source>Then write into each square that a wave drops the number of that wave.</source>
        <translation>然后在每个被筛除的格子里，写上它是第几轮筛除的。</translation>
    </message>
    <message>
        <source>Write into each box how many squares are left. Then say what the search does next: place (name the square) or backtrack (name the [row|column|rank|file]).</source>
        <translation>在各方框中填写剩余格的个数，再写出搜索的下一步：放置（写明哪一格）或回溯（写明哪一[行|列|行|列]）。</translation>
    </message>
    <message>
        <source>Next step, and where:</source>
        <translation>下一步及其位置：</translation>
    </message>
    <message>
        <source>Next: place at %1</source>
        <translation>下一步：放置，%1</translation>
    </message>
    <message>
        <source>Next: backtrack, [row|column|rank|file] %1 is empty</source>
        <translation>下一步：回溯，第 %1 [行|列|行|列]无格可放</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Trace as text</source>
        <translation>跟踪记录（文本）</translation>
    </message>
    <message>
        <source>Trace as JSON Lines</source>
        <translation>跟踪记录（JSON Lines）</translation>
    </message>
    <message>
        <source>Trace as CSV, for spreadsheets</source>
        <translation>跟踪记录（CSV，用于电子表格）</translation>
    </message>
    <message>
        <source>Lists of numbers</source>
        <translation>数字列表</translation>
    </message>
    <message>
        <source>CSV, for spreadsheets</source>
        <translation>CSV，用于电子表格</translation>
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
        <translation>字符棋盘</translation>
    </message>
    <message>
        <source>LeetCode array</source>
        <translation>LeetCode 数组</translation>
    </message>
    <message>
        <source>Chess squares</source>
        <translation>国际象棋坐标</translation>
    </message>
    <message>
        <source>C64 printout</source>
        <translation>C64 输出</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>%1: The text is too long for a page. Shorten it, or make a web page.</source>
        <translation>%1：文字太长，一页放不下。请缩短，或导出为网页。</translation>
    </message>
    <message>
        <source>At most %1 solutions can be copied. Export takes any number.</source>
        <translation>最多可复制 %1 个解。导出则不限数量。</translation>
    </message>
    <message>
        <source>A picture can be at most %1 pixels high. Choose a smaller width, or a PDF.</source>
        <translation>图片高度最大为 %1 像素。请减小宽度，或改用 PDF。</translation>
    </message>
    <message>
        <source>The document could not be started.</source>
        <translation>无法创建文档。</translation>
    </message>
    <message>
        <source>An animation can show at most %1 steps or solutions.</source>
        <translation>动画最多可显示 %1 个步骤或解。</translation>
    </message>
    <message>
        <source>A web page can hold at most %1 steps, solutions or notes.</source>
        <translation>网页最多可容纳 %1 个步骤、解或讲解。</translation>
    </message>
    <message>
        <source>One export can make at most %1 pages or files.</source>
        <translation>一次最多可导出 %1 个页面或文件。</translation>
    </message>
    <message>
        <source>A handout can hold at most %1 steps or notes.</source>
        <translation>讲义最多可容纳 %1 个步骤或讲解。</translation>
    </message>
    <message>
        <source>One picture can hold at most %1 notes or steps with panes; a PDF takes more.</source>
        <translation>一张图片最多可容纳 %1 个带窗格的讲解或步骤；PDF 可容纳更多。</translation>
    </message>
    <message>
        <source>Contact sheets can hold at most %1 boards.</source>
        <translation>缩略图页最多可容纳 %1 个棋盘。</translation>
    </message>
    <message>
        <source>One picture can hold at most %1 boards; a PDF takes more.</source>
        <translation>一张图片最多可容纳 %1 个棋盘；PDF 可容纳更多。</translation>
    </message>
    <message>
        <source>The width must be from %1 to %2 pixels.</source>
        <translation>宽度必须在 %1 到 %2 像素之间。</translation>
    </message>
    <message>
        <source>An animation can show at most %1 steps a second.</source>
        <translation>动画每秒最多可显示 %1 步。</translation>
    </message>
    <message>
        <source>%1: The text is too long for a slide. Shorten it, or make a web page.</source>
        <translation>%1：文字太长，一张幻灯片放不下。请缩短，或导出为网页。</translation>
    </message>
    <message>
        <source>To the start (Home)</source>
        <translation>回到开头（Home）</translation>
    </message>
    <message>
        <source>Previous note (Page Up)</source>
        <translation>上一条讲解（Page Up）</translation>
    </message>
    <message>
        <source>One step back (Left)</source>
        <translation>上一步（←）</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>One step on (Right)</source>
        <translation>下一步（→）</translation>
    </message>
    <message>
        <source>Next note (Page Down)</source>
        <translation>下一条讲解（Page Down）</translation>
    </message>
    <message>
        <source>To the end (End)</source>
        <translation>跳到结尾（End）</translation>
    </message>
    <message>
        <source>Place in the search</source>
        <translation>搜索进度</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>每秒步数</translation>
    </message>
    <message>
        <source>Space plays to the next note, the arrows step, and Page Up and Page Down go from note to note.</source>
        <translation>按空格键播放到下一条讲解，方向键单步查看，Page Up 和 Page Down 切换讲解。</translation>
    </message>
    <message>
        <source>Space plays, the arrows step, and Home and End go to the ends.</source>
        <translation>按空格键播放，方向键单步查看，Home 和 End 跳到开头和结尾。</translation>
    </message>
    <message>
        <source>This page needs JavaScript. Open it in a web browser.</source>
        <translation>本页需要 JavaScript，请用浏览器打开。</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>N-Queens</source>
        <translation>N 皇后</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message numerus="yes">
        <source>%# of these files already {exists|exist}, such as %1. Replace them?</source>
        <translation>
            <numerusform>其中 %# 个文件已存在，例如 %1。要替换吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Add &quot;(Language)&quot;, so that someone who cannot read this language finds the way out of it.</extracomment>
        <translation>语言 (Language)(&amp;G)</translation>
    </message>
    <message>
        <source>The language changes at the next start. Restart now? The lesson, any unsaved changes and your game stay as they are.</source>
        <translation>语言将在下次启动时更改。现在重启吗？课件、未保存的更改和当前棋局都会保留。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新启动</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>以后再说(&amp;L)</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Speak the language of the desktop</source>
        <translation>使用系统的语言</translation>
    </message>
    <message>
        <source>Use this language in the window and on all that it makes</source>
        <translation>窗口及其生成的所有内容都使用这种语言</translation>
    </message>
    <message>
        <source>Light or dark, like the rest of the desktop</source>
        <translation>随系统使用浅色或深色</translation>
    </message>
    <message>
        <source>Use the theme %1</source>
        <translation>使用“%1”主题</translation>
    </message>
    <message>
        <source>Fill by &amp;rows</source>
        <translation>按行放置(&amp;R)</translation>
    </message>
    <message>
        <source>One queen a row, from the top</source>
        <translation>每行一个皇后，从上到下</translation>
    </message>
    <message>
        <source>Fill by &amp;columns</source>
        <translation>按列放置(&amp;C)</translation>
    </message>
    <message>
        <source>One queen a column, from the left</source>
        <translation>每列一个皇后，从左到右</translation>
    </message>
    <message>
        <source>Number from &amp;1</source>
        <translation>从 1 起编号(&amp;1)</translation>
    </message>
    <message>
        <source>The first row and column are 1</source>
        <translation>首行和首列的编号为 1</translation>
    </message>
    <message>
        <source>Number from &amp;0</source>
        <translation>从 0 起编号(&amp;0)</translation>
    </message>
    <message>
        <source>The first row and column are 0</source>
        <translation>首行和首列的编号为 0</translation>
    </message>
    <message>
        <source>C&amp;hess coordinates</source>
        <translation>国际象棋坐标(&amp;H)</translation>
    </message>
    <message>
        <source>Files from a, ranks from the bottom</source>
        <translation>列从 a 起，行从下往上数</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>主题(&amp;H)</translation>
    </message>
    <message>
        <source>Con&amp;vention</source>
        <translation>行列约定(&amp;V)</translation>
    </message>
    <message>
        <source>Mark &amp;attacked squares</source>
        <translation>标出受攻击的格子(&amp;A)</translation>
    </message>
    <message>
        <source>Put a dot on every square that a queen attacks</source>
        <translation>在每个受攻击的格子上画一个圆点</translation>
    </message>
    <message>
        <source>Ani&amp;mate moves</source>
        <translation>动画效果(&amp;M)</translation>
    </message>
    <message>
        <source>It is a checkpoint of a newer nqueens. Upgrade to read it.</source>
        <translation>这是新版 nqueens 的检查点，请升级后读取。</translation>
    </message>
    <message>
        <source>It is not a checkpoint of nqueens.</source>
        <translation>这不是 nqueens 的检查点。</translation>
    </message>
    <message>
        <source>It is a checkpoint of a newer nqueens. Upgrade to resume it.</source>
        <translation>这是新版 nqueens 的检查点，请升级后继续。</translation>
    </message>
    <message>
        <source>It is the checkpoint of another count: %1.</source>
        <translation>这是另一次计数的检查点：%1。</translation>
    </message>
    <message>
        <source>The window needs a display, and none could be opened: check DISPLAY or, on Wayland, install qt6-wayland. The commands in --help need none.</source>
        <translation>窗口需要图形显示环境，但未能打开：请检查 DISPLAY；在 Wayland 下请安装 qt6-wayland。--help 中列出的命令不需要图形环境。</translation>
    </message>
    <message>
        <source>This will take about %1. Press Ctrl+C to stop.</source>
        <extracomment>%1 is a length of time, such as &quot;3 hours&quot;.</extracomment>
        <translation>大约需要 %1。按 Ctrl+C 可停止。</translation>
    </message>
    <message>
        <source>At its present pace, this will take about %1 more.</source>
        <extracomment>%1 is a length of time, such as &quot;3 hours&quot;.</extracomment>
        <translation>按目前的速度，大约还需要 %1。</translation>
    </message>
    <message>
        <source>Demand one or more solutions.</source>
        <translation>要求一个或多个解。</translation>
    </message>
    <message>
        <source>Demand every solution.</source>
        <translation>要求给出全部解。</translation>
    </message>
    <message>
        <source>Mark only the last board, as of a local search.</source>
        <translation>只批改最后一个棋盘，适用于局部搜索。</translation>
    </message>
    <message>
        <source>The answer is the number of solutions.</source>
        <translation>答案是解的个数。</translation>
    </message>
    <message>
        <source>Give only one of --any, --all, --last and --count.</source>
        <translation>--any、--all、--last 和 --count 只能指定一个。</translation>
    </message>
    <message>
        <source>Give the task that was set: --any, --all, --last or --count.</source>
        <translation>请指定作业的要求：--any、--all、--last 或 --count。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>A given queen, as 5,2 or b4. Repeatable.</source>
        <translation>预置皇后，如 5,2 或 b4。可多次指定。</translation>
    </message>
    <message>
        <source>SQUARE</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>A blocked square. Repeatable.</source>
        <translation>禁用格。可多次指定。</translation>
    </message>
    <message>
        <source>Fill the board by rows (default) or by columns.</source>
        <translation>按行（rows，默认）或按列（columns）放置。</translation>
    </message>
    <message>
        <source>Number rows and columns from 1 (default) or 0.</source>
        <translation>行和列从 1（默认）或 0 起编号。</translation>
    </message>
    <message>
        <source>%1 (default), %2.</source>
        <extracomment>The value that holds if none is given, and a list of the others.</extracomment>
        <translation>%1（默认）、%2。</translation>
    </message>
    <message>
        <source>The squares to try, in place of the method&apos;s: %1.</source>
        <translation>尝试哪些格子（取代方法本身的设置）：%1。</translation>
    </message>
    <message>
        <source>The row to fill next, in place of the method&apos;s: %1.</source>
        <translation>接着填哪一行（取代方法本身的设置）：%1。</translation>
    </message>
    <message>
        <source>The order of a row&apos;s squares: %1.</source>
        <translation>一行中各格的尝试顺序：%1。</translation>
    </message>
    <message>
        <source>Start at this one, counting from 1.</source>
        <translation>从第几个开始（从 1 数起）。</translation>
    </message>
    <message>
        <source>Stop after this many.</source>
        <translation>达到这个数量后停止。</translation>
    </message>
    <message>
        <source>How many threads to use. Default: the usable cores.</source>
        <translation>使用的线程数。默认：可用的核心数。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要写入的文件。</translation>
    </message>
    <message>
        <source>%1 is also an input, and would be lost. Write to another file.</source>
        <translation>%1 同时也是输入，会被覆盖。请写入其他文件。</translation>
    </message>
    <message>
        <source>--%1 needs a file of its own.</source>
        <translation>--%1 需要一个单独的文件。</translation>
    </message>
    <message>
        <source>%1%, about %2 left</source>
        <extracomment>%1 is a percentage, and %2 a length of time such as &quot;3 hours&quot;.</extracomment>
        <translation>%1%，还需约 %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 必须是 %2 到 %3 之间的整数，不能是“%4”。</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 up, not &apos;%3&apos;.</source>
        <translation>--%1 必须是不小于 %2 的整数，不能是“%3”。</translation>
    </message>
    <message>
        <source>The size must be a whole number from %1 to %2, not &apos;%3&apos;.</source>
        <translation>规模必须是 %1 到 %2 之间的整数，不能是“%3”。</translation>
    </message>
    <message>
        <source>There is no file in it.</source>
        <translation>其中没有文件。</translation>
    </message>
    <message>
        <source>Give at least one file or folder, or - for standard input.</source>
        <translation>请至少给出一个文件或文件夹，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>FILE...</source>
        <translation>文件...</translation>
    </message>
    <message>
        <source>Mark answers file by file: files, folders, zips, or - for standard input.</source>
        <translation>逐个文件批改答案：可以是文件、文件夹、zip 压缩包，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>The size that was set. Default: each file&apos;s own.</source>
        <translation>作业要求的规模。默认：以各文件为准。</translation>
    </message>
    <message numerus="yes">
        <source>A search is stopped after %# {queen|queens} placed; --budget changes that.</source>
        <translation>
            <numerusform>搜索在放置 %# 次皇后之后停止，可用 --budget 更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the counters of every named method.</source>
        <translation>显示各预设方法的计数。</translation>
    </message>
    <message>
        <source>Stop at the first solution.</source>
        <translation>找到第一个解就停止。</translation>
    </message>
    <message>
        <source>The most queens that one search may place. Default: %1.</source>
        <translation>每次搜索最多放置多少次皇后。默认：%1。</translation>
    </message>
    <message>
        <source>--part must look like 2/8, not &apos;%1&apos;.</source>
        <translation>--part 应形如 2/8，不能是“%1”。</translation>
    </message>
    <message>
        <source>The number of parts must be a whole number from %1 to %2, not &apos;%3&apos;.</source>
        <translation>份数必须是 %1 到 %2 之间的整数，不能是“%3”。</translation>
    </message>
    <message>
        <source>The number of parts must be a whole number from %1 up, not &apos;%2&apos;.</source>
        <translation>份数必须是不小于 %1 的整数，不能是“%2”。</translation>
    </message>
    <message>
        <source>The I of --part I/K must be a whole number from %1 to %2, not &apos;%3&apos;.</source>
        <translation>--part I/K 中的 I 必须是 %1 到 %2 之间的整数，不能是“%3”。</translation>
    </message>
    <message>
        <source>It is not a file that can be read.</source>
        <translation>这不是可读取的文件。</translation>
    </message>
    <message>
        <source>The count goes on, and tries again for a minute.</source>
        <translation>计数继续进行，并会在一分钟内不断重试。</translation>
    </message>
    <message>
        <source>Counting goes up to size %1. Each size takes about seven times as long as the last, and the counter&apos;s bit fields end there.</source>
        <translation>计数最大支持规模 %1。规模每加 1，用时约为原来的 7 倍，而且计数器的位域也已用尽。</translation>
    </message>
    <message>
        <source>--fundamental needs the whole count, so it cannot go with --part.</source>
        <translation>--fundamental 需要完整的计数，不能与 --part 一起使用。</translation>
    </message>
    <message>
        <source>--checkpoint needs a file of its own.</source>
        <translation>--checkpoint 需要一个单独的文件。</translation>
    </message>
    <message>
        <source>Count the solutions, up to size 24.</source>
        <translation>计算解的个数，最大规模为 24。</translation>
    </message>
    <message>
        <source>Count the symmetry classes.</source>
        <translation>计算对称类的个数。</translation>
    </message>
    <message>
        <source>Count only the I-th of K shares.</source>
        <translation>分成 K 份，只计算第 I 份。</translation>
    </message>
    <message>
        <source>Save progress here, and resume from it.</source>
        <translation>把进度保存到此文件，并从中继续。</translation>
    </message>
    <message>
        <source>--points must be a number above 0 and up to %1, not &apos;%2&apos;.</source>
        <translation>--points 必须是大于 0 且不超过 %1 的数，不能是“%2”。</translation>
    </message>
    <message>
        <source>Give one zip or folder with the work of the class.</source>
        <translation>请给出一个含有全班作业的 zip 压缩包或文件夹。</translation>
    </message>
    <message>
        <source>%1 is neither a zip nor a folder. `nqueens check` marks single files.</source>
        <translation>%1 既不是 zip 压缩包，也不是文件夹。批改单个文件请用 `nqueens check`。</translation>
    </message>
    <message>
        <source>The files cannot be grouped as &apos;%1&apos;. They can as: %2</source>
        <translation>文件不能按“%1”分组。可用的分组：%2</translation>
    </message>
    <message>
        <source>Or with --group %1: %2</source>
        <translation>或用 --group %1：%2</translation>
    </message>
    <message>
        <source>Name the column for the grades (--column). The sheet has: %1</source>
        <translation>请指定成绩所在的列（--column）。表中有：%1</translation>
    </message>
    <message>
        <source>The sheet&apos;s maximum is %1, but --points is %2.</source>
        <translation>表中的满分是 %1，但 --points 是 %2。</translation>
    </message>
    <message>
        <source>Give the size that was set (--size), or a --puzzle.</source>
        <translation>请给出作业要求的规模（--size）或题目（--puzzle）。</translation>
    </message>
    <message>
        <source>--column needs a --sheet.</source>
        <translation>--column 需要配合 --sheet。</translation>
    </message>
    <message>
        <source>CLASS</source>
        <translation>全班作业</translation>
    </message>
    <message>
        <source>Grade each student in a zip or a folder, as Moodle or Canvas gives it.</source>
        <translation>给 zip 压缩包或文件夹中的每名学生评分，可直接使用从 Moodle 或 Canvas 下载的文件。</translation>
    </message>
    <message>
        <source>The size that was set.</source>
        <translation>作业要求的规模。</translation>
    </message>
    <message>
        <source>The points for a correct answer. Default: 1.</source>
        <translation>答案正确时的得分。默认：1。</translation>
    </message>
    <message>
        <source>Also write a zip with a PDF for each student.</source>
        <translation>另外生成一个 zip 压缩包，每名学生一份 PDF。</translation>
    </message>
    <message>
        <source>Fill in this grade sheet from Moodle or Canvas.</source>
        <translation>填写这份来自 Moodle 或 Canvas 的成绩表。</translation>
    </message>
    <message>
        <source>The sheet&apos;s column for the grades.</source>
        <translation>表中填写成绩的列。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Another way to tell whose each file is.</source>
        <translation>用另一种方式判断文件属于谁。</translation>
    </message>
    <message>
        <source>For CSV: comma (default) or semicolon.</source>
        <translation>CSV 的分隔符：comma（默认）或 semicolon。</translation>
    </message>
    <message>
        <source>Give exactly one of --step, --steps, --solution, --solutions, --tree and --notes.</source>
        <translation>--step、--steps、--solution、--solutions、--tree 和 --notes 必须指定且只能指定一个。</translation>
    </message>
    <message>
        <source>--notes needs --puzzle and a lesson.</source>
        <translation>--notes 需要用 --puzzle 指定课件。</translation>
    </message>
    <message>
        <source>--%1 does not go with --notes, which were written for the lesson&apos;s own search.</source>
        <translation>--%1 不能与 --notes 一起使用，因为讲解是为课件本身的搜索编写的。</translation>
    </message>
    <message>
        <source>--%1 goes with --solution or --solutions.</source>
        <translation>--%1 需要与 --solution 或 --solutions 一起使用。</translation>
    </message>
    <message>
        <source>--%1 goes with --tree.</source>
        <translation>--%1 需要与 --tree 一起使用。</translation>
    </message>
    <message>
        <source>--%1 goes with --step, --steps or --notes.</source>
        <translation>--%1 需要与 --step、--steps 或 --notes 一起使用。</translation>
    </message>
    <message>
        <source>--%1 goes with --pane code or --notes.</source>
        <translation>--%1 需要与 --pane code 或 --notes 一起使用。</translation>
    </message>
    <message>
        <source>--%1 goes with --tree, --pane tree or --notes.</source>
        <translation>--%1 需要与 --tree、--pane tree 或 --notes 一起使用。</translation>
    </message>
    <message>
        <source>Give --%1 or --no-rejected, not both.</source>
        <translation>--%1 和 --no-rejected 只能指定一个。</translation>
    </message>
    <message>
        <source>--%1 must be a range such as 1-20, not &apos;%2&apos;.</source>
        <translation>--%1 必须是形如 1-20 的范围，不能是“%2”。</translation>
    </message>
    <message>
        <source>The end of --%1 must be a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 的终点必须是 %2 到 %3 之间的整数，不能是“%4”。</translation>
    </message>
    <message>
        <source>The end of --%1 must be a whole number from %2 up, not &apos;%3&apos;.</source>
        <translation>--%1 的终点必须是不小于 %2 的整数，不能是“%3”。</translation>
    </message>
    <message>
        <source>One step; 0 is the start.</source>
        <translation>某一步；0 表示开始。</translation>
    </message>
    <message>
        <source>A range of steps.</source>
        <translation>指定范围的步骤。</translation>
    </message>
    <message>
        <source>One solution.</source>
        <translation>某一个解。</translation>
    </message>
    <message>
        <source>A range of solutions.</source>
        <translation>指定范围的解。</translation>
    </message>
    <message>
        <source>The notes of the lesson that --puzzle names.</source>
        <translation>--puzzle 所指课件的讲解。</translation>
    </message>
    <message>
        <source>What stands beside the board of a step or a note.</source>
        <translation>步骤或讲解的棋盘旁边显示什么。</translation>
    </message>
    <message>
        <source>The code&apos;s language. Default: python.</source>
        <translation>代码的语言。默认：python。</translation>
    </message>
    <message>
        <source>The code&apos;s form.</source>
        <translation>代码的写法。</translation>
    </message>
    <message>
        <source>The search tree, to its end or up to --step. Past size 8, its top.</source>
        <translation>搜索树，画到结束或画到 --step 为止。规模大于 8 时只画顶部。</translation>
    </message>
    <message>
        <source>Number the tree&apos;s nodes by their visit, or by their place among all permutations.</source>
        <translation>按访问顺序或在全排列中的位置给结点编号。</translation>
    </message>
    <message>
        <source>How to draw the tree&apos;s nodes.</source>
        <translation>结点的画法。</translation>
    </message>
    <message>
        <source>How many levels of the tree to draw.</source>
        <translation>搜索树画多少层。</translation>
    </message>
    <message>
        <source>Draw the tree&apos;s rejected squares, however many there are.</source>
        <translation>在搜索树中画出排除的格子，无论有多少。</translation>
    </message>
    <message>
        <source>Leave out the tree&apos;s rejected squares.</source>
        <translation>在搜索树中省略排除的格子。</translation>
    </message>
    <message>
        <source>Count only the first solution of each symmetry class.</source>
        <translation>每个对称类只计第一个解。</translation>
    </message>
    <message>
        <source>light (default), dark, contrast, c64 or print.</source>
        <translation>light（默认）、dark、contrast、c64 或 print。</translation>
    </message>
    <message>
        <source>Which C64 display to draw.</source>
        <translation>绘制哪一种 C64 画面。</translation>
    </message>
    <message>
        <source>The width of a PNG, SVG or GIF.</source>
        <translation>PNG、SVG 或 GIF 的宽度。</translation>
    </message>
    <message>
        <source>PIXELS</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Name squares as in chess.</source>
        <translation>用国际象棋坐标表示格子。</translation>
    </message>
    <message>
        <source>Leave out the numbers around the board.</source>
        <translation>省略棋盘周围的编号。</translation>
    </message>
    <message>
        <source>Leave out the sentence.</source>
        <translation>省略说明文字。</translation>
    </message>
    <message>
        <source>Leave out the dots on attacked squares.</source>
        <translation>省略受攻击格子上的圆点。</translation>
    </message>
    <message>
        <source>--start must be greedy, random or a board such as &quot;2 4 1 3&quot;, not &apos;%1&apos;.</source>
        <translation>--start 必须是 greedy、random 或形如 &quot;2 4 1 3&quot; 的棋盘，不能是“%1”。</translation>
    </message>
    <message>
        <source>The size is missing: give a number from 1 to %1.</source>
        <translation>缺少规模：请给出 1 到 %1 之间的数。</translation>
    </message>
    <message>
        <source>Hill climbing and annealing take sizes from 1 to %1. Min-conflicts, with --method conflicts, goes up to %2.</source>
        <translation>爬山法和模拟退火支持的规模是 1 到 %1。最小冲突法（--method conflicts）最大支持 %2。</translation>
    </message>
    <message>
        <source>--queen and --block go up to size %1.</source>
        <translation>--queen 和 --block 最大支持规模 %1。</translation>
    </message>
    <message>
        <source>--sideways needs --method hill.</source>
        <translation>--sideways 需要与 --method hill 一起使用。</translation>
    </message>
    <message>
        <source>Unexpected &apos;%1&apos;: give one size, and put a start in quotes.</source>
        <translation>多余的“%1”：请只给出一个规模，开局要加引号。</translation>
    </message>
    <message>
        <source>A grid or a table goes up to size %1.</source>
        <translation>字符棋盘和表格最大支持规模 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %# {step|steps}, and verified.</source>
        <translation>
            <numerusform>用 %# 步解出，已验证。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not solved within the limit.</source>
        <translation>未能在步数上限内解出。</translation>
    </message>
    <message>
        <source>Not solved: stuck on a plateau.</source>
        <translation>未解出：陷入平台区。</translation>
    </message>
    <message>
        <source>Not solved: stuck in a local minimum.</source>
        <translation>未解出：陷入局部极小。</translation>
    </message>
    <message>
        <source>This proves nothing about whether there is a solution.</source>
        <translation>这不能说明是否有解。</translation>
    </message>
    <message>
        <source>too many to show; --format list gives them</source>
        <extracomment>Stands in place of the list of queens.</extracomment>
        <translation>太多，无法显示；可用 --format list 列出</translation>
    </message>
    <message>
        <source>Give only one of --trace, --table and --runs.</source>
        <translation>--trace、--table 和 --runs 只能指定一个。</translation>
    </message>
    <message>
        <source>Find one solution by local search, for up to ten million queens.</source>
        <translation>用局部搜索求一个解，最多一千万个皇后。</translation>
    </message>
    <message>
        <source>conflicts (default), hill or anneal.</source>
        <translation>conflicts（默认）、hill 或 anneal。</translation>
    </message>
    <message>
        <source>greedy, random, or a board such as &quot;2 4 1 3&quot;.</source>
        <translation>greedy、random 或形如 &quot;2 4 1 3&quot; 的棋盘。</translation>
    </message>
    <message>
        <source>Decides every random choice. Default: 1.</source>
        <translation>决定所有随机选择。默认：1。</translation>
    </message>
    <message>
        <source>Let hill climbing make this many equal moves in a row.</source>
        <translation>允许爬山法连续侧向移动的次数。</translation>
    </message>
    <message>
        <source>When it ends unsolved, start again up to this often.</source>
        <translation>未解出时最多重启的次数。</translation>
    </message>
    <message>
        <source>The most steps after each start.</source>
        <translation>每次开局后的步数上限。</translation>
    </message>
    <message>
        <source>STEPS</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>List the steps.</source>
        <translation>列出步骤。</translation>
    </message>
    <message>
        <source>Show the pairs after each move from the start.</source>
        <translation>显示从开局出发、每种走法之后的冲突数。</translation>
    </message>
    <message>
        <source>Run this often, and show how many were solved.</source>
        <translation>运行指定的次数，并显示解出了多少次。</translation>
    </message>
    <message>
        <source>List the solutions, in search order.</source>
        <translation>按搜索顺序列出解。</translation>
    </message>
    <message>
        <source>Keep the first solution of each symmetry class.</source>
        <translation>每个对称类只保留第一个解。</translation>
    </message>
    <message>
        <source>The C64 program knows only the plain method.</source>
        <translation>C64 程序只支持朴素回溯。</translation>
    </message>
    <message>
        <source>Show the counters of the whole search.</source>
        <translation>显示整个搜索的计数。</translation>
    </message>
    <message>
        <source>%1 and %2 belong to different counts: the size, the puzzle or the number of parts differs.</source>
        <translation>%1 和 %2 不属于同一次计数：规模、题目或份数不同。</translation>
    </message>
    <message>
        <source>%1 and %2 are both part %3.</source>
        <translation>%1 和 %2 都是第 %3 份。</translation>
    </message>
    <message numerus="yes">
        <source>There is no total, because %# {part is|parts are} missing or unfinished: %1.</source>
        <extracomment>%1 lists the numbers of those parts.</extracomment>
        <translation>
            <numerusform>无法求和，因为有 %# 份缺失或未完成：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the checkpoint of every part.</source>
        <translation>请给出每一份的检查点。</translation>
    </message>
    <message>
        <source>Add up the parts of a count from their checkpoints, if all are finished.</source>
        <translation>各份计数都完成后，根据检查点求和。</translation>
    </message>
    <message>
        <source>List the steps of the search.</source>
        <translation>列出搜索的步骤。</translation>
    </message>
    <message>
        <source>Give --size or a file, not both.</source>
        <translation>--size 和文件只能指定一个。</translation>
    </message>
    <message>
        <source>[LESSON]</source>
        <translation>[课件]</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>打开窗口。</translation>
    </message>
    <message>
        <source>The board&apos;s size, from 1 to 32.</source>
        <translation>棋盘规模，1 到 32。</translation>
    </message>
    <message>
        <source>Start at this step.</source>
        <translation>从这一步开始。</translation>
    </message>
    <message>
        <source>Start in the full-screen presentation.</source>
        <translation>启动后进入全屏演示。</translation>
    </message>
    <message>
        <source>Start playing at once.</source>
        <translation>启动后立即播放。</translation>
    </message>
    <message>
        <source>light, dark, contrast or c64.</source>
        <translation>light、dark、contrast 或 c64。</translation>
    </message>
    <message>
        <source>--kind is missing: give trace, tree, complete or strike.</source>
        <translation>缺少 --kind：请指定 trace、tree、complete 或 strike。</translation>
    </message>
    <message>
        <source>--kind must be one of trace, tree, complete, strike, or several with commas, not &apos;%1&apos;.</source>
        <translation>--kind 必须是 trace、tree、complete、strike 中的一个或多个（用逗号分隔），不能是“%1”。</translation>
    </message>
    <message>
        <source>--kind names %1 twice.</source>
        <translation>--kind 中 %1 出现了两次。</translation>
    </message>
    <message>
        <source>Give --rejected or --no-rejected, not both.</source>
        <translation>--rejected 和 --no-rejected 只能指定一个。</translation>
    </message>
    <message>
        <source>--%1 goes with --kind trace.</source>
        <translation>--%1 需要与 --kind trace 一起使用。</translation>
    </message>
    <message>
        <source>-o, and --key if given, need a file that ends in .pdf.</source>
        <translation>-o 和 --key（如果指定）的文件必须以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Give --repeat, or ask for fewer or for a larger size.</source>
        <translation>请加上 --repeat，或减少套数，或增大规模。</translation>
    </message>
    <message>
        <source>Make worksheets and their answer key, as PDF.</source>
        <translation>生成 PDF 格式的练习卷和参考答案。</translation>
    </message>
    <message>
        <source>What the student completes. Join several with commas.</source>
        <translation>题型。多种题型用逗号分隔。</translation>
    </message>
    <message>
        <source>How many different variants. Default: 1.</source>
        <translation>生成多少套不同的题。默认：1。</translation>
    </message>
    <message>
        <source>The same seed gives the same sheets. Default: 1.</source>
        <translation>种子相同，练习卷就相同。默认：1。</translation>
    </message>
    <message>
        <source>Repeat the variants if the size has too few.</source>
        <translation>该规模的题不够时，允许重复。</translation>
    </message>
    <message>
        <source>Give each rejected square a row in a trace.</source>
        <translation>跟踪表中列出每个排除的格子。</translation>
    </message>
    <message>
        <source>Leave the rejected squares out of a trace, which is the default.</source>
        <translation>跟踪表中省略排除的格子（默认）。</translation>
    </message>
    <message>
        <source>The course&apos;s title.</source>
        <translation>课程名称。</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>The date, as it should be printed.</source>
        <translation>日期，按原样打印。</translation>
    </message>
    <message>
        <source>What each exercise is worth.</source>
        <translation>每题的分值。</translation>
    </message>
    <message>
        <source>Your own instructions, above the task.</source>
        <translation>自己编写的答题说明，放在题目上方。</translation>
    </message>
    <message>
        <source>The file for the answers.</source>
        <translation>参考答案的文件。</translation>
    </message>
    <message>
        <source>Usage: nqueens %1 %2 [OPTIONS]</source>
        <translation>用法：nqueens %1 %2 [选项]</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>The language: %1.</source>
        <translation>语言：%1。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version and the vector instructions in use.</source>
        <translation>显示版本和所用的向量指令集。</translation>
    </message>
    <message>
        <source>Commands, which need no display and each have a --help:</source>
        <translation>命令（不需要图形环境，各有自己的 --help）：</translation>
    </message>
    <message>
        <source>NQUEENS_SIMD must be avx512, avx2, sse4, ssse3 or none, not &apos;%1&apos;.</source>
        <translation>NQUEENS_SIMD 必须是 avx512、avx2、sse4、ssse3 或 none，不能是“%1”。</translation>
    </message>
    <message>
        <source>nqueens %1 (vector instructions: %2)
</source>
        <translation>nqueens %1（向量指令集：%2）
</translation>
    </message>
    <message>
        <source>The system could not carry on: %1.</source>
        <translation>系统无法继续运行：%1。</translation>
    </message>
    <message>
        <source>Squares: %1.</source>
        <translation>所在格子：%1。</translation>
    </message>
    <message>
        <source>Columns, row by row: %1.</source>
        <translation>各行皇后的列号：%1。</translation>
    </message>
    <message>
        <source>Rows, column by column: %1.</source>
        <translation>各列皇后的行号：%1。</translation>
    </message>
    <message>
        <source>The end is out of reach: of about %1 steps, fewer than one in %2 have been seen.</source>
        <extracomment>Both are large numbers, such as 1.5 × 10¹⁴.</extracomment>
        <translation>终点遥不可及：约 %1 步中，已看过的不到 %2 分之一。</translation>
    </message>
    <message>
        <source>Tried, and attacked</source>
        <translation>试过，受攻击</translation>
    </message>
    <message>
        <source>The attacker</source>
        <translation>攻击者</translation>
    </message>
    <message>
        <source>Explored in vain</source>
        <translation>探索过，无解</translation>
    </message>
    <message>
        <source>Led to a solution</source>
        <translation>通向了解</translation>
    </message>
    <message>
        <source>Moves next</source>
        <translation>下一个移动</translation>
    </message>
    <message>
        <source>Attacked, not yet tried</source>
        <translation>受攻击，尚未尝试</translation>
    </message>
    <message>
        <source>Struck out by a queen</source>
        <translation>被皇后划掉</translation>
    </message>
    <message>
        <source>Squares left to try</source>
        <translation>还可尝试的格子数</translation>
    </message>
    <message>
        <source>No solution yet</source>
        <translation>还没有解</translation>
    </message>
    <message numerus="yes">
        <source>… %# {more|more} …</source>
        <translation>
            <numerusform>… 另有 %# 个 …</numerusform>
        </translation>
    </message>
    <message>
        <source>Let the queens slide, and leave trails at speed</source>
        <translation>让皇后滑动，高速时留下轨迹</translation>
    </message>
    <message>
        <source>Steps a second in a GIF or a web page, guided or c64. Default: 4.</source>
        <translation>GIF 或网页的每秒步数、guided 或 c64。默认：4。</translation>
    </message>
    <message>
        <source>Steps a second, guided, max or c64.</source>
        <translation>每秒步数、guided、max 或 c64。</translation>
    </message>
    <message>
        <source>Trying all that follows from the first queen.</source>
        <translation>正在尝试第一个皇后之后的所有可能。</translation>
    </message>
    <message numerus="yes">
        <source>Trying all that follows from the first %# {queen|queens}.</source>
        <translation>
            <numerusform>正在尝试前 %# 个皇后之后的所有可能。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped by that wave</source>
        <translation>被该轮筛除</translation>
    </message>
    <message>
        <source>Table of all methods</source>
        <translation>各方法对照表</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The results appear as the race finds them.</source>
        <translation>结果会随着比赛进行而显示。</translation>
    </message>
    <message numerus="yes">
        <source>The page jumps over %# long {gap|gaps}, straight to {note|notes} %1.</source>
        <translation>
            <numerusform>网页跳过 %# 段很长的过程，直接到第 %1 条讲解。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# greedy {start|starts}</source>
        <translation>
            <numerusform>%# 次贪心开局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# random {start|starts}</source>
        <translation>
            <numerusform>%# 次随机开局</numerusform>
        </translation>
    </message>
    <message>
        <source>%1-queens-runs</source>
        <translation>%1-皇后-多次运行</translation>
    </message>
    <message>
        <source>Solution %1, turned and mirrored</source>
        <translation>第 %1 个解的旋转与镜像</translation>
    </message>
    <message>
        <source>--temperature needs --method anneal.</source>
        <translation>--temperature 需要 --method anneal。</translation>
    </message>
    <message>
        <source>--temperature must be two numbers from 1000 down to 0.001, such as 2,0.05, not &apos;%1&apos;.</source>
        <translation>--temperature 必须是从 1000 到 0.001 由高到低的两个数，如 2,0.05，不能是“%1”。</translation>
    </message>
    <message>
        <source>The first and the last of annealing. Default: 1,0.05.</source>
        <translation>模拟退火的初始温度和最终温度。默认：1,0.05。</translation>
    </message>
    <message>
        <source>FIRST,LAST</source>
        <translation>初始,最终</translation>
    </message>
    <message>
        <source>LaTeX picture (TikZ)</source>
        <translation>LaTeX 图（TikZ）</translation>
    </message>
    <message>
        <source>LaTeX takes only boards, of up to size %1.</source>
        <translation>LaTeX 只支持棋盘，规模最大为 %1。</translation>
    </message>
    <message>
        <source>A poster can hold at most %1 boards.</source>
        <translation>一张海报最多容纳 %1 个棋盘。</translation>
    </message>
    <message>
        <source>--%1 goes with --layout poster.</source>
        <translation>--%1 需与 --layout poster 一起使用。</translation>
    </message>
    <message>
        <source>--%1 goes with steps or solutions.</source>
        <translation>--%1 只能用于步骤或解。</translation>
    </message>
    <message>
        <source>Give -o and a file that ends in .png, .svg, .pdf, .gif, .html or .tex.</source>
        <translation>请给出 -o 和一个以 .png、.svg、.pdf、.gif、.html 或 .tex 结尾的文件。</translation>
    </message>
    <message>
        <source>A poster shows solutions, as PDF, SVG or PNG.</source>
        <translation>海报用于显示解，格式为 PDF、SVG 或 PNG。</translation>
    </message>
    <message>
        <source>Several on a page, one a page or file, or all on one poster.</source>
        <translation>每页多个、每页或每个文件一个，或全部放在一张海报上。</translation>
    </message>
    <message>
        <source>The size of the poster.</source>
        <translation>海报的尺寸。</translation>
    </message>
    <message>
        <source>Draw just the board and the queens.</source>
        <translation>只绘制棋盘和皇后。</translation>
    </message>
    <message>
        <source>Note %1 of %2</source>
        <translation>第 %1 条讲解，共 %2 条</translation>
    </message>
    <message numerus="yes">
        <source>A list of %# {queen|queens} needs numbers from %1 to %2, not %3.</source>
        <translation>
            <numerusform>%# 个皇后的列表需要 %1 到 %2 之间的数，而不是 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>This board is unclear. Write it with . for an empty square, Q for a queen and * for a blocked square.</source>
        <translation>这个棋盘不明确。请用 . 表示空格，Q 表示皇后，* 表示禁用格。</translation>
    </message>
    <message>
        <source>It holds no board, such as a grid, [2 4 1 3] or b4 d3 a2 c1.</source>
        <translation>其中没有棋盘，例如网格、[2 4 1 3] 或 b4 d3 a2 c1。</translation>
    </message>
    <message>
        <source>It holds more boards than can be read at once.</source>
        <translation>其中的棋盘太多，无法一次读取。</translation>
    </message>
    <message>
        <source>Size %1, filtered to the first solution of each symmetric class</source>
        <translation>规模 %1，仅每个对称解类的第一个解</translation>
    </message>
    <message>
        <source>Size %1, filtered to the symmetric solutions</source>
        <translation>规模 %1，仅对称解</translation>
    </message>
    <message numerus="yes">
        <source>Size %1, filtered to the first of each symmetric class, with {a queen|queens} at %2</source>
        <translation>
            <numerusform>规模 %1，仅每个对称解类的第一个解，皇后位于 %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Size %1, filtered to symmetric solutions with {a queen|queens} at %2</source>
        <translation>
            <numerusform>规模 %1，仅皇后位于 %2 的对称解</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no symmetric solution %1: the puzzle has %2.</source>
        <translation>没有第 %1 个对称解：这道题共有 %2 个。</translation>
    </message>
    <message numerus="yes">
        <source>%# {queen|queens}: selected solutions</source>
        <translation>
            <numerusform>%# 皇后：选中的解</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %# {board|boards}. Several can be opened only if all are solutions of one size.</source>
        <translation>
            <numerusform>其中有 %# 个棋盘。只有全部是同一规模的解时，才能同时打开多个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The board has size %1, and the most is %2. Only Repair takes a larger one, as its start.</source>
        <translation>棋盘规模为 %1，上限是 %2。只有“修复”可以用更大的棋盘作为起点。</translation>
    </message>
    <message numerus="yes">
        <source>It holds %# {board|boards}, and a puzzle is one.</source>
        <translation>
            <numerusform>其中有 %# 个棋盘，而一道题只能有一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its pairs could be queens or blocked squares. Give them with --queen or --block, or as a grid with Q or *.</source>
        <translation>这些数对可能是皇后，也可能是禁用格。请用 --queen 或 --block 给出，或写成带 Q 或 * 的网格。</translation>
    </message>
    <message numerus="yes">
        <source>It holds %# {board|boards}, and a start is one.</source>
        <translation>
            <numerusform>其中有 %# 个棋盘，而起点只能有一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep the solutions that a half turn leaves unchanged.</source>
        <translation>只保留旋转半圈后不变的解。</translation>
    </message>
    <message>
        <source>prg does not take &apos;%1&apos;. Name the file with -o; the program itself asks for the size.</source>
        <translation>prg 不接受“%1”。请用 -o 指定文件；棋盘大小由程序自己询问。</translation>
    </message>
    <message>
        <source>-o needs a file that ends in .prg.</source>
        <translation>-o 需要以 .prg 结尾的文件。</translation>
    </message>
    <message>
        <source>Write a program for a Commodore 64 or its emulator.</source>
        <translation>写出可在 Commodore 64 或其模拟器上运行的程序。</translation>
    </message>
    <message>
        <source>Write the BASIC program in place of the machine code.</source>
        <translation>写出 BASIC 程序，而不是机器码。</translation>
    </message>
    <message>
        <source>Our machine code</source>
        <translation>我们的机器码</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>这台电脑</translation>
    </message>
    <message>
        <source>Sizes 4 to 12 only</source>
        <translation>仅限规模 4 到 12</translation>
    </message>
    <message>
        <source>A stripe more takes ten times as long.</source>
        <translation>每多一条，时间就是十倍。</translation>
    </message>
    <message>
        <source>Machine code (.prg)</source>
        <translation>机器码（.prg）</translation>
    </message>
    <message>
        <source>BASIC (.prg)</source>
        <translation>BASIC 程序（.prg）</translation>
    </message>
    <message>
        <source>A program</source>
        <translation>一个程序</translation>
    </message>
    <message>
        <source>Open it in an emulator such as VICE, or load it on a real C64.</source>
        <translation>请用 VICE 等模拟器打开，或载入真正的 C64。</translation>
    </message>
    <message>
        <source>A program for a real C64</source>
        <translation>供真正的 C64 运行的程序</translation>
    </message>
    <message>
        <source>Give the C64 screen scan lines and a glow.</source>
        <translation>为 C64 屏幕加上扫描线和微光。</translation>
    </message>
    <message>
        <source>&amp;Follow a program</source>
        <translation>跟踪程序(&amp;F)</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>The program counts from 0, and this report from 1. --base 0 changes that.</source>
        <translation>程序从 0 开始编号，本报告从 1 开始。可用 --base 0 更改。</translation>
    </message>
    <message>
        <source>The program&apos;s output</source>
        <translation>程序的输出</translation>
    </message>
    <message>
        <source>Output of %1</source>
        <translation>%1 的输出</translation>
    </message>
    <message>
        <source>Give one file with a program&apos;s output, or - for standard input.</source>
        <translation>请指定一个含有程序输出的文件，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>Find where a program&apos;s search goes wrong, from the boards that it prints.</source>
        <translation>根据程序输出的棋盘，找出它的搜索错在哪里。</translation>
    </message>
    <message>
        <source>The board&apos;s size. Default: what the output shows.</source>
        <translation>棋盘的规模。默认：根据输出推断。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no command, and not one file that exists. The commands are solve, trace, stats, compare, count, sum, repair, render, worksheet, check, mark, follow and prg.</source>
        <translation>“%1”既不是命令，也不是一个已有的文件。可用命令：solve、trace、stats、compare、count、sum、repair、render、worksheet、check、mark、follow 和 prg。</translation>
    </message>
    <message>
        <source>Watch the search that a program prints. - is standard input.</source>
        <translation>观看程序输出的搜索过程。- 表示标准输入。</translation>
    </message>
    <message>
        <source>Doornbos&apos;s BASIC</source>
        <extracomment>These three stand on the C64 screen, in two lines of 12 letters.</extracomment>
        <translation>Doornbos 的 BASIC</translation>
    </message>
    <message>
        <source>This is our own program. The counters and the time of this mode are those of Michael Doornbos&apos;s.</source>
        <translation>这是我们自己的程序。本模式的计数器和时间来自 Michael Doornbos 的程序。</translation>
    </message>
    <message>
        <source>A lesson, or a file with one board, in place of N.</source>
        <translation>用课件或只含一个棋盘的文件代替 N。</translation>
    </message>
    <message>
        <source>Draw steps, solutions, the tree or a lesson as PNG, SVG, PDF, GIF, HTML or LaTeX.</source>
        <translation>把步骤、解、搜索树或课件绘制成 PNG、SVG、PDF、GIF、HTML 或 LaTeX。</translation>
    </message>
    <message>
        <source>queens-lesson</source>
        <translation>皇后-课件</translation>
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
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
</context>
<context>
    <name>TreeFields</name>
    <message>
        <source>Re&amp;jected squares</source>
        <translation>排除的格子(&amp;J)</translation>
    </message>
    <message>
        <source>Draw the rejected squares as leaves</source>
        <translation>把排除的格子画成叶结点</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>圆圈</translation>
    </message>
    <message>
        <source>Small boards</source>
        <translation>小棋盘</translation>
    </message>
    <message>
        <source>Not numbered</source>
        <translation>不编号</translation>
    </message>
    <message>
        <source>In the order of their visit</source>
        <translation>按访问顺序</translation>
    </message>
    <message>
        <source>By place among permutations</source>
        <translation>按在排列树中的位置</translation>
    </message>
    <message>
        <source>As deep as fits</source>
        <translation>能画多深就画多深</translation>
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
            <numerusform>%1 年</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {day|days}</source>
        <translation>
            <numerusform>%1 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {hour|hours}</source>
        <translation>
            <numerusform>%1 小时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {minute|minutes}</source>
        <translation>
            <numerusform>%1 分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {second|seconds}</source>
        <translation>
            <numerusform>%1 秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {millisecond|milliseconds}</source>
        <translation>
            <numerusform>%1 毫秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {microsecond|microseconds}</source>
        <translation>
            <numerusform>%1 微秒</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nqueens::C64Tracker</name>
    <message>
        <source>The C64&apos;s counters and time are worked out for whole runs up to size 13.</source>
        <translation>C64 的完整运行计数和用时，最大算到规模 13。</translation>
    </message>
    <message>
        <source>Doornbos&apos;s BASIC needs %1, our machine code %2, and this computer %3.</source>
        <translation>Doornbos 的 BASIC 需要 %1，我们的机器码需要 %2，这台电脑需要 %3。</translation>
    </message>
    <message>
        <source>Doornbos&apos;s BASIC needs %1, and this computer %2.</source>
        <translation>Doornbos 的 BASIC 需要 %1，这台电脑需要 %2。</translation>
    </message>
</context>
<context>
    <name>nqueens::C64View</name>
    <message>
        <source>C64 screen</source>
        <translation>C64 屏幕</translation>
    </message>
    <message>
        <source>C&amp;64 mode</source>
        <translation>C64 模式(&amp;6)</translation>
    </message>
    <message>
        <source>Show the search on a Commodore 64</source>
        <translation>在 Commodore 64 上显示搜索</translation>
    </message>
    <message>
        <source>C64</source>
        <translation>C64</translation>
    </message>
    <message>
        <source>C64 te&amp;xt display</source>
        <translation>C64 文本画面(&amp;X)</translation>
    </message>
    <message>
        <source>Switch between the graphics and the original&apos;s text</source>
        <translation>在图形画面和原程序的文本画面之间切换</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>C64 &amp;new run</source>
        <translation>C64 重新运行(&amp;N)</translation>
    </message>
    <message>
        <source>Type a size at the machine&apos;s prompt</source>
        <translation>在 C64 的提示符后输入规模</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>C64 CR&amp;T look</source>
        <translation>C64 显像管效果(&amp;T)</translation>
    </message>
    <message>
        <source>Give the screen scan lines and a slight glow</source>
        <translation>为屏幕加上扫描线和微光</translation>
    </message>
    <message>
        <source>Real speed</source>
        <translation>真实速度</translation>
    </message>
</context>
<context>
    <name>nqueens::CodePane</name>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>This code is for an empty board: it leaves out given queens and blocked squares.</source>
        <translation>这段代码针对空棋盘，不考虑预置皇后和禁用格。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language of the code</source>
        <translation>代码的语言</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>写法</translation>
    </message>
    <message>
        <source>Search by recursion or with a loop</source>
        <translation>用递归还是用循环来搜索</translation>
    </message>
    <message>
        <source>Recursive</source>
        <translation>递归</translation>
    </message>
    <message>
        <source>Iterative</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>Copy the program</source>
        <translation>复制程序</translation>
    </message>
    <message>
        <source>Copy the complete program</source>
        <translation>复制完整的程序</translation>
    </message>
    <message>
        <source>Save the program…</source>
        <translation>保存程序…</translation>
    </message>
    <message>
        <source>Save the complete program</source>
        <translation>保存完整的程序</translation>
    </message>
    <message>
        <source>Call stack or variables</source>
        <translation>调用栈或变量</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>保存程序</translation>
    </message>
</context>
<context>
    <name>nqueens::CodeView</name>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Click a line to pause there</source>
        <translation>单击某一行，可在该处暂停</translation>
    </message>
    <message>
        <source>resumes</source>
        <extracomment>A tag on the line of code at which the search goes on after a backtrack.</extracomment>
        <translation>由此继续</translation>
    </message>
</context>
<context>
    <name>nqueens::Collection</name>
    <message>
        <source>None found yet</source>
        <translation>还没有找到解</translation>
    </message>
    <message numerus="yes">
        <source>%1 found, in %# {class|classes}</source>
        <translation>
            <numerusform>已找到 %1 个解，分属 %# 类</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 found, %3 of %# {class|classes}</source>
        <translation>
            <numerusform>已找到 %1 / %2 个解，%3 / %# 类</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings cannot be written.</source>
        <translation>无法写入设置。</translation>
    </message>
    <message>
        <source>The solutions that you found could not be saved. Quit without them?</source>
        <translation>你找到的解未能保存。仍要退出吗？</translation>
    </message>
</context>
<context>
    <name>nqueens::ComparePage</name>
    <message>
        <source>Compar&amp;e</source>
        <translation>比较(&amp;E)</translation>
    </message>
    <message>
        <source>Watch two methods side by side</source>
        <translation>并排观看两种方法</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>方法比较</translation>
    </message>
    <message>
        <source>&amp;Left board</source>
        <translation>左侧棋盘(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Right board</source>
        <translation>右侧棋盘(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Table and chart</source>
        <translation>表格和图表(&amp;T)</translation>
    </message>
    <message>
        <source>Show all methods under the two boards</source>
        <translation>在两个棋盘下方显示所有方法</translation>
    </message>
    <message>
        <source>Chart the &amp;whole search</source>
        <translation>图表显示整个搜索(&amp;W)</translation>
    </message>
    <message>
        <source>Chart the queens placed in all, and not only to the first solution</source>
        <translation>图表显示总放置次数，而不只是到第一个解为止</translation>
    </message>
    <message>
        <source>Method of the left board</source>
        <translation>左侧棋盘的方法</translation>
    </message>
    <message>
        <source>Method of the right board</source>
        <translation>右侧棋盘的方法</translation>
    </message>
    <message>
        <source>Choose this board&apos;s method</source>
        <translation>选择这个棋盘的方法</translation>
    </message>
    <message>
        <source>Table of all methods</source>
        <translation>各方法对照表</translation>
    </message>
    <message>
        <source>The queens that each method places on this puzzle, to its first solution and in all</source>
        <translation>各方法解此题的放置次数：到第一个解为止的次数和总次数</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The comparison</source>
        <translation>比较结果</translation>
    </message>
    <message>
        <source>The next note is on another comparison.</source>
        <translation>下一条讲解在另一个对比中。</translation>
    </message>
</context>
<context>
    <name>nqueens::ControlBar</name>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>From one step in two seconds to top speed (+ and -)</source>
        <translation>从两秒一步到最快（+ 和 -）</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>方法(&amp;M)</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Choose the method: how the search prunes and chooses</source>
        <translation>选择方法：搜索如何剪枝、如何选择</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>棋盘规模</translation>
    </message>
    <message>
        <source>The number of queens, from 1 to %1</source>
        <translation>皇后的个数，1 到 %1</translation>
    </message>
</context>
<context>
    <name>nqueens::CounterStrip</name>
    <message>
        <source>Counters</source>
        <translation>计数</translation>
    </message>
</context>
<context>
    <name>nqueens::EditBoard</name>
    <message>
        <source>Puzzle board</source>
        <translation>题目棋盘</translation>
    </message>
</context>
<context>
    <name>nqueens::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Coordinates</source>
        <translation>坐标(&amp;C)</translation>
    </message>
    <message>
        <source>Number the rows and columns</source>
        <translation>标出行号和列号</translation>
    </message>
    <message>
        <source>Se&amp;ntence</source>
        <translation>说明文字(&amp;N)</translation>
    </message>
    <message>
        <source>Say under the board what it shows</source>
        <translation>在棋盘下方加上说明</translation>
    </message>
    <message>
        <source>Several on a page</source>
        <translation>每页多个</translation>
    </message>
    <message>
        <source>One a page or file</source>
        <translation>每页或每个文件一个</translation>
    </message>
    <message>
        <source>Slides, one for each note</source>
        <translation>幻灯片，每条讲解一张</translation>
    </message>
    <message>
        <source>Handout, several on a page</source>
        <translation>讲义，每页多条</translation>
    </message>
    <message>
        <source>The tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>From 1</source>
        <translation>从 1 起</translation>
    </message>
    <message>
        <source>From 0</source>
        <translation>从 0 起</translation>
    </message>
    <message>
        <source>Chess coordinates</source>
        <translation>国际象棋坐标</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>The first step or solution</source>
        <translation>从哪一步或哪个解开始</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>The last step or solution</source>
        <translation>到哪一步或哪个解结束</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>内容(&amp;W)</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>要导出的内容</translation>
    </message>
    <message>
        <source>F&amp;rom</source>
        <translation>范围(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>The kind of file</source>
        <translation>文件类型</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>版式(&amp;L)</translation>
    </message>
    <message>
        <source>How several boards are set out</source>
        <translation>多个棋盘如何排列</translation>
    </message>
    <message>
        <source>La&amp;yout</source>
        <translation>版式(&amp;Y)</translation>
    </message>
    <message>
        <source>How the notes are set out</source>
        <translation>讲解如何排列</translation>
    </message>
    <message>
        <source>&amp;Beside it</source>
        <translation>棋盘旁(&amp;B)</translation>
    </message>
    <message>
        <source>What stands beside the board</source>
        <translation>棋盘旁边显示什么</translation>
    </message>
    <message>
        <source>N&amp;odes</source>
        <translation>结点(&amp;O)</translation>
    </message>
    <message>
        <source>How the nodes are drawn</source>
        <translation>结点的画法</translation>
    </message>
    <message>
        <source>Ord&amp;er</source>
        <translation>序号(&amp;E)</translation>
    </message>
    <message>
        <source>How the nodes are numbered</source>
        <translation>结点如何编号</translation>
    </message>
    <message>
        <source>De&amp;pth</source>
        <translation>深度(&amp;P)</translation>
    </message>
    <message>
        <source>How many levels are drawn</source>
        <translation>画多少层</translation>
    </message>
    <message>
        <source>N&amp;umbers</source>
        <translation>行列号(&amp;U)</translation>
    </message>
    <message>
        <source>How rows and columns are named</source>
        <translation>行和列如何编号</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>The picture&apos;s colours</source>
        <translation>图片的配色</translation>
    </message>
    <message>
        <source>Wi&amp;dth</source>
        <translation>宽度(&amp;D)</translation>
    </message>
    <message>
        <source>The picture&apos;s width</source>
        <translation>图片的宽度</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>速度(&amp;S)</translation>
    </message>
    <message>
        <source>How fast it plays</source>
        <translation>播放的速度</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Write the file</source>
        <translation>写入文件</translation>
    </message>
    <message>
        <source>As in the lesson</source>
        <translation>与课件相同</translation>
    </message>
    <message>
        <source>As in the window</source>
        <translation>与窗口相同</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The range needs two whole numbers from %1 up, the smaller first.</source>
        <translation>范围应为两个不小于 %1 的整数，较小的在前。</translation>
    </message>
    <message>
        <source>%1-handout</source>
        <translation>%1-讲义</translation>
    </message>
    <message>
        <source>%1. Making the preview…</source>
        <translation>%1。正在生成预览…</translation>
    </message>
    <message>
        <source>%1, about %2.</source>
        <extracomment>Such as &quot;20 steps, about 1.5 MB.&quot;</extracomment>
        <translation>%1，约 %2。</translation>
    </message>
    <message>
        <source>This will write about %1. Go on?</source>
        <translation>将写入约 %1。要继续吗？</translation>
    </message>
    <message>
        <source>%1 in numbered files</source>
        <translation>%1，分别存为带编号的文件</translation>
    </message>
    <message>
        <source>Just the board and the queens</source>
        <translation>只有棋盘和皇后</translation>
    </message>
    <message>
        <source>Leave out every mark, number and word</source>
        <translation>不显示任何标记、数字和文字</translation>
    </message>
    <message>
        <source>A poster</source>
        <translation>海报</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>The size of the poster</source>
        <translation>海报的尺寸</translation>
    </message>
</context>
<context>
    <name>nqueens::Exporter</name>
    <message>
        <source>Cancelled. No file was changed.</source>
        <translation>已取消，没有更改任何文件。</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Save pictures, slides, an animation or data</source>
        <translation>保存图片、幻灯片、动画或数据</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the board as picture and text</source>
        <translation>以图片和文本形式复制棋盘</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Print the board or the selected solutions</source>
        <translation>打印棋盘或选中的解</translation>
    </message>
    <message>
        <source>Another export is still running. Wait for it, or cancel it.</source>
        <translation>另一项导出还在进行。请等它完成，或将其取消。</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>Saved %1 and the files after it.</source>
        <translation>已保存 %1 及后续文件。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>正在打印</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>已发送到打印机。</translation>
    </message>
    <message>
        <source>Copy as LaTe&amp;X</source>
        <translation>复制为 LaTeX(&amp;X)</translation>
    </message>
    <message>
        <source>Copy the board as a TikZ picture</source>
        <translation>把棋盘复制为 TikZ 图</translation>
    </message>
    <message>
        <source>This computer has no printer. Save the pages as a PDF file, to print them elsewhere?</source>
        <translation>这台电脑没有打印机。要把这些页面保存为 PDF 文件，以便在别处打印吗？</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>保存为 PDF…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>保存为 PDF</translation>
    </message>
</context>
<context>
    <name>nqueens::FileField</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>要写入的文件</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Choose the folder and the name</source>
        <translation>选择文件夹和文件名</translation>
    </message>
    <message>
        <source>Give the file a name.</source>
        <translation>请输入文件名。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
</context>
<context>
    <name>nqueens::FilterPanel</name>
    <message>
        <source>%1: used by %2</source>
        <extracomment>%1 is a square, and %2 the number of solutions with a queen on it.</extracomment>
        <translation>%1：%2 个解用到</translation>
    </message>
    <message>
        <source>One per symmetry class</source>
        <translation>每个对称类取一个</translation>
    </message>
    <message>
        <source>Hide rotations and reflections. For empty boards up to size 18.</source>
        <translation>隐藏旋转和镜像得到的解。适用于规模不超过 18 的空棋盘。</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Show how many solutions use each square. Up to size 18.</source>
        <translation>显示每个格子被多少个解用到。最大支持规模 18。</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Show every solution again</source>
        <translation>重新显示全部解</translation>
    </message>
    <message>
        <source>Filter board</source>
        <translation>筛选棋盘</translation>
    </message>
    <message>
        <source>The arrows move, and Space asks for a queen on that square.</source>
        <translation>用方向键移动，按空格键要求该格有皇后。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Click squares to keep only the solutions with queens there.</source>
        <translation>单击格子，只保留这些位置上有皇后的解。</translation>
    </message>
    <message numerus="yes">
        <source>The strongest colour marks squares that %# {solution uses|solutions use}.</source>
        <translation>
            <numerusform>颜色最浓的格子被 %# 个解用到。</numerusform>
        </translation>
    </message>
    <message>
        <source>These need every solution, which is within reach up to size 18.</source>
        <translation>这些功能需要全部解，最大支持规模 18。</translation>
    </message>
    <message>
        <source>Only symmetric ones</source>
        <translation>仅对称解</translation>
    </message>
    <message>
        <source>Keep the solutions that a half or a quarter turn leaves unchanged. Up to size 18.</source>
        <translation>只保留旋转半圈或四分之一圈后不变的解。规模不超过 18。</translation>
    </message>
    <message>
        <source>These are the solutions of a puzzle. File &gt; New goes back to the empty board.</source>
        <translation>这些是一道题目的解。“文件 &gt; 新建”可回到空棋盘。</translation>
    </message>
</context>
<context>
    <name>nqueens::FollowBoard</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>nqueens::FollowPage</name>
    <message>
        <source>The next note is on another program.</source>
        <translation>下一条讲解针对另一个程序。</translation>
    </message>
    <message>
        <source>&amp;Watch your own program</source>
        <translation>观看你的程序(&amp;W)</translation>
    </message>
    <message>
        <source>Watch your own program search, and see where it goes wrong</source>
        <translation>观看你自己的程序如何搜索，找出错在哪里</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>&amp;Open an output…</source>
        <translation>打开输出(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a file with what a program printed</source>
        <translation>打开含有程序输出的文件</translation>
    </message>
    <message>
        <source>Open an output</source>
        <translation>打开输出</translation>
    </message>
    <message>
        <source>&amp;Paste an output</source>
        <translation>粘贴输出(&amp;P)</translation>
    </message>
    <message>
        <source>Follow the output on the clipboard</source>
        <translation>跟踪剪贴板中的输出</translation>
    </message>
    <message>
        <source>&amp;Close the output</source>
        <translation>关闭输出(&amp;C)</translation>
    </message>
    <message>
        <source>Put this output away, and show the line to add</source>
        <translation>收起这份输出，并显示需要添加的代码</translation>
    </message>
    <message>
        <source>&amp;First finding</source>
        <translation>第一处问题(&amp;F)</translation>
    </message>
    <message>
        <source>Go to the first step that goes wrong</source>
        <translation>转到第一个出错的步骤</translation>
    </message>
    <message>
        <source>&amp;Next finding</source>
        <translation>下一处问题(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the next step that goes wrong</source>
        <translation>转到下一个出错的步骤</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一处</translation>
    </message>
    <message>
        <source>Faulty &amp;line</source>
        <translation>出错的代码(&amp;L)</translation>
    </message>
    <message>
        <source>Show the program&apos;s code, with its faulty line marked</source>
        <translation>显示程序的代码，并标出出错的那一行</translation>
    </message>
    <message>
        <source>The board at step %1</source>
        <translation>第 %1 步的棋盘</translation>
    </message>
    <message>
        <source>A range of steps</source>
        <translation>指定范围的步骤</translation>
    </message>
    <message>
        <source>The first finding</source>
        <translation>第一处问题</translation>
    </message>
    <message>
        <source>Replace the output that is shown? It is not saved anywhere.</source>
        <translation>要替换当前显示的输出吗？它没有保存在任何地方。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>nqueens::FollowPlayer</name>
    <message>
        <source>The program reaches no solution.</source>
        <translation>程序没有找到任何解。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
</context>
<context>
    <name>nqueens::FollowSide</name>
    <message>
        <source>A lesson keeps only the first %1 MB of this output.</source>
        <translation>课件只保存这份输出的前 %1 MB。</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Solutions found</source>
        <translation>已找到的解</translation>
    </message>
</context>
<context>
    <name>nqueens::GoToDialog</name>
    <message>
        <source>Go to</source>
        <translation>跳转</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Go to a step or to a solution</source>
        <translation>跳到某一步或某个解</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>The number of the step or solution</source>
        <translation>步骤或解的编号</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>跳转</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>跳到该处</translation>
    </message>
    <message>
        <source>Stay at this step</source>
        <translation>留在当前步骤</translation>
    </message>
    <message>
        <source>That number is too large. The largest is %1.</source>
        <translation>这个数太大，最大为 %1。</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>A whole number from %1 up. Past the part already searched, it may take a while.</source>
        <translation>请输入不小于 %1 的整数。超出已搜索的部分时，可能要等一会儿。</translation>
    </message>
</context>
<context>
    <name>nqueens::GradeOutput</name>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Cancelled. No file was changed.</source>
        <translation>已取消，没有更改任何文件。</translation>
    </message>
    <message>
        <source>Save grade sheet</source>
        <translation>保存成绩表</translation>
    </message>
    <message>
        <source>Save the table for a spreadsheet</source>
        <translation>保存表格，供电子表格软件使用</translation>
    </message>
    <message>
        <source>&amp;Fill in the sheet from Moodle or Canvas…</source>
        <translation>填写 Moodle 或 Canvas 的成绩表(&amp;F)…</translation>
    </message>
    <message>
        <source>Put the grades into the sheet that you downloaded, to upload it again</source>
        <translation>把成绩填入下载的表中，以便重新上传</translation>
    </message>
    <message>
        <source>The sheet that you downloaded</source>
        <translation>下载的成绩表</translation>
    </message>
    <message>
        <source>Save the grade sheet as CSV</source>
        <translation>把成绩表保存为 CSV</translation>
    </message>
    <message>
        <source>Save the grade sheet</source>
        <translation>保存成绩表</translation>
    </message>
    <message>
        <source>%1 grades.csv</source>
        <translation>%1 成绩.csv</translation>
    </message>
    <message>
        <source>For Excel on this &amp;computer…</source>
        <translation>用于本机的 Excel(&amp;C)…</translation>
    </message>
    <message>
        <source>With co&amp;mmas, and numbers like 0.5…</source>
        <translation>逗号分隔，小数写作 0.5(&amp;M)…</translation>
    </message>
    <message>
        <source>With &amp;semicolons, and numbers like 0,5…</source>
        <translation>分号分隔，小数写作 0,5(&amp;S)…</translation>
    </message>
    <message>
        <source>Save feedback…</source>
        <translation>保存反馈…</translation>
    </message>
    <message>
        <source>Save a zip with a page for each student</source>
        <translation>保存为压缩包，每名学生一页</translation>
    </message>
    <message>
        <source>Save the feedback</source>
        <translation>保存反馈</translation>
    </message>
    <message>
        <source>%1 feedback.zip</source>
        <translation>%1 反馈.zip</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>仍然保存</translation>
    </message>
    <message>
        <source>That file is the work of the class. Choose another name.</source>
        <translation>这个文件是全班的作业。请换一个文件名。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>nqueens::GrowthChart</name>
    <message>
        <source>Count the solutions of one size after another, and time it</source>
        <translation>依次计算各规模的解数，并计时</translation>
    </message>
    <message>
        <source>Solutions by size</source>
        <translation>各规模的解数</translation>
    </message>
    <message>
        <source>Time by size</source>
        <translation>各规模的用时</translation>
    </message>
    <message>
        <source>Growth with the size of an empty board</source>
        <translation>规模增大时的变化（空棋盘）</translation>
    </message>
    <message>
        <source>The times are those of the colour-split counter, which is far faster than the search on the board.</source>
        <translation>这里是分色计数器的用时，它比棋盘上演示的搜索快得多。</translation>
    </message>
    <message>
        <source>Solutions, on a log scale</source>
        <translation>解数（对数刻度）</translation>
    </message>
    <message>
        <source>Time of the colour-split counter, on a log scale</source>
        <translation>分色计数器的用时（对数刻度）</translation>
    </message>
    <message>
        <source>Cancel size %1, at %2%</source>
        <translation>取消规模 %1（已完成 %2%）</translation>
    </message>
    <message>
        <source>Measure on this computer</source>
        <translation>在这台电脑上测量</translation>
    </message>
    <message>
        <source>Go on to size %1</source>
        <translation>继续测量规模 %1</translation>
    </message>
    <message>
        <source>size %1</source>
        <translation>规模 %1</translation>
    </message>
</context>
<context>
    <name>nqueens::Help</name>
    <message>
        <source>The arrows scroll, and Esc closes it.</source>
        <translation>用方向键滚动，按 Esc 关闭。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>使用手册(&amp;M)</translation>
    </message>
    <message>
        <source>Read the manual</source>
        <translation>阅读使用手册</translation>
    </message>
    <message>
        <source>A &amp;first lesson</source>
        <translation>第一堂课(&amp;F)</translation>
    </message>
    <message>
        <source>Read how to teach a first lesson</source>
        <translation>了解怎样上第一堂课</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
        <source>List every shortcut</source>
        <translation>列出所有快捷键</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>关于(&amp;A)</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>使用手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Go to the page before</source>
        <translation>回到上一页</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Go to the list of pages</source>
        <translation>打开目录</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>What they do</source>
        <translation>功能</translation>
    </message>
    <message>
        <source>On a board</source>
        <translation>在棋盘上</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move from square to square</source>
        <translation>在格子之间移动</translation>
    </message>
    <message>
        <source>Space or Enter</source>
        <translation>空格或回车</translation>
    </message>
    <message>
        <source>Place or remove a queen, or answer with this square</source>
        <translation>放置或移除皇后，或以这一格作答</translation>
    </message>
    <message>
        <source>Place or remove a queen</source>
        <translation>放置或移除皇后</translation>
    </message>
    <message>
        <source>X or Del</source>
        <translation>X 或 Del</translation>
    </message>
    <message>
        <source>Set up a puzzle: block or free a square</source>
        <translation>设置题目：禁用或恢复格子</translation>
    </message>
    <message>
        <source>B or Backspace</source>
        <translation>B 或退格</translation>
    </message>
    <message>
        <source>Predict: say that the search backtracks</source>
        <translation>预测：回答“回溯”</translation>
    </message>
    <message>
        <source>PgDown</source>
        <translation>PgDown</translation>
    </message>
    <message>
        <source>Predict: reveal the answer</source>
        <translation>预测：揭晓答案</translation>
    </message>
    <message>
        <source>In a presentation</source>
        <translation>演示时</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back to the window</source>
        <translation>返回窗口</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>nqueens %1 shows how backtracking solves the N-Queens puzzle.

Qt %2. Vector instructions: %3.</source>
        <translation>nqueens %1 演示回溯法如何求解 N 皇后问题。

Qt %2。向量指令集：%3。</translation>
    </message>
</context>
<context>
    <name>nqueens::Hints</name>
    <message>
        <source>Looking for a hint…</source>
        <translation>正在寻找提示…</translation>
    </message>
    <message>
        <source>You can play on meanwhile.</source>
        <translation>你可以先继续尝试。</translation>
    </message>
    <message>
        <source>This puzzle has no solution at all.</source>
        <translation>此题本身无解。</translation>
    </message>
    <message>
        <source>However the queens are placed, two attack each other.</source>
        <translation>无论怎样放，总有两个皇后互相攻击。</translation>
    </message>
    <message>
        <source>This board cannot be completed.</source>
        <translation>这个棋盘已无法补全。</translation>
    </message>
    <message>
        <source>Ask again to learn which queen to move.</source>
        <translation>再要一次提示，可知该移动哪个皇后。</translation>
    </message>
    <message>
        <source>This board can still be completed.</source>
        <translation>这个棋盘还能补全。</translation>
    </message>
    <message>
        <source>Ask again to learn where to look next.</source>
        <translation>再要一次提示，可知接下来该看哪里。</translation>
    </message>
    <message>
        <source>The others can stay.</source>
        <translation>其他皇后可以不动。</translation>
    </message>
    <message>
        <source>First take back the queens that you placed after her.</source>
        <translation>先收回在它之后放置的皇后。</translation>
    </message>
    <message>
        <source>Move the queen at %1.</source>
        <translation>请移动这个皇后：%1。</translation>
    </message>
    <message>
        <source>Look at [row|column|rank|file] %1 next.</source>
        <translation>接下来看第 %1 [行|列|行|列]。</translation>
    </message>
    <message>
        <source>No other has fewer safe squares. Ask again for the square.</source>
        <translation>这里的安全格最少。再要一次提示，可知具体是哪一格。</translation>
    </message>
    <message>
        <source>Move her to %1.</source>
        <translation>把它移到这一格：%1。</translation>
    </message>
    <message>
        <source>A queen at %1 leads to a solution.</source>
        <translation>在这一格放皇后可以得到解：%1。</translation>
    </message>
</context>
<context>
    <name>nqueens::Homework</name>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>练习卷(&amp;W)…</translation>
    </message>
    <message>
        <source>Make homework sheets with an answer key</source>
        <translation>生成练习卷和参考答案</translation>
    </message>
    <message>
        <source>&amp;Mark answers…</source>
        <translation>批改作业(&amp;M)…</translation>
    </message>
    <message>
        <source>Check what students&apos; programs printed</source>
        <translation>检查学生程序的输出</translation>
    </message>
    <message>
        <source>Writing the worksheets</source>
        <translation>正在生成练习卷</translation>
    </message>
    <message>
        <source>Saved %1 and %2</source>
        <translation>已保存 %1 和 %2</translation>
    </message>
</context>
<context>
    <name>nqueens::Icicle</name>
    <message>
        <source>Whole search</source>
        <translation>整个搜索</translation>
    </message>
</context>
<context>
    <name>nqueens::Invitation</name>
    <message>
        <source>Press Play, or:</source>
        <translation>单击“播放”，或者：</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>自己试一试</translation>
    </message>
    <message>
        <source>Predict the moves</source>
        <translation>预测下一步</translation>
    </message>
    <message>
        <source>Open a lesson with its notes</source>
        <translation>打开带讲解的课件</translation>
    </message>
    <message>
        <source>Ready lessons</source>
        <translation>内置课件</translation>
    </message>
</context>
<context>
    <name>nqueens::Ladder</name>
    <message>
        <source>Play challenge %1, which has exactly one solution</source>
        <translation>挑战第 %1 关，它只有一个解</translation>
    </message>
    <message>
        <source>Challenges: %1 of %2 solved</source>
        <translation>挑战：已完成 %1 / %2 关</translation>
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
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save the puzzle, the notes and the view</source>
        <translation>保存题目、讲解和视图</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the lesson under another name</source>
        <translation>用其他名称保存课件</translation>
    </message>
    <message>
        <source>N-Queens[*]</source>
        <translation>N 皇后[*]</translation>
    </message>
    <message>
        <source>%1[*] – N-Queens</source>
        <translation>%1[*] – N 皇后</translation>
    </message>
    <message>
        <source>lesson</source>
        <extracomment>A suggested file name.</extracomment>
        <translation>课件</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>保存课件</translation>
    </message>
    <message>
        <source>Lessons (*.nqueens)</source>
        <translation>课件 (*.nqueens)</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened here. Replacing it loses those changes.</source>
        <translation>%1 在打开之后又在磁盘上被修改过。替换它将丢失那些修改。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>The program ended with unsaved work, last changed on %1. Recover it?</source>
        <translation>程序上次退出时有未保存的内容，最后修改于 %1。要恢复吗？</translation>
    </message>
    <message>
        <source>The program ended with unsaved work on “%1”, last changed on %2. Recover it?</source>
        <translation>程序上次退出时，“%1”有未保存的内容，最后修改于 %2。要恢复吗？</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>以后再说(&amp;L)</translation>
    </message>
    <message>
        <source>Save the changes to the puzzle and its notes?</source>
        <translation>要保存对题目和讲解的更改吗？</translation>
    </message>
    <message>
        <source>The recovery copy of unsaved work from %1 cannot be opened. A text editor may still show its notes.</source>
        <translation>无法打开 %1 的未保存内容的恢复副本。文本编辑器或许仍能显示其中的讲解。</translation>
    </message>
    <message>
        <source>&amp;Keep it</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>It was left on the computer %1, and may still be open there.</source>
        <translation>它来自计算机 %1，可能仍在那里打开着。</translation>
    </message>
</context>
<context>
    <name>nqueens::MainWindow</name>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Close the program</source>
        <translation>关闭程序</translation>
    </message>
    <message>
        <source>An export is still running. Quit without it?</source>
        <translation>导出还在进行。要放弃导出并退出吗？</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingDetail</name>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>What was found in the student&apos;s files</source>
        <translation>在学生文件中发现的情况</translation>
    </message>
    <message>
        <source>Count this answer as correct</source>
        <translation>把这份答案判为正确</translation>
    </message>
    <message>
        <source>Count this answer as wrong</source>
        <translation>把这份答案判为错误</translation>
    </message>
    <message>
        <source>Leave this answer without a grade</source>
        <translation>暂不给这份答案评分</translation>
    </message>
    <message>
        <source>This student&apos;s points</source>
        <translation>这名学生的得分</translation>
    </message>
    <message>
        <source>Give this student other points</source>
        <translation>修改这名学生的得分</translation>
    </message>
    <message>
        <source>P&amp;oints</source>
        <translation>得分(&amp;O)</translation>
    </message>
    <message>
        <source>Your comment, for the student&apos;s feedback</source>
        <translation>评语，将写入学生的反馈</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评语</translation>
    </message>
    <message>
        <source>It goes into the grade sheet and the feedback</source>
        <translation>评语会写入成绩表和反馈</translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>识别为：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%# {board|boards} of size %1, read as %2.</source>
        <translation>
            <numerusform>%# 个规模为 %1 的棋盘，识别为：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is wrong or missing.</source>
        <translation>没有错误，也没有遗漏。</translation>
    </message>
    <message>
        <source>%1 (your decision)</source>
        <extracomment>%1 is a verdict that the teacher has changed.</extracomment>
        <translation>%1（教师判定）</translation>
    </message>
    <message>
        <source>%1 is more than the full points, and was not taken.</source>
        <translation>%1 超过了满分，未被采用。</translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingDialog</name>
    <message>
        <source>Marking</source>
        <translation>正在批改</translation>
    </message>
    <message>
        <source>Cancelled. The table is as it was before.</source>
        <translation>已取消，表格保持原样。</translation>
    </message>
    <message>
        <source>Open the download…</source>
        <translation>打开下载的作业…</translation>
    </message>
    <message>
        <source>Mark the zip with the work of a class</source>
        <translation>批改压缩包中的全班作业</translation>
    </message>
    <message>
        <source>Drop the work of your class here</source>
        <translation>把全班的作业拖到这里</translation>
    </message>
    <message>
        <source>The zip from Moodle or Canvas as it is, a folder, files or text.
What the programs printed is read. Nothing is run.</source>
        <translation>可以是 zip 压缩包（如从 Moodle 或 Canvas 下载的）、文件夹、文件或文本。
只读取程序的输出，不运行任何程序。</translation>
    </message>
    <message>
        <source>What did you ask them to print?</source>
        <translation>作业要求输出什么？</translation>
    </message>
    <message>
        <source>Mistakes in the class</source>
        <translation>全班的错误情况</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Mark a zip, or add single files</source>
        <translation>批改压缩包，或添加单个文件</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Mark the class in a folder</source>
        <translation>批改文件夹中的全班作业</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Mark the text on the clipboard</source>
        <translation>批改剪贴板中的文本</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Empty the table. Your marks stay saved</source>
        <translation>清空表格，批改记录仍会保留</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Your marks are saved as you go</source>
        <translation>批改记录会随时自动保存</translation>
    </message>
    <message>
        <source>Answers to mark</source>
        <translation>要批改的作业</translation>
    </message>
    <message>
        <source>Mark answers</source>
        <translation>批改作业</translation>
    </message>
    <message>
        <source>Mark answers: %1</source>
        <translation>批改作业：%1</translation>
    </message>
    <message>
        <source>Correct: %1    Wrong: %2    Needs a look: %3</source>
        <translation>正确：%1    错误：%2    待复核：%3</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Take back your last change</source>
        <translation>撤销上一次更改</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Make that change again</source>
        <translation>重做这次更改</translation>
    </message>
    <message>
        <source>Your marks are not saved yet, and saving is tried again every few seconds. %1</source>
        <translation>批改记录尚未保存，每隔几秒会重试一次。%1</translation>
    </message>
    <message>
        <source>Continue your marking</source>
        <translation>继续上次的批改</translation>
    </message>
    <message>
        <source>Take over the task, and your marks for the unchanged students</source>
        <translation>沿用作业要求，以及对未改动作业的批改</translation>
    </message>
    <message>
        <source>Check the size and the students above, too. You can change all that there at any time.</source>
        <translation>也请核对上方的规模和学生。这些随时可以在那里更改。</translation>
    </message>
    <message>
        <source>Next to look at</source>
        <translation>下一个待复核</translation>
    </message>
    <message>
        <source>Go to the next student who needs a look</source>
        <translation>转到下一名待复核的学生</translation>
    </message>
    <message>
        <source>Leftover lines</source>
        <translation>多余的行</translation>
    </message>
    <message>
        <source>Accept or reject each kind of line once, for the whole class</source>
        <translation>对每类行只需为全班接受或拒绝一次</translation>
    </message>
    <message numerus="yes">
        <source>The files of %1 of %# {student|students} are unchanged since you marked them on %2.</source>
        <extracomment>%2 is a date.</extracomment>
        <translation>
            <numerusform>%# 名学生中有 %1 名的文件自 %2 批改以来没有变化。</numerusform>
        </translation>
    </message>
    <message>
        <source>Graded: %1</source>
        <translation>已评分：%1</translation>
    </message>
    <message>
        <source>Leftover lines: %1</source>
        <translation>多余的行：%1</translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingEvidence</name>
    <message>
        <source>Open the file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Show a copy of this file in the program for its kind</source>
        <translation>用相应的程序打开此文件的副本</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Which of the student&apos;s files is shown</source>
        <translation>显示学生的哪个文件</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>The first boards of each kind, the worst first</source>
        <translation>每类的前几个棋盘，问题最严重的在前</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>文件已更改</translation>
    </message>
    <message>
        <source>This student&apos;s files have changed since they were marked. Open the class again.</source>
        <translation>这名学生的文件在批改后有改动。请重新打开全班作业。</translation>
    </message>
    <message>
        <source>No files</source>
        <translation>没有文件</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1（%2 / %3）</translation>
    </message>
    <message>
        <source>No program on this computer opens %1.</source>
        <translation>这台电脑上没有能打开 %1 的程序。</translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingKinds</name>
    <message>
        <source>Line or file</source>
        <translation>行或文件</translation>
    </message>
    <message>
        <source>Students held back</source>
        <translation>涉及的学生</translation>
    </message>
    <message>
        <source>Your decision</source>
        <translation>你的决定</translation>
    </message>
    <message>
        <source>Leftover lines</source>
        <translation>多余的行</translation>
    </message>
    <message>
        <source>One example of each kind</source>
        <translation>每类一个例子</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Such a line does no harm</source>
        <translation>这样的行无关紧要</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Such a line makes an answer wrong</source>
        <translation>有这样的行，答案就算错误</translation>
    </message>
    <message>
        <source>Leave open</source>
        <translation>暂不决定</translation>
    </message>
    <message>
        <source>Decide for each student</source>
        <translation>对每名学生分别决定</translation>
    </message>
    <message>
        <source>Back to the students</source>
        <translation>返回学生列表</translation>
    </message>
    <message>
        <source>Show the table again</source>
        <translation>重新显示表格</translation>
    </message>
    <message>
        <source>These are neither boards, headings nor true totals. Your decision holds for every such line in the class, whatever its numbers are.</source>
        <translation>这些既不是棋盘或标题，也不是正确的总数。你的决定适用于全班所有同类的行，不论其中的数字是多少。</translation>
    </message>
    <message>
        <source>The file %1</source>
        <translation>文件 %1</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已拒绝</translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingTable</name>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>错误类型</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>One line for each student</source>
        <translation>每名学生一行</translation>
    </message>
    <message>
        <source>With your own verdict, points or comment</source>
        <translation>含教师给出的判定、得分或评语</translation>
    </message>
    <message>
        <source>%1, attempt %2</source>
        <extracomment>%1 is a student, of whose attempts the latest counts.</extracomment>
        <translation>%1，第 %2 次提交</translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingTask</name>
    <message>
        <source>The window&apos;s p&amp;uzzle</source>
        <translation>窗口中的题目(&amp;U)</translation>
    </message>
    <message>
        <source>Check its given queens and blocked squares too</source>
        <translation>同时检查题目的预置皇后和禁用格</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>What the students were asked to print</source>
        <translation>要求学生输出什么</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>Any size of board.</extracomment>
        <translation>不限</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>The size that was set</source>
        <translation>作业要求的规模</translation>
    </message>
    <message>
        <source>Full points</source>
        <translation>满分</translation>
    </message>
    <message>
        <source>The points for a correct answer</source>
        <translation>答案正确时的得分</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>要求(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>规模(&amp;S)</translation>
    </message>
    <message>
        <source>Full &amp;points</source>
        <translation>满分(&amp;P)</translation>
    </message>
    <message>
        <source>Every solution</source>
        <translation>全部解</translation>
    </message>
    <message>
        <source>Each board must be right, and none may be missing.</source>
        <translation>每个棋盘都要正确，且不能遗漏。</translation>
    </message>
    <message>
        <source>One or more solutions</source>
        <translation>一个或多个解</translation>
    </message>
    <message>
        <source>Each board that is shown must be right.</source>
        <translation>输出的每个棋盘都要正确。</translation>
    </message>
    <message>
        <source>The last board</source>
        <translation>最后一个棋盘</translation>
    </message>
    <message>
        <source>Earlier boards are steps on the way, as in a local search.</source>
        <translation>之前的棋盘是中间过程，如局部搜索。</translation>
    </message>
    <message>
        <source>The number of solutions</source>
        <translation>解的个数</translation>
    </message>
    <message>
        <source>The answer is a count, such as 92.</source>
        <translation>答案是一个数，如 92。</translation>
    </message>
    <message>
        <source>The saved p&amp;uzzle</source>
        <translation>已保存的题目(&amp;U)</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>How the files are shared out among the students</source>
        <translation>文件如何归到各名学生</translation>
    </message>
    <message numerus="yes">
        <source>%# {student|students}</source>
        <translation>
            <numerusform>%# 名学生</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nqueens::MarkingText</name>
    <message>
        <source>The student&apos;s text</source>
        <translation>学生的文本</translation>
    </message>
    <message>
        <source>What the student handed in</source>
        <translation>学生提交的内容</translation>
    </message>
    <message>
        <source>… The rest is not shown here.</source>
        <translation>……其余内容未显示。</translation>
    </message>
</context>
<context>
    <name>nqueens::MarksKeeper</name>
    <message>
        <source>Your latest marks could not be saved. Quit without them?</source>
        <translation>最近的批改记录无法保存。仍要退出吗？</translation>
    </message>
</context>
<context>
    <name>nqueens::MethodMenu</name>
    <message>
        <source>Which &amp;squares are tried</source>
        <translation>尝试哪些格子(&amp;S)</translation>
    </message>
    <message>
        <source>Which &amp;row or column is next</source>
        <translation>接着填哪一行或列(&amp;R)</translation>
    </message>
    <message>
        <source>In which &amp;order</source>
        <translation>按什么顺序(&amp;O)</translation>
    </message>
    <message>
        <source>Change this part of the method, and keep the other two</source>
        <translation>只更改方法的这一项，另外两项不变</translation>
    </message>
</context>
<context>
    <name>nqueens::Mishaps</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>The system could not carry on: %1.</source>
        <translation>系统无法继续运行：%1。</translation>
    </message>
</context>
<context>
    <name>nqueens::NearTree</name>
    <message>
        <source>Search tree</source>
        <translation>搜索树</translation>
    </message>
</context>
<context>
    <name>nqueens::NodeView</name>
    <message>
        <source>Click a node to open it, double-click to go there. Drag to move, turn the wheel to zoom.</source>
        <translation>单击结点可展开，双击可跳转。拖动可平移，滚轮可缩放。</translation>
    </message>
</context>
<context>
    <name>nqueens::NoteActions</name>
    <message>
        <source>Pre&amp;vious note</source>
        <translation>上一条讲解(&amp;V)</translation>
    </message>
    <message>
        <source>Go to the lesson&apos;s previous note</source>
        <translation>跳到课件的上一条讲解</translation>
    </message>
    <message>
        <source>&amp;Next note</source>
        <translation>下一条讲解(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the lesson&apos;s next note</source>
        <translation>跳到课件的下一条讲解</translation>
    </message>
    <message>
        <source>&amp;Remove this note</source>
        <translation>删除这条讲解(&amp;R)</translation>
    </message>
    <message>
        <source>Take the note that is showing out of the lesson</source>
        <translation>从课件中删除正在显示的讲解</translation>
    </message>
    <message>
        <source>Edit, reorder and delete the lesson&apos;s notes</source>
        <translation>编辑、排序和删除课件的讲解</translation>
    </message>
    <message>
        <source>Lesson &amp;title…</source>
        <translation>课件标题(&amp;T)…</translation>
    </message>
    <message>
        <source>Name the lesson</source>
        <translation>给课件命名</translation>
    </message>
    <message>
        <source>This lesson&apos;s notes are for the other order of search. Switch back under View, Convention to add one.</source>
        <translation>这个课件的讲解是按另一种搜索方向编写的。要添加讲解，请先在“视图 &gt; 行列约定”中切换回去。</translation>
    </message>
    <message>
        <source>This board is not the lesson&apos;s puzzle. Go to one of its notes first, or start a new lesson.</source>
        <translation>这个棋盘不是课件的题目。请先跳到课件的某条讲解，或新建课件。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>The note for step %1:</source>
        <translation>第 %1 步的讲解：</translation>
    </message>
    <message>
        <source>Discard what you have typed?</source>
        <translation>要放弃已输入的内容吗？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation>课件标题</translation>
    </message>
    <message>
        <source>The lesson&apos;s title:</source>
        <translation>课件的标题：</translation>
    </message>
    <message>
        <source>Remove this note from the lesson?</source>
        <translation>要从课件中删除这条讲解吗？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>&amp;Add a note…</source>
        <translation>添加讲解(&amp;A)…</translation>
    </message>
    <message>
        <source>Write a new note for what the window shows</source>
        <translation>为窗口当前显示的内容写一条新讲解</translation>
    </message>
    <message>
        <source>&amp;Edit this note…</source>
        <translation>编辑本条讲解(&amp;E)…</translation>
    </message>
    <message>
        <source>Change the text of the note that is showing</source>
        <translation>修改正在显示的讲解</translation>
    </message>
    <message>
        <source>A lesson cannot keep a search from your own queens. Choose a method first, or set them up as a puzzle.</source>
        <translation>课程无法保存从你自己的皇后开始的搜索。请先选择一种方法，或把它们设为题目。</translation>
    </message>
    <message>
        <source>Slides and n&amp;otes…</source>
        <translation>幻灯片与讲解(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>nqueens::NoteBar</name>
    <message>
        <source>Note</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Put the lesson&apos;s notes away</source>
        <translation>收起课件的讲解</translation>
    </message>
    <message>
        <source>The lesson has no further note.</source>
        <translation>后面没有讲解了。</translation>
    </message>
    <message>
        <source>The next note is at step %1.</source>
        <translation>下一条讲解在第 %1 步。</translation>
    </message>
    <message>
        <source>The next note is on the board of size %1.</source>
        <translation>下一条讲解在 %1 皇后的棋盘上。</translation>
    </message>
    <message>
        <source>This lesson has changed the convention to rows from 1.</source>
        <translation>本课件已改为按行放置、从 1 起编号。</translation>
    </message>
    <message>
        <source>This lesson has changed the convention to rows from 0.</source>
        <translation>本课件已改为按行放置、从 0 起编号。</translation>
    </message>
    <message>
        <source>This lesson has changed the convention to chess ranks.</source>
        <translation>本课件已改为按行放置、使用国际象棋坐标。</translation>
    </message>
    <message>
        <source>This lesson has changed the convention to columns from 1.</source>
        <translation>本课件已改为按列放置、从 1 起编号。</translation>
    </message>
    <message>
        <source>This lesson has changed the convention to columns from 0.</source>
        <translation>本课件已改为按列放置、从 0 起编号。</translation>
    </message>
    <message>
        <source>This lesson has changed the convention to chess files.</source>
        <translation>本课件已改为按列放置、使用国际象棋坐标。</translation>
    </message>
    <message>
        <source>Yours comes back when you close the notes.</source>
        <translation>关闭讲解后会恢复你的设置。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>The next note is on another page.</source>
        <translation>下一条讲解在另一个页面上。</translation>
    </message>
</context>
<context>
    <name>nqueens::Opener</name>
    <message>
        <source>Ready &amp;lessons</source>
        <translation>内置课件(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>Start afresh, with an empty board and no notes</source>
        <translation>从空棋盘重新开始，不带讲解</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a lesson or a puzzle file</source>
        <translation>打开课件或题目文件</translation>
    </message>
    <message>
        <source>&amp;Paste a board</source>
        <translation>粘贴棋盘(&amp;P)</translation>
    </message>
    <message>
        <source>Open the solution, puzzle or lesson on the clipboard</source>
        <translation>打开剪贴板中的解、题目或课件</translation>
    </message>
    <message>
        <source>Open this ready lesson</source>
        <translation>打开这个内置课件</translation>
    </message>
    <message>
        <source>&amp;Queens</source>
        <translation>皇后(&amp;Q)</translation>
    </message>
    <message numerus="yes">
        <source>The text lists %# {square|squares} for a board of size %1. Does it mean queens or blocked squares?</source>
        <translation>
            <numerusform>文本为规模为 %1 的棋盘列出了 %# 个格子。它们是皇后还是禁用格？</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Blocked squares</source>
        <translation>禁用格(&amp;B)</translation>
    </message>
    <message>
        <source>A star is a blocked square, but this board has one in each row. Read the stars as queens?</source>
        <translation>星号表示禁用格，但这个棋盘每行都有一个。要把星号当作皇后吗？</translation>
    </message>
    <message>
        <source>Read as &amp;queens</source>
        <translation>当作皇后(&amp;Q)</translation>
    </message>
    <message>
        <source>Keep them &amp;blocked</source>
        <translation>保持禁用(&amp;B)</translation>
    </message>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1 不是文件。</translation>
    </message>
    <message>
        <source>The text is no puzzle. %1</source>
        <translation>这段文本不是题目。%1</translation>
    </message>
    <message numerus="yes">
        <source>The text holds %# {solution|solutions}.</source>
        <translation>
            <numerusform>文本中有 %# 个解。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Select them</source>
        <translation>选中它们(&amp;S)</translation>
    </message>
    <message>
        <source>Mark answers</source>
        <translation>批改作业</translation>
    </message>
    <message>
        <source>Mark it as a student&apos;s answers?</source>
        <translation>要把它当作学生的作业来批改吗？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Lessons and puzzles (*.nqueens *.param *.txt);;All files (*)</source>
        <translation>课件和题目 (*.nqueens *.param *.txt);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>nqueens::OutputFile</name>
    <message>
        <source>standard output</source>
        <translation>标准输出</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: It is a folder.</source>
        <translation>无法写入 %1：这是文件夹。</translation>
    </message>
</context>
<context>
    <name>nqueens::OutputView</name>
    <message>
        <source>Click a line to go to its step</source>
        <translation>点击某一行可转到对应的步骤</translation>
    </message>
</context>
<context>
    <name>nqueens::PairsChart</name>
    <message>
        <source>Pairs against steps</source>
        <translation>冲突数随步数的变化</translation>
    </message>
    <message>
        <source>The attacking pairs at each step. Click or drag to go to a step</source>
        <translation>每一步的冲突数。单击或拖动可跳到某一步</translation>
    </message>
</context>
<context>
    <name>nqueens::Pane</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close this pane</source>
        <translation>关闭此窗格</translation>
    </message>
</context>
<context>
    <name>nqueens::PaneColumn</name>
    <message>
        <source>Show the search tree</source>
        <translation>显示搜索树</translation>
    </message>
    <message>
        <source>Show the code and its call stack</source>
        <translation>显示代码及其调用栈</translation>
    </message>
    <message>
        <source>Show what pruning saves</source>
        <translation>显示剪枝的效果</translation>
    </message>
    <message>
        <source>%1 pane</source>
        <translation>%1窗格</translation>
    </message>
</context>
<context>
    <name>nqueens::PictureBox</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>nqueens::PlayPage</name>
    <message>
        <source>Tr&amp;y it</source>
        <translation>试一试(&amp;Y)</translation>
    </message>
    <message>
        <source>Solve the board yourself</source>
        <translation>自己动手解题</translation>
    </message>
    <message>
        <source>Your board</source>
        <translation>你的棋盘</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>收回(&amp;T)</translation>
    </message>
    <message>
        <source>Lift the queen that you placed last</source>
        <translation>收回最后放置的皇后</translation>
    </message>
    <message>
        <source>Find another</source>
        <translation>再找一个</translation>
    </message>
    <message>
        <source>Go on from a solved board</source>
        <translation>从已解出的棋盘继续</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>自由练习</translation>
    </message>
    <message>
        <source>Leave the challenge for an empty board</source>
        <translation>退出挑战，回到空棋盘</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Play the next challenge that is not solved yet</source>
        <translation>挑战下一个未完成的关卡</translation>
    </message>
    <message>
        <source>That queen is given, and stays where she is.</source>
        <translation>这是预置皇后，不能移动。</translation>
    </message>
    <message>
        <source>That square is blocked: no queen may stand on it.</source>
        <translation>这是禁用格，不能放皇后。</translation>
    </message>
    <message>
        <source>This puzzle is solved already.</source>
        <translation>此题已经解出。</translation>
    </message>
    <message>
        <source>Two queens attack each other.</source>
        <translation>有两个皇后互相攻击。</translation>
    </message>
    <message>
        <source>[Row|Column|Rank|File] %1 has no safe square.</source>
        <translation>第 %1 [行|列|行|列]没有安全格。</translation>
    </message>
    <message>
        <source>[Column|Row|File|Rank] %1 has no safe square.</source>
        <translation>第 %1 [列|行|列|行]没有安全格。</translation>
    </message>
    <message>
        <source>Take a queen back, and try her somewhere else.</source>
        <translation>收回一个皇后，换个位置试试。</translation>
    </message>
    <message>
        <source>Queens placed: %1 of %2.</source>
        <translation>已放置 %1 / %2 个皇后。</translation>
    </message>
    <message>
        <source>The latest is at %1. Click a queen to lift her, or drag her.</source>
        <translation>最后放置的位置：%1。单击皇后可收回，也可以拖动。</translation>
    </message>
    <message numerus="yes">
        <source>Place %# more {queen|queens} so that no two attack each other.</source>
        <translation>
            <numerusform>再放置 %# 个皇后，使它们互不攻击。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a square, or use the arrows and Space.</source>
        <translation>单击格子，或使用方向键和空格键。</translation>
    </message>
    <message>
        <source>No queen may stand on a blocked square, but attacks pass over it.</source>
        <translation>禁用格上不能放皇后，但攻击可以穿过它。</translation>
    </message>
    <message>
        <source>Challenge %1 of %2</source>
        <translation>第 %1 关，共 %2 关</translation>
    </message>
    <message>
        <source>Your solutions of size %1</source>
        <translation>你找到的 %1 皇后的解</translation>
    </message>
    <message>
        <source>It has exactly one solution.</source>
        <translation>此题只有一个解。</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一次</translation>
    </message>
    <message>
        <source>&amp;Watch the computer solve it</source>
        <translation>看电脑求解(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Watch the computer go on from here</source>
        <translation>看电脑接着求解(&amp;W)</translation>
    </message>
</context>
<context>
    <name>nqueens::Playback</name>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>此题无解。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
</context>
<context>
    <name>nqueens::PredictPage</name>
    <message>
        <source>Pre&amp;dict</source>
        <translation>预测(&amp;D)</translation>
    </message>
    <message>
        <source>Say where the next queen goes</source>
        <translation>说出下一个皇后放在哪里</translation>
    </message>
    <message>
        <source>Backtrack</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>No safe square is left here (B)</source>
        <translation>这里已经没有安全格（B）</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Show the answer and go on (PgDown)</source>
        <translation>显示答案并继续（PgDown）</translation>
    </message>
    <message>
        <source>Prediction board</source>
        <translation>预测棋盘</translation>
    </message>
    <message numerus="yes">
        <source>Rounds of %# {question|questions}</source>
        <translation>
            <numerusform>每组 %# 题</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds up to the next solution</source>
        <translation>每组到下一个解为止</translation>
    </message>
    <message>
        <source>Length of a round</source>
        <translation>每组题数</translation>
    </message>
    <message>
        <source>How many questions a round has</source>
        <translation>每组有多少道题</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>新的一组</translation>
    </message>
    <message>
        <source>Start a new score from here</source>
        <translation>从这里重新计分</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Start a new score on the empty board</source>
        <translation>从空棋盘开始，重新计分</translation>
    </message>
    <message>
        <source>Back to watching</source>
        <translation>返回观看</translation>
    </message>
    <message>
        <source>Watch the search from here</source>
        <translation>从这里观看搜索</translation>
    </message>
    <message>
        <source>By keyboard: the arrows move, Enter answers, B backtracks and PgDown reveals.</source>
        <translation>键盘操作：方向键移动，回车作答，B 回溯，PgDown 揭晓。</translation>
    </message>
    <message>
        <source>Click the square where the next queen goes. %1</source>
        <translation>单击下一个皇后要放的格子。%1</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>没有错误。</translation>
    </message>
</context>
<context>
    <name>nqueens::Presenter</name>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Fill the screen with the board</source>
        <translation>全屏显示棋盘</translation>
    </message>
    <message>
        <source>Leave the presentation</source>
        <translation>退出演示</translation>
    </message>
    <message>
        <source>Go back to the window</source>
        <translation>返回窗口</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>In a presentation, blank the screen until the next key</source>
        <translation>演示时暂时黑屏，按任意键恢复</translation>
    </message>
</context>
<context>
    <name>nqueens::PreviewDialog</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>How the file begins</source>
        <translation>文件的开头部分</translation>
    </message>
    <message>
        <source>Close without writing a file</source>
        <translation>关闭，不写入文件</translation>
    </message>
</context>
<context>
    <name>nqueens::PrintGuide</name>
    <message>
        <source>Copy the line for %1</source>
        <translation>复制 %1 的代码</translation>
    </message>
    <message>
        <source>Then paste or open what it prints, or watch while it runs:</source>
        <translation>然后粘贴或打开它的输出，也可以边运行边观看：</translation>
    </message>
    <message>
        <source>The output cannot be read.</source>
        <translation>无法读取输出。</translation>
    </message>
    <message>
        <source>Watch your own program search</source>
        <translation>观看你自己的程序如何搜索</translation>
    </message>
    <message>
        <source>Reading the output…</source>
        <translation>正在读取输出…</translation>
    </message>
    <message>
        <source>Add one line that prints the board, just after your program places a queen. Here n is the size, and the list queens holds the column of each row&apos;s queen.</source>
        <translation>请在程序放置皇后之后加一行代码来输出棋盘。这里的 n 是规模，列表 queens 保存每一行皇后所在的列。</translation>
    </message>
    <message>
        <source>If your board is a grid, print all of it.</source>
        <translation>如果棋盘是二维数组，请完整输出。</translation>
    </message>
</context>
<context>
    <name>nqueens::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop this work</source>
        <translation>停止这项任务</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open what was saved</source>
        <translation>打开已保存的文件</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Hide this message</source>
        <translation>隐藏这条消息</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <extracomment>%1 names the work, such as &quot;Counting&quot;, and %2 is a time, such as &quot;3 minutes&quot;.</extracomment>
        <translation>%1，还需约 %2</translation>
    </message>
    <message>
        <source>No program on this computer opens %1.</source>
        <translation>这台电脑上没有能打开 %1 的程序。</translation>
    </message>
</context>
<context>
    <name>nqueens::PuzzleEditor</name>
    <message>
        <source>&amp;Set up a puzzle</source>
        <translation>设置题目(&amp;S)</translation>
    </message>
    <message>
        <source>Place queens and block squares, and count the completions</source>
        <translation>放置皇后、禁用格子，并计算有多少种补法</translation>
    </message>
    <message>
        <source>Try this puzzle</source>
        <translation>试做此题</translation>
    </message>
    <message>
        <source>Make these the given queens, and solve the rest by hand</source>
        <translation>把这些皇后设为预置皇后，自己动手补全</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>皇后</translation>
    </message>
    <message>
        <source>A click places or removes a queen</source>
        <translation>单击可放置或移除皇后</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>禁用格</translation>
    </message>
    <message>
        <source>A click blocks or frees a square</source>
        <translation>单击可禁用或恢复格子</translation>
    </message>
    <message>
        <source>Set up a puzzle</source>
        <translation>设置题目</translation>
    </message>
    <message>
        <source>Click to place a queen, drag to move it, and right-click to block a square.</source>
        <translation>单击放置皇后，拖动改变位置，右击把格子设为禁用格。</translation>
    </message>
    <message>
        <source>By keyboard: the arrows move, Q places a queen, and X or Del blocks.</source>
        <translation>键盘操作：方向键移动，Q 放置皇后，X 或 Del 禁用格子。</translation>
    </message>
    <message>
        <source>%1 No solution can include that, so there is nothing to search.</source>
        <translation>%1这样不可能有解，无需搜索。</translation>
    </message>
    <message>
        <source>The lesson&apos;s notes were written for another puzzle, and will no longer fit their steps. Change the puzzle?</source>
        <translation>课件的讲解是为另一道题编写的，更改后将与步骤对不上。要更改题目吗？</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>正在寻找提示…</translation>
    </message>
    <message>
        <source>Taking away one queen is not enough.</source>
        <translation>只移除一个皇后还不够。</translation>
    </message>
    <message>
        <source>Hint: take away the queen at %1.</source>
        <translation>提示：移除这个皇后（%1）。</translation>
    </message>
    <message>
        <source>Hint: a queen at %1 leads to a solution.</source>
        <translation>提示：在这一格（%1）放皇后可以得到解。</translation>
    </message>
    <message>
        <source>This board has a conflict.</source>
        <translation>棋盘上有冲突。</translation>
    </message>
    <message>
        <source>Solved: no queen attacks another.</source>
        <translation>已解出：所有皇后互不攻击。</translation>
    </message>
    <message numerus="yes">
        <source>At least %# {completion|completions}, and still counting.</source>
        <translation>
            <numerusform>至少有 %# 种补法，仍在计数。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no way to complete this board.</source>
        <translation>这个棋盘无法补全。</translation>
    </message>
    <message numerus="yes">
        <source>There {is exactly|are} %# {completion|completions}.</source>
        <translation>
            <numerusform>共有 %# 种补法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Queens placed: %1 of %2.</source>
        <translation>已放置 %1 / %2 个皇后。</translation>
    </message>
    <message>
        <source>&amp;Search from here</source>
        <translation>从这里搜索(&amp;S)</translation>
    </message>
</context>
<context>
    <name>nqueens::QueenBoard</name>
    <message>
        <source>%1: a given queen</source>
        <translation>%1：预置皇后</translation>
    </message>
    <message>
        <source>%1: a queen</source>
        <translation>%1：皇后</translation>
    </message>
    <message>
        <source>%1: blocked</source>
        <translation>%1：禁用格</translation>
    </message>
    <message>
        <source>%1: attacked</source>
        <translation>%1：受到攻击</translation>
    </message>
    <message>
        <source>%1: empty</source>
        <translation>%1：空</translation>
    </message>
</context>
<context>
    <name>nqueens::RaceTimeline</name>
    <message>
        <source>Timeline of both searches</source>
        <translation>两个搜索的时间轴</translation>
    </message>
    <message>
        <source>Drag to move both searches</source>
        <translation>拖动可同时调整两边的进度</translation>
    </message>
    <message>
        <source>Queens placed: %1 of %2</source>
        <translation>放置次数：%1 / %2</translation>
    </message>
    <message>
        <source>Queens placed: %1. The bar covers the %2 reached so far.</source>
        <translation>放置次数：%1。时间轴涵盖目前已达到的 %2 次。</translation>
    </message>
    <message>
        <source>Hollow marks: first solutions. Filled marks: ends.</source>
        <translation>空心标记：第一个解。实心标记：搜索结束。</translation>
    </message>
</context>
<context>
    <name>nqueens::RaceView</name>
    <message>
        <source>Two boards</source>
        <translation>两个棋盘</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>nqueens::RangeBox</name>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的整数。</translation>
    </message>
</context>
<context>
    <name>nqueens::RecentMenu</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>暂无文件</translation>
    </message>
</context>
<context>
    <name>nqueens::Recovery</name>
    <message>
        <source>Unsaved work has no recovery copy, so save often. %1</source>
        <translation>未保存的内容没有恢复副本，请经常保存。%1</translation>
    </message>
</context>
<context>
    <name>nqueens::RepairBoard</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>There is no run to show.</source>
        <translation>没有可显示的运行过程。</translation>
    </message>
    <message>
        <source>Working out the run…</source>
        <translation>正在计算运行过程…</translation>
    </message>
    <message>
        <source>Which move would you make? Drag a queen, or click a square.</source>
        <translation>你会走哪一步？拖动皇后，或单击格子。</translation>
    </message>
</context>
<context>
    <name>nqueens::RepairCode</name>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>This code leaves out restarts, given queens and blocked squares.</source>
        <translation>这段代码不考虑重启、预置皇后和禁用格。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language of the code</source>
        <translation>代码的语言</translation>
    </message>
    <message>
        <source>Copy the program</source>
        <translation>复制程序</translation>
    </message>
    <message>
        <source>Copy the complete program</source>
        <translation>复制完整的程序</translation>
    </message>
</context>
<context>
    <name>nqueens::RepairOptions</name>
    <message>
        <source>Sideways moves</source>
        <translation>侧向移动</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>随机重启</translation>
    </message>
    <message>
        <source>Greedy</source>
        <extracomment>A kind of start: each queen in turn is put on a least attacked square.</extracomment>
        <translation>贪心</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>A kind of start.</extracomment>
        <translation>随机</translation>
    </message>
    <message>
        <source>Your own…</source>
        <extracomment>A kind of start.</extracomment>
        <translation>自定义…</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>How the next move is chosen</source>
        <translation>如何选择下一步</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>How the queens are first laid out. You can also drag them</source>
        <translation>皇后最初如何摆放。也可以直接拖动皇后</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The same seed gives the same run</source>
        <translation>随机种子相同，运行过程就相同</translation>
    </message>
    <message numerus="yes">
        <source>Let hill climbing cross a plateau, by up to %# equal {move|moves} in a row</source>
        <translation>
            <numerusform>允许爬山法连续侧向移动最多 %# 次，以穿过平台区</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>When the method gives up, start on a new board, up to %# {time|times}</source>
        <translation>
            <numerusform>方法放弃时，换一个新棋盘重新开始，最多 %# 次</numerusform>
        </translation>
    </message>
    <message>
        <source>This method goes up to size %1, so the board has shrunk.</source>
        <translation>此方法的规模最大为 %1，因此棋盘已缩小。</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>First temperature</source>
        <translation>初始温度</translation>
    </message>
    <message>
        <source>Annealing starts at this temperature</source>
        <translation>模拟退火从这个温度开始</translation>
    </message>
    <message>
        <source>Last temperature</source>
        <translation>最终温度</translation>
    </message>
    <message>
        <source>Annealing cools down to this temperature</source>
        <translation>模拟退火冷却到这个温度</translation>
    </message>
</context>
<context>
    <name>nqueens::RepairPage</name>
    <message>
        <source>&amp;Repair</source>
        <translation>修复(&amp;R)</translation>
    </message>
    <message>
        <source>Watch local search repair a full board</source>
        <translation>观看局部搜索如何修复摆满皇后的棋盘</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>&amp;Another start</source>
        <translation>换个开局(&amp;A)</translation>
    </message>
    <message>
        <source>Start on a new board, from the next seed</source>
        <translation>用下一个种子生成新的开局</translation>
    </message>
    <message>
        <source>&amp;Type or paste a start…</source>
        <translation>输入或粘贴开局(&amp;T)…</translation>
    </message>
    <message>
        <source>Give the first board as numbers, chess squares or a grid</source>
        <translation>用数字、国际象棋坐标或字符棋盘给出开局</translation>
    </message>
    <message>
        <source>&amp;My move</source>
        <translation>我来走(&amp;M)</translation>
    </message>
    <message>
        <source>Hide the numbers, and choose the next move yourself</source>
        <translation>隐藏数字，自己选择下一步</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Run %# {time|times}</source>
        <translation>
            <numerusform>运行 %# 次(&amp;R)</numerusform>
        </translation>
    </message>
    <message>
        <source>Find how many starts the method solves, and in how many steps</source>
        <translation>看看这种方法能解出多少个开局，要用多少步</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Show more of the board</source>
        <translation>显示棋盘的更大范围</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Look closer at the board, down to single squares</source>
        <translation>放大棋盘，直到看清每个格子</translation>
    </message>
    <message>
        <source>&amp;Whole board</source>
        <translation>整个棋盘(&amp;W)</translation>
    </message>
    <message>
        <source>Show the whole board</source>
        <translation>显示整个棋盘</translation>
    </message>
    <message>
        <source>Working out the run</source>
        <translation>正在计算运行过程</translation>
    </message>
    <message>
        <source>The board at step %1</source>
        <translation>第 %1 步的棋盘</translation>
    </message>
    <message>
        <source>A range of steps</source>
        <translation>指定范围的步骤</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>求得的解</translation>
    </message>
    <message>
        <source>The last board, which is no solution</source>
        <translation>最后的棋盘（不是解）</translation>
    </message>
    <message>
        <source>The column of each row&apos;s queen, or chess squares, or a grid of . and Q:</source>
        <translation>各行皇后的列号、国际象棋坐标，或由 . 和 Q 组成的字符棋盘：</translation>
    </message>
    <message>
        <source>The row of each column&apos;s queen, or chess squares, or a grid of . and Q:</source>
        <translation>各列皇后的行号、国际象棋坐标，或由 . 和 Q 组成的字符棋盘：</translation>
    </message>
    <message>
        <source>Your own start</source>
        <translation>自定义开局</translation>
    </message>
    <message>
        <source>The next note is on another run.</source>
        <translation>下一条讲解在另一次运行中。</translation>
    </message>
    <message>
        <source>For more queens, use min-conflicts on the Repair page.</source>
        <translation>若要更多皇后，请在“修复”页面使用最小冲突法。</translation>
    </message>
    <message>
        <source>Large &amp;chart</source>
        <translation>大图表(&amp;C)</translation>
    </message>
    <message>
        <source>Show the chart of pairs beside the board</source>
        <translation>在棋盘旁显示冲突数图表</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The histogram of the runs</source>
        <translation>多次运行的直方图</translation>
    </message>
</context>
<context>
    <name>nqueens::RepairPlayer</name>
    <message>
        <source>The run was cancelled. Choose another size or start.</source>
        <translation>运行已取消。请换一个规模或开局。</translation>
    </message>
    <message>
        <source>In the window, a random start goes up to size %1, since every step is kept. The command nqueens repair goes further.</source>
        <translation>窗口要保存每一步，所以随机开局最大支持规模 %1。更大的规模请用 nqueens repair 命令。</translation>
    </message>
    <message>
        <source>This run finds no solution, which proves nothing.</source>
        <translation>这次运行没有找到解，但不能说明无解。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>冲突数</translation>
    </message>
</context>
<context>
    <name>nqueens::SearchActions</name>
    <message>
        <source>Play or pause the search</source>
        <translation>播放或暂停搜索</translation>
    </message>
    <message>
        <source>Step &amp;on</source>
        <translation>下一步(&amp;O)</translation>
    </message>
    <message>
        <source>Go one step on</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Step b&amp;ack</source>
        <translation>上一步(&amp;A)</translation>
    </message>
    <message>
        <source>Go one step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Step o&amp;ver</source>
        <translation>跳过子树(&amp;V)</translation>
    </message>
    <message>
        <source>Skip everything that follows from the queen just placed</source>
        <translation>跳过刚放置的皇后之下的全部搜索</translation>
    </message>
    <message>
        <source>Step ou&amp;t</source>
        <translation>跳出本层(&amp;T)</translation>
    </message>
    <message>
        <source>Finish this row and return to the one before</source>
        <translation>搜完这一行，返回上一行</translation>
    </message>
    <message>
        <source>Next &amp;backtrack</source>
        <translation>下一次回溯(&amp;B)</translation>
    </message>
    <message>
        <source>Go to the next backtrack</source>
        <translation>跳到下一次回溯</translation>
    </message>
    <message>
        <source>Previous bac&amp;ktrack</source>
        <translation>上一次回溯(&amp;K)</translation>
    </message>
    <message>
        <source>Go to the previous backtrack</source>
        <translation>跳到上一次回溯</translation>
    </message>
    <message>
        <source>Next &amp;solution</source>
        <translation>下一个解(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the next solution</source>
        <translation>跳到下一个解</translation>
    </message>
    <message>
        <source>Previous sol&amp;ution</source>
        <translation>上一个解(&amp;U)</translation>
    </message>
    <message>
        <source>Go to the previous solution</source>
        <translation>跳到上一个解</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>回到开头(&amp;R)</translation>
    </message>
    <message>
        <source>Go back to the start</source>
        <translation>回到搜索的开头</translation>
    </message>
    <message>
        <source>&amp;End</source>
        <translation>跳到结尾(&amp;E)</translation>
    </message>
    <message>
        <source>Go to the end, or on a large board to the furthest step reached</source>
        <translation>跳到结尾；棋盘很大时，跳到已到达的最远一步</translation>
    </message>
    <message>
        <source>&amp;Go to…</source>
        <translation>跳转(&amp;G)…</translation>
    </message>
    <message>
        <source>Go to a step or a solution by its number</source>
        <translation>按编号跳到某一步或某个解</translation>
    </message>
    <message>
        <source>Change the si&amp;ze</source>
        <translation>更改规模(&amp;Z)</translation>
    </message>
    <message>
        <source>Type another number of queens</source>
        <translation>输入皇后的个数</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>加快(&amp;F)</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>减慢(&amp;W)</translation>
    </message>
    <message>
        <source>Real &amp;C64 speed</source>
        <translation>C64 原速(&amp;C)</translation>
    </message>
    <message>
        <source>Play at the pace of a Commodore 64 running BASIC</source>
        <translation>按 Commodore 64 运行 BASIC 的速度播放</translation>
    </message>
    <message>
        <source>Pause at eac&amp;h solution</source>
        <translation>找到解时暂停(&amp;H)</translation>
    </message>
    <message>
        <source>Stop playing whenever a solution is found</source>
        <translation>每找到一个解就暂停播放</translation>
    </message>
    <message>
        <source>Skip re&amp;jected squares</source>
        <translation>跳过排除的格子(&amp;J)</translation>
    </message>
    <message>
        <source>Show only the steps that move a queen or backtrack</source>
        <translation>只显示皇后有变动或回溯的步骤</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Gui&amp;ded pace</source>
        <translation>导览节奏(&amp;D)</translation>
    </message>
    <message>
        <source>Slow down for what is new, and hurry the rest</source>
        <translation>遇到新情况放慢，其余加快</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>加快播放</translation>
    </message>
    <message>
        <source>Play more slowly</source>
        <translation>放慢播放</translation>
    </message>
</context>
<context>
    <name>nqueens::SearchBoard</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>nqueens::SearchPage</name>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>Watch the search</source>
        <translation>观看搜索</translation>
    </message>
    <message>
        <source>Time&amp;line</source>
        <translation>时间轴(&amp;L)</translation>
    </message>
    <message>
        <source>Wh&amp;y is it struck out?</source>
        <translation>为什么划掉？(&amp;Y)</translation>
    </message>
    <message>
        <source>Go to the next struck square, and say why it is ruled out</source>
        <translation>转到下一个划掉的格子，并说明原因</translation>
    </message>
</context>
<context>
    <name>nqueens::SearchTimeline</name>
    <message>
        <source>Indexing the search: %1%</source>
        <translation>正在为搜索建立索引：%1%</translation>
    </message>
    <message numerus="yes">
        <source>Too long to index: %# {step|steps} reached so far</source>
        <translation>
            <numerusform>搜索太长，无法建立索引：目前已到第 %# 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nqueens::SheetDialog</name>
    <message>
        <source>Fill in the sheet</source>
        <translation>填写成绩表</translation>
    </message>
    <message>
        <source>Column of the &amp;IDs</source>
        <translation>ID 所在的列(&amp;I)</translation>
    </message>
    <message>
        <source>Column for the &amp;grades</source>
        <translation>填写成绩的列(&amp;G)</translation>
    </message>
    <message>
        <source>Column for your co&amp;mments</source>
        <translation>填写评语的列(&amp;M)</translation>
    </message>
    <message>
        <source>What will be filled in</source>
        <translation>将要填写的内容</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose one column for the IDs, and another for the grades.</source>
        <translation>请为 ID 和成绩各选一列。</translation>
    </message>
    <message numerus="yes">
        <source>%# {grade goes|grades go} into the sheet. No other cell changes.</source>
        <translation>
            <numerusform>将填入 %# 个成绩。其他单元格不变。</numerusform>
        </translation>
    </message>
    <message>
        <source>The full points become the sheet&apos;s maximum, %1, and all points follow.</source>
        <translation>满分将改为表中的 %1，所有分数随之换算。</translation>
    </message>
</context>
<context>
    <name>nqueens::ShelfView</name>
    <message>
        <source>Solutions found</source>
        <translation>已找到的解</translation>
    </message>
    <message>
        <source>Go to solution %1</source>
        <translation>转到第 %1 个解</translation>
    </message>
</context>
<context>
    <name>nqueens::Sides</name>
    <message>
        <source>Browse</source>
        <translation>浏览</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
</context>
<context>
    <name>nqueens::SlideEditor</name>
    <message>
        <source>The back of a room cannot read all this. Shorten the note, or close a pane.</source>
        <translation>教室后排看不清这么多内容。请缩短讲解，或关闭一个窗格。</translation>
    </message>
    <message>
        <source>Formatting</source>
        <translation>文本格式</translation>
    </message>
    <message>
        <source>Show **bold**, *italics*, `code` and lists that begin with - or 1.</source>
        <translation>显示 **粗体**、*斜体*、`代码`，以及以 - 或 1. 开头的列表</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>课件的标题</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Go to a step in the window, and press Ctrl+T to write a note there.</source>
        <translation>在窗口中跳到某一步，按 Ctrl+T 即可为它编写讲解。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>The text of the chosen note</source>
        <translation>所选讲解的内容</translation>
    </message>
    <message>
        <source>Only you see this, on your own screen.</source>
        <translation>只有你能在自己的屏幕上看到。</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>提词</translation>
    </message>
    <message>
        <source>A reminder for the speaker, which is in no export</source>
        <translation>给演讲者的提示，不会出现在任何导出中</translation>
    </message>
    <message>
        <source>As suits the distance</source>
        <translation>视距离而定</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>逐步</translation>
    </message>
    <message>
        <source>By playing</source>
        <translation>播放过去</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>直接跳到</translation>
    </message>
    <message>
        <source>Clicker</source>
        <translation>翻页笔</translation>
    </message>
    <message>
        <source>How PageDown gets to this note</source>
        <translation>按 PageDown 时如何到达这条讲解</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Show this note before the one above</source>
        <translation>把这条讲解移到上一条之前</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Show this note after the one below</source>
        <translation>把这条讲解移到下一条之后</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Take this note out of the lesson</source>
        <translation>从课件中删除这条讲解</translation>
    </message>
    <message>
        <source>Use the window&apos;s view</source>
        <translation>使用当前视图</translation>
    </message>
    <message>
        <source>Show this note with the panes and the view that the window has now</source>
        <translation>显示这条讲解时，使用窗口当前的窗格和视图</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Take back the last change to the notes</source>
        <translation>撤销对讲解的上一次更改</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation>恢复刚撤销的更改</translation>
    </message>
</context>
<context>
    <name>nqueens::SlideStrip</name>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>In the order in which the lesson shows them</source>
        <translation>按课件中的显示顺序排列</translation>
    </message>
</context>
<context>
    <name>nqueens::SolutionCount</name>
    <message>
        <source>Cou&amp;nt the solutions</source>
        <translation>计算解数(&amp;N)</translation>
    </message>
    <message>
        <source>Count them without listing them, for sizes 19 to %1</source>
        <translation>只计数，不列出解，适用于规模 19 到 %1</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Counting the solutions of size %1</source>
        <translation>正在计算 %1 皇后的解数</translation>
    </message>
    <message numerus="yes">
        <source>This puzzle has %# {solution|solutions}, counted in %1.</source>
        <translation>
            <numerusform>此题有 %# 个解，计数用时 %1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nqueens::SolutionDetail</name>
    <message>
        <source>Show in the search</source>
        <translation>在搜索中查看</translation>
    </message>
    <message>
        <source>Go to the step that found this solution</source>
        <translation>跳到找到这个解的那一步</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy this solution as picture and text</source>
        <translation>以图片和文本形式复制这个解</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>原样</translation>
    </message>
    <message>
        <source>Turned a quarter clockwise</source>
        <translation>顺时针旋转 90°</translation>
    </message>
    <message>
        <source>Turned by half</source>
        <translation>旋转 180°</translation>
    </message>
    <message>
        <source>Turned a quarter anticlockwise</source>
        <translation>逆时针旋转 90°</translation>
    </message>
    <message>
        <source>Mirrored left to right</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Mirrored top to bottom</source>
        <translation>上下翻转</translation>
    </message>
    <message>
        <source>Mirrored in the falling diagonal</source>
        <translation>沿主对角线翻转</translation>
    </message>
    <message>
        <source>Mirrored in the rising diagonal</source>
        <translation>沿副对角线翻转</translation>
    </message>
    <message>
        <source>Alone in its class: no turn or mirror changes it.</source>
        <translation>自成一类：怎样旋转、翻转都不变。</translation>
    </message>
    <message>
        <source>A class of 2: a quarter turn leaves it as it is.</source>
        <translation>此类有 2 个解：旋转 90° 后不变。</translation>
    </message>
    <message>
        <source>A class of 4: a half turn leaves it as it is.</source>
        <translation>此类有 4 个解：旋转 180° 后不变。</translation>
    </message>
    <message>
        <source>A class of 8: its turns and mirror images all differ.</source>
        <translation>此类有 8 个解：旋转、翻转的结果各不相同。</translation>
    </message>
    <message>
        <source>No solution selected</source>
        <translation>未选择解</translation>
    </message>
    <message>
        <source>Solution %1</source>
        <translation>第 %1 个解</translation>
    </message>
    <message>
        <source>A solution not yet reached</source>
        <translation>尚未搜索到的解</translation>
    </message>
    <message>
        <source>Not reached by this search</source>
        <translation>此搜索未到达</translation>
    </message>
</context>
<context>
    <name>nqueens::SolutionFinder</name>
    <message>
        <source>These solutions lie beyond what the search can reach, so only the first is shown.</source>
        <translation>这些解超出了搜索能到达的范围，因此只显示第一个。</translation>
    </message>
</context>
<context>
    <name>nqueens::SolutionGrid</name>
    <message>
        <source>Solutions</source>
        <translation>全部解</translation>
    </message>
    <message>
        <source>%1 of %2 selected, found by hand</source>
        <translation>已选第 %1 个，共 %2 个，自己找到过</translation>
    </message>
    <message>
        <source>%1 of %2 selected</source>
        <translation>已选第 %1 个，共 %2 个</translation>
    </message>
    <message>
        <source>%1 ✓</source>
        <translation>%1 ✓</translation>
    </message>
    <message>
        <source>A quarter turn leaves this solution as it is.</source>
        <translation>这个解旋转四分之一圈后不变。</translation>
    </message>
    <message>
        <source>A half turn leaves this solution as it is.</source>
        <translation>这个解旋转半圈后不变。</translation>
    </message>
</context>
<context>
    <name>nqueens::SolutionsPage</name>
    <message>
        <source>S&amp;olutions</source>
        <translation>全部解(&amp;O)</translation>
    </message>
    <message>
        <source>Browse the solutions</source>
        <translation>浏览全部解</translation>
    </message>
    <message>
        <source>Find more</source>
        <translation>继续查找</translation>
    </message>
    <message>
        <source>Search on for another screen of solutions</source>
        <translation>继续搜索，再找一屏解</translation>
    </message>
    <message>
        <source>Reset the collection…</source>
        <translation>重置收集记录…</translation>
    </message>
    <message>
        <source>Forget the solutions found by hand, and the challenges solved</source>
        <translation>清除自己找到的解和已完成的挑战</translation>
    </message>
    <message>
        <source>Forget the solutions that you found, of every size, and the challenges that you solved?</source>
        <translation>要清除你在各个规模下找到的解和已完成的挑战吗？</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Thumbnail size</source>
        <translation>缩略图大小</translation>
    </message>
    <message>
        <source>Show more boards, or larger ones</source>
        <translation>显示更多或更大的棋盘</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>重置…</translation>
    </message>
    <message>
        <source>✓ By hand: %1</source>
        <translation>✓ 收集记录：%1</translation>
    </message>
    <message>
        <source>Solutions that pass the filter</source>
        <translation>符合筛选条件的解</translation>
    </message>
    <message>
        <source>Selected solutions</source>
        <translation>选中的解</translation>
    </message>
    <message numerus="yes">
        <source>At least %# {class|classes}</source>
        <translation>
            <numerusform>至少 %# 个对称类</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %# {solution|solutions}</source>
        <translation>
            <numerusform>至少 %# 个解</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {class|classes}</source>
        <extracomment>A class is a solution with its turns and mirror images.</extracomment>
        <translation>
            <numerusform>%# 个对称类</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# {solution|solutions}</source>
        <translation>
            <numerusform>%# 个解</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for the first solution…</source>
        <translation>正在寻找第一个解…</translation>
    </message>
    <message>
        <source>No solution has been found yet.</source>
        <translation>还没有找到解。</translation>
    </message>
    <message>
        <source>No class starts with a solution that has queens on all the chosen squares.</source>
        <translation>没有哪个对称类的第一个解在所选格子上都有皇后。</translation>
    </message>
    <message>
        <source>No solution has queens on all the chosen squares.</source>
        <translation>没有哪个解在所选格子上都有皇后。</translation>
    </message>
    <message>
        <source>There is no solution of size %1: however the queens are placed, two attack each other.</source>
        <translation>%1 皇后无解：无论怎样放，总有两个皇后互相攻击。</translation>
    </message>
    <message>
        <source>The given queens and blocked squares leave no solution.</source>
        <translation>在这些预置皇后和禁用格的限制下无解。</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>正在计数</translation>
    </message>
    <message>
        <source>Go to number</source>
        <translation>跳到编号</translation>
    </message>
    <message>
        <source>Solution number</source>
        <translation>解的编号</translation>
    </message>
    <message>
        <source>Type the number of a solution, and press Enter</source>
        <translation>输入解的编号，然后按回车键</translation>
    </message>
    <message>
        <source>Show in the search</source>
        <translation>在搜索中查看</translation>
    </message>
    <message numerus="yes">
        <source>There {is|are} %# {solution|solutions}.</source>
        <translation>
            <numerusform>共有 %# 个解。</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution here is left unchanged by a turn.</source>
        <translation>这里没有旋转后保持不变的解。</translation>
    </message>
    <message>
        <source>Export the selection…</source>
        <translation>导出选中的解…</translation>
    </message>
    <message>
        <source>Type one number, from 1 up. To paste a board, click the boards first.</source>
        <translation>请输入一个不小于 1 的数。要粘贴棋盘，请先点击棋盘列表。</translation>
    </message>
    <message numerus="yes">
        <source>%1, %# selected</source>
        <extracomment>%1 is such as &quot;92 solutions&quot;.</extracomment>
        <translation>
            <numerusform>%1，已选 %# 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nqueens::SpeakerView</name>
    <message>
        <source>For the speaker</source>
        <translation>演讲者视图</translation>
    </message>
    <message>
        <source>Note %1 of %2</source>
        <translation>第 %1 条讲解，共 %2 条</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>下一张幻灯片</translation>
    </message>
    <message>
        <source>The lesson has no further note.</source>
        <translation>后面没有讲解了。</translation>
    </message>
    <message>
        <source>%1 so far. It is %2.</source>
        <extracomment>%1 is how long the presentation has lasted, and %2 the time of day.</extracomment>
        <translation>已用时 %1，现在是 %2。</translation>
    </message>
</context>
<context>
    <name>nqueens::StagePage</name>
    <message>
        <source>The board at step %1</source>
        <translation>第 %1 步的棋盘</translation>
    </message>
    <message>
        <source>A range of steps</source>
        <translation>指定范围的步骤</translation>
    </message>
    <message>
        <source>All solutions</source>
        <translation>全部解</translation>
    </message>
    <message>
        <source>A range of solutions</source>
        <translation>指定范围的解</translation>
    </message>
    <message>
        <source>The tree at step %1</source>
        <translation>第 %1 步的搜索树</translation>
    </message>
    <message>
        <source>The whole tree</source>
        <translation>完整的搜索树</translation>
    </message>
</context>
<context>
    <name>nqueens::StatisticsPane</name>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>What pruning saves</source>
        <translation>剪枝的效果</translation>
    </message>
    <message>
        <source>Nodes by depth</source>
        <translation>各层结点数</translation>
    </message>
    <message>
        <source>The counters</source>
        <translation>各项计数</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>One event: a square rejected, a queen placed or removed, a backtrack or a solution.</source>
        <translation>一个事件算一步：排除格子、放置或移除皇后、回溯、得到解。</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Squares tested, safe or not.</source>
        <translation>检查过的格子数，无论是否安全。</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Queens put on safe squares.</source>
        <translation>把皇后放到安全格上的次数。</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Queens lifted again.</source>
        <translation>把皇后拿走的次数。</translation>
    </message>
    <message>
        <source>Backtracks</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>Times that a row or column had no square left.</source>
        <translation>某行或某列无格可试的次数。</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解数</translation>
    </message>
    <message>
        <source>Full boards found.</source>
        <translation>找到的完整摆法数。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>结点</translation>
    </message>
    <message>
        <source>Partial boards: the empty one, and one for each queen placed.</source>
        <translation>部分解的个数：空棋盘算一个，每放置一次皇后加一个。</translation>
    </message>
    <message>
        <source>Charts of the search&apos;s work. The arrows scroll.</source>
        <translation>搜索工作量的图表。用方向键滚动。</translation>
    </message>
</context>
<context>
    <name>nqueens::StatusPanel</name>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Show more steps on the timeline</source>
        <translation>在时间轴上显示更多步骤</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Show fewer steps on the timeline</source>
        <translation>在时间轴上显示更少步骤</translation>
    </message>
    <message>
        <source>&amp;Whole search</source>
        <translation>整个搜索(&amp;W)</translation>
    </message>
    <message>
        <source>Show the whole search on the timeline</source>
        <translation>在时间轴上显示整个搜索</translation>
    </message>
    <message>
        <source>Searching. Steps so far: %1. Solutions: at least %2.</source>
        <translation>正在搜索。已进行 %1 步，至少有 %2 个解。</translation>
    </message>
</context>
<context>
    <name>nqueens::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Steps %1 to %2</source>
        <translation>第 %1 至 %2 步</translation>
    </message>
    <message>
        <source>At step %1. %2</source>
        <translation>当前在第 %1 步。%2</translation>
    </message>
    <message>
        <source>Step %1. Drag to move, turn the wheel to zoom.</source>
        <translation>第 %1 步。拖动可跳转，滚轮可缩放。</translation>
    </message>
</context>
<context>
    <name>nqueens::TreePane</name>
    <message>
        <source>Tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Rejected squares</source>
        <translation>排除的格子</translation>
    </message>
    <message>
        <source>Show rejected squares as leaves</source>
        <translation>把排除的格子显示为叶结点</translation>
    </message>
    <message>
        <source>View of the tree</source>
        <translation>搜索树视图</translation>
    </message>
    <message>
        <source>How much of the tree to show</source>
        <translation>显示搜索树的多大范围</translation>
    </message>
    <message>
        <source>Near view</source>
        <translation>当前路径</translation>
    </message>
    <message>
        <source>Every node</source>
        <translation>全部结点</translation>
    </message>
    <message>
        <source>Whole search</source>
        <translation>整个搜索</translation>
    </message>
    <message>
        <source>The textbook tree, up to size %1</source>
        <translation>教材中的搜索树，最大支持规模 %1</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom out of the tree</source>
        <translation>缩小搜索树</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom into the tree</source>
        <translation>放大搜索树</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Fit the tree into the pane</source>
        <translation>使搜索树适应窗格大小</translation>
    </message>
</context>
<context>
    <name>nqueens::TrialsCard</name>
    <message>
        <source>Steps of the runs</source>
        <translation>各次运行的步数</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close the runs</source>
        <translation>关闭运行结果</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>正在运行</translation>
    </message>
</context>
<context>
    <name>nqueens::Triumph</name>
    <message>
        <source>Challenge %1 is solved!</source>
        <translation>第 %1 关挑战成功！</translation>
    </message>
    <message>
        <source>You found solution %1!</source>
        <translation>你找到了第 %1 个解！</translation>
    </message>
    <message>
        <source>You found a solution!</source>
        <translation>你找到了一个解！</translation>
    </message>
    <message>
        <source>It is a new one.</source>
        <translation>这是一个新的解。</translation>
    </message>
    <message>
        <source>It is a turn of one that you found before.</source>
        <translation>它可由你之前找到的一个解旋转得到。</translation>
    </message>
    <message>
        <source>It is a mirror image of one that you found before.</source>
        <translation>它是你之前找到的一个解的镜像。</translation>
    </message>
    <message>
        <source>You had found this one before.</source>
        <translation>这个解你之前找到过。</translation>
    </message>
    <message numerus="yes">
        <source>You made %# {move|moves}, and the search makes %1 to get here.</source>
        <translation>
            <numerusform>你放置和收回共 %# 次，搜索到这里要 %1 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %# {move|moves}.</source>
        <translation>
            <numerusform>你放置和收回共 %# 次。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nqueens::WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>&amp;Trace</source>
        <translation>跟踪(&amp;T)</translation>
    </message>
    <message>
        <source>Fill in a trace table</source>
        <translation>填写跟踪表</translation>
    </message>
    <message>
        <source>T&amp;ree</source>
        <translation>搜索树(&amp;R)</translation>
    </message>
    <message>
        <source>Complete a search tree</source>
        <translation>补全搜索树</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>Complete a board</source>
        <translation>补全棋盘</translation>
    </message>
    <message>
        <source>Stri&amp;ke</source>
        <translation>划格(&amp;K)</translation>
    </message>
    <message>
        <source>Strike out the squares that forward checking or arc consistency rules out</source>
        <translation>划掉前向检验或弧相容去除的格子</translation>
    </message>
    <message>
        <source>Repeat the variants</source>
        <translation>允许重复</translation>
    </message>
    <message>
        <source>Several students get the same exercise</source>
        <translation>几名学生会拿到相同的题</translation>
    </message>
    <message>
        <source>Show the &amp;answers</source>
        <translation>显示答案(&amp;A)</translation>
    </message>
    <message>
        <source>Preview or print the answer key in place of the sheets</source>
        <translation>预览或打印参考答案，而不是练习卷</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>The kinds of exercise on each sheet</source>
        <translation>每份练习卷包含的题型</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>规模(&amp;Z)</translation>
    </message>
    <message>
        <source>The number of queens, from %1 to %2</source>
        <translation>皇后的个数，%1 到 %2</translation>
    </message>
    <message>
        <source>&amp;Variants</source>
        <translation>套数(&amp;V)</translation>
    </message>
    <message>
        <source>How many different sheets to make</source>
        <translation>生成多少套不同的练习卷</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>种子(&amp;E)</translation>
    </message>
    <message>
        <source>The same number gives the same sheets, and another gives others</source>
        <translation>种子相同，练习卷就相同；换个种子，就换一批题</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>课程(&amp;C)</translation>
    </message>
    <message>
        <source>The title at the top of each sheet</source>
        <translation>每份练习卷顶部的标题</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>日期(&amp;D)</translation>
    </message>
    <message>
        <source>The date, as it should be printed</source>
        <translation>日期，按原样打印</translation>
    </message>
    <message>
        <source>P&amp;oints</source>
        <translation>分值(&amp;O)</translation>
    </message>
    <message>
        <source>What each exercise is worth</source>
        <translation>每题的分值</translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation>答题说明(&amp;I)</translation>
    </message>
    <message>
        <source>Your own words, above the task</source>
        <translation>自己编写的说明，放在题目上方</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Write the sheets and the answer key as PDF files</source>
        <translation>把练习卷和参考答案保存为 PDF 文件</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Print every variant of what the preview shows</source>
        <translation>按预览的内容打印每一套</translation>
    </message>
    <message>
        <source>%1-queens-worksheets</source>
        <translation>%1-皇后-练习卷</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>正在生成预览…</translation>
    </message>
    <message>
        <source>Tick “Repeat the variants”, or ask for fewer or for a larger size.</source>
        <translation>请勾选“允许重复”，或减少套数，或增大规模。</translation>
    </message>
    <message>
        <source>%1-key.pdf</source>
        <translation>%1-答案.pdf</translation>
    </message>
    <message numerus="yes">
        <source>%# {variant|different variants}, in the window&apos;s language and convention. The answers go into a second file beside this one.</source>
        <translation>
            <numerusform>共 %# 套，采用窗口的语言和行列约定。参考答案单独存放在同一文件夹中。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;List rejected squares</source>
        <translation>列出排除的格子(&amp;L)</translation>
    </message>
    <message>
        <source>The trace has a row for each square that is attacked, too</source>
        <translation>跟踪表中也列出每个受攻击的格子</translation>
    </message>
    <message>
        <source>Met&amp;hod</source>
        <translation>方法(&amp;H)</translation>
    </message>
    <message>
        <source>The search that the students follow</source>
        <translation>学生要跟踪的搜索方法</translation>
    </message>
    <message>
        <source>Both have the code %1.</source>
        <translation>两者的卷码都是 %1。</translation>
    </message>
</context>
</TS>
