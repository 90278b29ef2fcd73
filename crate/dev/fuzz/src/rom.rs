//! A Super Mario 64 ROM, and the list of where its textures are.

use levelscope_files::tree::FileTree;
use levelscope_level::slices::at_once;
use levelscope_sm64::loader::{extract_from_rom, find_roms};
use levelscope_workshop::sm64::{CONTENT, mio0, rom};

use crate::Target;

/// An input is a line of `assets.json`, and then the ROM.
pub struct Rom;

impl Target for Rom {
    fn seeds(&self) -> Vec<Vec<u8>> {
        let list = format!("{{\"a\": [4, 4, 32, {{\"us\": [{CONTENT}, 8]}}], \"b\": [16, {{\"us\": [{CONTENT}]}}]}}\n");
        let rom = rom(b"NSME", 0, &mio0(&b"a made-up texture".repeat(8)));
        [0, 1, 3].map(|swap| list.bytes().chain((0..rom.len()).map(|at| rom[at ^ swap])).collect()).into()
    }

    fn run(&mut self, input: &[u8]) {
        let mut tree = FileTree::default();
        for (file, bytes) in ["assets.json", "baserom.us.z64"].into_iter().zip(input.splitn(2, |&byte| byte == b'\n')) {
            tree.insert(file, bytes.to_vec());
        }
        let reader = &mut tree.reader();
        find_roms(reader);
        at_once(async |progress| extract_from_rom(reader, "", &["a", "b"], &progress).await);
    }
}
