//! The Mega Drive's colours.

pub const PALETTE_COLOURS: usize = 64;

/// The eight levels of a channel, spread evenly.
const LEVELS: [u8; 8] = [0x00, 0x24, 0x49, 0x6D, 0x92, 0xB6, 0xDB, 0xFF];

/// Four lines of sixteen colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette {
    pub name: String,
    /// The colours as the console stores them: `0BGR`, with three bits per channel.
    pub words: [u16; PALETTE_COLOURS],
    /// The colours of a finer format. `words` then has the nearest.
    exact: Vec<[u8; 3]>,
}

impl Palette {
    /// The colour that shows where both planes are transparent: the first of the third line.
    pub const BACKDROP: u8 = 32;

    pub fn black(name: &str) -> Self {
        Self { name: name.to_owned(), words: [0; PALETTE_COLOURS], exact: Vec::new() }
    }

    pub fn set_rgb(&mut self, index: usize, colour: [u8; 3]) {
        self.exact.resize(PALETTE_COLOURS, [0; 3]);
        self.exact[index] = colour;
        let [red, green, blue] = colour.map(|channel| (u16::from(channel) * 7 + 127) / 255);
        self.words[index] = red << 1 | green << 5 | blue << 9;
    }

    pub fn word(&self, index: u8) -> u16 {
        self.words[usize::from(index) % PALETTE_COLOURS]
    }

    pub fn rgb(&self, index: u8) -> [u8; 3] {
        let exact = self.exact.get(usize::from(index) % PALETTE_COLOURS).copied();
        exact.unwrap_or_else(|| [1, 5, 9].map(|shift| LEVELS[usize::from(self.word(index) >> shift & 7)]))
    }
}
