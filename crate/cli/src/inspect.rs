//! `levelscope inspect`.

use levelscope_scene::Detail;
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::input::{Input, Source};
use crate::terminal::{print_json, print_lines};

const ORIGIN: &str = "origin";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Print everything as one JSON object, not a summary
    #[arg(long)]
    json: bool,
    /// Add the name and the decoded subtype of each Sonic object, and count how many have them
    #[arg(long)]
    definitions: bool,
    /// Read the art of a Super Mario 64 level too, report its problems, and count its triangles and textures
    #[arg(long)]
    art: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut input = Input::open(&arguments.source)?;
    let level = arguments.source.level.as_deref();
    let project = if level.is_none() && input.single_file().is_none() { input.project()? } else { None };
    if let Some(mut project) = project {
        project[ORIGIN] = origin(&input, None);
        let names = project["levels"].as_array().into_iter().flatten().filter_map(Value::as_str);
        return Ok(if arguments.json { print_json(&project) } else { print_lines(names) }?);
    }
    let names = if level.is_none() && !input.is_level_script() { input.level_names()? } else { Vec::new() };
    if !names.is_empty() {
        return Ok(if arguments.json {
            print_json(&json!({ "levels": names, ORIGIN: origin(&input, None) }))
        } else {
            print_lines(names)
        }?);
    }
    let report = level_report(&mut input, arguments)?;
    Ok(if arguments.json { print_json(&report) } else { print_lines(summary(&report, "")) }?)
}

fn level_report(input: &mut Input, arguments: &Arguments) -> Result<Value, Failure> {
    let (mut level, source) = input.level_and_source(arguments.source.level.as_deref())?;
    input.define(&mut level, if arguments.definitions { Detail::Everything } else { Detail::Texts })?;
    if arguments.art {
        input.add_art(&level)?;
    }
    let mut report = if arguments.definitions { level.dump_with_meanings() } else { level.dump() };
    report[ORIGIN] = origin(input, Some(&source.file));
    Ok(report)
}

/// The map or project file that was taken, and its commit and branch if they are known.
fn origin(input: &Input, file: Option<&str>) -> Value {
    let mut origin = json!(input.revision(file).unwrap_or_default());
    file.into_iter().for_each(|file| origin["file"] = file.into());
    origin
}

/// A line for each member, with lists counted and not spelled out.
fn summary(report: &Value, indent: &str) -> Vec<String> {
    let lines = |(name, value): (&String, &Value)| match value {
        Value::Array(list) => vec![format!("{indent}{name}: {} entries", list.len())],
        Value::Object(members) if members.len() > 20 => vec![format!("{indent}{name}: {} entries", members.len())],
        Value::Object(_) => [vec![format!("{indent}{name}:")], summary(value, &format!("{indent}  "))].concat(),
        _ => vec![format!("{indent}{name}: {value}")],
    };
    report.as_object().into_iter().flatten().flat_map(lines).collect()
}
