import re

from playwright.sync_api import expect


class Wire:
    """Stands between a phone and the server, and can fall silent without closing."""

    def __init__(self, phone):
        self.sockets, self._dead, self.deaf = [], [], False
        phone.page.route_web_socket(re.compile("/ws$"), self._connect)

    def fall_silent(self):
        self._dead += self.sockets

    def _connect(self, socket):
        server = socket.connect_to_server()
        self.sockets.append(socket)
        socket.on_message(lambda text: socket in self._dead or server.send(text))
        server.on_message(lambda text: socket in self._dead or self.deaf or socket.send(text))


def test_a_phone_that_goes_offline_says_so_and_its_move_lands_on_return(party):
    party.expected += ["ERR_INTERNET_DISCONNECTED"]
    ana = party.phone("Ana").create()
    ana.start_with_practice_players()
    ana.at("answering")
    ana.page.context.set_offline(True)
    ana.answer("from the tunnel", 1)
    ana.sees("Reconnecting…")
    ana.sees("It doesn’t count until it gets through.")
    ana.at("answering", "1/5")

    ana.page.context.set_offline(False)
    ana.at("answering", "2/5")
    ana.sees("from the tunnel")
    expect(ana.text("Reconnecting…")).to_have_count(0)


def test_a_game_whose_code_could_not_be_fetched_ahead_still_starts(party):
    party.expected += ["ERR_FAILED"]
    ana, script = party.phone("Ana"), re.compile(r"/who-knows-.*\.js")
    ana.page.route(script, lambda route: route.abort(), times=1)
    with ana.page.expect_event("requestfailed"):
        ana.create()
    ana.start_with_practice_players()
    ana.at("answering")


def test_a_phone_that_wakes_on_a_half_open_socket_catches_up(party):
    ana = party.phone("Ana").create()
    ben = party.phone("Ben")
    wire = Wire(ben)
    ben.join(ana.code)
    wire.fall_silent()
    ana.start_with_practice_players()
    ana.at("answering")
    ben.at("lobby")

    ben.wake()
    ben.at("answering")
    assert len(wire.sockets) == 2


def test_a_reload_on_the_way_in_still_finds_the_seat(party):
    ana = party.phone("Ana").create()
    ben = party.phone("Ben")
    wire = Wire(ben)
    wire.deaf = True
    ben.open().field("Your name").fill("Ben")
    ben.field("Room code").fill(ana.code)
    ben.tap("Join")
    ana.says("One more player needed")
    ben.page.reload()
    wire.deaf = False
    ben.wake()
    ben.at("lobby")


def test_the_game_goes_on_when_the_host_vanishes_in_mid_reveal(party, pass_time):
    ana, ben = party.gather("Ana", "Ben")
    code = ana.code
    ana.start_with_practice_players()
    for index in range(1, 6):
        for phone in (ana, ben):
            phone.at("answering", f"{index}/5")
            phone.choose("0")
            phone.field("Your answer").press("Enter")
    for phone in (ben, ana):
        phone.tap("Skip, and keep my tokens")
    ben.at("reveal")
    ana_again = party.another_tab(ana)
    ana.page.close()
    ben.sees("Ana seems to have gone.")

    pass_time(30)
    ben.wake()
    ben.is_told("You are now the host.")
    ben.tap("Settle the bets")
    ben.at("settled")

    ana_again.open().tap(f"Rejoin {code} as Ana")
    ana_again.at("settled")
    ben.is_told("Ana is now the host.")
