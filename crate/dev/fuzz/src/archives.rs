//! A dropped file that is no level itself: a zip, an RFF archive, or a ROM.

use std::io::{Cursor, Write};

use levelscope_blood::game_files;
use levelscope_files::tree::FileTree;
use levelscope_harness::GAMES;
use levelscope_workshop::blood::game_files::rff;
use levelscope_workshop::blood::{installation, jammed, vault};
use levelscope_workshop::folder::Files;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::Target;
use crate::files::folder;

/// A zip may list very many levels, and other targets fuzz the loaders, so only a few are loaded.
const LEVELS_LOADED: usize = 2;

pub struct Archives;

fn zipped(outer_folder: &str, files: Files, method: CompressionMethod) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(format!("{outer_folder}{path}"), SimpleFileOptions::default().compression_method(method))?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

impl Target for Archives {
    fn seeds(&self) -> Vec<Vec<u8>> {
        let with_litter = vec![("vault.map".into(), vault()), ("__MACOSX/._vault.map".into(), vec![0; 4])];
        let zips = [
            zipped("", with_litter, CompressionMethod::Deflated),
            zipped("outer\\", folder("fixtures/sonic"), CompressionMethod::Stored),
            zipped("Blood/", installation::files(), CompressionMethod::Deflated),
            zipped("outer/", folder("fixtures/tiled"), CompressionMethod::Deflated),
        ];
        let others = [
            rff(&[
                ("E1M1.MAP", 0, jammed()),
                ("CP01.MAP", 0, jammed()),
                ("BLOOD.INI", 0, installation::MAIN_INI.into()),
            ]),
            [&b"\x80\x37\x12\x40"[..], &[0; 28], b"SUPER MARIO 64      "].concat(),
            [&[0; 0x100][..], b"SEGA", &[b' '; 0x7C], b"GM 00001051-00"].concat(),
        ];
        zips.into_iter().flatten().chain(others).collect()
    }

    fn run(&mut self, input: &[u8]) {
        let mut tree = FileTree::default();
        if tree.insert_zip("input.zip", input.to_vec()).is_err() {
            tree.insert(if input.starts_with(b"RFF") { "BLOOD.RFF" } else { "input.bin" }, input.to_vec());
        }
        game_files(&tree);
        let variants = GAMES.gallery(&tree, "input").value.into_iter().flatten().flat_map(|entry| entry.variants);
        variants.take(LEVELS_LOADED).for_each(|variant| drop(GAMES.load_level(&tree, &variant.source)));
    }
}
