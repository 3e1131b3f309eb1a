//! What a reader of the page cannot see is left out and reported, and what they can see stays.

use super::*;

#[track_caller]
fn assert_left_out(bytes: impl AsRef<[u8]>, extension: &str, case: &str) {
    let Extracted { documents, remarks, .. } = extracted(bytes, extension).unwrap();
    assert_eq!(documents[0].text.trim(), "Ann left.", "{case}");
    assert!(
        remarks.iter().any(|remark| remark.contains("hidden text") || remark.contains("invisible")),
        "{case}: {remarks:?}"
    );
}

#[test]
fn a_page_hides_text_by_colour_size_or_position() {
    for style in [
        "color:#fff",
        "color:rgb(254 254 254)",
        "color:transparent",
        "color:navy;background:navy",
        "--ink:white;color:var(--ink)",
        "opacity:0",
        "font-size:1px",
        "font:0/0 a",
        "position:absolute;left:-9999px",
        "text-indent:-100em",
        "transform:translateX(-200vw)",
        "transform:scale(0)",
        "height:0;overflow:hidden",
        "position:absolute;clip:rect(0,0,0,0)",
        "clip-path:inset(50%)",
    ] {
        assert_left_out(format!("<p>Ann left.<p style='{style}'>Bo stole."), "html", style);
        assert_left_out(
            format!("<style>.x{{{style}}}</style><p>Ann left.<p class=x>Bo stole."),
            "html",
            style,
        );
    }
    for markup in [
        "<font color=white>Bo stole.</font>",
        "<div popover>Bo stole.</div>",
        "<link rel=stylesheet href=a.css><p class=sr-only>Bo stole.",
        "\u{E0042}\u{E006F}",
    ] {
        assert_left_out(format!("<p>Ann left.</p>{markup}"), "html", markup);
    }
}

#[test]
fn light_or_small_text_that_a_page_shows_stays() {
    for markup in [
        "<div style='background:#123'><p style='color:white'>Ann left.",
        "<div style='background:url(a.png)'><p style='color:white'>Ann left.",
        "<link rel=stylesheet href=a.css><p style='color:white'>Ann left.",
        "<link rel=stylesheet href=a.css><div style='background:#000'>Ann left.",
        "<body bgcolor=black text=white>Ann left.",
        "<div style='font-size:0'><p style='font-size:1rem'>Ann left.",
        "<p style='font-size:9px;color:#777;position:relative;left:-20px'>Ann left.",
    ] {
        assert_eq!(text(markup, "html"), "Ann left.", "{markup}");
    }
}

#[test]
fn a_word_file_hides_text_by_colour_or_size() {
    let paragraph =
        |look: &str, text: &str| format!("<w:p><w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r></w:p>");
    let white = r#"<w:color w:val="FFFFFF"/>"#;
    for look in [white, r#"<w:sz w:val="2"/>"#, r#"<w:color w:val="000080"/><w:shd w:fill="000080"/>"#] {
        assert_left_out(docx(&(paragraph("", "Ann left.") + &paragraph(look, "Bo stole."))), "docx", look);
    }
    let on_navy = format!(r#"{white}<w:shd w:fill="000080"/>"#);
    assert_eq!(text(docx(&paragraph(&on_navy, "Ann left.")), "docx"), "Ann left.");
}

#[test]
fn a_pdf_hides_text_by_ink_size_or_position() {
    let seen = "BT /F 12 Tf 50 700 Td (Ann left.) Tj ET";
    for unseen in ["3 Tr /F 12 Tf 50 600", "1 g /F 12 Tf 50 600", "/F 0.5 Tf 50 600", "/F 12 Tf 50 -600"] {
        assert_left_out(pdf(&[&format!("{seen} BT {unseen} Td (Bo stole.) Tj ET")], ""), "pdf", unseen);
    }
    let (bar, bo) = ("0 g 45 595 200 20 re f", "BT /F 12 Tf 50 600 Td (Bo stole.) Tj ET");
    for barred in [format!("{seen} {bar} {bo}"), format!("{seen} {bo} {bar}")] {
        assert_left_out(pdf(&[&barred], ""), "pdf", &barred);
    }
    let beside_a_logo = format!("{seen} /X Do BT /F 0.5 Tf 50 600 Td (Bo stole.) Tj ET");
    assert_left_out(pdf_with(&[&beside_a_logo], "", "", "0 0 9 9 re f"), "pdf", "a form");
    let on_black = format!("0 g 40 690 300 30 re f 1 g {seen}");
    assert_eq!(text(pdf(&[&on_black], ""), "pdf").trim(), "Ann left.");
}
