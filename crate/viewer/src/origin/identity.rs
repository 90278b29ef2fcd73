//! Identifying files by their content, and finding a link's file among those that the user opens.

use levelscope_files::tree::{KEPT_FOLDER, Reader, path};
use levelscope_level::Diagnostic;
use sha2::{Digest, Sha256};

use super::Origin;

/// A renamed file is looked for among no more files than this.
const MOST_CANDIDATES: usize = 64;

/// The first 16 digits of the SHA-256, so that `sha256sum` can check it. Text is taken with Unix line endings.
pub(crate) fn hash(bytes: &[u8]) -> String {
    between_returns(bytes).fold(Sha256::new(), Sha256::chain_update).finalize()[..8]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// A checksum of the files that ignores their paths, order and line endings.
pub(crate) fn sum<'a>(files: impl Iterator<Item = &'a [u8]>) -> String {
    let checksum = |bytes| {
        let mut hasher = crc32fast::Hasher::new();
        between_returns(bytes).for_each(|piece| hasher.update(piece));
        hasher.finalize()
    };
    format!("{:08x}", files.map(checksum).fold(0, u32::wrapping_add))
}

/// Compares without line endings, which Git on Windows changes on checkout.
pub fn is_same_content(one: &[u8], other: &[u8]) -> bool {
    between_returns(one).flatten().eq(between_returns(other).flatten())
}

/// Text without its carriage returns. As for git, a file with a zero byte is not text.
fn between_returns(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let most = if bytes.contains(&0) { 1 } else { usize::MAX };
    bytes.splitn(most, |&byte| byte == b'\r')
}

/// The file with that hash, or failing that the one with that name, wherever the user keeps it.
pub(crate) fn find(reader: &mut Reader<'_>, wanted: &str, wanted_hash: &str) -> Result<String, Diagnostic> {
    let shared_parts = |file: &str| {
        file.rsplit('/').zip(wanted.rsplit('/')).take_while(|(ours, theirs)| ours.eq_ignore_ascii_case(theirs)).count()
    };
    let extension = wanted.rsplit('.').next().unwrap_or_default();
    let mut candidates = Vec::from_iter(reader.paths());
    candidates.extend(archived_namesakes(reader, wanted));
    candidates.retain(|file| shared_parts(file) > 0 || path::has_extension(file, extension));
    // The files that were opened come before the kept ones, which have no side files.
    let is_kept = |file: &str| file.starts_with(KEPT_FOLDER) && file != wanted;
    candidates.sort_by_cached_key(|file| (is_kept(file), std::cmp::Reverse(shared_parts(file)), file.len()));
    candidates.truncate(MOST_CANDIDATES);

    let namesake = candidates.iter().find(|file| shared_parts(file) > 0);
    // The file with the same name is fetched first, since it is nearly always the right one.
    let is_settled = namesake.is_some_and(|file| reader.bytes(file).is_err() && reader.is_waiting());
    let has_hash = |file: &&&str| reader.bytes(file).is_ok_and(|bytes| hash(bytes) == wanted_hash);
    let found = if is_settled || wanted_hash.is_empty() { None } else { candidates.iter().find(has_hash) };
    let missing = || Diagnostic::error(wanted, "the link needs this file, and it is not among those that you opened");
    found.or(namesake).map(|&file| file.to_owned()).ok_or_else(missing)
}

/// For a file in an archive: the file of that name in each archive of that name.
fn archived_namesakes<'a>(reader: &mut Reader<'a>, wanted: &str) -> Vec<&'a str> {
    let Some(archive) = path::archive(wanted) else { return Vec::new() };
    let is_like = |one: &str, other: &str| path::file_name(one).eq_ignore_ascii_case(path::file_name(other));
    let archives = reader.paths().filter(|file| is_like(file, archive)).take(MOST_CANDIDATES);
    archives.flat_map(|file| reader.members(file).unwrap_or_default()).filter(|file| is_like(file, wanted)).collect()
}

/// Whether the files include the very one that a link names.
pub fn has_linked_file(reader: &mut Reader<'_>, Origin { file, hash: wanted, .. }: &Origin) -> bool {
    let bytes = find(reader, file, wanted).and_then(|file| reader.bytes(&file));
    bytes.is_ok_and(|bytes| wanted.is_empty() || hash(bytes) == *wanted)
}
