# shellcheck shell=bash disable=SC2154 # Part of .ci/windows, which sets the variables.
# Uses the zip and the installer as their users would.

# expect WHAT COMMAND... ends the script, and says what was expected, if the command fails.
expect() {
    "${@:2}" || { say "Expected: $1" && exit 1; }
}

# eventually WHAT COMMAND... gives the command two minutes to succeed.
eventually() {
    local end=$((SECONDS + 120))
    until "${@:2}"; do
        expect "$1" test "$SECONDS" -lt "$end"
        sleep 0.3
    done
}

# in_cmd LINE... runs a batch file, and leaves what it printed in the file `printed`.
in_cmd() {
    printf '%s\r\n' '@echo off' "$@" 'exit 0' >lines.bat
    wine cmd /c lines.bat </dev/null >printed
}

try_commands() {
    in_cmd 'nqueens solve 4'
    expect "lines that end in LF" cmp printed <(printf '[2 4 1 3]\n[3 1 4 2]\n')
    in_cmd 'nqueens solve 6 | nqueens check - --all'
    expect "a pipe in cmd" grep -q ': correct' printed
    # Wine's cmd goes through a file, where that of Windows has a true pipe.
    wine nqueens.exe solve 6 | wine nqueens.exe check - --all >printed
    expect "a true pipe" grep -q ': correct' printed
    echo '1 2 3 4' >Ada.answer
    echo '2 4 1 3' >张伟.answer
    in_cmd 'nqueens check *.answer --format csv' 'echo status %errorlevel%'
    expect "a wildcard that finds a Chinese name" grep -q '^"张伟.answer",correct' printed
    expect "the status of a wrong answer" grep -q '^status 1' printed
    wine nqueens.exe render 4 --step 1 -o Ωμέγα.pdf
    expect "a Greek name, and our font in the PDF" grep -qa 'FontName */.*Inter' Ωμέγα.pdf
}

# Ctrl+C is typed into a terminal, which Wine shows to the program as a console.
try_interrupting() {
    echo old >kept.csv
    python3 "$project/.ci/windows.d/interrupt.py" wine nqueens.exe solve 24 -o kept.csv
    expect "the old file, and no other, after Ctrl+C" test "$(cat kept.csv*)" = old
}

shows_second_solution() {
    xdotool key Home s s ctrl+c sleep 0.3
    [[ $(timeout 5 xclip -out -selection clipboard 2>/dev/null | tr -d '\r\n') == ..Q.Q......Q.Q.. ]]
}

has_quit() {
    xdotool key ctrl+q
    ! kill -0 "$1" 2>/dev/null
}

# try_window COMMAND..., which must open the window at size 4 and wait for it.
try_window() {
    xclip -in -selection clipboard <<<nothing >/dev/null 2>&1
    "$@" &
    local program=$!
    eventually "the second solution on the clipboard" shows_second_solution
    expect "no console beside the window" test -z "$(xdotool search --onlyvisible --class conhost)"
    eventually "an end after Ctrl+Q" has_quit "$program"
    expect "the window's status to be 0" wait "$program"
}

traces_of_installing() {
    find "$WINEPREFIX/drive_c"/{Program*,users/Public} -iname '*queens*'
    wine reg export 'HKLM\Software' registry.txt /y >/dev/null
    iconv -f utf-16 -t utf-8 registry.txt | grep -ai queens || true
}

is_uninstalled() {
    [[ -z $(traces_of_installing) ]]
}

try_installer() {
    local installed="$WINEPREFIX/drive_c/Program Files/N-Queens"
    # The second time is an upgrade.
    wine "$out"/nqueens-*-windows.exe /S
    wine "$out"/nqueens-*-windows.exe /S
    expect "a Start menu entry" test -f \
        "$WINEPREFIX/drive_c/ProgramData/Microsoft/Windows/Start Menu/Programs/N-Queens/N-Queens.lnk"
    expect "installed commands" test "$(wine "$installed/nqueens.exe" count 8)" = 92
    echo '{"format": 1, "size": 4}' >'Урок 1.nqueens'
    try_window wine start /wait 'Урок 1.nqueens'
    wine "$installed/Uninstall.exe" /S
    eventually "no file and no registry key after uninstalling" is_uninstalled
}

try_packages() {
    local scratch=$out/tried
    rm -rf "$scratch" "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/nqueens
    mkdir -p "$scratch/课 é"
    unzip -q "$out"/nqueens-*-windows.zip -d "$scratch/课 é"
    cd "$scratch/课 é" || exit
    try_commands
    try_interrupting
    try_window wine N-Queens.exe --size 4
    cd "$scratch" || exit
    try_installer
    echo "The zip and the installer work under Wine."
}
