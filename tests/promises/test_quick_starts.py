import subprocess
import sys

import click

from benchmarks.everything.scripts import COMMANDS
from engine.storage.store import Store
from engine.teaching.enrolment import enrol
from engine.teaching.roster import typed_roster
from tutor.cli import main


def test_commands_that_need_no_model_import_nothing_heavy():
    enrol(Store(), "7B", typed_roster("Ana"))
    commands = ["grammar 812", "profile list", "class assign 7B Holidays", "class show 7B", "material list"]
    commands += ["grid 7B", "errors 7B", "evidence 7B Ana can"]
    heavy = {"numpy", "spacy", "wordfreq", "huggingface_hub", "openpyxl", "textual"}
    script = f"""
import sys
from tutor.cli import main
for command in {commands}:
    main(command.split(), standalone_mode=False)
print(sorted({heavy} & set(sys.modules)))"""
    assert subprocess.check_output([sys.executable, "-c", script]).splitlines()[-1] == b"[]"


def test_the_benchmark_times_every_command():
    def names(group):
        for name, command in group.commands.items():
            inside = names(command) if isinstance(command, click.Group) else [""]
            yield from (f"{name} {rest}".strip() for rest in inside)

    lines = [f"{line} " for line in COMMANDS]
    untimed = [name for name in names(main) if not any(line.startswith(f"{name} ") for line in lines)]
    assert untimed == ["teach"], "which opens an app, and is timed as one"
