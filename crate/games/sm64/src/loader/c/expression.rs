//! Constant expressions, once their macros are expanded.

use super::lexer::{Token, closing};
use crate::limits;

/// Binary operators, from the lowest precedence to the highest.
const OPERATORS: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", ">", "<=", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

/// The size of a built-in type.
pub fn bits(name: &str) -> Option<u32> {
    Some(match name {
        "s8" | "u8" | "char" | "int8_t" | "uint8_t" => 8,
        "s16" | "u16" | "short" | "int16_t" | "uint16_t" => 16,
        "s32" | "u32" | "int" | "long" | "unsigned" | "signed" | "int32_t" | "uint32_t" | "uintptr_t" => 32,
        "f32" | "float" => 32,
        "s64" | "u64" | "f64" | "double" => 64,
        _ => return None,
    })
}

pub enum Fault {
    Unknown(Token),
    Malformed,
    TooDeep,
    DividesByZero,
}

#[derive(Clone, Copy)]
enum Number {
    Int(i64),
    Float(f64),
}

impl Number {
    fn int(self) -> i64 {
        match self {
            Self::Int(value) => value,
            Self::Float(value) => value as i64,
        }
    }

    fn float(self) -> f64 {
        match self {
            Self::Int(value) => value as f64,
            Self::Float(value) => value,
        }
    }
}

/// The result is truncated to an integer, as when C stores the value in a level's data.
pub fn evaluate(tokens: &[Token], constant: &dyn Fn(&Token) -> Option<i64>) -> Result<i64, Fault> {
    let mut parser = Parser { rest: tokens, constant, depth: 0 };
    let value = parser.choice()?;
    if parser.rest.is_empty() { Ok(value.int()) } else { Err(Fault::Malformed) }
}

struct Parser<'a> {
    rest: &'a [Token],
    constant: &'a dyn Fn(&Token) -> Option<i64>,
    depth: usize,
}

impl Parser<'_> {
    fn take(&mut self, text: &str) -> bool {
        self.rest.first().is_some_and(|next| next.is(text)) && self.rest.split_off_first().is_some()
    }

    fn nested(&mut self, part: fn(&mut Self) -> Result<Number, Fault>) -> Result<Number, Fault> {
        self.depth += 1;
        let value = if self.depth > limits::C_EXPRESSION_DEPTH { Err(Fault::TooDeep) } else { part(self) };
        self.depth -= 1;
        value
    }

    fn choice(&mut self) -> Result<Number, Fault> {
        let test = self.chain(0)?;
        if !self.take("?") {
            return Ok(test);
        }
        let yes = self.nested(Self::choice)?;
        let no = if self.take(":") { self.nested(Self::choice)? } else { return Err(Fault::Malformed) };
        Ok(if test.float() != 0.0 { yes } else { no })
    }

    fn chain(&mut self, loosest: usize) -> Result<Number, Fault> {
        let mut left = self.nested(Self::operand)?;
        while let Some((operator, rest)) = self.rest.split_first() {
            let binding = OPERATORS.iter().position(|level| level.contains(&&*operator.text));
            let Some(binding) = binding.filter(|&binding| binding >= loosest) else { break };
            self.rest = rest;
            left = apply(&operator.text, left, self.chain(binding + 1)?)?;
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Number, Fault> {
        let all = self.rest;
        let first = self.rest.split_off_first().ok_or(Fault::Malformed)?;
        match &*first.text {
            "+" => self.nested(Self::operand),
            "-" => apply("-", Number::Int(0), self.nested(Self::operand)?),
            "~" => Ok(Number::Int(!self.nested(Self::operand)?.int())),
            "!" => apply("==", Number::Int(0), self.nested(Self::operand)?),
            "(" if all.get(1).is_some_and(|word| bits(&word.text).is_some()) => {
                let end = closing(all, 0).ok_or(Fault::Malformed)?;
                self.rest = &all[end + 1..];
                Ok(cast(&all[1].text, self.nested(Self::operand)?))
            }
            "(" => self.choice().and_then(|value| if self.take(")") { Ok(value) } else { Err(Fault::Malformed) }),
            _ if first.is_name() => {
                (self.constant)(first).map(Number::Int).ok_or_else(|| Fault::Unknown(first.clone()))
            }
            text => literal(text).ok_or(Fault::Malformed),
        }
    }
}

fn literal(text: &str) -> Option<Number> {
    let text = text.to_ascii_lowercase();
    let whole = text.trim_end_matches(['u', 'l']);
    let (digits, radix) = match whole.split_at_checked(2) {
        Some(("0x", digits)) => (digits, 16),
        Some(("0b", digits)) => (digits, 2),
        _ if text.contains(['.', 'e']) => return text.trim_end_matches('f').parse().ok().map(Number::Float),
        _ => (whole, if whole.starts_with('0') { 8 } else { 10 }),
    };
    u64::from_str_radix(digits, radix).ok().map(|value| Number::Int(value as i64))
}

fn cast(to: &str, value: Number) -> Number {
    let whole = value.int();
    Number::Int(match to {
        "f32" | "f64" | "float" | "double" => return Number::Float(value.float()),
        "s8" | "char" => (whole as i8).into(),
        "u8" => (whole as u8).into(),
        "s16" | "short" | "int16_t" => (whole as i16).into(),
        "u16" => (whole as u16).into(),
        "s32" | "int" => (whole as i32).into(),
        "u32" => (whole as u32).into(),
        _ => whole,
    })
}

fn apply(operator: &str, left: Number, right: Number) -> Result<Number, Fault> {
    let (a, b, x, y) = (left.int(), right.int(), left.float(), right.float());
    let is_whole = matches!((left, right), (Number::Int(_), Number::Int(_)));
    Ok(Number::Int(match operator {
        "+" if !is_whole => return Ok(Number::Float(x + y)),
        "-" if !is_whole => return Ok(Number::Float(x - y)),
        "*" if !is_whole => return Ok(Number::Float(x * y)),
        "/" if !is_whole => return Ok(Number::Float(x / y)),
        "/" | "%" if b == 0 => return Err(Fault::DividesByZero),
        "+" => a.wrapping_add(b),
        "-" => a.wrapping_sub(b),
        "*" => a.wrapping_mul(b),
        "/" => a.wrapping_div(b),
        "%" => a.wrapping_rem(b),
        "<<" => a.wrapping_shl(b as u32),
        ">>" => a.wrapping_shr(b as u32),
        "&" => a & b,
        "|" => a | b,
        "^" => a ^ b,
        "&&" => (x != 0.0 && y != 0.0).into(),
        "||" => (x != 0.0 || y != 0.0).into(),
        "==" => (x == y).into(),
        "!=" => (x != y).into(),
        "<" => (x < y).into(),
        ">" => (x > y).into(),
        "<=" => (x <= y).into(),
        _ => (x >= y).into(),
    }))
}
