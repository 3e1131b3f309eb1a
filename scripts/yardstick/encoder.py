"""Runs an encoder in PyTorch, for `scripts/bench learned` to hold Lectern's own against.

It takes the encoder's folder and how many layers to run. For each line of JSON on standard
input, it encodes the texts and answers with the seconds that took.
"""

import json
import sys
import time

import torch
import transformers


def main(folder: str, layers: int) -> None:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    # Only this form of attention gives its weights back, which the learned reader needs.
    model = transformers.AutoModel.from_pretrained(
        folder, num_hidden_layers=layers, attn_implementation="eager"
    ).eval()
    for line in sys.stdin:
        request = json.loads(line)
        states = []
        began = time.perf_counter()
        with torch.inference_mode():
            for text in request["texts"]:
                tokens = tokenizer(text, return_tensors="pt", truncation=True, max_length=512)
                states.append(model(**tokens, output_attentions=True).last_hidden_state)
        answer: dict[str, object] = {"seconds": time.perf_counter() - began}
        if request["with_states"]:
            answer["states"] = [own.flatten().tolist() for own in states]
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
