//! Rate limits on what anyone can ask for. Each instance counts for itself.

use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};

use super::{Context, Service};
use crate::model::{Error, Result};

/// By address, and by account where there is one.
type Limiter = DefaultKeyedRateLimiter<(IpAddr, String)>;

pub(crate) struct RateLimits {
    /// One account from one address, so that guessing from elsewhere locks nobody out.
    account: Limiter,
    /// The others leave room for a whole hall behind one address.
    sign_in: Limiter,
    analysis: Limiter,
    registration: Limiter,
}

/// How many requests may come at once, and how often one more may after that.
#[derive(Clone, Copy)]
struct Allowance {
    at_once: u32,
    then_every: Duration,
}

const ACCOUNT: Allowance = Allowance {
    at_once: 20,
    then_every: Duration::from_secs(15),
};
const SIGN_IN: Allowance = Allowance {
    at_once: 1000,
    then_every: Duration::from_millis(200),
};
const ANALYSIS: Allowance = Allowance {
    at_once: 6000,
    then_every: Duration::from_millis(5),
};
const REGISTRATION: Allowance = Allowance {
    at_once: 600,
    then_every: Duration::from_secs(2),
};

fn quota(allowance: Allowance) -> Quota {
    let burst = NonZeroU32::new(allowance.at_once).unwrap_or(NonZeroU32::MIN);
    Quota::with_period(allowance.then_every)
        .unwrap_or(Quota::per_second(NonZeroU32::MIN))
        .allow_burst(burst)
}

impl Default for RateLimits {
    fn default() -> Self {
        Self {
            account: Limiter::keyed(quota(ACCOUNT)),
            sign_in: Limiter::keyed(quota(SIGN_IN)),
            analysis: Limiter::keyed(quota(ANALYSIS)),
            registration: Limiter::keyed(quota(REGISTRATION)),
        }
    }
}

impl Service {
    /// Forgets the addresses that have their whole allowance back.
    pub(crate) fn prune_rate_limits(&self) -> Result<()> {
        if let Some(limits) = &self.rate_limits {
            limits.account.retain_recent();
            limits.sign_in.retain_recent();
            limits.analysis.retain_recent();
            limits.registration.retain_recent();
        }
        Ok(())
    }
}

/// One IPv6 subscriber has a whole /64, which therefore counts as one address.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Context<'_> {
    fn pace(&self, choose: fn(&RateLimits) -> &Limiter, account: &str) -> Result<()> {
        let Some(limits) = &self.service.rate_limits else {
            return Ok(());
        };
        let Some(address) = self.address else {
            return Ok(());
        };

        let limiter = choose(limits);
        let key = (network_of(address), account.to_owned());
        if let Err(refusal) = limiter.check_key(&key) {
            let wait = refusal.wait_time_from(limiter.clock().now());
            return Err(Error::rate_limited(wait.as_secs() + 1));
        }
        Ok(())
    }

    pub(in crate::service) fn pace_sign_in(&self, account: &str) -> Result<()> {
        self.pace(|limits| &limits.account, account)?;
        self.pace(|limits| &limits.sign_in, "")
    }

    pub(crate) fn pace_analysis(&self) -> Result<()> {
        if self.caller.is_some() {
            return Ok(());
        }
        self.pace(|limits| &limits.analysis, "")
    }

    pub(in crate::service) fn pace_registration(&self) -> Result<()> {
        self.pace(|limits| &limits.registration, "")
    }
}

#[cfg(test)]
mod tests {
    use governor::clock::FakeRelativeClock;

    use super::*;

    #[test]
    fn a_hall_of_300_phones_tapping_every_two_seconds_never_meets_the_limit_and_a_flood_does() {
        let clock = FakeRelativeClock::default();
        let limiter = governor::RateLimiter::direct_with_clock(quota(ANALYSIS), clock.clone());
        for _ in 0..1800 {
            assert!((0..300).all(|_| limiter.check().is_ok()));
            clock.advance(Duration::from_secs(2));
        }
        assert!((0..10_000).any(|_| limiter.check().is_err()));
    }
}
