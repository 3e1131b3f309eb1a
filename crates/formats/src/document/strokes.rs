//! The level lines on a page of a PDF, any of which may strike text out.
//!
//! The library does not report the kind of fill that Word draws its lines with, so they are read here.

use pdf_extract::content::{Content, Operation};
use pdf_extract::{Dictionary, Document, Object, ObjectId, OutputError, Transform};

/// A filled box that is taller, in points, is shading.
const THICKEST_LINE: f64 = 2.0;
/// Forms may hold forms, and even themselves.
const FORM_DEPTH: usize = 4;

pub struct Line {
    pub left: f64,
    pub right: f64,
    pub y: f64,
}

type Point = (f64, f64);

pub fn resources_of(pdf: &Document, page: ObjectId) -> Result<Option<&Dictionary>, OutputError> {
    let (own, inherited) = pdf.get_page_resources(page)?;
    Ok(own.or_else(|| pdf.get_dictionary(*inherited.first()?).ok()))
}

pub fn level_lines(pdf: &Document, page: ObjectId) -> Result<Vec<Line>, OutputError> {
    let resources = resources_of(pdf, page)?;
    let operations = pdf.get_and_decode_page_content(page)?.operations;
    let drawn = strokes(pdf, &operations, resources, Transform::identity(), FORM_DEPTH);
    let level = drawn.into_iter().filter(|(from, to)| (from.1 - to.1).abs() < THICKEST_LINE);
    let line = |(from, to): (Point, Point)| Line {
        left: from.0.min(to.0),
        right: from.0.max(to.0),
        y: (from.1 + to.1) / 2.0,
    };
    Ok(level.map(line).chain(annotated(pdf, page)).collect())
}

pub fn numbers(objects: &[Object]) -> Vec<f64> {
    objects.iter().flat_map(Object::as_float).map(f64::from).collect()
}

fn numbers_at(pdf: &Document, dictionary: &Dictionary, key: &[u8]) -> Option<Vec<f64>> {
    Some(numbers(dictionary.get_deref(key, pdf).ok()?.as_array().ok()?))
}

fn strokes(
    pdf: &Document,
    operations: &[Operation],
    resources: Option<&Dictionary>,
    mut matrix: Transform,
    depth: usize,
) -> Vec<(Point, Point)> {
    let (mut saved, mut drawn, mut path, mut pen) = (Vec::new(), Vec::new(), Vec::new(), (0.0, 0.0));
    for operation in operations {
        let Transform { m11, m12, m21, m22, m31, m32, .. } = matrix;
        let on_page = |x: f64, y: f64| (m11 * x + m21 * y + m31, m12 * x + m22 * y + m32);
        match (operation.operator.as_str(), numbers(&operation.operands).as_slice()) {
            ("q", _) => saved.push(matrix),
            ("Q", _) => matrix = saved.pop().unwrap_or(matrix),
            ("cm", &[a, b, c, d, e, f]) => {
                matrix = matrix.pre_transform(&Transform::row_major(a, b, c, d, e, f))
            }
            ("m", &[x, y]) => pen = on_page(x, y),
            ("l", &[x, y]) => path.push((std::mem::replace(&mut pen, on_page(x, y)), pen)),
            ("re", &[x, y, width, height]) => path.push((on_page(x, y), on_page(x + width, y + height))),
            ("S" | "s" | "f" | "F" | "f*" | "B" | "B*" | "b" | "b*", _) => drawn.append(&mut path),
            ("n", _) => path.clear(),
            ("Do", _) if depth > 0 => {
                drawn.extend(in_form(pdf, operation, resources, matrix, depth - 1).unwrap_or_default())
            }
            _ => {}
        }
    }
    drawn
}

fn in_form(
    pdf: &Document,
    call: &Operation,
    resources: Option<&Dictionary>,
    matrix: Transform,
    depth: usize,
) -> Option<Vec<(Point, Point)>> {
    let forms = resources?.get_deref(b"XObject", pdf).ok()?.as_dict().ok()?;
    let form = forms.get_deref(call.operands.first()?.as_name().ok()?, pdf).ok()?.as_stream().ok()?;
    form.dict.get(b"Subtype").and_then(Object::as_name).ok().filter(|kind| *kind == b"Form")?;
    let operations = Content::decode(&form.get_plain_content().ok()?).ok()?.operations;
    let matrix = match numbers_at(pdf, &form.dict, b"Matrix").as_deref() {
        // The library places a form's text in the form's own space, so its lines must be there too.
        _ if operations.iter().any(|operation| operation.operator == "BT") => Transform::identity(),
        Some(&[a, b, c, d, e, f]) => matrix.pre_transform(&Transform::row_major(a, b, c, d, e, f)),
        _ => matrix,
    };
    let own = form.dict.get_deref(b"Resources", pdf).and_then(Object::as_dict).ok();
    Some(strokes(pdf, &operations, own.or(resources), matrix, depth))
}

/// What a viewer's strike-through tool leaves: a box around each run of text.
fn annotated(pdf: &Document, page: ObjectId) -> Vec<Line> {
    let listed = pdf.get_dictionary(page).and_then(|page| page.get_deref(b"Annots", pdf)?.as_array());
    let annotations =
        listed.into_iter().flatten().filter_map(|entry| pdf.dereference(entry).ok()?.1.as_dict().ok());
    let strikes = annotations.filter(|annotation| {
        annotation.get(b"Subtype").and_then(Object::as_name).is_ok_and(|kind| kind == b"StrikeOut")
    });
    let boxes = strikes.filter_map(|strike| {
        numbers_at(pdf, strike, b"QuadPoints").or_else(|| numbers_at(pdf, strike, b"Rect"))
    });
    let through = |corners: &[f64]| {
        let (xs, ys) = (corners.iter().copied().step_by(2), corners.iter().skip(1).step_by(2));
        Line {
            left: xs.clone().fold(f64::MAX, f64::min),
            right: xs.fold(f64::MIN, f64::max),
            y: ys.sum::<f64>() * 2.0 / corners.len() as f64,
        }
    };
    boxes.flat_map(|corners| Vec::from_iter(corners.chunks(8).map(through))).collect()
}
