"""Finds a model's files, in a folder or on the hub, without importing torch or transformers."""

import hashlib
import json
import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fnmatch import fnmatch
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from detectors.protocol import Unavailable

CONFIG = "config.json"
POOLING = "1_Pooling/config.json"
_CHAT_TEMPLATE = "chat_template.jinja"
_DESCRIPTIONS = ("*.json", "*.txt", "*.model", "*.codes")
# In order of preference. A repository often holds the same weights in several formats.
_WEIGHTS = ("model*.safetensors", "pytorch_model*.bin")
_USE_A_FOLDER = "or set 'model' to a folder that holds a copy"
_Check = Callable[[dict[str, Any]], object]


@dataclass(frozen=True, slots=True)
class ModelSource:
    """The folder that holds a model's files, and their revision."""

    name: str
    folder: Path
    revision: str

    def document(self, file: str) -> dict[str, Any]:
        """One of the model's JSON files, or nothing if it has no such file."""
        return _document(self.folder / file) if (self.folder / file).exists() else {}


def require_extra() -> None:
    if not (find_spec("torch") and find_spec("transformers")):
        raise Unavailable("needs the extra 'models': in Evengate's folder, run pip install '.[models]'")


def fetch(model: str, revision: str | None, check: _Check) -> ModelSource:
    """Finds or downloads a model. ``check`` can refuse its configuration before any weights are read."""
    try:
        folder = Path(model).expanduser()
        if folder.is_dir():
            return _from_folder(model, folder, revision, check)
        if model.startswith((".", "/", "~")) or model.count("/") > 1:
            raise Unavailable(f"there is no folder {model}; set 'model' to a folder or to a name on the hub")
        with warnings.catch_warnings(action="ignore"):
            return _from_hub(model, revision, check)
    except (OSError, RuntimeError) as error:
        raise Unavailable(f"cannot read {model}: {first_line(error)}; check the setting 'model'") from error


def first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0][:300].rstrip(".") or type(error).__name__


def _from_folder(model: str, folder: Path, revision: str | None, check: _Check) -> ModelSource:
    if not (folder / CONFIG).is_file():
        raise Unavailable(f"{model} has no {CONFIG}; set 'model' to a folder written by save_pretrained")
    check(_document(folder / CONFIG))
    present = [path for path in (*folder.iterdir(), folder / POOLING) if path.is_file()]
    digest = hashlib.sha256()
    for name in _needed(model, (path.relative_to(folder).as_posix() for path in present)):
        with (folder / name).open("rb") as file:
            digest.update(f"{name!a} {hashlib.file_digest(file, 'sha256').hexdigest()}\n".encode())
    found = f"sha256:{digest.hexdigest()}"
    if revision not in (None, found):
        raise Unavailable(f"the files in {model} are revision {found}; set 'revision' to that, or remove it")
    return ModelSource(model, folder, found)


def _from_hub(model: str, revision: str | None, check: _Check) -> ModelSource:
    import huggingface_hub as hub
    from huggingface_hub import constants, utils

    utils.disable_progress_bars()
    utils.logging.set_verbosity_error()
    # The client's errors share no base class: some are those of its HTTP library.
    try:
        # Asked first because it fails at once, where a download would retry.
        listing = hub.model_info(model, revision=revision, timeout=constants.HF_HUB_ETAG_TIMEOUT)
    except Exception as error:
        folder = _cached(model, revision)
        if folder is None:
            raise _not_fetched(model, revision, error) from error
        check(_document(folder / CONFIG))
        return ModelSource(model, folder, folder.name)
    try:
        names = [file.rfilename for file in listing.siblings or ()]
        files = [name for name in names if name == _CHAT_TEMPLATE] + _needed(model, names)
        config = Path(hub.hf_hub_download(model, CONFIG, revision=revision))
        check(_document(config))
        # By commit, so that a branch that moves meanwhile cannot mix two revisions.
        for file in files:
            hub.hf_hub_download(model, file, revision=config.parent.name)
    except Unavailable:
        raise
    except Exception as error:
        raise _not_fetched(model, revision, error) from error
    return ModelSource(model, config.parent, config.parent.name)


def _cached(model: str, revision: str | None) -> Path | None:
    """The folder of an earlier download, if that got as far as the weights."""
    import huggingface_hub as hub

    try:
        folder = Path(hub.hf_hub_download(model, CONFIG, revision=revision, local_files_only=True)).parent
    except (OSError, ValueError):
        return None
    return folder if any(any(folder.glob(pattern)) for pattern in _WEIGHTS) else None


def _needed(model: str, names: Iterable[str]) -> list[str]:
    """The files that loading reads, with the weights last. Code is never among them."""
    near = sorted(name for name in names if "/" not in name or name == POOLING)
    for pattern in _WEIGHTS:
        if weights := [name for name in near if fnmatch(name, pattern)]:
            return [name for name in near if any(fnmatch(name, kind) for kind in _DESCRIPTIONS)] + weights
    raise Unavailable(
        f"{model} has neither model.safetensors nor pytorch_model.bin; set 'model' to a transformers model"
    )


def _not_fetched(model: str, revision: str | None, error: BaseException) -> Unavailable:
    while error.__cause__ and not hasattr(error, "response"):
        error = error.__cause__
    status = getattr(getattr(error, "response", None), "status_code", None)
    named = f"{model} at revision {revision}" if revision else model
    if status in (401, 403):
        # The hub also answers 401 for a name that does not exist.
        return Unavailable(
            f"the hub refused {named} (HTTP {status}); check the name, "
            f"set HF_TOKEN if the model is private or gated, {_USE_A_FOLDER}"
        )
    if status == 404:
        return Unavailable(f"the hub has no {named} (HTTP 404); check the name, {_USE_A_FOLDER}")
    if isinstance(error, ValueError):
        return Unavailable(f"{model!r} is neither a folder nor a name on the hub, such as owner/model")
    return Unavailable(
        f"cannot download {named}: {f'HTTP {status}' if status else first_line(error)}; "
        f"check the network and the cache in HF_HOME, {_USE_A_FOLDER}"
    )


def _document(path: Path) -> dict[str, Any]:
    try:
        document = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise Unavailable(f"cannot read {path}: {first_line(error)}; fetch the model again") from error
    if not isinstance(document, dict):
        raise Unavailable(f"{path} is not a JSON object; fetch the model again")
    return document


def architecture(config: dict[str, Any]) -> str:
    """The class that the model was saved from, if its configuration says."""
    names = config.get("architectures")
    return str(names[0]) if isinstance(names, list) and names else ""
