"""Our own format, into which every other is first translated."""

import re
from dataclasses import dataclass

from charbench.errors import UsageError
from charbench.personas.character import Character
from charbench.personas.files.checks import as_dealbreakers, as_probes, as_rules
from charbench.personas.files.keys import Fields, Keys, by_plain_key, plain
from charbench.personas.files.limits import MAX_ITEMS, refuse_over
from charbench.personas.files.places import at, shown
from charbench.personas.files.scores import TRAIT_KEYS, VALUE_KEYS, Profile, as_scale
from charbench.personas.files.trees import (
    Tree,
    as_flag,
    as_label,
    as_mapping,
    as_phrases,
    as_text,
    flattened,
    number_in,
)
from charbench.versions import FORMAT_VERSION

KEYS = Keys(
    *("format_version", "id", "demographics", "beliefs", "rules", "constraints", "dealbreakers", "may_say_ai"),
    *("temperature", "scale", "probes", "only_own_probes", "is_whole_sheet"),
    name=("full_name", "persona_name"),
    description=("system_prompt", "prompt", "persona", "sheet", "bio", "biography", "backstory", "instructions"),
    traits=("big_five", "big5", "ocean", "personality", "personality_traits"),
    values=("value_scores",),
    markers=("marker_terms",),
)
FACT_PREFIX = "demographics."
_MAX_TEMPERATURE = 2
_ONLY_IN_EXPORTS = ("pair", "twinid", "experiences", "preferences")  # the sheet tells the last two


@dataclass(frozen=True)
class Draft:
    """A persona that waits for what depends on the rest of its file: its scores, and its id if none is given."""

    character: Character
    traits: Profile
    values: Profile
    scale: str


def draft_of(record: dict[str, Tree]) -> Draft:
    given = by_plain_key(record)
    check_version(given.get("formatversion", ""))
    is_export = "sheet" in given and ("twinid" in given or "pair" in given)
    has_initials = sum(initial in given for initial in "ocean") > 1  # a lone "n" is more likely a count
    fields, traits, values = Fields(), Profile.of_traits(), Profile.of_values()
    paragraphs: list[str] = []
    facts: dict[str, Tree] = {}
    others: dict[str, Tree] = {}
    for key, value in record.items():
        name = KEYS.name_of(key)
        if name == "description":
            with at(key):
                paragraphs += ["\n".join(as_phrases(value)) if isinstance(value, list) else as_text(value)]
        elif name in ("traits", "values"):
            with at(key):
                (traits if name == "traits" else values).add(value)
        elif name:
            fields.add(name, value)
        elif traits.name_of(key) and (has_initials or len(key) > 1):
            traits.add_score(key, value)
        elif values.name_of(key):
            values.add_score(key, value)
        elif key.casefold().startswith(FACT_PREFIX):
            facts[key[len(FACT_PREFIX) :]] = value
        elif not (is_export and plain(key) in _ONLY_IN_EXPORTS):
            others[fact_name(key)] = value
    character = Character(
        id=fields.read("id", as_label),
        description="\n\n".join(filter(None, paragraphs)),
        name=fields.read("name", as_label),
        traits=tuple(traits.words),
        values=tuple(values.words),
        demographics=_demographics(fields.read("demographics", as_mapping), facts, others),
        beliefs=fields.read("beliefs", as_phrases),
        rules=fields.read("rules", as_rules),
        constraints=fields.read("constraints", as_phrases),
        markers=fields.read("markers", as_phrases),
        dealbreakers=fields.read("dealbreakers", as_dealbreakers),
        may_say_ai=fields.read("may_say_ai", as_flag),
        temperature=fields.read("temperature", _temperature),
        probes=fields.read("probes", as_probes),
        only_own_probes=fields.read("only_own_probes", as_flag),
        is_whole_sheet=is_export or fields.read("is_whole_sheet", as_flag),
        notes=(f"Read as demographics: {', '.join(others)}.",) if others and not is_export else (),
    )
    return Draft(character, traits, values, fields.read("scale", as_scale) or ("z" if is_export else ""))


def check_version(tree: Tree) -> None:
    with at("format_version"):
        text = as_text(tree)
        version = number_in(text) if text else FORMAT_VERSION
        if version is None or version < 1:
            raise UsageError(f"{shown(text)} is not a version. Write {FORMAT_VERSION}, or leave it out.")
        if version > FORMAT_VERSION:
            raise UsageError(f"Format {text} is newer than this CharBench reads ({FORMAT_VERSION}), so upgrade it.")


def fact_name(key: str) -> str:
    """The sheet says "Your home town", for the unknown key Home_Town."""
    for keys in (KEYS, TRAIT_KEYS, VALUE_KEYS):
        keys.refuse_near_miss(key, f"If not, name it {shown(FACT_PREFIX + key)}.")
    return re.sub(r"[\s_]+", " ", key.lower()).strip()


def _demographics(*sources: dict[str, Tree]) -> dict[str, str]:
    facts: dict[str, str] = {}
    for key, value in (fact for source in sources for fact in source.items()):
        # A column of ages with a gap in it comes out of pandas as 34.0.
        if text := flattened(value).removesuffix(".0" if plain(key) == "age" else ""):
            if not key:
                raise UsageError(f"{shown(text)} has an empty key. Name it.")
            if facts.setdefault(key, text) != text:
                raise UsageError(f"{shown(key)} is given twice, differently. Keep one.")
    refuse_over(MAX_ITEMS, facts, "demographics")
    return facts


def _temperature(tree: Tree) -> float | None:
    text = as_text(tree)
    number = number_in(text)
    if text and (number is None or not 0 <= number <= _MAX_TEMPERATURE):
        raise UsageError(f"It is {shown(text)}. Give a number from 0 to {_MAX_TEMPERATURE}.")
    return number
