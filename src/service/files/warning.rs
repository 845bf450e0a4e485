//! What an import tells of a file that it has taken.

use serde::Serialize;
use utoipa::ToSchema;

use crate::formats::Notices;
use crate::service::core::Context;

/// Something in an imported file that was left out, or that its sender should check.
#[derive(Serialize, ToSchema)]
pub(crate) struct FileWarning {
    /// Such as `other_players` or `skipped_text`. More may be added.
    #[schema(example = "other_players")]
    pub code: &'static str,
    #[schema(example = "The file names “Holm Ida”, who does not play this game.")]
    pub detail: String,
}

impl FileWarning {
    pub(super) fn all(cx: &Context<'_>, notices: &Notices) -> Vec<Self> {
        let mut warnings = Vec::new();
        for notice in notices.all() {
            warnings.push(Self {
                code: notice.code,
                detail: cx.say(&notice.into()),
            });
        }
        warnings
    }
}
