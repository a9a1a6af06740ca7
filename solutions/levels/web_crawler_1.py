"""Web crawler.

Crawl every page that is reachable from `start_url`. `fetch(url)` returns
the URLs that a page links to, or raises `OSError` if the page is broken.

- Remove the fragment (`#` and what follows) from every URL, `start_url`
  too, before using it. Normalize nothing else.
- Follow a link only if its hostname equals that of `start_url`. The scheme
  does not matter, and a subdomain is another host.
- Fetch each URL at most once. Skip a broken page, and carry on.

Constraints:
- URLs are absolute and lowercase, with no port or user name.
- At most 200 pages are reachable.
"""

from collections import deque
from collections.abc import Callable
from urllib.parse import urlsplit

type Fetch = Callable[[str], list[str]]


def crawl(start_url: str, fetch: Fetch) -> list[str]:
    """Return the URLs that were fetched successfully, in any order.

    >>> site = {
    ...     "http://a.test/": ["http://a.test/x#top", "http://b.test/"],
    ...     "http://a.test/x": ["http://a.test/"],
    ... }
    >>> sorted(crawl("http://a.test/", site.get))
    ['http://a.test/', 'http://a.test/x']
    """
    seen: set[str] = set()
    frontier = deque(_claim_new_urls([start_url], start_url, seen))
    pages = []
    while frontier:
        url = frontier.popleft()
        try:
            links = fetch(url)
        except OSError:
            continue
        pages.append(url)
        frontier.extend(_claim_new_urls(links, start_url, seen))
    return pages


def _claim_new_urls(links: list[str], start_url: str, seen: set[str]) -> list[str]:
    """Mark a URL as seen when it is discovered, so that it is scheduled only once."""
    hostname = urlsplit(start_url).hostname
    urls = []
    for link in links:
        url = link.partition("#")[0]
        if url not in seen and urlsplit(url).hostname == hostname:
            seen.add(url)
            urls.append(url)
    return urls
