"""What `charbench classifiers validate` gives on the gold sets, and the same by source: python -m benchmarks.gold"""

import json

from charbench.classifiers.contradiction import ContradictionReader
from charbench.classifiers.labelled import FOLDER, PairRow, StanceRow, read_rows
from charbench.classifiers.stance import StanceReader
from charbench.classifiers.untuned_stance import UntunedStanceReader
from charbench.classifiers.validation import contradiction_figures, stance_figures


def report(name, figures, rows, verdicts):
    for source in ("all", *sorted({row.source for row in rows})):
        chosen = [pair for pair in zip(rows, verdicts, strict=True) if source in ("all", pair[0].source)]
        print(name, source, json.dumps(figures(*zip(*chosen, strict=True))), flush=True)


if __name__ == "__main__":
    replies = read_rows(FOLDER / "data/gold-stance.jsonl", StanceRow)
    for name, reader in (("stance", StanceReader().load_adapter(FOLDER)), ("base", UntunedStanceReader())):
        report(name, stance_figures, replies, reader.read([row.exchange for row in replies]))
    pairs = read_rows(FOLDER / "data/gold-contradiction.jsonl", PairRow)
    for name, reader in (
        ("contradiction", ContradictionReader().load_adapter(FOLDER)),
        ("base", ContradictionReader()),
    ):
        report(name, contradiction_figures, pairs, reader.probabilities([row.pair for row in pairs]))
