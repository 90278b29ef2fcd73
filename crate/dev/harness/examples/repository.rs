//! Prints the `names` of a repository for web/src/loading/repositories.json: `repository CHECKOUT PATH...`.
//! Each path is a project file, or a folder of maps, whose levels are to be offered.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::Path;
use std::process::Command;

use levelscope_files::tree::{FileTree, path};
use levelscope_harness::GAMES;
use levelscope_render::Viewport;
use levelscope_viewer::{Request, Viewer};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (checkout, offered) = arguments.split_first().ok_or("name a checkout, and the paths to offer")?;
    let listing = Command::new("git").args(["-C", checkout, "ls-files", "-z"]).output()?.stdout;
    let mut tree = FileTree::default();
    for file in String::from_utf8(listing)?.split_terminator('\0') {
        tree.insert(file, std::fs::read(Path::new(checkout).join(file)).unwrap_or_default());
    }

    let is_offered = |file: &str| offered.iter().any(|start| file.starts_with(start));
    let mut names = BTreeSet::new();
    for variant in
        tree.listing_only(&is_offered, || GAMES.list_levels(&tree)).value?.into_iter().flat_map(|it| it.variants)
    {
        names.insert(variant.source.file.clone());
        let request = Request::Level { source: variant.source, example: None };
        match Viewer::open(GAMES, &tree, &request, Viewport::new(1.0, 1.0, 1.0)).value {
            Ok(viewer) => names.extend(viewer.unfindable_files(&tree)),
            Err(problem) => eprintln!("{problem}"),
        }
    }
    let mut by_folder: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for file in &names {
        let name = path::file_name(file);
        by_folder.entry(&file[..file.len() - name.len()]).or_default().push(name);
    }
    println!("{}", serde_json::to_string(&by_folder)?);
    Ok(())
}
