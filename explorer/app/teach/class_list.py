"""The class list on the Print page: who was read from it, with a box to tick for each column and each name."""

from functools import partial

from explorer.app.teach.worksheet_form import WorksheetForm
from explorer.draw.classes import lines_left_out
from explorer.draw.html import Html, join, tag
from explorer.engine.errors import InvalidInput
from explorer.files.pupils import ClassList, read_list
from explorer.ui.controls import Controls


def class_list(ui: Controls, form: WorksheetForm) -> Html:
    try:
        read = _as_read(ui, form, read_list(form.pupils))
    except InvalidInput as error:
        read = tag("p.alert", error.say(ui.lang))
    entry = ui.entry(ui.say("pupil-names"), form.pupils, form.set_list, rows=4)
    return join(entry, tag("div.row", ui.upload("open-list", form.set_list)), tag("div.class-list", read))


def _as_read(ui: Controls, form: WorksheetForm, table: ClassList) -> Html:
    chosen, names = form.name_columns(table), form.listed_names(table)
    columns = [
        ui.checkbox(f"column:{n}", table.heading(n), n in chosen, partial(form.tick_column, n))
        for n in table.filled_columns
    ]
    boxes = [ui.checkbox(key, name, key not in form.unticked, partial(form.tick_name, key)) for name, key in names]
    ticked = sum(key not in form.unticked for _, key in names)
    asking = tag("p.small" if chosen else "p.alert", ui.say("bad-tick-columns"))
    left_out = lines_left_out(table.left_out(chosen), ui.lang) if chosen else ""
    return join(
        join(asking, tag("div.row", columns)) if len(columns) > 1 or (columns and not chosen) else None,
        join(tag("p", tag("b", ui.say("sheets-for", n=ticked))), tag("div.row", boxes)) if boxes else None,
        tag("p.small", left_out) if left_out else None,
    )
