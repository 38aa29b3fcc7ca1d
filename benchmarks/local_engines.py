"""Plays the same conversations on each local engine: python -m benchmarks.local_engines"""

import argparse
import asyncio
import shutil
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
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


def measure(engine, model, conversations, turns):
    plans = islice(Suite.select("smoke").conversations(), conversations)
    plans = [(persona, replace(script, steps=script.steps[:turns], probes=())) for persona, script in plans]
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
        said = [turn for transcript in folder.transcripts for turn in transcript.turns]
    return len(said) / seconds, sum(turn.output_tokens for turn in said) / len(said)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--conversations", type=int, default=4)
    parser.add_argument("--turns", type=int, default=4, help="of each conversation")
    arguments = parser.parse_args()

    engines = ["transformers", "batched", *(["llama-server"] if shutil.which("llama-server") else [])]
    print(f"{'engine':<14}{'turns/s':>9}{'x plain':>9}{'tokens/reply':>14}")
    plain = None
    for engine in engines:
        with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as fresh:
            rate, tokens = fresh.submit(measure, engine, **vars(arguments)).result()
        plain = plain or rate
        print(f"{engine:<14}{rate:>9.3f}{rate / plain:>9.1f}{tokens:>14.1f}", flush=True)


if __name__ == "__main__":
    main()
