"""Bounded asyncio.

Add the coroutine function `crawl_async`, under the same rules. Its `fetch`
is a coroutine function too, and can take any length of time.

- At most `max_concurrency` calls of `fetch` are in progress at once.
- The links of a page are fetched concurrently, up to that limit.
- Return when the last fetch has ended. A waiting task must not spin.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from urllib.parse import urlsplit

type Fetch = Callable[[str], list[str]]
type AsyncFetch = Callable[[str], Awaitable[list[str]]]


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


def crawl_threaded(start_url: str, fetch: Fetch, max_workers: int) -> list[str]:
    """Like `crawl`, with up to `max_workers` ≥ 1 fetches at a time.

    >>> site = {"http://a.test/": ["http://a.test/x"], "http://a.test/x": []}
    >>> sorted(crawl_threaded("http://a.test/", site.get, 2))
    ['http://a.test/', 'http://a.test/x']
    """
    # Thread confinement: the workers only fetch, so this thread's state needs no lock.
    seen: set[str] = set()
    pages = []
    with ThreadPoolExecutor(max_workers) as pool:
        [url] = _claim_new_urls([start_url], start_url, seen)
        pending = {pool.submit(fetch, url): url}
        while pending:
            done, _ = wait(pending, return_when=FIRST_COMPLETED)
            for future in done:
                url = pending.pop(future)
                try:
                    links = future.result()
                except OSError:
                    continue
                pages.append(url)
                for link in _claim_new_urls(links, start_url, seen):
                    pending[pool.submit(fetch, link)] = link
    return pages


async def crawl_async(start_url: str, fetch: AsyncFetch, max_concurrency: int) -> list[str]:
    """Like `crawl`, with up to `max_concurrency` ≥ 1 fetches at a time.

    >>> site = {"http://a.test/": ["http://a.test/x"], "http://a.test/x": []}
    >>> async def fetch(url):
    ...     return site[url]
    >>> sorted(asyncio.run(crawl_async("http://a.test/", fetch, 2)))
    ['http://a.test/', 'http://a.test/x']
    """
    seen: set[str] = set()  # needs no lock: tasks switch only at an `await`
    pages = []
    semaphore = asyncio.Semaphore(max_concurrency)

    async def visit(url: str) -> None:
        try:
            async with semaphore:
                links = await fetch(url)
        except OSError:
            return
        pages.append(url)
        for link in _claim_new_urls(links, start_url, seen):
            group.create_task(visit(link))

    async with asyncio.TaskGroup() as group:  # also waits for the tasks that are added later
        [url] = _claim_new_urls([start_url], start_url, seen)
        group.create_task(visit(url))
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
