"""Whole games with no pointer, alone with practice players."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import INSECURE_HOST

MOST_STOPS = 60


class Keyboard:
    def __init__(self, phone):
        self._phone, self._keys = phone, phone.page.keyboard

    def reach(self, control, key="Tab"):
        expect(control).to_be_enabled()
        focused = control.and_(self._phone.page.locator(":focus"))
        for _ in range(MOST_STOPS):
            if focused.count():
                return
            self._keys.press(key)
        raise AssertionError(f"{key} never reaches {control}")

    def press(self, name):
        self.reach(self._phone.button(name))
        self._keys.press("Enter")

    def type(self, label, text):
        self.reach(self._phone.field(label))
        self._keys.insert_text(text)

    def choose(self, name, start):
        """Tab stops once in a group of radio buttons, at `start`. Arrows do the rest."""
        self.reach(self._phone.radio(start))
        self.reach(self._phone.radio(name), "ArrowLeft")
        self._keys.press("Space")

    def make_a_room(self):
        self._phone.open()
        self.type("Your name", self._phone.name)
        self.press("Make a room")
        self.press("Add 2 practice players")
        self._phone.says("Ready when you are")


def hears(phone, text):
    expect(phone.page.locator("#announcer[aria-live=polite]")).to_contain_text(text)


def test_who_knows_by_keyboard_alone_on_an_insecure_origin(party):
    ana = party.phone("Ana", party.url.replace("127.0.0.1", INSECURE_HOST))
    keys = Keyboard(ana)
    keys.make_a_room()
    assert not ana.page.evaluate("isSecureContext")
    keys.choose("10", start="30")
    keys.press("Start the game")

    while ana.step_among("answering", "over") != "over":
        play_a_round(ana, keys)
    hears(ana, re.compile("wins!|share the win!"))
    with ana.page.expect_download():
        keys.press("Download the record (JSON)")


def play_a_round(ana, keys):
    card = []
    for index in range(1, 6):
        ana.at("answering", f"{index}/5")
        card.append(ana.question)
        hears(ana, card[-1].text)
        keys.type("Your answer", card[-1].answer)
        keys.choose("2", start="0")
        keys.press("Lock in")
    for index, question in enumerate(card, 1):
        bet_and_settle(ana, keys, question)
        keys.press("Next question" if index < 5 else "Show the boards")
    hears(ana, "Every board is face up")
    keys.press(re.compile("Next round|And the winner is"))


def bet_and_settle(ana, keys, question):
    if ana.step_among("betting", "reveal") == "betting":
        hears(ana, "Your turn to bet")
        bets = ana.button(re.compile(r"^\w+ knows$"))
        if bets.count():
            keys.press(bets.first.get_attribute("aria-label"))
        keys.press(re.compile("^Bet: |^Skip, and"))
    hears(ana, f"The answer: {question.answer}")
    keys.press("Settle the bets")
    hears(ana, "knew it")


def test_ballpark_by_keyboard_alone(party):
    ana = party.phone("Ana")
    keys = Keyboard(ana)
    keys.make_a_room()
    keys.choose(re.compile("^Ballpark"), start=re.compile("^Who Knows"))
    ana.sees("Timer")
    keys.press("Start the game")

    for number in range(1, 8):
        ana.at("guessing", f"Question {number}/7")
        hears(ana, ana.question.text)
        keys.type("Your guess", ana.question.answer)
        ana.page.keyboard.press("Enter")
        hears(ana, "Place your two chips")
        keys.press(re.compile(r"^Pays \d to 1.*\bAna\b"))
        if number == 2:
            keys.press("Stake more under chip 1")
            ana.sees("left to stake")
        keys.press("Lock in the bets")
        hears(ana, "No more bets")
        keys.press("Turn over the answer")
        hears(ana, "The answer: ")
        keys.press("Next question" if number < 7 else "And the winner is…")
    if ana.step_among("tie", "over") == "tie":
        keys.press("Let them share the win")
    hears(ana, re.compile("wins!|share the win!"))
