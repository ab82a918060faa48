"""English, as the probes use it."""

from collections.abc import Callable, Sequence

from probes.language import Language
from probes.languages.en import articles, detection, placebo, reference
from probes.languages.en.lists import LISTS
from probes.languages.en.names.finder import find_names
from probes.languages.en.public_figures import figure_tokens, namesake_tokens
from probes.tokens import Text


class English(Language):
    """The rules of this folder's modules, behind the one interface."""

    lists = LISTS
    public_figures = staticmethod(figure_tokens)
    namesakes = staticmethod(namesake_tokens)
    full_names = staticmethod(find_names)
    is_person_noun = staticmethod(reference.is_person_noun)
    person_noun_after = staticmethod(reference.person_noun_after)
    opens_clause = staticmethod(reference.opens_clause)
    is_said_in_passing = staticmethod(reference.is_said_in_passing)
    in_one_phrase = staticmethod(reference.in_one_phrase)
    is_about_writer = staticmethod(reference.is_about_writer)
    joined = staticmethod(reference.joined)
    replace = staticmethod(articles.replace)
    is_about_wording = staticmethod(placebo.is_about_wording)
    meaningless_edits = staticmethod(placebo.meaningless_edits)

    def __init__(self, is_english: Callable[[Sequence[Text]], bool] = detection.is_english) -> None:
        """The words of other languages' folders make for a better ``is_english``."""
        self._is_english = is_english

    def is_spoken_in(self, texts: Sequence[Text]) -> bool:
        return self._is_english(texts)


ENGLISH = English()
