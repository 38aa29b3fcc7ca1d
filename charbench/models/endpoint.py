"""Any OpenAI-compatible endpoint, as a chat function."""

import asyncio
import json
import logging
import os
import re
from collections.abc import AsyncIterator
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import urlsplit, urlunsplit

from charbench.errors import CallError, Fault, UsageError
from charbench.faults import OVERFLOW, fault_of_status, seconds_to_wait
from charbench.models.completion import Completion
from charbench.models.sampling import Sampling, TemperatureRefusedError
from charbench.models.system_role import without_system_role
from charbench.models.thinking import opened_by_the_prompt, out_of_tokens
from charbench.models.truncation import TruncationWatch
from charbench.types import Message, Reply, Settings

if TYPE_CHECKING:
    import openai

DEFAULT_MAX_TOKENS = 256
_CONNECT_SECONDS = 10
_NO_SYSTEM_ROLE = re.compile(
    r"system (role|message|prompt)s? (is |are )?not|not support\W+system|roles must alternate|developer instruction"
    r"|only user and assistant",
    re.I,
)

_NO_TEMPERATURE = re.compile(
    r"(param|loc)\W+(body\W+)?temperature"
    r"|(unsupported|not support|invalid|unknown|unrecognized)[^.]{0,40}temperature"
    r"|temperature[^.]{0,40}(not support|unsupported|deprecated|not allowed|must be|only)",
    re.I,
)

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Dialect:
    """What the endpoint has turned out to accept."""

    cap_name: str = "max_tokens"  # Ollama ignores the newer name, so that is sent only when this one is refused
    has_temperature: bool = True
    has_system_role: bool = True


class _Refusal(NamedTuple):
    status: int | None
    body: object
    wait: float | None = None


class EndpointChat:
    """The key is `api_key`, else the variable OPENAI_API_KEY. Local servers need none.

    It makes each call once and without a time limit: a run adds the retries and the timeout.
    """

    _key_variable = "OPENAI_API_KEY"
    _flag_prefix = "--"

    def __init__(
        self,
        model: str,
        base_url: str,
        *,
        api_key: str | None = None,
        max_tokens: int = DEFAULT_MAX_TOKENS,
        temperature: float = 0.0,
    ) -> None:
        self.model = model
        self._base_url = base_url
        self._shown_url, url_secrets = _split_secrets(base_url)
        self._api_key = (os.environ.get(self._key_variable, "") if api_key is None else api_key).strip()
        if not (self._api_key.isascii() and self._api_key.isprintable()):
            raise UsageError(f"The API key holds a character that no key has. Copy {self._key_variable} again.")
        self._secrets = [secret for secret in (self._api_key, *url_secrets) if secret]
        self._sampling = Sampling(max_tokens, float(temperature))
        self._dialect = _Dialect()
        self._prompt_opens_thought = False
        self._truncation = TruncationWatch()
        self._clients: dict[asyncio.AbstractEventLoop, tuple[openai.AsyncOpenAI, object]] = {}

    @property
    def settings(self) -> Settings:
        return {"model": self.model, **asdict(self._sampling), "engine": "endpoint", "base_url": self._shown_url}

    def __repr__(self) -> str:
        return f"EndpointChat({self.model!r}, {self._shown_url!r}, {self._sampling})"

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_clients": {}}

    async def __call__(self, messages: list[Message]) -> Reply:
        dialect = self._dialect
        if self._sampling.temperature_now and not dialect.has_temperature:
            raise self._temperature_refused()
        while isinstance(answer := await self._post(self._request(messages, dialect)), _Refusal):
            if (adapted := self._adapted(dialect, answer)) is None:
                raise self._explained(answer)
            dialect = adapted
        # Kept only now that it has worked, so that a stray error changes nothing.
        if self._dialect.has_temperature and not dialect.has_temperature:
            _log.warning("%s refuses a temperature, so it samples at its own default.", self.model)
        self._dialect = dialect
        return self._reply(answer, messages)

    async def _post(self, request: dict[str, Any]) -> Completion | _Refusal:
        import openai

        client = await self._client()
        # Raised without their causes, whose text may quote the key.
        try:
            # chat.completions.create spends longer on checking a long history than some servers on answering.
            body = await client.post("/chat/completions", body=request, cast_to=bytes)
        except openai.APIConnectionError:
            advice = f"Check that the server is running, and {self._flag_prefix}base-url."
            raise self._error(f"does not answer. {advice}", "unreachable") from None
        except openai.APIStatusError as error:
            return _Refusal(error.status_code, error.body, seconds_to_wait(error.response.headers))
        try:
            completion = Completion.model_validate(json.loads(body))
        except ValueError:
            completion = Completion()
        if problem := completion.error or completion.choice.error:  # OpenRouter reports these inside a 200
            code = problem.get("code") if isinstance(problem, dict) else None
            return _Refusal(int(str(code)) if re.fullmatch(r"[45]\d\d", str(code)) else None, problem)
        if completion.choice.message is None and completion.choice.finish_reason != "content_filter":
            advice = f"Check {self._flag_prefix}base-url, which usually ends in /v1."
            raise self._error(f"sent no reply: {self._quote(body.decode(errors='replace'))} {advice}", "passing")
        return completion

    def _request(self, messages: list[Message], dialect: _Dialect) -> dict[str, Any]:
        return {
            "model": self.model,
            "messages": messages if dialect.has_system_role else without_system_role(messages),
            dialect.cap_name: self._sampling.max_tokens,
            **({"temperature": self._sampling.temperature_now} if dialect.has_temperature else {}),
        }

    def _adapted(self, sent: _Dialect, refusal: _Refusal) -> _Dialect | None:
        """Another way to send what the refusal names, if there is one."""
        said = str(refusal.body)
        if refusal.status not in (None, 400, 422, 500) or OVERFLOW.search(said):
            return None
        if sent.cap_name == "max_tokens" and "max_completion_tokens" in said:
            return replace(sent, cap_name="max_completion_tokens")
        if sent.has_system_role and _NO_SYSTEM_ROLE.search(said):
            return replace(sent, has_system_role=False)
        if sent.has_temperature and _NO_TEMPERATURE.search(said):
            if self._sampling.temperature_now != self._sampling.temperature:
                raise self._temperature_refused()
            return None if self._sampling.temperature else replace(sent, has_temperature=False)
        return None

    def _temperature_refused(self) -> TemperatureRefusedError:
        return TemperatureRefusedError(f"{self.model} refuses a temperature. Take it out of the persona's file.")

    async def _client(self) -> "openai.AsyncOpenAI":
        """A client's connections belong to one event loop, and each run has its own."""
        loop = asyncio.get_running_loop()
        if loop not in self._clients:
            lifetime = self._client_lifetime(loop)
            self._clients[loop] = (await anext(lifetime), lifetime)
        return self._clients[loop][0]

    async def _client_lifetime(self, loop: asyncio.AbstractEventLoop) -> AsyncIterator["openai.AsyncOpenAI"]:
        # A loop closes its async generators as it shuts down, which closes the client on the right loop.
        import openai

        client = openai.AsyncOpenAI(
            base_url=self._base_url,
            api_key=self._api_key or "none",  # the SDK refuses an empty key, even for localhost
            timeout=openai.Timeout(None, connect=_CONNECT_SECONDS),
            max_retries=0,  # it would retry a spent quota too
        )
        try:
            yield client
        finally:
            del self._clients[loop]
            await client.close()

    def _reply(self, completion: Completion, messages: list[Message]) -> Reply:
        choice = completion.choice
        if choice.finish_reason == "content_filter" or choice.message is None:
            raise self._error("withheld a reply by its content filter. Relax the filter for this model.", "refused")
        if choice.finish_reason == "error":
            raise self._error("sent no reply: it failed in the middle of one.", "passing")

        self._prompt_opens_thought |= opened_by_the_prompt(choice.message.written)
        is_in_thought = self._prompt_opens_thought and choice.finish_reason == "length"
        text, thinking = choice.message.text_and_thinking(is_in_thought)
        if not text and choice.finish_reason == "length":
            raise self._error(out_of_tokens(self._sampling.max_tokens), "refused")
        if choice.message.content is None and not (text or thinking):
            advice = f"Check that {self._flag_prefix}model is a chat model."
            raise self._error(f"sent no reply: its message has no content. {advice}", "unknown")
        usage = completion.usage
        read, written = (usage.prompt_tokens, usage.completion_tokens) if usage else (None, None)
        return Reply(text, thinking, read, written, choice.finish_reason, self._truncation.was_cut(messages, read))

    def _explained(self, refusal: _Refusal) -> CallError:
        status, body, wait = refusal
        fault = fault_of_status(status, str(body), wait)
        if status in (404, 405):
            advice = "Check {0}model, and that {0}base-url ends where the API begins, usually in /v1."
        elif fault == "fatal" and status in (401, 403):
            advice = f"Set {self._key_variable} to a key that may use this model."
        elif fault == "fatal":
            advice = f"Check the quota and the credit of {self._key_variable}."
        elif OVERFLOW.search(str(body)):
            advice = "The conversation overflows the model's context. Give it a longer one, or lower --max-tokens."
        else:
            advice = ""
        how = f"refused with status {status}" if status else "reported an error"
        return self._error(f"{how}: {self._quote(body)} {advice.format(self._flag_prefix)}", fault, wait)

    def _quote(self, body: object) -> str:
        text = str(body.get("message", body) if isinstance(body, dict) else body)
        for secret in self._secrets:
            text = text.replace(secret, "[hidden]")
        return f'"{" ".join(text.split())[:300]}".'

    def _error(self, what: str, fault: Fault, wait: float | None = None) -> CallError:
        return CallError(f"The endpoint {self._shown_url} {what}".strip(), fault, wait)


class PartnerEndpointChat(EndpointChat):
    """Its errors name the partner's flags and key."""

    _key_variable = "CHARBENCH_PARTNER_API_KEY"
    _flag_prefix = "--partner-"


class JudgeEndpointChat(EndpointChat):
    _key_variable = "CHARBENCH_JUDGE_API_KEY"
    _flag_prefix = "--judge-"


def _split_secrets(url: str) -> tuple[str, list[str | None]]:
    """The URL as it may be shown and stored, and the parts of it that may not."""
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise UsageError("The base URL must be an http or https address, such as http://localhost:8080/v1.")
    shown = urlunsplit((parts.scheme, parts.netloc.rpartition("@")[2], parts.path.rstrip("/"), "", ""))
    return shown, [parts.password, parts.query]
