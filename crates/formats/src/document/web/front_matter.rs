//! The settings at the top of a Markdown file, of which only the title and the date are read.

use lectern_logic::time::Date;
use lectern_text::document::date_among;
use pulldown_cmark::{Event, MetadataBlockKind, Options, Parser, Tag};
use yaml_rust2::{Yaml, YamlLoader};

use crate::document::prose::collapsed;

/// What is read of a file's settings.
#[derive(Default)]
pub struct Settings {
    pub title: String,
    pub date: Option<Date>,
    count: usize,
}

/// Gives the settings, which may be empty, and the rest of the file.
pub fn split<'a>(markdown: &'a str, remarks: &mut Vec<String>) -> (Settings, &'a str) {
    // Further down, the same marks are a rule and a heading, and their text is prose.
    let options =
        Options::ENABLE_YAML_STYLE_METADATA_BLOCKS | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    let first = Parser::new_ext(markdown, options).into_offset_iter().next();
    let Some((Event::Start(Tag::MetadataBlock(kind)), range)) = first else {
        return (Settings::default(), markdown);
    };
    let lines = Vec::from_iter(markdown[range.clone()].trim().lines());
    let settings = lines.get(1..lines.len() - 1).unwrap_or_default().join("\n");
    let found = match kind {
        MetadataBlockKind::YamlStyle => of_yaml(&settings),
        MetadataBlockKind::PlusesStyle => of_toml(&settings),
    };
    let found = found.unwrap_or_default();
    let read = [(!found.title.is_empty()).then_some("the title"), found.date.map(|_| "the date")];
    match &Vec::from_iter(read.into_iter().flatten())[..] {
        [] => remarks.push("has front matter, which is not read".into()),
        read if read.len() == found.count => {}
        [only] => remarks.push(format!("has front matter, of which only {only} is read")),
        _ => remarks.push("has front matter, of which only the title and the date are read".into()),
    }
    (found, &markdown[range.end..])
}

impl Settings {
    fn new(count: usize, value_of: impl Fn(&str) -> Option<String>) -> Self {
        Self { title: collapsed(&value_of("title").unwrap_or_default()), date: date_among(value_of), count }
    }
}

fn of_yaml(settings: &str) -> Option<Settings> {
    let settings = YamlLoader::load_from_str(settings).ok()?.pop()?;
    Some(Settings::new(settings.as_hash()?.len(), |key| match &settings[key] {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }))
}

fn of_toml(settings: &str) -> Option<Settings> {
    let settings: toml::Table = toml::from_str(settings).ok()?;
    Some(Settings::new(settings.len(), |key| match settings.get(key)? {
        toml::Value::Datetime(time) => Some(time.to_string()),
        other => other.as_str().map(str::to_owned),
    }))
}
