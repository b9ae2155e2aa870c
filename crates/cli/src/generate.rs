//! The `generate` command.

use std::hash::{BuildHasher, RandomState};

use ninefold::Puzzle;
use ninefold::generate::Generator;
use ninefold::logic::{Solver, Technique};

use crate::args::Generate;
use crate::batch::Batch;
use crate::progress::{Progress, Total};
use crate::reply::{Reply, Status};

pub fn run(options: Generate, batch: &mut Batch) {
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let total = if options.technique.is_some() { Total::Search } else { Total::Puzzles };
    let role = if options.up_to.is_some() { "hardest" } else { "easiest" };
    batch.begin(total(options.count));
    for index in 0..options.count {
        let progress = batch.progress();
        batch.submit(move || {
            let mut reply = Reply { place: index + 1, ..Reply::default() };
            let mut generator = generator(seed, index).with_symmetry(options.symmetry);
            let found = match (options.level, options.up_to, options.technique) {
                (Some(level), ..) => Some(generator.puzzle(level)),
                (_, Some(hardest), _) => generator.puzzle_up_to(hardest, options.tries),
                (.., technique) => {
                    technique.and_then(|t| search(&mut generator, t, options.tries, &progress))
                }
            };
            match found {
                Some(puzzle) => reply.grid(puzzle.grid(), None, options.format),
                None => reply.report(
                    Status::Failed,
                    format_args!(
                        "none found: the technique was never the {role} step in {} puzzles; \
                         a larger --tries may find one",
                        options.tries
                    ),
                ),
            }
            reply
        });
    }
}

/// Each puzzle has its own generator, so that the number of threads cannot change it. The stride
/// keeps the puzzles of nearby seeds apart.
pub fn generator(seed: u64, index: u64) -> Generator {
    Generator::new(seed.wrapping_add(index.wrapping_mul(0x9e37_79b9_7f4a_7c15)))
}

fn search(
    generator: &mut Generator,
    technique: Technique,
    tries: u64,
    progress: &Progress,
) -> Option<Puzzle> {
    let puzzles = (0..tries).map(|_| generator.minimal_puzzle());
    puzzles.inspect(|_| progress.add_try()).find(|puzzle| needs(puzzle, technique))
}

/// Whether the logical path comes to this technique before it comes to a harder one.
fn needs(puzzle: &Puzzle, technique: Technique) -> bool {
    let (solver, mut grid) = (Solver::new(puzzle), puzzle.grid().clone());
    while let Ok(step) = solver.next_step(&grid) {
        if step.technique() >= technique {
            return step.technique() == technique;
        }
        step.apply(&mut grid);
    }
    false
}
