//! The settings at the top of a Markdown file, of which only the title is read.

use pulldown_cmark::{Event, MetadataBlockKind, Options, Parser, Tag};
use yaml_rust2::{Yaml, YamlLoader};

use crate::document::prose::collapsed;

/// Gives the title, which may be empty, and the rest of the file.
pub fn split<'a>(markdown: &'a str, remarks: &mut Vec<String>) -> (String, &'a str) {
    // Further down, the same marks are a rule and a heading, and their text is prose.
    let options =
        Options::ENABLE_YAML_STYLE_METADATA_BLOCKS | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    let first = Parser::new_ext(markdown, options).into_offset_iter().next();
    let Some((Event::Start(Tag::MetadataBlock(kind)), range)) = first else {
        return (String::new(), markdown);
    };
    let lines = Vec::from_iter(markdown[range.clone()].trim().lines());
    let settings = lines.get(1..lines.len() - 1).unwrap_or_default().join("\n");
    let found = match kind {
        MetadataBlockKind::YamlStyle => yaml_title(&settings),
        MetadataBlockKind::PlusesStyle => toml_title(&settings),
    };
    match found {
        None => remarks.push("has front matter, which is not read".into()),
        Some((_, 2..)) => remarks.push("has front matter, of which only the title is read".into()),
        Some(_) => {}
    }
    (found.map(|(title, _)| collapsed(&title)).unwrap_or_default(), &markdown[range.end..])
}

/// Gives the title, and how many settings there are.
fn yaml_title(settings: &str) -> Option<(String, usize)> {
    let settings = YamlLoader::load_from_str(settings).ok()?.pop()?;
    let title = match &settings["title"] {
        Yaml::String(text) | Yaml::Real(text) => text.clone(),
        Yaml::Integer(number) => number.to_string(),
        _ => return None,
    };
    Some((title, settings.as_hash()?.len()))
}

fn toml_title(settings: &str) -> Option<(String, usize)> {
    let settings: toml::Table = toml::from_str(settings).ok()?;
    Some((settings.get("title")?.as_str()?.into(), settings.len()))
}
