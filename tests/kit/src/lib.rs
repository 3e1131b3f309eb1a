//! What the integration tests share: real Postgres, real `lectern` processes, and a scripted model server.

mod authority;
mod browser;
mod database;
mod fleet;
mod gate;
mod meter;
mod model;
mod pages;
mod process;
mod stack;
mod tls_postgres;

pub use authority::Authority;
pub use browser::Browser;
pub use database::Database;
pub use fleet::Fleet;
pub use gate::Gate;
pub use meter::Cost;
pub use model::{Call, Reply, ScriptedModel, fenced};
pub use pages::Pages;
pub use process::{Lectern, Output, Running, eventually, free_port};
pub use stack::Stack;
pub use tls_postgres::TlsPostgres;
