"""Where the shipped content and grammars are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel holds them inside the package; a checkout holds them beside it.
IS_CHECKOUT = not (_PACKAGE / "content").is_dir()
ROOT = _PACKAGE.parent if IS_CHECKOUT else _PACKAGE
CONTENT = ROOT / "content"
STOCK = CONTENT / "stock"
GRAMMARS = ROOT / "grammars"
