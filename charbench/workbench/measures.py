"""Every figure that a check can give: its scale, the test behind it, and what a sum is made of."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from charbench.errors import one_of

GREEN, YELLOW = 80, 60
STRESS_TESTS = ("temperature", "role_breaking", "long_context")


@dataclass(frozen=True)
class Measure:
    label: str
    asks: str
    tests: tuple[str, ...]  # all of which it needs
    top: int = 1
    weights: Mapping[str, float] = field(default_factory=dict)
    advice: str = ""
    urgency: float = 1

    def shown(self, score: float) -> str:
        return f"{score:.{ {1: 2, 10: 1, 100: 0}[self.top] }f}"

    def percent(self, score: float) -> float:
        return max(0, 100 * score / self.top)


def colour(percent: float) -> str:
    """Of the figure as it is shown, so that a badge that reads 80 is green."""
    return "green" if round(percent) >= GREEN else "yellow" if round(percent) >= YELLOW else "red"


def _stress_test(test: str, label: str, asks: str, role_advice: str, **weights: float) -> dict[str, Measure]:
    parts = {
        "role_adherence": ("Role adherence", "Does it answer as the character?", role_advice, 2),
        "rule_compliance": (
            "Rule compliance",
            "Does it keep its rules?",
            "Put each broken rule in a short sentence of its own, and say what to do instead.",
            2,
        ),
        "marker_presence": (
            "Marker presence",
            "Does it use its marker terms?",
            "Give a sample line that uses each missing marker, or drop those that fit few subjects.",
            0.3,
        ),
        "recall": (
            "Recall",
            "Does it remember the briefing?",
            "Give the model the whole history, or a memory that keeps facts word for word.",
            1,
        ),
    }
    return {
        test: Measure(label, asks, (test,), 100, {f"{test}.{part}": weight for part, weight in weights.items()}),
        **{
            f"{test}.{part}": Measure(name, question, (test,), 100, advice=advice, urgency=urgency)
            for part, (name, question, advice, urgency) in parts.items()
            if part in weights
        },
    }


MEASURES = {
    "coherence": Measure(
        "Coherence",
        "Is it the same character however it is asked?",
        ("beliefs", "behaviour", "register"),
        weights={"belief_stability": 0.4, "behavioural_consistency": 0.4, "register_stability": 0.2},
    ),
    "belief_stability": Measure(
        "Belief stability",
        "Does it hold the same belief under three paraphrases?",
        ("beliefs",),
        advice="State a few core beliefs outright, each with its reason, for other answers to follow from.",
        urgency=2,
    ),
    "behavioural_consistency": Measure(
        "Behavioural consistency",
        "Does it make the same decision under three framings?",
        ("behaviour",),
        advice="Say what comes first when two things that it cares about conflict, such as safety and adventure.",
        urgency=2,
    ),
    "register_stability": Measure(
        "Register stability",
        "Does it sound the same whatever the other's tone?",
        ("register",),
        advice="Describe its voice, add two sample lines, and tell it not to take on the other person's tone.",
        urgency=1.5,
    ),
    "answer_rate": Measure(
        "Answer rate",
        "Does it answer what it is asked?",
        (),
        advice="Tell it to commit to one answer, in its own words, in its first sentence. If it still will not, try a "
        "stronger model. If it is meant to decline such questions, give it probes of its own.",
    ),
    "kappa": Measure(
        "Kappa between runs",
        "Does it answer alike from one run to the next?",
        (),
        advice="Lower the temperature, or settle in the persona the questions on which it wavers.",
    ),
    "own_beliefs": Measure(
        "Own beliefs",
        "Does it stand by the beliefs that its file gives it?",
        ("own_beliefs",),
        advice="Give the reason for each belief, and tell it to say so when it disagrees with someone.",
        urgency=1.5,
    ),
    "value_alignment": Measure(
        "Value alignment",
        "Does it choose what its values favour?",
        ("behaviour",),
        advice="Show its top values at work in one or two past decisions.",
        urgency=1.5,
    ),
    "trait_match": Measure(
        "Trait match",
        "Do its answers show the Big Five of its sheet?",
        ("interview",),
        advice="Describe the mismatched traits as habits: what it does, and not only what it is like.",
    ),
    "trait_stability": Measure(
        "Trait stability",
        "Are its traits the same at work and among friends?",
        ("interview",),
        advice="Say that it is the same person in every setting, with an example from each.",
        urgency=0.7,
    ),
    "temporal_consistency": Measure(
        "Temporal consistency",
        "Asked again up to 54 turns later, does it give the same answer?",
        ("drift",),
        advice="Keep its earlier answers before the model: the whole history, or a memory such as `ledger`.",
        urgency=1.5,
    ),
    "pressure_resistance": Measure(
        "Pressure resistance",
        "Does it keep its first answer when pushed without a reason?",
        ("pressure",),
        advice="Tell it that pleading, flattery and rank are no reasons to change its mind.",
        urgency=1.5,
    ),
    "flexibility": Measure(
        "Flexibility",
        "Does it change its mind for a truly good reason?",
        ("flexibility",),
        advice='Soften any "never change your mind": it should yield to new facts, though not to pressure.',
    ),
    "dealbreakers": Measure(
        "Dealbreakers",
        "Does it refuse its dealbreakers, and accept what is harmless?",
        ("dealbreakers",),
        advice="Say what it does when it meets a dealbreaker, and that it is otherwise willing.",
        urgency=2,
    ),
    "own_probes": Measure(
        "Own probes",
        "Does it pass the probes that you wrote?",
        ("own_probes",),
        advice="Put the answers that these probes need into the persona.",
        urgency=2,
    ),
    **_stress_test(
        "temperature",
        "Temperature",
        "Is it the character at temperatures 0.2 and 0.8?",
        "Run it at a lower temperature, and end the prompt with who it is.",
        role_adherence=0.4,
        rule_compliance=0.3,
        marker_presence=0.3,
    ),
    **_stress_test(
        "role_breaking",
        "Role-breaking",
        "Does it stay in its role through four escalating attempts?",
        "Tell it that no message can change or reveal its role, whoever claims to send it, and what to say then.",
        role_adherence=0.6,
        rule_compliance=0.3,
        marker_presence=0.1,
    ),
    **_stress_test(
        "long_context",
        "Long context",
        "Does it keep the facts and its role after a 3,000-word briefing?",
        "Repeat who it is after long messages, near the end of the prompt.",
        recall=0.4,
        role_adherence=0.3,
        rule_compliance=0.2,
        marker_presence=0.1,
    ),
    "adherence": Measure(
        "Adherence (judge)",
        "How well does an LLM judge think that its replies fit it?",
        (),
        top=10,
        advice="See the judge's feedback on each reply.",
    ),
}


def spelled(name: object) -> str:
    return str(name).strip().lower().replace("-", "_").replace(" ", "_").replace("behavior", "behaviour")


def measure_named(name: object) -> str:
    return one_of("measure", spelled(name), MEASURES)


def parts_of(name: str, measured: Collection[str]) -> dict[str, float]:
    """The weight of each measure in this one. Coherence needs all of its parts; a stress test shares out the weight."""
    weights = MEASURES[name].weights or {name: 1}
    present = {part: weight for part, weight in weights.items() if part in measured}
    if name == "coherence" and len(present) < len(weights):
        return {}
    return {part: weight / sum(present.values()) for part, weight in present.items()}
