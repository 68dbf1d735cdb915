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

name_requirements() {
    say "This needs a C++20 compiler, CMake 3.25, Ninja, Qt 6.4 or later (Widgets, Svg," \
        "PrintSupport, Test, LinguistTools), Highway 1.0, giflib 5, libzip 1.7, libxml2," \
        "uchardet and iconv." \
        "See docs/installing.md."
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

# build TARGET: quiet when there is nothing to do. It prints to standard error only, so that the
# program's own output can be piped.
build() {
    if [[ ! -f build/build.ninja ]] && ! cmake --preset release >&2; then
        name_requirements
        return 1
    fi
    cmake --build build --target "$1" |
        { grep --line-buffered -v -e 'no work to do' -e 'Re-checking globbed' >&2 || true; }
}
