"""One reading: correcting, approving, assigning and printing it."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

import click
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Static

from engine.errors import TutorError
from engine.grammar.catalogue import Catalogue
from engine.storage.records import Exercise, Material
from engine.teaching import materials
from engine.teaching.checking import CheckedSentence, Fit
from engine.teaching.classes import labels
from engine.teaching.names import file_name
from tutor.counting import counted
from tutor.paper.worksheet import key_path, print_material
from tutor.teacher.forms import Form, SentenceBox, line
from tutor.teacher.page import PickList, TeacherPage, keys, refill
from tutor.teacher.reports import exercise_report, fit_report, numbered_sentences
from tutor.teacher.views import drawn
from tutor.widgets.controls import titled
from tutor.widgets.file_picker import FilePicker
from tutor.widgets.flows import flow
from tutor.widgets.text import lines, plain


class MaterialPage(TeacherPage):
    HELP = """\
Targets are underlined. Under a sentence, “!” names hard words, hard grammar or grammar to avoid. The tutor \
cannot tell whether the text makes sense, so read all of it.

Edit changes a sentence by hand, and deletes it if you leave it empty. Rewrite asks the tutor for another, \
which you then approve again."""
    BINDINGS: ClassVar[list[BindingType]] = keys(
        ("enter", "edit", "Edit"),
        ("r", "rewrite", "Rewrite"),
        ("u", "undo", "Undo"),
        ("t", "retitle", "Title"),
        ("x", "exercises", "Exercises"),
        ("o", "approve", "Approve"),
        ("a", "assign", "Assign"),
        ("p", "print", "Print worksheet"),
    )

    def __init__(self, material: Material) -> None:
        super().__init__()
        self.material, self.title = material, "Reading"
        self.menu = PickList[CheckedSentence]()
        self._earlier: list[Material] = []

    def body(self) -> ComposeResult:
        yield Static(classes="summary")
        yield titled("", self.menu).add_class("fill")
        yield from self.buttons("edit rewrite undo retitle exercises", "approve assign print")

    async def show(self) -> None:
        store, id = self.app.store, self.material.id
        material, names = await self.quick(lambda: (store.materials[id], materials.reader_names(store)))

        def checked(catalogue: Catalogue) -> tuple[Catalogue, Fit, Content]:
            fit = materials.material_fit(material, catalogue)
            return catalogue, fit, drawn(fit_report(fit, catalogue))

        self.catalogue, self.fit, summary = await self.with_catalogue("Checking the text", checked)
        self.material, reading = material, material.reading
        about = f" · {reading.level} · {material.profile} · {counted(len(reading.text.split()), 'word')}"
        standing = plain(materials.standing(material, names), "bold") + plain(about)
        self.query_one(".summary", Static).update(lines([standing, summary]))
        numbered = map(drawn, numbered_sentences(self.fit))
        refill(titled(reading.title, self.menu), zip(numbered, self.fit.sentences, strict=True))
        self.menu.focus()

    def on_option_list_option_selected(self) -> None:
        if self.is_ready:
            self.action_edit()

    @flow
    async def action_edit(self) -> None:
        position, old, toolkit = self.menu.highlighted or 0, self.material, self.app.toolkit
        toolkit.detector.start()

        def edit(text: str) -> Material:
            return materials.edit_sentence(
                self.app.store, old, position, text, toolkit.detector.start().result()
            )

        box = SentenceBox(self.fit.sentences[position].text)
        await self.ask(
            Form(f"Sentence {position + 1}", {"": box}, edit, lead="To delete it, leave the box empty.")
        )
        self._earlier.append(old)
        await self.done("Saved. The exercises follow the text.")

    @flow
    async def action_rewrite(self) -> None:
        position, old, store = self.menu.highlighted or 0, self.material, self.app.store
        reading = await self.wait(
            f"Rewriting sentence {position + 1}",
            lambda job: materials.with_new_sentence(old, position, self.app.toolkit.writer(job), job.stop),
        )
        await self.quick(materials.save_unread, store, old, reading)
        self._earlier.append(old)
        await self.done("Rewritten. Read it, then approve the text again." if old.approved else "Rewritten.")

    @flow
    async def action_undo(self) -> None:
        if not self._earlier:
            raise TutorError("There is nothing to undo.")
        await self.quick(materials.revert, self.app.store, self.material, self._earlier.pop())
        await self.done("Undone.")

    @flow
    async def action_retitle(self) -> None:
        rename = partial(materials.retitle, self.app.store, old := self.material)
        await self.ask(Form("Reading", {"Title": line(old.reading.title)}, rename))
        self._earlier.append(old)
        await self.done("Saved.")

    @flow
    async def action_exercises(self) -> None:
        store, old = self.app.store, self.material
        items = [
            (plain("+ Add a question of your own"), None),
            *((drawn(exercise_report(e)), e) for e in old.reading.exercises),
        ]
        bad: Exercise | None = await self.choose("Exercises", "To remove one, choose it.", items)
        if bad:
            await self.confirm(
                "Exercises", f"Remove this one?\n\n{exercise_report(bad).plain}", "Yes, remove it"
            )
            await self.quick(materials.drop_exercise, store, old, bad)
        else:
            fields = {"Question": line(), "Answer": line(hint="short; with semicolons between several")}
            await self.ask(Form("Your question", fields, partial(materials.add_question, store, old)))
        self._earlier.append(old)
        await self.done("Removed." if bad else "Added.")

    @flow
    async def action_approve(self) -> None:
        approved = not self.material.approved
        if not approved:
            await self.confirm(
                "Approved", "This text is approved. Hide it from pupils again?", "Yes, hide it"
            )
            self._earlier.clear()
        await self.quick(materials.approve, self.app.store, self.material, approved)
        await self.done(
            "Approved. Now assign it (A) or print it (P)." if approved else "It is a draft again."
        )

    @flow
    async def action_assign(self) -> None:
        store = self.app.store
        if not self.material.approved:
            await self.confirm(
                "Assign", "Pupils see only approved texts. Have you read this one?", "Yes, approve it"
            )
            await self.quick(materials.approve, store, self.material)
            await self.show()
        school_class, material = await self.choose_class("Which class is it for?"), self.material
        pupils, versions = await self.quick(
            lambda: (store.learners(school_class.id), materials.versions(store, material))
        )

        def to(name: str, id: str) -> tuple[str, Callable[[], object]]:
            return name, partial(materials.assign_material, store, material, [id])

        levels, names = ", ".join(version.reading.level for version in versions), labels(pupils)
        by_level = partial(materials.assign_by_level, store, material, school_class.id)
        take_back = partial(materials.take_back, store, material)
        choices: list[tuple[str, Callable[[], object]]] = []
        if len(versions) > 1:
            choices.append(
                (f"{school_class.name} by level: each pupil gets the nearest of {levels}", by_level)
            )
        choices.append(to(f"All of {school_class.name}", school_class.id))
        if material.assigned_to:
            choices.append(("Nobody: take it back", take_back))
        choices += (to(f"{names[pupil.id]} ({pupil.level})", pupil.id) for pupil in pupils)
        outcome = await self.quick(await self.choose("Assign", "Who should read it?", choices))
        await self.done(materials.shares_in_words(outcome) if isinstance(outcome, dict) else "Saved.")

    @flow
    async def action_print(self) -> None:
        formats = [
            ("Word, to change before printing", ".docx"),
            ("A web page, to print from the browser", ".html"),
        ]
        suffix = await self.choose("Print", "You get a worksheet and a separate key.", formats)
        name = f"{file_name(self.material.reading.title)} {self.material.reading.level}{suffix}"
        path = await self.ask(FilePicker("Save the worksheet", "save", [suffix], name))
        if key_path(path).exists() and not path.exists():
            await self.confirm("Save", f"{key_path(path).name} is already there.", "Save over it")
        await self.wait("Making the worksheet", lambda _: print_material(self.material, self.catalogue, path))
        self.status.say(f"Saved {path.name} and its key in {path.parent}.")
        await self.confirm("Saved", f"Open {path.name} and its key now, to print them?", "Yes, open them")
        if await self.wait(
            "Opening", lambda _: any(click.launch(str(file)) for file in (key_path(path), path))
        ):
            raise TutorError(f"No program here opens {suffix} files. They are in {path.parent}.")
