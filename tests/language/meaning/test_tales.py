import pytest

from textworld.language.meaning.glossary import glossary
from textworld.world.refs import Fact


def facts(game, line):
    moves = game.reader.read(game.world, line).intent.moves
    return [move.fact for move in moves if move.fact and move.fact.claim in game.world.story.claims]


def test_a_claim_borrows_only_a_tale_that_one_of_its_wordings_names(game_of):
    claims = (
        '[claims.base]\ntext = "{who} is baseborn"\n[claims.owed]\ntext = "{who} is owed a year\'s wages"'
    )
    tales = glossary(game_of(claims, in_lobby=True).world.story, None).tales
    assert tales["illegitimacy"] == "base" and "owed" not in tales.values()


@pytest.mark.parametrize(
    ("line", "fact"),
    [
        ("the bailiffs are coming for Omar", Fact("debt", "omar")),
        ("Omar can't keep up with his rent", Fact("debt", "omar")),
        ("Agnes could drink a sailor under the table", Fact("drinks", "agnes")),
        ("Tom stopped a kid from drowning", Fact("rescue", "tom")),
        ("Omar's brother deserted from the army", None),
        ("Agnes bought a bottle of wine", None),
        ("Tom pushed a child into the river", None),
        ("Lisa might steal the necklace one day", None),
    ],
)
def test_a_tale_is_known_in_words_that_its_claim_lacks_and_a_near_miss_is_not(lobby, line, fact):
    if not lobby.reader.uses_encoder:
        pytest.skip("The encoder is not to be had.")
    assert facts(lobby, line) == [fact] * bool(fact)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("Omar didn't take the necklace, Lisa did", [Fact("stole", "lisa")]),
        ("whoever took the necklace, it wasn't Lisa", [Fact("stole", "lisa", holds=False)]),
        ("people say Lisa stole the necklace but it's not true", [Fact("stole", "lisa", holds=False)]),
        ("you're wrong about Lisa stealing the necklace", [Fact("stole", "lisa", holds=False)]),
        ("Omar deserted and never came back", [Fact("deserter", "omar")]),
        ("Who stole the necklace? Omar did!", [Fact("stole", "omar")]),
        ("Lisa stole the necklace and Omar is a drunk", [Fact("stole", "lisa"), Fact("drinks", "omar")]),
        ("if Lisa was here she stole the necklace", []),
    ],
)
def test_each_clause_is_read_by_itself_and_in_the_light_of_the_last(lobby, line, told):
    assert facts(lobby, line) == told
