"""Rewrite what is derived from the product: `python -m tests.refresh [NOTEBOOK...]`. Read the diff.

A notebook with exercises is written in solutions/. The students' copy is the same, less the cells tagged `solution`.
"""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from explorer.draw.paper.sheets import guide_pages
from explorer.engine.spec import featured
from explorer.files.positions import make_rules
from explorer.text import LANGUAGES, has, say
from tests.pictures import camera

ROOT = Path(__file__).parent.parent


def rules_list(game):
    items = []
    for rule, mark in make_rules(game).MARKS.items():
        origin = {"reading": " (our reading)", "option": " (an option)"}.get(mark, "")
        reading = f" *{say('our-reading')}* {say(f'reading-{rule}')}" if has(f"reading-{rule}") else ""
        items.append(f"- **{rule}. {say(f'title-{rule}')}{origin}.** {say(f'rule-{rule}')}{reading}")
    return "\n".join(items)


def guide(lang):
    parts = [f"# {say('guide-title', lang)}"]
    for page in guide_pages(lang):
        plan = "\n".join(f"- **{minutes} min.** {what}" for minutes, what in page.plan)
        parts.append(f"## {page.title}")
        parts += [page.aim, plan] if page.plan else []
        for heading, text in page.notes:
            steps = "\n".join(f"{n}. {line}" for n, line in enumerate(text.splitlines(), 1))
            parts += [f"### {heading}", steps if "\n" in text else text]
    return "\n\n".join(parts) + "\n"


def derived_docs():
    """The pages that repeat the catalogues, as they should read."""
    pages = {ROOT / "docs" / f"teachers-guide.{lang}.md": guide(lang) for lang in LANGUAGES}
    text = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    for game in featured():
        before, _, after = text.split(f"<!-- {game} -->")
        text = f"{before}<!-- {game} -->\n\n{rules_list(game)}\n\n<!-- {game} -->{after}"
    return pages | {ROOT / "docs" / "rules.md": text}


def run_notebook(path):
    notebook = nbformat.read(path, 4)
    NotebookClient(notebook, coalesce_streams=True, record_timing=False, store_widget_state=False).execute()
    notebook.metadata["language_info"] = {"name": "python"}
    with camera() as photograph:
        for output in (output for cell in notebook.cells for output in cell.get("outputs", ()) if "data" in output):
            kept = {"text/plain": output["data"].get("text/plain"), "image/png": photograph(output["data"])}
            output["data"] = {kind: data for kind, data in kept.items() if data}
    for cell in (cell for cell in notebook.cells if "outputs" in cell):
        cell.outputs = [output for output in cell.outputs if output.get("data") != {}]  # where a progress bar was
        if [set(output.get("data", ())) for output in cell.outputs[-2:]] == [{"text/plain"}, {"image/png"}]:
            widget = cell.outputs.pop(-2)  # its text would show above its picture
            cell.outputs[-1].data["text/plain"] = widget.data["text/plain"]
    nbformat.write(notebook, path)


def source_of(path):
    with_solutions = path.parent / "solutions" / path.name
    return with_solutions if with_solutions.exists() else path


def for_students(path):
    notebook = nbformat.read(path, 4)
    notebook.cells = [cell for cell in notebook.cells if "solution" not in cell.metadata.get("tags", ())]
    for count, cell in enumerate((cell for cell in notebook.cells if cell.cell_type == "code"), 1):
        for numbered in (cell, *(output for output in cell.outputs if "execution_count" in output)):
            numbered.execution_count = count
    return notebook


if __name__ == "__main__":
    asked = map(Path, sys.argv[1:]) if sys.argv[1:] else sorted((ROOT / "notebooks").glob("**/[!.]*.ipynb"))
    for path in dict.fromkeys(map(source_of, asked)):
        run_notebook(path)
        if path.parent.name == "solutions":
            nbformat.write(for_students(path), path.parent.parent / path.name)
    for path, text in derived_docs().items():
        path.write_text(text, encoding="utf-8")
