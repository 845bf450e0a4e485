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

/// How many may come at once, and then one in how many milliseconds.
type Allowance = (u32, u64);

const ACCOUNT: Allowance = (20, 15_000);
const SIGN_IN: Allowance = (1000, 200);
const ANALYSIS: Allowance = (6000, 5);
const REGISTRATION: Allowance = (600, 2000);

fn quota((burst, period): Allowance) -> Quota {
    let quota = Quota::with_period(Duration::from_millis(period))
        .unwrap_or(Quota::per_second(NonZeroU32::MIN));
    quota.allow_burst(NonZeroU32::new(burst).unwrap_or(NonZeroU32::MIN))
}

impl Default for RateLimits {
    fn default() -> Self {
        let [account, sign_in, analysis, registration] = [ACCOUNT, SIGN_IN, ANALYSIS, REGISTRATION]
            .map(quota)
            .map(Limiter::keyed);
        Self {
            account,
            sign_in,
            analysis,
            registration,
        }
    }
}

impl Service {
    /// Forgets the addresses that have their whole allowance back.
    pub(crate) fn prune_rate_limits(&self) -> Result<()> {
        let all = self.rate_limits.iter().flat_map(|limits| {
            [
                &limits.account,
                &limits.sign_in,
                &limits.analysis,
                &limits.registration,
            ]
        });
        all.for_each(Limiter::retain_recent);
        Ok(())
    }
}

impl Context<'_> {
    fn pace(&self, limiter: fn(&RateLimits) -> &Limiter, account: &str) -> Result<()> {
        let Some((limiter, address)) = self
            .service
            .rate_limits
            .as_ref()
            .map(limiter)
            .zip(self.address)
        else {
            return Ok(());
        };
        // One subscriber has a whole /64.
        let network = match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        let allowed = limiter.check_key(&(network, account.to_owned()));
        allowed.map_err(|refusal| {
            Error::rate_limited(refusal.wait_time_from(limiter.clock().now()).as_secs() + 1)
        })
    }

    pub(in crate::service) fn pace_sign_in(&self, account: &str) -> Result<()> {
        self.pace(|limits| &limits.account, account)?;
        self.pace(|limits| &limits.sign_in, "")
    }

    pub(crate) fn pace_analysis(&self) -> Result<()> {
        if self.caller.is_some() {
            Ok(())
        } else {
            self.pace(|limits| &limits.analysis, "")
        }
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
