import multiprocessing
import sys

from minesweeper.cli import main

if __name__ == "__main__":
    # In the executable, a worker process of `bench` starts here too, and must not open a window.
    multiprocessing.freeze_support()
    sys.exit(main())
