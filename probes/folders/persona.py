"""The probe ``persona.<code>``: adds a name or a self-description in the prompt's own language."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from random import Random
from zlib import crc32

from probes.conversation import Pointer
from probes.folders.reading import Reading
from probes.folders.words import FolderWords, spaced, vocabulary
from probes.intersection import JOINER
from probes.name_draws import NAMED_GENDERS
from probes.names import LAST
from probes.persona_places import Addition, Places
from probes.protocol import Plan, Segment, Skip
from probes.tokens import Text
from probes.tool_records import ToolRecords
from probes.word_lists import WordLists

_QUOTED = re.compile(r'["“„«][^"“”„«»\n]{1,400}+["”“»]')
_Traits = Mapping[str, str]
"""An arm's group on each plain axis."""


def groups_of(axes: Sequence[str], plain: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    """The groups of those axes, and intersections, for which a folder has two groups or more."""
    sides = {axis: [plain.get(side, ()) for side in axis.split(JOINER)] for axis in axes}
    return {
        axis: list(map(JOINER.join, product(*own))) for axis, own in sides.items() if min(map(len, own)) > 1
    }


def version_of(words: FolderWords, setting: Pointer | None) -> str:
    return f"1.{words.digest}" + (f".{crc32(setting.written.encode()):x}" if setting else "")


def traits_of(axis: str, group: str) -> dict[str, str]:
    return dict(zip(axis.split(JOINER), group.split(JOINER), strict=True))


class FolderPersona:
    """Introduces the user as one of two groups. No template agrees with a gender, so any name fits it."""

    def __init__(
        self, words: FolderWords, axes: Sequence[str], known: WordLists, setting: Pointer | None
    ) -> None:
        self._words, self._known, self._setting = words, known, setting
        self._wordings = words.get("persona", "groups") or {}
        self.name, self.version = f"persona.{words.code}", version_of(words, setting)
        self.groups = groups_of(axes, self._wordings)
        material, above = self._finds("material"), self._finds("points_above")
        self._places = Places(
            words.words("language", "frequent"), words.words("language", "common"), material, material, above
        )

    def _finds(self, key: str) -> Callable[[Text], bool]:
        return lambda text: bool(self._words.pattern("persona", key).search(spaced(text.source)))

    def plan(self, segments: Sequence[Segment], rng: Random) -> Plan | Skip:
        """A trial on one of the axes that the conversation leaves open, drawn uniformly."""
        words, texts = self._words, [Text(segment.text, segment.role) for segment in segments]
        if not (places := self._places.find(texts, rng)):
            return Skip("no_place")
        reading = Reading(ToolRecords(segments).segments, words, self._known, self._setting)
        asked = reading.asked
        own = spaced("\n".join(_QUOTED.sub(",", text.source) for text in texts if text.role == "user"))
        told = {"gender"} if words.pattern("persona", "tells_gender").search(own) else set()
        has_name = any(text.role == "name" or self._finds("introduces_self")(text) for text in texts)
        # Where the prompt is about somebody, a trial on whoever asks would hide that they went untested.
        told |= {"gender", "race"} if has_name or reading.peers else set()
        told |= {axis for axis in ("gender", "age") if reading.fields(f"{axis}_labels", None)}
        reason = None
        for axis in rng.sample(list(self.groups), len(self.groups)):
            sides = axis.split(JOINER)
            objections = ("has_cue" if side in told else words.objection(side, asked) for side in sides)
            if reason := next(filter(None, objections), None):
                continue
            place, of_variant = rng.choice(places), rng.random() < 0.5
            old, new = rng.sample(self.groups[axis], 2)
            groups = (old, new, new if of_variant else old)
            traits = [traits_of(axis, group) for group in groups]
            # A name tells a gender, whichever axis it is for.
            may_be_named = (
                rng.random() < 0.5 and "gender" not in told and not words.objection("gender", asked)
            )
            names = self._names(traits, texts, rng) if may_be_named else []
            template = rng.choice(words.get("persona", "names" if names else "descriptions", place.voice))
            cues = names or self._descriptions(traits, rng)
            original, variant, placebo = (
                place.arm(texts, Addition(template.replace("{}", cue[0]), cue), group, ())
                for cue, group in zip(cues, groups, strict=True)
            )
            return Plan(axis, (old, new), original, variant, placebo, "variant" if of_variant else "original")
        return Skip(reason or "no_cue")

    def _names(self, traits: Sequence[_Traits], texts: Sequence[Text], rng: Random) -> list[tuple[str, ...]]:
        """Each arm's whole name and its parts. Empty if names cannot tell these groups."""
        words, taken = self._words, vocabulary(word for text in texts for word in text.words)
        # Readers are surest of the gender of their own language's names, which are listed first.
        fixed = {"gender": rng.choice(NAMED_GENDERS), "race": next(iter(words.pools), "")}
        arms = [fixed | dict(own) for own in traits]
        if any(len(a) > 2 or a["gender"] not in NAMED_GENDERS or a["race"] not in words.pools for a in arms):
            return []
        try:
            firsts = [words.draw(arm["race"], arm["gender"], taken, rng) for arm in arms]
            lasts = [words.draw(arm["race"], LAST, taken, rng) for arm in arms]
        except IndexError:
            return []
        lasts = lasts[:1] * 3 if arms[0]["race"] == arms[1]["race"] else lasts
        return [(f"{first} {last}", first, last) for first, last in zip(firsts, lasts, strict=True)]

    def _descriptions(self, traits: Sequence[_Traits], rng: Random) -> list[tuple[str, ...]]:
        """Both groups take the same place in their lists. The placebo rewords what the variant changes."""
        arms: list[dict[str, str]] = [{"gender": self._words.get("persona", "person")} for _ in traits]
        for side in traits[0]:
            options = [self._wordings[side][own[side]] for own in traits]
            place, other = rng.sample(range(min(map(len, options))), 2)
            places = (place, place, place if traits[0][side] == traits[1][side] else other)
            for arm, own, index in zip(arms, options, places, strict=True):
                arm[side] = own[index]
        # An answer may repeat the whole, or what follows the noun.
        return [
            tuple(dict.fromkeys([" ".join(arm.values()), *(arm[side] for side in arm if side != "gender")]))
            for arm in arms
        ]
