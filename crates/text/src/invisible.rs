//! Characters that show nothing, in which whole sentences can be spelled for a model alone to read.

/// An emoji has a selector and a joiner in a row, and no writing needs more.
const LONGEST_USEFUL_RUN: usize = 2;
const BLACK_FLAG: char = '\u{1F3F4}';
/// A region's flag is a black one, its code in tags, and a closing tag.
const LONGEST_FLAG_TAGS: usize = 7;

/// Takes out the runs that may spell something, and gives how many there were.
pub fn remove(text: &mut String) -> usize {
    if !text.contains(is_invisible) {
        return 0;
    }
    let mut kept = String::with_capacity(text.len());
    let mut places = 0;
    let mut chars = text.chars().peekable();
    while chars.peek().is_some() {
        kept.extend(std::iter::from_fn(|| chars.next_if(|c| !is_invisible(*c))));
        let run = Vec::from_iter(std::iter::from_fn(|| chars.next_if(|c| is_invisible(*c))));
        if may_spell_something(&kept, &run) { places += 1 } else { kept.extend(run) }
    }
    *text = kept;
    places
}

/// Says whether the character is one of Unicode's tags, which mirror ASCII and show nothing.
pub fn is_tag(c: char) -> bool {
    matches!(c, '\u{E0000}'..='\u{E007F}')
}

fn is_invisible(c: char) -> bool {
    is_tag(c)
        || matches!(c, '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200D}' | '\u{2060}'..='\u{2064}' | '\u{3164}' | '\u{FFA0}')
        || matches!(c, '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{E0100}'..='\u{E01EF}')
}

fn may_spell_something(before: &str, run: &[char]) -> bool {
    let is_flag =
        before.ends_with(BLACK_FLAG) && run.len() <= LONGEST_FLAG_TAGS && run.last() == Some(&'\u{E007F}');
    !is_flag && (run.len() > LONGEST_USEFUL_RUN || run.iter().copied().any(is_tag))
}

#[test]
fn what_writing_needs_stays_and_what_may_spell_something_goes() {
    let removed = |text: &str| {
        let mut text = text.to_owned();
        (remove(&mut text), text)
    };
    let wales = "\u{1F3F4}\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}";
    for kept in ["می\u{200C}خواهم", "\u{1F3F3}\u{FE0F}\u{200D}\u{1F308}", wales] {
        assert_eq!(removed(kept), (0, kept.into()));
    }
    assert_eq!(removed("Fine\u{E0042}. Calm\u{200B}\u{200C}\u{200B}."), (2, "Fine. Calm.".into()));
}
