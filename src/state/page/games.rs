//! Routing the ways to another game: New game, links and the calendar.

use ninefold::Grid;
use ninefold::link::Link;
use ninefold::rate::Level;

use super::State;
use crate::game::{Game, Origin, Position};
use crate::save::Change;
use crate::state::activity::Activity;
use crate::state::coach::Coach;
use crate::state::effect::{Effect, Visit};
use crate::state::feedback::Tone;
use crate::state::opening::{self, Found, GameAction, Wanted};
use crate::state::play;
use crate::state::requests::Owner;
use crate::state::tools::Tools;
use crate::text::tr;

impl State {
    pub(super) fn choose_game(&mut self, action: GameAction) {
        let (game, id) = (self.session.game(), self.requests.fresh_seed());
        match action {
            GameAction::New(level) => {
                self.opening.cancel(&mut self.requests);
                self.new_game(level);
            }
            GameAction::Daily(level) => self.choose_game(GameAction::OfDay(self.now().day, level)),
            GameAction::OfDay(day, level) => self.want(Wanted::Daily(day, level, Grid::default())),
            GameAction::UpTo(technique) => self.want(Wanted::UpTo(technique, Origin::Generated)),
            GameAction::Stage(stage) => {
                self.want(Wanted::UpTo(stage.technique(), Origin::Stage(stage)))
            }
            GameAction::Collected(origin, link) => {
                if let Ok(link) = Link::parse(&link) {
                    self.want(Wanted::linked(&link, origin));
                }
            }
            GameAction::Resume(key) if *key == game.key => self.return_to_game(),
            GameAction::Resume(key) => self.want(Wanted::Saved(*key, Box::new(Wanted::Last))),
            GameAction::Restart if game.history.moves().is_empty() => {
                self.feedback.say(Tone::Plain, &tr!("play.nothing-to-restart"));
            }
            GameAction::Restart => {
                self.open_game(game.replay(id), None);
                self.feedback.say(Tone::Plain, &tr!("play.restarted"));
            }
            GameAction::SeeLinked => {
                if let Activity::Offer(position) = &self.activity {
                    self.branch(&position.clone(), "link.shown");
                }
            }
        }
    }

    /// Opens a position of this puzzle as a game of its own, and says the sentence with this key.
    pub(super) fn branch(&mut self, position: &Position, key: &str) {
        let (game, id) = (self.session.game(), self.requests.fresh_seed());
        self.open_game(
            Game { level: game.level, ..Game::linked(game.givens(), id, position) },
            None,
        );
        self.feedback.say(Tone::Plain, &tr!(key));
    }

    pub(super) fn want(&mut self, wanted: Wanted) {
        self.opening.want(wanted, &mut self.requests);
    }

    pub(super) fn new_game(&mut self, level: Level) {
        let seed = self.requests.fresh_seed();
        match self.stock.take(level, seed) {
            Some(givens) => self.open_game(opening::generated(&givens, level, seed), None),
            None => self.want(Wanted::Fresh(level)),
        }
    }

    pub(super) fn visit(&mut self, visit: &Visit) {
        self.close_dialog();
        self.session.save_clock(&mut self.requests);
        let current = self.is_ready().then(|| &self.session.game().key);
        self.opening.visit(visit, current, &mut self.requests);
    }

    pub(super) fn open_found(&mut self, found: Option<Found>) {
        match found {
            Some(Found::Game(game, offer)) => self.open_game(*game, offer),
            Some(Found::Nothing) => self.new_game(Level::Easy),
            None => {}
        }
    }

    fn open_game(&mut self, game: Game, offer: Option<Box<Position>>) {
        let (is_visit, complaint) = self.opening.finish(&mut self.requests);
        self.session.save_clock(&mut self.requests);
        let left = self.session.game();
        // Back leads to the game before a visit, and Undo to the one before a replay.
        let may_return = is_visit || game.replay_of == Some(left.key.id) || game.key == left.key;
        if left.is_disposable() && !may_return {
            self.requests.keep(Change::Discard(Box::new(left.key.clone())));
        }
        self.requests.order(Effect::Remember(opening::visit_of(&game)));
        self.session.open(game, &mut self.requests);
        if self.session.game().level.is_none() && self.session.solution().is_ok() {
            self.stock.rate_later(self.session.game().givens());
        }
        self.selection.reset();
        if !is_visit && self.dialog.is_none() {
            self.selection.request_focus();
        }
        self.requests.cancel(Owner::Coach);
        (self.tools, self.coach) = (Tools::default(), Coach::default());
        self.ready_since.get_or_insert(self.session.now().ticks);
        self.begin(offer.map_or(Activity::Play, Activity::Offer));
        play::greet(&self.session, &mut self.feedback);
        match (complaint, &self.activity) {
            (Some(complaint), _) => self.feedback.say(Tone::Bad, &complaint),
            (_, Activity::Offer(_)) => self.feedback.say(Tone::Plain, &tr!("link.offer")),
            _ => {}
        }
    }
}
