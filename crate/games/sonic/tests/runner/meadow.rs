//! The meadow of `fixtures/sonic`, with objects of a test's own.

use std::fs;
use std::path::Path;

use levelscope_files::tree::FileTree;
use levelscope_harness::{GAMES, page::Page};
use levelscope_render::Viewport;
use levelscope_runner::Runner;
use levelscope_scene::sheet::Block;
use levelscope_scene::{Command, LevelRef, RunnerCommand};
use levelscope_viewer::{Host, Link, Request, Viewer};

/// x, y, and the ID and subtype as one word.
pub type Placed = [u16; 3];

/// A button on the level ground right of the start, and beyond it a closed door. Both have switch 11.
pub const BUTTON: Placed = [120, 382, 0x320B];
pub const DOOR: Placed = [220, 288, 0x56EB];

pub struct Meadow {
    tree: FileTree,
    pub viewer: Viewer,
}

fn open(tree: &FileTree, request: Request, is_page: bool) -> Viewer {
    let host = Host { viewport: Viewport::new(800.0, 600.0, 1.0), is_page };
    let mut viewer = Viewer::open(GAMES, tree, &request, host).value.unwrap();
    settle(&mut viewer);
    viewer
}

fn settle(viewer: &mut Viewer) {
    for _ in 0..2000 {
        viewer.advance(1.0 / 60.0, &mut || true);
    }
    assert!(!viewer.is_busy(), "it never comes to rest");
}

impl Meadow {
    /// As a script or an embedded map has it, where objects do not act unasked.
    pub fn with(objects: &[Placed]) -> Self {
        Self::open(objects, false)
    }

    pub fn in_page(objects: &[Placed]) -> Self {
        Self::open(objects, true)
    }

    fn open(objects: &[Placed], is_page: bool) -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../fixtures/sonic");
        let mut tree = FileTree::default();
        for file in fs::read_dir(&root).unwrap().flat_map(|folder| fs::read_dir(folder.unwrap().path())).flatten() {
            let path = file.unwrap().path();
            let name = path.strip_prefix(&root).unwrap().to_str().unwrap();
            let placed = objects.iter().chain([&[0xFFFF, 0, 0]]).flatten().flat_map(|word| word.to_be_bytes());
            tree.insert(name, if name.ends_with("objects1.bin") { placed.collect() } else { fs::read(&path).unwrap() });
        }
        let source: LevelRef = GAMES.find_levels(&tree, "meadow").value.unwrap()[0].variants[0].source.clone();
        Self { viewer: open(&tree, Request::Level { source, example: None }, is_page), tree }
    }

    pub fn follow(&self, fragment: &str) -> Viewer {
        open(&self.tree, Request::Link(Box::new(Link::parse(fragment).unwrap())), true)
    }

    /// Applies a command, and waits for everything that it starts.
    pub fn apply(&mut self, command: impl Into<Command>) {
        self.viewer.apply(command.into());
        settle(&mut self.viewer);
    }

    /// Holds keys for some frames of the display, and pauses. Returns the runner after each.
    pub fn drive(&mut self, keys: &str, frames: usize) -> Vec<Runner> {
        self.viewer.apply(RunnerCommand::Hold { keys: keys.into() }.into());
        let frame = |_| {
            self.viewer.advance(1.0 / 60.0, &mut || true);
            self.runner()
        };
        let runners = (0..frames).map(frame).collect();
        self.viewer.apply(RunnerCommand::PlayOrPause.into());
        self.viewer.apply(RunnerCommand::Hold { keys: String::new() }.into());
        runners
    }

    pub fn runner(&self) -> Runner {
        self.viewer.runner_state().unwrap().runner
    }

    pub fn events(&self) -> Vec<String> {
        let lists = self.viewer.sheet("events").into_iter().filter_map(|block| match block {
            Block::List { items } => Some(items),
            _ => None,
        });
        lists.flatten().map(|item| item.text.to_string()).collect()
    }

    /// A panel of the level as its link shows it.
    pub fn text(&self, panel: &str) -> String {
        Page(self.follow(&self.viewer.link().to_fragment())).text(panel)
    }

    pub fn has_event(&self, beginning: &str) -> bool {
        self.events().iter().any(|event| event.starts_with(beginning))
    }

    pub fn has_panel(&self, id: &str) -> bool {
        self.viewer.status().panels.iter().any(|panel| panel.id == id)
    }
}
