# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2034 # The variables are for the scripts that read this one.
# What the scripts in this folder share.

flatpak_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)
root=$(dirname "$flatpak_dir")

# shellcheck source=build-aux/dependencies.sh
. "$root/build-aux/dependencies.sh"

manifest_value() { sed -n "s/^  \"$1\": \"\(.*\)\",\$/\1/p" "$flatpak_dir/manifest.json.in"; }

app_id=$(sed -n "s/^app_id = '\(.*\)'/\1/p" "$root/meson.build")
version=$(sed -n "s/^  version: '\(.*\)',/\1/p" "$root/meson.build")
runtime=$(manifest_value runtime)
runtime_version=$(manifest_value runtime-version)
sdk=$(manifest_value sdk)
branch=stable
work=$(realpath -m "${IGISORO_FLATPAK_DIR:-$environments/flatpak}")

die() {
  say "$@"
  exit 1
}

# Prints the calling script's opening comment.
usage() {
  sed -n '2,/^[^#]/s/^# \?//p' "$0" >&2
  exit 2
}

# Like `provide`, for the groups in flatpak/packages.
provide_tools() {
  local packages_file=$flatpak_dir/packages
  provide "$1"
}

# Makes Flatpak see one installation, in folder $1, and none of the user's or the system's.
use_private_installation() {
  mkdir -p "$1"/{user,system,config}
  export FLATPAK_USER_DIR=$1/user FLATPAK_SYSTEM_DIR=$1/system FLATPAK_CONFIG_DIR=$1/config
}

# Prints nothing if no mirror is known.
debian_mirror() {
  if [[ -n ${IGISORO_DEBIAN_MIRROR:-} ]]; then
    echo "$IGISORO_DEBIAN_MIRROR"
  elif has apt-get; then
    # shellcheck disable=SC2016 # The variable is apt's.
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
  fi
}
