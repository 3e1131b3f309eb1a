//! The names of a file's fonts, which tell bold text and symbols.

use std::collections::{HashMap, HashSet};

use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_interpret::font::OutlineGlyph;
use hayro::hayro_syntax::object::{Dict, Name};
use hayro::hayro_syntax::page::Page;
use hayro_font::{CharCode, FontCache, FontGlyph};

/// The parts of a font's name that say that it is bold. The last three are how TeX's fonts say it.
const BOLD: [&str; 7] = ["Bold", "bold", "Black", "-Medi", "CMBX", "SFBX", "CMB10"];

/// The fonts that have been met in a file so far.
#[derive(Default)]
pub struct Fonts {
    /// The keys of the bold fonts' programs. The library names only a glyph's TrueType font, so any other is known by
    /// that key.
    bold_programs: HashSet<u128>,
    /// Each bold font's name and whether it is composite. A file may hold one font twice, once for Latin letters and
    /// once for all others.
    kinds_seen: HashSet<(String, bool)>,
    /// Each font's name and whether it is bold, by the key of its program.
    known: HashMap<u128, (String, bool)>,
}

impl Fonts {
    /// Notes which of the page's fonts are bold.
    pub fn note_those_of(&mut self, page: &Page) {
        let listed = &page.resources().fonts;
        let settings = InterpreterSettings::default();
        for font in listed.keys().filter_map(|key| listed.get::<Dict>(key)) {
            if let Some(name) = font.get::<Name>(b"BaseFont")
                && says_bold(name.as_str())
                && self.kinds_seen.insert((name.as_str().into(), font.contains_key(b"DescendantFonts")))
                && let Some(loaded) =
                    FontCache::new().font(&font, &settings.font_resolver, &settings.cmap_resolver)
                && let FontGlyph::Outline(glyph) =
                    loaded.glyph(loaded.map_code(CharCode::default()), CharCode::default())
            {
                self.bold_programs.insert(glyph.identifier().font_key());
            }
        }
    }

    /// Gives the name of the glyph's font, which may be empty, and whether that font is bold.
    pub fn of(&mut self, glyph: &OutlineGlyph) -> &(String, bool) {
        let key = glyph.identifier().font_key();
        self.known.entry(key).or_insert_with(|| {
            let (name, weight) =
                glyph.font_data().map(|font| (font.postscript_name, font.weight)).unwrap_or_default();
            let name = name.unwrap_or_default();
            let is_heavy = weight.is_some_and(|weight| weight >= 600);
            let is_bold = is_heavy || says_bold(&name) || self.bold_programs.contains(&key);
            (name, is_bold)
        })
    }
}

fn says_bold(name: &str) -> bool {
    BOLD.iter().any(|mark| name.contains(mark))
}
