"""The command line: choosing the command, and turning errors into exit statuses."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from minesweeper.cli.common import complain
from minesweeper.game.errors import MinesweeperError
from minesweeper.game.words import quoted

# Each is a module here with `add_arguments` and `run`, imported only when it is used.
COMMANDS = {
    "solve": "play one game with the solver, and print the board",
    "bench": "play many games, and print the win rate",
    "analyse": "print probabilities, proved squares, the best move and a hint",
    "generate": "deal boards",
    "review": "print a recorded game's statistics and guesses",
    "convert": "rewrite a file in another format",
}
_ALIASES = {"analyze": "analyse"}
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except MinesweeperError as error:
        complain(error)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows reports a closed pipe as an invalid argument.
        if isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL):
            return 0
        complain(error.strerror or error)
        return 1
    return status


def _run(arguments: list[str]) -> int:
    name = _ALIASES.get(arguments[0], arguments[0]) if arguments else ""
    if name in COMMANDS:
        description = f"{COMMANDS[name].capitalize()}."
        parser = argparse.ArgumentParser(
            f"minesweeper {name}", None, description, allow_abbrev=False
        )
        arguments = arguments[1:]
    elif name.isalpha() and not os.path.lexists(name) and (meant := _commands_like(name)):
        complain(f"there is no command or file {quoted(name)}; did you mean {meant[0]}?")
        return 2
    else:
        name = "window"
        commands = "\n".join(f"  {each:<10}{does}" for each, does in COMMANDS.items())
        parser = argparse.ArgumentParser(
            "minesweeper",
            description="Open the Minesweeper window.",
            epilog=f"commands that need no window, each with its own --help:\n{commands}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
    command = import_module(f"minesweeper.cli.{name}")
    command.add_arguments(parser)
    return int(command.run(parser.parse_intermixed_args(arguments)))


def _commands_like(name: str) -> list[str]:
    from difflib import get_close_matches

    return get_close_matches(name, COMMANDS, cutoff=0.75)


def _prepare_streams() -> None:
    """The windowed executable has none, and a console may lack the letters of a name."""
    for name in "stdout", "stderr":
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
