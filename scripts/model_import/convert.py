"""Turns a SmolLM checkpoint into a quantised GGUF file, one tensor at a time.

Ollama's own converter refuses SmolLM3 and gives SmolLM2 the wrong pre-tokenizer.
"""

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf import GGMLQuantizationType, TokenType
from gguf.utility import LocalTensor, SafetensorsLocal
from numpy.typing import NDArray

from .errors import ModelUnavailableError

Json = dict[str, Any]


@dataclass(frozen=True)
class Family:
    """What llama.cpp calls a model's network and its rule for splitting text into words."""

    architecture: gguf.MODEL_ARCH
    pre_tokenizer: str


FAMILIES = {
    "llama": Family(gguf.MODEL_ARCH.LLAMA, "smollm"),
    "smollm3": Family(gguf.MODEL_ARCH.SMOLLM3, "smaug-bpe"),
}


def convert(checkpoint: Path, target: Path, quantisation: GGMLQuantizationType) -> None:
    """Write the checkpoint folder as the GGUF file `target`."""
    config = json.loads((checkpoint / "config.json").read_bytes())
    family = FAMILIES.get(config["model_type"])
    if family is None:
        raise ModelUnavailableError(f"cannot convert a model of type {config['model_type']}")
    tensors = _tensors_by_gguf_name(checkpoint, family, config["num_hidden_layers"])
    types = {
        name: storage_type(name, tensor.shape, quantisation) for name, tensor in tensors.items()
    }

    writer = gguf.GGUFWriter(target, gguf.MODEL_ARCH_NAMES[family.architecture])
    try:
        writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{quantisation.name}"])
        writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
        _describe_network(writer, config)
        _describe_tokenizer(writer, checkpoint, family, config["vocab_size"])
        for name, tensor in tensors.items():
            size = math.prod(gguf.quant_shape_to_byte_shape(tensor.shape, types[name]))
            writer.add_tensor_info(name, tensor.shape, np.dtype(np.float32), size, types[name])
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for name, tensor in tensors.items():
            writer.write_tensor_data(gguf.quantize(_weights(name, tensor, config), types[name]))
    finally:
        writer.close()


def storage_type(
    name: str, shape: tuple[int, ...], quantisation: GGMLQuantizationType
) -> GGMLQuantizationType:
    """Choose a tensor's precision."""
    if len(shape) == 1:
        return GGMLQuantizationType.F32
    # These models tie the embedding to the output, so its error lands on every logit.
    if name in ("token_embd.weight", "output.weight"):
        return GGMLQuantizationType.Q8_0
    return quantisation


def pair_rotary_rows(weights: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """Reorder a projection: transformers rotates row i with i + half, ggml with i + 1."""
    columns = weights.shape[1]
    return weights.reshape(heads, 2, -1, columns).transpose(0, 2, 1, 3).reshape(weights.shape)


def vocabulary(tokenizer: Json, size: int) -> list[tuple[str, TokenType]]:
    """List the tokens by id, with a placeholder for each embedding row that has none."""
    known = {
        token_id: (text, TokenType.NORMAL) for text, token_id in tokenizer["model"]["vocab"].items()
    }
    for added in tokenizer["added_tokens"]:
        text = added["content"]
        # Publishers do not flag every <|marker|> as special.
        is_control = added["special"] or (text[:2], text[-2:]) == ("<|", "|>")
        known[added["id"]] = (text, TokenType.CONTROL if is_control else TokenType.USER_DEFINED)
    return [known.get(row, (f"[PAD{row}]", TokenType.UNUSED)) for row in range(size)]


def _tensors_by_gguf_name(checkpoint: Path, family: Family, layers: int) -> dict[str, LocalTensor]:
    names = gguf.get_tensor_name_map(family.architecture, layers)
    tensors = {}
    for shard in sorted(checkpoint.glob("*.safetensors")):
        for source_name, tensor in SafetensorsLocal(shard).tensors.items():
            name = names.get_name(source_name, try_suffixes=(".weight",))
            if name is None or tensor.dtype != "BF16":
                raise ModelUnavailableError(f"cannot convert {source_name} ({tensor.dtype})")
            tensors[name] = tensor
    return tensors


def _weights(name: str, tensor: LocalTensor, config: Json) -> NDArray[np.float32]:
    # A bfloat16 is the upper half of a float32.
    bits = np.asarray(tensor.mmap_bytes()).view("<u2").astype(np.uint32)
    bits <<= 16
    weights = bits.view(np.float32).reshape(tensor.shape)
    if name.endswith(".attn_q.weight"):
        return pair_rotary_rows(weights, config["num_attention_heads"])
    if name.endswith(".attn_k.weight"):
        return pair_rotary_rows(weights, config["num_key_value_heads"])
    return weights


def _describe_network(writer: gguf.GGUFWriter, config: Json) -> None:
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_rope_freq_base(config["rope_theta"])


def _describe_tokenizer(
    writer: gguf.GGUFWriter, checkpoint: Path, family: Family, size: int
) -> None:
    tokens = vocabulary(json.loads((checkpoint / "tokenizer.json").read_bytes()), size)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(family.pre_tokenizer)
    writer.add_token_list([text for text, _ in tokens])
    writer.add_token_types([kind for _, kind in tokens])
    special = gguf.SpecialVocab(checkpoint, load_merges=True, n_vocab=size)
    # The chat template opens the prompt; neither family was trained with a token before it.
    special.add_special_token["bos"] = False
    special.add_to_gguf(writer, quiet=True)
