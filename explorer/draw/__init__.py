"""Scenes, drawn as SVG and HTML, as Plotly figures and on paper."""
