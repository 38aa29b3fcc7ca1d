"""Keeps a reasoning model's thinking apart from its answer."""


def split_thinking(content: str) -> tuple[str, str | None]:
    """The opening tag may be part of the prompt, and a cut-off thought has no closing one."""
    if "</think>" not in content and not content.lstrip().startswith("<think>"):
        return content.strip(), None
    thinking, _, answer = content.partition("</think>")
    return answer.strip(), thinking.replace("<think>", "").strip()


def out_of_tokens(max_tokens: int) -> str:
    return f"used all {max_tokens} tokens before it answered. Raise --max-tokens, in a new run."
