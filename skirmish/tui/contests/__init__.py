"""The screens of the match and the quick fight."""
