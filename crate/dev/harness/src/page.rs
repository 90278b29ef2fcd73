//! A stand-in for the page: it sends commands, lets jobs finish, and reads panels as text.

use levelscope_files::tree::FileTree;
use levelscope_level::ObjectId;
use levelscope_render::Viewport;
use levelscope_run::ActionKind;
use levelscope_scene::diagram::{Part, Strip};
use levelscope_scene::sheet::{Answer, Block, Control, Item};
use levelscope_scene::text::Text;
use levelscope_scene::{Command, LevelRef};
use levelscope_viewer::{Link, Request, Viewer};

use crate::GAMES;

pub const HALL_SWITCH: ObjectId = ObjectId::sprite(0);
pub const HALL_DOOR: ObjectId = ObjectId::sector(1);

pub struct Page(pub Viewer);

impl Page {
    pub fn vault() -> Self {
        Self::of(levelscope_workshop::blood::vault())
    }

    pub fn of(map: Vec<u8>) -> Self {
        Self::among(map, Vec::new())
    }

    pub fn at_link(map: Vec<u8>, fragment: &str) -> Self {
        Self::open(map, Vec::new(), &Request::Link(Box::new(Link::parse(fragment).unwrap())))
    }

    /// Opens a map with other files beside it.
    pub fn among(map: Vec<u8>, files: Vec<(&str, Vec<u8>)>) -> Self {
        let source = LevelRef { file: "test.map".into(), level: None };
        Self::open(map, files, &Request::Level { source, example: None })
    }

    fn open(map: Vec<u8>, files: Vec<(&str, Vec<u8>)>, request: &Request) -> Self {
        let mut tree = FileTree::default();
        files.into_iter().chain([("test.map", map)]).for_each(|(path, bytes)| tree.insert(path, bytes));
        let mut page = Self(Viewer::open(GAMES, &tree, request, Viewport::new(800.0, 600.0, 1.0)).value.unwrap());
        page.settle();
        page
    }

    pub fn settle(&mut self) {
        for _ in 0..100 {
            if !self.0.is_busy() && !self.0.has_spare_work() {
                return;
            }
            self.0.advance(1.0, &mut || true);
        }
        panic!("the viewer is still busy after 100 s of the game");
    }

    pub fn send(&mut self, command: Command) -> &mut Self {
        self.0.apply(command);
        self.settle();
        self
    }

    pub fn push(&mut self, target: ObjectId) -> &mut Self {
        self.send(Command::act(ActionKind::Push { target }))
    }

    pub fn step(&mut self, times: usize) -> &mut Self {
        (0..times).fold(self, |page, _| page.send(Command::StepForward))
    }

    pub fn go_to(&mut self, frame: u32) -> &mut Self {
        self.send(Command::GoTo { frame, step: None })
    }

    pub fn clock(&self) -> String {
        self.0.status().transport.unwrap().clock
    }

    pub fn text(&self, panel: &str) -> String {
        let lines = lines(&self.0.sheet(panel));
        lines.iter().map(|line| format!("{line}\n")).collect()
    }

    /// What the last link or control with this text does.
    pub fn command_of(&self, panel: &str, label: &str) -> Command {
        let spans = lines(&self.0.sheet(panel)).into_iter().flat_map(|line| line.0);
        let command = spans.filter(|span| span.text == label).filter_map(|span| span.command).next_back();
        command.unwrap_or_else(|| panic!("no {label:?} in:\n{}", self.text(panel)))
    }

    pub fn click(&mut self, panel: &str, label: &str) -> &mut Self {
        self.send(self.command_of(panel, label))
    }

    /// Picks from the drop-down list of a row.
    pub fn choose(&mut self, panel: &str, row: &str, choice: &str) -> &mut Self {
        let command = choice_in(&self.0.sheet(panel), row, choice);
        self.send(command.unwrap_or_else(|| panic!("no {choice:?} for {row:?} in:\n{}", self.text(panel))))
    }
}

fn choice_in(blocks: &[Block], label: &str, wanted: &str) -> Option<Command> {
    blocks.iter().find_map(|block| match block {
        Block::Section { blocks, .. } | Block::Part { blocks, .. } => choice_in(blocks, label, wanted),
        Block::Rows { rows } => match &rows.iter().find(|row| row.label == label)?.control {
            Some(Control::Choice { choices, .. }) => {
                Some(choices.iter().find(|one| one.label == wanted)?.command.clone())
            }
            _ => None,
        },
        _ => None,
    })
}

fn linked(text: &Text, command: &Option<Command>) -> Text {
    command.clone().map_or_else(|| text.clone(), |command| Text::link(text.to_string(), command))
}

fn answer(answer: &Answer) -> Text {
    let verdict = answer.is_right.map(|is_right| if is_right { " Correct. " } else { " Not quite. " });
    linked(&answer.text.as_str().into(), &answer.command).and(verdict.unwrap_or_default()).and(answer.reason.clone())
}

fn told(part: &Part) -> Option<Text> {
    let tip = part.tip.clone()?;
    Some(part.command.clone().map_or(tip.as_str().into(), |command| Text::link(&tip, command)))
}

fn lines(blocks: &[Block]) -> Vec<Text> {
    let control = |control: &Control| match control.clone() {
        Control::Button { label, command, .. } | Control::Toggle { label, command, .. } => Text::link(label, command),
        Control::Choice { choices, .. } => {
            Text::join(choices.into_iter().map(|choice| Text::link(choice.label, choice.command)), "|")
        }
        _ => Text::default(),
    };
    let of_block = |block: &Block| match block {
        Block::Title { text, .. } => vec![text.as_str().into()],
        Block::Paragraph { text } | Block::Callout { text, .. } => vec![text.clone()],
        Block::Status { tag, text } => vec![Text::join([tag.clone(), text.clone()], " | ")],
        Block::Verdict { title, text, .. } => vec![title.as_str().into(), text.clone()],
        Block::Stats { stats } => {
            stats.iter().map(|stat| linked(&format!("{} {}", stat.value, stat.label).into(), &stat.command)).collect()
        }
        Block::Answers { answers } => answers.iter().map(answer).collect(),
        Block::Section { title, blocks, .. } | Block::Part { title, blocks, .. } => {
            [vec![title.as_str().into()], lines(blocks)].concat()
        }
        Block::Rows { rows } => {
            rows.iter().map(|row| Text::join([row.label.as_str().into(), row.value.clone()], ": ")).collect()
        }
        Block::List { items } | Block::Thread { items } => {
            let line = |item: &Item| {
                let detail = Some(item.detail.clone()).filter(|detail| !detail.is_empty());
                Text::join(
                    [linked(&item.text, &item.command)].into_iter().chain(detail).chain([item.aside.clone()]),
                    " | ",
                )
            };
            items.iter().flat_map(|item| [line(item)].into_iter().chain(item.control.as_ref().map(control))).collect()
        }
        Block::Controls { controls } | Block::Toolbar { controls } => controls.iter().map(control).collect(),
        Block::Legs { items, controls } => {
            lines(&[Block::List { items: items.clone() }, Block::Controls { controls: controls.clone() }])
        }
        Block::Tabs { choices, .. } => {
            choices.iter().map(|choice| Text::link(&choice.label, choice.command.clone())).collect()
        }
        Block::Diagram { diagram } => diagram.parts.iter().filter_map(told).collect(),
        Block::Chart { chart } => {
            let of_strip = |strip: &Strip| {
                let head = Text::join([strip.label.clone(), strip.aside.clone()], " | ");
                [head].into_iter().chain(strip.pins.iter().filter_map(|pin| told(&pin.part))).collect::<Vec<_>>()
            };
            chart.strips.iter().skip(1).flat_map(of_strip).collect()
        }
        _ => Vec::new(),
    };
    blocks.iter().flat_map(of_block).collect()
}
