"""The Textual app. It shows state and sends choices, and holds no rule."""
