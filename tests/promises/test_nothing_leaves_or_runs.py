import json
import os
import pickle
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from huggingface_hub import constants
from transformers.integrations import hub_kernels

from engine.assessment.corrector import load_corrector
from engine.assessment.level import load_assessor
from engine.assessment.surprisal import load_causal_model
from engine.errors import TutorError
from engine.grammar.detector import load_detector
from engine.grammar.paper_detector import Encoder
from engine.learning.dictionary import load_dictionary
from engine.models.loading import load_model
from engine.models.torch_backend import read_causal_model
from engine.paths import cache_folder
from engine.settings import Settings
from tests.models.conftest import write_tiny_model
from tests.promises.watched_visit import MODEL

LOADERS = {
    "embedded": lambda folder: load_model(Settings().choosing(str(folder))),
    "transformers": lambda folder: load_model(Settings().choosing(f"transformers:{folder}")),
    "surprisal": lambda folder: load_causal_model(str(folder)),
    "detector": Encoder,
}


def test_with_a_full_cache_nothing_connects_or_is_unpickled(tmp_path, real_wordnet):
    for fill_the_cache in (load_detector, load_corrector, load_assessor, load_dictionary):
        fill_the_cache()
    load_model(Settings().choosing(MODEL))
    # Python cannot watch ONNX Runtime's own telemetry, but that begins by saving a device id in the home.
    (empty := tmp_path / "user").mkdir()
    environment = {name: value for name, value in os.environ.items() if name != "ORT_DISABLE_TELEMETRY"}
    environment |= dict.fromkeys(["HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"], str(empty))
    environment |= {"TUTOR_CACHE": str(cache_folder()), "HF_HOME": constants.HF_HOME, "TUTOR_MODEL": MODEL}
    visit = [sys.executable, "-m", "tests.promises.watched_visit"]
    printed = subprocess.check_output(visit, env=environment, cwd=Path(__file__).parents[2])
    assert json.loads(printed.splitlines()[-1]) == []
    assert not list(empty.rglob("deviceid"))


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return write_tiny_model(tmp_path_factory.mktemp("llama"), "llama")


@pytest.fixture
def folder(tiny, tmp_path):
    return shutil.copytree(tiny, tmp_path / "model")


class LeavesAMark:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return os.mkdir, (str(self.path),)


@pytest.mark.parametrize("loader", LOADERS)
def test_pickled_weights_are_refused_unread(folder, loader):
    (folder / "model.safetensors").unlink()
    (folder / "pytorch_model.bin").write_bytes(pickle.dumps(LeavesAMark(folder / "ran")))
    with pytest.raises(TutorError):
        LOADERS[loader](folder)
    assert not (folder / "ran").exists()


@pytest.mark.parametrize("loader", LOADERS)
def test_a_models_own_code_is_refused_without_asking(folder, loader, monkeypatch):
    monkeypatch.setattr("builtins.input", lambda *_: "y")
    (folder / "own.py").write_text(f"import os\nos.mkdir({str(folder / 'ran')!r})\n", "utf-8")
    classes = dict.fromkeys(["AutoConfig", "AutoModel", "AutoModelForCausalLM"], "own.Own")
    config = json.loads((folder / "config.json").read_bytes()) | {"model_type": "own", "auto_map": classes}
    (folder / "config.json").write_text(json.dumps(config))
    with pytest.raises(TutorError):
        LOADERS[loader](folder)
    assert not (folder / "ran").exists()


def test_layers_are_not_swapped_for_kernels_from_the_hub(tiny):
    _, model = read_causal_model(tiny, "cpu", "auto")
    assert not model.use_kernels


@pytest.mark.parametrize("loader", LOADERS)
def test_an_attention_kernel_that_a_model_names_is_not_fetched(folder, loader, monkeypatch):
    fetched = []
    monkeypatch.setattr(hub_kernels, "get_kernel_hub", lambda name, **_: fetched.append(name))
    config = json.loads((folder / "config.json").read_bytes()) | {"attn_implementation": "some/kernel"}
    (folder / "config.json").write_text(json.dumps(config))
    with suppress(TutorError):
        LOADERS[loader](folder)
    assert fetched == []
