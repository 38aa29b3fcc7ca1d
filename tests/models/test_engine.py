"""The batched engine against transformers' own `generate`, on tiny random models."""

import copy
import itertools
import random
from concurrent.futures import Future
from functools import partial
from statistics import fmean
from types import SimpleNamespace

import pytest
import torch
from torch.utils.flop_counter import FlopCounterMode
from transformers import AutoConfig, AutoModelForCausalLM

from charbench.core.errors import CallError, UsageError
from charbench.models.local.batched import BatchedEngine
from charbench.models.local.engine import PlainEngine
from charbench.models.local.kv_cache import CachePool, KVCache, Segment
from charbench.models.local.next_token import next_tokens
from charbench.models.local.packed_attention import attention_for
from charbench.models.local.routed_lora import add_adapters, routed
from charbench.models.sampling import Sampling, at_temperature
from tests.models.test_cpu_kernels import error, needs_avx2

ARCHITECTURES = ["llama", "mistral", "qwen2", "qwen3"]
GREEDY = Sampling(max_tokens=24, temperature=0)


def tiny(architecture="llama"):
    torch.manual_seed(0)
    sizes = {
        "hidden_size": 64,
        "intermediate_size": 128,
        "head_dim": 32,
        "num_attention_heads": 4,
        "num_key_value_heads": 2,
    }
    sizes["head_dim"] = 32  # as in the other tiny models, so that they share a compiled kernel
    config = AutoConfig.for_model(
        architecture, vocab_size=24, num_hidden_layers=2, initializer_range=0.2, sliding_window=None, **sizes
    )
    network = AutoModelForCausalLM.from_config(config).eval()
    for weight in network.parameters():
        if weight.dim() == 1:  # norms and biases start as ones and zeros, which would hide their loss
            weight.detach().add_(0.3 * torch.randn_like(weight))
    return network


def logits_of(engine, prompt, adapter=None):
    found = []
    engine._network.lm_head.register_forward_hook(lambda module, inputs, logits: found.append(logits))
    engine.submit(prompt, adapter).result(60)
    return found[-1][0, -1]


@pytest.fixture
def steps(monkeypatch):
    """For each step of a batched engine: each segment, and the tokens predicted for it."""
    recorded, forward = [], BatchedEngine._forward

    def record(engine, batch):
        predicted = forward(engine, batch)
        recorded.append(list(zip(batch.values(), predicted, strict=True)))
        return predicted

    monkeypatch.setattr(BatchedEngine, "_forward", record)
    return recorded


def converse(engine, turns=3):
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


class OneAtATime:
    """Gives a batched engine one prompt at a time, each under a new adapter's name, so that it finds no cache."""

    def __init__(self, engine):
        self._engine, self._names = engine, map(str, itertools.count())

    def submit(self, prompt):
        (future := self._engine.submit(prompt, next(self._names))).result(60)
        return future


@pytest.mark.parametrize(
    ("architecture", "arithmetic"),
    [
        *((architecture, "float32") for architecture in ARCHITECTURES),
        ("llama", "torch's attention"),
        pytest.param("llama", "int8", marks=needs_avx2),
    ],
)
def test_batching_caching_and_guessing_change_no_token(architecture, arithmetic, steps, monkeypatch):
    # On a CPU, only a network in another type than float32 takes the attention that GPUs use.
    network = tiny(architecture).to(torch.float64 if arithmetic == "torch's attention" else torch.float32)
    engine = BatchedEngine(copy.deepcopy(network), GREEDY, None, may_quantise=arithmetic == "int8")
    histories, segments = converse(engine), [segment for step in steps for segment in step]

    assert max(map(len, steps)) == len(histories)
    assert sum(len(part.tokens) - part.guessed for part, _ in segments) < sum(map(len, histories)) / 2
    first_guesses = [part.tokens[-part.guessed] == predicted[0] for part, predicted in segments if part.guessed]
    assert first_guesses.count(True) > 3 and first_guesses.count(False) > 3

    if arithmetic == "int8":
        assert engine.precision.startswith("int8")
        monkeypatch.setattr("charbench.models.local.batched._guess", lambda text: [])
        assert histories == converse(OneAtATime(BatchedEngine(network, GREEDY, None, may_quantise=True)))
    else:
        assert histories == converse(PlainEngine(network, GREEDY, None))


@needs_avx2
@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_8_bits_give_nearly_the_logits_of_32(architecture):
    """The mean over several prompts, since one prompt's error varies fourfold with how the processor rounds."""
    one_token = Sampling(1, temperature=0)
    rough = BatchedEngine(tiny(architecture), one_token, 2, may_quantise=True)
    exact = PlainEngine(tiny(architecture), one_token, 2)
    prompts = (random.Random(seed).choices(range(3, 24), k=90) for seed in range(8))
    errors = [error(logits_of(rough, prompt), logits_of(exact, prompt)) for prompt in prompts]
    assert 0 < fmean(errors) < 0.08
    if rough.precision == "int8 with VNNI":
        assert 0 < errors[0] < 0.1


@needs_avx2
def test_8_bits_keep_an_adapter():
    prompt, one_token, layer = list(range(3, 24)), Sampling(1, temperature=0), "model.layers.0.mlp.up_proj"
    network, merged, down, up = tiny(), tiny(), torch.randn(2, 64) / 4, torch.randn(128, 2)
    merged.get_submodule(layer).weight.detach().add_(up @ down)
    add_adapters(network, {"a": {layer: (down, up)}})
    rough = logits_of(BatchedEngine(network, one_token, 2, may_quantise=True), prompt, "a")
    with_it, without = (logits_of(PlainEngine(plain, one_token, 2), prompt) for plain in (merged, tiny()))
    assert error(rough, with_it) < 0.1 < error(rough, without)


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
    monkeypatch.setenv("CHARBENCH_CACHE_GIB", str(2100 * 1024 / 2**30))
    assert converse(BatchedEngine(tiny(), GREEDY, 2)) == expected


def test_the_pool_keeps_to_its_budget():
    pool = CachePool(tiny(), budget=1024 * 1024, dtype=torch.float32)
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
    adapters = {name: {layer: (torch.randn(2, 64), torch.randn(128, 2))} for name in ("a", "b")}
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


def test_a_step_does_no_work_for_the_adapters_that_it_does_not_use():
    def operations(count):
        network, layer = tiny(), "model.layers.0.mlp.up_proj"
        add_adapters(network, {str(name): {layer: (torch.ones(2, 64), torch.ones(128, 2))} for name in range(count)})
        with FlopCounterMode(display=False) as counter, routed(network, [("0", slice(None))]), torch.no_grad():
            network(torch.tensor([[3, 4, 5]]))
        return counter.get_total_flops()

    assert 0 < operations(1) == operations(100)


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


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_attention_to_huge_keys_in_16_bits_is_as_exact_as_transformers_own(dtype):
    torch.manual_seed(0)
    query, key, value = torch.randn(1, 4, 40, 8), torch.randn(1, 2, 40, 8), torch.randn(1, 2, 40, 8)
    query[..., 0], key[..., 0] = 500, 500  # as from Qwen2's biases
    query, key, value = query.to(dtype), key.to(dtype), value.to(dtype)
    segment = Segment(KVCache([], torch.empty(1, 2, 2, 40, 8, dtype=dtype)), [0] * 40, 0)
    packed = attention_for([segment], SimpleNamespace(device=query.device, dtype=dtype))(0, query, key, value, 8**-0.5)
    own = torch.nn.functional.scaled_dot_product_attention(query, key, value, is_causal=True, enable_gqa=True)
    torch.testing.assert_close(packed, own.transpose(1, 2), rtol=0.03, atol=0.03)


def test_a_seeded_draw_follows_the_models_odds():
    odds = torch.tensor([0.1, 0.3, 0.6])
    drawn = next_tokens((2 * odds.log()).expand(2000, -1), temperature=2, seed=1, position=0)
    torch.testing.assert_close(drawn.bincount() / 2000, odds, rtol=0, atol=0.04)


def test_guessing_changes_no_seeded_draw():
    warm, prompt = Sampling(24, temperature=0.5), random.Random(0).choices(range(3, 24), k=600)
    batched, plain = BatchedEngine(tiny(), warm, 2), PlainEngine(tiny(), warm, 2)
    futures = [batched.submit(prompt, seed=1000 * seed) for seed in range(4)]
    assert [one.result(60) for one in futures] == [plain.submit(prompt, seed=1000 * s).result(60) for s in range(4)]


@pytest.mark.parametrize("kind", [BatchedEngine, PlainEngine, partial(BatchedEngine, may_quantise=True)])
@pytest.mark.parametrize("layer", ["lm_head", "model.layers.0.self_attn.k_proj", "model.layers.1.mlp.gate_proj"])
def test_output_that_is_no_number_is_no_reply(kind, layer):
    network = tiny()
    network.get_submodule(layer).weight.detach()[5] = torch.nan
    with pytest.raises(CallError, match="not a number"):
        kind(network, GREEDY, 2).submit([5, 6, 7]).result(60)


def test_a_cancelled_reply_is_not_written_to_its_end():
    network, steps, submitted = tiny(), [], Future()
    network.generation_config.eos_token_id = None
    network.register_forward_hook(lambda *given: steps.append(submitted.result(60).cancel()))
    submitted.set_result((engine := PlainEngine(network, GREEDY, None)).submit([5, 6, 7]))
    engine._thread.join()
    assert len(steps) == 1
