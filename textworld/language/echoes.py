"""Looser likenesses of a move, for when its structure leads to no answer: everyday gambits, and written lines."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from textworld.language.frames import framed
from textworld.language.gambits import THE_GAMBIT_ITSELF, disarmed, form_of, gambits, substance
from textworld.language.intent import Move
from textworld.language.meaning.examples import Examples
from textworld.language.meaning.glossary import glossary
from textworld.language.meaning.senses import senses, split, stem
from textworld.story import templates
from textworld.story.fields import Wordings, options
from textworld.story.model import Story

if TYPE_CHECKING:
    from textworld.language.encoder import Encoder

NEARLY_A_SAYING = 0.6
# Under this, likeness alone is wrong nearly as often as right.
SURELY_A_SAYING = 0.73
LIKE_A_LINE, LIKE_A_SHARED_LINE = 0.45, 0.55
# A word in more than this share of a story's lines says little about which is wanted.
COMMON = 0.02
MOST_KEPT = 12


def _usual(wordings: Wordings) -> str:
    plain = [option for option in options(wordings) if isinstance(option, str)]
    return " ".join(piece for piece in templates.split(plain[0]) if isinstance(piece, str)) if plain else ""


def _written(story: Story) -> Iterator[tuple[str, str]]:
    """What people say of subjects and of themselves, by its key in the story's files."""
    for prefix, talker in story.talkers():
        for table in ("lore", "views"):
            for id, wordings in getattr(talker, table).items():
                yield f"{prefix}{table}.{id}", f"{id.replace('_', ' ')}: {_usual(wordings)}"
        for key, wordings in talker.lines.items() if prefix.startswith("people.") else ():
            if key.startswith("self.") or key == "want":
                yield f"{prefix}lines.{key}", f"my {key.rpartition('.')[2]}: {_usual(wordings)}"


def _stems(text: str) -> set[str]:
    found = senses(split(text.lower()))
    return {stem(sense.words) for sense in found if not sense.is_vague and len(sense.words) > 2}


def _asks_alike(text: str, example: str) -> bool:
    """Both are questions that want the same sort of answer, or neither is a question."""
    said, written = form_of(text), form_of(example)
    if example.startswith("tell me") or text.startswith("tell me"):
        return said.is_question or written.is_question or example[:7] == text[:7]
    wants = [framed(each, "wanted") for each in (text, example)]
    return said.is_question == written.is_question and (not wants[0] or wants[0] == wants[1])


class Echoes:
    def __init__(self, story: Story, encoder: Encoder | None) -> None:
        self._gambits, self._sayings = gambits(encoder), glossary(story, encoder).sayings
        self._examples = story.sayings()
        self._names = {word for person in story.people.values() for word in split(person.name.lower())}
        written = dict(_written(story))
        self._lines = Examples({key: [text] for key, text in written.items()}, encoder)
        stems = {key: _stems(text) for key, text in written.items()}
        counts = Counter(word for words in stems.values() for word in words)
        rare = {word for word, count in counts.items() if count <= max(3, COMMON * len(written))}
        rare -= _stems(
            " ".join(each.name for table in (story.people, story.rooms) for each in table.values())
        )
        self._rare_stems = {key: words & rare for key, words in stems.items()}

    def _borne_out(self, text: str, likenesses: dict[str, float]) -> dict[str, float]:
        """A loose likeness stands only if the examples share the line's form and a word of its substance."""
        said = substance(" ".join(word for word in split(text) if word not in self._names))

        def is_borne_out(key: str) -> bool:
            examples = [example.lower() for example in self._examples[key]]
            is_on_subject = not said or any(said & substance(example) for example in examples)
            return is_on_subject and any(_asks_alike(text, example) for example in examples)

        return {key: like for key, like in likenesses.items() if like >= SURELY_A_SAYING or is_borne_out(key)}

    def added_to(self, move: Move, company: Collection[str]) -> Move:
        text = move.text.rstrip("?.!")
        if not text or move.follow_up == "hail":
            return move

        def is_sayable(key: str) -> bool:
            return not key.startswith("people.") or key.split(".")[1] in company

        near = self._sayings.likeness(text, self._names, NEARLY_A_SAYING)
        echoes = self._borne_out(text, {key: like for key, like in near.items() if is_sayable(key)})
        sayings = {
            key: like
            for key, like in move.sayings.items()
            if key in echoes or key not in near or not is_sayable(key)
        }
        if move.act == "ask":
            # Likeness alone picks the wrong line as often as the right one, so a rare word must be shared too.
            asked = _stems(text)
            echoes |= {
                key: like
                for key, like in self._lines.likeness(text, at_least=LIKE_A_LINE).items()
                if is_sayable(key)
                and not asked.isdisjoint(self._rare_stems[key])
                and (key.startswith("people.") or like >= LIKE_A_SHARED_LINE)
            }
        likest = sorted(echoes.items(), key=lambda echo: -echo[1])[:MOST_KEPT]
        gambit = self._gambits.nearest(text)
        if gambit and gambit[1] >= THE_GAMBIT_ITSELF:
            # A reply that anyone may give is no better for being written, if the line is plainly something else.
            sayings = {
                key: like
                for key, like in sayings.items()
                if like >= THE_GAMBIT_ITSELF or key.startswith("people.")
            }
        return disarmed(replace(move, sayings=sayings, gambit=gambit, echoes=dict(likest)))
