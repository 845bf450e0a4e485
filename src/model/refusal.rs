//! Why the rules refused an action, as a sentence.

use super::Message;
use crate::rules::{Refusal, Symmetry};

impl From<&Refusal> for Message {
    fn from(refusal: &Refusal) -> Self {
        let message = Self::term("refusal", refusal.code());
        match *refusal {
            Refusal::BadNotation(ref text) => message.text("text", text.escape_debug()),
            Refusal::UnexpectedAction(expects) => message.parts(
                "expects",
                expects.iter().map(|kind| Self::term("due", kind)),
            ),
            Refusal::Occupied(point) | Refusal::NotOffered(point) => message.text("point", point),
            Refusal::OutsideZone(point, zone) => {
                let (from, to) = zone.corners();
                message
                    .text("point", point)
                    .number("side", zone.side())
                    .text("from", from)
                    .text("to", to)
            }
            Refusal::OpeningNotAllowed(opening) => message.text("opening", opening),
            Refusal::CountOutOfRange(count) | Refusal::WrongOfferCount(count) => {
                message.number("count", count)
            }
            Refusal::SymmetricOffers(point, _, Symmetry::Identity) => {
                Self::new("refusal-repeated_offer").text("point", point)
            }
            Refusal::SymmetricOffers(first, second, symmetry) => message
                .text("first", first)
                .text("second", second)
                .part("symmetry", Self::term("symmetry", symmetry)),
            Refusal::NotListed(rule) => Self::new("refusal-not_listed").text("rule", rule),
            Refusal::PassNotAllowed
            | Refusal::ClaimRejected
            | Refusal::GameOver
            | Refusal::TooComplex => message,
        }
    }
}
