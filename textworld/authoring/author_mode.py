"""`play --author`: the story reloads as its files change, and lines that begin with a slash look behind it."""

import re
import tomllib
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from textworld.authoring import inspection, puppetry
from textworld.authoring.inspection import listing
from textworld.narration.narrator import narrate
from textworld.narration.passages import Passage
from textworld.session.checks import script_faults
from textworld.session.game import Game
from textworld.session.response import Response
from textworld.session.stories import load_story
from textworld.society import pulse
from textworld.society.lives import agenda
from textworld.story.errors import TextworldError, unknown
from textworld.story.fields import MINUTES_A_DAY, PLAYER, minutes
from textworld.story.loader import story_files
from textworld.story.model import Story
from textworld.story.rules import Rules
from textworld.story.shapes import repair
from textworld.world import script
from textworld.world.world import World

MOST_DAYS_AHEAD = 30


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
        self._stamps = self._file_stamps()
        self._constants: dict[tuple[str, str], Any] = {}
        self._explanation = ["Nothing has been typed yet."]
        self._always_explains = False
        self._puppet: str | None = None

    def play(self, line: str) -> Response:
        notes = self._reload()
        try:
            response = self._command(line.strip()[1:]) if line.lstrip().startswith("/") else self._turn(line)
        except TextworldError as error:
            response = self._show(Passage.of(str(error), "list"))
        return replace(response, input=line, passages=(*notes, *response.passages))

    def _commands(self) -> dict[str, Callable[[str], Response]]:
        return {name[3:]: getattr(self, name) for name in vars(AuthorMode) if name.startswith("do_")}

    def _command(self, text: str) -> Response:
        name, _, argument = text.partition(" ")
        commands = self._commands()
        return commands[_one_of("command", name or "help", commands)](argument.strip())

    def _show(self, *passages: Passage) -> Response:
        return self.game.change(lambda world: passages)

    def _change(self, edit: Callable[[World], object]) -> Response:
        def told(world: World) -> list[Passage]:
            edit(world)
            pulse.react(world)
            return narrate(world)

        response = self.game.change(told)
        return response if response.passages else self._show(Passage.of("Done.", "note"))

    def _turn(self, line: str) -> Response:
        game, puppet = self.game, self._puppet
        if puppet:
            return game.change(lambda world: puppetry.play_as(world, game.reader, puppet, line))
        reading = (
            list(inspection.reading_of(game.world, game.reader.read(game.world, line)))
            if line.strip()
            else []
        )
        response = game.play(line)
        self._explanation = [*reading, *(game.world.trace or ())]
        explanation = (listing(self._explanation, "faint"),) * self._always_explains
        return replace(response, passages=(*response.passages, *explanation))

    def _file_stamps(self) -> dict[Path, tuple[int, int]]:
        stats = {file: file.stat() for file in story_files(self.folder) if file.exists()}
        return {file: (stat.st_mtime_ns, stat.st_size) for file, stat in stats.items()}

    def _reload(self) -> list[Passage]:
        if (stamps := self._file_stamps()) == self._stamps:
            return []
        self._stamps = stamps
        try:
            self.game.swap_story(self._with_constants(load_story(self.folder), self._constants))
        except TextworldError as error:
            return [
                Passage.of("The story was not reloaded, and plays on as it was.", "note"),
                listing([str(error)], "bad"),
            ]
        return [Passage.of("The story has been reloaded.", "note")]

    def _with_constants(self, story: Story, constants: dict[tuple[str, str], Any]) -> Story:
        tables = msgspec.to_builtins(story.rules)
        for (model, name), value in constants.items():
            tables[model][name] = value

        def refuse(key: object, message: str) -> None:
            raise AuthorError(message)

        return msgspec.structs.replace(story, rules=repair(tables, Rules, refuse))

    def _person(self, name: str) -> str:
        return _one_of("person", name or self.game.world.partner or "", self.game.world.state.bodies)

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

    def do_goto(self, name: str) -> Response:
        """/goto ROOM or PERSON: jump there"""
        world = self.game.world
        place = _one_of(
            "room", name, [*world.story.rooms, *(each for each in world.cast() if world.room_of(each))]
        )
        room = place if place in world.story.rooms else world.room_of(place)
        return self._change(lambda world: script.EFFECTS["move"].run(world, self._puppet or PLAYER, room))

    def do_time(self, argument: str) -> Response:
        """/time HH:MM [DAY]: let time run on to then"""
        given, now = (
            re.fullmatch(r"([01]?\d|2[0-3])(:[0-5]\d)(?: +(?:day )?(\d{1,4}))?", argument),
            self.game.world.now,
        )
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
                pulse.pass_time(world, -(-(then - world.now) // world.story.turn_minutes))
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

        return self.game.change(hand_over)

    def do_set(self, argument: str) -> Response:
        """/set [MODEL.CONSTANT VALUE]: change one of the story's rules until you quit, or list them"""
        rules = msgspec.to_builtins(self.game.story.rules)
        values = {f"{model}.{name}": value for model, table in rules.items() for name, value in table.items()}
        key, _, text = argument.removeprefix("rules.").replace("=", " ", 1).partition(" ")
        if not text.strip():
            return self._show(listing([f"{name} = {value}" for name, value in values.items() if key in name]))
        model, name = _one_of("constant", key, values).split(".")
        try:
            constants = self._constants | {(model, name): tomllib.loads(f"value = {text}")["value"]}
        except tomllib.TOMLDecodeError:
            raise AuthorError(f"{text.strip()} is not a TOML value") from None
        self.game.swap_story(self._with_constants(self.game.story, constants))
        self._constants = constants
        return self._show(Passage.of(f"{model}.{name} = {constants[model, name]}", "note"))

    def _checked(self, text: str, language: str) -> str:
        if faults := script_faults(self.game.story, text, language):
            raise AuthorError("\n".join(faults))
        return text

    def do_test(self, text: str) -> Response:
        """/test CONDITION: its value now"""
        return self._show(listing([str(script.evaluate(self.game.world, self._checked(text, "condition")))]))

    def do_do(self, text: str) -> Response:
        """/do EFFECT: apply it now"""
        effect = self._checked(text, "effect")
        return self._change(lambda world: script.apply(world, effect))
