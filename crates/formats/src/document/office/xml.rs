//! Elements and attributes by their local names, since the formats' namespaces differ between their editions.

use roxmltree::Node;

use super::errors::{Result, damaged};

/// Parses one part of an archive.
pub fn parse(xml: &str) -> Result<roxmltree::Document<'_>> {
    roxmltree::Document::parse(xml).map_err(damaged)
}

/// Says whether the node has this local name.
pub fn is_named(node: &Node, name: &str) -> bool {
    node.tag_name().name() == name
}

/// Gives the first child with this local name.
pub fn child<'a, 'x>(node: Node<'a, 'x>, name: &str) -> Option<Node<'a, 'x>> {
    node.children().find(|child| is_named(child, name))
}

/// Gives the value of the attribute with this local name.
pub fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|attribute| attribute.value())
}

/// Gives the descendants with this local name, in order. The node itself counts as one.
pub fn descendants<'a, 'x>(node: Node<'a, 'x>, name: &'static str) -> impl Iterator<Item = Node<'a, 'x>> {
    node.descendants().filter(move |inner| is_named(inner, name))
}

/// Gives the `val` of a child, which is where these formats keep most settings.
pub fn value<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    attribute(child(node, name)?, "val")
}

/// Gives the value of one of a node's own properties, such as `b` in the group `rPr`. One that is merely named is on.
pub fn property<'a>(node: Node<'a, '_>, group: &str, name: &str) -> Option<&'a str> {
    Some(attribute(child(child(node, group)?, name)?, "val").unwrap_or("on"))
}

/// Says whether a property is given and is not switched off.
pub fn is_on(value: Option<&str>) -> bool {
    value.is_some_and(|value| !["0", "false", "off"].contains(&value))
}
