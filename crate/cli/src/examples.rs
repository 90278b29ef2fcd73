//! What `--help` shows after the flags. The tests run every line, on levels of these names.

pub const ALL: &str = "\
Examples:
  levelscope check vault.map
  levelscope render vault.map -o vault.png
  levelscope route vault.map --goal exit

Each command has more: levelscope help COMMAND
Exit status: 0 done, 1 the answer is no, 2 bad usage or unreadable input";

pub const INSPECT: &str = r#"Examples:
  levelscope inspect vault.map
  levelscope inspect my-hack
  levelscope inspect my-hack --level "Meadow Zone Act 1" --json"#;

pub const RENDER: &str = r#"Examples:
  levelscope render vault.map -o vault.svg
  levelscope render my-hack --level "Meadow Zone Act 1" --layer fg,solid1 -o meadow.png"#;

pub const TRACE: &str = "\
Examples:
  levelscope trace vault.map --scenarios tests.json
  levelscope trace vault.map --scenarios tests.json --summary --difficulty 4";

pub const ROUTE: &str = "\
A route acts on objects wherever they are. For the way that a player walks, see `levelscope walkthrough`.

Examples:
  levelscope route vault.map --goal exit
  levelscope route vault.map --goal sector:1=1 --json";

pub const WALKTHROUGH: &str = "\
The exit status is 1 if no way was found, or if there is a trap.

Examples:
  levelscope walkthrough mill.map
  levelscope walkthrough mill.map --goal secrets --json";

pub const WHY: &str = "\
Examples:
  levelscope why vault.map --object sector:1
  levelscope why vault.map --object sector:1 --scenarios tests.json";

pub const PROBE: &str = r#"Example:
  levelscope probe my-hack --level "Meadow Zone Act 1" --script keys.json"#;

pub const DIFF: &str = "\
Examples:
  levelscope diff old.map vault.map
  levelscope diff old.map vault.map --scenarios tests.json --json";

pub const CHECK: &str = "\
Examples:
  levelscope check vault.map my-hack
  levelscope check vault.map --json";
