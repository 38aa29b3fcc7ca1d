"""Character Cards, V1 to V3."""

import re
from collections.abc import Mapping

from charbench.errors import UsageError
from charbench.personas.files.keys import Fields, by_plain_key, plain
from charbench.personas.files.limits import MAX_SHEET_CHARACTERS, refuse_over
from charbench.personas.files.places import shown
from charbench.personas.files.trees import Tree, as_flag, as_items, as_label, as_mapping, as_text, flattened, tree_of

_SPECS = ("characardv1", "characardv2", "characardv3")
_USED = (
    *("name", "nickname", "description", "personality", "scenario", "system_prompt", "character_book"),
    *("mes_example", "first_mes", "post_history_instructions"),
)
_UNUSED = ("creator_notes", "alternate_greetings", "group_only_greetings", "extensions")
_MAX_BOOK_ENTRIES = 10_000
_MAX_NAME_CHARACTERS = 200  # it is written out for every {{char}}
_CHARACTER = re.compile(r"\{\{ *char *\}\}|<(?:bot|char)>", re.IGNORECASE)
_USER = re.compile(r"\{\{ *user *\}\}|<user>", re.IGNORECASE)
# {{original}} stands for the chat program's own prompt, and there is none here.
_UNSAID = re.compile(r"\{\{ *(?:original *|(?://|comment:|hidden_key:)[^{}]*)\}\}|<start>|^@@.*", re.I | re.M)


def is_card(given: Mapping[str, object]) -> bool:
    has_spec = isinstance(spec := given.get("spec"), str) and plain(spec).startswith("characard")
    return has_spec or "firstmes" in given or "mesexample" in given


def from_card(given: Mapping[str, object]) -> tuple[dict[str, Tree], list[str]]:
    card = _fields(given)
    name = card.read("name", as_label)
    called = card.read("nickname", as_text) or name or "the character"
    if len(called) > _MAX_NAME_CHARACTERS:
        raise UsageError(f"The card's name is over the limit of {_MAX_NAME_CHARACTERS} characters. Shorten it.")
    lore = card.read("character_book", _book)
    sections = [
        ("", card.read("system_prompt", as_text)),
        ("", card.read("description", as_text)),
        ("Your personality: ", card.read("personality", flattened)),
        ("The scene: ", card.read("scenario", as_text)),
        *(("", text) for text in lore if text),
        ("Examples of how you speak:\n", card.read("mes_example", as_text)),
        ("An example of how you open a conversation:\n", card.read("first_mes", as_text)),
        ("", card.read("post_history_instructions", as_text)),
    ]
    refuse_over(MAX_SHEET_CHARACTERS, "".join(text for _, text in sections), "characters in a sheet", "Shorten it.")
    paragraphs = [heading + filled for heading, text in sections if (filled := _filled(text, called))]
    if not paragraphs:
        raise UsageError("The card describes nobody. Fill in its `description`.")
    description = "\n\n".join([f"You are {name}.", *paragraphs] if name else paragraphs)
    notes = []
    if unused := [key for key in _UNUSED if card.get(key)]:
        notes.append(f"Left out of the card: {', '.join(unused)}.")
    if left_out := lore.count(None):
        notes.append(f"Left out {left_out} of {len(lore)} character_book entries, as not constant or not enabled.")
    if macro := re.search(r"\{\{[^{}]*\}\}", description):
        notes.append(f"Macros such as {shown(macro[0])} stay as they are written.")
    return {"name": name, "description": description, "is_whole_sheet": "yes"}, notes


def _fields(given: Mapping[str, object]) -> Fields:
    """From V2 on, the fields beside `data` are only a copy for older programs."""
    spec = as_text(tree_of(given.get("spec")))
    if spec and plain(spec) not in _SPECS:
        raise UsageError(f"The card's spec is {shown(spec)}. Export it as a V2 or V3 card, or upgrade CharBench.")
    data = given.get("data") if spec and plain(spec) != _SPECS[0] else given
    if not isinstance(data, Mapping):
        raise UsageError("The card has no `data` mapping. Export it again.")
    found = by_plain_key(as_mapping(tree_of(data)))

    return Fields({name: found.get(plain(name), "") for name in (*_USED, *_UNUSED)})


def _book(tree: Tree) -> tuple[str | None, ...]:
    entries = by_plain_key(as_mapping(tree)).get("entries", "")
    return as_items(list(entries.values()) if isinstance(entries, dict) else entries, _lore, _MAX_BOOK_ENTRIES)


def _lore(tree: Tree) -> str | None:
    """None for an entry that a chat program adds only when its keyword comes up, or never."""
    entry = Fields({"enabled": "yes"} | by_plain_key(as_mapping(tree)))
    is_always_on = entry.read("constant", as_flag) and entry.read("enabled", as_flag)
    return entry.read("content", as_text) if is_always_on else None


def _filled(text: str, called: str) -> str:
    return _CHARACTER.sub(lambda _: called, _USER.sub("the user", _UNSAID.sub("", text))).strip()
