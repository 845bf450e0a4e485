use std::io::{IsTerminal, Write};
use std::net::{SocketAddr, TcpListener};
use std::time::Duration;

use actix_web::middleware::{Compress, DefaultHeaders};
use actix_web::{App, HttpServer, web};
use anyhow::Context;
use clap::Args;
use tracing_subscriber::EnvFilter;

use super::Database;
use crate::api;
use crate::pages::{self, PublicAddress};
use crate::service::accounts::console::{self, FIRST_ADMIN};
use crate::service::{Service, demo};

/// Requests in flight get this long. Streams never finish by themselves.
const SECONDS_TO_STOP: u64 = 3;

#[derive(Args)]
#[command(
    after_help = "The first start creates the user `admin`, with the password in TENGEN_ADMIN_PASSWORD or a random one."
)]
pub(super) struct Serve {
    /// The address and port to listen on
    #[arg(long, env = "TENGEN_BIND", default_value = "127.0.0.1:8080", value_name = "ADDRESS")]
    bind: String,
    #[command(flatten)]
    database: Database,
    /// Serve an invented event from a temporary database, and leave --database alone
    #[arg(long, env = "TENGEN_DEMO")]
    demo: bool,
    /// How often to back a changed SQLite file up, into a folder beside it; 0 is never
    #[arg(long, env = "TENGEN_BACKUP_MINUTES", default_value_t = 30, value_name = "MINUTES")]
    backup_minutes: u32,
    /// What to log on standard error: error, warn, info or debug
    #[arg(long, env = "TENGEN_LOG", default_value = "warn", value_name = "LEVEL")]
    log: String,
}

impl Serve {
    pub(super) fn run(mut self) -> anyhow::Result<()> {
        let filter = EnvFilter::try_new(&self.log).context("--log")?;
        tracing_subscriber::fmt()
            .with_env_filter(filter)
            .with_writer(std::io::stderr)
            .with_ansi(std::io::stderr().is_terminal())
            .init();
        // Bound first, so that a port in use does not cost the one showing of the password.
        let listener = TcpListener::bind(&self.bind)
            .with_context(|| format!("cannot listen on {}; choose another address with --bind", self.bind))?;
        // The kernel then drops a reader who has stopped taking what we send.
        #[cfg(target_os = "linux")]
        socket2::SockRef::from(&listener).set_tcp_user_timeout(Some(std::time::Duration::from_secs(30)))?;
        let demo_folder = self.demo.then(tempfile::tempdir).transpose()?;
        if let Some(folder) = &demo_folder {
            self.database.database = folder.path().join("demo.db").display().to_string();
        }
        let service = self.database.open()?;
        let how_to_sign_in = first_admin(&service, self.demo)?;
        let on_the_network = network_address(listener.local_addr()?).map(|address| format!("http://{address}"));

        let address = format!("http://{}", listener.local_addr()?);
        let mut out = std::io::stdout();
        writeln!(out, "Tengen is listening on {address}")?;
        if let Some(address) = &on_the_network {
            writeln!(out, "  Phones     {address}")?;
        }
        writeln!(out, "  Database   {}", self.database.location()?)?;
        writeln!(out, "  API docs   {address}/docs")?;
        writeln!(out, "  Sign in    {address}/sign-in, or POST {address}/api/v1/auth/login\n{how_to_sign_in}")?;
        writeln!(out, "Stop it with Ctrl-C.")?;

        let (service, on_the_network) = (web::Data::new(service), web::Data::new(PublicAddress(on_the_network)));
        super::chores::repeat(&service, Duration::from_millis(500), Service::reveal_due_lineups);
        super::chores::repeat(&service, Duration::from_millis(500), Service::refresh_ratings);
        super::chores::repeat(&service, Duration::from_secs(2), Service::refresh_opening_statistics);
        if self.backup_minutes > 0 {
            let interval = Duration::from_secs(60 * u64::from(self.backup_minutes));
            super::chores::repeat(&service, Duration::from_secs(60), move |service| service.back_up_every(interval));
        }
        let streams = web::Data::new(api::stream::Streams::default());
        let app = move || {
            App::new()
                .app_data(service.clone())
                .app_data(on_the_network.clone())
                .app_data(streams.clone())
                .wrap(Compress::default())
                .wrap(DefaultHeaders::new().add(("X-Content-Type-Options", "nosniff")))
                .configure(api::configure)
                .configure(pages::configure)
        };
        Ok(actix_web::rt::System::new()
            .block_on(async { HttpServer::new(app).shutdown_timeout(SECONDS_TO_STOP).listen(listener)?.run().await })?)
    }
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
    own.filter(std::net::IpAddr::is_ipv4).map(|address| SocketAddr::new(address, bound.port())).next()
}

/// Creates the first admin if there is none, and says how to sign in.
fn first_admin(service: &Service, with_demo: bool) -> anyhow::Result<String> {
    let chosen = std::env::var("TENGEN_ADMIN_PASSWORD").ok().filter(|password| !password.is_empty());
    let password = chosen.clone().unwrap_or_else(console::random_password);
    let is_new = console::ensure_admin(service, &password)
        .context("cannot create the first admin from TENGEN_ADMIN_PASSWORD")?;
    if with_demo {
        demo::fill(service, &password).context("cannot make the demo")?;
    }
    Ok(match (is_new, chosen) {
        (true, None) => {
            format!("  Username   {FIRST_ADMIN}\n  Password   {password}\nThe password is shown only this once.")
        }
        (true, Some(_)) => format!("  Username   {FIRST_ADMIN}\n  Password   the one in TENGEN_ADMIN_PASSWORD"),
        (false, _) => format!("If the password is lost, run: tengen user reset-password {FIRST_ADMIN}"),
    })
}
