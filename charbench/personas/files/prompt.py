"""A system prompt in plain text."""

import re

_OPENING = re.compile(
    r"(?:You are|You['\u2019]re|(?P<named>Your name is|You are (?:called|named))) +"
    r"(?P<name>(?:(?:Dr|Mr|Mrs|Ms|Prof|St)\. )?[\w'\u2019-]+(?: [\w'\u2019-]+){0,3}?)"
    r"(?=[.!](?:\s|$)|[,;:\n\u2014]|$| [(\u2013\u2014-]| and you\b|(?(named) and\b|(?!)))"
)
# Capitals alone do not make a name.
_NOT_A_NAME = re.compile(
    r"\b(an?|the|my|our|your|not|now|very|helpful|friendly|kind|polite|expert|assistant|agent|bot|chatbot|support"
    r"|customer|service|english|french|german|spanish|italian|british|american|chinese|japanese)\b|['\u2019]s\b",
    re.IGNORECASE,
)


def from_prompt(text: str, stem: str) -> dict[str, object]:
    return {"id": stem, "name": _name(text), "description": text, "is_whole_sheet": True}


def _name(text: str) -> str:
    opening = _OPENING.match(re.sub(r'[*"\u201c\u201d]', "", text.strip()[:200].replace("\xa0", " ")))
    name = opening["name"] if opening else ""
    is_capitalised = all(word[0].isupper() for word in name.split()) and not name.isupper()
    return name if is_capitalised and not _NOT_A_NAME.search(name) else ""
