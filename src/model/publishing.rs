//! Where an event's changes are sent: to webhooks, and to a mirror.

use chrono::{NaiveDateTime, TimeDelta};
use serde::{Deserialize, Serialize};

use super::{DeliveryId, EventId, Message, Subject, WebhookId};

/// The seconds to wait after each failure in a row. After the next, about eight hours on, the receiver is given up.
const SECONDS_BEFORE_RETRY: [i64; 11] = [2, 5, 15, 30, 60, 300, 900, 1800, 3600, 7200, 14_400];

#[derive(Clone, PartialEq)]
pub(crate) struct Webhook {
    pub id: WebhookId,
    pub event_id: EventId,
    pub url: String,
    pub secret: String,
    /// With none, it is sent every public change.
    pub touching: Vec<Subject>,
    pub created_at: NaiveDateTime,
    /// How far in the event's log deliveries have been made of the changes.
    pub queued_revision: i64,
    /// The same for the moves, which the event may delay.
    pub released_revision: i64,
    /// How many attempts have failed since the last that succeeded.
    pub failures: i32,
    /// Nothing is sent before then. `None` once the receiver has been given up.
    pub due_at: Option<NaiveDateTime>,
    /// The instance that is sending holds it until then.
    pub leased_until: NaiveDateTime,
}

impl Webhook {
    /// How long to wait after that many failures in a row, or `None` to give the receiver up.
    pub(crate) fn pause_after(failures: i32, last: &SendFailure) -> Option<TimeDelta> {
        const GONE: u16 = 410;
        if *last == (SendFailure::Status { status: GONE }) {
            return None;
        }
        let seconds = SECONDS_BEFORE_RETRY.get(usize::try_from(failures - 1).ok()?)?;
        Some(TimeDelta::seconds(*seconds))
    }
}

/// One change on its way to one receiver. Its body is made from the log each time that it is sent.
#[derive(Clone, PartialEq)]
pub(crate) struct Delivery {
    pub id: DeliveryId,
    pub webhook_id: WebhookId,
    pub revision: i64,
    /// A `LogKind`, as text.
    pub kind: String,
    pub is_delivered: bool,
    pub attempts: i32,
    pub tried_at: Option<NaiveDateTime>,
    /// Of the last attempt.
    pub failure: Option<SendFailure>,
}

/// In the hall: the server that an event is sent to.
#[derive(Clone, PartialEq)]
pub(crate) struct MirrorTarget {
    pub event_id: EventId,
    /// Without a slash at its end.
    pub url: String,
    pub token: String,
    /// Whether the organizer has agreed to set aside what only the server's copy has.
    pub may_replace: bool,
    pub remote_event_id: EventId,
    /// The last revision that the server has confirmed.
    pub sent_revision: i64,
    pub heard_at: NaiveDateTime,
    /// By how much the server's clock is ahead of this one.
    pub clock_lead_seconds: i32,
    /// Of the last attempt.
    pub failure: Option<SendFailure>,
}

/// On the server: how far a copy has followed the hall's log.
#[derive(Clone, PartialEq)]
pub(crate) struct MirrorCopy {
    pub event_id: EventId,
    pub hall_revision: i64,
    pub hall_changed_at: NaiveDateTime,
    pub heard_at: NaiveDateTime,
}

/// Why a request to another host did not succeed. It is stored, so no variant is ever renamed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(tag = "code", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum SendFailure {
    NotPublic,
    UnknownHost,
    NoConnection,
    Timeout,
    Insecure,
    Redirected,
    Status {
        status: u16,
    },
    /// What answered for a mirror is not this program.
    NotTengen,
    TokenRefused,
    /// The mirror's copy has changes to play that the hall lacks.
    CopyDiverges,
    /// In the server's own words.
    Refused {
        detail: String,
    },
}

impl SendFailure {
    pub(crate) fn code(&self) -> &'static str {
        self.into()
    }

    pub(crate) fn message(&self) -> Message {
        let message = Message::term("send-failure", self.code());
        match self {
            Self::Status { status } => message.number("status", *status),
            Self::Refused { detail } => message.text("detail", detail),
            Self::NotPublic
            | Self::UnknownHost
            | Self::NoConnection
            | Self::Timeout
            | Self::Insecure
            | Self::Redirected
            | Self::NotTengen
            | Self::CopyDiverges
            | Self::TokenRefused => message,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retries_begin_within_seconds_grow_and_end_after_about_eight_hours() {
        let pauses: Vec<TimeDelta> = (1..)
            .map_while(|failures| Webhook::pause_after(failures, &SendFailure::Timeout))
            .collect();

        assert!(pauses[0] < TimeDelta::seconds(10));
        assert!(pauses.is_sorted());
        assert_eq!(pauses.iter().sum::<TimeDelta>().num_minutes(), 471);
    }

    #[test]
    fn a_receiver_that_says_it_is_gone_is_given_up_at_once() {
        assert_eq!(
            Webhook::pause_after(1, &SendFailure::Status { status: 410 }),
            None
        );
    }
}
