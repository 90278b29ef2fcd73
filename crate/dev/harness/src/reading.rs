//! Panels as lines that keep their indents, stored values and the state of their controls.

use crate::page::Page;
use levelscope_level::ObjectId;
use levelscope_scene::Command;
use levelscope_scene::sheet::{Block, Control};

impl Page {
    pub fn select(&mut self, object: ObjectId) {
        self.send(Command::Select { object });
    }

    /// Clicks the button or toggle with that label.
    pub fn press(&mut self, panel: &str, label: &str) {
        match self.control(panel, label) {
            Control::Button { command, .. } | Control::Toggle { command, .. } => self.send(command),
            other => panic!("{other:?} cannot be pressed"),
        };
    }

    /// Types a number into the row with that label, or picks that choice in it.
    pub fn enter(&mut self, panel: &str, label: &str, entry: &str) {
        let command = match self.control(panel, label) {
            Control::Number { command, .. } => command.with_entry(entry),
            Control::Choice { choices, .. } => choices.into_iter().find(|c| c.label == entry).map(|c| c.command),
            _ => None,
        };
        self.send(command.unwrap());
    }

    fn control(&self, panel: &str, label: &str) -> Control {
        let found = self.flatten(panel).controls.into_iter().find(|(own, _)| own == label);
        found.unwrap_or_else(|| panic!("no {label:?} in\n{}", self.all_of(panel))).1
    }

    fn flatten(&self, panel: &str) -> Flat {
        let mut flat = Flat::default();
        self.0.sheet(panel).iter().for_each(|block| flat.block(block));
        flat
    }

    pub fn all_of(&self, panel: &str) -> String {
        self.flatten(panel).lines.join("\n")
    }

    /// Fails unless the panel has these lines, in this order. Their indent counts only where they have one.
    #[track_caller]
    pub fn shows(&self, panel: &str, expected: &[&str]) {
        let mut lines = self.flatten(panel).lines.into_iter();
        for wanted in expected {
            let found = lines.any(|line| line == *wanted || line.trim_start() == *wanted);
            assert!(found, "no line {wanted:?} in its place in\n{}", self.all_of(panel));
        }
    }
}

#[derive(Default)]
struct Flat {
    lines: Vec<String>,
    controls: Vec<(String, Control)>,
}

impl Flat {
    fn block(&mut self, block: &Block) {
        match block {
            Block::Title { text, aside, .. } => self.lines.push(format!("{text} ({aside})")),
            Block::Paragraph { text } | Block::Callout { text, .. } => self.lines.push(text.to_string()),
            Block::Status { tag, text } => self.lines.push(format!("{tag}. {text}")),
            Block::Verdict { title, text, .. } => self.lines.push(format!("{title}. {text}")),
            Block::Stats { stats } => {
                self.lines.extend(stats.iter().map(|stat| format!("{} {}", stat.value, stat.label)))
            }
            Block::Section { title, blocks, .. } | Block::Part { title, blocks, .. } => {
                self.lines.push(format!("# {title}"));
                blocks.iter().for_each(|block| self.block(block));
            }
            Block::Rows { rows } => {
                for row in rows {
                    let control = self.control(&row.label, row.control.as_ref());
                    let raw = row.raw.as_ref().map(|raw| format!(" <{raw}>")).unwrap_or_default();
                    self.lines.push(format!("{}: {}{raw}{}", row.label, row.value, control.trim_start()));
                }
            }
            Block::List { items } | Block::Thread { items } => {
                for item in items {
                    let control = self.control("", item.control.as_ref());
                    self.lines.push(format!("{}{}{control}", "  ".repeat(item.depth.into()), item.text));
                }
            }
            Block::Controls { controls } | Block::Toolbar { controls } => {
                let line: String = controls.iter().map(|control| self.control("", Some(control))).collect();
                self.lines.push(line.trim_start().to_owned());
            }
            Block::Legs { items, controls } => {
                self.block(&Block::List { items: items.clone() });
                self.block(&Block::Controls { controls: controls.clone() });
            }
            _ => {}
        }
    }

    /// Records the control, and returns it as text.
    fn control(&mut self, row_label: &str, control: Option<&Control>) -> String {
        let Some(control) = control else { return String::new() };
        let (label, text) = match control {
            Control::Button { label, .. } | Control::Search { label, .. } | Control::Text { label, .. } => {
                (label, label.clone())
            }
            Control::Toggle { label, on, .. } => (label, format!("{}{label}", if *on { "x " } else { "" })),
            Control::Choice { label, chosen, choices } => (label, choices[*chosen as usize].label.clone()),
            Control::Number { label, value, .. } => (label, value.to_string()),
        };
        self.controls.push((format!("{row_label}{label}"), control.clone()));
        format!(" [{text}]")
    }
}
