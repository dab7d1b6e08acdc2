import asyncio
from unittest.mock import AsyncMock

from twentyfour.app.live import sweeping
from twentyfour.server.requests import APP
from twentyfour.store.database import StoreError


async def test_the_sweep_runs_though_lessons_cannot_be_ended(room, monkeypatch):
    swept = AsyncMock()
    monkeypatch.setattr(sweeping, "end_lessons", AsyncMock(side_effect=StoreError("store.missing", path="")))
    monkeypatch.setattr(sweeping, "sweep", swept)
    sweeper = asyncio.create_task(sweeping.keep_sweeping(room.server.app[APP]))
    await asyncio.sleep(0)
    sweeper.cancel()
    await asyncio.gather(sweeper, return_exceptions=True)
    swept.assert_awaited()
