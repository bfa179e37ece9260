"""The game in progress and stored data, with no toolkit."""
