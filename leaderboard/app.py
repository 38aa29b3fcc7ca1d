"""The Space. `charbench leaderboard --deploy` puts the package, and the entries or their dataset's name, beside it."""

from pathlib import Path

from charbench.leaderboard.app import serve
from charbench.leaderboard.places import HubRepo, place_named

repo = Path(__file__).with_name("hub_repo.txt")
serve(HubRepo(repo.read_text(encoding="utf-8").strip()) if repo.exists() else place_named(None))
