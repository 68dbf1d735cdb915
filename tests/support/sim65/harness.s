; Runs a .prg under sim65, and stands in for the KERNAL. The chips are plain memory here.
;
; What the program prints goes to standard output. All memory goes to standard error, before the
; program and after it. sim65.cpp writes program.prg, keys.bin and settings.inc.

        .include "settings.inc"

SIM65_WRITE     = $FFF7
SIM65_EXIT      = $FFF9
SIM65_ARGUMENTS = $FE           ; points to the arguments of a call
SYS             = 2061
REGISTERS       = $0200         ; The dumps have the stack pointer and the interrupt flag here.
IS_PAL          = $02A6
KEYBOARD        = $DC01
TIMERS          = $DD04

        .macro store value, address
        lda #<(value)
        sta address
        lda #>(value)
        sta address + 1
        .endmacro

        .macro standIn routine, address
        lda #$4C                ; JMP
        sta address
        store routine, address + 1
        .endmacro

        .macro write arguments, bytes
        store arguments, SIM65_ARGUMENTS
        lda #<bytes
        ldx #>bytes
        jsr SIM65_WRITE
        store 0, SIM65_ARGUMENTS
        .endmacro

        .segment "HEADER"
        .byte "sim65", 2, 0, SIM65_ARGUMENTS    ; the format's version, and the plain 6502
        .word $07FF, start

        .segment "PROGRAM"
        .incbin "program.prg"

        .code
start:  ldx #$FF
        txs
        cld
        cli
        stx KEYBOARD            ; No key is down.
.ifdef TIMED_ROUTINE
        lda #TIMED_SIZE
        sta SIZE_ADDRESS
    .if TIMED_ROUTINE
        jsr TIMED_ROUTINE
    .endif
.else
:       txa                     ; Every byte of the zero page gets a value of its own.
        eor #$A5
        sta 0,x
        dex
        bne :-
        store 0, SIM65_ARGUMENTS
        standIn chrout, $FFD2
        standIn rdtim, $FFDE
        standIn getin, $FFE4
        standIn plot, $FFF0
        lda #PAL
        sta IS_PAL
        lda #$1B                ; The screen is on, and shows text.
        sta $D011
        jsr dump
        jsr SYS
        jsr dump
.endif
        lda #0
        jmp SIM65_EXIT

dump:   tsx
        stx REGISTERS
        php
        pla
        and #%00000100
        sta REGISTERS + 1
        write memoryArguments, $FFFF
        rts

; Printing follows a search. So by now RUN/STOP is up again, and the timers have their reading.
chrout: sta printed
        txa
        pha
        write printArguments, 1
        .repeat 4, byte
        lda #<~(TIMER_CYCLES >> (8 * byte))
        sta TIMERS + byte
        .endrepeat
        lda #$FF
        sta KEYBOARD
        pla
        tax
        lda printed
        clc
        rts

; A jiffy passes whenever the program looks. It does so just before it searches flat out.
rdtim:  .if HOLDS_STOP
        lda #$7F
        sta KEYBOARD
        .endif
        inc jiffy
        lda jiffy
        jmp spoilIndexes

getin:  lda nextKey + 1
        cmp #<keysEnd
        bne nextKey
        lda nextKey + 2
        cmp #>keysEnd
        bne nextKey
        lda #0
        beq spoilIndexes
nextKey:
        lda keys
        inc nextKey + 1
        bne spoilIndexes
        inc nextKey + 2
spoilIndexes:                   ; as the KERNAL may
        ldx #$EE
        ldy #$EE
        ora #0
        clc
        rts

plot:   lda #13                 ; What follows is on a line of its own.
        jmp chrout

printArguments:  .word printed, 1
memoryArguments: .word 0, 2
printed:         .byte 0
jiffy:           .byte 0
keys:            .incbin "keys.bin"
keysEnd:
