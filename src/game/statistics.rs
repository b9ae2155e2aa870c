//! Results, and the running totals that spare Statistics from reading them all.

use ninefold::rate::Level;
use serde::{Deserialize, Serialize};

use super::record::{Day, Finish, Game, GameKey, Help, Origin};

/// How many of a level's latest times are kept for its chart.
pub const TIMES_KEPT: usize = 20;

/// A finish, with all that statistics need. It outlives its game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    /// The game, under the number that it started with.
    pub game: GameKey,
    /// How it ended.
    pub finish: Finish,
    /// Its level, once known.
    pub level: Option<Level>,
    /// Its day, if it was a daily puzzle.
    pub day: Option<Day>,
    /// Whether the player had restarted.
    pub is_replay: bool,
}

impl GameResult {
    /// A game's result, if it has one.
    pub fn of(game: &Game) -> Option<Self> {
        Some(Self {
            finish: game.finish?,
            game: GameKey { givens: game.givens().clone(), id: game.lineage },
            level: game.level,
            day: if let Origin::Daily(day) = game.origin { Some(day) } else { None },
            is_replay: game.replay_of.is_some(),
        })
    }
}

/// The finishes at one level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// How many were finished at the first attempt and with no help. Only their times count.
    pub solved: u32,
    /// How many more were finished with help.
    pub assisted: u32,
    /// The shortest time, in seconds.
    pub best: Option<u32>,
    /// The latest times, oldest first.
    pub latest: Vec<u32>,
    seconds: u64,
}

impl Tally {
    /// The mean time.
    pub fn average(&self) -> Option<u32> {
        self.seconds.checked_div(self.solved.into()).map(|mean| mean as u32)
    }

    fn add(&mut self, finish: Finish) {
        if finish.help != Help::None {
            self.assisted += 1;
            return;
        }
        self.solved += 1;
        self.seconds += u64::from(finish.seconds);
        self.best = self.best.into_iter().chain([finish.seconds]).min();
        if self.latest.len() == TIMES_KEPT {
            self.latest.remove(0);
        }
        self.latest.push(finish.seconds);
    }
}

/// The sum of all results.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    levels: [Tally; Level::ALL.len()],
    replays: u32,
    /// The results that wait for their level.
    unrated: Vec<GameResult>,
    /// In order, each day with a daily puzzle finished, and a bit for each such level.
    dailies: Vec<(Day, u8)>,
}

impl Totals {
    /// Counts a result. Hints do not break a streak; Solve does.
    pub fn add(&mut self, result: GameResult) {
        if let (Some(day), Some(level)) = (result.day, result.level)
            && result.finish.help != Help::Solve
        {
            match self.find_day(day) {
                Ok(index) => self.dailies[index].1 |= 1 << level as u8,
                Err(index) => self.dailies.insert(index, (day, 1 << level as u8)),
            }
        }
        match result.level {
            _ if result.is_replay => self.replays += 1,
            Some(level) => self.levels[level as usize].add(result.finish),
            None => self.unrated.push(result),
        }
    }

    /// The finishes at a level.
    pub fn tally(&self, level: Level) -> &Tally {
        &self.levels[level as usize]
    }

    /// How many replays were finished. They set no record.
    pub fn replays(&self) -> u32 {
        self.replays
    }

    /// The results whose level is not known.
    pub fn unrated(&self) -> &[GameResult] {
        &self.unrated
    }

    /// Whether any daily puzzle of this day was finished.
    pub fn has_day(&self, day: Day) -> bool {
        self.find_day(day).is_ok()
    }

    /// Whether this day's puzzle of this level was finished.
    pub fn has_daily(&self, day: Day, level: Level) -> bool {
        self.find_day(day).is_ok_and(|index| self.dailies[index].1 >> level as u8 & 1 == 1)
    }

    /// The number of days in a row with a daily puzzle finished. Today cannot break it yet.
    pub fn streak(&self, today: Day) -> usize {
        let before = (0..today).rev().take_while(|&day| self.has_day(day)).count();
        before + usize::from(self.has_day(today))
    }

    fn find_day(&self, day: Day) -> Result<usize, usize> {
        self.dailies.binary_search_by_key(&day, |&(day, _)| day)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::game;

    fn totals(results: &[(Day, u32, Help, bool)]) -> Totals {
        let mut totals = Totals::default();
        for &(day, seconds, help, is_replay) in results {
            let finish = Finish { at: 0, seconds, help };
            let (level, day) = (Some(Level::Easy), Some(day));
            totals.add(GameResult { game: game().key, finish, level, day, is_replay });
        }
        totals
    }

    #[test]
    fn assisted_solves_and_replays_set_no_record() {
        let totals = totals(&[
            (1, 90, Help::None, false),
            (1, 5, Help::Hints, false),
            (1, 30, Help::None, false),
            (1, 1, Help::Solve, false),
            (1, 2, Help::None, true),
        ]);
        let easy = totals.tally(Level::Easy);
        assert_eq!((easy.best, easy.average(), easy.assisted), (Some(30), Some(60), 2));
        assert_eq!((totals.tally(Level::Hard).average(), totals.replays()), (None, 1));
    }

    #[test]
    fn a_streak_ends_at_a_missed_day_but_not_at_today() {
        let days = [(9, Help::None), (6, Help::None), (7, Help::Solve), (8, Help::Hints)];
        let totals = totals(&days.map(|(day, help)| (day, 60, help, false)));
        assert_eq!([9, 10, 11].map(|today| totals.streak(today)), [2, 2, 0]);
        assert_eq!([Level::Easy, Level::Hard].map(|l| totals.has_daily(9, l)), [true, false]);
    }
}
