//! Words that are spelt with a sprite for each letter.

use std::f64::consts::TAU;
use std::ops::Range;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Objects};
use levelscope_render::{Point, Vec2};
use levelscope_triggers::blood::numbers::sprite_bit;

use super::network::point;

const LETTERS_PER_FONT: i32 = 96;
/// The game has five fonts. Each begins with the space.
const FONT_TILES: Range<i32> = 4096..4096 + 5 * LETTERS_PER_FONT;
const Z_PER_UNIT: f64 = 16.0;
/// Letters that are no further apart in depth are on one surface.
const SAME_SURFACE: f64 = 64.0;
/// How many of the latest lines a letter may continue.
const MOST_OPEN: usize = 24;
const MOST_LETTERS: usize = 120;

// Distances, as multiples of a letter's repeat. A letter is about 3 of them high.
const WIDEST_GAP: f64 = 10.0;
const SAME_LINE: f64 = 1.75;
const NEXT_LINE: f64 = 9.0;
/// A gap that is this much wider than the line's usual one is a space.
const SPACE: f64 = 1.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Sign {
    /// Its lines, from the top, joined by spaces.
    pub text: String,
    /// Its sprites, in reading order. There are at least two.
    pub letters: Vec<ObjectId>,
    /// The middle of its letters.
    pub at: Point,
}

/// A letter as a reader in front of it sees it.
#[derive(Clone, Copy)]
struct Letter {
    id: ObjectId,
    character: char,
    /// Whether it lies flat, and its angle.
    facing: (bool, i32),
    right: f64,
    down: f64,
    depth: f64,
    size: f64,
    is_mirrored: bool,
}

type Line = Vec<Letter>;

pub fn read(objects: &Objects) -> Vec<Sign> {
    let mut letters: Vec<Letter> = objects.ids(ObjectKind::Sprite).filter_map(|id| letter(objects, id)).collect();
    letters.sort_by(|a, b| a.facing.cmp(&b.facing).then(a.depth.total_cmp(&b.depth)));
    let surfaces = letters.chunk_by(|a, b| a.facing == b.facing && b.depth - a.depth <= SAME_SURFACE);
    let mut signs: Vec<Sign> = surfaces.flat_map(paragraphs).map(|lines| sign(objects, &lines)).collect();
    signs.sort_by_key(|sign| sign.letters[0]);
    signs
}

fn letter(objects: &Objects, id: ObjectId) -> Option<Letter> {
    let row = objects.row(id);
    let is_shown = FONT_TILES.contains(&row[Picnum]) && row[Cstat] & sprite_bit::INVISIBLE == 0;
    let character = is_shown.then(|| char::from(b' ' + ((row[Picnum] - FONT_TILES.start) % LETTERS_PER_FONT) as u8))?;
    let angle = row[Ang].rem_euclid(2048);
    let ahead = Vec2::from_angle(f64::from(angle) * TAU / 2048.0);
    let at = point(objects, id).to_vec2();
    let (across, forward, z) = (at.dot(ahead.turn_90()), at.dot(ahead), f64::from(row[Z]) / Z_PER_UNIT);
    // A flat letter's top points the way that it faces. An upright one faces its reader.
    let is_flat = row[Cstat] & sprite_bit::FLAT != 0;
    let (right, down, depth) = if is_flat { (across, -forward, z) } else { (-across, z, forward) };
    let size = row[XRepeat].max(row[YRepeat]).into();
    let is_mirrored = row[Cstat] & sprite_bit::X_FLIP != 0;
    let letter = Letter { id, character, facing: (is_flat, angle), right, down, depth, size, is_mirrored };
    character.is_ascii_graphic().then_some(letter)
}

/// Puts each item at the end of a recent group whose last item it follows, or else in a new group.
fn gather<T>(items: Vec<T>, follows: impl Fn(&T, &T) -> bool) -> Vec<Vec<T>> {
    let mut groups: Vec<Vec<T>> = Vec::new();
    for item in items {
        let goes_on = |group: &&mut Vec<T>| group.len() < MOST_LETTERS && follows(&group[group.len() - 1], &item);
        match groups.iter_mut().rev().take(MOST_OPEN).find(goes_on) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups
}

/// The signs of one surface, each as its lines.
fn paragraphs(surface: &[Letter]) -> Vec<Vec<Line>> {
    let mut letters = surface.to_vec();
    letters.sort_by(|a, b| a.right.total_cmp(&b.right));
    let mut lines = gather(letters, |last, next| {
        let size = last.size.max(next.size);
        next.right - last.right <= WIDEST_GAP * size && (next.down - last.down).abs() <= SAME_LINE * size
    });
    for line in &mut lines {
        // A letter is often doubled, to give it a shadow.
        line.dedup_by(|next, last| next.character == last.character && next.right - last.right < last.size);
        if 2 * line.iter().filter(|letter| letter.is_mirrored).count() > line.len() {
            line.reverse();
        }
    }
    lines.sort_by(|a, b| a[0].down.total_cmp(&b[0].down));
    let (single, lines): (Vec<Line>, Vec<Line>) = lines.into_iter().partition(|line| line.len() == 1);
    let is_below = |last: &Letter, next: &Letter| next.down - last.down <= NEXT_LINE * last.size.max(next.size);
    let columns =
        gather(single.concat(), |last, next| (next.right - last.right).abs() <= last.size && is_below(last, next));
    let span = |line: &Line| {
        let (first, last) = (line[0].right, line[line.len() - 1].right);
        (first.min(last), first.max(last))
    };
    let mut paragraphs = gather(lines, |last, next| {
        span(last).0 <= span(next).1 && span(next).0 <= span(last).1 && is_below(&last[0], &next[0])
    });
    paragraphs.extend(columns.into_iter().filter(|column| column.len() > 1).map(|column| vec![column]));
    paragraphs
}

fn spell(line: &Line) -> String {
    let gap = |pair: &[Letter]| (pair[1].right - pair[0].right).abs().max(pair[1].down - pair[0].down);
    let mut gaps: Vec<f64> = line.windows(2).map(gap).collect();
    gaps.sort_by(f64::total_cmp);
    let usual = gaps[gaps.len() / 2];
    let rest = line.windows(2).flat_map(|pair| [(gap(pair) > SPACE * usual).then_some(' '), Some(pair[1].character)]);
    [line[0].character].into_iter().chain(rest.flatten()).collect()
}

fn sign(objects: &Objects, lines: &[Line]) -> Sign {
    let letters: Vec<ObjectId> = lines.iter().flatten().map(|letter| letter.id).collect();
    let sum = letters.iter().fold(Vec2::ZERO, |sum, &id| sum + point(objects, id).to_vec2());
    let mut text = lines.iter().map(spell).collect::<Vec<_>>().join(" ");
    // The large font draws both cases alike, so mappers mix them.
    if text.matches(char::is_uppercase).count() > text.matches(char::is_lowercase).count() {
        text.make_ascii_uppercase();
    }
    Sign { text, at: (sum / letters.len() as f64).to_point(), letters }
}
