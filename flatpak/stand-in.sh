# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2154 # common.sh sets the variables.
# Makes Debian 13 stand in for GNOME's runtime and SDK. The entry point is `use_stand_in`.

stand_in=$environments/stand-in

# Only what GNOME's SDK has too: anything else must be a module of the manifest.
stand_in_packages=(
  gcc libc6-dev cmake meson pkgconf gettext itstool libxml2-utils desktop-file-utils
  appstream appstream-compose libadwaita-1-dev libsoup-3.0-dev libjson-glib-dev libsqlite3-dev
  shared-mime-info glib-networking librsvg2-common adwaita-icon-theme fonts-cantarell locales
  libgtk-4-media-gstreamer gstreamer1.0-plugins-good
)

# Puts Debian's /usr in folder $1, with its /etc inside it, as a runtime has them.
make_usr() {
  local tree=$stand_in/debian mirror
  mirror=$(debian_mirror)
  [[ -n $mirror ]] ||
    die "apt knows no Debian mirror here. Set IGISORO_DEBIAN_MIRROR to the address of one."
  as_root rm -rf --one-file-system "$tree"
  as_root /usr/sbin/debootstrap --variant=minbase trixie "$tree" "$mirror"
  as_root chroot "$tree" env DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8 \
    apt-get -q install -y --no-install-recommends "${stand_in_packages[@]}"

  mkdir -p "$1"
  as_root tar -C "$tree/usr" -c . -C .. etc | tar -C "$1" -x --no-same-owner --no-same-permissions
  as_root rm -rf --one-file-system "$tree"

  # Flatpak supplies these itself.
  rm -f "$1"/etc/{passwd,group,shadow,resolv.conf,hosts,machine-id,localtime,mtab,ld.so.cache}
  : >"$1/etc/ld.so.conf"
  cp "$1/sbin/ldconfig" "$1/bin/"
  rm -rf "$1"/share/{doc,man,info}
}

# Leaves what a user's computer has: no build tools, and no Mesa, which GNOME ships apart.
strip_to_platform() {
  rm -rf "$1"/{include,libexec/gcc} "$1"/lib/{gcc,apt,python3*,systemd} \
    "$1"/lib/*/{dri,gbm,perl*,pkgconfig,*.a,lib{LLVM,gallium,z3,GLX_mesa,EGL_mesa,perl,*san.so}*} \
    "$1"/share/{cmake*,gir-1.0,i18n,perl*,locale} \
    "$1"/bin/{*-linux-gnu-*,python3*,perl*,cmake,meson,ninja,msg*,xmllint,itstool,appstreamcli}
}

# Installs folder $1 as the runtime named $2.
install_runtime() {
  local suffix
  suffix=$(flatpak --default-arch)/$runtime_version
  printf '%s\n' '[Runtime]' "name=$2" "runtime=$runtime/$suffix" "sdk=$sdk/$suffix" >"$1/metadata"
  flatpak build-export --runtime --disable-fsync "$stand_in/repo" "$1" "$runtime_version"
  flatpak remote-add --user --if-not-exists --no-gpg-verify stand-in "$stand_in/repo"
  flatpak install --user --noninteractive stand-in "$2//$runtime_version"
}

# From here on, Flatpak sees only the stand-in, which is made anew when this file has changed.
use_stand_in() {
  local folder=$stand_in/runtime stamp=$stand_in/signature signature
  signature="$runtime_version $(cksum <"${BASH_SOURCE[0]}")"
  if [[ -f $stamp && $(<"$stamp") == "$signature" ]]; then
    use_private_installation "$stand_in/installation"
    return
  fi

  say "Making the stand-in runtime in $stand_in."
  rm -rf "$stamp" "$folder" "$stand_in"/{repo,installation}
  use_private_installation "$stand_in/installation"
  mkdir -p "$folder/files"
  make_usr "$folder/usr"
  ostree init --mode=bare-user-only --repo="$stand_in/repo"
  install_runtime "$folder" "$sdk"
  strip_to_platform "$folder/usr"
  install_runtime "$folder" "$runtime"
  rm -rf "$folder"
  echo "$signature" >"$stamp"
}
