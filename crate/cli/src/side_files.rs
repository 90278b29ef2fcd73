//! Which files a Blood map may draw on. A map is loaded with only those, so that its time does not grow with its folder.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use clap::ArgAction;
use levelscope_files::tree::path;

use crate::disk::files_in;

/// Extensions of the game's art, which is used wherever it lies.
const ANYWHERE: [&str; 5] = ["rff", "art", "ar_", "plu", "pal"];
/// Extensions of files that apply to every map in their folder.
const OF_A_FOLDER: [&str; 3] = ["ini", "itm", "cdu"];
/// Extensions of files that apply to the map of the same name.
const OF_A_MAP: [&str; 2] = ["def", "mct"];

#[derive(clap::Args)]
pub struct SideFilesFlag {
    /// Use the custom dudes, custom items, episode texts and game files that lie beside a Blood map, and a ROM in a
    /// Super Mario 64 project, as the page does
    #[arg(long, value_name = "BOOL", action = ArgAction::Set, num_args = 0..=1, require_equals = true)]
    #[arg(default_value_t = true, default_missing_value = "true")]
    side_files: bool,
}

impl SideFilesFlag {
    pub fn finder(&self) -> SideFiles {
        SideFiles { are_used: self.side_files, folders: Rc::default() }
    }
}

/// Clones share their cache of the disk, so that a folder is listed once however many of its maps are named.
#[derive(Clone)]
pub struct SideFiles {
    pub are_used: bool,
    folders: Rc<RefCell<HashMap<String, Index>>>,
}

impl SideFiles {
    /// The side files of a map that was named on its own.
    pub fn beside(&self, map: &str) -> Vec<String> {
        let folder = path::beside(path::archive(map).unwrap_or(map), ".");
        let list = |folder: &String| Index::of(files_in(folder).iter().map(String::as_str));
        self.folders.borrow_mut().entry(folder).or_insert_with_key(list).for_map(map)
    }
}

#[derive(Default)]
pub struct Index {
    anywhere: Vec<String>,
    /// The keys are in lower case, as paths match in any.
    by_folder: HashMap<String, Vec<String>>,
    by_map: HashMap<String, Vec<String>>,
    /// The first two maps of each folder.
    maps: HashMap<String, Vec<String>>,
}

fn folder_key(file: &str) -> String {
    path::outer_folder(file).to_lowercase()
}

fn map_key(file: &str) -> String {
    format!("{}/{}", path::outer_folder(file), path::stem(file)).to_lowercase()
}

impl Index {
    pub fn of<'a>(files: impl Iterator<Item = &'a str>) -> Self {
        let mut index = Self::default();
        for file in files {
            let is_among = |extensions: &[&str]| extensions.iter().any(|own| path::has_extension(file, own));
            let list = match () {
                () if is_among(&ANYWHERE) => &mut index.anywhere,
                () if is_among(&OF_A_FOLDER) => index.by_folder.entry(folder_key(file)).or_default(),
                () if is_among(&OF_A_MAP) => index.by_map.entry(map_key(file)).or_default(),
                // Whether a map is alone in its folder decides which custom items it takes. Two are enough to tell.
                () if is_among(&["map"]) => match index.maps.entry(folder_key(file)).or_default() {
                    maps if maps.len() < 2 => maps,
                    _ => continue,
                },
                () => continue,
            };
            list.push(file.to_owned());
        }
        index
    }

    pub fn for_map(&self, map: &str) -> Vec<String> {
        let folder = folder_key(map);
        let lists =
            [Some(&self.anywhere), self.by_folder.get(&folder), self.maps.get(&folder), self.by_map.get(&map_key(map))];
        lists.into_iter().flatten().flatten().cloned().collect()
    }
}
