//! Nearby steerings: to find better ones, and to make a search take another way.

use super::steering::Steering;
use crate::checker::Play;
use serde_json::Value;

/// How far a number is varied; the logarithms that it multiplies differ in size.
fn spread(play: Play, name: &str) -> f64 {
    match (name, play) {
        ("heap" | "cousin" | "detour" | "detour_high_heap", Play::Misere) => 0.0,
        ("familiar" | "patience_familiar", Play::Misere) => 0.0,
        ("constant" | "cousin" | "patience" | "detour" | "detour_high_heap", _) => 0.3,
        ("heap", _) => 0.15,
        ("formula", _) => 0.04,
        _ => 0.08,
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

impl Steering {
    /// The steering moved by `steps`, which are in spreads.
    pub fn moved(&self, play: Play, steps: impl IntoIterator<Item = f64>) -> Steering {
        let mut tree = serde_json::to_value(self).expect("a steering is plain data");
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
