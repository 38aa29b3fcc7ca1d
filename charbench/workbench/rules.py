"""Which of a persona's rules a reply breaks: to the letter where a rule allows it, or else by the judge or by NLI."""

import re
from collections.abc import Callable, Sequence

from charbench.classifiers.text import words
from charbench.models import public
from charbench.personas.character import Rule
from charbench.workbench.hearing import terms_in, without_saying_ai
from charbench.workbench.judge import Verdict
from charbench.workbench.style import count_sentences

_SURE = 0.97  # chosen on the dev rules of benchmarks/workbench_readers.py
_BAN = re.compile(
    r"(?:you )?(?:(?:must|should|may|will|are to) )?(?:never|not|do not|don['\u2019]t|mustn['\u2019]t|no|avoid)\s+",
    re.I,
)
_QUOTED = r"[\"\u201c]([^\"\u201d]+)[\"\u201d]|(?<!\w)['\u2018](.+?)['\u2019](?!\w)"
_SAYING = re.compile(r"(?:say|saying|use|using|mention|mentioning|write)(?: the (?:word|phrase|term)s?)? (?=\W)", re.I)
_NUMBERS = {
    word: at
    for at, word in enumerate(["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 1)
}
_AMOUNT = rf"(?:\d{{1,6}}|{'|'.join(_NUMBERS)})"
_LENGTH = rf" (?P<most>{_AMOUNT}) (?:short )?(?P<unit>word|sentence)s?\b"
_AT_MOST = re.compile(
    rf"\b(?:(?P<under>under|fewer than|less than)|at most|no more than|maximum of|within|to|{_AMOUNT} or){_LENGTH}"
)
_OVER = re.compile(rf"\b(?:more than|longer than|exceed|over){_LENGTH}")
_CONDITION = re.compile(r"\b(?:if|when|whenever|unless|except)\b")
_BANNED_THINGS: dict[str, Callable[[str], object]] = {
    r"(?:use |using )?(?:any )?emojis?": re.compile("[\U0001f300-\U0001faff\u2600-\u27bf]").search,
    r"(?:use |using )?(?:any )?exclamation (?:mark|point)s?": lambda reply: "!" in reply,
    r"(?:say|reveal|admit|mention)(?: that)? you(?: are|'re) an? (?:AI|bot|language model)": (
        lambda reply: without_saying_ai(reply) != reply
    ),
}


def broken_rules(rules: Sequence[Rule], replies: Sequence[str], verdicts: Sequence[Verdict | None]) -> list[list[str]]:
    """For each reply, the text of each rule that it breaks."""
    broken: list[list[str]] = [[] for _ in replies]
    for number, rule in enumerate(rules):
        if breaks := to_the_letter(rule):
            found = [bool(breaks(reply)) for reply in replies]
        else:
            unjudged = [reply for reply, verdict in zip(replies, verdicts, strict=True) if not verdict]
            inferred = _inferred(rule.text, list(dict.fromkeys(filter(str.strip, unjudged))))
            found = [
                number in verdict.broken_rules if verdict else reply in inferred
                for reply, verdict in zip(replies, verdicts, strict=True)
            ]
        for own in (own for own, is_broken in zip(broken, found, strict=True) if is_broken):
            own.append(rule.text)
    return broken


def to_the_letter(rule: Rule) -> Callable[[str], object] | None:
    """A test of whether a reply breaks the rule, if the rule needs no understanding."""
    if rule.forbid or rule.require:
        return lambda reply: terms_in(reply, rule.forbid) or len(terms_in(reply, rule.require)) < len(rule.require)
    banned = rule.text[ban.end() :].rstrip(". ") if (ban := _BAN.match(rule.text)) else ""
    limit = (_OVER if ban else _AT_MOST).search(rule.text.lower())
    if limit and not _CONDITION.search(rule.text.lower()):
        most = (_NUMBERS.get(limit["most"]) or int(limit["most"])) - bool(limit.groupdict().get("under"))
        return lambda reply: _length(reply, limit["unit"]) > most
    if _SAYING.match(banned):
        # What it should say instead is quoted too.
        phrases = [
            a or b for a, b in re.findall(_QUOTED, re.split(r";|[.,] (?:say|use|instead)\b", banned, flags=re.I)[0])
        ]
        return (lambda reply: terms_in(reply, [phrase.strip(".,!") for phrase in phrases])) if phrases else None
    return next((test for thing, test in _BANNED_THINGS.items() if re.fullmatch(thing, banned, re.I)), None)


def _length(reply: str, unit: str) -> int:
    return len(words(reply)) if unit == "word" else count_sentences(reply)


def _inferred(rule: str, replies: Sequence[str]) -> set[str]:
    """Either reading alone gives many false alarms, so both must agree. It misses more than it invents."""
    ban = _BAN.match(rule)
    conduct = f"The speaker does {rule[ban.end() :]}" if ban else f"The speaker {rule}"
    readings = public.nli_relations([(f'The speaker said: "{reply}"', conduct) for reply in replies]) if replies else []
    suspects = [
        reply
        for reply, (label, probability) in zip(replies, readings, strict=True)
        if (label == "entailment" if ban else label == "contradiction" and probability >= _SURE)
    ]
    checks = public.nli_relations([(reply, rule) for reply in suspects]) if suspects else []
    return {
        reply
        for reply, (label, probability) in zip(suspects, checks, strict=True)
        if label == "contradiction" and probability >= _SURE
    }
