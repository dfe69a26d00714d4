"""What a teacher should check about the pupils that were read from progress codes."""

from explorer.lessons.roster import RosterEntry
from explorer.text import listed, say


def _lines(entry: RosterEntry, lang: str) -> str:
    return listed([str(line) for line in dict.fromkeys(code.line for code in entry.codes)], lang)


def label(entry: RosterEntry, lang: str) -> str:
    """The name, with where its codes stand: two pupils may share the name."""
    name = entry.progress.name or say("no-name", lang)
    return say("name-at-lines", lang, name=name, lines=_lines(entry, lang), n=len(entry.codes))


def remarks(entry: RosterEntry, lang: str) -> list[str]:
    told = [say("remark-unsure-name", lang)] if entry.unsure_name else []
    if entry.merged_by_name:
        told.append(say("remark-disagree" if entry.codes_disagree else "remark-merged", lang, n=len(entry.codes)))
    if entry.alike:
        told.append(say("remark-alike", lang, names=listed([label(other, lang) for other in entry.alike[:3]], lang)))
    return told
