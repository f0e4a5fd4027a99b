# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# Configures and builds the checkout, for the scripts beside it. Prints to standard error only.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
build_dir=$(realpath -m "${IGISORO_BUILD_DIR:-$root/_build}")

# shellcheck source=build-aux/dependencies.sh
. "$root/build-aux/dependencies.sh"

# A build tree holds absolute paths, so it is made anew when the checkout or the toolchain changes.
configure() {
  local options signature stamp=$build_dir/igisoro-setup
  read -ra options <<<"${IGISORO_MESON_OPTIONS:-}"
  signature="$root $build_dir $(type -P meson) ${options[*]}"
  if [[ -n $conda_prefix ]]; then
    signature+=$(cksum <"$conda_prefix/igisoro-packages")
    options+=("-Dpkg_config_path=$conda_prefix/lib/pkgconfig,$conda_prefix/share/pkgconfig")
    local -x LDFLAGS="${LDFLAGS:-} '-Wl,-rpath,$conda_prefix/lib'"
  fi
  [[ ! -f $stamp || ! -f $build_dir/build.ninja || $(<"$stamp") != "$signature" ]] || return 0

  # Only a folder that Meson made is emptied.
  [[ ! -d $build_dir/meson-private ]] || find "$build_dir" -mindepth 1 -delete
  meson setup "${options[@]}" "$build_dir" "$root"
  echo "$signature" >"$stamp"
}

# Builds the given Ninja targets.
# shellcheck disable=SC2094 # The folder is opened only to lock it.
build() {
  provide build
  mkdir -p "$build_dir"
  {
    flock 9
    configure 9>&-
    ninja -C "$build_dir" "$@" 9>&- | sed -u '/^ninja: \(Entering directory\|no work to do\)/d'
  } 9<"$build_dir" </dev/null >&2
}

# Lets the app find its files without being installed.
export_app_environment() {
  export IGISORO_LOCALEDIR=$build_dir/po
  export IGISORO_DATADIR=$build_dir/data
  export GSETTINGS_SCHEMA_DIR=$build_dir/data
  if [[ -n $conda_prefix ]]; then
    export XDG_DATA_DIRS=$conda_prefix/share:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}
    # conda-forge's GLib has no dconf module, and preferences must outlive the process.
    export GSETTINGS_BACKEND=${GSETTINGS_BACKEND:-keyfile}
  fi
}

# Makes Node.js available, and installs the tools that package-lock.json lists.
# shellcheck disable=SC2094 # The file is opened only to lock it.
provide_node() {
  local installed=$root/node_modules/igisoro-lock.json
  provide node
  {
    flock 9
    if ! cmp --quiet "$root/package-lock.json" "$installed"; then
      (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund 9>&-) || exit
      cp "$root/package-lock.json" "$installed"
    fi
  } 9<"$root/package.json" </dev/null >&2
}
