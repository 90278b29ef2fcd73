//! The one pair of shaders, and where its inputs go.

use web_sys::{WebGl2RenderingContext as Gl, WebGlUniformLocation};

pub struct Program {
    pub placement: Option<WebGlUniformLocation>,
    pub to_view: Option<WebGlUniformLocation>,
    pub eye: Option<WebGlUniformLocation>,
    pub sideways: Option<WebGlUniformLocation>,
    pub threshold: Option<WebGlUniformLocation>,
    pub lens: Option<WebGlUniformLocation>,
    pub chosen: Option<WebGlUniformLocation>,
    pub cut: Option<WebGlUniformLocation>,
    pub is_sky: Option<WebGlUniformLocation>,
    pub has_soft_alpha: Option<WebGlUniformLocation>,
    pub opacity: Option<WebGlUniformLocation>,
}

impl Program {
    /// Builds the program and leaves it in use. The error is the driver's log.
    pub fn new(gl: &Gl) -> Result<Self, String> {
        let program = gl.create_program().ok_or("")?;
        let mut log = String::new();
        for (kind, source) in
            [(Gl::VERTEX_SHADER, include_str!("face.vert")), (Gl::FRAGMENT_SHADER, include_str!("face.frag"))]
        {
            let shader = gl.create_shader(kind).ok_or("")?;
            gl.shader_source(&shader, source);
            gl.compile_shader(&shader);
            gl.attach_shader(&program, &shader);
            log.extend(gl.get_shader_info_log(&shader));
        }
        gl.link_program(&program);
        if !gl.get_program_parameter(&program, Gl::LINK_STATUS).is_truthy() {
            log.extend(gl.get_program_info_log(&program));
            return Err(log);
        }
        gl.use_program(Some(&program));
        let uniform = |name| gl.get_uniform_location(&program, name);
        Ok(Self {
            placement: uniform("placement"),
            to_view: uniform("toView"),
            eye: uniform("eye"),
            sideways: uniform("sideways"),
            threshold: uniform("threshold"),
            lens: uniform("lens"),
            chosen: uniform("chosen"),
            cut: uniform("cut"),
            is_sky: uniform("isSky"),
            has_soft_alpha: uniform("hasSoftAlpha"),
            opacity: uniform("opacity"),
        })
    }
}
