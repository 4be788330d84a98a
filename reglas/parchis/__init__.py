"""Parchís, with one colour a seat or with two, and Parqués. docs/juegos/parchis.md has the rules."""

from .juego import PARCHIS, PARCHIS2, PARQUES, Carrera

__all__ = ["PARCHIS", "PARCHIS2", "PARQUES", "Carrera"]
