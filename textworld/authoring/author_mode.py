"""`play --author`: the story reloads as its files change, and lines that begin with a slash look behind it."""

import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from textworld.authoring import inspection, puppetry
from textworld.authoring.check import check
from textworld.authoring.inspection import listing
from textworld.authoring.live_story import LiveStory
from textworld.narration.narrator import narrate
from textworld.narration.passages import Passage
from textworld.session.checks import script_faults
from textworld.session.game import Game
from textworld.session.response import Response
from textworld.society import pulse
from textworld.society.lives import agenda
from textworld.story.errors import TextworldError, unknown
from textworld.story.fields import MINUTES_A_DAY, PLAYER, minutes
from textworld.world import script
from textworld.world.physical import room_with
from textworld.world.world import World

MOST_DAYS_AHEAD = 30
_NOT_REPLAYED = ("save", "saves", "script", "quit")


class AuthorError(TextworldError):
    pass


def _one_of(kind: str, name: str, ids: Iterable[str]) -> str:
    if name.lower() not in (ids := {id.lower(): id for id in ids}):
        raise AuthorError(unknown(kind, name, ids) if name else f"name a {kind}: {', '.join(ids)}")
    return ids[name.lower()]


class AuthorMode:
    """Takes every line in the game's place. A method named `do_x` is the command `/x`, and its docstring the help."""

    def __init__(self, game: Game, folder: Path) -> None:
        self.game, self.folder = game, folder
        game.explains = True
        self._story = LiveStory(game, folder)
        self._explanation = ["Nothing has been typed yet."]
        self._always_explains = False
        self._puppet: str | None = None
        self._line = ""
        self._is_aside = False
        self._typed: list[str] = []
        """What `/replay` types again."""

    def play(self, line: str) -> Response:
        name = line.strip().partition(" ")[0].lower()
        notes = [] if name == "/replay" else self._story.reload()
        response = self._answer(line)
        return replace(response, input=line, passages=(*notes, *response.passages))

    def _answer(self, line: str) -> Response:
        self._line = line.strip()
        try:
            return self._command(self._line[1:]) if self._line.startswith("/") else self._turn(line)
        except TextworldError as error:
            return self._show(Passage.of(str(error), "list"))
        except Exception as error:
            if self.game.raises:
                raise
            return self._show(Passage.of(f"That failed, and changed nothing: {error!r}", "note"))

    def _commands(self) -> dict[str, Callable[[str], Response]]:
        return {name[3:]: getattr(self, name) for name in vars(AuthorMode) if name.startswith("do_")}

    def _command(self, text: str) -> Response:
        name, _, argument = text.partition(" ")
        commands = self._commands()
        return commands[_one_of("command", name or "help", commands)](argument.strip())

    def _show(self, *passages: Passage) -> Response:
        return self.game.change(lambda world: passages)

    def _act(self, edit: Callable[[World], Iterable[Passage]]) -> Response:
        response = self.game.change(edit, self._line)
        self._typed.append(self._line)
        return response

    def _change(self, edit: Callable[[World], object]) -> Response:
        def told(world: World) -> list[Passage]:
            edit(world)
            pulse.react(world)
            return narrate(world)

        response = self._act(told)
        return response if response.passages else self._show(Passage.of("Done.", "note"))

    def _turn(self, line: str) -> Response:
        game, puppet = self.game, self._puppet
        if puppet:
            game.world.trace = []
            response = self._act(lambda world: puppetry.play_as(world, game.reader, puppet, line))
            self._explanation = game.world.trace or ["Nobody had anything to decide."]
            return response
        reading = (
            list(inspection.reading_of(game.world, game.reader.read(game.world, line)))
            if line.strip()
            else []
        )
        is_answer = game.on_yes is not None and self._is_aside
        response = game.play(line)
        action = response.reading and response.reading.action
        self._is_aside = action in _NOT_REPLAYED or (is_answer and action in ("confirm", "cancel"))
        self._typed += [] if self._is_aside else [line]
        self._explanation = [*reading, *(game.world.trace or ())]
        explanation = (listing(self._explanation, "faint"),) * self._always_explains
        return replace(response, passages=(*response.passages, *explanation))

    def _id(self, kinds: tuple[str, ...], name: str) -> str:
        """An id, given that or what the player would call it."""
        world = self.game.world
        people = {id: world.person(id) for id in world.state.bodies}
        tables: dict[str, Mapping[str, Any]] = {
            "person": people,
            "room": world.story.rooms,
            "thing": world.story.things,
        }
        entries = {id: entry for kind in kinds for id, entry in tables[kind].items()}
        words = set(name.lower().split()) - {"the"}
        called = [
            id
            for id, entry in entries.items()
            if words and words <= set(" ".join([entry.name, *getattr(entry, "labels", ())]).lower().split())
        ]
        if len(called) > 1 and name.lower() not in entries:
            raise AuthorError(f"which: {', '.join(called)}?")
        is_by_name = called and name.lower() not in entries
        return called[0] if is_by_name else _one_of(kinds[0] if len(kinds) == 1 else "id", name, entries)

    def _person(self, name: str) -> str:
        return self._id(("person",), name or self.game.world.partner or "")

    def do_help(self, _: str) -> Response:
        """/help: this list"""
        return self._show(listing([command.__doc__ or "" for command in self._commands().values()]))

    def do_why(self, argument: str) -> Response:
        """/why [on|off]: how the last line was read, each listener's scores, and why that reply was chosen"""
        if argument:
            self._always_explains = _one_of("setting", argument, ("on", "off")) == "on"
        return self._show(listing(self._explanation))

    def do_beliefs(self, name: str) -> Response:
        """/beliefs PERSON: what someone believes, and on what evidence"""
        return self._show(listing(inspection.beliefs_of(self.game.world, self._person(name))))

    def do_mind(self, name: str) -> Response:
        """/mind PERSON: their place, mood and priorities, and why they last acted as they did"""
        return self._show(listing(inspection.mind_of(self.game.world, self._person(name))))

    def do_regard(self, name: str) -> Response:
        """/regard [PERSON]: everyone's true regard for the player, or for someone else"""
        return self._show(inspection.regard_for(self.game.world, self._person(name or PLAYER)))

    def do_show(self, name: str) -> Response:
        """/show [PERSON, ROOM or THING]: its state now; alone, the variables, the plot and where everyone is"""
        world = self.game.world
        id = name and self._id(("person", "room", "thing"), name)
        return self._show(listing(inspection.state_of(world, id) if id else inspection.overview(world)))

    def do_replies(self, name: str) -> Response:
        """/replies PERSON: each reply that they have, its triggers, and what holds it back"""
        return self._show(listing(inspection.replies_of(self.game.world, self._person(name))))

    def do_check(self, _: str) -> Response:
        """/check: every fault in the story's files"""
        return self._show(listing([str(fault) for fault in check(self.folder)] or ["No faults."]))

    def do_replay(self, _: str) -> Response:
        """/replay: start again with the edited story, and type every line so far once more"""
        self._story.restart()
        lines, self._typed, self._puppet = self._typed, [], None
        answers = [self._answer(line) for line in lines]
        last = answers[-1] if answers else self.game.play("look")
        note = f"Replayed {len(lines)} line(s)." + (f" The last was: {lines[-1]}" if lines else "")
        return replace(last, passages=(Passage.of(note, "note"), *last.passages))

    def do_goto(self, name: str) -> Response:
        """/goto ROOM, PERSON or THING: jump there"""
        world = self.game.world
        place = self._id(("room", "person", "thing"), name)
        if not (room := room_with(world, world.ref(place))):
            raise AuthorError(f"{place} is in no room")
        return self._change(lambda world: script.EFFECTS["move"].run(world, self._puppet or PLAYER, room))

    def do_time(self, argument: str) -> Response:
        """/time HH:MM [DAY]: let time run on to then"""
        given, now = (
            re.fullmatch(r"([01]?\d|2[0-3])(:[0-5]\d)(?: +(?:day )?(\d{1,4}))?", argument),
            self.game.world.now,
        )
        if self.game.world.state.plot.ending:
            raise AuthorError("the story is over; undo or restart first")
        if not given:
            raise AuthorError("give a time such as 14:30, and perhaps a day")
        then = minutes(given[1] + given[2], int(given[3] or self.game.world.day))
        then += MINUTES_A_DAY * (then <= now and not given[3])
        if not now < then <= now + MOST_DAYS_AHEAD * MINUTES_A_DAY:
            raise AuthorError(
                f"time runs only forward, by at most {MOST_DAYS_AHEAD} days; use undo or restart to go back"
            )

        def skip(world: World) -> None:
            while world.now < then and not world.state.plot.ending:
                pulse.pass_time(world, world.turns_in(then - world.now))
            world.inform("looked")

        return self._change(skip)

    def do_as(self, name: str) -> Response:
        """/as [PERSON]: play as someone, or as the player again"""
        person, before = self._person(name or PLAYER), self._puppet
        self._puppet = None if person == PLAYER else person

        def hand_over(world: World) -> list[Passage]:
            for each in filter(None, (before, self._puppet)):
                agenda.suspend(world, each, each == self._puppet)
            return [
                Passage.of(f"You are playing as {person}.", "note"),
                *puppetry.surroundings(world, person),
            ]

        return self._act(hand_over)

    def do_set(self, argument: str) -> Response:
        """/set [MODEL.CONSTANT VALUE]: change one of the story's rules until you quit, or list them"""
        rules = msgspec.to_builtins(self.game.story.rules)
        values = {f"{model}.{name}": value for model, table in rules.items() for name, value in table.items()}
        key, _, text = argument.removeprefix("rules.").replace("=", " ", 1).partition(" ")
        if not text.strip():
            return self._show(listing([f"{name} = {value}" for name, value in values.items() if key in name]))
        model, name = _one_of("constant", key, values).split(".")
        try:
            value = tomllib.loads(f"value = {text}")["value"]
        except tomllib.TOMLDecodeError:
            raise AuthorError(f"{text.strip()} is not a TOML value") from None
        self._story.set_constant(model, name, value)
        return self._show(Passage.of(f"{model}.{name} = {value}", "note"))

    def _checked(self, text: str, language: str) -> str:
        if faults := script_faults(self.game.story, text, language):
            raise AuthorError("\n".join(faults))
        return text

    def do_test(self, text: str) -> Response:
        """/test CONDITION: its value now"""
        value = script.evaluate(self.game.world, self._checked(text, "condition"))
        return self._show(listing([inspection.written(value)]))

    def do_do(self, text: str) -> Response:
        """/do EFFECT: apply it now"""
        effect = self._checked(text, "effect")
        return self._change(lambda world: script.apply(world, effect))
