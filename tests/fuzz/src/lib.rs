//! The fuzz targets. Each takes any bytes, and panics if a parser breaks a promise.

mod answers;
mod lines;
mod page_tokens;
mod segments;

pub type Target = fn(&[u8]);

pub const TARGETS: [(&str, Target); 4] = [
    ("answers", answers::check),
    ("lines", lines::check),
    ("page-tokens", page_tokens::check),
    ("segments", segments::check),
];

#[test]
fn every_target_passes_its_seeds() {
    for (name, check) in TARGETS {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("seeds").join(name);
        let seeds = folder.read_dir().unwrap().map(|seed| std::fs::read(seed.unwrap().path()).unwrap());
        assert!(seeds.map(|seed| check(&seed)).count() > 0, "{name} has no seed");
    }
}
