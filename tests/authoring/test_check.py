import pytest

from textworld.authoring.check import check
from textworld.story.loader import bundled_stories

REPLY = '[vars]\nopen = false\n[people.fred.replies.r]\nsays = "Yes."\n'


@pytest.mark.parametrize("story", bundled_stories())
def test_bundled_stories_have_no_faults(story):
    assert check(story) == []


def test_the_lobby_has_no_faults(lobby_folder):
    assert check(lobby_folder) == []


@pytest.mark.parametrize(
    ("toml", "key", "message"),
    [
        ('[people.fred]\nvoise = "wry"', "people.fred.voise", 'did you mean "voice"'),
        ('[things.cup]\nname = "cup"\nroom = "kichen"', "things.cup.room", 'did you mean "kitchen"'),
        ('[people.fred]\nname = "Alfred"', "people.fred.name", "duplicate"),
        ('[people.twin]\nname = "Lisa Marsh"', "people.lisa", "will be confused"),
        (REPLY + 'when = "time >"', "people.fred.replies.r.when", "stops short"),
        (REPLY + 'when = "regrad(fred) > 0.5"', "people.fred.replies.r.when", 'did you mean "regard"'),
        (REPLY + 'do = "set(opne)"', "people.fred.replies.r.do", 'did you mean "open"'),
        ('[people.fred.lore]\nlisa = "Ask {lsia}."', "people.fred.lore.lisa", 'did you mean "lisa"'),
        ('[rooms.attic]\nname = "Attic"\nexits = { down = "lobby" }', "rooms.attic", "unreachable"),
        (REPLY + 'when = "open"', "people.fred.replies.r", "never true"),
        (REPLY + 'when = "time > 14:00 and time < 10:00"', "people.fred.replies.r", "never true"),
        (REPLY + 'when = "regard(fred) > 1"', "people.fred.replies.r", "never true"),
        (REPLY + 'when = "met(lisa) and not met(lisa)"', "people.fred.replies.r", "never true"),
        (REPLY + 'after = "r"', "people.fred.replies.r", "waits for another"),
        (REPLY + 'act = "thank"\nquestion = "where"', "people.fred.replies.r", "never fire"),
        ('[people.ghost]\nname = "Ghost"\nreplies.r.says = "Boo."', "people.ghost.replies.r", "in no room"),
        ('[claims.nicked]\ntext = "{who} stole a necklace"', "claims.nicked", "will be confused"),
        ('[topics.a]\nname = "the war"\n[topics.b]\nname = "war"', "topics.b", "will be confused"),
    ],
)
def test_each_kind_of_fault_is_found_at_its_key(write_story, toml, key, message):
    (fault,) = check(write_story(toml, in_lobby=True))
    assert fault.key == key and message in fault.message


@pytest.mark.parametrize(
    "toml",
    [
        REPLY + 'when = "open"\n[people.lisa.replies.s]\ndo = "set(open)"',
        REPLY + 'when = "time > 14:00 or time < 10:00"',
        REPLY + 'do = "move(player, cell)"\n[rooms.cell]\nname = "Cell"',
    ],
)
def test_what_can_happen_is_not_a_fault(write_story, toml):
    assert check(write_story(toml, in_lobby=True)) == []


def test_one_run_finds_faults_of_every_stage(write_story):
    toml = '[rooms.attic]\nname = "Attic"\nsise = 1\n[things.cup]\nname = "cup"\nroom = "nowhere"'
    faults = check(write_story(toml, in_lobby=True))
    assert {fault.key for fault in faults} == {"rooms.attic", "rooms.attic.sise", "things.cup.room"}
    assert {fault.file for fault in faults} == {"scenes/extra.toml"}
