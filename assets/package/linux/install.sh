#!/bin/sh
# Installs Wonky Wheel for this user, with an entry in the desktop's menu. --remove takes it out
# again. Neither touches saved progress.
set -eu
cd "$(dirname "$0")"

data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/wonky-wheel
site=$HOME/.local/lib/wonky-wheel/web
entry=$data/applications/wonky-wheel.desktop
icon=$data/icons/hicolor/512x512/apps/wonky-wheel.png
bash=$data/bash-completion/completions/wonky-wheel
fish=$data/fish/vendor_completions.d/wonky-wheel.fish

case "${1:-}" in
  "")
    install -D wonky-wheel "$program"
    install -D -m 644 wonky-wheel.png "$icon"
    install -D -m 644 completions/wonky-wheel "$bash"
    install -D -m 644 completions/wonky-wheel.fish "$fish"
    rm -rf "$site"
    install -D -m 644 -t "$site" web/*
    mkdir -p "$data/applications"
    # A desktop's PATH may lack ~/.local/bin, so the entry names the program in full. Its format
    # escapes the path twice: once as an argument, and once as a value.
    quoted=$(printf '%s' "$program" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    { grep -v '^Exec=' wonky-wheel.desktop && printf 'Exec="%s" %%f\n' "$quoted"; } >"$entry"
    echo "Installed $program. Wonky Wheel is in the menu, under Games."
    ;;
  --remove)
    rm -f "$program" "$entry" "$icon" "$bash" "$fish"
    rm -rf "${site%/web}"
    echo "Removed Wonky Wheel. Progress is still in $data/wonky-wheel."
    ;;
  *)
    echo "usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac
