# shellcheck shell=bash
# Fetches the compiler and builds the libraries, into $NQUEENS_WINDOWS_KEPT. What is there is kept.

kept=$NQUEENS_WINDOWS_KEPT
qt_version=6.8.2
gcc_version=15.2.0
conda=(micromamba create --yes --override-channels --channel conda-forge)
# Debian's source packages: NAME/RELEASE, and the folder that the pinned version unpacks into.
# Debian's own revision is left open, since it brings the security fixes and old ones are withdrawn.
declare -A sources=(
    [qt6-base/trixie]=qt6-base-$qt_version+dfsg
    [qt6-svg/trixie]=qt6-svg-$qt_version
    [highway/trixie]=highway-1.2.0
    [libzip/trixie]=libzip-1.11.3
    [zlib/trixie]=zlib-1.3.dfsg+really1.3.1
    [giflib/bookworm]=giflib-5.2.1
    [libxml2/trixie]=libxml2-2.12.7+dfsg+really2.9.14
    [uchardet/trixie]=uchardet-0.0.8
    [node-iconv/trixie]=node-iconv-3.0.1+~3.0.0 # Debian has GNU libiconv only inside this.
    [mingw-w64/trixie]=mingw-w64-12.0.0 # Only for the notice of its runtime.
)
unused_qt_features=(
    concurrent dbus network sql xml vulkan jpeg ico movie textodfwriter textmarkdownwriter
    jalalicalendar islamiccivilcalendar sharedmemory systemsemaphore itemmodeltester
    concatenatetablesproxymodel transposeproxymodel style_windowsvista style_windows11
    calendarwidget colordialog columnview commandlinkbutton datawidgetmapper datetimeedit dial
    errormessage fontcombobox fontdialog keysequenceedit lcdnumber mdiarea printpreviewdialog
    printpreviewwidget splashscreen systemtrayicon undoview wizard
    tabletevent            # Debian removes its headers.
    stack_clash_protection # It crashes GCC for Windows.
)

# once NAME COMMAND... runs the command, unless it has already succeeded with these very arguments.
once() {
    local name=$1
    shift
    [[ $(cat "$kept/done/$name" 2>/dev/null) == "$*" ]] && return
    echo "Preparing $name. If this fails, see $kept/done/$name.log"
    "$@" >"$kept/done/$name.log" 2>&1
    echo "$*" >"$kept/done/$name"
}

# From the mirror that the system uses, but with lists of its own, so that the system is left alone.
fetch_sources() {
    local state=$kept/apt mirror release package
    # shellcheck disable=SC2016 # The field is apt's.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    mkdir -p "$state/lists/partial" "$kept/sources"
    for release in bookworm trixie; do
        echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
            "${mirror:?apt knows no Debian mirror. Run apt-get update.} $release main"
    done >"$state/sources.list"
    local apt=(apt-get -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state")
    "${apt[@]}" update
    for package in "${!sources[@]}"; do
        [[ -d $kept/sources/${sources[$package]} ]] || (cd "$kept/sources" && "${apt[@]}" source "$package")
        if [[ ! -d $kept/sources/${sources[$package]} ]]; then
            echo "Debian's $package is no longer ${sources[$package]}."
            return 1
        fi
    done
    # Qt's print dialog demands the date editor, which only its CUPS page uses.
    sed -i '/qt_feature("printdialog"/,/^)/s/ AND ( QT_FEATURE_datetimeedit )//' \
        "$kept/sources/${sources[qt6-base/trixie]}/src/printsupport/configure.cmake"
    # POSIX has no const there.
    sed -i '/extern size_t iconv (/s/const char/char/' \
        "$kept/sources/${sources[node-iconv/trixie]}/support/iconv.h"
}

# build_library FOLDER OPTION..., where FOLDER is in the sources or, failing that, beside this file.
build_library() {
    local source=$kept/sources/$1 objects=$kept/objects/$1
    [[ -d $source ]] || source=.ci/windows.d/$1
    shift
    cmake -S "$source" -B "$objects" -G Ninja --toolchain "$PWD/.ci/windows.d/toolchain.cmake" \
        --install-prefix "$kept/libraries" -DCMAKE_BUILD_TYPE=Release "$@"
    cmake --build "$objects" --parallel "$(nproc)" -- -k 0
    cmake --install "$objects" --strip
}

prepare_libraries() {
    mkdir -p "$kept/done"
    once tools "${conda[@]}" --prefix "$kept/tools" "gxx_impl_win-64=$gcc_version" "qt6-main=$qt_version"
    once sources fetch_sources "${sources[@]}"

    local qt=(-DCMAKE_BUILD_TYPE=MinSizeRel -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF) feature off=()
    for feature in "${unused_qt_features[@]}"; do
        off+=("-DFEATURE_$feature=OFF")
    done
    once qt-base build_library "${sources[qt6-base/trixie]}" "${qt[@]}" "${off[@]}" -DINPUT_opengl=no \
        -DFEATURE_system_zlib=OFF
    # No icon is compressed, and Qt's zlib would clash with that of libzip.
    once qt-svg build_library "${sources[qt6-svg/trixie]}" "${qt[@]}" -DCMAKE_CXX_FLAGS=-DQT_NO_COMPRESS
    once c-libraries build_library c-libraries "-DZLIB=$kept/sources/${sources[zlib/trixie]}" \
        "-DGIFLIB=$kept/sources/${sources[giflib/bookworm]}" \
        "-DICONV=$kept/sources/${sources[node-iconv/trixie]}"
    once uchardet build_library "${sources[uchardet/trixie]}" -DBUILD_BINARY=OFF
    once libxml2 build_library "${sources[libxml2/trixie]}" \
        -DLIBXML2_WITH_{CATALOG,FTP,HTTP,ICONV,LZMA,MODULES,PROGRAMS,PYTHON,TESTS,ZLIB}=OFF \
        -DHAVE_PTHREAD_H=0 # It then takes the threads of Windows, and needs no further DLL.
    once libzip build_library "${sources[libzip/trixie]}" -DZLIB_USE_STATIC_LIBS=OFF \
        -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF -DENABLE_{BZIP2,LZMA,ZSTD,WINDOWS_CRYPTO}=OFF
    # Highway's sort is slow to compile, so the mask leaves it only SSE2 and AVX2.
    once highway build_library "${sources[highway/trixie]}" -DHWY_ENABLE_{TESTS,EXAMPLES}=OFF \
        -DBUILD_TESTING=OFF \
        "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG -DHWY_DISABLED_TARGETS=0x1DFF"
}
