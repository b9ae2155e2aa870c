//! The search for a chain with one given result.
//!
//! The search for hints meets each node once, by the shortest way, and so misses a chain that gets
//! there by a longer way that counts where the short one does not. This search meets a node again
//! whenever the way to it is nearer to counting.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{Graph, Visit, cost};
use crate::Candidate;
use crate::logic::Technique;
use crate::logic::reason::{Bond, Fact, Link, Node};
use crate::logic::sink::{Flow, GO_ON, Sink};

/// What a chain must have to count as its technique.
struct Needs<'a> {
    lengths: &'a RangeInclusive<usize>,
    /// At least one link must pass this.
    marked: fn(&Link) -> bool,
}

impl Graph<'_> {
    pub(super) fn settle(
        &self,
        sink: &mut Sink,
        goal: Fact,
        lengths: &RangeInclusive<usize>,
        marked: fn(&Link) -> bool,
    ) -> Flow {
        let (needs, target) = (Needs { lengths, marked }, Node::from(goal.candidate));
        let settles = |node: Node| if goal.holds { node == target } else { node.clashes(target) };
        let starts = self.first_links().filter(|visit| settles(self.nodes[visit.from]));
        self.shortest(sink, starts.collect(), &settles, &needs)?;

        // A loop makes each of its sets keep its other digits. An open chain shows the same by
        // passing through the set twice, but for this technique that is a link too many.
        if self.technique == Technique::AlsXyWing && !goal.holds && sink.is_empty() {
            for first in self.first_links() {
                let link = self.link(&first);
                if self.keeps_out(&link, goal.candidate) {
                    self.shortest(sink, vec![first], &|end| end.clashes(link.from), &needs)?;
                }
            }
        }
        GO_ON
    }

    /// Every link, as the first of a chain.
    fn first_links(&self) -> impl Iterator<Item = Visit> {
        (0..self.nodes.len()).flat_map(|from| self.links_from(from, None))
    }

    fn links_from(&self, from: usize, previous: Option<usize>) -> impl Iterator<Item = Visit> {
        self.strong[from].iter().map(move |&(to, bond)| Visit { from, to, bond, previous })
    }

    /// Whether a candidate is false if a link's set keeps all the digits that the link leaves alone.
    fn keeps_out(&self, link: &Link, Candidate { cell, digit }: Candidate) -> bool {
        let Bond::Set(cells) = link.bond else { return false };
        let places = self.board.places(digit) & cells;
        ![link.from.digit, link.to.digit].contains(&digit)
            && !places.is_empty()
            && places.is_subset(cell.peers())
    }

    /// Offers the shortest chain that goes on from one of the `visits` to an end, and counts.
    fn shortest(
        &self,
        sink: &mut Sink,
        mut visits: Vec<Visit>,
        is_end: &dyn Fn(Node) -> bool,
        &Needs { lengths, marked }: &Needs,
    ) -> Flow {
        // A node, how long the way to it is until that is long enough, and whether it is marked.
        let (mut reached, mut left) = (BTreeSet::new(), BTreeSet::new());
        let mut layer = 0..visits.len();
        for length in 1..=*lengths.end() {
            sink.budget.spend(4 * layer.len())?;
            let ways: Vec<_> =
                layer.clone().map(|last| (last, self.chain(&visits, last))).collect();
            let counts = |chain: &&Vec<Link>| {
                lengths.contains(&length)
                    && chain.iter().any(marked)
                    && is_end(chain[length - 1].to)
            };
            let chains = ways.iter().map(|(_, chain)| chain);
            if let Some(chain) = chains.filter(counts).min_by_key(|chain| cost(chain)) {
                return self.offer(sink, chain.clone());
            }
            if ways.is_empty() || length == *lengths.end() {
                break;
            }
            for (last, chain) in ways {
                let is_marked = chain.iter().any(marked);
                let progress = (length + 1).min(*lengths.start());
                for &from in &self.weak[visits[last].to] {
                    let is_new = chain.iter().all(|link| link.from != self.nodes[from]);
                    if is_new && left.insert((from, progress, is_marked)) {
                        visits.extend(self.links_from(from, Some(last)).filter(|next| {
                            reached.insert((
                                next.to,
                                progress,
                                is_marked || marked(&self.link(next)),
                            ))
                        }));
                    }
                }
            }
            layer = layer.end..visits.len();
        }
        GO_ON
    }
}
