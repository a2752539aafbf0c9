//! A proof as one web page: the files of `page/`, and an atlas for their script to read.

use super::book::Book;
use super::survey::{Surveyed, survey};
use crate::checker::{Fault, GameName, Play, Surface};
use serde_json::json;

/// With the page's own code, this stays under 5 MB.
const MOST_BYTES: usize = 4_700_000;

const STYLE: &str = concat!(
    include_str!("page/page.css"),
    include_str!("page/cards.css"),
    include_str!("page/drawing.css"),
);

/// Each file uses only those before it while it loads.
const SCRIPT: &str = concat!(
    include_str!("page/elements.js"),
    include_str!("page/atlas.js"),
    include_str!("page/table.js"),
    include_str!("page/game.js"),
    include_str!("page/drawing.js"),
    include_str!("page/wording.js"),
    include_str!("page/cards.js"),
    include_str!("page/claims-view.js"),
    include_str!("page/row-view.js"),
    include_str!("page/game-view.js"),
    include_str!("page/addresses.js"),
    include_str!("page/page.js"),
);

/// Tells of this game, this surface and this play, and of no other.
fn legend(book: &Book) -> String {
    let claim = book.claim();
    let game = match claim.game {
        GameName::Sprouts => include_str!("page/legend/sprouts.html"),
        GameName::Brussels => include_str!("page/legend/brussels.html"),
    };
    let surface = match claim.surface() {
        Surface::PLANE => include_str!("page/legend/plane.html"),
        Surface::Handles(_) => include_str!("page/legend/handles.html"),
        Surface::Crosscaps(_) => include_str!("page/legend/crosscaps.html"),
    };
    let play = match claim.play {
        Play::Normal => include_str!("page/legend/normal.html"),
        Play::Misere => include_str!("page/legend/misere.html"),
    };
    [game, surface, play].concat()
}

pub fn page(book: &mut Book) -> Result<String, Fault> {
    let Surveyed {
        atlas,
        depth,
        plays_out,
    } = survey(book, MOST_BYTES)?;
    let about = json!({
        "claim": book.title(),
        "claims": book.claims.len(),
        "game": book.claim().game,
        "play": book.claim().play,
        "genus": book.claim().surface().signed_genus(),
        "small": book.certificate.table().small().map(|lives| lives.0),
        "digest": book.certificate.digest().to_string(),
        "rows": book.certificate.rows().len(),
        "depth": depth,
        "playsOut": plays_out,
    });
    let data = json!({ "about": about, "atlas": atlas }).to_string();
    // No text can end the element that holds the data.
    let data = data.replace('<', "\\u003c");
    Ok(include_str!("page/page.html")
        .replace("<!--LEGEND-->", &legend(book))
        .replace("/*STYLE*/", STYLE)
        .replace("/*SCRIPT*/", SCRIPT)
        .replace("/*DATA*/", &data))
}
