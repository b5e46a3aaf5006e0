"""Draw the starters' pictures again: `python -m scripts.starter_art`. It needs Playwright and Chromium."""

import io
import random
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from scripts.starter_art import drowned_tower, lantern_ford, tomb_of_swords
from scripts.starter_art.shapes import HEIGHT, WIDTH, svg

FOLDER = Path(__file__).parents[2] / "app/rules/scene/starters/pictures"
MOST_BYTES = 58_000


def small_jpeg(png: bytes) -> bytes:
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    for quality in range(92, 30, -3):
        picture.save(jpeg := io.BytesIO(), "JPEG", quality=quality, optimize=True, progressive=True)
        if jpeg.tell() <= MOST_BYTES:
            return jpeg.getvalue()
    raise SystemExit("A picture has too much detail to keep small.")


def main() -> None:
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        for draw in (*drowned_tower.PICTURES, *tomb_of_swords.PICTURES, *lantern_ford.PICTURES):
            random.seed(draw.__name__)
            page.set_content(f'<body style="margin:0;overflow:hidden">{svg(draw())}')
            (FOLDER / f"{draw.__name__}.jpg").write_bytes(small_jpeg(page.screenshot()))


if __name__ == "__main__":
    main()
