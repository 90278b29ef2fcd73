//! Bounds the total work for definitions, since small ones can name the same large file many times.

use levelscope_files::allowance::{Allowance, too_large};

use crate::limits;

/// The remaining budget for one level's definitions.
pub struct Budget {
    pixels: Allowance,
    pub assembly_bytes: Allowance,
    xml_bytes: Allowance,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            pixels: Allowance::new(limits::SPRITE_PIXELS_IN_ALL, "pixels in a level's object definitions"),
            assembly_bytes: Allowance::new(limits::ASSEMBLY_BYTES_IN_ALL, "bytes of assembly for a level's objects"),
            xml_bytes: Allowance::new(limits::XML_BYTES_IN_ALL, "bytes of XML for a level's objects"),
        }
    }
}

impl Budget {
    /// Charges a picture to the budget, and returns its size, which then fits in `u16`.
    pub fn picture(&mut self, [width, height]: [u32; 2]) -> Result<[u16; 2], String> {
        if width.max(height) > limits::SPRITE_SIDE {
            return Err(format!("a picture of {width} by {height} is past the limit of {}", limits::SPRITE_SIDE));
        }
        self.pixels.spend(width * height)?;
        Ok([width as u16, height as u16])
    }

    pub fn xml(&mut self, bytes: usize) -> Result<(), String> {
        if bytes > limits::XML_DEFINITION_BYTES {
            return Err(too_large(limits::XML_DEFINITION_BYTES));
        }
        self.xml_bytes.spend(bytes)
    }
}
