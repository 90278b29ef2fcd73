//! Finds each tool, and fetches it if it is missing.

pub mod browser;
pub mod node;
pub mod rust;
pub mod wasm_tools;

use crate::Result;
use crate::process::announce;

/// Tries each way of getting `what` until one works. If none does, the error lists why, and ends with `advice`.
fn first_that_works<T>(what: &str, ways: &[&dyn Fn() -> Result<T>], advice: &str) -> Result<T> {
    let mut causes = String::new();
    for way in ways {
        match way() {
            Ok(found) => return Ok(found),
            Err(cause) => {
                announce(&format!("That did not provide {what}: {cause}"));
                causes += &format!("\n  - {cause}");
            }
        }
    }
    Err(format!("could not get {what}:{causes}\n{advice}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn later_ways_are_tried_only_after_a_failure() {
        assert_eq!(first_that_works("a tool", &[&|| Err("offline".into()), &|| Ok(2), &|| Ok(3)], ""), Ok(2));
    }

    #[test]
    fn the_error_gives_every_cause_and_what_to_do() {
        let outcome: Result =
            first_that_works("a tool", &[&|| Err("one".into()), &|| Err("two".into())], "Install it.");
        assert_eq!(outcome.unwrap_err(), "could not get a tool:\n  - one\n  - two\nInstall it.");
    }
}
