//! The files that are bundled with the page.

use std::path::Path;

use levelscope_render::Viewport;
use levelscope_viewer::{FileTree, LevelRef, Link, Request, Viewer};

use crate::page::Page;

pub fn tree() -> FileTree {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/public/examples");
    let (mut tree, mut waiting) = (FileTree::default(), vec![root.clone()]);
    while let Some(path) = waiting.pop() {
        match path.read_dir() {
            Ok(entries) => waiting.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => tree.insert(path.strip_prefix(&root).unwrap().to_str().unwrap(), std::fs::read(&path).unwrap()),
        }
    }
    tree
}

fn opened(tree: &FileTree, request: &Request) -> Result<Page, String> {
    let viewer = Viewer::open(tree, request, Viewport::new(800.0, 600.0, 1.0)).value;
    let mut page = Page(viewer.map_err(|error| error.to_string())?);
    page.settle();
    Ok(page)
}

pub fn open_in(tree: &FileTree, file: &str) -> Result<Page, String> {
    opened(tree, &Request::Level { source: LevelRef { file: file.into(), level: None }, example: None })
}

pub fn open(file: &str) -> Page {
    open_in(&tree(), file).unwrap()
}

pub fn at_link(fragment: &str) -> Page {
    opened(&tree(), &Request::Link(Box::new(Link::parse(fragment).unwrap()))).unwrap()
}
