//! Names as people write them, and the symbols that stand for them.
//!
//! A symbol is only an identifier. The text "Macy's" is spelled as the symbol `Macys`, which would be shown as "Macys",
//! so a `label` line keeps the words. [`likeness`] then tells that "Macy's Inc." may be the same firm.

pub mod likeness;
mod parts;
mod spelling;

pub use spelling::{
    ending, is_handle, is_namesake_of, is_private, is_same_name, is_spelled_from, key_form, label_for,
    namesake, spell, spelled_out, without_namesake_mark, without_private_mark,
};
