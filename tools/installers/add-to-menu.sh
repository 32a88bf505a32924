#!/bin/sh
# Puts the game in your menu of applications. Run it again if you move this folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/256x256/apps"
cp "$here/_internal/icon.png" "$data/icons/hicolor/256x256/apps/worldwise-wonders.png"
# A desktop entry escapes its command twice over. A desktop would look for a program with "%%" in its name,
# so sh starts it.
quoted=$(printf %s "$here/worldwise-wonders" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
  grep -v '^Exec=' "$here/_internal/worldwise-wonders.desktop"
  printf '%s "%s"\n' 'Exec=sh -c "exec \\"\\$0\\""' "$quoted"
} >"$data/applications/worldwise-wonders.desktop"
echo "WorldWise Wonders is now in your menu."
