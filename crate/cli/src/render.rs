//! `levelscope render`.

use std::io;
use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use clap::ValueEnum;
use levelscope_common::terrain::settings::ANIMATED;
use levelscope_level::Diagnostic;
use levelscope_level::terrain::Frame;
use levelscope_scene::Detail;
use levelscope_viewer::{PictureFormat, Viewer};

use crate::failure::Failure;
use crate::input::{Input, Source};
use crate::{output, progress};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The layers to draw, such as fg, bg, tiles, solid1 or solid2 [default: those that the page shows at first]
    #[arg(long, value_delimiter = ',')]
    layer: Vec<String>,
    /// Leave animated art out
    #[arg(long = "static")]
    is_static: bool,
    /// Set an option of the view, such as priority=high
    #[arg(long, value_name = "KEY=VALUE", value_parser = key_and_value)]
    option: Vec<(String, String)>,
    /// [default: by the extension of FILE, or png if it has none]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Png,
    /// Its shapes and text stay sharp at any size
    Svg,
    /// Row by row: one layer of a Sonic level at a byte a pixel, or the tiles of a Tiled map in RGBA
    Raw,
}

impl Arguments {
    fn format(&self) -> Result<Format, Diagnostic> {
        let refuse = |message: &str| Err(Diagnostic::error(&self.output.to_string_lossy(), message));
        // `Path::extension` finds none in “.svg”.
        let name = self.output.file_name().unwrap_or_default().to_string_lossy();
        let named = name.rsplit_once('.').map(|(_, extension)| Format::from_str(extension, true).ok());
        match (self.format, named) {
            (Some(given), Some(Some(named))) if given != named => {
                refuse("its extension names another format than --format")
            }
            (Some(format), _) | (None, Some(Some(format))) => Ok(format),
            (None, Some(None)) => refuse("its extension names no format; use .png, .svg or .raw, or give --format"),
            (None, None) => Ok(Format::Png),
        }
    }

    /// An error about the level that the user named.
    fn misfit(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(&self.source.path.to_string_lossy(), message)
    }
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut input = Input::open(&arguments.source)?;
    let mut level = input.level(arguments.source.level.as_deref())?;
    let format = arguments.format();
    if format != Ok(Format::Raw) {
        let detail = if arguments.layer.is_empty() { Detail::Everything } else { Detail::Layers(&arguments.layer) };
        input.define(&mut level, detail)?;
        if arguments.layer.is_empty() || arguments.layer.iter().any(|layer| layer == "art") {
            input.add_art(&level)?;
        }
    }
    output::refuse_if_among(&arguments.output, input.files_read())?;
    let format = format?;
    // A terminal could take the raw bytes for control sequences.
    if output::is_standard(&arguments.output) && format != Format::Svg && io::stdout().is_terminal() {
        return Err(io::Error::other("a terminal cannot show this format; name a file with -o, or use a pipe").into());
    }
    let format = match format {
        Format::Png => PictureFormat::Png,
        Format::Svg => PictureFormat::Svg,
        Format::Raw if !arguments.option.is_empty() => {
            return Err(arguments.misfit("the raw format takes no --option").into());
        }
        Format::Raw => {
            let frame = if arguments.is_static { Frame::Stored } else { Frame::Animated };
            let plane = level.raw_image(&arguments.layer, frame);
            let plane =
                plane.ok_or_else(|| arguments.misfit("the raw format is only for levels that are made of tiles"))??;
            return Ok(output::write(&arguments.output, |out| plane.write(out))?);
        }
    };
    let mut viewer = Viewer::offscreen(level);
    if !arguments.layer.is_empty() {
        viewer.show_only(&arguments.layer).map_err(|problem| arguments.misfit(problem))?;
    }
    viewer.set_options(&arguments.option).map_err(|problem| arguments.misfit(problem))?;
    if arguments.is_static {
        viewer.apply(ANIMATED.set(false));
    }
    let spinner = progress::spinner("Drawing");
    let file = viewer.level_picture(format)?;
    drop(spinner);
    Ok(output::write(&arguments.output, |out| out.write_all(&file))?)
}

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(key, value)| (key.to_owned(), value.to_owned())).ok_or("write it as KEY=VALUE")
}
