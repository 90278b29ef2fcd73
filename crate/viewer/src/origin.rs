//! Naming a user's file in a link, and finding it again among the files that someone opens.

use levelscope_formats::tree::{Reader, path};
use levelscope_level::Diagnostic;
use sha2::{Digest, Sha256};

/// A renamed file is looked for among no more files than this.
const MOST_CANDIDATES: usize = 64;

/// The first 16 digits of the SHA-256, so that `sha256sum` can check it.
pub(crate) fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The file with that hash, or failing that the one with that name, wherever the user keeps it.
pub(crate) fn find(reader: &mut Reader<'_>, wanted: &str, wanted_hash: &str) -> Result<String, Diagnostic> {
    let shared_parts = |file: &str| {
        file.rsplit('/').zip(wanted.rsplit('/')).take_while(|(ours, theirs)| ours.eq_ignore_ascii_case(theirs)).count()
    };
    let extension = wanted.rsplit('.').next().unwrap_or_default();
    let mut candidates: Vec<&str> =
        reader.paths().filter(|file| shared_parts(file) > 0 || path::has_extension(file, extension)).collect();
    candidates.sort_by_key(|file| std::cmp::Reverse(shared_parts(file)));
    candidates.truncate(MOST_CANDIDATES);

    if let Some(file) = candidates.iter().find(|file| reader.bytes(file).is_ok_and(|bytes| hash(bytes) == wanted_hash))
    {
        return Ok((*file).to_owned());
    }
    let Some(file) = candidates.first().filter(|file| shared_parts(file) > 0) else {
        return Err(Diagnostic::error(wanted, "the link needs this file, and it is not among those that you opened"));
    };
    if !wanted_hash.is_empty() {
        let differs = "this is not the version that the link was made from, so the view and the run may differ";
        reader.report(Diagnostic::warning(file, differs));
    }
    Ok((*file).to_owned())
}
