//! The one parser: text to values, with the place of any mistake.

use super::{Float, Value};
use crate::name::NAME_CHARS;
use crate::words::composed;

/// The most bytes in one line.
pub const LINE_BYTES: usize = 64 * 1024;
/// The most brackets that may be open at once. Protobuf decoders stop at 100 nested messages, and a list takes two.
pub const NESTING: usize = 32;

/// Reads a text that holds exactly one value.
pub fn read(text: &str) -> Result<Value, SyntaxError> {
    let mut values = read_all(text);
    let (_, value) = values.next().unwrap_or_else(|| Err(mistake(values.at, "there is nothing to read")))?;
    values.skip_blanks();
    match values.peek() {
        None => Ok(value),
        Some(_) => Err(mistake(values.at, "only a comment may follow the first value")),
    }
}

/// Reads a text's values in turn, each with the place where it starts, and stops at the first mistake.
pub fn read_all(text: &str) -> Values<'_> {
    Values::resume(text, Position::START)
}

/// A place in a text. Both count from 1, and columns count characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    /// The place of a text's first character.
    pub const START: Self = Self { line: 1, column: 1 };
}

/// A mistake in a text, with its place.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}:{}: {message}", .at.line, .at.column)]
pub struct SyntaxError {
    pub at: Position,
    pub message: String,
    /// Whether the text passed a limit, and may otherwise be fine.
    pub too_large: bool,
}

/// An iterator over the values of a text, each with the place where it starts.
pub struct Values<'a> {
    rest: &'a str,
    at: Position,
    /// Where the outermost value began, and the bytes that were left there.
    began: (Position, usize),
    failed: bool,
}

impl Iterator for Values<'_> {
    type Item = Result<(Position, Value), SyntaxError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.skip_blanks();
        if self.failed || self.rest.is_empty() {
            return None;
        }
        self.began = (self.at, self.rest.len());
        let value = self.value(0).and_then(|value| self.check_length().map(|()| value));
        self.failed = value.is_err();
        Some(value.map(|value| (self.began.0, value)))
    }
}

impl<'a> Values<'a> {
    /// Reads a piece of a longer text, which starts at `at`.
    pub fn resume(text: &'a str, at: Position) -> Self {
        Self { rest: text, at, began: (at, text.len()), failed: false }
    }

    /// Gives the text that has not been read, and where it starts.
    pub fn remainder(&self) -> (&'a str, Position) {
        (self.rest, self.at)
    }

    fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    fn bump(&mut self) -> Option<char> {
        let c = self.peek()?;
        self.rest = &self.rest[c.len_utf8()..];
        if c == '\n' || (c == '\r' && !self.rest.starts_with('\n')) {
            self.at = Position { line: self.at.line + 1, column: 1 };
        } else {
            self.at.column += 1;
        }
        Some(c)
    }

    fn take_while(&mut self, keep: impl Fn(char) -> bool) -> &'a str {
        let start = self.rest;
        // Printable ASCII, which is nearly all text, takes a column for each byte.
        let plain =
            start.bytes().take_while(|byte| matches!(byte, b' '..=b'~') && keep((*byte).into())).count();
        self.rest = &start[plain..];
        self.at.column += plain;
        while self.peek().is_some_and(&keep) {
            self.bump();
        }
        &start[..start.len() - self.rest.len()]
    }

    fn skip_blanks(&mut self) {
        self.take_while(is_blank);
        while self.peek() == Some(';') {
            self.take_while(|c| c != '\n' && c != '\r');
            self.take_while(is_blank);
        }
    }

    fn check_length(&self) -> Result<(), SyntaxError> {
        let (at, left) = self.began;
        if left - self.rest.len() <= LINE_BYTES {
            return Ok(());
        }
        let message = format!(
            "this line is over {LINE_BYTES} bytes long; shorten it, or look for an unclosed bracket or quote"
        );
        Err(too_large(at, message))
    }

    fn value(&mut self, depth: usize) -> Result<Value, SyntaxError> {
        self.check_length()?;
        let at = self.at;
        match self.peek() {
            Some('(') => self.items(')', depth).map(Value::List),
            Some('[') => self.items(']', depth).map(Value::Vector),
            Some('{') => map(self.items('}', depth)?).map_err(|message| mistake(at, message)),
            Some(c @ (')' | ']' | '}')) => Err(mistake(at, format!("this `{c}` closes nothing; remove it"))),
            Some('"') => self.string(),
            _ => self.atom(),
        }
    }

    fn items(&mut self, close: char, depth: usize) -> Result<Vec<Value>, SyntaxError> {
        let opened = self.at;
        if depth == NESTING {
            return Err(too_large(
                opened,
                format!("brackets nest more than {NESTING} deep; flatten the line"),
            ));
        }
        let open = self.bump().unwrap_or_default();
        let mut items = Vec::new();
        loop {
            self.skip_blanks();
            match self.peek() {
                Some(c) if c == close => {
                    self.bump();
                    return Ok(items);
                }
                Some(c @ (')' | ']' | '}')) => {
                    let message = format!(
                        "found `{c}` where `{close}` should close the `{open}` at {}:{}",
                        opened.line, opened.column
                    );
                    return Err(mistake(self.at, message));
                }
                Some(_) => items.push(self.value(depth + 1)?),
                None => {
                    return Err(mistake(opened, format!("this `{open}` is never closed; add a `{close}`")));
                }
            }
        }
    }

    fn string(&mut self) -> Result<Value, SyntaxError> {
        let opened = self.at;
        self.bump();
        let mut text = String::new();
        loop {
            self.check_length()?;
            let at = self.at;
            match self.bump() {
                Some('"') => return Ok(Value::string(&text)),
                Some('\\') => text.push(self.escape().ok_or_else(|| {
                    mistake(at, r#"a backslash must begin \", \\, \n, \t, \r or \uXXXX; write \\ for the character itself"#)
                })?),
                // A line break reads the same however the file's editor writes it.
                Some('\r') if self.peek() == Some('\n') => {}
                Some(c) => text.push(c),
                None => return Err(mistake(opened, "this string is never closed; add a `\"`")),
            }
        }
    }

    fn escape(&mut self) -> Option<char> {
        match self.bump()? {
            c @ ('"' | '\\') => Some(c),
            'n' => Some('\n'),
            't' => Some('\t'),
            'r' => Some('\r'),
            'u' => {
                let mut units = vec![self.code_unit()?];
                if (0xD800..0xDC00).contains(&units[0]) && self.bump()? == '\\' && self.bump()? == 'u' {
                    units.push(self.code_unit()?);
                }
                char::decode_utf16(units).next()?.ok()
            }
            _ => None,
        }
    }

    fn code_unit(&mut self) -> Option<u16> {
        (0..4).try_fold(0, |unit, _| Some(unit * 16 + self.bump()?.to_digit(16)? as u16))
    }

    fn atom(&mut self) -> Result<Value, SyntaxError> {
        let at = self.at;
        let written =
            self.take_while(|c| !is_blank(c) && !matches!(c, '(' | ')' | '[' | ']' | '{' | '}' | '"' | ';'));
        // What is checked is what would be printed. Composing can lengthen a name, and makes U+037E a semicolon.
        let token = composed(written);
        if token.contains(';') {
            return Err(mistake(at, "a name cannot hold a Greek question mark; remove it"));
        }
        if token.len() > NAME_CHARS && token.chars().nth(NAME_CHARS).is_some() {
            let message =
                format!("this name is over {NAME_CHARS} characters long; put long text in a string");
            return Err(too_large(at, message));
        }
        if token.contains('\0') {
            return Err(mistake(at, "a name cannot hold a NUL character; remove it"));
        }
        if token.strip_prefix(['+', '-']).unwrap_or(&token).starts_with(|c: char| c.is_ascii_digit()) {
            return number(&token).map_err(|message| mistake(at, message));
        }
        Ok(match (&*token, token.strip_prefix(':')) {
            ("true", _) => Value::Bool(true),
            ("false", _) => Value::Bool(false),
            ("nil", _) => Value::Nil,
            (_, Some(keyword)) if !keyword.is_empty() => Value::Keyword(keyword.into()),
            _ => Value::Symbol(token.into()),
        })
    }
}

fn number(token: &str) -> Result<Value, String> {
    if token[1..].bytes().all(|byte| byte.is_ascii_digit()) {
        return token
            .parse()
            .map(Value::Integer)
            .map_err(|_| format!("`{token}` does not fit in 128 bits; write it as a float or a string"));
    }
    let float = token.parse().ok().and_then(Float::new);
    float.map(Value::Float).ok_or_else(|| {
        format!("`{token}` starts like a number but is not one; put it in quotes if it is text")
    })
}

fn map(items: Vec<Value>) -> Result<Value, String> {
    if !items.len().is_multiple_of(2) {
        return Err("a map needs a value for every key".into());
    }
    let mut keys = foldhash::HashSet::default();
    if let Some(repeated) = items.iter().step_by(2).find(|key| !keys.insert(*key)) {
        return Err(format!("this map has the key {repeated} twice; keep one"));
    }
    let mut items = items.into_iter();
    Ok(Value::Map(std::iter::from_fn(|| items.next().zip(items.next())).collect()))
}

fn mistake(at: Position, message: impl Into<String>) -> SyntaxError {
    SyntaxError { at, message: message.into(), too_large: false }
}

fn too_large(at: Position, message: String) -> SyntaxError {
    SyntaxError { at, message, too_large: true }
}

fn is_blank(c: char) -> bool {
    c == ',' || c.is_whitespace()
}
