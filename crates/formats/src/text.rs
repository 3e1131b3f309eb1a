//! Bytes to text, a piece at a time, in whatever encoding they were saved.

use std::io::{self, Read, Seek};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

const CHUNK_BYTES: u64 = 256 * 1024;

#[derive(Debug, thiserror::Error)]
pub enum TextError {
    #[error("it is {0}, not plain text; save or convert it as UTF-8 text")]
    Format(&'static str),
    #[error("it is binary; save it as UTF-8 text")]
    Binary,
    #[error("it starts as {encoding} but is not valid {encoding} near byte {offset}; save it again as UTF-8")]
    Damaged { encoding: &'static str, offset: u64 },
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub struct TextReader<R> {
    bytes: R,
    decoder: Decoder,
    offset: u64,
    guessed: bool,
    ended: bool,
}

fn chunk(bytes: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut chunk = Vec::new();
    bytes.take(CHUNK_BYTES).read_to_end(&mut chunk).map(|_| chunk)
}

fn known_format(start: &[u8]) -> Option<&'static str> {
    let formats: [(&[u8], _); 5] = [
        (b"%PDF-", "a PDF"),
        (b"PK\x03\x04", "a zip archive or an office document"),
        (b"\xD0\xCF\x11\xE0", "an old or password-protected office document"),
        (b"{\\rtf", "rich text (RTF)"),
        (b"\x1F\x8B", "compressed with gzip"),
    ];
    formats.into_iter().find(|(magic, _)| start.starts_with(magic)).map(|(_, name)| name)
}

impl<R: Read + Seek> TextReader<R> {
    /// Takes a byte-order mark at its word, then tries UTF-8, and only then guesses a legacy encoding.
    pub fn new(mut bytes: R) -> Result<Self, TextError> {
        bytes.rewind()?;
        let start = chunk(&mut bytes)?;
        if let Some(format) = known_format(&start) {
            return Err(TextError::Format(format));
        }
        if let Some((encoding, _)) = Encoding::for_bom(&start) {
            return Self::with_encoding(bytes, encoding, false);
        }
        if let Some(encoding) = unmarked_utf_16(&start) {
            return Self::with_encoding(bytes, encoding, true);
        }
        // Text may hold a stray control character, but not one in every fifty bytes.
        let controls =
            start.iter().filter(|byte| byte.is_ascii_control() && !b"\t\n\r\x0C\x1B".contains(byte)).count();
        if controls > 2 && controls * 50 > start.len() {
            return Err(TextError::Binary);
        }
        let (mut trial, mut text, mut has_wide) =
            (TextReader::with_encoding(&mut bytes, UTF_8, false)?, String::new(), false);
        let damage = loop {
            let more = trial.fill(&mut text);
            has_wide |= !text.is_ascii();
            text.clear();
            match more {
                Ok(true) => {}
                Ok(false) => return Self::with_encoding(bytes, UTF_8, false),
                Err(damage) => break damage,
            }
        };
        if let Some(encoding) = declared(&start).filter(|_| !has_wide) {
            return Self::with_encoding(bytes, encoding, false);
        }
        let encoding = guess(&mut bytes)?;
        // Valid UTF-8 followed by a bad byte is a damaged or mixed file, which one-byte encodings would garble.
        if has_wide && encoding.is_single_byte() {
            return Err(damage);
        }
        Self::with_encoding(bytes, encoding, true)
    }

    fn with_encoding(mut bytes: R, encoding: &'static Encoding, guessed: bool) -> Result<Self, TextError> {
        bytes.rewind()?;
        Ok(Self { bytes, decoder: encoding.new_decoder_with_bom_removal(), offset: 0, guessed, ended: false })
    }
}

/// Text in a Latin script has a zero in most of its code units, always on the same side.
fn unmarked_utf_16(start: &[u8]) -> Option<&'static Encoding> {
    let zeros = |side: usize| start.iter().skip(side).step_by(2).filter(|byte| **byte == 0).count();
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find(|(side, _)| zeros(*side) * 3 > start.len() && zeros(1 - side) * 50 < start.len())
        .map(|(_, order)| order)
}

/// The legacy encoding that HTML or XML says it is in.
fn declared(start: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&start[..start.len().min(1024)]).to_lowercase();
    let (_, after) = head
        .split_once("charset=")
        .or_else(|| head.split_once("encoding="))
        .filter(|_| head.trim_start().starts_with('<'))?;
    let label = after
        .trim_start_matches(['"', '\''])
        .split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_')
        .next()?;
    Encoding::for_label_no_replacement(label.as_bytes())
        .filter(|encoding| ![UTF_8, UTF_16LE, UTF_16BE].contains(encoding))
}

fn guess(bytes: &mut (impl Read + Seek)) -> io::Result<&'static Encoding> {
    bytes.rewind()?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    loop {
        let chunk = chunk(bytes)?;
        detector.feed(&chunk, chunk.is_empty());
        if chunk.is_empty() {
            return Ok(detector.guess(None, Utf8Detection::Deny));
        }
    }
}

impl<R: Read> TextReader<R> {
    /// If the encoding is only a guess, a remark to follow the file's name.
    pub fn guess(&self) -> Option<String> {
        let encoding = self.decoder.encoding().name();
        self.guessed.then(|| {
            format!("is not UTF-8, so it is read as {encoding}; save it as UTF-8 if names look wrong")
        })
    }

    /// Appends the next piece, and says whether there may be more.
    pub fn fill(&mut self, text: &mut String) -> Result<bool, TextError> {
        if self.ended {
            return Ok(false);
        }
        let chunk = chunk(&mut self.bytes)?;
        self.ended = chunk.is_empty();
        text.reserve(
            self.decoder.max_utf8_buffer_length_without_replacement(chunk.len()).unwrap_or_default(),
        );
        let (result, read) = self.decoder.decode_to_string_without_replacement(&chunk, text, self.ended);
        self.offset += read as u64;
        match result {
            DecoderResult::InputEmpty => Ok(!self.ended),
            _ => Err(TextError::Damaged { encoding: self.decoder.encoding().name(), offset: self.offset }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(bytes: &[u8]) -> Result<String, TextError> {
        let (mut reader, mut text) = (TextReader::new(io::Cursor::new(bytes))?, String::new());
        while reader.fill(&mut text)? {}
        Ok(text)
    }

    #[test]
    fn a_text_reads_the_same_in_any_encoding_and_a_mixed_one_is_refused() {
        let text = "Zoë works at the café in Orléans.\r\n";
        let marked = format!("\u{FEFF}{text}");
        let utf16 = |order: fn(u16) -> [u8; 2]| Vec::from_iter(marked.encode_utf16().flat_map(order));
        let legacy = encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
        for bytes in [marked.as_bytes(), &utf16(u16::to_le_bytes), &utf16(u16::to_be_bytes), &legacy] {
            assert_eq!(decoded(bytes).unwrap(), text);
        }
        assert!(matches!(decoded(&[text.as_bytes(), &legacy].concat()), Err(TextError::Damaged { .. })));
        assert!(matches!(decoded(&[0, 0, 1, 2, 0, 0, 3, 4]), Err(TextError::Binary)));
    }
}
