//! What the page says beyond the game: how a win compares, and what to play next.

use chrono::NaiveDate;
use ninefold::link::Link;
use ninefold::rate::Level;

use super::activity::TourAction;
use super::event::Action;
use super::opening::GameAction;
use super::requests::{Owner, Requests};
use crate::game::{Day, Game, Help, Origin, Totals};
use crate::save::Query;
use crate::text::{self, tr};

/// What the coach has to say of the game that is open.
#[derive(Default)]
pub struct Coach {
    /// Sentences, a line each, or nothing.
    remarks: String,
    /// The key of a button's name, and where it leads from a win.
    sequel: Option<(&'static str, Action)>,
    /// The level of today's puzzle, if that is on offer.
    daily: Option<Level>,
    streak: usize,
    /// Whether the date has changed since it last spoke.
    is_new_day: bool,
}

impl Coach {
    /// Asks for what it needs in order to speak.
    pub fn consult(requests: &mut Requests) {
        requests.cancel(Owner::Coach);
        requests.look_up(Owner::Coach, Query::Totals);
    }

    /// Whether the player has nothing in progress, so that an offer does not interrupt.
    pub fn is_welcome(game: &Game) -> bool {
        let is_untouched = game.origin == Origin::Generated && game.history.moves().is_empty();
        is_untouched || game.grid().is_solved()
    }

    pub fn note_new_day(&mut self) {
        self.is_new_day = true;
    }

    pub fn is_new_day(&self) -> bool {
        self.is_new_day
    }

    pub fn remarks(&self) -> &str {
        &self.remarks
    }

    pub fn sequel(&self) -> Option<&(&'static str, Action)> {
        self.sequel.as_ref()
    }

    pub fn daily(&self) -> Option<Level> {
        self.daily
    }

    pub fn take_totals(
        &mut self,
        totals: &Totals,
        game: &Game,
        today: Day,
        requests: &mut Requests,
    ) {
        *self = Self { streak: totals.streak(today), ..Self::default() };
        let mut lines = Vec::new();
        match game.origin {
            _ if !game.is_played_out() => {}
            Origin::Stage(_) => {
                let next = totals.next_stage();
                lines.push(tr!(if next.is_some() {
                    "course.stage-done"
                } else {
                    "course.all-done"
                }));
                self.sequel =
                    next.map(|stage| ("course.next", Action::Tour(TourAction::Stage(stage))));
            }
            Origin::Collected(id, place) => {
                lines.extend(comparison(totals, game));
                requests.look_up(Owner::Coach, Query::NextPuzzle(id, place));
            }
            _ => lines.extend(comparison(totals, game)),
        }
        if self.streak > 0 {
            lines.push(tr!("coach.streak", count = self.streak));
        }
        let has_own_sequel = matches!(game.origin, Origin::Stage(_) | Origin::Collected(..));
        self.daily =
            totals.usual_level().filter(|_| !totals.is_streak_day(today) && !has_own_sequel);
        lines.extend(self.daily.map(|level| tr!("coach.daily", level = text::level(level))));
        self.remarks = lines.join("\n");
    }

    pub fn take_next_puzzle(&mut self, next: Option<(u32, String)>, game: &Game) {
        if let (Some((place, link)), Origin::Collected(id, _)) = (next, game.origin) {
            let action = GameAction::Collected(Origin::Collected(id, place), link);
            self.sequel = Some(("picker.next-puzzle", Action::Game(action)));
        }
    }

    /// A result to share. Its link holds the givens alone.
    pub fn result(&self, game: &Game, address: &str) -> Option<String> {
        let finish = game.finish?;
        let name = text::game(game.origin, game.level);
        let mut lines = vec![match game.origin {
            Origin::Daily(day) => {
                let date = NaiveDate::from_epoch_days(day.try_into().ok()?)?;
                tr!("coach.shared-daily", game = name, date = date)
            }
            _ => tr!("coach.shared", game = name),
        }];
        let key = match finish.help {
            Help::None if game.replay_of.is_some() => "coach.shared-replay",
            Help::None => "coach.shared-alone",
            _ => "coach.shared-helped",
        };
        lines.push(tr!(key, time = text::time(finish.seconds)));
        if matches!(game.origin, Origin::Daily(_)) && self.streak > 0 {
            lines.push(tr!("coach.streak", count = self.streak));
        }
        lines.push(format!("{address}#{}", Link::new(game.givens().clone())));
        Some(lines.join("\n"))
    }
}

/// The time against the player's own best and average, which already count it.
fn comparison(totals: &Totals, game: &Game) -> Option<String> {
    let (finish, level) = (game.finish?, game.level?);
    let tally = totals.tally(level);
    let (best, average) = (tally.best?, tally.average()?);
    let is_best = finish.seconds == best && finish.help == Help::None && game.replay_of.is_none();
    let key = match (is_best, tally.solved) {
        (true, 1) => "coach.first",
        (true, _) => "coach.best",
        (false, _) => "coach.compared",
    };
    Some(tr!(
        key,
        level = text::level(level),
        best = text::time(best),
        average = text::time(average)
    ))
}
