"""The boards, pieces and cloths of Dados, Mancala and Cajas."""
