"""Training on other chat templates and architectures, with tiny random models."""

from pathlib import Path

import pytest
import torch
from transformers import AutoModelForCausalLM

from charbench.core.errors import CallError, UsageError
from charbench.core.types import Reply
from charbench.methods import TunedChat
from charbench.methods.cue import assistant, user
from charbench.methods.training.trainer import Trainer
from charbench.methods.training.training import train
from charbench.methods.training.writing import answer_of
from charbench.models.hub import Snapshot
from tests.support.tiny_models import HELLO, OfflineHub, said, save_tiny, template

# As Mistral's do, it puts the system prompt in the last message, and only if that is the user's.
SYSTEM_LAST = (
    "{% for m in messages if m.role != 'system' %}{% if m.role == 'user' %}[INST] "
    "{% if loop.last and messages[0].role == 'system' %}{{ messages[0].content + '\n\n' }}{% endif %}"
    "{{ m.content }}[/INST]{% else %}{{ m.content | trim }}<|im_end|>{% endif %}{% endfor %}"
)
NO_SYSTEM = "{% if messages[0].role == 'system' %}{{ raise_exception('No.') }}{% endif %}" + template()
REWRITING = template().replace("m.content", "m.content | replace('Tea', 'Coffee')")
SPACED = template().replace("m.content }}", "m.content }} ")
DIALOGUE = [*HELLO, assistant("Yes."), user("Milk?"), assistant("end")]


@pytest.mark.parametrize(
    ("chat_template", "gap"), [(SYSTEM_LAST, ""), (NO_SYSTEM, ""), (REWRITING, ""), (SPACED, " ")], ids=range(4)
)
def test_an_example_holds_the_sheet_and_teaches_the_replies_on_any_template(chat_template, gap):
    trainer = Trainer(Snapshot(save_tiny("m", chat_template)), 0, rank=0)
    example, decode = trainer.example(DIALOGUE), trainer.template.tokenizer.decode
    assert "You are Bo." in decode(example.tokens[: example.taught[0]])
    assert decode([example.tokens[at] for at in example.taught]) == f"Yes.{gap}<|im_end|>end{gap}<|im_end|>"
    assert example.tokens[: trainer.example(DIALOGUE, last=1).taught[0]] == trainer.template.prompt(DIALOGUE[:-1])


def test_a_template_that_leaves_out_the_replies_is_refused():
    trainer = Trainer(Snapshot(save_tiny("m", "{{ messages[0].content }}")), 0, rank=0)
    with pytest.raises(UsageError, match="leaves out replies"):
        trainer.example(DIALOGUE)


@pytest.mark.parametrize(
    ("architecture", "settings"),
    [
        ("granite", {"logits_scaling": 8.0}),
        ("cohere", {"logit_scale": 0.1}),
        ("gemma2", {"final_logit_softcapping": 2.0, "head_dim": 32}),
    ],
)
def test_the_loss_is_the_models_own(architecture, settings):
    trainer = Trainer(Snapshot(save_tiny("m", architecture=architecture, **settings)), 0)
    example, other = trainer.example(DIALOGUE), trainer.example(DIALOGUE[:3])
    tokens = torch.tensor([example.tokens])
    labels = torch.full_like(tokens, -100)
    labels[0, example.taught] = tokens[0, example.taught]
    own = AutoModelForCausalLM.from_pretrained("m")(tokens, labels=labels).loss.item()
    for shared in (0, 5):
        assert -trainer.log_likelihoods([other, example], shared)[1].mean().item() == pytest.approx(own, rel=2e-3)


@pytest.mark.parametrize(("architecture", "settings"), [("llama", {"attention_dropout": 0.5}), ("gemma2", {})])
def test_a_large_step_keeps_few_activations_and_has_the_same_gradients(monkeypatch, architecture, settings):
    trainer = Trainer(Snapshot(save_tiny("m", architecture=architecture, head_dim=32, **settings)), 0)
    example = trainer.example(DIALOGUE)

    def step(most_tokens, shared=0):
        monkeypatch.setattr("charbench.methods.training.trainer._MOST_TOKENS_KEPT", most_tokens)
        kept = []
        with torch.autograd.graph.saved_tensors_hooks(lambda tensor: kept.append(tensor) or tensor, lambda same: same):
            loss = trainer.log_likelihoods([example], shared)[0].sum()
        return len(kept), torch.autograd.grad(loss, list(trainer.weights.values()))

    (few, recomputed), (many, gradients) = step(1), step(len(example.tokens))
    assert few < many / 4
    assert any(gradient.any() for gradient in gradients)
    torch.testing.assert_close(recomputed, gradients)
    torch.testing.assert_close(step(1, shared=5)[1], step(len(example.tokens), shared=5)[1])


def test_a_packed_layer_still_shows_its_weight():
    head = Trainer(Snapshot(save_tiny("m")), 0, rank=0).network.lm_head
    expected = AutoModelForCausalLM.from_pretrained("m").lm_head.weight
    torch.testing.assert_close(head.weight.cpu(), expected, rtol=1e-3, atol=1e-4)


def test_a_tuned_model_is_prompted_as_it_was_taught():
    train("rolellm", save_tiny("m", SYSTEM_LAST), Path("w"), (), replies=2)
    chat = TunedChat("w", max_tokens=2, seed=1)
    assert chat._template.tokenizer.decode(chat._template.prompt(DIALOGUE[:-1])).startswith("[INST] You are Bo.")
    assert said(chat).output_tokens


def test_weights_stay_on_the_commit_that_they_were_trained_on(monkeypatch):
    (hub := OfflineHub(monkeypatch)).publish("1" * 40)
    train("rolellm", "me/tiny", Path("w"), (), replies=2)
    hub.publish("2" * 40)
    settings = TunedChat("w").settings
    assert (settings["model"], settings["commit"]) == ("me/tiny", "1" * 40)


def test_a_reply_that_went_on_thinking_is_no_training_text():
    assert answer_of(Reply("Yes, and", "Hm.", stop_reason="length")) == "Yes, and"
    with pytest.raises(CallError, match="thinking used up"):
        answer_of(Reply("", "Hm.", stop_reason="length"))
