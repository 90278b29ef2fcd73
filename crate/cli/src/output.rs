//! Where `render` writes. It is never a file that was read, and a write that fails leaves what was there.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use levelscope_level::Diagnostic;
use same_file::Handle;

/// Small enough to stay in the processor's cache, and large enough for few writes.
const BUFFER_BYTES: usize = 1 << 17;

pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// Refuses to overwrite an input. Files are compared by identity, so links and other spellings are caught.
pub fn refuse_if_among(path: &Path, inputs: &[PathBuf]) -> Result<(), Diagnostic> {
    // Opening a named pipe would wait for ever, and only plain files are read.
    let output = if is_standard(path) {
        Handle::stdout().ok()
    } else {
        path.is_file().then(|| Handle::from_path(path).ok()).flatten()
    };
    let is_output = |input: &&PathBuf| output.is_some() && Handle::from_path(input).ok() == output;
    match inputs.iter().find(is_output) {
        Some(input) => {
            let message = "the level is read from this file, so it cannot be the output too; name another with -o";
            Err(Diagnostic::error(&input.to_string_lossy(), message))
        }
        None => Ok(()),
    }
}

pub fn write(path: &Path, content: impl FnOnce(&mut BufWriter<&mut dyn Write>) -> io::Result<()>) -> io::Result<()> {
    let buffered = |out: &mut dyn Write| {
        let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
        content(&mut out).and_then(|()| out.flush())
    };
    if is_standard(path) {
        return buffered(&mut io::stdout().lock());
    }
    let written = match fs::canonicalize(path) {
        Ok(file) if file.is_file() => replace(&file, buffered),
        Err(_) if fs::symlink_metadata(path).is_err() => replace(path, buffered),
        // A device, a pipe or a link to nothing has no content to lose.
        _ => File::create(path).and_then(|mut file| buffered(&mut file)),
    };
    written.map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
}

/// Writes a temporary file in the same folder, and renames it once it is complete.
fn replace(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // Open the old file first, since renaming alone would replace a read-only file.
    let older = path.exists().then(|| File::options().append(true).open(path)?.metadata()).transpose()?;
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    older.into_iter().try_for_each(|older| draft.as_file().set_permissions(older.permissions()))?;
    content(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}
