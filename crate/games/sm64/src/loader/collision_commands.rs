//! The commands of a collision array, also where a project writes them with its own macros or as plain numbers.

use super::c::{Command, Declaration, Source, Token, Vocabulary, spell};

#[rustfmt::skip]
const COMMANDS: &Vocabulary = &[
    ("COL_INIT", 0), ("COL_VERTEX_INIT", 1), ("COL_VERTEX", 3), ("COL_TRI_INIT", 2), ("COL_TRI", 3),
    ("COL_TRI_SPECIAL", 4), ("COL_TRI_STOP", 0), ("COL_END", 0), ("COL_SPECIAL_INIT", 1), ("COL_WATER_BOX_INIT", 1),
    ("COL_WATER_BOX", 6), ("SPECIAL_OBJECT", 4), ("SPECIAL_OBJECT_WITH_YAW", 5), ("SPECIAL_OBJECT_WITH_YAW_AND_PARAM", 6),
];

/// The words that begin a section. Any other is a surface type, and begins triangles.
const VERTICES: i64 = 0x40;
const CONTINUE: i64 = 0x41;
const END: i64 = 0x42;
const SPECIAL_OBJECTS: i64 = 0x43;
const WATER_BOXES: i64 = 0x44;
/// The surface types of wind, currents and moving sand, whose triangles have a fourth word.
const WITH_FORCE: [i64; 7] = [0x04, 0x0E, 0x24, 0x25, 0x27, 0x2C, 0x2D];
/// The entries of each section.
const ENTRIES: [(&str, &[&str]); 4] = [
    ("COL_VERTEX_INIT", &["COL_VERTEX"]),
    ("COL_TRI_INIT", &["COL_TRI", "COL_TRI_SPECIAL"]),
    ("COL_WATER_BOX_INIT", &["COL_WATER_BOX"]),
    ("COL_SPECIAL_INIT", &["SPECIAL_OBJECT", "SPECIAL_OBJECT_WITH_YAW", "SPECIAL_OBJECT_WITH_YAW_AND_PARAM"]),
];

/// Whether the project's macro for an entry computes its numbers, rather than passing its arguments on.
fn is_rewritten(source: &mut Source<'_, '_>, (name, count): (&str, usize), at: &Token) -> bool {
    let is_entry = ENTRIES.iter().any(|(_, entries)| entries.contains(&name));
    let made = source.try_out(name, at, &[]).filter(|_| is_entry).unwrap_or_default();
    let Some((call, numbers)) = made.first().and_then(|call| Some((call, call.foreign()?))) else { return false };
    numbers.len() >= count && numbers.iter().zip(&call.arguments).any(|(made, given)| spell(made) != spell(given))
}

/// The array's commands. What the project's own macros make is only numbers, so its section tells what they are.
pub(super) fn commands(source: &mut Source<'_, '_>, array: &Declaration) -> Vec<Command> {
    let vocabulary =
        Vec::from_iter(COMMANDS.iter().copied().filter(|&known| !is_rewritten(source, known, &array.name)));
    let mut commands = Vec::new();
    let mut entries: &[&str] = &[];
    let lines = source.commands(&array.body, &vocabulary);
    if let Some(decoded) = words(source, array, &lines).and_then(|words| decode(source, array, &words)) {
        return decoded;
    }
    for line in lines {
        let Some(numbers) = line.foreign() else {
            if line.known().ends_with("_INIT") || line.known() == "COL_TRI_STOP" {
                entries = ENTRIES.iter().find(|(head, _)| *head == line.known()).map_or(&[], |(_, entries)| entries);
            }
            commands.push(line);
            continue;
        };
        let mut fitting = COMMANDS.iter().filter(|(name, count)| entries.contains(name) && numbers.len() % count == 0);
        let is_in_mesh = entries.contains(&"COL_VERTEX") || entries.contains(&"COL_TRI");
        match (fitting.next(), fitting.next()) {
            (Some(&(name, count)), None) => {
                commands.extend(numbers.chunks(count).map(|one| Command::known_as(name, &line.name, one.to_vec())))
            }
            (None, _) if is_in_mesh && numbers.len() == 2 => {
                entries = ENTRIES[1].1;
                commands.push(Command::known_as("COL_TRI_INIT", &line.name, numbers.to_vec()));
            }
            _ => {
                source.pass_over(&line);
                commands.push(line);
            }
        }
    }
    commands
}

/// The values of an array that has only numbers. Bytes are paired, the high one first.
fn words(source: &mut Source<'_, '_>, array: &Declaration, lines: &[Command]) -> Option<Vec<Token>> {
    let elements: Vec<_> = lines.iter().map(Command::foreign).collect::<Option<_>>()?;
    let is_bytes = source.bits_of_type(array.kind.as_deref()?, &array.name) == Some(8);
    let word = |parts: &[Vec<Token>]| {
        let value = match parts {
            [high, low] => i64::from(i16::from_be_bytes([source.number(high)? as u8, source.number(low)? as u8])),
            _ => source.number(&parts[0])?,
        };
        Some(parts[0][0].with_text(&format!("{:#x}", value as u64)))
    };
    elements.concat().chunks(if is_bytes { 2 } else { 1 }).map(word).collect()
}

/// The commands that the words of a whole array make. `None` if they are cut short, or have special objects, whose
/// lengths only the table of presets tells.
fn decode(source: &mut Source<'_, '_>, array: &Declaration, mut words: &[Token]) -> Option<Vec<Command>> {
    let triangle = source.try_out("COL_TRI", &array.name, &[]).unwrap_or_default();
    let all_have_force = triangle.first().and_then(Command::foreign).is_some_and(|numbers| numbers.len() == 4);
    let mut commands = Vec::new();
    loop {
        let [kind, rest @ ..] = words else { return None };
        let number = source.number_if_any(&words[..1])?;
        let (head, entry, width) = match number {
            END => return Some(commands),
            SPECIAL_OBJECTS => return None,
            CONTINUE => {
                words = rest;
                continue;
            }
            VERTICES => ("COL_VERTEX_INIT", "COL_VERTEX", 3),
            WATER_BOXES => ("COL_WATER_BOX_INIT", "COL_WATER_BOX", 6),
            _ if all_have_force || WITH_FORCE.contains(&number) => ("COL_TRI_INIT", "COL_TRI_SPECIAL", 4),
            _ => ("COL_TRI_INIT", "COL_TRI", 3),
        };
        let count = usize::try_from(source.number_if_any(rest.get(..1)?)?).ok()?;
        let (entries, after) = rest[1..].split_at_checked(count.checked_mul(width)?)?;
        let command = |name: &'static str, words: &[Token]| {
            Command::known_as(name, &words[0], Vec::from_iter(words.iter().map(|word| vec![word.clone()])))
        };
        commands.push(command(head, &[kind.clone(), rest[0].clone()]));
        commands.extend(entries.chunks(width).map(|one| command(entry, one)));
        words = after;
    }
}
