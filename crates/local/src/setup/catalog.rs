//! The models that can be set up, where each comes from, and how it is prompted.

/// The model that reads unless another is named.
pub const DEFAULT_MODEL: &str = MODELS[0].name;
/// The name of every model that can be set up.
pub const MODEL_NAMES: [&str; 3] = [MODELS[0].name, MODELS[1].name, MODELS[2].name];
/// The token that ends a turn in all of these models' chats.
pub const END_OF_TURN: &str = "<|im_end|>";

/// A model that the set-up knows how to get.
pub struct KnownModel {
    pub name: &'static str,
    /// The path of its GGUF file on the model hub, if someone publishes one.
    pub ready_made: Option<&'static str>,
    /// What each of the system's turns starts with, and each of the model's own.
    openings: [&'static str; 2],
}

/// The default comes first, then the one that is fallen back on, and last the one for tests.
pub const MODELS: [KnownModel; 3] = [
    KnownModel {
        name: "smollm3",
        ready_made: Some("ggml-org/SmolLM3-3B-GGUF/resolve/main/SmolLM3-Q4_K_M.gguf"),
        // Thinking is off. The publisher's template also inserts today's date, which would make answers differ by day.
        openings: ["Reasoning Mode: /no_think\n\n", "<think>\n\n</think>\n"],
    },
    KnownModel {
        name: "smollm2-1.7b",
        ready_made: Some(
            "HuggingFaceTB/SmolLM2-1.7B-Instruct-GGUF/resolve/main/smollm2-1.7b-instruct-q4_k_m.gguf",
        ),
        openings: ["", ""],
    },
    KnownModel { name: "smollm2-135m", ready_made: None, openings: ["", ""] },
];

impl KnownModel {
    /// Gives its chat template, in Ollama's syntax.
    pub fn template(&self) -> String {
        let [system, assistant] = self.openings;
        let turn = [
            "{{ range $turn := .Messages }}<|im_start|>{{ $turn.Role }}\n",
            r#"{{ if eq $turn.Role "system" }}"#,
            system,
            "{{ end }}",
            r#"{{ if eq $turn.Role "assistant" }}"#,
            assistant,
            "{{ end }}",
        ];
        format!(
            "{}{{{{ $turn.Content }}}}{END_OF_TURN}\n{{{{ end }}}}<|im_start|>assistant\n{assistant}",
            turn.concat()
        )
    }
}
