#!/usr/bin/env bash
# Builds dist/Minesweeper.exe on Linux. windows_python.sh says what it needs.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/windows_python.sh -m PyInstaller --noconfirm --log-level WARN \
    --workpath build/windows minesweeper.spec
ls -l dist/Minesweeper.exe
