//! Whatever is about to take over the board, and the work of getting it ready.

use std::rc::Rc;

use ninefold::link::Link;
use ninefold::logic::chains::Chain;
use ninefold_game::save::{self, Cause, Change, query};
use ninefold_game::{Collection, Draft, Game, GameKey, Help, Origin};
use ninefold_reader::{self as reader, FILE_LIMIT, ReadFile};
use ninefold_scanner::{Corners, PICTURE_LIMIT, ReadPicture, Reading, Refusal};

use crate::dialogs::{Place, Unfound};
use crate::failure::Failure;
use crate::opening::{self, Found};
use crate::screens::Screen;
use crate::screens::editor::Source;
use crate::screens::tour::{Review, Tour};
use crate::shell::{Answer, Cx, File};
use crate::text::{self, tr};

/// Enough bytes for a chain, or to tell a backup by after the few lines of a mail.
const HEAD: u64 = 4000;

/// The app's one slot for what is coming, so that a newer wish replaces an older one.
pub struct Next {
    pub arrival: Answer<Arrival>,
    pub kind: Kind,
    /// The name in the address of the screen that it brings.
    pub name: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A game from the browser's history.
    Visit,
    /// The game that could not be looked up, once storage works again.
    Recovery,
    /// The logical path from the game's position.
    Walkthrough,
    /// A lesson, an exercise or a review.
    Tour,
    Picture,
    /// Any other game, or a file.
    Other,
}

pub enum Arrival {
    Game(Box<Found>),
    Screen(Screen),
    /// A chain to check against the game.
    Chain(Chain),
    Editor(Box<Draft>, Source),
    Dialog(Place),
    /// A dialog in place of the screen.
    Instead(Place),
    /// The text of a backup to import.
    Backup(String),
    /// The game in hand, as it is.
    Nothing,
}

impl Next {
    pub fn new(kind: Kind, arrival: Answer<Arrival>) -> Self {
        Self { arrival, kind, name: String::new() }
    }
}

impl Kind {
    /// Whether it is dropped when the player goes back to playing. What they brought never is.
    pub fn yields_to_play(self) -> bool {
        matches!(self, Self::Recovery | Self::Walkthrough | Self::Tour)
    }

    /// Whether the player waits for it.
    pub fn is_awaited(self) -> bool {
        self != Self::Recovery
    }

    /// What is said meanwhile.
    pub fn words(self) -> Option<String> {
        match self {
            Self::Walkthrough => Some(tr!("tour-working")),
            Self::Picture => Some(tr!("picture-reading")),
            Self::Visit | Self::Recovery | Self::Tour | Self::Other => None,
        }
    }
}

impl From<Found> for Arrival {
    fn from(found: Found) -> Self {
        Self::Game(Box::new(found))
    }
}

impl From<Tour> for Arrival {
    fn from(tour: Tour) -> Self {
        Self::Screen(Screen::Tour(Box::new(tour)))
    }
}

impl From<Draft> for Arrival {
    fn from(draft: Draft) -> Self {
        Self::Editor(Box::new(draft), Source::Draft)
    }
}

/// The latest draft that passes a test, or else an empty one.
pub async fn draft(test: fn(&Draft) -> bool, cx: &Cx) -> Result<Arrival, Failure> {
    let latest = cx.recall(query::Drafts).await?.into_iter().find(test);
    Ok(latest.unwrap_or_else(|| Draft::new(Link::new(Default::default()), Origin::Typed)).into())
}

pub fn look_over(file: Rc<Collection>, place: usize) -> Result<Arrival, Failure> {
    let puzzle = file.puzzles.get(place).ok_or(Failure::Gone)?;
    let mut draft = Draft::new(Link::parse(&puzzle.link)?, Origin::Read);
    draft.name = puzzle.title.clone();
    if file.puzzles.len() > 1 {
        (draft.origin, draft.listed_as) =
            (Origin::Collected(file.id, place as u32), Some(puzzle.id));
    }
    Ok(Arrival::Editor(Box::new(draft), Source::File(file, place)))
}

/// A review tells which digits are wrong, which is help in a game that is not finished.
pub async fn saved_review(key: GameKey, cx: &Cx) -> Result<Arrival, Failure> {
    let mut game = opening::saved(key, cx).await?;
    if game.finish.is_none() {
        game.help = game.help.max(Help::Hints);
        cx.keep(Change::save(game.clone(), Cause::Clock));
    }
    review(game, cx).await
}

pub async fn review(game: Game, cx: &Cx) -> Result<Arrival, Failure> {
    Ok(Tour::new(Review::load(game, cx).await?).into())
}

/// Reads a chain, a backup or puzzles. Several puzzles are a collection, which is kept.
pub async fn read(file: Rc<dyn File>, cx: &Cx) -> Result<Arrival, Failure> {
    let head = file.text(HEAD).await.ok_or(Failure::Unreadable)?;
    if let Some(chain) = head.parse().ok().filter(|_| file.size() <= HEAD) {
        return Ok(Arrival::Chain(chain));
    }
    // Whatever was exported must come back, so a backup has no limit.
    if save::is_backup(&head) {
        return file.text(file.size()).await.map(Arrival::Backup).ok_or(Failure::Unreadable);
    }
    if file.size() > FILE_LIMIT {
        return Err(Failure::TooLarge);
    }
    let read = match cx.work(ReadFile(file.bytes().await.ok_or(Failure::Unreadable)?)).await {
        Err(Failure::Reading(reader::Refusal::Picture)) => return scan(file, None, cx).await,
        read => read?,
    };
    let warning = read.skipped.map(|(count, error)| {
        tr!("read-skipped", count = count, cause = error.describe(&text::language()))
    });
    let (id, name, puzzles) = (read.id, file.name(), read.puzzles);
    let collection =
        Rc::new(Collection { id, name, puzzles, warning: warning.unwrap_or_default() });
    if collection.puzzles.len() == 1 {
        return look_over(collection, 0);
    }
    // The picker finds out whether it was kept, and says so.
    let _ = cx.look_up(query::Shelve(Rc::clone(&collection))).await;
    Ok(Arrival::Dialog(Place::Picker(collection)))
}

pub async fn scan(
    file: Rc<dyn File>,
    corners: Option<Corners>,
    cx: &Cx,
) -> Result<Arrival, Failure> {
    if file.size() > PICTURE_LIMIT {
        return Err(Refusal::TooLarge.into());
    }
    match cx.work(ReadPicture::File(file.bytes().await.ok_or(Failure::Unreadable)?, corners)).await
    {
        Ok(Reading { board, unsure, undecided, pixels }) => {
            let draft = Draft { unsure, undecided, ..Draft::new(board, Origin::Picture) };
            Ok(Arrival::Editor(Box::new(draft), Source::Picture(pixels.into())))
        }
        Err(Failure::Picture(refusal)) if corners_may_help(refusal) => {
            Ok(Arrival::Dialog(Place::Corners(Rc::new(Unfound { file, corners, refusal }))))
        }
        Err(failure) => Err(failure),
    }
}

fn corners_may_help(refusal: Refusal) -> bool {
    match refusal {
        // A faint line makes a classic grid seem nearly its size.
        Refusal::OtherSize(rows, columns) => rows.abs_diff(9) + columns.abs_diff(9) <= 2,
        _ => matches!(refusal, Refusal::NoGrid | Refusal::CutOff),
    }
}
