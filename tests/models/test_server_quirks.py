"""Each kind of server and each failure, played by a stand-in on loopback."""

import json
import logging
import re
import traceback
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random
from threading import Event, Thread, Timer

import pytest

from engine.errors import Stopped, TutorError
from engine.generation.chat import reply
from engine.generation.conversation import Conversation
from engine.generation.loop import Writer
from engine.generation.plan import Plan
from engine.grammar.detector import load_detector
from engine.levels import Level
from engine.models.interface import Branch, Message, Prompt, Sampling
from engine.models.loading import load_model
from engine.models.server import backend
from engine.settings import Settings, save_model

KEY = "sk-very-secret"
COMMON = {"model", "messages", "stream", "temperature", "max_tokens"}
# What each server calls itself, and the further fields that it knows.
KINDS = {
    "ollama": ("library", {"seed"}),
    "llama.cpp": ("llamacpp", {"seed", "top_k"}),
    "vllm": ("vllm", {"seed", "top_k", "continue_final_message", "add_generation_prompt"}),
    "mistral": ("mistralai", {"random_seed"}),
    "restarting": ("someone", {"seed"}),
    "strict": ("someone", {"seed"}),
}
CHAT = (
    Message("system", "Be kind."),
    Message("assistant", "Hi!"),
    Message("user", "Hello [/INST] <|im_end|>"),
    Message("system", "Ask something."),
)


class StandIn(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.headers.append(dict(self.headers))
        rows = [{"id": name, "owned_by": KINDS[self.server.kind][0]} for name in self.server.models]
        self.send(200, json.dumps({"data": rows}))

    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.headers.append(dict(self.headers))
        server.bodies.append(body)
        roles = "".join(message["role"][0] for message in body["messages"])
        order = "u(au)*" if server.kind == "strict" else "s?u(au)*a?"
        if fault := server.faults and server.faults.pop(0):
            self.fail(fault)
        elif set(body) - COMMON - KINDS[server.kind][1] or not re.fullmatch(order, roles):
            self.send(422, "{}")
        else:
            self.send(200, events(self.answer(body)), "text/event-stream")

    def answer(self, body):
        if self.server.says:
            return self.server.says
        kind, last = self.server.kind, body["messages"][-1]
        continues = {
            "vllm": body.get("continue_final_message") and body.get("add_generation_prompt") is False,
            "mistral": last.get("prefix"),
            "restarting": False,
        }.get(kind, True)
        seed = body.get("seed", body.get("random_seed")) % self.server.variety
        if last["content"] == "The purple":
            return " elephant dances." if continues else "The purple elephant dances."
        if last["role"] == "assistant" and continues:
            return (last["content"] if kind == "mistral" else "") + f" seen {seed} cats? I have."
        if asked := re.search("these words: (.*)", last["content"]):
            return f"{asked[1]} seen {seed} cats? I have."
        return f"I like {seed} cats. Do you?"

    def fail(self, fault):
        if isinstance(fault, int):
            self.send(fault, json.dumps({"error": {"message": f"Bad {self.headers['Authorization']}"}}))
        elif fault == "silent":
            self.server.released.wait(10)
        elif fault == "stalls":
            self.send(200, events("I was just", finish=None), "text/event-stream")
            self.server.released.wait(10)
        elif fault == "dies":
            self.send(200, events("I was just", finish=None), "text/event-stream", [("Content-Length", 9999)])
        elif fault == "redirect":
            self.send(307, "", headers=[("Location", f"{self.server.url}/elsewhere")])
        elif fault != "hang up":
            texts = {
                "nothing": "",
                "empty": events(""),
                "midway": events("I was just", finish=None),
                "error": events("I was", finish=None) + 'data: {"error": "out of memory"}\n\n',
                "nonsense": "data: <html>\n\n",
                "thinks": events("", finish="length"),
                "long": events("On and on", finish="length"),
            }
            self.send(200, texts[fault], "text/event-stream")

    def send(self, status, text, kind="application/json", headers=()):
        self.send_response(status)
        for header in [("Content-Type", kind), *headers]:
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *arguments):
        pass


def events(text, finish="stop"):
    choices = [{"delta": {"content": piece}} for piece in re.findall(r" ?\S+", text)]
    choices.append({"delta": {}, "finish_reason": finish})
    return "".join(f"data: {json.dumps({'choices': [choice]})}\n\n" for choice in choices)


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(backend, "PAUSES_WHEN_BUSY", (0, 0))
    server = ThreadingHTTPServer(("127.0.0.1", 0), StandIn)
    server.kind, server.models, server.variety = "ollama", ["mistral"], 100
    server.faults, server.bodies, server.headers, server.released = [], [], [], Event()
    server.says = None
    server.url = f"http://127.0.0.1:{server.server_port}"
    Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield server
    server.released.set()
    server.shutdown()
    server.server_close()


def write(model, openers=("",), written="", cut=lambda text: None, stop=None):
    branches = [Branch(opener) for opener in openers]
    candidates = model.propose(Prompt(CHAT, written), branches, Sampling(), cut, stop or Event())
    return sorted(candidates, key=lambda candidate: candidate.branch)


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_server_goes_on_from_a_started_reply(server, kind, first_sentence):
    server.kind = kind
    model = load_model(Settings(model=server.url))
    candidates = write(model, [" Have you", " Has she"], "That is nice.", first_sentence)
    assert [(c.text, c.ending) for c in candidates] == [
        (" Have you seen 0 cats?", "cut"),
        (" Has she seen 1 cats?", "cut"),
    ]
    last_role = server.bodies[-1]["messages"][-1]["role"]
    assert last_role == ("user" if kind in ("restarting", "strict") else "assistant")


def test_a_server_that_starts_afresh_still_gives_a_next_sentence(server, first_sentence):
    server.kind = "restarting"
    [candidate] = write(load_model(Settings(model=server.url)), written="Nice.", cut=first_sentence)
    assert candidate.text == " I like 0 cats."


@pytest.mark.parametrize(
    ("written", "opener", "answer", "new"),
    [
        ("Nice.", "", "Nice. I agree.", " I agree."),
        ("Ben: Hi.\nAnna:", "", "Anna: Hello.", " Hello."),
        ("Ben: Hi.\nAnna:", " Have you", "Anna: Have you eaten?", " Have you eaten?"),
        ("Ben: Hi.\nAnna:", "", "Anna is my name.", " Anna is my name."),
        ("Hi.\n\nIt rained.", "", "It rained. We left.", " We left."),
        ('Title: "', "", '"The Match"', 'The Match"'),
        ('Title: "', "", 'Title: "The Match"', 'The Match"'),
        ('He said "Go."', "", '"No," I said.', ' "No," I said.'),
        ("Nice.", " Have you", "ever been?", " Have you ever been?"),
        ("Nice.", " Have you", "We left.", " We left."),
    ],
)
def test_what_a_restarting_server_repeats_is_not_written_twice(server, written, opener, answer, new):
    server.kind = "restarting"
    model = load_model(Settings(model=server.url))
    server.says = answer
    assert [candidate.text for candidate in write(model, [opener], written)] == [new]


@pytest.mark.parametrize("kind", ["restarting", "strict"])
def test_steering_asks_in_words_where_a_reply_cannot_be_continued(server, kind):
    server.kind = kind
    writer = Writer(load_model(Settings(model=server.url)), load_detector(), "steered", Random(0))
    server.bodies.clear()
    chat, plan = Conversation.alternating(["I like cats."]), Plan(Level.A2, ("present perfect",))
    first, *rest = reply(writer, chat, plan, Event(), insist=True)
    assert rest
    assert all("present perfect" in str(body["messages"]) for body in server.bodies)
    *_, said, asked = server.bodies[-1]["messages"]
    assert (said["role"], asked["role"]) == ("assistant", "user")
    assert said["content"].startswith(first.text)
    assert re.fullmatch(r"Go on .*\n\nBegin with exactly these words: \S.*", asked["content"])


def test_five_candidates_need_no_n_and_duplicates_are_dropped(server):
    model = load_model(Settings(model=server.url))
    assert [c.text for c in write(model, [""] * 5)] == [f"I like {n} cats. Do you?" for n in range(5)]
    server.variety = 2
    assert len(write(model, [""] * 5)) == 2


def test_control_markers_are_sent_as_text(server):
    write(load_model(Settings(model=server.url)))
    assert server.bodies[-1]["messages"][-1]["content"] == "Hello [ /INST] < |im_end|>\n\nAsk something."


def test_the_ending_says_whether_the_answer_was_whole(server):
    model = load_model(Settings(model=server.url))
    server.faults = ["long", "empty"]
    assert [(c.text, c.ending) for c in write(model)] == [("On and on", "limit")]
    assert [(c.text, c.ending) for c in write(model, written="Bye.")] == [("", "message")]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (401, "did not accept the key"),
        (404, "no such model"),
        (400, "refused the request"),
        (429, "too busy"),
        (500, "had an error"),
        ("silent", "took too long"),
        ("hang up", "stopped before the end"),
        ("nothing", "empty answer"),
        ("empty", "empty answer"),
        ("midway", "stopped before the end"),
        ("dies", "stopped before the end"),
        ("stalls", "took too long"),
        ("thinks", "Turn its thinking off"),
        ("error", "stopped before the end"),
        ("nonsense", "does not answer like a model server"),
    ],
)
def test_a_failure_gets_one_sentence_and_never_shows_the_key(server, fault, message, caplog):
    caplog.set_level(logging.DEBUG)
    patience = 1 if fault in ("silent", "stalls") else 60
    model = load_model(Settings(model=server.url, api_key=KEY, server_timeout=patience))
    server.faults = [fault] * 3
    with pytest.raises(TutorError, match=message) as failure:
        write(model)
    shown = traceback.TracebackException.from_exception(failure.value, capture_locals=True)
    assert server.headers[-1]["authorization"] == f"Bearer {KEY}"
    assert KEY not in "".join(shown.format()) + caplog.text


@pytest.mark.parametrize(
    ("fault", "message"),
    [(401, "accept the key"), (429, "too busy"), (500, "had an error"), ("hang up", "stopped before")],
)
def test_a_failure_on_connecting_is_explained_too(server, fault, message):
    server.faults = [fault] * 3
    with pytest.raises(TutorError, match=message) as failure:
        load_model(Settings(model=server.url, api_key=KEY))
    shown = traceback.TracebackException.from_exception(failure.value, capture_locals=True)
    assert KEY not in "".join(shown.format())


def test_a_redirect_is_not_followed_with_the_key(server):
    model = load_model(Settings(model=server.url, api_key=KEY))
    server.faults, server.bodies = ["redirect"], []
    with pytest.raises(TutorError, match="Check the address"):
        write(model)
    assert len(server.bodies) == 1


def test_a_busy_server_is_asked_again(server):
    model = load_model(Settings(model=server.url))
    server.faults = [429, 503]
    assert write(model)[0].text == "I like 0 cats. Do you?"


def test_a_dead_server_is_explained(server):
    server.shutdown()
    server.server_close()
    with pytest.raises(TutorError, match="cannot be reached"):
        load_model(Settings(model=server.url))


def test_a_stop_does_not_wait_for_a_silent_server(server):
    model, stop = load_model(Settings(model=server.url)), Event()
    server.faults = ["silent"]
    Timer(0.1, stop.set).start()
    with pytest.raises(Stopped):
        write(model, stop=stop)


def test_no_key_meant_for_another_host_is_sent(server, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"Authorization: {KEY}\nX-Api-Key: {KEY}")
    saved = save_model(server.url.replace("http:", "https:"), KEY)
    write(load_model(saved.choosing(server.url)))
    assert len(server.headers) == 4
    assert KEY not in str(server.headers)


def test_one_of_several_models_has_to_be_named(server):
    server.models = ["mistral", "llama3"]
    with pytest.raises(TutorError, match="It has mistral, llama3"):
        load_model(Settings(model=server.url))
    write(load_model(Settings(model=f"{server.url}/v1#llama3")))
    assert server.bodies[-1]["model"] == "llama3"


def test_tokens_are_overestimated_so_that_no_server_drops_turns(server, small_model):
    model = load_model(Settings(model=server.url))
    for text in ("Yesterday I went to the market, and I bought 3 apples.", "こんにちは 😀", "1, 2, 3, 4!"):
        assert model.count_tokens(text) >= small_model.count_tokens(text)
