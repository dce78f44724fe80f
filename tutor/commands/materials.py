"""`tutor material`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from engine.errors import TutorError
from engine.levels import Level
from tutor.commands.models import open_model, terminal_progress
from tutor.commands.options import (
    LEVEL,
    PATH,
    class_argument,
    kind_option,
    model_option,
    seed_option,
    words_option,
)
from tutor.commands.school import open_profile, open_store, say, say_rows

if TYPE_CHECKING:
    from engine.generation.loop import Writer
    from engine.generation.request import Kind
    from engine.storage.records import Material
    from engine.storage.store import Store

SHORT_ID = 6

profile_option = click.option("--profile", required=True, help="A profile's name or file.")


@click.group("material")
def material_command() -> None:
    """Readings for a class. ID is the first column of `tutor material list`."""


@material_command.command("list")
def list_materials() -> None:
    """List the readings, newest first."""
    from engine.teaching.materials import all_materials

    store = open_store()
    if not (found := all_materials(store)):
        click.echo("There are no readings yet. Make one with “tutor material write” or “add”.", err=True)
    _list(store, found)


@material_command.command()
@click.argument("topic")
@profile_option
@click.option(
    "--level", "levels", type=LEVEL, multiple=True, help="Repeatable. The default is the profile's."
)
@kind_option
@words_option
@model_option
@seed_option
def write(
    topic: str, profile: str, levels: tuple[Level, ...], kind: "Kind", words: int, **options: Any
) -> None:
    """Write a draft about TOPIC at each level."""
    from threading import Event

    from engine.generation.request import Request
    from engine.models.interface import Progress
    from engine.teaching.materials import write_material

    store, unit, request = open_store(), open_profile(profile), Request(topic, kind, words)
    writer = _writer(**options)
    for level in dict.fromkeys(levels or [unit.level]):
        with terminal_progress() as on_progress:
            for item in write_material(writer, request, unit, level, Event()):
                if isinstance(item, str):
                    on_progress(Progress(f"Writing the {level} text", min(len(item.split()), words), words))
                else:
                    saved = store.materials.add(item)
        _list(store, [saved])


@material_command.command()
@click.argument("file", type=PATH)
@profile_option
@click.option("--level", type=LEVEL, help="The default is the profile's.")
def add(file: Path, profile: str, level: Level | None) -> None:
    """Make a draft, with exercises, of a text of your own."""
    from engine.documents import read_document
    from engine.grammar.detector import load_detector
    from engine.teaching.checking import require_words
    from engine.teaching.materials import make_material, split_title

    store, unit = open_store(), open_profile(profile)
    title, text = split_title(require_words(read_document(file)))
    material = make_material(title or file.stem, text, unit, level or unit.level, load_detector())
    _list(store, [store.materials.add(material)])


@material_command.command()
@click.argument("id")
def show(id: str) -> None:
    """Print a reading's numbered sentences with their flags, and its exercises."""
    _show(*_open(id))


@material_command.command()
@click.argument("id")
@click.argument("number", type=int)
@click.argument("text")
def edit(id: str, number: int, text: str) -> None:
    """Replace sentence NUMBER with TEXT. An empty TEXT deletes it."""
    from engine.grammar.detector import load_detector
    from engine.teaching.materials import edit_sentence

    store, material = _open(id)
    _show(store, edit_sentence(store, material, number - 1, text, load_detector()))


@material_command.command()
@click.argument("id")
@click.argument("number", type=int)
@model_option
@seed_option
def regenerate(id: str, number: int, **options: Any) -> None:
    """Have sentence NUMBER written again. The reading then needs approving again."""
    from threading import Event

    from engine.teaching.materials import save_unread, with_new_sentence

    store, material = _open(id)
    reading = with_new_sentence(material, number - 1, _writer(**options), Event())
    _show(store, save_unread(store, material, reading))


@material_command.command("approve")
@click.argument("id")
@click.option("--withdraw", is_flag=True, help="Hide it from pupils again.")
def approve_material(id: str, withdraw: bool) -> None:
    """Approve a reading. Pupils see only approved ones."""
    from engine.teaching.materials import approve

    store, material = _open(id)
    _list(store, [approve(store, material, not withdraw)])


@material_command.command()
@click.argument("id")
@class_argument
@click.option("--pupil", "pupils", multiple=True, help="Only this pupil. Repeatable.")
@click.option("--by-level", is_flag=True, help="Give each pupil the approved version nearest their level.")
def assign(id: str, class_name: str, pupils: tuple[str, ...], by_level: bool) -> None:
    """Put an approved reading in the pupils' app."""
    from engine.teaching.classes import find_class, find_pupil
    from engine.teaching.materials import assign_by_level, assign_material, shares_in_words

    if pupils and by_level:
        raise TutorError("Give either --pupil or --by-level, not both.")
    store, material = _open(id)
    class_id = find_class(store, class_name).id
    if by_level:
        say(shares_in_words(assign_by_level(store, material, class_id)))
    else:
        ids = [find_pupil(store, class_id, name).id for name in pupils] or [class_id]
        _list(store, [assign_material(store, material, ids)])


@material_command.command("print")
@click.argument("id")
@click.argument("file", type=PATH)
def print_worksheet(id: str, file: Path) -> None:
    """Save a worksheet as FILE (.docx or .html), and its key beside it."""
    from engine.grammar.catalogue import load_catalogue
    from tutor.paper.worksheet import key_path, print_material

    print_material(_open(id)[1], load_catalogue(), file)
    say(f"{file}\n{key_path(file)}")


@material_command.command()
@click.argument("id")
@click.confirmation_option(prompt="Delete this reading?")
def delete(id: str) -> None:
    """Delete a reading."""
    store, material = _open(id)
    store.materials.remove(material.id)


def _writer(model: str | None, seed: int | None) -> "Writer":
    from random import Random

    from engine.generation.loop import Writer
    from engine.grammar.detector import load_detector

    return Writer(open_model(model), load_detector(), random=Random(seed))


def _open(id: str) -> "tuple[Store, Material]":
    store = open_store()
    found = [item for item in store.materials.all() if id in (item.id, item.id[-SHORT_ID:])]
    if len(found) != 1:
        raise TutorError(f"There is no reading “{id}”. Take its id from “tutor material list”.")
    return store, found[0]


def _list(store: "Store", materials: "list[Material]") -> None:
    from engine.teaching.materials import reader_names, standing

    names = reader_names(store)
    say_rows(
        (item.id[-SHORT_ID:], item.reading.level, item.reading.title, item.profile, standing(item, names))
        for item in materials
    )


def _show(store: "Store", material: "Material") -> None:
    from engine.grammar.catalogue import load_catalogue
    from engine.teaching.materials import material_fit
    from tutor.teacher.reports import exercise_report, fit_report, numbered_sentences

    fit = material_fit(material, load_catalogue())
    _list(store, [material])
    exercises = map(exercise_report, material.reading.exercises)
    for line in (fit_report(fit, load_catalogue()), "", *numbered_sentences(fit), "", *exercises):
        say(line)
