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
    pub own_entry: String,
}

impl Personal {
    /// Values to draw a shared page with. They are random, serve for one drawing and are never
    /// sent, so no text that a user wrote can be taken for one.
    pub(crate) fn placeholders() -> Self {
        let unguessable = || hex::encode(rand::random::<[u8; 16]>());
        Self {
            username: unguessable(),
            csrf: unguessable(),
            own_entry: unguessable(),
        }
    }

    fn values(&self) -> [&str; 3] {
        [&self.username, &self.csrf, &self.own_entry]
    }
}

pub(crate) struct SharedPage {
    parts: Vec<Part>,
}

enum Part {
    Common {
        html: String,
        compressed: Piece,
    },
    /// Stands for that one of the reader's values.
    Blank(usize),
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
        let mut blanks = Vec::new();
        for (which, placeholder) in placeholders.values().into_iter().enumerate() {
            let places = html.match_indices(placeholder);
            blanks.extend(places.map(|(start, found)| (start, start + found.len(), which)));
        }
        blanks.sort_unstable();

        let mut parts = Vec::new();
        let mut rest = 0;
        for (start, end, which) in blanks {
            parts.push(Part::common(&html[rest..start])?);
            parts.push(Part::Blank(which));
            rest = end;
        }
        parts.push(Part::common(&html[rest..])?);
        Ok(Self { parts })
    }

    pub(crate) fn fill_in(&self, reader: &Personal, coding: Coding) -> Result<Prepared> {
        let values = reader.values().into_iter().map(escaped);
        let values: Vec<String> = values.collect::<Result<_>>()?;
        let body = match coding {
            Coding::Plain => self.plain(&values).into(),
            Coding::Gzip => {
                let compressed = values.iter().map(|value| Piece::new(value.as_bytes()));
                let compressed: Vec<Piece> = compressed.collect::<Result<_>>()?;
                gzip::join(&self.pieces(&compressed))
            }
        };
        Ok(Prepared::encoded_page(body, coding))
    }

    fn plain(&self, values: &[String]) -> String {
        let texts = self.parts.iter().map(|part| match part {
            Part::Common { html, .. } => html.as_str(),
            Part::Blank(which) => &values[*which],
        });
        texts.collect()
    }

    fn pieces<'a>(&'a self, values: &'a [Piece]) -> Vec<&'a Piece> {
        let pieces = self.parts.iter().map(|part| match part {
            Part::Common { compressed, .. } => compressed,
            Part::Blank(which) => &values[*which],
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
            Part::Blank(_) => 0,
        });
        sizes.sum()
    }
}
