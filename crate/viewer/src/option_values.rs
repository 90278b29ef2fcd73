//! Checks of an option's value. Each error says what the choices are, to follow "“KEY” cannot be “VALUE”".

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use levelscope_level::terrain::Piece;
use levelscope_level::tiled::rig::suggestion_or_list;

use crate::terrain::pieces::{KIND, PIECE, Stock};
use crate::terrain::solidity::FADE;

pub(crate) const BOOLEANS: &[&str] = &["true", "false"];
/// For an option that is on whatever its value, so that “false” would turn it on.
pub(crate) const SET: &[&str] = &["1", "true"];

pub(crate) fn one_of(value: &str, choices: impl IntoIterator<Item = impl ToString>) -> Result<(), String> {
    let choices = Vec::from_iter(choices.into_iter().map(|choice| choice.to_string()));
    let choices = Vec::from_iter(choices.iter().map(String::as_str));
    match choices[..] {
        _ if choices.contains(&value) => Ok(()),
        [] => Err(". The level has none".into()),
        // One number is no misspelling of another.
        _ if value.parse::<i64>().is_ok() => Err(format!(". The choices are {}", choices.join(", "))),
        _ => Err(suggestion_or_list(value, &choices)),
    }
}

pub(crate) fn number<T: FromStr + PartialOrd + Display>(value: &str, range: RangeInclusive<T>) -> Result<(), String> {
    let is_within = value.parse().is_ok_and(|number| range.contains(&number));
    takes(is_within, format!("a whole number from {} to {}", range.start(), range.end()))
}

/// The number of one of `count` things.
pub(crate) fn index(value: &str, count: usize, noun: &str) -> Result<(), String> {
    match count {
        _ if value.parse().is_ok_and(|index: usize| index < count) => Ok(()),
        0 => Err(format!(". The level has no {noun}")),
        _ => Err(format!(". The level has {noun} 0 to {noun} {}", count - 1)),
    }
}

pub(crate) fn takes(fits: bool, form: impl Display) -> Result<(), String> {
    if fits { Ok(()) } else { Err(format!(". It takes {form}")) }
}

pub(crate) fn parsed<T: FromStr>(value: &str, form: &str) -> Result<T, String> {
    value.parse().map_err(|_| format!(". It takes {form}"))
}

/// The options that all tile-based levels have.
pub(crate) fn of_terrain(stock: &dyn Stock, key: &str, value: &str) -> Result<(), String> {
    match key {
        crate::ANIMATED => one_of(value, BOOLEANS),
        FADE => number(value, 0..=100),
        KIND => one_of(value, stock.kinds()),
        PIECE => {
            let (kind, number) = value.split_once(':').unwrap_or((value, ""));
            one_of(kind, stock.kinds())?;
            let piece: Piece<usize> = parsed(value, "a kind and a number, such as tile:7")?;
            index(number, stock.count(piece.kind), kind)
        }
        _ => Ok(()),
    }
}
