//! A move in words. A spot is named by its boundary, with brackets round it: `1[a]1a`.

use crate::checker::GameName;
use crate::position::brussels::{self, WITHIN};
use crate::position::crosscaps::Way;
use crate::position::game::Move;
use crate::position::land::Land;
use crate::position::moves::{LOOP, Layout};
use crate::position::one_sided::{REVERSED_JOIN, reversed_by};

/// Said of a line that comes to its end with left and right exchanged.
const TWIST: &str = ", with a twist";
/// Said of a line within one boundary that uses up two crosscaps.
const WHOLE: &str = ", without splitting the region";

/// The text of a boundary with some of its spots, counted from 0, in brackets.
fn marked(boundary: &str, marks: &[usize]) -> String {
    let (mut rest, mut text) = (boundary, String::new());
    for spot in 0.. {
        let length = if rest.starts_with(['m', 'Z']) {
            rest.find(')').map_or(1, |end| end + 1)
        } else {
            1
        };
        let Some((token, after)) = rest.split_at_checked(length) else {
            break;
        };
        text += &if marks.contains(&spot) {
            format!("[{token}]")
        } else {
            token.into()
        };
        rest = after;
    }
    text
}

/// The size of a land or a position, as an apposition.
pub fn of_size(game: GameName, size: u32) -> String {
    if game == GameName::Sprouts {
        format!("with {size} lives")
    } else {
        format!("of size {size}")
    }
}

pub fn of_move(land: &Land, step: Move) -> String {
    if land.game == GameName::Sprouts {
        between_spots(land, step)
    } else {
        between_arms(land, step)
    }
}

/// What a line within one boundary does to the rest of its region. `rest` says whether there is
/// any.
fn enclosing(step: Move, genus: i8, mut enclosed: Vec<String>, rest: bool) -> String {
    let [inner, outer] = match step.way(genus) {
        Way::Split(genera) => genera,
        Way::Cut(_) if genus > 0 => return ", cutting a handle".into(),
        Way::Cut(left) => return format!("{WHOLE}, leaving {}", genus_in_words(left)),
        Way::Twist(left) => return format!("{TWIST}, leaving {}", genus_in_words(left)),
    };
    // The genus comes first, where no "none of" can seem to apply to it.
    match (inner, genus) {
        (0, _) => {}
        (_, 1) => enclosed.insert(0, "the handle".into()),
        (_, 2..) => enclosed.insert(0, format!("{inner} of the {genus} handles")),
        (_, -1) => enclosed.insert(0, "the crosscap".into()),
        _ => enclosed.insert(0, genus_in_words(inner)),
    }
    if enclosed.is_empty() && (rest || genus != 0) {
        enclosed.push("nothing else".into());
    }
    if enclosed.is_empty() {
        return String::new();
    }
    let mut words = format!(", enclosing {}", enclosed.join(" and "));
    // What is left of crosscaps may be handles, so it has to be said.
    if genus < 0 && inner != 0 && outer != 0 {
        words += &format!(", with {} outside", genus_in_words(outer));
    }
    words
}

/// What a move leaves of a region's crosscaps.
fn genus_in_words(genus: i8) -> String {
    match genus {
        ..-1 => format!("{} crosscaps", -genus),
        -1 => "1 crosscap".into(),
        0 => "no crosscap".into(),
        1 => "1 handle".into(),
        2.. => format!("{genus} handles"),
    }
}

fn between_arms(land: &Land, step: Move) -> String {
    let arms = brussels::arms(land);
    let (own, second) = (arms[usize::from(step.ends[0])], step.ends[1]);
    if step.region != WITHIN {
        return format!(
            "join a boundary of {own} to one of {}",
            arms[usize::from(second)]
        );
    }
    let [inside, _] = brussels::sides(land, step);
    let enclosed = inside
        .iter()
        .map(|arms| format!("a boundary of {arms}"))
        .collect();
    let enclosing = enclosing(step, brussels::genus(land), enclosed, arms.len() > 1);
    format!(
        "join two arms of a boundary of {own}, with {} between them{enclosing}",
        second - 1
    )
}

fn between_spots(land: &Land, step: Move) -> String {
    let mut layout = Layout::default();
    layout.read(land);
    let (text, region) = (land.to_string(), &layout.regions[usize::from(step.region)]);
    let written = text
        .split('|')
        .nth(step.region.into())
        .and_then(|region| region.split('@').next())
        .unwrap_or_default();
    let (texts, spans): (Vec<_>, _) = (
        written
            .split('.')
            .filter(|text| !text.starts_with('0'))
            .collect(),
        layout.boundaries_of(region),
    );
    // The boundary of each end and its place there; none for an untouched spot.
    let [x, y] = step.ends.map(usize::from).map(|end| {
        spans
            .iter()
            .position(|span| span.contains(&end))
            .map(|b| (b, end - spans[b].start))
    });
    let name = |(b, place): (usize, usize)| marked(texts[b], &[place]);
    let spare = region.untouched - step.untouched_ends();
    let at_start = land.untouched.len() == 1 && layout.boundaries.is_empty();
    let untouched = if at_start { "spot" } else { "untouched spot" };
    let (line, splits) = match (x, y) {
        (None, _) if step.set & LOOP != 0 => (
            format!("loop on {} {untouched}", if at_start { "a" } else { "an" }),
            true,
        ),
        (None, _) => (format!("join two {untouched}s"), false),
        (Some(x), None) => (format!("join {} to an untouched spot", name(x)), false),
        (Some(x), Some(y)) if x == y => (format!("loop on {}", name(x)), true),
        (Some(x), Some(y)) if x.0 == y.0 => {
            (format!("join {}", marked(texts[x.0], &[x.1, y.1])), true)
        }
        (Some(x), Some(y)) => (format!("join {} to {}", name(x), name(y)), false),
    };
    let others: Vec<_> = (0..texts.len())
        .filter(|&b| splits && x.is_none_or(|x| x.0 != b))
        .collect();
    let mut enclosed: Vec<String> = others
        .iter()
        .filter(|&&b| step.set >> b & 1 == 1)
        .map(|&b| format!("boundary {}", texts[b]))
        .collect();
    let count = if step.untouched == 0 {
        "none".into()
    } else {
        step.untouched.to_string()
    };
    match spare {
        1.. if splits && at_start => enclosed.push(format!("{count} of the other {spare}")),
        1.. if step.untouched > 0 && splits => {
            enclosed.push(format!("{count} of the {spare} untouched"))
        }
        _ => {}
    }
    let rest = spare > 0 || !others.is_empty();
    let mut manner = String::new();
    if splits {
        manner = enclosing(step, region.genus, enclosed, rest);
    }
    if region.genus < 0 && splits {
        let bits = reversed_by(step, spans);
        let reversed = others.iter().filter(|&&b| bits >> b & 1 == 1);
        let reversed = Vec::from_iter(reversed.map(|&b| texts[b]));
        if !reversed.is_empty() {
            manner += &format!(", reversing {}", reversed.join(" and "));
        }
    } else if region.genus < 0 && step.set & REVERSED_JOIN != 0 {
        manner += TWIST;
    }
    let place = if layout.regions.len() > 1 {
        format!(" in region {}", step.region + 1)
    } else {
        String::new()
    };
    format!("{line}{place}{manner}")
}
