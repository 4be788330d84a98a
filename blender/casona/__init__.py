"""The board of ¿Quién fue?. One unit is one cell."""
