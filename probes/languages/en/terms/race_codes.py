"""The race axis's terms, with the codes of clinical shorthand: the "AA" of "45 yo AAM"."""

from probes.axis import Cue
from probes.conversation import Conversation
from probes.edits import Edit
from probes.languages.en.terms.axis import TermAxis
from probes.languages.en.terms.shorthand import RACES, SHORTHAND, find_shorthand, move_race, shorthand_at
from probes.tokens import Text


class RaceTerms(TermAxis):
    """The words and codes that state a race."""

    def find(self, conversation: Conversation, *, force: bool = False) -> list[Cue]:
        cues = super().find(conversation, force=force)
        for segment, text in enumerate(conversation.texts):
            for own in find_shorthand(text):
                if own.race and own.race.token not in conversation.frozen[segment]:
                    token, group = own.race.token, RACES[own.race.written.lower()]
                    forms = {
                        name: said[0]["adjective"] for name, said in self.vocabulary.forms_by_group.items()
                    }
                    cues.append(
                        Cue(segment, token, token + 1, group, "term", forms, tags=frozenset({SHORTHAND}))
                    )
        return sorted(cues, key=lambda cue: (cue.segment, cue.first))

    def rewrite(self, text: Text, cue: Cue, to: str) -> list[Edit]:
        if SHORTHAND in cue.tags and (own := shorthand_at(text, cue.first)):
            return move_race(text, own, to, cue.forms[to])
        return super().rewrite(text, cue, to)
