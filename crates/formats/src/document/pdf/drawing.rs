//! What a page draws: its glyphs, its rules, and the shapes and pictures behind or over them.
//!
//! Places are in points from the top left corner of the page as it is shown.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use flate2::bufread::ZlibDecoder;
use hayro::hayro_interpret::font::{Glyph as PdfGlyph, GlyphRun};
use hayro::hayro_interpret::hayro_cmap::{BfString, WritingMode};
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, InterpreterWarning, Paint, RenderContent, SoftMask, TransformExt, interpret_page,
};
use hayro::hayro_syntax::object::{self, Dict};
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape, Vec2};

use super::fonts::Fonts;
use super::strings::text_of;
use crate::document::colour::Color;
use crate::document::symbols::drawn_by;

/// A filled box that is thicker, in points, is shading.
const THICKEST_RULE: f64 = 2.5;
/// This many of a font's own units make up its size.
const EM: f64 = 1000.0;
/// The letter of a glyph that its font does not name.
pub const UNNAMED: char = char::REPLACEMENT_CHARACTER;

/// Which way a line of text runs on the page.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Turn {
    #[default]
    Right,
    Down,
    Left,
    Up,
}

impl Turn {
    /// Every direction, in the order of the variants.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// Turns the page so that such text runs to the right.
    pub fn upright(self) -> Affine {
        let (x, y) = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)][self as usize];
        Affine::new([x, -y, y, x, 0.0, 0.0])
    }
}

/// One letter as it is drawn.
#[derive(Debug, Clone, Default)]
pub struct Glyph {
    pub letter: char,
    /// The other letters of a ligature.
    pub more: Option<Box<str>>,
    /// This, `right` and `baseline` are on the page as it is turned for this glyph.
    pub left: f64,
    pub right: f64,
    pub baseline: f64,
    pub size: f64,
    pub turn: Turn,
    pub is_slanted: bool,
    pub is_bold: bool,
    pub is_annotation: bool,
    pub middle: Point,
    /// Its place in [`Drawing::inks`].
    pub ink: usize,
}

/// How a run of glyphs is drawn.
pub struct Ink {
    /// Its colour, or `None` for a pattern.
    pub colour: Option<Color>,
    pub leaves_no_mark: bool,
    pub clip: Rect,
    /// How many shapes had been painted before it.
    pub after: usize,
}

/// A filled shape or a picture.
pub struct Painted {
    pub bounds: Rect,
    /// Its colour, or `None` for a picture or a pattern.
    pub colour: Option<Color>,
    /// It is a plain box, through which nothing shows.
    pub is_solid: bool,
    pub is_picture: bool,
}

/// Everything that one page draws.
#[derive(Default)]
pub struct Drawing {
    pub bounds: Rect,
    pub glyphs: Vec<Glyph>,
    pub inks: Vec<Ink>,
    pub painted: Vec<Painted>,
    pub rules: Vec<Rect>,
    pub is_damaged: bool,
    fonts: Fonts,
    curves: usize,
    /// The open clips, each with whether it and all around it are plain boxes.
    clips: Vec<(Rect, bool)>,
    /// The opacity within each open group. One that is blended or masked is nearly opaque.
    groups: Vec<f32>,
    /// For each open run of marked content, the text that the file says it stands for, and its first glyph.
    marked: Vec<Option<(String, usize)>>,
    is_in_annotations: bool,
}

impl Drawing {
    /// Has the library draw the page and then its annotations, and records what it draws.
    pub fn of<'p>(page: &'p Page<'p>, cache: &InterpreterCache<'p>, fonts: &mut Fonts) -> Self {
        fonts.note_those_of(page);
        let (width, height) = page.render_dimensions();
        let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
        let mut drawing = Self { bounds, fonts: std::mem::take(fonts), ..Self::default() };
        let placing = page.initial_transform(true).to_kurbo();
        let lacks_a_font = Arc::new(AtomicBool::new(false));
        for render_content in [RenderContent::PAGE, RenderContent::ANNOTATIONS] {
            let is_content = render_content == RenderContent::PAGE;
            drawing.is_in_annotations = !is_content;
            let noted = lacks_a_font.clone();
            let warning_sink = Arc::new(move |warning| {
                if is_content && matches!(warning, InterpreterWarning::UnsupportedFont) {
                    noted.store(true, Ordering::Relaxed);
                }
            });
            let settings = InterpreterSettings { render_content, warning_sink, ..Default::default() };
            let mut context = Context::new(placing, bounds, cache, page.xref(), settings);
            interpret_page(page, &mut context, &mut drawing);
        }
        *fonts = std::mem::take(&mut drawing.fonts);
        let names_content = page.raw().contains_key(b"Contents");
        let is_empty =
            page.raw().get::<object::Array>(b"Contents").is_some_and(|all| all.raw_iter().next().is_none());
        // With a font that cannot be loaded, the library leaves some words out and guesses at others.
        drawing.is_damaged = lacks_a_font.load(Ordering::Relaxed)
            || names_content && !is_empty && page.page_stream().is_none()
            || has_corrupt_content(page);
        drawing
    }

    /// Says whether the page has any picture. Text that was turned into outlines counts as one.
    pub fn has_pictures(&self) -> bool {
        self.curves > 100 || self.pictures().next().is_some()
    }

    /// Says whether pictures cover more than half of the page, or it has a page's worth of outlines.
    pub fn is_filled_by_pictures(&self) -> bool {
        self.curves > 5000 || self.pictures().map(|own| own.area()).sum::<f64>() * 2.0 > self.bounds.area()
    }

    /// Counts the pictures, except those that are too thin to hold a letter, which are rules.
    pub fn picture_count(&self) -> usize {
        self.pictures().filter(|own| own.size().min_side() > 2.0 * THICKEST_RULE).count()
    }

    fn pictures(&self) -> impl Iterator<Item = Rect> {
        self.painted.iter().filter(|own| own.is_picture).map(|own| own.bounds)
    }

    fn clip(&self) -> (Rect, bool) {
        self.clips.last().copied().unwrap_or((self.bounds, true))
    }

    fn opacity(&self) -> f32 {
        self.groups.last().copied().unwrap_or(1.0)
    }

    fn colour(&self, paint: &Paint) -> Option<Color> {
        let Paint::Color(colour) = paint else { return None };
        let [red, green, blue, alpha] = colour.to_rgba().components();
        Some(Color::new(red, green, blue, alpha * self.opacity()))
    }

    fn add_rule(&mut self, bounds: Rect) {
        let (thickness, length) = (bounds.size().min_side(), bounds.size().max_side());
        if thickness <= THICKEST_RULE && length > THICKEST_RULE && self.clip().0.overlaps(bounds) {
            self.rules.push(bounds);
        }
    }
}

impl<'a> Device<'a> for Drawing {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        let (name, is_bold) = match run.glyphs().first().map(|first| &**first) {
            Some(PdfGlyph::Outline(glyph)) => self.fonts.of(glyph),
            _ => &(String::new(), false),
        };
        for drawn in run.glyphs() {
            let advance = match &**drawn {
                PdfGlyph::Outline(glyph) => glyph.advance_width(),
                PdfGlyph::Type3(glyph) => glyph.advance_width(),
            };
            let placing = props.transform * drawn.transform();
            let is_vertical = run.writing_mode() == WritingMode::Vertical;
            let mut glyph = Glyph::placed(placing, advance.map_or(EM / 2.0, f64::from), is_vertical);
            glyph.is_bold = *is_bold;
            glyph.is_annotation = self.is_in_annotations;
            glyph.ink = self.inks.len();
            match drawn.as_unicode() {
                Some(BfString::Char(letter)) => glyph.letter = letter_in_font(letter, name),
                Some(BfString::String(letters)) => glyph.set_text(&letters, name),
                None if matches!(&**drawn, PdfGlyph::Outline(own) if own.char_code() == 32 && own.outline().is_empty()) => {
                    glyph.letter = ' '
                }
                None => glyph.letter = UNNAMED,
            }
            if glyph.middle.is_finite() && glyph.size.is_finite() {
                self.glyphs.push(glyph);
            }
        }
        self.inks.push(Ink {
            colour: self.colour(&props.paint),
            leaves_no_mark: matches!(mode, DrawMode::Invisible),
            clip: self.clip().0,
            after: self.painted.len(),
        });
    }

    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        let path = props.transform * path;
        let colour = self.colour(&props.paint);
        self.curves += path.elements().iter().filter(|step| matches!(step, PathEl::CurveTo(..))).count();
        if matches!(mode, DrawMode::Stroke(_) | DrawMode::FillAndStroke(..)) {
            for line in path.segments().filter_map(|segment| segment.as_line()) {
                self.add_rule(line.bounding_box());
            }
        }
        if !matches!(mode, DrawMode::Fill(_) | DrawMode::FillAndStroke(..)) {
            return;
        }
        let (clip, is_plain) = self.clip();
        let all = Vec::from_iter(parts(&path));
        let is_opaque = colour.is_some_and(|colour| colour.a >= 1.0)
            && props.soft_mask.is_none()
            && props.blend_mode == BlendMode::Normal;
        // One box within another is a frame.
        let overlaps = |(place, (own, _)): (usize, &(Rect, bool))| {
            all[..place].iter().any(|other| other.0.intersect(*own).area() > 0.0)
        };
        let are_apart = all.len() <= 64 && !all.iter().enumerate().any(overlaps);
        for &(bounds, is_box) in &all {
            self.add_rule(bounds);
            if bounds.size().min_side() > THICKEST_RULE {
                let is_solid = is_box && are_apart && is_opaque && is_plain;
                let bounds = bounds.intersect(clip);
                self.painted.push(Painted { bounds, colour, is_solid, is_picture: false });
            }
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        let bounds = props.transform.transform_rect_bbox(pixels).intersect(self.clip().0);
        self.painted.push(Painted { bounds, colour: None, is_solid: false, is_picture: true });
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        let (outer, is_plain) = self.clip();
        let is_a_box = matches!(Vec::from_iter(parts(&clip.path))[..], [(_, true)]);
        self.clips.push((outer.intersect(clip.path.bounding_box()), is_plain && is_a_box));
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn push_transparency_group(
        &mut self,
        opacity: f32,
        mask: Option<SoftMask<'a>>,
        blend: BlendMode,
        _: bool,
        _: bool,
    ) {
        let is_plain = mask.is_none() && blend == BlendMode::Normal;
        self.groups.push(self.opacity() * opacity * if is_plain { 1.0 } else { 0.99 });
    }

    fn pop_transparency_group(&mut self) {
        self.groups.pop();
    }

    fn begin_marked_content(&mut self, _: &[u8], properties: Option<&Dict<'_>>) {
        let meant = properties.and_then(|properties| properties.get::<object::String>(b"ActualText"));
        self.marked.push(meant.map(|text| (text_of(&text), self.glyphs.len())));
    }

    /// Applies `ActualText`, which spells out a ligature or a cluster. It is not shown, so it is never taken for more
    /// than that.
    fn end_marked_content(&mut self) {
        let Some((meant, first)) = self.marked.pop().flatten() else { return };
        let drawn = &mut self.glyphs[first..];
        let is_wanted = drawn.iter().any(|glyph| !glyph.letter.is_ascii());
        if is_wanted && drawn.len() <= 8 && (1..=drawn.len() * 4).contains(&meant.chars().count()) {
            drawn[0].left = drawn.iter().map(|glyph| glyph.left).fold(f64::MAX, f64::min);
            drawn[0].right = drawn.iter().map(|glyph| glyph.right).fold(f64::MIN, f64::max);
            drawn[0].set_text(&meant, "");
            self.glyphs.truncate(first + 1);
        }
    }
}

impl Glyph {
    fn set_text(&mut self, text: &str, font: &str) {
        let mut letters = text.chars();
        self.letter = letter_in_font(letters.next().unwrap_or('\0'), font);
        self.more = if letters.as_str().is_empty() { None } else { Some(letters.as_str().into()) };
    }

    /// Makes a glyph with no letter yet. `placing` takes the font's own units to the page.
    fn placed(placing: Affine, advance: f64, is_vertical: bool) -> Self {
        let [a, b, c, d, ..] = placing.as_coeffs();
        let (across, up) = (Vec2::new(a, b), Vec2::new(c, d));
        let size = EM * placing.determinant().abs() / across.length().max(f64::MIN_POSITIVE);
        let (along, length) = if is_vertical { (-up, size) } else { (across, advance * across.length()) };
        let turn = match (along.x.abs() >= along.y.abs(), along.x > 0.0, along.y > 0.0) {
            (true, true, _) => Turn::Right,
            (true, false, _) => Turn::Left,
            (false, _, true) => Turn::Down,
            (false, _, false) => Turn::Up,
        };
        let middle = placing * Point::new(advance / 2.0, 0.3 * EM);
        let start = if is_vertical {
            turn.upright() * middle + Vec2::new(-size / 2.0, 0.3 * size)
        } else {
            turn.upright() * (placing * Point::ZERO)
        };
        let (left, baseline) = (start.x, start.y);
        let is_slanted = along.x.abs().min(along.y.abs()) > 0.2 * along.length();
        Self { left, right: left + length, baseline, size, turn, is_slanted, middle, ..Self::default() }
    }
}

/// Gives the letter that a person sees. A word processor's bullets and signs come from fonts of symbols, under private
/// characters.
fn letter_in_font(letter: char, font: &str) -> char {
    let family = ["Symbol", "Wingdings"].into_iter().find(|family| font.contains(family));
    match letter {
        '\u{F0B7}' | '\u{F0A7}' | '\u{F0D8}' if family.is_none() => '•',
        '\u{E000}'..='\u{F8FF}' => drawn_by(family.unwrap_or_default(), letter.into()).unwrap_or(UNNAMED),
        // LibreOffice draws the symbol, and names the letter that was typed for it.
        'a'..='z' | 'A'..='Z' if font.ends_with("OpenSymbol") => {
            drawn_by("Symbol", letter.into()).unwrap_or(letter)
        }
        _ if letter.is_whitespace() => ' ',
        _ if letter.is_control() => UNNAMED,
        _ => letter,
    }
}

/// Gives the bounds of each closed part of a path, and whether it is a box.
fn parts(path: &BezPath) -> impl Iterator<Item = (Rect, bool)> {
    path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_))).map(|part| {
        let bounds = part.bounding_box();
        let is_straight = !part.iter().any(|step| matches!(step, PathEl::CurveTo(..) | PathEl::QuadTo(..)));
        let is_corner = |point: Point| {
            let is_at = |place: f64, a: f64, b: f64| (place - a).abs().min((place - b).abs()) < 0.5;
            is_at(point.x, bounds.x0, bounds.x1) && is_at(point.y, bounds.y0, bounds.y1)
        };
        let points = Vec::from_iter(part.iter().filter_map(PathEl::end_point));
        // A triangle has three of the same corners, and its fourth point is its first again.
        let has_four = points.len() >= 4 && points[0] != points[3];
        (bounds, is_straight && has_four && points.into_iter().all(is_corner))
    })
}

/// Says whether a content stream fails to unpack. The library draws whatever it can unpack, and does not look at the
/// checksum.
fn has_corrupt_content(page: &Page) -> bool {
    let several = page.raw().get::<object::Array>(b"Contents");
    let mut streams = Vec::from_iter(several.iter().flat_map(|all| all.iter::<object::Stream>()));
    streams.extend(page.raw().get::<object::Stream>(b"Contents"));
    streams.iter().any(|stream| {
        let filter = stream.dict().get::<object::Name>(b"Filter");
        let unpack = || io::copy(&mut ZlibDecoder::new(&*stream.raw_data()), &mut io::sink());
        // Some programs leave the checksum out.
        filter.is_some_and(|name| name.as_str() == "FlateDecode")
            && unpack().is_err_and(|error| error.kind() != io::ErrorKind::UnexpectedEof)
    })
}
