use proptest::collection::{btree_map, vec};
use proptest::prelude::*;

use super::seeded;
use crate::limits::{LINE_BYTES, NAME_CHARS, NESTING};
use crate::problem::Kind;
use crate::provenance::{Cited, Provenance};
use crate::syntax::{Float, Line, Value, read};

fn value() -> impl Strategy<Value = Value> {
    let symbol = "[?_]?[A-Za-zäß東][A-Za-z0-9京_/'%?.-]{0,8}"
        .prop_filter("a word", |name| !["true", "false", "nil"].contains(&&**name));
    let atom = prop_oneof![
        symbol.prop_map(|name| Value::symbol(&name)),
        any::<i128>().prop_map(Value::Integer),
        any::<f64>().prop_filter_map("finite", Float::new).prop_map(Value::Float),
        any::<Vec<char>>().prop_map(|chars| Value::string(&String::from_iter(chars))),
        any::<bool>().prop_map(Value::Bool),
        Just(Value::Nil),
        "[a-z]{1,6}".prop_map(|name| Value::Keyword(name.into())),
    ];
    atom.prop_recursive(4, 30, 5, |inner| {
        prop_oneof![
            vec(inner.clone(), 0..5).prop_map(Value::List),
            vec(inner.clone(), 0..5).prop_map(Value::Vector),
            btree_map(inner.clone(), inner, 0..3)
                .prop_map(|entries| Value::Map(entries.into_iter().collect())),
        ]
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn print_then_parse_is_the_identity(value in value()) {
        prop_assert_eq!(read(&value.to_string()), Ok(value));
    }

    #[test]
    fn whatever_reads_prints_as_something_that_reads_the_same(text in r#"\(([ab:?+.;,"\\u01e \n\r\x00\u{301}-]|\(a\)|\[\]|\PC){0,12}\)"#) {
        if let Ok(value) = read(&text) {
            prop_assert_eq!(read(&value.to_string()), Ok(value));
        }
    }

    #[test]
    fn provenance_comes_back_exactly_even_where_nfc_would_change_it(quote in "(\\PC|[e\u{301}\u{212B}\u{1100}\u{1161}\r\n\"]){0,20}", actor in "\\PC{0,8}") {
        let cited = Cited { document: "a\u{308}.md".into(), revision: 2, span: Some((3, 9)), confidence: Some(0.3), quote, ..Cited::default() };
        let provenance = Provenance { cited: Some(cited), actor, ..Provenance::default() };
        let written = provenance.attach(&Line::parse("[(person Ada) DefaultContext]").unwrap()).to_string();
        prop_assert_eq!(Provenance::of(&Line::parse(&written).unwrap()), Some(provenance));
    }
}

#[test]
fn each_limit_admits_what_is_at_it_and_refuses_what_is_past_it() {
    type Build = fn(usize) -> String;
    let builders: [(usize, Build); 3] = [
        (LINE_BYTES, |bytes| format!("[(p \"{}\") C]", "a".repeat(bytes - 10))),
        (NESTING, |depth| format!("[{}a{} C]", "(f ".repeat(depth - 1), ")".repeat(depth - 1))),
        (NAME_CHARS, |chars| format!("[(p {}) C]", "é".repeat(chars))),
    ];
    for (limit, build) in builders {
        assert!(Line::parse(&build(limit)).is_ok(), "{limit}");
        for size in [limit + 1, 1_000_000] {
            assert_eq!(Line::parse(&build(size)).unwrap_err().kind, Kind::TooLarge, "{limit}");
        }
    }
}

#[test]
fn nothing_is_admitted_that_would_not_read_once_it_is_printed() {
    for (sentence, kind) in [
        ("(p a\u{37E}b)".to_owned(), Kind::Shape),
        (format!("(p {})", "\u{958}".repeat(NAME_CHARS / 2 + 1)), Kind::TooLarge),
        (format!("(p \"{}\")", "\n".repeat(LINE_BYTES / 2)), Kind::TooLarge),
    ] {
        assert_eq!(Line::parse(&format!("[{sentence} C]")).unwrap_err().kind, kind);
    }
}
