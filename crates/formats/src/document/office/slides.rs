//! A PowerPoint file, a slide at a time, as the library office_oxide reads it.

use std::io::Cursor;

use lectern_logic::location::Medium;
use office_oxide::pptx::shape::{
    BulletStyle, GraphicContent, HyperlinkTarget, Shape, ShapePosition, Table, TextBody, TextContent, TextRun,
};
use office_oxide::pptx::{PptxDocument, PptxError, Slide, SlideSize};

use super::explained;
use super::package::damaged;
use crate::document::grid::GridCell;
use crate::document::omission::Omission;
use crate::document::prose::Prose;
use crate::document::{Document, DocumentError};

/// Smaller letters cannot be read. In hundredths of a point.
const LEAST_SIZE: u32 = 300;

pub fn extract(bytes: &[u8], remarks: &mut Vec<String>) -> Result<Document, DocumentError> {
    let deck = PptxDocument::from_reader(Cursor::new(bytes)).map_err(|error| match error {
        PptxError::Core(error) => explained(error),
        other => damaged(other),
    })?;
    let mut prose = Prose::default();
    for (place, slide) in deck.slides.iter().enumerate() {
        if let Some(cause) = &slide.parse_error {
            return Err(damaged(format!("on slide {}: {cause}", place + 1)));
        }
        match slide.hidden {
            true => prose.omit(Omission::HiddenSlide),
            false => add_slide(slide, place + 1, deck.presentation.slide_size.as_ref(), &mut prose),
        }
    }
    prose.omitted.add(Omission::Damaged, deck.unreadable_parts.len());
    Ok(prose.finish(remarks))
}

fn add_slide(slide: &Slide, number: usize, size: Option<&SlideSize>, prose: &mut Prose) {
    let is_off_the_slide = |shape: &Shape| {
        position(shape).zip(size).is_some_and(|(at, size)| {
            at.x >= size.cx
                || at.y >= size.cy
                || at.x.saturating_add(at.cx) < 0
                || at.y.saturating_add(at.cy) < 0
        })
    };
    let (outside, mut shapes): (Vec<_>, Vec<_>) =
        slide.shapes.iter().partition(|shape| is_off_the_slide(shape));
    prose.omitted.add(Omission::Hidden, outside.len());
    prose.start_page(number, Medium::Slide, "");
    // The title comes first. A shape with no position has its layout's, and keeps its turn in the file.
    if shapes.iter().all(|shape| is_title(shape) || position(shape).is_some()) {
        shapes.sort_by_key(|shape| position(shape).map(|at| (at.y, at.x)));
    }
    shapes.sort_by_key(|shape| !is_title(shape));
    shapes.into_iter().for_each(|shape| add_shape(shape, prose));
    prose.omitted.add(Omission::Comment, slide.comments().count());
    if let Some(notes) = &slide.notes {
        prose.is_in_notes = true;
        add_body(notes, false, prose);
        prose.is_in_notes = false;
    }
}

fn position(shape: &Shape) -> Option<&ShapePosition> {
    match shape {
        Shape::AutoShape(own) => own.position.as_ref(),
        Shape::Picture(own) => own.position.as_ref(),
        Shape::Group(own) => own.position.as_ref(),
        Shape::GraphicFrame(own) => own.position.as_ref(),
        Shape::Connector(own) => own.position.as_ref(),
    }
}

/// What the layout means the shape for. One that it does not name is for the slide's body.
fn role(shape: &Shape) -> Option<&str> {
    let Shape::AutoShape(own) = shape else { return None };
    Some(own.placeholder.as_ref()?.ph_type.as_deref().unwrap_or("body"))
}

fn is_title(shape: &Shape) -> bool {
    matches!(role(shape), Some("title" | "ctrTitle"))
}

fn add_shape(shape: &Shape, prose: &mut Prose) {
    match shape {
        Shape::AutoShape(own) => match (&own.text_body, role(shape)) {
            (None, _) | (_, Some("sldNum")) => {}
            (Some(_), Some("ftr" | "hdr" | "dt")) => prose.omit(Omission::PageHead),
            (Some(body), _) if is_title(shape) => {
                prose.mark_heading(1);
                for paragraph in &body.paragraphs {
                    push_content(&paragraph.content, prose);
                    prose.break_line();
                }
                prose.end_marked();
            }
            (Some(body), role) => add_body(body, matches!(role, Some("body" | "obj")), prose),
        },
        Shape::Group(group) => group.children.iter().for_each(|inner| add_shape(inner, prose)),
        Shape::GraphicFrame(frame) => match &frame.content {
            GraphicContent::Table(table) => add_table(table, prose),
            // The library lists a chart's values without their gaps, so there is no telling which is whose.
            GraphicContent::Text(lines) if lines.iter().any(|line| line.starts_with("Categories: ")) => {
                prose.add_paragraph(lines[0].strip_prefix("Title: ").unwrap_or_default());
                prose.omit(Omission::Chart);
            }
            GraphicContent::Text(lines) => lines.iter().for_each(|line| prose.add_paragraph(line)),
            GraphicContent::OleObject(_) => prose.omit(Omission::Embedded),
            GraphicContent::Unknown => prose.omit(Omission::Chart),
        },
        Shape::Picture(_) => prose.omit(Omission::Picture),
        Shape::Connector(_) => {}
    }
}

/// `has_bullets` is for the paragraphs that do not say so themselves.
fn add_body(body: &TextBody, has_bullets: bool, prose: &mut Prose) {
    for paragraph in &body.paragraphs {
        let is_item = paragraph.bullet.as_ref().map_or(has_bullets, |own| !matches!(own, BulletStyle::None));
        if is_item {
            prose.list_depth = paragraph.level.saturating_add(1);
            prose.mark_item(None);
        }
        push_content(&paragraph.content, prose);
        prose.end_marked();
        prose.list_depth = 0;
    }
}

fn push_content(content: &[TextContent], prose: &mut Prose) {
    for piece in content {
        match piece {
            TextContent::Run(run) => push_run(run, prose),
            TextContent::LineBreak => prose.break_line(),
            TextContent::Field(field) => prose.push(&field.text),
        }
    }
}

fn push_run(run: &TextRun, prose: &mut Prose) {
    let began = prose.position();
    if run.strikethrough {
        prose.omit(Omission::Struck);
    } else if run.font_size_hundredths_pt.is_some_and(|size| size < LEAST_SIZE) {
        prose.omit(Omission::Hidden);
    } else if run.baseline.is_some_and(|rise| rise > 0) {
        prose.push_raised(&run.text);
    } else if run.baseline.is_some_and(|rise| rise < 0) {
        prose.push_lowered(&run.text);
    } else {
        prose.push_in_font(&run.text, run.font_name.as_deref().unwrap_or_default());
    }
    if let Some(HyperlinkTarget::External(target)) = run.hyperlink.as_ref().map(|link| &link.target) {
        prose.end_link(began, target);
    }
}

fn add_table(table: &Table, prose: &mut Prose) {
    prose.begin_table();
    for row in &table.rows {
        for cell in row.cells.iter().filter(|cell| !cell.h_merge && !cell.v_merge) {
            cell.text_body.iter().for_each(|body| add_body(body, false, prose));
            let (columns, rows) = (cell.grid_span as usize, cell.row_span as usize);
            prose.end_cell(GridCell { columns, rows, ..GridCell::new(false) });
        }
        prose.end_row();
    }
    prose.end_table(table.first_row_header);
}
