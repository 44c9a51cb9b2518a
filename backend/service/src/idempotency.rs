//! Makes a write happen once, however often its request arrives. The client gives the request a key, which is stored
//! with the whole answer in the write's own transaction.
//!
//! A use case knows nothing of keys. It runs as usual, but its commit is held back until the key is in the transaction.
//! If the key turns out to be there already, the transaction is rolled back and the stored answer is given. So the
//! table's unique index alone decides which of several copies counts, and a first request costs one more statement.

use chrono::Duration;

use crate::{Actor, Error, Result, Service, access, context::holding_commit};
use domain::{ids::GardenId, plan::garden::Garden};
use store::{
    Db,
    history::stored_record::StoredRecord,
    idempotency_keys::{self, NewKey, UsedKey},
};

pub use store::idempotency_keys::Answer;

const KEY_LIFETIME: Duration = Duration::days(90);

pub struct KeyedRequest {
    pub key: String,
    /// A hash of all that the request asks for.
    pub hash: String,
}

pub enum Outcome {
    /// The key was new, and this answer is now stored with it.
    First(Answer),
    /// The same request came before, and got this answer.
    Repeat(Answer),
    /// The key was used for another request.
    KeyReused,
}

/// Runs a use case, unless this user's key has been used. `to_answer` is given the use case's value or its refusal.
/// Any other error is returned, and leaves the key unused.
pub fn write_once<T>(
    service: &Service,
    actor: Actor,
    request: &KeyedRequest,
    use_case: impl FnOnce() -> Result<T>,
    to_answer: impl FnOnce(Result<T>) -> Result<Answer>,
) -> Result<Outcome> {
    let ((result, mut held_write), garden) = access::noting_garden(|| holding_commit(use_case));
    if result.is_err() {
        // An error changes nothing, so whatever was written before it is rolled back.
        held_write = None;
    }
    let answer = match result {
        // The write may have been made by an earlier copy, and the client must not be told that it failed.
        Err(error @ Error::Internal(_)) => return earlier_outcome(service, actor, request)?.ok_or(error),
        Err(error) if !error.is_verdict() => return Err(error),
        result => to_answer(result)?,
    };
    let new_key = NewKey {
        user: actor.user,
        key: &request.key,
        request_hash: &request.hash,
        garden,
        answer: &answer,
        at: service.now(),
    };

    let is_first = match held_write {
        Some(mut write) => {
            let is_first = idempotency_keys::insert(write.transaction.db(), &new_key)?;
            if is_first {
                service.commit(write)?;
            }
            is_first
        }
        None => service.write(|db, _| store_without_write(db, actor, &new_key))?,
    };
    if is_first {
        return Ok(Outcome::First(answer));
    }
    let swept = || Error::Unavailable("a key expired while its request was repeated".into());
    earlier_outcome(service, actor, request)?.ok_or_else(swept)
}

/// Stores the key of a request that wrote nothing: a refusal or a dry run. A refusal is stored so that a delayed copy
/// of it can't be applied later, when the client has been told that it was not.
fn store_without_write(db: &mut Db, actor: Actor, new_key: &NewKey) -> Result<bool> {
    actor.check_not_revoked(db)?;
    let mut deleted_garden = None;
    if let Some(garden) = new_key.garden
        && !lock_if_exists(db, garden)?
    {
        deleted_garden = Some(garden);
    }
    let is_first = idempotency_keys::insert(db, new_key)?;
    // Deleting a garden erases the stored answers about it. This answer came too late for that, so it is erased here.
    if let Some(garden) = deleted_garden {
        idempotency_keys::erase_answers_about(db, garden)?;
    }
    Ok(is_first)
}

fn lock_if_exists(db: &mut Db, garden: GardenId) -> Result<bool> {
    store::plan::gardens::lock(db, garden)?;
    Ok(Garden::load(db, garden.0)?.is_some())
}

/// What a request gets if its key has been used. It needs no role: a user who has left a garden is told only what
/// they were told before.
pub fn earlier_outcome(service: &Service, actor: Actor, request: &KeyedRequest) -> Result<Option<Outcome>> {
    service.store.read(|db| {
        actor.check_not_revoked(db)?;
        let Some(UsedKey { request_hash, answer }) = idempotency_keys::find(db, actor.user, &request.key)? else {
            return Ok(None);
        };
        if request_hash != request.hash {
            return Ok(Some(Outcome::KeyReused));
        }
        // An answer is missing only if it was erased when its garden was deleted.
        Ok(Some(Outcome::Repeat(answer.ok_or(Error::NotFound("garden"))?)))
    })
}

/// Deletes the keys that have had their time. It takes a few at a time, so that it holds up no other write for long.
pub(crate) fn sweep_keys(service: &Service) -> Result<()> {
    let oldest_kept = service.now() - KEY_LIFETIME;
    loop {
        let expired = service.store.read(|db| idempotency_keys::some_used_before(db, oldest_kept))?;
        if expired.is_empty() {
            return Ok(());
        }
        service.write(|db, _| Ok(idempotency_keys::delete(db, &expired)?))?;
    }
}
