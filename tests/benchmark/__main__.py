import argparse
from pathlib import Path

from tests.benchmark import (
    classroom,
    clicks,
    coach,
    engine,
    figures,
    keeping,
    reported,
    site,
    start,
    tournament,
    traffic,
)

PARTS = {
    "answers": engine.answers,
    "turns": engine.turns,
    "scaling": engine.scaling,
    "coach": coach.matches,
    "errors": coach.errors,
    "losses": coach.loss_errors,
    "reviews": coach.reviews,
    "advice": coach.speed,
    "clicks": clicks.clicks,
    "moves": clicks.first_frames,
    "keeping": keeping.keeping,
    "maps": clicks.maps,
    "notebook": clicks.notebook,
    "figures": figures.building,
    "stepper": figures.stepping,
    "tournament": tournament.whole_class,
    "start": start.start,
    "site": site.first_visit,
    "traffic": traffic.traffic,
    "class": classroom.whole_class,
}

PAGE = Path(__file__).parents[2] / "docs" / "performance.md"


def write(part):
    """Put this part's rows in the manual, if it has a table for them."""
    mark, text = f"<!-- {part} -->", PAGE.read_text(encoding="utf-8")
    if mark in text:
        before, _, after = text.split(mark)
        table = "\n".join([f"| `{part}` | |", "|---|---|", *reported])
        PAGE.write_text(f"{before}{mark}\n\n{table}\n\n{mark}{after}", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Print rows of: what, figure, target.")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)} (default: those of {PAGE.name})")
    parser.add_argument("--write", action="store_true", help=f"also renew the figures in {PAGE.name}")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"unknown part: {', '.join(unknown)}")
    for part in options.parts or [part for part in PARTS if f"<!-- {part} -->" in PAGE.read_text(encoding="utf-8")]:
        reported.clear()
        PARTS[part]()
        if options.write:
            write(part)
