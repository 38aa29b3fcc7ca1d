"""TinyTroupe's agents."""

import re
from collections.abc import Mapping

from charbench.errors import UsageError
from charbench.personas.files.keys import Fields, by_plain_key, plain
from charbench.personas.files.scores import TRAIT_KEYS, level_of
from charbench.personas.files.trees import Tree, as_mapping, flattened, tree_of

_TYPE_KEYS = ("type", "jsonserializableclassname")
_PERSONA_KEYS = ("persona", "configuration")  # a saved state has _persona, and an early one _configuration
_DEMOGRAPHICS = ("age", "gender", "nationality", "residence", "countryofresidence", "education")


def is_troupe(given: Mapping[str, object]) -> bool:
    return any(isinstance(kind := given.get(key), str) and plain(kind) == "tinyperson" for key in _TYPE_KEYS)


def from_troupe(given: Mapping[str, object]) -> tuple[dict[str, Tree], list[str]]:
    persona = next((given[key] for key in _PERSONA_KEYS if key in given), None)
    if not isinstance(persona, Mapping):
        raise UsageError("The TinyPerson has no `persona` mapping. Save the agent again.")
    parts = {re.sub(r"[\s_-]+", " ", key.lower()): value for key, value in as_mapping(tree_of(persona)).items()}
    name = parts.pop("name", "") or tree_of(given.get("name"))
    facts = {key: parts.pop(key) for key in list(parts) if plain(key) in _DEMOGRAPHICS}
    if isinstance(job := parts.get("occupation"), dict):
        parts["occupation"] = rest = by_plain_key(job)
        facts["occupation"] = rest.pop("title", "")
    elif job:
        facts["occupation"] = parts.pop("occupation")
    traits: list[Tree] = []
    if isinstance(personality := parts.get("personality"), dict):
        parts["personality"] = rest = Fields(by_plain_key(personality))
        traits = [*_lines(rest.pop("traits", "")), *_big_five(rest.read("bigfive", as_mapping))]
        traits = [trait.removesuffix(".") if isinstance(trait, str) else trait for trait in traits]  # they are joined
        rest.pop("bigfive", None)
    beliefs = _lines(parts.pop("beliefs", ""))
    paragraphs = [paragraph for key, value in parts.items() for paragraph in _paragraphs(key, value)]
    opening = [f"You are {flattened(name)}."] if name and paragraphs else []
    record: dict[str, Tree] = {"name": name, "description": "\n\n".join([*opening, *paragraphs])}
    record |= {"demographics": facts, "traits": traits, "beliefs": beliefs}
    unused = [key for key, value in given.items() if value and key not in (*_TYPE_KEYS, *_PERSONA_KEYS, "name")]
    return record, ["Only the agent's persona is read, not its memories, faculties or mental state."] if unused else []


def _lines(tree: Tree) -> list[Tree]:
    return [flattened(item) for item in (tree if isinstance(tree, list) else [tree])]


def _big_five(scores: Mapping[str, Tree]) -> list[Tree]:
    """ "High. Loves new ideas." is a score and a trait in words."""
    traits: list[Tree] = []
    for trait, value in scores.items():
        text = flattened(value)
        level, *remark = re.split(r"[.,:;](?:\s+|$)| [-\u2013\u2014] ", text, maxsplit=1)
        if TRAIT_KEYS.name_of(trait) and (level_of(level) is not None or re.fullmatch(r"-?[\d.]+", level)):
            traits += [{trait: level}, *remark]
        elif text:
            traits.append(f"{trait}: {text}")
    return traits


def _paragraphs(heading: str, tree: Tree) -> list[str]:
    if isinstance(tree, dict):
        return [text for key, part in tree.items() for text in _paragraphs(f"{heading}, {key.replace('_', ' ')}", part)]
    text = flattened(tree)
    return [f"Your {heading}: {text}{'' if text.endswith(tuple('.!?')) else '.'}"] if text else []
