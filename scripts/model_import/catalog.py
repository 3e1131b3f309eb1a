"""The models that can be converted, and where their weights come from."""

from dataclasses import dataclass

from gguf import GGMLQuantizationType


@dataclass(frozen=True)
class HubFile:
    """A file in a Hugging Face repository."""

    repository: str
    name: str


@dataclass(frozen=True)
class Model:
    """The recipe for making one model's GGUF file."""

    repository: str
    weight_files: tuple[str, ...]
    quantisation: GGMLQuantizationType
    converted_bytes: int

    def source_files(self) -> list[HubFile]:
        """Return the publisher's files that the conversion reads."""
        names = ("config.json", "tokenizer.json", "tokenizer_config.json", *self.weight_files)
        return [HubFile(self.repository, name) for name in names]


MODELS = {
    "smollm3": Model(
        repository="HuggingFaceTB/SmolLM3-3B",
        weight_files=("model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"),
        quantisation=GGMLQuantizationType.Q4_0,
        converted_bytes=1_900_000_000,
    ),
    "smollm2-1.7b": Model(
        repository="HuggingFaceTB/SmolLM2-1.7B-Instruct",
        weight_files=("model.safetensors",),
        quantisation=GGMLQuantizationType.Q5_0,
        converted_bytes=1_250_000_000,
    ),
    "smollm2-135m": Model(
        repository="HuggingFaceTB/SmolLM2-135M-Instruct",
        weight_files=("model.safetensors",),
        quantisation=GGMLQuantizationType.Q8_0,
        converted_bytes=150_000_000,
    ),
}
