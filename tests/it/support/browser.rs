//! A browser without script: it keeps cookies, and sends forms with their page's token.

use super::{Client, PASSWORD, Reply, TestApp};

pub(crate) struct Browser {
    pub client: Client,
    pub token: String,
}

impl TestApp {
    pub(crate) fn browser(&self, username: &str) -> Browser {
        let cookies = |reply: &Reply| {
            let set = reply.headers.get_all("Set-Cookie").iter();
            set.map(|cookie| cookie.to_str().unwrap().split(';').next().unwrap())
                .collect::<Vec<_>>()
                .join("; ")
        };
        let open = |client: Client, page: &Reply| Browser {
            client,
            token: between(&page.text, r#"name="_csrf" value=""#, "\""),
        };
        let page = self.anyone.raw("GET", "/sign-in", "");
        let visitor = open(self.anyone.with("Cookie", &cookies(&page)), &page);
        let client = self.anyone.with(
            "Cookie",
            &cookies(&visitor.send(
                "/sign-in",
                &format!("username={username}&password={PASSWORD}"),
            )),
        );
        open(client.clone(), &client.raw("GET", "/desk", ""))
    }
}

impl Browser {
    #[track_caller]
    pub(crate) fn page(&self, path: &str) -> String {
        self.client.page(path)
    }

    /// `fields` is a query string, which need not be escaped.
    pub(crate) fn send(&self, path: &str, fields: &str) -> Reply {
        let pairs = fields.split('&').map(|pair| pair.split_once('=').unwrap());
        let mut body = form_urlencoded::Serializer::new(String::new());
        self.client.raw(
            "POST",
            path,
            &body
                .append_pair("_csrf", &self.token)
                .extend_pairs(pairs)
                .finish(),
        )
    }

    /// Sends a form that must be taken, and returns where it leads.
    #[track_caller]
    pub(crate) fn submit(&self, path: &str, fields: &str) -> String {
        let reply = self.send(path, fields);
        assert_eq!(
            reply.status,
            303,
            "{fields}: {}",
            between(&reply.text, "<main", "<form")
        );
        reply.header("Location").to_owned()
    }
}

impl Client {
    #[track_caller]
    pub(crate) fn page(&self, path: &str) -> String {
        let reply = self.raw("GET", path, "");
        reply.expect(200);
        reply.text
    }
}

pub(crate) fn between(text: &str, start: &str, end: &str) -> String {
    text.split_once(start)
        .map_or("", |(_, rest)| rest.split(end).next().unwrap())
        .to_owned()
}
