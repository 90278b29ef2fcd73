//! Integer expressions, as assemblers, C# one-liners and our own table write them.

use crate::limits;

type Operation = fn(i32, i32) -> Option<i32>;

/// Binary operators with C's precedence. Each comes before any operator that is a prefix of it.
const OPERATORS: [(&str, u8, Operation); 15] = [
    ("<<", 5, |a, b| a.checked_shl(b.try_into().ok()?)),
    (">>", 5, |a, b| a.checked_shr(b.try_into().ok()?)),
    ("<=", 4, |a, b| Some((a <= b).into())),
    (">=", 4, |a, b| Some((a >= b).into())),
    ("==", 3, |a, b| Some((a == b).into())),
    ("!=", 3, |a, b| Some((a != b).into())),
    ("<", 4, |a, b| Some((a < b).into())),
    (">", 4, |a, b| Some((a > b).into())),
    ("*", 7, i32::checked_mul),
    ("/", 7, i32::checked_div),
    ("%", 7, i32::checked_rem),
    ("+", 6, i32::checked_add),
    ("-", 6, i32::checked_sub),
    ("&", 2, |a, b| Some(a & b)),
    ("|", 1, |a, b| Some(a | b)),
];

/// `None` if the text is no expression, uses an unknown name, or overflows. `x[a,b,c]` is the item numbered `x`.
pub fn evaluate(text: &str, names: &dyn Fn(&str) -> Option<i32>) -> Option<i32> {
    let mut parser = Parser { rest: text, names };
    let value = parser.operations(0, 0)?;
    parser.rest.trim().is_empty().then_some(value)
}

struct Parser<'a> {
    rest: &'a str,
    names: &'a dyn Fn(&str) -> Option<i32>,
}

impl Parser<'_> {
    fn take(&mut self, symbol: &str) -> bool {
        self.rest.trim_start().strip_prefix(symbol).map(|rest| self.rest = rest).is_some()
    }

    /// Parses operators for as long as their precedence is higher than `above`.
    fn operations(&mut self, above: u8, depth: usize) -> Option<i32> {
        let mut value = self.operand(depth)?;
        loop {
            let rest = self.rest.trim_start();
            match OPERATORS.iter().find(|(symbol, ..)| rest.starts_with(symbol)) {
                Some(&(symbol, precedence, apply)) if precedence > above => {
                    self.take(symbol);
                    value = apply(value, self.operations(precedence, depth + 1)?)?;
                }
                _ => return Some(value),
            }
        }
    }

    fn operand(&mut self, depth: usize) -> Option<i32> {
        if depth > limits::EXPRESSION_DEPTH {
            return None;
        }
        if self.take("-") {
            return self.operand(depth + 1)?.checked_neg();
        }
        let value =
            if self.take("(") { self.operations(0, depth + 1).filter(|_| self.take(")")) } else { self.word() }?;
        if self.take("[") { self.item(value, depth) } else { Some(value) }
    }

    fn item(&mut self, wanted: i32, depth: usize) -> Option<i32> {
        let mut found = None;
        for number in 0.. {
            let item = self.operations(0, depth + 1)?;
            found = found.or((number == wanted).then_some(item));
            if !self.take(",") {
                break;
            }
        }
        found.filter(|_| self.take("]"))
    }

    fn word(&mut self) -> Option<i32> {
        let radix = [("$", 16), ("0x", 16), ("%", 2)].into_iter().find(|(prefix, _)| self.take(prefix));
        let text = self.rest.trim_start();
        let length = text.find(|letter: char| !letter.is_alphanumeric() && !"_.@".contains(letter));
        let (word, rest) = text.split_at(length.unwrap_or(text.len()));
        self.rest = rest;
        match radix {
            Some((_, radix)) => u32::from_str_radix(word, radix).ok().map(u32::cast_signed),
            None => word.parse().ok().or_else(|| (self.names)(word)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(text: &str) -> Option<i32> {
        evaluate(text, &|name| (name == "obj.SubType").then_some(0x25))
    }

    #[test]
    fn every_dialect_is_read() {
        assert_eq!(value("((obj.SubType & 0x30) >> 4) + 1"), Some(3));
        assert_eq!(value("-$10+%101*2-1"), Some(-7));
        assert_eq!(value("(obj.SubType&3)[7,-8,9]*2"), Some(-16));
        assert_eq!(value("1<<2+1==8"), Some(1));
    }

    #[test]
    fn what_has_no_value_is_refused() {
        for text in ["", "1/0", "$7FFFFFFF+1", "1<<40", "other", "(1", "1 2", "3[1,2]", &"(".repeat(100_000)] {
            assert_eq!(value(text), None, "{text}");
        }
    }
}
