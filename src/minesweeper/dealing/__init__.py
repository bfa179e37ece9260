"""Where the mines go under each set of rules."""
