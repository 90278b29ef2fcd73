//! The command line.

use crate::Result;

pub const USAGE: &str = "\
Usage: cargo xtask TASK

  serve [--port N] [--dev]   Build the page and serve it on 127.0.0.1
  build [--dev]              Build the page into web/dist
  dist                       Build the site into dist/site, and the npm tarball into dist
  test                       Run every linter and test
  bench                      Measure the speed, memory and download size
  fuzz [TARGET] [--seconds N]   Fuzz one target or all, for 600 s each

--dev compiles the WebAssembly sooner, into a larger and slower module.";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Dev,
    Release,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Task {
    Build { profile: Profile },
    Serve { profile: Profile, port: Option<u16> },
    Dist,
    Test,
    Bench,
    Fuzz { target: Option<String>, seconds: u32 },
    Help,
}

impl Task {
    pub fn parse(mut arguments: impl Iterator<Item = String>) -> Result<Self> {
        let mut task = match arguments.next().as_deref() {
            Some("build") => Self::Build { profile: Profile::Release },
            Some("serve") => Self::Serve { profile: Profile::Release, port: None },
            Some("dist") => Self::Dist,
            Some("test") => Self::Test,
            Some("bench") => Self::Bench,
            Some("fuzz") => Self::Fuzz { target: None, seconds: 600 },
            Some("help" | "--help" | "-h") | None => Self::Help,
            Some(other) => return Err(format!("there is no task `{other}`")),
        };
        while let Some(argument) = arguments.next() {
            match (argument.as_str(), &mut task) {
                ("--help" | "-h", _) => return Ok(Self::Help),
                ("--dev", Self::Build { profile } | Self::Serve { profile, .. }) => *profile = Profile::Dev,
                ("--port", Self::Serve { port, .. }) => {
                    let number = arguments.next().and_then(|text| text.parse().ok());
                    *port = Some(number.ok_or("--port takes a number up to 65535")?);
                }
                ("--seconds", Self::Fuzz { seconds, .. }) => {
                    *seconds = arguments.next().and_then(|text| text.parse().ok()).ok_or("--seconds takes a number")?;
                }
                (name, Self::Fuzz { target: target @ None, .. }) => *target = Some(name.to_owned()),
                _ => return Err(format!("this task does not take `{argument}`")),
            }
        }
        Ok(task)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Task> {
        Task::parse(line.split_whitespace().map(String::from))
    }

    #[test]
    fn options_apply_to_their_task() {
        assert_eq!(parse("serve --port 8080 --dev"), Ok(Task::Serve { profile: Profile::Dev, port: Some(8080) }));
        assert_eq!(parse("build"), Ok(Task::Build { profile: Profile::Release }));
        assert_eq!(parse(""), Ok(Task::Help));
    }

    #[test]
    fn mistakes_are_refused() {
        for line in ["deploy", "test --dev", "build --port 80", "serve --port", "serve --port 70000"] {
            assert!(parse(line).is_err(), "{line}");
        }
    }
}
