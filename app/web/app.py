"""Puts the web app together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from app import VERSION
from app.play.tables import Tables
from app.play.upkeep import Upkeep
from app.settings import Settings
from app.store.database import Database
from app.store.store import Store
from app.web import api, assets, health, manifest
from app.web.errors import answer_errors
from app.web.guards import Guards
from app.web.headers import SafeHeaders
from app.web.layout import check_regions
from app.web.live import socket
from app.web.pages import entering, home, reading, screens
from app.web.prefix import UnderPrefix
from app.web.schema import describe
from app.web.shortcut import Shortcut
from app.web.systems import all_systems


def create_app(settings: Settings, database: Database) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        store = Store(database)
        app.state.tables = Tables(store, log_quota_mb=settings.log_quota_mb)
        upkeep = asyncio.create_task(Upkeep(app.state.tables).run())
        yield
        upkeep.cancel()
        store.close()

    check_regions(all_systems())
    # FastAPI's own reference pages load their scripts from another host.
    summary = "Everything that the pages can do to a table is an action."
    app = FastAPI(
        title="Cooltable",
        version=VERSION,
        summary=summary,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        # Nothing is sent anywhere, whatever the environment asks for.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.settings = settings
    app.state.guards = Guards(settings)
    app.openapi = cache(partial(describe, app))  # type: ignore[method-assign]
    core = (api, health, screens, assets, manifest, home, entering, reading)
    for router in (*(module.router for module in core), *(each for system in all_systems() for each in system.routes)):
        app.include_router(router)
    answer_errors(app)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=5)
    actions = {api.ACTIONS_PATH: api.take_action, "/t/{code}/act": screens.tap}
    app.add_middleware(Shortcut, actions, {"/t/{code}/live": socket.live})
    app.add_middleware(SafeHeaders)
    if settings.prefix:
        app.add_middleware(UnderPrefix, settings.prefix)
    if settings.trusted_proxies:
        app.add_middleware(ProxyHeadersMiddleware, list(settings.trusted_proxies))
    return app
