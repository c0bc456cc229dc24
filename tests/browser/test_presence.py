"""Phones that die, and come back."""

from playwright.sync_api import expect


def test_the_table_goes_on_without_a_dead_phone_which_is_back_as_soon_as_it_is(party, pass_time):
    ana, ben, cy = party.gather("Ana", "Ben", "Cy")
    ana.tap("Start the game")
    cy.at("answering")
    cy.page.goto("about:blank")
    ben.tap("Menu")
    expect(ben.page.get_by_role("dialog").get_by_text("offline")).to_be_visible()
    ben.tap("Close")
    expect(ben.row("Cy")).to_contain_text("thinking")

    pass_time(10)
    ben.wake()
    expect(ben.row("Cy")).to_contain_text("offline")
    ben.tap("Go on without")
    expect(ana.row("Cy")).to_contain_text("away")
    cy.page.go_back()
    cy.says("Write your answer")
    expect(ana.row("Cy")).to_contain_text("thinking")


def test_any_tap_brings_someone_back_and_every_screen_says_who_sits_a_round_out(party):
    ana, ben = party.gather("Ana", "Ben")
    ana.tap("Add a practice player")
    ana.says("Ready when you are")
    ana.tap("Add a practice player", "Start the game", "Menu", "Go on without", "Menu")
    ana.tap("End the game now", "Sure? Tap again")
    ana.at("over")
    ana.tap("Rematch")
    ben.says("Write your answer")

    ana.tap("Menu", "Go on without")
    ben.sees("The table went on without you.")
    for index in range(1, 6):
        ana.at("answering", f"{index}/5")
        ana.answer("", 0)
    for index in range(1, 6):
        expect(ana.page.locator(".progress")).to_contain_text(f"{index}/5")
        ana.skip_if_asked()
        ana.tap("Settle the bets", "Next question" if index < 5 else "Show the boards")
    ana.tap("Next round")
    ana.sees("Ben is sitting this round out.")
    ana.answer("", 0)
    ana.at("answering", "2/5")
    ben.page.locator("#question").click()
    ben.sees("You’re sitting this round out.")


def test_a_lobby_whose_hosts_phone_has_died_gets_a_stand_in(party, pass_time):
    ana, ben = party.gather("Ana", "Ben")
    ana.page.close()
    expect(ben.row("Ana")).to_contain_text("offline")
    pass_time(10)
    ben.wake()
    ben.tap("Host gone?")
    ben.sees("Ana seems to have gone.")
    pass_time(30)
    ben.wake()
    ben.tap("Options for Ana")
    expect(ben.button("Move to the audience")).to_be_visible()
    for name in ("Make host", "Remove"):
        expect(ben.button(name)).to_have_count(0)
    ben.tap("Close")
    ben.start_with_practice_players()
    ben.at("answering")


def test_a_latecomer_joins_a_side_only_when_it_says_yes(party):
    ana, ben = party.gather("Ana", "Ben")
    ana.choose_game("Ballpark")
    ana.start_with_practice_players()
    ben.at("guessing")
    cy = party.phone("Cy").join(ana.code)
    picker = cy.page.get_by_label("Ask to join a side")
    picker.select_option(label="Ben")
    ben.sees("Cy asks to play with Ben")
    cy.sees("Waiting for Ben or the host to say yes.")
    ben.tap("Refuse")
    cy.is_told("You can’t join Ben just now.")
    picker.select_option(label="Ben")
    ben.tap("Let them in")
    expect(ana.button("Let them in")).to_have_count(0)
    ana.tap("Menu", "Swap this question")
    cy.sees("Ben and Cy")
