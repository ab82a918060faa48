"""The languages beside English: the folders in ``gateway/languages``, and those that ``lexicons`` lists."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from gateway.config.errors import ConfigError
from gateway.config.loading import LoadedConfig, read_config_text, read_yaml
from probes.language_folder import BadLanguage, LanguageFolder

HEAD = "language.yaml"
BUILT_IN = Path(__file__).parents[1] / "languages"
MAX_FILES = 40


def is_language(path: Path) -> bool:
    return (path / HEAD).is_file()


def _read(path: Path) -> LanguageFolder:
    head, origins = read_yaml(path / HEAD)
    for key, pattern, example in (
        ("code", r"(?!en$)[a-z]{2,3}", "nl"),
        ("name", r"\w[\w ()'-]{0,39}", "Dutch"),
    ):
        if not (
            isinstance(head, dict) and isinstance(head.get(key), str) and re.fullmatch(pattern, head[key])
        ):
            raise ConfigError(
                origins.problem((key,), f"must be that of a language other than English, like {example}.")
            )
    files = sorted(one for one in path.iterdir() if one.suffix in (".yaml", ".txt") and one.name[0] != ".")
    if len(files) > MAX_FILES:
        raise ConfigError(f"{path}: holds more than {MAX_FILES} files")
    return LanguageFolder(head["code"], head["name"], {one.name: read_config_text(one) for one in files})


@cache
def _built_in() -> dict[str, LanguageFolder]:
    return {folder.code: folder for folder in map(_read, sorted(filter(is_language, BUILT_IN.iterdir())))}


def _own_folders(loaded: LoadedConfig) -> Iterable[Path]:
    paths = (loaded.path(entry) for entry in loaded.config.lexicons if isinstance(entry, str))
    return filter(is_language, paths)


def languages(loaded: LoadedConfig) -> dict[str, LanguageFolder]:
    """Return the languages by code. An operator's folder replaces a built-in one. Raises ``ConfigError``."""
    own: dict[str, LanguageFolder] = {}
    for path in _own_folders(loaded):
        folder = _read(path)
        if folder.code in own:
            raise ConfigError(f"{path}: another entry of lexicons has the language {folder.code!r} too")
        for name in folder.files:
            if name.endswith(".yaml"):
                read_yaml(path / name)  # For its limits and its errors.
        own[folder.code] = folder
    return _built_in() | own


@contextmanager
def located(loaded: LoadedConfig, folder: LanguageFolder) -> Iterator[None]:
    """Turn a ``BadLanguage`` into a ``ConfigError`` that names the file and the line."""
    try:
        yield
    except BadLanguage as error:
        paths = [*_own_folders(loaded), BUILT_IN / folder.code]
        file = next(path for path in paths if _read(path).code == folder.code) / error.file
        if file.suffix == ".yaml" and file.is_file():
            raise ConfigError(read_yaml(file)[1].problem(error.path, error.message)) from None
        raise ConfigError(":".join([str(file), *map(str, error.path), f" {error.message}"])) from None
