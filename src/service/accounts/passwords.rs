//! Argon2id. Hashing is slow by design, so it never runs inside a transaction.

use std::sync::{LazyLock, Mutex, PoisonError};

use argon2::password_hash::phc::{Output, ParamsString, PasswordHash, Salt};
use argon2::{Algorithm, Argon2, Block, Params, Version, password_hash};
use unicode_normalization::UnicodeNormalization;

use crate::model::{Error, Result, fault_with};
use crate::service::core::random_secret;

const SHORTEST: usize = 8;
const LONGEST: usize = 256;

/// A hash needs 19 MB, which the allocator would keep for each thread that ever asked for it. So
/// all hashes take turns in this memory.
static MEMORY: Mutex<Vec<Block>> = Mutex::new(Vec::new());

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
    let hashed = with_new_salt(password).map_err(Error::internal)?;
    Ok(hashed.to_string())
}

fn with_new_salt(password: &str) -> password_hash::Result<PasswordHash> {
    let mut hash = PasswordHash {
        algorithm: Algorithm::Argon2id.ident(),
        version: Some(Version::V0x13.into()),
        params: ParamsString::try_from(Params::DEFAULT)?,
        salt: Some(Salt::new(&password_hash::try_generate_salt()?)?),
        hash: None,
    };
    hash.hash = Some(derive(password, &hash)?);
    Ok(hash)
}

/// Hashes the password with the algorithm, the costs and the salt of `recipe`.
fn derive(password: &str, recipe: &PasswordHash) -> password_hash::Result<Output> {
    let algorithm = Algorithm::try_from(recipe.algorithm.as_str())?;
    let version = recipe.version.map(Version::try_from).transpose()?;
    let params = Params::try_from(recipe)?;
    let salt = recipe.salt.as_deref().unwrap_or_default();
    let mut output = vec![0; params.output_len().unwrap_or(Params::DEFAULT_OUTPUT_LEN)];

    let mut memory = MEMORY.lock().unwrap_or_else(PoisonError::into_inner);
    memory.resize(params.block_count(), Block::default());
    let argon2 = Argon2::new(algorithm, version.unwrap_or_default(), params);
    argon2.hash_password_into_with_memory(
        &normalized(password),
        salt,
        &mut output,
        &mut *memory,
    )?;
    Ok(Output::new(&output)?)
}

/// Without a hash it takes as long to say no, so that timing does not show which users exist.
pub(super) fn verify(password: &str, stored: Option<&str>) -> bool {
    static DECOY: LazyLock<String> =
        LazyLock::new(|| hash("password", &random_secret()).unwrap_or_default());
    let Ok(hash) = PasswordHash::new(stored.unwrap_or_else(|| &DECOY)) else {
        return false;
    };
    // Outputs are compared in constant time.
    derive(password, &hash).is_ok_and(|output| Some(output) == hash.hash)
}

#[cfg(test)]
mod tests {
    use argon2::{Argon2, PasswordHasher, PasswordVerifier};

    use super::{hash, verify};

    #[test]
    fn hashes_are_those_of_the_library() {
        let ours = hash("password", "a passphrase").unwrap();
        let theirs = Argon2::default().hash_password(b"another passphrase");
        let theirs = theirs.unwrap().to_string();

        assert!(ours.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
        let checked = Argon2::default().verify_password(b"a passphrase", ours.as_str());
        assert!(checked.is_ok());
        assert!(verify("another passphrase", Some(&theirs)));
        assert!(!verify("a passphrase", Some(&theirs)));
        assert!(!verify("a passphrase", None));
    }
}
