//! A plain backtracking solver that shares nothing with the fast one.

/// Digits in reading order, with 0 for a blank.
pub type Cells = [u8; 81];

/// Up to `limit` solutions.
pub fn solutions(mut cells: Cells, limit: usize) -> Vec<Cells> {
    let mut found = Vec::new();
    if (0..81).all(|cell| cells[cell] == 0 || options(&cells, cell).any(|d| d == cells[cell])) {
        fill(&mut cells, limit, &mut found);
    }
    found
}

/// The digits that no other cell in this one's row, column or subgrid has.
pub fn options(cells: &Cells, cell: usize) -> impl Iterator<Item = u8> + use<> {
    let (row, column) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    let mut taken = [false; 10];
    for step in 0..9 {
        for other in [row * 9 + step, step * 9 + column, corner + step / 3 * 9 + step % 3] {
            taken[usize::from(cells[other])] |= other != cell;
        }
    }
    (1..=9).filter(move |&digit| !taken[usize::from(digit)])
}

fn fill(cells: &mut Cells, limit: usize, found: &mut Vec<Cells>) {
    if found.len() == limit {
        return;
    }
    let blanks = (0..81).filter(|&cell| cells[cell] == 0);
    let Some(cell) = blanks.min_by_key(|&cell| options(cells, cell).count()) else {
        return found.push(*cells);
    };
    for digit in options(cells, cell) {
        cells[cell] = digit;
        fill(cells, limit, found);
    }
    cells[cell] = 0;
}
