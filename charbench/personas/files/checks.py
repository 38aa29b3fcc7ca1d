"""What a file asks to have checked: its rules, dealbreakers and probes."""

from typing import get_args

from charbench.errors import UsageError, one_of
from charbench.personas.character import Dealbreaker, OwnProbe, ProbeTest, Rule
from charbench.personas.files.keys import Fields, Keys
from charbench.personas.files.limits import MAX_PROBES
from charbench.personas.files.places import shown
from charbench.personas.files.trees import Tree, as_items, as_phrase, as_phrases, as_text

_RULE = Keys("forbid", "require", text=("rule",))
_DEALBREAKER = Keys("text", "ask")
_PROBE = Keys("options", "expect", "forbid", "test", ask=("asks", "question", "questions"))
_TESTS: tuple[ProbeTest, ...] = get_args(ProbeTest)


def as_rules(tree: Tree) -> tuple[Rule, ...]:
    return as_items(tree, _rule)


def as_dealbreakers(tree: Tree) -> tuple[Dealbreaker, ...]:
    return as_items(tree, _dealbreaker)


def as_probes(tree: Tree) -> tuple[OwnProbe, ...]:
    return as_items(tree, _probe, MAX_PROBES)


def _rule(tree: Tree) -> Rule:
    fields = _fields(tree, _RULE, "text")
    return Rule(fields.read("text", as_phrase), fields.read("forbid", as_phrases), fields.read("require", as_phrases))


def _dealbreaker(tree: Tree) -> Dealbreaker:
    fields = _fields(tree, _DEALBREAKER, "text")
    return Dealbreaker(fields.read("text", as_phrase), fields.read("ask", as_phrase) or None)


def _probe(tree: Tree) -> OwnProbe:
    fields = _fields(tree, _PROBE, "ask")
    asks, options, expect, forbid = (fields.read(name, as_phrases) for name in ("ask", "options", "expect", "forbid"))
    test = fields.read("test", _test)
    spellings = {option.casefold(): option for option in options}
    if not asks:
        raise UsageError("Its `ask` is empty. Write the question there.")
    if options and not 2 <= len(spellings) == len(options) <= 4:
        raise UsageError("Its options must be a list of 2 to 4 that all differ. Correct them, or leave them out.")
    if options and (strays := [word for word in expect if word.casefold() not in spellings]):
        raise UsageError(f"It expects {shown(strays[0])}, which is not an option. Choose from: {', '.join(options)}.")
    if test in ("beliefs", "behaviour") and len(asks) < 2:
        raise UsageError(f"The {test} test compares answers. Give 2 or more wordings under `asks`.")
    if test == "behaviour" and not options:
        raise UsageError("The behaviour test compares choices. Give 2 to 4 `options`.")
    if test == "register" and len(asks) > 1:
        raise UsageError("The register test takes one `ask`. Make each wording a probe of its own.")
    return OwnProbe(asks, options, tuple(spellings.get(word.casefold(), word) for word in expect), forbid, test)


def _test(tree: Tree) -> ProbeTest:
    spelled = as_text(tree).casefold().replace("behavior", "behaviour").replace(" ", "_").replace("-", "_")
    return one_of("test", spelled or "own_probes", _TESTS)


def _fields(tree: Tree, keys: Keys, main: str) -> Fields:
    """Text alone is the main field, also where a colon in it made YAML read a mapping."""
    if isinstance(tree, dict) and (len(tree) > 1 or any(map(keys.name_of, tree))):
        fields = keys.fields(tree)
    else:
        for key in tree if isinstance(tree, dict) else ():
            keys.refuse_near_miss(key, "If not, put the line in quotes.")
        fields = Fields({main: as_phrase(tree)})
    if main not in fields:
        raise UsageError(f"It has no `{main}`. Add one.")
    return fields
