//! Whether text can be told from what is behind it.

pub use csscolorparser::Color;

/// The colour of a page that sets none.
pub const WHITE: Color = Color::new(1.0, 1.0, 1.0, 1.0);
/// The colour of text that sets none.
pub const BLACK: Color = Color::new(0.0, 0.0, 0.0, 1.0);
/// Ink or an element that is no more opaque than this cannot be read.
pub const FAINTEST: f32 = 0.05;
/// Two colours look the same if no channel differs by more than this.
const SAME: f32 = 0.06;

/// Says whether text in this ink cannot be read. `background` is `None` where it is a picture, or is not known.
pub fn is_unseen(ink: Color, background: Option<Color>) -> bool {
    let differences = |behind: Color| [ink.r - behind.r, ink.g - behind.g, ink.b - behind.b];
    ink.a <= FAINTEST
        || background.is_some_and(|behind| differences(behind).iter().all(|own| own.abs() * ink.a <= SAME))
}
