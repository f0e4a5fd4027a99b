# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# Finds or installs what build-aux/packages lists. The entry point is `provide GROUP`.

packages_file=$(dirname "${BASH_SOURCE[0]}")/packages
environments=${XDG_CACHE_HOME:-$HOME/.cache}/igisoro

say() { printf '%s\n' "$@" >&2; }
has() { command -v "$1" >/dev/null; }
at_least() { printf '%s\n' "$2" "$1" | sort --version-sort --check=quiet; }

is_present() {
  local name=${1#*:} floor=
  [[ $name != *'>='* ]] || floor=${name#*>=}
  name=${name%>=*}
  case $1 in
    cmd:*) has "$name" && { [[ -z $floor ]] || at_least "$("$name" --version | tr -d v)" "$floor"; } ;;
    pkg:*) has pkg-config && pkg-config --atleast-version="${floor:-0}" "$name" ;;
    py:*) /usr/bin/python3 -c "import sys, importlib.util as u; sys.exit(not u.find_spec('$name'))" ;;
    lib:*) /sbin/ldconfig --print-cache | grep -F "$name.so" ;;
    font:*) fc-list --quiet "$name" ;;
    file:*) compgen -G "$name" ;;
  esac &>/dev/null
}

# Prints "PROBE SYSTEM-PACKAGES CONDA-PACKAGES" for the rows of group $1 that only the system can
# provide ($2 is "system"), or that conda-forge can too ("either").
rows() {
  local group probe apt dnf conda system kind
  while read -r group probe apt dnf conda; do
    [[ $group == "$1" ]] || continue
    if has apt-get; then system=$apt; else system=$dnf; fi
    if [[ $conda == - ]]; then kind=system; else kind=either; fi
    [[ $kind != "$2" ]] || echo "$probe $system $conda"
  done <"$packages_file"
}

# Filters rows down to those that have to be installed.
missing() {
  local probe rest absent=() companions=()
  while read -r probe rest; do
    if [[ $probe == - ]]; then
      companions+=("$probe $rest")
    elif ! is_present "$probe"; then
      absent+=("$probe $rest")
    fi
  done
  ((${#absent[@]} == 0)) || printf '%s\n' "${absent[@]}" "${companions[@]}"
}

column_words() { cut -d' ' -f"$1" | tr ',' '\n' | sort -u; }

as_root() {
  ((EUID == 0)) || set -- sudo "$@"
  say "Running: $*"
  "$@"
}

can_install() { { has apt-get || has dnf; } && { ((EUID == 0)) || has sudo; }; }

offered_version() {
  if has apt-get; then
    LC_ALL=C apt-cache policy "$1" | sed -n 's/^ *Candidate: \([0-9]*:\)\?\([0-9].*\)/\2/p'
  else
    dnf --quiet repoquery --latest-limit=1 --queryformat='%{version}\n' "$1" | head -n 1
  fi
}

# Whether the system's package manager has every one of the rows $1, new enough.
system_offers() {
  local probe system version
  can_install || return 1
  if has apt-get && ! compgen -G '/var/lib/apt/lists/*_Packages*' >/dev/null; then
    as_root apt-get -q update || return 1
  fi
  while read -r probe system _; do
    [[ $system != - ]] || return 1
    [[ $probe == *'>='* ]] || continue
    version=$(offered_version "${system%%,*}" </dev/null)
    [[ -n $version ]] && at_least "$version" "${probe#*>=}" || return 1
  done <<<"$1"
}

install_from_system() {
  local names
  mapfile -t names < <(column_words 2 <<<"$1")
  can_install || return 1
  say "Installing missing packages: ${names[*]}"
  if has apt-get; then
    # One unreachable source fails the update, yet the others may have all that is needed.
    as_root apt-get -q update || true
    as_root env DEBIAN_FRONTEND=noninteractive \
      apt-get -q -o DPkg::Lock::Timeout=300 install -y --no-install-recommends "${names[@]}"
  else
    as_root dnf install -y "${names[@]}"
  fi
}

# An environment's file "igisoro-packages" is written last, so a broken-off creation is redone.
environment_has() {
  [[ -f $1/igisoro-packages && -d $1/bin ]] &&
    ! column_words 3 <<<"$2" | grep -qvxFf "$1/igisoro-packages"
}

install_from_conda() {
  local prefix=$1 tool names action=install
  tool=$(type -P micromamba || type -P mamba || type -P conda) || return 1
  mapfile -t names < <(column_words 3 <<<"$2")
  if [[ ! -f $prefix/igisoro-packages || ! -d $prefix/bin ]]; then
    action=create
    rm -rf "$prefix"
  fi
  say "This system's packages will not do. Installing from conda-forge into $prefix:" "  ${names[*]}"
  "$tool" "$action" --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
    "${names[@]}" || return 1
  # conda-forge leaves GTK's schemas uncompiled, and its file and emoji choosers then abort.
  [[ ! -x $prefix/bin/glib-compile-schemas ]] ||
    "$prefix/bin/glib-compile-schemas" "$prefix/share/glib-2.0/schemas" || return 1
  printf '%s\n' "${names[@]}" "# $(date +%s)" >>"$prefix/igisoro-packages"
}

give_up() {
  say "" "Igisoro could not get: $(column_words 1 <<<"$1" | sed -n 's/^[a-z]*://p' | paste -sd' ')" \
    "Do one of these, then run the command again:" \
    "  - Install them with your package manager; build-aux/packages has their names."
  [[ $2 == system ]] || say \
    "  - Put micromamba, mamba or conda on PATH. They then go into $environments." \
    "  - Use Ubuntu 24.04, Debian 13, Fedora 40 or later, also in a container such as Toolbx."
  exit 1
}

install_group() {
  local prefix=$environments/$1 absent all
  absent=$(rows "$1" system | missing)
  [[ -z $absent ]] || install_from_system "$absent" || give_up "$absent" system

  all=$(rows "$1" either)
  [[ -n $all ]] || return 0
  absent=$(missing <<<"$all")
  if [[ -z $absent ]] || environment_has "$prefix" "$all"; then
    return 0
  elif system_offers "$absent" && install_from_system "$absent"; then
    absent=$(missing <<<"$all")
  fi
  [[ -z $absent ]] || install_from_conda "$prefix" "$all" || give_up "$absent" either
}

# Makes the tools of group $1 available. Sets `conda_prefix`, which is empty if the system has all.
provide() {
  local all
  mkdir -p "$environments"
  {
    flock 9
    install_group "$1" 9>&-
  } 9>"$environments/lock" </dev/null >&2

  conda_prefix=
  all=$(rows "$1" either)
  if [[ -n $all && -n $(missing <<<"$all") ]]; then
    conda_prefix=$environments/$1
    PATH=$conda_prefix/bin:$PATH
  fi
}
