# shellcheck shell=bash
# Each function unpacks the fonts that some lists name into $fonts. They are not installed, so no root is needed.
fonts=$(mktemp -d)
trap 'rm -rf "$fonts"' EXIT

debian_fonts() {
  has apt-get || fail "The fonts come from Debian's packages, so apt-get is needed."
  awk '!/^#/ { print $1 }' "$@" | sort -u | (cd "$fonts" && xargs apt-get download -qq)
  for package in "$fonts"/*.deb; do dpkg-deb --extract "$package" "$fonts"; done
}

web_fonts() {
  need_node
  grep -hv '^#' "$@" | xargs printf '@fontsource/%s\n' | (cd "$fonts" && xargs npm pack --silent >/dev/null)
  for package in "$fonts"/*.tgz; do tar -xf "$package" -C "$fonts" --wildcards '*-latin-[47]00-normal.woff'; done
}
