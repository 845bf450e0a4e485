//! Keeps requests to addresses that users have given away from the server's own machine and network.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use ipnet::{IpNet, Ipv4Net, Ipv6Net};

const fn v4(first: u8, second: u8, third: u8, prefix: u8) -> Ipv4Net {
    Ipv4Net::new_assert(Ipv4Addr::new(first, second, third, 0), prefix)
}

const fn v6(first: u16, second: u16, prefix: u8) -> Ipv6Net {
    Ipv6Net::new_assert(Ipv6Addr::new(first, second, 0, 0, 0, 0, 0, 0), prefix)
}

/// The blocks that IANA's registry does not mark as globally reachable, and multicast.
const SPECIAL_V4: [Ipv4Net; 14] = [
    v4(0, 0, 0, 8),
    v4(10, 0, 0, 8),
    v4(100, 64, 0, 10),
    v4(127, 0, 0, 8),
    v4(169, 254, 0, 16),
    v4(172, 16, 0, 12),
    v4(192, 0, 0, 24),
    v4(192, 0, 2, 24),
    v4(192, 88, 99, 24),
    v4(192, 168, 0, 16),
    v4(198, 18, 0, 15),
    v4(198, 51, 100, 24),
    v4(203, 0, 113, 24),
    v4(224, 0, 0, 3),
];

const GLOBAL_V6: Ipv6Net = v6(0x2000, 0, 3);
/// Within that: protocols' own addresses, those for documentation, and tunnels that lead to any IPv4 address.
const SPECIAL_V6: [Ipv6Net; 4] = [
    v6(0x2001, 0, 23),
    v6(0x2001, 0xdb8, 32),
    v6(0x2002, 0, 16),
    v6(0x3fff, 0, 20),
];
/// A host without IPv4 reaches an IPv4 address by putting it after this prefix.
const NAT64: Ipv6Net = v6(0x64, 0xff9b, 96);

/// The public internet, and the further networks that the operator has listed.
#[derive(Clone, Debug, Default)]
pub(super) struct Guard {
    pub listed: Vec<IpNet>,
}

impl Guard {
    pub(super) fn allows(&self, address: IpAddr) -> bool {
        let address = destination_of(address);
        is_public(address) || self.listed.iter().any(|network| network.contains(&address))
    }
}

/// An IPv6 address can be a way of writing an IPv4 one.
fn destination_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(translated) if NAT64.contains(&translated) => {
            let [.., first, second, third, fourth] = translated.octets();
            IpAddr::from([first, second, third, fourth])
        }
        other => other,
    }
}

fn is_public(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => !SPECIAL_V4.iter().any(|block| block.contains(&address)),
        IpAddr::V6(address) => {
            GLOBAL_V6.contains(&address) && !SPECIAL_V6.iter().any(|block| block.contains(&address))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowed<'a>(listed: &[&str], addresses: &'a str) -> Vec<&'a str> {
        let listed = listed
            .iter()
            .map(|network| network.parse().unwrap())
            .collect();
        let guard = Guard { listed };
        addresses
            .split_whitespace()
            .filter(|address| guard.allows(address.parse().unwrap()))
            .collect()
    }

    #[test]
    fn no_address_that_is_not_public_is_allowed() {
        let addresses = "0.0.0.0 0.1.2.3 10.0.0.1 10.255.255.255 100.64.0.1 100.127.255.255 127.0.0.1 127.9.9.9
            169.254.0.1 169.254.169.254 172.16.0.1 172.31.255.255 192.0.0.8 192.0.2.1 192.168.1.1 198.18.0.1
            198.19.255.255 198.51.100.1 203.0.113.1 224.0.0.1 240.0.0.1 255.255.255.255
            :: ::1 ::7f00:1 fe80::1 fec0::1 fc00::1 fd00:ec2::254 ff02::1 100::1 2001::1 2001:db8::1 3fff::1
            ::ffff:127.0.0.1 ::ffff:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:7f00:1::1";

        assert_eq!(allowed(&[], addresses), [""; 0]);
    }

    #[test]
    fn the_addresses_next_to_those_blocks_are_allowed() {
        let addresses =
            "1.0.0.1 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 126.255.255.255 128.0.0.0
            172.15.255.255 172.32.0.0 192.167.255.255 192.169.0.0 198.20.0.0 223.255.255.255
            2001:200::1 2a00::1 ::ffff:11.0.0.1 64:ff9b::11.0.0.1";

        assert_eq!(
            allowed(&[], addresses),
            Vec::from_iter(addresses.split_whitespace())
        );
    }

    #[test]
    fn a_listed_network_opens_itself_and_no_other() {
        let addresses = "127.0.0.1 ::ffff:127.0.0.2 ::1 10.0.0.1 10.1.0.1 169.254.169.254";

        assert_eq!(
            allowed(&["127.0.0.0/8", "10.1.0.0/16"], addresses),
            ["127.0.0.1", "::ffff:127.0.0.2", "10.1.0.1"]
        );
    }
}
