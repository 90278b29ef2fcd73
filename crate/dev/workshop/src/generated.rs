//! Compares generated files with those in the repository. `cargo xtask regenerate` has them written first.

use std::fs;

use crate::folder::in_repository;

/// The content of the file at a path from the repository's root.
pub fn committed(path: &str, generated: &[u8]) -> Vec<u8> {
    let file = in_repository(path);
    if std::env::var_os("LEVELSCOPE_REGENERATE").is_some() {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, generated).unwrap();
    }
    fs::read(file).unwrap()
}

#[track_caller]
pub fn assert_up_to_date(path: &str, generated: &[u8]) {
    assert!(committed(path, generated) == generated, "{path} is out of date. Run `cargo xtask regenerate`");
}
