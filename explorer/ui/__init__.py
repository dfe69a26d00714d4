"""Models, and the controls that act on them. Widgets are in base, board, boxes and plot, which models never import."""

from explorer.ui.controls import Action, Controls, big_button, do, fields, live, numbers
from explorer.ui.jobs import Job, Jobs, Steps
from explorer.ui.model import SHARED, TUPLE, BoardModel, Model, Notices, StaticBoard, Value, batched, many, stored
