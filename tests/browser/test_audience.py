from playwright.sync_api import expect


def in_the_audience(party, name, code):
    phone = party.phone(name).open(f"/?room={code}")
    phone.field("Your name").fill(name)
    phone.tap("Just join the audience")
    phone.sees("in the audience")
    return phone


def test_a_member_guesses_bets_and_keeps_the_score_through_a_closed_browser(party):
    ana = party.phone("Ana").create()
    ana.choose_game("Ballpark")
    ana.choose("None")
    ana.start_with_practice_players()
    ana.at("guessing")
    mo = in_the_audience(party, "Mo", ana.code)
    answer = mo.question.answer
    # It goes by itself, as the table will not wait for a tap.
    mo.field("Your guess").fill(answer)
    mo.says("That’s in")
    mo.page.reload()
    expect(mo.field("Your guess")).to_have_value(answer)

    ana.guess(answer)
    for _ in ("one chip", "and the other"):
        mo.page.get_by_role("button", name="Ana").click()
    mo.says("That’s in")
    ana.tap("Lock in with no bets")
    mo.says("No more bets")
    mo.sees("0 points")
    odds = int(mo.page.get_by_role("listitem").filter(has_text="Ana").inner_text()[0])
    ana.tap("Turn over the answer")
    points = f"{3 + 2 * odds} points"
    mo.says(f"You scored {points}")
    ana.sees("The audience’s 1 guess")
    expect(ana.page.locator(".top-five")).to_contain_text("Mo")

    mo = party.reopened(mo).open()
    mo.tap(f"Rejoin {ana.code} as Mo")
    mo.sees("Number 1 of 1 in the audience")
    ana.tap("Menu", "End the game now", "Sure? Tap again")
    mo.says("You won the audience’s game!")
    expect(ana.page.locator(".podium .of-audience")).to_contain_text(points)


def test_a_seat_with_no_place_plays_along_until_it_is_dealt_in(party):
    ana = party.phone("Ana").create()
    ana.start_with_practice_players()
    ana.at("answering")
    ben = party.phone("Ben").join(ana.code)
    ben.sees("You’re in the audience")
    ben.field("Your answer").fill(ben.question.answer)
    ben.choose("3")
    ben.says("That’s in")
    for number in range(1, 6):
        ana.at("answering", f"{number}/5")
        ana.answer("", 0)
    ana.skip_if_asked()
    ben.says("You scored 1 point!")
    ana.sees("Audience: 1 of 1 knew it")
    for number in range(1, 6):
        ana.at("reveal", f"{number}/5")
        ana.tap("Settle the bets", "Next question" if number < 5 else "Show the boards")
        if number < 5:
            ana.skip_if_asked()
    ana.tap("Next round")
    ben.sees("How many of the 4 of you will be right?")


def test_the_host_seats_removes_and_bans_members_and_closes_the_door(party):
    ana = party.phone("Ana").create()
    mo, nat = (in_the_audience(party, name, ana.code) for name in ("Mo", "Nat"))
    ana.sees("2 in the audience")
    ana.tap("See who is in the audience", "Options for Mo", "Give them a place")
    mo.at("lobby")
    mo.page.reload()
    mo.says("One more player needed")

    ana.tap("Options for Nat", "Remove")
    nat.is_told("The host removed you from the room.")
    ana.choose("Nobody new: it’s closed")
    nat.tap("Just join the audience")
    nat.is_told("The host has closed the audience.")
    ana.choose("Every newcomer")
    ana.tap("Close")
    nat.tap("Join")
    nat.sees("You’re in the audience")
    ana.tap("See who is in the audience", "Options for Nat", "Remove and ban", "Sure? Tap again")
    nat.is_told("The host has banned you")
