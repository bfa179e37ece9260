"""The dialogs. Each is imported only when it opens, so that the game starts sooner."""
