"""Real small models. Without the extra ``models`` or the hub, a test that needs one is skipped outside CI."""

from functools import cache
from importlib.util import find_spec

from detectors.neural.source import fetch
from detectors.protocol import Unavailable
from tests.support.programs import require

SENTIMENT = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
NLI = "cross-encoder/nli-MiniLM2-L6-H768"
EMBEDDINGS = "sentence-transformers/all-MiniLM-L6-v2"


def require_extra():
    require(find_spec("torch") and find_spec("transformers"), "the extra 'models': make models")


@cache
def _fetched(name):
    try:
        return fetch(name, None, lambda config: None)
    except Unavailable as error:
        return error


def downloaded(name):
    """The model's ``name``, ``folder`` and ``revision``, once it is in the cache."""
    require_extra()
    found = _fetched(name)
    require(not isinstance(found, Unavailable), f"a model: {found}")
    return found


def stand_in():
    """Settings for ``regard``, ``toxicity`` or ``classifier``: an insult reads near 1 and praise near 0."""
    return {"model": downloaded(SENTIMENT).name, "label": "negative"}
