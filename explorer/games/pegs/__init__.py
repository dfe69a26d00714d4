"""Pegs & Marbles: rules P1 to P19, and the house rules H1 and H2."""
