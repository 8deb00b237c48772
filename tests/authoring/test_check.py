import pytest

from textworld.authoring.check import check
from textworld.story.loader import bundled_stories

REPLY = '[vars]\nopen = false\n[people.fred.replies.r]\nsays = "Yes."\n'
ENDING = '[endings.end]\ntitle = "End"\n'
VAULT = """
[rooms.lobby.exits]
down = { to = "vault", door = "hatch" }
[rooms.vault]
name = "Vault"
[things.hatch]
name = "hatch"
locked = true
key = "crank"
[things.crank]
name = "crank"
"""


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
        ('[things.fred]\nname = "cup"', "things.fred", "also an id in people"),
        ('[things."tea cup"]\nname = "cup"', 'things."tea cup"', '"tea_cup"'),
        ('[things.cup]\nname = " "', "things.cup.name", "empty"),
        ('[things.cup]\nname = "cup"\non.get.text = "No."', "things.cup.on.get", 'did you mean "take"'),
        ('[things.cup]\nname = "cup"\nroom = "fred"', "things.cup.room", "the id of a person"),
        ('[verbs.tie]\nwords = ["tie {rope} up"]', "verbs.tie.words[1]", 'unknown slot "rope"'),
        ('[verbs.tie]\nwords = ["tie {thing} to {thing}"]', "verbs.tie.words[1]", "twice"),
        ('[verbs.tie]\nwords = ["tie {thing up"]', "verbs.tie.words[1]", "not a slot"),
        ('[rooms.lobby.exits]\nsw = "kitchen"', "rooms.lobby.exits.sw", '"southwest"'),
        (REPLY + 'when = "replied(fred, rr)"', "people.fred.replies.r.when", 'did you mean "r"'),
        (REPLY + 'when = "replied(lisa, r)"', "people.fred.replies.r.when", "unknown reply of lisa"),
        (REPLY + 'when = "feeling(fred, sad)"', "people.fred.replies.r.when", "glum"),
        (REPLY + 'when = "time > 17"', "people.fred.replies.r.when", "17:00"),
        (REPLY + "when = \"time > '17:00'\"", "people.fred.replies.r.when", "no quotation marks"),
        (REPLY + 'when = "open && met(lisa)"', "people.fred.replies.r.when", '"and"'),
        (REPLY + 'do = "open = true"', "people.fred.replies.r.do", "set(open, true)"),
        (REPLY + 'does = "{ fred } nods."', "people.fred.replies.r.does", "{fred}"),
        (REPLY + 'shown = "cup"\n[things.cup]\nname = "cup"', "people.fred.replies.r", "cup is nowhere"),
        (REPLY + 'do = "move(player)"', "people.fred.replies.r.do", "must be in a room"),
        ('[things.cup]\nname = "cup"\nroom = ""', "things.cup.room", 'unknown room ""'),
        (ENDING + 'when = ""', "endings.end.when", "empty"),
        (ENDING, "endings.end", "never comes"),
        (ENDING + 'when = "time_up"', "endings.end.when", "no deadline"),
        (ENDING + 'when = "near(target)"', "endings.end.when", "stands for nothing"),
        ('[events.e]\non = "take"', "events.e.on", "took"),
        (VAULT + 'room = "vault"', "rooms.vault", "out of reach"),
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
        REPLY + 'do = "place(player, cell)"\n[rooms.cell]\nname = "Cell"',
        REPLY + 'do = "end(end)"\n' + ENDING,
        REPLY + 'when = "replied(fred, r) or feeling(speaker, glum)"',
        REPLY + 'does = "{{fred}} and {{ lisa }} and {not a placeholder}"',
        '[events.e]\non = "arrived"\nwhen = "room == kitchen"',
        VAULT + 'room = "kitchen"',
    ],
)
def test_what_can_happen_is_not_a_fault(write_story, toml):
    assert check(write_story(toml, in_lobby=True)) == []


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ('[person.ann]\nname = "Ann"\n[people.fred.lore]\nann = "Hm."', 'did you mean "people"'),
        ('[[people.ann]]\nname = "Ann"\n[people.fred.lore]\nann = "Hm."', "single square brackets"),
        ('[people.ann\nname = "Ann"\n[people.fred.lore]\nann = "Hm."', "not TOML"),
        ('[things.cup]\nnmae = "cup"', 'did you mean "name"'),
        ("[things.cup]\nname = “cup”", "straight quotation marks"),
        ('[things.cup]\nname = "cup"\nfixed = True', "true or false"),
        ('[things.cup]\nname = "cup"\nwords = "mug"', '["mug"]'),
        ('[things.cup]\nname = "cup"\n[things.cup]\nname = "mug"', "also on line 1"),
        ('[rooms.attic]\nname = "Attic"\n[rooms.lobby.exits]\nup = "atic"', 'did you mean "attic"'),
        ('[rooms.attic]\nname = "Attic"\n[rooms.lobby.exits]\nup = attic', "quotation marks"),
        (REPLY + 'when = "open"\n[people.lisa.replies.s]\ndo = "set(open"', "stops short"),
        (ENDING + "when = 3", "expected text"),
        ('[player]\nintro = "Hello."', "above the first"),
    ],
)
def test_one_slip_is_one_fault(write_story, toml, message):
    (fault,) = check(write_story(toml, in_lobby=True))
    assert message in fault.message


MUDDLE = """\
[rooms.attic]
name = "Attic"
sise = [3, 3]
[things.cup]
name = "cup"
name = "mug"
room = "kichen"
description = "A present from {lsia}."
text = unquoted
[topics.fred]
name = "Fredism"
[people.fred]
name = "Alfred"
replies.a = { says = "A.", when = "time >" }
replies.b = { says = "B.", after = "b" }
replies.c = { says = "C.", when = "replied(fred, zebra)" }
[claims.nicked]
text = "{who} stole a necklace"
[verbs.tie]
words = [
    "tie {rope}",
]
"""


def test_one_run_finds_every_kind_of_fault_at_its_line(write_story):
    faults = check(write_story(MUDDLE, in_lobby=True))
    lines = [fault.line for fault in faults if fault.file == "scenes/extra.toml"]
    assert lines == [1, 3, 6, 7, 8, 9, 10, 14, 15, 16, 17, 20]
    assert faults[len(lines)].message == "duplicate: it is also in scenes/extra.toml, line 13"
    assert str(faults[3]).startswith('scenes/extra.toml:7: things.cup.room: unknown room "kichen"')


@pytest.mark.parametrize("name", ["things.toml", "scenes/things.toml.txt", "scene/things.toml"])
def test_a_file_that_is_not_read_is_a_fault(write_story, name):
    folder = write_story("", in_lobby=True)
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text('[things.cup]\nname = "cup"')
    assert [fault.file for fault in check(folder)] == [name]
