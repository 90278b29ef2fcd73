//! Small definitions can name the same large file again and again, so the work that they cause is bounded in all.

use levelscope_level::limits;

/// What is left for one level's definitions.
pub struct Budget {
    pixels: usize,
    assembly_bytes: usize,
    xml_bytes: usize,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            pixels: limits::SPRITE_PIXELS_IN_ALL,
            assembly_bytes: limits::ASSEMBLY_BYTES_IN_ALL,
            xml_bytes: limits::XML_BYTES_IN_ALL,
        }
    }
}

fn take(left: &mut usize, amount: usize, what: &str) -> Result<(), String> {
    *left =
        left.checked_sub(amount).ok_or_else(|| format!("the object definitions have more {what} than the limit"))?;
    Ok(())
}

impl Budget {
    /// Returns the size, which is then known to be small.
    pub fn picture(&mut self, [width, height]: [u32; 2]) -> Result<[u16; 2], String> {
        if width.max(height) > limits::SPRITE_SIDE {
            return Err(format!("a picture of {width} by {height} is past the limit of {}", limits::SPRITE_SIDE));
        }
        take(&mut self.pixels, width as usize * height as usize, "art")?;
        Ok([width as u16, height as u16])
    }

    pub fn assembly(&mut self, bytes: usize) -> Result<(), String> {
        take(&mut self.assembly_bytes, bytes, "assembly")
    }

    pub fn xml(&mut self, bytes: usize) -> Result<(), String> {
        if bytes > limits::XML_DEFINITION_BYTES {
            return Err(format!("it is past the limit of {} KB", limits::XML_DEFINITION_BYTES >> 10));
        }
        take(&mut self.xml_bytes, bytes, "XML")
    }
}
