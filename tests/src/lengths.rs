//! Comparing counts with an expected distribution.

/// The chance of each length from 1, from a file in `reference/`. If the file covers only the first
/// lengths, the chances sum to less than 1.
pub fn reference(name: &str) -> Vec<f64> {
    let path = format!("{}/reference/{name}.csv", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let values = text
        .lines()
        .skip(1)
        .map(|line| line.split_once(',').unwrap().1.parse().unwrap());
    let values: Vec<f64> = values.collect();
    let total = if name.ends_with("sampled") {
        values.iter().sum()
    } else {
        1.0
    };
    values.into_iter().map(|value| value / total).collect()
}

/// Pearson's chi-squared as standard deviations above its mean. A good fit is within about ±4.
///
/// Cells that expect under ten counts are pooled, along with any that `chances` does not reach.
pub fn misfit(counts: &[u64], chances: &[f64]) -> f64 {
    let total = counts.iter().sum::<u64>() as f64;
    let cells = counts
        .iter()
        .zip(chances)
        .map(|(&count, chance)| (count as f64, chance * total));
    let mut cells: Vec<_> = cells.filter(|&(_, expected)| expected >= 10.0).collect();
    let pooled = cells.iter().fold((total, total), |rest, cell| {
        (rest.0 - cell.0, rest.1 - cell.1)
    });
    cells.push((pooled.0, pooled.1.max(1e-3)));
    let chi_squared: f64 = cells
        .iter()
        .map(|(seen, expected)| (seen - expected).powi(2) / expected)
        .sum();
    let freedom = cells.len() as f64 - 1.0;
    (chi_squared - freedom) / (2.0 * freedom).sqrt()
}
