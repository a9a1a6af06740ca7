from collections import Counter
from random import Random
from urllib.parse import urlsplit
lazy import asyncio

from dojo.drill import Fault, expect
from dojo.drill.threads import ConcurrentDrill, Scenario, expect_finished, sleep
from tests.drills.support.slow_calls import SLOW_SECONDS, RecordedFunction

ROOT = "http://a.test/"


def build_site(pages):
    """Resolve paths against `ROOT`. A page that is linked to but not listed is broken."""

    def resolve(link):
        return link if "://" in link else ROOT + link

    return {resolve(page): [*map(resolve, links.split())] for page, links in pages.items()}


def generate_site(seed):
    rng = Random(seed)
    links = [*"bcdefg", "", "b#top", "c#", "http://b.test/"]
    pages = ["", *rng.sample("bcdefg", 5)]
    return build_site({page: " ".join(rng.choices(links, k=3)) for page in pages})


CHAIN = build_site({"": "b", "b": "c", "c": ""})
DIAMOND = build_site({"": "b c", "b": "d", "c": "d", "d": ""})
FAN = build_site({"": "b c d e", "b": "", "c": "", "d": "", "e": ""})
TREE = build_site({"": "b c", "b": "d e", "c": "f g", "d": "", "e": "", "f": "", "g": ""})
# It links to "d" again while "d" is waiting for a free worker.
BACKLOG = build_site({"": "b c d d", "b": "d", "c": "d", "d": ""})
OTHER_HOSTS = ["http://b.test/", "http://x.a.test/", "http://a.test.org/", "http://b.test/a.test"]
SAME_HOST = ["https://a.test/", "http://a.test", "http://a.test?q=1", "b", "b/", "b?q=1"]
# Each site tests one rule of the statement.
RULES = [
    (ROOT, build_site({"": ""})),
    (ROOT, {}),
    (ROOT, build_site({"": f"b b {ROOT}", "b": f"b {ROOT}"})),
    (ROOT, build_site({"": "x b y", "b": "x c", "c": ""})),
    (ROOT, build_site({"": "b#top b#end #top", "b": ""})),
    (f"{ROOT}b#top", build_site({"b": "b c", "c": "b#top"})),
    (ROOT, build_site({"": " ".join(OTHER_HOSTS), "b": ""} | dict.fromkeys(OTHER_HOSTS, "b"))),
    (ROOT, build_site({"": " ".join(SAME_HOST)} | dict.fromkeys(SAME_HOST, ""))),
]


class Fetch(RecordedFunction):
    """`seconds` gives the latencies, in the order of the calls, and repeats."""

    name = "fetch"

    def __init__(self, site, seconds):
        self.site, self.seconds = site, seconds

    def __call__(self, url):
        invocation = self.start_invocation(url)
        sleep(self.get_latency())
        return self.finish_invocation(invocation, self.get_response(url))

    def get_latency(self):
        return self.seconds[(len(self.invocations) - 1) % len(self.seconds)]

    def get_response(self, url):
        return [*self.site[url]] if url in self.site else ConnectionError(url)


class AsyncFetch(Fetch):
    async def __call__(self, url):
        invocation = self.start_invocation(url)
        await asyncio.sleep(self.get_latency())
        return self.finish_invocation(invocation, self.get_response(url))


def find_reachable_urls(start_url, site):
    """Including the broken ones."""
    urls = [start_url.partition("#")[0]]
    for url in urls:
        for link in site.get(url, []):
            link = link.partition("#")[0]
            if link not in urls and urlsplit(link).hostname == urlsplit(start_url).hostname:
                urls.append(link)
    return urls


class CrawlerDrill(ConcurrentDrill):
    canonical = sorted
    fetch_class = Fetch

    def build_scenario(self, start_url, site, *limit, seconds=(SLOW_SECONDS,), **options):
        comments = [
            f"{url} links to {', '.join(links) or 'nothing'}" for url, links in site.items()
        ]
        fetch = self.fetch_class(site, seconds)
        return Scenario([start_url, fetch, *limit], comments=comments, **options)

    def build_rule_scenarios(self, *limit):
        for start_url, site in (*RULES, (ROOT, BACKLOG)):
            yield self.build_scenario(start_url, site, *limit, effort=0)
        yield self.build_scenario(ROOT, CHAIN, *limit, other=[], effort=0)

    def convert_example(self, start_url, fetch, *limit):
        return self.build_scenario(start_url, fetch.__self__, *limit, effort=0)

    def check_history(self, history):
        [crawl] = history
        start_url, fetch, *limit = crawl.call.args
        reachable = find_reachable_urls(start_url, fetch.site)
        for url, count in Counter(each.argument for each in fetch.invocations).items():
            assert url in reachable, f"it fetches {url!r}, which the rules exclude"
            assert count == 1, f"it fetches {url!r} more than once"
        expect_finished(history)
        is_early = any(each.end > crawl.end for each in fetch.invocations)
        assert not is_early, "it returns while a fetch is in progress"
        expect(sorted(crawl.result), sorted(fetch.site.keys() & reachable))
        if limit:
            self.check_concurrency(fetch, *limit)

    def check_concurrency(self, fetch, limit):
        calls = fetch.invocations
        peak = max(sum(other.start <= each.start < other.end for other in calls) for each in calls)
        if peak > limit:
            raise Fault("method", f"{peak} fetches are in progress, and the limit is {limit}")
        if fetch.site is FAN and all(fetch.seconds) and peak < limit:
            headline = f"too little parallelism: at most {peak} of {limit} fetches are in progress"
            raise Fault("method", headline)


class TestCrawl(CrawlerDrill):
    def scenarios(self):
        yield from self.build_rule_scenarios()
        for site in (DIAMOND, *map(generate_site, range(8))):
            yield self.build_scenario(ROOT, site, effort=0)


class TestCrawlThreaded(CrawlerDrill):
    level = 2

    def scenarios(self):
        yield from self.build_rule_scenarios(2)
        for site, max_workers in ((CHAIN, 1), (FAN, 1), (FAN, 2), (FAN, 3), (TREE, 2), (TREE, 3)):
            yield self.build_scenario(ROOT, site, max_workers, effort=0.1)
        for seed in range(3):
            yield self.build_scenario(ROOT, generate_site(seed), 3, seconds=(90, 20, 50), effort=0)
        yield self.build_scenario(ROOT, CHAIN, 2, seconds=(0,))
        yield self.build_scenario(ROOT, DIAMOND, 2)
        yield self.build_scenario(ROOT, DIAMOND, 2, seconds=(0,))


class TestCrawlAsync(CrawlerDrill):
    level = 3
    fetch_class = AsyncFetch

    def convert_example(self, start_url, fetch, limit):
        return self.build_scenario(start_url, fetch.__globals__["site"], limit, effort=0)

    def scenarios(self):
        # An event loop is deterministic, so it is the latencies that vary the interleaving.
        yield from self.build_rule_scenarios(2)
        for site in (CHAIN, DIAMOND, BACKLOG, FAN, TREE, generate_site(0)):
            for limit, seconds in ((1, [100]), (2, [100]), (2, [0]), (2, [20, 90]), (3, [90, 20])):
                yield self.build_scenario(ROOT, site, limit, seconds=seconds, effort=0)
