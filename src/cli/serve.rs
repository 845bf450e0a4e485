use std::io::{IsTerminal, Write};
use std::net::TcpListener;

use actix_web::middleware::{Compress, DefaultHeaders};
use actix_web::{App, HttpServer, web};
use anyhow::Context;
use clap::Args;
use tracing_subscriber::EnvFilter;

use super::Database;
use crate::api;
use crate::service::Service;
use crate::service::accounts::console::{self, FIRST_ADMIN};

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
    /// What to log on standard error: error, warn, info or debug
    #[arg(long, env = "TENGEN_LOG", default_value = "warn", value_name = "LEVEL")]
    log: String,
}

impl Serve {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let filter = EnvFilter::try_new(&self.log).context("--log")?;
        tracing_subscriber::fmt()
            .with_env_filter(filter)
            .with_writer(std::io::stderr)
            .with_ansi(std::io::stderr().is_terminal())
            .init();
        // Bound first, so that a port in use does not cost the one showing of the password.
        let listener = TcpListener::bind(&self.bind)
            .with_context(|| format!("cannot listen on {}; choose another address with --bind", self.bind))?;
        let service = self.database.open()?;
        let how_to_sign_in = first_admin(&service)?;

        let address = format!("http://{}", listener.local_addr()?);
        let mut out = std::io::stdout();
        writeln!(out, "Tengen is listening on {address}")?;
        writeln!(out, "  Database   {}", self.database.location()?)?;
        writeln!(out, "  API docs   {address}/docs")?;
        writeln!(out, "  Sign in    POST {address}/api/v1/auth/login\n{how_to_sign_in}")?;
        writeln!(out, "Stop it with Ctrl-C.")?;

        let service = web::Data::new(service);
        let app = move || {
            App::new()
                .app_data(service.clone())
                .wrap(Compress::default())
                .wrap(DefaultHeaders::new().add(("X-Content-Type-Options", "nosniff")))
                .configure(api::configure)
        };
        Ok(actix_web::rt::System::new().block_on(async { HttpServer::new(app).listen(listener)?.run().await })?)
    }
}

/// Creates the first admin if there is none, and says how to sign in.
fn first_admin(service: &Service) -> anyhow::Result<String> {
    let chosen = std::env::var("TENGEN_ADMIN_PASSWORD").ok().filter(|password| !password.is_empty());
    let password = chosen.clone().unwrap_or_else(console::random_password);
    let is_new = console::ensure_admin(service, &password)
        .context("cannot create the first admin from TENGEN_ADMIN_PASSWORD")?;
    Ok(match (is_new, chosen) {
        (true, None) => {
            format!("  Username   {FIRST_ADMIN}\n  Password   {password}\nThe password is shown only this once.")
        }
        (true, Some(_)) => format!("  Username   {FIRST_ADMIN}\n  Password   the one in TENGEN_ADMIN_PASSWORD"),
        (false, _) => format!("If the password is lost, run: tengen user reset-password {FIRST_ADMIN}"),
    })
}
