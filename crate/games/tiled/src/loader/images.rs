//! The pictures of tilesets and image layers.

use std::io::Cursor;
use std::rc::Rc;

use levelscope_files::allowance::Allowance;
use levelscope_level::Diagnostic;

use super::element::Element;
use super::{Loader, data};
use crate::model::{Image, Rgba};

impl Loader<'_, '_> {
    /// What an `image` element names or holds.
    pub(super) fn image(&mut self, element: Element<'_, '_>) -> Option<Rc<Image>> {
        let transparent = element.colour("trans").map(|[red, green, blue, _]| [red, green, blue]);
        let Some(file) = element.path("source") else {
            let bytes = data::base64_content(element.child("data")?);
            let image = bytes.and_then(|bytes| decode(element.file, &bytes, transparent, &mut self.left.image_pixels));
            return self.or_report(element, image);
        };
        let key = (file.to_lowercase(), transparent);
        if let Some(known) = self.images.get(&key) {
            return known.clone();
        }
        let image = self.named_file(&file).and_then(|bytes| {
            let image = decode(&file, bytes, transparent, &mut self.left.image_pixels);
            image.map_err(|cause| self.report(|| Diagnostic::error(&file, cause))).ok()
        });
        self.images.insert(key, image.clone());
        image
    }
}

fn decode(file: &str, bytes: &[u8], transparent: Option<[u8; 3]>, left: &mut Allowance) -> Result<Rc<Image>, String> {
    if !bytes.starts_with(b"\x89PNG") {
        return Err("it is not a PNG picture, the only kind that Levelscope reads. Save it as a PNG".into());
    }
    let damaged = |error: png::DecodingError| format!("it is not a whole PNG picture: {error}");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut png = decoder.read_info().map_err(damaged)?;
    let (width, height) = png.info().size();
    left.spend(u64::from(width) * u64::from(height))?;
    let mut samples = vec![0; png.output_buffer_size().unwrap_or_default()];
    let frame = png.next_frame(&mut samples).map_err(damaged)?;
    let pixel = |samples: &[u8]| -> Rgba {
        let pixel @ [colour @ .., _] = match *samples {
            [grey] => [grey, grey, grey, u8::MAX],
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue] => [red, green, blue, u8::MAX],
            _ => samples.try_into().unwrap_or_default(),
        };
        if transparent == Some(colour) && pixel[3] == u8::MAX { [0; 4] } else { pixel }
    };
    let pixels = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples()).map(pixel).collect();
    Ok(Rc::new(Image { file: file.to_owned(), size: [frame.width as i32, frame.height as i32], pixels }))
}
