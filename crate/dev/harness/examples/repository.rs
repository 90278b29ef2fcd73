//! Describes a public repository that the page offers: `repository CHECKOUT PATH...`.
//! Each path is a project file, or a folder of maps, whose levels are to be offered.
//!
//! It prints the `names` for web/src/loading/repositories.json, and writes the commit's file in web/public/forecasts.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::Command;

use levelscope_files::tree::{FileTree, path};
use levelscope_harness::GAMES;
use levelscope_render::Viewport;
use levelscope_viewer::{Request, Viewer};
use levelscope_workshop::folder::in_repository;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (checkout, offered) = arguments.split_first().ok_or("name a checkout, and the paths to offer")?;
    let mut tree = FileTree::default();
    for file in git(checkout, &["ls-files", "-z"])?.split_terminator('\0') {
        tree.insert(file, fs::read(Path::new(checkout).join(file)).unwrap_or_default());
    }

    let is_offered = |file: &str| offered.iter().any(|start| file.starts_with(start));
    let levels = tree.listing_only(&is_offered, || GAMES.list_levels(&tree)).value?;
    let (mut names, mut forecasts) = (BTreeSet::new(), BTreeMap::new());
    for source in levels.into_iter().flat_map(|level| level.variants).map(|variant| variant.source) {
        let key = format!("{}#{}", source.file, source.level.as_deref().unwrap_or_default());
        let mut linked = vec![source.file.clone()];
        let request = Request::Level { source, example: None };
        match Viewer::open(GAMES, &tree, &request, Viewport::new(1.0, 1.0, 1.0)).value {
            Ok(viewer) => linked.extend(viewer.unfindable_files(&tree)),
            Err(problem) => eprintln!("{problem}"),
        }
        forecasts.insert(key, fetched_for(&request, &linked, checkout));
        names.extend(linked);
    }
    write_forecasts(git(checkout, &["rev-parse", "HEAD"])?.trim(), &forecasts)?;

    let mut by_folder: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for file in &names {
        let name = path::file_name(file);
        by_folder.entry(&file[..file.len() - name.len()]).or_default().push(name);
    }
    println!("{}", serde_json::to_string(&by_folder)?);
    Ok(())
}

fn git(checkout: &str, arguments: &[&str]) -> Outcome<String> {
    Ok(String::from_utf8(Command::new("git").args(["-C", checkout]).args(arguments).output()?.stdout)?)
}

/// The files that a link to the level fetches, when it knows only the names in `linked` and must ask for the rest.
fn fetched_for(request: &Request, linked: &[String], checkout: &str) -> BTreeSet<String> {
    let (mut tree, mut fetched) = (FileTree::open_ended(), BTreeSet::new());
    linked.iter().for_each(|file| tree.list(file));
    loop {
        let needs = Viewer::open(GAMES, &tree, request, Viewport::new(1.0, 1.0, 1.0)).needs;
        if needs.is_empty() {
            return fetched;
        }
        for file in needs {
            match fs::read(Path::new(checkout).join(&file)) {
                Ok(bytes) => {
                    tree.insert(&file, bytes);
                    fetched.insert(file);
                }
                Err(_) => tree.refuse(&file, "the file is missing"),
            }
        }
    }
}

/// Levels share most of their files, so each path is written once, and a level lists their places.
fn write_forecasts(commit: &str, forecasts: &BTreeMap<String, BTreeSet<String>>) -> Outcome {
    let paths = Vec::from_iter(BTreeSet::from_iter(forecasts.values().flatten()));
    let places = |files: &BTreeSet<String>| Vec::from_iter(files.iter().flat_map(|file| paths.binary_search(&file)));
    let levels = BTreeMap::from_iter(forecasts.iter().map(|(level, files)| (level, places(files))));
    let text = format!("{}\n", serde_json::json!({ "paths": paths, "levels": levels }));
    Ok(fs::write(in_repository(&format!("web/public/forecasts/{commit}.json")), text)?)
}
