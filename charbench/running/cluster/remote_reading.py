"""Reads twin pairs on Ray's workers. Ray itself runs a lost worker's task again."""

from collections.abc import Iterable, Iterator
from typing import Any

import ray

from charbench.classifiers.contract import Readers
from charbench.errors import UsageError
from charbench.running.cluster.connection import Cluster, outcome_of, wait_for_one
from charbench.running.cluster.shipping import Parcel
from charbench.running.unread import PlayedPair
from charbench.types import PairReadings

_RETRIES = 5
_PATIENCE_SECONDS = 600  # a pair of `full` takes minutes
_loaded: dict[str, Readers] = {}  # in a worker, whose next task finds the models ready


def read_on(cluster: Cluster, readers: Readers, pairs: Iterable[PlayedPair]) -> Iterator[PairReadings]:
    seats = cluster.seats(for_a_model=True)
    # With a GPU, Ray would otherwise end a worker after each task.
    task = ray.remote(**seats.options, max_retries=_RETRIES, max_calls=0)(_read)
    parcel = ray.put(Parcel.of(type(readers)))
    running: list[Any] = []

    def next_done() -> PairReadings:
        running.remove(done := wait_for_one(running, _PATIENCE_SECONDS))
        readings: PairReadings = outcome_of(done)
        return readings

    try:
        for pair in pairs:
            running.append(task.remote(parcel, readers.name, pair))
            if len(running) >= 2 * seats.count:  # a window, so that memory does not grow with the run
                yield next_done()
        while running:
            yield next_done()
    finally:
        for reference in running:
            ray.cancel(reference, force=True)


def _read(parcel: Parcel, name: str, pair: PlayedPair) -> PairReadings:
    if name not in _loaded:
        readers = parcel.unpack()()
        if readers.name != name:
            raise UsageError("A Ray worker has other readers than this machine. Install one CharBench on every node.")
        _loaded[name] = readers
    return pair.read(_loaded[name])
