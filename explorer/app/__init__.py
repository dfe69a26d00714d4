"""The pages, composed of widgets, and the shell around them."""
