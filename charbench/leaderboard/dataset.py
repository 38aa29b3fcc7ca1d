"""The personas and the scripts, as a folder that the Hub takes as a dataset."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from charbench.conversations.suite import SPLITS, Suite
from charbench.errors import UsageError
from charbench.personas.export import export
from charbench.report.templating import templates
from charbench.versions import SUITE_VERSION

_SPLITS = [name for name in SPLITS if name != "full"]  # its scripts would take gigabytes


def export_dataset(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if any(not path.name.startswith(".") for path in folder.iterdir()):
        raise UsageError(f"{folder} is not empty. Choose an empty or a new folder.")
    export(folder / "personas.jsonl")
    for split in _SPLITS:
        lines = [json.dumps(script, ensure_ascii=False) + "\n" for script in _scripts(Suite.select(split))]
        (folder / f"scripts-{split}.jsonl").write_text("".join(lines), encoding="utf-8")
    card = templates("charbench.leaderboard").get_template("dataset_card.md")
    (folder / "README.md").write_text(card.render(splits=_SPLITS, suite=SUITE_VERSION), encoding="utf-8")


def _scripts(suite: Suite) -> Iterator[dict[str, Any]]:
    for pair in suite.pairs:
        for script in suite.scripts(pair):
            record: dict[str, Any] = {"pair": pair.index, "persona_ids": [twin.id for twin in pair.twins]}
            record |= asdict(script)
            for probe in record["probes"]:  # a column cannot have other fields in every row
                probe["keys"] = [{"persona_id": twin, "value": value} for twin, value in probe["keys"].items()]
            yield record
