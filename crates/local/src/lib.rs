//! What makes Lectern run with no servers of one's own: a home folder, its signing key, and a private Postgres and
//! Ollama that run for as long as any command needs them.
//!
//! `lectern find …` opens the [`Home`] and takes a [`Hold`] on Postgres. That starts a keeper process ([`keep`]),
//! which starts the server and stops it once the last command has let go. [`setup`] gets the programs and a model.

mod child;
mod home;
mod keeper;
mod ollama;
mod postgres;
pub mod setup;

pub use home::{Beacon, Home};
pub use keeper::{Hold, Part, PostgresHold, keep};
pub use postgres::find_programs as find_postgres_programs;
