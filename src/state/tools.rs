//! The tools for experts: filters, colors and links on candidates, and what they show.

use ninefold::{Candidate, CellSet, Coord, Digit, DigitSet, Grid};

use crate::game::{Game, Paint, Position, Tie};

/// A tool that takes the digit keys over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Digits go into the filter, or out of it.
    Filter,
    /// A candidate takes its next color.
    Paint,
    /// Two candidates get a strong link.
    StrongLink,
    /// Two candidates get a weak link.
    WeakLink,
}

/// Something done with the tools for experts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToolAction {
    /// Takes a tool up, or puts it down again.
    Pick(Tool),
    /// Turns the filter for cells with two candidates on or off.
    Pairs,
    /// Turns automatic candidates on or off.
    Automatic,
    /// Bookmarks the position.
    Bookmark,
    /// Goes back to the last bookmark.
    GoBack,
    /// Ends a press of a cell, at this candidate's place; if `true`, with a mouse, which aims well.
    Tap(Candidate, bool),
}

/// What the tools draw on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawings {
    /// The cells that pass the filters.
    pub filtered: CellSet,
    /// The candidates there that the filter asks for.
    pub sought: Vec<Candidate>,
    /// The colored candidates.
    pub paints: Vec<(Candidate, Paint)>,
    /// The links.
    pub ties: Vec<Tie>,
    /// The first end of a link that is being drawn.
    pub anchor: Option<Candidate>,
}

#[derive(Default)]
pub struct Tools {
    tool: Option<Tool>,
    filter: DigitSet,
    wants_pairs: bool,
    anchor: Option<Candidate>,
    /// Whether the cell being pressed was selected already.
    is_second_press: bool,
}

impl Tools {
    pub fn tool(&self) -> Option<Tool> {
        self.tool
    }

    pub fn filter(&self) -> DigitSet {
        self.filter
    }

    pub fn wants_pairs(&self) -> bool {
        self.wants_pairs
    }

    pub fn is_second_press(&self) -> bool {
        self.is_second_press
    }

    pub fn is_in_use(&self) -> bool {
        self.tool.is_some() || self.wants_pairs || !self.filter.is_empty()
    }

    pub fn note_press(&mut self, is_second: bool) {
        self.is_second_press = is_second;
    }

    pub fn pick(&mut self, tool: Option<Tool>) {
        self.tool = tool.filter(|_| self.tool != tool);
        // A link that is begun can still change its kind.
        self.anchor.take_if(|_| !matches!(self.tool, Some(Tool::StrongLink | Tool::WeakLink)));
    }

    pub fn toggle_digit(&mut self, digit: Digit) {
        self.filter ^= DigitSet::only(digit);
    }

    pub fn toggle_pairs(&mut self) {
        self.wants_pairs ^= true;
    }

    pub fn clear_filters(&mut self) {
        (self.filter, self.wants_pairs) = (DigitSet::EMPTY, false);
    }

    /// Takes one end of a link, and gives the link if that is the second.
    pub fn tie_to(&mut self, end: Candidate) -> Option<Tie> {
        let Some(start) = self.anchor.take() else {
            self.anchor = Some(end);
            return None;
        };
        let is_strong = self.tool == Some(Tool::StrongLink);
        (start != end).then_some(Tie { ends: [start, end], is_strong })
    }

    pub fn anchor(&self) -> Option<Candidate> {
        self.anchor
    }

    /// Whatever was drawn on a candidate is hidden while that is gone.
    pub fn drawings(&self, game: &Game) -> Drawings {
        let (grid, position) = (game.grid(), game.position());
        let of = |cell| candidates(&grid, position, cell);
        let is_there = |candidate: &Candidate| of(candidate.cell).contains(candidate.digit);
        let passes = |&cell: &Coord| match (self.filter.is_empty(), self.wants_pairs) {
            (true, wants_pairs) => wants_pairs && of(cell).len() == 2,
            _ => !(of(cell) & self.filter).is_empty() && (!self.wants_pairs || of(cell).len() == 2),
        };
        let filtered: CellSet = Coord::all().filter(passes).collect();
        let sought =
            |cell| (of(cell) & self.filter).iter().map(move |digit| Candidate { cell, digit });
        let extras = &position.extras;
        Drawings {
            filtered,
            sought: filtered.iter().flat_map(sought).collect(),
            paints: extras.paints.iter().copied().filter(|(on, _)| is_there(on)).collect(),
            ties: extras.ties.iter().copied().filter(|tie| tie.ends.iter().all(is_there)).collect(),
            anchor: self.anchor.filter(is_there),
        }
    }
}

/// A cell's list; or if it has none, the digits that its row, column and subgrid allow.
pub fn candidates(grid: &Grid, position: &Position, cell: Coord) -> DigitSet {
    let allowed = grid.cell(cell).candidates();
    if position[cell].listed { allowed & position[cell].notes() } else { allowed }
}
