import os
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.workbench_players import MAYA, Sound, never_answers
from charbench.personas.files import load_characters
from tests.fakes import completion

EXAMPLES = Path(__file__).parents[1] / "examples"


def test_a_character_behind_an_http_service(cli, endpoint, quick_workbench, monkeypatch):
    maya = load_characters(MAYA)[0].persona
    monkeypatch.setenv("CHARACTER_URL", endpoint.url)
    endpoint.respond = lambda body: (
        (503, {}) if len(endpoint.requests) == 3 else (200, {"reply": Sound()(maya, [], body["message"])})
    )
    flags = ("--stateful", "--tests", "behaviour,pressure,temperature", "--min", "pressure_resistance=1")
    summary = cli("check", MAYA, EXAMPLES / "http_service.py:system", *flags).stdout
    assert "Gate: passed" in summary
    assert "temperature: the system's temperature cannot be set" in summary
    assert (len(endpoint.requests), len({body["session"] for body in endpoint.requests})) == (30 + 3 * 8 + 1, 30 + 8)


@pytest.mark.parametrize(("player", "outcome"), [(Sound(), "1 passed"), (never_answers, "coherence is 0, under 0.85")])
def test_a_persona_under_pytest(endpoint, player, outcome):
    maya = load_characters(MAYA)[0].persona
    endpoint.respond = lambda body: completion(player(maya, [], body["messages"][-1]["content"]))
    environment = os.environ | {"PERSONA_MODEL": "m", "OPENAI_BASE_URL": endpoint.url}
    environment["PYTHONPATH"] = str(EXAMPLES.parent)
    stand_ins = ["-p", "tests.conftest", "-o", "usefixtures=quick_workbench", "-p", "no:cacheprovider"]
    command = [sys.executable, "-m", "pytest", "-q", *stand_ins, EXAMPLES / "test_persona.py"]
    assert outcome in subprocess.run(command, env=environment, capture_output=True, encoding="utf-8").stdout
