"""The app as the class's server shows it."""

from explorer.app.app import App
from explorer.models.workspace import Workspace
from explorer.school.visit import Visit


def hosted_app(visit: Visit) -> App:
    return App(Workspace(), whole_page=True, keeps=True, visit=visit)
