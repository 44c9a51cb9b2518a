//! Limits on guessing passwords. An attempt is counted before it is checked, and forgiven if it
//! was right, so guesses sent all at once gain nothing. Attempts from one address take turns, so
//! that right ones sent all at once don't fill the count while they wait to be checked.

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
/// The tight limit is on the pair, so that one stranger can't lock an account's owner out.
const MOST_ON_ACCOUNT_FROM_ADDRESS: usize = 5;
const MOST_FROM_ADDRESS: usize = 30;
const MOST_ON_ACCOUNT: usize = 100;

/// An IPv6 host has a whole /64 to choose from.
fn network(address: IpAddr) -> String {
    match address.to_canonical() {
        IpAddr::V4(address) => address.to_string(),
        IpAddr::V6(address) => format!("{:x}", address.to_bits() >> 64),
    }
}

/// The networks that have an attempt under way on this server.
static BUSY_NETWORKS: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
static TURN_ENDED: Condvar = Condvar::new();

/// While it is held, other attempts from the same address wait.
pub struct AddressTurn {
    network: String,
}

/// Hold the turn from before [`attempt`] until after [`forgive`]. Never wait for it inside a transaction.
pub(crate) fn wait_for_turn(from: IpAddr) -> AddressTurn {
    let network = network(from);
    let mut busy = BUSY_NETWORKS.lock().unwrap_or_else(PoisonError::into_inner);
    while busy.contains(&network) {
        busy = TURN_ENDED.wait(busy).unwrap_or_else(PoisonError::into_inner);
    }
    busy.insert(network.clone());
    AddressTurn { network }
}

impl Drop for AddressTurn {
    fn drop(&mut self) {
        BUSY_NETWORKS.lock().unwrap_or_else(PoisonError::into_inner).remove(&self.network);
        TURN_ENDED.notify_all();
    }
}

pub(crate) fn attempt(db: &mut Db, email: &str, from: IpAddr, now: DateTime<Utc>) -> Result<()> {
    // Hashed, as people type their password into the wrong field.
    let this = Attempt { account: secret::hash(email), address: network(from), at: now };
    users::lock(db)?;
    let recent = logins::attempts(db, &this.account, &this.address, now - WINDOW)?;
    let full_since = |most: usize, counts: &dyn Fn(&&Attempt) -> bool| recent.iter().filter(counts).nth(most - 1);
    let full = [
        full_since(MOST_ON_ACCOUNT_FROM_ADDRESS, &|other| {
            other.account == this.account && other.address == this.address
        }),
        full_since(MOST_FROM_ADDRESS, &|other| other.address == this.address),
        full_since(MOST_ON_ACCOUNT, &|other| other.account == this.account),
    ];
    match full.into_iter().flatten().map(|oldest| oldest.at + WINDOW - now).max() {
        Some(wait) => Err(Error::TooManyAttempts { seconds: wait.num_seconds().unsigned_abs() + 1 }),
        None => Ok(logins::insert_attempt(db, &this)?),
    }
}

/// With no address, from everywhere.
pub(crate) fn forgive(db: &mut Db, email: &str, from: Option<IpAddr>) -> Result<()> {
    Ok(logins::delete_attempts(db, &secret::hash(email), from.map(network).as_deref())?)
}
