//! The graphics card's copies of meshes and pictures. Each is kept for as long as someone holds the original.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::rc::{Rc, Weak};

use levelscope_level::ObjectId;
use levelscope_render::Picture;
use levelscope_render::space::{Material, Mesh, Vertex, Wrap};
use web_sys::{WebGl2RenderingContext as Gl, WebGlBuffer, WebGlTexture, WebGlVertexArrayObject};

const VERTEX_BYTES: i32 = 40;

/// Uploads by the original's address. The weak pointers keep an address from being reused while it is a key.
pub struct Uploads {
    meshes: HashMap<*const Mesh, (Weak<Mesh>, WebGlVertexArrayObject, WebGlBuffer)>,
    /// Each with the material that its texture was last set up for.
    pictures: HashMap<*const Picture, (Weak<Picture>, WebGlTexture, Option<Material>)>,
    /// Stands in for the picture of a mesh that has none.
    white: Rc<Picture>,
    bound: Option<(*const Picture, Material)>,
}

impl Default for Uploads {
    fn default() -> Self {
        let white = Rc::new(Picture { width: 1, height: 1, rgba: vec![u8::MAX; 4] });
        Self { meshes: HashMap::new(), pictures: HashMap::new(), white, bound: None }
    }
}

/// An object's ID for the shaders. 0 is no object.
pub fn tag(object: Option<ObjectId>) -> u32 {
    object.map_or(0, |object| object.serial() as u32)
}

impl Uploads {
    /// Makes a mesh and its picture the ones that are drawn. None if the context has been lost.
    pub fn bind(&mut self, gl: &Gl, mesh: &Rc<Mesh>) -> Option<()> {
        let (_, layout, _) = match self.meshes.entry(Rc::as_ptr(mesh)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let (layout, buffer) = upload_mesh(gl, mesh)?;
                place.insert((Rc::downgrade(mesh), layout, buffer))
            }
        };
        gl.bind_vertex_array(Some(layout));
        let picture = mesh.picture.as_ref().unwrap_or(&self.white);
        let wanted = Some((Rc::as_ptr(picture), mesh.material));
        if self.bound != wanted {
            let (_, texture, material) = match self.pictures.entry(Rc::as_ptr(picture)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(place) => place.insert((Rc::downgrade(picture), upload_picture(gl, picture)?, None)),
            };
            gl.bind_texture(Gl::TEXTURE_2D, Some(texture));
            if material.replace(mesh.material) != Some(mesh.material) {
                set_sampling(gl, mesh.material);
            }
            self.bound = wanted;
        }
        Some(())
    }

    pub fn drop_unused(&mut self, gl: &Gl) {
        for (_, (_, layout, buffer)) in self.meshes.extract_if(|_, (mesh, ..)| mesh.strong_count() == 0) {
            gl.delete_vertex_array(Some(&layout));
            gl.delete_buffer(Some(&buffer));
        }
        for (_, (_, texture, _)) in self.pictures.extract_if(|_, (picture, ..)| picture.strong_count() == 0) {
            gl.delete_texture(Some(&texture));
        }
        self.bound = None;
    }
}

fn upload_mesh(gl: &Gl, mesh: &Mesh) -> Option<(WebGlVertexArrayObject, WebGlBuffer)> {
    let mut bytes = Vec::with_capacity(mesh.triangles.len() * 3 * VERTEX_BYTES as usize);
    for (triangle, owners) in mesh.triangles.iter().zip(&mesh.owners) {
        for Vertex { corner, colour, rim } in triangle {
            let (position, texel) = (corner.position, corner.texel);
            let numbers = [position.x, position.y, position.z, corner.sideways, texel.x, texel.y];
            bytes.extend_from_slice(numbers.map(f32::to_le_bytes).as_flattened());
            bytes.extend_from_slice([colour.0, [rim[0], rim[1], rim[2], 0]].as_flattened());
            bytes.extend_from_slice(owners.map(|owner| tag(owner).to_le_bytes()).as_flattened());
        }
    }
    let layout = gl.create_vertex_array()?;
    let buffer = gl.create_buffer()?;
    gl.bind_vertex_array(Some(&layout));
    gl.bind_buffer(Gl::ARRAY_BUFFER, Some(&buffer));
    gl.buffer_data_with_u8_array(Gl::ARRAY_BUFFER, &bytes, Gl::STATIC_DRAW);
    let inputs = [(4, Gl::FLOAT, 0), (2, Gl::FLOAT, 16), (4, Gl::UNSIGNED_BYTE, 24), (3, Gl::UNSIGNED_BYTE, 28)];
    for (index, (count, kind, offset)) in (0..).zip(inputs) {
        gl.vertex_attrib_pointer_with_i32(index, count, kind, kind != Gl::FLOAT, VERTEX_BYTES, offset);
    }
    gl.vertex_attrib_i_pointer_with_i32(4, 2, Gl::UNSIGNED_INT, VERTEX_BYTES, 32);
    (0..5).for_each(|index| gl.enable_vertex_attrib_array(index));
    Some((layout, buffer))
}

fn upload_picture(gl: &Gl, picture: &Picture) -> Option<WebGlTexture> {
    let texture = gl.create_texture()?;
    let width = picture.width as i32;
    let height = picture.height as i32;
    let mut premultiplied = picture.rgba.clone();
    for [colour @ .., alpha] in premultiplied.as_chunks_mut::<4>().0 {
        *colour = colour.map(|channel| (u16::from(channel) * u16::from(*alpha) / 255) as u8);
    }
    gl.bind_texture(Gl::TEXTURE_2D, Some(&texture));
    gl.tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_u8_array(
        Gl::TEXTURE_2D,
        0,
        Gl::RGBA as i32,
        width,
        height,
        0,
        Gl::RGBA,
        Gl::UNSIGNED_BYTE,
        Some(&premultiplied),
    )
    .ok()?;
    gl.generate_mipmap(Gl::TEXTURE_2D);
    Some(texture)
}

fn set_sampling(gl: &Gl, material: Material) {
    let [across, down] = material.wrap.map(|wrap| match wrap {
        Wrap::Repeat => Gl::REPEAT,
        Wrap::Mirror => Gl::MIRRORED_REPEAT,
        Wrap::Clamp => Gl::CLAMP_TO_EDGE,
    });
    let (near, far) = if material.is_smooth {
        (Gl::LINEAR, Gl::LINEAR_MIPMAP_LINEAR)
    } else {
        (Gl::NEAREST, Gl::NEAREST_MIPMAP_LINEAR)
    };
    let names = [Gl::TEXTURE_WRAP_S, Gl::TEXTURE_WRAP_T, Gl::TEXTURE_MAG_FILTER, Gl::TEXTURE_MIN_FILTER];
    for (name, value) in names.into_iter().zip([across, down, near, far]) {
        gl.tex_parameteri(Gl::TEXTURE_2D, name, value as i32);
    }
}
