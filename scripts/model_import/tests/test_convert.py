import json
import tempfile
import unittest
from pathlib import Path

import gguf
import numpy as np
from gguf import GGMLQuantizationType, TokenType

from model_import.convert import convert, pair_rotary_rows, vocabulary
from model_import.errors import ModelUnavailableError

WIDTH = 32
CONFIG = {
    "model_type": "smollm3",
    "vocab_size": 6,
    "max_position_embeddings": 128,
    "num_hidden_layers": 1,
    "hidden_size": WIDTH,
    "intermediate_size": WIDTH,
    "rms_norm_eps": 1e-6,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "rope_theta": 10000.0,
}
TOKENIZER = {
    "model": {"vocab": {"a": 0, "b": 1, "ab": 2}, "merges": [["a", "b"]]},
    "added_tokens": [
        {"id": 3, "content": "<|im_end|>", "special": False},
        {"id": 4, "content": "<think>", "special": False},
    ],
}


def numbered_rows(count):
    return np.repeat(np.arange(count, dtype=np.float32), WIDTH).reshape(count, WIDTH)


def write_checkpoint(folder, tensors):
    header, body = {}, b""
    for name, values in tensors.items():
        data = gguf.quantize(values, GGMLQuantizationType.BF16).tobytes()
        offsets = [len(body), len(body) + len(data)]
        header[name] = {"dtype": "BF16", "shape": values.shape, "data_offsets": offsets}
        body += data
    encoded = json.dumps(header).encode()
    (folder / "model.safetensors").write_bytes(len(encoded).to_bytes(8, "little") + encoded + body)
    (folder / "config.json").write_text(json.dumps(CONFIG))
    (folder / "tokenizer.json").write_text(json.dumps(TOKENIZER))
    (folder / "tokenizer_config.json").write_text(json.dumps({"eos_token": "<|im_end|>"}))


class ConvertTest(unittest.TestCase):
    def converted(self, tensors):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        write_checkpoint(Path(folder.name), tensors)
        target = Path(folder.name, "model.gguf")
        convert(Path(folder.name), target, GGMLQuantizationType.Q4_0)
        return gguf.GGUFReader(target)

    def test_embedding_and_norms_keep_more_precision_than_the_rest(self):
        model = self.converted(
            {
                "model.embed_tokens.weight": numbered_rows(6),
                "model.norm.weight": np.ones(WIDTH, dtype=np.float32),
                "model.layers.0.mlp.up_proj.weight": numbered_rows(WIDTH),
            }
        )
        self.assertEqual(
            {tensor.name: tensor.tensor_type.name for tensor in model.tensors},
            {
                "token_embd.weight": "Q8_0",
                "output_norm.weight": "F32",
                "blk.0.ffn_up.weight": "Q4_0",
            },
        )
        self.assertEqual(model.fields["tokenizer.ggml.eos_token_id"].contents(), 3)

    def test_keys_are_reordered_by_their_own_head_count(self):
        (keys,) = self.converted(
            {"model.layers.0.self_attn.k_proj.weight": numbered_rows(16)}
        ).tensors
        first_head = gguf.dequantize(keys.data, keys.tensor_type)[:8, 0]
        self.assertEqual(first_head.tolist(), [0, 4, 1, 5, 2, 6, 3, 7])

    def test_an_unknown_tensor_is_refused(self):
        with self.assertRaisesRegex(ModelUnavailableError, "model.surprise"):
            self.converted({"model.surprise.weight": numbered_rows(1)})

    def test_rotary_rows_stay_within_their_head(self):
        paired = pair_rotary_rows(numbered_rows(8), heads=2)
        self.assertEqual(paired[:, 0].tolist(), [0, 2, 1, 3, 4, 6, 5, 7])

    def test_vocabulary_marks_added_tokens_and_fills_gaps(self):
        self.assertEqual(
            vocabulary(TOKENIZER, 6)[2:],
            [
                ("ab", TokenType.NORMAL),
                ("<|im_end|>", TokenType.CONTROL),
                ("<think>", TokenType.USER_DEFINED),
                ("[PAD5]", TokenType.UNUSED),
            ],
        )
