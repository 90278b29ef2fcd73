//! What a panel shows. The page draws these without knowing any game.

use levelscope_level::{Diagnostic, Severity};
use levelscope_render::{Colour, Picture};
use serde::Serialize;
use ts_rs::TS;

use crate::diagram::{Chart, Diagram};
use crate::text::{Text, Tone};
use crate::{Command, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Dock {
    Left,
    Right,
    Bottom,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Panel {
    pub id: &'static str,
    pub title: &'static str,
    pub dock: Dock,
    /// A count shown on the tab.
    pub badge: Option<u32>,
}

impl Panel {
    /// Opens by itself when an object is selected.
    pub const OBJECT: &'static str = "object";
    /// A scene's sheet of this name goes under the list of layers.
    pub const LAYERS: &'static str = "layers";

    pub fn new(id: &'static str, title: &'static str, dock: Dock) -> Self {
        Self { id, title, dock, badge: None }
    }

    /// Adds the count as a badge, unless it is 0.
    pub fn counting(self, count: usize) -> Self {
        Self { badge: (count > 0).then_some(count as u32), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Block {
    Title {
        text: String,
        aside: String,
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
    pub fn paragraph(text: impl Into<Text>) -> Self {
        Self::Paragraph { text: text.into() }
    }

    pub fn hint(text: impl Into<String>) -> Self {
        Self::paragraph(Text::toned(Tone::Muted, text))
    }

    pub fn section(title: impl Into<String>, blocks: Vec<Block>) -> Self {
        Self::Section { title: title.into(), open: true, blocks }
    }

    pub fn folded(title: impl Into<String>, blocks: Vec<Block>) -> Self {
        Self::Section { title: title.into(), open: false, blocks }
    }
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
    pub text: Text,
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

    pub fn swatch(self, colour: Colour) -> Self {
        Self { swatch: Some(colour.to_string()), ..self }
    }
}

/// A control in a [`Row`] takes the row's label; its own may then be empty.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Control {
    Button {
        label: String,
        primary: bool,
        command: Command,
    },
    /// `command` flips it.
    Toggle {
        label: String,
        on: bool,
        swatch: Option<String>,
        command: Command,
    },
    Choice {
        label: String,
        chosen: u32,
        choices: Vec<Choice>,
    },
    /// The command is completed by [`Command::with_entry`].
    Number {
        label: String,
        value: f64,
        min: f64,
        max: f64,
        slider: bool,
        command: Command,
    },
    /// The command is completed by [`Command::with_entry`], at each keystroke.
    Search {
        label: String,
        value: String,
        command: Command,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Choice {
    pub label: String,
    pub command: Command,
}

impl Control {
    pub fn button(label: impl Into<String>, command: Command) -> Self {
        Self::Button { label: label.into(), primary: false, command }
    }

    pub fn toggle(label: impl Into<String>, on: bool, command: Command) -> Self {
        Self::Toggle { label: label.into(), on, swatch: None, command }
    }

    pub fn choice(chosen: usize, choices: impl IntoIterator<Item = (String, Command)>) -> Self {
        let choices = choices.into_iter().map(|(label, command)| Choice { label, command }).collect();
        Self::Choice { label: String::new(), chosen: chosen as u32, choices }
    }

    pub fn labelled(mut self, text: &str) -> Self {
        let (Self::Button { label, .. }
        | Self::Toggle { label, .. }
        | Self::Choice { label, .. }
        | Self::Number { label, .. }
        | Self::Search { label, .. }) = &mut self;
        text.clone_into(label);
        self
    }

    pub fn number<N: Into<f64>>(value: N, min: N, max: N, command: Command) -> Self {
        let (value, min, max) = (value.into(), min.into(), max.into());
        Self::Number { label: String::new(), value, min, max, slider: false, command }
    }

    pub fn slider<N: Into<f64>>(value: N, min: N, max: N, command: Command) -> Self {
        let (value, min, max) = (value.into(), min.into(), max.into());
        Self::Number { label: String::new(), value, min, max, slider: true, command }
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
