//! The strings that a PDF holds as data, such as a field's value, as against those that it draws.

/// What the format's own encoding has from 0x80, where it differs from Latin-1.
const OWN_ENCODING: &str = "•†‡…—–ƒ⁄‹›−‰„“”‘’‚™ﬁﬂŁŒŠŸŽıłœšž\u{FFFD}€";

/// Decodes a string, by its byte-order mark or else by the format's own encoding.
pub fn text_of(bytes: &[u8]) -> String {
    if let Some((encoding, _)) = encoding_rs::Encoding::for_bom(bytes) {
        return encoding.decode(bytes).0.into_owned();
    }
    let own = |byte: &u8| byte.checked_sub(0x80).and_then(|place| OWN_ENCODING.chars().nth(place.into()));
    bytes.iter().map(|byte| own(byte).unwrap_or(char::from(*byte))).collect()
}
