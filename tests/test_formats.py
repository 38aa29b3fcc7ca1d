"""What users stored with a released version must open whole. Never regenerate a sample: add one."""

import json
import shutil
from pathlib import Path

import pytest
from safetensors.numpy import load_file

from charbench import Results
from charbench.errors import UsageError
from charbench.leaderboard.maintainers import read_maintainers
from charbench.leaderboard.shelf import Shelf
from charbench.leaderboard.viewer import Viewer
from charbench.methods import TunedChat
from charbench.store.folder import RunFolder

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def run(tmp_path):
    return shutil.copytree(SAMPLES / "run-format-1", tmp_path / "run")


def test_a_format_1_run_opens_whole(run, cli):
    results = Results.load(run)
    items = results.to_pandas()
    assert results.scores == json.loads((run / "results.json").read_bytes())["scores"]
    assert items.groupby("dimension").size().to_dict() == {"temp": 24, "ctxt": 4, "vpref": 14, "adv": 6}
    assert 100 * items[items.dimension == "vpref"].passed.mean() == pytest.approx(results.scores["vpref"], abs=1e-3)
    assert all(turn["query"] and turn["reply"] for evidence in items.evidence for turn in evidence)
    assert "Where points were lost" in Path(cli("report", run).stdout.strip()).read_text(encoding="utf-8")


def test_a_format_1_journal_and_readings_are_read(run):
    folder = RunFolder(run)
    assert [entry.number for entry in folder.journal] == 2 * [*range(56)] + 2 * [*range(28)] + [0, 1, 2]
    assert next(iter(folder.transcripts)).turns[0].thinking == "A thought."
    assert [read.pair for read in folder.readings] == [0]


def test_a_format_1_run_with_a_failure_is_read():
    folder = RunFolder(SAMPLES / "run-format-1-failed")
    assert [(failure.turn, "401" in failure.error) for failure in folder.failures] == [(2, True)]
    assert [(entry.turn.prompt_cut, entry.turn.seconds) for entry in folder.journal] == [(True, 0.01)] * 2


def test_a_newer_format_asks_for_an_upgrade(run):
    (run / "run.json").write_text('{"format_version": 99}', encoding="utf-8")
    with pytest.raises(UsageError, match=r"format 99.*Upgrade"):
        Results.load(run)


def test_a_format_1_entry_and_maintainers_file_open_whole():
    (board,) = Shelf(SAMPLES / "entries-format-1").standings().boards
    (row,) = board.ranked
    assert (row.entry.about.method_name, row.entry.results.overall, row.mark) == ("Role-player", 85.0, "rescored")
    assert (row.model, row.is_baseline, row.entry.summary.by_pair["overall"]) == ("a model", True, {0: 85.0})
    conversations = Viewer(row.entry).pair(0).conversations
    assert sum(len(sides) for both in conversations for sides in both.turns) == 280
    assert len({item.id for both in conversations for item in both.lost}) == 5


def test_the_published_entries_are_all_shown_and_each_model_has_its_baseline():
    folder = Path(__file__).parents[1] / "submissions"
    standings = Shelf(folder).standings()
    assert not standings.skipped
    mini = next(board for board in standings.boards if board.key.split == "mini")
    assert {row.model for row in mini.ranked if row.is_baseline} >= {
        f"HuggingFaceTB/SmolLM2-{size}-Instruct" for size in ("135M", "360M")
    }
    assert set(read_maintainers(folder).marks) <= {path.name for path in folder.iterdir()}


def test_a_format_1_record_of_weights_is_read():
    chat = TunedChat(SAMPLES / "weights-format-1")
    assert (chat.model, chat.training.method) == ("HuggingFaceTB/SmolLM2-135M-Instruct", "spt")
    assert [rows.shape[0] for rows in load_file(chat.folder / "soft_prompts.safetensors").values()] == [4, 32]


def test_a_run_of_another_suite_opens_but_is_not_scored_with_this_one(run, cli):
    manifest = json.loads((run / "run.json").read_bytes())
    (run / "run.json").write_text(json.dumps(manifest | {"suite_version": "0"}), encoding="utf-8")
    assert "was run on suite 0" in cli("score", run, status=2).stderr
    assert len(Results.load(run).to_pandas()) == 48
