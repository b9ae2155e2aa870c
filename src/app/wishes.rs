//! What it takes to grant each wish.

use std::rc::Rc;

use ninefold::link::Link;
use ninefold_game::save::query;
use ninefold_game::{Collection, CollectionId, Draft, Game, Help};
use ninefold_worker::{Inquiry, Walk};

use super::course;
use super::next::{self, Arrival, Kind, Next};
use super::stock::Stock;
use crate::dialogs::Place;
use crate::failure::Failure;
use crate::opening::{self, Found, Wanted};
use crate::play::Play;
use crate::screens::tour::{Path, Tour, Why};
use crate::shell::{Card, Cx};
use crate::wish::Wish;

/// What the app must do for a wish.
pub enum Grant {
    Now(Result<Arrival, Failure>),
    Soon(Next),
    Export,
    Copy(Rc<str>),
    Share(Rc<Card>),
    Picture,
    Install,
    Language(&'static str),
}

pub fn grant(wish: Wish, play: &mut Play, stock: &mut Stock, cx: &Cx) -> Grant {
    let game = play.game();
    match wish {
        Wish::Game(Wanted::Saved(key)) if key == game.key => rest(play),
        Wish::Game(wanted) => {
            let ready = if let Wanted::New(level) = wanted { stock.take(level, cx) } else { None };
            match ready {
                Some(game) => now(Found::from(game)),
                None => soon(Kind::Other, cx, async |cx| opening::find(wanted, &cx).await),
            }
        }
        Wish::Restart => match game.restart(cx.fresh_seed()) {
            Some(again) => now(Found::from(again).saying("play-restarted")),
            None => {
                play.tell("play-nothing-to-restart", cx);
                now(Arrival::Nothing)
            }
        },
        Wish::Offered(game) => now(Found::from(*game).saying("link-shown")),
        Wish::Branch(start) => {
            let mut branch = game.branch(&start);
            branch.help = branch.help.max(Help::Hints);
            soon(Kind::Other, cx, async |cx| {
                let found = opening::find(Wanted::Start(Box::new(branch)), &cx).await?;
                Ok(found.saying("tour-playing-on"))
            })
        }
        Wish::Walkthrough | Wish::ShortPath => {
            let Some(inquiry) = from_the_start(game, cx).or_else(|| play.inquire(cx)) else {
                return now(Arrival::Nothing);
            };
            let job = Walk { inquiry, is_short: matches!(wish, Wish::ShortPath) };
            soon(Kind::Walkthrough, cx, async |cx| Path::load(job, &cx).await.map(Tour::new))
        }
        Wish::Why(asked) => match play.inquire_about(asked, cx) {
            Some(job) => soon(Kind::Tour, cx, async |cx| Why::load(job, &cx).await.map(Tour::new)),
            None => now(Arrival::Nothing),
        },
        Wish::WriteChain => now(Arrival::Dialog(Place::Chain)),
        Wish::CheckChain(chain) => now(Arrival::Chain(chain)),
        Wish::Review(Some(key)) if key != game.key => {
            soon(Kind::Tour, cx, async move |cx| next::saved_review(key, &cx).await)
        }
        Wish::Review(_) => {
            if game.finish.is_none() {
                play.record_help(cx);
            }
            let game = play.game().clone();
            soon(Kind::Tour, cx, async |cx| next::review(game, &cx).await)
        }
        Wish::Lesson(studying) => {
            soon(Kind::Tour, cx, async move |cx| course::lesson(studying, &cx).await)
        }
        Wish::Train(kind) => soon(Kind::Tour, cx, async move |cx| course::train(kind, &cx).await),
        Wish::Trainer => now(Arrival::Instead(Place::Train)),
        Wish::Stage(stage) => {
            soon(Kind::Tour, cx, async move |cx| course::resume(stage, &cx).await)
        }
        Wish::StagePuzzle(stage) => {
            soon(Kind::Other, cx, async move |cx| course::puzzle(stage, &cx).await)
        }
        Wish::Lessons => now(Arrival::Dialog(Place::Learn)),
        Wish::TypeIn => {
            soon(Kind::Other, cx, async |cx| next::draft(|own| own.is_edited, &cx).await)
        }
        Wish::Draft(None) => soon(Kind::Other, cx, async |cx| next::draft(|_| true, &cx).await),
        Wish::Draft(Some(draft)) => now(*draft),
        Wish::EditGivens => {
            let (name, game, draft) =
                (game.name.clone(), Some(game.key), Draft::new(game.link(), game.origin));
            now(Draft { name, game, ..draft })
        }
        Wish::LookOver(collection, place) => Grant::Now(next::look_over(collection, place)),
        Wish::Listed(id, place) => soon(Kind::Other, cx, async move |cx| {
            next::look_over(collection(id, &cx).await?, place)
        }),
        Wish::Enlarge(pixels) => now(Arrival::Dialog(Place::Enlarged(pixels))),
        Wish::Pick(collection) => now(Arrival::Dialog(Place::Picker(collection))),
        Wish::Collection(id) => soon(Kind::Other, cx, async move |cx| {
            Ok(Arrival::Dialog(Place::Picker(collection(id, &cx).await?)))
        }),
        Wish::Read(file) if file.is_picture() => grant(Wish::Scan(file, None), play, stock, cx),
        Wish::Read(file) => soon(Kind::Other, cx, async |cx| next::read(file, &cx).await),
        Wish::Scan(file, corners) => {
            soon(Kind::Picture, cx, async move |cx| next::scan(file, corners, &cx).await)
        }
        Wish::Export => Grant::Export,
        Wish::Copy(text) => Grant::Copy(text),
        Wish::Share(card) => Grant::Share(card),
        Wish::Picture => Grant::Picture,
        Wish::Install => Grant::Install,
        Wish::Language(tag) => Grant::Language(tag),
        Wish::BackToHint => now(Arrival::Nothing),
        Wish::BackToGame => rest(play),
    }
}

/// Once a puzzle is solved, its walkthrough begins at its clues.
fn from_the_start(game: &Game, cx: &Cx) -> Option<Inquiry> {
    let inquiry = || Inquiry {
        link: Link::new(game.clues().clone()),
        skipped: cx.settings().skipped.clone(),
    };
    game.is_solved().then(inquiry)
}

async fn collection(id: CollectionId, cx: &Cx) -> Result<Rc<Collection>, Failure> {
    cx.recall(query::Collection(id)).await?.map(Rc::new).ok_or(Failure::Gone)
}

fn rest(play: &mut Play) -> Grant {
    play.rest();
    now(Arrival::Nothing)
}

fn now(arrival: impl Into<Arrival>) -> Grant {
    Grant::Now(Ok(arrival.into()))
}

fn soon<T: Into<Arrival>>(
    kind: Kind,
    cx: &Cx,
    work: impl AsyncFnOnce(Cx) -> Result<T, Failure> + 'static,
) -> Grant {
    Grant::Soon(Next::new(kind, cx.start(async |cx| work(cx).await.map(Into::into))))
}
