//! Enforcing the limits, and the messages for a file that exceeds them.

/// How much more of something a level may ask for.
pub struct Allowance {
    left: usize,
    limit: usize,
    what: &'static str,
}

impl Allowance {
    pub fn new(limit: usize, what: &'static str) -> Self {
        Self { left: limit, limit, what }
    }

    pub fn spend(&mut self, amount: impl TryInto<usize>) -> Result<(), String> {
        let left = amount.try_into().ok().and_then(|amount| self.left.checked_sub(amount));
        self.left = left.ok_or_else(|| format!("it is left out: {}", past(self.limit, self.what)))?;
        Ok(())
    }
}

pub fn past(limit: usize, what: &str) -> String {
    format!("the limit is {limit} {what}")
}

pub fn only_first(limit: usize, what: &str) -> String {
    format!("only the first {limit} {what} are read")
}

pub fn too_large(limit: usize) -> String {
    let (number, unit) = if limit < 1 << 20 { (limit >> 10, "KB") } else { (limit >> 20, "MB") };
    format!("the file is larger than the limit of {number} {unit}")
}
