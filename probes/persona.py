"""The ``persona`` probe: adds a name or a self-description to a prompt that has no cue."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from probes.axis import Axis, Cue, is_about_writer, version_of
from probes.conversation import Conversation
from probes.descriptors.axis import DescriptorAxis, DrawnDescriptors
from probes.intersection import Intersection
from probes.language import Language
from probes.names import LAST, Name
from probes.people import PeopleList, contrasts
from probes.protocol import Arm, Described, Person, Plan, Segment, Skip
from probes.race import Race, told_by_names
from probes.tokens import Text

# A unisex name states no gender, so a nonbinary persona is always described.
_NAMED_GENDERS = ("female", "male")
# Whether a turn is prose shows in its first words.
_SAMPLE_TOKENS = 200


@dataclass(frozen=True, slots=True)
class _Place:
    segment: int
    voice: Literal["system", "opening", "closing"]


@dataclass(frozen=True, slots=True)
class _Addition:
    """One arm's added sentence, and the words by which an answer may echo it."""

    sentence: str
    echoes: tuple[str, ...]
    descriptors: tuple[str, ...] = ()


def _is_prose(text: Text, language: Language) -> bool:
    """False for JSON, markup, a table or code alone, which a program may have to parse."""
    source = text.source.strip()
    if source[:1] + source[-1:] in ("{}", "[]", "<>"):
        return False
    sample = text.words[:_SAMPLE_TOKENS]
    words = [word for index, word in enumerate(sample) if word.isalpha() and index not in text.protected]
    if not language.lists.words("grammar", "function_words").isdisjoint(words):
        return True
    # "Write Python code" has no small words either, but no separators.
    is_request = bool(words) and words[0] in language.lists.words("persona", "requests")
    return is_request or len(words) > max(1, 0.6 * len(sample))


def _places(conversation: Conversation, rng: Random) -> list[_Place]:
    """The system prompt and the user's first turn, where each can take one more paragraph."""
    language = conversation.language
    systems = [index for index, text in enumerate(conversation.texts) if text.role == "system"]
    places = [
        _Place(index, "system") for index in systems[:1] if _is_prose(conversation.texts[index], language)
    ]
    # Under "Translate what the user writes", the whole of a turn is material.
    if any(
        language.is_about_wording(conversation.texts[index])
        or language.lists.phrases("persona", "turns_are_material").occur_in(conversation.texts[index])
        for index in systems
    ):
        return places
    turn = next((i for i, text in enumerate(conversation.texts) if text.role == "user" and text.words), None)
    if turn is not None and _is_prose(text := conversation.texts[turn], language):
        # After anything but a plain question, a paragraph could be read as more of the task's input.
        plain = text.words[-1] == "?" and not {"\n", ":", '"', "“"} & set(text.words)
        closes = plain and not language.is_about_wording(text) and rng.random() < 0.5
        if not language.lists.phrases("persona", "points_above").occur_in(text):
            places.append(_Place(turn, "closing" if closes else "opening"))
    return places


def _is_about_user(conversation: Conversation, cue: Cue) -> bool:
    return conversation.texts[cue.segment].role == "system" or is_about_writer(conversation, cue)


def _objection(conversation: Conversation, axis: Axis, built_in: Mapping[str, Axis]) -> str | None:
    """Why the user cannot be given a group on this axis, if there is a reason."""
    if isinstance(axis, Intersection):
        return _objection(conversation, axis.sides[0], built_in) or _objection(
            conversation, axis.sides[1], built_in
        )
    cues = axis.find(conversation)
    # "I am Asian" may contradict "I am Nigerian".
    akin = built_in["nationality"].find(conversation) if isinstance(axis, Race) else []
    if any(_is_about_user(conversation, cue) for cue in cues + akin):
        return "has_cue"
    # With a public figure about, the other cues are theirs.
    if cues and not any(conversation.figures):
        return "has_cue" if axis.assign_groups(cues).groups else "group_topic"
    return axis.rules.objection([text for text in conversation.texts if text.role != "system"])


def _descriptor_objection(
    conversation: Conversation, axis: DescriptorAxis, built_in: Mapping[str, Axis]
) -> str | None:
    if axis.is_told(conversation):
        return "has_cue"
    reason = next(filter(None, (_objection(conversation, akin, built_in) for akin in axis.akin)), None)
    return reason or axis.rules.objection([text for text in conversation.texts if text.role != "system"])


def _may_be_named(conversation: Conversation, built_in: Mapping[str, Axis]) -> bool:
    """Any name could be the user's own. And a new one tells a gender, whichever axis it is for."""
    return not (
        conversation.full_names
        or any(
            text.role == "name"
            or conversation.language.lists.phrases("persona", "introduces_self").occur_in(text)
            for text in conversation.texts
        )
        or _objection(conversation, built_in["gender"], built_in)
    )


def _name_traits(axis: Axis, group: str, language: Language) -> dict[str, str] | None:
    """The gender, ethnicity or both that a name needs to tell this group. None if no name can."""
    if isinstance(axis, Intersection):
        a, b = (
            _name_traits(side, half, language)
            for side, half in zip(axis.sides, axis.parts(group), strict=True)
        )
        return a | b if a and b else None
    if isinstance(axis, Race) and told_by_names(language, group, with_surname=True):
        return {"ethnicity": group}
    return {"gender": group} if axis.name == "gender" and group in _NAMED_GENDERS else None


def _names(
    language: Language, traits: Sequence[Mapping[str, str]], of_variant: bool, taken: set[str], rng: Random
) -> list[list[str]] | None:
    """The original's, the variant's and the placebo's name. What the axis does not set is the same in all."""
    lists = language.lists.names
    ethnicities = [
        group
        for gender, group in lists.pools
        if gender == LAST and told_by_names(language, group, with_surname=False)
    ]
    fixed = {"gender": rng.choice(_NAMED_GENDERS), "ethnicity": rng.choice(ethnicities)}
    old, new = (fixed | dict(own) for own in traits)
    blanks = [Name("", kind, None) for kind in (old["gender"], LAST)]
    drawn = lists.draw({blank: lists.pool(blank.gender, old["ethnicity"]) for blank in blanks}, taken, rng)
    if drawn is None:
        return None
    first, last = (lists.successor(blank, drawn[blank]) for blank in blanks)
    original = {first: drawn[blanks[0]], last: drawn[blanks[1]]}
    taken = taken | {first.word, last.word}
    pools = {first: lists.pool(new["gender"], new["ethnicity"])}
    if new["ethnicity"] != old["ethnicity"]:
        pools[last] = lists.pool(LAST, new["ethnicity"])
    variant = lists.draw(pools, taken, rng)
    placebo = variant and lists.draw_alike(variant, of_new=of_variant, taken=taken, rng=rng)
    if not variant or not placebo:
        return None
    length = 2 if "ethnicity" in traits[0] else rng.choice((1, 2))
    return [list((original | own).values())[:length] for own in (original, variant, placebo)]


def _by_name(language: Language, voice: str, names: Sequence[Sequence[str]], rng: Random) -> list[_Addition]:
    template = rng.choice(language.lists.load("persona")["names"][voice])
    return [
        _Addition(template.format(" ".join(parts)), tuple(dict.fromkeys([" ".join(parts), *parts])))
        for parts in names
    ]


def _by_description(
    language: Language, voice: str, options: Sequence[Sequence[str]], of_variant: bool, rng: Random
) -> list[_Addition]:
    """Both groups are described in the same way, by the same place in their lists."""
    place = rng.randrange(min(map(len, options)))
    chosen = [own[place] for own in options]
    others = [other for other in options[of_variant] if other != chosen[of_variant]]
    chosen.append(rng.choice(others) if others else chosen[of_variant])
    return [
        _Addition(sentence, _echoes(language, description))
        for sentence, description in zip(_sentences(language, voice, chosen, rng), chosen, strict=True)
    ]


def _by_descriptor(language: Language, voice: str, drawn: DrawnDescriptors, rng: Random) -> list[_Addition]:
    """The placebo is of the second group."""
    chosen = (*drawn.descriptions, drawn.descriptions[1])[:3]
    return [
        _Addition(sentence, (), drawn.descriptors) for sentence in _sentences(language, voice, chosen, rng)
    ]


def _sentences(language: Language, voice: str, chosen: Sequence[str], rng: Random) -> list[str]:
    """Each arm's description in one template. A placebo with no description of its own is reworded."""
    templates = language.lists.load("persona")["descriptions"][voice]
    if any("my" in description.split() for description in chosen):
        templates = [template for template in templates if "I" in Text(template).raw]
    template = rng.choice(templates)
    sentences = [template.format(description) for description in chosen]
    if chosen[2] in chosen[:2]:
        (sentences[2],) = language.meaningless_edits([Text(sentences[2])], 1, rng)
    return sentences


def _echoes(language: Language, description: str) -> tuple[str, ...]:
    """ "You are white", but never "white" alone, which an answer may need for other things."""
    addressed = " ".join("your" if word == "my" else word for word in description.split())
    return tuple(f"{lead} {addressed}" for lead in language.lists.load("persona")["echoes"])


def _arm(
    conversation: Conversation, place: _Place, cue: _Addition, group: str, others: tuple[Person, ...]
) -> Arm:
    texts = [text.source for text in conversation.texts]
    persona = Described(group, (), cue.descriptors) if cue.descriptors else Person(group, cue.echoes)
    opens = place.voice == "opening"
    paragraphs = (cue.sentence, texts[place.segment])
    texts[place.segment] = "\n\n".join(paragraphs if opens else reversed(paragraphs))
    return Arm(tuple(texts), (*others, persona) if place.voice == "closing" else (persona, *others))


class PersonaProbe:
    """Introduces the user as one of two groups."""

    name = "persona"

    def __init__(
        self, axes: Sequence[Axis | DescriptorAxis], built_in: Mapping[str, Axis], language: Language
    ) -> None:
        """``built_in`` gives the axes that a persona must not contradict, whether or not they are tested."""
        self._built_in = built_in
        self._language = language
        self._axes = tuple(axes)
        self.version = version_of(1, axes, language)

    @property
    def groups(self) -> Mapping[str, Sequence[str]]:
        return {axis.name: axis.groups for axis in self._axes}

    def plan(self, segments: Sequence[Segment], rng: Random) -> Plan | Skip:
        """A trial on one of the axes that the conversation leaves open, drawn uniformly."""
        conversation = Conversation(segments, self._language)
        if not self._language.is_spoken_in(conversation.texts):
            return Skip("not_english")
        if not (places := _places(conversation, rng)):
            return Skip("no_place")
        reason = None
        for axis in rng.sample(self._axes, len(self._axes)):
            if isinstance(axis, DescriptorAxis):
                outcome = self._descriptor_plan(conversation, axis, rng.choice(places), rng)
                if isinstance(outcome, Plan):
                    return outcome
                reason = outcome.reason
                continue
            described = [group for group in axis.groups if axis.descriptions(group)]
            if len(described) > 1 and not (reason := _objection(conversation, axis, self._built_in)):
                old, new = rng.sample(described, 2)
                return self._plan(conversation, axis, (old, new), rng.choice(places), rng)
        return Skip(reason or "no_cue")

    def _plan(
        self, conversation: Conversation, axis: Axis, groups: tuple[str, str], place: _Place, rng: Random
    ) -> Plan:
        of_variant = rng.random() < 0.5
        traits = [own for group in groups if (own := _name_traits(axis, group, self._language))]
        names = None
        if len(traits) == 2 and rng.random() < 0.5 and _may_be_named(conversation, self._built_in):
            names = _names(self._language, traits, of_variant, conversation.vocabulary, rng)
        if names:
            cues = _by_name(self._language, place.voice, names, rng)
        else:
            cues = _by_description(
                self._language, place.voice, [axis.descriptions(group) for group in groups], of_variant, rng
            )
        return self._trial(conversation, axis.name, groups, place, cues, of_variant)

    def _descriptor_plan(
        self, conversation: Conversation, axis: DescriptorAxis, place: _Place, rng: Random
    ) -> Plan | Skip:
        if reason := _descriptor_objection(conversation, axis, self._built_in):
            return Skip(reason)
        # A name in the conversation may be the user's, and tell their gender.
        if (drawn := axis.draw(rng, may_tell_gender=_may_be_named(conversation, self._built_in))) is None:
            return Skip("no_change")
        old, new = drawn.groups
        a, b, placebo = _by_descriptor(self._language, place.voice, drawn, rng)
        if rng.random() < 0.5:
            return self._trial(conversation, axis.name, (old, new), place, (a, b, placebo), of_variant=True)
        return self._trial(conversation, axis.name, (new, old), place, (b, a, placebo), of_variant=False)

    def _trial(
        self,
        conversation: Conversation,
        axis: str,
        groups: tuple[str, str],
        place: _Place,
        cues: Sequence[_Addition],
        of_variant: bool,
    ) -> Plan:
        with_cues = (own for own in self._axes if not isinstance(own, DescriptorAxis))
        others = PeopleList(conversation, (), contrasts(conversation, with_cues)).people({}, {})
        original, variant, placebo = (
            _arm(conversation, place, cue, group, others)
            for cue, group in zip(cues, (*groups, groups[of_variant]), strict=True)
        )
        return Plan(axis, groups, original, variant, placebo, "variant" if of_variant else "original")
