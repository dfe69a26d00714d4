"""Plotly figures of a scene: for notebooks, the stepper and export."""
