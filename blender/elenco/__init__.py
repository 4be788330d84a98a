"""The felt people and their things: one doll generator, and the settings that make each of them."""
