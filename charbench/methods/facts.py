"""A sheet as separate statements, for methods that retrieve or check them one by one."""

import re

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bSt\.)(?<!\b[DM]r\.)\s+(?=[A-Z\"])")
_VALUE_LINE = re.compile(r"- (?P<value>.+): (?P<amount>(far |a little )?(more|less)|about as much)")
_LABEL = re.compile(r"^(- |Your \w+: )")
_FIRST_PERSON = (
    (r"\b[Yy]ou are\b", "I am"),
    (r"\b[Yy]ou were\b", "I was"),
    (r"\bYou\b|(?<=, )you\b", "I"),
    (r"\b(and|but|that|when|where|while|because|if|so|as|before|after|until|what|which|who|though) you\b", r"\1 I"),
    (r"\byou\b", "me"),
    (r"\byours\b", "mine"),
    (r"\byour(self)?\b", r"my\1"),
    (r"\bYour\b", "My"),
)


def facts_of(sheet: str) -> list[str]:
    """In the sheet's order, so the first says who this is."""
    facts = []
    for line in map(str.strip, sheet.splitlines()):
        if cared := _VALUE_LINE.fullmatch(line):
            than = "as" if cared["amount"] == "about as much" else "than"
            facts.append(f"You care about {cared['value']} {cared['amount']} {than} most people.")
        elif line and not line.endswith(":"):
            facts += _SENTENCE_END.split(_LABEL.sub("", line))
    return facts


def in_first_person(fact: str) -> str:
    for pattern, replacement in _FIRST_PERSON:
        fact = re.sub(pattern, replacement, fact)
    return fact


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(" ".join(text.split()))


def first_sentence(text: str) -> str:
    return sentences(text)[0]
