"""Mancala: Kalah with six pits a side and four seeds a pit."""

from .juego import Mancala

MANCALA = Mancala()
