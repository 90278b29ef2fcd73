//! Whether a file is packed as its project says, and if not, how it is.

use levelscope_level::Diagnostic;

use super::compression::Unpacked;
use super::source::Unit;
use super::{ByteOrder, Compression, Source};

/// Packers fill a file up to a multiple of this.
const PADDING: usize = 16;
const WRONG_COMPRESSION: &str = "so the project's compression for it is probably wrong";
/// A shorter file can pass for a lax format by chance.
const TELLING_LENGTH: usize = 128;

pub fn unpack(source: &Source, stored: &[u8], unit: Unit) -> Result<Vec<u8>, Diagnostic> {
    let stated = source.compression;
    let other = || {
        let is_whole = |bytes: &[u8]| bytes.len().is_multiple_of(unit.bytes);
        formats(stored, source.order, is_whole).find(|format| *format != stated)
    };
    let looks_plain = unit.bytes > 1 && starts_blank(stored, unit) && stored.len().is_multiple_of(unit.bytes);
    let plain = || format!(". It looks uncompressed, {WRONG_COMPRESSION}");
    let cause = || other().map(unpacks_as).or(looks_plain.then(plain));
    let left_out = |flaw: String| Err(Diagnostic::warning(&source.path, format!("{flaw}. It is left out")));
    let unpacked = stated.unpack_stream(stored, source.order).map_err(|damage| {
        Diagnostic::error(
            &source.path,
            format!("it cannot be read as {stated} data: {damage}{}", cause().unwrap_or_default()),
        )
    })?;
    if stated != Compression::None {
        // Old data may follow a stream. That is only suspect if something else is, too.
        let Unpacked { bytes, used } = &unpacked;
        let unread = stored[*used..].iter().filter(|byte| **byte != 0).count();
        let is_doubtful = bytes.is_empty() || (is_lax(stated) && unread > *used);
        let doubt = is_doubtful.then(|| ", so the project's compression for it may be wrong".to_owned());
        if unread > PADDING
            && let Some(cause) = cause().or(doubt)
        {
            return left_out(format!("as {stated} data it ends after {used} of its {} bytes{cause}", stored.len()));
        }
    } else if !stored.len().is_multiple_of(unit.bytes) {
        match other() {
            Some(format) => return left_out(odd_size(stored, unit) + &unpacks_as(format)),
            None if !starts_blank(stored, unit) => {
                return left_out(odd_size(stored, unit) + ", so it may be compressed, or be another kind of file");
            }
            None => {}
        }
    } else if let Some(format) = other().filter(|format| is_telling(*format, stored, unit)) {
        return left_out(format!("the project calls it uncompressed{}", unpacks_as(format)));
    }
    Ok(unpacked.bytes)
}

pub fn odd_size(stored: &[u8], Unit { bytes, plural }: Unit) -> String {
    format!("its size of {} bytes is no multiple of {bytes}, as that of uncompressed {plural} is", stored.len())
}

/// A sentence to add to a message about a file's content, if that unpacks to something sound.
pub fn hint(content: &[u8], order: ByteOrder, is_sound: impl Fn(&[u8]) -> bool) -> Option<String> {
    formats(content, order, is_sound).next().map(unpacks_as)
}

fn unpacks_as(format: Compression) -> String {
    format!(". It unpacks as {format}, {WRONG_COMPRESSION}")
}

/// The formats whose stream ends where the file does, and gives something sound.
fn formats(stored: &[u8], order: ByteOrder, is_sound: impl Fn(&[u8]) -> bool) -> impl Iterator<Item = Compression> {
    let fits = move |Unpacked { bytes, used }| {
        let rest = &stored[used..];
        let is_padding = rest.len() <= 1 || (rest.len() < PADDING && rest.iter().all(|byte| *byte == 0));
        is_padding && !bytes.is_empty() && is_sound(&bytes)
    };
    let packed = Compression::NAMED.into_iter().map(|(_, format)| format).filter(|format| *format != Compression::None);
    packed.filter(move |format| format.unpack_stream(stored, order).is_ok_and(&fits))
}

/// Whether nearly any bytes are a stream in this format.
fn is_lax(format: Compression) -> bool {
    matches!(format, Compression::Enigma | Compression::Comper)
}

/// Whether it is enough to go against the project that a file unpacks in this format.
fn is_telling(format: Compression, stored: &[u8], unit: Unit) -> bool {
    !is_lax(format) || (unit.bytes > 1 && stored.len() >= TELLING_LENGTH)
}

/// The first tile, block or chunk of a level is nearly always blank, and no packed file begins so.
fn starts_blank(stored: &[u8], unit: Unit) -> bool {
    stored.iter().take(unit.bytes).all(|byte| *byte == 0)
}
