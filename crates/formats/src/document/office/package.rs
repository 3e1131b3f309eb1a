//! An archive's parts, and the relationships by which one names another.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Cursor, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use super::errors::{Result, UNPACKED_BYTES, damaged};
use super::xml::{self, attribute, child};
use crate::document::prose::collapsed;
use crate::document::{DocumentError, FILE_BYTES};

/// An open archive.
pub struct Package<'a>(ZipArchive<Cursor<&'a [u8]>>);

/// One part's relationships.
pub struct Links {
    folder: String,
    /// The last word of each relationship's type, and its target, by its id.
    by_id: BTreeMap<String, (String, String)>,
}

impl<'a> Package<'a> {
    /// Opens an archive, unless it is encrypted or says that it unpacks to too much.
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut stated = 0u64;
        for place in 0..archive.len() {
            let entry = archive.by_index_raw(place).map_err(damaged)?;
            if entry.encrypted() {
                return Err(DocumentError::Encrypted);
            }
            stated = stated.saturating_add(entry.size());
        }
        if stated > UNPACKED_BYTES as u64 {
            return Err(DocumentError::TooLarge(UNPACKED_BYTES));
        }
        Ok(Self(archive))
    }

    /// Gives at most `limit` bytes of a part, since the size that an archive states may be false.
    pub fn stream(&mut self, name: &str, limit: usize) -> Result<Option<impl BufRead>> {
        match self.0.by_name(name) {
            Err(ZipError::FileNotFound) => Ok(None),
            entry => Ok(Some(BufReader::new(entry.map_err(damaged)?.take(limit as u64)))),
        }
    }

    /// Gives a part's text, or `None` if the archive has no part of that name.
    pub fn part(&mut self, name: &str) -> Result<Option<String>> {
        let Some(mut stream) = self.stream(name, FILE_BYTES + 1)? else { return Ok(None) };
        let mut bytes = Vec::new();
        if stream.read_to_end(&mut bytes).map_err(damaged)? > FILE_BYTES {
            return Err(DocumentError::TooLarge(FILE_BYTES));
        }
        Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
    }

    /// Gives a part's relationships. Those of the archive itself are those of the part with no name.
    pub fn links(&mut self, part: &str) -> Result<Links> {
        let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
        let mut links = Links { folder: folder.into(), by_id: BTreeMap::new() };
        if let Some(listed) = self.part(&format!("{folder}_rels/{name}.rels"))? {
            let link = |link| {
                let kind = attribute(link, "Type")?.rsplit('/').next()?;
                Some((attribute(link, "Id")?.into(), (kind.into(), attribute(link, "Target")?.into())))
            };
            links.by_id.extend(xml::parse(&listed)?.root_element().children().filter_map(link));
        }
        Ok(links)
    }

    /// Gives the document's title, which is empty if there is none or if its part is damaged.
    pub fn title(&mut self) -> String {
        let mut title = || {
            let name = self.links("").ok()?.of_kind("core-properties").next()?;
            let properties = self.part(&name).ok()??;
            Some(collapsed(child(xml::parse(&properties).ok()?.root_element(), "title")?.text()?))
        };
        title().unwrap_or_default()
    }
}

impl Links {
    /// Gives a relationship's target as it is written, which for a hyperlink is its address.
    pub fn target(&self, id: &str) -> Option<&str> {
        self.by_id.get(id).map(|(_, target)| target.as_str())
    }

    /// Gives the name in the archive of the part that a target stands for.
    pub fn resolved(&self, target: &str) -> String {
        let from = if target.starts_with('/') { "" } else { &self.folder };
        let mut path = Vec::new();
        for step in from.split('/').chain(target.split('/')) {
            match step {
                "" | "." => {}
                ".." => drop(path.pop()),
                name => path.push(name),
            }
        }
        path.join("/")
    }

    /// Gives the names of the parts that are related in this way, such as `styles`.
    pub fn of_kind(&self, kind: &str) -> impl Iterator<Item = String> {
        self.by_id.values().filter(move |(own, _)| own == kind).map(|(_, target)| self.resolved(target))
    }
}
