"""Models, and the controls that act on them. Widgets are in base, board, boxes and plot, which models never import."""

from explorer.ui.controls import Action, Controls, big_button, do, fields, live, numbers
from explorer.ui.model import (
    SHARED,
    TUPLE,
    BoardModel,
    Job,
    Jobs,
    Model,
    Notices,
    StaticBoard,
    Steps,
    Value,
    batched,
    many,
    stored,
)
