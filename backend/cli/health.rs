//! `pansy health`, for a container that has no other program to ask with.

use std::{
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};

use crate::Failure;

/// Where this machine reaches a server that listens on `address`.
pub fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    address
}

pub async fn run(listen: &str) -> Result<(), Failure> {
    let host = listen.parse().map_or_else(|_| listen.to_owned(), |address| reachable(address).to_string());
    let ask = async {
        let client =
            reqwest::Client::builder().no_proxy().tls_certs_only([]).timeout(Duration::from_secs(4)).build()?;
        client.get(format!("http://{host}/readyz")).send().await
    };
    match ask.await.map(|response| response.status()) {
        Ok(status) if status.is_success() => println!("ready"),
        Ok(status) => Err(format!("the server at {host} is not ready: {status}"))?,
        Err(_) => Err(format!("no server answers at {host}"))?,
    }
    Ok(())
}
