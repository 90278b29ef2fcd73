//! Files, and names of files, that travel in a link.

use std::rc::Rc;

use levelscope_level::limits;
use serde::Serialize;
use ts_rs::TS;

use crate::packing::{pack_within, unpack};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct EmbeddedFile {
    pub path: String,
    /// `None` where only the name is needed, to fetch the file by.
    #[serde(with = "serde_bytes")]
    #[ts(type = "Uint8Array | null")]
    pub bytes: Option<Vec<u8>>,
}

/// The files in packed form, since the address is rewritten at every move of the camera.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PackedFiles(Option<Rc<str>>);

impl PackedFiles {
    /// Packs each file as its path, a zero byte, its decimal length, a zero byte and its bytes. `None` if too large.
    pub fn of(embedded: &[EmbeddedFile]) -> Option<Self> {
        let mut framed = Vec::new();
        for EmbeddedFile { path, bytes } in embedded {
            let length = bytes.as_ref().map(|bytes| bytes.len().to_string()).unwrap_or_default();
            framed.extend_from_slice(format!("{path}\0{length}\0").as_bytes());
            framed.extend_from_slice(bytes.as_deref().unwrap_or_default());
        }
        let fits = framed.len() <= limits::LINK_FILES_BYTES && embedded.len() <= limits::LINK_FILES;
        let text = fits.then(|| pack_within(&framed, limits::LINK_LENGTH))??;
        Some(Self((!framed.is_empty()).then(|| text.into())))
    }

    /// `None` if the text is damaged, or exceeds the limits.
    pub(crate) fn from_text(text: &str) -> Option<Self> {
        read(text).map(|_| Self(Some(text.into())))
    }

    pub(crate) fn text(&self) -> Option<&str> {
        self.0.as_deref()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn embedded(&self) -> Vec<EmbeddedFile> {
        self.text().and_then(read).unwrap_or_default()
    }
}

fn read(text: &str) -> Option<Vec<EmbeddedFile>> {
    let framed = unpack(text, limits::LINK_FILES_BYTES)?;
    let mut rest = &framed[..];
    let mut embedded = Vec::new();
    while !rest.is_empty() {
        let mut pieces = rest.splitn(3, |&byte| byte == 0);
        let (path, length) = (str::from_utf8(pieces.next()?).ok()?, str::from_utf8(pieces.next()?).ok()?);
        rest = pieces.next().filter(|_| embedded.len() < limits::LINK_FILES)?;
        let bytes = if length.is_empty() { None } else { Some(rest.split_off(..length.parse().ok()?)?.to_vec()) };
        embedded.push(EmbeddedFile { path: path.to_owned(), bytes });
    }
    Some(embedded)
}
