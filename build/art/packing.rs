//! Puts shapes into the compact form that the game reads.

use std::collections::BTreeMap;

use super::figure::{Coat, FACTOR_PARTS, Figure, Figures, PARTS};
use super::svg::{Shape, Step};

/// Each drawing comes with its corner on the sheet.
pub fn pack(drawings: &[([f32; 2], Vec<Shape>)]) -> Figures {
    let (mut sheet, mut known) = (Figures::default(), BTreeMap::<&[Step], i32>::new());
    let mut last_path = 0;
    for (corner, shapes) in drawings {
        let mut coats = Vec::new();
        for Shape { steps, transform, rgba, style } in shapes {
            let path = *known.entry(steps).or_insert_with(|| add_path(&mut sheet, steps));
            coats.push(Coat {
                path_step: path - std::mem::replace(&mut last_path, path),
                factors: [transform.sx, transform.ky, transform.kx, transform.sy]
                    .map(|factor| (factor * FACTOR_PARTS).round() as i32),
                shift: [transform.tx, transform.ty].map(|units| (units * PARTS).round() as i32),
                rgba: *rgba,
                style: *style,
            });
        }
        sheet.figures.push(Figure { corner: *corner, coats });
    }
    sheet
}

/// Returns the new path's index.
fn add_path(sheet: &mut Figures, steps: &[Step]) -> i32 {
    let mut last = [0; 2];
    for &[x, y] in steps.iter().flat_map(|(_, points)| points) {
        sheet.points.push([x - last[0], y - last[1]]);
        last = [x, y];
    }
    sheet.paths.push(steps.iter().map(|(verb, _)| *verb).collect());
    sheet.paths.len() as i32 - 1
}
