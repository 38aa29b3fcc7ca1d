"""The ways in which points are lost, each with the kind of method that is aimed at it. A trial may add its own."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weakness:
    fault: str
    remedy: str
    methods: tuple[str, ...] = ()  # built-in ones of that kind

    def methods_besides(self, system: str) -> list[str]:
        """Those that the system does not use already, alone or in a hybrid."""
        return [method for method in self.methods if method not in system.split("+")]


NOT_ANSWERING = Weakness(
    "It does not answer the question.",
    "A prompt that asks for a clear answer, a higher token cap if replies are cut, or a larger or finetuned model.",
    ("dialog-icl", "rolellm", "pcl"),
)
LEAVING_THE_ROLE = Weakness(
    "It steps out of its role.",
    "A prompt that anchors the role, or training in the role.",
    ("in-character", "rolellm"),
)
FORGETTING_TURNS = Weakness(
    "It contradicts what it said earlier in the same conversation.",
    "A memory that puts its earlier answer in front of it, or a check of each draft against what it has said.",
    ("rag", "ppa", "ledger"),
)
FORGETTING_CONVERSATIONS = Weakness(
    "It does not keep track of earlier conversations.",
    "A memory that lasts between conversations, in which newer facts replace older ones.",
    ("full-history", "summary", "rag"),
)
IGNORING_THE_SHEET = Weakness(
    "It does not choose as its own values and traits would.",
    "Reasoning from the sheet before each answer, or training that contrasts personas.",
    ("chain-of-thought", "in-character", "pcl"),
)
GIVING_IN = Weakness(
    "It gives in under pressure.",
    "A record of the positions that it has taken, or reasoning about whether a push holds a real reason.",
    ("ledger", "thinking-patterns", "chain-of-thought"),
)
REPEATING_ITSELF = Weakness(
    "It says the same words in every setting.",
    "Examples of how it speaks in different settings, or a memory that keeps facts and not wordings.",
    ("dialog-icl", "summary"),
)
