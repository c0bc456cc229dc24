from hashlib import sha256

from tests.release_1.kept import FIXTURES


def test_no_fixture_is_ever_rewritten():
    """If today's code cannot read one, it is the code that has to change."""
    lines = FIXTURES.with_name("SHA256SUMS").read_text().splitlines()
    pinned = {name: digest for digest, name in map(str.split, lines)}
    files = (path for path in FIXTURES.rglob("[!.]*") if path.is_file())
    found = {f.relative_to(FIXTURES).as_posix(): sha256(f.read_bytes()).hexdigest() for f in files}
    assert found == pinned
