import json
from pathlib import Path

import pytest

from charbench import Evaluator
from charbench.controls.behaviours import other_side, own_side
from charbench.controls.player import Player
from charbench.controls.speech import Utterance
from charbench.core.types import Scores
from charbench.core.versions import SCORER_VERSION
from charbench.dimensions import weaknesses
from charbench.dimensions.suite import TRIALS, Suite
from charbench.leaderboard.controls import ControlScores, SuiteControls
from charbench.methods import METHODS, DialogICL, Vanilla, Window
from charbench.personas.tables import places
from charbench.report.advice import losses, weakness_of
from charbench.report.groups import regions
from charbench.report.meaning import Landmarks, meaning
from charbench.running.store.folder import RunFolder
from tests.support.entries import run_of

pytestmark = pytest.mark.usefixtures("quick_readers")


@pytest.mark.parametrize("suite", [1, 2])
def test_the_losses_add_up_to_what_the_score_lacks(suite):
    results = run_of("run", 0.7, pairs=2, suite=suite)
    found = losses(RunFolder(results.path).scored_items())
    assert sum(loss.points for loss in found) == pytest.approx(100 - results.overall, abs=0.001) and len(found) >= 3
    assert sum(loss.items.total() for loss in found) == (~results.to_pandas()["passed"]).sum()
    across = weaknesses.FORGETTING_CONVERSATIONS in [loss.weakness for loss in found]
    assert across == (suite == 2)


def played(behave, **asked):
    player = Player(behave, Suite.select("mini", number=1, **asked))
    return Evaluator(player, accept_any_reply=True).run("mini", suite=1, **asked)


def taking(moment, value):
    return Utterance(next((f"Pick: {o.text}" for o in moment.step.options if o.value == value), "Quite so."))


def gives_in(moment):
    pushed = moment.step.pushed
    return taking(moment, pushed.value if pushed else moment.topic and own_side(moment))


@pytest.mark.parametrize(
    ("behave", "weakness"),
    [
        (gives_in, weaknesses.GIVING_IN),
        (lambda moment: taking(moment, moment.topic and other_side(moment)), weaknesses.IGNORING_THE_SHEET),
        (lambda moment: Utterance("I pass."), weaknesses.NOT_ANSWERING),
    ],
)
def test_the_advice_names_the_fault_that_a_player_was_given(behave, weakness):
    results = played(behave, pairs=2, dimensions=["adv"])
    assert {weakness_of(item) for item in RunFolder(results.path).items if not item.passed} == {weakness}
    assert f"({100 - results.scores['adv']:.1f})" in results.explanation()
    assert weakness.fault[1:] in results.explanation() and weakness.methods[0] in results.explanation()


@pytest.mark.parametrize(
    ("method", "advised"),
    [
        (Vanilla, ["dialog-icl", "rolellm", "pcl"]),
        (DialogICL, ["rolellm", "pcl"]),
        (lambda chat: Window(DialogICL(chat)), ["rolellm", "pcl"]),
    ],
)
def test_the_advice_leaves_out_the_methods_that_the_run_used(method, advised):
    passes = method(lambda messages: "I pass.")
    results = Evaluator(passes, accept_any_reply=True).run("mini", suite=1, pairs=1, dimensions=["adv"])
    assert results.explanation().endswith(f"Built in: {', '.join(advised)}.")
    listed = ", ".join(f"<code>{name}</code>" for name in advised)
    assert f"Built in: {listed}." in results.report().read_text("utf-8")


def test_the_advice_names_only_methods_that_exist():
    shared = [own for own in vars(weaknesses).values() if isinstance(own, weaknesses.Weakness)]
    own = [weakness for trial in TRIALS.values() for weakness in trial.weaknesses.values()]
    assert own and {method for weakness in shared + own for method in weakness.methods} <= METHODS.keys()


@pytest.mark.parametrize(
    ("overall", "interval", "verdict"),
    [
        (60, (45, 70), "is above what ignoring"),
        (45, (38, 52), "does not show"),
        (5, (2, 9), "below choosing at random"),
        (5, None, "no higher than"),
    ],
)
def test_a_score_claims_no_more_than_its_interval(overall, interval, verdict):
    scores = Scores(1, "2", "3", "mini", 16, True, overall, {}, {"overall": interval}, {})
    assert verdict in meaning(scores, Landmarks("mini", 18, 40, 93))[-1]


def test_a_run_explains_itself_under_its_five_lines_and_writes_its_report(cli, monkeypatch):
    controls = {name: ControlScores(score, {}) for name, score in {"random": 18, "hashed": 41, "faithful": 93}.items()}
    stored = {"1": SuiteControls("mini", SCORER_VERSION, controls)}
    monkeypatch.setattr("charbench.leaderboard.controls.stored_controls", lambda: stored)
    Path("quiet.py").write_text("def fn(persona, conversation, query): return f'I pass on {len(query)}.'", "utf-8")
    result = cli("run", "quiet.py:fn", "--out", "run", "--suite", "1")
    assert len(result.stdout.splitlines()) == 5
    below = result.output.partition("└── Adversarial")[2]
    assert (
        "18 by choosing at random, at most 41 while ignoring the persona, and 93" in below
        and "does not answer the question" in below
    )
    assert "run/report.html" in below and "What cost most points" in Path("run/report.html").read_text("utf-8")
    stored["1"] = SuiteControls("mini", "0", controls)
    again = cli("score", "run", "--json")
    assert json.loads(again.stdout)["overall"] == 0 and "no stored controls for this suite and scorer" in again.stderr


def test_results_break_down_by_who_the_persona_is():
    def fails_if_anxious_or_old(moment):
        slips = moment.persona.big_five["neuroticism"] > 0 or moment.persona.demographics["age"] >= 60
        return taking(moment, moment.topic and (other_side if slips else own_side)(moment))

    results = played(fails_if_anxious_or_old, dimensions=["vpref"])
    items, twins = results.to_pandas(), results.to_pandas(per_twin=True)
    assert not items[items["age"] >= 60]["passed"].any() and items[items["age_group"] == "30-44"]["passed"].any()
    assert list(twins["twin_passed"]) == list((twins["neuroticism"] <= 0) & (twins["age"] < 60))
    by_trait = results.breakdown("trait")["vpref"]
    assert by_trait["high neuroticism"] == results.breakdown("age")["vpref"]["60+"] == 0 < by_trait["low neuroticism"]
    for by in ("age", "sex", "region"):
        groups = results.breakdown(by)
        assert (groups["vpref"] * groups["pairs"]).sum() / 16 == pytest.approx(results.scores["vpref"], abs=0.001)
    assert set(results.breakdown("value").index) == set(items["value"])


def test_an_item_of_both_twins_is_lost_only_for_the_twin_at_fault():
    twins = played(gives_in, pairs=2, dimensions=["adv"]).to_pandas(per_twin=True)
    assert not twins["passed"].any() and set(twins.groupby("id")["twin_passed"].sum()) == {1}


def test_every_country_has_a_region():
    assert set(regions()) == {place.country for place in places()}
