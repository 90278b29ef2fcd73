//! Blood's `.RFF` archive.

use std::borrow::Cow;

use levelscope_level::limits;

use crate::tree::path;

pub const EXTENSION: &str = "rff";
pub const SIGNATURE: &[u8] = b"RFF\x1a";
const HEADER_BYTES: usize = 32;
const ENTRY_BYTES: usize = 48;
const HAS_ID: u8 = 1;
const IS_ENCRYPTED: u8 = 16;
/// Only the start of an entry is encrypted.
const ENCRYPTED_BYTES: usize = 256;

pub struct Rff<'a> {
    pub version: u16,
    /// In the directory's order. A name can occur twice.
    pub entries: Vec<RffEntry>,
    bytes: &'a [u8],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RffEntry {
    /// The name with its extension, in capitals.
    pub name: String,
    pub id: u32,
    pub flags: u8,
    offset: usize,
    pub size: usize,
}

impl RffEntry {
    /// The entry's ID, if it can be looked up by ID and has this extension.
    pub fn id_among(&self, extension: &str) -> Option<u32> {
        (self.flags & HAS_ID != 0 && path::has_extension(&self.name, extension)).then_some(self.id)
    }

    /// `archive` is the whole file that lists the entry.
    pub fn content<'a>(&self, archive: &'a [u8]) -> Result<Cow<'a, [u8]>, String> {
        let stored = archive.get(self.offset..).and_then(|rest| rest.get(..self.size));
        let mut content = Cow::Borrowed(stored.ok_or_else(|| format!("{} lies past the archive's end", self.name))?);
        if self.flags & IS_ENCRYPTED != 0 {
            decrypt(&mut content.to_mut()[..self.size.min(ENCRYPTED_BYTES)], 0);
        }
        Ok(content)
    }
}

fn word(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
}

fn decrypt(block: &mut [u8], key: u32) {
    for (index, byte) in block.iter_mut().enumerate() {
        *byte ^= (key.wrapping_add(index as u32) >> 1) as u8;
    }
}

impl<'a> Rff<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self, String> {
        if !bytes.starts_with(SIGNATURE) {
            return Err("this is not an RFF archive: it does not begin with \"RFF\"".into());
        }
        let header = bytes.get(..HEADER_BYTES).ok_or("the archive is cut short within its header")?;
        let version = word(header, 4) as u16;
        let start = word(header, 8);
        let count = word(header, 12) as usize;
        if !matches!(version >> 8, 2 | 3) {
            return Err(format!("this RFF archive has version {}; only versions 2 and 3 can be read", version >> 8));
        }
        if count > limits::ZIP_ENTRIES {
            return Err(format!("the archive has {count} entries; the limit is {}", limits::ZIP_ENTRIES));
        }
        let directory = bytes.get(start as usize..).and_then(|rest| rest.get(..count * ENTRY_BYTES));
        let mut directory = directory.ok_or("the archive is cut short: its directory lies past its end")?.to_vec();
        if version >> 8 == 3 {
            decrypt(&mut directory, start.wrapping_mul(1 + u32::from(version & 0xFF)));
        }
        let text = |field: &[u8]| {
            let letters = field.iter().take_while(|&&byte| byte != 0);
            letters.map(|byte| char::from(byte.to_ascii_uppercase())).collect::<String>()
        };
        let entry = |record: &[u8; ENTRY_BYTES]| RffEntry {
            name: format!("{}.{}", text(&record[36..44]), text(&record[33..36])),
            id: word(record, 44),
            flags: record[32],
            offset: word(record, 16) as usize,
            size: word(record, 20) as usize,
        };
        Ok(Self { version, entries: directory.as_chunks().0.iter().map(entry).collect(), bytes })
    }

    pub fn content(&self, entry: &RffEntry) -> Result<Cow<'a, [u8]>, String> {
        entry.content(self.bytes)
    }
}
