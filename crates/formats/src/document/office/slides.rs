//! A PowerPoint file, a slide at a time, as the library office_oxide reads it.

use std::io::Cursor;

use lectern_logic::location::Medium;
use office_oxide::pptx::shape::{
    BulletStyle, GraphicContent, HyperlinkTarget, Shape, ShapePosition, Table, TextBody, TextContent, TextRun,
};
use office_oxide::pptx::{PptxDocument, PptxError, Slide, SlideSize};
use roxmltree::Node;

use super::errors::{Result, damaged, explained};
use super::package::Package;
use super::slide_colours::UnseenRuns;
use super::xml::descendants;
use crate::document::grid::GridCell;
use crate::document::headers::FirstRow;
use crate::document::omission::Omission;
use crate::document::prose::Prose;

/// Letters that are smaller than this, in hundredths of a point, cannot be read.
const LEAST_SIZE: u32 = 300;

/// Adds each visible slide. `main` names the presentation's part, and `root` is that part's root.
pub fn add(bytes: &[u8], package: &mut Package, main: &str, root: Node, prose: &mut Prose) -> Result<()> {
    let deck = PptxDocument::from_reader(Cursor::new(bytes)).map_err(|error| match error {
        PptxError::Core(error) => explained(error),
        other => damaged(other),
    })?;
    let links = package.links(main)?;
    let listed = Vec::from_iter(descendants(root, "sldId"));
    for (place, slide) in deck.slides.iter().enumerate() {
        if let Some(cause) = &slide.parse_error {
            return Err(damaged(format!("on slide {}: {cause}", place + 1)));
        }
        if slide.hidden {
            prose.omit(Omission::HiddenSlide);
            continue;
        }
        // A slide has two ids, of which the one with a namespace names its relationship.
        let mut ids = listed.get(place).into_iter().flat_map(|entry| entry.attributes());
        let unseen = match ids.find(|id| id.namespace().is_some()).and_then(|id| links.target(id.value())) {
            Some(target) => UnseenRuns::of(package, &links.resolved(target))?,
            None => UnseenRuns::default(),
        };
        prose.start_page(place + 1, Medium::Slide, "");
        SlideWriter { prose, unseen, shape: 0 }.slide(slide, deck.presentation.slide_size.as_ref());
    }
    prose.omitted.add(Omission::Damaged, deck.unreadable_parts.len());
    Ok(())
}

struct SlideWriter<'a> {
    prose: &'a mut Prose,
    unseen: UnseenRuns,
    /// The id of the shape that is being written.
    shape: u32,
}

impl SlideWriter<'_> {
    fn slide(&mut self, slide: &Slide, size: Option<&SlideSize>) {
        let (outside, shapes): (Vec<_>, Vec<_>) =
            slide.shapes.iter().partition(|shape| is_outside(shape, size));
        self.prose.omitted.add(Omission::Hidden, outside.len());
        for shape in in_reading_order(shapes) {
            self.shape(shape);
        }
        self.prose.omitted.add(Omission::Comment, slide.comments().count());
        if let Some(notes) = &slide.notes {
            self.prose.is_in_notes = true;
            self.body(notes, false);
            self.prose.is_in_notes = false;
        }
    }

    fn shape(&mut self, shape: &Shape) {
        self.shape = match shape {
            Shape::AutoShape(own) => own.id,
            Shape::GraphicFrame(own) => own.id,
            _ => 0,
        };
        match shape {
            Shape::AutoShape(own) => match (&own.text_body, role(shape)) {
                (None, _) | (_, Some("sldNum")) => {}
                (Some(_), Some("ftr" | "hdr" | "dt")) => self.prose.omit(Omission::PageHead),
                (Some(body), _) if is_title(shape) => {
                    self.prose.mark_heading(1);
                    for paragraph in &body.paragraphs {
                        self.content(&paragraph.content);
                        self.prose.break_line();
                    }
                    self.prose.end_marked();
                }
                (Some(body), role) => self.body(body, matches!(role, Some("body" | "obj"))),
            },
            Shape::Group(group) => {
                for inner in &group.children {
                    self.shape(inner);
                }
            }
            Shape::GraphicFrame(frame) => match &frame.content {
                GraphicContent::Table(table) => self.table(table),
                // The library lists a chart's values without their gaps, so there is no telling which is whose.
                GraphicContent::Text(lines) if lines.iter().any(|line| line.starts_with("Categories: ")) => {
                    self.prose.add_paragraph(lines[0].strip_prefix("Title: ").unwrap_or_default());
                    self.prose.omit(Omission::Chart);
                }
                GraphicContent::Text(lines) => {
                    for line in lines.iter() {
                        self.prose.add_paragraph(line);
                    }
                }
                GraphicContent::OleObject(_) => self.prose.omit(Omission::Embedded),
                GraphicContent::Unknown => self.prose.omit(Omission::Chart),
            },
            Shape::Picture(_) => self.prose.omit(Omission::Picture),
            Shape::Connector(_) => {}
        }
    }

    /// Adds a shape's paragraphs. `has_bullets` is for those that do not say so themselves.
    fn body(&mut self, body: &TextBody, has_bullets: bool) {
        for paragraph in &body.paragraphs {
            let is_item =
                paragraph.bullet.as_ref().map_or(has_bullets, |own| !matches!(own, BulletStyle::None));
            if is_item {
                self.prose.list_depth = paragraph.level.saturating_add(1);
                self.prose.mark_item(None);
            }
            self.content(&paragraph.content);
            self.prose.end_marked();
            self.prose.list_depth = 0;
        }
    }

    fn content(&mut self, content: &[TextContent]) {
        for piece in content {
            match piece {
                TextContent::Run(run) => self.run(run),
                TextContent::LineBreak => self.prose.break_line(),
                TextContent::Field(field) => self.prose.push(&field.text),
            }
        }
    }

    fn run(&mut self, run: &TextRun) {
        let began = self.prose.position();
        let is_unseen = self.unseen.take_next(self.shape, &run.text) && !run.text.trim().is_empty();
        if run.strikethrough {
            self.prose.omit(Omission::Struck);
        } else if is_unseen || run.font_size_hundredths_pt.is_some_and(|size| size < LEAST_SIZE) {
            self.prose.omit(Omission::Hidden);
        } else if run.baseline.is_some_and(|rise| rise > 0) {
            self.prose.push_raised(&run.text);
        } else if run.baseline.is_some_and(|rise| rise < 0) {
            self.prose.push_lowered(&run.text);
        } else {
            self.prose.push_in_font(&run.text, run.font_name.as_deref().unwrap_or_default());
        }
        if let Some(HyperlinkTarget::External(target)) = run.hyperlink.as_ref().map(|link| &link.target) {
            self.prose.end_link(began, target);
        }
    }

    fn table(&mut self, table: &Table) {
        self.prose.begin_table();
        for row in &table.rows {
            for cell in row.cells.iter().filter(|cell| !cell.h_merge && !cell.v_merge) {
                if let Some(body) = &cell.text_body {
                    self.body(body, false);
                }
                let (columns, rows) = (cell.grid_span as usize, cell.row_span as usize);
                self.prose.end_cell(GridCell { columns, rows, ..GridCell::new(false) });
            }
            self.prose.end_row();
        }
        self.prose.end_table(if table.first_row_header { FirstRow::SetApart } else { FirstRow::Ordinary });
    }
}

/// Puts the title first, and then the shapes from the top down. Where texts stand side by side, only the file's own
/// order tells columns from rows, and that is also the order in which PowerPoint reads a slide aloud.
fn in_reading_order(mut shapes: Vec<&Shape>) -> Vec<&Shape> {
    let texts = shapes.iter().filter(|shape| !is_title(shape) && !matches!(shape, Shape::Picture(_)));
    let places = texts.map(|shape| position(shape)).collect::<Option<Vec<_>>>();
    let is_one_column = places.is_some_and(|mut places| {
        places.sort_by_key(|at| at.x);
        places.iter().all(|at| places.last().is_some_and(|last| last.x < at.x.saturating_add(at.cx)))
    });
    if is_one_column {
        shapes.sort_by_key(|shape| position(shape).map(|at| at.y));
    }
    shapes.sort_by_key(|shape| !is_title(shape));
    shapes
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

/// Gives what the layout means the shape for. A placeholder that it does not name is for the slide's body.
fn role(shape: &Shape) -> Option<&str> {
    let Shape::AutoShape(own) = shape else { return None };
    Some(own.placeholder.as_ref()?.ph_type.as_deref().unwrap_or("body"))
}

fn is_title(shape: &Shape) -> bool {
    matches!(role(shape), Some("title" | "ctrTitle"))
}

fn is_outside(shape: &Shape, slide: Option<&SlideSize>) -> bool {
    let (Some(at), Some(size)) = (position(shape), slide) else { return false };
    at.x >= size.cx || at.y >= size.cy || at.x.saturating_add(at.cx) < 0 || at.y.saturating_add(at.cy) < 0
}
