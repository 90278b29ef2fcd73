//! A lesson's text file. docs/lessons.md has the format.

use levelscope_level::lesson::{Answer, Cue, Deed, Fix, Lesson, Line, Page, VERSION};
use levelscope_level::tiled::rig::likeliest;
use levelscope_level::{Diagnostic, Field, limits};

use crate::tree::{Reader, path};

pub const EXTENSION: &str = "lesson";
const SIGNATURE: &str = "Levelscope lesson";
const DIRECTIVES: [&str; 18] = [
    "level", "show", "frame", "point", "select", "spot", "panel", "layer", "option", "ask", "right", "wrong", "do",
    "wait", "expect", "again", "fix", "sandbox",
];

/// A line that is not understood is reported and passed over.
pub fn read_lesson(reader: &mut Reader<'_>, file: &str) -> Result<Lesson, Diagnostic> {
    let failure = |message: String| Diagnostic::error(file, message);
    let text = reader.text_within(file, limits::LESSON_BYTES)?;
    let mut lines = (1..).zip(text.lines().map(str::trim)).skip_while(|(_, line)| line.is_empty());
    check_version(lines.next().unwrap_or_default().1).map_err(failure)?;
    let mut draft = Draft { lesson: Lesson { file: file.to_owned(), ..Lesson::default() }, is_in_paragraph: false };
    for (number, line) in lines {
        if let Err(message) = draft.take(number, line) {
            reader.report(Diagnostic::warning(file, message).at(format!("line {number}")));
        }
    }
    match draft.lesson {
        Lesson { level_file, .. } if level_file.is_empty() => Err(failure("it has no line “@level FILE”".into())),
        Lesson { level_file, .. } if path::has_extension(&level_file, EXTENSION) => {
            Err(failure("its “@level” names a lesson, not a level".into()))
        }
        Lesson { pages, .. } if pages.is_empty() => Err(failure("it has no step. Each begins with “## TITLE”".into())),
        lesson if lesson.title.is_empty() => Ok(Lesson { title: path::stem(file).to_owned(), ..lesson }),
        lesson => Ok(lesson),
    }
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
    lesson: Lesson,
    is_in_paragraph: bool,
}

impl Draft {
    fn take(&mut self, number: usize, line: &str) -> Result<(), String> {
        let continues = std::mem::take(&mut self.is_in_paragraph);
        if let Some(title) = line.strip_prefix("##") {
            self.lesson.pages.push(Page { title: title.trim().to_owned(), ..Page::default() });
        } else if let Some(title) = line.strip_prefix("# ") {
            self.lesson.title = title.trim().to_owned();
        } else if let Some(directive) = line.strip_prefix('@') {
            let (name, rest) = first_word(directive);
            return self.obey(number, &name.to_lowercase(), rest);
        } else if !line.is_empty() && !line.starts_with("//") {
            let paragraphs = &mut self.page()?.paragraphs;
            match paragraphs.last_mut().filter(|_| continues && !line.starts_with("- ")) {
                Some(paragraph) => paragraph.extend([" ", line]),
                None => paragraphs.push(line.to_owned()),
            }
            self.is_in_paragraph = true;
        }
        Ok(())
    }

    fn page(&mut self) -> Result<&mut Page, String> {
        self.lesson.pages.last_mut().ok_or_else(|| "this comes before the first step, “## TITLE”".into())
    }

    fn obey(&mut self, number: usize, name: &str, rest: &str) -> Result<(), String> {
        if name == "level" {
            let (file, level) = parts(rest, '|');
            self.lesson.level_file = path::beside(&self.lesson.file, &file);
            self.lesson.level_name = Some(level).filter(|level| !level.is_empty());
            return Ok(());
        }
        let page = self.page()?;
        match name {
            "ask" => page.question = Some(rest.to_owned()),
            "right" | "wrong" => {
                let (text, reason) = parts(rest, '|');
                page.answers.push(Answer { text, is_right: name == "right", reason });
            }
            "sandbox" => page.is_sandbox = true,
            "again" => page.trials.push(Vec::new()),
            "fix" => {
                let (object, setting) = parts(rest, ':');
                let (property, value) = parts(&setting, '=');
                let fix = (!property.is_empty()).then_some(Fix { object, property, value });
                page.fixes.push(Line { number, says: fix.ok_or("write it as “@fix Gate: rx = lamp”")? });
            }
            "do" | "wait" | "expect" => {
                let line = Line { number, says: deed(name, rest)? };
                match page.trials.last_mut() {
                    Some(trial) => trial.push(line),
                    None => page.trials.push(vec![line]),
                }
            }
            _ => page.cues.push(Line { number, says: cue(name, rest)? }),
        }
        Ok(())
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// The second is empty if the mark is not there.
fn parts(text: &str, mark: char) -> (String, String) {
    let (first, second) = text.split_once(mark).unwrap_or((text, ""));
    (first.trim().to_owned(), second.trim().to_owned())
}

fn numbers<const N: usize>(text: &str) -> Result<[f64; N], String> {
    let number = |word: &str| word.trim().parse().ok().filter(|number: &f64| number.abs() < 1e9);
    let all = text.split(',').map(number).collect::<Option<Vec<f64>>>();
    all.and_then(|all| all.try_into().ok()).ok_or_else(|| match N {
        1 => "it needs a number".to_owned(),
        _ => format!("it needs {N} numbers with commas between them"),
    })
}

fn cue(name: &str, rest: &str) -> Result<Cue, String> {
    Ok(match name {
        "show" => Cue::Show(rest.split(',').map(|name| name.trim().to_owned()).collect()),
        "frame" => Cue::Frame(numbers(rest)?),
        "point" => Cue::Point(rest.to_owned()),
        "select" => Cue::Select(rest.to_owned()),
        "spot" => Cue::Spot(numbers(rest)?),
        "panel" => Cue::Panel(rest.to_lowercase()),
        "layer" => Cue::Layer { id: rest.trim_start_matches('-').to_lowercase(), on: !rest.starts_with('-') },
        "option" => {
            let (key, value) = parts(rest, '=');
            Cue::Option { key, value }
        }
        _ => {
            let meant = likeliest(name, DIRECTIVES).map(|meant| format!(". “@{meant}” may have been meant"));
            return Err(format!("“@{name}” means nothing{}", meant.unwrap_or_default()));
        }
    })
}

fn deed(name: &str, rest: &str) -> Result<Deed, String> {
    let (verb, object) = first_word(rest);
    Ok(match (name, verb.to_lowercase().as_str()) {
        ("wait", _) => Deed::Wait { seconds: numbers::<1>(rest)?[0].max(0.0) },
        ("do", "run") => {
            let (start, keys) = parts(object, '|');
            Deed::Run { start: numbers(&start)?.map(|at| at as i32), keys }
        }
        ("do", verb) => Deed::Act { verb: verb.to_owned(), object: object.to_owned() },
        (_, "exit") if object.is_empty() => Deed::ExpectExit,
        _ => expectation(rest).ok_or("write it as “@expect Gate: on”, “@expect Dial: data1 = 2” or “@expect exit”")?,
    })
}

fn expectation(text: &str) -> Option<Deed> {
    let (object, claim) = text.rsplit_once(':')?;
    let (field, value) = match parts(&claim.to_lowercase(), '=') {
        (name, number) if !number.is_empty() => match (name.parse(), number.parse().ok()?) {
            (Ok(field), value) => (field, value),
            (Err(_), value) => return Some(Deed::Measure { object: object.trim().to_owned(), name, value }),
        },
        (word, _) => match word.as_str() {
            "on" | "off" => (Field::State, (word == "on").into()),
            "locked" | "unlocked" => (Field::Locked, (word == "locked").into()),
            _ => return None,
        },
    };
    Some(Deed::Expect { object: object.trim().to_owned(), field, value })
}
