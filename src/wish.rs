//! What a part can ask of the app: whatever concerns more than itself.

use std::rc::Rc;

use ninefold::Candidate;
use ninefold::logic::chains::Chain;
use ninefold_game::{Collection, CollectionId, Draft, Game, GameKey, Start, Topic};
use ninefold_scanner::Corners;

use crate::opening::Wanted;
use crate::shell::{Card, File};

/// What a part asks of the app.
#[derive(Clone, Debug)]
pub enum Wish {
    /// Opens a game.
    Game(Wanted),
    /// Starts a new attempt at the game's puzzle.
    Restart,
    /// Opens a step of that puzzle's walkthrough as a game of its own.
    Branch(Box<Start>),
    /// Opens the game from a link's position, which was only offered.
    Offered(Box<Game>),
    /// Opens the logical path from the game's position.
    Walkthrough,
    /// The same, with as few hard steps as can be found.
    ShortPath,
    /// Shows why a digit goes in a cell of the game, or does not.
    Why(Candidate),
    /// Asks for a chain in Eureka notation.
    WriteChain,
    /// Checks one against the game's position.
    CheckChain(Chain),
    /// Reviews a saved game, or with `None` the one in hand.
    Review(Option<GameKey>),
    /// Opens a lesson.
    Lesson(Studying),
    /// Begins a run of drills.
    Train(Training),
    /// Leaves the drills, for how the training stands.
    Trainer,
    /// Takes up a stage of the course where it was left.
    Stage(Topic),
    /// Opens the puzzle that ends a stage.
    StagePuzzle(Topic),
    /// Lists the lessons.
    Lessons,
    /// Opens the editor on the draft that was last written in, or else on an empty grid.
    TypeIn,
    /// Opens it on this draft, or with `None` on the latest.
    Draft(Option<Box<Draft>>),
    /// Opens it on the game's puzzle and position.
    EditGivens,
    /// Opens it on the puzzle at this place in a collection.
    LookOver(Rc<Collection>, usize),
    /// The same for one that is stored.
    Listed(CollectionId, usize),
    /// Lists the puzzles of a collection.
    Pick(Rc<Collection>),
    /// The same for one that is stored.
    Collection(CollectionId),
    /// Reads a file or a text.
    Read(Rc<dyn File>),
    /// Reads a picture, within these corners if the player has shown them.
    Scan(Rc<dyn File>, Option<Corners>),
    /// Shows the whole of a straightened picture.
    Enlarge(Rc<[u8]>),
    /// Downloads a backup.
    Export,
    /// Copies a text.
    Copy(Rc<str>),
    /// Shares a result, or where the device cannot, copies its text.
    Share(Rc<Card>),
    /// Saves or shares a picture of the board as it is shown.
    Picture,
    /// Takes up the offer to install the site.
    Install,
    /// Speaks the language with this tag, or with none the browser's.
    Language(&'static str),
    /// Closes the screen, for the hint that led to it.
    BackToHint,
    /// Closes the screen, for the game.
    BackToGame,
}

/// A run of drills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Training {
    /// Today's set.
    Set,
    /// Against the clock.
    Rush,
    /// On one topic.
    Chosen(Studying),
}

/// A topic, and how the player came to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Studying {
    /// The topic.
    pub topic: Topic,
    /// How they came to it, which decides where its lesson and its exercises lead.
    pub way: Way,
}

/// How the player came to a topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// From the list of lessons, or from advice.
    Browsing,
    /// From a hint, which is still open.
    Hint,
    /// From the answer to a drill of today's set.
    Train,
    /// As a stage of the course.
    Stage,
}

impl Way {
    /// This way to a topic.
    pub fn to(self, topic: Topic) -> Studying {
        Studying { topic, way: self }
    }
}
