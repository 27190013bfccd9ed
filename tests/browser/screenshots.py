"""Regenerates the README's pictures: `python -m tests.browser.screenshots`."""

from io import BytesIO
from tempfile import TemporaryDirectory

from PIL import Image

from tests.browser.player import DESKTOP, PHONE, Player, chromium
from tests.browser.staging import Visitor
from tests.support.positions import position
from tests.support.servers import ROOT, Server

PAD = [(0, 18, "knock"), (1, 31, "undercut"), (0, 43, "gin"), (1, 9, "knock")]
POSITION = position(
    "TH JH QH 7C 7D 7S AS 2D 9C KS",
    "5S 6S 8H 8D 3C 4C JC QD 9D 2H",
    upcard="5D",
    stock="3S 6C 4H TC KH",
    moves="pass, pass, draw, discard 9C, draw, discard JC, draw, discard 4H, draw, discard QD",
)


def main():
    with TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        for name, size, scale in (("phone", PHONE, 2), ("desktop", DESKTOP, 1)):
            visitor = Visitor(server, tracker=size == DESKTOP)
            player = Player(browser, server, visitor, size, True, device_scale_factor=scale)
            player.sit(POSITION, pad=PAD, level="expert")
            player.tap("#stock", "#card-KS")
            assert player("#knock").is_enabled()
            assert player.faults() == []
            picture = Image.open(BytesIO(player.page.screenshot())).convert("RGB")
            # A palette makes the file a fraction of the size.
            picture.quantize(kmeans=1).save(ROOT / "docs" / f"{name}.png", optimize=True)
            print(f"wrote docs/{name}.png")


if __name__ == "__main__":
    main()
