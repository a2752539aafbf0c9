//! A move in words. A spot is named by its boundary, with brackets round it: `1[a]1a`.

use crate::position::game::Move;
use crate::position::land::Land;
use crate::position::moves::{LOOP, Layout};

/// The text of a boundary with some of its spots, counted from 0, in brackets.
fn marked(boundary: &str, marks: &[usize]) -> String {
    let (mut rest, mut text) = (boundary, String::new());
    for spot in 0.. {
        let length = if rest.starts_with(['m', 'Z']) { rest.find(')').map_or(1, |end| end + 1) } else { 1 };
        let Some((token, after)) = rest.split_at_checked(length) else { break };
        text += &if marks.contains(&spot) { format!("[{token}]") } else { token.into() };
        rest = after;
    }
    text
}

pub fn of_move(land: &Land, step: Move) -> String {
    let mut layout = Layout::default();
    layout.read(land);
    let (text, region) = (land.to_string(), &layout.regions[usize::from(step.region)]);
    let written = text.split('|').nth(step.region.into()).unwrap_or_default();
    let (texts, spans): (Vec<_>, _) =
        (written.split('.').filter(|text| !text.starts_with('0')).collect(), layout.boundaries_of(region));
    // The boundary of each end and its place there; none for an untouched spot.
    let [x, y] = step
        .ends
        .map(usize::from)
        .map(|end| spans.iter().position(|span| span.contains(&end)).map(|b| (b, end - spans[b].start)));
    let name = |(b, place): (usize, usize)| marked(texts[b], &[place]);
    let spare = region.untouched - step.untouched_ends();
    let at_start = land.untouched.len() == 1 && layout.boundaries.is_empty();
    let untouched = if at_start { "spot" } else { "untouched spot" };
    let (line, splits) = match (x, y) {
        (None, _) if step.set & LOOP != 0 => {
            (format!("loop on {} {untouched}", if at_start { "a" } else { "an" }), true)
        }
        (None, _) => (format!("join two {untouched}s"), false),
        (Some(x), None) => (format!("join {} to an untouched spot", name(x)), false),
        (Some(x), Some(y)) if x == y => (format!("loop on {}", name(x)), true),
        (Some(x), Some(y)) if x.0 == y.0 => (format!("join {}", marked(texts[x.0], &[x.1, y.1])), true),
        (Some(x), Some(y)) => (format!("join {} to {}", name(x), name(y)), false),
    };
    let others: Vec<_> = (0..texts.len()).filter(|&b| splits && x.is_none_or(|x| x.0 != b)).collect();
    let mut enclosed: Vec<String> =
        others.iter().filter(|&&b| step.set >> b & 1 == 1).map(|&b| format!("boundary {}", texts[b])).collect();
    let count = if step.untouched == 0 { "none".into() } else { step.untouched.to_string() };
    match spare {
        1.. if splits && at_start => enclosed.push(format!("{count} of the other {spare}")),
        1.. if step.untouched > 0 && splits => enclosed.push(format!("{count} of the {spare} untouched")),
        _ if enclosed.is_empty() && splits && (spare > 0 || !others.is_empty()) => enclosed.push("nothing else".into()),
        _ => {}
    }
    let enclosing = if enclosed.is_empty() { String::new() } else { format!(", enclosing {}", enclosed.join(" and ")) };
    let place = if layout.regions.len() > 1 { format!(" in region {}", step.region + 1) } else { String::new() };
    format!("{line}{place}{enclosing}")
}
