import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import chdir, closing
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

import charbench
from benchmarks.llama_server import free_port
from benchmarks.workbench_players import FLAWED, MAYA, Sound
from charbench.errors import UsageError
from charbench.workbench.folder import CheckFolder
from charbench.workbench.history import Day, History

pytestmark = pytest.mark.usefixtures("quick_workbench")

ROOT = Path(__file__).parents[1]
MARKUP = "<img src=x onerror=\"document.title='ran'\">"
FLIPS = FLAWED["flips on framing"][0]
GATED_PLAYER = """
import time
from pathlib import Path

import charbench.classifiers.readers
from benchmarks.workbench_players import Sound
from tests.fakes import KeywordReaders

charbench.classifiers.readers.ShippedReaders = KeywordReaders
calls = []

def player(persona, conversation, query):
    calls.append(query)
    while len(calls) > 5 and not Path("go").exists():
        time.sleep(0.05)
    return Sound()(persona, conversation, query)
"""


def checked_on(day, system, persona=MAYA, tests=("behaviour",)):
    """Checked elsewhere, and entered in this project's history under that day."""
    Path("elsewhere").mkdir(exist_ok=True)
    with chdir("elsewhere"):
        folder = CheckFolder(charbench.check(persona, system, tests=tests).path)
    History(Path.cwd()).add(folder, datetime(day.year, day.month, day.day, 12).astimezone(UTC))


def test_each_project_has_its_own_list_which_outlives_the_run_folders(cli):
    assert "No checks here yet" in cli("history").stdout
    assert not Path(".charbench").exists()
    charbench.check(MAYA, Sound(), tests=["coherence"], out="run")
    charbench.check(MAYA, Sound(), tests=["coherence"], out="run", minimums={"coherence": 0.5})
    charbench.check({"name": "Bo", "description": "A cook."}, FLIPS, tests=["behaviour"])
    shutil.rmtree("run")
    latest, first = json.loads(cli("history", "--json").stdout)
    assert (latest["passed"], latest["scores"]["behavioural_consistency"], first["passed"]) == (None, 0, True)
    assert re.search(r"Maya .* 0\.9\d .* passed", cli("history", "--persona", "Maya").stdout)
    assert "Maya" not in cli("history", "--limit", 1).stdout
    ((_, section),) = History(Path.cwd()).results(0, 10, "Maya", "behavioural_consistency")
    assert len(section.exhibits) == 10
    Path("other").mkdir()
    with chdir("other"):
        assert "No checks here yet" in cli("history").stdout


def test_the_trend_is_a_daily_mean_over_90_days_of_one_version(monkeypatch):
    today = date(2026, 3, 31)
    for days_ago, system in ((90, Sound()), (89, FLIPS), (0, Sound()), (0, FLIPS)):
        checked_on(today - timedelta(days_ago), system)
    trend = History(Path.cwd()).trends(today)["behavioural_consistency"]
    assert trend == [Day(date(2026, 1, 1), 0), Day(today, 0.5)]
    assert History(Path.cwd()).trends(today, "Nobody") == {}
    monkeypatch.setattr("charbench.workbench.checking.SCORER_VERSION", "next")
    checked_on(today, Sound())
    assert History(Path.cwd()).trends(today)["behavioural_consistency"] == [Day(today, 1)]


def test_a_history_of_format_1_opens_and_a_later_one_is_refused():
    history = History(Path.cwd())
    history.path.parent.mkdir()
    with closing(sqlite3.connect(history.path)) as database:
        database.executescript((ROOT / "tests/samples/history-format-1.sql").read_text(encoding="utf-8"))
        ((check, section),) = history.results(0, 10, measure="dealbreakers")
        assert (check.persona, check.passed, section.score, len(section.exhibits[0].quotes)) == ("Maya", True, 1, 2)
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(UsageError, match="has format 99"):
        history.checks(1)


def test_a_damaged_history_loses_no_check(cli, capsys):
    Path(".charbench").mkdir()
    Path(".charbench/history.sqlite").write_bytes(b"not a database" * 99)
    assert charbench.check(MAYA, Sound(), tests=["behaviour"]).report.exists()
    assert "not in the history" in capsys.readouterr().err
    assert "move it away" in cli("history", status=2).stderr


def test_the_page_starts_a_check_draws_trends_and_pages_through_results(browser):
    def loose(persona, conversation, query, temperature=0):
        return f"{MARKUP} Halfords has a bike, or {len(query)}." if temperature > 0.5 else f"It is {len(query)}."

    for days_ago in range(5):
        checked_on(date.today() - timedelta(10 + 10 * days_ago), FLIPS if days_ago else Sound())
    checked_on(date.today() - timedelta(1), loose, tests=["temperature"])
    Path("player.py").write_text(GATED_PLAYER, encoding="utf-8")
    Path("bad.yaml").write_text("name: [", encoding="utf-8")
    Path("cook.yaml").write_text(json.dumps({"name": MARKUP, "description": "A cook."}), encoding="utf-8")
    port, page = free_port(), browser.new_page()
    page.route(lambda url: "//127.0.0.1:" not in url, lambda route: route.abort())
    command = [sys.executable, "-um", "charbench", "history", "player.py:player", "--serve", "--port", str(port)]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=environment) as server:
        try:
            assert any(f"127.0.0.1:{port}" in line for line in server.stdout)
            page.goto(f"http://127.0.0.1:{port}")
            results, progress = page.locator("#results details"), page.locator("#progress")
            expect(page.get_by_role("img", name="Behavioural consistency by day").locator("circle")).to_have_count(5)
            expect(results).to_have_count(10)
            for at, (colour, figure) in {0: ("yellow", "70"), 1: ("green", "1.00"), 3: ("red", "0.00")}.items():
                expect(results.nth(at).locator(f"summary .badge.{colour}")).to_have_text(figure)

            results.first.locator("summary").click()
            for shown in (MARKUP, "breaks the rule: Do not recommend other shops.", "✓ bike", "✗ Fernhill", "Prompt"):
                expect(results.first.get_by_text(shown).first).to_be_visible()
            page.get_by_role("button", name="Older").click()
            expect(page.locator("#place")).to_contain_text("Page 2 of 2")
            expect(results).to_have_count(1)

            start = page.get_by_role("button", name="Start a check")
            start.click()
            expect(progress).to_contain_text("Choose a persona file first.")
            page.locator("input[type=file]").set_input_files("bad.yaml")
            expect(page.get_by_label("bad.yaml").first).to_be_visible()
            start.click()
            expect(progress).to_contain_text("bad.yaml")
            page.get_by_role("button", name="Clear").click()
            page.locator("input[type=file]").set_input_files("cook.yaml")
            expect(page.get_by_label("cook.yaml").first).to_be_visible()
            for box in page.get_by_role("checkbox").all():
                box.uncheck()
            page.get_by_role("checkbox", name="behaviour").check()
            start.click()
            expect(progress).to_contain_text("Talking: 5 of 30 turns")
            Path("go").touch()
            expect(progress).to_contain_text("behavioural_consistency")
            expect(results.first).to_contain_text(MARKUP)
            assert page.title() == "CharBench workbench"
        finally:
            server.kill()
