"""Rumours, speeches and passers-by, and what opinion does to the rest of the game."""

import subprocess
import sys
from itertools import pairwise

import pytest

from textworld.society.beliefs import belief
from textworld.society.town import civics
from textworld.world.refs import Fact
from textworld.world.town import Start

SLANDER = "Vane robbed the orphans' fund"
SCANDAL = Fact("embezzled", "vane")
SPEECH = "announce that Thorne will keep your children safe"


def gain(new_borough, lines, room="market", hours=24):
    """What some lines do for Thorne, beside a game in which nothing is said."""
    played, control = new_borough(), new_borough()
    played.visit(room)
    for line in lines:
        played.play(line)
    played.skip(hours)
    control.skip((played.world.now - control.world.now) / 60)
    return played.value("support(thorne)") - control.value("support(thorne)")


@pytest.mark.parametrize("seed", range(3))
def test_tavern_talk_comes_back_from_a_stranger_across_town_with_its_route(new_borough, seed):
    game = new_borough(seed, "rules.town.indiscretion = 0")
    game.world.move("printer", None)
    game.say_to("nan", SLANDER)
    game.world.move("nan", None)
    assert 0 < game.value("rumour_reach(embezzled)") < 5
    game.visit("hall")
    game.skip(22)
    for _ in range(3):
        game.visit("green")
        if knowing := [each for each in game.passers() if belief.believes(game.world, each, SCANDAL)]:
            break
        game.skip(1.5)
    row = game.world.state.town.faces[knowing[0]].row
    crowd = civics.crowd(game.world)
    rows, start = crowd.grapevine.route(game.world.state.town.rumours[SCANDAL.key], row)
    assert (start.origin, start.room) == ("player", "tavern")
    assert len(rows) > 1
    assert all(hearer in crowd.ties().crowd.listeners[teller] for hearer, teller in pairwise(rows))
    game.say_to(knowing[0], "is it true that Vane robbed the orphans' fund?")
    route = game.play("who told you?").text
    assert "one of the" in route.lower()
    assert "you" in route


def test_a_whisper_stays_out_of_the_crowd(borough):
    borough.play(f"whisper to Nan that {SLANDER}")
    assert belief.believes(borough.world, "nan", SCANDAL)
    assert borough.value("rumour_reach(embezzled)") == 0


def test_a_passer_by_takes_news_home_and_remembers_the_player(new_borough):
    borough = new_borough(scene="rules.town.familiar = 0.6")
    person = borough.passers()[0]
    name, row = borough.world.person(person).name, borough.world.state.town.faces[person].row
    borough.say_to(person, "hello")
    belief.tell(borough.world, "player", person, SCANDAL)
    borough.visit("hall")
    borough.skip(3)
    assert civics.crowd(borough.world).grapevine.knowing(SCANDAL)[row]
    returns = 0
    for _ in range(10):
        borough.visit("market")
        returns += person in borough.passers()
        borough.skip(2)
    assert returns
    assert borough.world.person(person).name == name
    assert belief.route(borough.world, person, SCANDAL) == ("player",)


def test_everyone_spoken_to_stays_themself_and_strangers_are_let_go(new_borough):
    game, met, seen = (
        new_borough(scene="rules.town = { familiar = 0, linger = 1 }"),
        {},
        set(),
    )
    for visit in range(70):
        game.visit("market")
        seen.update(game.passers())
        if visit % 2:
            person = game.passers()[0]
            game.say_to(person, "my name is Sam")
            met[person] = game.world.person(person).name
        game.visit("hall")
        for person in game.world.state.town.faces.values():
            person.until = 0
        game.play("wait")
    state = game.world.state
    assert len(met) > 24
    assert {person: state.people[person].name for person in met} == met
    assert all(state.minds[person].player_name == "Sam" for person in met)
    assert len(seen) > 80
    assert len(state.people) <= 60
    assert state.people.keys() == state.town.faces.keys()
    assert "Sam" in game.play("journal").text


def test_reach_depends_on_interest_and_on_where_it_began(new_borough):
    def reach(room, line):
        game = new_borough(scene="rules.town.indiscretion = 0")
        game.world.move("printer", None)
        game.visit(room)
        game.play(line)
        game.visit("hall")
        game.skip(24)
        return max(each.heard for each in game.world.state.town.rumours.values())

    cried = reach("market", f"shout {SLANDER}")
    assert 5000 < cried < 9300
    assert 50 < reach("tavern", f"Nan, {SLANDER}") < cried / 2
    assert reach("market", "shout Vane secretly keeps bees") < cried * 0.6


def test_a_rumour_that_is_little_believed_does_not_get_far(new_borough):
    def reach(credit):
        game = new_borough()
        civics.crowd(game.world).grapevine.tell_gathering(SCANDAL, Start(None, None, 0), credit, "quay", 50)
        for _ in range(30):
            civics.crowd(game.world).grapevine.advance(game.world.state.town.rumours[SCANDAL.key])
        return game.value("rumour_reach(embezzled)")

    assert reach(0.3) < reach(1.0) / 3


def test_the_least_told_of_the_players_rumours_are_retired(new_borough):
    game = new_borough(scene="rules.beliefs.most_rumours = 4")
    pets = ("bees", "goats", "ferrets", "pigeons", "snails", "otters", "geese", "newts", "moths", "owls")
    for pet in pets:
        game.say_to("nan", f"Vane secretly keeps {pet}")
    assert len(game.world.state.rumours) <= 5
    assert "owls" in game.play("journal").text
    assert "bees" not in game.play("rumours").text
    game.skip(3)
    assert "owls" in game.say_to("nan", "what have I told you?").text


def test_a_passer_by_is_a_row_of_the_network(borough):
    person = borough.passers()[0]
    borough.do(f"sway({person}, thorne, 6)")
    assert civics.crowd(borough.world).residents("election")[borough.world.state.town.faces[person].row] == 3


def test_a_rumour_moves_opinion(new_borough):
    assert gain(new_borough, [f"shout {SLANDER}"]) > 0.05


def test_a_speech_works_as_far_as_its_motive_matters_to_that_crowd(new_borough):
    assert gain(new_borough, [SPEECH], "market", 0) > 3 * gain(new_borough, [SPEECH], "green", 0) > 0


def test_shouting_the_same_things_all_evening_does_not_win_a_town(new_borough):
    once = gain(new_borough, [SPEECH, f"shout {SLANDER}"])
    assert gain(new_borough, [SPEECH, f"shout {SLANDER}"] * 15) < min(2 * once, 0.5)


def test_a_source_gives_out_what_its_person_is_sure_of(borough):
    belief.learn(borough.world, "printer", SCANDAL)
    borough.skip(0.5)
    assert borough.value("rumour_reach(embezzled, vane)") > 1500


def test_a_source_says_whether_it_will_print_a_story(borough):
    borough.visit("office")
    borough.say_to("printer", f"I heard that maybe {SLANDER}")
    borough.say_to("printer", "will you print it?")
    assert borough.value("rumour_reach(embezzled, vane)") == 0
    belief.learn(borough.world, "printer", SCANDAL)
    borough.say_to("printer", "please print it")
    assert borough.value("rumour_reach(embezzled, vane)") > 1500


def test_a_rumour_about_its_person_discredits_a_source(borough):
    borough.visit("market")
    borough.play("shout Silas robbed the orphans' fund")
    borough.skip(24)
    assert borough.value("trusted(gazette)") < 0.6


@pytest.mark.parametrize(("room", "is_denied"), [("market", True), ("office", False)])
def test_an_agent_denies_only_a_rumour_that_has_reached_them(borough, room, is_denied):
    borough.do("spread(embezzled, vane, 3000)")
    borough.visit(room, "crake")
    borough.skip(4)
    assert (f"not {SCANDAL.key}" in borough.world.state.town.rumours) == is_denied


def test_an_event_waits_for_its_condition(borough):
    borough.skip(1)
    before = borough.value("support(vane)")
    assert not borough.value("came_to_pass(fire)")
    borough.world.state.vars["burning"] = True
    borough.skip(0.5)
    assert borough.value("came_to_pass(fire)")
    assert borough.value("support(vane)") > before + 0.1


def test_support_is_felt_in_prices_resources_and_prose(borough):
    borough.do("side_with(thorne)", "push(thorne, 1, quay)", "push(thorne, 1, quay)")
    borough.skip(0.5)
    prices = borough.world.state.town.prices
    assert prices["market"] < 0.8 < 1 < prices["green"]
    assert borough.value("resource(purse)") > 10
    assert "Thorne" in borough.visit("market").text


@pytest.mark.parametrize("plain", [False, True])
def test_the_mood_view_shows_only_what_was_found_out_and_draws_unless_plain(new_borough, plain):
    game = new_borough(plain=plain)
    assert "quay" not in game.play("mood").text.lower()
    game.play("listen")
    game.do("push(thorne, 1)")
    game.skip(2)
    game.visit("market")
    shown = game.play("mood")
    assert "moved towards Thorne" in shown.text
    assert "hill" not in shown.text.lower()
    assert any(passage.kind == "drawing" for passage in shown.passages) != plain


def test_a_restored_town_carries_on_as_the_original_does(new_borough):
    original, restored = new_borough(), new_borough()
    for game in (original, restored):
        game.visit("market")
        game.play(f"shout {SLANDER}")
        game.skip(2)
    restored.play("look")
    original.play("look")
    restored.reopen()
    network = original.world.state.blobs["town.ties"]
    for game in (original, restored):
        game.do("cut_ties(pilgrims)", "discredit(gazette)")
        game.skip(20)
    assert restored.world.state == original.world.state
    assert original.world.state.blobs["town.ties"] is network


def test_the_opening_does_not_wait_for_the_crowd(request):
    folder = request.config.rootpath / "tests" / "stories" / "borough"
    code = (
        "import sys; from textworld.session import stories, turn;"
        f"world, _ = turn.begin(stories.load_story({str(folder)!r}), 0);"
        "assert world.state.town.faces and not {'numpy', 'scipy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True, cwd=request.config.rootpath)
