"""A fight in progress: prompts, history and undo."""
