use std::io::{IsTerminal, Write};
use std::net::{SocketAddr, TcpListener};

use actix_web::middleware::{Compress, from_fn};
use actix_web::{App, HttpServer, web};
use anyhow::Context;
use clap::Args;
use ipnet::IpNet;
use tracing_subscriber::EnvFilter;

use super::Database;
use crate::api::{self, Shared};
use crate::pages;
use crate::service::accounts::console::{self, FIRST_ADMIN};
use crate::service::{RateLimits, Service, demo};

/// How long requests in flight get to finish.
const SECONDS_TO_STOP: u64 = 25;

#[derive(Args)]
#[command(
    after_help = "The first start creates the user `admin`, with the password in TENGEN_ADMIN_PASSWORD or a random one."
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
    #[command(flatten)]
    database: Database,
    /// Serve an invented event from a temporary database, and leave --database alone
    #[arg(long, env = "TENGEN_DEMO")]
    demo: bool,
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
    #[arg(long, env = "TENGEN_TRUSTED_PROXIES", value_delimiter = ',', value_parser = network, value_name = "NETWORKS")]
    trusted_proxies: Vec<IpNet>,
    /// How many readers may follow events live at once
    #[arg(
        long,
        env = "TENGEN_MAX_STREAMS",
        default_value_t = 10_000,
        value_name = "COUNT"
    )]
    max_streams: u32,
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    text.trim()
        .parse()
        .or_else(|_| text.trim().parse::<std::net::IpAddr>().map(IpNet::from))
        .map_err(|_| "give an address, or a network such as 10.0.0.0/8")
}

impl Serve {
    pub(super) fn run(mut self) -> anyhow::Result<()> {
        self.start_log()?;
        // Each stream is an open file, and the usual limit is 1,024.
        rlimit::increase_nofile_limit(u64::from(self.max_streams) + 10_000).ok();
        // Bound first, so that a port in use does not cost the one showing of the password.
        let listener = TcpListener::bind(&self.bind).with_context(|| {
            format!(
                "cannot listen on {}; choose another address with --bind",
                self.bind
            )
        })?;
        // The kernel then drops a reader who has stopped taking what we send.
        #[cfg(target_os = "linux")]
        socket2::SockRef::from(&listener)
            .set_tcp_user_timeout(Some(std::time::Duration::from_secs(30)))?;
        let demo_folder = self.demo.then(tempfile::tempdir).transpose()?;
        if let Some(folder) = &demo_folder {
            self.database.database = folder.path().join("demo.db").display().to_string();
        }
        let mut service = self.database.open()?;
        service.rate_limits = (self.rate_limit == "on").then(RateLimits::default);
        let how_to_sign_in = first_admin(&service, self.demo)?;
        let on_the_network =
            network_address(listener.local_addr()?).map(|address| format!("http://{address}"));

        let address = format!("http://{}", listener.local_addr()?);
        let mut out = std::io::stdout();
        writeln!(out, "Tengen is listening on {address}")?;
        if let Some(address) = &on_the_network {
            writeln!(out, "  Phones     {address}")?;
        }
        writeln!(out, "  Database   {}", self.database.location()?)?;
        writeln!(out, "  API docs   {address}/docs")?;
        writeln!(
            out,
            "  Sign in    {address}/sign-in, or POST {address}/api/v1/auth/login\n{how_to_sign_in}"
        )?;
        writeln!(out, "Stop it with Ctrl-C.")?;

        let shared = web::Data::new(Shared {
            service,
            cache: Default::default(),
            streams: api::stream::Streams::new(self.max_streams),
            metrics: Default::default(),
            trusted_proxies: self.trusted_proxies,
            public_address: on_the_network,
        });
        super::chores::start(&shared, self.backup_minutes);
        Ok(actix_web::rt::System::new().block_on(listen(shared, listener))?)
    }

    fn start_log(&self) -> anyhow::Result<()> {
        let log = tracing_subscriber::fmt()
            .with_env_filter(EnvFilter::try_new(&self.log).context("--log")?)
            .with_writer(std::io::stderr);
        if self.log_format == "json" {
            log.json().flatten_event(true).with_span_list(false).init();
        } else {
            log.with_ansi(std::io::stderr().is_terminal()).init();
        }
        Ok(())
    }
}

async fn listen(shared: web::Data<Shared>, listener: TcpListener) -> std::io::Result<()> {
    let (signal, closing) = (stop_signal()?, shared.clone());
    let stop = async move {
        signal.await;
        closing.streams.close();
    };
    let app = move || {
        App::new()
            .app_data(shared.clone())
            .wrap(Compress::default())
            .wrap(from_fn(api::watch::watch))
            .configure(api::configure)
            .configure(pages::configure)
    };
    HttpServer::new(app)
        .tcp_nodelay(true)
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

/// Where other devices reach a server that listens there.
fn network_address(bound: SocketAddr) -> Option<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return (!bound.ip().is_loopback()).then_some(bound);
    }
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let own = interfaces
        .filter(|interface| interface.is_oper_up() && !interface.is_loopback())
        .map(|interface| interface.ip());
    own.filter(std::net::IpAddr::is_ipv4)
        .map(|address| SocketAddr::new(address, bound.port()))
        .next()
}

/// Creates the first admin if there is none, and says how to sign in.
fn first_admin(service: &Service, with_demo: bool) -> anyhow::Result<String> {
    let chosen = std::env::var("TENGEN_ADMIN_PASSWORD")
        .ok()
        .filter(|password| !password.is_empty());
    let password = chosen.clone().unwrap_or_else(console::random_password);
    let is_new = console::ensure_admin(service, &password)
        .context("cannot create the first admin from TENGEN_ADMIN_PASSWORD")?;
    if with_demo {
        demo::fill(service, &password).context("cannot make the demo")?;
    }
    Ok(match (is_new, chosen) {
        (true, None) => {
            format!(
                "  Username   {FIRST_ADMIN}\n  Password   {password}\nThe password is shown only this once."
            )
        }
        (true, Some(_)) => {
            format!("  Username   {FIRST_ADMIN}\n  Password   the one in TENGEN_ADMIN_PASSWORD")
        }
        (false, _) => {
            format!("If the password is lost, run: tengen user reset-password {FIRST_ADMIN}")
        }
    })
}
