//! A proof as one web page. The page's script draws the positions from their text.

use super::book::Book;
use super::pages::Walk;
use super::text::legend;
use crate::checker::Fault;
use serde_json::json;

/// With the page's own code, this stays under 5 MB.
const MOST_BYTES: usize = 4_700_000;

pub fn page(book: &mut Book) -> Result<String, Fault> {
    let mut forms = book.definitions();
    let mut bytes = 0;
    forms.retain(|form| {
        bytes += form.len() + 3;
        bytes < MOST_BYTES / 10
    });
    let (mut walk, mut pages, mut depth, mut bytes) = (Walk::from(vec![0]), Vec::new(), 0, bytes.min(MOST_BYTES / 10));
    'levels: while !walk.layer.is_empty() {
        let mut level = Vec::new();
        for row in walk.layer.clone() {
            let page = book.page(row)?;
            walk.note(&page);
            level.push(json!(page).to_string());
            bytes += level[level.len() - 1].len() + 2;
            if bytes > MOST_BYTES && row > 0 {
                break 'levels;
            }
        }
        pages.append(&mut level);
        walk.go_deeper();
        depth += 1;
    }
    let about = json!({
        "claim": book.claim().to_string(),
        "game": book.claim().game,
        "digest": book.certificate.digest().to_string(),
        "rows": book.certificate.rows().len(),
        "legend": legend(book.claim().play),
        "forms": forms,
        "depth": (!walk.layer.is_empty()).then(|| depth - 1),
    });
    // No text can end the element that holds the data.
    let data = format!("{{\"about\":{about},\"pages\":[\n{}]}}", pages.join(",\n")).replace('<', "\\u003c");
    Ok(include_str!("page/page.html")
        .replace("/*STYLE*/", include_str!("page/page.css"))
        .replace("/*SCRIPT*/", concat!(include_str!("page/drawing.js"), include_str!("page/page.js")))
        .replace("/*DATA*/", &data))
}
