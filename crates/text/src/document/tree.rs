//! Which block stands under which, and what introduces each.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Unit;
use crate::offsets::Offsets;
use crate::outline::{Block, BlockKind};

/// A paragraph introduces a list as a whole, as far back as this many code points, since its last sentence may leave
/// the subject to an earlier one.
const LEAD_IN_CHARS: usize = 500;
/// No format has more levels, and the bound keeps a unit's surroundings few.
const HEADING_LEVELS: u32 = 9;

/// A block's place in the tree, and what it takes from the blocks above it.
#[derive(Debug, Clone, Default)]
pub struct Node {
    pub parent: Option<usize>,
    /// The heading that it is, or else the nearest above it.
    pub section: Option<usize>,
    /// The list item at the top level that it is, or is inside.
    pub outermost_item: Option<usize>,
    /// The span of the words that introduce it, such as "Acme runs:".
    pub lead_in: Option<Range<usize>>,
    /// The span of a table's own caption, or of the one that heads a row's part of its table.
    pub caption: Option<Range<usize>>,
    /// The number of the table that it is, or is in.
    pub table: u32,
    /// How many cells follow a row.
    pub cells: usize,
    /// The column of a table that says what its rows are about.
    pub key_column: u32,
}

/// Gives a node for each block, in order.
pub fn nodes(offsets: &Offsets, blocks: &[Block], units: &[Unit]) -> Vec<Node> {
    let mut builder = Builder { offsets, blocks, units, nodes: Vec::with_capacity(blocks.len()) };
    let mut open = OpenBlocks::default();
    let mut tables = 0;
    let mut last_row = 0;
    let mut caption_of_rows = None;
    // This is the latest child of each block, and then that of the document.
    let mut last_children = vec![None::<usize>; blocks.len() + 1];
    for (index, block) in blocks.iter().enumerate() {
        if block.kind == BlockKind::Cell {
            builder.nodes[last_row].cells += 1;
            builder.nodes.push(Node { parent: Some(last_row), ..Node::default() });
            continue;
        }
        let parent = open.enter(blocks, index);
        let sibling = last_children[parent.unwrap_or(blocks.len())].replace(index);
        let mut node = Node {
            parent,
            section: open.headings.last().copied(),
            outermost_item: open.items.first().copied(),
            lead_in: sibling.and_then(|sibling| builder.lead_in(block, sibling)),
            table: parent.map_or(0, |parent| builder.nodes[parent].table),
            ..Node::default()
        };
        match (block.kind, open.table) {
            (BlockKind::Table, _) => {
                tables += 1;
                node.table = tables;
                node.key_column = key_column(block, &blocks[index + 1..]);
                caption_of_rows = None;
            }
            (BlockKind::Caption, Some(table)) if block.number == 0 => {
                builder.nodes[table].caption = Some(block.span.clone());
            }
            (BlockKind::Caption, Some(_)) => caption_of_rows = Some(block.span.clone()),
            (BlockKind::Row | BlockKind::Field, Some(_)) => node.caption.clone_from(&caption_of_rows),
            _ => {}
        }
        builder.nodes.push(node);
        last_row = index;
    }
    builder.nodes
}

/// Finds the first column that most rows fill. One before it only groups or marks some of them.
fn key_column(table: &Block, later: &[Block]) -> u32 {
    let is_inside = |block: &&Block| block.kind != BlockKind::Table && block.span.start < table.span.end;
    let mut rows = 0;
    let mut filled = BTreeMap::<u32, usize>::new();
    for block in later.iter().take_while(is_inside) {
        match block.kind {
            BlockKind::Row => rows += 1,
            BlockKind::Cell => *filled.entry(block.number).or_default() += 1,
            _ => {}
        }
    }
    filled.into_iter().find(|(_, count)| count * 2 >= rows).map_or(1, |(column, _)| column)
}

/// The blocks that later ones may stand under.
#[derive(Default)]
struct OpenBlocks {
    headings: Vec<usize>,
    items: Vec<usize>,
    table: Option<usize>,
}

impl OpenBlocks {
    /// Closes the blocks that this one ends, and gives its parent.
    fn enter(&mut self, blocks: &[Block], index: usize) -> Option<usize> {
        let block = &blocks[index];
        self.table
            .take_if(|table| block.kind == BlockKind::Table || blocks[*table].span.end <= block.span.start);
        if self.table.is_some() {
            return self.table;
        }
        // A footnote stands at the end, and has nothing to do with the last heading.
        if block.kind == BlockKind::Note && !block.span.is_empty() {
            return None;
        }
        let close = |open: &mut Vec<usize>, level: u32| {
            while open.pop_if(|outer| blocks[*outer].level >= level).is_some() {}
        };
        match block.kind {
            BlockKind::Heading => {
                self.items.clear();
                close(&mut self.headings, block.level.min(HEADING_LEVELS));
            }
            BlockKind::ListItem => close(&mut self.items, block.level),
            _ => close(&mut self.items, block.level.saturating_add(1)),
        }
        let parent = self.items.last().or(self.headings.last()).copied();
        match block.kind {
            BlockKind::Heading => self.headings.push(index),
            BlockKind::ListItem => self.items.push(index),
            BlockKind::Table => self.table = Some(index),
            _ => {}
        }
        parent
    }
}

struct Builder<'a> {
    offsets: &'a Offsets<'a>,
    blocks: &'a [Block],
    units: &'a [Unit<'a>],
    nodes: Vec<Node>,
}

impl Builder<'_> {
    fn words(&self, block: &Block) -> &str {
        self.offsets.cut(&block.span).unwrap_or_default().trim_end()
    }

    /// Finds what introduces a block, given the one before it under the same parent.
    fn lead_in(&self, block: &Block, sibling: usize) -> Option<Range<usize>> {
        use BlockKind::{Caption, Field, Heading, ListItem, Note, Paragraph, Table};
        let before = &self.blocks[sibling];
        let announces = before.kind == Paragraph && self.words(before).ends_with([':', '：']);
        // A list that was typed without markers is a run of paragraphs which are no sentences.
        let is_fragment = || !self.words(block).ends_with(['.', '!', '?', ':', '。', '：', '”', '"']);
        match (before.kind, block.kind) {
            (Caption, Table) if self.nodes[sibling].table == 0 => Some(before.span.clone()),
            (Paragraph, Heading) if announces => self.last_words(sibling),
            (Paragraph, Paragraph) if announces && is_fragment() => self.last_words(sibling),
            (Paragraph, ListItem | Table | Field) => self.last_words(sibling),
            // A list goes on after something that was left out of it, such as code.
            (ListItem, Note) | (Note, Note | ListItem) => self.nodes[sibling].lead_in.clone(),
            (Paragraph, Paragraph) if is_fragment() => self.nodes[sibling].lead_in.clone(),
            (Heading, Heading) | (ListItem, ListItem) | (Field, Field) => self.nodes[sibling].lead_in.clone(),
            _ => None,
        }
    }

    /// Gives the span of a paragraph's last sentence, and of as many before it as fit.
    fn last_words(&self, paragraph: usize) -> Option<Range<usize>> {
        let so_far = &self.units[..self.units.partition_point(|unit| unit.block <= paragraph)];
        let mut own = so_far.iter().rev().take_while(|unit| unit.block == paragraph);
        let last = own.next()?;
        let first =
            own.take_while(|unit| last.span.end - unit.span.start <= LEAD_IN_CHARS).last().unwrap_or(last);
        Some(first.span.start..last.span.end)
    }
}
