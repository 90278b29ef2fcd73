//! The links of `fixtures/kept`: each must show what it always has.

use levelscope_files::tree::FileTree;
use levelscope_harness::page::Page;
use levelscope_harness::{examples, snapshot};
use levelscope_render::Size;
use levelscope_viewer::{Link, Place};
use levelscope_workshop::folder::{files_in, in_repository};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Kept {
    about: String,
    pub link: String,
}

pub fn kept_links() -> Vec<Kept> {
    serde_json::from_slice(&std::fs::read(in_repository("fixtures/kept/links.json")).unwrap()).unwrap()
}

/// Supplies the files as the page would.
pub fn open(fragment: &str) -> Page {
    let mut link = Link::parse(fragment).unwrap();
    let mut tree = FileTree::default();
    files_in("fixtures/kept/files").unwrap().into_iter().for_each(|(path, bytes)| tree.insert(&path, bytes));
    for embedded_file in link.packed_files.embedded() {
        embedded_file.bytes.into_iter().for_each(|bytes| tree.insert(&embedded_file.path, bytes));
    }
    match &link.origin.place {
        Place::Example { name } => {
            tree = examples::tree();
            link.origin.file = match name.as_str() {
                "vault" | "mill" | "mill-trap" => format!("{name}.map"),
                "showcase" => "showcase.tmx".into(),
                "garden" => "garden/levels/garden/script.c".into(),
                lesson => format!("lessons/{lesson}.lesson"),
            };
        }
        Place::Address { url } => link.origin.file = url.trim_start_matches("https://kept.example/").into(),
        _ => {}
    }
    examples::at(&tree, link)
}

/// The link without the parts that name the level, which depend on the host.
fn view_parts(link: &Link) -> String {
    let fragment = link.to_fragment();
    let of_the_source = ["v", "long", "end", "example", "url", "github", "commit", "file", "hash", "sum", "files"];
    let is_of_the_view = |part: &&str| !of_the_source.contains(&part.split('=').next().unwrap());
    Vec::from_iter(fragment.split('&').filter(is_of_the_view)).join("&")
}

#[test]
fn each_opens_at_the_same_moment_with_the_same_picture() {
    let entry = |Kept { about, link }: &Kept| {
        let viewer = open(link).0;
        let clock = viewer.status().transport.map_or("no run".into(), |transport| transport.clock);
        let picture = snapshot::picture(&viewer, Size::new(800.0, 600.0));
        format!("{about}\n  {clock}; picture {picture}\n  {}\n", view_parts(&viewer.link()))
    };
    insta::assert_snapshot!("kept_links", String::from_iter(kept_links().iter().map(entry)));
}
