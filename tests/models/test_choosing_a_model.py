import os

import pytest
from click.testing import CliRunner

from engine.assessment import corrector, level
from engine.errors import TutorError
from engine.grammar import parser
from engine.learning import dictionary
from engine.models.choice import DEFAULT, MISTRAL, Local, Server, parse_choice, where_text_goes
from engine.models.interface import Progress
from engine.settings import has_chosen_model, load_settings, save_model
from tutor.cli import main
from tutor.commands.models import terminal_progress

KEY = "sk-very-secret"
SCHOOL = "https://models.school.example/v1#mistral"


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("default", Local(DEFAULT)),
        (" Embedded ", Local(DEFAULT)),
        ("Mistral", Local(MISTRAL, transformers=True)),
        ("transformers:default", Local(DEFAULT, transformers=True)),
        ("some/model", Local("some/model")),
        ("http://localhost:11434#mistral:7b", Server("http://localhost:11434/v1", "mistral:7b")),
        ("https://a.example/api/v1/chat/completions", Server("https://a.example/api/v1")),
    ],
)
def test_what_a_name_stands_for(text, choice):
    assert parse_choice(text) == choice


@pytest.mark.parametrize(
    "address",
    [
        "http://",
        "ftp://a.example",
        "http://a.example:x",
        f"http://me:{KEY}@a.example",
        f"http://a.example?k={KEY}",
    ],
)
def test_a_bad_address_is_refused_without_being_repeated(address):
    with pytest.raises(TutorError, match="address") as failure:
        parse_choice(address)
    assert KEY not in str(failure.value)


@pytest.mark.parametrize(
    ("model", "words"),
    [
        ("default", "stays here"),
        ("http://[::1]:8080", "server on this computer"),
        (SCHOOL, "sent to models.school.example."),
        ("http://localhost.school.example", "without encryption"),
    ],
)
def test_people_are_told_where_their_text_goes(model, words):
    assert words in where_text_goes(parse_choice(model))


def test_the_option_outranks_the_environment_which_outranks_the_file(monkeypatch):
    assert (load_settings().model, has_chosen_model()) == ("default", False)
    assert (save_model("mistral").model, has_chosen_model()) == ("mistral", True)
    monkeypatch.setenv("TUTOR_MODEL", "some/model")
    assert load_settings().choosing(None).model == "some/model"
    assert load_settings().choosing("default").model == "default"


def test_a_saved_key_is_private_and_belongs_to_one_server(home):
    settings = save_model(SCHOOL, f" {KEY}\n")
    assert settings.key_for(parse_choice(SCHOOL)).get_secret_value() == KEY
    assert settings.key_for(parse_choice("https://other.example")) is None
    assert KEY not in repr(settings) + settings.model_dump_json()
    assert os.name == "nt" or (home / "settings.json").stat().st_mode & 0o077 == 0
    assert save_model(SCHOOL).server_keys
    assert not save_model(SCHOOL, "").server_keys


def test_a_key_from_the_environment_is_never_saved(home, monkeypatch):
    monkeypatch.setenv("TUTOR_API_KEY", KEY)
    assert save_model(SCHOOL).key_for(parse_choice(SCHOOL)).get_secret_value() == KEY
    assert KEY not in (home / "settings.json").read_text()


@pytest.mark.parametrize(
    ("text", "message"),
    [("{", "not valid JSON"), ('{"threads": 0}', "threads"), (f'{{"api_key": "é{KEY}"}}', "api_key")],
)
def test_a_damaged_file_is_named_and_kept(home, text, message):
    home.mkdir()
    (home / "settings.json").write_text(text, encoding="utf-8")
    with pytest.raises(TutorError, match=message) as failure:
        save_model("mistral")
    assert "settings.json" in str(failure.value)
    assert KEY not in str(failure.value)
    assert (home / "settings.json").read_text(encoding="utf-8") == text


def test_the_command_chooses_shows_and_tests(small_model):
    def run(*arguments, **options):
        result = CliRunner().invoke(main, ["model", *arguments], **options)
        assert result.exit_code == 0, result.output
        return result.output

    assert KEY not in run("choose", SCHOOL, "--key", input=KEY + "\n")
    assert "leaves this computer" in run()
    assert "The model works. It said: " in run("test", "--model", small_model.name)


def test_download_fetches_all_that_a_later_start_needs(small_model, monkeypatch):
    loaders = {
        "load_parser": parser,
        "load_corrector": corrector,
        "load_assessor": level,
        "load_dictionary": dictionary,
    }
    loaded = []
    for name, module in loaders.items():
        monkeypatch.setattr(module, name, lambda *_, name=name: loaded.append(name))
    result = CliRunner().invoke(main, ["model", "download", "--model", small_model.name])
    assert f"{small_model.name} is ready" in result.output
    assert loaded == list(loaders)


def test_progress_stays_off_standard_output(capsys):
    with terminal_progress() as show:
        for done in range(1001):
            show(Progress("Downloading", done * 10**6, 10**9, "bytes"))
    output = capsys.readouterr()
    assert output.out == ""
    assert output.err.splitlines()[5] == "Downloading: 500 MB of 1.0 GB"
