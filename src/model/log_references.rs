//! Where the log's free-form values hold ids. They have no types, so an id is known by its field's name.

use serde_json::Value;

use super::{IdKind, IdMap, Reference};

/// What a field of a logged value holds.
#[derive(Clone, Copy)]
enum Holds {
    /// An id, or a list of them. One that leads nowhere becomes `null`.
    Id(IdKind),
    /// A list of ids that drops those which lead nowhere.
    ShrinkingList(IdKind),
    /// The id of something that never leaves its installation.
    LocalId,
}

/// The table of fields. `outer` names the field that holds this field's object.
fn held_by(name: &str, outer: &str) -> Option<Holds> {
    let holds = match name {
        "adjustment_id" => Holds::Id(IdKind::Adjustment),
        "attachment_id" => Holds::Id(IdKind::Attachment),
        "dispute_id" => Holds::Id(IdKind::Dispute),
        "entry_id" | "first_entry_id" | "second_entry_id" | "holder_entry_id" | "parties" => {
            Holds::Id(IdKind::Entry)
        }
        "entry_ids" | "baku_groups" => Holds::ShrinkingList(IdKind::Entry),
        "event_id" => Holds::Id(IdKind::Event),
        "from_event_id" | "other_event_id" => Holds::Id(IdKind::OtherEvent),
        "game_id" | "new_game_id" => Holds::Id(IdKind::Game),
        "first_member_id" | "second_member_id" => Holds::Id(IdKind::Member),
        "member_ids" => Holds::ShrinkingList(IdKind::Member),
        "pairing_id" => Holds::Id(IdKind::Pairing),
        "player_id" | "player_ids" => Holds::Id(IdKind::Player),
        "round_id" => Holds::Id(IdKind::Round),
        "user_id" | "captain_id" => Holds::Id(IdKind::User),
        "registration_id" | "series_id" => Holds::LocalId,

        // Adjustments are the only records that are logged with their own id.
        "id" => Holds::Id(IdKind::Adjustment),
        // Elsewhere these two hold each seat's result or time.
        "first" | "second" if outer == "tables" => Holds::Id(IdKind::Entry),
        _ => return None,
    };
    Some(holds)
}

/// Replaces the ids in a log entry's `old_value` or `new_value`. All of them are loose, since the
/// log outlives the records that it speaks of.
pub(crate) fn map_logged_ids(payload: &mut Value, map: &mut IdMap<'_>) {
    map_field(payload, "", "", map);
}

fn map_field(value: &mut Value, name: &str, outer: &str, map: &mut IdMap<'_>) {
    match value {
        Value::Object(fields) => {
            for (inner, field) in fields {
                map_field(field, inner, name, map);
            }
        }
        Value::Array(items) => {
            for item in items.iter_mut() {
                map_field(item, name, outer, map);
            }
            if let Some(Holds::ShrinkingList(_)) = held_by(name, outer) {
                items.retain(|item| !item.is_null());
            }
        }
        Value::Number(number) => match held_by(name, outer) {
            Some(Holds::Id(kind) | Holds::ShrinkingList(kind)) => {
                let reference = Reference {
                    kind,
                    id: number.as_i64().unwrap_or(0),
                    is_loose: true,
                };
                *value = map(reference).map_or(Value::Null, Value::from);
            }
            Some(Holds::LocalId) => *value = Value::Null,
            None => {}
        },
        Value::Null | Value::Bool(_) | Value::String(_) => {}
    }
}

/// The first field that is named like an id and is missing from the table. An archive would carry
/// its id unchanged to an installation where it means something else.
pub(crate) fn unlisted_id_field(payload: &Value) -> Option<&str> {
    match payload {
        Value::Object(fields) => {
            for (name, field) in fields {
                let is_named_like_an_id = name.ends_with("_id") || name.ends_with("_ids");
                if is_named_like_an_id && held_by(name, "").is_none() {
                    return Some(name.as_str());
                }
                if let Some(unlisted) = unlisted_id_field(field) {
                    return Some(unlisted);
                }
            }
            None
        }
        Value::Array(items) => items.iter().find_map(unlisted_id_field),
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_field_named_like_an_id_must_be_in_the_table() {
        let listed = json!({"series_id": 1, "results": [{"game_id": 2}], "paid": 3});
        assert_eq!(unlisted_id_field(&listed), None);

        let nested = json!({"results": [{"game_id": 2, "referee_id": 3}]});
        assert_eq!(unlisted_id_field(&nested), Some("referee_id"));

        let empty_list = json!({"sponsor_ids": []});
        assert_eq!(unlisted_id_field(&empty_list), Some("sponsor_ids"));
    }

    #[test]
    fn logged_ids_are_replaced_and_other_numbers_stay() {
        let mut payload = json!({
            "tables": [{"table": 1, "first": 1, "second": 2}],
            "time_left": {"first": 1},
            "entry_ids": [1, 2],
            "player_ids": [1],
            "series_id": 1,
        });
        map_logged_ids(&mut payload, &mut |reference: Reference| {
            (reference.kind == IdKind::Entry && reference.id == 1).then_some(11)
        });

        let expected = json!({
            "tables": [{"table": 1, "first": 11, "second": null}],
            "time_left": {"first": 1},
            "entry_ids": [11],
            "player_ids": [null],
            "series_id": null,
        });
        assert_eq!(payload, expected);
    }
}
