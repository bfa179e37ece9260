"""The rules of the game, with no window, files or solver."""
