//! What is laid on a page apart from its drawing: the fields of a form, strikes, and comments.

use hayro::hayro_interpret::{RectExt, TransformExt};
use hayro::hayro_syntax::object::{self, Array, Dict, Name};
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{Affine, Point, Rect};

use super::drawing::{Glyph, Turn};
use super::spans::{Object, Span};
use crate::document::prose::{cell_text, collapsed};
use crate::document::wrapping::starts_within_a_sentence;

/// An annotation with one of these flags is not shown.
const HIDDEN: u32 = 1 << 1 | 1 << 5;
const PASSWORD: u32 = 1 << 13;
const PUSH_BUTTON: u32 = 1 << 16;
/// Fields may be nested, and even in a circle.
const DEEPEST_PARENT: usize = 16;
/// What the format's own encoding has from 0x80, where it differs from Latin-1.
const OWN_ENCODING: &str = "•†‡…—–ƒ⁄‹›−‰„“”‘’‚™ﬁﬂŁŒŠŸŽıłœšž\u{FFFD}€";

/// A string of the file's own, as against one that is drawn.
pub fn text_of(bytes: &[u8]) -> String {
    if let Some((encoding, _)) = encoding_rs::Encoding::for_bom(bytes) {
        return encoding.decode(bytes).0.into_owned();
    }
    let own = |byte: &u8| byte.checked_sub(0x80).and_then(|place| OWN_ENCODING.chars().nth(place.into()));
    bytes.iter().map(|byte| own(byte).unwrap_or(char::from(*byte))).collect()
}

struct Field {
    bounds: Rect,
    /// What the file calls it, for when no words stand beside it.
    name: String,
    value: String,
    is_a_box_to_tick: bool,
}

#[derive(Default)]
pub struct Annotations {
    fields: Vec<Field>,
    pub strikes: Vec<Rect>,
    pub comments: usize,
}

fn inherited<'a, T: TryFrom<object::Object<'a>>>(widget: &Dict<'a>, key: &[u8]) -> Option<T> {
    let lineage = std::iter::successors(Some(widget.clone()), |field| field.get::<Dict>(b"Parent"));
    lineage.take(DEEPEST_PARENT).find_map(|field| T::try_from(field.get::<object::Object>(key)?).ok())
}

/// A list may show other words than the value that it keeps.
fn value(widget: &Dict) -> String {
    let kept = match inherited::<Array>(widget, b"V") {
        Some(several) => several.filter_iter::<object::String>().collect(),
        None => Vec::from_iter(inherited::<object::String>(widget, b"V")),
    };
    let shown = |kept: &object::String| {
        let options = inherited::<Array>(widget, b"Opt").unwrap_or_default();
        let mut pairs =
            options.filter_iter::<Array>().map(|pair| Vec::from_iter(pair.filter_iter::<object::String>()));
        pairs
            .find(|pair| pair.len() == 2 && pair[0] == *kept)
            .map_or_else(|| text_of(kept), |pair| text_of(&pair[1]))
    };
    cell_text(&Vec::from_iter(kept.iter().map(shown)).join("\n").replace('\r', "\n"))
}

fn field(widget: &Dict, bounds: Rect) -> Option<Field> {
    let (kind, flags) = (inherited::<Name>(widget, b"FT")?, inherited::<u32>(widget, b"Ff").unwrap_or(0));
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

/// What a viewer's strike-through tool leaves is a box around each run of text.
fn strikes(annotation: &Dict, placing: Affine) -> Vec<Rect> {
    let corners =
        annotation.get::<Vec<f64>>(b"QuadPoints").or_else(|| annotation.get(b"Rect")).unwrap_or_default();
    let through = |corners: &[f64]| {
        let points =
            corners.chunks_exact(2).map(|at| Rect::from_origin_size(Point::new(at[0], at[1]), (0.0, 0.0)));
        let around = points.reduce(|all, next| all.union(next))?;
        Some(placing.transform_rect_bbox(Rect::new(
            around.x0,
            around.center().y,
            around.x1,
            around.center().y,
        )))
    };
    corners.chunks(8).filter_map(through).collect()
}

impl Annotations {
    pub fn of(page: &Page) -> Self {
        let (placing, mut found) = (page.initial_transform(true).to_kurbo(), Self::default());
        let (width, height) = page.render_dimensions();
        let all = page.raw().get::<Array>(b"Annots").unwrap_or_default();
        for annotation in all
            .filter_iter::<Dict>()
            .filter(|annotation| annotation.get::<u32>(b"F").unwrap_or(0) & HIDDEN == 0)
        {
            let bounds = annotation
                .get::<object::Rect>(b"Rect")
                .map(|own| placing.transform_rect_bbox(own.to_kurbo()));
            let shown = bounds.filter(|own| {
                own.intersect(Rect::new(0.0, 0.0, width.into(), height.into())).size().min_side() > 2.0
            });
            match annotation.get::<Name>(b"Subtype").as_ref().map(Name::as_str) {
                Some("Widget") => found.fields.extend(shown.and_then(|bounds| field(&annotation, bounds))),
                Some("StrikeOut") => found.strikes.extend(strikes(&annotation, placing)),
                Some("Link" | "Popup" | "FreeText") => {}
                _ => {
                    found.comments += usize::from(
                        annotation.get::<object::String>(b"Contents").is_some_and(|text| !text.is_empty()),
                    )
                }
            }
        }
        found
    }

    /// A field's value is taken from the field, since its drawing may be missing or cut short.
    pub fn draws_a_value(&self, glyph: &Glyph) -> bool {
        glyph.is_annotation
            && self.fields.iter().any(|field| field.bounds.inflate(4.0, 6.0).contains(glyph.middle))
    }

    /// Each value is joined to the words that name it.
    pub fn add_fields(&self, spans: &mut Vec<Span>, turn: Turn) {
        for field in self.fields.iter().filter(|field| !field.value.is_empty()) {
            let bounds = turn.upright().transform_rect_bbox(field.bounds);
            let nearest = |distance: &dyn Fn(&Span) -> Option<f64>| {
                let found = spans.iter().enumerate().filter(|(_, span)| span.object.is_none());
                let found = found
                    .filter_map(|(place, span)| Some((distance(span).filter(|own| *own > -1.0)?, place)));
                found.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place)| place)
            };
            let is_level = |span: &Span| span.bounds.y0 < bounds.y1 && bounds.y0 < span.bounds.y1;
            let within = |gap: f64, span: &Span, most: f64| Some(gap / span.size).filter(|gap| *gap < most);
            let before =
                nearest(&|span| within(bounds.x0 - span.bounds.x1, span, 20.0).filter(|_| is_level(span)));
            let after =
                nearest(&|span| within(span.bounds.x0 - bounds.x1, span, 2.0).filter(|_| is_level(span)));
            let is_over = |span: &Span| (span.bounds.x0 - bounds.x0).abs() < 2.0 * span.size;
            let above =
                nearest(&|span| within(bounds.y0 - span.bounds.y1, span, 1.5).filter(|_| is_over(span)));
            let goes_on =
                |span: &Span| starts_within_a_sentence(&span.text) || span.text.starts_with([',', '.']);
            if let Some(rest) = after.filter(|rest| !field.is_a_box_to_tick && goes_on(&spans[*rest])) {
                // It fills a blank in a sentence.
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
