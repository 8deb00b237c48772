from textworld.world.search import Walks

EXITS = {
    "hall": {"north": "stairs", "east": "study"},
    "stairs": {"east": "landing", "south": "hall"},
    "landing": {"south": "study"},
    "study": {},
}


def test_the_shortest_open_walk_is_found():
    assert Walks("hall", EXITS.get).to("study") == [("east", "study")]
    round_about = Walks("hall", EXITS.get, "study", lambda *way: way != ("hall", "east"))
    assert round_about.to("study") == [("north", "stairs"), ("east", "landing"), ("south", "study")]


def test_staying_put_is_not_the_same_as_having_no_way():
    walks = Walks("study", EXITS.get)
    assert (walks.to("study"), walks.to("hall")) == ([], None)
