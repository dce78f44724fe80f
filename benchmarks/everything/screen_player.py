"""Opens an app in this new process, and goes through its tours at the keyboard."""

import asyncio
import json
import os
import sys
import time
from pathlib import Path
from pkgutil import resolve_name
from typing import cast

import textual.app
from textual.pilot import Pilot
from textual.widget import Widget
from textual.widgets import Button, Input, OptionList, TextArea

from benchmarks.everything.scripts import Step
from tutor.cli import collect_garbage_rarely
from tutor.services.toolkit import Part
from tutor.widgets.base import BaseApp
from tutor.widgets.page import Page
from tutor.widgets.status import StatusLine

APPS = {"learner": "tutor.app:TutorApp", "teacher": "tutor.teacher.app:TeacherApp"}
# The chat hands its history to the model while the learner types. Nobody waits for that.
UNSEEN_WORK = "_prepare"
STUCK_AFTER_SECONDS = 300


def report(name: str, start: float | None = None) -> None:
    # Textual captures `sys.stdout`.
    print(json.dumps([name, time.time(), start]), file=sys.__stdout__, flush=True)


class Player:
    def __init__(self, pilot: Pilot) -> None:
        self.pilot, self.app = pilot, cast(BaseApp, pilot.app)

    async def tour(self, steps: list[Step]) -> None:
        """A step that fails ends its own tour, and no other."""
        for step in steps:
            try:
                await asyncio.wait_for(self.step(*step), STUCK_AFTER_SECONDS)
            except Exception as error:
                print(f"“{step[0]}” failed on {self.app.screen}: {error!r}", file=sys.__stderr__)
                report("failed")
                break
        while len(self.app.screen_stack) > 2:
            self.app.screen.dismiss()
            await self.settle()

    async def step(self, name: str, moves: list[str], screen: str) -> None:
        *approach, timed = moves
        for move in approach:
            await self.move(move)
        if timed != "rest" and not any(move.startswith("start:") for move in approach):
            await self.move("rest")
        start = time.time()
        await self.move(timed)
        notes = [line.note for line in self.app.screen.query(StatusLine)]
        if type(self.app.screen).__name__ != screen or any(note.startswith("!") for note in notes):
            raise RuntimeError(f"expected {screen} with no warning, and the status is {notes}")
        if name:
            report(name, start)

    async def until_loaded(self) -> None:
        """Loading a model takes the interpreter from whatever else runs, so until then nothing is warm."""
        parts = [part for part in vars(self.app.toolkit).values() if isinstance(part, Part)]
        while any(part.progress for part in parts):
            await asyncio.sleep(0.05)

    async def move(self, move: str) -> None:
        kind, _, value = move.partition(":")
        screen = self.app.screen
        if kind == "type":
            box = next(
                box for box in (screen.focused, *screen.query("*")) if isinstance(box, Input | TextArea)
            )
            box.focus()
            setattr(box, "value" if isinstance(box, Input) else "text", value)
        elif kind == "button":
            screen.query_one(f"#{value}", Button).press()
        elif kind in ("line", "point"):
            menu = screen.query(OptionList).last().focus()
            menu.highlighted = [value in str(option.prompt) for option in menu.options].index(True)
            if kind == "line":
                menu.action_select()
        elif kind == "start":
            await self.pilot.press(value)
            while not cast(Page, screen).busy:
                await asyncio.sleep(0.002)
            return
        elif kind == "rest":
            while any(worker.group == UNSEEN_WORK and not worker.is_finished for worker in self.app.workers):
                await asyncio.sleep(0.01)
        else:
            await self.pilot.press(move)
        await self.settle()

    async def settle(self) -> None:
        """Until the screen on top has no work left and is drawn: twice, as a message may be on its way."""
        while not (await self._stays_quiet() and await self._stays_quiet()):
            pass

    async def _stays_quiet(self) -> bool:
        screen, drawn, quiet = self.app.screen, asyncio.Event(), True
        await self.pilot.pause(0)
        screen.call_after_refresh(drawn.set)
        while screen is self.app.screen:
            seen = (worker for worker in self.app.workers if worker.group != UNSEEN_WORK)
            if any(worker.node is screen and not worker.is_finished for worker in seen):
                quiet = False
            elif drawn.is_set():
                return quiet and not any(node.message_queue_size for node in screen.walk_children(Widget))
            await asyncio.sleep(0.002 if quiet else 0.01)
        return False


async def visit(name: str, tours: list[list[list[Step]]], patience: float) -> None:
    app = resolve_name(APPS[name])()
    app.animation_level = "none"
    sys.setswitchinterval(0.0005)  # As `launch` does.
    async with app.run_test() as pilot:
        await pilot.pause(0)
        report("first screen")
        player = Player(pilot)
        await player.settle()
        for cold, warm in tours:
            start = time.time()
            await player.tour(cold)
            if time.time() - start < patience:
                await player.until_loaded()
                await player.tour(warm)


if __name__ == "__main__":
    collect_garbage_rarely()
    # Pilot would wait after each key until the whole process is idle, loading threads included.
    textual.app.wait_for_idle = lambda *_: asyncio.sleep(0)
    app, tours = json.loads(Path(sys.argv[1]).read_bytes())
    asyncio.run(visit(app, tours, float(sys.argv[2])))
    # As the apps do, which do not wait for models that are still loading.
    os._exit(0)
