import argparse

from tests.benchmark import classroom, clicks, coach, engine, figures, keeping, site, start, tournament, traffic

PARTS = {
    "answers": engine.answers,
    "turns": engine.turns,
    "scaling": engine.scaling,
    "coach": coach.matches,
    "calibration": coach.calibration,
    "endings": coach.endings,
    "regret": coach.regret,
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

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Print rows of: what, figure, target.")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)} (default: all, over half an hour)")
    chosen = parser.parse_args().parts or list(PARTS)
    if unknown := set(chosen) - set(PARTS):
        parser.error(f"unknown part: {', '.join(unknown)}")
    for part in chosen:
        PARTS[part]()
