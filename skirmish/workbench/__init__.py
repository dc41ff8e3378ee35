"""An encounter that a GM is building: its edits, its forms and its files."""
