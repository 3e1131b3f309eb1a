use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::document::Document;
use crate::passages::{Chunker, cut};
use crate::sentences::sentences;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn sentences_hold_all_but_white_space_once(text in "(\\PC|[.!?。…\"')#*1 \n\r\t]|Dr\\.){0,80}") {
        let found = String::from_iter(sentences(&text).into_iter().flat_map(str::split_whitespace));
        prop_assert_eq!(found, String::from_iter(text.split_whitespace()));
    }

    #[test]
    fn spans_cut_their_units_and_only_markers_are_left_out(text in "(\\PC|[.!?。…\"')#*1 \n\r\t]|Dr\\.|\n- |\n# ){0,80}") {
        let (chars, mut end) = (Vec::from_iter(text.chars()), 0);
        let has_no_word = |chars: &[char]| !chars.iter().any(|c| c.is_alphabetic());
        for unit in Document::of_plain_text(&text).units {
            prop_assert!(has_no_word(&chars[end..unit.span.start]));
            prop_assert_eq!(String::from_iter(&chars[unit.span.clone()]), unit.text);
            end = unit.span.end;
        }
        prop_assert!(has_no_word(&chars[end..]));
    }

    #[test]
    fn passages_are_exact_slices_that_hold_all_but_white_space_once(text in "(# |[a-cé😀東]{1,9}|[.。]| |\n|\r\n|\x0C|\u{A0}){0,90}", most in 1..40usize) {
        let solid = |text: &str| String::from_iter(text.split_whitespace());
        for chunker in [Chunker::Paragraphs, Chunker::Headings, Chunker::Lines] {
            let passages = cut(&Document::of_plain_text(&text), chunker, most);
            for passage in &passages {
                prop_assert!((1..=most).contains(&passage.span.len()));
                prop_assert_eq!(String::from_iter(text.chars().take(passage.span.end).skip(passage.span.start)), passage.text);
            }
            prop_assert_eq!(String::from_iter(passages.iter().map(|passage| solid(passage.text))), solid(&text));
        }
    }

}

#[test]
fn a_stop_ends_a_sentence_only_where_a_reader_would_end_it() {
    let paragraphs = [
        "Acme Inc. bought Birch Ltd. in 2019.",
        "Ann Lee Jr. founded Cedar Corp. with her sister.",
        "Bo Dahl was born on Jan. 5, 1980 in Oslo.",
        "Gen. Cy Moe met Sen. Di Ray at Mt. Hood.",
        "Acme has approx. 300 employees at No. 5 Quay Road.",
        "Lee et al. (2020) describe it in Fig. 2 of vol. 3.",
        "Dr. Ann Lee and J. R. Dahl work for the U.S. Navy, e.g. in Guam.",
        "Acme moved to the U.S. |Birch stayed in Oslo.",
        "Ann Lee works for Acme.[1] |Bo Dahl works for Birch.[2][3] |Cy Moe lives in Oslo.",
        "The number of ships that Acme owns rose to\n120. |Birch owns none.",
        "The loss was 40\n- 12 of it in Oslo.",
    ];
    for marked in paragraphs {
        let text = marked.replace('|', "");
        let units = Vec::from_iter(Document::of_plain_text(&text).units.iter().map(|unit| unit.text));
        assert_eq!(units, Vec::from_iter(marked.split(" |")));
    }
}
