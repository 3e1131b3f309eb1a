//! Loading a model's tokenizer.

use std::path::Path;

use serde::Deserialize;
use tokenizers::Tokenizer;
use tokenizers::models::wordpiece::WordPiece;
use tokenizers::normalizers::BertNormalizer;
use tokenizers::pre_tokenizers::bert::BertPreTokenizer;
use tokenizers::processors::bert::BertProcessing;

use crate::Cause;

/// What `tokenizer_config.json` says of an older BERT model.
#[derive(Deserialize)]
struct OlderSettings {
    do_lower_case: bool,
}

/// Loads `tokenizer.json` or `vocab.txt`, and gives with it the tokens that open and close a window.
pub fn load(path: &Path) -> Result<(Tokenizer, [u32; 2]), Cause> {
    let mut tokenizer =
        if path.ends_with("vocab.txt") { of_a_list(path)? } else { Tokenizer::from_file(path)? };
    tokenizer.with_padding(None).with_truncation(None)?;
    // A document's own "</s>" must stay text.
    tokenizer.set_encode_special_tokens(true);
    let brackets = tokenizer.encode("", true)?.get_ids().try_into();
    Ok((tokenizer, brackets.map_err(|_| "it does not put one token before a text and one after")?))
}

fn of_a_list(path: &Path) -> Result<Tokenizer, Cause> {
    let settings: OlderSettings =
        serde_json::from_slice(&std::fs::read(path.with_file_name("tokenizer_config.json"))?)?;
    let mut tokenizer = Tokenizer::new(WordPiece::from_file(&path.to_string_lossy()).build()?);
    let bracket = |token: &str| tokenizer.token_to_id(token).map(|id| (token.to_owned(), id));
    let (closing, opening) = bracket("[SEP]").zip(bracket("[CLS]")).ok_or("it lacks [CLS] or [SEP]")?;
    tokenizer.with_normalizer(Some(BertNormalizer::new(true, true, None, settings.do_lower_case)))?;
    tokenizer.with_pre_tokenizer(Some(BertPreTokenizer));
    tokenizer.with_post_processor(Some(BertProcessing::new(closing, opening)));
    Ok(tokenizer)
}
