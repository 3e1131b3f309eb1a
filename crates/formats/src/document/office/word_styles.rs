//! A Word document's properties, as they are set on a run or paragraph, or through its styles.

use std::collections::HashMap;

use roxmltree::Node;

use super::xml::{attribute, child, is_named, is_on, property, value};
use crate::document::colour::{self, Color, WHITE};

/// Styles are followed only this far, since a damaged file's may be based on each other in a circle.
const DEEPEST_BASE: usize = 32;
/// Smaller letters cannot be read.
const LEAST_HALF_POINTS: u32 = 5;

/// A paragraph's place in a list.
pub struct ListItem {
    /// The id of its list, and its level there, counted from 0.
    pub list: String,
    pub level: usize,
    /// How far in it is shown, counted from 1.
    pub depth: u32,
}

/// A document's named styles.
pub struct Styles<'a> {
    by_id: HashMap<&'a str, Node<'a, 'a>>,
}

impl<'a> Styles<'a> {
    /// Reads the part that holds the styles, if the document has one.
    pub fn of(sheet: Option<&'a roxmltree::Document<'a>>) -> Self {
        let styles = sheet.into_iter().flat_map(|sheet| sheet.root_element().children());
        Self { by_id: styles.filter_map(|style| Some((attribute(style, "styleId")?, style))).collect() }
    }

    /// Gives the font of a run's plain letters, if the run or its styles name one.
    pub fn font<'r>(&'r self, run: Node<'r, '_>) -> Option<&'r str> {
        fn named<'n>(node: Node<'n, '_>) -> Option<&'n str> {
            attribute(child(child(node, "rPr")?, "rFonts")?, "ascii")
        }
        named(run).or_else(|| self.lineage(property(run, "rPr", "rStyle")).find_map(named))
    }

    /// Says whether the table's style gives its first row a look of its own.
    pub fn sets_first_row_apart(&self, table: Node) -> bool {
        let mut parts = self.lineage(property(table, "tblPr", "tblStyle")).flat_map(|style| style.children());
        parts.any(|part| is_named(&part, "tblStylePr") && attribute(part, "type") == Some("firstRow"))
    }

    /// Gives a paragraph's place in a list, by its own numbering or by its style's.
    pub fn list_item(&self, paragraph: Node) -> Option<ListItem> {
        let styles = Vec::from_iter(self.lineage(property(paragraph, "pPr", "pStyle")));
        let setting = |name: &str| {
            let of = |node: Node| Some(property(child(node, "pPr")?, "numPr", name)?.to_owned());
            of(paragraph).or_else(|| styles.iter().copied().find_map(of))
        };
        let list = setting("numId").filter(|list| list != "0")?;
        // Word's own styles "List Bullet 2" and so on are lists of their own, which only their names put deeper.
        let named = styles.first().and_then(|style| value(*style, "name"));
        let named = named.and_then(|name| name.strip_prefix("List ")?.rsplit(' ').next()?.parse::<u8>().ok());
        let level = setting("ilvl").and_then(|level| level.parse::<u8>().ok()).unwrap_or(0);
        let depth = (u32::from(level) + 1).max(named.unwrap_or(0).into());
        Some(ListItem { list, level: level.into(), depth })
    }

    /// Gives the style, and then those that it is based on.
    fn lineage(&self, id: Option<&str>) -> impl Iterator<Item = Node<'a, 'a>> {
        let base = |style: &Node<'a, 'a>| self.by_id.get(value(*style, "basedOn")?).copied();
        std::iter::successors(id.and_then(|id| self.by_id.get(id)).copied(), base).take(DEEPEST_BASE)
    }

    /// Gives a paragraph's level as a heading. A style's id is in the author's language, but a built-in style's name is
    /// not.
    pub fn heading_level(&self, paragraph: Node) -> Option<usize> {
        self.lineage(property(paragraph, "pPr", "pStyle")).find_map(|style| {
            let name = value(style, "name")?.to_lowercase();
            if name == "title" { Some(1) } else { name.strip_prefix("heading ")?.parse().ok() }
        })
    }

    /// Gives what the run's character style says of a property, and what its paragraph's style does.
    fn inherited(&self, run: Node, name: &str) -> [Option<&'a str>; 2] {
        let paragraph = run.ancestors().find(|node| node.tag_name().name() == "p");
        [property(run, "rPr", "rStyle"), paragraph.and_then(|paragraph| property(paragraph, "pPr", "pStyle"))]
            .map(|id| self.lineage(id).find_map(|style| property(style, "rPr", name)))
    }

    /// Gives a run's property, whether it is its own or comes from a style.
    pub fn setting<'r>(&'r self, run: Node<'r, '_>, name: &str) -> Option<&'r str> {
        let [character, paragraph] = self.inherited(run, name);
        property(run, "rPr", name).or(character).or(paragraph)
    }

    /// Gives the colour behind a run, or `None` where a shape or a table's style may have set it.
    fn background(&self, run: Node) -> Option<Color> {
        if let Some(highlight) = self.setting(run, "highlight").filter(|colour| *colour != "none") {
            return highlight.parse().ok();
        }
        for outer in run.ancestors() {
            let (group, style) = match outer.tag_name().name() {
                "r" => ("rPr", property(outer, "rPr", "rStyle")),
                "p" => ("pPr", property(outer, "pPr", "pStyle")),
                "tc" => ("tcPr", None),
                "tbl" => ("tblPr", property(outer, "tblPr", "tblStyle")),
                "txbxContent" => return None,
                "document" => {
                    return child(outer, "background")
                        .map_or(Some(WHITE), |page| attribute(page, "color")?.parse().ok());
                }
                _ => continue,
            };
            let fill =
                |node: Node| attribute(child(child(node, group)?, "shd")?, "fill")?.parse::<Color>().ok();
            if let Some(fill) = fill(outer).or_else(|| self.lineage(style).find_map(fill)) {
                return Some(fill);
            }
            if self.lineage(style).any(|style| child(style, "tblStylePr").is_some()) {
                return None;
            }
        }
        Some(WHITE)
    }

    /// Says whether the run is too small to read, or has the colour of what is behind it.
    pub fn is_unseen(&self, run: Node) -> bool {
        let size = self.setting(run, "sz").and_then(|size| size.parse::<u32>().ok());
        let ink = self.setting(run, "color").and_then(|ink| ink.parse::<Color>().ok());
        size.is_some_and(|size| size < LEAST_HALF_POINTS)
            || ink.is_some_and(|ink| colour::is_unseen(ink, self.background(run)))
    }

    /// Says whether a toggle, such as `vanish`, is on. Two styles that both set it cancel out, and the run's own word
    /// is final.
    pub fn is_toggled(&self, run: Node, name: &str) -> bool {
        let [character, paragraph] = self.inherited(run, name).map(is_on);
        property(run, "rPr", name).map_or(character != paragraph, |own| is_on(Some(own)))
    }
}
