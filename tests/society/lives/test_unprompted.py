import pytest

from benchmarks import soak
from textworld.society import pulse
from textworld.society.beliefs.regard import set_regard
from textworld.society.lives import acts, agenda, bonds, choosing, moods, offers
from textworld.story.errors import StoryError
from textworld.story.fields import several
from textworld.story.life import Opportunity
from textworld.story.stock import stock_tables
from textworld.world.refs import what, who
from textworld.world.script import apply, holds

PARLOUR = """
title = "The Parlour"
vars = { wound = 0 }
player = { room = "parlour" }
rooms.parlour = { name = "Parlour" }
things.sofa = { name = "sofa", room = "parlour", seat = true, fixed = true }
things.clock = { name = "clock", room = "parlour", fixed = true }
people.ann = { name = "Ann", known = true, pronouns = "she", room = "parlour", at = [1, 1] }
people.ben = { name = "Ben", known = true, pronouns = "he", room = "parlour", at = [7, 7] }
"""
NO_STOCK = PARLOUR + "rules.life.stock = false\n"


def wait(game, turns):
    return "\n".join(game.play("wait").text for _ in range(turns))


def take(world, person, id, offerer):
    acts.take(world, person, choosing.Choice(id, offers.opportunities(world)[id], offerer))


@pytest.mark.parametrize("seed", range(3))
def test_an_hour_in_the_lobby_is_varied(lobby, seed):
    sentences = soak.sentences_in_an_hour(lobby.world.story, seed)
    assert len(sentences) >= 20
    assert max(sentences.values()) <= 3


def test_people_are_steady_and_never_stuck(lobby):
    totals = soak.Soak()
    soak.soak(soak.with_feelings(lobby.world.story), 1, 600, totals)
    assert totals.unprovoked_swings == 0
    assert totals.longest_run == 1
    assert totals.longest_idle < 30
    assert totals.largest_step < 0.15
    assert totals.flips < totals.towards_people / 10


def test_stock_shocks_have_responses():
    table = stock_tables("opportunities", Opportunity)
    responses = {id for each in table.values() if each.shock for id in several(each.shock.response)}
    assert responses == {id for id, each in table.items() if not each.on_any}


def test_an_authors_opportunity_is_taken_by_those_it_names(game_of):
    game = game_of(
        NO_STOCK
        + """
        [opportunities.wind]
        on = "clock"
        by = "ben"
        text = "{actor} winds {target}."
        do = "add(wound)"
        """
    )
    told = wait(game, 20)
    assert "Ben winds the clock." in told and "Ann winds" not in told
    assert holds(game.world, "wound > 0")
    assert "wind, offered by clock" in agenda.reasons(game.world, "ben")[0]


def test_a_curve_keeps_an_opportunity_for_its_mood(game_of):
    game = game_of(
        NO_STOCK
        + """
        [opportunities.hide]
        on = "sofa"
        curves = { concern = [-1, -1, 1] }
        text = "{actor} hides."
        """
    )
    assert choosing.choose(game.world, "ann") is None
    apply(game.world, "frighten(ann, 0.7)")
    assert choosing.choose(game.world, "ann").id == "hide"


def test_boredom_lowers_standards(game_of):
    game = game_of(
        NO_STOCK + 'opportunities.adore = { on = "clock", intimacy = 0.5, text = "{actor} sighs." }'
    )
    assert choosing.choose(game.world, "ann") is None
    game.world.state.turn += 20
    assert choosing.choose(game.world, "ann").id == "adore"


def test_the_match_is_strict_at_the_extremes(lobby):
    assert choosing.tolerance(lobby.world, 0.9, 0) < choosing.tolerance(lobby.world, 0.1, 0) / 1.5


def test_too_intimate_an_act_is_rebuffed_and_has_the_opposite_effect(game_of):
    stranger, friend = game_of(PARLOUR).world, game_of(PARLOUR).world
    set_regard(friend, "ben", "ann", 0.8)
    for world in (stranger, friend):
        take(world, "ann", "embrace", who("ben"))
    assert "rebuffed" in [event.kind for event in stranger.untold]
    assert stranger.regard("ben", "ann") < 0.5
    assert friend.regard("ben", "ann") > 0.8


@pytest.mark.parametrize(("urgency", "falls"), [(1, True), (0.99, False)])
def test_only_a_shock_of_urgency_one_is_forced_on_the_player(game_of, urgency, falls):
    game = game_of(
        NO_STOCK
        + f"""
        opportunities.fall = {{ text = "{{actor}} falls over." }}
        [opportunities.trip]
        on_any = "player"
        text = "{{actor}} trips {{target}}."
        shock = {{ response = "fall", urgency = {urgency} }}
        """
    )
    told = wait(game, 15)
    assert "trips you" in told
    assert ("You fall over." in told) == falls


def test_a_quarrel_is_news_and_can_be_made_up(game_of):
    world = game_of(PARLOUR).world
    take(world, "ann", "snipe", who("ben"))
    assert holds(world, "quarrelled(ben, ann) and believes(player, quarrel, ann, ben)")
    for _ in range(80):
        pulse.pass_time(world, 1)
        if not holds(world, "quarrelled(ben, ann)"):
            return
    pytest.fail("they never made it up")


def test_friends_keep_company_and_sit_together(game_of):
    game = game_of(NO_STOCK)
    world = game.world
    set_regard(world, "ann", "ben", 0.8)
    take(world, "ben", "sit", what("sofa"))
    wait(game, 40)
    assert bonds.are_together(world, "ann", "ben")
    assert world.body("ann").posture == "sitting"


def test_absence_fades_only_what_unprompted_acts_added(game_of):
    world = game_of(NO_STOCK).world
    set_regard(world, "ann", "ben", 0.7)
    for _ in range(5):
        bonds.feel(world, "ben", who("ann"), 0.5)
    assert world.regard("ann", "ben") > 0.73
    apply(world, "move(ben)")
    pulse.pass_time(world, 6 * 24 * 60)
    assert world.regard("ann", "ben") == pytest.approx(0.7, abs=0.005)


def test_waiting_hardly_changes_regard_for_the_player(lobby):
    wait(lobby, 120)
    assert all(abs(lobby.world.regard(person, "player") - 0.5) <= 0.011 for person in lobby.world.cast())


def test_the_room_keeps_quiet_while_the_player_talks(lobby):
    lobby.play("Lisa, hello")
    before = [lobby.world.state.lives[person].acted for person in ("agnes", "tom")]
    for _ in range(6):
        lobby.play("Lisa, what time is it?")
    assert [lobby.world.state.lives[person].acted for person in ("agnes", "tom")] == before


def test_a_long_wait_is_summed_up(lobby):
    assert len(lobby.play("wait 5 hours").text.split()) < 160


def test_moods_are_moved_by_words_and_settle_with_time(lobby):
    lobby.play("Lisa, you are a stupid old cow")
    assert moods.word(lobby.world, "lisa") == "cross"
    agenda.suspend(lobby.world, "lisa")
    lobby.world.state.now += 120
    assert moods.word(lobby.world, "lisa") == "calm"


def test_a_curve_is_read_between_its_points():
    assert [moods.along((-1, 1, 0), at) for at in (0, 0.25, 0.5, 1)] == [-1, 0, 1, 0]


def test_an_unknown_action_is_a_fault_of_the_story(game_of):
    with pytest.raises(StoryError, match="sitt"):
        game_of(PARLOUR + 'opportunities.rest = { on = "sofa", action = "sitt" }')


def test_mood_picks_the_manner_of_speaking_and_of_leaving(lobby):
    apply(lobby.world, ("tire(fred, 0.6)", "send(fred, kitchen, 1)"))
    told = lobby.play("wait").text
    assert "trudges" in told or "drags" in told
    apply(lobby.world, "cheer(lisa, -0.4)")
    lobby.play("wait")
    told = lobby.play("Lisa, what time is it?").text
    assert "snaps" in told or "teeth" in told
