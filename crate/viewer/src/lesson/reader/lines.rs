//! What follows the `@` word of a lesson's line.

use levelscope_level::Field;
use levelscope_level::spelling::{likeliest, suggestion};

use crate::lesson::{Fix, TrialLine, ViewDirective};
use crate::link::read_inputs;

const STATES: [(&str, Field, i32); 4] =
    [("on", Field::State, 1), ("off", Field::State, 0), ("locked", Field::Locked, 1), ("unlocked", Field::Locked, 0)];
const EXPECT_FORMS: &str = "write it as “@expect Gate: on”, “@expect Dial: data1 = 2” or “@expect exit”";

pub fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// Splits the text at `mark`. The second part is empty if there is no mark.
pub fn parts(text: &str, mark: char) -> (String, String) {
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

pub fn view_directive(name: &str, rest: &str) -> Result<ViewDirective, String> {
    Ok(match name {
        "show" => ViewDirective::Show(rest.split(',').map(|name| name.trim().to_owned()).collect()),
        "frame" => match numbers(rest)? {
            [left, top, right, bottom] if left == right && top == bottom => return Err("its box is empty".into()),
            corners => ViewDirective::Frame(corners),
        },
        "point" => ViewDirective::Point(rest.to_owned()),
        "select" => ViewDirective::Select(rest.to_owned()),
        "spot" => ViewDirective::Spot(numbers(rest)?),
        // Lessons of version 1 may know the event list by this name too.
        "panel" if rest.eq_ignore_ascii_case("log") => ViewDirective::Panel("events".into()),
        "panel" => ViewDirective::Panel(rest.to_lowercase()),
        "layer" => {
            ViewDirective::Layer { id: rest.trim_start_matches('-').trim().to_lowercase(), on: !rest.starts_with('-') }
        }
        _ if !rest.contains('=') => return Err("write it as “@option KEY = VALUE”".into()),
        _ => {
            let (key, value) = parts(rest, '=');
            ViewDirective::Option { key, value }
        }
    })
}

/// An empty value is valid: it takes an object off its channel.
pub fn fix(name: &str, text: &str) -> Result<Fix, String> {
    let fix = text.split_once('=').and_then(|(setting, value)| {
        let (object, property) = setting.rsplit_once(':')?;
        let [object, property, value] = [object, property, value].map(|part| part.trim().to_owned());
        (!property.is_empty()).then_some(Fix { object, property, value })
    });
    fix.ok_or_else(|| format!("write it as “@{name} Gate: rx = lamp”"))
}

pub fn trial_line(name: &str, rest: &str) -> Result<TrialLine, String> {
    let (verb, object) = first_word(rest);
    Ok(match (name, verb.to_lowercase().as_str()) {
        ("wait", _) => match numbers(rest) {
            Ok([seconds]) if seconds >= 0.0 => TrialLine::Wait { seconds },
            _ => return Err("it needs a number of seconds, 0 or more, as in “@wait 1.5”".into()),
        },
        ("do", "run") => {
            let (start, keys) = parts(object, '|');
            TrialLine::Run { start: numbers(&start)?.map(|at| at as i32), keys }
        }
        ("do", "replay") => {
            TrialLine::Replay(read_inputs(object).ok_or("what follows “replay” is not the run of a link")?)
        }
        ("do", _) if object.is_empty() => return Err("write it as “@do push Switch”".into()),
        ("do", verb) if object.contains('|') && likeliest(verb, ["run"]).is_some() => {
            return Err(format!("“{verb}” is not something to do. “run” may have been meant"));
        }
        ("do", verb) => TrialLine::Act { verb: verb.to_owned(), object: object.to_owned() },
        (_, "exit") if object.is_empty() => TrialLine::ExpectExit,
        _ => expectation(rest)?,
    })
}

fn expectation(text: &str) -> Result<TrialLine, String> {
    let Some((object, claim)) = text.rsplit_once(':') else {
        return Err(format!("{EXPECT_FORMS}{}", suggestion(text, ["exit"]).unwrap_or_default()));
    };
    let object = object.trim().to_owned();
    let (name, number) = parts(&claim.to_lowercase(), '=');
    if number.is_empty() {
        let (_, field, value) = STATES.into_iter().find(|state| state.0 == name).ok_or_else(|| {
            let advice = suggestion(&name, STATES.map(|state| state.0)).unwrap_or_else(|| format!("; {EXPECT_FORMS}"));
            format!("“{name}” is no state{advice}")
        })?;
        return Ok(TrialLine::Expect { object, field, value });
    }
    let value = number.parse().map_err(|_| format!("“{number}” is not a whole number that a field can hold"))?;
    let field = name.parse().map_err(|_| {
        let meant = suggestion(&name, (0..).map_while(Field::from_repr).map(Field::name)).unwrap_or_default();
        format!("there is no field named “{name}”{meant}")
    })?;
    Ok(TrialLine::Expect { object, field, value })
}
