//! The numbers and names by which a federation and other sites know a player.

use strum::{Display, VariantArray};

/// Each is displayed as the name of its field. No two players share an id of one scheme.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum IdScheme {
    /// Does not say whose id it is. It may repeat the member number or the RenjuNet id.
    ExternalId,
    MemberNumber,
    RenjunetId,
    OnlineName,
}

/// The schemes that an external id may stand for. A player keeps such an id for life.
const NUMBERED: [IdScheme; 2] = [IdScheme::MemberNumber, IdScheme::RenjunetId];

/// One person's ids, in the order of the schemes.
#[derive(Clone, Copy)]
pub(crate) struct Identifiers<'a>(pub [Option<&'a str>; 4]);

impl<'a> Identifiers<'a> {
    pub(crate) const fn of(self, scheme: IdScheme) -> Option<&'a str> {
        self.0[scheme as usize]
    }

    pub(crate) fn all(self) -> impl Iterator<Item = (IdScheme, &'a str)> {
        let schemes = IdScheme::VARIANTS.iter().copied();
        schemes.filter_map(move |scheme| Some((scheme, self.of(scheme)?)))
    }

    pub(crate) fn values(self) -> impl Iterator<Item = &'a str> {
        self.0.into_iter().flatten()
    }

    /// Whether the external id only repeats another id.
    pub(crate) fn has_repeating_external_id(self) -> bool {
        self.of(IdScheme::ExternalId).is_some() && self.unexplained().is_none()
    }

    /// The external id, if nothing tells its scheme.
    fn unexplained(self) -> Option<&'a str> {
        let external = self.of(IdScheme::ExternalId)?;
        let is_repeated = NUMBERED
            .iter()
            .any(|scheme| self.of(*scheme) == Some(external));
        (!is_repeated).then_some(external)
    }

    /// Whether the two have an id in common. Member number 17 is not RenjuNet id 17, but an external
    /// id of no known scheme is held against both.
    pub(crate) fn agree_with(self, other: Self) -> bool {
        let has_same =
            |(scheme, id)| scheme != IdScheme::ExternalId && other.of(scheme) == Some(id);
        self.all().any(has_same) || self.explains(other) || other.explains(self)
    }

    fn explains(self, other: Self) -> bool {
        let Some(wanted) = other.unexplained() else {
            return false;
        };
        self.all()
            .any(|(scheme, id)| scheme != IdScheme::OnlineName && id == wanted)
    }

    /// Whether their ids show that they are two people. An online name does not, since people change it.
    pub(crate) fn contradict(self, other: Self) -> bool {
        let differ = |scheme| match (self.of(scheme), other.of(scheme)) {
            (Some(ours), Some(theirs)) => ours != theirs,
            _ => false,
        };
        let may_be_of_one_scheme = self.unexplained().or(other.unexplained()).is_some();
        NUMBERED.into_iter().any(differ)
            || (may_be_of_one_scheme && differ(IdScheme::ExternalId) && !self.agree_with(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From `external/member/renjunet/online`, in which any may be blank.
    fn ids(text: &str) -> Identifiers<'_> {
        let mut parts = text.split('/');
        Identifiers(std::array::from_fn(|_| {
            parts.next().filter(|id| !id.is_empty())
        }))
    }

    #[test]
    fn the_same_number_in_two_schemes_says_nothing() {
        let [member, renjunet] = [ids("17/17"), ids("17//17")];

        assert!(!member.agree_with(renjunet));
        assert!(!member.contradict(ids("555//555")));
    }

    #[test]
    fn an_external_id_alone_may_be_of_either_scheme() {
        for other in ["17", "555/17/555", "17//17"] {
            assert!(ids("17").agree_with(ids(other)), "{other}");
            assert!(!ids("17").contradict(ids(other)), "{other}");
        }
        assert!(ids("17").contradict(ids("18/18")));
    }

    #[test]
    fn another_member_number_is_another_person_and_another_online_name_is_not() {
        assert!(ids("/17").contradict(ids("/18")));
        assert!(!ids("///stone").contradict(ids("///pebble")));
        assert!(ids("///stone").agree_with(ids("/18//stone")));
    }
}
