CROWD = """
    [extras.guests]
    count = 60
    rooms = ["lobby"]
    trades = ["weaver", "apothecary"]
    faction = "staff"
"""


def test_generated_people_can_be_told_apart(world_of):
    people = world_of(CROWD).state.people.values()
    assert len({person.name for person in people}) == len({person.looks for person in people}) == 60
    assert all(person.labels[0] in person.looks and person.voice and person.motives for person in people)


def test_the_seed_decides_who_they_are(world_of):
    first, again, other = (world_of(CROWD, seed).state.people for seed in (1, 1, 2))
    assert first == again != other
