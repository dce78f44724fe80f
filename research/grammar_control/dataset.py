"""`tutor-research dataset`: generated examples of constructs, as in Glandorf & Meurers (2024)."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from pathlib import Path
from threading import Event
from typing import Any

import click

from engine.errors import TutorError
from engine.levels import LEVELS, Level
from engine.models.choice import Server, parse_choice
from engine.storage.files import make_folder
from research.egp import Statement, read_statements
from research.grammar_control.examples import Examples, require_constructs, write_examples
from research.reporting import (
    EXISTING,
    Cache,
    Table,
    bootstrap,
    experiment_options,
    progress_bar,
    report,
    write_json_lines,
)

Result = tuple[Examples, list[dict[str, Any]]]


@click.command()
@click.argument("egp", type=EXISTING)
@click.option(
    "--model", required=True, help="A server and its model, as in http://localhost:11434/v1#mistral."
)
@click.option("--level", "levels", type=click.Choice(Level), multiple=True, help="Default: all.")
@click.option("--construct", "constructs", type=int, multiple=True, help="Default: all.")
@click.option("--positives", type=click.IntRange(1), default=500, show_default=True)
@click.option("--negatives", type=click.IntRange(0), default=250, show_default=True)
@click.option("--batch", type=click.IntRange(1), default=25, show_default=True, help="Examples in a request.")
@click.option("--workers", type=click.IntRange(1), default=4, show_default=True, help="Requests at a time.")
@click.option("--per-minute", type=click.IntRange(1), help="At most so many requests in a minute.")
@click.option("--yes", is_flag=True, help="Don't ask before using a server on another computer.")
@experiment_options
def command(
    egp: Path,
    model: str,
    levels: tuple[Level, ...],
    constructs: tuple[int, ...],
    positives: int,
    negatives: int,
    batch: int,
    workers: int,
    per_minute: int | None,
    yes: bool,
    seed: int,
    out: Path,
) -> None:
    """Generate examples and minimal pairs of constructs, and save them as EGP_examples.json.

    EGP is the official workbook, or the same table as CSV. A key is read from TUTOR_API_KEY.
    """
    from engine.settings import load_settings
    from research.grammar_control import instantiation

    server = parse_choice(model)
    if not isinstance(server, Server) or not server.model:
        raise TutorError("Give a server and its model's name, as in http://localhost:11434/v1#mistral.")
    statements, quota = _chosen(egp, levels, constructs), instantiation.Quota(positives, negatives, batch)
    sent, received = instantiation.estimate_tokens(statements, quota)
    click.echo(
        f"{len(statements)} constructs take about {sent:,} tokens sent and {received:,} received, and "
        f"{instantiation.PATIENCE} or more times that if the model repeats itself. "
        f"Finished batches in {out} cost nothing.",
        err=True,
    )
    if not (yes or server.on_this_computer):
        click.confirm(f"Send the requests to {server.host}?", abort=True, err=True)
    # A folder that can't be written to must fail before anything is paid for.
    cache, stop = Cache(out, "dataset"), Event()
    make_folder(cache.folder)
    asker = instantiation.Asker(server, load_settings(), cache, instantiation.Pace(per_minute), stop)
    with progress_bar("Examples", len(statements) * quota.total) as bar:
        work = partial(instantiation.instantiate, asker, quota=quota, seed=seed, on_progress=bar.update)
        results = _each(work, statements, workers, stop)

    write_examples(out / "EGP_examples.json", statements, {id: found for id, (found, _) in results.items()})
    replies = [reply for _, own in results.values() for reply in own]
    write_json_lines(out / "raw-responses.jsonl", replies)
    rows = [
        {"id": id, "positives": len(found.positives), "negatives": len(found.negatives), "requests": len(own)}
        | {"without examples": sum(not reply["sentences"] for reply in own)}
        | {"complete": quota.met_by(found) == quota.total}
        for id, (found, own) in results.items()
    ]
    totals = {
        "complete constructs": f"{sum(row['complete'] for row in rows)} of {len(rows)}",
        "sentences per reply": bootstrap([reply["sentences"] for reply in replies], seed=seed),
        "tokens estimated": sent + received,
        "tokens reported": sum((reply["sent"] or 0) + (reply["received"] or 0) for reply in replies) or None,
    }
    tables: dict[str, Table] = {"Constructs": rows, "Totals": [totals]}
    settings = vars(quota) | {
        "egp": egp,
        "temperature": instantiation.TEMPERATURE,
        "presence penalty": instantiation.PRESENCE_PENALTY,
        "temperature for minimal pairs": instantiation.REWRITING_TEMPERATURE,
        "seed": seed,
    }
    report(out, "dataset", model=server.model, settings=settings, tables=tables, plot=partial(_plot, rows))


def _chosen(egp: Path, levels: Sequence[Level], constructs: Sequence[int]) -> list[Statement]:
    statements = {statement.id: statement for statement in read_statements(egp)}
    require_constructs(constructs, statements, egp)
    ids = sorted(set(constructs or statements))
    if chosen := [statements[id] for id in ids if statements[id].level in (levels or LEVELS)]:
        return chosen
    raise TutorError("None of these constructs has that level. Leave out --level or --construct.")


def _each(
    work: Callable[[Statement], Result], statements: Sequence[Statement], workers: int, stop: Event
) -> dict[int, Result]:
    """After a failure or Ctrl-C, the requests under way are still awaited and saved: they are paid for."""
    with ThreadPoolExecutor(workers) as pool:
        futures = {statement.id: pool.submit(work, statement) for statement in statements}
        try:
            for future in as_completed(futures.values()):
                future.result()
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)
    return {id: future.result() for id, future in futures.items()}


def _plot(rows: Table, figure: Any) -> None:
    axes = figure.subplots()
    kinds = ["positives", "negatives"]
    axes.hist([[row[kind] for row in rows] for kind in kinds], label=kinds)
    axes.set(xlabel="Distinct examples", ylabel="Constructs")
    axes.legend()
