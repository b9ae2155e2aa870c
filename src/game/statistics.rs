//! Statistics, derived from the saved games.

use ninefold::rate::Level;

use super::{Day, Game, Help, Origin};

/// The finishes at one level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The times of unassisted finishes in seconds, in the order of the games given.
    pub times: Vec<u32>,
    /// How many more were finished with help.
    pub assisted: usize,
}

impl Tally {
    /// Counts the finished games of a level.
    pub fn new(games: &[Game], level: Level) -> Self {
        let mut tally = Self::default();
        for finish in games.iter().filter(|game| game.level == Some(level)).filter_map(|g| g.finish)
        {
            match finish.help {
                Help::None => tally.times.push(finish.seconds),
                Help::Hints | Help::Solve => tally.assisted += 1,
            }
        }
        tally
    }

    /// The shortest time.
    pub fn best(&self) -> Option<u32> {
        self.times.iter().copied().min()
    }

    /// The mean time.
    pub fn average(&self) -> Option<u32> {
        let total: u64 = self.times.iter().copied().map(u64::from).sum();
        total.checked_div(self.times.len() as u64).map(|mean| mean as u32)
    }
}

/// Whether a daily puzzle of this day was finished. Hints are allowed; Solve is not.
pub fn daily_done(games: &[Game], day: Day) -> bool {
    games.iter().any(|game| game.origin == Origin::Daily(day) && game.is_played_out())
}

/// The number of days in a row with a daily puzzle finished. Today cannot break it yet.
pub fn streak(games: &[Game], today: Day) -> usize {
    let before = (0..today).rev().take_while(|&day| daily_done(games, day)).count();
    before + usize::from(daily_done(games, today))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Finish;
    use crate::samples::game;

    fn finished(day: Day, seconds: u32, help: Help) -> Game {
        let mut game = game();
        (game.origin, game.level) = (Origin::Daily(day), Some(Level::Easy));
        game.finish = Some(Finish { at: 0, seconds, help });
        game
    }

    #[test]
    fn assisted_solves_are_kept_apart() {
        let games = [(90, Help::None), (5, Help::Hints), (30, Help::None), (1, Help::Solve)]
            .map(|(seconds, help)| finished(1, seconds, help));
        let easy = Tally::new(&games, Level::Easy);
        assert_eq!((easy.best(), easy.average(), easy.assisted), (Some(30), Some(60), 2));
        assert_eq!(Tally::new(&games, Level::Hard).average(), None);
    }

    #[test]
    fn a_streak_ends_at_a_missed_day_but_not_at_today() {
        let games = [(6, Help::None), (7, Help::Solve), (8, Help::Hints), (9, Help::None)]
            .map(|(day, help)| finished(day, 60, help));
        assert_eq!([9, 10, 11].map(|today| streak(&games, today)), [2, 2, 0]);
    }
}
