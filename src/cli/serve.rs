//! `tengen serve`: opens the database, says how to reach the service, and serves until it is stopped.

use std::io::{ErrorKind, IsTerminal, Write};
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use actix_web::middleware::{Compress, from_fn};
use actix_web::{App, HttpServer, web};
use anyhow::{Context, anyhow};
use clap::Args;
use ipnet::IpNet;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::welcome::{Audience, Welcome};
use super::{Database, public_origin};
use crate::api;
use crate::http::{Options, PublicOrigin, Shared, head, middleware};
use crate::pages;
use crate::service::accounts::console::FIRST_ADMIN;
use crate::service::core::RateLimits;
use crate::service::outbound::{Mailer, Outbound};

/// How long requests in flight get to finish.
const SECONDS_TO_STOP: u64 = 25;
/// How many files may be open besides the streams.
const OTHER_OPEN_FILES: u64 = 10_000;
/// How many connections may wait to be accepted, as when a whole hall reloads. The system may allow fewer.
const BACKLOG: i32 = 4096;
/// How long a refused body may go on arriving, unread. Many clients send all before they listen.
const LINGERING: Duration = Duration::from_secs(10);

#[derive(Args)]
#[command(
    after_help = "The first start creates the user `admin`, with the password in TENGEN_ADMIN_PASSWORD or a random one. With --open you choose it in the browser."
)]
pub(super) struct Serve {
    /// The address and port to listen on
    #[arg(
        long,
        env = "TENGEN_BIND",
        default_value = "127.0.0.1:8080",
        value_name = "ADDRESS"
    )]
    bind: String,
    /// The address by which others reach the service, for QR codes, such as https://renju.example.org
    #[arg(long, env = "TENGEN_PUBLIC_URL", value_name = "URL")]
    #[allow(rustdoc::bare_urls, reason = "this is the option's help")]
    public_url: Option<String>,
    #[command(flatten)]
    database: Database,
    /// Serve an invented federation from a temporary database, and leave --database alone
    #[arg(long, env = "TENGEN_DEMO")]
    demo: bool,
    /// Open the pages in a browser; on the first start, at a page for choosing the admin's password
    #[arg(long)]
    open: bool,
    /// How often to back a changed SQLite file up, into a folder beside it; 0 is never
    #[arg(
        long,
        env = "TENGEN_BACKUP_MINUTES",
        default_value_t = 30,
        value_name = "MINUTES"
    )]
    backup_minutes: u32,
    /// What to log on standard error: error, warn, info or debug
    #[arg(long, env = "TENGEN_LOG", default_value = "warn", value_name = "LEVEL")]
    log: String,
    /// How to write the log
    #[arg(long, env = "TENGEN_LOG_FORMAT", default_value = "text", value_parser = ["text", "json"], value_name = "FORMAT")]
    log_format: String,
    /// Whether sign-ins, anonymous analysis and registrations are limited by address
    #[arg(long, env = "TENGEN_RATE_LIMIT", default_value = "on", value_parser = ["on", "off"], value_name = "SWITCH")]
    rate_limit: String,
    /// The addresses or networks of reverse proxies, whose X-Forwarded headers are believed
    #[arg(long, env = "TENGEN_TRUSTED_PROXIES", value_delimiter = ',', value_parser = parse_network, value_name = "NETWORKS")]
    trusted_proxies: Vec<IpNet>,
    /// The networks that are not public and that webhooks and mirrors may reach all the same
    #[arg(long, env = "TENGEN_WEBHOOK_NETWORKS", value_delimiter = ',', value_parser = parse_network, value_name = "NETWORKS")]
    webhook_networks: Vec<IpNet>,
    /// The server for email to players, such as smtps://user:password@mail.example.org; without it none is sent
    #[arg(
        long,
        env = "TENGEN_SMTP_URL",
        hide_env_values = true,
        value_name = "URL"
    )]
    smtp_url: Option<String>,
    /// Whom email comes from, such as "Renju League <renju@example.org>"
    #[arg(long, env = "TENGEN_MAIL_FROM", value_name = "ADDRESS")]
    #[allow(rustdoc::invalid_html_tags, reason = "this is the option's help")]
    mail_from: Option<String>,
    /// How many readers may follow events live at once
    #[arg(
        long,
        env = "TENGEN_MAX_STREAMS",
        default_value_t = 10_000,
        value_name = "COUNT"
    )]
    max_streams: u32,
}

/// A single address is a network of one.
fn parse_network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    if let Ok(address) = text.parse::<IpAddr>() {
        return Ok(address.into());
    }
    text.parse()
        .map_err(|_| "give an address, or a network such as 10.0.0.0/8")
}

impl Serve {
    pub(super) fn run(mut self) -> anyhow::Result<()> {
        self.start_log()?;
        // Each stream is an open file, and the usual limit is 1,024.
        rlimit::increase_nofile_limit(u64::from(self.max_streams) + OTHER_OPEN_FILES).ok();
        // This comes first, so that a port in use does not cost the one showing of the password.
        let listener = self.open_port()?;
        let bound = listener.local_addr()?;
        let public_origin = public_origin::choose(self.public_url.as_deref(), bound)?;
        let mailer = self.mailer(&public_origin, bound)?;

        // The folder is deleted when this is dropped.
        let demo_folder;
        if self.demo {
            demo_folder = tempfile::tempdir()?;
            self.database.database = demo_folder.path().join("demo.db").display().to_string();
        }
        let mut service = self.database.open()?;
        if self.rate_limit == "on" {
            service.rate_limits = Some(RateLimits::default());
        }
        service.outbound = Outbound::new(self.webhook_networks.clone());
        service.mailer = mailer;
        service
            .resume_clocks()
            .context("cannot resume the running clocks")?;
        let welcome = Welcome::prepare(&service, bound, self.audience())?;

        let banner = welcome.banner(&public_origin, &self.database.location()?);
        if let Err(cause) = std::io::stdout().write_all(banner.as_bytes()) {
            tracing::warn!(%cause, "cannot print how to sign in; `tengen user reset-password {FIRST_ADMIN}` gives a new password");
        }

        let options = Options {
            most_streams: self.max_streams,
            trusted_proxies: self.trusted_proxies,
            public_origin,
        };
        let shared = Arc::new(Shared::new(service, options)?);
        if self.open {
            open_browser(welcome.first_page());
        }
        let autoplay = welcome.demo.map(|demo| demo.autoplay);
        super::chores::start(&shared, self.backup_minutes, autoplay);
        Ok(actix_web::rt::System::new().block_on(listen(shared, listener))?)
    }

    fn mailer(
        &self,
        public_origin: &PublicOrigin,
        bound: SocketAddr,
    ) -> anyhow::Result<Option<Mailer>> {
        let Some(smtp_url) = self.smtp_url.as_deref().filter(|url| !url.is_empty()) else {
            return Ok(None);
        };
        // No link in a letter may go by a request's Host header, which its sender chooses.
        let origin = match public_origin {
            PublicOrigin::Given(origin) | PublicOrigin::Guessed(origin) => origin.clone(),
            PublicOrigin::Unknown => format!("http://{bound}"),
        };
        let sender = self.mail_from.as_deref().filter(|from| !from.is_empty());
        Mailer::new(smtp_url, sender, origin).map(Some)
    }

    fn open_port(&self) -> anyhow::Result<TcpListener> {
        let address = &self.bind;
        let listener = TcpListener::bind(address).map_err(|cause| {
            anyhow!(
                "cannot listen on {address}: {cause}. {}",
                cure_for_port(&cause)
            )
        })?;
        // Listening again changes only the backlog, which the standard library sets to 128.
        socket2::SockRef::from(&listener).listen(BACKLOG)?;
        // This has the kernel drop a reader who has stopped taking what we send.
        #[cfg(target_os = "linux")]
        socket2::SockRef::from(&listener).set_tcp_user_timeout(Some(Duration::from_secs(30)))?;
        Ok(listener)
    }

    const fn audience(&self) -> Audience {
        match (self.demo, self.open) {
            (true, _) => Audience::Demo,
            (false, true) => Audience::Browser,
            (false, false) => Audience::Terminal,
        }
    }

    fn start_log(&self) -> anyhow::Result<()> {
        let wanted: Targets = self.log.parse().context("--log")?;
        let log = tracing_subscriber::fmt::layer()
            .with_writer(std::io::stderr)
            // A failure to write would be reported with a macro that panics, in the request that logged.
            .log_internal_errors(false);
        let log = if self.log_format == "json" {
            log.json().flatten_event(true).with_span_list(false).boxed()
        } else {
            // The older console of Windows would print the codes for colours.
            log.with_ansi(cfg!(unix) && std::io::stderr().is_terminal())
                .boxed()
        };
        tracing_subscriber::registry().with(log).with(wanted).init();
        Ok(())
    }
}

fn cure_for_port(cause: &std::io::Error) -> &'static str {
    match cause.kind() {
        ErrorKind::AddrInUse => {
            "If Tengen is running already, use that one or stop it. Otherwise take another port, as in --bind 127.0.0.1:8081"
        }
        ErrorKind::PermissionDenied => {
            "The system reserves this port. Take another, as in --bind 127.0.0.1:8081"
        }
        _ => {
            "Give an address of this machine with a port, such as --bind 127.0.0.1:8080, or 0.0.0.0:8080 for its network too"
        }
    }
}

/// The port is open by now, so the browser's request waits for the server. Some openers return only when the
/// browser is closed.
fn open_browser(url: String) {
    std::thread::spawn(move || {
        if open::that(&url).is_err() {
            super::remark(format_args!("tengen: cannot open a browser; go to {url}"));
        }
    });
}

async fn listen(shared: Arc<Shared>, listener: TcpListener) -> std::io::Result<()> {
    let data = web::Data::from(Arc::clone(&shared));
    let app = move || {
        App::new()
            .app_data(data.clone())
            .wrap(Compress::default())
            .wrap(from_fn(head::answer_as_get))
            .wrap(from_fn(middleware::observe))
            .configure(api::configure)
            .configure(pages::configure)
    };
    let threads_per_worker = shared.threads_per_worker();

    // Streams never end by themselves, and would hold the stop up.
    let signal = stop_signal()?;
    let stop = async move {
        signal.await;
        shared.streams.close();
    };

    HttpServer::new(app)
        .tcp_nodelay(true)
        .client_disconnect_timeout(LINGERING)
        .worker_max_blocking_threads(threads_per_worker)
        .shutdown_signal(stop)
        .shutdown_timeout(SECONDS_TO_STOP)
        .listen(listener)?
        .run()
        .await
}

/// Ctrl-C or SIGTERM.
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use actix_web::rt::signal;
    #[cfg(unix)]
    let mut terminate = signal::unix::signal(signal::unix::SignalKind::terminate())?;
    Ok(async move {
        #[cfg(unix)]
        futures_util::future::select(Box::pin(signal::ctrl_c()), Box::pin(terminate.recv())).await;
        #[cfg(not(unix))]
        signal::ctrl_c().await.ok();
    })
}
