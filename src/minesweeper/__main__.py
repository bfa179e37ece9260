import sys

from minesweeper.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False) and len(sys.argv) > 1:
        import multiprocessing

        # In the executable, the workers of `bench` start here too, and must not open a window.
        multiprocessing.freeze_support()
    sys.exit(main())
