import re
from pathlib import Path

import pytest

from textworld.actions.perform import perform
from textworld.language.command import Command
from textworld.story.places import Verb
from textworld.story.stock import stock_lines, stock_tables
from textworld.world.refs import what, where, who
from textworld.world.script import apply, holds

# Lines played in the inn; something that the last must say; and a condition that must then hold.
PLAYS = [
    ("take ruby", "can't see", "inside(ruby, chest)"),
    ("open chest", "is locked", "is_locked(chest)"),
    ("take brass key|open chest", "ruby", "is_open(chest) and not is_locked(chest)"),
    ("unlock chest with iron key", "doesn't fit", "is_locked(chest)"),
    ("use brass key on chest|open it|lock chest", "You lock", "is_locked(chest) and not is_open(chest)"),
    ("put lamp in bag|close bag|take lamp", "You open the canvas bag", "has(player, lamp)"),
    ("put bag in bag", "inside itself", "has(player, bag)"),
    ("put all in bag", "nothing to put", "has(player, bag)"),
    ("put keys in bag|empty bag on table", "on the long table", "inside(iron_key, table)"),
    ("take all", "belongs to someone else", "has(player, letter) and not has(player, spoon)"),
    ("take spoon", "the spoon", "has(player, spoon) and owns(meg, spoon)"),
    ("put spoon in bag", "not yours", "inside(spoon, table)"),
    ("take bench", "not going anywhere", "turn == 0"),
    ("drop cloak", "You take off", "inside(cloak, taproom)"),
    ("search bench|wear ring", "You put on", "wears(player, ring)"),
    ("light lamp", "You light", "is_on(lamp)"),
    ("eat pie", "three pence", "inside(pie, table)"),
    ("buy pie", "three pence", "owns(player, pie) and money(player) == 7 and money(meg) == 3"),
    ("buy pie|eat it", "pork pie", "not has(player, pie)"),
    ("buy pie|eat it|buy pie", "three pence", "has(player, pie) and money(player) == 4"),
    ("s|take bread and cheese|eat them|x bread and cheese", "aren't here", "turn == 3"),
    ("hold meg's hand", "Meg's hand", "turn == 1"),
    ("put lamp in crate", "nailed down", "not is_open(crate) and not inside(lamp, crate)"),
    ("take letter from table", "the letter", "has(player, letter)"),
    ("buy pie|sell pie to meg", "one penny", "has(meg, pie) and money(player) == 8"),
    ("steal pie", "pork pie", "has(player, pie) and money(player) == 10"),
    ("buy ale", "only ten pence", "has(meg, ale)"),
    ("give meg 11 pence", "only ten pence", "money(player) == 10"),
    ("read letter", "Come at once", "has_read and did(read, letter)"),
    ("x letter|x seal", "green wax", "seen(letter)"),
    ("toll bell|toll bell", "Clang", "rung == 2"),
    ("toll lamp", "can't toll the lamp", "rung == 0"),
    ("listen", "The fire ticks", "turn == 1"),
    ("down", "locked", "at(player, taproom)"),
    ("take iron key|down|take pouch", "seven pence", "at(player, cellar) and money(player) == 17"),
    ("up", "for guests", "at(player, taproom)"),
    ("west", "can't go that way", "at(player, taproom)"),
    ("toll bell|g|west", "Snug", "at(player, snug)"),
    ("sit|out", "You get up from the bench", "at(player, yard)"),
    ("s|walk along the track", "Mill Lane", "at(player, lane)"),
    ("s|go through the porch", "Taproom", "at(player, taproom)"),
    ("take hearth", "the hearth", "turn == 0"),
    ("x meg|take her hand", "Meg's hand", "turn == 2"),
    ("s|go back", "Taproom", "at(player, taproom)"),
    ("s|take apples", "two apples", "has(player, other_apple)"),
    ("s|take bread and cheese", "bread and cheese", "has(player, supper)"),
    ("s|e|n", "closed until ten", "at(player, lane)"),
    ("s|e|wait until 10|n", "Bakery", "at(player, bakery)"),
    ("s|e|ferry|go to taproom", "Taproom", "at(player, taproom) and turn == 6"),
    ("s|e|go to meg", "Taproom", "near(meg)"),
    ("s|follow meg", "Taproom", "near(meg) and turn == 2"),
    ("s|give bag to meg", "Meg isn't here", "has(player, bag)"),
    ("follow first guard", "Stable Yard", "near(hal) and at(player, yard)"),
    ("s|wait for guard|1", "guard", "near(hal)"),
    ("wait until noon", "noon", "time == 12:00"),
    ("time", "nine o'clock", "turn == 0"),
    ("wait 9999", "two days", "turn == 0"),
    ("wait until 22:00|sleep", "seven o'clock", "day == 2 and time == 07:00"),
]


@pytest.mark.parametrize(("lines", "said", "condition"), PLAYS, ids=[lines for lines, *_ in PLAYS])
def test_an_action_is_told_and_has_its_effect(inn, lines, said, condition):
    *_, last = map(inn.play, lines.split("|"))
    assert said in last.text
    assert holds(inn.world, condition)


def test_anyone_can_act_and_the_player_is_not_told_of_their_refusals(inn):
    world = inn.world
    assert perform(world, "meg", Command("give", (what("lamp"),), who("player"))).done
    assert "lamp" in world.carrying("player")
    world.untold.clear()
    assert perform(world, "meg", Command("take", (what("table"),))).refusal.key == "refused.take.fixed"
    assert not world.untold


def test_a_journey_is_made_a_room_at_a_time(inn):
    outcome = perform(inn.world, "meg", Command("go_to", (where("lane"),)))
    assert inn.world.room_of("meg") == "yard"
    assert not perform(inn.world, "meg", outcome.then).then
    assert inn.world.room_of("meg") == "lane"


def _example(pattern, noun):
    fillings = {"{thing}": noun, "{target}": "bag", "{direction}": "left", "{time}": "2", "{text}": "x"}
    return " ".join(
        fillings.get(part, part.split("/")[0]) for part in pattern.split() if not part.endswith("?")
    )


@pytest.mark.parametrize(
    "noun", ["lamp", "keys", "table", "meg", "myself", "rafters", "my hand", "yard", "floor"]
)
def test_every_verb_answers_every_kind_of_noun_in_whole_sentences(inn, noun):
    verbs = [verb for verb in stock_tables("verbs", Verb).values() if verb.group != "meta"]
    for verb in verbs:
        for pattern in [each for each in verb.words if "{thing}" in each or noun == "lamp"][:2]:
            line = _example(pattern, noun)
            if inn.world.here != "taproom" or not inn.world.company("player"):
                inn.play("restart")
                inn.play("yes")
            text = inn.play(line).text
            assert text and not re.search(
                r"[{}]|  | [.,]|\b(?:None|the the)\b|You (?:is|has|takes)\b", text
            ), line
            assert "You can't do that" not in text, line


def test_every_everyday_verb_has_an_answer_of_its_own():
    everyday = [id for id, verb in stock_tables("verbs", Verb).items() if verb.group == "everyday"]
    assert [id for id in everyday if f"tried.{id}" not in stock_lines()] == ["recall"]


def test_someone_can_be_gone_to_once_the_player_is_told_where_they_are(lobby):
    assert "don't know where" in lobby.play("go to omar").text
    lobby.play("Fred, where is Omar?")
    lobby.play("go to omar")
    assert lobby.world.here == "kitchen"


def test_the_story_in_the_manual_plays_as_it_says(game_of):
    manual = (Path(__file__).parents[2] / "docs" / "commands.md").read_text("utf-8")
    rest = 'title = "T"\nplayer.room = "hall"\nrooms.cellar.name = "Cellar"\nrooms.loft.name = "Loft"\n'
    game = game_of(rest + re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)[0])
    assert "Ring first" in game.play("up").text
    assert "Dust falls" in game.play("give the bell a good pull").text
    assert game.play("search. take key. down").room == "cellar"


def test_a_hidden_thing_is_seen_once_an_effect_hands_it_to_the_player(inn):
    apply(inn.world, "put(ring, player)")
    assert "gold ring" in inn.play("inventory").text
