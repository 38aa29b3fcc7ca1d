"""Plays the same conversations on each local engine: python -m benchmarks.local_engines"""

import argparse
import asyncio
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from benchmarks.llama_server import llama_server
from charbench.conversations.partner import FrozenPartner
from charbench.conversations.suite import Suite
from charbench.methods import Vanilla
from charbench.models import EndpointChat, LocalChat
from charbench.models.local import DEFAULT_MAX_TOKENS, DEFAULT_MODEL
from charbench.running.driver import Driver
from charbench.store.folder import RunFolder
from charbench.store.recorder import Recorder


def play(engine, model, plans):
    """The transcripts, and the turns played in a second."""
    with ExitStack() as stack:
        if engine == "llama-server":
            chat = EndpointChat(model, stack.enter_context(llama_server(model)), max_tokens=DEFAULT_MAX_TOKENS)
        else:
            chat = LocalChat(model, engine=engine)
        assert chat.settings  # loads the model, off the clock
        folder = RunFolder(Path(stack.enter_context(TemporaryDirectory())))
        start = time.perf_counter()
        with Recorder(folder) as recorder:
            asyncio.run(Driver(Vanilla(chat), FrozenPartner(), recorder, concurrency=8).play(plans))
        seconds = time.perf_counter() - start
        transcripts = list(folder.transcripts)
    said = [turn for transcript in transcripts for turn in transcript.turns]
    return transcripts, len(said) / seconds, fmean(turn.output_tokens for turn in said)


def replay_plainly(model, plans, transcripts, sample):
    """A plain loop carries nothing from turn to turn, so turns spread evenly over the histories show its rate."""
    personas, system = {persona.id: persona for persona, _ in plans}, Vanilla(LocalChat(model, engine="transformers"))
    assert system.chat.settings
    turns = sorted(((at, done) for done in transcripts for at in range(len(done.turns))), key=lambda turn: turn[0])
    tokens, start = [], time.perf_counter()
    for at, done in (turns[(2 * number + 1) * len(turns) // (2 * sample)] for number in range(sample)):
        history = []
        for turn in done.turns[:at]:
            history += {"role": "user", "content": turn.query}, {"role": "assistant", "content": turn.reply}
        tokens.append(asyncio.run(system(personas[done.persona_id], history, done.turns[at].query)).output_tokens)
    return sample / (time.perf_counter() - start), fmean(tokens)


def in_fresh_process(function, *arguments):
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as fresh:
        return fresh.submit(function, *arguments).result()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--turns", type=int, help="only the first turns of smoke's 8 conversations")
    parser.add_argument("--without-llama-server", action="store_true")
    parser.add_argument("--plain-turns", type=int, default=8, help="how many of them the plain loop is timed on")
    given = parser.parse_args()
    plans = [
        (persona, replace(script, steps=script.steps[: given.turns], probes=()))
        for persona, script in Suite.select("smoke").conversations()
    ]

    transcripts, *batched = in_fresh_process(play, "batched", given.model, plans)
    plain = in_fresh_process(replay_plainly, given.model, plans, transcripts, given.plain_turns)
    rates = {"transformers": plain, "batched": batched}
    if not given.without_llama_server:
        rates["llama-server"] = in_fresh_process(play, "llama-server", given.model, plans)[1:]
    print(f"{'engine':<14}{'turns/s':>9}{'batched is':>12}{'tokens/reply':>14}")
    for engine, (rate, tokens) in rates.items():
        print(f"{engine:<14}{rate:>9.3f}{batched[0] / rate:>11.1f}x{tokens:>14.1f}")


if __name__ == "__main__":
    main()
