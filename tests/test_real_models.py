"""The main paths, with real language models, the real readers and a real server."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.llama_server import llama_server
from charbench import Results
from charbench.conversations.suite import Suite
from tests.fakes import said_in
from tests.test_cli import FIVE_LINES

pytestmark = pytest.mark.models

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
ROOT = Path(__file__).parents[1]


def charbench(*arguments):
    command = [sys.executable, "-m", "charbench", *map(str, arguments)]
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


@pytest.fixture(scope="module")
def server(program):
    program("llama-server")
    with llama_server(SMALL_MODEL) as url:
        yield url


def test_a_local_model_gets_a_score_and_the_same_one_twice():
    arguments = ["--model", SMALL_MODEL, "--dimensions", "vpref", "--max-tokens", 20, "--out", "run", "--json"]
    printed = charbench("run", *arguments)
    assert json.loads(printed)["breakdowns"]["vpref"]["answer_rate"] > 0
    assert json.loads(Path("run/run.json").read_bytes())["settings"]["engine"] == "batched"
    assert len({reply for turns in said_in("run").values() for _, reply in turns}) > 15

    readings = Path("run/readings.jsonl").read_bytes()
    assert charbench("score", "run", "--reread", "--json") == printed
    assert Path("run/readings.jsonl").read_bytes() == readings


def test_a_missing_hub_model_is_one_message(cli):
    assert "Cannot load the model" in cli("run", "--model", "HuggingFaceTB/no-such-model", status=2).stderr
    assert not Path("runs").exists()


def test_the_smoke_run_works_against_a_real_server(server):
    summary = charbench("run", "--model", "smol", "--base-url", server, "--max-tokens", 8, "--out", "run")
    assert re.fullmatch(FIVE_LINES, summary)
    replies = [reply for turns in said_in("run").values() for _, reply in turns]
    assert len(replies) == 280 and len(set(replies)) > 20


def test_the_llm_partner_works_against_a_real_server(server):
    partner = ["--partner-model", "smol", "--partner-base-url", server]
    charbench(
        "run",
        ROOT / "examples/scripted_system.py:system",
        *partner,
        "--dimensions",
        "adv",
        "--concurrency",
        8,
        "--out",
        "run",
    )
    said = said_in("run")
    for persona, script in Suite.select("smoke", ["adv"]).conversations():
        for step, (query, _) in zip(script.steps, said[persona.id, script.id], strict=True):
            assert (query == step.text) == (step.kind in ("opener", "choice"))
    assert Results.load("run").complete


def test_the_readme_example_runs_from_a_wheel_outside_the_checkout(tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", "dist", ROOT], check=True)
    subprocess.run([*pip, "install", "--no-deps", "--target", "site", *Path("dist").iterdir()], check=True)
    example = re.search(r"```python\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.S).group(1)
    checks = "import charbench.datafiles; print(charbench.datafiles.data_root()); print(results.to_pandas().shape[0])"
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site"), "PYTHONUTF8": "1"}
    output = subprocess.check_output([sys.executable, "-c", example + checks], env=environment, encoding="utf-8")
    assert re.match(FIVE_LINES, output)
    assert output.splitlines()[-2:] == [str(tmp_path / "site/charbench/_data"), "84"]
    charbench("report", *Path("runs").iterdir())
