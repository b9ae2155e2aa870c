//! What there is to learn, and how far the player has come.

use crate::game::{Study, Topic, Totals};
use crate::protocol::{Chapter, Request};
use crate::save::{Answer, Query};
use crate::state::requests::{Owner, Requests};

/// What there is to learn, and how far the player has come. Each part is empty until it is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Syllabus {
    /// The lessons, by family.
    pub chapters: Vec<Chapter>,
    /// The statistics.
    pub totals: Option<Totals>,
    /// What has been practiced, and what reviews found.
    pub study: Study,
}

impl Syllabus {
    pub(super) fn open(needs_names: bool, requests: &mut Requests) -> Self {
        requests.look_up(Owner::Dialog, Query::Totals);
        requests.look_up(Owner::Dialog, Query::Study);
        if needs_names {
            requests.ask(Owner::Dialog, Request::Contents);
        }
        Self::default()
    }

    /// A topic's name.
    pub fn name(&self, topic: Topic) -> Option<&str> {
        let mut lessons = self.chapters.iter().flat_map(|(_, lessons)| lessons);
        lessons.find(|(other, _)| *other == topic).map(|(_, name)| name.as_str())
    }

    pub(super) fn take(&mut self, answer: Answer, requests: &mut Requests) {
        match answer {
            Answer::Totals(totals) => self.totals = Some(*totals),
            Answer::Study(study) => {
                // Only the worker knows what the techniques in it are called.
                if study.games > 0
                    && self.chapters.is_empty()
                    && !requests.is_awaited_by(Owner::Dialog)
                {
                    requests.ask(Owner::Dialog, Request::Contents);
                }
                self.study = study;
            }
            _ => {}
        }
    }
}
