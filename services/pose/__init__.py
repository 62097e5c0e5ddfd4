"""Finds the joints of the players whom tracking asks to have a close look at."""
