"""The coach: hints, review, replay and the dice's record, for any game. docs/maestro.md describes it."""
