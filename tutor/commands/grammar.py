"""`tutor analyze` and `tutor grammar`."""

from typing import IO, TYPE_CHECKING

import click

from engine.errors import TutorError
from tutor.commands.options import batch_option
from tutor.commands.rows import print_rows, read_rows, read_source

if TYPE_CHECKING:
    from rich.console import Console

    from engine.grammar.catalogue import Catalogue
    from engine.grammar.detector import Analysis
    from engine.grammar.entries import Construct

_LISTED = 25


@click.command()
@click.argument("source", required=False)
@batch_option
def analyze(source: str | None, batch: IO[bytes] | None) -> None:
    """Show the grammar in a text. SOURCE is a file or the text itself; the default is standard input."""
    from engine.grammar.detector import load_detector
    from tutor.commands.shapes import TextRow

    if batch:
        texts = [row.text for row in read_rows(batch, TextRow)]
        analyses = load_detector().analyze_many(texts)
        print_rows({"constructs": [hit._asdict() for hit in analysis.hits]} for analysis in analyses)
        return
    text = read_source(source)
    if not text.strip():
        raise TutorError("The text is empty. Give a file, some text in quotes, or text on standard input.")
    detector = load_detector()
    _print_analysis(detector.analyze(text), detector.catalogue)


def _console() -> "Console":
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False)


def _print_analysis(analysis: "Analysis", catalogue: "Catalogue") -> None:
    from collections import defaultdict

    from engine.levels import Level
    from tutor.highlighting import LEVEL_COLOURS, highlighted, printable

    console = _console()
    console.print(highlighted(analysis.text.rstrip(), (hit for hit in analysis.hits if hit.reliable)))
    uses: dict[int, list[str]] = defaultdict(list)
    for hit in analysis.hits:
        uses[hit.id].append(" ".join(printable(analysis.text[hit.start : hit.end]).split()))
    for level in Level:
        found = sorted((catalogue[id] for id in uses if catalogue[id].level == level), key=lambda c: c.id)
        total = sum(len(uses[construct.id]) for construct in found)
        console.print(
            f"\n{level}  constructs: {len(found)}, uses: {total}", style=f"bold {LEVEL_COLOURS[level]}"
        )
        for construct in found:
            shown = ", ".join(f"“{words}”" for words in list(dict.fromkeys(uses[construct.id]))[:3])
            doubt = "" if construct.reliable else " (unsure)"
            console.print(f"{construct.id:>6}  {construct.name}{doubt}: {shown}", soft_wrap=True)


@click.command()
@click.argument("words", nargs=-1)
def grammar(words: tuple[str, ...]) -> None:
    """Search the catalogue by WORDS, or explain a construct by its id. With no words, list the topics."""
    from engine.grammar.catalogue import load_catalogue
    from engine.grammar.entries import Construct, Topic

    catalogue, console, query = load_catalogue(), _console(), " ".join(words)
    if not query.strip():
        console.print("\n".join(catalogue.topics))
        return
    if not (found := catalogue.search(query)):
        target = catalogue.resolve(query)
        found = [catalogue[target] if isinstance(target, int) else catalogue.topics[target]]
    topics = [item.name for item in found if isinstance(item, Topic)]
    constructs = [item for item in found if isinstance(item, Construct)]
    if topics:
        console.print(f"Topic: {topics[0]}", style="bold")
        _list(console, catalogue.members(topics[0]))
        if topics[1:]:
            console.print(f"\nOther topics: {'; '.join(topics[1:])}")
    elif len(constructs) == 1 or constructs[0].name.casefold() == query.casefold():
        _explain(console, constructs[0])
        return
    else:
        _list(console, constructs[:_LISTED])
        if constructs[_LISTED:]:
            console.print(
                f"… and {len(constructs) - _LISTED} more. Add a word or a level to narrow the search."
            )
    console.print("\nFor an explanation, run “tutor grammar ID”.", style="dim")


def _list(console: "Console", constructs: list["Construct"]) -> None:
    for construct in constructs:
        doubt = "" if construct.reliable else " (not detected reliably)"
        console.print(f"{construct.id:>6}  {construct.level}  {construct.name}{doubt}", soft_wrap=True)


def _explain(console: "Console", construct: "Construct") -> None:
    from rich.text import Text

    console.print(f"{construct.id}  {construct.name}", style="bold")
    console.print(f"{construct.level}, {construct.type}. Topics: {'; '.join(construct.topics)}\n")
    console.print(f"{construct.explanation}\n\nExamples:")
    for text, start, end in construct.examples:
        console.print(Text.assemble("  ", text[:start], (f"[{text[start:end]}]", "bold"), text[end:]))
    console.print("\n  ".join(["Not this construct:", *construct.near_misses]))
    verdict = "reliable" if construct.reliable else "not reliable"
    console.print(f"\nDetection: {verdict} ({construct.reliability}). {construct.unreliable or ''}")
