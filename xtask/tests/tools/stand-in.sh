#!/bin/sh
# Stands in for the program that it is linked as. Its version is in the file NAME.version beside the link.
# Each call is added to $MACHINE/log, and one that matches a line of $MACHINE/failing fails.
search=$PATH
PATH=$REAL_PATH
name=${0##*/}
here=${0%/*}
version=$(cat "$0.version")

# install FOLDER PROGRAM VERSION
install() {
  mkdir -p "$1"
  ln -sf "$STAND_IN" "$1/$2"
  echo "$3" >"$1/$2.version"
}

# install_package FOLDER PACKAGE VERSION
install_package() {
  case $2 in
    rust) install "$1" rustc "$3" && install "$1" cargo "$3" ;;
    rust-std-*) mkdir -p "$1/wasm32" ;;
    nodejs | node) install "$1" node "$3" && install "$1" npm 10.9.0 ;;
    binaryen) install "$1" wasm-opt "$3" ;;
    *) install "$1" "${2%-cli}" "$3" ;;
  esac
}

# The version of the program that this one would start.
found() {
  program=$(PATH=$search command -v "$1") && cat "$program.version"
}

case "$name $*" in
  "cargo fmt --version") [ ! -e "$here/no-linters" ] && echo "rustfmt 1.9.0-stable"; exit ;;
  "cargo clippy --version") echo "clippy 0.1.$(echo "$version" | cut -d. -f2)"; exit ;;
  *" --version") echo "$name $version"; exit ;;
  "rustc --print sysroot") echo "${here%/*}"; exit ;;
  "rustc --print target-libdir"*) echo "$here/wasm32"; exit ;;
  "rustup which"*) ls "$MACHINE/rustup/$3/rustc"; exit ;;
esac

echo "$name $version: $*" >>"$MACHINE/log"
if echo "$name $*" | grep -q -F -f "$MACHINE/failing"; then exit 1; fi

case "$name $*" in
  "micromamba create"*)
    shift 7
    home=$1
    shift
    for package; do install_package "$home/bin" "${package%=*}" "${package#*=}"; done
    ;;
  "rustup target add"*) mkdir -p "$here/wasm32" ;;
  "rustup component add"*) rm -f "$here/no-linters" ;;
  "rustup toolchain install"*) install_package "$MACHINE/rustup/$3" rust "$3" && mkdir "$MACHINE/rustup/$3/wasm32" ;;
  "cargo install"*) install_package "$9/bin" "$2" "$5" ;;
  curl*) touch "$7" ;;
  # The folder is named after the tool and its version.
  tar*) folder=${PWD##*/} && install_package "$PWD/bin" "${folder%-*}" "${folder##*-}" ;;
  "npm run --silent build") mkdir -p web/dist ;;
  "npm run"*) echo "npm uses node $(found node) and cargo $(found cargo)" >>"$MACHINE/log" ;;
  wasm-pack*)
    echo "wasm-pack uses rustc $(found rustc), wasm-bindgen $(found wasm-bindgen), wasm-opt $(found wasm-opt)" >>"$MACHINE/log"
    echo "flags: $CARGO_ENCODED_RUSTFLAGS" | tr '\037' '|' >>"$MACHINE/log"
    mkdir -p "${11}"
    echo "$MODULE" >"${11}/levelscope_bg.wasm"
    ;;
esac
