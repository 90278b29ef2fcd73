//! Turns a level, its state and a camera into pictures.
