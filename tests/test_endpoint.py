"""Faults of OpenAI-compatible endpoints, against a stand-in. test_real_models.py has a real server."""

import asyncio
from pathlib import Path

import pytest

from benchmarks.llama_server import free_port
from charbench import Reply
from charbench.errors import RunError
from charbench.models import EndpointChat
from tests.fakes import FakeEndpoint, completion, said_in

HELLO = [{"role": "user", "content": "Hello?"}]
KEY = "sk-do-not-show-0123456789"


def ask(endpoint, **settings):
    return asyncio.run(EndpointChat("m", endpoint.url, **settings)(HELLO))


def refusal(status, message):
    return status, {"error": {"message": message}}


def test_one_chat_serves_several_event_loops(endpoint):
    chat = EndpointChat("m", endpoint.url, max_tokens=9)
    assert [asyncio.run(chat(HELLO)) for _ in range(2)] == [Reply("Hello.", None, 7, 2, "stop")] * 2
    assert endpoint.requests[0] == {"model": "m", "messages": HELLO, "max_tokens": 9, "temperature": 0}


@pytest.mark.parametrize(
    ("answer", "text", "thinking"),
    [
        (completion("<think>Hmm.</think>\nYes."), "Yes.", "Hmm."),
        (completion("Hmm.</think>Yes."), "Yes.", "Hmm."),
        (completion("Yes.", reasoning_content="Hmm."), "Yes.", "Hmm."),
        (completion(None, reasoning="Hmm."), "", "Hmm."),
        (completion(None, refusal="I cannot."), "I cannot.", None),
    ],
)
def test_thinking_is_kept_apart_from_the_answer(endpoint, answer, text, thinking):
    endpoint.respond = lambda body: answer
    reply = ask(endpoint)
    assert (reply.text, reply.thinking) == (text, thinking)


def test_parameters_that_a_reasoning_model_refuses_are_swapped_or_dropped(endpoint):
    def respond(body):
        if "max_tokens" in body:
            return refusal(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        return refusal(400, "Unsupported value: 'temperature'") if "temperature" in body else completion()

    endpoint.respond = respond
    assert ask(endpoint).text == "Hello." and endpoint.requests[-1]["max_completion_tokens"] == 256
    with pytest.raises(RunError, match="temperature"):
        ask(endpoint, temperature=0.7)


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (refusal(401, "Bad key"), "OPENAI_API_KEY"),
        (refusal(404, "No such model"), "Check --model"),
        (refusal(429, "Quota spent"), "Quota spent"),
        (refusal(500, "Crashed"), "status 500"),
        (refusal(400, "exceeds the available context size"), "lower --max-tokens"),
        (refusal(200, "Upstream failed"), "Upstream failed"),
        ((200, "<html>Sign in</html>"), "sent no reply"),
        ((200, {"choices": []}), "sent no reply"),
        (completion("Half a repl", "error"), "sent no reply"),
        (completion(None, "content_filter"), "content filter"),
        (completion(None), "no content"),
        (completion("<think>Hmm, let me", "length"), "Raise --max-tokens"),
    ],
)
def test_an_error_is_never_a_reply(endpoint, answer, message):
    endpoint.respond = lambda body: answer
    with pytest.raises(RunError, match=message):
        ask(endpoint)


def test_a_dead_endpoint_stops_the_run(cli):
    url = f"http://127.0.0.1:{free_port()}/v1"
    assert f"{url} does not answer" in cli("run", "--model", "m", "--base-url", url, status=3).stderr


def test_a_key_reaches_the_endpoint_and_no_message_or_file(cli, endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    endpoint.respond = lambda body: completion() if len(endpoint.requests) < 30 else refusal(401, f"{KEY} is revoked")
    command = ["run", "--model", "m", "--base-url", endpoint.url, "--out", "run", "--no-score", "--dimensions", "vpref"]
    output = cli(*command, status=3).output
    assert "[hidden] is revoked" in output and endpoint.keys == {f"Bearer {KEY}"}

    endpoint.respond = lambda body: completion()
    output += cli(*command).output
    assert len(said_in("run")) == 8
    assert KEY not in output + "".join(path.read_text(encoding="utf-8") for path in Path("run").iterdir())
    assert EndpointChat("m", "http://me:secret@localhost/v1?key=secret").settings["base_url"] == "http://localhost/v1"
    assert "temperature was 0.0, is 0.5" in cli(*command, "--temperature", "0.5", status=2).stderr


def test_the_systems_key_does_not_go_to_the_partners_endpoint(cli, endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with FakeEndpoint() as other:
        other.respond = lambda body: refusal(401, "Who are you?")
        partner = ["--partner-model", "p", "--partner-base-url", other.url]
        failure = cli("run", "--model", "m", "--base-url", endpoint.url, *partner, status=3).stderr
    assert other.keys == {"Bearer none"} and "Set CHARBENCH_PARTNER_API_KEY" in failure
