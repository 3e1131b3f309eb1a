//! A Word document's properties, as they are set on a run or paragraph, or through its styles.

use std::collections::HashMap;

use roxmltree::Node;

/// A damaged file's styles may be based on each other in a circle.
const DEEPEST_BASE: usize = 32;

pub fn child<'a, 'x>(node: Node<'a, 'x>, name: &str) -> Option<Node<'a, 'x>> {
    node.children().find(|child| child.tag_name().name() == name)
}

fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|attribute| attribute.value())
}

/// The value of one of a node's own properties. One that is merely named is on.
pub fn property<'a>(node: Node<'a, '_>, group: &str, name: &str) -> Option<&'a str> {
    Some(attribute(child(child(node, group)?, name)?, "val").unwrap_or("on"))
}

pub fn is_on(value: Option<&str>) -> bool {
    value.is_some_and(|value| !["0", "false", "off"].contains(&value))
}

/// By id.
#[derive(Default)]
pub struct Styles<'a>(HashMap<&'a str, Node<'a, 'a>>);

impl<'a> Styles<'a> {
    pub fn of(sheet: &'a roxmltree::Document<'a>) -> Self {
        let styles = sheet.root_element().children();
        Self(styles.filter_map(|style| Some((attribute(style, "styleId")?, style))).collect())
    }

    /// The style, and then those that it is based on.
    fn lineage(&self, id: Option<&str>) -> impl Iterator<Item = Node<'a, 'a>> {
        let base = |style: &Node<'a, 'a>| self.0.get(attribute(child(*style, "basedOn")?, "val")?).copied();
        std::iter::successors(id.and_then(|id| self.0.get(id)).copied(), base).take(DEEPEST_BASE)
    }

    /// A style's id is in the author's language, but a built-in style's name is not.
    pub fn heading_level(&self, paragraph: Node) -> Option<usize> {
        self.lineage(property(paragraph, "pPr", "pStyle")).find_map(|style| {
            let name = attribute(child(style, "name")?, "val")?.to_lowercase();
            if name == "title" { Some(1) } else { name.strip_prefix("heading ")?.parse().ok() }
        })
    }

    /// What the run's character style says, and what its paragraph's style does.
    fn inherited(&self, run: Node, name: &str) -> [Option<&'a str>; 2] {
        let paragraph = run.ancestors().find(|node| node.tag_name().name() == "p");
        [property(run, "rPr", "rStyle"), paragraph.and_then(|paragraph| property(paragraph, "pPr", "pStyle"))]
            .map(|id| self.lineage(id).find_map(|style| property(style, "rPr", name)))
    }

    pub fn has_value(&self, run: Node, name: &str, value: &str) -> bool {
        let [character, paragraph] = self.inherited(run, name);
        property(run, "rPr", name).or(character).or(paragraph) == Some(value)
    }

    /// For a toggle, such as `vanish`: two styles that both set it cancel out, and the run's own word is final.
    pub fn is_toggled(&self, run: Node, name: &str) -> bool {
        let [character, paragraph] = self.inherited(run, name).map(is_on);
        property(run, "rPr", name).map_or(character != paragraph, |own| is_on(Some(own)))
    }
}
