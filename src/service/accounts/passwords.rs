//! Argon2id. Hashing is slow by design, so it never runs inside a transaction.

use std::sync::{LazyLock, Mutex, PoisonError};

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use unicode_normalization::UnicodeNormalization;

use crate::model::{Error, Result, fault_with};
use crate::service::core::random_secret;

const SHORTEST: usize = 8;
const LONGEST: usize = 256;

/// Each hash takes 19 MB, so a crowd signing in takes turns.
static HASHING: Mutex<()> = Mutex::new(());

/// Keyboards differ in how they compose accents, so a password is normalized first.
fn normalized(password: &str) -> Vec<u8> {
    password.nfc().collect::<String>().into_bytes()
}

pub(super) fn hash(field: &str, password: &str) -> Result<String> {
    if !(SHORTEST..=LONGEST).contains(&password.chars().count()) {
        return Err(fault_with(field, "password_length", |message| {
            message.number("least", SHORTEST).number("most", LONGEST)
        }));
    }
    let _turn = HASHING.lock().unwrap_or_else(PoisonError::into_inner);
    let hashed = Argon2::default()
        .hash_password(&normalized(password))
        .map_err(Error::internal)?;
    Ok(hashed.to_string())
}

/// Without a hash it takes as long to say no, so that timing does not show which users exist.
pub(super) fn verify(password: &str, stored: Option<&str>) -> bool {
    static DECOY: LazyLock<String> =
        LazyLock::new(|| hash("password", &random_secret()).unwrap_or_default());
    let Ok(hash) = PasswordHash::new(stored.unwrap_or_else(|| &DECOY)) else {
        return false;
    };
    let _turn = HASHING.lock().unwrap_or_else(PoisonError::into_inner);
    Argon2::default()
        .verify_password(&normalized(password), &hash)
        .is_ok()
}
