import json

from playwright.sync_api import expect

BAR_STORAGE = """for (const area of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, area, {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
  });
}"""


def test_a_new_device_gets_a_seat_only_when_the_host_lets_it_in(party):
    ana, ben = party.gather("Ana", "Ben")
    ana.start_with_practice_players()
    ben.answer("from the old phone", 2)
    expect(ana.row("Ben")).to_contain_text("locked in")

    new = party.phone("Ben").knock(ana.code)
    new.tap("I am Ben: ask for my seat")
    new.sees("Someone at the table has to let you in.")
    ana.sees("Their old one is still connected")
    ana.tap("Refuse")
    new.is_told("Your request for that seat was refused.")

    new.tap("Join", "I am Ben: ask for my seat")
    ana.tap("Let them in")
    expect(new.field("Your answer")).to_have_value("from the old phone")
    ben.sees("Your seat was given to another device.")
    new.page.reload()
    new.at("answering")

    ben.tap("Play here instead")
    ben.at("answering")
    new.is_told("The device that had this seat before has taken it back.")


def test_the_hosts_own_phone_is_asked_before_its_seat_moves(party):
    ana, ben = party.gather("Ana", "Ben")
    new = party.phone("Ana").knock(ana.code)
    new.tap("I am Ana: ask for my seat")
    ben.sees("Their old one has half a minute to answer first.")
    expect(ben.button("Let them in")).to_have_count(0)
    ana.sees("Another device is asking for your seat")
    ana.tap("Move my seat to it")
    expect(new.row("Ana")).to_contain_text("you · host")


def test_a_ban_holds_for_the_whole_browser(party):
    ana, ben = party.gather("Ana", "Ben")
    ana.tap("Options for Ben", "Remove and ban", "Sure? Tap again")
    ben.is_told("The host has banned you")

    party.another_tab(ben, "Someone new").knock(ana.code).is_told("The host has banned you")
    party.another_tab(ben).open(f"/?room={ana.code}&tv").is_told("The host has banned you")


def test_the_code_field_takes_a_link_and_resumes_and_enter_makes_no_room(party):
    ana = party.phone("Ana").create()
    ben = party.phone("Ben").open()
    ben.field("Your name").fill("Ben")
    ben.field("Your name").press("Enter")
    expect(ben.field("Room code")).to_be_focused()
    ben.page.keyboard.insert_text(f"Come and play! {ana.page.url}")
    expect(ben.field("Room code")).to_have_value(ana.code)
    ben.page.keyboard.press("Enter")
    ana.tap("Options for Ben")
    ana.field("Name").fill("Benji")
    ana.tap("Save")
    ben.sees("Benji")

    ben.open().field("Room code").fill(ana.code.lower())
    ben.tap("Join")
    expect(ben.row("Benji")).to_contain_text("you")


def test_a_second_tab_takes_the_seat_over_and_the_first_says_so(party):
    first = party.phone("Ana").create()
    second = party.another_tab(first).open(f"/?room={first.code}")
    second.tap(f"Rejoin {first.code} as Ana")
    first.sees("Your seat is now open in another tab.")
    second.tap("Add 2 practice players")
    second.says("Ready when you are")

    first.tap("Play here instead")
    second.sees("Your seat is now open in another tab.")
    first.tap("Start the game")
    first.at("answering")


def test_several_people_can_play_from_one_browser(party):
    ana = party.phone("Ana").create()
    ben, cy = (party.another_tab(ana, name).join(ana.code) for name in ("Ben", "Cy"))
    ana.says("Ready when you are")
    for phone in (ana, ben, cy):
        phone.page.reload()
        expect(phone.row(phone.name)).to_contain_text("you")


def test_the_home_page_offers_to_rejoin_until_the_player_leaves(party):
    ana = party.phone("Ana").create()
    rejoin = f"Rejoin {ana.code} as Ana"
    ana.open().tap(rejoin)
    ana.tap("Menu", "Leave the room", "Sure? Tap again")
    expect(ana.button("Make a room")).to_be_visible()
    ana.page.reload()
    expect(ana.field("Your name")).to_have_value("Ana")
    expect(ana.button(rejoin)).to_have_count(0)


def test_with_storage_barred_a_reload_still_keeps_the_seat_and_the_typing(party):
    ana = party.phone("Ana")
    ana.page.add_init_script(BAR_STORAGE)
    ana.create().start_with_practice_players()
    ana.field("Your answer").fill("half a thou")
    ana.page.reload()
    expect(ana.field("Your answer")).to_have_value("half a thou")


def test_the_questions_that_a_host_has_seen_reach_their_next_room(party):
    ana = party.phone("Ana").create()
    ana.start_with_practice_players()
    seen = []
    for index in (1, 2):
        ana.at("answering", f"{index}/5")
        seen.append(ana.question.id)
        ana.answer("", 0)
    ana.at("answering", "3/5")

    sent = []
    ana.page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    ana.create()
    assert json.loads(sent[0])["played"][:2] == seen
