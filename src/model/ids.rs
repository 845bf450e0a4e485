//! The ids of stored records, each of a type of its own.

macro_rules! ids {
    ($($name:ident),*) => {$(
        /// The default is no row's id, and stands in a row that is about to be inserted.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        #[serde(transparent)]
        #[schema(description = "")]
        pub(crate) struct $name(pub i64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids!(
    AdjustmentId,
    AttachmentId,
    DeliveryId,
    DisputeId,
    EntryId,
    EventId,
    GameId,
    MailId,
    MemberId,
    PairingId,
    PlayerChangeId,
    PlayerId,
    RegistrationId,
    RequestId,
    RoundId,
    RulingId,
    SeriesId,
    TokenId,
    UserId,
    WebhookId
);
