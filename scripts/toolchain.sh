# shellcheck shell=bash
# Shared by the scripts that build for another target. They run in the project's folder.

# For machines without rustup's downloads, conda-forge has a whole toolchain.
readonly CONDA_RUST=1.96.0

fail() {
  printf 'error: %s\n' "$@" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

has_target() { [ -d "$(rustc --print target-libdir --target "$1" 2>/dev/null)" ]; }

# Makes sure that cargo can build for TARGET. Failing rustup, it puts conda-forge's Rust on the PATH,
# in a folder called NAME, with the package EXTRA.
find_toolchain() {
  local target=$1 name=$2 extra=$3
  local folder="${XDG_CACHE_HOME:-$HOME/.cache}/wonky-wheel/$name-rust-$CONDA_RUST"
  has_target "$target" && return
  if [ ! -x "$folder/bin/cargo" ]; then
    echo "Adding Rust's $target target." >&2
    has rustup && rustup target add "$target" && return
    has micromamba || fail "Rust's $target target is missing. Add it with: rustup target add $target"
    echo "Installing a toolchain that has it in $folder instead." >&2
    micromamba create --quiet --yes --prefix "$folder" --channel conda-forge \
      "rust=$CONDA_RUST" "$extra=$CONDA_RUST"
  fi
  PATH="$folder/bin:$PATH"
}

# Runs `cargo build` with these arguments, and prints the folder that the build script wrote to.
build_and_find_generated() {
  cargo build --locked --target-dir target --message-format json-render-diagnostics "$@" |
    sed -n 's/.*"out_dir":"\([^"]*[/\]wonky-wheel-[0-9a-f]*[/\]*out\)".*/\1/p'
}
