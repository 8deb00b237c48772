"""A key with no wording is told as nothing at all, so a slip in one would otherwise pass unseen."""

import ast
import tomllib
from collections import Counter
from pathlib import Path

import textworld
from textworld.story.paths import STOCK
from textworld.story.stock import stock_lines

# Where each call that words a line takes its key.
KEY_POSITIONS = {
    "Line": 0,
    "Impossible": 0,
    "line": 0,
    "part": 0,
    "world.say": 1,
    "section": 1,
    "wording.say": 2,
    "answer": 2,
    "respond": 2,
    "speak": 2,
    "speak_of": 2,
}


def keys_in(node):
    """Each key that an expression may be. One that is worked out is given as far as it is fixed, then `*`."""
    match node:
        case ast.Constant(str(key)):
            return [key]
        case ast.IfExp(_, one, other):
            return keys_in(one) + keys_in(other)
        case ast.JoinedStr([ast.Constant(start), *_]):
            return [f"{start}*"]
    return []


def keys_used():
    for file in sorted(Path(textworld.__file__).parent.rglob("*.py")):
        for call in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(call, ast.Call):
                name = ast.unparse(call.func).split(".")
                position = KEY_POSITIONS.get(".".join(name[-2:]), KEY_POSITIONS.get(name[-1]))
                if position is not None and position < len(call.args):
                    yield from keys_in(call.args[position])


def has_wording(key):
    if key.endswith("*") and any(each.startswith(key[:-1]) for each in stock_lines()):
        return True
    return bool(key) and (key in stock_lines() or has_wording(key.rpartition(".")[0]))


def test_every_key_that_the_code_names_has_a_stock_wording():
    keys = set(keys_used())
    assert {"present.elsewhere", "journal.people", "gambit.*"} <= keys
    assert sorted(key for key in keys if not (has_wording(key) or has_wording(f"signs.{key}"))) == []


def test_no_key_is_in_two_stock_files():
    files = (STOCK / "lines").glob("*.toml")
    counts = Counter(key for file in files for key in tomllib.loads(file.read_text("utf-8")))
    assert counts.keys() == stock_lines().keys()
    assert [key for key, count in counts.items() if count > 1] == []
