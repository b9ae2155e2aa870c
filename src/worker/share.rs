//! A position in every form for sharing.

use ninefold::format::Format;
use ninefold::link::Link;
use ninefold::{Candidate, Coord, Grid};
use qrcodegen::{QrCode, QrCodeEcc};

use super::outcome::Outcome;
use crate::protocol::{Reply, Shared};

pub fn forms(address: &str) -> Outcome {
    let link = Link::parse(address.rsplit('#').next().unwrap_or_default())?;
    let grid = with_notes_as_candidates(&link);
    Ok(Reply::Share(Shared {
        qr_code: qr_code(address)?,
        texts: [Format::Line, Format::Grid, Format::PencilMarks].map(|format| format.write(&grid)),
        picture: Format::Svg.write(&grid),
    }))
}

/// A pencil-mark grid lists every cell's candidates. The link already lacks what its lists lack;
/// other notes count only where the player has noted every cell.
fn with_notes_as_candidates(link: &Link) -> Grid {
    let mut grid = link.grid.clone();
    let notes = |cell: Coord| link.corner[cell.index()] | link.center[cell.index()];
    let cells = grid.empty_cells();
    if cells.iter().all(|cell| !(notes(cell) & grid.cell(cell).candidates()).is_empty()) {
        for cell in cells {
            (!notes(cell)).iter().for_each(|digit| grid.eliminate(Candidate { cell, digit }));
        }
    }
    grid
}

fn qr_code(text: &str) -> Outcome<String> {
    /// Scanners need this many light modules round the code.
    const MARGIN: i32 = 4;
    let code = QrCode::encode_text(text, QrCodeEcc::Low)?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN))
        .collect();
    let side = code.size() + 2 * MARGIN;
    Ok(format!(
        r#"<svg viewBox="0 0 {side} {side}" shape-rendering="crispEdges"><path fill="white" d="M0 0h{side}v{side}H0z"/><path fill="black" d="{path}"/></svg>"#
    ))
}
