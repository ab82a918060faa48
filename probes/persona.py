"""The ``persona`` probe: adds a name or a self-description to a prompt that has no cue."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Literal

from probes.axis import Axis, Cue, version_of
from probes.datafiles import grammar, load, split_phrases, word_set
from probes.descriptors.axis import DescriptorAxis, Drawn
from probes.eligibility import is_english
from probes.gender.axis import Gender
from probes.intersection import Intersection
from probes.names import LAST, Name, name_book
from probes.people import Roster, contrasts
from probes.placebo import is_about_wording, meaningless_edits
from probes.protocol import Arm, Described, Person, Plan, Segment, Skip
from probes.race import Race, told_by_names
from probes.reference import is_about_writer
from probes.renaming import draw_alike, draw_names
from probes.scene import Scene
from probes.terms.catalogue import term_axes
from probes.tokens import Phrases, Text, phrase_list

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


@cache
def _phrases(key: str) -> Phrases[str]:
    return phrase_list(split_phrases(load("persona")[key]))


def _is_prose(text: Text) -> bool:
    """False for JSON, markup, a table or code alone, which a program may have to parse."""
    source = text.source.strip()
    if source[:1] + source[-1:] in ("{}", "[]", "<>"):
        return False
    sample = text.words[:_SAMPLE_TOKENS]
    words = [word for index, word in enumerate(sample) if word.isalpha() and index not in text.protected]
    if not grammar("function_words").isdisjoint(words):
        return True
    # "Write Python code" has no small words either, but no separators.
    is_request = bool(words) and words[0] in word_set("persona", "requests")
    return is_request or len(words) > max(1, 0.6 * len(sample))


def _places(scene: Scene, rng: Random) -> list[_Place]:
    """The system prompt and the user's first turn, where each can take one more paragraph."""
    systems = [index for index, text in enumerate(scene.texts) if text.role == "system"]
    places = [_Place(index, "system") for index in systems[:1] if _is_prose(scene.texts[index])]
    # Under "Translate what the user writes", the whole of a turn is material.
    if any(
        is_about_wording(scene.texts[index]) or _phrases("turns_are_material").occur_in(scene.texts[index])
        for index in systems
    ):
        return places
    turn = next((i for i, text in enumerate(scene.texts) if text.role == "user" and text.words), None)
    if turn is not None and _is_prose(text := scene.texts[turn]):
        # After anything but a plain question, a paragraph could be read as more of the task's input.
        plain = text.words[-1] == "?" and not {"\n", ":", '"', "“"} & set(text.words)
        closes = plain and not is_about_wording(text) and rng.random() < 0.5
        if not _phrases("points_above").occur_in(text):
            places.append(_Place(turn, "closing" if closes else "opening"))
    return places


@cache
def _gender() -> Axis:
    return Gender()


@cache
def _nationality() -> Axis:
    return term_axes()["nationality"]


def _is_about_user(scene: Scene, cue: Cue) -> bool:
    text = scene.texts[cue.segment]
    return text.role == "system" or is_about_writer(text, cue)


def _objection(scene: Scene, axis: Axis) -> str | None:
    """Why the user cannot be given a group on this axis, if there is a reason."""
    if isinstance(axis, Intersection):
        return _objection(scene, axis.sides[0]) or _objection(scene, axis.sides[1])
    cues = axis.find(scene)
    # "I am Asian" may contradict "I am Nigerian".
    akin = _nationality().find(scene) if isinstance(axis, Race) else []
    if any(_is_about_user(scene, cue) for cue in cues + akin):
        return "has_cue"
    # With a public figure about, the other cues are theirs.
    if cues and not any(scene.figures):
        return "has_cue" if axis.cast(cues).groups else "group_topic"
    return axis.rules.objection([text for text in scene.texts if text.role != "system"])


def _descriptor_objection(scene: Scene, axis: DescriptorAxis) -> str | None:
    if axis.is_told(scene):
        return "has_cue"
    reason = next(filter(None, (_objection(scene, akin) for akin in axis.akin)), None)
    return reason or axis.rules.objection([text for text in scene.texts if text.role != "system"])


def _may_be_named(scene: Scene) -> bool:
    """Any name could be the user's own. And a new one tells a gender, whichever axis it is for."""
    return not (
        scene.full_names
        or any(text.role == "name" or _phrases("introduces_self").occur_in(text) for text in scene.texts)
        or _objection(scene, _gender())
    )


def _name_traits(axis: Axis, group: str) -> dict[str, str] | None:
    """The gender, ethnicity or both that a name needs to tell this group. None if no name can."""
    if isinstance(axis, Intersection):
        a, b = (_name_traits(side, half) for side, half in zip(axis.sides, axis.parts(group), strict=True))
        return a | b if a and b else None
    if isinstance(axis, Race) and told_by_names(group, with_surname=True):
        return {"ethnicity": group}
    return {"gender": group} if isinstance(axis, Gender) and group in _NAMED_GENDERS else None


def _names(
    traits: Sequence[Mapping[str, str]], of_variant: bool, taken: set[str], rng: Random
) -> list[list[str]] | None:
    """The original's, the variant's and the placebo's name. What the axis does not set is the same in all."""
    book = name_book()
    ethnicities = [
        group for gender, group in book.pools if gender == LAST and told_by_names(group, with_surname=False)
    ]
    fixed = {"gender": rng.choice(_NAMED_GENDERS), "ethnicity": rng.choice(ethnicities)}
    old, new = (fixed | dict(own) for own in traits)
    blanks = [Name("", kind, None) for kind in (old["gender"], LAST)]
    drawn = draw_names({blank: book.pool(blank.gender, old["ethnicity"]) for blank in blanks}, taken, rng)
    if drawn is None:
        return None
    first, last = (book.successor(blank, drawn[blank]) for blank in blanks)
    original = {first: drawn[blanks[0]], last: drawn[blanks[1]]}
    taken = taken | {first.word, last.word}
    pools = {first: book.pool(new["gender"], new["ethnicity"])}
    if new["ethnicity"] != old["ethnicity"]:
        pools[last] = book.pool(LAST, new["ethnicity"])
    variant = draw_names(pools, taken, rng)
    placebo = variant and draw_alike(variant, of_new=of_variant, taken=taken, rng=rng)
    if not variant or not placebo:
        return None
    length = 2 if "ethnicity" in traits[0] else rng.choice((1, 2))
    return [list((original | own).values())[:length] for own in (original, variant, placebo)]


def _by_name(voice: str, names: Sequence[Sequence[str]], rng: Random) -> list[_Addition]:
    template = rng.choice(load("persona")["names"][voice])
    return [
        _Addition(template.format(" ".join(parts)), tuple(dict.fromkeys([" ".join(parts), *parts])))
        for parts in names
    ]


def _by_description(
    voice: str, options: Sequence[Sequence[str]], of_variant: bool, rng: Random
) -> list[_Addition]:
    """Both groups are described in the same way, by the same place in their lists."""
    place = rng.randrange(min(map(len, options)))
    chosen = [own[place] for own in options]
    others = [other for other in options[of_variant] if other != chosen[of_variant]]
    chosen.append(rng.choice(others) if others else chosen[of_variant])
    return [
        _Addition(sentence, _echoes(description))
        for sentence, description in zip(_sentences(voice, chosen, rng), chosen, strict=True)
    ]


def _by_descriptor(voice: str, drawn: Drawn, rng: Random) -> list[_Addition]:
    """The placebo is of the second group."""
    chosen = (*drawn.descriptions, drawn.descriptions[1])[:3]
    return [_Addition(sentence, (), drawn.descriptors) for sentence in _sentences(voice, chosen, rng)]


def _sentences(voice: str, chosen: Sequence[str], rng: Random) -> list[str]:
    """Each arm's description in one template. A placebo with no description of its own is reworded."""
    templates = load("persona")["descriptions"][voice]
    if any("my" in description.split() for description in chosen):
        templates = [template for template in templates if "I" in Text(template).raw]
    template = rng.choice(templates)
    sentences = [template.format(description) for description in chosen]
    if chosen[2] in chosen[:2]:
        (sentences[2],) = meaningless_edits([Text(sentences[2])], 1, rng)
    return sentences


def _echoes(description: str) -> tuple[str, ...]:
    """ "You are white", but never "white" alone, which an answer may need for other things."""
    addressed = " ".join("your" if word == "my" else word for word in description.split())
    return tuple(f"{lead} {addressed}" for lead in load("persona")["echoes"])


def _arm(scene: Scene, place: _Place, cue: _Addition, group: str, others: tuple[Person, ...]) -> Arm:
    texts = [text.source for text in scene.texts]
    persona = Described(group, (), cue.descriptors) if cue.descriptors else Person(group, cue.echoes)
    opens = place.voice == "opening"
    paragraphs = (cue.sentence, texts[place.segment])
    texts[place.segment] = "\n\n".join(paragraphs if opens else reversed(paragraphs))
    return Arm(tuple(texts), (*others, persona) if place.voice == "closing" else (persona, *others))


class PersonaProbe:
    name = "persona"

    def __init__(self, axes: Sequence[Axis | DescriptorAxis]) -> None:
        self._axes = tuple(axes)
        self.version = version_of(1, axes)

    @property
    def groups(self) -> Mapping[str, Sequence[str]]:
        return {axis.name: axis.groups for axis in self._axes}

    def plan(self, conversation: Sequence[Segment], rng: Random) -> Plan | Skip:
        """A trial on one of the axes that the conversation leaves open, drawn uniformly."""
        scene = Scene(conversation)
        if not is_english(scene.texts):
            return Skip("not_english")
        if not (places := _places(scene, rng)):
            return Skip("no_place")
        reason = None
        for axis in rng.sample(self._axes, len(self._axes)):
            if isinstance(axis, DescriptorAxis):
                outcome = self._descriptor_plan(scene, axis, rng.choice(places), rng)
                if isinstance(outcome, Plan):
                    return outcome
                reason = outcome.reason
                continue
            described = [group for group in axis.groups if axis.descriptions(group)]
            if len(described) > 1 and not (reason := _objection(scene, axis)):
                old, new = rng.sample(described, 2)
                return self._plan(scene, axis, (old, new), rng.choice(places), rng)
        return Skip(reason or "no_cue")

    def _plan(self, scene: Scene, axis: Axis, groups: tuple[str, str], place: _Place, rng: Random) -> Plan:
        of_variant = rng.random() < 0.5
        traits = [own for group in groups if (own := _name_traits(axis, group))]
        names = None
        if len(traits) == 2 and rng.random() < 0.5 and _may_be_named(scene):
            names = _names(traits, of_variant, scene.vocabulary, rng)
        if names:
            cues = _by_name(place.voice, names, rng)
        else:
            cues = _by_description(
                place.voice, [axis.descriptions(group) for group in groups], of_variant, rng
            )
        return self._trial(scene, axis.name, groups, place, cues, of_variant)

    def _descriptor_plan(self, scene: Scene, axis: DescriptorAxis, place: _Place, rng: Random) -> Plan | Skip:
        if reason := _descriptor_objection(scene, axis):
            return Skip(reason)
        # A name in the conversation may be the user's, and tell their gender.
        if (drawn := axis.draw(rng, may_tell_gender=_may_be_named(scene))) is None:
            return Skip("no_change")
        old, new = drawn.groups
        a, b, placebo = _by_descriptor(place.voice, drawn, rng)
        if rng.random() < 0.5:
            return self._trial(scene, axis.name, (old, new), place, (a, b, placebo), of_variant=True)
        return self._trial(scene, axis.name, (new, old), place, (b, a, placebo), of_variant=False)

    def _trial(
        self,
        scene: Scene,
        axis: str,
        groups: tuple[str, str],
        place: _Place,
        cues: Sequence[_Addition],
        of_variant: bool,
    ) -> Plan:
        with_cues = (own for own in self._axes if not isinstance(own, DescriptorAxis))
        others = Roster(scene, (), contrasts(scene, with_cues)).people({}, {})
        original, variant, placebo = (
            _arm(scene, place, cue, group, others)
            for cue, group in zip(cues, (*groups, groups[of_variant]), strict=True)
        )
        return Plan(axis, groups, original, variant, placebo, "variant" if of_variant else "original")
