//! Draws the faces of a 3D view with WebGL2, on a canvas that is then copied under the display list.

mod program;
mod uploads;
mod windows;

use levelscope_level::ObjectId;
use levelscope_render::space::{Finish, Mesh, MeshFrame, Part};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext as Gl, WebGlContextAttributes};

use crate::canvas;
use program::Program;
use uploads::{Uploads, tag};

const UNAVAILABLE: &str = "3D needs WebGL 2, which this browser lacks or has turned off.";
const LOST: &str = "The browser has taken WebGL away for now. 3D comes back when it returns.";

/// No context is made until 3D is asked for.
pub enum Graphics {
    Absent,
    Untried(HtmlCanvasElement),
    Working(Box<Renderer>),
    Failed(String),
}

impl Graphics {
    /// The error is for the user.
    pub fn ready(&mut self) -> Result<&mut Renderer, String> {
        if let Self::Untried(canvas) = self {
            *self = Renderer::new(canvas.clone()).map_or_else(Self::Failed, |renderer| Self::Working(renderer.into()));
        }
        match self {
            Self::Working(renderer) if renderer.gl.is_context_lost() => Err(LOST.into()),
            Self::Working(renderer) => Ok(renderer),
            Self::Failed(reason) => Err(reason.clone()),
            Self::Absent | Self::Untried(_) => Err(UNAVAILABLE.into()),
        }
    }
}

pub struct Renderer {
    canvas: HtmlCanvasElement,
    gl: Gl,
    program: Program,
    uploads: Uploads,
}

impl Renderer {
    fn new(canvas: HtmlCanvasElement) -> Result<Self, String> {
        let options = WebGlContextAttributes::new();
        options.set_stencil(true);
        let context = canvas.get_context_with_context_options("webgl2", &options);
        let gl: Gl = context.ok().flatten().ok_or(UNAVAILABLE)?.unchecked_into();
        let program = Program::new(&gl).map_err(|log| format!("WebGL could not be set up for 3D. {log}"))?;
        for ability in [Gl::DEPTH_TEST, Gl::CULL_FACE, Gl::POLYGON_OFFSET_FILL] {
            gl.enable(ability);
        }
        gl.blend_func(Gl::SRC_ALPHA, Gl::ONE_MINUS_SRC_ALPHA);
        Ok(Self { canvas, gl, program, uploads: Uploads::default() })
    }

    pub fn draw(&mut self, mesh_frame: &MeshFrame) -> &HtmlCanvasElement {
        self.begin(mesh_frame);
        let (parts, overlay) = mesh_frame.parts.split_at(mesh_frame.parts.partition_point(|part| !part.is_overlay()));
        self.draw_view(mesh_frame, parts, 0);
        if !overlay.is_empty() {
            // The overlay's depths go first, so that only its nearest faces are blended in.
            self.gl.depth_mask(true);
            self.gl.clear(Gl::DEPTH_BUFFER_BIT);
            self.gl.color_mask(false, false, false, false);
            self.draw_parts(overlay, mesh_frame.selection);
            self.gl.color_mask(true, true, true, false);
            self.gl.depth_func(Gl::LEQUAL);
            self.draw_parts(overlay, mesh_frame.selection);
            self.gl.depth_func(Gl::LESS);
        }
        self.uploads.drop_unused(&self.gl);
        &self.canvas
    }

    fn draw_parts(&mut self, parts: &[Part], selection: Option<ObjectId>) {
        let gl = &self.gl;
        let program = &self.program;
        let switch = |ability, is_on| if is_on { gl.enable(ability) } else { gl.disable(ability) };
        let (mut last_style, mut placing) = (None, None);
        for part in parts {
            let Mesh { finish, precedence, material, .. } = *part.mesh;
            let style = (finish, precedence, material, part.opacity);
            if last_style.replace(style) != Some(style) {
                switch(Gl::BLEND, finish == Finish::Glass || part.is_overlay());
                switch(Gl::CULL_FACE, !material.is_two_sided);
                gl.depth_mask(finish != Finish::Glass);
                gl.polygon_offset(-0.2 * f32::from(precedence), -3.0 * f32::from(precedence));
                gl.uniform1i(program.is_sky.as_ref(), (finish == Finish::Sky).into());
                gl.uniform1i(program.has_soft_alpha.as_ref(), material.has_soft_alpha.into());
                gl.uniform1f(program.opacity.as_ref(), part.opacity);
            }
            if placing.replace((part.placement, part.owner)) != Some((part.placement, part.owner)) {
                gl.uniform_matrix4fv_with_f32_array(program.placement.as_ref(), false, &part.placement.to_cols_array());
                gl.uniform2ui(program.chosen.as_ref(), tag(selection), tag(part.owner));
            }
            if self.uploads.bind(gl, &part.mesh).is_some() {
                gl.draw_arrays(Gl::TRIANGLES, 0, 3 * part.mesh.triangles.len() as i32);
            }
        }
    }

    fn begin(&self, MeshFrame { perspective, background, windows, .. }: &MeshFrame) {
        let gl = &self.gl;
        canvas::fit(&self.canvas, perspective.viewport);
        gl.viewport(0, 0, gl.drawing_buffer_width(), gl.drawing_buffer_height());
        gl.depth_mask(true);
        gl.color_mask(true, true, true, true);
        let [red, green, blue, _] = background.0.map(|channel| f32::from(channel) / 255.0);
        gl.clear_color(red, green, blue, 1.0);
        gl.clear(Gl::COLOR_BUFFER_BIT | Gl::DEPTH_BUFFER_BIT | Gl::STENCIL_BUFFER_BIT);
        if windows.is_empty() {
            gl.disable(Gl::STENCIL_TEST)
        } else {
            gl.enable(Gl::STENCIL_TEST)
        }
        // The canvas stays opaque, whatever the alpha of a face.
        gl.color_mask(true, true, true, false);
    }

    /// Sets the camera.
    fn look(&self, MeshFrame { perspective, near, cut, threshold, .. }: &MeshFrame) {
        let gl = &self.gl;
        let program = &self.program;
        let eye = perspective.eye.position;
        gl.front_face(if perspective.is_mirrored() { Gl::CW } else { Gl::CCW });
        gl.uniform3fv_with_f32_array(program.sideways.as_ref(), &perspective.sideways().to_array());
        // The margin keeps faces that meet the window from leaving a seam along it.
        let plane = threshold.map_or([0.0; 4], |plane| plane.normal.extend(plane.clearance(eye) + 1.0).to_array());
        gl.uniform4fv_with_f32_array(program.threshold.as_ref(), &plane);
        let size = perspective.viewport.size;
        let scale = 2.0 * perspective.focal_length;
        gl.uniform3f(program.lens.as_ref(), scale / size.width as f32, scale / size.height as f32, *near);
        gl.uniform3f(program.eye.as_ref(), eye.x, eye.y, eye.z);
        gl.uniform_matrix3fv_with_f32_array(program.to_view.as_ref(), false, &perspective.to_view.to_cols_array());
        gl.uniform1f(program.cut.as_ref(), cut.map_or(f32::MAX, |cut| cut - eye.y));
    }
}
