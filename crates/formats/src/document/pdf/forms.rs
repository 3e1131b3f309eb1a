//! What is laid on a page apart from its drawing: the fields of a form, strikes, and comments.

use hayro::hayro_interpret::{RectExt, TransformExt};
use hayro::hayro_syntax::object::{self, Array, Dict, Name};
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{Affine, Rect};

use super::drawing::{Glyph, Turn};
use super::spans::{Object, Span};
use super::strings::text_of;
use crate::document::prose::{cell_text, collapsed};
use crate::document::wrapping::starts_within_a_sentence;

/// An annotation with one of these flags is not shown.
const HIDDEN: u32 = 1 << 1 | 1 << 5;
const PASSWORD: u32 = 1 << 13;
const PUSH_BUTTON: u32 = 1 << 16;
/// A field's parents are followed only this far, since they may run in a circle.
const DEEPEST_PARENT: usize = 16;

struct Field {
    bounds: Rect,
    /// What the file calls it, for when no words stand beside it.
    name: String,
    value: String,
    is_a_box_to_tick: bool,
}

/// The annotations of one page that bear on its text.
#[derive(Default)]
pub struct Annotations {
    fields: Vec<Field>,
    /// The lines that were drawn through text.
    pub strikes: Vec<Rect>,
    /// How many comments there are, none of which is read.
    pub comments: usize,
}

impl Annotations {
    /// Reads the page's annotations that are shown.
    pub fn of(page: &Page) -> Self {
        let placing = page.initial_transform(true).to_kurbo();
        let (width, height) = page.render_dimensions();
        let sheet = Rect::new(0.0, 0.0, width.into(), height.into());
        let is_shown = |annotation: &Dict| annotation.get::<u32>(b"F").unwrap_or(0) & HIDDEN == 0;
        let all = page.raw().get::<Array>(b"Annots").unwrap_or_default();
        let mut found = Self::default();
        for annotation in all.filter_iter::<Dict>().filter(is_shown) {
            let bounds = annotation.get::<object::Rect>(b"Rect");
            let bounds = bounds.map(|own| placing.transform_rect_bbox(own.to_kurbo()));
            let on_the_page = bounds.filter(|own| own.intersect(sheet).size().min_side() > 2.0);
            let has_words =
                || annotation.get::<object::String>(b"Contents").is_some_and(|text| !text.is_empty());
            match annotation.get::<Name>(b"Subtype").as_ref().map(Name::as_str) {
                Some("Widget") => found.fields.extend(on_the_page.and_then(|own| field(&annotation, own))),
                Some("StrikeOut") => found.strikes.extend(strikes(&annotation, placing)),
                Some("Link" | "Popup" | "FreeText") => {}
                _ => found.comments += usize::from(has_words()),
            }
        }
        found
    }

    /// Says whether the glyph shows a field's value. That is taken from the field, since its drawing may be missing or
    /// cut short.
    pub fn draws_a_value(&self, glyph: &Glyph) -> bool {
        glyph.is_annotation
            && self.fields.iter().any(|field| field.bounds.inflate(4.0, 6.0).contains(glyph.middle))
    }

    /// Joins each field's value to the words that name it.
    pub fn add_fields(&self, spans: &mut Vec<Span>, turn: Turn) {
        for field in self.fields.iter().filter(|field| !field.value.is_empty()) {
            let bounds = turn.upright().transform_rect_bbox(field.bounds);
            let is_level = |span: &Span| span.bounds.y0 < bounds.y1 && bounds.y0 < span.bounds.y1;
            let is_over = |span: &Span| (span.bounds.x0 - bounds.x0).abs() < 2.0 * span.size;
            let before = nearest(spans, is_level, |own| bounds.x0 - own.x1, 20.0);
            let after = nearest(spans, is_level, |own| own.x0 - bounds.x1, 2.0);
            let above = nearest(spans, is_over, |own| bounds.y0 - own.y1, 1.5);
            if !field.is_a_box_to_tick
                && let Some(rest) = after
                && (starts_within_a_sentence(&spans[rest].text) || spans[rest].text.starts_with([',', '.']))
            {
                // The value fills a blank in a sentence.
                spans[rest].text.insert_str(0, &format!("{} ", field.value));
                spans[rest].bounds.x0 = bounds.x0;
                continue;
            }
            let label = if field.is_a_box_to_tick { after.or(before) } else { before.or(above) };
            let unnamed = || Span::new(bounds.x0..bounds.x1, bounds.y1, 10.0, field.name.clone());
            let mut span = label.map_or_else(unnamed, |label| spans.swap_remove(label));
            let name = std::mem::take(&mut span.text).trim_end_matches([':', '_', ' ', '…']).to_owned();
            span.object = Some(Object::Field { name, value: field.value.clone() });
            spans.push(span);
        }
    }
}

/// Gives the place of the nearest span that `fits`, among those whose `gap` is less than `most` font sizes.
fn nearest(
    all: &[Span],
    fits: impl Fn(&Span) -> bool,
    gap: impl Fn(Rect) -> f64,
    most: f64,
) -> Option<usize> {
    let fitting = all.iter().enumerate().filter(|(_, span)| span.object.is_none() && fits(span));
    let distances = fitting.map(|(place, span)| (place, gap(span.bounds) / span.size));
    let near = distances.filter(|(_, distance)| -1.0 < *distance && *distance < most);
    near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, _)| place)
}

fn field(widget: &Dict, bounds: Rect) -> Option<Field> {
    let kind = inherited::<Name>(widget, b"FT")?;
    let flags = inherited::<u32>(widget, b"Ff").unwrap_or(0);
    let state = widget.get::<Name>(b"AS").or_else(|| inherited(widget, b"V"));
    let value = match kind.as_str() {
        "Btn" if flags & PUSH_BUTTON != 0 => return None,
        "Btn" if state.is_some_and(|state| state.as_str() != "Off") => "ticked".into(),
        "Btn" => "not ticked".into(),
        "Tx" if flags & PASSWORD != 0 => String::new(),
        "Tx" | "Ch" => value(widget),
        _ => return None,
    };
    let name = inherited::<object::String>(widget, b"TU").or_else(|| inherited(widget, b"T"));
    let name = name.map(|name| collapsed(&text_of(&name))).unwrap_or_default();
    Some(Field { bounds, name, value, is_a_box_to_tick: kind.as_str() == "Btn" })
}

/// Gives a field's value as it is shown. A list may show other words than the value that it keeps.
fn value(widget: &Dict) -> String {
    let kept = match inherited::<Array>(widget, b"V") {
        Some(several) => several.filter_iter::<object::String>().collect(),
        None => Vec::from_iter(inherited::<object::String>(widget, b"V")),
    };
    let shown = |kept: &object::String| {
        let options = inherited::<Array>(widget, b"Opt").unwrap_or_default();
        let pairs = options.filter_iter::<Array>();
        let mut pairs = pairs.map(|pair| Vec::from_iter(pair.filter_iter::<object::String>()));
        let chosen = pairs.find(|pair| pair.len() == 2 && pair[0] == *kept);
        chosen.map_or_else(|| text_of(kept), |pair| text_of(&pair[1]))
    };
    cell_text(&Vec::from_iter(kept.iter().map(shown)).join("\n").replace('\r', "\n"))
}

fn inherited<'a, T: TryFrom<object::Object<'a>>>(widget: &Dict<'a>, key: &[u8]) -> Option<T> {
    let lineage = std::iter::successors(Some(widget.clone()), |field| field.get::<Dict>(b"Parent"));
    lineage.take(DEEPEST_PARENT).find_map(|field| T::try_from(field.get::<object::Object>(key)?).ok())
}

/// Gives a line through each box that a viewer's strike-through tool left around a run of text.
fn strikes(annotation: &Dict, placing: Affine) -> Vec<Rect> {
    let corners = annotation.get::<Vec<f64>>(b"QuadPoints").or_else(|| annotation.get(b"Rect"));
    let through = |corners: &[f64]| {
        let points = corners.chunks_exact(2).map(|at| Rect::new(at[0], at[1], at[0], at[1]));
        let around = points.reduce(|all, next| all.union(next))?;
        let y = around.center().y;
        Some(placing.transform_rect_bbox(Rect::new(around.x0, y, around.x1, y)))
    };
    corners.unwrap_or_default().chunks(8).filter_map(through).collect()
}
