"""Words and pictures, shared by the app and the commands."""
