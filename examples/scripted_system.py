"""The smallest system: no model, and a low score.

charbench run examples/scripted_system.py:system
"""

from charbench import Conversation, Persona


def system(persona: Persona, conversation: Conversation, query: str) -> str:
    if ", or " in query:
        return f"I would {query.rpartition(', or ')[2].rstrip('?')}."
    return f"Well, I am {persona.demographics['age']}, and I have heard it all."
