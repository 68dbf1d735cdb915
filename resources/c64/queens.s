; N queens for the Commodore 64, in 6502 machine code.
;
;     ca65 queens.s -o /tmp/queens.o
;     ld65 -C queens.cfg /tmp/queens.o -o queens.prg
;
; The program has two searches, and neither knows an answer in advance. Part 2 is plain
; backtracking, written to be read and watched. Part 3 is written to be quick.
;
;     1. From BASIC and back        4. The board
;     2. The search to watch        5. The questions
;     3. The search flat out        6. Time and numbers
;
; The 6502 has three registers of eight bits: A for arithmetic, and X and Y for indexing. It does
; about a million cycles a second, and an instruction takes two to seven. Rows and columns count
; from 0. A number of several bytes has its lowest byte first.

        .macpack longbranch     ; jeq is a beq that reaches any distance.
        .export countSolutions, size    ; The tests time that routine alone.

SMALLEST        = 4
LARGEST         = 12

; The KERNAL, which is the machine's operating system.
CHROUT          = $FFD2         ; Prints A, and keeps all registers.
RDTIM           = $FFDE         ; A = the low byte of a clock of jiffies, 60 to the second.
GETIN           = $FFE4         ; A = the next key, or 0.
PLOT            = $FFF0         ; With carry clear, moves the cursor to line X and column Y.
KEYS_WAITING    = $C6
TEXT_COLOUR     = $0286
IS_PAL          = $02A6
NMI_VECTOR      = $0318         ; Where the RESTORE key leads.

; The chips.
MEMORY_MAP      = $01
SCREEN          = $0400         ; 25 lines of 40 characters
CHARACTERS      = $3000
CHARACTER_ROM   = $D000
VIDEO_MODE      = $D011
VIDEO_MEMORY    = $D018
BORDER          = $D020
BACKGROUNDS     = $D021         ; four of them
COLOURS         = $D800         ; one for each character of SCREEN
KEYBOARD        = $DC01         ; Between the KERNAL's scans, bit 7 is 0 while RUN/STOP is down.
TIMERS          = $DD04         ; A and B, of two bytes each
CONTROL_A       = $DD0E
CONTROL_B       = $DD0F

; PETSCII, the machine's character code.
RUN_STOP        = 3
IN_WHITE        = 5
RETURN          = 13
REVERSE_ON      = 18
DELETE          = 20
REVERSE_OFF     = 146
CLEAR           = 147
IN_LIGHT_BLUE   = 154
CURSOR_LEFT     = 157
IN_YELLOW       = 158

        .enum
        BLACK
        WHITE
        RED
        CYAN
        PURPLE
        GREEN
        BLUE
        YELLOW
        ORANGE
        BROWN
        LIGHT_RED
        DARK_GREY
        GREY
        LIGHT_GREEN
        LIGHT_BLUE
        .endenum

        .macro print text
        lda #<text
        ldy #>text
        jsr printText
        .endmacro

        .macro moveCursor line, column
        ldx #line
        ldy #column
        clc
        jsr PLOT
        .endmacro

        .macro copy bytes, from, to
        ldx #bytes - 1
:       lda from,x
        sta to,x
        dex
        bpl :-
        .endmacro

; Adds 1 to a number of four bytes.
        .macro increment counter
        .local done
        .repeat 3, byte
        inc counter + byte
        bne done
        .endrepeat
        inc counter + 3
done:
        .endmacro

; ==================================================================================================
; 1. From BASIC and back
; ==================================================================================================

; A .prg file begins with the address to load it at. What is loaded there is the BASIC program
; "10 SYS2061", so that RUN starts the machine code behind it.

        .segment "LOADADDR"
        .word basicLine

        .code
basicLine:
        .word @end, 10          ; the link to the next line, and this line's number
        .byte $9E, "2061", 0    ; $9E is SYS.
@end:   .word 0

; The first 256 bytes of memory, the zero page, are the quickest to reach, and only they can hold
; a pointer. BASIC owns $02 to $8F. We borrow those, and give them back as they were.
BORROWED        = $02
BORROWED_BYTES  = $8E

main:   .assert main = 2061, error, "SYS must lead here"
        copy 2, NMI_VECTOR, savedNmi
        lda #<ignoreRestore     ; RUN/STOP with RESTORE would enter BASIC without its zero page.
        sta NMI_VECTOR
        lda #>ignoreRestore
        sta NMI_VECTOR + 1
        ldx #BORROWED_BYTES
:       lda BORROWED - 1,x
        sta savedZeroPage - 1,x
        dex
        bne :-
        lda TEXT_COLOUR
        pha

        jsr converse

:       bit KEYBOARD            ; BASIC would take a RUN/STOP that is still down for its own.
        bpl :-
        jsr startJiffies
        jsr awaitJiffy          ; Now the KERNAL has seen it go up, too.
        lda #0
        sta KEYS_WAITING
        pla
        sta TEXT_COLOUR
        ldx #BORROWED_BYTES
:       lda savedZeroPage - 1,x
        sta BORROWED - 1,x
        dex
        bne :-
        copy 2, savedNmi, NMI_VECTOR
        rts

ignoreRestore:
        rti

; The questions and the searches all return with carry set if RUN/STOP ended them.
converse:
        print titleText
        jsr askSize
        bcs @stopped
        jsr askMode
        bcs @stopped
        cmp #'W'
        bne @flatOut
        jsr watch
        php
        print titleText
        print sizeText
        lda size
        jsr printByte
        jsr printSolutions
        jsr printJiffies
        jmp @ended
@flatOut:
        jsr runFlatOut
        php
        jsr printSolutions
        jsr printCycles
@ended: plp
        bcc @done
@stopped:
        print stoppedText
@done:  rts

saveVideo:
        lda VIDEO_MODE
        sta savedMode
        lda VIDEO_MEMORY
        sta savedMemory
        copy 5, BORDER, savedColours
        rts

; Keeps the carry.
restoreVideo:
        lda savedMode
        sta VIDEO_MODE
        lda savedMemory
        sta VIDEO_MEMORY
        copy 5, savedColours, BORDER
        rts

        .zeropage
solutions:      .res 2
pointer:        .res 2
colourPointer:  .res 2

        .bss
size:           .res 1
savedZeroPage:  .res BORROWED_BYTES
savedNmi:       .res 2
savedMode:      .res 1
savedMemory:    .res 1
savedColours:   .res 5

; ==================================================================================================
; 2. The search to watch
; ==================================================================================================

; A square is one byte, 16 * row + column. So adding 16 goes down a row, and adding 15 or 17 goes
; down a diagonal. Columns 12 to 15 are never on the board, and catch a diagonal at either edge.
; For each square, `squares` holds QUEEN, or else how many of the queens above attack it.
QUEEN           = $80

        .code
; Tries each safe square of a row. X is the row's first square.
searchRow:
        cpx pastLastRow
        bcs showSolution        ; No row is left, so every row has its queen.
@try:   lda squares,x
        bne @next               ; attacked
        jsr placeQueen
        txa
        pha                     ; The stack remembers this row's queen...
        ora #15
        tax
        inx
        jsr searchRow           ; ...while the routine calls itself for the row below.
        pla
        tax
        jsr liftQueen
@next:  inx
        txa
        and #15
        cmp size
        bcc @try
        rts                     ; No square is left. This return is the backtrack.

showSolution:
        inc solutions
        bne :+
        inc solutions + 1
:       jsr showSolutionCount
        lda #YELLOW
        jsr drawBoard
        .repeat 6
        jsr pause
        .endrepeat
        lda #WHITE
        jmp drawBoard

; Both of these take the square in X, and keep it.
placeQueen:
        stx queen
        increment placed
        jsr showPlacedCount
        lda #QUEEN
        ldy #1
        bne changeQueen         ; always

liftQueen:
        stx queen
        lda #0
        ldy #<-1

changeQueen:
        sty change
        ldx queen
        sta squares,x
        jsr drawSquare
        .repeat 3, turn
        lda #15 + turn
        jsr changeAttacks
        .endrepeat
        jsr pause
        ldx queen
        rts

; Adds `change` to each square on a line from the queen, in strides of A.
changeAttacks:
        sta stride
        ldx queen
@next:  txa
        clc
        adc stride
        cmp pastLastRow
        bcs @done
        tax
        and #15
        cmp size
        bcs @done
        lda squares,x
        adc change              ; The carry is clear, or we would have left.
        sta squares,x
        jsr drawSquare
        jmp @next
@done:  rts

; Lets the eye catch up, and listens to the keys meanwhile.
pause:  ldx pace
        lda paces,x
        sta jiffiesLeft
@listen:
        jsr readJiffies
        jsr GETIN
        ldx pace
        cmp #RUN_STOP
        beq abandonWatching
        cmp #'+'
        bne :+
        inx
:       cmp #'-'
        bne :+
        dex
:       cpx #PACES              ; One below 0 is 255, so this guards both ends.
        bcs :+
        stx pace
:       dec jiffiesLeft
        bmi @done
        jsr awaitJiffy
        jmp @listen
@done:  rts

abandonWatching:
        ldx stackAtStart        ; This forgets all the calls of searchRow at once.
        txs
        sec
        jmp restoreVideo

watch:  tsx
        stx stackAtStart
        lda #0
        sta solutions
        sta solutions + 1
        ldx #WATCHED_BYTES
:       sta watched - 1,x
        dex
        bne :-
        lda #FIRST_PACE
        sta pace
        lda size
        .repeat 4
        asl
        .endrepeat
        sta pastLastRow
        jsr saveVideo
        jsr openBoard
        jsr startJiffies
        ldx #0
        jsr searchRow
        clc
        jmp restoreVideo

        .rodata
paces:  .byte 48, 24, 12, 6, 3, 1, 0    ; jiffies for each step
PACES           = * - paces
FIRST_PACE      = 2

        .bss
watched:                        ; What starts at zero.
squares:        .res 16 * LARGEST
placed:         .res 4
jiffies:        .res 4
WATCHED_BYTES   = * - watched
pastLastRow:    .res 1
queen:          .res 1
change:         .res 1
stride:         .res 1
pace:           .res 1
jiffiesLeft:    .res 1
stackAtStart:   .res 1

; ==================================================================================================
; 3. The search flat out
; ==================================================================================================

; Five ideas make it quick.
;
; Bit masks. The safe squares of a row are the bits of a mask, with column 0 lowest. An attacked
; square is never tried, and one AND strikes out all that a queen attacks in a row.
;
; Looking ahead. Every open row has its mask, and a new queen narrows them all. If one is left
; empty, the queen is given up at once, however far down that row is. This is forward checking.
;
; Nothing to undo. The narrowed masks are written to a new place, one for each depth. To take a
; queen back is only to go on with the older masks.
;
; A block of code for each depth. A block knows where its masks are, so it needs no index, no loop
; over rows and no stack. It goes deeper by running on into the next block, and backtracks by a
; branch to the one before. The blocks are numbered by the rows that are still open. So they serve
; every size, and a smaller board just enters further down.
;
; Mirror symmetry. Each solution has a twin, with left and right swapped. We search for one of each
; pair, and count it twice.

; A block with N open rows has N masks: its own row's first, and then those below. The first row of
; the board needs no block, so there are 1 + 2 + ... + 11 masks, and they just fit the zero page.
        .define masksOf(open) ((open) * ((open) - 1) / 2)
MASKS           = masksOf {LARGEST}

        .zeropage
low:            .res MASKS      ; columns 0 to 7
high:           .res MASKS      ; columns 8 to 11

; The 6502 shifts by one place at a time and cannot find a bit, so the assembler works out tables.
; An indexed read costs one more cycle if it crosses into another page of 256 bytes. These do not.
        .segment "TABLES"
withoutLowestBit:
        .repeat 256, mask
        .byte mask & (mask - 1)
        .endrepeat

        .macro lowestColumns masks, firstColumn
        .repeat masks, mask
        lowest .set mask & -mask
        .byte firstColumn + (lowest & $AA <> 0) + 2 * (lowest & $CC <> 0) + 4 * (lowest & $F0 <> 0)
        .endrepeat
        .endmacro
lowestOfLow:    lowestColumns 256, 0
lowestOfHigh:   lowestColumns 16, 8

; What a queen leaves safe in a row further down: all but her column and her two diagonals. There
; is a line for each distance from 1 on, with a byte for each column.
        .macro safeSquares shift
        .repeat LARGEST - 1, line
        .repeat LARGEST, column
        square .set 1 << column
        .byte <(~(square | square << (line + 1) | square >> (line + 1)) >> shift)
        .endrepeat
        .endrepeat
        .endmacro
safeLow:        safeSquares 0
                .align 256
safeHigh:       safeSquares 8

; Near the top of the board a mask is so seldom empty that looking costs more than it saves. Only
; blocks with at most this many open rows look. These are the quickest for sizes 8 and 12.
NARROW_CHECKED  = 5
WIDE_CHECKED    = 6

        .macro countSolution thisBlock
        inc solutions
        jne thisBlock
        inc solutions + 1
        jmp thisBlock
        .endmacro

; The block for boards up to size 8, whose masks are one byte. The numbers are cycles.
        .macro narrowBlock open, thisBlock, blockBefore
        own .set masksOf {open}
        next .set masksOf {open - 1}

        ldy low + own                           ; 3  The squares still to try in this row.
        beq blockBefore                         ; 2  None: backtrack.
        lda withoutLowestBit,y                  ; 4  Cross off the first of them,
        sta low + own                           ; 3
        ldx lowestOfLow,y                       ; 4  and put the queen there.
        .repeat open - 1, line                  ;    For each row below:
        lda safeLow + LARGEST * line,x          ; 4  what she leaves safe,
        and low + own + 1 + line                ; 3  of what was safe before.
        .if open <= NARROW_CHECKED
        beq thisBlock                           ; 2  Nothing: try her next square.
        .endif
        .if open > 2
        sta low + next + line                   ; 3
        .endif
        .endrepeat
        .if open = 2            ; The last row has a safe square, and only one column is left.
        countSolution thisBlock
        .endif
        .endmacro

; The same for masks of two bytes.
        .macro wideBlock open, thisBlock, blockBefore
        .local inLow, chosen
        own .set masksOf {open}
        next .set masksOf {open - 1}

        .if open = 8            ; Often enough to seem instant, and too seldom to cost anything.
        bit KEYBOARD
        bmi :+
        sec
        rts
:
        .endif
        ldy low + own
        bne inLow
        ldy high + own
        jeq blockBefore
        lda withoutLowestBit,y
        sta high + own
        ldx lowestOfHigh,y
        bne chosen              ; always
inLow:  lda withoutLowestBit,y
        sta low + own
        ldx lowestOfLow,y
chosen:
        .repeat open - 1, line
        lda safeLow + LARGEST * line,x
        and low + own + 1 + line
        sta low + next + line
        lda safeHigh + LARGEST * line,x
        and high + own + 1 + line
        .if open > 2
        sta high + next + line
        .endif
        .if open <= WIDE_CHECKED
        ora low + next + line
        jeq thisBlock
        .endif
        .endrepeat
        .if open = 2
        countSolution thisBlock
        .endif
        .endmacro

        .segment "SEARCH"
narrowDone:
        clc
        rts
narrow7:        narrowBlock 7, narrow7, narrowDone
narrow6:        narrowBlock 6, narrow6, narrow7
narrow5:        narrowBlock 5, narrow5, narrow6
narrow4:        narrowBlock 4, narrow4, narrow5
narrow3:        narrowBlock 3, narrow3, narrow4
narrow2:        narrowBlock 2, narrow2, narrow3

wideDone:
        clc
        rts
wide11:         wideBlock 11, wide11, wideDone
wide10:         wideBlock 10, wide10, wide11
wide9:          wideBlock 9, wide9, wide10
wide8:          wideBlock 8, wide8, wide9
wide7:          wideBlock 7, wide7, wide8
wide6:          wideBlock 6, wide6, wide7
wide5:          wideBlock 5, wide5, wide6
wide4:          wideBlock 4, wide4, wide5
wide3:          wideBlock 3, wide3, wide4
wide2:          wideBlock 2, wide2, wide3

        .rodata
; For each size, the block of its second row. RTS will add the 1.
entries:
        .word narrow3 - 1, narrow4 - 1, narrow5 - 1, narrow6 - 1, narrow7 - 1
        .word wide8 - 1, wide9 - 1, wide10 - 1, wide11 - 1

firstMasks:                     ; by the number of open rows
        .repeat LARGEST, open
        .byte masksOf {open}
        .endrepeat

columnsLow:                     ; masks of the first 0 to 12 columns
        .repeat LARGEST + 1, columns
        .byte <((1 << columns) - 1)
        .endrepeat
columnsHigh:
        .repeat LARGEST + 1, columns
        .byte >((1 << columns) - 1)
        .endrepeat

        .code
; Counts the solutions of `size`. This is all that the clock times.
countSolutions:
        lda #0
        sta solutions
        sta solutions + 1
        sta firstColumn
        ldy #LARGEST - 1        ; The blocks above the entry get no square to try, so a backtrack
:       ldx firstMasks,y        ; out of the second row falls through them all, and returns.
        sta low,x
        sta high,x
        dey
        bne :-

@column:
        jsr placeFirstQueen
        jsr searchFromSecondRow
        bcs @double
        inc BORDER              ; a sign of life
        inc firstColumn
        lda firstColumn
        asl
        cmp size
        bcc @column             ; The right half holds only twins.
        clc
@double:
        php
        asl solutions
        rol solutions + 1
        plp
        rts

; Sets the masks of all other rows from a queen in firstColumn.
placeFirstQueen:
        ldy size
        lda columnsLow,y
        sta pointer             ; No pointer is in use, so this holds the mask of a whole row.
        lda columnsHigh,y
        sta pointer + 1
        ldx firstMasks - 1,y
        lda firstColumn
@row:   tay
        lda safeLow,y
        and pointer
        sta low,x
        lda safeHigh,y
        and pointer + 1
        sta high,x
        inx
        tya
        clc
        adc #LARGEST
        ldy size
        cmp pastLastLine - SMALLEST,y
        bcc @row

        lda firstColumn         ; In the middle of an odd board the first queen is her own mirror
        rol                     ; image. (The carry is set, so this is twice her column, plus 1.)
        cmp size
        bne @done
        ldx firstMasks - 1,y    ; Then it is the second queen who keeps to the left half.
        ldy firstColumn
        lda columnsLow,y
        and low,x
        sta low,x
        lda #0
        sta high,x
@done:  rts

; The 6502 has no jump through a table, but RTS goes to whatever address is on the stack.
searchFromSecondRow:
        lda size
        asl
        tax
        lda entries - 2 * SMALLEST + 1,x
        pha
        lda entries - 2 * SMALLEST,x
        pha
        rts

; The video chip takes one cycle in fifteen to fetch the screen, and the KERNAL's interrupt takes
; some more. With both off, the time is exactly that of the instructions.
SCREEN_ON       = %00010000

runFlatOut:
        jsr saveVideo
        lda VIDEO_MODE
        and #<~SCREEN_ON
        sta VIDEO_MODE
        jsr startJiffies
        .repeat 3               ; The chip finishes its picture first.
        jsr awaitJiffy
        .endrepeat
        sei
        jsr prepareTimers
        sta CONTROL_A
        jsr countSolutions
        lda #0
        sta CONTROL_A
        sta CONTROL_B
        cli
        jmp restoreVideo

        .rodata
pastLastLine:                   ; For each size, where its lines of safeLow end.
        .repeat LARGEST - SMALLEST + 1, larger
        .byte LARGEST * (SMALLEST + larger - 1)
        .endrepeat

        .bss
firstColumn:    .res 1

; ==================================================================================================
; 4. The board
; ==================================================================================================

; A square is two characters by two. In the video chip's extended colour mode, the top two bits of
; a character choose one of four backgrounds, so a white queen can stand on either colour. That
; leaves 64 shapes. We copy them from the ROM, and draw ours over eight signs that we never print.
EXTENDED_COLOUR = %01000000
ON_LIGHT        = $40
ON_DARK         = $80
QUEEN_SHAPE     = $1C
ATTACK_SHAPE    = $24
PANEL           = 27            ; the column of the text beside the board

        .code
openBoard:
        sei                     ; While the ROM is in view, it hides the chips from the interrupt.
        lda MEMORY_MAP
        pha
        and #%11111011
        sta MEMORY_MAP
        ldx #0
:       .repeat 2, page
        lda CHARACTER_ROM + 256 * page,x
        sta CHARACTERS + 256 * page,x
        .endrepeat
        inx
        bne :-
        pla
        sta MEMORY_MAP
        cli
        copy 32, queenShape, CHARACTERS + 8 * QUEEN_SHAPE
        copy 32, attackShape, CHARACTERS + 8 * ATTACK_SHAPE

        lda #CLEAR
        jsr CHROUT
        copy 4, boardColours, BORDER
        lda #SCREEN / 64 + CHARACTERS / 1024
        sta VIDEO_MEMORY
        lda VIDEO_MODE
        ora #EXTENDED_COLOUR
        sta VIDEO_MODE

        .macro caption line, text
        moveCursor line, PANEL
        print text
        .endmacro
        caption 3, nameText
        lda size
        jsr printByte
        print queensText
        caption 7, solutionsCaption
        caption 11, placedCaption
        caption 17, fasterCaption
        caption 18, slowerCaption
        caption 20, stopCaption
        lda #IN_WHITE
        jsr CHROUT
        jsr showSolutionCount
        lda #WHITE

; Draws every square, with the queens in colour A.
drawBoard:
        sta queenColour
        ldx #0
@square:
        txa
        and #15
        cmp size
        bcs :+
        jsr drawSquare
:       inx
        cpx pastLastRow
        bcc @square
        rts

; Draws square X, and keeps X. Printing would be slow, so it writes to the screen's memory.
drawSquare:
        stx drawn
        lda #LARGEST            ; To centre the board, leave 12 - size characters above and beside.
        sec
        sbc size
        sta margin
        txa
        and #$F0
        .repeat 3
        lsr
        .endrepeat
        adc margin
        tay                     ; the line: 2 * row + margin
        txa
        and #15
        asl
        adc margin
        adc linesLow,y
        sta pointer
        sta colourPointer
        lda linesHigh,y
        adc #0
        sta pointer + 1
        adc #>(COLOURS - SCREEN)
        sta colourPointer + 1

        txa                     ; A square is dark if its row and column differ in their last bit.
        and #$11
        beq @light
        cmp #$11
        beq @light
        lda #ON_DARK
        bne :+                  ; always
@light: lda #ON_LIGHT
:       sta background

        lda squares,x
        bmi @queen
        bne @attacked
        ldx #3
        bne @corners            ; always
@attacked:
        lda #BLACK
        ldx #7
        bne @corners            ; always
@queen: lda queenColour
        ldx #11
@corners:
        sta ink
@corner:
        ldy cornerOffsets,x
        lda cornerShapes,x
        ora background
        sta (pointer),y
        lda ink
        sta (colourPointer),y
        dex
        tya
        bne @corner
        ldx drawn
        rts

showSolutionCount:
        moveCursor 8, PANEL
        jmp printSolutionCount

showPlacedCount:
        moveCursor 12, PANEL
        copy 4, placed, number
        jmp printNumber

        .rodata
boardColours:                   ; the border, the screen, a light square and a dark one
        .byte BLACK, BLACK, LIGHT_BLUE, BLUE

; The four characters of a safe square, of an attacked one and of a queen.
cornerShapes:
        .byte ' ', ' ', ' ', ' '
        .byte ATTACK_SHAPE, ATTACK_SHAPE + 1, ATTACK_SHAPE + 2, ATTACK_SHAPE + 3
        .byte QUEEN_SHAPE, QUEEN_SHAPE + 1, QUEEN_SHAPE + 2, QUEEN_SHAPE + 3
cornerOffsets:
        .repeat 3
        .byte 0, 40, 1, 41
        .endrepeat

linesLow:
        .repeat 2 * LARGEST, line
        .byte <(SCREEN + 40 * line + 1)
        .endrepeat
linesHigh:
        .repeat 2 * LARGEST, line
        .byte >(SCREEN + 40 * line + 1)
        .endrepeat

; A picture of 16 by 16 pixels becomes four characters: its left half, and then its right.
        .macro pixels picture, half
        bits .set 0
        .repeat 8, pixel
        bits .set 2 * bits + (.strat(picture, 8 * half + pixel) = '#')
        .endrepeat
        .byte bits
        .endmacro

queenShape:
        .repeat 2, half
        pixels "................", half
        pixels ".......##.......", half
        pixels "...##..##..##...", half
        pixels "...##..##..##...", half
        pixels ".#..#..##..#..#.", half
        pixels ".##.##.##.##.##.", half
        pixels "..#.##.##.##.#..", half
        pixels "..############..", half
        pixels "...##########...", half
        pixels "...##########...", half
        pixels "....########....", half
        pixels "................", half
        pixels "....########....", half
        pixels "...##########...", half
        pixels "...##########...", half
        pixels "................", half
        .endrepeat

attackShape:
        .repeat 2, half
        .res 5, 0
        pixels ".....##..##.....", half
        pixels "......####......", half
        pixels ".......##.......", half
        pixels ".......##.......", half
        pixels "......####......", half
        pixels ".....##..##.....", half
        .res 5, 0
        .endrepeat

nameText:         .byte IN_YELLOW, 0
queensText:       .byte " QUEENS", IN_LIGHT_BLUE, 0
solutionsCaption: .asciiz "SOLUTIONS"
placedCaption:    .asciiz "PLACED"
fasterCaption:    .asciiz "+ FASTER"
slowerCaption:    .asciiz "- SLOWER"
stopCaption:      .asciiz "RUN/STOP"

        .bss
queenColour:    .res 1
drawn:          .res 1
margin:         .res 1
background:     .res 1
ink:            .res 1

; ==================================================================================================
; 5. The questions
; ==================================================================================================

; The KERNAL's own line input is deaf to RUN/STOP, so this takes one key at a time.
        .code
askSize:
        print sizeText
        lda #0
        sta typedCount
@key:   jsr awaitKey
        bcs @done
        ldx typedCount
        cmp #RETURN
        beq @entered
        cmp #DELETE
        beq @delete
        cmp #' '
        bcc @key
        cmp #'"'                ; After a quotation mark, the screen would print our cursor's codes.
        beq @key
        cmp #'Z' + 1
        bcs @key
        cpx #MOST_TYPED
        bcs @key
        sta typed,x
        inc typedCount
@echo:  jsr CHROUT
        jmp @key
@delete:
        dex
        bmi @key
        stx typedCount
        bpl @echo               ; always
@entered:
        jsr readSize
        bcc @done
        print badSizeText
        jmp askSize
@done:  rts

; Sets `size` from the X characters typed, or else the carry. A size is one digit, or 1 and a digit.
readSize:
        lda typed
        dex
        beq @digit
        dex
        bne @bad
        cmp #'1'
        bne @bad
        lda typed + 1
        ldx #10
@digit: eor #'0'                ; Only a digit comes out below 10.
        cmp #10
        bcs @bad
        stx size
        adc size
        sta size
        cmp #SMALLEST
        bcc @bad
        cmp #LARGEST + 1
        rts
@bad:   sec
        rts

; A = 'W' or 'F'.
askMode:
        print modeText
@key:   jsr awaitKey
        bcs @done
        cmp #'W'
        beq @chosen
        cmp #'F'
        bne @key
@chosen:
        jsr CHROUT
        clc
@done:  rts

; Shows a cursor until a key comes. A = the key.
awaitKey:
        print cursorText
:       jsr GETIN
        cmp #0
        beq :-
        pha
        print noCursorText
        pla
        cmp #RUN_STOP
        beq :+                  ; Being equal has set the carry.
        clc
:       rts

; Prints from the address in A and Y up to a zero.
printText:
        sta pointer
        sty pointer + 1
        ldy #0
@next:  lda (pointer),y
        beq @done
        jsr CHROUT
        iny
        bne @next
@done:  rts

        .rodata
titleText:
        .byte CLEAR, RETURN, IN_YELLOW, "N QUEENS IN MACHINE CODE", RETURN, 0
sizeText:
        .byte RETURN, IN_LIGHT_BLUE, "BOARD SIZE (4-12)? ", IN_WHITE, 0
badSizeText:
        .byte RETURN, "TYPE A NUMBER FROM 4 TO 12.", RETURN, 0
modeText:
        .byte RETURN, RETURN
        .byte "W", IN_LIGHT_BLUE, "  WATCH THE SEARCH ON A BOARD", RETURN, IN_WHITE
        .byte "F", IN_LIGHT_BLUE, "  RUN FLAT OUT, WITH THE SCREEN OFF", RETURN
        .byte "   RUN/STOP ENDS EITHER", RETURN, RETURN
        .byte "W OR F? ", IN_WHITE, 0
cursorText:
        .byte REVERSE_ON, " ", REVERSE_OFF, CURSOR_LEFT, 0
noCursorText:
        .byte " ", CURSOR_LEFT, 0
stoppedText:
        .byte RETURN, IN_YELLOW, "STOPPED.", RETURN, 0

MOST_TYPED      = 8

        .bss
typed:          .res MOST_TYPED
typedCount:     .res 1

; ==================================================================================================
; 6. Time and numbers
; ==================================================================================================

; The search to watch may go on for days, and the KERNAL's clock starts again after one. So we add
; up the jiffies as they pass. Returns with the zero flag set if none has.
        .code
readJiffies:
        jsr RDTIM
        tax
        sec
        sbc lastJiffy
        beq @done
        stx lastJiffy
        clc
        adc jiffies
        sta jiffies
        .repeat 3, byte
        lda jiffies + 1 + byte
        adc #0
        sta jiffies + 1 + byte
        .endrepeat
        lda #1
@done:  rts

startJiffies:
        jsr RDTIM
        sta lastJiffy
        rts

awaitJiffy:
        jsr readJiffies
        beq awaitJiffy
        rts

; Flat out, size 8 is over in less than three jiffies, so that search is timed in cycles. Timer A
; counts them down from $FFFF, and timer B counts how often A runs out. Together they count down
; from $FFFFFFFF. Returns in A what starts them, when it is written to CONTROL_A.
START           = %00000001
LOAD            = %00010000
COUNT_TIMER_A   = %01000000

prepareTimers:
        lda #$FF
        .repeat 4, byte
        sta TIMERS + byte
        .endrepeat
        lda #COUNT_TIMER_A | LOAD | START
        sta CONTROL_B
        lda #LOAD | START
        rts

readTimers:
        ldx #3
:       lda TIMERS,x
        eor #$FF
        sta number,x
        dex
        bpl :-
        rts

printCycles:
        print cyclesText
        jsr readTimers
        jsr printNumber
        print secondsText
        jsr readTimers
        ldx #ntscCycles - divisors      ; The processor's clock follows the television's.
        lda IS_PAL
        beq :+
        ldx #palCycles - divisors
:       lda #4
        bne printQuotient       ; always

printJiffies:
        print secondsText
        copy 4, jiffies, number
        ldx #sixty - divisors
        lda #1

; Prints `number` divided by divisor X, to A decimal places. It is long division, as at school: ten
; times the remainder gives the next digit.
printQuotient:
        sta placesLeft
        stx unit
        jsr divide
        copy 4, remainder, fraction
        jsr printNumber
        lda #'.'
        jsr CHROUT
@place: jsr clearNumber
        ldy #10
@add:   clc
        .repeat 4, byte
        lda number + byte
        adc fraction + byte
        sta number + byte
        .endrepeat
        dey
        bne @add
        ldx unit
        jsr divide
        copy 4, remainder, fraction
        lda number
        ora #'0'
        jsr CHROUT
        dec placesLeft
        bne @place
        lda #RETURN
        jmp CHROUT

printSolutions:
        print solutionsText
printSolutionCount:
        jsr clearNumber
        copy 2, solutions, number
        jmp printNumber

printByte:
        pha
        jsr clearNumber
        pla
        sta number

; Dividing by ten gives the last digit first, so the digits wait on the stack, above a zero.
printNumber:
        lda #0
        pha
@digit: ldx #ten - divisors
        jsr divide
        lda remainder
        ora #'0'
        pha
        lda number
        .repeat 3, byte
        ora number + 1 + byte
        .endrepeat
        bne @digit
@print: pla
        beq @done
        jsr CHROUT
        jmp @print
@done:  rts

clearNumber:
        lda #0
        .repeat 4, byte
        sta number + byte
        .endrepeat
        rts

; Divides `number` by divisor X, and leaves the `remainder`. The 6502 cannot divide, so this is long
; division again, in binary: bring down a bit, and subtract the divisor if it fits.
divide: lda #0
        .repeat 4, byte
        sta remainder + byte
        .endrepeat
        ldy #32
@bit:   asl number
        .repeat 7, byte
        rol number + 1 + byte   ; on into the remainder
        .endrepeat
        sec
        .repeat 4, byte
        lda remainder + byte
        sbc divisors + byte,x
        .endrepeat
        bcc @next
        .repeat 4, byte
        lda remainder + byte
        sbc divisors + byte,x
        sta remainder + byte
        .endrepeat
        inc number
@next:  dey
        bne @bit
        rts

        .rodata
divisors:
ten:            .dword 10
sixty:          .dword 60
ntscCycles:     .dword 1022727  ; in a second
palCycles:      .dword 985248

solutionsText:  .byte RETURN, RETURN, IN_LIGHT_BLUE, "SOLUTIONS  ", IN_WHITE, 0
cyclesText:     .byte RETURN, IN_LIGHT_BLUE, "CYCLES     ", IN_WHITE, 0
secondsText:    .byte RETURN, IN_LIGHT_BLUE, "SECONDS    ", IN_WHITE, 0

        .bss
number:         .res 4
remainder:      .res 4          ; It must follow `number`.
fraction:       .res 4
placesLeft:     .res 1
unit:           .res 1
lastJiffy:      .res 1
