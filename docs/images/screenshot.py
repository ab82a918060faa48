"""Makes overview.png from the demo's simulated models. Run it with the development environment's Python."""

import asyncio
import shutil
import struct
import zlib
from pathlib import Path
from random import Random

from playwright.async_api import async_playwright

from gateway.demo.run import running


def recompressed(png: bytes) -> bytes:
    """Chromium compresses for speed. The pixels stay as they are."""
    chunks: dict[bytes, bytes] = {}
    at = 8
    while at < len(png):
        size, kind = struct.unpack_from(">I4s", png, at)
        chunks[kind] = chunks.get(kind, b"") + png[at + 8 : at + 8 + size]
        at += size + 12
    chunks[b"IDAT"] = zlib.compress(zlib.decompress(chunks[b"IDAT"]), 9)
    return png[:8] + b"".join(
        struct.pack(f">I4s{len(data)}sI", len(data), kind, data, zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )


async def overview() -> bytes:
    async with running(Random(1)) as demo, async_playwright() as playwright:
        await demo.play(lambda status, done: None)
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-lcd-text"]
        )
        page = await browser.new_page(viewport={"width": 1120, "height": 800})
        await page.goto(demo.admin)
        end = await page.get_by_text("Trial of").nth(1).bounding_box()
        assert end is not None
        return await page.screenshot(full_page=True, clip={"x": 0, "y": 0, "width": 1120, "height": end["y"]})


if __name__ == "__main__":
    Path(__file__).with_name("overview.png").write_bytes(recompressed(asyncio.run(overview())))
