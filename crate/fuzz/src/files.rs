//! A small project, one of whose files is the input.

use std::path::Path;

use levelscope_level::Field;
use levelscope_viewer::{FileTree, LevelRef, Viewer, list_levels, load_level, path};
use levelscope_workshop::blood::{Draft, game_files, vault};

use crate::{Target, user};

pub type Files = Vec<(String, Vec<u8>)>;

/// In an input's first byte: the level is also used as a user would, which takes much longer than loading it.
const IS_USED: u8 = 0xC0;

pub struct Project {
    tree: FileTree,
    /// An input's first byte picks the one that the rest of it replaces.
    varied: Files,
    levels: Vec<LevelRef>,
}

/// Every file under a folder of the repository, by its path from there.
pub fn folder(name: &str) -> Files {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(name);
    let (mut files, mut waiting) = (Files::new(), vec![root.clone()]);
    while let Some(path) = waiting.pop() {
        match (path.read_dir(), path.strip_prefix(&root), std::fs::read(&path)) {
            (Ok(entries), ..) => waiting.extend(entries.flatten().map(|entry| entry.path())),
            (_, Ok(name), Ok(bytes)) => files.push((name.to_string_lossy().into_owned(), bytes)),
            _ => {}
        }
    }
    files.sort();
    files
}

pub fn tree_of(files: &Files) -> FileTree {
    let mut tree = FileTree::default();
    files.iter().for_each(|(path, bytes)| tree.insert(path, bytes.clone()));
    tree
}

/// With a custom item and a custom dude.
fn crypt() -> Vec<u8> {
    let mut draft = Draft::new((1.0, 1.0));
    draft.rectangle((0.0, 0.0), (4.0, 4.0), &[]);
    draft.sprite(190, (2.0, 2.0), &[(Field::Statnum, 3)]);
    draft.sprite(254, (3.0, 2.0), &[(Field::Statnum, 6), (Field::Data1, 7)]);
    draft.save(true)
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
            "sonic-level" => (folder("fixtures/sonic"), &[]),
            "sonic-objects" => {
                ([folder("fixtures/sonic-objects"), levelscope_workshop::sonic::binary_files(0x26, 6, 0)].concat(), &[])
            }
            "tiled" => (
                folder("fixtures/tiled").into_iter().filter(|file| file.0 != "yard.lesson").collect(),
                &["tmx", "tsx", "tx"],
            ),
            "lesson" => (folder("fixtures/tiled"), &["lesson"]),
            "sm64" => (folder("web/public/examples/garden"), &[]),
            _ => return None,
        };
        let tree = tree_of(&files);
        let listed = list_levels(&tree).value.ok()?.into_iter().flat_map(|entry| entry.variants);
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
        list_levels(&self.tree);
        let is_a_level = self.levels.iter().any(|level| level.file == *file);
        for source in self.levels.iter().filter(|level| !is_a_level || level.file == *file) {
            if let (Ok(level), IS_USED) = (load_level(&self.tree, source).value, first & IS_USED) {
                level.dump_with_meanings();
                user::look_around(&mut Viewer::offscreen(level));
            }
        }
        self.tree.insert(file, original.clone());
    }
}
