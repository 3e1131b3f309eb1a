//! Bytes to text, a piece at a time, in whatever encoding they were saved.

use std::io::{self, Read, Seek};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8};

const CHUNK_BYTES: u64 = 256 * 1024;

#[derive(Debug, thiserror::Error)]
pub enum TextError {
    #[error("it is {0}, not plain text; save or convert it as UTF-8 text")]
    Format(&'static str),
    #[error("it is binary, or UTF-16 with no byte-order mark; save it as UTF-8 text")]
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
        (b"\xD0\xCF\x11\xE0", "an office document"),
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
    /// The encoding's name, if it is only a guess.
    pub fn guessed_encoding(&self) -> Option<&'static str> {
        self.guessed.then(|| self.decoder.encoding().name())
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
        assert!(matches!(decoded(&utf16(u16::to_le_bytes)[2..]), Err(TextError::Binary)));
    }
}
