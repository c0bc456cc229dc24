"""Groups that are not four to six people with a phone each."""

import re

from playwright.sync_api import expect

FAMILY = ("Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gil")


def share_phone(phone, name):
    phone.tap("Share a phone")
    phone.field("Who else plays on it?").fill(name)
    phone.tap("Add")
    expect(phone.button(f"Remove: {name}")).to_be_visible()
    phone.tap("Close")


def test_a_family_of_nine_with_seven_phones_all_play(party):
    ana, ben, *_, gil = phones = party.gather(*FAMILY)
    expect(ana.page.get_by_text("Gil will be in the audience.")).to_be_visible()
    gil.says("you’ll play along in the audience")
    ana.tap("Make even teams")
    share_phone(ana, "Gran")
    share_phone(ben, "Tot")
    expect(ana.page.get_by_text("will be in the audience")).to_have_count(0)
    for name in (*FAMILY, "Gran", "Tot"):
        expect(gil.row(name)).to_have_count(1)
    expect(gil.row("Gran")).to_contain_text("Ana")

    ana.tap("Start the game")
    for phone in phones:
        expect(phone.field("Your answer")).to_be_visible()


def test_teammates_see_each_others_drafts_and_only_replace_on_purpose(party):
    ana, ben, cy, di = party.gather("Ana", "Ben", "Cy", "Di")
    ben.team_up("Ana")
    ana.tap("Start the game")
    ana.says("You’re the Asker")
    ben.field("Your answer").fill("Oslo")
    ana.tap(re.compile("Ben is writing this.*Oslo"))
    expect(ana.field("Your answer")).to_have_value("Oslo")
    expect(cy.text("Oslo")).to_have_count(0)
    ana.choose("2")
    ana.tap("Lock in")
    ben.sees("Ana locked in “Oslo” and a count of 2.")

    ben.field("Your answer").fill("Bergen")
    ben.field("Your answer").press("Enter")
    ana.sees("Bergen")
    ana.sees("Locked in.")
    ben.tap("Replace Ana’s answer")
    ana.sees("Ben locked in “Bergen” and a count of 2.")
    ben.field("Your answer").fill("Bodø")
    ana.sees("Bodø")
    ben.field("Your answer").fill("")
    expect(ana.text("is writing this")).to_have_count(0)

    ana.tap("Lock in")
    for phone in (cy, di):
        phone.answer("", 0)
    ben.says("You’re the Asker")


def test_a_pair_on_one_phone_fills_the_table_in_a_tap_and_takes_turns_to_read(party):
    ana = party.phone("Ana").create()
    share_phone(ana, "Gran")
    ana.tap("Add 2 practice players", "Start the game")
    ana.says("You’re the Asker")
    ana.answer("Oslo", 1)
    ana.says("It’s Gran’s turn to read it out")


def test_made_up_names_hide_every_typed_one_until_they_are_turned_off(party):
    ana, ben = party.gather("Ana", "Rude Word")
    ana.tap("Menu")
    ana.page.get_by_role("checkbox", name="Made-up names").check()
    ben.sees("Brave Fox")
    assert "Rude Word" not in ben.page.content()
    ana.page.get_by_role("checkbox", name="Made-up names").uncheck()
    ben.sees("Rude Word")
