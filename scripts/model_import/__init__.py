"""Gets a model from Hugging Face into an Ollama server. Run by `scripts/setup`."""
