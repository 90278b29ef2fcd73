//! What a panel shows. The page draws these without knowing any game.

mod control;
mod panel;
mod signs;

use levelscope_level::{Diagnostic, Severity};
use levelscope_render::{Colour, Picture};
use serde::Serialize;
use ts_rs::TS;

use crate::diagram::{Chart, Diagram};
use crate::text::{Text, Tone};
use crate::{Command, text};
pub use control::{Choice, Control};
pub use panel::{Dock, Panel};
pub use signs::{Glyph, Icon, LegendEntry, Mark};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Block {
    /// The first of a sheet is the panel's head, with `aside` beneath it.
    Title {
        text: String,
        aside: String,
        glyph: Option<Glyph>,
    },
    /// A state in a word or two, and a line about it: "Closed", "Swings open in 2 s".
    Status {
        tag: Text,
        text: Text,
    },
    /// The answer to the panel's question, before the evidence.
    Verdict {
        tone: Tone,
        title: String,
        text: Text,
    },
    /// Large numbers, side by side.
    Stats {
        stats: Vec<Stat>,
    },
    /// A section that does not fold.
    Part {
        title: String,
        aside: String,
        blocks: Vec<Block>,
    },
    /// Another panel within this one. The page asks for its sheet only while it is open.
    Panel {
        panel: Panel,
        /// Otherwise it is always open, and has no title.
        folds: bool,
    },
    /// Beads on a thread, each by its item's mark: a chain of causes.
    Thread {
        items: Vec<Item>,
    },
    /// Numbered beads on a thread. The controls go under the current one.
    Legs {
        items: Vec<Item>,
        controls: Vec<Control>,
    },
    /// A few choices side by side. The label is for a screen reader.
    Tabs {
        label: &'static str,
        chosen: Option<usize>,
        choices: Vec<Choice>,
    },
    /// How far a lesson has come. `current` counts from 1.
    Steps {
        current: u32,
        count: u32,
    },
    Answers {
        answers: Vec<Answer>,
    },
    Paragraph {
        text: Text,
    },
    /// Highlighted text: a caveat, a guess, something not simulated.
    Callout {
        tone: Tone,
        text: Text,
    },
    /// A group of blocks that the user can fold and unfold.
    Section {
        title: String,
        /// A few words on what it holds.
        aside: String,
        open: bool,
        blocks: Vec<Block>,
    },
    Rows {
        rows: Vec<Row>,
    },
    List {
        items: Vec<Item>,
    },
    /// Controls in a row that wraps.
    Controls {
        controls: Vec<Control>,
    },
    /// Controls that stay in sight while the rest scrolls.
    Toolbar {
        controls: Vec<Control>,
    },
    /// Pictures in a row that wraps.
    Figures {
        figures: Vec<Figure>,
    },
    /// Fills the panel, and scrolls by itself.
    Diagram {
        diagram: Diagram,
    },
    Chart {
        chart: Chart,
    },
}

impl Block {
    pub fn title(text: impl Into<String>, aside: impl Into<String>) -> Self {
        Self::Title { text: text.into(), aside: aside.into(), glyph: None }
    }

    pub fn part(title: impl Into<String>, aside: impl Into<String>, blocks: Vec<Block>) -> Self {
        Self::Part { title: title.into(), aside: aside.into(), blocks }
    }

    pub fn tabs(label: &'static str, chosen: Option<usize>, choices: impl Iterator<Item = (String, Command)>) -> Self {
        Self::Tabs { label, chosen, choices: choices.map(|(label, command)| Choice { label, command }).collect() }
    }

    pub fn paragraph(text: impl Into<Text>) -> Self {
        Self::Paragraph { text: text.into() }
    }

    pub fn hint(text: impl Into<String>) -> Self {
        Self::paragraph(Text::toned(Tone::Muted, text))
    }

    pub fn section(title: impl Into<String>, blocks: Vec<Block>) -> Self {
        Self::Section { title: title.into(), aside: String::new(), open: true, blocks }
    }

    pub fn folded(title: impl Into<String>, blocks: Vec<Block>) -> Self {
        Self::Section { title: title.into(), aside: String::new(), open: false, blocks }
    }

    /// Gives a section the words that it shows beside its title.
    pub fn summarised(mut self, summary: impl Into<String>) -> Self {
        if let Self::Section { aside, .. } = &mut self {
            *aside = summary.into();
        }
        self
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Stat {
    pub value: String,
    /// In lower case: "enemies".
    pub label: String,
    pub command: Option<Command>,
}

impl Stat {
    pub fn new(value: impl ToString, label: impl Into<String>) -> Self {
        Self { value: value.to_string(), label: label.into(), command: None }
    }
}

/// One of the choices of a lesson's question.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Answer {
    pub text: String,
    /// `None` once the question has been answered.
    pub command: Option<Command>,
    /// Shown for the answer that was given, and for the right one.
    pub is_right: Option<bool>,
    pub is_given: bool,
    pub reason: Text,
}

/// A named value.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Row {
    pub label: String,
    pub value: Text,
    /// The number as stored, shown small beside the meaning.
    pub raw: Option<String>,
    pub control: Option<Control>,
}

impl Row {
    pub fn new(label: impl Into<String>, value: impl Into<Text>) -> Self {
        Self { label: label.into(), value: value.into(), raw: None, control: None }
    }

    pub fn control(label: impl Into<String>, control: Control) -> Self {
        Self { control: Some(control), ..Self::new(label, Text::default()) }
    }

    pub fn raw(self, raw: impl ToString) -> Self {
        Self { raw: Some(raw.to_string()), ..self }
    }
}

/// A line of a list or a tree.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Item {
    /// In a narrow column before the text: a time, a count.
    pub margin: Text,
    pub depth: u8,
    /// A CSS colour, shown as a dot before the text.
    pub swatch: Option<String>,
    pub glyph: Option<Glyph>,
    pub mark: Option<Mark>,
    pub text: Text,
    /// A second line, set small.
    pub detail: Text,
    /// Makes the whole line a button. Its texts should then have no links of their own.
    pub command: Option<Command>,
    /// At the end of the line, set small.
    pub aside: Text,
    pub control: Option<Control>,
    /// Highlighted, and kept in view.
    pub current: bool,
}

impl Item {
    pub fn new(text: impl Into<Text>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// A line that is one button, with a few words at its end.
    pub fn link(text: impl Into<Text>, aside: impl Into<String>, command: Command) -> Self {
        Self { aside: Text::toned(Tone::Muted, aside), command: Some(command), ..Self::new(text) }
    }

    pub fn swatch(self, colour: Colour) -> Self {
        Self { swatch: Some(colour.to_string()), ..self }
    }
}

/// A small picture, enlarged without smoothing.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Figure {
    pub width: u32,
    pub height: u32,
    #[serde(with = "serde_bytes")]
    #[ts(type = "Uint8Array")]
    pub rgba: Vec<u8>,
    /// Screen pixels per picture pixel.
    pub scale: f64,
    pub caption: String,
    pub command: Option<Command>,
    pub current: bool,
}

impl Figure {
    pub fn new(picture: Picture, scale: f64, caption: impl Into<String>) -> Self {
        let Picture { width, height, rgba } = picture;
        Self { width, height, rgba, scale, caption: caption.into(), command: None, current: false }
    }
}

pub fn severity_word(severity: Severity) -> Text {
    match severity {
        Severity::Error => Text::toned(Tone::Bad, "Error"),
        Severity::Warning => Text::toned(Tone::Warning, "Warning"),
        Severity::Note => Text::toned(Tone::Muted, "Note"),
    }
}

pub fn diagnostic_item(diagnostic: &Diagnostic) -> Item {
    Item::new(text![severity_word(diagnostic.severity), " ", diagnostic.to_string()])
}
