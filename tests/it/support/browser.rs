//! A browser without script: it keeps cookies, and sends forms with their page's token.

use std::fmt::Display;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Client, PASSWORD, Reply, TestApp};

pub(crate) struct Browser {
    pub client: Client,
    /// The token against cross-site forgery that the pages put in each form.
    pub token: String,
}

impl TestApp {
    /// A browser in which that user has signed in.
    pub(crate) fn browser(&self, username: &str) -> Browser {
        let sign_in_page = self.anyone.visit("/sign-in");
        let visitor = Browser {
            client: with_cookies_of(&self.anyone, &sign_in_page),
            token: form_token(&sign_in_page),
        };

        let form = Form::default()
            .text("username", username)
            .text("password", PASSWORD);
        let signed_in = visitor.send("/sign-in", &form);

        let client = with_cookies_of(&self.anyone, &signed_in);
        let token = form_token(&client.visit("/me"));
        Browser { client, token }
    }
}

fn with_cookies_of(client: &Client, reply: &Reply) -> Client {
    let mut cookies = Vec::new();
    for header in reply.cookies_set() {
        let name_and_value = header.split(';').next().unwrap();
        cookies.push(name_and_value);
    }
    client.with_header("Cookie", &cookies.join("; "))
}

/// Each form that a page draws has a key of its own, by which it is applied only once.
fn new_form_key() -> String {
    static FORMS_SENT: AtomicU64 = AtomicU64::new(0);
    format!("form-{}", FORMS_SENT.fetch_add(1, Ordering::Relaxed))
}

fn form_token(page: &Reply) -> String {
    text_between(&page.text, r#"name="_csrf" value=""#, "\"")
}

impl Browser {
    #[track_caller]
    pub(crate) fn page(&self, path: &str) -> String {
        self.client.page(path)
    }

    pub(crate) fn send(&self, path: &str, form: &Form) -> Reply {
        let body = form_urlencoded::Serializer::new(String::new())
            .append_pair("_csrf", &self.token)
            .append_pair("_once", &new_form_key())
            .extend_pairs(&form.fields)
            .finish();
        self.client.send("POST", path, body)
    }

    /// Sends a form that must raise a question, agrees to it, and returns where that leads.
    #[track_caller]
    pub(crate) fn agree(&self, path: &str, form: &Form) -> String {
        let question = text_between(&self.send(path, form).text, r#"id="question""#, "</form>");
        assert!(!question.is_empty(), "{form:?} raised no question");
        let fingerprint = text_between(&question, r#"name="_agreed" value=""#, "\"");
        self.submit(path, &form.clone().text("_agreed", fingerprint))
    }

    /// Sends a form with a file, which must be taken, and returns the page that it leads to.
    #[track_caller]
    pub(crate) fn upload(&self, path: &str, form: &Form, file: &str) -> String {
        let mut body = String::new();
        let start = "--part\r\nContent-Disposition: form-data";
        for (name, value) in &form.clone().text("_csrf", &self.token).fields {
            body += &format!("{start}; name=\"{name}\"\r\n\r\n{value}\r\n");
        }
        body +=
            &format!("{start}; name=\"_upload\"; filename=\"file\"\r\n\r\n{file}\r\n--part--\r\n");

        let client = self
            .client
            .with_header("Content-Type", "multipart/form-data; boundary=part");
        let reply = client.send("POST", path, body);
        assert_eq!(
            reply.status,
            303,
            "{}",
            text_between(&reply.text, "<main", "<form")
        );
        self.page(reply.header("Location"))
    }

    /// Sends a form that must be taken, and returns where it leads.
    #[track_caller]
    pub(crate) fn submit(&self, path: &str, form: &Form) -> String {
        let reply = self.send(path, form);
        let complaint = text_between(&reply.text, "<main", "<form");
        assert_eq!(reply.status, 303, "{form:?}: {complaint}");
        reply.header("Location").to_owned()
    }
}

/// A filled-in form.
#[derive(Clone, Debug, Default)]
pub(crate) struct Form {
    fields: Vec<(String, String)>,
}

impl Form {
    /// A page tells its forms apart by their action.
    pub(crate) fn action(action: &str) -> Self {
        Self::default().text("_action", action)
    }

    pub(crate) fn text(mut self, name: &str, value: impl Display) -> Self {
        self.fields.push((name.to_owned(), value.to_string()));
        self
    }

    /// A list of ids, each chosen in a field of its own.
    pub(crate) fn ids(mut self, name: &str, ids: &[impl Display]) -> Self {
        for id in ids {
            self = self.text(name, id);
        }
        self
    }
}

/// The staff's page for what the public sees at that path.
pub(crate) fn desk_path(path: &str) -> String {
    format!("/desk{path}")
}

/// What lies between the first `start` and the next `end`. Empty if there is no `start`.
pub(crate) fn text_between(text: &str, start: &str, end: &str) -> String {
    let Some((_, rest)) = text.split_once(start) else {
        return String::new();
    };
    rest.split(end).next().unwrap().to_owned()
}

/// The target of each link on a page, as its HTML spells it.
pub(crate) fn links_in(page: &str) -> impl Iterator<Item = &str> {
    let after_each_start = page.split(r#"<a href=""#).skip(1);
    after_each_start.map(|rest| rest.split('"').next().unwrap())
}
