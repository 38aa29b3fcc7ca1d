"""All the personas of one file, with one scale and an id each."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from charbench.errors import UsageError
from charbench.personas.character import Character
from charbench.personas.files.card import from_card, is_card
from charbench.personas.files.keys import by_plain_key, plain
from charbench.personas.files.limits import MAX_PERSONAS, MAX_SHEET_CHARACTERS, refuse_over
from charbench.personas.files.own import KEYS, Draft, check_version, draft_of
from charbench.personas.files.places import at, shown
from charbench.personas.files.scores import as_scale, infer_scale
from charbench.personas.files.trees import as_mapping, tree_of
from charbench.personas.files.troupe import from_troupe, is_troupe

_ABOUT_THE_PANEL = (None, "id", "name", "description", "format_version", "scale")


@dataclass(frozen=True)
class Entry:
    """One persona in any format, and what the file around it says."""

    data: object
    place: str = ""
    notes: tuple[str, ...] = ()
    scale: str = ""


def entries_in(document: object, place: str = "") -> Iterator[Entry]:
    """A document is a persona, a list of them, or a mapping with such a list under `personas`."""
    shared = Entry(None)
    if isinstance(document, Mapping) and "personas" in map(plain, document):
        with at(place):
            shared = _shared(document)
        document = shared.data or []
    if isinstance(document, list | tuple):
        for number, data in enumerate(document, 1):
            yield replace(shared, data=data, place=f"{place}: persona {number}".removeprefix(": "))
    else:
        yield replace(shared, data=document, place=place)


def characters_of(entries: Iterable[Entry], stem: str) -> list[Character]:
    listed = list(islice(entries, MAX_PERSONAS + 1))
    refuse_over(MAX_PERSONAS, listed, "personas", "Split it.")
    if not listed:
        raise UsageError("It holds no personas. Add one, with a description.")
    drafts = list(map(_draft, listed))
    unscaled = [draft for draft in drafts if not draft.scale]
    trait_scale, trait_notes = _scale([n for draft in unscaled for n in draft.traits.unscaled()], "trait scores")
    value_scale, value_notes = _scale([n for draft in unscaled for n in draft.values.unscaled()], "value scores")
    characters = []
    for entry, draft, unique_id in zip(listed, drafts, _ids(listed, drafts, stem), strict=True):
        with at(entry.place):
            character = replace(
                draft.character,
                id=unique_id,
                big_five=draft.traits.z_scores(draft.scale or trait_scale),
                value_scores=draft.values.z_scores(draft.scale or value_scale),
                notes=(*draft.character.notes, *(() if draft.scale else (*trait_notes, *value_notes))),
            )
            _check_sheet(character)
        characters.append(character)
    return characters


def _shared(panel: Mapping[str, object]) -> Entry:
    given = by_plain_key(panel)
    check_version(tree_of(given.get("formatversion")))
    others = [str(key) for key in panel if plain(key) not in ("personas", "formatversion", "scale")]
    if misplaced := [key for key in others if KEYS.name_of(key) not in _ABOUT_THE_PANEL]:
        raise UsageError(f"{shown(misplaced[0])} stands beside `personas`. Move it into each persona.")
    notes = (f"Left out, beside `personas`: {', '.join(others)}.",) if others else ()
    return Entry(given["personas"], "", notes, as_scale(tree_of(given.get("scale"))))


def _draft(entry: Entry) -> Draft:
    with at(entry.place):
        if not isinstance(entry.data, Mapping):
            raise UsageError("A persona must be a mapping. Put its text under `description`, or alone in a .txt file.")
        given = by_plain_key(entry.data)
        if is_card(given):
            record, notes = from_card(given)
        elif is_troupe(given):
            record, notes = from_troupe(given)
        else:
            is_wrapped = len(given) == 1 and isinstance(given.get("persona"), Mapping)
            record, notes = as_mapping(tree_of(given["persona"] if is_wrapped else entry.data)), []
        draft = draft_of(record)
    character = replace(draft.character, notes=(*entry.notes, *notes, *draft.character.notes))
    return replace(draft, character=character, scale=draft.scale or entry.scale)


def _scale(numbers: Sequence[float], kind: str) -> tuple[str, tuple[str, ...]]:
    if not numbers:
        return "", ()
    scale = infer_scale(numbers, kind)
    return scale, (f"Read the {kind} on the scale {scale}. Give `scale` if that is wrong.",)


def _ids(entries: Sequence[Entry], drafts: Sequence[Draft], stem: str) -> Iterator[str]:
    taken: dict[str, str] = {}
    for entry, draft in zip(entries, drafts, strict=True):
        if (given := draft.character.id) and taken.setdefault(given, entry.place) != entry.place:
            raise UsageError(f"{entry.place}: The id {shown(given)} is also that of {taken[given]}. Change one.")
    repeats: Counter[str] = Counter()
    for number, draft in enumerate(drafts, 1):
        chosen = base = draft.character.id or draft.character.name or (stem if len(drafts) == 1 else str(number))
        while not draft.character.id and chosen in taken:
            repeats[base] += 1
            chosen = f"{base} {repeats[base] + 1}"
        taken[chosen] = ""
        yield chosen


def _check_sheet(character: Character) -> None:
    sheet = character.persona.sheet
    if sheet in ("", f"You are {character.name}.") and not character.description:
        raise UsageError("The persona has no description. Add one, under `description`.")
    refuse_over(MAX_SHEET_CHARACTERS, sheet, "characters in a sheet", "Shorten it.")
