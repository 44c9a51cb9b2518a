//! Limits on guessing passwords.
//!
//! An attempt is counted before its password is checked, and cleared if the password was right. So sending many guesses
//! at once gains nothing. Attempts from one address are handled one at a time, so that many right passwords sent at
//! once don't reach the limit while they wait to be checked.

use std::{
    collections::BTreeSet,
    net::IpAddr,
    sync::{Condvar, Mutex, PoisonError},
};

use chrono::{DateTime, TimeDelta, Utc};

use crate::{Error, Result};
use auth::secret;
use store::{
    Db,
    accounts::{
        logins::{self, Attempt},
        users,
    },
};

const WINDOW: TimeDelta = TimeDelta::minutes(15);
/// The lowest limit is on one account from one address, so that one stranger can't lock the account's owner out.
const MOST_ON_ACCOUNT_FROM_ADDRESS: usize = 5;
const MOST_FROM_ADDRESS: usize = 30;
const MOST_ON_ACCOUNT: usize = 100;

/// What counts as one address. An IPv6 host can choose any address in its /64, so all of those count as one.
pub(crate) fn network(address: IpAddr) -> String {
    match address.to_canonical() {
        IpAddr::V4(address) => address.to_string(),
        IpAddr::V6(address) => format!("{:x}", address.to_bits() >> 64),
    }
}

/// The networks that have an attempt under way on this server.
static BUSY_NETWORKS: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
static LOCK_RELEASED: Condvar = Condvar::new();

/// While it is held, other attempts from the same address wait.
pub(crate) struct AddressLock {
    network: String,
}

/// Hold the lock from before [`count_attempt`] until after [`clear_attempts`]. Never wait for it inside a transaction.
pub(crate) fn lock_address(from: IpAddr) -> AddressLock {
    let network = network(from);
    let mut busy = BUSY_NETWORKS.lock().unwrap_or_else(PoisonError::into_inner);
    while busy.contains(&network) {
        busy = LOCK_RELEASED.wait(busy).unwrap_or_else(PoisonError::into_inner);
    }
    busy.insert(network.clone());
    AddressLock { network }
}

impl Drop for AddressLock {
    fn drop(&mut self) {
        BUSY_NETWORKS.lock().unwrap_or_else(PoisonError::into_inner).remove(&self.network);
        LOCK_RELEASED.notify_all();
    }
}

/// Counts an attempt, or refuses it if a limit has been reached. It takes the accounts' lock.
pub(crate) fn count_attempt(db: &mut Db, email: &str, from: IpAddr, now: DateTime<Utc>) -> Result<()> {
    // The email is hashed, because people sometimes type their password into that field.
    let attempt = Attempt { account: secret::hash(email), address: network(from), at: now };
    users::lock(db)?;
    let recent = logins::attempts(db, &attempt.account, &attempt.address, now - WINDOW)?;
    let same_account = |other: &Attempt| other.account == attempt.account;
    let same_address = |other: &Attempt| other.address == attempt.address;
    let blocks = [
        blocked_until(&recent, MOST_ON_ACCOUNT_FROM_ADDRESS, |other| same_account(other) && same_address(other)),
        blocked_until(&recent, MOST_FROM_ADDRESS, same_address),
        blocked_until(&recent, MOST_ON_ACCOUNT, same_account),
    ];
    if let Some(until) = blocks.into_iter().flatten().max() {
        return Err(Error::TooManyAttempts { seconds: (until - now).num_seconds().unsigned_abs() + 1 });
    }
    Ok(logins::insert_attempt(db, &attempt)?)
}

/// If `limit` or more of the recent attempts count, returns the time at which fewer will be left in the window.
fn blocked_until(newest_first: &[Attempt], limit: usize, counts: impl Fn(&Attempt) -> bool) -> Option<DateTime<Utc>> {
    let oldest = newest_first.iter().filter(|attempt| counts(attempt)).nth(limit - 1)?;
    Some(oldest.at + WINDOW)
}

/// Clears the attempts on an account from one address. With no address, clears them all.
pub(crate) fn clear_attempts(db: &mut Db, email: &str, from: Option<IpAddr>) -> Result<()> {
    Ok(logins::delete_attempts(db, &secret::hash(email), from.map(network).as_deref())?)
}
