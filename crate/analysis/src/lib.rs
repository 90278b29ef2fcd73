//! Questions about a level or a run.
