//! Where the engine does not do what the modern-features document says.

use levelscope_level::Row;

#[derive(Clone, Copy, Debug)]
pub struct Difference {
    /// What the engine does, in a sentence or two.
    pub text: &'static str,
    /// Whether an object with these fields would behave otherwise if the document were right.
    pub affects: fn(Row<'_>) -> bool,
}

pub(super) const fn always(text: &'static str) -> Difference {
    Difference { text, affects: |_| true }
}

/// A difference that only the reference lists, since no working map can depend on it.
pub(super) const fn remark(text: &'static str) -> Difference {
    Difference { text, affects: |_| false }
}

pub(super) const fn only_if(affects: fn(Row<'_>) -> bool, text: &'static str) -> Difference {
    Difference { text, affects }
}
