#!/bin/sh
# SPDX-License-Identifier: GPL-3.0-or-later
# Installs Igisoro and its runtime from this folder, with no network.
#
# Usage: sh install.sh                for this user
#        sudo sh install.sh --system  for every user of the computer
set -eu

# Each message is in Kinyarwanda (model-translated), then in English.
fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

install_bundle() {
  flatpak install "$scope" --noninteractive --no-deps --no-related --reinstall --bundle "$1" ||
    fail "Igisoro ntigishyizwe muri mudasobwa." "Igisoro was not installed."
}

scope=${*:---user}
case $scope in
  --user | --system) ;;
  *) fail "sh install.sh" "sudo sh install.sh --system" ;;
esac
cd -- "$(dirname -- "$0")"

command -v flatpak >/dev/null ||
  fail "Iyi mudasobwa ntifite Flatpak. Banza uyishyiremo." \
    "This computer does not have Flatpak. Install it first."
flatpak --supported-arches | grep -qx '@ARCH@' ||
  fail "Izi dosiye ni iz'ubundi bwoko bwa mudasobwa (@ARCH@)." \
    "These files are for another kind of computer (@ARCH@)."
sha256sum --check --quiet SHA256SUMS ||
  fail "Hari dosiye yangiritse cyangwa ibura. Ongera ukoporore ubu bubiko." \
    "A file is damaged or missing. Copy this folder again."

# A runtime that is there already may be newer, and other apps may use it.
flatpak info "$scope" '@RUNTIME@' >/dev/null 2>&1 ||
  flatpak info --system '@RUNTIME@' >/dev/null 2>&1 ||
  install_bundle runtime.flatpak
install_bundle igisoro.flatpak

printf '%s\n' "" "Igisoro cyashyizwe muri mudasobwa." "Igisoro is installed." \
  "  flatpak run @APP_ID@"
