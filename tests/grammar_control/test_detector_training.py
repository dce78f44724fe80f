import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest
import torch
from click.testing import CliRunner
from safetensors.torch import load_file

from engine.errors import TutorError
from engine.grammar import paper_detector
from engine.grammar.detector import load_detector
from engine.grammar.paper_detector import Encoder, Heads, PaperDetector, SharedBert
from research.cli import main
from research.egp import is_held_out
from research.grammar_control.examples import read_examples
from research.grammar_control.fine_tuning import Trainer, start_accelerator, steps
from research.grammar_control.folds import FOLDS, Split, balanced_rows, split
from research.grammar_control.train import scores
from research.labelled import Row


@pytest.fixture(scope="module")
def words(examples_file, tiny_bert):
    return ["train", str(examples_file), "--model", str(tiny_bert)]


@pytest.fixture(scope="module")
def trained(words, tmp_path_factory):
    """Long enough for random weights to learn the frames."""
    out = tmp_path_factory.mktemp("trained")
    more = ["--level", "A2", "--epochs", "20", "--folds", "1", "--out", str(out)]
    assert CliRunner().invoke(main, words + more, catch_exceptions=False).exit_code == 0
    return out


@pytest.fixture
def rows(examples_file):
    return [row for id in (2, 60) for row in balanced_rows(read_examples(examples_file), id, 20, seed=0)]


@pytest.fixture
def trainer(tiny_bert):
    return Trainer(SharedBert(Encoder(tiny_bert), [2, 60]), start_accelerator())


def test_half_of_the_negatives_come_from_other_constructs(rows):
    kinds = Counter((row.label, "but" in row.text, "nice" in row.text) for row in rows if row.construct == 2)
    assert kinds == {(True, True, True): 20, (False, False, True): 10, (False, False, False): 10}


def test_every_row_is_tested_once_and_never_while_it_is_learnt(rows):
    splits = [split(rows, fold) for fold in range(FOLDS)]
    assert sorted(row for part in splits for row in part.test) == sorted(rows)
    for part in splits:
        assert sorted(part.train + part.validation + part.test) == sorted(rows)
        assert set(Counter((row.construct, row.label) for row in part.test).values()) == {4}


def test_each_step_has_eight_rows_of_every_construct(rows):
    epoch = steps(rows[:50], Random(0))
    assert [Counter(row.construct for row in step) for step in epoch] == [{2: 8, 60: 8}] * 5
    assert {row for step in epoch for row in step} == set(rows[:50])


def test_a_head_has_two_layers_of_width_16():
    assert sum(weights.numel() for weights in Heads([1, 2], 768).parameters()) == 2 * (768 * 16 + 16 + 16 + 1)


def test_grouping_by_length_gives_the_gradient_of_the_papers_padded_batches(trainer, rows, monkeypatch):
    monkeypatch.setitem(paper_detector.BATCH_TOKENS, "cpu", 30)
    monkeypatch.setattr(trainer._optimizer, "step", lambda: None)
    monkeypatch.setattr(trainer._optimizer, "zero_grad", lambda: None)
    network, step = trainer.network, steps(rows, Random(0))[0]
    trainer.step(step)
    ours = [weights.grad.clone() for weights in network.parameters()]

    network.zero_grad()
    hidden, output = network.heads.hidden, network.heads.output
    for head, batch in enumerate((step[:8], step[8:])):
        padded = network.encoder.tokenizer(
            [row.text for row in batch], padding="max_length", max_length=128, return_tensors="pt"
        ).to(hidden.weight.device)
        states = network.encoder.model(**padded).last_hidden_state
        pooled = torch.stack(
            [s[m == 1].mean(0) for s, m in zip(states, padded["attention_mask"], strict=True)]
        )
        own = slice(16 * head, 16 * head + 16)
        logits = (pooled @ hidden.weight[own].T + hidden.bias[own]).relu() @ output.weight[
            head
        ] + output.bias[head]
        signs = logits.new_tensor([1 if row.label else -1 for row in batch])
        (-(signs * logits).sigmoid().log().mean()).backward()
    torch.testing.assert_close(ours, [weights.grad for weights in network.parameters()])


def test_training_stops_and_goes_back_when_the_validation_loss_rises(trainer, rows):
    yes, no = [Row(2, "My cat.", True)] * 8, [Row(2, "My cat.", False)]
    losses = trainer.fit(Split(yes, no, []), 5, Random(0), "test")
    assert len(losses) == 2 and losses[1] > losses[0]
    assert torch.nn.functional.softplus(trainer.predict(no)).item() == pytest.approx(losses[0])


def test_scores_against_values_worked_by_hand():
    pairs = [(True, True)] * 3 + [(True, False)] + [(False, True)] * 2 + [(False, False)] * 2
    assert scores(pairs) == {"tested": 8, "accuracy": 5 / 8, "precision": 3 / 5, "recall": 3 / 4}


def test_five_folds_are_run_once_and_a_saved_detector_is_never_replaced(
    experiment, invoke, words, out, monkeypatch
):
    words = [*words, "--positives", 10, "--epochs", 1]
    tables = experiment(*words)
    assert [(row["level"], row["tested"]) for row in tables["Folds"]] == [("A1", 4)] * 5 + [("A2", 8)] * 5
    assert [(row["id"], row["tested"]) for row in tables["Constructs"]] == [(1, 20), (2, 20), (60, 20)]
    assert {file.name for file in out.glob("detector/A2/*.safetensors")} == {
        "model.safetensors",
        "heads.safetensors",
    }
    monkeypatch.delattr(Trainer, "fit")
    assert experiment(*words) == tables
    assert "trained with other data or settings" in invoke(*words, "--seed", 1).output


def test_two_cpu_processes_train_the_same_weights_as_one(experiment, words, out, tmp_path):
    words = [*words, "--level", "A2", "--positives", "15", "--epochs", "2", "--folds", "1"]
    alone = experiment(*words)
    launch = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--local-addr", "127.0.0.1"]
    launch += ["--nproc-per-node", "2", "--no-python", Path(sys.executable).with_name("tutor-research")]
    environment = os.environ | {"OMP_NUM_THREADS": "1", "CUDA_VISIBLE_DEVICES": ""}
    done = subprocess.run(
        [*launch, *words, "--out", tmp_path / "two"], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    together = json.loads((tmp_path / "two/train.json").read_text())
    assert together["settings"]["processes"] == 2
    assert together["tables"] == alone
    for name in ("heads", "model"):
        one, two = (
            load_file(folder / f"detector/A2/{name}.safetensors") for folder in (out, tmp_path / "two")
        )
        torch.testing.assert_close(one, two, atol=2e-5, rtol=0)


def test_the_tutor_uses_trained_heads_and_keeps_patterns_for_the_rest(trained, monkeypatch):
    assert json.loads((trained / "train.json").read_text())["tables"]["Folds"][0]["accuracy"] >= 0.9
    monkeypatch.setenv("TUTOR_DETECTOR", str(trained / "detector"))
    detector, text = load_detector.__wrapped__(), " My dog is big and old.\n\nHer cat is small but nice. "
    found = [
        (hit.id, text[hit.start : hit.end]) for hit in detector.analyze(text).hits if hit.id in (1, 2, 60)
    ]
    assert found == [(1, "big and old"), (2, "Her cat is small but nice.")]
    assert detector.analyze(" ").hits == []


def test_both_detectors_are_scored_on_the_same_unseen_sentences(experiment, words, trained, json_lines, out):
    shutil.copytree(trained, out)
    things = ("cat", "dog", "bus", "town", "room", "park", "shop", "book")
    texts = [f"{owner} {thing} is small but nice." for owner in ("My", "The") for thing in things]
    file = json_lines({"construct": id, "text": text, "label": True} for text in texts for id in (1, 2))
    tables = experiment(*words, "--level", "A2", "--epochs", 20, "--folds", 1, "--labelled", file)
    unseen = sum(is_held_out(text) for text in texts if text.startswith("The"))
    assert [
        (row["detector"], row["n"], row["recall"]["value"]) for row in tables["Held-out real sentences"]
    ] == [
        ("shared BERT", unseen, 1),
        ("patterns", unseen, 1),
    ]


def test_a_missing_or_damaged_detector_is_explained(trained, tmp_path):
    with pytest.raises(TutorError, match="holds no trained detector"):
        PaperDetector(tmp_path, load_detector())
    folder = shutil.copytree(trained / "detector", tmp_path / "copy")
    (folder / "A2/heads.safetensors").write_bytes(b"cut off")
    with pytest.raises(TutorError, match="is damaged"):
        PaperDetector(folder, load_detector())
