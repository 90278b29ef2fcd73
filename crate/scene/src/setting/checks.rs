//! Checks of a setting's text. Each error lists the choices, and is appended to "“KEY” cannot be “VALUE”".

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use levelscope_level::spelling::suggestion_or_list;

pub fn one_of(value: &str, choices: impl IntoIterator<Item = impl ToString>) -> Result<(), String> {
    let choices = Vec::from_iter(choices.into_iter().map(|choice| choice.to_string()));
    let choices = Vec::from_iter(choices.iter().map(String::as_str));
    match choices[..] {
        _ if choices.contains(&value) => Ok(()),
        [] => Err(". The level has none".into()),
        // Spelling suggestions make no sense for numbers.
        _ if value.parse::<i64>().is_ok() => Err(format!(". The choices are {}", choices.join(", "))),
        _ => Err(suggestion_or_list(value, &choices)),
    }
}

pub fn number<T: FromStr + PartialOrd + Display>(value: &str, range: RangeInclusive<T>) -> Result<(), String> {
    let is_within = value.parse().is_ok_and(|number| range.contains(&number));
    takes(is_within, number_form(range))
}

pub fn number_form<T: Display>(range: RangeInclusive<T>) -> String {
    format!("a whole number from {} to {}", range.start(), range.end())
}

pub fn choice_form(choices: impl IntoIterator<Item = impl ToString>) -> String {
    format!("one of {}", Vec::from_iter(choices.into_iter().map(|choice| choice.to_string())).join(", "))
}

/// Checks that `value` is an index below `count`.
pub fn index(value: &str, count: usize, noun: &str) -> Result<(), String> {
    match count {
        _ if value.parse().is_ok_and(|index: usize| index < count) => Ok(()),
        0 => Err(format!(". The level has no {noun}")),
        _ => Err(format!(". The level has {noun} 0 to {noun} {}", count - 1)),
    }
}

pub fn takes(fits: bool, form: impl Display) -> Result<(), String> {
    if fits { Ok(()) } else { Err(format!(". It takes {form}")) }
}
