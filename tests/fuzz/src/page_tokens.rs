//! Page tokens, with the kinds of cursor that the services put in them.

use std::fmt::Debug;
use std::time::{Duration, SystemTime};

use lectern_runtime::page::Page;
use serde::Serialize;
use serde::de::DeserializeOwned;

fn opened<C: Serialize + DeserializeOwned>(token: &str, query: &str) -> Option<C> {
    Page::new(0, token, query).ok()?.cursor
}

fn check_cursor<C: Serialize + DeserializeOwned + PartialEq + Debug>(cursor: C, noise: &str) {
    let page = Page::<C>::new(0, "", "rows").unwrap();
    if let Some(found) = opened(noise, "rows") {
        assert_eq!(page.token(&found), noise, "only a token that was given out is taken");
    }
    let token = page.token(&cursor);
    assert_eq!(opened::<C>(&token, "jobs"), None, "a token serves one query");
    let (kept, _) = token.split_at(noise.len() % token.len());
    let damaged = String::from_iter(kept.chars().chain(noise.chars().take(2)));
    assert!(damaged == token || opened::<C>(&damaged, "rows").is_none(), "damage is noticed");
    assert_eq!(opened(&token, "rows"), Some(cursor), "a page starts where the last one ended");
}

pub fn check(input: &[u8]) {
    let text = String::from_utf8_lossy(input).into_owned();
    let number = i64::from_le_bytes(input.first_chunk().copied().unwrap_or_default());
    check_cursor(number, &text);
    check_cursor((number, input.to_vec(), text.clone()), &text);
    check_cursor((SystemTime::UNIX_EPOCH + Duration::from_micros(number.unsigned_abs()), 0), &text);
    let rank = f32::from_bits(number as u32);
    if rank.is_finite() {
        check_cursor((rank, text.clone()), &text);
    }
}
