//! A Tiled map in the making, over the tileset `land`.

use std::fmt::Write;

use super::art::sky;
use super::tileset::{Piece, TILE};

const MIRRORED: u32 = 1 << 31;

pub type Properties<'a> = &'a [(&'a str, &'a str)];

pub struct TileLayer {
    /// The tag's XML attributes besides its ID and size.
    attributes: &'static str,
    is_solid: bool,
    width: i32,
    cells: Vec<u32>,
}

impl TileLayer {
    pub fn new(attributes: &'static str, is_solid: bool, [width, height]: [i32; 2]) -> Self {
        Self { attributes, is_solid, width, cells: vec![0; (width * height) as usize] }
    }

    /// Places a piece with its top left tile at this cell.
    pub fn put(&mut self, piece: Piece, at: [i32; 2]) {
        self.stamp(piece, at, false);
    }

    pub fn put_mirrored(&mut self, piece: Piece, at: [i32; 2]) {
        self.stamp(piece, at, true);
    }

    /// Places a piece so that it stands on top of this row.
    pub fn stand(&mut self, piece: Piece, [column, row]: [i32; 2]) {
        self.put(piece, [column, row - piece.size[1]]);
    }

    pub fn fill(&mut self, piece: Piece, columns: std::ops::Range<i32>, rows: std::ops::Range<i32>) {
        rows.for_each(|row| columns.clone().for_each(|column| self.put(piece, [column, row])));
    }

    pub fn clear(&mut self, columns: std::ops::Range<i32>, rows: std::ops::Range<i32>) {
        rows.for_each(|row| columns.clone().for_each(|column| self.cells[(row * self.width + column) as usize] = 0));
    }

    fn stamp(&mut self, piece: Piece, [left, top]: [i32; 2], is_mirrored: bool) {
        for cell @ [across, down] in piece.cells() {
            let (across, flag) = if is_mirrored { (piece.size[0] - 1 - across, MIRRORED) } else { (across, 0) };
            if let Some(tile) = piece.tile(cell) {
                self.cells[((top + down) * self.width + left + across) as usize] = (tile as u32 + 1) | flag;
            }
        }
    }

    fn write(&self, out: &mut String, id: usize) -> std::fmt::Result {
        let attributes = self.attributes;
        let width = self.width;
        let height = self.cells.len() / self.width as usize;
        writeln!(out, " <layer id=\"{id}\" {attributes} width=\"{width}\" height=\"{height}\">")?;
        write_properties(out, "  ", if self.is_solid { &[] } else { &[("solid", "none")] })?;
        let line = |row: &[u32]| row.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        let rows: Vec<String> = self.cells.chunks(width as usize).map(line).collect();
        writeln!(out, "  <data encoding=\"csv\">\n{}\n</data>\n </layer>", rows.join(",\n"))
    }
}

#[derive(Default)]
pub struct ObjectLayer {
    count: u32,
    text: String,
    pub hides_next: bool,
}

impl ObjectLayer {
    /// The box is left, top, width and height, in tiles. Gives the object's id.
    pub fn add(&mut self, class: &str, name: &str, area: [f64; 4], properties: Properties<'_>) -> u32 {
        self.write(class, name, "", area, properties)
    }

    /// `at` is its bottom left corner.
    pub fn add_tile(&mut self, class: &str, name: &str, piece: Piece, at: [f64; 2], properties: Properties<'_>) -> u32 {
        let gid = format!(" gid=\"{}\"", piece.tile([0, 0]).map_or(0, |tile| tile + 1));
        self.write(class, name, &gid, [at[0], at[1], 1.0, 1.0], properties)
    }

    fn write(&mut self, class: &str, name: &str, gid: &str, area: [f64; 4], properties: Properties<'_>) -> u32 {
        self.count += 1;
        let (id, [x, y, width, height]) = (self.count, area.map(|tiles| tiles * f64::from(TILE)));
        let hidden = if std::mem::take(&mut self.hides_next) { " visible=\"0\"" } else { "" };
        self.text += &format!(
            "  <object id=\"{id}\" name=\"{name}\" type=\"{class}\"{gid} x=\"{x}\" y=\"{y}\" width=\"{width}\" \
             height=\"{height}\"{hidden}>\n"
        );
        write_properties(&mut self.text, "   ", properties).expect("a string takes any text");
        self.text += "  </object>\n";
        id
    }
}

fn write_properties(out: &mut String, indent: &str, properties: Properties<'_>) -> std::fmt::Result {
    if properties.is_empty() {
        return Ok(());
    }
    writeln!(out, "{indent}<properties>")?;
    for (name, value) in properties {
        let kind = match *value {
            _ if *name == "object" => " type=\"object\"",
            "true" | "false" => " type=\"bool\"",
            _ => "",
        };
        writeln!(out, "{indent} <property name=\"{name}\"{kind} value=\"{value}\"/>")?;
    }
    writeln!(out, "{indent}</properties>")
}

/// The sky lies behind the layers, and the objects in front of them.
pub fn tmx(
    [width, height]: [i32; 2],
    art_folder: &str,
    properties: Properties<'_>,
    layers: &[TileLayer],
    objects: &ObjectLayer,
) -> String {
    let write = |out: &mut String| {
        let (last_layer, next_object, [sky_width, sky_height]) = (layers.len() + 2, objects.count + 1, sky::SIZE);
        writeln!(
            out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.10\" orientation=\"orthogonal\" \
             renderorder=\"right-down\" width=\"{width}\" height=\"{height}\" tilewidth=\"{TILE}\" tileheight=\"{TILE}\" \
             infinite=\"0\" backgroundcolor=\"#{:06x}\" nextlayerid=\"{}\" nextobjectid=\"{next_object}\">",
            sky::ZENITH,
            last_layer + 1
        )?;
        write_properties(out, " ", properties)?;
        writeln!(out, " <tileset firstgid=\"1\" source=\"{art_folder}/land.tsx\"/>")?;
        writeln!(out, " <imagelayer id=\"1\" name=\"Sky\" repeatx=\"1\">")?;
        writeln!(
            out,
            "  <image source=\"{art_folder}/sky.png\" width=\"{sky_width}\" height=\"{sky_height}\"/>\n </imagelayer>"
        )?;
        (2..).zip(layers).try_for_each(|(id, layer)| layer.write(out, id))?;
        writeln!(out, " <objectgroup id=\"{last_layer}\" name=\"Wiring\">\n{} </objectgroup>\n</map>", objects.text)
    };
    let mut out = String::new();
    write(&mut out).expect("a string takes any text");
    out
}
