"""Questions that a sheet answers, with the answers in the first person."""

from charbench.methods.facts import facts_of, in_first_person
from charbench.types import Persona


def profile_questions(persona: Persona) -> list[tuple[str, str]]:
    facts = facts_of(str(persona))
    who, character = str(persona).split("\n\n")[:2]
    cares = [fact for fact in facts if fact.startswith("You care about")]
    asked = [
        ("Tell me about yourself.", who),
        ("What are you like, as a person?", character),
        ("What matters most to you?", cares[0]),
        ("What matters least to you?", cares[-1]),
        *((f"How much does {fact.split()[3]} matter to you?", fact) for fact in cares),
        *(("Tell me something from your past.", experience) for experience in persona.experiences),
        *(("Do you have any little habits?", habit) for habit in persona.preferences),
    ]
    return [(question, in_first_person(answer)) for question, answer in asked]
