//! What makes Lectern run with no set-up: a home folder, its signing key, and a private Postgres and Ollama
//! that run for as long as any command needs them.

mod child;
mod home;
mod keeper;
mod ollama;
mod postgres;
mod setup;

pub use home::{Beacon, Home};
pub use keeper::{Hold, Part, keep};
pub use postgres::{PostgresHold, find_programs as find_postgres_programs};
pub use setup::setup_command;
