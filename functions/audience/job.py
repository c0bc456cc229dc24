"""What is handed to the audience's function. It may run twice, late, out of order or never."""

from collections.abc import Callable, Sequence

from pydantic import BaseModel, ConfigDict


class Job(BaseModel):
    """It says only where to look, so whenever it runs it passes on the room as it is then."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    room: str
    # Whether members must be told, and not only counted.
    news: bool = True
    # The one block to tell. With none, it counts if need be and hands the blocks out.
    block: int | None = None


# Starts jobs without waiting for them. It never raises: deadlines and heartbeats cover a loss.
HandOff = Callable[[Sequence[Job]], None]
