"""Against a stand-in for an OpenAI-compatible server, on loopback."""

import json
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Barrier, Thread

import pytest

from engine.models.choice import Server
from research.egp import read_statements
from research.grammar_control.examples import Examples, read_examples
from research.grammar_control.instantiation import REWRITE, Pace, Quota, estimate_tokens, first_prompt


class StandIn(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(body)
        answer = self.server.answer(body)
        self.send_response(answer if isinstance(answer, int) else 200)
        self.send_header("content-type", "application/json")
        self.send_header("retry-after", "0.2")
        self.end_headers()
        choice = {"message": {"content": answer}, "finish_reason": self.server.finish}
        usage = {"prompt_tokens": 7, "completion_tokens": 3}
        self.wfile.write(json.dumps({"choices": [choice], "usage": usage}).encode())

    def log_message(self, *arguments):
        pass


def obliging(body):
    """Two new sentences and one that is always the same. The first pair is no rewriting at all."""
    if len(body["messages"]) == 1:
        return f"Sure:\n1. The same.\n2. First {body['seed']}.\n3. Second {body['seed']}."
    return f"1. The same.\n2. Not first {body['seed']}.\n3. Not second {body['seed']}."


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.requests, server.answer, server.finish = [], obliging, "stop"
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def words(workbook, server):
    model = f"http://127.0.0.1:{server.server_port}/v1#tiny"
    return ["dataset", workbook, "--model", model, "--positives", 6, "--negatives", 3, "--batch", 3]


def test_two_step_prompts_fill_the_quota_without_duplicates(experiment, words, server, out):
    tables = experiment(*words, "--construct", 1)
    found = read_examples(out / "EGP_examples.json")[1]
    assert (len(set(found.positives)), len(set(found.negatives))) == (6, 3)
    assert all(text.startswith("Not") for text in found.negatives)
    assert [len(request["messages"]) for request in server.requests] == [1, 3, 1, 3, 1]
    first, second = server.requests[:2]
    assert first["messages"][0]["content"] == (
        'Learn the grammar rule "Joins {two} adjectives." (ADJECTIVES, pairs, FORM: AND). '
        "It is CEFR level A1. Use words of low difficulty in the rule.\nExamples:\nIt is hot and dry.\n"
        "Create 3 more examples using that rule."
    )
    assert [turn["content"] for turn in second["messages"][1:]] == [obliging(first), REWRITE]
    assert (first["model"], first["temperature"], first["presence_penalty"]) == ("tiny", 1, 0.5)
    assert (second["temperature"], second.get("presence_penalty")) == (0.5, None)
    assert tables["Totals"][0]["tokens reported"] == 50
    assert experiment("responses", out / "raw-responses.jsonl")["Replies"][0]["sentences"] == 9


def test_a_run_that_broke_off_asks_only_for_what_is_missing(invoke, experiment, words, server):
    server.answer = lambda body: 401 if len(server.requests) == 4 else obliging(body)
    assert "did not accept the key" in invoke(*words, "--construct", 1).output
    experiment(*words, "--construct", 1)
    assert len(server.requests) == 6
    assert server.requests[4] == server.requests[3]
    experiment(*words, "--construct", 1)
    assert len(server.requests) == 6


def test_constructs_are_asked_for_at_the_same_time(experiment, words, server):
    together = Barrier(3, timeout=30)
    server.answer = lambda body: (together.wait(), obliging(body))[1]
    assert experiment(*words)["Totals"][0]["complete constructs"] == "3 of 3"


def test_a_busy_server_gets_the_pause_that_it_asks_for(experiment, words, server):
    times = []

    def busy_once(body):
        times.append(time.monotonic())
        return 429 if len(times) == 1 else obliging(body)

    server.answer = busy_once
    assert experiment(*words, "--construct", 1)["Constructs"][0]["complete"]
    assert times[1] - times[0] >= 0.2


def test_requests_are_spaced_evenly():
    pace = Pace(30, clock=iter([0, 0, 0, 1, 100]).__next__)
    assert [pace.book() for _ in range(4)] == [0, 2, 3, 0]


def test_a_model_that_always_refuses_is_given_up(experiment, words, server):
    server.answer = lambda body: "I am sorry, I cannot."
    [row] = experiment(*words, "--construct", 2)["Constructs"]
    assert (row["requests"], row["without examples"], row["complete"]) == (6, 6, False)


def test_a_cut_off_sentence_and_a_copied_example_are_dropped(experiment, words, server, out):
    server.answer, server.finish = lambda body: "1. It is hot and dry.\n2. Whole.\n3. Half a", "length"
    experiment(*words, "--construct", 1)
    assert read_examples(out / "EGP_examples.json")[1] == Examples(["Whole."], [])


def test_another_computer_gets_nothing_until_the_estimate_is_accepted(invoke, words, server, monkeypatch):
    monkeypatch.setattr(Server, "on_this_computer", False)
    result = invoke(*words, input="n\n")
    assert "540 received" in result.output
    assert (result.exit_code, server.requests) == (1, [])


def test_the_estimate_counts_the_first_reply_again_in_the_second_prompt(workbook):
    statement = read_statements(workbook)[0]
    prompt = len(first_prompt(statement, 25)) // 4
    sent = 20 * prompt + 10 * (prompt + 500 + len(REWRITE) // 4)
    assert estimate_tokens([statement], Quota(500, 250, 25)) == (sent, 30 * 500)


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (["--construct", 7], "Construct 7 is not in"),
        (["--construct", 1, "--level", "C2"], "None of these"),
        (["--model", "default"], "Give a server"),
    ],
)
def test_a_wrong_choice_costs_nothing(invoke, words, server, more, message):
    assert message in invoke(*words, *more).output
    assert not server.requests
