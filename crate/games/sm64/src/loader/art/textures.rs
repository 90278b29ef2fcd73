//! The pixels of textures: in C arrays, or in the files that the build makes those arrays from.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::rc::Rc;

use image::{ImageFormat, ImageReader, Limits};
use levelscope_files::allowance::Allowance;
use levelscope_files::text;
use levelscope_level::Diagnostic;
use levelscope_level::slices::Progress;

use super::library::{Kind, Library};
use super::tiles::{Pointer, Texture};
use crate::limits;
use crate::loader::c::Source;
use crate::loader::rom::{self, ASSETS};
use crate::model::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Format {
    channels: Channels,
    pub bits: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Channels {
    Rgba,
    Indexed,
    GreyAlpha,
    Grey,
}

pub enum Texels {
    /// As they lie in the console's memory.
    Bytes(Vec<u8>),
    /// From a picture, row after row.
    Pixels(Vec<[u8; 4]>),
}

pub struct Image {
    /// The path of its PNG from the project's root, if the array includes one.
    pub asset: Option<String>,
    /// The bytes in an element of its array.
    element: usize,
    pub texels: Option<Texels>,
}

pub type Images = BTreeMap<Rc<str>, Image>;

impl Default for Format {
    fn default() -> Self {
        Self::of_palette(false)
    }
}

impl Format {
    /// From a `G_IM_FMT` and a `G_IM_SIZ`.
    pub fn new(format: usize, size: usize) -> Self {
        let bits = 4 << (size & 3);
        let channels = match format {
            3 => Channels::GreyAlpha,
            4 => Channels::Grey,
            _ if bits <= 8 => Channels::Indexed,
            _ => Channels::Rgba,
        };
        Self { channels, bits }
    }

    pub fn of_palette(is_grey: bool) -> Self {
        Self { channels: if is_grey { Channels::GreyAlpha } else { Channels::Rgba }, bits: 16 }
    }

    pub fn is_indexed(self) -> bool {
        self.channels == Channels::Indexed
    }

    pub fn is_grey(self) -> bool {
        matches!(self.channels, Channels::Grey | Channels::GreyAlpha)
    }

    /// The bits of the texel at an index.
    fn read(self, bytes: &[u8], index: usize) -> Option<u32> {
        let own = bytes.get(index * self.bits / 8..)?.get(..self.bits.div_ceil(8))?;
        let value = own.iter().fold(0, |value, &byte| value << 8 | u32::from(byte));
        Some(if self.bits == 4 { value >> (4 - index % 2 * 4) & 15 } else { value })
    }

    fn colour(self, value: u32) -> [u8; 4] {
        let field = |shift: usize, bits: usize| ((value >> shift & ((1 << bits) - 1)) * 255 / ((1 << bits) - 1)) as u8;
        let grey = |level: u8, alpha: u8| [level, level, level, alpha];
        match (self.channels, self.bits) {
            (Channels::Rgba, 32) => value.to_be_bytes(),
            (Channels::Rgba, _) => [field(11, 5), field(6, 5), field(1, 5), field(0, 1)],
            (Channels::GreyAlpha, 4) => grey(field(1, 3), field(0, 1)),
            (Channels::GreyAlpha, bits) => grey(field(bits / 2, bits / 2), field(0, bits / 2)),
            (_, bits) => [field(0, bits.min(8)); 4],
        }
    }
}

/// A texture's pixels, row after row. `None` if its image was not found.
pub fn decode(images: &Images, texture: &Texture) -> Option<Vec<[u8; 4]>> {
    let texel = |Pointer { symbol, offset }: &Pointer, format: Format, index: usize| {
        let image = images.get(symbol)?;
        let index = index + (offset & 0xF_FFFF) * image.element * 8 / format.bits;
        Some(match image.texels.as_ref()? {
            Texels::Bytes(bytes) => Err(format.read(bytes, index % (bytes.len() * 8 / format.bits).max(1))?),
            Texels::Pixels(pixels) => Ok(*pixels.get(index % pixels.len().max(1))?),
        })
    };
    let Texture { image, format, start, stride, size: [width, height], .. } = texture;
    let pixel = |index: usize| match texel(image, *format, start + index / width * stride + index % width)? {
        Ok([red, green, blue, _]) if format.channels == Channels::Grey => {
            Some([((u16::from(red) + u16::from(green) + u16::from(blue)) / 3) as u8; 4])
        }
        Ok(pixel) => Some(pixel),
        Err(value) => match &texture.palette {
            Some((palette, first, entries)) => {
                Some(texel(palette, *entries, first + value as usize)?.unwrap_or_else(|entry| entries.colour(entry)))
            }
            None => Some(format.colour(value)),
        },
    };
    (0..width * height).map(pixel).collect()
}

/// The images of these arrays. `None` while files are needed.
pub async fn read_all(
    library: &mut Library<'_, '_>,
    symbols: BTreeMap<Rc<str>, Place>,
    progress: &Progress,
) -> Option<Images> {
    let mut images = Images::new();
    for (symbol, place) in symbols {
        progress.pause().await;
        let Some(array) = library.find(&symbol, Kind::Model, &place) else { continue };
        let bits = library.source.bits_of_type(array.kind.as_deref().unwrap_or_default(), &array.name);
        let element = bits.unwrap_or(8) as usize / 8;
        let included = array.body.first().and_then(|first| first.quoted());
        let asset = included.map(|name| format!("{}.png", name.trim_end_matches(".inc.c").trim_end_matches(".pal")));
        let numbers = if asset.is_none() { library.numbers(&symbol, Kind::Model, &place) } else { None };
        let bytes = |number: &i64| number.to_be_bytes().into_iter().skip(8 - element);
        let texels = numbers.map(|numbers| Texels::Bytes(numbers.iter().flat_map(bytes).collect()));
        images.insert(symbol, Image { asset, element, texels });
    }
    let source = &mut library.source;
    let mut assets = Assets::new(source, &Vec::from_iter(images.values().filter_map(|image| image.asset.as_deref())));
    if source.is_waiting() {
        return None;
    }
    for image in images.values_mut() {
        progress.pause().await;
        if let Some(asset) = &image.asset {
            image.texels = assets.texels(source, asset);
        }
    }
    let lacking = images.values().filter(|image| image.texels.is_none()).filter_map(|image| image.asset.as_deref());
    let extracted = rom::extract(source.reader, &source.root, &Vec::from_iter(lacking), progress).await;
    for image in images.values_mut().filter(|image| image.texels.is_none()) {
        image.texels = image.asset.as_ref().and_then(|asset| extracted.get(asset)).cloned().map(Texels::Bytes);
    }
    (!source.is_waiting()).then_some(images)
}

/// Looks up the files that the build turns into arrays.
struct Assets {
    /// The text of [`ASSETS`], if the files in it have not been extracted.
    unextracted: String,
    pixels_left: Allowance,
}

impl Assets {
    /// Where files are not listed, each that is absent costs a request. So one from the ROM is tried for all of them.
    fn new(source: &mut Source<'_, '_>, wanted: &[&str]) -> Self {
        let pixels_left = Allowance::new(limits::SM64_TEXELS, "pixels in a level's textures");
        let mut assets = Self { unextracted: String::new(), pixels_left };
        let is_unsure = |file: &String| source.reader.spelling(file).is_none() && source.reader.may_have(file);
        if wanted.iter().map(|asset| source.in_project(asset)).any(|file| is_unsure(&file)) {
            let list = source.reader.borrowed_bytes(&source.in_project(ASSETS));
            assets.unextracted = list.map(text::decode).unwrap_or_default();
            let sample = wanted.iter().find(|asset| assets.is_unextracted(asset));
            if sample.is_some_and(|asset| source.reader.bytes(&source.in_project(asset)).is_ok()) {
                assets.unextracted.clear();
            }
        }
        assets
    }

    fn is_unextracted(&self, asset: &str) -> bool {
        self.unextracted.contains(&format!("\"{asset}\""))
    }

    /// The one place where a texture is looked up by its path from the root, as in `levels/bob/0.rgba16.png`.
    fn texels(&mut self, source: &mut Source<'_, '_>, asset: &str) -> Option<Texels> {
        let file = source.in_project(asset);
        let stray = source.strayed(asset).filter(|file| source.reader.spelling(file).is_some());
        let is_worth_asking = source.reader.spelling(&file).is_some() || !self.is_unextracted(asset);
        let png = stray.or(is_worth_asking.then_some(file)).and_then(|file| source.reader.bytes(&file).ok())?;
        if source.is_waiting() {
            return None;
        }
        let pixels = self.read_png(png).map_err(|cause| source.report(Diagnostic::warning(asset, cause)));
        pixels.ok().map(Texels::Pixels)
    }

    fn read_png(&mut self, bytes: &[u8]) -> Result<Vec<[u8; 4]>, String> {
        let mut most = Limits::default();
        [most.max_image_width, most.max_image_height] = [Some(limits::SM64_TEXTURE_SIDE as u32); 2];
        let mut reader = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
        reader.limits(most);
        let size = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png).into_dimensions();
        self.pixels_left.spend(size.map_or(0, |(width, height)| u64::from(width) * u64::from(height)))?;
        let picture = reader.decode().map_err(|error| format!("it cannot be read as a texture: {error}"))?;
        Ok(picture.into_rgba8().as_chunks().0.to_vec())
    }
}
