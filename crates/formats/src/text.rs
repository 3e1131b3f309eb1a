//! Bytes to text, a piece at a time. The library chardetng tells the encoding, and encoding_rs decodes it.

use std::io::{self, Read, Seek};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, DecoderResult, UTF_16BE, UTF_16LE};
pub use encoding_rs::{Encoding, UTF_8};

const CHUNK_BYTES: u64 = 256 * 1024;
/// The detector is slow once it has seen more than ASCII, so from there on it gets this many chunks.
const NON_ASCII_CHUNKS: usize = 2;

/// The reason why some bytes could not be read as text.
#[derive(Debug, thiserror::Error)]
pub enum TextError {
    #[error("it is binary, or UTF-16 without a byte-order mark; save it as UTF-8 text")]
    Binary,
    #[error("it starts as {encoding} but is not valid {encoding} near byte {offset}; save it again as UTF-8")]
    Damaged { encoding: &'static str, offset: u64 },
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A reader that decodes a file into UTF-8, a piece at a time.
pub struct TextReader<R> {
    bytes: R,
    decoder: Decoder,
    offset: u64,
    ended: bool,
}

impl<R: Read + Seek> TextReader<R> {
    /// Guesses the file's encoding, and starts at its beginning.
    pub fn new(mut bytes: R) -> io::Result<Self> {
        let encoding = encoding_of(&mut bytes)?;
        Self::with_encoding(bytes, encoding)
    }

    /// Starts at the beginning of a file whose encoding is known, such as one that is read more than once.
    pub fn with_encoding(mut bytes: R, encoding: &'static Encoding) -> io::Result<Self> {
        bytes.rewind()?;
        Ok(Self { bytes, decoder: encoding.new_decoder(), offset: 0, ended: false })
    }
}

impl<R: Read> TextReader<R> {
    /// Gives a remark to follow the file's name, if its encoding is only a guess. Call it after reading some text.
    pub fn guess(&self) -> Option<String> {
        let encoding = self.decoder.encoding();
        if [UTF_8, UTF_16BE, UTF_16LE].contains(&encoding) {
            return None;
        }
        let name = encoding.name();
        Some(format!("is not UTF-8, so it is read as {name}; save it as UTF-8 if names look wrong"))
    }

    /// Appends the next piece, and says whether there may be more.
    pub fn fill(&mut self, text: &mut String) -> Result<bool, TextError> {
        if self.ended {
            return Ok(false);
        }
        let chunk = chunk(&mut self.bytes)?;
        let before = text.len();
        self.ended = chunk.is_empty();
        let room = self.decoder.max_utf8_buffer_length_without_replacement(chunk.len());
        text.reserve(room.unwrap_or_default());
        let (result, read) = self.decoder.decode_to_string_without_replacement(&chunk, text, self.ended);
        self.offset += read as u64;
        // Postgres cannot store NUL. Fixed-width exports pad their values with it, and nothing else that is text has it.
        if text[before..].contains('\0') {
            let piece = text.split_off(before);
            let ends_a_value = |c: char| c.is_whitespace() || c.is_ascii_punctuation();
            if !piece.split('\0').skip(1).all(|after| after.is_empty() || after.starts_with(ends_a_value)) {
                return Err(TextError::Binary);
            }
            text.extend(piece.split('\0'));
        }
        match result {
            DecoderResult::InputEmpty => Ok(!self.ended),
            _ => Err(TextError::Damaged { encoding: self.decoder.encoding().name(), offset: self.offset }),
        }
    }
}

/// Guesses a file's encoding from its bytes. A byte-order mark overrules the guess when the text is decoded.
pub fn encoding_of(mut bytes: impl Read + Seek) -> io::Result<&'static Encoding> {
    bytes.rewind()?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut non_ascii = 0;
    loop {
        let chunk = chunk(&mut bytes)?;
        non_ascii += usize::from(detector.feed(&chunk, chunk.is_empty()));
        if chunk.is_empty() || non_ascii == NON_ASCII_CHUNKS {
            return Ok(detector.guess(None, Utf8Detection::Allow));
        }
    }
}

fn chunk(bytes: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut chunk = Vec::new();
    bytes.take(CHUNK_BYTES).read_to_end(&mut chunk).map(|_| chunk)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(bytes: &[u8]) -> Result<(String, bool), TextError> {
        let (mut reader, mut text) = (TextReader::new(io::Cursor::new(bytes))?, String::new());
        while reader.fill(&mut text)? {}
        Ok((text, reader.guess().is_some()))
    }

    #[test]
    fn a_text_reads_the_same_in_any_encoding_and_only_a_legacy_one_is_a_guess() {
        let text = "Zoë works at the café in Orléans.\r\n";
        let marked = format!("\u{FEFF}{text}");
        let utf16 = |order: fn(u16) -> [u8; 2]| Vec::from_iter(marked.encode_utf16().flat_map(order));
        for bytes in [text.as_bytes(), marked.as_bytes(), &utf16(u16::to_le_bytes), &utf16(u16::to_be_bytes)]
        {
            assert_eq!(decoded(bytes).unwrap(), (text.into(), false));
        }
        let legacy = encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
        assert_eq!(decoded(&legacy).unwrap(), (text.into(), true));
        assert!(matches!(decoded(&[marked.as_bytes(), &legacy].concat()), Err(TextError::Damaged { .. })));
        assert_eq!(decoded(b"Ann\0\0,Oslo\0\n").unwrap(), ("Ann,Oslo\n".into(), false));
        assert!(matches!(decoded(&[0, 0, 1, 2, 0, 0, 3, 4]), Err(TextError::Binary)));
    }
}
