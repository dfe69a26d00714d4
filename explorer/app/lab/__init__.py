"""The lab: many simulated games."""
