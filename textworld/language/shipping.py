"""`python -m textworld.language.shipping` stores the vectors of the stock examples and the bundled stories'."""

from collections.abc import Sequence

import numpy as np

from textworld.language import meaning, vectors
from textworld.language.echoes import Echoes
from textworld.language.encoder import Encoder, cache_folder, load_encoder
from textworld.language.meaning.examples import Examples
from textworld.story.loader import bundled_stories, find_story, read_story


class _Noting(Encoder):
    def __init__(self) -> None:
        super().__init__(cache_folder())
        self.examples: set[str] = set()

    def encode_all(self, lines: Sequence[str]) -> vectors.Vectors:
        self.examples.update(lines)
        return super().encode_all(lines)


def bundled_examples() -> list[str]:
    encoder = _Noting()
    for name in bundled_stories():
        story = read_story(find_story(name)).story
        assert story, "the tests check that bundled stories load"
        meaning.warm(story, encoder)
        Echoes(story, encoder)
        for choice in story.plot.choices.values():
            Examples({id: option.heard for id, option in choice.options.items()}, encoder)
    return sorted(encoder.examples)


if __name__ == "__main__":
    if not (loaded := load_encoder()):
        raise SystemExit("The vectors need the sentence encoder.")
    examples = bundled_examples()
    vectors.ship(examples, np.array([loaded.encode(line) for line in examples]))
