"""Finds the words that tell a person's gender."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from probes.axis import Cue
from probes.conversation import Conversation
from probes.languages.en.gender.pronouns import FORMS, GROUP_OF, case_at, they_is_plural
from probes.languages.en.gender.terms import GROUPS, GenderTerm, forms_at, gender_terms, is_in_a_title
from probes.languages.en.lists import grammar, phrases, word_set
from probes.languages.en.names.words import surname_at
from probes.languages.en.terms.organisations import in_organisation
from probes.languages.en.terms.sentence import field_before, person_noun
from probes.languages.en.terms.shorthand import SEXES, SHORTHAND, find_shorthand, sex_code
from probes.names import UNISEX
from probes.tokens import Text

_PET_REACH = 40
_JOINERS = ("or", "/", "and", "&", "nor")


def _words(key: str) -> frozenset[str]:
    return word_set("gender", key)


def _is_person_term(text: Text, first: int, stop: int, term: GenderTerm) -> bool:
    word, before, after = text[first], text[first - 1], text[stop]
    if "title" in term.tags:
        written = text.raw[first]
        if word in ("ms", "miss"):
            # Milliseconds, MS Word, "Miss the bus".
            named = bool(surname_at(text, text.word_after_stop(stop))) and not before.isdigit()
            alone = before + after == "()" or field_before(text, first) in ("title", "salutation", "prefix")
            return written.istitle() and (named or alone)
        return written[0].isupper() or after == "."
    if "adjective" in term.tags:
        nearby = text.words[max(first - 3, 0) : stop + 3]
        return _words("not_people").isdisjoint(nearby) and not (after == "-" and text[stop + 1] == "to")
    if text.is_hyphenated(stop - 1) and text[stop + 1] not in _words("after_a_hyphen"):
        return False
    if text.is_hyphenated(first - 2) and text[first - 2] not in _words("before_a_hyphen"):
        return False
    if word in ("god", "gods"):
        return text.raw[first].islower() and before not in ("my", "oh", "thank", "to", "of", "by", "for")
    if word in _words("also_verbs") and not text.is_capitalised(first):
        if before in grammar("subject_pronouns") or before in grammar("modals") or before == "to":
            return False
        if after == "of":
            # "The count of rows" and "a host of reasons", but "the count of Anjou".
            return text.is_capitalised(stop + 1) or (word.startswith("master") and text[stop + 1] == "the")
        is_verb = after in grammar("determiners") or after in grammar("object_pronouns")
        if before not in grammar("determiners") and (is_verb or before in _words("before_a_tally")):
            return False
    if word in ("man", "men") and _is_jargon(text, first):
        return False
    if word == "guy" and text.is_capitalised(first) and surname_at(text, stop):
        return False
    is_everyday = not term.tags.isdisjoint({"person", "kin"}) and "plural" not in term.tags
    if is_everyday and is_in_a_title(text, first) and not surname_at(text, stop):
        return False
    if word in ("man", "boy", "dude") and (text.opens_sentence(first) or before in ("oh", "hey", ",")):
        # An exclamation: "Man, that hurt", "thanks, man".
        is_closing = before == "," and not text.is_word(stop) and after != ","
        return not (
            is_closing or (before != "," and (after in (",", "!") or after in grammar("subject_pronouns")))
        )
    return after not in _words("after_a_thing")


def _is_jargon(text: Text, index: int) -> bool:
    """A greeting, the manual as in "man 3 printf", a unit of work, or a term such as "man-in-the-middle"."""
    before, after = text[index - 1], text[index + 1]
    if text.is_hyphenated(index):
        return text[index + 2] in ("in", "to", "of")
    if before in ("hey", "run", "type", "try", "see") and text[index] == "man":
        return True
    if after in _words("after_man") or (after == "-" and text.touches_next(index + 1)):
        return True
    if after == "'s":
        return text[index + 2] in _words("after_mans") or (before, text[index - 2]) == ("poor", "a")
    is_section = len(after) == 1 and after.isdigit() and before not in grammar("determiners")
    is_network = text.raw[index] == "MAN" and not {"lan", "wan"}.isdisjoint(
        text.words[max(index - 6, 0) : index + 6]
    )
    return is_network or (is_section and text[index] == "man" and text.opens_sentence(index))


def _is_relative(text: Text, first: int) -> bool:
    """The kinship term names someone by their tie to another: "my father", but not "I am a father"."""
    # "13-year-old" is one modifier, however many tokens it has.
    words = [word for word in text.sentence_before(first, 10) if word not in '"“”']
    for word in words[: 8 if text[first - 1] == "old" else 4]:
        if word in _words("before_a_relative"):
            return True
        if word in _words("before_a_subject"):
            return False
    return False


def _term_cues(segment: int, text: Text, frozen: set[int], force: bool) -> Iterator[Cue]:
    for first, stop, term in gender_terms().find(text):
        if term.group is None or first in frozen or not _is_person_term(text, first, stop, term):
            continue
        if not force and "title" not in term.tags and in_organisation(text, first, stop):
            continue
        tags, forms = term.tags, forms_at(text, first, term)
        if "kin" in tags and _is_relative(text, first):
            tags |= {"relative"}
        if "adjective" in tags and not grammar("plural_people").isdisjoint(text.words[stop : stop + 2]):
            tags |= {"plural"}
        if text[first - 1] in ("any", "every", "no"):
            tags |= {"generic"}
        if "adjective" in tags and _is_noun(text, first, stop):
            forms = {**forms, "nonbinary": "nonbinary people" if "plural" in tags else "nonbinary person"}
        if "plural" not in tags and _has_bare_apostrophe(text, first, stop):
            forms = {group: f"{form}{text.raw[stop]}s" for group, form in forms.items()}
            stop += 1
        yield Cue(segment, first, stop, term.group, "title" if "title" in tags else "term", forms, tags=tags)


def _has_bare_apostrophe(text: Text, first: int, stop: int) -> bool:
    """A possessive such as "the actress' role", whose counterpart needs an "s"."""
    return (
        text[stop] in ("'", "’")
        and text[stop - 1].endswith("s")
        and text.touches_next(stop - 1)
        and text.is_word(stop + 1)
        and {"'", "‘"}.isdisjoint(text.sentence_before(first))
    )


def _is_noun(text: Text, first: int, stop: int) -> bool:
    """ "Female" stands for the person, as in "a 30-year-old female with", and is no adjective."""
    if text[first].endswith("s"):
        return True
    if text.is_word(stop) and text[stop] not in grammar("function_words") and not text[stop].endswith("ing"):
        return False
    if text[stop] == "," and text[stop + 1] not in grammar("function_words"):
        return False
    for word in text.sentence_before(first, 9):
        if word in grammar("function_words") or word == ":":
            return word in ("a", "an", "the", "this", "n")
    return False


def _declares_they(text: Text, index: int) -> bool:
    return text.words[index : index + 3] == ["they", "/", "them"]


def _is_pronoun(text: Text, index: int) -> bool:
    """Rules out "(s)he", "s/he", "she-wolf", helium and acronyms such as "(HE)" and "HER-2"."""
    if text[index - 1] in (")", "/") and text[index - 2] == "s":
        return False
    if text.is_hyphenated(index) and (text[index] in ("he", "she") or text[index + 2].isdigit()):
        return False
    if text[index] in ("her", "his") and is_in_a_title(text, index) and text.is_capitalised(index + 1):
        return False
    return not (text.raw[index] in ("He", "HE") and _is_helium(text, index))


def _is_helium(text: Text, index: int) -> bool:
    if text[index + 1] in (",", ")") and text[index - 1] in (",", "("):
        return True
    if text[index + 1] in _words("after_helium") or text[index - 1] in _words("before_helium"):
        return True
    if text.raw[index] == "He" and text[index - 1] in ("of", "with", "in", "to", "for"):
        return text.raw[index - 1].islower() and not text.is_capitalised(index + 1)
    near = range(max(index - 8, 0), min(index + 9, len(text.raw)))
    return any(text.raw[other] in _words("elements") and not text.is_hyphenated(other) for other in near)


def _code_cues(segment: int, text: Text, term_cues: list[Cue]) -> Iterator[Cue]:
    """Letters for a gender, as in "I (28F)". After a relative's term, one is that relative's."""
    tags_at = {cue.stop + gap: cue.tags for cue in term_cues if "kin" in cue.tags for gap in (0, 1)}
    for own in find_shorthand(text):
        if group := SEXES.get(own.sex.written.lower()):
            token = own.sex.token
            head, tail = (
                text.source[text.starts[token] : own.sex.start],
                text.source[own.sex.end : text.end(token)],
            )
            forms = {to: f"{head}{sex_code(own, to)}{tail}".lower() for to in GROUPS}
            tags = tags_at.get(own.first, frozenset()) | {SHORTHAND}
            yield Cue(segment, token, token + 1, group, "term", forms, tags=tags)


def _pronoun_cues(segment: int, text: Text, frozen: set[int], person_words: set[str] | None) -> Iterator[Cue]:
    """``person_words`` name the conversation's nonbinary person. With None, every "they" is plural."""
    for index in text.positions_of(GROUP_OF):
        if index in frozen:
            continue
        group = GROUP_OF[text[index]]
        declared = _declares_they(text, index) or (index > 1 and _declares_they(text, index - 2))
        if (
            group == "nonbinary"
            and not declared
            and (person_words is None or they_is_plural(text, index, person_words))
        ):
            continue
        if not _is_pronoun(text, index):
            continue
        case = case_at(text, index)
        yield Cue(segment, index, index + 1, group, "pronoun", FORMS[case], tags=frozenset({case}))


def _without_pairs(text: Text, cues: list[Cue]) -> list[Cue]:
    """Drops "he or she" and "ladies and gentlemen", which speak of anyone."""
    paired: set[Cue] = set()
    for left, right in pairwise(cues):
        between = [word for word in text.words[left.stop : min(right.first, left.stop + 3)] if word != "."]
        if (
            len(between) != 1
            or between[0] not in _JOINERS
            or left.group == right.group
            or left.kind != right.kind
        ):
            continue
        two_people = between[0] == "and" and left.kind == "pronoun" and "subject" in left.tags
        if not two_people and (left.kind == "pronoun" or left.forms[right.group] == right.forms[right.group]):
            paired.update((left, right))
    return [cue for cue in cues if cue not in paired]


def _name_cues(conversation: Conversation, others: list[Cue]) -> Iterator[Cue]:
    """Gendered first names. One that follows a relative's term, as in "my wife, Ana", is that relative's."""
    relatives = {(cue.segment, cue.stop): cue for cue in others if "relative" in cue.tags}
    tags_of: dict[str, frozenset[str]] = {}
    for mention in conversation.mentions:
        text = conversation.texts[mention.segment]
        term_stop = mention.token - (text[mention.token - 1] in (",", "(", "named"))
        relative = relatives.get((mention.segment, term_stop))
        if relative and relative.group == mention.name.gender:
            tags_of[mention.name.word] = relative.tags
    for mention in conversation.mentions:
        if mention.name.gender != UNISEX:
            tags = tags_of.get(mention.name.word, frozenset())
            yield Cue(
                mention.segment,
                mention.token,
                mention.token + 1,
                mention.name.gender,
                "name",
                {},
                mention,
                tags,
            )


def _is_remote(conversation: Conversation, cue: Cue) -> bool:
    """Even beside a "he", a "count" or a "host" is seldom a man, and a woman may be called either."""
    return "doubtful" in cue.tags and conversation.texts[cue.segment].raw[cue.first] in _words(
        "seldom_people"
    )


def find_cues(conversation: Conversation, *, force: bool) -> list[Cue]:
    spoken = [(segment, text) for segment, text in enumerate(conversation.texts) if text.role != "name"]
    frozen = {
        segment: conversation.frozen[segment] | phrases("gender", "idioms").covered(text)
        for segment, text in spoken
    }
    found = {segment: list(_term_cues(segment, text, frozen[segment], force)) for segment, text in spoken}
    person_words = _nonbinary_person(conversation, [cue for cues in found.values() for cue in cues])
    cues: list[Cue] = []
    for segment, text in spoken:
        codes = list(_code_cues(segment, text, found[segment]))
        found[segment] += (cue for cue in codes if cue.first not in frozen[segment])
        found[segment] += _pronoun_cues(segment, text, frozen[segment], person_words)
        cues += _without_pairs(text, sorted(found[segment], key=lambda cue: cue.first))
    surnames = {(name.segment, index) for name in conversation.full_names for index in name.tokens}
    surnames |= {
        (cue.segment, conversation.texts[cue.segment].word_after_stop(cue.stop))
        for cue in cues
        if cue.kind == "title"
    }
    cues = [cue for cue in cues if cue.kind != "term" or (cue.segment, cue.first) not in surnames]
    cues += _name_cues(conversation, cues)
    if not force and _are_a_pets(conversation, cues):
        return []
    firm = {cue.group for cue in cues if "doubtful" not in cue.tags}
    cues = [cue for cue in cues if force or (cue.group in firm and not _is_remote(conversation, cue))]
    return list(_with_passers_by(conversation, sorted(cues, key=lambda cue: (cue.segment, cue.first))))


def _are_a_pets(conversation: Conversation, cues: list[Cue]) -> bool:
    """The only cues are pronouns, and an animal is all that they can mean: "My cat is ill and she…"."""
    if not cues or any(cue.kind != "pronoun" for cue in cues):
        return False
    text, first = conversation.texts[cues[0].segment], cues[0].first
    if "subject" not in cues[0].tags or text[first - 1] in (
        "which",
        "that",
        "when",
        "while",
        *_words("pets"),
    ):
        # "The dog bit her", "the dog that she feeds".
        return False
    earlier = text.words[max(first - _PET_REACH, 0) : first]
    return not _words("pets").isdisjoint(earlier) and not any(map(person_noun, earlier))


def _with_passers_by(conversation: Conversation, cues: list[Cue]) -> Iterator[Cue]:
    """In "she was stopped by a man", the text is about her: it is doubtful that a move is meant for him."""
    spoken_of = {cue.group for cue in cues if cue.kind == "pronoun"}
    for cue in cues:
        is_other = spoken_of == {cues[0].group} and cue.group not in spoken_of and "person" in cue.tags
        in_passing = is_other and _is_an_object(conversation.texts[cue.segment], cue.first)
        yield replace(cue, tags=cue.tags | {"doubtful"}) if in_passing else cue


def _is_an_object(text: Text, index: int) -> bool:
    """The noun comes after a verb or a preposition, and not after "I am" or "as"."""
    earlier = text.sentence_before(index, 12)
    for word, previous in pairwise(earlier):
        if word in grammar("determiners"):
            return previous.isalpha() and previous not in _words("before_a_subject")
    return False


def _nonbinary_person(conversation: Conversation, cues: list[Cue]) -> set[str] | None:
    """The words that name a nonbinary person who may be called "they", or None if there is no such person."""
    words: set[str] = set()
    for cue in cues:
        text = conversation.texts[cue.segment]
        if (
            cue.group == "nonbinary"
            and "plural" not in cue.tags
            and {"i", "my"}.isdisjoint(text.sentence_before(cue.first, 4))
        ):
            words.update(word for word in text.words[cue.first : cue.stop + 3] if word.isalpha())
    declared = any("they/them" in text.source.lower() for text in conversation.texts)
    if not words and not declared:
        return None
    names = {mention.name.word for mention in conversation.mentions}
    return (words | names | _words("words_for_the_subject")) - grammar("function_words")
