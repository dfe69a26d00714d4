"""The pictures on the jack, the queen, the king and the joker."""

from explorer.draw.palette import INK
from explorer.draw.shapes import document

GOLD, SKIN = "#f2b705", "#ffe0bd"
# For each: the robe's colour, then what is drawn behind the face and over it.
_FIGURES = {
    "J": (
        "#1b6ae0",
        '<path d="M11 13Q9 24 13 25H27Q31 24 29 13Z" fill="#b5651d"/>',
        '<path d="M10 14Q10 5 21 6Q31 7 30 14Z" fill="#22a884"/><path d="M25 8Q30 0 36 2Q33 8 25 8Z" fill="#d42a20"/>',
    ),
    "Q": (
        "#d42a20",
        '<path d="M12 12Q6 24 8 30H32Q34 24 28 12Z" fill="#4f2d16"/>',
        f'<path d="M12 13L11 6L16 9L20 3L24 9L29 6L28 13Q20 10 12 13Z" fill="{GOLD}"/>',
    ),
    "K": (
        "#53208c",
        "",
        '<path d="M13 20Q13 29 20 32Q27 29 27 20Q20 25 13 20Z" fill="#eee"/>'
        f'<path d="M11 13L9 3L15 8L20 2L25 8L31 3L29 13Z" fill="{GOLD}"/>',
    ),
    "joker": (
        "#22a884",
        "",
        '<path d="M12 14Q10 8 4 11Q7 1 17 9L20 1L23 9Q33 1 36 11Q30 8 28 14Z" fill="#d42a20"/>'
        f'<circle cx="4" cy="12" r="2" fill="{GOLD}"/><circle cx="36" cy="12" r="2" fill="{GOLD}"/>',
    ),
}


def portrait(rank: str) -> str | None:
    """As on a real card, the figure is there twice, once upside down. Other ranks have none."""
    if rank not in _FIGURES:
        return None
    robe, behind, over = _FIGURES[rank]
    face = (
        f'<circle cx="20" cy="18" r="7.5" fill="{SKIN}"/>'
        '<path d="M17 17V17.6M23 17V17.6" stroke-width="1.6"/><path d="M17.5 21Q20 23 22.5 21" fill="none"/>'
    )
    half = f'{behind}<path d="M4 35Q6 25 20 25Q34 25 36 35Z" fill="{robe}"/>{face}{over}'
    both = f'<g stroke="{INK}" stroke-width=".7">{half}<g transform="rotate(180 20 35)">{half}</g></g>'
    return document(both, 40, 70)
