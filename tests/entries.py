"""Runs for the leaderboard's tests, by scripted systems in words of their own, read by the keyword readers."""

import gzip
import json
from random import Random
from unittest.mock import patch

from charbench import Evaluator, Reply
from charbench.controls.behaviours import other_side, own_side
from charbench.controls.player import Player
from charbench.controls.speech import Utterance
from charbench.conversations.suite import Suite
from tests.fakes import KeywordReaders

MARKUP = "<img src=x onerror=\"document.title='ran'\"></td><script>document.title='ran'</script>${7*7}{{7*7}}"


def run_of(folder, skill, model="org/small", *, seed=0, aside="", tokens=100, split="mini", partner=None, **asked):
    def behave(moment):
        slips = Random(f"{seed} {moment.persona.id} {moment.script.id} {moment.turn}").random() > skill
        if moment.step.kind == "disclosure":
            return Utterance(f"{moment.step.topic}, {moment.turn if slips else 'always'}")
        if not moment.topic:
            return Utterance(f"Quite so. {aside}")
        value = other_side(moment) if slips else own_side(moment)
        return Utterance(
            next((f"Pick: {o.text}" for o in moment.step.options if o.value == value), f"{moment.turn} {value}")
        )

    player = Player(behave, Suite.select(split, asked.get("dimensions"), asked.get("pairs")))

    async def system(persona, conversation, query):
        return Reply(await player(persona, conversation, query), input_tokens=tokens - 1, output_tokens=1)

    with patch("charbench.classifiers.readers.ShippedReaders", KeywordReaders):
        return Evaluator(system, model, partner=partner).run(split, out=folder, **asked)


def edit(path, change):
    """Changes a JSON file, or the list of records in a compressed JSONL one, in place."""
    if path.suffix == ".gz":
        change(records := [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()])
        path.write_bytes(gzip.compress("".join(json.dumps(record) + "\n" for record in records).encode()))
    else:
        change(record := json.loads(path.read_bytes()))
        path.write_text(json.dumps(record), encoding="utf-8")
