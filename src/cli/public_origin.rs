//! The address by which other devices reach the service: the option `--public-url`, or a guess.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use anyhow::{Context, ensure};
use url::{Host, Url};

use crate::http::PublicOrigin;

/// How the names of the interfaces start that containers, virtual machines and VPNs add.
const VIRTUAL_INTERFACES: [&str; 16] = [
    "docker",
    "br-",
    "bridge",
    "podman",
    "cni",
    "lxc",
    "lxd",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vboxnet",
    "tap",
    "tailscale",
    "wg",
    "zt",
];

/// An empty `public_url` counts as none, since that is how Compose passes a variable that is not set.
pub(super) fn choose(public_url: Option<&str>, bound: SocketAddr) -> anyhow::Result<PublicOrigin> {
    if let Some(url) = public_url.filter(|url| !url.trim().is_empty()) {
        return Ok(PublicOrigin::Given(origin_of(url).context("--public-url")?));
    }
    Ok(match network_address(bound) {
        Some(address) => PublicOrigin::Guessed(format!("http://{address}")),
        None => PublicOrigin::Unknown,
    })
}

fn origin_of(text: &str) -> anyhow::Result<String> {
    const EXAMPLES: &str =
        "give an address such as https://renju.example.org or http://192.168.1.20:8080";
    let url = Url::parse(text).context(EXAMPLES)?;
    ensure!(["http", "https"].contains(&url.scheme()), EXAMPLES);
    ensure!(
        url.username().is_empty() && url.password().is_none(),
        "leave out the user and the password, since everyone sees this address"
    );

    let origin = url.origin().ascii_serialization();
    ensure!(
        url.path() == "/" && url.query().is_none() && url.fragment().is_none(),
        "the service cannot be served under a path; give only {origin}"
    );
    let is_unspecified = match url.host() {
        Some(Host::Ipv4(address)) => address.is_unspecified(),
        Some(Host::Ipv6(address)) => address.is_unspecified(),
        Some(Host::Domain(_)) | None => false,
    };
    ensure!(
        !is_unspecified,
        "no other device can reach {origin}; {EXAMPLES}"
    );
    Ok(origin)
}

/// The address by which other devices reach a server that is bound to `bound`, if they can.
fn network_address(bound: SocketAddr) -> Option<SocketAddr> {
    if bound.ip().is_loopback() {
        return None;
    }
    if !bound.ip().is_unspecified() {
        return Some(bound);
    }

    let mut candidates = Vec::new();
    for interface in if_addrs::get_if_addrs().ok()? {
        if let IpAddr::V4(address) = interface.ip()
            && interface.is_oper_up()
            && !interface.is_loopback()
        {
            let kind = kind_of_network(&interface.name, address);
            let kind = if interface.is_p2p() {
                Network::Virtual
            } else {
                kind
            };
            candidates.push((kind, address));
        }
    }
    let (_, likeliest) = candidates.into_iter().min_by_key(|(kind, _)| *kind)?;
    Some(SocketAddr::new(likeliest.into(), bound.port()))
}

/// From the likeliest to be that of the phones in a hall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Network {
    Private,
    Public,
    /// No router has given out an address.
    LinkLocal,
    Virtual,
}

fn kind_of_network(interface: &str, address: Ipv4Addr) -> Network {
    let name = interface.to_lowercase();
    if VIRTUAL_INTERFACES
        .iter()
        .any(|start| name.starts_with(start))
    {
        Network::Virtual
    } else if address.is_link_local() {
        Network::LinkLocal
    } else if address.is_private() {
        Network::Private
    } else {
        Network::Public
    }
}

#[cfg(test)]
mod tests {
    use super::kind_of_network;

    #[test]
    fn the_halls_network_is_preferred_to_those_of_containers_and_vpns() {
        let wifi = kind_of_network("wlan0", [172, 20, 10, 2].into());

        for (interface, address) in [
            ("docker0", [172, 17, 0, 1]),
            ("virbr0", [192, 168, 122, 1]),
            ("vEthernet (WSL)", [172, 29, 0, 1]),
            ("Tailscale", [100, 64, 0, 7]),
            ("eth0", [169, 254, 3, 4]),
        ] {
            assert!(
                wifi < kind_of_network(interface, address.into()),
                "{interface}"
            );
        }
    }
}
