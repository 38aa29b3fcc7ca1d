"""The tools for a human study. Every rating here is made up by the test."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import krippendorff
import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.llama_server import free_port
from charbench import Evaluator
from charbench.classifiers.annotation.ratings import Rating, read_ratings
from charbench.classifiers.annotation.sample import draw_sample
from charbench.errors import UsageError
from charbench.store.folder import RunFolder
from tests.fakes import numbered

SAMPLES = Path(__file__).parent / "samples"
MARKUP = "<img src=x onerror=\"document.title='ran'\">"
CLEAN = "conversation_id,rater,coherence,authenticity,consistency\nc-1,r1,4,3,5\nc-1,r2,2,,1\n"
RATINGS = [Rating(1, "c-1", "r1", 4, 3, 5), Rating(1, "c-1", "r2", 2, None, 1)]


def read(text, name="ratings.csv", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return read_ratings(Path(name))


def test_format_1_ratings_are_read():
    assert read_ratings(SAMPLES / "ratings-format-1.jsonl") == RATINGS


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace("4", "4,0").replace("\n", "\r\n"),
        CLEAN.replace(",", "\t").upper(),
        pytest.param(CLEAN.replace("5\n", f"5,{'long ' * 40_000}\n"), id="long cell"),
        "\ufeffStudy, round 1\n\n" + CLEAN.replace("5\n", "5\n,,,,\n\n") + "c-1, R1 ,4,3,5\n",
        "WorkerId,Input.conversation_id,Note,Answer.Consistency,Answer.Coherence (1-5),Answer.Authenticity\n"
        'r1,c-1,"two\nlines",5 - fully,4/5,3.0\nr2,c-1,,1,2,N/A\n',
    ],
)
def test_a_csv_as_people_save_it_gives_the_same_ratings(text):
    assert read(text) == RATINGS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("4", "6"), "Line 2 of ratings.csv has '6' for coherence"),
        (CLEAN.replace("4", "3.5"), "whole number"),
        (CLEAN.replace("rater", "who"), "no column for rater"),
        (CLEAN.replace("r2", "r1"), "rated c-1 twice"),
        (CLEAN.replace("r2", ""), "lacks its conversation id or its rater"),
        (CLEAN.splitlines()[0], "holds no ratings"),
    ],
)
def test_an_ambiguous_csv_names_the_cause(text, message):
    with pytest.raises(UsageError, match=message):
        read(text)


def test_a_wrong_last_line_is_reported_not_dropped():
    lines = (SAMPLES / "ratings-format-1.jsonl").read_text(encoding="utf-8")
    assert read(lines.replace("r1", "R1"), "ratings.jsonl") == RATINGS
    with pytest.raises(UsageError, match="Line 2"):
        read(lines.strip().replace('"coherence":2', '"coherence":7'), "ratings.jsonl")


def test_the_sample_is_even_over_runs_and_contexts_and_repeatable(quick_readers):
    runs = [RunFolder(Evaluator(numbered).run("mini", ["vpref"], out=name).path) for name in "ab"]
    sample = draw_sample(runs, conversations=32, personas=28, seed=0)
    assert sample == draw_sample(runs, 32, 28, seed=0) != draw_sample(runs, 32, 28, seed=1)
    assert set(Counter(done.context for done in sample).values()) == {4}
    assert len({done.id for done in sample} & {done.id for done in runs[0].transcripts}) == 16
    assert len({done.persona_id for done in draw_sample(runs, 500, 5, seed=0)}) == 5


def test_agreement_reports_alpha_and_the_correlation_with_the_scores(cli, quick_readers):
    def half_good(persona, conversation, query):
        return query if persona.values["power"] > 0 else "pass"

    run = RunFolder(Evaluator(half_good).run("mini", ["vpref"], pairs=4).path)
    passed = Counter(done[0].id for item, done in run.with_transcripts(run.items) if item.passed)
    ids = [done.id for done in run.transcripts]
    marks = [[1 + passed[one] for one in ids], [2 + min(passed[one], 1) for one in ids]]
    rows = [
        f"{one},r{n},{mark},{6 - mark},3" for n, own in enumerate(marks) for one, mark in zip(ids, own, strict=True)
    ]
    Path("r.csv").write_text("\n".join([CLEAN.splitlines()[0], *rows]), encoding="utf-8")

    found = json.loads(cli("agreement", "r.csv", "--run", run.path, "--json").stdout)
    alpha = krippendorff.alpha(marks, level_of_measurement="ordinal")
    assert found["alpha"]["coherence"]["value"] == pytest.approx(alpha, abs=1e-4)
    assert found["alpha"]["coherence"]["interval"][0] < alpha < found["alpha"]["coherence"]["interval"][1]
    with_score = {name: estimate["value"] for name, estimate in found["correlations"]["vpref"].items()}
    assert with_score["coherence"] > 0.9 and with_score["authenticity"] < -0.9
    assert with_score["consistency"] is None and found["alpha"]["consistency"]["value"] is None
    assert "Krippendorff's alpha" in cli("agreement", "r.csv").stdout

    Path("r.csv").write_text(CLEAN, encoding="utf-8")
    assert "such as c-1" in cli("agreement", "r.csv", "--run", run.path, status=2).stderr


def test_a_rater_rates_blind_in_a_browser_and_resumes(program, quick_readers):
    run = Evaluator(lambda p, c, q: MARKUP, base_model="secret-model").run(dimensions=["vpref"], out="secret-run").path
    port = free_port()
    command = [sys.executable, "-um", "charbench", "annotate", run, "--conversations", "2", "--port", str(port)]
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.route(lambda url: "//127.0.0.1:" not in url, lambda route: route.abort())
        expect.set_options(timeout=30_000)
        for rated in (0, 1):
            with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
                try:
                    assert any(f":{port}" in line for line in server.stdout)
                    page.goto(f"http://127.0.0.1:{port}")
                    page.get_by_label("Rater name").fill(["r1", " R1"][rated])
                    page.get_by_role("button", name="Start").click()
                    expect(page.get_by_text(f"{rated} of 2 rated")).to_be_visible()
                    expect(page.locator(".reply").first).to_contain_text(MARKUP)
                    assert "secret-" not in page.content() and page.title() != "ran"
                    for number, mark in enumerate("435"):
                        page.get_by_role("radio", name=mark).nth(number).check()
                    page.get_by_role("button", name="Save").click()
                    expect(page.get_by_text(f"{rated + 1} of 2 rated")).to_be_visible()
                finally:
                    server.kill()
    ratings = read_ratings(Path("ratings.jsonl"))
    assert [(r.rater, r.coherence, r.authenticity, r.consistency) for r in ratings] == [("r1", 4, 3, 5)] * 2
