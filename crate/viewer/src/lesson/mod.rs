//! A lesson: pages of text about one level. Objects are known by name until the level is open.

pub mod reader;

use levelscope_level::{Diagnostic, Field};
use levelscope_scene::setting::Options;

use crate::RunInputs;

/// The newest version of the file format.
pub const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lesson {
    pub file: String,
    pub title: String,
    /// A path in the lesson's own file tree.
    pub level_file: String,
    /// The level's name, in a project of several.
    pub level_name: Option<String>,
    /// The level is given with these changes made.
    pub changes: Vec<Line<Fix>>,
    /// There is at least one.
    pub pages: Vec<Page>,
    /// The errors that can be found without the level, in line order.
    pub errors: Vec<Line<String>>,
}

/// A value from a lesson's file, with its line number.
#[derive(Clone, Debug, PartialEq)]
pub struct Line<T> {
    pub number: usize,
    pub says: T,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    /// The number of its first line.
    pub line: usize,
    pub title: String,
    /// Each begins with "- " if it is an item of a list.
    pub paragraphs: Vec<Line<String>>,
    pub view_directives: Vec<Line<ViewDirective>>,
    pub question: Option<Line<String>>,
    pub answers: Vec<Line<Answer>>,
    /// Each trial is a separate run from level start.
    pub trials: Vec<Vec<Line<TrialLine>>>,
    /// The solution's edits. A page that has any is an exercise.
    pub fixes: Vec<Line<Fix>>,
    /// Whether it is an exercise even without a solution.
    pub is_marked_as_exercise: bool,
    /// Whether objects can be added.
    pub is_sandbox: bool,
}

/// A directive that sets up the view when a page is opened.
#[derive(Clone, Debug, PartialEq)]
pub enum ViewDirective {
    /// Fits these objects to the canvas.
    Show(Vec<String>),
    /// Fits this box to the canvas: left, top, right and bottom.
    Frame([f64; 4]),
    Point(String),
    Select(String),
    /// Acts as if this point had been clicked.
    Spot([f64; 2]),
    Panel(String),
    Layer {
        id: String,
        on: bool,
    },
    Option {
        key: String,
        value: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub text: String,
    pub is_right: bool,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TrialLine {
    /// `verb` is the name of a scenario action.
    Act {
        verb: String,
        object: String,
    },
    Wait {
        seconds: f64,
    },
    /// Puts the runner down on a pixel with these keys to play.
    Run {
        start: [i32; 2],
        keys: String,
    },
    /// Takes the settings and actions of a link's run. The actions happen at their own times, while the trial waits.
    Replay(RunInputs),
    Expect {
        object: String,
        field: Field,
        value: i32,
    },
    ExpectExit,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    pub object: String,
    pub property: String,
    pub value: String,
}

impl Lesson {
    pub fn diagnostic(&self, error: &Line<String>) -> Diagnostic {
        Diagnostic::error(&self.file, &error.says).at(format!("line {}", error.number))
    }
}

impl Page {
    /// The options that the page's `@option` lines set.
    pub fn options(&self) -> Options {
        let option = |directive: &Line<ViewDirective>| match &directive.says {
            ViewDirective::Option { key, value } if !value.is_empty() => Some((key.clone(), value.clone())),
            _ => None,
        };
        self.view_directives.iter().filter_map(option).collect()
    }

    pub fn is_exercise(&self) -> bool {
        self.is_marked_as_exercise || !self.fixes.is_empty()
    }
}
