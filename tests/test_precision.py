"""The 8-bit layers and the lean encoder against the plain ones, on small random models."""

import copy
import threading

import pytest
import torch
from transformers import AutoConfig, AutoModel

from charbench.classifiers.close_calls import CLOSE, read_with_care
from charbench.interrupting import InterruptibleThread
from charbench.models.encoders import in_batches
from charbench.models.half_weights import has_packed_kernels
from charbench.models.int8_weights import Int8Linear
from charbench.models.lean_deberta import LeanEncoder

needs_x86 = pytest.mark.skipif(not has_packed_kernels(torch.nn.Linear(1, 1)), reason="the kernels are for x86")


def error(result, expected):
    return float((result - expected).norm() / expected.norm())


@needs_x86
@torch.inference_mode()
def test_huge_channels_cost_little_precision_and_a_token_ignores_its_batch():
    torch.manual_seed(0)
    linear, inputs = torch.nn.Linear(256, 64), torch.randn(9, 256)
    inputs[:, 3] *= 100
    linear.weight[:, 3] = 0  # so that the result rests on the small channels alone
    rough = Int8Linear(linear)
    assert error(rough(inputs), linear(inputs)) < 0.1
    assert torch.allclose(rough(inputs[:1]), rough(inputs * torch.tensor([[1.0]] + 8 * [[1e4]]))[:1], atol=1e-5)


@needs_x86
@torch.inference_mode()
def test_no_product_is_clipped_on_a_cpu_without_vnni():
    torch.manual_seed(0)
    linear, inputs = torch.nn.Linear(960, 512), torch.randn(128, 960)
    exact = linear(inputs)
    assert (Int8Linear(linear)(inputs) - exact).abs().max() < 0.1 * exact.std()


@pytest.fixture
def deberta():
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "intermediate_size": 128, "num_attention_heads": 4, "num_hidden_layers": 2}
    relative = {"relative_attention": True, "share_att_key": True, "pos_att_type": ["p2c", "c2p"]}
    positions = {"position_buckets": 16, "max_position_embeddings": 32, "position_biased_input": False}
    config = AutoConfig.for_model(
        "deberta-v2", vocab_size=50, initializer_range=0.2, norm_rel_ebd="layer_norm", **sizes, **relative, **positions
    )
    return AutoModel.from_config(config).eval()


@torch.inference_mode()
def test_the_lean_encoder_computes_what_transformers_does(deberta):
    lengths = torch.tensor([1, 7, 20, 70])  # within the exact positions, within the buckets, and beyond both
    batch = {"input_ids": torch.randint(1, 50, (4, 70)), "attention_mask": (torch.arange(70) < lengths[:, None]).long()}
    lean, is_token = copy.deepcopy(deberta), batch["attention_mask"].bool()
    lean.encoder = LeanEncoder(lean.encoder)
    expected = deberta(**batch).last_hidden_state[is_token]
    assert error(lean(**batch).last_hidden_state[is_token], expected) < 0.1
    with lean.encoder.exact():
        assert error(lean(**batch).last_hidden_state[is_token], expected) < 0.005


@needs_x86
@pytest.mark.parametrize(("vnni", "rough"), [(True, [True, False, True]), (False, [False, False, False])])
def test_8_bits_decide_only_clear_calls_and_only_with_vnni(deberta, monkeypatch, vnni, rough):
    monkeypatch.setattr("charbench.models.lean_deberta.has_vnni", lambda: vnni)
    deberta.encoder = LeanEncoder(deberta.encoder)

    def reader(margins):
        return torch.tensor([[margin, deberta.encoder.is_rough] for margin in margins])

    reader.network = torch.nn.ModuleDict({"deberta": deberta})
    rows = read_with_care(reader, [2 * CLOSE, CLOSE / 2, 5], lambda margin: 1, lambda row: row[0])
    assert [bool(was_rough) for _, was_rough in rows] == rough


def test_reading_stops_between_batches_when_its_thread_is_interrupted():
    batches = []

    def forward(inputs):
        batches.append(inputs)
        threading.current_thread().interrupt()
        return torch.zeros(len(inputs))

    def read():
        with pytest.raises(InterruptedError):
            in_batches(forward, range(5), lambda text: 10_000)

    (thread := InterruptibleThread(target=read)).start()
    thread.join()
    assert len(batches) == 1
