import json
import subprocess
import sys
from pathlib import Path

import pytest

from minesweeper.cli import main

SCRIPTS = Path(__file__).parent.parent.parent / "scripts"


def script(name, *arguments, check=True):
    command = [sys.executable, SCRIPTS / f"{name}.py", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=check)


def totals(log):
    batches = [json.loads(line) for line in log.read_text().splitlines()[1:]]
    return {
        name: sum(each[name] for each in batches)
        for name in batches[0]
        if name not in ("cpu", "slowest")
    }


def test_a_run_plays_the_boards_of_bench_and_resumes_after_a_crash(tmp_path, capsys):
    log = tmp_path / "run.jsonl"
    run = "--level", "beginner", "--games", 750, "--seed", 1
    script("compare", *run, "--log", log)
    whole = totals(log)
    main(["bench", *map(str, run), "--json"])
    assert whole["plain"] == json.loads(capsys.readouterr().out)["wins"]
    assert whole["adjusted"] == pytest.approx(whole["plain"], abs=20)

    log.write_text(log.read_text()[:-30])
    script("compare", *run, "--log", log)
    assert totals(log) == pytest.approx(whole)
    assert "another run" in script("compare", *run, "--log", log, "pair_trap=0", check=False).stderr


def test_a_version_that_plays_alike_differs_by_nothing_and_a_worse_one_loses(tmp_path):
    log, blind = tmp_path / "run.jsonl", "looks_ahead=False,endgame_layouts=0"
    script(
        "compare",
        "--level",
        "8x8x16",
        "--games",
        500,
        "--seed",
        1,
        "--log",
        log,
        "pair_trap=0.650000000001",
        blind,
    )
    found = totals(log)
    assert found["pair_trap=0.650000000001 squared"] == 0
    assert found[blind] < 0


def test_the_fit_runs_and_prints_weights():
    output = script("fit_weights", "--games", 60, "--seed", 1).stdout
    assert len(eval(output.splitlines()[-1].partition("Features")[2])) == output.count(
        "standard error"
    )
