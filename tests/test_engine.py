"""The batched engine against transformers' own `generate`, on tiny random models."""

import copy
import random

import pytest
import torch
from transformers import AutoConfig, AutoModelForCausalLM

from charbench.errors import UsageError
from charbench.models.batched import BatchedEngine
from charbench.models.engine import PlainEngine
from charbench.models.kv_cache import CachePool
from charbench.models.routed_lora import add_adapters
from charbench.models.sampling import Sampling, at_temperature

GREEDY = Sampling(max_tokens=24, temperature=0)


def tiny(architecture="llama"):
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 4, "num_key_value_heads": 2}
    config = AutoConfig.for_model(
        architecture, vocab_size=24, num_hidden_layers=2, initializer_range=0.2, sliding_window=None, **sizes
    )
    return AutoModelForCausalLM.from_config(config).eval()


def converse(engine, turns=4):
    """Several conversations that share a long opening, all at once."""
    rng = random.Random(0)
    sheet = rng.choices(range(3, 24), k=600)
    histories = [list(sheet) for _ in range(5)]
    for _ in range(turns):
        for history in histories:
            history += rng.choices(range(3, 24), k=rng.randint(1, 90))
        for history, reply in [(history, engine.submit(list(history))) for history in histories]:
            history += reply.result(60)
    return histories


@pytest.mark.parametrize("architecture", ["llama", "mistral", "qwen2", "qwen3"])
def test_batching_caching_and_guessing_change_no_token(architecture):
    network = tiny(architecture)
    assert converse(BatchedEngine(copy.deepcopy(network), GREEDY, 2)) == converse(PlainEngine(network, GREEDY, 2))


@pytest.mark.parametrize("kind", [BatchedEngine, PlainEngine])
def test_each_request_keeps_its_own_temperature(kind):
    engine, prompt = kind(tiny(), GREEDY, 2), list(range(3, 20))
    greedy, hot, cold = engine.submit(prompt).result(60), [], []
    for _ in range(4):
        with at_temperature(5):
            hot.append(engine.submit(prompt))
        cold.append(engine.submit(prompt))
    assert all(reply.result(60) == greedy for reply in cold)
    assert len({tuple(reply.result(60)) for reply in hot}) > 2


def test_a_small_cache_budget_changes_no_token(monkeypatch):
    expected = converse(BatchedEngine(tiny(), GREEDY, 2))
    monkeypatch.setenv("CHARBENCH_CACHE_GIB", str(2100 * 256 / 2**30))
    assert converse(BatchedEngine(tiny(), GREEDY, 2)) == expected


def test_steps_are_shared_and_history_is_read_once(monkeypatch):
    steps, forward = [], BatchedEngine._forward
    monkeypatch.setattr(
        BatchedEngine, "_forward", lambda self, batch: steps.append(list(batch.values())) or forward(self, batch)
    )
    histories = converse(BatchedEngine(tiny(), GREEDY, 2), turns=8)
    read = sum(len(segment.tokens) - segment.guessed for segments in steps for segment in segments)
    assert max(map(len, steps)) == 5
    assert read < sum(map(len, histories))


def test_the_pool_keeps_to_its_budget():
    pool = CachePool(tiny(), budget=1024 * 256)
    first, second = pool.acquire([1] * 400, 500), pool.acquire([2] * 400, 500)
    assert pool.acquire([3] * 400, 500) is None
    first.tokens, second.tokens = [1] * 400, [2] * 400
    pool.release(first)
    pool.release(second)
    assert pool.acquire([3] * 400, 500).tokens == []
    assert pool.acquire([2] * 410, 500).tokens == [2] * 400


@pytest.mark.parametrize("kind", [BatchedEngine, PlainEngine])
def test_each_request_goes_through_its_own_adapter(kind):
    layer, network, prompt = "model.layers.0.mlp.up_proj", tiny(), list(range(3, 24))
    adapters = {name: {layer: (torch.randn(2, 32), torch.randn(64, 2))} for name in ("a", "b")}
    expected = {None: PlainEngine(tiny(), GREEDY, 2).submit(prompt).result(60)}
    for name, adapter in adapters.items():
        merged, (down, up) = tiny(), adapter[layer]
        merged.get_submodule(layer).weight.detach().add_(up @ down)
        expected[name] = PlainEngine(merged, GREEDY, 2).submit(prompt).result(60)
    add_adapters(network, adapters)
    engine = kind(network, GREEDY, 2)
    for _ in range(2):  # the second time, with the others' caches at hand
        futures = {name: engine.submit(prompt, name) for name in expected}
        assert {name: future.result(60) for name, future in futures.items()} == expected
    assert len(set(map(tuple, expected.values()))) == 3


@pytest.mark.parametrize("size", ["4GB", "0", "inf", "nan"])
def test_a_cache_size_that_is_no_size_is_refused(monkeypatch, size):
    monkeypatch.setenv("CHARBENCH_CACHE_GIB", size)
    with pytest.raises(UsageError, match="number of GiB"):
        BatchedEngine(tiny(), GREEDY, 2)


def test_sampling_varies_and_an_error_reaches_the_caller():
    engine = BatchedEngine(tiny(), Sampling(8, temperature=1), 2)
    assert len({tuple(engine.submit([5, 6, 7]).result(60)) for _ in range(5)}) > 1
    with pytest.raises(IndexError):
        engine.submit([999]).result(60)
    assert engine.submit([5, 6, 7]).result(60)


def test_other_architectures_are_left_to_transformers():
    assert not BatchedEngine.supports(AutoConfig.for_model("gpt2"))
    assert not BatchedEngine.supports(AutoConfig.for_model("mistral", sliding_window=128))
