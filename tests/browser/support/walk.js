// Visits every kind of page, by following links.

/** The pages of these differ by the state of what they show, so each one is visited. */
const EACH_ONE = /^(?:\/desk)?\/(?:events|games|disputes)\/\d+(?:\/rounds\/\d+)?/;
const NO_PAGES = /^\/(?:docs|api)\b|\/download\/|\/attachments\/|\.ics$|[?&]lang=/;

/** Two addresses are of one kind if they differ only in a number or a value that changes little. */
function kindOf(address) {
  const { pathname, searchParams } = new URL(address, "http://any");
  const subject = EACH_ONE.exec(pathname)?.[0] ?? "";
  const rest = pathname.slice(subject.length).replaceAll(/\d+/g, "N");
  const names = [...new Set(searchParams.keys())].sort();
  // A query changes the same things on the page of any subject.
  const start = names.length > 0 ? subject.replaceAll(/\d+/g, "N") : subject;
  return `${start}${rest}?${names}`;
}

/** Runs in the browser, which is quicker at reading a page than at showing it. */
async function read(address) {
  const response = await fetch(address, { headers: { Accept: "text/html" } });
  const html = await response.text();
  const links = [...new DOMParser().parseFromString(html, "text/html").links]
    .map((link) => new URL(link.getAttribute("href"), response.url))
    .filter((link) => link.origin === location.origin)
    .map((link) => link.pathname + link.search);
  return { address, status: response.status, html, links };
}

/** One page of each kind that the links lead to from there, with its address, status and HTML. */
export async function walk(page, starts) {
  await page.goto("/");
  const byKind = new Map(starts.map((address) => [kindOf(address), address]));
  const visits = [];
  // A map's iterator also gives what is added on the way.
  for (const address of byKind.values()) {
    const visit = await page.evaluate(read, address);
    visits.push(visit);
    for (const link of visit.links) {
      if (!NO_PAGES.test(link) && !byKind.has(kindOf(link))) byKind.set(kindOf(link), link);
    }
  }
  return visits;
}
