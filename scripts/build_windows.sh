#!/usr/bin/env bash
# Builds dist/Minesweeper.exe on Linux. Needs wine, wine64, xvfb, micromamba and python3 with pip.
set -euo pipefail
cd "$(dirname "$0")/.."

for tool in wine xvfb-run micromamba python3; do
    command -v "$tool" >/dev/null || { echo "$0: $tool is not installed" >&2; exit 1; }
done

work=$PWD/build/wine
python=$work/python
export WINEARCH=win64 WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" WINEPREFIX=$work/prefix

if [ ! -e "$work/ready" ]; then
    rm -rf "$work"
    mkdir -p "$work"
    micromamba create --yes --quiet --prefix "$python" --platform win-64 \
        --override-channels --channel conda-forge python=3.11 tk
    # To Wine, this second folder would be the same as Lib.
    rm -rf "${python:?}/lib"
    # pip picks dependencies for the system that it runs on, so those of Windows are named too.
    python3 -m pip install --quiet --disable-pip-version-check --no-compile \
        --target "$python/Lib/site-packages" --platform win_amd64 --python-version 3.11 \
        --only-binary=:all: 'pygame>=2.6' 'platformdirs>=4' 'tqdm>=4.66' 'pyinstaller~=6.22' \
        pefile pywin32-ctypes colorama 'filelock>=3.15' 'charset-normalizer>=3.4' 'Pillow>=10.1'
    touch "$work/ready"
fi

# Wine's output must be a pipe and its input empty, or Python fails on an invalid handle.
WINEPATH="Z:$python;Z:$python/Library/bin" xvfb-run --auto-servernum bash -ec '
    wineboot --init
    winecfg -v win10
    wine "$1/python.exe" -m PyInstaller --noconfirm --log-level WARN \
        --workpath build/windows minesweeper.spec
    wineserver --wait
' build "$python" </dev/null 2>&1 | cat
ls -l dist/Minesweeper.exe
