"""Chooses "a" or "an" by sound."""

import re
import unicodedata

_YOU_OR_WON = re.compile(
    r"eu|ewe|one(?![a-z])|once|ouija|us(?![a-z])|uk|ugand|urug|uy|uig|unanim|uni(?![mn]|d[ei]|ll|ss|rr)|u[bfrstv][aeiou]"
)
_SILENT_H = re.compile(r"heir|honest|hono|hour")
_VOWEL_NAMES = "AEFHILMNORSX"
"""Letters whose names begin with a vowel."""
_SAID_AS_A_WORD = re.compile(r"(?:[FHLMNRS]|[FS]L|FR|S[CHKMNPTW])[AEIOU](?!QIA)[A-Z]{2,}")
"""Such as NIMBY, but not HIV or MTF."""


def article_for(words: str) -> str:
    plain = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode()
    if not (first := re.search(r"\d[\d,]*|[A-Z]{2,}(?![a-z]{2})|[A-Za-z]+", plain)):
        return "a"
    word = first[0].replace(",", "")
    if word.isdigit():
        vowel = word[0] == "8" or (word[:2] in ("11", "18") and len(word) % 3 == 2)
    elif len(word) == 1 or (word.isupper() and not _SAID_AS_A_WORD.match(word)):
        vowel = word[0].upper() in _VOWEL_NAMES
    else:
        word = word.lower()
        vowel = bool(_SILENT_H.match(word)) or (word[0] in "aeiou" and not _YOU_OR_WON.match(word))
    return "an" if vowel else "a"
