//! Telling givens from entries, by how each digit looks beside the others. No rule of Sudoku is
//! used but this one: a puzzle has at least 17 givens.

use glam::Vec3;
use itertools::Itertools;

use crate::ink::{Look, median};
use crate::network::Reading;

const FEWEST_GIVENS: usize = 17;

/// The log-odds of a digit that is plainly in another typeface or color than the givens, and of
/// one whose look a given might have too, such as the color of a warning.
const PLAIN: f32 = 10.0;
const DOUBTFUL: f32 = 1.0;

/// For each cell, the log of the odds that its digit, if it has one, is an entry.
pub fn entry_odds(readings: &[Reading], looks: &[Look]) -> Vec<f32> {
    let digits: Vec<_> = (0..readings.len()).filter(|&cell| readings[cell].has_digit()).collect();
    let mut odds = handwriting_odds(readings, looks, &digits);

    let is_screenshot = is_screenshot(looks);
    let printed: Vec<_> = digits.into_iter().filter(|&cell| odds[cell] < 0.0).collect();
    let own_looks: Vec<_> = printed.iter().map(|&cell| looks[cell]).collect();
    if printed.len() > FEWEST_GIVENS {
        let typed = if is_screenshot {
            by_weight(&own_looks)
                .or_else(|| by_color(&own_looks, true))
                .or_else(|| by_shading(readings, looks, &printed))
        } else {
            by_color(&own_looks, false)
        };
        for (cell, typed) in printed.into_iter().zip(typed.unwrap_or_default()) {
            odds[cell] = odds[cell].max(typed);
        }
    }
    odds
}

/// On a screen many cells have the very same background. In a photo the light is never so even.
fn is_screenshot(looks: &[Look]) -> bool {
    let alike = |a: &Look| looks.iter().filter(|b| a.paper.distance(b.paper) < 1.5).count();
    looks.iter().any(|look| alike(look) >= looks.len() / 3)
}

/// One shape can mislead, so digits in like ink have a say in each other's kind.
fn handwriting_odds(readings: &[Reading], looks: &[Look], digits: &[usize]) -> Vec<f32> {
    let shapes: Vec<_> = readings.iter().map(|cell| cell.written_odds().clamp(-7.0, 7.0)).collect();
    let mut odds = shapes.clone();
    for _ in 0..3 {
        let vote = |cell: usize| {
            let (mut written, mut printed) = (0.02, 0.02);
            for &other in digits.iter().filter(|&&other| other != cell) {
                let likeness = likeness(&looks[cell], &looks[other]);
                written += likeness / (1.0 + (-odds[other]).exp());
                printed += likeness / (1.0 + odds[other].exp());
            }
            f32::ln(written / printed)
        };
        odds = shapes.iter().enumerate().map(|(cell, shape)| shape + 1.5 * vote(cell)).collect();
    }
    odds
}

/// 1 for the same ink and stroke, falling towards 0.
fn likeness(a: &Look, b: &Look) -> f32 {
    let absorbed = |look: &Look| (look.paper - look.ink) / (look.paper + 16.0);
    let (a_ink, b_ink) = (absorbed(a), absorbed(b));
    let hue = a_ink.normalize_or_zero().distance(b_ink.normalize_or_zero()) / 0.08;
    let depth = ((a_ink.length() + 0.01) / (b_ink.length() + 0.01)).ln() / 0.15;
    let weight = ((a.weight + 0.1) / (b.weight + 0.1)).ln() / 0.15;
    (-Vec3::new(hue, depth, weight).length_squared() / 2.0).exp()
}

/// Many programs set givens in bold, and keep them bold when they color a clash.
fn by_weight(looks: &[Look]) -> Option<Vec<f32>> {
    let thinness: Vec<_> = looks.iter().map(|look| -(look.weight + 0.1).ln()).collect();
    let limit = before_gap(&thinness, 0.13)?;
    let tint = |is_thin: bool| {
        let group = looks.iter().zip(&thinness).filter(|&(_, &thin)| (thin > limit) == is_thin);
        median(group.map(|(look, _)| chroma(look.ink).length()))
    };
    // Bold digits in color, beside plain ones in black, are more likely the player's.
    (tint(false) < tint(true) + 20.0)
        .then(|| thinness.iter().map(|&thin| if thin > limit { PLAIN } else { -PLAIN }).collect())
}

/// Givens have the plainest, strongest ink, and entries are whatever stands apart from it.
fn by_color(looks: &[Look], is_screenshot: bool) -> Option<Vec<f32>> {
    // In a photo, light and focus change how dark an ink is from cell to cell.
    let color = |look: &Look| if is_screenshot { look.ink } else { chroma(look.ink) };
    let page = typical(looks.iter().map(|look| look.paper));
    let plainness = |look: &Look| look.ink.distance(page) - 2.0 * chroma(look.ink).length();
    let mut plainest = looks.to_vec();
    plainest.sort_by(|a, b| plainness(b).total_cmp(&plainness(a)));
    let given = typical(plainest[..FEWEST_GIVENS].iter().map(color));

    let distances: Vec<_> = looks.iter().map(|look| color(look).distance(given)).collect();
    let limit = before_gap(&distances, if is_screenshot { 30.0 } else { 20.0 })?;
    let entry = typical(looks.iter().map(color).filter(|ink| ink.distance(given) > limit));
    let odds = |look: &Look| match color(look) {
        ink if ink.distance(given) <= limit => -PLAIN,
        ink if is_screenshot && ink.distance(entry) < 60.0 => PLAIN,
        _ => DOUBTFUL,
    };
    Some(looks.iter().map(odds).collect())
}

/// Some programs draw all digits alike, and give the givens a background that no empty cell has.
fn by_shading(readings: &[Reading], looks: &[Look], printed: &[usize]) -> Option<Vec<f32>> {
    let odds = |&cell: &usize| {
        let is_alike = |&other: &usize| looks[cell].paper.distance(looks[other].paper) < 4.0;
        let mut digits = (0..looks.len()).filter(is_alike).map(|other| readings[other].digit());
        if digits.clone().any(|digit| digit.is_none()) {
            PLAIN
        } else if digits.all_equal() {
            // The selection, or the highlight of one digit, hides the shading.
            -DOUBTFUL
        } else {
            -PLAIN
        }
    };
    let odds: Vec<_> = printed.iter().map(odds).collect();
    (odds.iter().filter(|&&odds| odds < 0.0).count() >= FEWEST_GIVENS).then_some(odds)
}

/// The value below the first gap of this width that has enough values below it to be the givens.
fn before_gap(values: &[f32], width: f32) -> Option<f32> {
    let mut values = values.to_vec();
    values.sort_by(f32::total_cmp);
    let mut pairs = values.windows(2).skip(FEWEST_GIVENS - 1);
    pairs.find(|pair| pair[1] - pair[0] > width).map(|pair| pair[0])
}

/// A color less its gray.
fn chroma(color: Vec3) -> Vec3 {
    color - color.element_sum() / 3.0
}

fn typical(colors: impl Iterator<Item = Vec3> + Clone) -> Vec3 {
    std::array::from_fn(|channel| median(colors.clone().map(|color| color[channel]))).into()
}
