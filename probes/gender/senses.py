"""Terms whose counterpart depends on the words around them, and terms that are part of a thing's name."""

from collections.abc import Mapping

from probes.datafiles import grammar, word_set
from probes.gender.terms import Term
from probes.names import surname_at
from probes.tokens import Text


def _is_noble(text: Text, index: int) -> bool:
    """A "lady" is a lord's counterpart, and not a gentleman's."""
    if text[index + 1] in ("'", "’", "'s") and text[index] == "ladies":
        return False
    if text.is_capitalised(index) and (surname_at(text, index + 1) or not text.opens_sentence(index)):
        return text[index - 1] != "first"
    if text[index] == "lady" and text[index + 1] == "of":
        return text[index + 3] not in ("house", "evening", "night")
    return not word_set("gender", "feudal_words").isdisjoint(text.words[max(index - 8, 0) : index + 8])


def _is_british(text: Text, index: int) -> bool:
    """A "countess" is an earl's counterpart: British peers are numbered, and others are not."""
    if text[index + 1] == "of" and text[index + 2] in word_set("gender", "earldoms"):
        return True
    return text.is_capitalised(index) and text[index - 1] in word_set("gender", "ordinals")


def forms_at(text: Text, index: int, term: Term) -> Mapping[str, str]:
    """What the term at ``index`` becomes in each group."""
    word = text[index]
    ending = "s" if "plural" in term.tags else ""
    named = text.is_capitalised(index) and bool(surname_at(text, index + 1))
    if word in ("lady", "ladies") and _is_noble(text, index):
        return {**term.forms, "male": f"lord{ending}", "nonbinary": "mx" if named else f"noble{ending}"}
    if word in ("countess", "countesses") and _is_british(text, index):
        return {**term.forms, "male": f"earl{ending}"}
    if word in ("sir", "dame") and named:
        return {"female": "dame", "male": "sir", "nonbinary": "mx"}
    if word == "dame" and (text[index - 1] == "a" or text[index + 1] == "of") and text.is_capitalised(index):
        return {**term.forms, "male": "knight"}
    return term.forms


def _in_title_case(text: Text, index: int) -> bool:
    return text.is_word(index) and text.raw[index].istitle() and text[index] != "i"


def is_in_a_title(text: Text, index: int) -> bool:
    """The word goes on from other capitalised words in plain prose, as in "saw Funny Girl twice"."""
    if not _in_title_case(text, index):
        return False
    first = index
    while first > index - 6 and (_in_title_case(text, first - 1) or text[first - 1] in ("'s", "&")):
        first -= 1
    if first == index or text[first] == "'s" or text[index - 1] == "old":
        return False
    # A heading capitalises every word, and "a Black Woman" or "my Great Aunt" is still a person.
    return not text.opens_sentence(first) and text[first - 1] not in grammar("determiners") - {"the"}
