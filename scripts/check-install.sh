#!/usr/bin/env bash
# Installs the command outside the checkout, from the output of `cargo package` and from the last
# commit by `cargo install --git`, and has each copy solve the sample.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Both installs share unoptimized dependencies, which keeps the check short.
export CARGO_TARGET_DIR="$root/target/check-install"

puzzle='53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79'
solution='534678912672195348198342567859761423426853791713924856961537284287419635345286179'

fail() {
  echo "check-install: $1" >&2
  exit 1
}

# Takes a name for the install, then cargo's arguments for where to find it.
install_and_solve() {
  local name=$1 answer
  shift
  cargo install --quiet --debug --root "$scratch/$name" "$@"
  answer=$(fold -w 9 <<<"$puzzle" | "$scratch/$name/bin/ninefold" solve)
  [[ $answer == "$(fold -w 9 <<<"$solution")" ]] || fail "the $name install answered: $answer"
  echo "The $name install solves the sample."
}

cd "$root"
version=$(cargo pkgid -p ninefold | sed 's/.*[#@]//')
# The install below builds the packages, so cargo need not.
cargo package --quiet --allow-dirty --no-verify -p ninefold -p ninefold-scan -p ninefold-cli

cd "$scratch"
for crate in ninefold ninefold-scan ninefold-cli; do
  tar -xzmf "$CARGO_TARGET_DIR/package/$crate-$version.crate"
  for file in README.md LICENSE-MIT LICENSE-APACHE; do
    [[ -s $crate-$version/$file ]] || fail "the $crate package lacks $file"
  done
done

install_and_solve package --path "ninefold-cli-$version" \
  --config "patch.crates-io.ninefold.path='$scratch/ninefold-$version'" \
  --config "patch.crates-io.ninefold-scan.path='$scratch/ninefold-scan-$version'"
install_and_solve git --locked --git "file://$root" --rev "$(git -C "$root" rev-parse HEAD)" ninefold-cli
