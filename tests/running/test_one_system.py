"""A folder is never continued or reused by another system unawares."""

import json
import os
import py_compile
import sys
from importlib import import_module, invalidate_caches
from pathlib import Path

import pytest

import charbench
from benchmarks.workbench_players import MAYA
from charbench import CharBenchError, Evaluator, Regenerating
from charbench.api.importing import import_system
from charbench.core.errors import RunError, UsageError
from charbench.methods import Vanilla
from charbench.models import EndpointChat, LocalChat
from charbench.running.identity.fingerprint import code_hash
from charbench.running.store.folder import RunFolder
from tests.support.fakes import FakeEndpoint, completion, numbered

pytestmark = pytest.mark.usefixtures("quick_workbench")

WORDS = "def say(): return 'one'"
PATH = "import pathlib\nP = pathlib.Path(__file__).parent / 'kit' / 'voice.md'"


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes modules, and forgets those that were imported, as a new process would."""
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def write_files(files):
        for name, source in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(source, encoding="utf-8")
        for name, module in list(sys.modules.items()):
            if name.partition(".")[0] in ("bot", "words", "middle", "kit") and module:
                del sys.modules[name]
        invalidate_caches()

    yield write_files
    write_files({})


@pytest.mark.parametrize(
    "files",
    [
        {"bot.py": "import words\ndef fn(p, c, q): return words.say()", "words.py": WORDS},
        {"bot.py": "def fn(p, c, q):\n from words import say\n return say()", "words.py": WORDS},
        {"bot.py": "from middle import fn", "middle.py": "import words\nfn = lambda p, c, q: 1", "words.py": WORDS},
        {"bot.py": "import kit\nfn = lambda p, c, q: 1", "kit/__init__.py": "from . import a", "kit/a.py": WORDS},
        {"bot.py": "def fn(p, c, q):\n import kit.deep.a", "kit/deep/a.py": WORDS},
        {"bot.py": "import importlib\ndef fn(p, c, q): importlib.import_module(f'kit.{q}')", "kit/a.py": WORDS},
        {"bot.py": "import words\nfn = lambda p, c, q: words.T", "words.py": "T = open('t').read()", "t": "one"},
        {"bot.py": "def fn(p, c, q): return open('prompt.txt').read()", "prompt.txt": "one"},
        {"bot.py": f"{PATH}\ndef fn(p, c, q): return P.read_text()", "kit/voice.md": "one"},
        {"bot.py": "def fn(p, c, q): return W().say()\nclass W:\n def say(self): return 'one'"},
    ],
    ids=["top", "lazy", "indirect", "relative", "namespace", "computed", "read on import", "opened", "read", "class"],
)
def test_an_edit_to_what_the_system_imports_is_changed_code(files, write):
    def hashes(changed):
        write(changed)
        return code_hash(import_module("bot").fn), import_system("bot:fn").source_hash

    before = hashes(files)
    assert hashes({"unused.py": "x = 1"}) == before
    edited = {name: source.replace("one", "two") for name, source in files.items()}
    assert all(was != now for was, now in zip(before, hashes(edited), strict=True))


def test_an_edit_that_keeps_a_files_size_and_time_is_what_runs(write):
    replies = []
    for word in ("one", "two"):
        write({"bot.py": f"def fn(p, c, q): return {word!r}"})
        os.utime("bot.py", (1e9, 1e9))
        replies.append(import_system("bot.py:fn").system(None, None, None))
        py_compile.compile("bot.py", invalidation_mode=py_compile.PycInvalidationMode.TIMESTAMP)
    assert replies == ["one", "two"]


READS = "import json, os\ndef fn(p, c, q): return json.load(open('a.json')), "


@pytest.mark.parametrize(
    ("files", "counts"),
    [
        ({"bot.py": READS}, True),
        ({"bot.py": READS + "q.replace('a', 'b'), open(f'{q}.log', 'a')"}, True),
        ({"bot.py": "import io\ndef fn(p, c, q): return io.open('a.json').read()"}, True),
        ({"bot.py": "with open('a.json') as f:\n a = [f.read()]\nb = a\nfn = lambda p, c, q: b"}, True),
        ({"bot.py": "from words import a\nfn = lambda p, c, q: a", "words.py": "a = [open('a.json').read()]"}, True),
        ({"bot.py": "other = open('a.json').read()\nfn = lambda p, c, q: 1"}, False),
        ({"bot.py": READS + "open('a.json', 'w')"}, False),
        ({"bot.py": READS + "open('a.tmp', 'w'), os.replace('a.tmp', 'a.json')"}, False),
        ({"bot.py": f"import words\n{READS}", "words.py": "def save(to): open(to, 'w')"}, False),
    ],
)
def test_a_json_file_counts_unless_it_may_be_a_memory(files, counts, write):
    hashes = set()
    for content in ("1", "2"):
        write({**files, "a.json": content})
        hashes.add(import_system("bot:fn").source_hash)
    assert len(hashes) == 1 + counts


def test_a_new_key_in_a_file_is_the_same_system(write):
    hashes = set()
    for digit in "12":
        write({"bot.py": READS, "a.json": json.dumps({"key": f"sk-{digit * 30}"})})
        hashes.add(import_system("bot:fn").source_hash)
    assert len(hashes) == 1


def test_a_file_that_the_system_writes_is_not_its_code(write):
    hashes = set()
    for log in ("", "a call"):
        write({"bot.py": f"{PATH}\ndef fn(p, c, q): return P.read_text(), open(P, mode='a')", "kit/voice.md": log})
        hashes.add(import_system("bot:fn").source_hash)
    assert len(hashes) == 1


@pytest.mark.parametrize("source", ["import words\nfn = lambda: words.other", "def fn():\n import words"])
def test_a_notebooks_imports_count_too(source, write):
    hashes = set()
    for text in (WORDS, f"{WORDS} * 2"):
        write({"words.py": text})
        exec(source, namespace := {"__name__": "__main__"})
        hashes.add(code_hash(namespace["fn"]))
    assert len(hashes) == 2


def test_the_command_starts_anew_after_an_edit_and_says_so(write, cli):
    write({"bot.py": "import words\ndef fn(p, c, q): return words.say()", "words.py": WORDS})
    command = ("run", "bot.py:fn", "--no-score", "--max-calls", 3)
    cli(*command, status=3)
    (first,) = Path("runs").iterdir()
    write({"words.py": WORDS.replace("one", "two")})
    assert "a module that it imports, has changed" in cli(*command, "--out", first, status=2).stderr
    assert f"--out {first} --accept-changed-code" in cli(*command, status=3).stderr
    said = [{entry.turn.reply for entry in RunFolder(path).journal} for path in Path("runs").iterdir()]
    assert sorted(said, key=str) == [{"one"}, {"two"}]


def test_a_finished_run_is_not_reused_after_an_edit_to_an_imported_module(write, cli):
    write({"bot.py": "import words\ndef fn(p, c, q): return words.say()"})
    for word in ("one", "two", "two"):
        write({"words.py": WORDS.replace("one", word)})
        cli("run", "bot.py:fn", "--no-score", "--dimensions", "vpref")
    said = [
        {turn.reply for done in RunFolder(path).transcripts for turn in done.turns} for path in Path("runs").iterdir()
    ]
    assert sorted(said, key=str) == [{"one"}, {"two"}]


@pytest.fixture
def hub(monkeypatch):
    """What loading any local model finds."""
    found = {"commit": "a1", "precision": "float32"}

    async def reply(chat, messages):
        return str(len(messages))

    monkeypatch.setattr(LocalChat, "settings", property(lambda chat: {"model": chat.model, **found}))
    monkeypatch.setattr(LocalChat, "__call__", reply)
    return found


@pytest.mark.parametrize("command", [["run", "--no-score"], ["check", MAYA]], ids=["run", "check"])
def test_the_same_command_refuses_another_commit_of_its_model(command, hub, cli):
    command = [*command, "--model", "me/small", "--max-calls", 2]
    cli(*command, status=3)
    hub["commit"] = "b2"
    assert "commit was 'a1', is 'b2'" in cli(*command, status=2).stderr
    hub["commit"], command[command.index("me/small")] = "a1", "me/small@a1"
    assert "Resuming" in cli(*command, status=3).stderr and len(list(Path("runs").iterdir())) == 1


def test_a_local_model_inside_a_callable_is_recorded(hub):
    chat = LocalChat("me/small")

    async def system(persona, conversation, query):
        return await chat(conversation)

    with pytest.raises(RunError):
        Evaluator(system).run(out="run", max_calls=2)
    hub["precision"] = "bfloat16"
    with pytest.raises(UsageError, match="local model 1 precision was 'float32', is 'bfloat16'"):
        Evaluator(system).run(out="run", accept_changed_code=True)


def test_a_run_that_recorded_no_commit_resumes_on_the_users_word(hub):
    evaluator, commit = Evaluator(Vanilla(LocalChat("me/small"))), hub.pop("commit")
    with pytest.raises(RunError):
        evaluator.run(out="run", max_calls=2)
    hub["commit"] = commit
    with pytest.raises(UsageError, match=r"does not say enough of its model.*--accept-changed-code"):
        evaluator.run(out="run")
    assert evaluator.run(out="run", accept_changed_code=True).complete


def test_wrappers_are_told_apart_by_what_they_wrap(hub):
    def play(system):
        Evaluator(system).run(out="run", max_calls=4)

    small, large = LocalChat("small"), LocalChat("large")
    with pytest.raises(RunError):
        play(Regenerating(Vanilla(small), large))
    assert json.loads(Path("run/run.json").read_bytes())["base_model"] == "small"
    for other, difference in (
        (Regenerating(Vanilla(large), large), "model was 'small', is 'large'"),
        (Regenerating(Vanilla(small), small), "judge model was 'large', is 'small'"),
        (Regenerating(Vanilla(small), large, retries=1), "retries was 2, is 1"),
    ):
        with pytest.raises(UsageError, match=difference):
            play(other)

    def saying(text):
        return lambda *given: text

    judge = EndpointChat("j", "http://127.0.0.1:1/v1")
    pairs = [(saying("a"), judge), (saying("b"), judge), (saying("a"), saying("a")), (saying("a"), saying("b"))]
    assert len({code_hash(Regenerating(*pair)) for pair in pairs}) == 4


@pytest.mark.parametrize("ending", ["stop", "length"])
def test_a_raised_cap_is_the_same_run_unless_a_reply_was_cut(ending, endpoint):
    def play(cap):
        Evaluator(Vanilla(EndpointChat("m", endpoint.url, max_tokens=cap))).run(out="run", max_calls=3)

    endpoint.respond = lambda body: completion("Tea.", ending)
    with pytest.raises(RunError):
        play(100)
    with pytest.raises(UsageError, match="max_tokens was 100, is 50"):
        play(50)
    with pytest.raises(CharBenchError, match="max-calls" if ending == "stop" else "max_tokens was 100, is 200"):
        play(200)


@pytest.mark.parametrize("role", ["partner", "judge", "regenerating"])
def test_a_model_on_another_host_gets_none_of_the_systems_credentials(role, endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "of-the-system-1")
    monkeypatch.setenv("OPENAI_ORG_ID", "org-of-the-system")
    system = Vanilla(EndpointChat("m", endpoint.url))
    with FakeEndpoint() as other, pytest.raises(RunError, match="max-calls"):
        chat = EndpointChat("o", other.url)
        if role == "judge":
            charbench.check(MAYA, system, tests=["temperature"], judge=chat, max_calls=14)
        elif role == "partner":
            Evaluator(system, partner=chat).run(max_calls=14, concurrency=1)
        else:
            Evaluator(Regenerating(system, chat)).run(max_calls=3, concurrency=1)
    assert other.headers and "of-the-system" not in str(other.headers) and "of-the-system" in str(endpoint.headers)


def test_a_partner_of_ones_own_is_part_of_the_run():
    def partner(line):
        return lambda messages: line

    with pytest.raises(RunError):
        Evaluator(numbered, partner=partner("Go on.")).run(out="run", max_calls=9)
    with pytest.raises(UsageError, match="has changed"):
        Evaluator(numbered, partner=partner("Oh no.")).run(out="run")


def test_the_settings_of_an_object_inside_a_system_count():
    class Voice:
        def __init__(self, tone):
            self.tone = tone

    class Bot:
        def __init__(self, voice):
            self.voice = voice

        def __call__(self, persona, conversation, query):
            return f"{self.voice.tone} {len(query)}"

    charbench.check(MAYA, Bot(Voice("warm")), tests=["own_probes"], out="run")
    with pytest.raises(UsageError, match="has changed"):
        charbench.check(MAYA, Bot(Voice("cold")), tests=["own_probes"], out="run")
