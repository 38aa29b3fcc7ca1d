from collections import OrderedDict
from types import SimpleNamespace

import pytest
import torch
from transformers import BatchEncoding

from charbench.models.encoders import public

ENTAILED, OPPOSED, OTHER = ("I have a cat.", "I have"), ("I have", "I have a cat."), ("I sing.", "I")


@pytest.fixture
def pairs_read(monkeypatch):
    """By a stand-in for the NLI model, to which a text entails its own beginning and contradicts all else."""
    read = []

    def tokenizer(batch, **unused):
        read.extend(batch)
        return BatchEncoding({"begins": torch.tensor([float(first.startswith(second)) for first, second in batch])})

    def network(begins):
        return SimpleNamespace(logits=torch.stack([begins, 1 - begins], 1))

    network.device, network.config = "cpu", SimpleNamespace(id2label=["entailment", "contradiction"])
    monkeypatch.setattr(public, "_nli", lambda: (tokenizer, network))
    monkeypatch.setattr(public, "_related", OrderedDict())
    return read


def labels(*pairs):
    return [relation.label for relation in public.nli_relations(pairs)]


def test_a_pair_that_comes_again_is_not_read_again(pairs_read):
    assert labels(ENTAILED, OPPOSED, ENTAILED) == ["entailment", "contradiction", "entailment"]
    assert labels(OPPOSED, OTHER) == ["contradiction", "entailment"]
    assert sorted(pairs_read) == sorted([ENTAILED, OPPOSED, OTHER])


def test_only_the_latest_pairs_are_kept_and_a_larger_call_is_answered_whole(pairs_read, monkeypatch):
    monkeypatch.setattr(public, "_RESULTS_KEPT", 2)
    assert labels(ENTAILED, OPPOSED, OTHER) == ["entailment", "contradiction", "entailment"]
    pairs_read.clear()
    assert labels(OTHER, ENTAILED) == ["entailment", "entailment"]
    assert pairs_read == [ENTAILED]
