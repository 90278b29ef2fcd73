//! The files that are bundled with the page.

use levelscope_files::tree::FileTree;
use levelscope_render::Viewport;
use levelscope_scene::LevelRef;
use levelscope_viewer::{Link, Request, Viewer};
use levelscope_workshop::folder::files_in;

use crate::GAMES;
use crate::page::Page;

pub fn tree() -> FileTree {
    let mut tree = FileTree::default();
    files_in("web/public/examples").unwrap().into_iter().for_each(|(path, bytes)| tree.insert(&path, bytes));
    tree
}

fn opened(tree: &FileTree, request: &Request) -> Result<Page, String> {
    let viewer = Viewer::open(GAMES, tree, request, Viewport::new(800.0, 600.0, 1.0)).value;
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
    at_link_in(&tree(), fragment)
}

pub fn at_link_in(tree: &FileTree, fragment: &str) -> Page {
    at(tree, Link::parse(fragment).unwrap())
}

pub fn at(tree: &FileTree, link: Link) -> Page {
    opened(tree, &Request::Link(Box::new(link))).unwrap()
}
