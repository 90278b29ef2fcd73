//! A rectangle of values.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Calls `cell` with each column and row.
    pub fn from_fn(width: usize, height: usize, mut cell: impl FnMut(usize, usize) -> T) -> Self {
        let cells = (0..width * height).map(|index| cell(index % width, index / width)).collect();
        Self { width, height, cells }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn get(&self, column: usize, row: usize) -> Option<&T> {
        (column < self.width && row < self.height).then(|| &self.cells[row * self.width + column])
    }

    pub fn get_mut(&mut self, column: usize, row: usize) -> Option<&mut T> {
        (column < self.width && row < self.height).then(|| &mut self.cells[row * self.width + column])
    }

    /// Row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width.max(1))
    }

    /// Each cell with its column and row.
    pub fn enumerate(&self) -> impl Iterator<Item = ([usize; 2], &T)> {
        self.cells.iter().enumerate().map(|(index, cell)| ([index % self.width, index / self.width], cell))
    }
}
