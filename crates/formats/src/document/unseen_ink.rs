//! Text on a page of a PDF that is drawn in no ink, or in the colour of what is behind it.
//!
//! The library reports no colours. So such text is raised far off the page before the library reads it, which leaves
//! all other text where it was.

use pdf_extract::content::{Content, Operation};
use pdf_extract::{Dictionary, Document, Object, ObjectId, OutputError, Stream, Transform};

use super::colour::{self, BLACK, Color, WHITE};
use super::strokes::{numbers, resources_of};

const RISE: f32 = 1e7;
/// A glyph that is further from the page's corner than this has been raised.
pub const RAISED_AWAY: f64 = 1e5;
/// A line may start this many points outside the box that is drawn behind it.
const SLACK: f64 = 4.0;
/// A chart may paint very many, and each is held against all that follows it.
const MOST_BOXES: usize = 1000;

#[derive(Clone, Copy)]
struct Pen {
    matrix: Transform,
    /// `None` in a colour space that needs more than its numbers.
    fill: Option<Color>,
    opacity: f32,
    /// How text is rendered: 0 fills it, and 3 and 7 leave no mark.
    mode: u8,
    leading: f64,
    /// What it paints may show what is under it, or be cut to a shape that is no box.
    is_see_through: bool,
    clip: Bounds,
}

/// Left, bottom, right and top.
pub type Bounds = [f64; 4];
const EVERYWHERE: Bounds = [f64::MIN, f64::MIN, f64::MAX, f64::MAX];

fn overlap(a: Bounds, b: Bounds) -> Bounds {
    [a[0].max(b[0]), a[1].max(b[1]), a[2].min(b[2]), a[3].min(b[3])]
}

fn can_hold_a_letter([left, bottom, right, top]: Bounds) -> bool {
    right - left > SLACK && top - bottom > SLACK
}

/// A box on the page. A picture has no one colour.
struct Painted(Bounds, Option<Color>);

impl Painted {
    fn around(corners: &[(f64, f64)], fill: Option<Color>) -> Self {
        let wider = |[left, bottom, right, top]: [f64; 4], (x, y): &(f64, f64)| {
            [left.min(*x), bottom.min(*y), right.max(*x), top.max(*y)]
        };
        Self(corners.iter().fold([f64::MAX, f64::MAX, f64::MIN, f64::MIN], wider), fill)
    }

    fn covers(&self, (x, y): (f64, f64)) -> bool {
        let [left, bottom, right, top] = self.0;
        (left - SLACK..=right + SLACK).contains(&x) && (bottom - SLACK..=top + SLACK).contains(&y)
    }
}

/// An operation that shows text.
struct Shown {
    place: usize,
    start: (f64, f64),
    pen: Pen,
    /// How many boxes had been painted before it.
    after: usize,
}

#[derive(Default)]
struct Drawing {
    painted: Vec<Painted>,
    shown: Vec<Shown>,
    /// The places among `painted` of those that are plain, opaque boxes.
    solid: Vec<usize>,
    has_text_in_forms: bool,
}

fn resource<'p>(
    pdf: &'p Document,
    resources: Option<&'p Dictionary>,
    kind: &[u8],
    call: &Operation,
) -> Option<&'p Object> {
    let named = resources?.get_deref(kind, pdf).ok()?.as_dict().ok()?;
    named.get_deref(call.operands.first()?.as_name().ok()?, pdf).ok()
}

fn may_draw_text(form: &Stream) -> bool {
    let content = form.get_plain_content().and_then(|bytes| Content::decode(&bytes));
    content.is_ok_and(|content| {
        content.operations.iter().any(|own| matches!(own.operator.as_str(), "BT" | "Do"))
    })
}

fn corners_of(form: &Stream) -> Option<[(f64, f64); 2]> {
    let list = |key: &[u8]| Some(numbers(form.dict.get(key).ok()?.as_array().ok()?));
    let [left, bottom, right, top] = list(b"BBox")?.try_into().ok()?;
    let [a, b, c, d, e, f] = list(b"Matrix").unwrap_or(vec![1.0, 0.0, 0.0, 1.0, 0.0, 0.0]).try_into().ok()?;
    Some([(left, bottom), (right, top)].map(|(x, y)| (a * x + c * y + e, b * x + d * y + f)))
}

impl Drawing {
    fn of(pdf: &Document, resources: Option<&Dictionary>, operations: &[Operation]) -> Self {
        let mut pen = Pen {
            matrix: Transform::identity(),
            fill: Some(BLACK),
            opacity: 1.0,
            mode: 0,
            leading: 0.0,
            is_see_through: false,
            clip: EVERYWHERE,
        };
        let (mut drawing, mut saved, mut path, mut line) =
            (Self::default(), Vec::new(), Vec::new(), Transform::identity());
        let rgb = |r: f64, g: f64, b: f64| Some(Color::new(r as f32, g as f32, b as f32, 1.0));
        for (place, operation) in operations.iter().enumerate() {
            let Transform { m11, m12, m21, m22, m31, m32, .. } = pen.matrix;
            let on_page = |x: f64, y: f64| (m11 * x + m21 * y + m31, m12 * x + m22 * y + m32);
            let moved = |x: f64, y: f64| line.pre_transform(&Transform::create_translation(x, y));
            let operator = operation.operator.as_str();
            match (operator, numbers(&operation.operands).as_slice()) {
                ("q", _) => saved.push(pen),
                ("Q", _) => pen = saved.pop().unwrap_or(pen),
                ("cm", &[a, b, c, d, e, f]) => {
                    pen.matrix = pen.matrix.pre_transform(&Transform::row_major(a, b, c, d, e, f))
                }
                ("g", &[grey]) => pen.fill = rgb(grey, grey, grey),
                ("rg" | "sc" | "scn", &[r, g, b]) => pen.fill = rgb(r, g, b),
                ("k", &[c, m, y, k]) => {
                    pen.fill = rgb((1.0 - c) * (1.0 - k), (1.0 - m) * (1.0 - k), (1.0 - y) * (1.0 - k))
                }
                ("cs" | "sc" | "scn", _) => pen.fill = None,
                ("gs", _) => {
                    let state =
                        resource(pdf, resources, b"ExtGState", operation).and_then(|own| own.as_dict().ok());
                    let is_set = |key: &[u8]| {
                        let value = state.and_then(|state| state.get(key).ok());
                        value.is_some_and(|value| !matches!(value.as_name(), Ok(b"Normal" | b"None")))
                    };
                    pen.is_see_through |= is_set(b"BM") || is_set(b"SMask");
                    pen.opacity =
                        state.and_then(|state| state.get(b"ca").ok()?.as_float().ok()).unwrap_or(pen.opacity);
                }
                ("Tr", &[mode]) => pen.mode = mode as u8,
                ("TL", &[leading]) => pen.leading = leading,
                ("BT", _) => line = Transform::identity(),
                ("Tm", &[a, b, c, d, e, f]) => line = Transform::row_major(a, b, c, d, e, f),
                ("Td", &[x, y]) => line = moved(x, y),
                ("TD", &[x, y]) => (line, pen.leading) = (moved(x, y), -y),
                ("T*" | "'" | "\"", _) => line = moved(0.0, -pen.leading),
                ("m" | "l" | "c" | "v" | "y", points) => {
                    path.extend(points.chunks_exact(2).map(|at| on_page(at[0], at[1])))
                }
                ("re", &[x, y, width, height]) => {
                    path.extend([on_page(x, y), on_page(x + width, y + height)])
                }
                ("f" | "F" | "f*" | "B" | "B*" | "b" | "b*", _) => {
                    let fill = pen.fill.filter(|_| pen.opacity >= 1.0);
                    let bounds = overlap(pen.clip, Painted::around(&path, fill).0);
                    if path.len() == 2 && fill.is_some() && !pen.is_see_through && can_hold_a_letter(bounds) {
                        drawing.solid.push(drawing.painted.len());
                    }
                    drawing.painted.push(Painted(bounds, fill));
                    path.clear();
                }
                ("W" | "W*", _) if path.len() == 2 => {
                    pen.clip = overlap(pen.clip, Painted::around(&path, None).0)
                }
                ("W" | "W*", _) => pen.is_see_through = true,
                ("n" | "S" | "s", _) => path.clear(),
                ("sh", _) => drawing.painted.push(Painted(pen.clip, None)),
                ("Do" | "BI", _) => {
                    let object =
                        resource(pdf, resources, b"XObject", operation).and_then(|own| own.as_stream().ok());
                    let form = object.filter(|own| {
                        own.dict.get(b"Subtype").and_then(Object::as_name).is_ok_and(|kind| kind == b"Form")
                    });
                    drawing.has_text_in_forms |= form.is_some_and(may_draw_text);
                    let corners = form.and_then(corners_of).unwrap_or([(0.0, 0.0), (1.0, 1.0)]);
                    drawing.painted.push(Painted::around(&corners.map(|(x, y)| on_page(x, y)), None));
                }
                _ => {}
            }
            if matches!(operator, "Tj" | "TJ" | "'" | "\"") {
                drawing.shown.push(Shown {
                    place,
                    start: on_page(line.m31, line.m32),
                    pen,
                    after: drawing.painted.len(),
                });
            }
        }
        drawing
    }

    fn is_unseen(&self, Shown { start, pen, after, .. }: &Shown) -> bool {
        let ink = pen.fill.map(|fill| Color { a: pen.opacity, ..fill });
        if matches!(pen.mode, 3 | 7) || pen.mode == 0 && ink.is_some_and(|ink| colour::is_unseen(ink, None)) {
            // That is how the words of a scan are laid over its picture.
            return !self.painted.iter().any(|own| own.1.is_none() && own.covers(*start));
        }
        // A box is only the bounds of a shape, and only a line's start is known. So text counts as unseen only if it
        // has the colour of the page, and of all that is painted there.
        let mut behind = self.painted[..*after].iter().filter(|own| own.covers(*start)).map(|own| own.1);
        let is_like = |background| ink.is_some_and(|ink| colour::is_unseen(ink, background));
        pen.mode == 0 && is_like(Some(WHITE)) && behind.all(is_like)
    }

    /// The boxes in which nothing can be read, as under a black bar: nothing later is painted on them, and no later text
    /// of another colour starts level with them.
    fn blots(&self) -> Vec<Bounds> {
        let is_blank = |place: &&usize| {
            let Painted(bounds, fill) = self.painted[**place];
            let is_level =
                |(x, y): (f64, f64)| x <= bounds[2] && (bounds[1] - 2.0 * SLACK..=bounds[3]).contains(&y);
            let is_like =
                |pen: Pen| pen.mode == 0 && pen.fill.is_some_and(|ink| colour::is_unseen(ink, fill));
            self.shown.iter().all(|own| own.after <= **place || !is_level(own.start) || is_like(own.pen))
                && self.painted[**place + 1..]
                    .iter()
                    .all(|later| !can_hold_a_letter(overlap(bounds, later.0)))
        };
        self.solid
            .iter()
            .rev()
            .take(MOST_BOXES)
            .filter(is_blank)
            .map(|place| self.painted[*place].0)
            .collect()
    }
}

/// Gives the page's blots. There are none to give if it draws text in forms, which the library does not place or scale
/// as the page does.
pub fn raise_away(pdf: &mut Document, page: ObjectId) -> Result<Option<Vec<Bounds>>, OutputError> {
    let operations = pdf.get_and_decode_page_content(page)?.operations;
    let drawing = Drawing::of(pdf, resources_of(pdf, page)?, &operations);
    let unseen = Vec::from_iter(
        drawing.shown.iter().filter(|shown| drawing.is_unseen(shown)).map(|shown| shown.place),
    );
    if !unseen.is_empty() {
        let rise = |height: f32| Operation::new("Ts", vec![Object::Real(height)]);
        let raised = |(place, operation)| match unseen.binary_search(&place) {
            Ok(_) => vec![rise(RISE), operation, rise(0.0)],
            Err(_) => vec![operation],
        };
        let operations = Vec::from_iter(operations.into_iter().enumerate().flat_map(raised));
        // Pages may share a stream, so this one gets its own.
        let stream = pdf.add_object(Stream::new(Dictionary::new(), Content { operations }.encode()?));
        pdf.get_dictionary_mut(page)?.set("Contents", stream);
    }
    Ok((!drawing.has_text_in_forms).then(|| drawing.blots()))
}
