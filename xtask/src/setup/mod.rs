//! Finds each tool, and fetches it if it is missing or its version will not do.

pub mod browser;
mod conda;
pub mod node;
pub mod rust;
mod tool;
pub mod wasm_tools;

use crate::process::announce;
use crate::Result;

type Way<'a, T> = Box<dyn Fn() -> Result<T> + 'a>;

/// Tries each way of getting `what` until one works. If none does, the error lists why, and ends with `advice`.
fn first_that_works<T>(what: &str, ways: &[Way<'_, T>], advice: &str) -> Result<T> {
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
        let ways: [Way<'_, u8>; 3] = [Box::new(|| Err("offline".into())), Box::new(|| Ok(2)), Box::new(|| Ok(3))];
        assert_eq!(first_that_works("a tool", &ways, ""), Ok(2));
    }

    #[test]
    fn the_error_gives_every_cause_and_what_to_do() {
        let outcome: Result = first_that_works(
            "a tool",
            &[Box::new(|| Err("one".into())), Box::new(|| Err("two".into()))],
            "Install it.",
        );
        assert_eq!(outcome.unwrap_err(), "could not get a tool:\n  - one\n  - two\nInstall it.");
    }
}
