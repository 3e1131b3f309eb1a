//! The fonts that draw symbols in place of letters.

/// What the font Symbol draws for the codes from 0x20, and for those from 0xA0.
const SYMBOL_LOW: &str =
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼";
const SYMBOL_HIGH: &str = "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑";

/// The symbols of Wingdings that say something in a sentence or a form, by their codes.
const WINGDINGS: [(u32, char); 20] = [
    (0x28, '☎'),
    (0x2A, '✉'),
    (0x4A, '☺'),
    (0x4C, '☹'),
    (0x6C, '●'),
    (0x6E, '■'),
    (0x6F, '☐'),
    (0x71, '☐'),
    (0x78, '☒'),
    (0x9F, '•'),
    (0xA7, '▪'),
    (0xA8, '☐'),
    (0xD8, '➢'),
    (0xDF, '←'),
    (0xE0, '→'),
    (0xE8, '➔'),
    (0xFB, '✗'),
    (0xFC, '✓'),
    (0xFD, '☒'),
    (0xFE, '☑'),
];

/// Gives the text as the font draws it, with U+FFFD for a symbol that is not known.
pub fn drawn(text: &str, font: &str) -> String {
    let letter = |letter: char| match u32::from(letter) {
        _ if letter.is_whitespace() => letter,
        code @ (..0x100 | 0xF000..0xF100) if is_symbolic(font) => {
            drawn_by(font, code).unwrap_or(char::REPLACEMENT_CHARACTER)
        }
        0xF000..0xF100 => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    text.chars().map(letter).collect()
}

/// Says whether the font draws symbols in place of letters.
pub fn is_symbolic(font: &str) -> bool {
    font == "Symbol" || font.starts_with("Wingdings") || font == "Webdings"
}

/// Gives the symbol that the font draws for a code. Word gives a code either as it is, or moved into the private
/// characters from U+F000.
pub fn drawn_by(font: &str, code: u32) -> Option<char> {
    let code = if (0xF000..0xF100).contains(&code) { code - 0xF000 } else { code };
    match (font, code) {
        (_, 0x20) => Some(' '),
        ("Symbol", 0x21..=0x7E) => SYMBOL_LOW.chars().nth(code as usize - 0x20),
        ("Symbol", 0xA0..) => SYMBOL_HIGH.chars().nth(code as usize - 0xA0),
        ("Wingdings", _) => WINGDINGS.iter().find(|(own, _)| *own == code).map(|(_, symbol)| *symbol),
        _ => None,
    }
}
