//! The parts of a PostgreSQL URL, split as libpq splits them. It may name several hosts, or none.

/// These come before the URL's own parameters, which therefore replace them. The keep-alives find
/// an idle connection that the network has dropped.
const DEFAULTS: &str = "connect_timeout=5&keepalives_idle=15&keepalives_interval=5&keepalives_count=3&tcp_user_timeout=30000";
const DEFAULT_PORT: u16 = 5432;

pub(super) struct PostgresUrl<'a> {
    without_query: &'a str,
    /// The hosts and the database's name, which hold no secret.
    pub address: &'a str,
    query: &'a str,
}

impl<'a> PostgresUrl<'a> {
    pub(super) fn split(url: &'a str) -> Self {
        // A password may hold a question mark.
        let (_, rest) = url.split_once("://").unwrap_or_default();
        let after_user = match rest.split_once('@') {
            Some((user, after_user)) if !user.contains('/') => after_user,
            _ => rest,
        };
        let (address, query) = after_user.split_once('?').unwrap_or((after_user, ""));
        Self {
            without_query: &url[..url.len() - after_user.len() + address.len()],
            // A password that was not encoded may have left some of itself here.
            address: address.rsplit('@').next().unwrap_or_default(),
            query,
        }
    }

    pub(super) fn with_timeouts(&self) -> String {
        match self.query {
            "" => format!("{}?{DEFAULTS}", self.without_query),
            own => format!("{}?{DEFAULTS}&{own}", self.without_query),
        }
    }

    /// Every port that libpq may connect to.
    pub(super) fn ports(&self) -> Vec<u16> {
        let hosts = self.address.split('/').next().unwrap_or_default();
        let of_hosts = hosts
            .split(',')
            .filter_map(|host| Some(host.rsplit_once(':')?.1));
        let of_query = self
            .query
            .split('&')
            .filter_map(|pair| pair.strip_prefix("port="));
        let of_environment = std::env::var("PGPORT").unwrap_or_default();

        let lists = of_hosts.chain(of_query).chain([of_environment.as_str()]);
        lists
            .flat_map(|list| list.split(','))
            .filter_map(|port| port.parse().ok())
            .chain([DEFAULT_PORT])
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::{DEFAULTS, PostgresUrl};

    #[test]
    fn the_urls_own_parameters_come_last() {
        let url = PostgresUrl::split("postgres://mari:wh?at@db/tengen?connect_timeout=9");

        assert_eq!(url.address, "db/tengen");
        assert_eq!(
            url.with_timeouts(),
            format!("postgres://mari:wh?at@db/tengen?{DEFAULTS}&connect_timeout=9")
        );
    }

    #[test]
    fn ports_are_found_wherever_they_are_given() {
        for url in [
            "postgres://mari:1@db:6432/tengen",
            "postgresql://one,[::1]:6432,other:7000",
            "postgres:///tengen?host=one,other&port=7000,6432",
        ] {
            let ports = PostgresUrl::split(url).ports();
            assert!(ports.contains(&6432) && !ports.contains(&1), "{url}");
        }
    }
}
