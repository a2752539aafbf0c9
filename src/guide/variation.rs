//! Nearby tunings: to find better ones, and to make a search take another way.

use super::estimates::Tuning;
use crate::checker::Play;
use serde_json::Value;

/// How far a number is varied; the counts that it multiplies differ in size.
fn spread(play: Play, name: &str) -> f64 {
    match (name, play) {
        ("other_lives" | "log_form_moves", Play::Normal) => 0.0,
        ("detour" | "high_heap" | "detour_high_heap", Play::Misere) => 0.0,
        ("constant" | "detour" | "high_heap" | "detour_high_heap", _) => 0.3,
        ("heap", Play::Normal)
        | ("log_moves" | "log_form_moves" | "doubt_loss" | "doubt_win", _) => 0.12,
        ("regions" | "crowded" | "slack" | "lasting_doubt", _) => 0.08,
        _ => 0.04,
    }
}

fn numbers<'a>(value: &'a mut Value, name: &'a str, out: &mut Vec<(&'a str, &'a mut Value)>) {
    match value {
        Value::Object(fields) => fields
            .iter_mut()
            .for_each(|(name, field)| numbers(field, name, out)),
        Value::Array(items) => items.iter_mut().for_each(|item| numbers(item, name, out)),
        _ => out.push((name, value)),
    }
}

impl Tuning {
    /// The tuning moved by `steps`, which are in spreads.
    pub fn moved(&self, play: Play, steps: impl IntoIterator<Item = f64>) -> Tuning {
        let mut tree = serde_json::to_value(self).expect("a tuning is plain data");
        let mut fields = Vec::new();
        numbers(&mut tree, "", &mut fields);
        for ((name, field), step) in fields.into_iter().zip(steps) {
            let value = field.as_f64().unwrap_or_default() + step * spread(play, name);
            let least = if name == "slack" { 0.05 } else { f64::MIN };
            *field = ((value.max(least) * 1000.0).round() / 1000.0).into();
        }
        serde_json::from_value(tree).expect("only numbers were changed")
    }
}
