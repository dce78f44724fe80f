"""Backing up, restoring, and the files that carry work to pupils and back."""

from collections.abc import Awaitable, Callable

from textual.app import ComposeResult
from textual.widgets import Static

from engine.errors import TutorError
from engine.storage.bundles import back_up, restore
from engine.teaching.handover import collect, hand_out
from tutor.counting import counted
from tutor.teacher.forms import FolderPicker
from tutor.teacher.page import TeacherPage
from tutor.teacher.views import WARNING, fact
from tutor.widgets.controls import Menu, titled
from tutor.widgets.dialogs import Notice
from tutor.widgets.file_picker import FilePicker
from tutor.widgets.flows import flow
from tutor.widgets.text import MUTED, lines, plain


class FilesPage(TeacherPage):
    TITLE = "Backup and pupils' files"
    HELP = """\
If the whole room uses one shared data folder, pupils get your assignments at once and you need no files.

Otherwise, hand out a file for each pupil. They open it in their app, and later send you theirs. Hand out \
new files whenever you assign something."""

    def body(self) -> ComposeResult:
        steps = [
            ("Back up", "Save all classes, pupils' work, readings and profiles in one file.", self._back_up),
            ("Restore a backup", "Bring back what was lost or deleted. Newer work stays.", self._restore),
            (
                "Hand out pupils' files",
                "One file for each pupil, with their profile and readings.",
                self._hand_out,
            ),
            ("Collect pupils' files", "Take in the files that pupils have sent back.", self._collect),
        ]
        self.menu = Menu[Callable[[], Awaitable[None]]](
            (plain(f"{name}\n", "bold") + plain(about, MUTED), step) for name, about, step in steps
        )
        yield titled("Files", self.menu)
        yield Static(fact("Everything is saved in", str(self.app.store.folder)), classes="summary")
        warning = "There are no passwords. Whoever can open that folder or these files can read them."
        yield Static(plain(warning), classes="muted")

    @flow
    async def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        await self.menu.values[event.option_index]()

    async def _back_up(self) -> None:
        store = self.app.store
        name = f"Tutor backup {store.clock().astimezone():%Y-%m-%d}.zip"
        path = await self.ask(FilePicker("Save the backup", "save", [".zip"], name))
        await self.quick(back_up, store, path)
        self.status.say(f"Saved {path}. Keep a copy away from this computer.")

    async def _restore(self) -> None:
        path = await self.ask(FilePicker("The backup to restore", "open", [".zip"]))
        learners = await self.quick(restore, self.app.store, path)
        self.status.say(f"Restored the backup, with {counted(len(learners), 'pupil')}.")

    async def _hand_out(self) -> None:
        school_class = await self.choose_class("Whose files?")
        folder = await self.ask(FolderPicker("Where to put the pupils' files"))
        new = await self.quick(hand_out, self.app.store, school_class.id, folder)
        self.status.say(f"Saved in {new}. Give each pupil only their own file.")

    async def _collect(self) -> None:
        folder = await self.ask(FolderPicker("The folder with the pupils' files", [".zip"]))
        outcomes = await self.quick(lambda: list(collect(self.app.store, folder)))
        failed = [plain(f"! {found}", WARNING) for _, found in outcomes if isinstance(found, TutorError)]
        taken = [f"✓ {found}" for _, found in outcomes if isinstance(found, str)]
        self.app.push_screen(Notice(f"Collected {counted(len(taken), 'file')}", lines([*failed, *taken])))
