//! `levelscope render`.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use levelscope_level::terrain::Frame;
use levelscope_viewer::{ANIMATED, Command, Detail, PictureFormat, Viewer};

use crate::failure::Failure;
use crate::input::{Input, Source};
use crate::progress;

/// Small enough to stay in the processor's cache, and large enough for few writes.
const BUFFER_BYTES: usize = 1 << 17;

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
    #[arg(long, value_enum, default_value_t = Format::Png)]
    format: Format,
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Png,
    /// Unlike a PNG, it has the labels
    Svg,
    /// Row by row: one layer of a Sonic level at a byte a pixel, or the tiles of a Tiled map in RGBA
    Raw,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    // A terminal would obey whatever the level's pixels happen to spell.
    if arguments.output == Path::new("-") && !matches!(arguments.format, Format::Svg) && io::stdout().is_terminal() {
        return Err(io::Error::other("a terminal cannot show this format; name a file with -o, or use a pipe").into());
    }
    let mut input = Input::open(&arguments.source)?;
    let mut level = input.level(arguments.source.level.as_deref())?;
    let format = match arguments.format {
        Format::Png => PictureFormat::Png,
        Format::Svg => PictureFormat::Svg,
        Format::Raw => {
            let frame = if arguments.is_static { Frame::Stored } else { Frame::Animated };
            let plane = level.raw_plane(&arguments.layer, frame)?;
            return write_to(&arguments.output, |out| plane.write(out));
        }
    };
    if let Some(detail) = Detail::for_layers(&arguments.layer) {
        input.define(&mut level, detail)?;
    }
    let mut viewer = Viewer::offscreen(level);
    if !arguments.layer.is_empty() {
        viewer.show_only(&arguments.layer)?;
    }
    for (key, value) in &arguments.option {
        viewer.apply(Command::set_option(key, value));
    }
    if arguments.is_static {
        viewer.apply(Command::set_option(ANIMATED, false));
    }
    let spinner = progress::spinner("Drawing");
    let file = viewer.level_picture(format)?;
    drop(spinner);
    write_to(&arguments.output, |out| out.write_all(&file))
}

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(key, value)| (key.to_owned(), value.to_owned())).ok_or("write it as KEY=VALUE")
}

fn write_to(path: &Path, write: impl FnOnce(&mut BufWriter<&mut dyn Write>) -> io::Result<()>) -> Result<(), Failure> {
    let buffered = |out: &mut dyn Write| {
        let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
        write(&mut out).and_then(|()| out.flush())
    };
    if path == Path::new("-") {
        return Ok(buffered(&mut io::stdout().lock())?);
    }
    let named = |error: io::Error| io::Error::new(error.kind(), format!("{}: {error}", path.display()));
    Ok(File::create(path).and_then(|mut file| buffered(&mut file)).map_err(named)?)
}
