"""Fills the cache of a deck's faces from a child process, which takes only time that nothing else wants."""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from worldwise_wonders.child_processes import start_command
from worldwise_wonders.content.decks.deck import Deck, read_deck
from worldwise_wonders.content.decks.deck_faces import Face, cache_folder, face_path
from worldwise_wonders.words import pinned


class FaceWorker:
    """Draws these faces in order. If it fails, the game draws each face when it needs it."""

    def __init__(self, deck: Deck, faces: Sequence[Face]) -> None:
        job = json.dumps([str(deck.folder), deck.id, faces]).encode()
        self._child: subprocess.Popen[bytes] | None = None
        self._stopped = threading.Event()
        self.thread = threading.Thread(target=pinned(self._run), args=(job,), name="faces", daemon=True)
        self.thread.start()

    def stop(self) -> None:
        self._stopped.set()
        if self._child:
            self._child.kill()

    def _run(self, job: bytes) -> None:
        with suppress(OSError), start_command("face-worker", stderr=subprocess.DEVNULL, idle=True) as child:
            self._child = child
            if self._stopped.is_set():
                child.kill()
            child.communicate(job)


def serve() -> None:
    from worldwise_wonders.art.decks.faces import cache_face

    folder, deck_id, faces = json.load(sys.stdin.buffer)
    deck = replace(read_deck(Path(folder)), id=deck_id)
    for card, side in faces:
        os.write(1, b".")  # This fails once the game has gone, however it ended, and so ends the worker.
        is_drawn = (cache_folder(deck) / face_path(deck, card, side).name).exists()
        if not is_drawn and not cache_face(deck, card, side)[1]:
            return
