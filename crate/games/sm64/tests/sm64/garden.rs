//! The bundled project, in memory, where a test can change it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use levelscope_files::tree::FileTree;
use levelscope_harness::GAMES;
use levelscope_level::ObjectId;
use levelscope_scene::sheet::{Block, Control};
use levelscope_scene::text::Text;
use levelscope_scene::{Command, LevelRef};
use levelscope_sm64::model::Level as Sm64Level;
use levelscope_viewer::{Level, Viewer};

pub const SCRIPT: &str = "levels/garden/script.c";
pub const LAWN: &str = "levels/garden/areas/1/collision.inc.c";
pub const BEHAVIOURS: &str = "data/behavior_data.c";
pub const HEADER: &str = "include/sm64.h";

/// Indices of the objects of area 1.
pub const CART: usize = 1;
pub const VANE: usize = 2;
pub const STAR: usize = 3;
pub const POND_STAR: usize = 4;
pub const LIFT: usize = 5;
pub const CAP: usize = 6;
pub const TELEPORTER: usize = 7;
pub const COIN: usize = 9;
pub const LASTING_COIN: usize = 10;
pub const BARRED_COIN: usize = 11;
pub const SIGN: usize = 12;
pub const BOX: usize = 13;
pub const PIPE: usize = 15;

#[derive(Clone)]
pub struct Garden(pub BTreeMap<String, String>);

fn gather(folder: &Path, prefix: &str, files: &mut BTreeMap<String, String>) {
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            gather(&entry.path(), &format!("{name}/"), files);
        } else {
            files.insert(name, fs::read_to_string(entry.path()).unwrap().replace('\r', ""));
        }
    }
}

pub fn source(file: &str) -> LevelRef {
    LevelRef { file: file.into(), level: None }
}

impl Garden {
    pub fn new() -> Self {
        Self::of("web/public/examples/garden")
    }

    /// Another small project.
    pub fn fixture(name: &str) -> Self {
        Self::of(&format!("fixtures/sm64/{name}"))
    }

    fn of(folder: &str) -> Self {
        let mut files = BTreeMap::new();
        gather(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..").join(folder), "", &mut files);
        Self(files)
    }

    pub fn with(mut self, file: &str, old: &str, new: &str) -> Self {
        let text = self.0.get_mut(file).unwrap();
        assert!(text.contains(old), "{file} lacks {old}");
        *text = text.replacen(old, new, 1);
        self
    }

    pub fn and(mut self, file: &str, more: &str) -> Self {
        self.0.entry(file.into()).or_default().push_str(more);
        self
    }

    /// Replaces the vane's behaviour script with `commands`.
    pub fn scripted(self, commands: &str) -> Self {
        let script = format!("const BehaviorScript bhvTrial[] = {{ BEGIN(OBJ_LIST_LEVEL), {commands} }};\n");
        self.with(SCRIPT, "bhvWeatherVane", "bhvTrial").and(BEHAVIOURS, &script)
    }

    pub fn tree(&self) -> FileTree {
        let mut tree = FileTree::default();
        self.0.iter().for_each(|(path, text)| tree.insert(path, text.clone().into_bytes()));
        tree
    }

    pub fn load(&self) -> (Sm64Level, Vec<String>) {
        load(&self.tree(), SCRIPT)
    }

    /// Loads the level, which must have no problems.
    pub fn level(&self) -> Sm64Level {
        self.level_of(SCRIPT)
    }

    #[track_caller]
    pub fn level_of(&self, script: &str) -> Sm64Level {
        let (level, problems) = load(&self.tree(), script);
        assert_eq!(problems, [""; 0]);
        level
    }

    pub fn viewer(&self) -> Viewer {
        Viewer::offscreen(Level::new(self.load().0))
    }
}

pub fn load(tree: &FileTree, script: &str) -> (Sm64Level, Vec<String>) {
    let loaded = GAMES.load_level(tree, &source(script));
    let level = loaded.value.unwrap().downcast().unwrap();
    (level, loaded.diagnostics.iter().map(ToString::to_string).collect())
}

pub fn select(viewer: &mut Viewer, index: usize) {
    viewer.apply(Command::Select { object: ObjectId::object(index as u32) });
}

fn walk(blocks: &[Block], texts: &mut Vec<Text>) {
    let of = |label: &str, control: &Control| match control {
        Control::Button { label, command, .. } => Text::link(label, command.clone()),
        Control::Number { command, .. } => Text::link(label, command.clone()),
        _ => Text::default(),
    };
    for block in blocks {
        match block {
            Block::Title { text, .. } => texts.push(text.as_str().into()),
            Block::Paragraph { text } | Block::Callout { text, .. } => texts.push(text.clone()),
            Block::Status { text, .. } => texts.push(text.clone()),
            Block::Section { aside, blocks, .. } | Block::Part { aside, blocks, .. } => {
                texts.push(aside.as_str().into());
                walk(blocks, texts);
            }
            Block::Rows { rows } => texts.extend(rows.iter().map(|row| match &row.control {
                Some(control) => of(&row.label, control),
                None => Text::from(format!("{}: ", row.label)).and(row.value.clone()),
            })),
            Block::List { items } => texts.extend(items.iter().map(|item| item.text.clone())),
            Block::Controls { controls } => texts.extend(controls.iter().map(|control| of("", control))),
            Block::Diagram { diagram } => {
                texts.extend(
                    diagram.parts.iter().filter_map(|part| Some(Text::link(part.tip.clone()?, part.command.clone()?))),
                );
            }
            _ => {}
        }
    }
}

fn texts(viewer: &Viewer, panel: &str) -> Vec<Text> {
    let mut texts = Vec::new();
    walk(&viewer.sheet(panel), &mut texts);
    texts
}

#[track_caller]
pub fn assert_says(viewer: &Viewer, panel: &str, phrases: &[&str]) {
    let said = Text::join(texts(viewer, panel), "\n").to_string();
    for phrase in phrases {
        assert!(said.contains(phrase), "{phrase:?} is not in:\n{said}");
    }
}

/// The command of the link, button or number with this label.
pub fn command(viewer: &Viewer, panel: &str, label: &str) -> Command {
    let spans = texts(viewer, panel).into_iter().flat_map(|text| text.0);
    spans.filter(|span| span.text == label).find_map(|span| span.command).unwrap_or_else(|| panic!("no {label:?}"))
}

/// The value in the box of the row with this label.
pub fn number(viewer: &Viewer, panel: &str, label: &str) -> f64 {
    let blocks = viewer.sheet(panel);
    let rows = blocks.iter().flat_map(|block| if let Block::Rows { rows } = block { &rows[..] } else { &[] });
    match rows.filter(|row| row.label == label).find_map(|row| row.control.as_ref()) {
        Some(Control::Number { value, .. }) => *value,
        _ => panic!("no {label:?}"),
    }
}
