from pathlib import Path

from textworld.authoring.reference import reference

PAGE = Path(__file__).parents[2] / "docs" / "reference.md"


def test_the_reference_page_is_up_to_date():
    is_current = PAGE.read_text("utf-8").strip() == reference().strip()
    assert is_current, "run `textworld reference >docs/reference.md`"
