//! A proof as one web page. The page's script draws the positions from their text.

use super::book::Book;
use super::pages::{Pages, Start};
use super::text::legend;
use crate::checker::Fault;
use serde_json::json;

/// With the page's own code, this stays under 5 MB.
const MOST_BYTES: usize = 4_700_000;

/// The pages of as many whole levels as fit into `room` bytes, and the number of the last level if
/// there are more. The claim's page is always there.
fn levels(book: &mut Book, room: usize) -> Result<(Vec<String>, Option<usize>), Fault> {
    let mut pages = Pages::new(book, Start::Claim);
    let mut written = Vec::new();
    let (mut level, mut bytes) = (0, 0);
    while pages.next_level() > 0 {
        let whole_levels = written.len();
        for _ in 0..pages.next_level() {
            let page = json!(pages.next_page()?).to_string();
            bytes += page.len() + 2;
            if bytes > room && level > 0 {
                written.truncate(whole_levels);
                return Ok((written, Some(level - 1)));
            }
            written.push(page);
        }
        level += 1;
    }
    Ok((written, None))
}

pub fn page(book: &mut Book) -> Result<String, Fault> {
    let mut forms = book.definitions();
    let mut bytes = 0;
    forms.retain(|form| {
        bytes += form.len() + 3;
        bytes < MOST_BYTES / 10
    });
    let (pages, last_level) = levels(book, MOST_BYTES - bytes.min(MOST_BYTES / 10))?;
    let about = json!({
        "claim": book.title(),
        "claims": book.claims.len(),
        "game": book.claim().game,
        "digest": book.certificate.digest().to_string(),
        "rows": book.certificate.rows().len(),
        "legend": legend(book.claim().play),
        "forms": forms,
        "depth": last_level,
    });
    // No text can end the element that holds the data.
    let data = format!("{{\"about\":{about},\"pages\":[\n{}]}}", pages.join(",\n"))
        .replace('<', "\\u003c");
    Ok(include_str!("page/page.html")
        .replace("/*STYLE*/", include_str!("page/page.css"))
        .replace(
            "/*SCRIPT*/",
            concat!(
                include_str!("page/drawing.js"),
                include_str!("page/page.js")
            ),
        )
        .replace("/*DATA*/", &data))
}
