"""Load a room, ask the engine, and save on condition that nobody else has."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random

from engine import codes, door, importing, limits
from engine.imported import OWN, ImportedPack
from engine.play import Change
from engine.refusal import Refusal
from engine.room import Room
from engine.value import value
from functions import own_packs
from functions.annexes import Annexes
from functions.dealing import Dealing, Dealt
from functions.saved_room import Chunks, Memo, SavedRoom, encode
from functions.store import Conflict, Item, Store, StoreError
from packs.library import Library
from packs.own import OwnQuestion

TRIES = 25


@value
class Update:
    before: Room
    room: Room
    refusal: Refusal | None
    conflicts: int

    @property
    def changed(self) -> bool:
        return self.room is not self.before


@value
class _Arrival:
    """An imported pack whose questions are stored, and which its room has yet to point to."""

    id: str
    chunks: Chunks
    questions: frozenset[str]


class Rooms:
    def __init__(self, store: Store, library: Library, random: Random) -> None:
        self.annexes = Annexes(store)
        self._store = store
        self._dealing = Dealing(self.annexes, library, random)
        self._random = random
        self._memo = Memo()

    def load(self, code: str, now: int) -> SavedRoom | None:
        return self._if_alive(code, self._store.get(_key(code)), now)

    def made_by(self, token: str, now: int) -> SavedRoom | None:
        for code in _codes_for(token):
            item = self._store.get(_key(code))
            saved = self._if_alive(code, item, now)
            if not item or (saved and door.knows(saved.room, token)):
                return saved
        return None

    def create(
        self, token: str, room_at: Callable[[str], Room], played: Sequence[str], now: int
    ) -> SavedRoom:
        played = [question_id for question_id in played if not question_id.startswith(OWN)]
        for code in _codes_for(token):
            room = room_at(code)
            annex = self.annexes.write_played(room, played) if played else None
            saved = SavedRoom(room=room, played=annex)
            try:
                self._store.put_if(_key(room.code), self._memo.to_item(saved), None)
                return saved
            except Conflict as conflict:
                other = self._if_alive(code, conflict.current, now)
                if other and door.knows(other.room, token):
                    return other
        raise StoreError("no free room code")

    def update(self, saved: SavedRoom, now: int, change: Change | None) -> Update:
        return self._update(saved, now, change, None)

    def add_pack(
        self,
        saved: SavedRoom,
        pack: ImportedPack,
        questions: Mapping[str, Sequence[OwnQuestion]],
        now: int,
    ) -> Room:
        arrival = _Arrival(
            id=pack.id,
            chunks=own_packs.write(self.annexes, saved.room, questions),
            questions=frozenset(q.question.id for listed in questions.values() for q in listed),
        )
        update = self._update(saved, now, lambda room, _: importing.add(room, pack, now), arrival)
        if update.refusal:
            own_packs.delete(self.annexes, arrival.chunks)
            raise update.refusal
        return update.room

    def _update(
        self, saved: SavedRoom, now: int, change: Change | None, arrival: _Arrival | None
    ) -> Update:
        for conflicts in range(TRIES):
            dealt = self._dealing.play(saved, now, change)
            outcome, room = dealt.outcome, saved.room
            began = time.monotonic()
            try:
                if outcome.room is not saved.room:
                    room = self._save(saved, dealt, arrival)
            except Conflict as conflict:
                saved = self._after(conflict, conflicts, time.monotonic() - began, saved, now)
                continue
            return Update(
                before=saved.room, room=room, refusal=outcome.refusal, conflicts=conflicts
            )
        raise StoreError("too many conflicts")

    def _save(self, old: SavedRoom, dealt: Dealt, arrival: _Arrival | None) -> Room:
        outcome, played = dealt.outcome, dealt.played
        room, chunks = outcome.room, old.chunks
        if arrival and arrival.id not in chunks and importing.has(room, arrival.id):
            chunks = chunks | {arrival.id: arrival.chunks}
            # Dropping a pack and adding it again makes it fresh, as a host who has rehearsed would
            # want. A pack that is edited arrives while the old one is still there.
            fresh = arrival.questions - own_packs.ids(self.annexes, old)
            played = [q for q in self.annexes.read_played(old.played) if q not in fresh]
        left_results = room.last_game != old.room.last_game
        kept = old.rounds if _is_same_game(old.room, room) else ()
        new = SavedRoom(
            room=room,
            played=self.annexes.write_played(room, played) if played is not None else old.played,
            rounds=(*kept, *(self.annexes.write(room, data) for data in outcome.finished_rounds)),
            last_game=self.annexes.write(room, encode(old)) if left_results else old.last_game,
            chunks={pack.id: chunks[pack.id] for pack in room.imported},
        )
        ended = room.game.stage == "over" != old.room.game.stage
        if room.imported and (ended or new.chunks.keys() != old.chunks.keys()):
            new = own_packs.recounted(self.annexes, new)
        self._store.put_if(_key(room.code), self._memo.to_item(new), old.room.version)
        for dropped in old.chunks.keys() - new.chunks.keys():
            own_packs.delete(self.annexes, old.chunks[dropped])
        return new.room

    def _after(
        self, conflict: Conflict, conflicts: int, write_seconds: float, old: SavedRoom, now: int
    ) -> SavedRoom:
        """One rival is beaten soonest by trying again at once. A crowd has to be spread out, and
        after a sleep the item that came back with the failure is stale."""
        if conflicts == 0 and conflict.current:
            saved = self._if_alive(old.room.code, conflict.current, now)
        else:
            time.sleep(self._random.uniform(0, min(write_seconds * 12 * conflicts, 0.4)))
            saved = self.load(old.room.code, now)
        if not saved:
            raise Refusal("no-such-room")
        return saved

    def _if_alive(self, code: str, item: Item | None, now: int) -> SavedRoom | None:
        if item and now < item.expires * limits.SECOND:
            return self._memo.from_item(code, item)
        return None


def _key(code: str) -> str:
    return f"room#{code}"


def _codes_for(token: str) -> Iterator[str]:
    """The token decides which codes are tried, so that a resend finds the room it has made."""
    random = Random(token)
    return (codes.new_code(random) for _ in range(TRIES))


def _is_same_game(before: Room, after: Room) -> bool:
    rematch = before.game.stage == "over" and after.game.stage == "playing"
    return after.game.stage != "lobby" and not rematch
