# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2034

# What the scripts in this folder share: where things are, packages, and building.

set -euo pipefail

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# For what is slow to make and does not depend on our source. It is safe to delete.
cache=${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache}/skirmish-build

build_packages=(
  gcc libc6-dev meson ninja-build pkgconf gettext libxml2-utils desktop-file-utils
  libadwaita-1-dev libjson-glib-dev libgnutls28-dev libsqlite3-dev libsdl2-dev
  libsoup-3.0-dev libqrencode-dev glib-networking adwaita-icon-theme librsvg2-common
  fonts-dejavu-core gtk-update-icon-cache shared-mime-info
)
test_packages=(
  python3-gi at-spi2-core dbus-daemon xvfb openbox xdotool x11-utils x11-xkb-utils imagemagick
  fonts-cantarell iproute2 nftables appstream man-db git
  knavalbattle avahi-daemon avahi-utils locales weston libegl-mesa0 libgl1-mesa-dri libgles2
  chromium
)
lint_packages=(clang-format clang-tidy shellcheck pyflakes3 mypy git)
strict_packages=(ccache mold)
sanitizer_packages=(dpkg-dev jq)
flatpak_packages=(flatpak flatpak-builder ostree bubblewrap elfutils)

say() {
  printf '%s\n' "$@" >&2
}

fail() {
  say "$@"
  exit 1
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    fail "There is no sudo here. As root, run: $*"
  fi
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || fail "$output" "This failed: $*"
}

has_libraries() {
  command -v meson && command -v msgfmt && command -v "${CC:-cc}" &&
    pkg-config --exists 'libadwaita-1 >= 1.2' json-glib-1.0 gnutls sqlite3 sdl2 \
      libsoup-3.0 libqrencode
} >/dev/null 2>&1

name_packages() {
  fail "Skirmish needs a C compiler, meson, gettext, GTK 4.8, libadwaita 1.2, json-glib," \
    "glib-networking, GnuTLS, SQLite, SDL2, libsoup 3 and libqrencode, with their headers." \
    "  Fedora: sudo dnf install gcc meson gettext libadwaita-devel json-glib-devel \\" \
    "            glib-networking gnutls-devel sqlite-devel SDL2-devel libsoup3-devel \\" \
    "            qrencode-devel desktop-file-utils" \
    "  Arch:   sudo pacman -S base-devel glib2-devel meson libadwaita json-glib \\" \
    "            glib-networking gnutls sqlite sdl2-compat libsoup3 qrencode desktop-file-utils" \
    "The tests also need what Debian calls: ${test_packages[*]}"
}

# Installs those of these Debian packages that are missing.
install_packages() {
  local package installed missing=()

  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    has_libraries || name_packages
    return
  fi

  installed=$(dpkg-query -W -f '${db:Status-Status}=${Package} ')
  for package; do
    [[ " $installed" == *" installed=$package "* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  say "Installing ${missing[*]}"
  # One broken source among the user's own must not stop the rest.
  as_root apt-get update -qq >&2 || say "Some package lists could not be updated."
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
    -o DPkg::Lock::Timeout=300 -o Dpkg::Use-Pty=0 "${missing[@]}" >/dev/null
}

# The distribution's own archives, as apt knows them: address, release and origin.
list_archives() {
  local list
  # shellcheck disable=SC2016
  list=(apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(ORIGIN)' 'Component: main')
  [[ -n $("${list[@]}") ]] || as_root apt-get update -qq >&2
  "${list[@]}" | awk '$3 ~ /^(Debian|Ubuntu)$/' | sort -u
}

# configure FOLDER [OPTION...]: the options count only when the folder is new.
configure() {
  mkdir -p "$1"
  # Two players may start from one checkout at the same moment.
  (
    flock 3
    [[ -f $1/build.ninja ]] || quietly meson setup "$1" "$top" "${@:2}"
  ) 3>"$1/configure.lock"
}

# compile FOLDER [TARGET...], giving way to any test or game that is running.
compile() {
  local ninja=(flock "$1" nice -n 10 ninja -C "$1" -j "$(nproc)")
  if [[ -t 2 ]]; then
    "${ninja[@]}" "${@:2}" >&2
  else
    "${ninja[@]}" --quiet "${@:2}" | sed '/no work to do/d' >&2
  fi
}
