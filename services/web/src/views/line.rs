//! A line as it is shown: in plain words, and as an s-expression whose names are links.

use lectern_api::kb::SupportedSentex;
use lectern_api::logic::{Evidence, Sentex};
use lectern_logic::name::{self, DEFAULT_CONTEXT};
use lectern_logic::{Line, Value};

use crate::form::Fields;
use crate::html::{Frame, short_title, time};

pub struct Token {
    pub text: String,
    pub is_term: bool,
}

pub struct LineView {
    pub gloss: String,
    pub tokens: Vec<Token>,
    /// The context and options, unless they are the usual ones.
    pub setting: String,
}

fn tokenize(value: &Value, tokens: &mut Vec<Token>) {
    let plain = |text: &str| Token { text: text.into(), is_term: false };
    match value {
        Value::List(items) => {
            for (index, item) in items.iter().enumerate() {
                tokens.push(plain(if index == 0 { "(" } else { " " }));
                tokenize(item, tokens);
            }
            tokens.push(plain(if items.is_empty() { "()" } else { ")" }));
        }
        other => tokens.push(Token {
            text: other.to_string(),
            is_term: other.is_symbol(|symbol| !name::is_variable(symbol) && !name::is_frame(symbol)),
        }),
    }
}

impl LineView {
    pub fn new(line: &str, gloss: &str) -> Self {
        let (gloss, mut tokens) = (gloss.to_owned(), Vec::new());
        let Ok(Line { sentence, context, options }) = Line::parse(line) else {
            return Self {
                gloss,
                tokens: vec![Token { text: line.into(), is_term: false }],
                setting: String::new(),
            };
        };
        tokenize(&sentence, &mut tokens);
        let setting = [
            (&*context != DEFAULT_CONTEXT).then(|| format!("in {context}")),
            (!options.is_empty()).then(|| Value::Map(options).to_string()),
        ];
        Self { gloss, tokens, setting: Vec::from_iter(setting.into_iter().flatten()).join(" ") }
    }
}

pub struct EvidenceView {
    pub quote: String,
    /// The words that the quote stands under.
    pub under: String,
    pub document: String,
    /// Where the quote is shown in its document.
    pub address: String,
    pub details: String,
}

impl EvidenceView {
    fn new(frame: &Frame, evidence: Evidence) -> Self {
        let cited = evidence.citation.clone().unwrap_or_default();
        let span = cited.span.unwrap_or_default();
        let place = Fields::default()
            .with("id", &cited.document)
            .with("revision", cited.document_revision)
            .with("start", span.start)
            .with("end", span.end);
        let under = lectern_review_client::notes::under(cited.surroundings());
        let details = [
            if cited.erased { "its quote was erased".into() } else { cited.place },
            if cited.model.is_empty() { String::new() } else { format!("read by {}", cited.model) },
            format!(
                "{} by {}",
                if cited.quote.is_empty() && !cited.erased { "stated" } else { "accepted" },
                evidence.actor
            ),
            format!("{}, revision {}", time(evidence.time), evidence.revision),
        ];
        Self {
            address: cited.span.map(|_| place.at(&format!("{}/document", frame.base))).unwrap_or_default(),
            quote: cited.quote,
            under,
            document: short_title(&cited.document).into(),
            details: Vec::from_iter(details.into_iter().filter(|detail| !detail.is_empty())).join(" · "),
        }
    }
}

pub struct StoredLine {
    pub handle: u64,
    pub line: LineView,
    pub evidence: Vec<EvidenceView>,
    pub has_more: bool,
}

impl StoredLine {
    pub fn new(frame: &Frame, sentex: &Sentex, supported: Vec<SupportedSentex>, has_more: bool) -> Self {
        let pieces = supported.into_iter().flat_map(|supported| supported.evidence);
        Self {
            handle: sentex.handle().unwrap_or_default(),
            line: LineView::new(
                &sentex.line,
                sentex.sentence.as_ref().map_or("", |sentence| &sentence.gloss),
            ),
            evidence: pieces.map(|evidence| EvidenceView::new(frame, evidence)).collect(),
            has_more,
        }
    }
}
