"""What a model's name in the settings, or after `--model`, stands for."""

import ipaddress
from dataclasses import dataclass
from urllib.parse import urlsplit

from engine.errors import TutorError

DEFAULT = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
MISTRAL = "mistralai/Mistral-7B-Instruct-v0.2"
# The size of each download, so that it can be shown and checked before any connection is opened.
KNOWN_BYTES = {DEFAULT: 3_425_000_000, "HuggingFaceTB/SmolLM3-3B": 6_168_000_000, MISTRAL: 14_486_000_000}
TRANSFORMERS = "transformers:"
WEIGHTS = "model*.safetensors"


@dataclass(frozen=True)
class Local:
    """A hub name or a folder. It runs on the embedded backend if it can, unless `transformers` is set."""

    source: str
    transformers: bool = False


@dataclass(frozen=True)
class Server:
    """An OpenAI-compatible server. `model` may be empty if it serves only one."""

    url: str
    model: str = ""

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    @property
    def origin(self) -> str:
        parts = urlsplit(self.url)
        return f"{parts.scheme}://{parts.netloc.lower()}"

    @property
    def on_this_computer(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"


def parse_choice(text: str) -> Local | Server:
    text = text.strip()
    if "://" in text:
        return _server(text)
    source = text.removeprefix(TRANSFORMERS)
    if source.lower() == "mistral":
        return Local(MISTRAL, transformers=True)
    return Local(DEFAULT if source.lower() in ("", "default", "embedded") else source, source != text)


def where_text_goes(choice: Local | Server) -> str:
    if isinstance(choice, Local):
        return "The model runs on this computer. What you write stays here."
    if choice.on_this_computer:
        return f"What you write is sent to the model server on this computer ({choice.origin})."
    protection = "" if choice.url.startswith("https:") else ", without encryption"
    return f"What you write leaves this computer: it is sent to {choice.host}{protection}."


def _server(text: str) -> Server:
    # No message repeats the address, which may have a key in it.
    try:
        parts = urlsplit(text)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not text.isprintable():
        raise TutorError("This is not a server's address. Write it like http://localhost:11434/v1#mistral.")
    if "@" in parts.netloc or parts.query:
        raise TutorError("Leave passwords and keys out of the server's address, and give the key separately.")
    path = parts.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
    return Server(f"{parts.scheme}://{parts.netloc}{path}", parts.fragment)
