//! `tengen user`, which manages accounts directly in the database.

use std::io::{IsTerminal, Write};

use anyhow::{Context, bail};
use clap::{Args, Subcommand};

use super::Database;
use crate::model::UserRole;
use crate::service::accounts::console;

#[derive(Subcommand)]
pub(super) enum User {
    /// Create a user
    Create {
        #[command(flatten)]
        account: Account,
        /// What the user may do outside any one event
        #[arg(long, default_value = "member", value_parser = ["admin", "organizer", "member"])]
        role: String,
    },
    /// Give a user a new password, and end their sign-ins
    ResetPassword(Account),
}

#[derive(Args)]
pub(super) struct Account {
    username: String,
    /// Read the password from standard input. Otherwise a random one is made and printed
    #[arg(long)]
    password_stdin: bool,
    #[command(flatten)]
    database: Database,
}

impl User {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let (Self::Create { account, .. } | Self::ResetPassword(account)) = &self;
        let username = &account.username;

        // Opening alone would create a database that is not there.
        account.database.existing()?;
        let service = account.database.open()?;
        let password = if account.password_stdin {
            read_password()?
        } else {
            console::random_password()
        };

        let done = match &self {
            Self::Create { role, .. } => {
                console::create_user(&service, username, &password, role.parse::<UserRole>()?)?;
                format!("Created {username} with the role {role}.")
            }
            Self::ResetPassword(_) => {
                console::reset_password(&service, username, &password)?;
                format!("{username} has a new password, and is signed out everywhere.")
            }
        };

        let mut out = std::io::stdout();
        if account.password_stdin {
            return Ok(writeln!(out, "{done}")?);
        }
        // Elsewhere a closed pipe is no failure, but nobody else knows this password.
        if let Err(cause) = writeln!(out, "{done}\nPassword: {password}") {
            bail!("cannot print the password: {cause}; run: tengen user reset-password {username}");
        }
        Ok(())
    }
}

fn read_password() -> anyhow::Result<String> {
    let stdin = std::io::stdin();
    let line = if stdin.is_terminal() {
        rpassword::prompt_password("Password: ")
    } else {
        stdin.lines().next().unwrap_or(Ok(String::new()))
    };
    line.context("cannot read the password")
}
