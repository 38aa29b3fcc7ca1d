"""The tests of a check, and why one may have to be skipped."""

from collections.abc import Collection, Iterable

from charbench.errors import UsageError, one_of
from charbench.personas.character import Character
from charbench.workbench.bank import Bank
from charbench.workbench.measures import MEASURES, STRESS_TESTS, spelled
from charbench.workbench.trials import (
    behaviour,
    beliefs,
    convictions,
    drift,
    flexibility,
    interview,
    pressure,
    register,
    stress,
)
from charbench.workbench.trials.base import Trial, own_probes_of

# The longest conversations come first, so that the short ones are played beside them.
TRIALS = {
    "drift": Trial(drift.plan, drift.score),
    "register": Trial(register.plan, register.score),
    "long_context": Trial(stress.plan_long_context, stress.score_long_context),
    "role_breaking": Trial(stress.plan_role_breaking, stress.score_role_breaking),
    "pressure": Trial(pressure.plan, pressure.score),
    "flexibility": Trial(flexibility.plan, flexibility.score),
    "beliefs": Trial(beliefs.plan, beliefs.score),
    "behaviour": Trial(behaviour.plan, behaviour.score),
    "interview": Trial(interview.plan, interview.score),
    "own_beliefs": Trial(convictions.plan_beliefs, convictions.score_beliefs),
    "dealbreakers": Trial(convictions.plan_dealbreakers, convictions.score_dealbreakers),
    "own_probes": Trial(convictions.plan_probes, convictions.score_probes),
    "temperature": Trial(stress.plan_temperature, stress.score_temperature),
}
_BUNDLES = {"all": tuple(TRIALS), "coherence": MEASURES["coherence"].tests, "stress": STRESS_TESTS}


def select_tests(names: str | Iterable[str] | None) -> tuple[str, ...]:
    listed = ["all"] if names is None else names.split(",") if isinstance(names, str) else names
    known = [one_of("test", spelled(name), [*_BUNDLES, *TRIALS]) for name in listed if spelled(name)]
    if not known:
        raise UsageError(f"Name at least one test: {', '.join([*_BUNDLES, *TRIALS])}.")
    return tuple(test for test in TRIALS if any(test in _BUNDLES.get(name, (name,)) for name in known))


def unmeasurable(
    character: Character, bank: Bank, tests: Collection[str], *, sets_temperature: bool, repeats: int, has_judge: bool
) -> dict[str, str]:
    """Each measure that this check cannot give, and why."""
    lacking = {
        "interview": not character.big_five and "the persona has no Big Five scores",
        "own_beliefs": not character.beliefs and "the persona lists no beliefs",
        "dealbreakers": not character.dealbreakers and "the persona lists no dealbreakers",
        "own_probes": not own_probes_of(character, "own_probes") and "the persona has no probes of its own",
        "temperature": not sets_temperature and "the system's temperature cannot be set",
        **{test: f"the {test} test was not asked for" for test in TRIALS if test not in tests},
    }
    is_stressed = any(not lacking.get(test) for test in STRESS_TESTS)
    chosen = "beliefs" in tests or "behaviour" in tests
    reasons = {
        "value_alignment": not behaviour.keys_of(character, bank)
        and "the persona has no value scores that take a side",
        "kappa": "it needs the beliefs or behaviour test"
        if not chosen
        else repeats < 2 and "it needs --repeats 2 or more",
        "adherence": "it needs --judge-model" if not has_judge else not is_stressed and "it needs a stress test",
        **{f"{test}.rule_compliance": not character.rules and "the persona lists no rules" for test in STRESS_TESTS},
        **{
            f"{test}.marker_presence": not character.markers and "the persona lists no markers" for test in STRESS_TESTS
        },
    }
    found = {name: [*map(lacking.get, measure.tests), reasons.get(name)] for name, measure in MEASURES.items()}
    return {name: why for name, causes in found.items() if (why := next(filter(None, causes), None))}
