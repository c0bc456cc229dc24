"""One tab, driven as its owner would drive it: by what it says."""

import re

from playwright.sync_api import expect

from tests.browser.site import questions

# Playwright would wait for this too, but it looks only twice a second.
_DOCK_HAS_RESTED = """async (button) => {
  while (button.closest("[aria-disabled=true]")) await new Promise(requestAnimationFrame);
}"""


class Phone:
    def __init__(self, page, name, url):
        self.page, self.name, self.url = page, name, url

    def open(self, path="/"):
        self.page.goto(self.url + path)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_role("textbox", name=label)

    def radio(self, name):
        return self.page.get_by_role("radio", name=name, exact=True)

    def tap(self, *names):
        for name in names:
            self.rested(name).click()

    def rested(self, name):
        """The button, once the guard against double taps lets it be tapped."""
        self.button(name).evaluate(_DOCK_HAS_RESTED)
        return self.button(name)

    def choose(self, name):
        """A radio button's label is what there is to tap."""
        radio = self.radio(name)
        self.page.locator("label").filter(has=radio).click()
        expect(radio).to_be_checked()

    def choose_game(self, name):
        self.choose(re.compile(name))
        self.sees("Timer" if name == "Ballpark" else "Play to")

    def at(self, step, progress=None):
        screen = self.page.locator(f"[data-step={step}]")
        expect(screen.filter(has_text=progress) if progress else screen).to_be_visible()

    def step_among(self, *steps):
        """Waits for one of them, and says which."""
        screen = self.page.locator(", ".join(f"[data-step={step}]" for step in steps))
        return screen.get_attribute("data-step")

    def text(self, text):
        return self.page.get_by_role("main").get_by_text(text).filter(visible=True)

    def sees(self, text):
        expect(self.text(text).first).to_be_visible()

    def says(self, status):
        expect(self.page.get_by_role("heading", level=1)).to_contain_text(status)

    def is_told(self, sentence):
        expect(self.page.get_by_role("alert").filter(has_text=sentence)).to_be_visible()

    def row(self, name):
        return self.page.get_by_role("listitem").filter(has_text=name)

    @property
    def code(self):
        self.page.wait_for_url(re.compile(r"room=\w"))
        return re.search(r"room=(\w+)", self.page.url)[1]

    @property
    def question(self):
        return questions()[self.page.locator("#question").text_content()]

    def create(self):
        self.open().field("Your name").fill(self.name)
        self.tap("Make a room")
        self.at("lobby")
        return self

    def knock(self, code):
        self.open(f"/?room={code}").field("Your name").fill(self.name)
        self.tap(re.compile("^Join"))
        return self

    def join(self, code):
        self.knock(code)
        expect(self.page.locator("[data-step]")).to_be_visible()
        return self

    def team_up(self, other):
        self.tap(f"Options for {self.name}")
        self.page.get_by_label(f"Team for {self.name}").select_option(label=other)
        self.tap("Close")

    def start_with_practice_players(self):
        self.tap(re.compile(r"^Add \d practice players|^Add a practice player"), "Start the game")

    def skip_if_asked(self):
        """Practice players' bets can leave a player with nobody to bet on, and so with no turn."""
        if self.step_among("betting", "reveal") == "betting":
            self.tap("Skip, and keep my tokens")

    def answer(self, typed, count):
        self.field("Your answer").fill(typed)
        self.choose(str(count))
        self.tap("Lock in")

    def guess(self, typed):
        self.field("Your guess").fill(typed)
        self.field("Your guess").press("Enter")

    def wake(self):
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")

    def upload(self, name, content):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.page.get_by_label("Choose a file").set_input_files(file)

    def download(self, button):
        with self.page.expect_download() as started:
            self.tap(button)
        return started.value.path().read_text(encoding="utf-8-sig")
