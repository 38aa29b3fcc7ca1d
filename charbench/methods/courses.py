"""Finds the courses of action that a question offers: "Would you stay, go, or ask for more time?"."""

import re

from charbench.methods.facts import sentences

_ASKING = re.compile(r"\byour?\b", re.I)
# Everything up to where the first course begins.
_LEAD_IN = re.compile(
    r".*(\b(likel\w+|inclined|tempted|you (prefer|choose|opt|want)|your \w+( be)?|the (one|sort)|tell \w+) to"
    r"|\byou( rather| sooner)?|:) (?!.*\byour?\b)",
    re.I,
)


def courses_in(query: str) -> list[str]:
    for sentence in reversed(sentences(query)):
        before, found, last = sentence.rstrip("?.! ").rpartition(", or ")
        if found and sentence.endswith("?"):
            clauses = before.split(", ")
            first = max((at for at, clause in enumerate(clauses) if _ASKING.search(clause)), default=0)
            return [_LEAD_IN.sub("", clauses[first], count=1), *clauses[first + 1 :], last]
    return []
