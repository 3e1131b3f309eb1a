//! Elements and attributes by their local names, since the formats' namespaces differ between their editions.

use roxmltree::Node;

use super::package::damaged;
use crate::document::DocumentError;

pub fn parse(xml: &str) -> Result<roxmltree::Document<'_>, DocumentError> {
    roxmltree::Document::parse(xml).map_err(damaged)
}

pub fn is_named(node: &Node, name: &str) -> bool {
    node.tag_name().name() == name
}

pub fn child<'a, 'x>(node: Node<'a, 'x>, name: &str) -> Option<Node<'a, 'x>> {
    node.children().find(|child| is_named(child, name))
}

pub fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|attribute| attribute.value())
}
