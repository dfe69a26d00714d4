"""What every race game shares: board graphs, positions, moves and refusals."""
