"""Late taps and double taps, with the guards as players have them.

The page's clock is held, so that a tap comes exactly so long after the button changed.
"""

import json

from playwright.sync_api import expect

LATE_MS = 800
_HOLD_THE_CLOCK = """() => {
  const [real, held] = [performance.now.bind(performance), performance.now()];
  performance.now = () => held + window.passed;
  window.passed = 0;
  window.release = () => { performance.now = () => real() + window.passed; };
}"""


class Thumb:
    """Comes down where a button was, whatever is there by now."""

    def __init__(self, phone, name):
        self.page = phone.page
        phone.rested(name).scroll_into_view_if_needed()
        box = phone.button(name).bounding_box()
        self.at = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.evaluate(_HOLD_THE_CLOCK)

    def wait(self, ms):
        self.page.evaluate("ms => { window.passed += ms }", ms)

    def tap(self, after=0):
        self.wait(after)
        self.page.mouse.click(*self.at)

    def lift(self):
        self.page.evaluate("release()")


def moves_from(phone):
    sent = []

    def note(text):
        if move := json.loads(text).get("move"):
            sent.append(move["kind"])

    phone.page.on("websocket", lambda socket: socket.on("framesent", note))
    return sent


def test_a_late_tap_does_not_do_what_took_the_buttons_place(party):
    ana, ben = party.phone("Ana", guards=True), party.phone("Ben")
    sent = moves_from(ana)
    ben.join(ana.create().code)
    ana.choose_game("Ballpark")
    ana.choose("None")
    ana.start_with_practice_players()
    for phone in (ana, ben):
        phone.guess("5")
    ana.at("mat")

    thumb = Thumb(ana, "Lock in with no bets")
    thumb.tap()
    expect(ana.button("Close the betting")).to_be_visible()
    thumb.tap(LATE_MS)
    thumb.tap(300)
    thumb.lift()

    # This thumb is down before the button changes, and comes up long after.
    thumb = Thumb(ana, "Close the betting")
    ana.page.mouse.move(*thumb.at)
    ana.page.mouse.down()
    ben.tap("Lock in with no bets")
    ana.at("bets-closed")
    thumb.wait(5000)
    ana.page.mouse.up()
    thumb.lift()
    ana.tap("Turn over the answer")
    ana.at("paying-out")
    assert sent[-2:] == ["lock-chips", "turn-over"]

    ana.tap("Menu")
    thumb = Thumb(ana, "End the game now")
    thumb.tap()
    thumb.tap(LATE_MS)
    expect(ana.button("Sure? Tap again")).to_be_visible()
    assert "end-game" not in sent
    thumb.tap(1000)
    ana.at("over")
    thumb.lift()


def test_no_guard_holds_up_someone_who_changes_their_guess_and_locks_in_again(party):
    ana, _ = party.gather("Ana", "Ben", guards=True)
    ana.choose_game("Ballpark")
    ana.start_with_practice_players()
    ana.guess("5")
    ana.sees("Locked in.")
    thumb = Thumb(ana, "Start the timer")
    ana.field("Your guess").fill("6")
    expect(ana.button("Lock in 6")).to_be_enabled()
    thumb.lift()


def test_a_late_tap_starts_no_rematch_and_the_results_outlast_one(party):
    ana, ben = party.phone("Ana", guards=True), party.phone("Ben")
    sent = moves_from(ana)
    ben.create().choose_game("Ballpark")
    ana.join(ben.code)
    ben.start_with_practice_players()
    for phone in (ana, ben):
        phone.guess("5")
    for phone in (ana, ben):
        phone.tap("Lock in with no bets")
    ben.tap("Turn over the answer", "Menu", "Options for Ana", "Make host")
    ana.tap("Menu", "End the game now")
    Thumb(ana, "Sure? Tap again").tap()
    expect(ana.button("Rematch")).to_be_visible()
    box = ana.button("Rematch").bounding_box()
    ana.page.evaluate("window.passed += 2000")
    ana.page.mouse.click(box["x"] + 20, box["y"] + 20)
    ana.page.evaluate("release()")
    record = ben.download("Download the record (JSON)")
    ana.tap("Menu")
    assert sent[-1] == "end-game"

    ana.tap("Close", "Rematch")
    ben.is_told("The last game’s results are in the menu")
    ben.page.reload()
    ben.tap("Menu", "The last game’s results")
    expect(ben.page.locator("dialog .podium")).to_contain_text("Ana")
    assert ben.download("Download the record (JSON)") == record
