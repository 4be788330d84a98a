"""Dados Party: five dice, three rolls a turn, thirteen boxes."""

from .juego import Dados

DADOS = Dados()
