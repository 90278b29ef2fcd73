//! A long file of which only one stretch is in memory at a time.

use std::cell::RefCell;
use std::io::{self, Read, Seek, SeekFrom};
use std::rc::Rc;

/// Clones share the stretch, so that it can be replaced under a reader that owns one of them.
#[derive(Clone)]
pub(super) struct Window {
    stretch: Rc<RefCell<Stretch>>,
    length: u64,
    position: u64,
}

#[derive(Default)]
struct Stretch {
    start: u64,
    bytes: Vec<u8>,
    was_missed: bool,
}

impl Window {
    pub fn new(length: u64) -> Self {
        Self { stretch: Rc::default(), length, position: 0 }
    }

    pub fn show(&self, start: u64, bytes: Vec<u8>) {
        self.stretch.replace(Stretch { start, bytes, was_missed: false });
    }

    /// Whether a read has fallen outside the present stretch.
    pub fn was_missed(&self) -> bool {
        self.stretch.borrow().was_missed
    }
}

impl Read for Window {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.position >= self.length || buffer.is_empty() {
            return Ok(0);
        }
        let Stretch { start, bytes, was_missed } = &mut *self.stretch.borrow_mut();
        let Some(offset) = self.position.checked_sub(*start).filter(|&offset| offset < bytes.len() as u64) else {
            *was_missed = true;
            return Err(io::Error::other("a part of it is not where it should be"));
        };
        let count = (&bytes[offset as usize..]).read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Window {
    fn seek(&mut self, target: SeekFrom) -> io::Result<u64> {
        let position = match target {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => self.length.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
