//! Requests to other hosts, at addresses that organizers have given.

mod guard;
mod mailer;

pub(crate) use mailer::Mailer;
pub(in crate::service) use mailer::{Letter, MailFailure};

use std::sync::Arc;
use std::time::Duration;

use ipnet::IpNet;
use ureq::config::Config;
use ureq::http::{Request, Response, Uri, request};
use ureq::tls::TlsConfig;
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{DefaultConnector, NextTimeout};
use ureq::{Agent, Body, Timeout};
use url::Url;

use self::guard::Guard;
use crate::model::{Faults, Result, SendFailure, fault};

const LONGEST_URL: usize = 2000;
const LONGEST_LOOKUP: Duration = Duration::from_secs(5);
const LONGEST_CONNECTING: Duration = Duration::from_secs(10);

/// Gives the client only the addresses that the guard allows. So the address that is checked is the
/// one that is connected to, whatever the name meant a moment earlier.
#[derive(Clone, Debug)]
struct GuardedResolver(Guard);

#[derive(Debug, thiserror::Error)]
#[error("the address is not public")]
struct NotPublic;

impl Resolver for GuardedResolver {
    fn resolve(
        &self,
        uri: &Uri,
        config: &Config,
        timeout: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, ureq::Error> {
        let found = DefaultResolver::default()
            .resolve(uri, config, timeout)
            .map_err(|_| ureq::Error::HostNotFound)?;
        let mut allowed = self.empty();
        for address in found.iter().filter(|address| self.0.allows(address.ip())) {
            allowed.push(*address);
        }
        if allowed.is_empty() {
            return Err(ureq::Error::Other(Box::new(NotPublic)));
        }
        Ok(allowed)
    }
}

pub(crate) struct Outbound {
    agent: Agent,
    resolver: GuardedResolver,
}

impl Outbound {
    /// `listed` are the networks that it may reach although they are not public.
    pub(crate) fn new(listed: Vec<IpNet>) -> Self {
        #[allow(
            deprecated,
            reason = "it lacks post-quantum key exchange, but its successor takes minutes to build"
        )]
        let cryptography = Arc::new(rustls::crypto::ring::default_provider());
        let config = Agent::config_builder()
            .user_agent(concat!("Tengen/", env!("CARGO_PKG_VERSION")))
            .tls_config(
                TlsConfig::builder()
                    .unversioned_rustls_crypto_provider(cryptography)
                    .build(),
            )
            .timeout_resolve(Some(LONGEST_LOOKUP))
            .timeout_connect(Some(LONGEST_CONNECTING))
            .http_status_as_error(false)
            // Either would take the request to a host that the organizer did not name.
            .max_redirects(0)
            .proxy(None)
            .build();
        let resolver = GuardedResolver(Guard { listed });
        Self {
            agent: Agent::with_parts(config, DefaultConnector::new(), resolver.clone()),
            resolver,
        }
    }

    /// Reads the field `url` of a request. A name that leads nowhere at present is let through.
    pub(in crate::service) fn checked_url(&self, mut text: String) -> Result<Url> {
        let mut faults = Faults::default();
        faults.line("url", &mut text, LONGEST_URL);
        faults.finish()?;

        let no_web_address = || fault("url", "no_web_address");
        let mut url = Url::parse(&text).map_err(|_| no_web_address())?;
        url.set_fragment(None);
        let uri: Uri = url.as_str().parse().map_err(|_| no_web_address())?;
        if !["http", "https"].contains(&url.scheme()) {
            return Err(no_web_address());
        }

        let patience = NextTimeout {
            after: LONGEST_LOOKUP.into(),
            reason: Timeout::Resolve,
            ..NextTimeout::default()
        };
        match self
            .resolver
            .resolve(&uri, self.agent.config(), patience)
            .map_err(failure_of)
        {
            Err(SendFailure::NotPublic) => Err(fault("url", "not_public")),
            _ => Ok(url),
        }
    }

    /// Any answer but a redirect is a success here. `patience` covers reading its body too.
    pub(in crate::service) fn send(
        &self,
        request: request::Builder,
        body: Option<&[u8]>,
        patience: Duration,
    ) -> Result<Response<Body>, SendFailure> {
        let answer = match body {
            Some(body) => self.run(request.body(body), patience),
            None => self.run(request.body(()), patience),
        }
        .map_err(failure_of)?;
        if answer.status().is_redirection() {
            return Err(SendFailure::Redirected);
        }
        Ok(answer)
    }

    fn run(
        &self,
        request: ureq::http::Result<Request<impl ureq::AsSendBody>>,
        patience: Duration,
    ) -> Result<Response<Body>, ureq::Error> {
        let request = self
            .agent
            .configure_request(request?)
            .timeout_global(Some(patience));
        self.agent.run(request.build())
    }
}

pub(in crate::service) fn failure_of(error: ureq::Error) -> SendFailure {
    let is_about_tls = |cause: &std::io::Error| {
        cause
            .get_ref()
            .is_some_and(|inner| inner.is::<rustls::Error>())
    };
    match error {
        ureq::Error::Other(cause) if cause.is::<NotPublic>() => SendFailure::NotPublic,
        ureq::Error::HostNotFound => SendFailure::UnknownHost,
        ureq::Error::Timeout(_) => SendFailure::Timeout,
        ureq::Error::Rustls(_) | ureq::Error::Tls(_) => SendFailure::Insecure,
        ureq::Error::Io(cause) if is_about_tls(&cause) => SendFailure::Insecure,
        _ => SendFailure::NoConnection,
    }
}
