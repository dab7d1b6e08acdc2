"""The game as pure functions: a state and an action give a new state and events."""
