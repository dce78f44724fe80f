"""Downloading from a stand-in for the hub, and converting."""

import errno
import hashlib
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from types import SimpleNamespace

import huggingface_hub
import pytest

from engine.assessment.surprisal import load_causal_model
from engine.errors import Stopped, TutorError
from engine.models import downloads
from engine.models.embedded import graph
from engine.models.embedded.backend import converted_folder
from engine.models.loading import load_model, model_status
from engine.models.sessions import open_session
from engine.settings import Settings

NAME, COMMIT = "school/tiny", "a" * 40


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, path = self.server, self.path.partition("?")[0]
        hub.asked.append(path)
        headers, name = {"X-Repo-Commit": COMMIT}, path.rpartition("/")[2]
        if hub.refusal:
            status, headers["X-Error-Code"] = hub.refusal
            body = b"{}"
        elif "/tree/" in path:
            rows = [{"type": "file", "path": n, "size": len(b), "oid": "1"} for n, b in hub.files.items()]
            status, body = 200, json.dumps(rows).encode()
        elif "/api/" in path:
            status, body = 200, json.dumps({"id": NAME, "sha": COMMIT}).encode()
        else:
            status, body = 200, hub.files[name]
            headers["ETag"] = hashlib.sha1(body).hexdigest()
        if hub.cut_short and name == "model.safetensors" and self.command == "GET":
            body = body[:1000]
        self.send_response(status)
        for header in (headers | {"Content-Length": len(body)}).items():
            self.send_header(*header)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, *arguments):
        pass


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TUTOR_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "models"


@pytest.fixture
def hub(tiny_llama, tmp_path, monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.files = {file.name: file.read_bytes() for file in tiny_llama.iterdir()}
    server.files |= {"pytorch_model.bin": b"pickle", "tokenizer.py": b"code"}
    server.asked, server.refusal, server.cut_short = [], None, False
    Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    url, constants = f"http://127.0.0.1:{server.server_port}", huggingface_hub.constants
    monkeypatch.setattr(constants, "ENDPOINT", url)
    monkeypatch.setattr(
        constants, "HUGGINGFACE_CO_URL_TEMPLATE", url + "/{repo_id}/resolve/{revision}/{filename}"
    )
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
    yield server
    server.shutdown()
    server.server_close()


def settings(model=NAME):
    return Settings(threads=1).choosing(str(model))


def test_the_first_start_reports_its_progress_and_the_second_asks_for_nothing(hub, tmp_path):
    assert not model_status(settings()).ready
    assert hub.asked == []
    reports = []
    load_model(settings(), reports.append)
    download = [report for report in reports if report.unit == "bytes"]
    assert download[0].done == 0
    assert download[-1].done == download[-1].total >= len(hub.files["model.safetensors"])
    assert [report.done for report in reports if report.total == 3] == [0, 1, 2, 3]
    assert not any(path.endswith((".bin", ".py")) for path in hub.asked)

    hub.asked.clear()
    shutil.rmtree(tmp_path / "hub")
    assert model_status(settings()).ready
    assert load_model(settings()).name == NAME
    assert hub.asked == []


def test_a_download_cut_short_is_finished_by_the_next_start(hub, tmp_path):
    hub.cut_short = True
    with pytest.raises(TutorError, match="Check your internet connection"):
        load_model(settings())
    assert downloads.local_copy(NAME, downloads.CHAT_MODEL) is None
    hub.cut_short = False
    left_by_a_kill = next((tmp_path / "hub").glob("models--*/blobs")) / "weights.incomplete"
    left_by_a_kill.write_bytes(b"half")
    assert load_model(settings()).name == NAME
    assert not left_by_a_kill.exists()


def test_files_that_another_program_left_out_are_fetched(hub):
    for name in ("config.json", "model.safetensors"):
        huggingface_hub.hf_hub_download(NAME, name)
    folder = downloads.fetch(NAME, ["config.json", "tokenizer.json", "model.safetensors"])
    assert (folder / "tokenizer.json").read_bytes() == hub.files["tokenizer.json"]


@pytest.mark.parametrize(
    ("refusal", "message"),
    [
        ((403, "GatedRepo"), "Accept its terms"),
        ((404, "RepoNotFound"), "no folder or public Hugging Face model"),
        ((403, "Other"), "refused to send"),
    ],
)
def test_a_refusal_is_explained(hub, refusal, message):
    hub.refusal = refusal
    with pytest.raises(TutorError, match=message):
        load_model(settings())


def test_no_network_is_explained(hub):
    hub.shutdown()
    hub.server_close()
    with pytest.raises(TutorError, match="Check your internet connection"):
        load_model(settings())


def test_a_model_with_only_pickled_weights_is_refused(hub):
    del hub.files["model.safetensors"]
    with pytest.raises(TutorError, match="no weights in the safetensors format"):
        load_model(settings())


def test_too_little_disk_is_noticed_before_the_download(hub, monkeypatch):
    size = len(hub.files["model.safetensors"])
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=1.2 * size))
    with pytest.raises(TutorError, match="Free some space"):
        load_model(settings())
    assert not any(path.endswith("model.safetensors") for path in hub.asked)


def test_a_disk_that_fills_up_leaves_nothing_behind(tiny_llama, cache, monkeypatch):
    def fail(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(graph.GraphWriter, "add_layer", fail)
    with pytest.raises(TutorError, match="is full"):
        load_model(settings(tiny_llama))
    assert not any(path.is_dir() for path in cache.iterdir())


@pytest.mark.parametrize("step", ["Downloading", "Preparing"])
def test_it_can_be_stopped_and_started_again(hub, step):
    stop = Event()
    with pytest.raises(Stopped):
        load_model(settings(), lambda report: report.step.startswith(step) and stop.set(), stop)
    assert not model_status(settings()).ready
    assert load_model(settings()).name == NAME


def test_a_process_killed_while_converting_does_no_harm(tiny_llama, cache):
    script = f"""
import os
from engine.models.loading import load_model
from engine.settings import Settings
load_model(Settings(model={str(tiny_llama)!r}), lambda report: report.done == 1 and os._exit(9))
"""
    assert subprocess.run([sys.executable, "-c", script], env=os.environ).returncode == 9
    assert not model_status(settings(tiny_llama)).ready
    load_model(settings(tiny_llama))
    assert [path for path in cache.iterdir() if path.is_dir()] == [converted_folder(str(tiny_llama))]


def test_of_two_starts_at_once_only_one_converts(tiny_llama):
    reports = []
    with ThreadPoolExecutor(2) as pool:
        assert all(pool.map(lambda _: load_model(settings(tiny_llama), reports.append), range(2)))
    assert [report.done for report in reports if report.total] == [0, 1, 2, 3]


def test_damaged_files_are_named(tiny_llama, tmp_path):
    load_model(settings(tiny_llama))
    converted = converted_folder(str(tiny_llama))
    (converted / "model.onnx").write_bytes(b"nonsense")
    with pytest.raises(TutorError, match=converted.name):
        load_model(settings(tiny_llama))
    with pytest.raises(TutorError, match=r"model\.onnx did not load"):
        open_session(converted / "model.onnx", threads=1)

    copy = shutil.copytree(tiny_llama, tmp_path / "copy")
    os.truncate(copy / "model.safetensors", 5000)
    with pytest.raises(TutorError, match="is damaged"):
        load_model(settings(copy))
    with pytest.raises(TutorError, match="did not load"):
        load_model(settings(f"transformers:{copy}"))
    with pytest.raises(TutorError, match="did not load"):
        load_causal_model(str(copy))
    with pytest.raises(TutorError, match="it is not a model"):
        load_model(settings(tmp_path))
