//! Small files of each format, made from their parts.

use std::io::{Cursor, Write};

pub fn zipped<'a>(parts: impl IntoIterator<Item = (&'a str, String)>) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive
            .start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(1)))
            .unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

const LINK: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn links(targets: &[(&str, &str)]) -> String {
    let link = |(kind, target): &(&str, &str)| {
        format!(r#"<Relationship Id="{kind}" Type="{LINK}/{kind}" Target="{target}"/>"#)
    };
    let links = String::from_iter(targets.iter().map(link));
    format!(
        r#"<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{links}</Relationships>"#
    )
}

/// A workbook of one sheet, with these rows.
pub fn xlsx(rows: &str) -> Vec<u8> {
    let namespace = r#"xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main""#;
    let types = r#"<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Override PartName="/xl/workbook.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/></Types>"#;
    zipped([
        ("[Content_Types].xml", types.into()),
        ("_rels/.rels", links(&[("officeDocument", "xl/workbook.xml")])),
        ("xl/_rels/workbook.xml.rels", links(&[("worksheet", "sheet.xml")])),
        (
            "xl/workbook.xml",
            format!(
                r#"<workbook {namespace} xmlns:r="{LINK}"><sheets><sheet name="Fleet" sheetId="1" r:id="worksheet"/></sheets></workbook>"#
            ),
        ),
        ("xl/sheet.xml", format!("<worksheet {namespace}><sheetData>{rows}</sheetData></worksheet>")),
    ])
}

pub fn ods(rows: &str) -> Vec<u8> {
    let namespaces = ["office", "table", "text"]
        .map(|name| format!(r#" xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0""#))
        .concat();
    let sheet = format!(
        r#"<office:spreadsheet><table:table table:name="Fleet">{rows}</table:table></office:spreadsheet>"#
    );
    zipped([
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet".into()),
        (
            "content.xml",
            format!(
                "<office:document-content{namespaces}><office:body>{sheet}</office:body></office:document-content>"
            ),
        ),
    ])
}

pub fn docx(body: &str) -> Vec<u8> {
    let namespace = r#"xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main""#;
    let parts = [
        ("word/document.xml", format!("<w:document {namespace}><w:body>{body}</w:body></w:document>")),
        (
            "word/styles.xml",
            format!(
                r#"<w:styles {namespace}><w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style>
                <w:style w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>
                <w:style w:styleId="Aside"><w:basedOn w:val="Secret"/></w:style>
                <w:style w:styleId="Old"><w:basedOn w:val="Old"/><w:rPr><w:strike/></w:rPr></w:style>
                <w:style w:styleId="Power"><w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style></w:styles>"#
            ),
        ),
        (
            "word/numbering.xml",
            format!(
                r#"<w:numbering {namespace}><w:abstractNum w:abstractNumId="0">
            <w:lvl w:ilvl="0"><w:start w:val="9"/><w:lvlText w:val="Section %1."/></w:lvl>
            <w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="(%2)"/></w:lvl>
            </w:abstractNum><w:num w:numId="7"><w:abstractNumId w:val="0"/></w:num></w:numbering>"#
            ),
        ),
    ];
    let links = [
        ("_rels/.rels", links(&[("officeDocument", "word/document.xml")])),
        ("word/_rels/document.xml.rels", links(&[("styles", "styles.xml"), ("numbering", "numbering.xml")])),
    ];
    zipped(parts.into_iter().chain(links))
}

/// Each page is given as its content stream.
pub fn pdf(pages: &[&str], trailer: &str) -> Vec<u8> {
    pdf_with(pages, trailer, "", "")
}

/// Every page has these entries too, and may draw the form as `/X`.
pub fn pdf_with(pages: &[&str], trailer: &str, entries: &str, form: &str) -> Vec<u8> {
    let kids = String::from_iter((0..pages.len()).map(|index| format!("{} 0 R ", 3 + 2 * index)));
    let mut objects = vec![
        "<</Type/Catalog/Pages 2 0 R>>".to_owned(),
        format!("<</Type/Pages/Count {}/Kids[{kids}]>>", pages.len()),
    ];
    for page in pages {
        let font = format!(
            "<</XObject<</X {} 0 R>>/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>>>>>",
            3 + 2 * pages.len()
        );
        objects.push(format!(
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]{entries}/Resources{font}/Contents {} 0 R>>",
            objects.len() + 2
        ));
        objects.push(format!("<</Length {}>>\nstream\n{page}\nendstream", page.len()));
    }
    objects.push(format!(
        "<</Subtype/Form/BBox[0 0 600 800]/Length {}>>\nstream\n{form}\nendstream",
        form.len()
    ));
    let (mut file, mut table) = ("%PDF-1.4\n".to_owned(), "0000000000 65535 f \n".to_owned());
    for (object, number) in objects.iter().zip(1..) {
        table += &format!("{:010} 00000 n \n", file.len());
        file += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    let size = objects.len() + 1;
    format!(
        "{file}xref\n0 {size}\n{table}trailer\n<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{}\n%%EOF",
        file.len()
    )
    .into_bytes()
}
