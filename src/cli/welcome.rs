//! What a start tells whoever made it: where the service is, and how to sign in.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::Context;

use crate::http::PublicOrigin;
use crate::service::accounts::console::{self, FIRST_ADMIN};
use crate::service::core::Service;
use crate::service::demo::{self, Demo};
use crate::store::Location;

pub(super) struct Welcome {
    bound: SocketAddr,
    way_in: WayIn,
    pub demo: Option<Demo>,
}

/// How the admin signs in.
enum WayIn {
    AsBefore,
    ByVariable,
    ByRandomPassword(String),
    /// The page on which they choose their password.
    ByLink(String),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Audience {
    Terminal,
    /// `--open`.
    Browser,
    Demo,
}

impl Welcome {
    /// Creates the first admin if there is none, and the demo if it is asked for.
    pub(super) fn prepare(
        service: &Service,
        bound: SocketAddr,
        audience: Audience,
    ) -> anyhow::Result<Self> {
        let given = std::env::var("TENGEN_ADMIN_PASSWORD")
            .ok()
            .filter(|password| !password.is_empty());
        let mut welcome = Self {
            bound,
            way_in: WayIn::AsBefore,
            demo: None,
        };
        if audience == Audience::Browser && given.is_none() {
            let link = console::link_for_first_admin(service, &welcome.local_origin())
                .context("cannot create the first admin")?;
            welcome.way_in = link.map_or(WayIn::AsBefore, WayIn::ByLink);
            return Ok(welcome);
        }

        let password = given.clone().unwrap_or_else(console::random_password);
        let is_new = console::ensure_admin(service, &password)
            .context("cannot create the first admin from TENGEN_ADMIN_PASSWORD")?;
        if audience == Audience::Demo {
            welcome.demo = Some(demo::fill(service, &password).context("cannot make the demo")?);
        }
        if is_new {
            welcome.way_in = match given {
                Some(_) => WayIn::ByVariable,
                None => WayIn::ByRandomPassword(password),
            };
        }
        Ok(welcome)
    }

    /// A browser cannot go to 0.0.0.0.
    fn local_origin(&self) -> String {
        let mut address = self.bound;
        match address {
            _ if !address.ip().is_unspecified() => {}
            SocketAddr::V4(_) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
            SocketAddr::V6(_) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        }
        format!("http://{address}")
    }

    /// Where `--open` takes the browser.
    pub(super) fn first_page(&self) -> String {
        match &self.way_in {
            WayIn::ByLink(url) => url.clone(),
            _ if self.demo.is_some() => self.local_origin(),
            _ => format!("{}/desk", self.local_origin()),
        }
    }

    pub(super) fn banner(&self, public_origin: &PublicOrigin, database: &Location) -> String {
        let mut address = self.local_origin();
        let mut lines = vec![format!("Tengen is listening on http://{}", self.bound)];
        match public_origin {
            PublicOrigin::Given(origin) => {
                lines.push(format!("  Phones     {origin}"));
                address.clone_from(origin);
            }
            PublicOrigin::Guessed(origin) => lines.push(format!(
                "  Phones     {origin} (if they cannot reach it, set --public-url)"
            )),
            PublicOrigin::Unknown => {}
        }
        let demo = self.demo.as_ref();
        lines.extend(demo.map(|demo| format!("  A player   {address}{}", demo.players_link)));
        lines.extend([
            format!("  Database   {database}"),
            format!("  API docs   {address}/docs"),
            format!("  Sign in    {address}/sign-in, or POST {address}/api/v1/auth/login"),
            self.how_to_sign_in(),
            "Stop it with Ctrl-C.\n".to_owned(),
        ]);
        lines.join("\n")
    }

    fn how_to_sign_in(&self) -> String {
        let password = match &self.way_in {
            WayIn::AsBefore => {
                return format!(
                    "If the password is lost, run: tengen user reset-password {FIRST_ADMIN}"
                );
            }
            WayIn::ByVariable => "the one in TENGEN_ADMIN_PASSWORD".to_owned(),
            WayIn::ByRandomPassword(password) => {
                format!("{password}\nThe password is shown only this once.")
            }
            WayIn::ByLink(url) => format!("choose it at {url}"),
        };
        format!("  Username   {FIRST_ADMIN}\n  Password   {password}")
    }
}
