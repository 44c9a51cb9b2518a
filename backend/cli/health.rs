//! `pansy health` asks the server on this machine whether it is ready. It is for a container that has no curl.

use std::{
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};

use crate::Failure;

/// Where this machine reaches a server that listens on `address`. For `0.0.0.0` or `::` that is the loopback address.
pub fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    address
}

pub async fn run(listen: &str) -> Result<(), Failure> {
    let host = match listen.parse() {
        Ok(address) => reachable(address).to_string(),
        // It has a host name, such as `localhost:8080`.
        Err(_) => listen.to_owned(),
    };
    let Ok(status) = readiness_status(&host).await else {
        return Err(format!("no server answers at {host}").into());
    };
    if !status.is_success() {
        return Err(format!("the server at {host} is not ready: {status}").into());
    }
    println!("ready");
    Ok(())
}

async fn readiness_status(host: &str) -> reqwest::Result<reqwest::StatusCode> {
    // Plain HTTP needs no certificates, and the container may have none to load.
    let client = reqwest::Client::builder().no_proxy().tls_certs_only([]).timeout(Duration::from_secs(4)).build()?;
    Ok(client.get(format!("http://{host}/readyz")).send().await?.status())
}
