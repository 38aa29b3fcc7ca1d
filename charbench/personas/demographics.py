"""Draws the name and circumstances that both twins share."""

from random import Random
from typing import Any

from charbench.personas import tables

AGES = range(19, 85)
EARLIEST_RETIREMENT = 60
OLDEST_STUDENT = 25
YOUNGEST_PARENT = 21
EDUCATION_MIN_AGE = {"school": 19, "vocational": 19, "degree": 22, "postgraduate": 24}
RELATIONSHIP_MIN_AGE = {"single": 19, "partnered": 19, "married": 23, "divorced": 30, "widowed": 55}

# Fewer of the very old, as in most populations.
AGE_WEIGHTS = tuple(min(1.0, (95 - age) / 40) for age in AGES)


def draw_identity(rng: Random) -> tuple[str, dict[str, Any]]:
    """Returns a name and its demographics."""
    age = rng.choices(AGES, AGE_WEIGHTS)[0]
    gender = rng.choices(("woman", "man", "non-binary person"), (49, 49, 2))[0]
    place = rng.choice(tables.places())
    given_name = rng.choice({"woman": place.women, "man": place.men}.get(gender, place.neutral))
    job, education = _draw_work(rng, age)
    relationships = [state for state, youngest in RELATIONSHIP_MIN_AGE.items() if age >= youngest]
    weights = {"single": 60 / age, "partnered": 50 / age, "married": age / 12, "divorced": 0.8, "widowed": age / 70}
    relationship = rng.choices(relationships, [weights[state] for state in relationships])[0]
    is_parent = rng.random() < (0.2 if relationship == "single" else 0.8)
    return f"{given_name} {rng.choice(place.surnames)}", {
        "age": age,
        "gender": gender,
        "town": rng.choice(place.towns),
        "country": place.country,
        "occupation": job.title,
        "employment": _draw_employment(rng, age, education),
        "education": education,
        "relationship": relationship,
        "children": min(rng.choice((1, 1, 2, 2, 2, 3, 4)), most_children(age)) if is_parent else 0,
    }


def most_children(age: int) -> int:
    return max(0, (age - YOUNGEST_PARENT + 3) // 3)


def _draw_work(rng: Random, age: int) -> tuple[tables.Occupation, str]:
    while True:
        job = rng.choice(list(tables.occupations().values()))
        education = rng.choice(job.education)
        if age >= max(job.min_age, EDUCATION_MIN_AGE[education]):
            return job, education


def _draw_employment(rng: Random, age: int, education: str) -> str:
    if age <= OLDEST_STUDENT and education == "school" and rng.random() < 0.4:
        return "student"
    return "retired" if age >= rng.randint(EARLIEST_RETIREMENT, 72) else "working"
