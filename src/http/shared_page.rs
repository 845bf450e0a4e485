//! A page that is drawn and compressed once for all signed-in readers, with blanks for the little
//! that is each reader's own.

use askama::filters::{Html, escape};

use super::cache::Weighed;
use super::gzip::{self, Piece};
use super::{Coding, Prepared};
use crate::model::{Error, Result};

/// All that differs between the signed-in readers of a shared page.
#[derive(Clone)]
pub(crate) struct Personal {
    pub username: String,
    pub csrf: String,
}

impl Personal {
    /// Values to draw a shared page with. They are random, serve for one drawing and are never
    /// sent, so no text that a user wrote can be taken for one.
    pub(crate) fn placeholders() -> Self {
        let unguessable = || hex::encode(rand::random::<[u8; 16]>());
        Self {
            username: unguessable(),
            csrf: unguessable(),
        }
    }
}

pub(crate) struct SharedPage {
    parts: Vec<Part>,
}

enum Part {
    Common { html: String, compressed: Piece },
    Username,
    Csrf,
}

impl Part {
    fn common(html: &str) -> Result<Self> {
        Ok(Self::Common {
            html: html.to_owned(),
            compressed: Piece::new(html.as_bytes())?,
        })
    }
}

impl SharedPage {
    /// Cuts the placeholders out of a page that was drawn with them.
    pub(crate) fn new(html: &str, placeholders: &Personal) -> Result<Self> {
        let mut parts = Vec::new();
        for (index, section) in html.split(&placeholders.csrf).enumerate() {
            if index > 0 {
                parts.push(Part::Csrf);
            }
            for (index, common) in section.split(&placeholders.username).enumerate() {
                if index > 0 {
                    parts.push(Part::Username);
                }
                parts.push(Part::common(common)?);
            }
        }
        Ok(Self { parts })
    }

    pub(crate) fn fill_in(&self, reader: &Personal, coding: Coding) -> Result<Prepared> {
        let username = escaped(&reader.username)?;
        let csrf = escaped(&reader.csrf)?;
        let body = match coding {
            Coding::Plain => self.plain(&username, &csrf).into(),
            Coding::Gzip => {
                let username = Piece::new(username.as_bytes())?;
                let csrf = Piece::new(csrf.as_bytes())?;
                gzip::join(&self.pieces(&username, &csrf))
            }
        };
        Ok(Prepared::encoded_page(body, coding))
    }

    fn plain(&self, username: &str, csrf: &str) -> String {
        let texts = self.parts.iter().map(|part| match part {
            Part::Common { html, .. } => html.as_str(),
            Part::Username => username,
            Part::Csrf => csrf,
        });
        texts.collect()
    }

    fn pieces<'a>(&'a self, username: &'a Piece, csrf: &'a Piece) -> Vec<&'a Piece> {
        let pieces = self.parts.iter().map(|part| match part {
            Part::Common { compressed, .. } => compressed,
            Part::Username => username,
            Part::Csrf => csrf,
        });
        pieces.collect()
    }
}

/// As a template would write it.
fn escaped(text: &str) -> Result<String> {
    Ok(escape(text, Html).map_err(Error::internal)?.to_string())
}

impl Weighed for SharedPage {
    fn bytes(&self) -> usize {
        let sizes = self.parts.iter().map(|part| match part {
            Part::Common { html, compressed } => html.len() + compressed.size(),
            Part::Username | Part::Csrf => 0,
        });
        sizes.sum()
    }
}
