//! Matching what the user types with names, whatever their case, spaces and punctuation.

use std::ops::Range;

use levelscope_level::spelling::typos;
use levelscope_scene::text::{Span, Text, Tone};

/// Only this many letters of a text are searched, and this many words of a query are used.
const MOST_LETTERS: usize = 400;
const MOST_TERMS: usize = 8;
/// A word needs this many letters to be found inside another, and this many to be forgiven a typo.
const SHORTEST_INSIDE: usize = 3;
const SHORTEST_MISSPELT: usize = 4;

/// How well a term matches, out of 100.
const WHOLE: u32 = 100;
const SINGULAR: u32 = 90;
const BEGINNING: u32 = 75;
const INSIDE: u32 = 35;
const NEARLY: u32 = 30;
/// What a match counts for in a name, a kind, the keywords and the detail.
const WEIGHTS: [u32; 4] = [8, 6, 5, 3];
/// Added for a name that begins with the match.
const LEADING: u32 = 60;

/// Each letter or digit of a text: where it is, its lower case, and whether it begins a word.
fn letters(text: &str) -> impl Iterator<Item = (usize, char, bool)> {
    let mut before = ' ';
    let read = move |(at, letter): (usize, char)| {
        let last = std::mem::replace(&mut before, letter);
        let begins = !last.is_alphanumeric() || (last.is_lowercase() && (letter.is_uppercase() || letter.is_numeric()));
        letter.is_alphanumeric().then(|| (at, letter.to_lowercase().next().unwrap_or(letter), begins))
    };
    text.char_indices().filter_map(read).take(MOST_LETTERS)
}

/// A text's letters and digits in lower case, with nothing between its words.
#[derive(Default)]
struct Letters {
    text: String,
    /// Whether a word begins at each byte.
    begins: Vec<bool>,
}

impl Letters {
    fn of(text: &str) -> Self {
        let mut all = Self::default();
        for (_, letter, begins) in letters(text) {
            all.text.push(letter);
            all.begins.push(begins);
            all.begins.resize(all.text.len(), false);
        }
        all
    }

    fn is_edge(&self, at: usize) -> bool {
        self.begins.get(at).is_none_or(|&begins| begins)
    }

    fn is_digit(&self, at: usize) -> bool {
        self.text.as_bytes().get(at).is_some_and(u8::is_ascii_digit)
    }

    fn words(&self) -> impl Iterator<Item = Range<usize>> {
        let end = |start: usize| (start + 1..).find(|&at| self.is_edge(at)).unwrap_or(self.text.len());
        (0..self.text.len()).filter(|&at| self.begins[at]).map(move |start| start..end(start))
    }

    /// How good it is to find a term at these bytes. 0 if it is only by chance.
    fn quality(&self, Range { start, end }: Range<usize>, is_loose: bool) -> u32 {
        let in_a_number = |at: usize| at > 0 && self.is_digit(at - 1) && self.is_digit(at);
        let mut joints = (start + 1..end).filter(|&at| self.begins[at]);
        match (self.is_edge(start), self.is_edge(end)) {
            (true, _) if joints.clone().any(in_a_number) => 0,
            (true, true) => WHOLE,
            (true, false) if in_a_number(end) => NEARLY * u32::from(is_loose),
            (true, false) => BEGINNING,
            _ if end - start < SHORTEST_INSIDE || self.is_digit(start) || joints.next().is_some() => 0,
            _ => INSIDE,
        }
    }
}

/// The texts by which one thing is found.
pub struct Findable([Letters; 4]);

impl Findable {
    pub fn new(name: &str, kind: &str, keywords: &str, detail: &str) -> Self {
        Self([name, kind, keywords, detail].map(Letters::of))
    }
}

struct Term {
    text: String,
    /// What it may be the plural of.
    singulars: Vec<String>,
}

impl Term {
    fn new(typed: &str) -> Option<Self> {
        let text = Letters::of(typed).text;
        let singular = |(plural, ending): (&str, &str)| {
            text.strip_suffix(plural).filter(|stem| stem.len() >= SHORTEST_INSIDE).map(|stem| format!("{stem}{ending}"))
        };
        let singulars = [("s", ""), ("es", ""), ("ies", "y")].into_iter().filter_map(singular).collect();
        (!text.is_empty()).then_some(Self { text, singulars })
    }

    /// Its best match in a text: the quality, and the bytes. The first wins a tie.
    fn find(&self, within: &Letters, is_loose: bool) -> Option<(u32, Range<usize>)> {
        let mut best: Option<(u32, Range<usize>)> = None;
        let mut offer = |quality: u32, place: Range<usize>| {
            if quality > best.as_ref().map_or(0, |best| best.0) {
                best = Some((quality, place));
            }
        };
        // Searched at each byte, since a match by chance may overlap a real one.
        let places = |term: &str| {
            let (text, term) = (within.text.as_bytes(), term.as_bytes());
            let starts = (0..text.len()).filter(|&at| text[at] == term[0] && text[at..].starts_with(term));
            Vec::from_iter(starts.map(|at| at..at + term.len()))
        };
        for place in places(&self.text) {
            offer(within.quality(place.clone(), is_loose), place);
        }
        for place in self.singulars.iter().flat_map(|singular| places(singular)) {
            offer(SINGULAR * u32::from(within.quality(place.clone(), false) == WHOLE), place);
        }
        if is_loose {
            within
                .words()
                .filter(|word| self.misspells(&within.text[word.clone()]))
                .for_each(|word| offer(NEARLY, word));
        }
        best
    }

    /// Whether it is a typo away from a word, or from the word's beginning. The first letter is rarely mistyped.
    fn misspells(&self, word: &str) -> bool {
        let typed = self.text.as_str();
        let allowed = if typed.len() >= 2 * SHORTEST_MISSPELT { 2 } else { 1 };
        let is_near = |word: &str| word.len().abs_diff(typed.len()) <= allowed && typos(typed, word) <= allowed;
        typed.len() >= SHORTEST_MISSPELT
            && word.bytes().next().is_some_and(|first| typed.as_bytes()[..2].contains(&first))
            && !typed.bytes().any(|letter| letter.is_ascii_digit())
            && (is_near(word) || (typed.len() > SHORTEST_MISSPELT && word.get(..typed.len()).is_some_and(is_near)))
    }
}

pub struct Query {
    terms: Vec<Term>,
    /// All of the terms as one, if there are several.
    phrase: Option<Term>,
    is_loose: bool,
}

impl Query {
    pub fn new(typed: &str) -> Self {
        let terms: Vec<Term> = typed.split_whitespace().filter_map(Term::new).take(MOST_TERMS).collect();
        Self { phrase: Term::new(typed).filter(|_| terms.len() > 1), terms, is_loose: false }
    }

    /// The same query, forgiving typos and unfinished numbers. It is for when nothing matches as typed.
    pub fn loosened(self) -> Self {
        Self { is_loose: true, ..self }
    }

    pub fn is_empty(&self) -> bool {
        self.terms.is_empty()
    }

    /// Higher is better. `None` unless every term is found.
    pub fn score(&self, Findable(texts): &Findable) -> Option<u32> {
        let best = |term: &Term| {
            let in_text = |(index, text): (usize, &Letters)| {
                let (quality, place) = term.find(text, self.is_loose)?;
                Some(quality * WEIGHTS[index] + if index == 0 && place.start == 0 { LEADING } else { 0 })
            };
            texts.iter().enumerate().filter_map(in_text).max()
        };
        let apart: Option<u32> = self.terms.iter().map(best).sum();
        let together = self.phrase.as_ref().and_then(best).map(|score| score * self.terms.len() as u32);
        apart.into_iter().chain(together).reduce(|apart, together| apart + together)
    }

    /// The text in a tone, with the letters that match in bold.
    pub fn marked(&self, text: &str, tone: Tone) -> Text {
        let all = Letters::of(text);
        let found = self.terms.iter().chain(&self.phrase).filter_map(|term| term.find(&all, self.is_loose));
        let places: Vec<Range<usize>> = found.map(|(_, place)| place).collect();
        let mut originals = letters(text).peekable();
        let mut passed = 0;
        let mut spans: Vec<Span> = Vec::new();
        for (at, letter) in text.char_indices() {
            let is_matched = match originals.next_if(|own| own.0 == at) {
                Some((_, lower, _)) => {
                    passed += lower.len_utf8();
                    places.iter().any(|place| place.contains(&(passed - 1)))
                }
                None => places.iter().any(|place| place.start < passed && passed < place.end),
            };
            let tone = if is_matched { Tone::Strong } else { tone };
            match spans.last_mut().filter(|span| span.tone == tone) {
                Some(span) => span.text.push(letter),
                None => spans.push(Span { text: letter.into(), tone, command: None }),
            }
        }
        Text(spans)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked<'a>(query: &Query, names: &[&'a str]) -> Vec<&'a str> {
        let scored = names.iter().filter_map(|&name| Some((query.score(&Findable::new(name, "", "", ""))?, name)));
        let mut found = Vec::from_iter(scored);
        found.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
        found.into_iter().map(|(_, name)| name).collect()
    }

    #[test]
    fn whole_words_come_before_beginnings_and_insides() {
        let names = ["Trapdoor", "Doormat", "Fire door", "Floor", "Door 3", "Undo order"];
        assert_eq!(ranked(&Query::new("DOOR"), &names), ["Door 3", "Fire door", "Doormat", "Trapdoor"]);
        assert_eq!(ranked(&Query::new("doors"), &names), ["Door 3", "Fire door"]);
        for typed in ["firedoor", "fire_door", "door fire", "fi re door"] {
            assert_eq!(ranked(&Query::new(typed), &names), ["Fire door"], "{typed}");
        }
    }

    #[test]
    fn numbers_match_whole_and_typos_only_when_loose() {
        let names = ["Switch 104", "Switch 10", "Switch 1 0", "Teleporter"];
        assert_eq!(ranked(&Query::new("10"), &names), ["Switch 10"]);
        assert_eq!(ranked(&Query::new("swich 104"), &names), [""; 0]);
        assert_eq!(ranked(&Query::new("swich 104").loosened(), &names), ["Switch 104"]);
        assert_eq!(ranked(&Query::new("telpo").loosened(), &names), [""; 0]);
        assert_eq!(ranked(&Query::new("teelpo").loosened(), &names), ["Teleporter"]);
    }

    #[test]
    fn the_matched_letters_are_marked() {
        let marked = |typed, text| {
            let spans = Query::new(typed).marked(text, Tone::Plain).0.into_iter();
            String::from_iter(
                spans.map(|span| if span.tone == Tone::Strong { format!("*{}*", span.text) } else { span.text }),
            )
        };
        assert_eq!(marked("firedo", "The Fire door"), "The *Fire do*or");
        assert_eq!(marked("TÜR", "İ große Tür!"), "İ große *Tür*!");
    }
}
