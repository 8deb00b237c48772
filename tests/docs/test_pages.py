import re
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
each_page = pytest.mark.parametrize(
    "page", sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]), ids=lambda page: page.name
)


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@each_page
def test_the_files_named_exist(page):
    paths = re.findall(r"`((?:benchmarks|content|docs|grammars|tests|textworld)/[\w./*-]*)`", prose(page))
    assert [path for path in paths if not any(ROOT.glob(path))] == []


@each_page
def test_examples_of_toml_parse(page):
    assert all(map(tomllib.loads, examples(page, "toml")))


def test_the_example_of_the_api_runs(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(examples(ROOT / "docs" / "api.md", "python")[0], {})
    assert "Lobby" in capsys.readouterr().out
