"""Names that nobody typed, for a classroom or a stream. Each goes with its look's animal."""

from engine.table.side import TEAM_NAMES, TEAM_SIZE

# In the order of the client's avatars.
_ANIMALS = (
    *("Panda", "Fox", "Frog", "Octopus", "Lion", "Owl", "Whale", "Unicorn", "Penguin", "Tiger"),
    *("Turtle", "Crab", "Bee", "Rabbit", "Butterfly", "Koala", "Giraffe", "Pig", "Parrot", "Wolf"),
    *("Flamingo", "Monkey", "Hedgehog", "Dolphin", "Ladybird", "Zebra", "Cow", "Duck", "Crocodile"),
    *("Otter", "Elephant", "Snail", "Peacock", "Mouse", "Shark", "Dog", "Cat", "Llama", "Bear"),
    *("Hen", "Sloth"),
)
_MOODS = (
    *("Jolly", "Brave", "Cosmic", "Dapper", "Lucky", "Mighty", "Nimble", "Plucky", "Sunny", "Wise"),
    *("Bold", "Breezy", "Bright", "Calm", "Clever", "Curious", "Daring", "Epic", "Gallant", "Keen"),
    *("Merry", "Noble", "Polar", "Rapid", "Royal", "Stellar", "Super", "Turbo", "Witty", "Zesty"),
)
# Above any seat's look. Companions' looks come next, and then the audience's.
_SEATS = 2 * len(_ANIMALS)
FIRST_MEMBER = 5 * len(_ANIMALS)


def person(look: int) -> str:
    lap, animal = divmod(look, len(_ANIMALS))
    return f"{_MOODS[(lap + animal) % len(_MOODS)]} {_ANIMALS[animal]}"


def companion(look: int, which: int) -> str:
    return person(_SEATS + look * (TEAM_SIZE - 1) + which)


def team(number: int) -> str:
    lap, name = divmod(number, len(TEAM_NAMES))
    return f"{TEAM_NAMES[name]} {lap + 1}" if lap else TEAM_NAMES[name]
