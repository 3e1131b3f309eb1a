//! Asking for a list of any length, from a model that may never end it.
//!
//! A small model that has said all there is may start again, or go on with things of its own. So an answer gets its room
//! in steps, and gets more only while it is still saying something.

use std::collections::HashSet;

use lectern_prompt::Prompt;
use lectern_prompt::answer::{Completion, find_object, items_under, without_thinking};
use serde_json::Value;

use crate::ports::{Failure, Interrupted, IsReadable, Model};

/// An answer has run on if this many of its items repeat others, or if its last so many are all made up.
const IDLE_ITEMS: usize = 3;

/// A prompt that asks for a list, with the tests that tell a good answer from one that has run on.
pub struct ListRequest<'a> {
    pub prompt: Prompt,
    /// What the list stands under in the answer.
    pub key: &'static str,
    pub window: usize,
    /// The most tokens that an answer is given, if the window has them.
    pub most_room: usize,
    pub is_readable: IsReadable<'a>,
    pub is_made_up: &'a (dyn Fn(&Value) -> bool + Sync),
}

/// The model's last answer to a [`ListRequest`].
pub struct Listed {
    pub said: Completion,
    /// It was still saying something new when it had used all the room that there is.
    pub is_crowded: bool,
}

impl ListRequest<'_> {
    /// Asks the model, and asks again with twice the room for as long as its answer is cut off and has not run on.
    pub async fn ask(mut self, model: &dyn Model) -> Result<Result<Listed, Failure>, Interrupted> {
        loop {
            let said = match model.ask(&self.prompt, self.is_readable).await? {
                Ok(said) => said,
                Err(failure) => return Ok(Err(failure)),
            };
            if !said.is_cut_off || self.has_run_on(&said) {
                return Ok(Ok(Listed { said, is_crowded: false }));
            }
            let room = self.prompt.budget(self.window).answer;
            self.prompt.widen((2 * room).min(self.most_room), self.window);
            if self.prompt.budget(self.window).answer == room {
                return Ok(Ok(Listed { said, is_crowded: true }));
            }
        }
    }

    fn has_run_on(&self, said: &Completion) -> bool {
        let items = whole_items(said, self.key);
        let distinct = HashSet::<String>::from_iter(items.iter().map(Value::to_string));
        let made_up = items.iter().rev().take_while(|item| (self.is_made_up)(item)).count();
        items.len() - distinct.len() >= IDLE_ITEMS || made_up >= IDLE_ITEMS
    }
}

/// Gives the JSON object that has the list. If the answer was cut off, the object has each whole item once, and no
/// other member.
pub fn object_with_list(said: &Completion, key: &str) -> Option<Value> {
    if !said.is_cut_off {
        return find_object(&said.text, key);
    }
    let mut seen = HashSet::new();
    let mut items = whole_items(said, key);
    items.retain(|item| seen.insert(item.to_string()));
    if items.is_empty() { None } else { Some(Value::from_iter([(key, items)])) }
}

fn whole_items(said: &Completion, key: &str) -> Vec<Value> {
    items_under(without_thinking(&said.text), key).into_iter().map(|(item, _)| item).collect()
}
