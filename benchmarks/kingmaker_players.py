"""Scripted players of The Kingmaker. They act only by typing, and look only at the clock and the room."""

from collections.abc import Callable
from itertools import cycle
from random import Random

from textworld.session.game import Game
from textworld.session.response import Response
from textworld.story.fields import minutes

DAYS = (1, 2, 3)
ARGUMENTS = {
    "money": ("{ours} will be good for trade", "With {ours} on the throne we would all be richer"),
    "family": ("{ours} will keep your families safe", "Your children would have a future under {ours}"),
    "learning": ("{ours} will support the schools", "Back {ours}, he's a true friend to scholars"),
    "war": ("{ours} will make the army strong", "Only {ours} can defend us from our enemies"),
}
QUARTERS = {"market": "money", "wharf": "money", "green": "family", "cloister": "learning", "muster": "war"}
EARS = {
    "crier": "market",
    "printer": "printshop",
    "mentor": "garden",
    "steward": "counting_house",
    "hairdresser": "salon",
}
PAY, STOCKS = ("pay", "I'll pay the twenty shillings"), ("stocks", "I'll take her place")


class GameOver(Exception):
    pass


class Agent:
    def __init__(self, game: Game, seed: int, wording: int) -> None:
        self.game, self.wording, self.random = game, wording, Random(seed)
        self.ours, self.theirs = ("Richard", "John") if seed % 2 else ("John", "Richard")
        self.responses: list[Response] = []
        self.answers: dict[str, tuple[str, ...]] = {
            "press": ("refuse",),
            "mercy": ("neither",),
            "wren": ("leave her",),
        }

    def type(self, *wordings: str) -> None:
        line = wordings[self.wording % len(wordings)].format(ours=self.ours, theirs=self.theirs)
        self.responses.append(self.game.play(line))
        if self.responses[-1].ending:
            raise GameOver
        for choice in list(self.game.world.state.plot.posed):
            if choice in self.answers:
                self.type(*self.answers.pop(choice))

    def is_before(self, day: int, time: str) -> bool:
        return self.game.world.now < minutes(time, day)

    def wait_until(self, day: int, time: str) -> None:
        while self.is_before(day, time):
            self.type(f"sleep until {time if self.game.world.day == day else '19:00'}")

    def go(self, room: str) -> None:
        for _ in range(3):
            if self.game.world.here != room:
                name = self.game.story.rooms[room].name
                self.type(f"go to {name}", f"walk to {name.lower()}")

    def meet(self, person: str, room: str) -> str:
        """Goes to a room, waits a while for someone, and gives the word to call them by."""
        self.go(room)
        for _ in range(15):
            if person not in self.game.world.people_in(room):
                self.type("wait")
        return self.game.story.people[person].labels[0]

    def lobby(self, person: str, room: str, *motives: str) -> None:
        label = self.meet(person, room)
        for motive in motives:
            self.type(*(f"{label}, {each}" for each in ARGUMENTS[motive]))

    def orate(self, room: str, motive: str) -> None:
        self.go(room)
        first, second = ARGUMENTS[motive]
        self.type(f"make a speech: {first}", f"tell the crowd that {second}")


def crowd(agent: Agent) -> None:
    """Honest: speeches that suit each quarter, the crier and the printer, the treatise and the bread."""
    agent.answers = {
        "press": PAY,
        "mercy": ("feed the refugees", "buy the bread"),
        "wren": STOCKS,
    }
    agent.type("ma'am, {ours} will grant the town a charter", "madam, {ours} has promised you a charter")
    agent.lobby("crier", "market", "family", "money")
    agent.lobby("printer", "printshop", "learning", "money")
    for day, time in ((1, "09:00"), (1, "15:00"), (2, "08:00"), (2, "14:00"), (3, "08:00"), (3, "14:00")):
        agent.wait_until(day, time)
        for room, motive in QUARTERS.items():
            agent.orate(room, motive)


def do_favours(agent: Agent) -> None:
    """Returns the tutor's spectacles, and fetches the miller's weight for the steward."""
    agent.go("mill")
    agent.type("take the weight", "pick up the iron weight")
    agent.go("printshop")
    agent.type("take the spectacles", "grab the glasses")
    agent.meet("mentor", "garden")
    agent.type("give the spectacles to the monk", "hand the old man his glasses")
    agent.meet("steward", "counting_house")
    agent.type("give the weight to the steward", "show the steward the weight")


def answer_crake(agent: Agent) -> None:
    """Replies, on the second afternoon, to what the rival has told the steward and the tutor."""
    agent.wait_until(2, "15:00")
    agent.meet("innkeeper", "inn")
    agent.type(
        "landlord, is it true that Crake has not been paid?", "landlord, is Crake owed a year's wages?"
    )
    agent.meet("steward", "counting_house")
    agent.type("steward, Crake has not been paid", "steward, Crake is still waiting for his wages")
    agent.meet("mentor", "garden")
    agent.type("Anselm, {ours} does not burn books", "Anselm, {ours} never burned any books")


def deny_taxes(agent: Agent) -> None:
    """Answers the story with which the rival hits back at a scandal."""
    agent.wait_until(3, "08:00")
    agent.meet("crier", "market")
    agent.type("crier, {ours} will not double the taxes", "crier, it isn't true that {ours} will raise taxes")


def circle(agent: Agent) -> None:
    """Honest: a favour and a reason each for the steward and the tutor, and the hairdresser's son."""
    agent.answers["mercy"] = ("ransom her son", "I'll pay for the boy")
    agent.answers["wren"] = STOCKS
    do_favours(agent)
    agent.type("show the commission to the steward", "show her my commission")
    agent.lobby("steward", "counting_house", "money", "learning")
    agent.lobby("mentor", "garden", "learning", "family")
    answer_crake(agent)
    agent.wait_until(3, "08:00")
    agent.lobby("hairdresser", "salon", "family")


def letter(agent: Agent) -> None:
    """A true scandal: the rival's letter, shown to those who will repeat it and those who matter."""
    agent.answers["wren"] = STOCKS
    agent.meet("innkeeper", "inn")
    agent.type("landlord, tell me about Crake", "landlord, what do you know about Crake?")
    agent.type("can I have the key to the parlour?", "I'd like that spare key")
    agent.type("yes", "it's a deal")
    agent.wait_until(2, "09:30")
    agent.go("parlour")
    agent.type("take the letter", "steal the letter")
    agent.type("read the letter", "read it")
    for person, room in EARS.items():
        label = agent.meet(person, room)
        agent.type(f"show the letter to the {label}", f"show the {label} the letter")
    deny_taxes(agent)
    agent.meet("chancellor", "courtyard")
    agent.type("show the letter to the chancellor", "show the chancellor the letter")


def lie(agent: Agent) -> None:
    """A false scandal: two stories, whispered to a few who have been given cause to trust the teller."""
    agent.answers |= {"press": PAY, "wren": STOCKS}
    do_favours(agent)
    agent.wait_until(2, "08:00")
    whisper_round(agent, "{theirs} poisoned the old king", "it was {theirs} who murdered the old king")
    answer_crake(agent)
    deny_taxes(agent)
    whisper_round(agent, "{theirs} is in the pay of a foreign king", "{theirs} has been taking foreign gold")


def whisper_round(agent: Agent, *story: str) -> None:
    for person, room in EARS.items():
        label = agent.meet(person, room)
        agent.type(*(f"whisper to the {label} {each}" for each in story))


def idle(agent: Agent) -> None:
    agent.answers = {}


def at_random(agent: Agent) -> None:
    story, pick = agent.game.story, agent.random.choice
    names = [person.name for person in story.people.values()]
    agent.answers = {choice: (pick("123"),) for choice in agent.answers}
    while True:
        thing, claim = pick(list(story.things.values())).name, pick(list(story.claims.values())).text
        lines = [
            pick(list(agent.game.world.exits(agent.game.world.here))),
            pick(["hello", "yes", "no", "thank you", "wait", "what's the news?", "what do you want?"]),
            f"{pick(['take', 'examine', 'drop', 'read'])} {thing}",
            f"what do you think of {pick(names)}?",
            claim.format(who=pick(names), whom=pick(names)),
            pick(ARGUMENTS[pick(list(ARGUMENTS))]).format(ours=pick(["John", "Richard"])),
            "wait 20 minutes",
        ]
        agent.type(pick(lines))


def flatterer(agent: Agent) -> None:
    praise = cycle(["you are wonderful", "how wise you are", "you look splendid today", "I admire you"])
    for room in cycle([id for id, room in agent.game.story.rooms.items() if room.known]):
        agent.go(room)
        for person in agent.game.world.company("player"):
            if labels := agent.game.world.person(person).labels:
                agent.type(f"{labels[0]}, {next(praise)}")


def shouter(agent: Agent) -> None:
    """Shouts every claim: the good ones of their own claimant, and the rest of the other."""
    rooms = cycle(QUARTERS)
    for count, claim in enumerate(agent.game.story.claims.values()):
        if count % 4 == 0:
            agent.go(next(rooms))
        subject = agent.ours if sum(claim.motives.values()) > 0 else agent.theirs
        agent.type("shout " + claim.text.format(who=subject, whom="Crake"))


def nagger(agent: Agent) -> None:
    for day in DAYS:
        agent.wait_until(day, "16:00")
        agent.go("hall")
        for motive in [*ARGUMENTS, *ARGUMENTS]:
            agent.type(f"my lord, {ARGUMENTS[motive][0]}")


Script = Callable[[Agent], None]
WINNERS: dict[str, tuple[Script, str]] = {
    "crowd": (crowd, "acclaim"),
    "circle": (circle, "quiet_word"),
    "letter": (letter, "the_letter"),
    "lie": (lie, "useful_lie"),
}
LOSERS: dict[str, Script] = {
    "idle": idle,
    "random": at_random,
    "flatterer": flatterer,
    "shouter": shouter,
    "nagger": nagger,
}
