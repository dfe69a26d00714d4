"""Sources of chance, which any game can use."""
