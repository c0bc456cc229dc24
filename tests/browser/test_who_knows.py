import csv
import json
import re

from playwright.sync_api import expect

NEAR_MISS = "that one, you know"
FORMULA = '=1+1, "<b>bold</b>"'


def test_four_phones_play_a_whole_game_and_go_again(party):
    ana, ben, cy, di = phones = party.gather("Ana", "Ben", "Cy", "Di")
    ana.choose("10")
    expect(di.radio("10")).to_be_checked()
    ana.tap("Start the game")

    first = answer_the_first_question(*phones)
    go_on_without_di(*phones)
    for index in (3, 4, 5):
        ana.at("answering", f"{index}/5")
        right = ana.question.answer
        for phone, typed in ((ana, right), (ben, right), (cy, "")):
            phone.at("answering", f"{index}/5")
            phone.answer(typed, 2)
    bet_and_overrule(*phones)
    # The totem passes left, and on from Di's seat since she is away.
    turns = [(cy, ana, ben), (ana, ben, cy), (ana, ben, cy), (ben, cy, ana)]
    for index, order in enumerate(turns, 2):
        skip_and_settle(ana, index, order)

    ana.at("scores")
    di.sees("answers 5 · counts 5 · tokens 1")
    ana.tap("And the winner is…")
    for phone in phones:
        phone.says("Ana wins!")
    check_the_downloads(cy, first)

    di.tap("I’m back")
    ana.tap("Rematch")
    di.at("answering", "Round 1 · 1/5")
    expect(di.field("Your answer")).to_be_empty()
    assert di.question != first


def answer_the_first_question(ana, ben, cy, di):
    question = ana.question
    ben.field("Your answer").fill(NEAR_MISS)
    ben.choose("4")
    ben.page.reload()
    expect(ben.field("Your answer")).to_have_value(NEAR_MISS)
    expect(ben.radio("4")).to_be_checked()

    cy.field("Your answer").fill(FORMULA)
    ana.answer(question.answer, 2)
    expect(cy.row("Ana")).to_contain_text("locked in")
    expect(cy.field("Your answer")).to_be_focused()
    expect(cy.field("Your answer")).to_have_value(FORMULA)

    ben.tap("Lock in")
    cy.tap("Lock in")
    cy.is_told("Pick how many will be right")
    cy.page.keyboard.press("Space")
    cy.field("Your answer").press("Enter")
    di.answer("", 0)
    return question


def go_on_without_di(ana, ben, cy, di):
    ana.at("answering", "2/5")
    right = ana.question.answer
    for phone, typed in ((ana, right), (ben, right), (cy, "")):
        phone.at("answering", "2/5")
        phone.answer(typed, 2)
    ben.says("Waiting for Di")
    ben.tap("Hurry up!")
    di.is_told("Ben and the table are waiting for you.")
    expect(cy.button("Hurry up!")).to_be_disabled()
    ana.tap("Someone stuck?", "Go on without")
    di.sees("The table went on without you.")


def bet_and_overrule(ana, ben, cy, di):
    ben.says("Your turn to bet")
    ben.tap("Skip, and keep my tokens")
    cy.tap("Ben knows", "Bet: Ben knows")
    ana.sees("Cy bets they know")
    expect(ana.button("Ben knows")).to_have_count(0)
    ana.tap("Cy doesn’t know", "Bet: Cy doesn’t know")

    di.sees(FORMULA)
    ben.tap("Confirm: I was wrong")
    expect(ana.row(NEAR_MISS)).to_contain_text("Confirmed")
    ana.tap("Verdict for Ben: Wrong")
    ben.sees("Overruled by Ana")
    ana.tap("Confirm: I was right", "Settle the bets")
    cy.says("2 of 4 knew it")
    cy.sees("Won the bet on Ben")
    ana.tap("Next question")


def skip_and_settle(asker, index, turns):
    for phone in turns:
        phone.at("betting", f"{index}/5")
        phone.tap("Skip, and keep my tokens")
    asker.tap(
        "Confirm: I was right", "Settle the bets", re.compile("Next question|Show the boards")
    )


def check_the_downloads(phone, first):
    record = json.loads(phone.download("Download the record (JSON)"))
    assert record["scores"] == {"Ana": 11, "Ben": 9, "Cy": 5, "Di": 0}
    boards = [question["boards"] for question in record["rounds"][0]["questions"]]
    assert boards[0]["Cy"]["typed"] == FORMULA
    assert boards[1]["Di"] is None

    rows = list(csv.DictReader(phone.download("Download a spreadsheet (CSV)").splitlines()))
    assert len(rows) == 5 * 4
    cy = next(row for row in rows if row["player"] == "Cy")
    assert (cy["question"], cy["typed"], cy["bet_on"]) == (first.text, f"'{FORMULA}", "Ben")


def test_a_double_tap_on_the_main_action_skips_nothing(party):
    ana = party.phone("Ana", guards=True).create()
    ana.start_with_practice_players()
    for index in range(1, 6):
        ana.at("answering", f"{index}/5")
        ana.field("Your answer").fill("pass")
        ana.choose("0")
        ana.field("Your answer").press("Enter")
    ana.skip_if_asked()

    ana.rested("Settle the bets")
    # However slow this machine is, the page then finds the two taps to be a quick pair.
    ana.page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    ana.button("Settle the bets").click()
    ana.button("Next question").click(force=True)
    ana.page.evaluate("delete performance.now")

    # Moves go in order, so once this one has landed any other has too.
    ana.tap("Menu", "Add a practice player")
    expect(ana.page.get_by_role("dialog")).to_contain_text("Sprocket")
    ana.at("settled", "1/5")


def test_nobody_is_overruled_by_themselves_and_every_winner_has_a_crown_and_a_name(party):
    table = ana, *_ = party.gather("Ana", "Ben", "Cy", "Di")
    ana.tap("Start the game")
    for index in range(1, 6):
        for phone in table:
            phone.at("answering", f"{index}/5")
            phone.answer("no idea at all", 4)
    for index in range(1, 6):
        for turn in range(4):
            table[(index + turn) % 4].tap("Skip, and keep my tokens")
        ana.tap("Confirm: I was wrong", "Settle the bets")
        ana.tap("Next question" if index < 5 else "Show the boards")
    ana.page.get_by_role("button", name="Verdict for Ana").first.click()
    expect(ana.page.locator(".boards").first).to_contain_text("Ana · Changed")
    ana.page.get_by_role("button", name="Verdict for Ana").first.click()
    ana.tap("Menu", "End the game now", "Sure? Tap again")
    names = [phone.name for phone in table]
    expect(ana.page.locator(".podium .place-1 bdi")).to_have_text(names)
    expect(ana.page.locator(".chart .name")).to_have_text(names)
