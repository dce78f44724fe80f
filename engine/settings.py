"""This computer's settings. Environment variables outrank the file, which stays out of every export."""

import json
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from engine.cores import usable_cores
from engine.documents import read_bytes
from engine.errors import TutorError
from engine.models.choice import Local, Server, parse_choice
from engine.paths import data_folder
from engine.storage.files import locked, make_folder, replacing

FILE_NAME = "settings.json"


def _sendable(key: SecretStr) -> SecretStr:
    text = key.get_secret_value().strip()
    if not (text.isascii() and text.isprintable()):
        raise ValueError("a key has only plain letters, digits and signs")
    return SecretStr(text)


Key = Annotated[SecretStr, AfterValidator(_sendable)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TUTOR_", env_ignore_empty=True, extra="ignore", hide_input_in_errors=True, frozen=True
    )

    model: str = "default"
    """`default`, `mistral`, a Hugging Face name, a folder, or a server's address with `#model-name`."""

    threads: int | None = Field(default=None, ge=1, le=256)
    """How many cores a model on this computer uses. All of them, if not set."""

    server_timeout: float = Field(default=120, gt=0, le=3600)
    """How many seconds a server may stay silent."""

    api_key: Key | None = None
    """The key for whichever server is chosen. It comes from the environment and is never saved."""

    server_keys: dict[str, Key] = {}
    """Saved keys by server, so that choosing another server never sends it this one's key."""

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings

    @property
    def cores(self) -> int:
        """How many threads a network on this computer gets."""
        return self.threads or usable_cores()

    def key_for(self, server: Server) -> SecretStr | None:
        return self.api_key or self.server_keys.get(server.origin)

    def choosing(self, model: str | None, key: str | None = None) -> "Settings":
        """These settings with another model, which outranks even the environment. Nothing is saved."""
        changes: dict[str, Any] = {"model": model} if model else {}
        if key:
            changes["api_key"] = _checked_key(key)
        return self.model_copy(update=changes)


def load_settings(folder: Path | None = None) -> Settings:
    path = (folder or data_folder()) / FILE_NAME
    try:
        return Settings(
            **{name: value for name, value in _read(path).items() if name in Settings.model_fields}
        )
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        raise TutorError(
            f"The setting {name} is wrong ({first['msg']}). Correct it in {path} or in TUTOR_{name.upper()}."
        ) from None


def has_chosen_model(folder: Path | None = None) -> bool:
    return "model" in load_settings(folder).model_fields_set


def save_model(model: str, key: str | None = None, folder: Path | None = None) -> Settings:
    """Remember a model and, for a server, its key. An empty key forgets the saved one."""
    choice = parse_choice(model)
    path = (folder or data_folder()) / FILE_NAME
    make_folder(path.parent)
    with locked(path):
        load_settings(folder)  # A file with a mistake in it is left as it is.
        saved = _read(path)
        saved["model"] = model.strip()
        # A folder has to be found again from anywhere.
        if isinstance(choice, Local) and choice.source in model and Path(choice.source).is_dir():
            saved["model"] = saved["model"].removesuffix(choice.source) + str(Path(choice.source).resolve())
        if isinstance(choice, Server) and key is not None:
            keys = saved.setdefault("server_keys", {})
            keys.pop(choice.origin, None)
            if key:
                keys[choice.origin] = _checked_key(key).get_secret_value()
        with replacing(path) as file:
            Path(file.name).chmod(0o600)
            file.write(json.dumps(saved, indent=2).encode())
    return load_settings(folder)


def _checked_key(key: str) -> SecretStr:
    try:
        return _sendable(SecretStr(key))
    except ValueError:
        raise TutorError("This key has characters that no key has. Copy it again.") from None


def _read(path: Path) -> dict[str, Any]:
    if not path.exists():
        return {}
    data = read_bytes(path)
    try:
        saved = json.loads(data)
    except ValueError:
        saved = None
    if not isinstance(saved, dict):
        raise TutorError(
            f"{path} is not valid JSON in UTF-8. Correct it, or delete it to go back to the defaults."
        )
    return saved
