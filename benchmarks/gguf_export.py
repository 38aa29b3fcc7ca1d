"""Converts a SmolLM2 checkpoint to the 8-bit GGUF file that llama.cpp reads."""

import json
from pathlib import Path

import gguf
import torch
from filelock import FileLock
from huggingface_hub import cached_assets_path, snapshot_download
from safetensors.torch import load_file

_EXPORT_VERSION = 1


def cached_gguf(model_id: str) -> Path:
    """Returns the model's GGUF file, converting once per revision."""
    snapshot = Path(snapshot_download(model_id, allow_patterns=["*.json", "model.safetensors"], ignore_patterns="*/*"))
    target = cached_assets_path("charbench", "gguf") / f"{snapshot.name}-q8_0-v{_EXPORT_VERSION}.gguf"
    with FileLock(target.with_suffix(".lock")):
        if not target.exists():
            partial = target.with_suffix(".partial")
            _export(snapshot, partial)
            partial.replace(target)
    return target


def _export(snapshot: Path, target: Path) -> None:
    config = json.loads((snapshot / "config.json").read_bytes())
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    _add_vocabulary(writer, snapshot)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    rotary_heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, weight in load_file(snapshot / "model.safetensors").items():
        heads = rotary_heads.get(name.split(".")[-2])
        array = (_interleave_rotary(weight, heads) if heads else weight).float().numpy()
        gguf_name = str(names.get_name(name, try_suffixes=(".weight",)))
        if array.ndim == 1:
            writer.add_tensor(gguf_name, array)
        else:
            q8_0 = gguf.GGMLQuantizationType.Q8_0
            writer.add_tensor(gguf_name, gguf.quantize(array, q8_0), raw_dtype=q8_0)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _interleave_rotary(weight: torch.Tensor, heads: int) -> torch.Tensor:
    # transformers rotates a head's two halves; llama.cpp rotates neighbouring rows.
    return weight.unflatten(0, (heads, 2, -1)).transpose(1, 2).flatten(0, 2)


def _add_vocabulary(writer: gguf.GGUFWriter, snapshot: Path) -> None:
    tokenizer = json.loads((snapshot / "tokenizer.json").read_bytes())
    token_ids: dict[str, int] = tokenizer["model"]["vocab"]
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    tokens = sorted(token_ids, key=token_ids.__getitem__)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(snapshot, load_merges=True).add_to_gguf(writer, quiet=True)
