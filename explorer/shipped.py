"""Find the boards, notebooks and examples: beside the package in a checkout, inside it once installed."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = (PACKAGE.parent / "pyproject.toml").is_file() and (PACKAGE.parent / "boards").is_dir()
_ROOT = PACKAGE.parent if IN_CHECKOUT else PACKAGE / "data"
BOARDS = _ROOT / "boards"
NOTEBOOKS = _ROOT / "notebooks"
EXAMPLES = _ROOT / "docs" / "examples" if IN_CHECKOUT else _ROOT / "examples"
