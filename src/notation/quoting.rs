//! Text from outside, made fit to stand in a message.

/// The start of a text that may be as long as a forger likes.
pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(100) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// The text, made unable to end a line or to steer a terminal.
pub fn printable(text: &str) -> String {
    let mut printable = String::new();
    for character in text.chars() {
        let changes_layout = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || changes_layout {
            printable.extend(character.escape_default());
        } else {
            printable.push(character);
        }
    }
    printable
}
