#!/usr/bin/env bash
# Runs a Windows Python on Linux, with these arguments, in the project's folder.
# Needs wine, wine64, xvfb, micromamba and python3 with pip.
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
        pefile pywin32-ctypes colorama 'filelock>=3.15' 'charset-normalizer>=3.4' 'Pillow>=10.1' \
        'pytest>=8' 'pytest-xdist>=3.6' 'hypothesis>=6.100'
    touch "$work/ready"
fi

# Wine's output must be a pipe and its input empty, or Python fails on an invalid handle.
export WINEPATH="Z:$python;Z:$python/Library/bin" PYTHONPATH="Z:$PWD/src"
xvfb-run --auto-servernum --server-args="-screen 0 1280x1024x24" bash -ec '
    [ -e "$WINEPREFIX" ] || { wineboot --init; winecfg -v win10; }
    trap "wineserver --wait" EXIT
    wine "$@"
' windows "$python/python.exe" "$@" </dev/null 2>&1 | cat
