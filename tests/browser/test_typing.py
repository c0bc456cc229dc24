"""What someone types is theirs, and is read as they mean it."""

import re

from playwright.sync_api import expect


def test_unlocking_an_answer_cannot_be_missed(party):
    ana, _ = party.gather("Ana", "Ben")
    ana.start_with_practice_players()
    expect(ana.field("Your answer")).to_have_attribute("autocorrect", "off")
    ana.answer("Oslo", 1)
    ana.sees("Locked in.")
    ana.field("Your answer").fill("Bergen")
    ana.says("Not locked in any more!")
    ana.is_told("Lock in again, or you play “Oslo” and a count of 1.")
    ana.tap("Lock in")
    expect(ana.page.locator(".warning")).to_have_count(0)


def test_typing_outlasts_a_second_tab_and_a_closed_browser(party):
    first, _ = party.gather("Ana", "Ben")
    rejoin = f"Rejoin {first.code} as Ana"
    first.start_with_practice_players()
    first.answer("Oslo", 1)
    first.field("Your answer").fill("Berg")
    second = party.another_tab(first).open()
    second.tap(rejoin)
    expect(second.field("Your answer")).to_have_value("Berg")
    second.answer("Bergen", 2)
    second.sees("Locked in.")

    first.tap("Play here instead")
    expect(first.field("Your answer")).to_have_value("Bergen")
    first.field("Your answer").fill("Trond")
    again = party.reopened(first).open()
    again.tap(rejoin)
    expect(again.field("Your answer")).to_have_value("Trond")
    again.says("Not locked in any more!")


def test_teammates_typing_undoes_nothing_and_no_field_goes_stale(party):
    ana, ben = party.gather("Ana", "Ben")
    ana.choose_game("Ballpark")
    ben.team_up("Ana")
    party.phone("Cy").join(ana.code)
    ana.start_with_practice_players()
    anas, bens = ana.field("Your guess"), ben.field("Your guess")

    bens.fill("123")
    ana.sees("Ben set your side’s guess: 123")
    for _ in "123":
        bens.press("Backspace")
    expect(ana.text("Ben set your side’s guess")).to_have_count(0)

    anas.fill("40")
    ben.sees("Ana set your side’s guess: 40")
    bens.fill("7")
    ana.sees("Ben set your side’s guess: 7")
    bens.fill("")
    ben.sees("Ana set your side’s guess: 40")

    bens.fill("77")
    ana.sees("Ben set your side’s guess: 77")
    ana.guess("500")
    ben.sees("Ana set your side’s guess: 500")
    bens.press("Backspace")
    ben.sees("That one plays, unless you replace it.")
    # A move of Ben's has now reached Ana, so any draft before it would have too.
    ben.tap("Hurry up!")
    expect(ana.button("Hurry up!")).to_be_disabled()
    ana.sees("Locked in.")
    expect(anas).to_have_value("500")

    ben.tap("Replace Ana’s guess")
    ana.sees("Ben set your side’s guess: 7")
    expect(anas).to_have_value("")
    bens.press("8")
    ben.is_told("Not locked in any more!")


def test_numbers_are_read_the_way_of_the_language_that_was_chosen(party):
    ana = party.phone("Ana").create()
    ana.choose_game("Ballpark")
    ana.start_with_practice_players()
    ana.at("guessing")
    ana.tap("Menu")
    ana.page.get_by_label("Language").select_option("de")
    ana.tap("Schließen")
    ana.page.locator("input.guess").fill("1.969")
    expect(ana.button(re.compile(r"^1\.?969 abgeben"))).to_be_visible()
    ana.page.locator("input.guess").press("Enter")
    expect(ana.page.locator(".slot", has_text="Ana")).to_contain_text(re.compile(r"1\.?969"))
