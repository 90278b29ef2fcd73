//! A lesson's text file. docs/lessons.md has the format.

mod lines;
mod mistakes;
mod steps;

use levelscope_files::tree::{Reader, path};
use levelscope_level::spelling::likeliest;
use levelscope_level::{Diagnostic, limits};

use crate::Games;
use crate::lesson::{Answer, Lesson, Line, Page, VERSION};
use lines::{first_word, parts};

pub const EXTENSION: &str = "lesson";
const SIGNATURE: &str = "Levelscope lesson";
const DIRECTIVES: [&str; 20] = [
    "level", "show", "frame", "point", "select", "spot", "panel", "layer", "option", "ask", "right", "wrong", "do",
    "wait", "expect", "again", "fix", "sandbox", "set", "exercise",
];

/// A line that is not understood is an error, and the rest is read.
pub fn read_lesson(games: Games, reader: &mut Reader<'_>, file: &str) -> Result<Lesson, Diagnostic> {
    let text = reader.text_within(file, limits::LESSON_BYTES)?;
    parse_lesson(games, file, &text, &mut |error| reader.report(error))
}

/// As [`read_lesson`], for a text that is not among the files.
pub fn parse_lesson(
    games: Games,
    file: &str,
    text: &str,
    report: &mut dyn FnMut(Diagnostic),
) -> Result<Lesson, Diagnostic> {
    let failure = |message: String| Diagnostic::error(file, message);
    let mut lines = (1..).zip(text.lines().map(str::trim)).skip_while(|(_, line)| line.is_empty());
    check_version(lines.next().unwrap_or_default().1).map_err(failure)?;
    let lesson = Lesson { file: file.to_owned(), ..Lesson::default() };
    let mut draft = Draft { games, lesson, is_in_paragraph: false, open_again: None };
    for (number, line) in lines {
        draft.take(number, line).unwrap_or_else(|says| draft.error(number, says));
    }
    draft.end_trial();
    let mut lesson = draft.lesson;
    lesson.errors.extend(lesson.pages.iter().flat_map(steps::check));
    lesson.errors.sort_by_key(|error| error.number);
    lesson.errors.iter().for_each(|error| report(lesson.diagnostic(error)));
    match lesson {
        Lesson { level_file, .. } if level_file.is_empty() => Err(failure("it has no line “@level FILE”".into())),
        Lesson { level_file, .. } if path::has_extension(&level_file, EXTENSION) => {
            Err(failure("its “@level” names a lesson, not a level".into()))
        }
        Lesson { pages, .. } if pages.is_empty() => Err(failure("it has no step. Each begins with “## TITLE”".into())),
        lesson if lesson.title.is_empty() => Ok(Lesson { title: path::stem(file).to_owned(), ..lesson }),
        lesson => Ok(lesson),
    }
}

/// Whether a line would be read as plain text of a step.
pub fn is_prose(line: &str) -> bool {
    !["#", "@", "//"].iter().any(|mark| line.starts_with(mark)) && mistakes::meant_directive(line, false).is_none()
}

fn check_version(first_line: &str) -> Result<(), String> {
    let (words, number) = first_line.rsplit_once(char::is_whitespace).unwrap_or_default();
    let is_signed = words.split_whitespace().collect::<Vec<_>>().join(" ").eq_ignore_ascii_case(SIGNATURE);
    match number.parse::<u32>() {
        Ok(1..=VERSION) if is_signed => Ok(()),
        Ok(version @ 1..) if is_signed => {
            Err(format!("it is a lesson of version {version}, and this Levelscope reads up to version {VERSION}"))
        }
        _ => Err(format!("a lesson begins with the line “{SIGNATURE} {VERSION}”")),
    }
}

struct Draft {
    games: Games,
    lesson: Lesson,
    is_in_paragraph: bool,
    /// The line of an `@again` that nothing has followed yet.
    open_again: Option<usize>,
}

impl Draft {
    fn error(&mut self, number: usize, says: String) {
        self.lesson.errors.push(Line { number, says });
    }

    fn take(&mut self, number: usize, line: &str) -> Result<(), String> {
        let continues = std::mem::take(&mut self.is_in_paragraph);
        if let Some(title) = line.strip_prefix("##") {
            self.end_trial();
            self.lesson.pages.push(Page { line: number, title: title.trim().to_owned(), ..Page::default() });
        } else if let Some(title) = line.strip_prefix("# ") {
            if !self.lesson.title.is_empty() {
                return Err("the lesson has a title already. A step begins with “## ”".into());
            }
            self.lesson.title = title.trim().to_owned();
        } else if let Some(directive) = line.strip_prefix('@') {
            let (name, rest) = first_word(directive.trim_start());
            return self.read_directive(number, &name.to_lowercase(), rest);
        } else if !line.is_empty() && !line.starts_with("//") {
            if let Some(meant) = mistakes::meant_directive(line, continues) {
                return Err(format!("this is only text. “@{meant}” may have been meant, on a line of its own"));
            }
            let paragraphs = &mut self.page()?.paragraphs;
            match paragraphs.last_mut().filter(|_| continues && !line.starts_with("- ")) {
                Some(paragraph) => paragraph.says.extend([" ", line]),
                None => paragraphs.push(Line { number, says: line.to_owned() }),
            }
            self.is_in_paragraph = true;
        }
        Ok(())
    }

    fn page(&mut self) -> Result<&mut Page, String> {
        self.lesson.pages.last_mut().ok_or_else(|| "this comes before the first step, “## TITLE”".into())
    }

    fn end_trial(&mut self) {
        if let Some(number) = self.open_again.take() {
            self.error(number, "no “@do”, “@wait” or “@expect” follows this “@again”".into());
        }
    }

    fn read_directive(&mut self, number: usize, name: &str, rest: &str) -> Result<(), String> {
        match name {
            "level" => return self.set_level(rest),
            "sandbox" | "again" | "exercise" if !rest.is_empty() => {
                return Err(format!("nothing may follow “@{name}” on its line"));
            }
            "sandbox" => self.page()?.is_sandbox = true,
            "exercise" => self.page()?.is_marked_as_exercise = true,
            "set" if !self.lesson.pages.is_empty() => {
                return Err("“@set” changes the level for the whole lesson, so it goes before the first step".into());
            }
            "set" => self.lesson.changes.push(Line { number, says: lines::fix(name, rest)? }),
            "again" => {
                self.page()?.trials.push(Vec::new());
                self.end_trial();
                self.open_again = Some(number);
            }
            _ if !DIRECTIVES.contains(&name) => return Err(self.unknown(name, rest)),
            "do" | "wait" | "expect" => {
                self.open_again = None;
                let trials = &mut self.page()?.trials;
                let line = Line { number, says: lines::trial_line(name, rest)? };
                match trials.last_mut() {
                    Some(trial) => trial.push(line),
                    None => trials.push(vec![line]),
                }
            }
            _ if rest.is_empty() => return Err(format!("nothing follows “@{name}”")),
            "ask" if self.page()?.question.is_some() => return Err("a step has one “@ask”. Begin another step".into()),
            "ask" => self.page()?.question = Some(Line { number, says: rest.to_owned() }),
            "right" | "wrong" => {
                let (text, reason) = parts(rest, '|');
                self.page()?.answers.push(Line { number, says: Answer { text, is_right: name == "right", reason } });
            }
            "fix" => self.page()?.fixes.push(Line { number, says: lines::fix(name, rest)? }),
            _ => self.page()?.view_directives.push(Line { number, says: lines::view_directive(name, rest)? }),
        }
        Ok(())
    }

    fn set_level(&mut self, text: &str) -> Result<(), String> {
        let (file, level) = parts(text, '|');
        if file.is_empty() {
            return Err("write it as “@level door.tmx”".into());
        }
        if !self.lesson.level_file.is_empty() {
            return Err("a lesson has one “@level”".into());
        }
        self.lesson.level_file = path::beside(&self.lesson.file, &file);
        let holds_one = self.games.0.iter().any(|game| game.is_one_level(&file));
        if holds_one && !level.is_empty() && !level.eq_ignore_ascii_case(path::stem(&file)) {
            return Err(format!("{file} is a single level, so there is no “{level}” in it to choose"));
        }
        self.lesson.level_name = Some(level).filter(|level| !level.is_empty());
        Ok(())
    }

    /// A misspelt `@level` is still followed, since nothing opens without one.
    fn unknown(&mut self, name: &str, rest: &str) -> String {
        match likeliest(name, DIRECTIVES) {
            Some(meant) => {
                if meant == "level" && self.lesson.pages.is_empty() {
                    self.set_level(rest).ok();
                }
                format!("“@{name}” means nothing. “@{meant}” may have been meant")
            }
            None => format!("“@{name}” means nothing. The choices are @{}", DIRECTIVES.join(", @")),
        }
    }
}
