//! A small project, one of whose files is the input.

use levelscope_files::tree::{FileTree, path};
use levelscope_harness::GAMES;
use levelscope_level::Field;
use levelscope_scene::LevelRef;
use levelscope_viewer::Viewer;
use levelscope_workshop::blood::{Draft, game_files, vault};
use levelscope_workshop::folder::{Files, files_in};

use crate::{Target, user};

/// Bits of an input's first byte that ask to use the level as a user would, which is much slower than loading.
const IS_USED: u8 = 0xC0;
/// An instrumented picture takes as long as hundreds of loads, so the fuzzer uses only one such input in this many.
const USED_ONE_IN: u32 = if cfg!(feature = "libfuzzer") { 32 } else { 1 };

pub struct Project {
    tree: FileTree,
    /// The files to vary. An input's first byte picks one, and the rest of the input replaces it.
    varied: Files,
    levels: Vec<LevelRef>,
}

pub fn folder(name: &str) -> Files {
    files_in(name).expect("the fixtures are in the repository")
}

pub fn tree_of(files: &Files) -> FileTree {
    let mut tree = FileTree::default();
    files.iter().for_each(|(path, bytes)| tree.insert(path, bytes.clone()));
    tree
}

/// A map with a custom item and a custom dude.
fn crypt() -> Vec<u8> {
    let mut draft = Draft::new((1.0, 1.0));
    draft.rectangle((0.0, 0.0), (4.0, 4.0), &[]);
    draft.sprite(190, (2.0, 2.0), &[(Field::Statnum, 3)]);
    draft.sprite(254, (3.0, 2.0), &[(Field::Statnum, 6), (Field::Data1, 7)]);
    draft.save(true)
}

/// The fixture's files as each later engine would read them, unpacked so that a changed byte gets through.
fn sonic_project() -> Files {
    let shared = "tiles=../art/tiles.bin\nblocks=../plain/blocks.bin\nchunks=../plain/chunks.bin\n\
        palette=../art/palette.bin:0:0:64\ncolarr1=../collision/heights.bin\ncolarr2=../collision/widths.bin\n\
        angles=../collision/angles.bin\ncolind=../collision/index.bin\nlayout=../plain/layout.bin\n\
        fglayout=../plain/layout.bin\nobjects=../levels/objects1.bin\nrings=../plain/rings.bin\n\
        bumpers=../plain/rings.bin\n";
    let unpacked = ["block", "chunk", "layout", "fglayout", "colind"].map(|part| format!("{part}cmp=Uncompressed\n"));
    let engines = ["S2NA", "S2", "S3K", "SCD"].map(|engine| format!("[{engine}]\nversion={engine}\n"));
    let crackers = "[Crackers]\nversion=S2NA\nobjectfmt=Chaotix\n";
    let project = format!("{shared}tilecmp=Nemesis\n{}{}{crackers}", unpacked.concat(), engines.concat());
    let counting = |length: usize| (0..length).map(|at| (at % 2 * (at / 2 % 3)) as u8).collect();
    let own = [
        ("project/engines.ini", project.into_bytes()),
        ("plain/blocks.bin", counting(24)),
        ("plain/chunks.bin", counting(512)),
        ("plain/layout.bin", [vec![0, 2, 0, 1, 0, 2, 0, 1, 0x80, 0x0C, 0x80, 0x0C], counting(260)].concat()),
        ("plain/rings.bin", vec![0, 16, 0x20, 16, 0, 64, 0x90, 8, 0xFF, 0xFF]),
    ];
    [folder("fixtures/sonic"), own.map(|(path, bytes)| (path.to_owned(), bytes)).into()].concat()
}

impl Project {
    pub fn named(name: &str) -> Option<Self> {
        let with = |file: &str, bytes, others: Files| [vec![(file.to_owned(), bytes)], others].concat();
        let art = || game_files::both().into_iter().map(|(name, bytes)| (name.to_owned(), bytes)).collect();
        // The extensions of the files that are varied. With none, all are.
        let (files, extensions): (Files, &[&str]) = match name {
            "blood-map" => (with("crypt.map", crypt(), with("vault.map", vault(), Files::new())), &[]),
            "blood-side" => (with("crypt.map", crypt(), folder("fixtures/blood/side")), &["itm", "cdu", "ini", "mct"]),
            "blood-art" => (with("vault.map", vault(), art()), &["rff", "art"]),
            "sonic-level" => (sonic_project(), &[]),
            "sonic-formats" => (crate::sonic::formats(), &[]),
            "sonic-objects" => {
                ([folder("fixtures/sonic-objects"), levelscope_workshop::sonic::binary_files(0x26, 6, 0)].concat(), &[])
            }
            "tiled" => (
                folder("fixtures/tiled").into_iter().filter(|file| file.0 != "yard.lesson").collect(),
                &["tmx", "tsx", "tx"],
            ),
            "tiled-formats" => (folder("fixtures/tiled-formats"), &[]),
            "lesson" => (folder("fixtures/tiled"), &["lesson"]),
            "sm64" => {
                let is_rich = |file: &(String, _)| file.0.starts_with("quarry/") || file.0.starts_with("picnic/");
                let others = folder("fixtures/sm64").into_iter().filter(is_rich);
                (folder("web/public/examples/garden").into_iter().chain(others).collect(), &[])
            }
            _ => return None,
        };
        let tree = tree_of(&files);
        let listed = GAMES.list_levels(&tree).value.ok()?.into_iter().flat_map(|entry| entry.variants);
        let levels = listed.map(|variant| variant.source).collect();
        let is_varied =
            |file: &str| extensions.is_empty() || extensions.iter().any(|own| path::has_extension(file, own));
        Some(Self { tree, levels, varied: files.into_iter().filter(|file| is_varied(&file.0)).collect() })
    }
}

impl Target for Project {
    fn seeds(&self) -> Vec<Vec<u8>> {
        let seed = |(pick, (_, bytes)): (u8, &(String, Vec<u8>))| {
            [pick, pick | IS_USED].map(|first| [&[first], &bytes[..]].concat())
        };
        (0..).zip(&self.varied).flat_map(seed).collect()
    }

    fn run(&mut self, input: &[u8]) {
        let Some((&first, bytes)) = input.split_first() else { return };
        let Some((file, original)) = self.varied.get(usize::from(first & !IS_USED) % self.varied.len().max(1)) else {
            return;
        };
        self.tree.insert(file, bytes.to_vec());
        GAMES.list_levels(&self.tree);
        let is_a_level = self.levels.iter().any(|level| level.file == *file);
        let sources = self.levels.iter().filter(|level| !is_a_level || level.file == *file);
        for (turn, source) in (crc32fast::hash(input) >> 1..).zip(sources) {
            let is_used = first & IS_USED == IS_USED && turn.is_multiple_of(USED_ONE_IN);
            let Ok(level) = GAMES.load_level(&self.tree, source).value else { continue };
            level.load_art(&self.tree);
            if is_used {
                level.dump_with_meanings();
                user::look_around(&mut Viewer::offscreen(level));
            }
        }
        self.tree.insert(file, original.clone());
    }
}
