//! The words around a unit that give it its meaning.

use std::ops::Range;

use lectern_logic::location::{Surrounding, SurroundingKind};

use super::{Document, Unit};
use crate::outline::BlockKind;

/// The most code points in one surrounding. Every unit under it carries a copy, so a longer one is cut.
const SURROUNDING_CHARS: usize = 500;
/// An item that is nested deeper goes with this many of the nearest items above it, and the outermost.
const NEAREST_ITEMS: usize = 6;

impl Document<'_> {
    /// Gives the title, headings, lead-ins, captions and parent items above the unit, the outermost first. They are
    /// built anew on each call.
    pub fn surroundings(&self, unit: &Unit) -> Vec<Surrounding> {
        // They are gathered from the innermost outwards.
        let mut found = self.within_block(unit);
        let mut next = Some(unit.block);
        let mut items = 0;
        while let Some(index) = next {
            let (block, node) = (&self.blocks[index], &self.nodes[index]);
            let caption = node.caption.clone().map(|caption| (SurroundingKind::Caption, caption));
            match block.kind {
                _ if index == unit.block => found.extend(caption),
                BlockKind::Heading => found.push((SurroundingKind::Heading, block.span.clone())),
                BlockKind::ListItem => {
                    found.push((SurroundingKind::ParentItem, block.span.clone()));
                    items += 1;
                }
                BlockKind::Table if node.caption.as_ref() != Some(&self.blocks[unit.block].span) => {
                    found.extend(caption);
                }
                _ => {}
            }
            found.extend(node.lead_in.clone().map(|lead_in| (SurroundingKind::LeadIn, lead_in)));
            next = match node.outermost_item {
                Some(outermost) if items >= NEAREST_ITEMS && outermost != index => Some(outermost),
                _ => node.parent,
            };
        }
        let in_text = found.into_iter().rev().filter_map(|(kind, span)| self.surrounding(kind, span));
        let mut surroundings = Vec::from_iter(in_text);
        let title = self.title.trim();
        let is_repeated = title == unit.text || surroundings.first().is_some_and(|first| first.text == title);
        if !title.is_empty() && !is_repeated {
            let (kind, text) = (SurroundingKind::Title, opening(title).into());
            surroundings.insert(0, Surrounding { kind, span: None, text, mentions: Vec::new() });
        }
        surroundings
    }

    /// Gives the surroundings that lie in the unit's own block. A block that is read in several units lends its
    /// opening to the later ones.
    fn within_block(&self, unit: &Unit) -> Vec<(SurroundingKind, Range<usize>)> {
        let block = &self.blocks[unit.block];
        let mut found = Vec::new();
        match block.kind {
            BlockKind::ListItem => {
                let first = self.unit_at(block.span.start);
                found.extend(first.map(|first| (SurroundingKind::ParentItem, first.span.clone())));
            }
            BlockKind::Field => {
                found.extend(block.label.clone().map(|name| (SurroundingKind::ColumnHeader, name)))
            }
            BlockKind::Row => {
                let cells = self.cells_of_row(unit.block);
                let own = cells.get(cells.partition_point(|cell| cell.span.end <= unit.span.start));
                let header = own.and_then(|cell| cell.label.clone());
                found.extend(header.map(|header| (SurroundingKind::ColumnHeader, header)));
                let first = cells.first().map(|cell| block.span.start..cell.span.end);
                found.extend(first.map(|first| (SurroundingKind::RowLabel, first)));
            }
            _ => {}
        }
        found.retain(|(_, span)| span.end <= unit.span.start);
        found
    }

    /// Makes a surrounding of the span, cut to the bound, unless it is blank.
    fn surrounding(&self, kind: SurroundingKind, span: Range<usize>) -> Option<Surrounding> {
        // A lead-in says what follows at its end, and anything else says it at its start.
        let text = match kind {
            SurroundingKind::LeadIn => {
                self.cut(&(span.start.max(span.end.saturating_sub(SURROUNDING_CHARS))..span.end))
            }
            _ => opening(self.cut(&(span.start..span.end.min(span.start + SURROUNDING_CHARS + 1)))),
        };
        let text = text.trim();
        if text.is_empty() {
            return None;
        }
        let span = Some(self.offsets.span_of(text));
        Some(Surrounding { kind, span, text: text.into(), mentions: Vec::new() })
    }

    /// Says what the bounds on surroundings leave out. Each remark is worded to follow the file's name.
    pub fn remarks(&self) -> Vec<String> {
        let mut has_children = vec![false; self.blocks.len()];
        for parent in self.nodes.iter().filter_map(|node| node.parent) {
            has_children[parent] = true;
        }
        let (mut long, mut deep) = (0, 0);
        for (block, has_children) in self.blocks.iter().zip(has_children) {
            let is_item = block.kind == BlockKind::ListItem;
            let stands_above = has_children && (is_item || block.kind == BlockKind::Heading);
            long += usize::from(stands_above && block.span.len() > SURROUNDING_CHARS);
            deep += usize::from(is_item && block.level as usize > NEAREST_ITEMS + 2);
        }
        let mut remarks = Vec::new();
        if long > 0 {
            remarks.push(format!(
                "has a very long heading or list item, and what stands under it is read with only its first {SURROUNDING_CHARS} characters (places: {long})"
            ));
        }
        if deep > 0 {
            remarks.push(format!(
                "has deeply nested list items, which are read with only the outermost item and the nearest {NEAREST_ITEMS} above them (places: {deep})"
            ));
        }
        remarks
    }
}

/// Gives as many of the text's first words as fit the bound.
fn opening(text: &str) -> &str {
    match text.char_indices().nth(SURROUNDING_CHARS) {
        Some((limit, _)) => &text[..text[..limit].rfind(char::is_whitespace).unwrap_or(limit)],
        None => text,
    }
}
