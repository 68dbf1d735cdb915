# shellcheck shell=bash
# Shared by the scripts that build the project. Source it from the project's top folder.

build_packages=(g++ cmake ninja-build qt6-base-dev qt6-svg-dev libgl-dev libhwy-dev libgif-dev
    libzip-dev libuchardet-dev libxml2-dev qt6-qpa-plugins qt6-tools-dev qt6-l10n-tools
    qt6-translations-l10n
    fonts-inter fonts-dejavu-core fonts-wqy-microhei)
# These read back what the program exports, and run one of its listings.
# shellcheck disable=SC2034
test_packages=(poppler-utils python3)
if [[ -n ${WAYLAND_DISPLAY:-} ]]; then
    build_packages+=(qt6-wayland)
fi

say() {
    printf 'nqueens: %s\n' "$*" >&2
}

# install_packages PACKAGE...: installs those that are missing, on Debian and its relatives.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local installed package
    local -a missing=() as_root=()
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID == 0)); then
        say "Installing ${missing[*]}"
    elif command -v sudo >/dev/null; then
        say "Installing with sudo, which may ask for your password: ${missing[*]}"
        as_root=(sudo)
    else
        say "Ask an administrator to run: apt-get install ${missing[*]}"
        return 1
    fi
    "${as_root[@]}" apt-get update -qq >&2 || say "Going on with the old package lists."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Ubuntu 22.04 has apt, but its Qt is too old. Before apt has any lists, it may still have ours.
may_apt_serve() {
    command -v apt-get >/dev/null || return 1
    local version
    version=$(LC_ALL=C apt-cache policy qt6-base-dev | sed -n 's/.*Candidate: //p')
    [[ -z $version ]] || dpkg --compare-versions "$version" ge 6.4
}

# Makes build/environment from environment.yml, or makes it again if that file has changed.
enter_environment() {
    local prefix=$PWD/build/environment tool
    if [[ $(<environment.yml) != "$(cat "$prefix/environment.yml" 2>/dev/null)" ]]; then
        tool=$(command -v "${MAMBA_EXE:-micromamba}" mamba "${CONDA_EXE:-conda}" | sed -n 1p)
        [[ -n $tool ]] || return 1
        say "Fetching a compiler, Qt and the libraries from conda-forge, into build/environment."
        rm -rf "$prefix" build/CMakeCache.txt build/build.ninja
        "$tool" env create --yes --prefix "$prefix" --file environment.yml >&2 || return 1
        # The archiver, and the OpenGL headers that Qt's CMake package asks for. macOS has its own.
        if [[ $OSTYPE == linux* ]]; then
            "$tool" install --yes --prefix "$prefix" --override-channels --channel conda-forge \
                binutils libgl-devel >&2 || return 1
        fi
        cp environment.yml "$prefix"
    fi
    export PATH=$prefix/bin:$PATH CONDA_PREFIX=$prefix CMAKE_PREFIX_PATH=$prefix
}

configure() {
    [[ -f build/build.ninja ]] || cmake --preset release --fresh >&2
}

# prepare PACKAGE...: readies the build, with these packages on Debian and its relatives. Elsewhere it
# takes what the system has or, failing that, conda-forge's packages.
prepare() {
    if [[ ! -f build/environment/environment.yml ]]; then
        may_apt_serve && install_packages "$@" && configure && return
        configure 2>/dev/null && return
    fi
    enter_environment && configure && return
    say "The build could not be set up. Install micromamba, mamba or conda, and run this again." \
        "Or install a C++20 compiler, CMake 3.25, Ninja, Qt 6.4 or later (Widgets, Svg," \
        "PrintSupport, Test, LinguistTools), Highway 1.0, giflib 5, libzip 1.7, libxml2," \
        "uchardet and iconv. See docs/installing.md."
    return 1
}

# build TARGET: quiet when there is nothing to do. It prints to standard error only, so that the
# program's own output can be piped.
build() {
    cmake --build build --target "$1" |
        { grep --line-buffered -v -e 'no work to do' -e 'Re-checking globbed' >&2 || true; }
}
