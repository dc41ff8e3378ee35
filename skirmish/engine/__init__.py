"""The battle that all rule systems share: state, turns, actions and the ground."""
