"""The real screen, in a pseudo-terminal."""

import os
import re
import sys
import time

import pytest
from rich.color import Color

from textworld.terminal.page import SPEAKER_COLOURS

pexpect = pytest.importorskip("pexpect")
pyte = pytest.importorskip("pyte")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
PATIENCE_SECONDS = 40


class Terminal:
    def __init__(self, arguments, columns, env):
        self.screen = pyte.Screen(columns, 120)
        self.raw = ""
        self._stream = pyte.Stream(self.screen)
        inherited = {name: value for name, value in os.environ.items() if name not in ("NO_COLOR", "COLUMNS")}
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "textworld", "play", *map(str, arguments)],
            env=inherited | {"TERM": "xterm-256color", "TEXTWORLD_ENCODER": "off"} | env,
            dimensions=(120, columns),
            encoding="utf-8",
        )
        self.wait_for(r"^>\Z")

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self.screen.display).rstrip()

    def wait_for(self, pattern):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not re.search(pattern, self.text, re.MULTILINE | re.DOTALL):
            assert time.monotonic() < deadline, self.text
            try:
                data = self.child.read_nonblocking(65536, 1)
            except pexpect.TIMEOUT:
                continue
            except pexpect.EOF:
                pytest.fail(f"It ended, showing:\n{self.text}")
            self.raw += data
            self._stream.feed(data)

    def enter(self, line):
        self.child.send(line + "\r")
        self.wait_for(rf"^> {re.escape(line)}\n.*^>\Z")

    def exit_status(self):
        self.child.expect(pexpect.EOF)
        return self.child.wait()

    def colours(self):
        return {cell.fg for row in self.screen.buffer.values() for cell in row.values()} - {"default"}


@pytest.fixture
def start(lobby_folder, tmp_path):
    started = []

    def start(*options, story=lobby_folder, columns=100, **env):
        started.append(
            Terminal([*filter(None, [story]), "--saves", tmp_path / "saves", *options], columns, env)
        )
        return started[-1]

    yield start
    for terminal in started:
        terminal.child.close(force=True)


def test_a_sitting_from_status_line_to_leaving_and_continuing(start):
    terminal = start()
    assert re.search(r"Lobby · day 1, 09:00.*facing north.*in earshot: .*\n>\Z", terminal.text, re.DOTALL)
    terminal.enter("Hey Fred!")
    terminal.enter("Hello, ma'am")
    assert len(terminal.colours()) >= 2
    assert terminal.text.count("in earshot") == 1

    terminal.child.send("approa\t")
    terminal.wait_for(r"^> approach\Z")
    terminal.child.sendintr()
    terminal.wait_for(r"^>\Z")
    terminal.child.send("\x1b[A")
    terminal.wait_for(r"^> Hello, ma'am\Z")
    terminal.child.sendintr()
    terminal.wait_for(r"^>\Z")
    terminal.child.send("\x12Fre")
    terminal.wait_for(r"^> Hey Fred!\n.*search")
    terminal.child.send("\r")
    terminal.wait_for(r"^> Hey Fred!\Z")
    terminal.child.sendintr()
    terminal.enter("east")
    terminal.child.sendintr()
    terminal.wait_for(r"Nothing is lost.*^>\Z")
    terminal.child.sendeof()
    terminal.wait_for("Your game is saved")
    assert terminal.exit_status() == 0

    again = start(story=None)
    assert re.search(r"1\. Continue +The Lobby: Kitchen, day 1, 09:03", again.text)
    again.child.send("\r")
    again.wait_for(r"Kitchen · day 1, 09:03.*^>\Z")


def test_forty_columns_break_no_word_and_no_color_has_none(start, new_lobby):
    terminal, game = start("--seed", 0, columns=40, NO_COLOR="1"), new_lobby(use_encoder=False)
    for line in ("Hey Fred!", "help saving"):
        terminal.enter(line)
        assert " ".join(game.play(line).text.split()) in " ".join(terminal.text.split())
    terminal.enter("where")
    assert re.search(r"^┌[─#]+┐$", terminal.text, re.MULTILINE)
    assert not terminal.colours()


def test_plain_has_no_escape_codes_or_drawings(start):
    terminal = start("--plain")
    for line in ("where", "map", "Hey Fred!"):
        terminal.enter(line)
    assert "in earshot" in terminal.text
    assert not set("\x1b┌[") & set(terminal.raw)


def test_markup_and_escape_codes_in_a_story_are_not_obeyed(start, write_story):
    room = 'rooms.a = { name = "[/bold] <b> \\u001b[2J%s", description = ":smile: [red]{{0}}" }'
    terminal = start(story=write_story(f'title = "T"\nplayer.room = "a"\n{room}'))
    assert terminal.text.count("[/bold] <b> %s") == 2 and ":smile: [red]{0}" in terminal.text
    assert "\x1b[2J" not in terminal.raw


@pytest.mark.parametrize("number", SPEAKER_COLOURS)
def test_speakers_can_be_read_on_black_and_on_white(number):
    channels = Color.from_ansi(number).get_truecolor().normalized
    linear = [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels]
    luminance = 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
    assert min((luminance + 0.05) / 0.05, 1.05 / (luminance + 0.05)) >= 3


def test_leaving_a_game_that_could_not_be_saved_warns_first(start, tmp_path):
    (tmp_path / "saves").write_text("a file is in the way")
    terminal = start()
    terminal.child.send("\x1b[200~wait\neast\x1b[201~\r")
    terminal.wait_for(r"^> wait\n.*^> east\n.*^>\Z")
    terminal.child.sendeof()
    terminal.wait_for(r"Press that again.*^>\Z")
    terminal.child.sendeof()
    assert terminal.exit_status() == 0
