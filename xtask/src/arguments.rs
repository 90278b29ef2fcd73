//! The command line.

use crate::versions::Policy;
use crate::Result;

pub const USAGE: &str = "\
Usage: cargo xtask TASK

  serve [--port N] [--dev]      Build the page and serve it on 127.0.0.1
  build [--dev] [--pinned]      Build the page into web/dist
  dist [--pinned]               Build the site into dist/site, and the npm tarball into dist
  test [--pinned]               Run every linter and test
  regenerate                    Rewrite the generated files and the snapshots
  pictures [--dev]              Take the manual's pictures of the page again
  bench [--pinned]              Measure the speed, memory and download size
  fuzz [TARGET] [--seconds N]   Fuzz one target or all, for 600 s each

--dev compiles the WebAssembly sooner, into a larger and slower module.
--pinned builds the module and lints with exactly the tools of pkg-config/tools.env, and makes lints fatal.";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Dev,
    Release,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Task {
    Build { profile: Profile, policy: Policy },
    Serve { profile: Profile, port: Option<u16> },
    Dist(Policy),
    Test(Policy),
    Regenerate,
    Pictures { profile: Profile },
    Bench(Policy),
    Fuzz { target: Option<String>, seconds: u32 },
    Help,
}

impl Task {
    pub fn parse(mut arguments: impl Iterator<Item = String>) -> Result<Self> {
        let mut task = match arguments.next().as_deref() {
            Some("build") => Self::Build { profile: Profile::Release, policy: Policy::Compatible },
            Some("serve") => Self::Serve { profile: Profile::Release, port: None },
            Some("dist") => Self::Dist(Policy::Compatible),
            Some("test") => Self::Test(Policy::Compatible),
            Some("regenerate") => Self::Regenerate,
            Some("pictures") => Self::Pictures { profile: Profile::Release },
            Some("bench") => Self::Bench(Policy::Compatible),
            Some("fuzz") => Self::Fuzz { target: None, seconds: 600 },
            Some("help" | "--help" | "-h") | None => Self::Help,
            Some(other) => return Err(format!("there is no task `{other}`")),
        };
        while let Some(argument) = arguments.next() {
            match (argument.as_str(), &mut task) {
                ("--help" | "-h", _) => return Ok(Self::Help),
                ("--dev", Self::Build { profile, .. } | Self::Serve { profile, .. } | Self::Pictures { profile }) => {
                    *profile = Profile::Dev
                }
                (
                    "--pinned",
                    Self::Build { policy, .. } | Self::Dist(policy) | Self::Test(policy) | Self::Bench(policy),
                ) => *policy = Policy::Pinned,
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
        assert_eq!(parse("build --pinned"), Ok(Task::Build { profile: Profile::Release, policy: Policy::Pinned }));
        assert_eq!(parse(""), Ok(Task::Help));
    }

    #[test]
    fn mistakes_are_refused() {
        for line in ["deploy", "test --dev", "build --port 80", "serve --port", "serve --port 70000"] {
            assert!(parse(line).is_err(), "{line}");
        }
    }
}
