# shellcheck shell=bash disable=SC2154 # Part of .ci/windows, which sets the variables.
# Builds the program, gathers what goes beside it, and packs both.

runtime=$out/runtime
objects=$out/objects

gather_notices() {
    local to=$runtime/licences from=$kept/sources qt module
    qt=$from/${sources[qt6-base/trixie]}
    mkdir "$to"
    sed "s/@qt_version@/$qt_version/; s/@gcc_version@/$gcc_version/" .ci/windows.d/notices.txt \
        >"$to/README.txt"
    cp "$qt/LICENSES/LGPL-3.0-only.txt" "$to/LGPL-3.0.txt"
    cp "$qt/LICENSES/GPL-3.0-only.txt" "$to/GPL-3.0.txt"
    for module in "$qt" "$from/${sources[qt6-svg/trixie]}"; do
        "$kept/tools/lib/qt6/qtattributionsscanner" --output-format json "$module/src" |
            python3 .ci/windows.d/notices.py
    done >"$to/Qt-third-party.txt"
    cp "$kept/tools/share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION" "$to/GCC-exception.txt"
    cp "$from/${sources[mingw-w64/trixie]}"/COPYING.MinGW-w64-runtime/*.txt "$to/mingw-w64.txt"
    cp "$from/${sources[highway/trixie]}/LICENSE" "$to/Highway.txt"
    cp "$from/${sources[highway/trixie]}/LICENSE-BSD3" "$to/Highway-BSD.txt"
    cp "$from/${sources[libzip/trixie]}/LICENSE" "$to/libzip.txt"
    cp "$from/${sources[zlib/trixie]}/LICENSE" "$to/zlib.txt"
    cp "$from/${sources[giflib/bookworm]}/debian/copyright" "$to/giflib.txt"
    cp "$from/${sources[libxml2/trixie]}/Copyright" "$to/libxml2.txt"
    cp "$from/${sources[uchardet/trixie]}/COPYING" "$to/uchardet.txt"
    cp /usr/share/common-licenses/LGPL-2.1 "$to/LGPL-2.1.txt"
    cp /usr/share/doc/fonts-inter/copyright "$to/Inter.txt"
    cp /usr/share/doc/fonts-dejavu-core/copyright "$to/DejaVu.txt"
    (cd "$from" && tar --create --file "$out/nqueens-qt-sources.tar" {qt6-{base,svg},uchardet,node-iconv}_* \
        --directory "$project/.ci/windows.d" libraries.sh toolchain.cmake c-libraries)
}

gather_runtime() {
    rm -rf "$runtime"
    mkdir -p "$runtime"/{fonts,translations,plugins/platforms}
    cp resources/desktop/qt.conf \
        "$kept"/libraries/bin/{Qt6{Core,Gui,Widgets,PrintSupport,Svg},lib{zip,xml2,uchardet,iconv}}.dll \
        "$kept"/tools/x86_64-w64-mingw32/lib/lib{stdc++-6,gcc_s_seh-1}.dll "$runtime"
    "$kept/tools/bin/x86_64-w64-mingw32-strip" "$runtime"/lib*.dll
    cp "$kept/libraries/plugins/platforms/qwindows.dll" "$runtime/plugins/platforms"
    cp "$kept"/tools/share/qt6/translations/qtbase_{de,es,zh_CN}.qm "$runtime/translations"
    cp /usr/share/fonts/opentype/inter/Inter-{Regular,Italic,SemiBold,Bold}.otf \
        /usr/share/fonts/truetype/dejavu/DejaVuSans{,Mono,Mono-Bold}.ttf "$runtime/fonts"
    gather_notices
}

make_packages() {
    cmake -S . -B "$objects" -G Ninja --toolchain "$PWD/.ci/windows.d/toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=Release "-DNQUEENS_RUNTIME=$runtime" >/dev/null
    cmake --build "$objects" --parallel "$(nproc)" --target nqueens N-Queens -- -k 0
    gather_runtime
    rm -f "$out"/nqueens-*-windows.*
    cpack --config "$objects/CPackConfig.cmake" -B "$objects/packed" >/dev/null
    mv "$objects"/packed/nqueens-*-windows.* "$out"
    du -h "$out"/nqueens-*
}
