//! Settings: the typed values that links hold as `o.KEY`, and that `--option` and a lesson's `@option` set.
//!
//! Each is declared once, as a [`Setting`]. Validation, undo, renumbering and docs/options.md all read that.

pub mod checks;
mod declared;
mod value;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::Display;

use crate::Command;
use crate::subject::Subject;
pub use declared::Declared;
pub use value::{Flag, Renumber, Value};

/// The text of each setting that is not at its default, by key. Links supply these too, so any may be invalid.
pub type Options = BTreeMap<String, String>;

/// What changing a setting affects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Scope {
    /// A panel's temporary state, which stays out of links. Its key begins with `_`.
    Draft,
    /// How the level is shown.
    View,
    /// How the run is examined.
    Debugger,
    /// An input of the run. Only settings of this scope replay the run.
    Run,
    /// A short way to type a run's actions or its frame. It is applied at once, and not kept.
    Shorthand,
}

/// How the undo history treats a setting. A setting without a role only affects the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It chooses the part of the level or the lesson that a run belongs to.
    Place,
    /// A value that the user tries in place of the file's.
    Edit,
    /// The surroundings of a run, such as a water line.
    Surroundings,
    Breakpoints,
    Expectations,
}

/// The parts of a setting that do not depend on its type.
#[derive(Clone)]
pub struct Declaration {
    /// Links hold the key, so it must never change. A trailing `N` stands for any number.
    pub key: Cow<'static, str>,
    pub scope: Scope,
    pub role: Option<Role>,
    /// One line, for the docs.
    pub help: &'static str,
    /// The maximum, for a numeric setting.
    most: Option<u32>,
    /// Whether the `N` of its key is the number of a placed object.
    is_of_object: bool,
    /// Whether it is dropped when the run's inputs change.
    names_a_record: bool,
    /// Whether it holds the user's own words, which are typed a letter at a time.
    is_written: bool,
}

#[derive(Clone)]
pub struct Setting<T> {
    declaration: Declaration,
    default: T,
}

impl<T> Setting<T> {
    pub const fn new(key: &'static str, scope: Scope, default: T, help: &'static str) -> Self {
        let key = Cow::Borrowed(key);
        let declaration = Declaration {
            key,
            scope,
            role: None,
            help,
            most: None,
            is_of_object: false,
            names_a_record: false,
            is_written: false,
        };
        Self { declaration, default }
    }

    pub const fn draft(key: &'static str, default: T) -> Self {
        assert!(key.as_bytes()[0] == b'_');
        Self::new(key, Scope::Draft, default, "")
    }

    pub const fn role(mut self, role: Role) -> Self {
        self.declaration.role = Some(role);
        self
    }

    pub const fn up_to(mut self, most: u32) -> Self {
        self.declaration.most = Some(most);
        self
    }

    pub const fn of_object(mut self) -> Self {
        self.declaration.is_of_object = true;
        self
    }

    pub const fn naming_a_record(mut self) -> Self {
        self.declaration.names_a_record = true;
        self
    }

    pub const fn written(mut self) -> Self {
        self.declaration.is_written = true;
        self
    }

    pub fn key(&self) -> &str {
        &self.declaration.key
    }
}

impl<T: Value> Setting<T> {
    /// One instance of a numbered setting: `subtype.N` at 3 is `subtype.3`.
    pub fn at(&self, number: impl Display) -> Self {
        let mut one = self.clone();
        one.declaration.key = format!("{}{number}", self.key().trim_end_matches('N')).into();
        one
    }

    /// Returns the default if the text is absent or invalid.
    pub fn get(&self, options: &Options) -> T {
        options.get(self.key()).and_then(|text| self.read(text)).unwrap_or_else(|| self.default.clone())
    }

    /// Each instance of a numbered setting that has a value, with its number.
    pub fn all<'a>(&'a self, options: &'a Options) -> impl Iterator<Item = (u32, T)> + 'a {
        options.iter().filter_map(|(key, text)| Some((self.declaration.number_in(key)?, self.read(text)?)))
    }

    /// The command that sets the value. A default value is left out of links.
    pub fn set(&self, value: T) -> Command {
        let text = value.text();
        if text == self.default.text() { self.reset() } else { Command::set_option(self.key(), text) }
    }

    /// Restores the default. A control completes this command with what the user enters.
    pub fn reset(&self) -> Command {
        Command::set_option(self.key(), "")
    }

    pub fn store(&self, options: &mut Options, value: T) {
        store(options, self.key(), value.text());
    }

    fn read(&self, text: &str) -> Option<T> {
        T::read(text).filter(|_| self.declaration.most.is_none_or(|most| checks::number(text, 0..=most).is_ok()))
    }
}

/// Empty text stands for the default.
pub fn store(options: &mut Options, key: &str, text: String) {
    if text.is_empty() {
        options.remove(key);
    } else {
        options.insert(key.to_owned(), text);
    }
}

impl Declaration {
    /// The number in place of `N`, if `key` is an instance of this setting.
    pub fn number_in(&self, key: &str) -> Option<u32> {
        key.strip_prefix(self.key.strip_suffix('N')?)?.parse().ok()
    }

    pub fn has_key(&self, key: &str) -> bool {
        if self.key.ends_with('N') { self.number_in(key).is_some() } else { self.key == key }
    }
}

/// A type-erased setting, for code that handles only its text.
pub trait AnySetting: Sync {
    fn declaration(&self) -> &Declaration;

    /// Describes the allowed values, to complete "It takes …".
    fn takes(&self) -> String;

    /// Empty if there is no default, or if it depends on the level.
    fn default_text(&self) -> String;

    /// The error is appended to "“KEY” cannot be “TEXT”".
    fn check(&self, text: &str) -> Result<(), String>;

    /// Renumbers the objects and channels in the key and the text. `None` if nothing is left.
    fn renumber(&self, key: &str, text: &str, numbers: Renumber<'_>) -> Option<(String, String)>;
}

impl<T: Value> AnySetting for Setting<T> {
    fn declaration(&self) -> &Declaration {
        &self.declaration
    }

    fn takes(&self) -> String {
        self.declaration.most.map_or_else(T::takes, |most| checks::number_form(0..=most))
    }

    fn default_text(&self) -> String {
        self.default.text()
    }

    fn check(&self, text: &str) -> Result<(), String> {
        self.declaration.most.map_or_else(|| T::check(text), |most| checks::number(text, 0..=most))
    }

    fn renumber(&self, key: &str, text: &str, numbers: Renumber<'_>) -> Option<(String, String)> {
        let key = match self.declaration.number_in(key).filter(|_| self.declaration.is_of_object) {
            Some(number) => self.at(Subject::renumber_placed(number, numbers)?).key().to_owned(),
            None => key.to_owned(),
        };
        let text = T::read(text).map_or(Some(text.to_owned()), |value| Some(value.renumber(numbers)?.text()))?;
        (!text.is_empty()).then_some((key, text))
    }
}
