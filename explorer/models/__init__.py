"""What the app works on, observable and free of widgets."""
