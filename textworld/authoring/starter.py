"""A small working story for an author to begin from."""

import json
import shutil
from pathlib import Path

from textworld.authoring.reference import schema
from textworld.story.errors import TextworldError
from textworld.story.paths import STOCK

SCHEMA_FILE = "story.schema.json"


class FolderError(TextworldError):
    pass


def new_story(folder: Path) -> None:
    """Never overwrites: the folder must be empty, or not be there."""
    try:
        if folder.exists() and any(folder.iterdir()):
            raise FolderError(f"{folder} already has files in it; choose a new folder")
        shutil.copytree(STOCK / "starter", folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        (folder / SCHEMA_FILE).write_text(json.dumps(schema(), indent=1), "utf-8")
    except OSError as error:
        raise FolderError(f"can't make a story in {folder}: {error.strerror or error}") from None
