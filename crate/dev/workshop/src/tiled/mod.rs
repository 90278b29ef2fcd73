//! The showcase level, the lessons' levels, their tile art, and the project for Tiled.

mod art;
mod draft;
mod lessons;
mod project;
mod showcase;
mod tileset;

pub enum Content {
    Text(String),
    Picture { size: [i32; 2], paint: fn(i32, i32) -> art::Colour },
}

/// The generated files, each with its path among the bundled examples.
pub fn files() -> Vec<(String, Content)> {
    let own = [
        ("showcase.tmx", Content::Text(showcase::tmx())),
        ("tiles/land.tsx", Content::Text(tileset::tsx())),
        ("tiles/land.png", Content::Picture { size: tileset::SHEET_SIZE, paint: tileset::sheet }),
        ("tiles/sky.png", Content::Picture { size: art::sky::SIZE, paint: art::sky::backdrop }),
        ("levelscope.tiled-project", Content::Text(project::json())),
    ];
    let lessons = lessons::levels().into_iter().map(|(name, tmx)| (format!("lessons/{name}.tmx"), Content::Text(tmx)));
    own.into_iter().map(|(name, content)| (name.to_owned(), content)).chain(lessons).collect()
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;
    use crate::generated::{assert_up_to_date, committed};

    fn encode([width, height]: [i32; 2], rgba: &[u8]) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::High);
        encoder.set_filter(png::Filter::NoFilter);
        encoder.write_header().unwrap().write_image_data(rgba).unwrap();
        file
    }

    fn decode(file: Vec<u8>) -> Vec<u8> {
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut rgba).unwrap();
        rgba
    }

    #[test]
    fn the_bundled_files_are_these() {
        for (name, content) in files() {
            let path = format!("web/public/examples/{name}");
            match content {
                Content::Text(text) => assert_up_to_date(&path, text.as_bytes()),
                // Compare pictures by their pixels, since another version of the compressor may pack them differently.
                Content::Picture { size: size @ [width, height], paint } => {
                    let rgba: Vec<u8> =
                        (0..width * height).flat_map(|n| paint(n % width, n / width).to_be_bytes()).collect();
                    assert!(decode(committed(&path, &encode(size, &rgba))) == rgba, "{path} differs");
                }
            }
        }
    }
}
