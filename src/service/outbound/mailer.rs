//! The operator's mail server.

use std::time::Duration;

use anyhow::Context;
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::message::{Mailbox, MessageBuilder};
use lettre::{Address, SmtpTransport, Transport};
use url::Url;

const PATIENCE: Duration = Duration::from_secs(10);

pub(crate) struct Mailer {
    transport: SmtpTransport,
    sender: Mailbox,
    /// What the links in letters start with.
    pub(in crate::service) origin: String,
}

/// One email in plain text.
pub(in crate::service) struct Letter {
    /// The same each time that it is sent.
    pub key: String,
    pub name: String,
    pub address: String,
    pub subject: String,
    pub body: String,
    /// Where a mail program can stop such letters with one click.
    pub stop_url: Option<String>,
}

pub(in crate::service) struct MailFailure {
    /// Whether sending it again would fail again.
    pub is_final: bool,
    pub cause: String,
}

impl MailFailure {
    fn of_the_letter(cause: impl ToString) -> Self {
        Self {
            is_final: true,
            cause: cause.to_string(),
        }
    }
}

impl Mailer {
    /// Without a `sender`, letters come from `tengen@` the origin's host.
    pub(crate) fn new(
        smtp_url: &str,
        sender: Option<&str>,
        origin: String,
    ) -> anyhow::Result<Self> {
        let transport = SmtpTransport::from_url(smtp_url)
            .context("--smtp-url must be like smtps://user:password@host or smtp://host:587?tls=required")?
            .timeout(Some(PATIENCE))
            .build();
        let own_url = Url::parse(&origin)?;
        let usual_sender = format!(
            "Tengen <tengen@{}>",
            own_url.domain().unwrap_or("localhost")
        );
        let sender = sender.unwrap_or(&usual_sender).parse();
        Ok(Self {
            transport,
            sender: sender
                .context("--mail-from must be like `Renju League <renju@example.org>`")?,
            origin,
        })
    }

    pub(in crate::service) fn is_address(text: &str) -> bool {
        text.parse::<Address>().is_ok()
    }

    pub(in crate::service) fn send(&self, letter: Letter) -> Result<(), MailFailure> {
        let address: Address = letter.address.parse().map_err(MailFailure::of_the_letter)?;
        let mut message = lettre::Message::builder()
            .message_id(Some(format!(
                "<{}@{}>",
                letter.key,
                self.sender.email.domain()
            )))
            .from(self.sender.clone())
            .to(Mailbox::new(Some(on_one_line(&letter.name)), address))
            .subject(on_one_line(&letter.subject))
            .header(ContentType::TEXT_PLAIN);
        message = with_header(message, "Auto-Submitted", "auto-generated".to_owned());
        if let Some(url) = letter.stop_url {
            message = with_header(message, "List-Unsubscribe", format!("<{url}>"));
            message = with_header(
                message,
                "List-Unsubscribe-Post",
                "List-Unsubscribe=One-Click".to_owned(),
            );
        }

        let message = message
            .body(letter.body)
            .map_err(MailFailure::of_the_letter)?;
        self.transport
            .send(&message)
            .map(drop)
            .map_err(|error| MailFailure {
                // A wrong password of ours is also called permanent, and the operator can mend that.
                is_final: error
                    .status()
                    .is_some_and(|code| (550..=553).contains(&u16::from(code))),
                cause: error.to_string(),
            })
    }
}

fn with_header(message: MessageBuilder, name: &'static str, value: String) -> MessageBuilder {
    message.raw_header(HeaderValue::new(
        HeaderName::new_from_ascii_str(name),
        value,
    ))
}

/// A name from an archive may hold anything. The encoder passes `=?` through, which a reader would decode.
fn on_one_line(text: &str) -> String {
    text.replace(char::is_control, " ").replace("=?", "= ?")
}
