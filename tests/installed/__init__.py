"""Slow checks of the last commit, installed into clean environments. `.ci/run` names them; a plain run does not."""
