//! What the integration tests share: real Postgres, real `lectern` processes, and a scripted model server.

mod database;
mod meter;
mod model;
mod process;
mod stack;

pub use database::Database;
pub use meter::Cost;
pub use model::{Call, Reply, ScriptedModel, fenced};
pub use process::{Lectern, Output, Running, eventually};
pub use stack::Stack;
