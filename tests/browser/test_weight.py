import gzip
import json
import re
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

from tests.browser.site import questions

LOBBY_SCRIPT_BYTES = 33_000
FIRST_LOAD_BYTES = 150_000

_FETCHED_BEFORE_THE_LOBBY = """new MutationObserver((_, observer) => {
  if (!document.querySelector("[data-step=lobby]")) return;
  window.beforeLobby = performance.getEntriesByType("resource").map((entry) => entry.name);
  observer.disconnect();
}).observe(document, { childList: true, subtree: true })"""


def fetch(url):
    with build_opener(ProxyHandler({})).open(url) as response:
        return response.read()


def weight(urls):
    return sum(len(gzip.compress(fetch(url), 6)) for url in set(urls))


def test_the_lobby_is_light_and_fetches_the_rest_while_it_waits(party, client):
    ana, fetched = party.phone("Ana"), []
    ana.page.add_init_script(_FETCHED_BEFORE_THE_LOBBY)
    ana.page.on("request", lambda request: fetched.append(request.url))
    with (
        ana.page.expect_request(re.compile(r"/who-knows-.*\.js")),
        ana.page.expect_request(re.compile(r"/ballpark-.*\.js")),
        ana.page.expect_request(re.compile(r"/Tv-.*\.js")),
        ana.page.expect_request(re.compile(r"/sheets-.*\.js")),
    ):
        ana.create()

    scripts = [
        url for url in ana.page.evaluate("beforeLobby") if urlsplit(url).path.endswith(".js")
    ]
    assert 0 < weight(scripts) <= LOBBY_SCRIPT_BYTES
    # A headless browser does not ask for these.
    extras = [
        f"{party.url}/{name}" for name in ("icon.svg", "icon-192.png", "manifest.webmanifest")
    ]
    assert weight(fetched + extras) <= FIRST_LOAD_BYTES


def test_no_question_or_answer_is_in_the_site(client, url):
    files = [
        path.read_bytes() for path in client.rglob("*") if path.suffix not in (".png", ".woff2", "")
    ]
    config = json.dumps(json.loads(fetch(f"{url}/config.json")), ensure_ascii=False)
    site = b"\n".join(files).decode() + config
    for entry in questions().values():
        # A single word or number, such as "Square" or 100, is in any program by chance.
        secrets = [entry.text, entry.note, entry.answer, *entry.accept]
        assert [text for text in secrets if " " in text and len(text) > 10 and text in site] == []
        assert entry.id not in site
