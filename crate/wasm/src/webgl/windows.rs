//! Draws the views through windows. The stencil of each pixel counts the windows that it is seen through.

use levelscope_render::space::{Finish, MeshFrame, Part, WindowFrame};
use web_sys::WebGl2RenderingContext as Gl;

use super::Renderer;

impl Renderer {
    /// Draws these parts of a view, and its windows, on the pixels whose stencil is `depth`.
    pub(super) fn draw_view(&mut self, view: &MeshFrame, parts: &[Part], depth: i32) {
        let (solid, glass) = parts.split_at(parts.partition_point(|part| part.mesh.finish != Finish::Glass));
        self.look(view);
        self.confine(depth, Gl::KEEP);
        self.draw_parts(solid, view.selection);
        for WindowFrame { panes, beyond } in &view.windows {
            // The pixels at which a pane shows go one deeper, and lose their depths.
            self.stamp(panes, Gl::LEQUAL, depth, Gl::INCR);
            self.gl.depth_range(1.0, 1.0);
            self.stamp(panes, Gl::ALWAYS, depth + 1, Gl::KEEP);
            self.gl.depth_range(0.0, 1.0);
            self.draw_view(beyond, &beyond.parts, depth + 1);
            self.look(view);
            self.stamp(panes, Gl::ALWAYS, depth + 1, Gl::DECR);
        }
        self.confine(depth, Gl::KEEP);
        self.draw_parts(glass, view.selection);
    }

    /// Draws only on pixels at this depth, and does `operation` to their stencil.
    fn confine(&self, depth: i32, operation: u32) {
        self.gl.stencil_func(Gl::EQUAL, depth, u32::MAX);
        self.gl.stencil_op(Gl::KEEP, Gl::KEEP, operation);
    }

    /// Writes the panes' depths and stencil, but no colour.
    fn stamp(&mut self, panes: &[Part], depth_test: u32, depth: i32, operation: u32) {
        self.confine(depth, operation);
        self.gl.color_mask(false, false, false, false);
        self.gl.depth_func(depth_test);
        self.draw_parts(panes, None);
        self.gl.depth_func(Gl::LESS);
        self.gl.color_mask(true, true, true, false);
    }
}
