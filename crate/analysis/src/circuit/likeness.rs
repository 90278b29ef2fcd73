//! Whether one channel may have been typed for another.

use levelscope_level::spelling::likeliest;

use super::Circuit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typo {
    OffByOne,
    WrongDigit,
    /// Two digits side by side have changed places.
    Swap,
    /// A digit is left out, or one is added.
    Length,
    /// A misspelling, in a channel that is named by a word.
    Spelling,
}

impl Circuit {
    /// Classifies the typo, if any. Named channels are compared by word, since their numbers are generated.
    pub(crate) fn typo(&self, typed: u16, meant: u16) -> Option<Typo> {
        match (self.names.word(typed), self.names.word(meant)) {
            (None, None) => typo_of_number(typed, meant),
            _ => likeliest(&self.names.title(typed), [&*self.names.title(meant)]).map(|_| Typo::Spelling),
        }
    }
}

fn typo_of_number(typed: u16, meant: u16) -> Option<Typo> {
    const PLACES: [u16; 4] = [1000, 100, 10, 1];
    let digit = |number: u16, place: u16| number / place % 10;
    let shortens = |long: u16, short| {
        PLACES.into_iter().any(|place| place <= long && long / place / 10 * place + long % place == short)
    };
    let differing: Vec<u16> = PLACES.into_iter().filter(|&place| digit(typed, place) != digit(meant, place)).collect();
    match differing[..] {
        _ if typed == 0 || meant == 0 => None,
        _ if typed.abs_diff(meant) == 1 => Some(Typo::OffByOne),
        _ if shortens(typed, meant) || shortens(meant, typed) => Some(Typo::Length),
        [_] => Some(Typo::WrongDigit),
        [high, low] if high == 10 * low => {
            let is_swap = digit(typed, high) == digit(meant, low) && digit(typed, low) == digit(meant, high);
            is_swap.then_some(Typo::Swap)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::Typo::*;
    use super::typo_of_number;

    #[test]
    fn slips_of_the_finger_are_told_apart() {
        let typos = [140, 204, 103, 14, 1004].map(|typed| typo_of_number(typed, 104));
        assert_eq!(typos, [Swap, WrongDigit, OffByOne, Length, Length].map(Some));
        assert_eq!(typo_of_number(109, 110), Some(OffByOne));
        assert_eq!([104, 215, 131, 401, 0].map(|typed| typo_of_number(typed, 104)), [None; 5]);
    }
}
