//! Times the reading of pictures: `cargo run --release -p ninefold-scan --example timing FILE...`

use std::time::Instant;

const RUNS: usize = 9;

fn main() -> std::io::Result<()> {
    for path in std::env::args_os().skip(1) {
        let file = std::fs::read(&path)?;
        let mut times = [(); RUNS].map(|()| {
            let start = Instant::now();
            let _ = std::hint::black_box(ninefold_scan::read(&file));
            start.elapsed()
        });
        times.sort();
        let outcome = match ninefold_scan::read(&file) {
            Ok(scan) => scan.grid.givens().to_string(),
            Err(error) => error.to_string(),
        };
        println!("{}: median {:.0?} of {RUNS} runs; {outcome}", path.display(), times[RUNS / 2]);
    }
    Ok(())
}
