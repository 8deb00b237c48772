"""Sentence vectors from all-MiniLM-L6-v2, for matching paraphrase."""

import hashlib
import logging
import os
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_cache_path

if TYPE_CHECKING:
    from textworld.language.vectors import Vectors as Vectors

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
MODEL, VOCABULARY = "onnx/model_quantized.onnx", "tokenizer.json"
LINES_REMEMBERED = 2048
PATIENCE = 4
"""Seconds to wait for the hub to answer."""
SWITCH = "TEXTWORLD_ENCODER"


class Encoder:
    """Gives unit vectors, so a dot product is a cosine."""

    def __init__(self, folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        # One thread sums in one order, so a line always has the same vector.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(folder / MODEL, options, ["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(folder / VOCABULARY)).compile()
        self._kept = folder / "vectors"
        self._remembered = lru_cache(LINES_REMEMBERED)(self._run)

    def encode(self, line: str) -> Vectors:
        """One line's vector. Recent lines are remembered, so asking twice costs nothing."""
        return self._remembered(line)

    def encode_all(self, lines: Sequence[str]) -> Vectors:
        """A row for each of a fixed set of examples. All are rounded alike, so shipping one changes nothing."""
        from textworld.language import vectors

        rows, missing = vectors.look_up(lines)
        if missing:
            rows[missing] = vectors.packed(self._kept_on_disk([lines[row] for row in missing]))
        return vectors.unpacked(rows)

    def _kept_on_disk(self, lines: list[str]) -> Vectors:
        import numpy as np

        from textworld.language.vectors import WIDTH

        path = self._kept / f"{hashlib.sha256(repr(lines).encode()).hexdigest()[:32]}.npy"
        with suppress(OSError, ValueError, EOFError):
            kept: Vectors = np.load(path)
            if kept.shape == (len(lines), WIDTH):
                return kept
        # A vector shifts with its batch, so even these go one at a time.
        rows = np.array([self._run(line) for line in lines], np.float32)
        with suppress(OSError):
            _write_whole(path, lambda draft: np.save(draft, rows))
        return rows

    def _run(self, line: str) -> Vectors:
        import numpy as np

        ids = np.array([self._tokenizer.encode(line, padding=None).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vector: Vectors = self._session.run(None, inputs)[0][0].mean(axis=0)
        vector /= np.linalg.norm(vector)
        vector.flags.writeable = False
        return vector


def cache_folder() -> Path:
    return user_cache_path("textworld-hearsay") / REVISION[:12]


def load_encoder(wanted: bool = True) -> Encoder | None:
    """The encoder, fetched if this is its first use. None if it is switched off or can't be had."""
    if not wanted or os.environ.get(SWITCH, "").lower() == "off":
        return None
    return _load(cache_folder())


@cache
def _load(folder: Path) -> Encoder | None:
    try:
        for name in (VOCABULARY, MODEL):
            if not (folder / name).exists():
                _fetch(name, folder)
        return Encoder(folder)
    except Exception as error:  # The hub, the runtime and the tokenizer share no narrower class.
        cause = str(error).partition("\n")[0][:120] or type(error).__name__
        print(f"The sentence encoder can't be had ({cause}). Playing on by rules.", file=sys.stderr)
        return None


def _fetch(name: str, folder: Path) -> None:
    import huggingface_hub as hub

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    fetched = hub.try_to_load_from_cache(REPOSITORY, name, revision=REVISION)
    if not isinstance(fetched, str):
        # A download retries for half a minute, so one quick request first finds out whether there is a network.
        hub.get_hf_file_metadata(hub.hf_hub_url(REPOSITORY, name, revision=REVISION), timeout=PATIENCE)
        if name == MODEL:
            print("Fetching the sentence encoder (23 MB, once only)…", file=sys.stderr)
        fetched = hub.hf_hub_download(REPOSITORY, name, revision=REVISION)
    _write_whole(folder / name, lambda draft: draft.write_bytes(Path(fetched).read_bytes()))


def _write_whole(path: Path, write: Callable[[Path], object]) -> None:
    """Another game may be reading, so a file appears complete or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as drafts:
        draft = Path(drafts) / path.name
        write(draft)
        draft.replace(path)
