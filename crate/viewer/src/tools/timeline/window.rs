//! The stretch of a run that the timeline shows. It always holds the present moment.

use std::ops::Range;

use levelscope_run::playback::{FRAMES_PER_SECOND, Playback};
use levelscope_scene::Command;
use levelscope_scene::setting::{Setting, Value};
use levelscope_scene::sheet::Control;
use levelscope_scene::view::View;

static ZOOM: Setting<Option<Window>> = Setting::draft("_timeline.zoom", None);
const LENGTHS_IN_SECONDS: [u32; 9] = [1, 2, 5, 10, 20, 60, 120, 300, 600];
/// The shortest length of a window that is fitted to the run.
const SHORTEST_FIT_SECONDS: u32 = 5;
/// How many columns the window has. Marks in one column are drawn as one.
const COLUMNS: u32 = 160;
/// How many labels the ruler has: the first of these that gives round times.
const DIVISIONS: [u32; 3] = [6, 5, 4];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window {
    pub first: u32,
    seconds: u32,
}

impl Value for Window {
    fn read(text: &str) -> Option<Self> {
        let (seconds, first) = text.split_once('@')?;
        let seconds = seconds.parse().ok().filter(|seconds| LENGTHS_IN_SECONDS.contains(seconds))?;
        Some(Self { first: first.parse().ok()?, seconds })
    }

    fn text(&self) -> String {
        format!("{}@{}", self.seconds, self.first)
    }

    fn takes() -> String {
        "its length in seconds and its first frame, such as 10@301".into()
    }
}

impl Window {
    /// When the present leaves the window, the window moves a whole page, so nothing slides under the pointer.
    pub fn of(view: &View<'_>, playback: &Playback) -> Self {
        let Self { first, seconds } = view.get(&ZOOM).unwrap_or_else(|| Self::fitting(playback.furthest()));
        let present = playback.position().frame;
        let length = seconds * FRAMES_PER_SECOND;
        // Level start takes no time, so it is an extra frame on the first page.
        let into_page = (present.max(1) + length - first.max(1) % length) % length;
        Self { first: present.saturating_sub(into_page), seconds }.with_level_start()
    }

    pub fn length(self) -> u32 {
        self.seconds * FRAMES_PER_SECOND + u32::from(self.first == 0)
    }

    pub fn frames(self) -> Range<u32> {
        self.first..self.first + self.length()
    }

    /// The middle of a frame, on the chart.
    pub fn x(self, frame: u32) -> f64 {
        f64::from(frame - self.first) + 0.5
    }

    pub fn column(self, frame: u32) -> u32 {
        (frame - self.first) * COLUMNS / self.length()
    }

    /// A column's width in frames.
    pub fn column_width(self) -> f64 {
        f64::from(self.length().div_ceil(COLUMNS))
    }

    /// The frames at round times, with the time.
    pub fn graduations(self) -> impl Iterator<Item = (u32, String)> {
        let whole = self.seconds * FRAMES_PER_SECOND;
        let divisions = DIVISIONS.into_iter().find(|&count| self.seconds.is_multiple_of(count)).unwrap_or(DIVISIONS[1]);
        let step = whole / divisions;
        let frames = self.frames();
        let elapsed = (frames.start.saturating_sub(1).next_multiple_of(step)..frames.end - 1).step_by(step as usize);
        elapsed.map(|elapsed| (elapsed + 1, time(elapsed)))
    }

    pub fn controls(self, view: &View<'_>, present: u32) -> Vec<Control> {
        let zoom = |seconds: u32| {
            let first = present.saturating_sub(seconds * FRAMES_PER_SECOND / 2);
            (time(seconds * FRAMES_PER_SECOND), ZOOM.set(Some(Self { first, seconds })))
        };
        let fit = ("the run so far".to_owned(), ZOOM.reset());
        let place = LENGTHS_IN_SECONDS.iter().position(|&seconds| seconds == self.seconds);
        let chosen = view.get(&ZOOM).and(place).map_or(0, |place| place + 1);
        let go = |label, frame| Control::button(label, Command::GoTo { frame, step: None });
        let mut controls =
            vec![Control::choice(chosen, std::iter::once(fit).chain(LENGTHS_IN_SECONDS.map(zoom))).labelled("Show")];
        if chosen > 0 || self.first > 0 {
            controls.push(go("Earlier", present.saturating_sub(self.length())));
            controls.push(go("Later", present + self.length()));
        }
        controls
    }

    fn fitting(last_frame: u32) -> Self {
        let [.., longest] = LENGTHS_IN_SECONDS;
        let fits = |&seconds: &u32| seconds >= SHORTEST_FIT_SECONDS && seconds * FRAMES_PER_SECOND >= last_frame;
        Self { first: 0, seconds: LENGTHS_IN_SECONDS.into_iter().find(fits).unwrap_or(longest) }
    }

    fn with_level_start(self) -> Self {
        if self.first == 1 { Self { first: 0, ..self } } else { self }
    }
}

/// "0.4 s", "20 s", "2 min", "2 min 20 s".
fn time(frames: u32) -> String {
    let (minutes, rest) = (frames / (60 * FRAMES_PER_SECOND), frames % (60 * FRAMES_PER_SECOND));
    let seconds = f64::from(rest * 10 / FRAMES_PER_SECOND) / 10.0;
    match (minutes, rest) {
        (0, _) => format!("{seconds} s"),
        (_, 0) => format!("{minutes} min"),
        _ => format!("{minutes} min {seconds} s"),
    }
}
