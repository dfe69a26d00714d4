"""The live class: its state, its store and its screens."""
