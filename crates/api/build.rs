//! Compiles the protos in-process, so that building needs no `protoc`.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use prost::Message;

const SERVICES: [&str; 3] = ["kb", "reader", "reviewer"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../../proto");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let files = SERVICES.map(|service| format!("lectern/{service}/v1/{service}.proto"));
    let descriptors = protox::compile(files, ["../../proto"])?;
    fs::write(out.join("descriptors.bin"), descriptors.encode_to_vec())?;

    let mut requests = String::new();
    for file in &descriptors.file {
        let module = file.package().trim_start_matches("lectern.").trim_end_matches(".v1");
        for message in &file.message_type {
            if message.field.iter().any(|field| field.name() == "kb") {
                writeln!(
                    requests,
                    "impl KbRequest for {module}::{} {{ fn kb(&self) -> &str {{ &self.kb }} }}",
                    message.name()
                )?;
            }
        }
    }
    fs::write(out.join("kb_requests.rs"), requests)?;

    let mut config = tonic_prost_build::Config::new();
    config.enable_type_names();
    tonic_prost_build::configure()
        .codec_path("crate::codec::Counting")
        .compile_fds_with_config(descriptors, config)?;
    Ok(())
}
