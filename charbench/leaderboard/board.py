"""Entries that can be compared, ranked."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from charbench.hashing import digest
from charbench.leaderboard.entry import Entry
from charbench.leaderboard.maintainers import Maintainers, Mark
from charbench.scoring.comparison import Difference, paired_difference
from charbench.versions import SCORER_VERSION, SUITE_VERSION

_SPLIT_ORDER = ("test", "mini", "full", "dev", "smoke")


class BoardKey(NamedTuple):
    split: str
    partner: str
    suite_version: str
    scorer_version: str

    def __str__(self) -> str:
        return (
            f"{self.split} split · {self.partner} partner · suite {self.suite_version} · scorer {self.scorer_version}"
        )


@dataclass(frozen=True)
class Row:
    entry: Entry
    model: str
    mark: Mark
    is_baseline: bool
    rank: int | None = None  # none for a partial run


@dataclass(frozen=True)
class Board:
    key: BoardKey
    ranked: list[Row]
    partial: list[Row]

    @property
    def id(self) -> str:
        return digest(self.key)[:8]

    @property
    def rows(self) -> list[Row]:
        return self.ranked + self.partial


def boards_of(entries: Iterable[Entry], maintainers: Maintainers | None) -> list[Board]:
    """The present versions come first, and among them the splits that matter most."""
    rows, known = defaultdict(list), maintainers or Maintainers()
    spellings: dict[str, str] = {}
    for entry in entries:
        model = known.model_named(entry.run.base_model)
        model = spellings.setdefault(model.casefold(), model)
        # In someone's own folder, with no maintainers, any run of the built-in vanilla will do.
        is_baseline = known.is_baseline(entry.name, model) if maintainers else entry.run.system == "vanilla"
        rows[board_key(entry)].append(Row(entry, model, known.mark_of(entry.name), is_baseline))
    boards = [
        Board(
            key, list(_ranked([row for row in own if not row.entry.shortfall])), [r for r in own if r.entry.shortfall]
        )
        for key, own in rows.items()
    ]
    return sorted(boards, key=_prominence)


def board_key(entry: Entry) -> BoardKey:
    settings = dict(entry.run.partner)
    kind = settings.pop("kind", None)  # it leads, or a model named "frozen" would pass for that partner
    partner = " ".join(map(str, (kind, *(setting for _, setting in sorted(settings.items())))))
    return BoardKey(entry.run.split, partner, entry.results.suite_version, entry.results.scorer_version)


def difference(first: Entry, second: Entry, score: str = "overall") -> Difference | None:
    """Second minus first, twin pair by twin pair."""
    one, other = (entry.summary.by_pair.get(score, {}) for entry in (first, second))
    if not (shared := len(one.keys() & other.keys())):
        return None
    return paired_difference(one, other, max(1, first.summary.items[score] * shared // len(one)))


def _ranked(rows: Sequence[Row]) -> Iterator[Row]:
    """A row shares the rank of the best row of its group, unless that one beats it by more than noise."""
    leader, rank = None, 1
    for place, row in enumerate(sorted(rows, key=lambda row: (-(row.entry.results.overall or 0), row.entry.name)), 1):
        if leader is None or _beats(leader.entry, row.entry):
            leader, rank = row, place
        yield replace(row, rank=rank)


def _beats(better: Entry, worse: Entry) -> bool:
    gap = difference(worse, better)
    return gap is not None and bool(gap.beyond_noise)


def _prominence(board: Board) -> tuple[object, ...]:
    key = board.key
    is_old = (key.suite_version, key.scorer_version) != (SUITE_VERSION, SCORER_VERSION)
    return is_old, not board.ranked, key.partner != "frozen", (*_SPLIT_ORDER, key.split).index(key.split), key
