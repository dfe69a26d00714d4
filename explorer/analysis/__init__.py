"""What follows from a position: exact odds, exact solutions, a coach and simulations."""
