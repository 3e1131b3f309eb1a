"""The models that can be set up, where they come from and how they are prompted."""

from dataclasses import dataclass

from gguf import GGMLQuantizationType

END_OF_TURN = "<|im_end|>"


def chat_template(system_opening: str = "", assistant_opening: str = "") -> str:
    """Return an Ollama template for ChatML whose turns open with the given text."""
    return (
        "{{ range $turn := .Messages }}<|im_start|>{{ $turn.Role }}\n"
        '{{ if eq $turn.Role "system" }}' + system_opening + "{{ end }}"
        '{{ if eq $turn.Role "assistant" }}' + assistant_opening + "{{ end }}"
        "{{ $turn.Content }}" + END_OF_TURN + "\n"
        "{{ end }}<|im_start|>assistant\n" + assistant_opening
    )


@dataclass(frozen=True)
class HubFile:
    """A file in a Hugging Face repository."""

    repository: str
    name: str


@dataclass(frozen=True)
class Model:
    """One model: a ready-made GGUF if there is one, and the recipe for making our own."""

    ready_made: HubFile | None
    repository: str
    weight_files: tuple[str, ...]
    quantisation: GGMLQuantizationType
    converted_bytes: int
    template: str

    def source_files(self) -> list[HubFile]:
        """Return the publisher's files that the conversion reads."""
        names = ("config.json", "tokenizer.json", "tokenizer_config.json", *self.weight_files)
        return [HubFile(self.repository, name) for name in names]


MODELS = {
    "smollm3": Model(
        ready_made=HubFile("ggml-org/SmolLM3-3B-GGUF", "SmolLM3-Q4_K_M.gguf"),
        repository="HuggingFaceTB/SmolLM3-3B",
        weight_files=("model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"),
        quantisation=GGMLQuantizationType.Q4_0,
        converted_bytes=1_900_000_000,
        # Thinking is off. The publisher's template also inserts today's date, which would
        # make the same request give different answers on different days.
        template=chat_template(
            system_opening="Reasoning Mode: /no_think\n\n",
            assistant_opening="<think>\n\n</think>\n",
        ),
    ),
    "smollm2-1.7b": Model(
        ready_made=HubFile(
            "HuggingFaceTB/SmolLM2-1.7B-Instruct-GGUF", "smollm2-1.7b-instruct-q4_k_m.gguf"
        ),
        repository="HuggingFaceTB/SmolLM2-1.7B-Instruct",
        weight_files=("model.safetensors",),
        quantisation=GGMLQuantizationType.Q5_0,
        converted_bytes=1_250_000_000,
        template=chat_template(),
    ),
    "smollm2-135m": Model(
        ready_made=None,
        repository="HuggingFaceTB/SmolLM2-135M-Instruct",
        weight_files=("model.safetensors",),
        quantisation=GGMLQuantizationType.Q8_0,
        converted_bytes=150_000_000,
        template=chat_template(),
    ),
}
