//! The pictures of tilesets and image layers.

use std::io::Cursor;
use std::rc::Rc;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};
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
    let refusal = |error: ImageError| match error {
        ImageError::Unsupported(_) => {
            "it is not a PNG, JPEG, GIF or BMP picture that Levelscope reads. Save it as a PNG".into()
        }
        _ => format!("it is not a whole picture: {error}"),
    };
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|error| error.to_string())?;
    let decoder = reader.into_decoder().map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    if width == 0 || height == 0 {
        return Err("the picture has no pixels".into());
    }
    left.spend(u64::from(width) * u64::from(height))?;
    let samples = DynamicImage::from_decoder(decoder).map_err(refusal)?.into_rgba8();
    let keyed = |&pixel @ [colour @ .., alpha]: &Rgba| {
        if transparent == Some(colour) && alpha == u8::MAX { [0; 4] } else { pixel }
    };
    let pixels = samples.as_chunks().0.iter().map(keyed).collect();
    Ok(Rc::new(Image { file: file.to_owned(), size: [width as i32, height as i32], pixels }))
}
