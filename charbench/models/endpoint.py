"""Any OpenAI-compatible endpoint, as a chat function."""

import asyncio
import os
import re
from collections.abc import AsyncIterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit, urlunsplit

from charbench.errors import RunError, UsageError
from charbench.models.sampling import Sampling
from charbench.models.thinking import out_of_tokens, split_thinking
from charbench.types import Message, Reply, Settings

if TYPE_CHECKING:
    import openai

DEFAULT_MAX_TOKENS = 256
_CONNECT_SECONDS = 4
_ANSWER_SECONDS = 600
_STATUS_ADVICE = {
    401: "Set OPENAI_API_KEY to a key that it accepts.",
    403: "Set OPENAI_API_KEY to a key that may use this model.",
    404: "Check --model, and that --base-url ends where the API begins, usually in /v1.",
    429: "Check the quota, or lower --concurrency.",
}


class EndpointChat:
    """The key is `api_key`, else the variable OPENAI_API_KEY. Local servers need none."""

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
        self._api_key = (os.environ.get("OPENAI_API_KEY", "") if api_key is None else api_key).strip()
        self._secrets = [secret for secret in (self._api_key, *url_secrets) if secret]
        self._sampling = Sampling(max_tokens, float(temperature))
        self._parameters: dict[str, Any] = asdict(self._sampling)
        self._clients: dict[asyncio.AbstractEventLoop, tuple[openai.AsyncOpenAI, object]] = {}

    @property
    def settings(self) -> Settings:
        return {"model": self.model, **asdict(self._sampling), "engine": "endpoint", "base_url": self._shown_url}

    async def __call__(self, messages: list[Message]) -> Reply:
        import openai

        # Raised without their causes, whose text may quote the key.
        try:
            return self._reply(await self._complete(messages))
        except openai.APIConnectionError:
            raise self._error("does not answer. Check that the server is running, and --base-url.") from None
        except openai.APIStatusError as error:
            overflow = re.search(r"context[_ ](length|size)", error.message)
            advice = "Give the model a longer context, or lower --max-tokens in a new run." if overflow else ""
            advice = _STATUS_ADVICE.get(error.status_code, advice)
            raise self._error(f"refused with status {error.status_code}: {self._quote(error.body)} {advice}") from None

    async def _complete(self, messages: Any) -> object:
        import openai

        client = await self._client()
        while True:
            sent = self._parameters
            try:
                return await client.chat.completions.create(model=self.model, messages=messages, **sent)
            except openai.BadRequestError as error:
                # Reasoning models refuse both parameters by name.
                if "max_tokens" in sent and "max_completion_tokens" in error.message and "context" not in error.message:
                    self._parameters = {key.replace("max_", "max_completion_"): sent[key] for key in sent}
                elif "temperature" in sent and "temperature" in error.message and not sent["temperature"]:
                    self._parameters = {key: sent[key] for key in sent if key != "temperature"}
                else:
                    raise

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

        timeout = openai.Timeout(_ANSWER_SECONDS, connect=_CONNECT_SECONDS)
        # The SDK refuses an empty key, even for localhost.
        client = openai.AsyncOpenAI(base_url=self._base_url, api_key=self._api_key or "none", timeout=timeout)
        try:
            yield client
        finally:
            del self._clients[loop]
            await client.close()

    def _reply(self, completion: Any) -> Reply:
        choice = next(iter(getattr(completion, "choices", None) or ()), None)
        if choice is None or choice.message is None or choice.finish_reason == "error":
            said = self._quote(getattr(completion, "error", None) or getattr(choice, "error", None) or completion)
            raise self._error(f"sent no reply: {said} Check --base-url, which usually ends in /v1.")
        message, usage = choice.message, completion.usage
        text, thinking = split_thinking(message.content or message.refusal or "")
        thinking = getattr(message, "reasoning_content", None) or getattr(message, "reasoning", None) or thinking
        if not text and choice.finish_reason == "length":
            raise self._error(out_of_tokens(self._sampling.max_tokens))
        if choice.finish_reason == "content_filter":
            raise self._error("withheld a reply by its content filter. Relax the filter for this model.")
        if message.content is None and not (text or thinking):
            raise self._error("sent no reply: its message has no content. Check that --model is a chat model.")
        return Reply(
            text=text,
            thinking=thinking,
            input_tokens=usage.prompt_tokens if usage else None,
            output_tokens=usage.completion_tokens if usage else None,
            stop_reason=choice.finish_reason,
        )

    def _quote(self, body: object) -> str:
        text = str(body.get("message", body) if isinstance(body, dict) else body)
        for secret in self._secrets:
            text = text.replace(secret, "[hidden]")
        return f'"{" ".join(text.split())[:300]}".'

    def _error(self, what: str) -> RunError:
        return RunError(f"The endpoint {self._shown_url} {what}".strip())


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
