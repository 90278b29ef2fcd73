//! Compares what is built here with the files in the repository. With `LEVELSCOPE_REWRITE=1` it writes them first.

use std::fs;
use std::path::Path;

/// The file at a path from the repository's root.
pub fn kept_as(path: &str, built: &[u8]) -> Vec<u8> {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path);
    if std::env::var_os("LEVELSCOPE_REWRITE").is_some() {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, built).unwrap();
    }
    fs::read(file).unwrap()
}

pub fn must_be_kept(path: &str, built: &[u8]) {
    assert!(kept_as(path, built) == built, "{path} differs. LEVELSCOPE_REWRITE=1 rewrites it");
}
