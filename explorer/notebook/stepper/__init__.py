"""The stepper: ipywidgets around one Plotly figure."""
