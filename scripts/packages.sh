# shellcheck shell=bash
# Sourced by the other scripts. On Debian and Ubuntu, installs the packages that are lacking.

# What building needs, and what a window needs at run time.
BUILD_PACKAGES=(gcc g++ libc6-dev)
WINDOW_PACKAGES=(libvulkan1 libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1)

is_installed() {
    [ "$(dpkg-query --show --showformat '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

has_vulkan_driver() {
    compgen -G '/usr/share/vulkan/icd.d/*.json' >/dev/null ||
        compgen -G '/etc/vulkan/icd.d/*.json' >/dev/null
}

# Installs what building and drawing need, and the packages given besides.
install_lacking() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
    local wanted=("${BUILD_PACKAGES[@]}" "${WINDOW_PACKAGES[@]}" "$@") lacking=() as_root=() package
    has_vulkan_driver || wanted+=(mesa-vulkan-drivers)
    for package in "${wanted[@]}"; do
        is_installed "$package" || [[ " ${lacking[*]} " = *" $package "* ]] || lacking+=("$package")
    done
    [ ${#lacking[@]} -gt 0 ] || return 0

    echo "Installing with apt-get, since this machine lacks them: ${lacking[*]}" >&2
    if [ "$(id -u)" != 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. Install them, then run this again." >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${lacking[@]}" >&2
}
