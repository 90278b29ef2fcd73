//! Buttons and inputs. Each carries the command that it sends.

use serde::Serialize;
use ts_rs::TS;

use super::Icon;
use crate::Command;

/// A control in a [`Row`] takes the row's label; its own may then be empty.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Control {
    Button {
        label: String,
        primary: bool,
        icon: Option<Icon>,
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
    /// As `Search`, for the user's own words. `hint` shows while it is empty.
    Text {
        label: String,
        value: String,
        hint: String,
        /// With 1, it takes no line breaks.
        lines: u8,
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
        Self::Button { label: label.into(), primary: false, icon: None, command }
    }

    /// Makes a button stand out, if `is_primary`.
    pub fn primary(mut self, is_primary: bool) -> Self {
        if let Self::Button { primary, .. } = &mut self {
            *primary = is_primary;
        }
        self
    }

    pub fn with_icon(mut self, wanted: Icon) -> Self {
        if let Self::Button { icon, .. } = &mut self {
            *icon = Some(wanted);
        }
        self
    }

    pub fn toggle(label: impl Into<String>, on: bool, command: Command) -> Self {
        Self::Toggle { label: label.into(), on, swatch: None, command }
    }

    pub fn choice(chosen: usize, choices: impl IntoIterator<Item = (String, Command)>) -> Self {
        let choices = choices.into_iter().map(|(label, command)| Choice { label, command }).collect();
        Self::Choice { label: String::new(), chosen: chosen as u32, choices }
    }

    pub fn text(value: String, hint: impl Into<String>, lines: u8, command: Command) -> Self {
        Self::Text { label: String::new(), value, hint: hint.into(), lines, command }
    }

    pub fn labelled(mut self, text: &str) -> Self {
        let (Self::Button { label, .. }
        | Self::Toggle { label, .. }
        | Self::Choice { label, .. }
        | Self::Number { label, .. }
        | Self::Search { label, .. }
        | Self::Text { label, .. }) = &mut self;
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
