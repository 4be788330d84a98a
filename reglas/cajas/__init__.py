"""Puntos y Cajas: dots and boxes, from 3 to 6 boxes a side."""

from .juego import Cajas

CAJAS = Cajas()
