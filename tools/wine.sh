#!/usr/bin/env bash
# Runs the game on Windows CPython under Wine, in a copy of the checkout. Written for Debian 12's Wine 8.
#
#   tools/wine.sh FOLDER                  the README's commands, both games in a window, then the tests
#   tools/wine.sh FOLDER commands|games   one part
#   tools/wine.sh FOLDER test [ARGS]      the tests, with arguments for pytest
#
# FOLDER keeps Wine, Python and .venv for the next run.
# Needs micromamba, and root if Debian's packages are missing.
set -euo pipefail
tools=$(dirname "$(realpath "$0")")
folder=$(realpath -m "${1:?Name a folder to work in, outside the checkout.}")
part=${2:-all}
case $part in all | commands | games | test) ;; *) echo "There is no part called $part." >&2 && exit 2 ;; esac
windows_path() { printf 'Z:%s' "${1//\//\\}"; }

packages=(wine wine64 binutils-mingw-w64-x86-64 xvfb openbox xdotool imagemagick fonts-dejavu-core fonts-noto-core fonts-noto-cjk)
if ! dpkg --status "${packages[@]}" >/dev/null 2>&1; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${packages[@]}"
fi

mkdir -p "$folder"
export WINEPREFIX=$folder/prefix WINEARCH=win64 WINEDEBUG=-all LC_ALL=C.UTF-8
# Wine 8's ucrtbase lacks crealf, which NumPy calls, so Microsoft's is taken from conda-forge's Python.
# The rest stops prompts for Mono and Gecko, menu entries, and a debugger that waits after a crash.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b'
WINEPATH="$(windows_path "$folder/python");$(windows_path "$folder/python/Library/bin")"
export WINEPATH
export PIP_COMPILE=0  # Compiling every module of every package takes minutes under Wine.
unset PYTHONPATH PYTHONDONTWRITEBYTECODE DISPLAY
trap 'wineserver --kill || true' EXIT  # This ends only the processes of our prefix.

if [[ ! -e $folder/ready ]]; then
  micromamba create --yes --prefix "$folder/python" --platform win-64 --channel conda-forge python=3.11 >/dev/null
  # micromamba puts pip in lib/, beside Python's Lib/. To Wine the two are one name.
  rm -rf "$folder/python/lib"
  wineboot --init </dev/null >/dev/null 2>&1
  wine winecfg -v win10 </dev/null >/dev/null 2>&1

  # Wheels built with Rust import ProcessPrng from a library that Wine 8 lacks. This one forwards the call.
  printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$folder/prng.def"
  x86_64-w64-mingw32-as -o "$folder/empty.o" /dev/null
  x86_64-w64-mingw32-ld --shared -e 0 -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" \
    "$folder/empty.o" "$folder/prng.def"

  # Windows comes with fonts for most scripts. A new prefix has none.
  cp /usr/share/fonts/truetype/{dejavu/DejaVuSans,noto/NotoSans{Arabic,Hebrew,Devanagari,Thai}-Regular}.ttf \
    /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc "$WINEPREFIX/drive_c/windows/Fonts/"
  wineserver --wait
  touch "$folder/ready"
fi

# Python dies with WinError 6 if its output is a Unix file, so both streams go through pipes.
# Wine's services are started first, or they would inherit those pipes and hold them open.
# This PATH is for the script. Windows programs get WINEPATH, which has no compiler.
cat >"$folder/py" <<EOF
#!/bin/bash
set -o pipefail
export PATH=/usr/bin:/bin
wine cmd /c exit </dev/null >/dev/null 2>&1
{ wine $(printf %q "$folder/python/python.exe") "\$@" </dev/null 2>&1 >&3 3>&- | cat >&2; } 3>&1 | cat
EOF
chmod +x "$folder/py"
"$folder/py" -VV

case $part in
  all) only=() ;;
  test) only=(--only copy) ;;
  *) only=(--only "$part") ;;
esac
python3 "$tools/check_readme.py" "$folder/py" "$folder" "${only[@]}"
if [[ $part == all || $part == test ]]; then
  wineserver --wait  # Wine's desktop belonged to the display that has just closed.
  cd "$folder/Łucja Zoë"
  "$folder/py" tools/run.py test "${@:3}"
fi
