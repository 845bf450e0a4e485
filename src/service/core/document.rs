//! Files that the service gives out.

/// An answer that is not one of the API's JSON views.
pub(crate) struct Document {
    pub media_type: String,
    /// In ASCII, and never a user's text. With one, a browser saves the file and does not show it.
    pub file_name: Option<String>,
    pub bytes: Vec<u8>,
}

impl Document {
    pub(crate) fn new(media_type: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            media_type: media_type.to_owned(),
            file_name: None,
            bytes: bytes.into(),
        }
    }

    pub(crate) fn named(self, file_name: String) -> Self {
        Self {
            file_name: Some(file_name),
            ..self
        }
    }
}
